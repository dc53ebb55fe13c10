//! `players`, as a teacher uses it.

use crate::*;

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
        league.add(list).stdout_of_success();
        assert_eq!(league.run(&["players"]).success(), "Ann\nLee, Sam\n", "{list:?}");
    }
}

#[test]
fn printed_names_and_passwords_stay_text_in_a_spreadsheet() {
    let printed =
        League::new().add("name,password\n=1+1,@x\n\"Lee, Sam\",a;b\n007,pw").stdout_of_success();
    assert_eq!(printed, "name,password\n'=1+1,'@x\n\"Lee, Sam\",\"a;b\"\n'007,pw\n");
}

#[test]
fn adding_again_skips_and_reports_those_who_exist() {
    let league = League::with_scores();
    let before = league.file("accounts.csv");
    let again = league.add("name,password\nANN,x\nCem,y");
    assert_eq!((again.code, &*again.stdout), (Some(0), "name,password\nCem,y\n"));
    assert!(again.stderr.ends_with("\nskipped ANN: the player already exists\n"), "{again:?}");
    assert!(league.file("accounts.csv").starts_with(&before));
}

#[test]
fn a_bad_list_or_name_gets_one_message_and_changes_nothing() {
    let league = League::with_scores();
    let files = || [league.file("accounts.csv"), league.file("ranking.csv")];
    let before = files();
    for (list, cause) in [
        ("", "it lists no names"),
        ("Cem\ncem", "row 2: \"cem\" is also in row 1"),
        ("Cem\nDee\nEd,pw", "row 3: there are more cells than columns"),
        ("Class 6D\nCem", "row 1: this looks like a title"),
        (&format!("Cem\n{}", "x".repeat(65)), "row 2: A name can have at most 64"),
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
    let accounts = league.file("accounts.csv");
    assert_eq!(
        league.run(&["players", "rename", "ann", "Anna"]).success(),
        "renamed Ann to Anna\n"
    );
    assert_eq!(league.file("accounts.csv"), accounts.replace("\nAnn,", "\nAnna,"));
    let ranking =
        "\u{FEFF}name,wins,losses,ties,Note,after game 1\nAnna,2,0,0,keen,\nBob,1,0,0,,\n";
    assert_eq!(league.file("ranking.csv"), ranking);

    assert_eq!(league.run(&["players", "reset", "Bob"]).success().lines().count(), 1);
    assert_ne!(league.file("accounts.csv").lines().last(), accounts.lines().last());
    assert_eq!(league.file("ranking.csv"), ranking);
}

#[test]
fn remove_takes_the_account_and_the_scores() {
    let league = League::with_scores();
    let removal = league.run(&["players", "remove", "ANN"]);
    assert_eq!(removal.stderr, "the scores of Ann were: wins 2, losses 0, ties 0\n");
    assert_eq!(removal.stdout_of_success(), "removed Ann\n");
    assert_eq!(league.run(&["players"]).success(), "Bob\n");
    assert!(league.file("ranking.csv").ends_with("Note,after game 1\nBob,1,0,0,,\n"));
}

#[test]
fn data_may_stand_before_the_task_and_a_wrong_task_opens_no_window() {
    let league = League::with_scores();
    run(&["players", "--data", league.0.path().to_str().unwrap(), "remove", "Bob"])
        .stdout_of_success();
    assert_eq!(league.run(&["players"]).success(), "Ann\n");
    league.run(&["players", "delete", "Ann"]).assert_failure(2, "delete");
    league.run(&["players", "rename", "Ann"]).assert_failure(2, "<NEW>");
}

#[test]
fn only_the_labs_help_speaks_of_a_student_id() {
    assert!(run(&["--help"]).success().contains("student id"));
    for command in ["duel", "league", "ranking", "players", "import", "new-term"] {
        assert!(!run(&[command, "--help"]).success().contains("student"), "{command}");
    }
}

#[test]
fn slips_hold_each_new_password_as_text_and_outlive_a_run_that_adds_nobody() {
    let league = League::new();
    let path = league.0.path().join("slips.html");
    let slips = ["--slips", path.to_str().unwrap()];
    for _ in 0..2 {
        league.add_with("name,password\n<b>A&B,0042\n=1,'=<i>", &slips).stdout_of_success();
        let page = league.file("slips.html");
        let words = ["<b>&lt;b&gt;A&amp;B</b>", "<code>0042<", "<b>=1</b>", "<code>=&lt;i&gt;<"];
        assert!(words.iter().all(|words| page.contains(words)), "{page}");
    }
    let before = league.file("accounts.csv");
    assert_eq!(league.file("slips-earlier-1.html"), "");
    let printed =
        league.run(&[&["players", "reset", "--all"], &slips[..]].concat()).stdout_of_success();
    assert_eq!(printed.lines().count(), 3);
    for (row, old) in printed.lines().zip(before.lines()).skip(1) {
        let (_, password) = row.split_once(',').unwrap();
        assert!(league.file("slips.html").contains(&format!("<code>{password}<")));
        assert!(!league.file("accounts.csv").contains(old));
    }
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&fs::metadata(&path).unwrap()) & 0o777, 0o600);
}

