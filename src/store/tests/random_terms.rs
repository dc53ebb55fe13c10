//! Whole years in which a teacher does anything, in any order, and saves fail at any step.
//! The store is held against a model that knows nothing of headings or files.

use super::*;
use std::collections::BTreeMap;

/// There are so few that a name which is freed is soon taken again.
const NAMES: [&str; 5] = ["Ann", "Bob", "Cem", "Dee", "Eli"];

/// What the teacher should see.
#[derive(Clone, Default)]
struct Model {
    scores: BTreeMap<String, Score>,
    /// The two players of each game, by a number that no other game has.
    games: BTreeMap<u32, [String; 2]>,
}

enum Deed {
    Win(u32, [String; 2]),
    Rename(String, String),
    Removal(String),
    Import(String, Score),
}

impl Model {
    fn add(&mut self, player: &str, more: Score) {
        let score = self.scores.entry(player.into()).or_default();
        *score = score.plus(more);
    }

    fn apply(&mut self, deed: &Deed) {
        match deed {
            Deed::Win(number, players) => {
                self.add(&players[0], Score::WIN);
                self.add(&players[1], Score::LOSS);
                self.games.insert(*number, players.clone());
            }
            Deed::Rename(old, new) => {
                if let Some(score) = self.scores.remove(old) {
                    self.add(new, score);
                }
                for player in self.games.values_mut().flatten().filter(|player| *player == old) {
                    player.clone_from(new);
                }
            }
            Deed::Removal(player) => drop(self.scores.remove(player)),
            Deed::Import(player, score) => self.add(player, *score),
        }
    }
}

/// A sheet as the teacher opened it, and what it showed after so many deeds of a term.
#[derive(Clone)]
struct Opened {
    text: String,
    shown: Model,
    term: u32,
    deeds_done: usize,
}

struct Year {
    store: Store,
    dice: fastrand::Rng,
    model: Model,
    term: u32,
    /// This term's.
    deeds: Vec<Deed>,
    last_serial: u32,
    rankings: Vec<Opened>,
    logs: Vec<Opened>,
    /// Whether the ranking is wrong, and the teacher has not yet followed the cure.
    is_in_doubt: bool,
}

impl Year {
    fn act(&mut self) {
        let choice = self.dice.u8(..20);
        if choice >= 10 && self.dice.bool() {
            // This game is still waiting while the teacher acts.
            self.play();
        }
        match choice {
            0..=4 => self.play(),
            5..=7 => self.open_copies(),
            8 => self.lose_the_log(),
            9 => self.save_a_log(),
            10 | 11 => self.rename_onto_a_free_name(),
            12 => self.swap(),
            13 => self.remove_and_add_again(),
            14 => self.import(),
            15 if self.dice.bool() => self.start_a_term(),
            16 => self.spoil_the_ranking(),
            _ => self.save_a_ranking(),
        }
        with_failed_step(self.dice.u32(..40), || self.store.catch_up());
    }

    fn note(&mut self, deed: Deed) {
        self.model.apply(&deed);
        self.deeds.push(deed);
    }

    fn serial(&mut self) -> u32 {
        self.last_serial += 1;
        self.last_serial
    }

    fn two_pupils(&mut self) -> [String; 2] {
        let mut pupils = self.store.players().unwrap();
        self.dice.shuffle(&mut pupils);
        [pupils[0].to_string(), pupils[1].to_string()]
    }

    /// In some years all have the same hash, and so only their names tell them apart.
    fn add_account(&mut self, player: &str, has_own_hash: bool) {
        let salt = if has_own_hash { self.serial() } else { 0 };
        let mut accounts = self.store.accounts().unwrap();
        accounts.add(&name(player), format!("$argon2id$v=19$m=8${salt:08}$Digest"));
        accounts.contents().unwrap().save().unwrap();
    }

    fn play(&mut self) {
        let (players, number) = (self.two_pupils(), self.serial());
        let accounts = self.store.accounts().unwrap();
        let [o, x] = [0, 1].map(|side| accounts.account(&name(&players[side])).unwrap());
        self.store.keep(&Game { o, x: Some(x), moves: vec![number], ..anns_win() }).unwrap();
        self.note(Deed::Win(number, players));
    }

