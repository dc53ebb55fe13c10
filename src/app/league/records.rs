//! The league's files as the window sees them. Whatever may wait for the lock or the disk runs on
//! another thread, so that the window stays live.

use crate::store::{Game, Refusal, Standing, Store};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use tictactoe::graphics::Waker;

/// What the user has to be told in a dialog.
pub enum News {
    AccountChanged(Result<String, Refusal>),
    NotSaved(Refusal),
}

enum Report {
    AccountChanged(Result<String, Refusal>),
    /// These games could not even be put to wait on the disk.
    NotKept(Vec<Game>, Refusal),
    Counted(Result<(), Refusal>),
    Ranking(Result<Vec<Standing>, Refusal>),
}

/// What the background threads work with.
struct Worker {
    store: Store,
    reports: Sender<Report>,
    waker: Option<Waker>,
    is_ranking_shown: AtomicBool,
    /// Held while the ranking is read, so that an older reading never arrives after a newer one.
    reading: Mutex<()>,
}

impl Worker {
    fn report(&self, report: Report) {
        // Nobody listens once the league has closed.
        let _ = self.reports.send(report);
        if let Some(waker) = &self.waker {
            waker.wake();
        }
    }

    fn read_ranking(&self) {
        let _reading = self.reading.lock();
        let ranking = self.store.ranking();
        self.report(Report::Ranking(ranking));
    }

    fn save(&self, games: Vec<Game>) {
        for (index, game) in games.iter().enumerate() {
            if let Err(why) = self.store.keep(game) {
                self.report(Report::NotKept(games[index..].to_vec(), why));
                return;
            }
        }
        let counted = self.store.count_waiting();
        if !games.is_empty() {
            self.read_ranking();
        }
        self.report(Report::Counted(counted));
    }
}

pub struct Records {
    worker: Arc<Worker>,
    reports: Receiver<Report>,
    threads: Vec<JoinHandle<()>>,
    is_watching: bool,
    saves_running: usize,
    unsaved: Vec<Game>,
    /// The table as it was last read.
    pub ranking: Result<Vec<Standing>, Refusal>,
    /// Why results are waiting on the disk, if any are.
    delay: Option<Refusal>,
}

impl Records {
    pub fn new(store: Store, waker: Option<Waker>) -> Records {
        let (sender, reports) = mpsc::channel();
        let worker = Worker {
            store,
            reports: sender,
            waker,
            is_ranking_shown: false.into(),
            reading: Mutex::new(()),
        };
        Records {
            worker: Arc::new(worker),
            reports,
            threads: Vec::new(),
            is_watching: false,
            saves_running: 0,
            unsaved: Vec::new(),
            ranking: Ok(Vec::new()),
            delay: None,
        }
    }

    /// For reading, which never waits for the lock.
    pub fn store(&self) -> &Store {
        &self.worker.store
    }

    pub fn is_saving(&self) -> bool {
        self.saves_running > 0
    }

    pub fn has_unsaved_games(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// What to say while results are waiting.
    pub fn notice(&self) -> Option<String> {
        let why = self.delay.as_ref()?.brief();
        Some(format!("{why}. Results are kept until they can be added."))
    }

    pub fn save(&mut self, game: Game) {
        self.unsaved.push(game);
        self.save_again();
    }

    /// Saves the games that failed before, and counts those that are waiting on the disk.
    pub fn save_again(&mut self) {
        let games = std::mem::take(&mut self.unsaved);
        self.saves_running += 1;
        self.start(move |worker| worker.save(games));
    }

    /// If the change succeeds, it returns the words to show.
    pub fn change_account(
        &mut self,
        change: impl FnOnce(&Store) -> Result<String, Refusal> + Send + 'static,
    ) {
        self.start(|worker| {
            let done = change(&worker.store);
            worker.report(Report::AccountChanged(done));
        });
    }

    /// While the ranking is shown, it is read again whenever any window saves.
    pub fn follow_ranking(&mut self, is_shown: bool) {
        self.worker.is_ranking_shown.store(is_shown, Ordering::SeqCst);
        if !is_shown {
            return;
        }
        self.worker.read_ranking();
        self.save_again();
        if !self.is_watching {
            self.is_watching = true;
            let worker = Arc::clone(&self.worker);
            self.store().watch(move || {
                if worker.is_ranking_shown.load(Ordering::SeqCst) {
                    worker.read_ranking();
                }
            });
        }
    }

    pub fn take_news(&mut self) -> Vec<News> {
        let mut news = Vec::new();
        for report in self.reports.try_iter() {
            match report {
                Report::AccountChanged(done) => news.push(News::AccountChanged(done)),
                Report::Ranking(ranking) => self.ranking = ranking,
                Report::Counted(counted) => {
                    self.saves_running -= 1;
                    self.delay = counted.err();
                }
                Report::NotKept(games, why) => {
                    self.saves_running -= 1;
                    self.unsaved.extend(games);
                    news.push(News::NotSaved(why));
                }
            }
        }
        news
    }

    pub fn wait_for_threads(&mut self) {
        for thread in self.threads.drain(..) {
            let _ = thread.join();
        }
    }

    /// Makes a last try to save. Results that wait on the disk are safe, and so are no error.
    pub fn close(mut self) -> Result<(), Refusal> {
        let was_saving = self.is_saving();
        self.wait_for_threads();
        self.take_news();
        for game in &self.unsaved {
            self.store().keep(game)?;
        }
        // A save that has only just failed is not tried again, as that would double the wait.
        let may_succeed_now = self.delay.is_some() && !was_saving;
        if self.has_unsaved_games() || may_succeed_now {
            let _ = self.store().count_waiting();
        }
        Ok(())
    }

    fn start(&mut self, work: impl FnOnce(&Worker) + Send + 'static) {
        let worker = Arc::clone(&self.worker);
        self.threads.retain(|thread| !thread.is_finished());
        self.threads.push(thread::spawn(move || work(&worker)));
    }
}
