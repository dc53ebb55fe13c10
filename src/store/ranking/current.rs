//! The ranking as it stands now: the sheet, with the changes that it has missed.

use super::{our_copy, parse::FORMAT, standings::FILE, standings::Ranking};
use crate::store::disk::{self, Contents};
use crate::store::old_copy::{Edit, Event, Findings, History, Lag, Missed, Sheet, heading};
use crate::store::waiting::{GAMES, RANKING, Waiting};
use crate::store::{accounts::Accounts, games::Played, refusal::Refusal, sheet::Table};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// We go on from no heading as high as this, or the numbers could run out.
const HIGHEST_SKIP: u64 = u64::MAX / 2;

pub struct Current {
    pub ranking: Ranking,
    /// It ends with the last change that the ranking has.
    pub history: History,
    /// How far the file was behind when it was read, leaving aside any results that wait.
    pub findings: Findings,
    folder: PathBuf,
    /// The file as it was read.
    text: String,
    /// The text of our copy, if the sheet is doubtful and has other scores than that.
    to_set_aside: Option<String>,
}

/// What saves the ranking. The files must be put in place in this order.
pub struct Files {
    /// Any copy to set aside, and then the history. So the sheet is never accepted before the
    /// warning is safe, and never has a change which could not be made again.
    pub before: Vec<Contents>,
    /// `None` if it has every change, because such a sheet is never altered.
    pub sheet: Option<Contents>,
    pub our_copy: Contents,
}

impl Current {
    /// With every game that has been counted, and none that is waiting.
    pub fn read(folder: &Path, accounts: &Accounts) -> Result<Current, Refusal> {
        let waiting = Waiting::of(folder).uncounted(&RANKING)?;
        Current::without(&waiting, folder, accounts)
    }

    /// With all the waiting results too. Its history then has them as its last games.
    pub fn with_results(
        folder: &Path,
        accounts: &Accounts,
        waiting: &[PathBuf],
    ) -> Result<Current, Refusal> {
        let mut current = Current::without(waiting, folder, accounts)?;
        for result in waiting {
            for played in Played::read(result)? {
                current.ranking.add_game(&played, accounts);
                current.history.push(&Event::Game(played));
            }
        }
        Ok(current)
    }

    fn without(
        waiting: &[PathBuf],
        folder: &Path,
        accounts: &Accounts,
    ) -> Result<Current, Refusal> {
        // A save writes these in the other order, so the history is never behind what we have read.
        let copy = disk::read_text(&folder.join(our_copy::FILE))?;
        let text = disk::read_text(&folder.join(FILE))?.unwrap_or_default();
        let history = History::read(folder, waiting)?;

        let ranking = Ranking::parse(&folder.join(FILE), &text, accounts)?;
        let (findings, folder) = (Findings::default(), folder.to_owned());
        let mut current = Current { ranking, history, findings, folder, text, to_set_aside: None };
        current.judge_heading(copy.as_deref())?;
        current.make_missed_changes(accounts)?;
        if let Some(copy) = copy.filter(|_| current.findings.has_doubt()) {
            current.compare_with(copy, accounts)?;
        }
        Ok(current)
    }

    /// Finds how far the sheet is behind. So that no number is used twice, it also moves the
    /// history on to the highest number that our copy or the sheet has.
    fn judge_heading(&mut self, copy: Option<&str>) -> Result<(), Refusal> {
        let in_sheet = heading::number(&self.ranking.table)?;
        let is_copied = copy == Some(&self.text);
        let in_copy = if is_copied { in_sheet } else { self.heading_of(copy)? };
        let lost_up_to = in_copy.filter(|&number| number > self.history.last_number());
        if let Some(number) = lost_up_to {
            if self.were_all_files_moved_away()? {
                // Until 1.6, that was the README's way to start a new term.
                self.history.push_at(number.saturating_add(1), &Event::Start);
                return Ok(());
            }
            self.history.push_at(number, &Event::Start);
        }

        let (last, is_blank) = (self.history.last_number(), self.ranking.is_blank());
        self.findings = Findings::of(&self.ranking.table, is_blank, last > 0, &self.history)?;
        if let Some(number) = in_sheet.filter(|&number| number > last && number < HIGHEST_SKIP) {
            self.history.push_at(number, &Event::Unknown);
        }
        if in_sheet.is_some() && (!is_copied || lost_up_to.is_some()) {
            self.findings.lag = self.findings.lag.max(Lag::Bookkeeping);
        }
        Ok(())
    }