    fn rename(&mut self, old: &str, new: &str) {
        self.store.rename(&name(old), &name(new)).unwrap();
        self.note(Deed::Rename(old.into(), new.into()));
    }

    fn rename_onto_a_free_name(&mut self) {
        let (pupils, rows) = (self.store.players().unwrap(), scores_in(&self.store));
        let is_free = |new: &&str| !pupils.contains(&name(new)) && !rows.contains_key(*new);
        let free: Vec<&str> = NAMES.into_iter().filter(is_free).collect();
        let [old, _] = self.two_pupils();
        if let Some(new) = self.dice.choice(free) {
            self.rename(&old, new);
        }
    }

    fn swap(&mut self) {
        let [one, other] = self.two_pupils();
        self.rename(&one, "Spare");
        self.rename(&other, &one);
        self.rename("Spare", &other);
    }

    fn remove_and_add_again(&mut self) {
        let [player, _] = self.two_pupils();
        let has_own_hash = !self.store.accounts().unwrap().own_hash(&name(&player)).is_empty();
        self.store.remove(&name(&player)).unwrap();
        self.add_account(&player, has_own_hash);
        self.note(Deed::Removal(player));
    }

    fn import(&mut self) {
        let player = format!("Old {}", self.serial());
        let old = tempfile::tempdir().unwrap();
        fs::write(old.path().join("ac.txt"), "").unwrap();
        fs::write(old.path().join("ranking.csv"), format!("{player},0,0,1")).unwrap();
        import(&self.store, old.path(), &mut |_, _| {}).unwrap();
        self.note(Deed::Import(player, Score::TIE));
    }

    fn start_a_term(&mut self) {
        let started = self.store.start_new_term();
        assert_eq!(started.is_err(), self.is_in_doubt);
        let Ok(folder) = started else { return };
        assert_eq!(scores_in(&Store { folder }), self.model.scores);
        self.model = Model::default();
        self.deeds.clear();
        self.term += 1;
    }

    fn open_copies(&mut self) {
        let opened = |file| Opened {
            text: text_of(&self.store, file),
            shown: self.model.clone(),
            term: self.term,
            deeds_done: self.deeds.len(),
        };
        let (ranking, log) = (opened("ranking.csv"), opened("games.csv"));
        self.logs.push(log);
        if !self.is_in_doubt {
            self.rankings.push(ranking);
        }
    }

    /// What a copy should become: the teacher saved it first, and then the rest happened.
    fn as_if_saved_first(&self, copy: &Opened) -> Model {
        let mut model = copy.shown.clone();
        for deed in &self.deeds[copy.deeds_done..] {
            model.apply(deed);
        }
        model
    }

    /// A copy from an earlier term is a mistake, so the model stays as it is.
    fn save_a_ranking(&mut self) {
        let mut copy = self.dice.choice(&self.rankings).unwrap().clone();
        if let Some((player, score)) = self.dice.choice(&mut copy.shown.scores) {
            // Such a correction often looks like a game since.
            let typed = (score.wins + self.dice.u32(..3)).saturating_sub(1);
            let row = |wins| format!("\n{player},{wins},");
            copy.text = copy.text.replace(&row(score.wins), &row(typed));
            score.wins = typed;
        }
        save_sheet(&self.store, &copy.text);
        if copy.term == self.term {
            self.model.scores = self.as_if_saved_first(&copy).scores;
        }
        self.rankings.push(copy);
    }

    fn spoil_the_ranking(&mut self) {
        let copy = &self.dice.choice(&self.rankings).unwrap().text;
        match self.dice.u8(..3) {
            0 => remove(&self.store, "ranking.csv"),
            1 => save_sheet(&self.store, ""),
            _ => save_sheet(&self.store, &copy.replace("after game", "points")),
        }
    }

