//! The changes after a sheet's heading, and making them again.

use super::{event::Edit, event::Event, heading, history::History};
use crate::store::{accounts::Accounts, games::Played, member::Account};
use crate::store::{refusal::Refusal, sheet::Table, waiting::stems_of};
use std::path::PathBuf;

/// The ranking or the log. Each method returns whether it has changed a row.
pub trait Sheet {
    fn make_edit(&mut self, edit: &Edit) -> bool;
    fn add_game(&mut self, game: &Played, accounts: &Accounts) -> bool;
}

/// Both lists have the oldest first.
#[derive(Default)]
pub struct Missed {
    edits: Vec<Edit>,
    games: Vec<Played>,
}

impl Missed {
    /// A sheet with no heading is taken as it is, and so is a missing one. It has not missed the
    /// results that are still `waiting` for it.
    pub fn by(sheet: &Table, history: &History, waiting: &[PathBuf]) -> Result<Missed, Refusal> {
        let waiting = stems_of(waiting);
        let mut missed = Missed::default();
        let Some(heading) = heading::number(sheet)? else { return Ok(missed) };
        for event in history.events_after(heading)? {
            match event {
                Event::Game(game) if !waiting.contains(&*game.file) => missed.games.push(game),
                Event::Edit(edit) => missed.push_edit(edit),
                Event::Game(_) | Event::Start | Event::Unknown => {}
            }
        }
        Ok(missed)
    }

    /// The players of earlier games follow the edit, because some are known only by name.
    fn push_edit(&mut self, edit: Edit) {
        for (account, _) in self.games.iter_mut().flat_map(|game| &mut game.gains) {
            match &edit {
                Edit::Rename { old, new } if account.name == *old => account.name = new.clone(),
                Edit::Removal(name) if account.name == *name && account.id.is_empty() => {
                    *account = Account::nobody(name.clone());
                }
                _ => {}
            }
        }
        self.edits.push(edit);
    }

    pub fn is_empty(&self) -> bool {
        self.edits.is_empty() && self.games.is_empty()
    }

    /// The edits come first, because a game goes to its players' present names. This returns words
    /// for what has changed a row, such as `2 games and 1 rename were`.
    pub fn make_again(&self, sheet: &mut impl Sheet, accounts: &Accounts) -> String {
        let mut made = Vec::new();
        for edit in &self.edits {
            let has_changed_a_row = sheet.make_edit(edit);
            if has_changed_a_row {
                made.push(word_for(edit));
            }
        }
        for game in &self.games {
            let has_changed_a_row = sheet.add_game(game, accounts);
            if has_changed_a_row {
                made.push("game");
            }
        }
        tally(&made)
    }
}

fn word_for(edit: &Edit) -> &'static str {
    match edit {
        Edit::Rename { .. } => "rename",
        Edit::Removal(_) => "removal",
        Edit::Import(_) => "import",
    }
}

fn tally(made: &[&str]) -> String {
    let mut counts = Vec::new();
    for kind in ["game", "rename", "removal", "import"] {
        match made.iter().filter(|word| **word == kind).count() {
            0 => {}
            1 => counts.push(format!("1 {kind}")),
            count => counts.push(format!("{count} {kind}s")),
        }
    }
    let verb = if made.len() == 1 { "was" } else { "were" };
    let last = counts.pop().unwrap_or_default();
    if counts.is_empty() {
        format!("{last} {verb}")
    } else {
        format!("{} and {last} {verb}", counts.join(", "))
    }
}
