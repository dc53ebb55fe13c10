//! `ranking`: the table as text for a terminal.

use crate::store::{CatchUp, Standing, Store};
use crate::terminal::{Done, print, tell};
use unicode_width::UnicodeWidthStr;

const NAME_COLUMN: usize = 1;

pub fn run(store: &Store, caught_up: CatchUp) -> Done {
    let standings = store.ranking()?;
    let is_in_doubt = caught_up.remarks.iter().any(|remark| remark.is_doubt);
    match caught_up.delay {
        None => {}
        Some(why) if is_in_doubt => tell(&format!("warning: {why}")),
        Some(why) => tell(&format!(
            "warning: {why}. This table has every game. Do not type in the missing ones, because \
             we will add them."
        )),
    }
    let strangers = standings.iter().filter(|standing| standing.lacks_account);
    let strangers: Vec<String> = strangers.map(|row| format!("\"{}\"", row.name)).collect();
    if !strangers.is_empty() {
        tell(&format!("warning: these rows have no account: {}", strangers.join(", ")));
        tell("If one is a player's, move its scores to that player's row in ranking.csv.");
        tell("If not, `players remove NAME` takes it out.");
    }
    print(&table(&standings))
}

/// Columns are padded by their width on screen, where a Chinese character takes two cells.
fn table(standings: &[Standing]) -> String {
    let mut rows = vec![Standing::HEADINGS.map(String::from)];
    rows.extend(standings.iter().map(Standing::cells));
    for column in 0..Standing::HEADINGS.len() {
        let widest = rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
        for row in &mut rows {
            let cell = &mut row[column];
            let padding = " ".repeat(widest - cell.width());
            let place = if column == NAME_COLUMN { cell.len() } else { 0 };
            cell.insert_str(place, &padding);
        }
    }
    rows.iter().map(|row| row.join("  ") + "\n").collect()
}
