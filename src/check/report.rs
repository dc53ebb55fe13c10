//! A line for each rule, and a picture and a script for each failure.

use super::turn::{Act, PastGame, Turn};
use std::path::{Path, PathBuf};
use std::{env, error::Error, fmt, fs};
use tictactoe::internal::{picture::Picture, records::Order};

const PICTURE_KIND: &str = if cfg!(feature = "image") { "png" } else { "ppm" };

/// `Ok` says what holds.
pub type Verdict<'a> = Result<String, NotOk<'a>>;

pub enum NotOk<'a> {
    Failed(String, Evidence<'a>),
    Skipped(&'static str),
}

/// A game, up to and including this many of its turns.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub game: &'a PastGame,
    pub turns: usize,
}

pub struct MarkSheet<'a> {
    pub rules: [Verdict<'a>; 8],
    pub run_time: Verdict<'a>,
}

impl MarkSheet<'_> {
    pub fn lines(&self) -> String {
        let mut lines = String::new();
        for (label, name, verdict) in self.topics() {
            lines += &match verdict {
                Ok(what) if name.starts_with("rule") => format!("ok      {label}{what}\n"),
                Ok(what) => format!("ok      {what}\n"),
                Err(NotOk::Skipped(why)) => format!("skipped {label}{why}\n"),
                Err(NotOk::Failed(what, evidence)) if evidence.picture().is_none() => {
                    format!("FAILED  {label}{what}\n")
                }
                Err(NotOk::Failed(what, _)) => {
                    format!(
                        "FAILED  {label}{what}: see {name}.{PICTURE_KIND}, or play {name}.txt\n"
                    )
                }
            };
        }
        lines
    }

    pub fn is_all_ok(&self) -> bool {
        self.topics().iter().all(|(_, _, verdict)| verdict.is_ok())
    }

    /// Returns the new folder, if there was anything to put in it.
    pub fn save_evidence(&self, program: &Path) -> Result<Option<PathBuf>, Box<dyn Error>> {
        let program = program.file_stem().unwrap_or_default().display();
        let folder = env::temp_dir().join(format!("check-{program}-{:08x}", fastrand::u32(..)));
        let refuse = |error| format!("cannot write in {}: {error}", folder.display());
        let mut has_folder = false;
        for (_, name, verdict) in self.topics() {
            let Err(NotOk::Failed(_, evidence)) = verdict else { continue };
            let Some(picture) = evidence.picture() else { continue };
            if !has_folder {
                fs::create_dir(&folder).map_err(refuse)?;
                has_folder = true;
            }
            fs::write(folder.join(format!("{name}.txt")), evidence.script()).map_err(refuse)?;
            picture.save(&folder.join(format!("{name}.{PICTURE_KIND}")))?;
        }
        Ok(has_folder.then_some(folder))
    }

    /// Each verdict, after the start of its line and the name of its files.
    fn topics(&self) -> Vec<(String, String, &Verdict<'_>)> {
        let mut topics = Vec::new();
        for (number, verdict) in (1..).zip(&self.rules) {
            topics.push((format!("rule {number}  "), format!("rule-{number}"), verdict));
        }
        topics.push(("run-time error: ".into(), "run-time-error".into(), &self.run_time));
        topics
    }
}

impl<'a> Evidence<'a> {
    /// Each turn of these games, up to the first that did not go as it should. After that one, we
    /// no longer know the board.
    pub fn in_each_turn(
        games: impl IntoIterator<Item = &'a PastGame>,
    ) -> Vec<(&'a Turn, Evidence<'a>)> {
        let mut all = Vec::new();
        for game in games {
            for (turns, turn) in (1..).zip(&game.turns) {
                all.push((turn, Evidence { game, turns }));
                if !turn.is_as_expected() {
                    break;
                }
            }
        }
        all
    }

    pub fn last_turn(self) -> Option<&'a Turn> {
        self.game.turns[..self.turns].last()
    }

    pub fn a_turn_earlier(self) -> Evidence<'a> {
        Evidence { turns: self.turns.saturating_sub(1), ..self }
    }

    pub fn later_turns(self) -> &'a [Turn] {
        &self.game.turns[self.turns..]
    }

    pub fn fail(self, what: impl fmt::Display) -> Verdict<'a> {
        Err(NotOk::Failed(what.to_string(), self))
    }

    fn picture(self) -> Option<&'a Picture> {
        let last = self.last_turn().map(|turn| &turn.picture);
        last.or(self.game.start.as_ref().map(|start| &start.picture))
    }

    fn script(self) -> String {
        let mut script = match self.game.seed {
            Some(seed) => format!("seed {seed}\n"),
            None => "# Play this several times, and compare O's answers.\n".into(),
        };
        for turn in &self.game.turns[..self.turns] {
            script += &match turn.order {
                Order::Click(x, y) => format!("click {x} {y}\n"),
                Order::Key(letter) => format!("key {letter}\n"),
                Order::GoOn | Order::Close => continue,
            };
            // A script's time is real, and a program that polls may need some to answer.
            if let Some(waited) = turn.waited {
                script += &format!("wait {}\n", waited.as_secs() + 2);
            }
        }
        script + &format!("texts\nsave again.{PICTURE_KIND}\n")
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Act::Middle(square) => write!(f, "a click on square {}", square.number()),
            Act::Corner(square, x, y) => {
                write!(f, "a click at ({x}, {y}) in square {}", square.number())
            }
            Act::Stray(x, y) => write!(f, "a click at ({x}, {y})"),
            Act::Key(letter) => write!(f, "the key {letter}"),
        }
    }
}
