//! The ranking in memory: changing it, ordering it and writing it.

use super::score::Score;
use crate::store::disk::{Contents, Readers};
use crate::store::table::{Row, Table};
use crate::store::{accounts::Accounts, name::Name};
use std::collections::HashMap;

pub const FILE: &str = "ranking.csv";

pub(super) struct Record {
    pub name: Name,
    pub score: Score,
    /// As it was read, with the cells that a teacher added.
    pub row: Row,
}

pub struct Ranking {
    /// Its own rows are the teacher's notes, which have nothing in our columns.
    pub(super) table: Table,
    pub(super) players: HashMap<String, Record>,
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
    pub fn score_of(&self, name: &Name) -> Option<Score> {
        Some(self.players.get(name.key())?.score)
    }

    /// In the order of the file.
    pub fn scores(&self) -> Vec<(&Name, Score)> {
        let mut players: Vec<&Record> = self.players.values().collect();
        players.sort_by_key(|player| player.row.line);
        players.into_iter().map(|player| (&player.name, player.score)).collect()
    }

    pub fn add(&mut self, name: &Name, more: Score) {
        let new = || Record { name: name.clone(), score: Score::default(), row: Row::default() };
        let player = self.players.entry(name.key().to_owned()).or_insert_with(new);
        player.score = player.score.plus(more);
    }

    pub fn remove(&mut self, name: &Name) {
        self.players.remove(name.key());
    }

    pub fn rename(&mut self, old: &Name, new: &Name) {
        if let Some(player) = self.players.remove(old.key()) {
            self.players.insert(new.key().to_owned(), Record { name: new.clone(), ..player });
        }
    }

    /// Best first.
    pub fn standings(self, accounts: &Accounts) -> Vec<Standing> {
        let has_accounts = accounts.names().next().is_some();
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

    pub fn contents(self) -> Contents {
        let Ranking { mut table, players } = self;
        let notes = std::mem::take(&mut table.rows);
        for Record { name, score, row } in in_order(players) {
            let [wins, losses, ties] =
                [score.wins, score.losses, score.ties].map(|count| count.to_string());
            table.rows.push(table.with_values(&row, &[name.to_cell(), wins, losses, ties]));
        }
        table.rows.extend(notes);
        table.contents(Readers::Anyone)
    }
}

fn in_order(players: HashMap<String, Record>) -> Vec<Record> {
    let mut players: Vec<Record> = players.into_values().collect();
    players.sort_by_cached_key(|player| (player.score.sort_key(), player.name.sort_key()));
    players
}
