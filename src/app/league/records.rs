//! The league's files as the window sees them. One other thread does all that may wait for the
//! lock or the disk, a job at a time, so that the window stays live.

use crate::store::{CatchUp, Game, Refusal, Remark, Standing, Store};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::{mem, thread, time::Duration};
use tictactoe::graphics::Waker;

/// While a sheet cannot be saved, we try again this often.
const RETRY: Duration = Duration::from_secs(1);

/// What the user has to be told in a dialog.
pub enum News {
    AccountChanged(Result<String, Refusal>),
    NotSaved(Refusal),
    Refused(Refusal),
}

type Job = Box<dyn FnOnce(&Store) -> JobDone + Send>;
type Standings = Result<Vec<Standing>, Refusal>;

enum JobDone {
    AccountChanged(Result<String, Refusal>, CatchUp),
    /// These games could not even be put to wait on the disk.
    NotKept(Vec<Game>, Refusal),
    Counted(CatchUp),
    /// The thread has done this by itself, with no job.
    Retried(CatchUp),
}

pub struct Records {
    /// For reading, which does not wait for a save.
    pub store: Store,
    jobs: Sender<Job>,
    outcomes: Receiver<(JobDone, Standings)>,
    jobs_running: usize,
    news: Vec<News>,
    unsaved: Vec<Game>,
    /// The table as it was after the last job.
    pub standings: Standings,
    /// Why results are waiting on the disk, if any are.
    delay: Option<Refusal>,
    /// The remarks of the last job. If the next job repeats one, the teacher is not told again.
    remarks: Vec<Remark>,
    /// The remark to show. A doubt goes once it is cured, and other news stays to be read.
    shown: Option<Remark>,
    tell: fn(&str),
}

impl Records {
    pub fn new(store: Store, waker: Option<Waker>, tell: fn(&str)) -> Records {
        let (jobs, inbox) = mpsc::channel::<Job>();
        let (outbox, outcomes) = mpsc::channel();
        let workers_store = store.clone();
        thread::spawn(move || work(&workers_store, &inbox, &outbox, waker));
        Records {
            store,
            jobs,
            outcomes,
            jobs_running: 0,
            news: Vec::new(),
            unsaved: Vec::new(),
            standings: Ok(Vec::new()),
            delay: None,
            remarks: Vec::new(),
            shown: None,
            tell,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.jobs_running > 0
    }

    pub fn has_unsaved_games(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// What to say while results are waiting, or else the latest news of a sheet.
    pub fn notice(&self) -> Option<String> {
        match &self.delay {
            Some(why) => {
                Some(format!("{}. Results are kept until they can be added.", why.brief()))
            }
            None => self.shown.as_ref().map(|remark| remark.news.clone()),
        }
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
                    return JobDone::NotKept(games, why);
                }
                games.remove(0);
            }
            JobDone::Counted(store.catch_up_and_guard())
        });
    }

    /// Brings the sheets up to date, and reads the ranking again.
    pub fn refresh(&mut self) {
        self.start(|store| JobDone::Counted(store.catch_up_and_guard()));
    }

    /// If the change succeeds, it returns the words to show.
    pub fn change_account(
        &mut self,
        change: impl FnOnce(&Store) -> Result<String, Refusal> + Send + 'static,
    ) {
        self.start(|store| {
            let caught_up = store.catch_up_and_guard();
            JobDone::AccountChanged(change(store), caught_up)
        });
    }

    pub fn take_news(&mut self) -> Vec<News> {
        while let Ok((outcome, standings)) = self.outcomes.try_recv() {
            self.accept(outcome, standings);
        }
        mem::take(&mut self.news)
    }

    pub fn wait_for_jobs(&mut self) {
        while self.is_busy()
            && let Ok((outcome, standings)) = self.outcomes.recv()
        {
            self.accept(outcome, standings);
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
        if self.has_unsaved_games() || !was_busy {
            self.refresh();
            self.wait_for_jobs();
        }
        Ok(())
    }

    fn start(&mut self, job: impl FnOnce(&Store) -> JobDone + Send + 'static) {
        self.jobs_running += 1;
        // The thread lives for as long as the sender does.
        let _ = self.jobs.send(Box::new(job));
    }

    fn accept(&mut self, outcome: JobDone, standings: Standings) {
        if !matches!(outcome, JobDone::Retried(_)) {
            self.jobs_running -= 1;
        }
        self.standings = standings;
        let caught_up = match outcome {
            JobDone::AccountChanged(done, caught_up) => {
                self.news.push(News::AccountChanged(done));
                caught_up
            }
            JobDone::Counted(caught_up) | JobDone::Retried(caught_up) => caught_up,
            JobDone::NotKept(games, why) => {
                self.unsaved.extend(games);
                return self.news.push(News::NotSaved(why));
            }
        };
        self.delay = caught_up.delay;
        for remark in caught_up.remarks.iter().filter(|remark| !self.remarks.contains(remark)) {
            (self.tell)(&remark.in_full);
        }
        let still_true = self.shown.take().filter(|remark| !remark.is_doubt);
        self.shown = caught_up.remarks.first().cloned().or(still_true);
        self.remarks = caught_up.remarks;
    }
}

/// The other thread. It sleeps until there is a job, unless a sheet is behind.
fn work(
    store: &Store,
    inbox: &Receiver<Job>,
    outbox: &Sender<(JobDone, Standings)>,
    waker: Option<Waker>,
) {
    let mut patience = Duration::MAX;
    loop {
        let outcome = match inbox.recv_timeout(patience) {
            Ok(job) => job(store),
            Err(RecvTimeoutError::Timeout) => JobDone::Retried(store.catch_up_and_guard()),
            Err(RecvTimeoutError::Disconnected) => return,
        };
        if let JobDone::AccountChanged(_, done) | JobDone::Counted(done) | JobDone::Retried(done) =
            &outcome
        {
            patience = if done.delay.is_some() { RETRY } else { Duration::MAX };
        }
        // Nobody listens once the league has closed.
        let _ = outbox.send((outcome, store.ranking()));
        if let Some(waker) = &waker {
            waker.wake();
        }
    }
}
