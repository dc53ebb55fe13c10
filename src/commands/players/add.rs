//! `players add`.

use super::passwords::{hand_out, sheet, slips_at};
use super::{grid_text, questions};
use crate::cli::{AddArgs, ListArgs, NewPupils};
use crate::store::{ClassList, ListOptions, Pupil, Store, printable};
use crate::terminal::{Done, Progress, tell};
use std::io::{self, IsTerminal};
use std::{error::Error, path};

pub fn run(store: &Store, args: AddArgs) -> Done {
    let pupils = match args.pupils {
        NewPupils::Named(name) => Some(vec![Pupil::named(&name)?]),
        NewPupils::Listed(list) => pupils_in_list(store, list)?,
    };
    let Some(pupils) = pupils else {
        tell("Nobody was added.");
        return Ok(());
    };
    let slips = slips_at(args.slips);
    let mut progress = Progress::new("Adding players");
    let enrolment = store.add(pupils, slips.as_ref(), &mut |done, all| progress.show(done, all))?;
    for name in enrolment.skipped {
        tell(&format!("skipped {name}: the player already exists"));
    }
    let folder = path::absolute(store.folder()).unwrap_or(store.folder().into());
    let count = enrolment.added.len();
    let players = if count == 1 { "player" } else { "players" };
    tell(&printable(&format!("added {count} {players} to {}", folder.display())));
    hand_out(&sheet(&enrolment.added))
}

/// `None` if the teacher has said to add nobody.
fn pupils_in_list(store: &Store, args: ListArgs) -> Result<Option<Vec<Pupil>>, Box<dyn Error>> {
    let ListArgs { file, name_from, password_from, first_row, is_sure } = args;
    let options = ListOptions { file, names: name_from, passwords: password_from, first_row };
    if !is_sure && io::stdin().is_terminal() && io::stderr().is_terminal() {
        questions::pupils(store, &options)
    } else {
        pupils_for_a_script(store, &options, is_sure).map(Some)
    }
}

/// A script is never asked, so what would be a question is a refusal.
fn pupils_for_a_script(
    store: &Store,
    options: &ListOptions,
    is_sure: bool,
) -> Result<Vec<Pupil>, Box<dyn Error>> {
    let Some(layout) = options.layout()? else {
        let (cause, picture) =
            (options.why_not_found(), grid_text::pages(&options.grid()?).join("\n"));
        let advice = "Give the letters of the name's columns, in order, with --name-from,\n\
            and the number of the first pupil's row with --first-row.";
        return Err(format!("{cause}\n{picture}{advice}").into());
    };
    let mut list = ClassList::of(&layout)?;
    for remark in &list.remarks {
        tell(remark);
    }
    if !is_sure {
        list.refuse_titles(&store.players()?);
    }
    Ok(list.all_pupils()?)
}
