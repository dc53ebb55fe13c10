//! The league's terminal commands, on the files in `samples`.

mod class_lists;
#[path = "../common/mod.rs"]
mod common;
mod import;
mod players;
#[cfg(target_os = "linux")]
mod questions;
mod ranking;
#[cfg(target_os = "linux")]
mod terminal;

use common::{Run, run};
use std::{fs, path::Path};

impl Run {
    /// For a sheet, standard error says which columns were used.
    #[track_caller]
    fn stdout_of_success(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.stdout
    }
}

fn sample(name: &str) -> Vec<u8> {
    fs::read(format!("tests/league/samples/class-lists/{name}")).unwrap()
}

const BOTH: &str = "Aisha Khan\nSam Lee\n";

struct League(tempfile::TempDir);

impl League {
    fn new() -> League {
        League(tempfile::tempdir().unwrap())
    }

    fn run(&self, args: &[&str]) -> Run {
        let folder = self.0.path().to_str().unwrap();
        let mut run = run(&[args, &["--data", folder]].concat());
        // Each `players add` that succeeds ends with this line, so it is checked here and left out.
        if args.starts_with(&["players", "add"]) && run.code == Some(0) {
            let count = run.stdout.lines().count() - 1;
            let plural = if count == 1 { "" } else { "s" };
            let last_line = format!("added {count} player{plural} to {folder}\n");
            run.stderr = run.stderr.strip_suffix(&last_line).expect(&run.stderr).to_owned();
        }
        run
    }

    fn add(&self, list: impl AsRef<[u8]>) -> Run {
        self.add_with(list, &[])
    }

    fn add_with(&self, list: impl AsRef<[u8]>, options: &[&str]) -> Run {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("class.csv");
        fs::write(&path, list).unwrap();
        self.run(&[&["players", "add", path.to_str().unwrap()], options].concat())
    }

    fn players(&self) -> String {
        self.run(&["players"]).success()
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

const TABLE: &str = "\
Rank  Name        Wins  Losses  Ties
   1  Şükrü Işık    10       1     0
   2  陳大文        10       1     4
   3  Anthony       10       2     1
   4  TestPlayer     2       0     0
   5  Lee, Sam       0       3     0
";

/// A Mac leaves `.DS_Store` and `._NAME` files among them.
fn samples_in(folder: &str) -> Vec<std::path::PathBuf> {
    let files = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let samples = files.filter(|file| !file.file_name().to_string_lossy().starts_with('.'));
    samples.map(|file| file.path()).collect()
}

fn ranking_in(data: &Path) -> Run {
    run(&["ranking", "--data", data.to_str().unwrap()])
}

fn ranking_of(content: impl AsRef<[u8]>) -> Run {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("ranking.csv"), content).unwrap();
    ranking_in(data.path())
}

/// Each row after the headings, with single spaces.
fn rows(run: Run) -> Vec<String> {
    let single_spaced = |row: &str| row.split_whitespace().collect::<Vec<_>>().join(" ");
    run.success().lines().skip(1).map(single_spaced).collect()
}
