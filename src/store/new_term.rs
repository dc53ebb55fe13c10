//! Starting everyone from 0, while the accounts stay.

use super::ranking::{Current, our_copy};
use super::{Store, accounts::Accounts, change::NEW_TERM, clock, refusal::Refusal, term_files};
use std::{fs, path::PathBuf};

impl Store {
    /// Returns the folder that the last term is kept in.
    pub fn start_new_term(&self) -> Result<PathBuf, Refusal> {
        self.check_folder()?;
        let lock = self.lock()?;
        let accounts = Accounts::read(&self.folder)?;
        self.update_ranking(&accounts, &lock)?;
        self.update_log(&accounts, &lock)?;
        if our_copy::remark_on_set_aside(&self.folder)?.is_some() {
            return Err(Refusal::new(
                "a ranking is set aside; delete it or move it back, and then start the new term",
            ));
        }

        let name = term_files::free_name(&self.folder, &clock::local_date())?;
        let number = Current::read(&self.folder, &accounts)?.history.next_number();
        let mut note = NEW_TERM.empty_note(&self.folder);
        note.push(&[name.clone(), number.to_string()]);
        let made = NEW_TERM.make(&note, &self.folder, &lock);

        let term = term_files::term_folder(&self.folder, &name);
        if made.is_err() {
            // This removes the two folders that were made for it, but only if they are empty.
            for folder in term.ancestors().take(2) {
                let _ = fs::remove_dir(folder);
            }
        }
        made.map(|()| term)
    }
}
