//! Finding, starting and ending the program, whatever it is.

use crate::*;

#[test]
fn a_program_that_is_missing_or_opens_no_window_gets_one_message() {
    let binary = env!("CARGO_BIN_EXE_tictactoe");
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    for (args, cause) in [
        (&["nowhere/mine"][..], "cannot run nowhere/mine"),
        (&[manifest], "the program that `cargo build` made"),
        (&[binary, "--version"], "said \"tictactoe 1."),
        (&[binary, "--version"], "opened no window. Under check, standard input is empty"),
    ] {
        let checked = check(|it| it.args(args));
        checked.run.assert_failure(1, cause);
        assert_eq!(checked.run.stdout, "");
        assert_eq!(fs::read_dir(checked.folder).unwrap().count(), 0);
    }
}

#[test]
fn a_bare_name_is_found_in_the_working_folder() {
    let examples = example("lab9").with_file_name("");
    let checked = check(|it| it.current_dir(examples).args(["test-hand-in", "panic-at-start"]));
    assert!(checked.run.stdout.contains("no id was given"), "{:?}", checked.run);
}

#[cfg(unix)]
mod through_a_shell {
    use super::*;
    use std::io::{BufRead, BufReader, Read};
    use std::{process::Stdio, sync::mpsc, thread, time::Duration};

    /// The shell's `$pipe` is the number of the pipe for its snapshots.
    fn check_shell(lines: &str) -> Checked {
        let lines = format!("pipe=$(echo $GRAPHICS_SCRIPT | cut -d, -f2); {lines}");
        check(|it| it.args(["bash", "-c", &lines]))
    }

    /// Release 5 takes what it is told for the name of a script. It may then panic, or not.
    #[test]
    fn a_program_on_an_older_version_is_to_be_built_again() {
        for code in [1, 101] {
            let checked = check_shell(&format!("echo cannot play $GRAPHICS_SCRIPT; exit {code}"));
            checked.run.assert_failure(1, "build it again");
            assert_eq!(checked.run.stdout, "");
        }
    }

    #[test]
    fn nonsense_is_a_finding() {
        let checked = check_shell("yes >&$pipe");
        assert_eq!(checked.marks(), "ssssssssF");
        assert!(checked.run.stdout.contains("sent nonsense"));
    }

    #[test]
    fn last_words_cannot_steer_the_terminal() {
        check_shell(r"printf 'a\033[2Jb'").run.assert_failure(1, "said \"a [2Jb\"");
    }

    #[test]
    fn last_words_are_quoted_while_something_that_it_started_holds_its_output_open() {
        check_shell("sleep 600 & echo goodbye").run.assert_failure(1, "said \"goodbye\"");
    }

    #[test]
    fn nothing_is_left_behind_at_the_end_or_after_an_interruption() {
        for is_interrupted in [false, true] {
            let folder = tempfile::tempdir().unwrap();
            let stays = if is_interrupted { "wait" } else { "" };
            // The `sleep` holds our end of standard output open for as long as it lives.
            let hand_in = format!("sleep 600 >&9 2>&9 & echo started >&9; {stays}");
            let mut command = Command::new("sh");
            command.args(["-c", "exec \"$0\" check sh -c \"$1\" 9>&1"]);
            command.args([env!("CARGO_BIN_EXE_tictactoe"), &hand_in]).env("TMPDIR", folder.path());
            let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
            let mut printed = BufReader::new(child.stdout.take().unwrap());
            assert_eq!(printed.by_ref().lines().next().unwrap().unwrap(), "started");
            if is_interrupted {
                child.kill().unwrap();
            }
            child.wait().unwrap();

            let (sender, has_ended) = mpsc::channel();
            thread::spawn(move || sender.send(printed.bytes().count()));
            has_ended.recv_timeout(Duration::from_secs(30)).expect("the sleep was left running");
            assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
        }
    }
}