    fn save_a_log(&mut self) {
        let copy = self.dice.choice(&self.logs).unwrap().clone();
        save_log(&self.store, &copy.text);
        if copy.term == self.term {
            self.model.games = self.as_if_saved_first(&copy).games;
        } else {
            self.put_the_log_back();
        }
    }

    fn lose_the_log(&mut self) {
        remove(&self.store, "games.csv");
        self.put_the_log_back();
    }

    /// The log is in doubt, unless this term has no games. The cure is a copy from this term.
    fn put_the_log_back(&mut self) {
        let news = news(&self.store);
        let is_named = news.iter().any(|news| news.starts_with("games.csv"));
        assert!(is_named || self.model.games.is_empty(), "{news:?}");
        let copy = self.logs.iter().rfind(|copy| copy.term == self.term).unwrap();
        save_log(&self.store, &copy.text);
        self.model.games = self.as_if_saved_first(copy).games;
    }

    fn check(&mut self, when: &str) {
        let in_memory = scores_in(&self.store);
        let remarks = self.store.catch_up().remarks;
        assert_eq!(scores_in(&self.store), in_memory, "{when}");
        assert_eq!(games_in(&self.store), self.model.games, "{when}");
        let sheets = || ["ranking.csv", "games.csv"].map(|file| text_of(&self.store, file));
        let once = sheets();
        assert!(self.store.catch_up().remarks.iter().all(|remark| remark.is_doubt), "{when}");
        assert_eq!(sheets(), once, "reading twice: {when}");

        self.is_in_doubt = in_memory != self.model.scores;
        if self.is_in_doubt {
            let mut words = remarks.iter().flat_map(|remark| remark.news.split(' '));
            let named = words.find(|word| word.starts_with("ranking-set-aside-")).expect(when);
            let named = named.trim_end_matches('.');
            let (cured, _folder) = copy_of(&self.store.folder);
            move_over_the_ranking(&cured, named);
            assert_eq!(scores_in(&cured), self.model.scores, "the cure: {when}");
            if self.dice.bool() {
                return;
            }
            move_over_the_ranking(&self.store, named);
            self.is_in_doubt = false;
        }
        // The ranking is right, so the teacher deletes whatever is still set aside.
        for file in disk::files_in(&self.store.folder).unwrap() {
            if file.to_string_lossy().contains("set-aside") {
                fs::remove_file(file).unwrap();
            }
        }
        assert!(self.store.catch_up().remarks.iter().all(|remark| !remark.is_doubt), "{when}");
    }
}

fn scores_in(store: &Store) -> BTreeMap<String, Score> {
    store.ranking().unwrap().into_iter().map(|row| (row.name.to_string(), row.score)).collect()
}

fn games_in(store: &Store) -> BTreeMap<u32, [String; 2]> {
    let mut games = BTreeMap::new();
    for row in text_of(store, "games.csv").lines().skip(1) {
        let cells: Vec<&str> = row.split(',').collect();
        let twin = games.insert(cells[5].parse().unwrap(), [cells[1].into(), cells[2].into()]);
        assert_eq!(twin, None, "a game is in the log twice");
    }
    games
}

#[test]
fn the_sheets_are_the_models_or_a_file_is_named_whose_cure_makes_them_so() {
    assert_years_follow_the_model(0..8);
}

#[test]
#[ignore = "slow"]
fn many_more_years_follow_the_model() {
    assert_years_follow_the_model(8..100);
}

fn assert_years_follow_the_model(seeds: std::ops::Range<u64>) {
    for seed in seeds {
        let (store, _folder) = store();
        let mut year = Year {
            store,
            dice: fastrand::Rng::with_seed(seed),
            model: Model::default(),
            term: 0,
            deeds: Vec::new(),
            last_serial: 0,
            rankings: Vec::new(),
            logs: Vec::new(),
            is_in_doubt: false,
        };
        for player in &NAMES[..3] {
            year.add_account(player, seed % 4 != 0);
        }
        year.play();
        for turn in 0..40 {
            year.check(&format!("seed {seed}, turn {turn}"));
            if year.logs.last().is_none_or(|copy| copy.term < year.term) {
                year.open_copies();
            }
            year.act();
        }
    }
}
