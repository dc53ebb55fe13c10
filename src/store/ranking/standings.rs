//! The ranking in memory: changing it, ordering it and writing it.

use crate::store::old_copy::{Findings, History, heading};
use crate::store::{accounts::Accounts, name::Name, score::Score};
use crate::store::{disk::Contents, refusal::Refusal, sheet::Row, sheet::Table};
use std::collections::HashMap;

pub const FILE: &str = crate::store::waiting::RANKING.file;

pub(super) struct Record {
    pub name: Name,
    pub score: Score,
    /// As it was read, with the cells that a teacher added.
    pub row: Row,
}

pub struct Ranking {
    /// Its own rows are the teacher's notes, which have nothing in our columns.
    pub(super) table: Table,
    /// The number of the last game that these scores include.
    pub last_game: u64,
    /// It ends with that game, so it must be saved before the sheet.
    pub history: History,
    /// How far the file is behind these scores, leaving aside any results that wait.
    pub findings: Findings,
    /// In the order of the file.
    pub(super) players: Vec<Record>,
    pub(super) by_key: HashMap<String, usize>,
}

#[derive(Debug, PartialEq)]
pub struct Standing {
    /// Equal scores share a rank, and the next rank is skipped: 1, 1, 3.
    pub rank: usize,
    pub name: Name,
    pub score: Score,
    /// Whether others have accounts and this row has none, as with a teacher's `Mean`.
    pub lacks_account: bool,
}

impl Standing {
    pub const HEADINGS: [&str; 5] = ["Rank", "Name", "Wins", "Losses", "Ties"];

    pub fn cells(&self) -> [String; 5] {
        let Standing { rank, name, score: Score { wins, losses, ties }, .. } = self;
        [rank.to_string(), name.to_string(), wins.to_string(), losses.to_string(), ties.to_string()]
    }
}

impl Ranking {
    pub(super) fn empty(table: Table) -> Ranking {
        let (history, findings, players, by_key) = Default::default();
        Ranking { table, last_game: 0, history, findings, players, by_key }
    }

    pub fn score_of(&self, name: &Name) -> Option<Score> {
        Some(self.players[*self.by_key.get(name.key())?].score)
    }

    pub fn scores(&self) -> impl Iterator<Item = (&Name, Score)> {
        self.players.iter().map(|player| (&player.name, player.score))
    }

    pub fn add(&mut self, name: &Name, more: Score) {
        match self.by_key.get(name.key()) {
            Some(&index) => self.players[index].score = self.players[index].score.plus(more),
            None => self.push(Record { name: name.clone(), score: more, row: Row::default() }),
        }
    }

    pub(super) fn push(&mut self, player: Record) {
        self.by_key.insert(player.name.key().to_owned(), self.players.len());
        self.players.push(player);
    }

    /// The new name must have no row yet.
    pub fn respell(&mut self, old: &Name, new: Name) {
        if let Some(index) = self.by_key.remove(old.key()) {
            self.by_key.insert(new.key().to_owned(), index);
            self.players[index].name = new;
        }
    }

    /// The file with a player renamed or, with no new name, removed.
    pub fn with_name(mut self, old: &Name, new: Option<&Name>) -> Result<Contents, Refusal> {
        let index = self.by_key[old.key()];
        let mut player = self.players.remove(index);
        if let Some(new) = new {
            // A teacher may have given the new name a row since a rename was cut short.
            if let Some(index) = self.players.iter().position(|other| other.name == *new) {
                let typed = self.players.remove(index);
                player.score = player.score.plus(typed.score);
                player.row = player.row.joined_with(&typed.row);
            }
            self.players.push(Record { name: new.clone(), ..player });
        }
        self.contents()
    }

    /// Best first.
    pub fn standings(self, accounts: &Accounts) -> Vec<Standing> {
        let has_accounts = accounts.names().next().is_some();
        // Sorting needs the memory that the index holds.
        drop(self.by_key);
        let mut standings: Vec<Standing> = Vec::new();
        for Record { name, score, .. } in in_order(self.players) {
            let rank = match standings.last() {
                Some(above) if above.score == score => above.rank,
                _ => standings.len() + 1,
            };
            let lacks_account = has_accounts && !accounts.has(&name);
            standings.push(Standing { rank, name, score, lacks_account });
        }
        standings
    }

    pub fn contents(self) -> Result<Contents, Refusal> {
        let Ranking { mut table, last_game, players, by_key, .. } = self;
        // Sorting needs the memory that the index holds.
        drop(by_key);
        let notes = std::mem::take(&mut table.rows);
        for Record { name, score, row } in in_order(players) {
            table.rows.push(table.with_values(&row, &score.values(&name)));
        }
        table.rows.extend(notes);
        heading::write(last_game, &mut table)?;
        table.contents()
    }
}

fn in_order(mut players: Vec<Record>) -> Vec<Record> {
    players.sort_by_cached_key(|player| (player.score.sort_key(), player.name.sort_key()));
    players
}
