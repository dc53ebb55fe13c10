//! Running the binary.

use std::process::{Command, Output};
use std::{env::consts::EXE_SUFFIX, path::PathBuf};

pub fn tictactoe() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe"));
    command.env_remove("DISPLAY");
    command
}

#[allow(dead_code, reason = "only some tests run an example")]
pub fn example(name: &str) -> PathBuf {
    let binary = PathBuf::from(env!("CARGO_BIN_EXE_tictactoe"));
    let path = binary.with_file_name("examples").join(format!("{name}{EXE_SUFFIX}"));
    assert!(path.exists(), "{} is missing; run `cargo build --examples`", path.display());
    path
}

pub fn run(args: &[&str]) -> Run {
    tictactoe().args(args).output().unwrap().into()
}

#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Run {
    /// The standard output of a run that must have exited 0 with no complaint.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.code, &*self.stderr), (Some(0), ""));
        self.stdout
    }

    #[track_caller]
    pub fn assert_failure(&self, code: i32, cause: &str) {
        assert!(self.code == Some(code) && self.stderr.contains(cause), "no {cause:?} in {self:?}");
        assert!(code != 1 || self.stderr.lines().count() == 1, "not one line: {self:?}");
    }
}
