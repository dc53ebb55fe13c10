//! `tictactoe check` passes right solutions, and names the fault in each wrong one. `hand_in.rs` and
//! `loops.rs` are the solutions, and their arguments change them. A whole `cargo test` builds them.
//! Before `--test check` alone, run `cargo build --examples`. Each check takes seconds, so most are
//! behind `--ignored`.

#[path = "../common/mod.rs"]
#[allow(dead_code, reason = "other tests use the rest")]
mod common;
mod faults;
mod programs;
mod styles;

use common::{Run, example, tictactoe};
use std::{fs, path::PathBuf, process::Command};
use tempfile::TempDir;

const SLOW: &str = "This will be slow";

/// A finished check, and the folder that it ran in, which is also its temporary folder.
struct Checked {
    run: Run,
    folder: TempDir,
}

fn check(command: impl FnOnce(&mut Command) -> &mut Command) -> Checked {
    let folder = tempfile::tempdir().unwrap();
    let mut check = tictactoe();
    check.arg("check").current_dir(&folder).env("TMPDIR", folder.path()).env("TMP", folder.path());
    Checked { run: command(&mut check).output().unwrap().into(), folder }
}

fn check_hand_in(changes: &str) -> Checked {
    check_example("test-hand-in", changes)
}

fn check_example(name: &str, arguments: &str) -> Checked {
    check(|command| command.arg(example(name)).args(arguments.split(' ')))
}

impl Checked {
    /// For each of the nine lines, `.` if it is ok, `F` if it failed and `s` if it was skipped.
    #[track_caller]
    fn marks(&self) -> String {
        let mut marks = String::new();
        for (number, line) in (1..).zip(self.run.stdout.lines()) {
            assert!(number == 9 || line[8..].starts_with(&format!("rule {number}  ")), "{line}");
            marks.push(match &line[..8] {
                "ok      " => '.',
                "FAILED  " => 'F',
                "skipped " => 's',
                other => panic!("a line starts with {other:?}"),
            });
        }
        assert_eq!(marks.len(), 9, "{:?}", self.run);
        let code = if marks == "........." { 0 } else { 1 };
        assert_eq!(self.run.code, Some(code), "{:?}", self.run);
        marks
    }

    /// The lines of a check that had no complaint. On a busy machine, any program may be slow.
    #[track_caller]
    fn passed(&self) -> &str {
        assert_eq!(self.run.code, Some(0), "{:?}", self.run);
        assert!(self.run.stderr.lines().all(|line| line.starts_with(SLOW)), "{:?}", self.run);
        &self.run.stdout
    }

    fn evidence(&self) -> Vec<PathBuf> {
        let paths = fs::read_dir(&self.folder).unwrap().map(|entry| entry.unwrap().path());
        paths.filter(|path| path.is_dir()).collect()
    }
}
