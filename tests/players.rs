//! `players`, as a teacher uses it.

mod common;

use common::{Run, run};
use std::fs;

struct League(tempfile::TempDir);

impl League {
    fn new() -> League {
        League(tempfile::tempdir().unwrap())
    }

    fn run(&self, args: &[&str]) -> Run {
        run(&[args, &["--data", self.0.path().to_str().unwrap()]].concat())
    }

    fn add(&self, list: impl AsRef<[u8]>) -> Run {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("class.csv");
        fs::write(&path, list).unwrap();
        self.run(&["players", "add", path.to_str().unwrap()])
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    /// With accounts and scores for Ann and Bob.
    fn with_scores() -> League {
        let league = League::new();
        league.add("Ann\nBob").success();
        fs::write(
            league.0.path().join("ranking.csv"),
            "name,wins,losses,ties,Note\nAnn,2,0,0,keen\nBob,1,0,0,\n",
        )
        .unwrap();
        league
    }
}

#[test]
fn a_list_gets_passwords_that_a_child_can_type_and_that_are_not_stored() {
    let league = League::new();
    let printed = league.add("Zeynep\nÇağla\nDeniz\n").success();
    let rows: Vec<(&str, &str)> =
        printed.lines().map(|line| line.split_once(',').unwrap()).collect();
    assert_eq!(
        rows.iter().map(|row| row.0).collect::<Vec<_>>(),
        ["name", "Zeynep", "Çağla", "Deniz"]
    );
    for (_, password) in &rows[1..] {
        assert!((8..=9).contains(&password.len()), "{password}");
        assert!(
            password.chars().all(|letter| matches!(letter, 'a'..='z' | '2'..='9')),
            "{password}"
        );
        assert!(!league.file("accounts.csv").contains(password));
    }
    assert!(rows[1].1 != rows[2].1 || rows[1].1 != rows[3].1);
    assert_eq!(league.run(&["players"]).success(), "Çağla\nDeniz\nZeynep\n");
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    for list in [
        "\u{FEFF}Ann\r\n\r\n  Lee, Sam  \r\n",
        "Ann\r\"Lee, Sam\"",
        "NAME\nAnn\nLee, Sam",
        "Class 6D;;\n;;\nNo;Name;Password\n1;Ann;\n2;Lee, Sam;x",
        "name\tclass\nAnn\t6D\nLee, Sam\t6D\n\t\n",
    ] {
        let league = League::new();
        league.add(list).success();
        assert_eq!(league.run(&["players"]).success(), "Ann\nLee, Sam\n", "{list:?}");
    }
}

#[test]
fn printed_names_and_passwords_stay_text_in_a_spreadsheet() {
    let printed = League::new().add("name,password\n=1+1,@x\n\"Lee, Sam\",a;b\n007,pw").success();
    assert_eq!(printed, "name,password\n'=1+1,'@x\n\"Lee, Sam\",\"a;b\"\n'007,pw\n");
}

#[test]
fn adding_again_skips_and_reports_those_who_exist() {
    let league = League::with_scores();
    let before = league.file("accounts.csv");
    let again = league.add("name,password\nANN,x\nCem,y");
    assert_eq!((again.code, &*again.stdout), (Some(0), "name,password\nCem,y\n"));
    assert_eq!(again.stderr, "skipped ANN: the player already exists\n");
    assert!(league.file("accounts.csv").starts_with(&before));
}

#[test]
fn a_bad_list_or_name_gets_one_message_and_changes_nothing() {
    let league = League::with_scores();
    let files = || [league.file("accounts.csv"), league.file("ranking.csv")];
    let before = files();
    for (list, cause) in [
        ("", "it lists no names"),
        ("Cem\ncem", "line 2: \"cem\" is also on line 1"),
        ("name,password\nCem,x\n,y", "line 3: the name is blank"),
        ("Cem,pw1\nDee,pw2", "line 1: there are several columns"),
        ("Class 6D\nCem", "line 1: this looks like a title"),
        (&format!("Cem\n{}", "x".repeat(33)), "line 2: A name can have at most 32"),
    ] {
        league.add(list).assert_failure(1, cause);
    }
    league.add(b"Cem\nZo\xEB").assert_failure(1, "line 2: this is not UTF-8");
    for (args, cause) in [
        (&["add", "nowhere.txt"][..], "nowhere.txt: there is no such file"),
        (&["reset", "Cem"], "There is no player named Cem"),
        (&["remove", "Cem"], "There is no player named Cem"),
        (&["rename", "Cem", "Dee"], "There is no player named Cem"),
        (&["rename", "Ann", "BOB"], "The name Bob is taken"),
        (&["rename", "Ann", " "], "missing"),
    ] {
        league.run(&[&["players"], args].concat()).assert_failure(1, cause);
    }
    assert_eq!(files(), before);
}

#[test]
fn reset_changes_only_the_password_and_rename_only_the_name() {
    let league = League::with_scores();
    let (accounts, ranking) = (league.file("accounts.csv"), league.file("ranking.csv"));
    assert_eq!(
        league.run(&["players", "rename", "ann", "Anna"]).success(),
        "renamed Ann to Anna\n"
    );
    assert_eq!(league.file("accounts.csv"), accounts.replace("\nAnn,", "\nAnna,"));
    let ranking = format!("\u{FEFF}{}", ranking.replace("Ann", "Anna"));
    assert_eq!(league.file("ranking.csv"), ranking);

    assert_eq!(league.run(&["players", "reset", "Bob"]).success().lines().count(), 1);
    assert_ne!(league.file("accounts.csv").lines().last(), accounts.lines().last());
    assert_eq!(league.file("ranking.csv"), ranking);
}

#[test]
fn remove_takes_the_account_and_the_scores() {
    let league = League::with_scores();
    assert_eq!(league.run(&["players", "remove", "ANN"]).success(), "removed Ann\n");
    assert_eq!(league.run(&["players"]).success(), "Bob\n");
    assert!(league.file("ranking.csv").ends_with("Note\nBob,1,0,0,\n"));
}

#[test]
fn data_may_stand_before_the_task_and_a_wrong_task_opens_no_window() {
    let league = League::with_scores();
    run(&["players", "--data", league.0.path().to_str().unwrap(), "remove", "Bob"]).success();
    assert_eq!(league.run(&["players"]).success(), "Ann\n");
    league.run(&["players", "delete", "Ann"]).assert_failure(2, "delete");
    league.run(&["players", "rename", "Ann"]).assert_failure(2, "<NEW>");
}

#[test]
fn only_the_labs_help_speaks_of_a_student_id() {
    assert!(run(&["--help"]).success().contains("student id"));
    for command in ["duel", "league", "ranking", "players", "import"] {
        assert!(!run(&[command, "--help"]).success().contains("student"), "{command}");
    }
}
