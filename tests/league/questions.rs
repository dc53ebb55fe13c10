//! Class lists, as a teacher adds them on a real pseudo-terminal.

use crate::*;
use unicode_width::UnicodeWidthStr;

impl League {
    /// Returns what the terminal showed at each question, and then at the end.
    fn screens(&self, list_and_options: &str, answers: &str) -> Vec<String> {
        terminal::run(self.adding(list_and_options), None, answers)
    }

    /// Returns all that the terminal has shown.
    fn teach(&self, list_and_options: &str, answers: &str) -> String {
        self.screens(list_and_options, answers).pop().unwrap()
    }

    fn adding(&self, list_and_options: &str) -> std::process::Command {
        let mut command = common::tictactoe();
        command.args(["players", "add"]).args(list_and_options.split(' '));
        command.arg("--data").arg(self.0.path()).current_dir("tests/league/samples/class-lists");
        command
    }
}

const COLUMNS: &str = "Which columns make the name? Give their letters in order, such as B A: ";
const FIRST_ROW: &str = "Which row has the first pupil? ";
const CONFIRM: &str = "such as 1-3 6: ";

/// How often each of the three questions was asked.
fn questions_in(shown: &str) -> [usize; 3] {
    [COLUMNS, FIRST_ROW, CONFIRM].map(|question| shown.matches(question).count())
}

#[test]
fn each_kind_of_list_is_added_with_these_answers() {
    for (list, answers, asked) in [
        ("french.csv", "b a\n4\n\n", [1, 1, 1]),
        ("french.csv", "\nZ\nb b\nPrénom\nB, A\n0\n2\n99\nx\n4\n\n", [5, 5, 1]),
        ("french.csv --name-from Nombre", "b a\n4\n\n", [1, 1, 1]),
        ("french.csv --name-from B,A --first-row 4", "\n", [0, 0, 1]),
        ("chinese.csv", "c\n3\n\n", [1, 1, 1]),
        ("wide.csv", "i j\n2\n\n\n", [1, 1, 1]),
        ("no-headings.csv", "a b\n1\n\n", [1, 1, 1]),
        ("marks-with-no-headings.csv", "b a\n6\n\n", [1, 1, 1]),
        ("name-is-a-login.txt", "c\nc b\n2\n\n", [1, 1, 2]),
        ("german.csv", "C\nd\n2\nc\nc b\n2\ny\n", [2, 2, 3]),
        ("name-twice.csv", "\n", [0, 0, 1]),
        ("two-problems.csv", "\n", [0, 0, 1]),
        ("gradebook.csv", "1\n\n", [0, 0, 2]),
        ("title-and-footer.txt", "9\nwhat\n0-1\n3-2\n1-5\n,\n1-1, 4\n\n", [0, 0, 8]),
        ("numbered.txt --yes", "", [0, 0, 0]),
    ] {
        let league = League::new();
        let shown = league.teach(list, answers);
        assert_eq!((&*league.players(), questions_in(&shown)), (BOTH, asked), "{shown}");
    }
}

#[test]
fn no_or_the_end_of_the_input_adds_nobody() {
    for (list, answers) in [
        ("french.csv", ""),
        ("french.csv", "b a\n"),
        ("french.csv", "b a\n4\n"),
        ("numbered.txt", "n\n"),
        ("numbered.txt", "1-2\n\n"),
    ] {
        let league = League::new();
        assert!(league.teach(list, answers).ends_with("Nobody was added.\n"), "{answers:?}");
        assert_eq!(fs::read_dir(&league.0).unwrap().count(), 0);
    }
}

