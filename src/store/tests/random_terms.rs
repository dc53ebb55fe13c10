//! Whole terms in which a teacher does anything, in any order, and saves fail at any step.

use super::*;

/// What the files should add up to. The two players are known by their place in these pairs.
struct Term {
    store: Store,
    dice: fastrand::Rng,
    names: [String; 2],
    wins: [u32; 2],
    /// No game here is a tie, so that column holds only the teacher's corrections.
    ties: [u32; 2],
    /// The copies that the teacher has opened, each ranking with the ties in it.
    rankings: Vec<(String, [u32; 2])>,
    logs: Vec<String>,
}

impl Term {
    fn act(&mut self) {
        match self.dice.u8(..10) {
            0..=3 => self.play(),
            4 => self.open_copies(),
            5 => self.rename(),
            6 => self.paste_under_an_old_heading(),
            7 => {
                let copy = self.dice.choice(&self.logs).unwrap();
                self.write("games.csv", copy);
            }
            _ => self.correct_a_copy(),
        }
        self.catch_up_with_a_failure();
    }

    fn catch_up_with_a_failure(&mut self) {
        STEPS_TO_FAILURE.set(Some(self.dice.u32(..40)));
        self.store.catch_up();
        STEPS_TO_FAILURE.set(None);
    }

    fn play(&mut self) {
        let winner = self.dice.usize(..2);
        let ending = [Ending::OWins, Ending::XWins][winner];
        // These stand for the moves, and make each game unlike the others.
        let moves = self.wins.to_vec();
        self.store.keep(&Game { ending, moves, ..anns_win() }).unwrap();
        self.wins[winner] += 1;
    }

    fn open_copies(&mut self) {
        self.rankings.push((text_of(&self.store, "ranking.csv"), self.ties));
        self.logs.push(text_of(&self.store, "games.csv"));
    }

    /// A name keeps its first letter, by which the test knows whose a row is.
    fn rename(&mut self) {
        let old = &mut self.names[self.dice.usize(..2)];
        let new = format!("{old}a");
        self.store.rename(&name(old), &name(&new)).unwrap();
        *old = new;
    }

    fn paste_under_an_old_heading(&mut self) {
        self.store.count_waiting().unwrap();
        for file in ["ranking.csv", "games.csv"] {
            let text = text_of(&self.store, file);
            let (start, rest) = text.split_once("after game ").unwrap();
            let (number, rows) = rest.split_once('\n').unwrap();
            let older = self.dice.u32(..=number.trim().parse::<u32>().unwrap());
            // We know a corrected row for a newer one only if we have saved it ourselves.
            if file == "games.csv" || self.has_saved_the_corrections() {
                self.write(file, &format!("{start}after game {older}\n{rows}"));
            }
        }
        self.catch_up_with_a_failure();
        self.store.count_waiting().unwrap();
    }

    fn has_saved_the_corrections(&self) -> bool {
        text_of(&self.store, "ranking.csv").starts_with('\u{FEFF}')
    }

    fn correct_a_copy(&mut self) {
        let (text, mut ties) = self.dice.choice(&self.rankings).unwrap().clone();
        ties[self.dice.usize(..2)] = self.dice.u32(..9);
        let mut lines: Vec<String> = text.lines().map(String::from).collect();
        for line in &mut lines[1..] {
            let cells: Vec<&str> = line.split(',').collect();
            *line = format!("{},{}", cells[..3].join(","), ties[side_of(cells[0])]);
        }
        self.dice.shuffle(&mut lines[1..]);
        self.write("ranking.csv", lines.join("\r\n").trim_start_matches('\u{FEFF}'));
        self.ties = ties;
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.store.folder.join(file), text).unwrap();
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
        ann_wins(&store).unwrap();
        let mut term = Term {
            store,
            dice: fastrand::Rng::with_seed(seed),
            names: ["Ann".into(), "Bob".into()],
            wins: [1, 0],
            ties: [0, 0],
            rankings: Vec::new(),
            logs: Vec::new(),
        };
        term.open_copies();
        for turn in 0..30 {
            term.act();
            let standings = term.store.ranking().unwrap();
            assert_eq!(standings.len(), 2, "seed {seed}, turn {turn}");
            for Standing { name, score, .. } in standings {
                let side = side_of(name.as_str());
                let (wins, losses, ties) = (term.wins[side], term.wins[1 - side], term.ties[side]);
                assert_eq!(score, Score { wins, losses, ties }, "seed {seed}, turn {turn}");
                assert_eq!(name.as_str(), term.names[side], "seed {seed}, turn {turn}");
            }
        }
        term.store.count_waiting().unwrap();
        let log = text_of(&term.store, "games.csv");
        let players = format!(",{},{},O,,", term.names[0], term.names[1]);
        let moves = log.lines().skip(1).map(|row| row.split_once(&players).expect(row).1);
        let different: std::collections::HashSet<&str> = moves.collect();
        let games = (term.wins[0] + term.wins[1]) as usize;
        assert_eq!((different.len(), log.lines().count() - 1), (games, games), "seed {seed}");
    }
}
