mod accounts;
mod games;
mod pictures;
mod saving;

use super::*;
use crate::app::testing::{Paged, User};
use crate::store::{Name, Password};
use std::ops::{Deref, DerefMut};
use std::{cell::RefCell, fs, path::PathBuf, sync::LazyLock};
use tictactoe::graphics::Key;

impl Paged for League {
    fn scene_at(&mut self, now: Duration) -> Scene {
        self.scene(now)
    }

    fn focus(&self) -> Option<&str> {
        self.screen.focus()
    }

    fn finish_background_work(&mut self) {
        self.shared.records.wait_for_jobs();
    }
}

/// The end of a line of `accounts.csv` whose password is `pw`. Hashing is slow, so all share it.
static HASH: LazyLock<String> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(Some(folder.path().into())).unwrap();
    store.create(&Name::new("a").unwrap(), &Password::new("pw").unwrap()).unwrap();
    let accounts = fs::read_to_string(folder.path().join("accounts.csv")).unwrap();
    accounts.split_once("\na").unwrap().1.to_owned()
});

thread_local! {
    /// What this test's leagues have printed for the teacher.
    static TOLD: RefCell<Vec<String>> = RefCell::default();
}

/// A league in a folder of its own.
struct Class {
    user: User<League>,
    folder: tempfile::TempDir,
}

fn open_league(folder: &tempfile::TempDir) -> User<League> {
    let store = Store::at(Some(folder.path().into())).unwrap();
    let tell = |line: &str| TOLD.with_borrow_mut(|told| told.push(line.to_owned()));
    let options =
        Options { level: Level::Blocker, seed: 1, is_muted: false, is_classroom: false, tell };
    let mut user = User::of(League::new(store, options, None));
    user.wait(0);
    user
}

impl Class {
    fn of(names: &[&str]) -> Class {
        let folder = tempfile::tempdir().unwrap();
        let accounts: String = names.iter().map(|name| format!("{name}{}", *HASH)).collect();
        fs::write(folder.path().join("accounts.csv"), accounts).unwrap();
        Class { user: open_league(&folder), folder }
    }

    /// On the board, with Ann as O and Bob as X.
    fn in_ranked_game() -> Class {
        let mut class = Class::of(&["Ann", "Bob"]);
        class.click("Two players").log_in("Ann").log_in("Bob");
        class
    }

    fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    /// The lines after the header, or none if there is no such file.
    fn rows(&self, file: &str) -> Vec<String> {
        let text = fs::read_to_string(self.path(file)).unwrap_or_default();
        text.lines().skip(1).map(|row| row.trim_end_matches(',').to_owned()).collect()
    }
}

impl Deref for Class {
    type Target = User<League>;

    fn deref(&self) -> &User<League> {
        &self.user
    }
}

impl DerefMut for Class {
    fn deref_mut(&mut self) -> &mut User<League> {
        &mut self.user
    }
}

impl User<League> {
    #[track_caller]
    fn log_in(&mut self, name: &str) -> &mut Self {
        self.click(&format!("Player {name}")).type_text("pw\r")
    }

    #[track_caller]
    fn is_on(&mut self, page: &str) -> &mut Self {
        let name = self.scene().name;
        assert_eq!(name, page, "{:?}", self.texts());
        self
    }

    #[track_caller]
    fn is_told(&mut self, words: &str) -> &mut Self {
        assert!(self.scene().has_dialog, "no dialog says {words}");
        self.sees(words).click("OK")
    }

    fn moves(&self) -> Vec<u32> {
        let Some(Page::Board(page)) = self.mode.pages.last() else { panic!("no board") };
        page.sitting.round.moves().iter().map(|square| square.number()).collect()
    }
}
