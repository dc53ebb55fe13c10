//! Whole terms in which a teacher does anything, in any order, and saves fail at any step.

use super::*;

/// Wins, losses and ties for each of the two players.
type Scores = [[i64; 3]; 2];

/// What the files should add up to. The two players are known by their place in these pairs.
struct Term {
    store: Store,
    dice: fastrand::Rng,
    names: [String; 2],
    games: u32,
    /// What all the games have given.
    played: Scores,
    /// What the teacher has added to that in the ranking that was saved last.
    corrections: Scores,
    /// The log that was saved last lacks this many of the first games, because it was deleted.
    unlogged: u32,
    /// Every copy that the teacher has opened or saved, each with its own of those two.
    rankings: Vec<(String, Scores)>,
    logs: Vec<(String, u32)>,
}

impl Term {
    fn act(&mut self) {
        match self.dice.u8(..14) {
            0..=3 => self.play(),
            4 | 5 => self.open_copies(),
            6 => self.rename(),
            7 => self.delete_a_sheet(),
            8 => self.put_back_a_log(),
            // This undoes any correction that was made since.
            9 | 10 => self.put_back_a_ranking(),
            _ => self.correct_a_copy(),
        }
        with_failed_step(self.dice.u32(..40), || self.store.catch_up());
    }

    fn play(&mut self) {
        let endings = [(Ending::OWins, [0, 1]), (Ending::XWins, [1, 0]), (Ending::Tie, [2, 2])];
        let (ending, columns) = self.dice.choice(endings).unwrap();
        // This stands for the moves, and makes each game unlike the others.
        let moves = vec![self.games];
        self.store.keep(&Game { ending, moves, ..anns_win() }).unwrap();
        self.games += 1;
        self.played[0][columns[0]] += 1;
        self.played[1][columns[1]] += 1;
    }

    fn open_copies(&mut self) {
        let read = |file| fs::read_to_string(self.store.folder.join(file)).unwrap_or_default();
        let (ranking, log) = (read("ranking.csv"), read("games.csv"));
        if !ranking.is_empty() {
            self.rankings.push((ranking, self.corrections));
        }
        if !log.is_empty() {
            self.logs.push((log, self.unlogged));
        }
    }

    /// A name keeps its first letter, by which the test knows whose a row is.
    fn rename(&mut self) {
        let old = &mut self.names[self.dice.usize(..2)];
        let new = format!("{old}a");
        self.store.rename(&name(old), &name(&new)).unwrap();
        *old = new;
    }

    fn delete_a_sheet(&mut self) {
        self.store.count_waiting().unwrap();
        let file = if self.dice.bool() {
            self.corrections = self.played.map(|score| score.map(|count| -count));
            "ranking.csv"
        } else {
            self.unlogged = self.games;
            "games.csv"
        };
        self.write(file, "");
        if self.dice.bool() {
            fs::remove_file(self.store.folder.join(file)).unwrap();
        }
    }

    fn put_back_a_log(&mut self) {
        let (text, unlogged) = self.dice.choice(&self.logs).unwrap();
        self.write("games.csv", text);
        self.unlogged = *unlogged;
    }

    fn put_back_a_ranking(&mut self) {
        let (text, corrections) = self.dice.choice(&self.rankings).unwrap();
        self.write("ranking.csv", text);
        self.corrections = *corrections;
    }

    /// The copy is one of the latest, so that a correction often looks like a game since.
    fn correct_a_copy(&mut self) {
        let latest = &self.rankings[self.rankings.len().saturating_sub(2)..];
        let (text, mut corrections) = self.dice.choice(latest).unwrap().clone();
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        for line in &mut lines[1..] {
            let mut cells: Vec<String> = line.split(',').map(String::from).collect();
            let column = self.dice.usize(..3);
            let old: i64 = cells[1 + column].parse().unwrap();
            let new = (old + self.dice.i64(-1..=1)).max(0);
            cells[1 + column] = new.to_string();
            corrections[side_of(&cells[0])][column] += new - old;
            *line = cells.join(",");
        }
        self.dice.shuffle(&mut lines[1..]);
        let text = lines.join("\r\n");
        self.write("ranking.csv", &text);
        self.corrections = corrections;
        self.rankings.push((text, corrections));
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.store.folder.join(file), text).unwrap();
    }

    fn assert_ranking_adds_up(&self, when: &str) {
        let mut left = self.played;
        for (side, column) in (0..6).map(|cell| (cell / 3, cell % 3)) {
            left[side][column] += self.corrections[side][column];
        }
        for Standing { name, score, .. } in self.store.ranking().unwrap() {
            let side = side_of(name.as_str());
            assert_eq!(name.as_str(), self.names[side], "{when}");
            assert_eq!([score.wins, score.losses, score.ties].map(i64::from), left[side], "{when}");
            left[side] = [0; 3];
        }
        assert_eq!(left, [[0; 3]; 2], "a row is missing: {when}");
    }

    fn assert_log_adds_up(&self, when: &str) {
        self.store.count_waiting().unwrap();
        let log = fs::read_to_string(self.store.folder.join("games.csv")).unwrap_or_default();
        let players = format!(",{},{},O,,", self.names[0], self.names[1]);
        let mut logged = Vec::new();
        for row in log.lines().skip(1) {
            let (_, rest) = row.split_once(&players).expect(when);
            logged.push(rest.split(',').next().unwrap().parse::<u32>().unwrap());
        }
        logged.sort();
        assert_eq!(logged, Vec::from_iter(self.unlogged..self.games), "{when}");
    }
}

fn side_of(player: &str) -> usize {
    usize::from(player.starts_with('B'))
}

#[test]
fn every_game_counts_once_beside_the_corrections_in_the_copy_that_was_saved_last() {
    assert_terms_add_up(0..15);
}

#[test]
#[ignore = "slow"]
fn many_more_terms_add_up() {
    assert_terms_add_up(15..200);
}

fn assert_terms_add_up(seeds: std::ops::Range<u64>) {
    for seed in seeds {
        let (store, _folder) = league();
        let (dice, names) = (fastrand::Rng::with_seed(seed), ["Ann".into(), "Bob".into()]);
        let (games, played, corrections, unlogged, rankings, logs) = Default::default();
        let mut term =
            Term { store, dice, names, games, played, corrections, unlogged, rankings, logs };
        term.play();
        term.store.count_waiting().unwrap();
        term.open_copies();
        for turn in 0..30 {
            term.act();
            term.assert_ranking_adds_up(&format!("seed {seed}, turn {turn}"));
        }
        term.assert_log_adds_up(&format!("seed {seed}"));
    }
}
