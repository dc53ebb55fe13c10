//! `tictactoe check` passes right solutions, and names the fault in each wrong one.

use crate::{common::tictactoe, *};
use std::ffi::OsStr;
use std::sync::{Mutex, PoisonError};

/// The folder stands in for the system's temporary one.
fn check(args: &[&dyn AsRef<OsStr>]) -> Played {
    // One check fills every processor.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let folder = tempfile::tempdir().unwrap();
    let mut command = tictactoe();
    command.arg("check").args(args).env("TMPDIR", folder.path()).env("TMP", folder.path());
    Played { run: command.output().unwrap().into(), folder }
}

fn check_hand_in(words: &str) -> Played {
    let (program, words): (_, Vec<&str>) = (example("test-hand-in"), words.split(' ').collect());
    let mut args: Vec<&dyn AsRef<OsStr>> = vec![&program];
    args.extend(words.iter().map(|word| word as &dyn AsRef<OsStr>));
    check(&args)
}

#[track_caller]
fn assert_passes(Played { run, folder }: Played) {
    let printed = run.success();
    let lines: Vec<&str> = printed.lines().collect();
    for number in 1..=8 {
        assert!(lines[number - 1].starts_with(&format!("ok      rule {number}  ")), "{printed}");
    }
    assert_eq!(lines[8..], ["ok      no run-time errors"]);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

/// The one fault that is named has these words. Other rules may be left untried.
#[track_caller]
fn assert_finds(Played { run, .. }: &Played, topic: &str, words: &str) {
    assert_eq!((run.code, run.stdout.lines().count()), (Some(1), 9), "{run:?}");
    let is_a_finding = |line: &&str| !line.starts_with("ok ") && !line.contains("not tried");
    let findings: Vec<&str> = run.stdout.lines().filter(is_a_finding).collect();
    let [finding] = findings[..] else { panic!("not one finding:\n{}", run.stdout) };
    assert!(
        finding.starts_with(&format!("FAILED  {topic}")) && finding.contains(words),
        "{finding}"
    );
}

#[test]
fn lab9_and_the_built_in_lab_pass() {
    assert_passes(check(&[&"--title", &"2029 Ş", &example("lab9"), &"2029 Ş"]));
    assert_passes(check(&[&env!("CARGO_BIN_EXE_tictactoe"), &"--title", &"20290001"]));
}

#[test]
fn a_program_that_exits_at_q_passes() {
    assert_passes(check_hand_in("exit added"));
}

#[test]
fn a_failure_leaves_a_picture_and_a_script_that_shows_it_again() {
    let checked = check_hand_in("silent");
    assert_finds(&checked, "rule 5", "showed no warning: see rule-5.png, or play rule-5.txt");
    let folder = fs::read_dir(&checked.folder).unwrap().next().unwrap().unwrap().path();
    assert!(checked.run.stderr.trim_end().ends_with(folder.file_name().unwrap().to_str().unwrap()));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    let again = play("test-hand-in", &["silent"], fs::read(folder.join("rule-5.txt")).unwrap());
    assert!(again.folder.path().join("again.png").exists() && again.took_every_input());
    #[cfg(feature = "image")]
    assert_eq!(pixels_of_png(folder.join("rule-5.png"))[305 * 50 + 99..][..2], [0xF0F0F0, 0]);
}

#[test]
fn a_hang_is_ended_however_much_it_prints() {
    assert_finds(&check_hand_in("hang"), "run-time error: after a click on square", "hung");
}

#[test]
fn a_program_that_is_missing_or_ignores_the_script_gets_one_message() {
    let binary = env!("CARGO_BIN_EXE_tictactoe");
    for (checked, cause) in [
        (check(&[&"nowhere/mine"]), "cannot run nowhere/mine"),
        (check(&[&"Cargo.toml"]), "the program that `cargo build` made"),
        (check(&[&binary, &"--version"]), "opened no window under the script"),
    ] {
        checked.run.assert_failure(1, cause);
        assert_eq!(checked.run.stdout, "");
        assert_eq!(fs::read_dir(checked.folder).unwrap().count(), 0);
    }
}

#[test]
#[cfg(unix)]
fn nothing_that_the_program_started_is_left_behind() {
    use std::io::Read;
    // The pipe ends only once the `sleep`, which inherits it, has gone.
    let wrapper = "exec 3>&1; exec \"$0\" check sh -c 'sleep 600 2>&3 &'";
    let mut command = Command::new("sh");
    command.args(["-c", wrapper, env!("CARGO_BIN_EXE_tictactoe")]);
    let (mut reader, writer) = std::io::pipe().unwrap();
    let status = command.stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
    drop(command);
    let mut said = String::new();
    reader.read_to_string(&mut said).unwrap();
    assert!(status.code() == Some(1) && said.contains("opened no window"), "{said}");
}

/// These start thousands of programs, which Wine is too slow for.
mod many {
    use super::*;

    #[test]
    fn right_solutions_pass_in_any_style() {
        for style in ["strokes narrow prompt", "world strokes", "polling lines-play", "pause"] {
            assert_passes(check_hand_in(style));
        }
    }

    #[test]
    fn an_o_that_thinks_while_the_program_polls_is_waited_for() {
        assert_passes(check_hand_in("polling timer"));
    }

    #[test]
    fn each_planted_fault_is_named() {
        for (fault, topic, words) in [
            ("four-by-four", "rule 1", "3 by 3"),
            ("line-frees-o", "rule 2", "a click at (100, 50) is on no square, and gave"),
            ("strip-frees-o", "rule 2", "a click at (150, 310) is on no square, and gave"),
            ("first-empty", "rule 3", "met square 1 with square 2"),
            ("ninth-draws", "rule 4", "ninth mark, and the message was that of a draw"),
            ("o-after-win", "rule 4", "won the game for X, and O still moved"),
            ("o-wins-unsaid", "rule 4", "O won, and the message was that of a game that goes on"),
            ("warning-stays", "rule 5", "did not remove the warning"),
            ("costs-a-turn", "rule 5", "still changed the marks"),
            ("plays-on", "rule 6", "should do nothing after the game"),
            ("click-closes", "rule 6", "closed the window"),
            ("default-title", "rule 7", "should be the student's id"),
            ("any-key", "rule 8", "the key x closed the window"),
            ("deaf", "rule 8", "the key q should close the window"),
            ("strip-panics", "run-time error: after a click at (150, 310)", "there is no row 3"),
            ("panic-at-start", "run-time error: before the first click", "no id was given"),
            ("unwrap", "run-time error: when the user closed", "`exit_code`"),
            ("ignore-closing", "run-time error: when the user closed", "hung"),
        ] {
            assert_finds(&check_hand_in(fault), topic, words);
        }
        let checked = check(&[&"--title", &"20290002", &example("test-hand-in")]);
        assert_finds(&checked, "rule 7", "is \"20290001\", and should be \"20290002\"");
    }
}
