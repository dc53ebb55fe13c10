//! `players add` and `players reset`. Only the passwords go to standard output, so that they can be
//! saved as a file.

use super::{picture, questions};
use crate::cli::Arguments;
use crate::store::{ClassList, Login, Name, Pupil, Slips, Store, Wanted, csv_line, printable};
use crate::terminal::{Done, Progress, print, tell};
use std::error::Error;
use std::io::{self, IsTerminal, Write};

pub fn add(store: &Store, args: &Arguments) -> Done {
    let wanted = Wanted {
        file: args.value("FILE"),
        names: args.optional("name-from"),
        passwords: args.optional("password-from"),
        first_row: args.optional("first-row"),
    };
    let is_sure: bool = args.value("yes");
    let pupils = if !is_sure && io::stdin().is_terminal() && io::stdout().is_terminal() {
        questions::pupils(store, &wanted)?
    } else {
        Some(pupils_for_a_script(&wanted, is_sure)?)
    };
    let Some(pupils) = pupils else { return print("Nobody was added.\n") };
    let mut progress = Progress::new("Adding players");
    let enrolment =
        store.add(pupils, slips(args).as_ref(), &mut |done, all| progress.show(done, all))?;
    for name in enrolment.skipped {
        tell(&format!("skipped {name}: the player already exists"));
    }
    hand_out(&sheet(&enrolment.added))
}

pub fn reset(store: &Store, name: Name, args: &Arguments) -> Done {
    let logins = store.reset(&[name], slips(args).as_ref(), &mut |_, _| {})?;
    hand_out(&(logins[0].password.to_cell() + "\n"))
}

pub fn reset_all(store: &Store, args: &Arguments) -> Done {
    let mut progress = Progress::new("Making passwords");
    let names = store.players()?;
    let logins =
        store.reset(&names, slips(args).as_ref(), &mut |done, all| progress.show(done, all))?;
    hand_out(&sheet(&logins))
}

fn slips(args: &Arguments) -> Option<Slips> {
    args.optional("slips").map(|path| Slips { path, tell })
}

/// A script is never asked, so what would be a question is a refusal.
fn pupils_for_a_script(wanted: &Wanted, is_sure: bool) -> Result<Vec<Pupil>, Box<dyn Error>> {
    let Some(layout) = wanted.layout()? else {
        let (cause, picture) = (wanted.why_not_found(), picture::of(&wanted.grid()?));
        let advice = "Give the letters of the name's columns, in order, with --name-from,\n\
            and the number of the first pupil's row with --first-row.";
        return Err(format!("{cause}\n{picture}{advice}").into());
    };
    let mut list = ClassList::of(&layout)?;
    for remark in &list.remarks {
        tell(remark);
    }
    if !is_sure {
        list.refuse_titles();
    }
    Ok(list.all_pupils()?)
}

fn sheet(logins: &[Login]) -> String {
    let mut sheet = "name,password\n".to_owned();
    for Login { name, password } in logins {
        sheet += &csv_line([printable(&name.to_cell()).as_str(), &password.to_cell()]);
        sheet += "\n";
    }
    sheet
}

/// They are shown only this once, so even a reader that has stopped listening is an error.
fn hand_out(passwords: &str) -> Done {
    io::stdout().write_all(passwords.as_bytes()).map_err(|error| {
        let advice = "the accounts are saved, and `players reset NAME` or `--all` gives new ones";
        format!("cannot print the passwords: {error}; {advice}").into()
    })
}
