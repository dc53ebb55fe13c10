//! `ranking.copy`: the last ranking that we saved, or read and could follow.
//!
//! Before we accept a ranking that may lack games, this copy is set aside under a name of its own.
//! Every command names that file for as long as it is there, so the warning cannot be used up.

use super::standings::FILE as RANKING;
use crate::store::disk::{self, Contents};
use crate::store::refusal::{Refusal, printable};
use crate::store::{old_copy::Remark, waiting::OUR_READERS};
use std::path::{Path, PathBuf};

pub const FILE: &str = "ranking.copy";
const SET_ASIDE_START: &str = "ranking-set-aside-";

/// Our copy, as it will be once the ranking has this text.
pub fn contents(folder: &Path, text: &str) -> Contents {
    Contents::for_excel(folder.join(FILE), text, OUR_READERS)
}

/// The file that sets this text aside, unless a save that was cut short has written it already.
pub fn set_aside(folder: &Path, text: &str) -> Result<Option<Contents>, Refusal> {
    let newest = numbers_set_aside(folder)?.into_iter().max().unwrap_or(0);
    let newest_text = disk::read_text(&set_aside_path(folder, newest.into()));
    if newest_text.is_ok_and(|kept| kept.as_deref() == Some(text)) {
        return Ok(None);
    }
    let path = set_aside_path(folder, u64::from(newest) + 1);
    Ok(Some(Contents::for_excel(path, text, OUR_READERS)))
}

/// What to say of the oldest file that is set aside, if there is one.
pub fn remark_on_set_aside(folder: &Path) -> Result<Option<Remark>, Refusal> {
    let Some(oldest) = numbers_set_aside(folder)?.into_iter().min() else { return Ok(None) };
    let path = set_aside_path(folder, oldest.into());
    let (name, path) = (path.file_name().unwrap_or_default().display(), path.display());
    let news = format!("The ranking may lack games. Ask your teacher about {name}.");
    let in_full = printable(&format!(
        "{RANKING} may lack games, because it was missing or had no \"after game\" heading that \
         we could follow. The ranking from before that is set aside as {path}. If the present \
         ranking is right, delete that file. If not, close any spreadsheet and move that file over \
         {RANKING}. We then add the games since, but any later edits to {RANKING} are replaced."
    ));
    Ok(Some(Remark { news, in_full, is_doubt: true }))
}

fn set_aside_path(folder: &Path, number: u64) -> PathBuf {
    folder.join(format!("{SET_ASIDE_START}{number}.csv"))
}

fn numbers_set_aside(folder: &Path) -> Result<Vec<u32>, Refusal> {
    let number_in = |path: &PathBuf| {
        let name = path.file_name()?.to_str()?;
        name.strip_prefix(SET_ASIDE_START)?.strip_suffix(".csv")?.parse().ok()
    };
    Ok(disk::files_in(folder)?.iter().filter_map(number_in).collect())
}
