//! A line for each rule, and a picture and a script for each failure.

use super::turn::{Act, PastGame, Turn};
use std::path::{Path, PathBuf};
use std::{env, error::Error, fmt, fs};
use tictactoe::internal::{picture::Picture, protocol::Order};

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

/// The verdicts on the eight rules, and then the one on run-time errors.
pub struct MarkSheet<'a>(pub [Verdict<'a>; 9]);

impl MarkSheet<'_> {
    pub fn lines(&self) -> String {
        let mut lines = String::new();
        for (number, verdict) in (1..).zip(&self.0) {
            let (word, what) = match verdict {
                Ok(what) => ("ok", what.as_str()),
                Err(NotOk::Skipped(why)) => ("skipped", *why),
                Err(NotOk::Failed(what, _)) => ("FAILED", what.as_str()),
            };
            let rule = if number <= 8 { format!("rule {number}  ") } else { String::new() };
            lines += &format!("{word:8}{rule}{what}");
            if let Some((name, ..)) = self.failure(number) {
                lines += &format!(": see {name}.{PICTURE_KIND}, or play {name}.txt");
            }
            lines.push('\n');
        }
        lines
    }

    /// Returns the new folder, if there was anything to put in it.
    pub fn save_evidence(&self, program: &Path) -> Result<Option<PathBuf>, Box<dyn Error>> {
        let failures: Vec<_> = (1..=9).filter_map(|number| self.failure(number)).collect();
        if failures.is_empty() {
            return Ok(None);
        }
        let program = program.file_stem().unwrap_or_default().display();
        let folder = env::temp_dir().join(format!("check-{program}-{:08x}", fastrand::u32(..)));
        let refuse = |error| format!("cannot write in {}: {error}", folder.display());
        fs::create_dir(&folder).map_err(refuse)?;
        for (name, picture, script) in failures {
            fs::write(folder.join(format!("{name}.txt")), script).map_err(refuse)?;
            picture.save(&folder.join(format!("{name}.{PICTURE_KIND}")))?;
        }
        Ok(Some(folder))
    }

    /// For a line that failed in a window: the name of its files, its picture and its script.
    fn failure(&self, number: usize) -> Option<(String, &Picture, String)> {
        let Err(NotOk::Failed(_, evidence)) = &self.0[number - 1] else { return None };
        let name = if number <= 8 { format!("rule-{number}") } else { "run-time-error".into() };
        Some((name, evidence.picture()?, evidence.script()))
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

    pub fn later_turns(self) -> &'a [Turn] {
        &self.game.turns[self.turns..]
    }

    /// Words to end a line with, for a fault that needs the wasted clicks before its last turn.
    pub fn what_was_wasted(self) -> String {
        let earlier = &self.game.turns[..self.turns.saturating_sub(1)];
        let count = |is_kind: fn(&Turn) -> bool| earlier.iter().filter(|it| is_kind(it)).count();
        let kinds = [
            (
                count(Turn::is_on_a_filled_square),
                "click on a filled square",
                "clicks on filled squares",
            ),
            (count(|turn| matches!(turn.act, Act::Stray(..))), "stray click", "stray clicks"),
            (count(|turn| matches!(turn.act, Act::Key(_))), "letter", "letters"),
        ];
        let mut parts = Vec::new();
        for (count, one, several) in kinds {
            match count {
                0 => {}
                1 => parts.push(format!("1 {one}")),
                _ => parts.push(format!("{count} {several}")),
            }
        }
        if parts.is_empty() {
            return String::new();
        }
        format!(" (earlier in that game: {})", parts.join(", "))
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
