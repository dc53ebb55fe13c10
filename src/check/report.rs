//! A line for each rule, and a picture and a script for each failure.

use super::picture::Picture;
use super::player::{self, Game};
use crate::terminal::Done;
use std::{collections::BTreeMap, fs, path::Path};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Rule(u32),
    RunTime,
}

/// How to see a failure again.
#[derive(Clone)]
pub struct Evidence {
    script: String,
    picture: Option<Picture>,
}

impl Evidence {
    /// The game as it was after this many acts, or as it was last seen.
    pub fn of(game: &Game, acts: usize) -> Evidence {
        let mut script = String::from("# O plays at random, so a fault may need a few tries.\n");
        for &act in game.acts.iter().take(acts) {
            script += &player::steps(act, game.thinking_time);
        }
        script += "save again.png\n";
        Evidence { script, picture: game.pictures.get(acts).or(game.pictures.last()).cloned() }
    }
}

enum Verdict {
    Ok(String),
    Failed(String, Evidence),
    NotTried(String),
}

/// The first failure of a topic stands, whatever is found later.
#[derive(Default)]
pub struct Report(BTreeMap<Topic, Verdict>);

impl Report {
    pub fn pass(&mut self, topic: Topic, what_holds: &str) {
        self.0.entry(topic).or_insert(Verdict::Ok(what_holds.into()));
    }

    pub fn fail(&mut self, topic: Topic, what_happened: String, evidence: Evidence) {
        if !self.has_failed(topic) {
            self.0.insert(topic, Verdict::Failed(what_happened, evidence));
        }
    }

    /// For a topic that has neither passed nor failed.
    pub fn excuse(&mut self, topic: Topic, reason: &str) {
        self.0.entry(topic).or_insert(Verdict::NotTried(reason.into()));
    }

    pub fn has_passed(&self, topic: Topic) -> bool {
        matches!(self.0.get(&topic), Some(Verdict::Ok(_)))
    }

    pub fn has_failed(&self, topic: Topic) -> bool {
        matches!(self.0.get(&topic), Some(Verdict::Failed(..)))
    }

    pub fn is_all_ok(&self) -> bool {
        self.0.keys().all(|&topic| self.has_passed(topic))
    }

    pub fn has_evidence(&self) -> bool {
        self.0.keys().any(|&topic| self.has_failed(topic))
    }

    pub fn lines(&self) -> String {
        let mut lines = String::new();
        for (&topic, verdict) in &self.0 {
            let label = match (topic, verdict) {
                (Topic::Rule(number), _) => format!("rule {number}  "),
                (Topic::RunTime, Verdict::Ok(_)) => String::new(),
                (Topic::RunTime, _) => "run-time error: ".into(),
            };
            let name = file_name(topic);
            lines += &match verdict {
                Verdict::Ok(what) => format!("ok      {label}{what}\n"),
                Verdict::NotTried(why) => format!("FAILED  {label}not tried, because {why}\n"),
                Verdict::Failed(what, Evidence { picture: None, .. }) => {
                    format!("FAILED  {label}{what}: play {name}.txt\n")
                }
                Verdict::Failed(what, _) => {
                    format!("FAILED  {label}{what}: see {name}.png, or play {name}.txt\n")
                }
            };
        }
        lines
    }

    pub fn save_evidence(&self, folder: &Path) -> Done {
        let refuse = |error| format!("cannot write in {}: {error}", folder.display());
        for (&topic, verdict) in &self.0 {
            let Verdict::Failed(_, evidence) = verdict else { continue };
            let path = folder.join(file_name(topic));
            fs::write(path.with_extension("txt"), &evidence.script).map_err(refuse)?;
            if let Some(picture) = &evidence.picture {
                fs::write(path.with_extension("png"), picture.png()).map_err(refuse)?;
            }
        }
        Ok(())
    }
}

fn file_name(topic: Topic) -> String {
    match topic {
        Topic::Rule(number) => format!("rule-{number}"),
        Topic::RunTime => "run-time-error".into(),
    }
}
