//! Class lists, as a teacher adds them on a real pseudo-terminal.

use crate::*;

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
const CONFIRM: &str = "leave those out: ";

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
        ("wide.csv", "i j\n2\n\n", [1, 1, 1]),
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
    let (_, names) = above.split_once("   1  ").unwrap();
    assert_eq!(
        names,
        "Aisha Khan\n\
         Not added, row 4: \"Sam Lee\" is also in row 2; each pupil needs a name of their own\n\
         Not added, as they are players already: \"Sam Lee\"\n\
         For another pupil of the same name, add an initial in the list and run again.\n"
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
