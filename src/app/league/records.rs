//! The league's files as the window sees them. One other thread does all that may wait for the
//! lock or the disk, a job at a time, so that the window stays live.

use crate::store::{Game, Refusal, Standing, Store};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{mem, thread};
use tictactoe::graphics::Waker;

/// What the user has to be told in a dialog.
pub enum News {
    AccountChanged(Result<String, Refusal>),
    NotSaved(Refusal),
    Refused(Refusal),
}

type Job = Box<dyn FnOnce(&Store) -> Report + Send>;
type Standings = Result<Vec<Standing>, Refusal>;

enum Report {
    AccountChanged(Result<String, Refusal>),
    /// These games could not even be put to wait on the disk.
    NotKept(Vec<Game>, Refusal),
    Counted(Result<(), Refusal>),
    Nothing,
}

pub struct Records {
    /// For reading, which does not wait for a save.
    pub store: Store,
    jobs: Sender<Job>,
    reports: Receiver<(Report, Standings)>,
    jobs_running: usize,
    news: Vec<News>,
    unsaved: Vec<Game>,
    /// The table as it was after the last job.
    pub standings: Standings,
    /// Why results are waiting on the disk, if any are.
    delay: Option<Refusal>,
}

impl Records {
    pub fn new(store: Store, waker: Option<Waker>) -> Records {
        let (jobs, inbox) = mpsc::channel::<Job>();
        let (outbox, reports) = mpsc::channel();
        let workers_store = store.clone();
        thread::spawn(move || {
            for job in inbox {
                let report = job(&workers_store);
                // Nobody listens once the league has closed.
                let _ = outbox.send((report, workers_store.ranking()));
                if let Some(waker) = &waker {
                    waker.wake();
                }
            }
        });
        Records {
            store,
            jobs,
            reports,
            jobs_running: 0,
            news: Vec::new(),
            unsaved: Vec::new(),
            standings: Ok(Vec::new()),
            delay: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.jobs_running > 0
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
        let mut games = mem::take(&mut self.unsaved);
        self.start(move |store| {
            while let Some(game) = games.first() {
                if let Err(why) = store.keep(game) {
                    return Report::NotKept(games, why);
                }
                games.remove(0);
            }
            Report::Counted(store.count_waiting())
        });
    }

    /// Reads the ranking again. If our results were held up, it also tries to count them.
    pub fn refresh(&mut self) {
        match self.delay {
            Some(_) => self.start(|store| Report::Counted(store.count_waiting())),
            None => self.start(|_| Report::Nothing),
        }
    }

    /// If the change succeeds, it returns the words to show.
    pub fn change_account(
        &mut self,
        change: impl FnOnce(&Store) -> Result<String, Refusal> + Send + 'static,
    ) {
        self.start(|store| Report::AccountChanged(change(store)));
    }

    pub fn take_news(&mut self) -> Vec<News> {
        while let Ok((report, standings)) = self.reports.try_recv() {
            self.accept(report, standings);
        }
        mem::take(&mut self.news)
    }

    pub fn wait_for_jobs(&mut self) {
        while self.is_busy()
            && let Ok((report, standings)) = self.reports.recv()
        {
            self.accept(report, standings);
        }
    }

    /// Makes a last try to save. Results that wait on the disk are safe, and so are no error.
    pub fn close(mut self) -> Result<(), Refusal> {
        let was_busy = self.is_busy();
        self.wait_for_jobs();
        for game in &self.unsaved {
            self.store.keep(game)?;
        }
        // A save that has only just failed is not tried again, as that would double the wait.
        let may_succeed_now = self.delay.is_some() && !was_busy;
        if self.has_unsaved_games() || may_succeed_now {
            let _ = self.store.count_waiting();
        }
        Ok(())
    }

    fn start(&mut self, job: impl FnOnce(&Store) -> Report + Send + 'static) {
        self.jobs_running += 1;
        // The thread lives for as long as the sender does.
        let _ = self.jobs.send(Box::new(job));
    }

    fn accept(&mut self, report: Report, standings: Standings) {
        self.jobs_running -= 1;
        self.standings = standings;
        match report {
            Report::AccountChanged(done) => self.news.push(News::AccountChanged(done)),
            Report::Counted(counted) => self.delay = counted.err(),
            Report::NotKept(games, why) => {
                self.unsaved.extend(games);
                self.news.push(News::NotSaved(why));
            }
            Report::Nothing => {}
        }
    }
}