    fn heading_of(&self, copy: Option<&str>) -> Result<Option<u64>, Refusal> {
        let path = self.folder.join(our_copy::FILE);
        heading::number(&Table::parse(&path, copy.unwrap_or_default(), FORMAT)?)
    }

    fn were_all_files_moved_away(&self) -> Result<bool, Refusal> {
        let has_log = disk::look_at(&self.folder.join(GAMES.file))?.is_some();
        Ok(self.history.last_number() == 0 && self.ranking.is_blank() && !has_log)
    }

    fn make_missed_changes(&mut self, accounts: &Accounts) -> Result<(), Refusal> {
        let missed = Missed::by(&self.ranking.table, &self.history, &[])?;
        if missed.is_empty() {
            return Ok(());
        }
        let before = self.ranking.score_set();
        let changes = missed.make_again(&mut self.ranking, accounts);
        let after = self.ranking.score_set();
        let differences = before.symmetric_difference(&after);
        let pupils: BTreeSet<String> = differences.map(|(name, _)| name.clone()).collect();
        if !pupils.is_empty() {
            self.findings.note_mended(&self.ranking.table, &changes, &pupils);
        }
        Ok(())
    }

    /// A doubt is no matter if our copy has the same scores. Otherwise the copy is to be set aside.
    fn compare_with(&mut self, copy: String, accounts: &Accounts) -> Result<(), Refusal> {
        // A copy that no longer reads with today's accounts is set aside too.
        if let Ok(mut sound) = Ranking::parse(&self.folder.join(our_copy::FILE), &copy, accounts) {
            Missed::by(&sound.table, &self.history, &[])?.make_again(&mut sound, accounts);
            if sound.score_set() == self.ranking.score_set() {
                self.findings = Findings { lag: Lag::Bookkeeping, remark: None };
                return Ok(());
            }
        }
        self.to_set_aside = Some(copy);
        if let Some(doubt) = &mut self.findings.remark {
            let promise = "Once it can be saved, we will set the ranking from before that aside.";
            doubt.in_full = format!("{} {promise}", doubt.news);
        }
        Ok(())
    }

    /// What there is to say once it is saved. A file that is set aside has a remark of its own.
    pub fn findings_once_saved(&self) -> Findings {
        if self.to_set_aside.is_some() { Findings::default() } else { self.findings.clone() }
    }

    /// The files that make an edit and give it the next number. If no row is different, the sheet
    /// is left for a later save, so that it may be open meanwhile.
    pub fn files_with(mut self, edit: Edit) -> Result<Vec<Contents>, Refusal> {
        let has_changed_a_row = self.ranking.make_edit(&edit);
        self.history.push(&Event::Edit(edit));
        let has_heading = heading::number(&self.ranking.table)?.is_some();
        if has_heading && !has_changed_a_row && self.findings.lag != Lag::Stale {
            return Ok(vec![self.history.contents()]);
        }
        let Files { before, sheet, our_copy } = self.files()?;
        Ok(before.into_iter().chain(sheet).chain([our_copy]).collect())
    }

    pub fn files(self) -> Result<Files, Refusal> {
        let mut before = Vec::new();
        if let Some(copy) = &self.to_set_aside {
            before.extend(our_copy::set_aside(&self.folder, copy)?);
        }
        before.push(self.history.contents());
        let last = self.history.last_number();
        let has_every_change = heading::number(&self.ranking.table)? == Some(last);
        let sheet = if has_every_change { None } else { Some(self.ranking.contents(last)?) };
        let text = sheet.as_ref().map_or(&self.text, |sheet| &sheet.text);
        let our_copy = our_copy::contents(&self.folder, text);
        Ok(Files { before, sheet, our_copy })
    }
}