#[test]
fn bad_rows_and_players_are_named_above_the_question_and_have_no_number() {
    let league = League::new();
    league.add("Sam Lee").success();
    let shown = league.teach("name-twice.csv", "\n");
    let (above, _) = shown.split_once("Enter adds").unwrap();
    let (_, names) = above.split_once("Not added").unwrap();
    assert_eq!(
        names,
        ", row 4: \"Sam Lee\" is also in row 2; each pupil needs a name of their\n  own\n\
         Not added, as they are players already: \"Sam Lee\"\n\
         If one of those is another pupil, add them with --name, and include an initial.\n\
         1  Aisha Khan\n"
    );
    assert_eq!(league.players(), BOTH);
}

#[test]
fn a_range_is_left_out_and_a_named_column_of_passwords_outlasts_pointing() {
    let league = League::new();
    league.teach("real-names.txt", "2-4\n\n");
    assert_eq!(league.players(), "Ad Visser\n");
    let shown = league.teach("uzbek.csv --password-from Parol", "a b\n2\n\n");
    assert!(shown.ends_with("name,password\nSam Lee,0042\nAisha Khan,1/2\n"), "{shown}");
}

/// What is left on a terminal of 80 by 24. No line may be so long that the terminal wraps it.
#[track_caller]
fn last_24_rows(shown: &str) -> String {
    let lines: Vec<&str> = shown.lines().collect();
    let rows = &lines[lines.len().saturating_sub(24)..];
    assert!(rows.iter().all(|row| row.width() < 80), "{shown}");
    rows.join("\n")
}

fn list_in(folder: &tempfile::TempDir, text: &str) -> String {
    let path = folder.path().join("class.csv");
    fs::write(&path, text).unwrap();
    path.to_str().unwrap().to_owned()
}

#[test]
fn the_first_rows_of_a_gradebook_are_in_sight_and_can_be_left_out() {
    let league = League::new();
    let screens = league.screens("gradebook-of-28.csv", "1-2\n\n");
    let first = last_24_rows(&screens[0]);
    for words in ["names are in B", "not used: C", " 1  Date", " 2  Points", "30  ", CONFIRM] {
        assert!(first.contains(words), "{words}:\n{first}");
    }
    let second = last_24_rows(&screens[1]);
    assert!(second.contains("names are in B") && second.contains(" 1  Ben Fox"), "{second}");
    assert_eq!(league.players().lines().count(), 28);
    assert!(!league.players().contains("Date"));
}

#[test]
fn forty_names_fit_one_screen_with_the_columns_a_bad_row_and_a_player() {
    let first = ["Mohammed", "Ava", "Şükrü", "Christopher", "大文", "Olivia", "Alexandra", "Li"];
    let last = ["Al-Rashid", "Ng", "O'Connor", "Johnson", "陳"];
    let names: Vec<String> =
        (0..40).map(|at| format!("{} {}", first[at % 8], last[at % 5])).collect();
    let headings: String = (1..=30).map(|number| format!(",Homework {number}")).collect();
    let rows: String = names.iter().map(|name| format!("{name},x{}\n", ",1".repeat(30))).collect();
    let (folder, league) = (tempfile::tempdir().unwrap(), League::new());
    league.add("Sam Lee").success();
    let list =
        list_in(&folder, &format!("Class 6A\nName,Password{headings}\n{rows}Ava Ng\nSam Lee"));
    let screen = last_24_rows(&league.screens(&list, "y\nn\n")[1]);
    for (number, name) in (1..).zip(&names) {
        assert!(screen.contains(&format!("{number}  {name}")), "{name}:\n{screen}");
    }
    for words in [
        "names are in A",
        "passwords are in B",
        "not used: C to AF",
        "row 1 is",
        "row 43",
        "\"Sam Lee\"",
    ] {
        assert!(screen.contains(words), "{words}:\n{screen}");
    }
}

#[test]
fn a_list_that_has_everyone_twice_still_shows_each_name_that_it_would_add() {
    let day: String = (1..=30).map(|number| format!("Pupil {number},present\n")).collect();
    let (folder, league) = (tempfile::tempdir().unwrap(), League::new());
    let list = list_in(&folder, &format!("Name,Monday\n{day}Second day,Tuesday\n{day}"));
    let screen = last_24_rows(&league.screens(&list, "n\n")[0]);
    let faults = "Not added, rows 33 to 62, such as \"Pupil 1\": the name is in an earlier row too";
    for words in [faults, "names are in A", " 1  Pupil 1 ", "31  Second day"] {
        assert!(screen.contains(words), "{words}:\n{screen}");
    }
}