#[test]
fn an_earlier_page_of_slips_is_kept_under_a_free_name() {
    let league = League::new();
    let path = league.0.path().join("slips.html");
    let slips = ["--slips", path.to_str().unwrap()];
    fs::write(league.0.path().join("slips-earlier-1.html"), "the teacher's own").unwrap();
    league.add_with("Ann\nBob", &slips).success();
    let class = league.file("slips.html");

    let late = league.add_with("Ann\nBob\nCem", &slips);
    assert!(late.stderr.contains("slips-earlier-2.html\n"), "{late:?}");
    let latecomer = league.file("slips.html");
    assert!(latecomer.contains("Cem") && !latecomer.contains("Ann"));

    let reset = league.run(&["players", "reset", "Bob", slips[0], slips[1]]);
    assert!(reset.stderr.ends_with("slips-earlier-3.html\n"), "{reset:?}");
    assert!(league.file("slips.html").contains(reset.stdout_of_success().trim()));
    let kept = [1, 2, 3].map(|number| league.file(&format!("slips-earlier-{number}.html")));
    assert_eq!(kept, ["the teacher's own", &class, &latecomer]);
}

#[test]
fn passwords_that_cannot_be_handed_out_are_an_error() {
    let league = League::with_scores();
    let before = league.file("accounts.csv");
    let nowhere = league.0.path().join("nowhere/slips.html");
    let slips = ["--slips", nowhere.to_str().unwrap()];
    league.add_with("Cem", &slips).assert_failure(1, "no account has changed");
    league.run(&["players", "reset", "Ann", slips[0], slips[1]]).assert_failure(1, "slips.html");
    league.run(&["players", "reset", "--all", "--slips", "a.csv"]).assert_failure(2, ".html");
    league.run(&["players", "reset", "--all", "Ann"]).assert_failure(2, "--all");
    assert_eq!(league.file("accounts.csv"), before);

    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut reset = common::tictactoe();
    reset.args(["players", "reset", "Ann", "--data"]).arg(league.0.path()).stdout(writer);
    Run::from(reset.output().unwrap()).assert_failure(1, "`players reset NAME`");
}

#[test]
fn the_ranking_names_the_rows_that_have_no_account() {
    let league = League::with_scores();
    fs::write(league.0.path().join("ranking.csv"), "Ann,2,0,0\nMean,1,0,0\n").unwrap();
    let ranking = league.run(&["ranking"]);
    assert!(ranking.stderr.starts_with("warning: these rows have no account: \"Mean\"\nIf one"));
    assert_eq!(ranking.stdout_of_success().lines().count(), 3);
}

#[test]
fn a_latecomer_is_added_by_name_and_brings_nobody_back() {
    let league = League::with_scores();
    league.run(&["players", "remove", "Bob"]).stdout_of_success();
    let slips = league.0.path().join("slips.html");
    let add =
        |name| league.run(&["players", "add", "--name", name, "--slips", slips.to_str().unwrap()]);
    let printed = add(" Lee, Sam").success();
    let password = printed.strip_prefix("name,password\n\"Lee, Sam\",").unwrap().trim();
    assert!(league.file("slips.html").contains(&format!("<code>{password}<")));
    let again = add("ANN");
    assert_eq!(again.stderr, "skipped ANN: the player already exists\n");
    assert_eq!(again.stdout_of_success(), "name,password\n");
    add("a\tb").assert_failure(1, "cannot hold a tab");
    add(" ").assert_failure(1, "missing");
    league.run(&["players", "add", "--name", "Sam", "Lee"]).assert_failure(2, "in quotes");
    league.run(&["players", "add"]).assert_failure(2, "FILE");
    assert_eq!(league.players(), "Ann\nLee, Sam\n");
}

#[test]
fn the_league_warns_of_a_folder_that_is_not_there() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("steps.txt"), "").unwrap();
    let mut league = common::tictactoe();
    league.args(["league", "--data", "6a"]).env("GRAPHICS_SCRIPT", "steps.txt");
    let run = Run::from(league.current_dir(&folder).output().unwrap());
    assert!(run.stderr.starts_with("warning: 6a: there is no such folder\n"), "{run:?}");
    assert!(run.code == Some(0) && !folder.path().join("6a").exists());
}
