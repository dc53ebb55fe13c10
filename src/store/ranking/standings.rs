//! The ranking in memory: changing it, ordering it and writing it.

use crate::store::old_copy::{Edit, Sheet, heading};
use crate::store::{accounts::Accounts, games::Played, name::Name, score::Score};
use crate::store::{disk::Contents, refusal::Refusal, sheet::Row, sheet::Table};
use std::collections::{HashMap, HashSet};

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
    /// In the order of the file, until a row is taken out.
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
        Ranking { table, players: Vec::new(), by_key: HashMap::new() }
    }

    /// Whether the file is missing or empty.
    pub(super) fn is_blank(&self) -> bool {
        self.players.is_empty() && self.table.is_blank()
    }

    pub fn score_of(&self, name: &Name) -> Option<Score> {
        Some(self.players[*self.by_key.get(name.key())?].score)
    }

    pub fn scores(&self) -> impl Iterator<Item = (&Name, Score)> {
        self.players.iter().map(|player| (&player.name, player.score))
    }

    /// For comparing two rankings.
    pub(super) fn score_set(&self) -> HashSet<(String, Score)> {
        self.scores().map(|(name, score)| (name.to_string(), score)).collect()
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

    /// Takes a player's row out.
    fn take(&mut self, name: &Name) -> Option<Record> {
        let index = self.by_key.remove(name.key())?;
        let player = self.players.swap_remove(index);
        if let Some(moved) = self.players.get(index) {
            self.by_key.insert(moved.name.key().to_owned(), index);
        }
        Some(player)
    }

    /// If the teacher has typed a row for the new name, the two rows become one.
    fn rename(&mut self, old: &Name, new: &Name) -> bool {
        let Some(mut player) = self.take(old) else { return false };
        if let Some(typed) = self.take(new) {
            player.score = player.score.plus(typed.score);
            player.row = player.row.joined_with(&typed.row);
        }
        self.push(Record { name: new.clone(), ..player });
        true
    }

    /// Scores that are here already stay as they are.
    fn import(&mut self, rows: &[(Name, Score)]) -> bool {
        let players_before = self.players.len();
        for (name, score) in rows {
            if self.score_of(name).is_none() {
                self.add(name, *score);
            }
        }
        self.players.len() > players_before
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

    /// The file, with this number in its heading.
    pub fn contents(self, last_number: u64) -> Result<Contents, Refusal> {
        let Ranking { mut table, players, by_key } = self;
        // Sorting needs the memory that the index holds.
        drop(by_key);
        let notes = std::mem::take(&mut table.rows);
        for Record { name, score, row } in in_order(players) {
            table.rows.push(table.with_values(&row, &score.values(&name)));
        }
        table.rows.extend(notes);
        heading::write(last_number, &mut table)?;
        table.contents()
    }
}

impl Sheet for Ranking {
    fn make_edit(&mut self, edit: &Edit) -> bool {
        match edit {
            Edit::Rename { old, new } => self.rename(old, new),
            Edit::Removal(name) => self.take(name).is_some(),
            Edit::Import(rows) => self.import(rows),
        }
    }

    fn add_game(&mut self, game: &Played, accounts: &Accounts) -> bool {
        let gains = game.gains_by_name(accounts);
        for (name, score) in &gains {
            self.add(name, *score);
        }
        !gains.is_empty()
    }
}

fn in_order(mut players: Vec<Record>) -> Vec<Record> {
    players.sort_by_cached_key(|player| (player.score.sort_key(), player.name.sort_key()));
    players
}