#[test]
fn a_name_above_the_first_pupil_is_not_said_to_be_missing() {
    let shown = League::new().teach("french.csv", "b a\n5\nn\n");
    assert!(shown.contains("rows 1, 3, 4 are left out for being above the first pupil"), "{shown}");
}

#[test]
fn with_nobody_new_it_offers_only_other_columns() {
    let league = League::new();
    league.add(BOTH).success();
    let shown = league.teach("numbered.txt", "\n");
    assert!(shown.contains("nobody to add") && !shown.contains("Enter adds"), "{shown}");
    assert!(shown.ends_with("Nobody was added.\n"));
    assert!(league.teach("numbered.txt", "c\n").contains(COLUMNS));
}

#[test]
fn a_wide_sheet_is_shown_from_column_a_and_enter_turns_its_pages() {
    let league = League::new();
    let screens = league.screens("wide-class.csv", "\n\n\n\nZZ\na\n2\nn\n");
    let pages: Vec<String> = screens.iter().map(|shown| last_24_rows(shown)).collect();
    for (page, words) in [
        (0, ["\n  1  Élèves", "There are more columns"]),
        (1, ["Tuteur", "There are more columns"]),
        (3, ["Projet", "These are the last columns"]),
        (4, ["\n  1  Élèves", "There are more columns"]),
        (5, ["\n  1  Élèves", "\"ZZ\" is not the letter"]),
        (6, ["\n  2  FOX Ben", FIRST_ROW]),
        (7, [" 1  FOX Ben", "names are in A"]),
    ] {
        assert!(words.iter().all(|words| pages[page].contains(words)), "{page}:\n{}", pages[page]);
    }
    assert!([0, 5, 6].iter().all(|&page| pages[page].contains("     A  ")), "{pages:#?}");
}

#[test]
fn a_password_column_is_used_only_if_the_teacher_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let above =
        list_in(&folder, "Password\n,,Password\nNom,Prénom,,Sexe,Age\nLee,Sam,RealSchool#1");
    for (list, answers, is_used) in [
        ("school-passwords.csv", "\n\n", false),
        ("school-passwords.csv", "what\nY\n\n", true),
        ("school-passwords.csv --password-from Password", "\n", true),
        ("school-passwords.csv --yes", "", true),
        (&above, "b a\n4\ny\n\n", true),
    ] {
        let shown = League::new().teach(list, answers);
        let (_, passwords) = shown.split_once("name,password\nSam Lee,").unwrap();
        assert_eq!(passwords.starts_with("RealSchool#1"), is_used, "{shown}");
        assert_eq!(shown.contains("not used: C"), !is_used, "{shown}");
    }
    let stopped = League::new().teach("school-passwords.csv", "");
    assert!(stopped.ends_with("Nobody was added.\n") && !stopped.contains("RealSchool"));
}

#[test]
fn with_its_output_in_a_file_it_still_asks_and_the_file_has_only_the_passwords() {
    for (answers, lines) in [("1-2\n\n", 29), ("n\n", 0)] {
        let (league, file) = (League::new(), tempfile::NamedTempFile::new().unwrap());
        let adding = league.adding("gradebook-of-28.csv");
        let screens = terminal::run(adding, Some(file.reopen().unwrap()), answers);
        assert!(last_24_rows(&screens[0]).contains(" 1  Date"));
        let saved = fs::read_to_string(file.path()).unwrap();
        assert_eq!(saved.lines().count(), lines);
        assert!(lines == 0 || saved.starts_with("name,password\nBen Fox,"), "{saved}");
    }
}
