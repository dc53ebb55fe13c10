//! `players add` and `players reset`. Only the passwords go to standard output, so that they can be
//! saved as a file.

use crate::cli::Arguments;
use crate::store::{
    ClassList, Login, Name, Pupil, Store, Wanted, csv_line, printable, quoted_for_shell,
};
use crate::terminal::{Done, Progress, print, tell};
use std::io::{self, IsTerminal, Write};
use std::{env, error::Error, path::PathBuf};

pub fn add(store: &Store, args: &Arguments) -> Done {
    let wanted = Wanted {
        names: args.optional("name-from"),
        passwords: args.optional("password-from"),
        command: typed_command(),
    };
    let mut list = ClassList::read(&args.value::<PathBuf>("FILE")?, &wanted)?;
    if let Some(columns) = &list.columns {
        tell(columns);
    }
    if !args.value::<bool>("yes")? {
        let has_teacher = io::stdin().is_terminal() && io::stdout().is_terminal();
        if !has_teacher {
            list.refuse_titles();
        } else if !confirm(store, &mut list)? {
            return print("Nobody was added.\n");
        }
    }
    let mut progress = Progress::new("Adding players");
    let slips: Option<PathBuf> = args.optional("slips");
    let pupils = list.pupils()?;
    let enrolment =
        store.add(pupils, slips.as_deref(), &mut |done, all| progress.show(done, all))?;
    for name in enrolment.skipped {
        tell(&format!("skipped {name}: the player already exists"));
    }
    hand_out(&sheet(&enrolment.added))
}

pub fn reset(store: &Store, name: Name, args: &Arguments) -> Done {
    let slips: Option<PathBuf> = args.optional("slips");
    let logins = store.reset(&[name], slips.as_deref(), &mut |_, _| {})?;
    hand_out(&(logins[0].password.to_cell() + "\n"))
}

pub fn reset_all(store: &Store, args: &Arguments) -> Done {
    let mut progress = Progress::new("Making passwords");
    let slips: Option<PathBuf> = args.optional("slips");
    let names = store.players()?;
    let logins =
        store.reset(&names, slips.as_deref(), &mut |done, all| progress.show(done, all))?;
    hand_out(&sheet(&logins))
}

/// Shows the new names, and leaves out those that the teacher says. Returns whether to go on.
fn confirm(store: &Store, list: &mut ClassList) -> Result<bool, Box<dyn Error>> {
    loop {
        let new: Vec<Pupil> = store.newcomers(list.pupils()?)?;
        if new.is_empty() {
            return Ok(true);
        }
        for (number, pupil) in (1..).zip(&new) {
            print(&format!("{number:>4}  {}\n", pupil.name))?;
        }
        let Some(numbers) = ask(new.len())? else { return Ok(false) };
        if numbers.is_empty() {
            return Ok(true);
        }
        for number in numbers {
            list.leave_out(&new[number - 1]);
        }
    }
}

/// The numbers to leave out, from 1 to `count`, or `None` for adding nobody.
fn ask(count: usize) -> io::Result<Option<Vec<usize>>> {
    loop {
        write!(
            io::stdout(),
            "Enter adds these, n adds nobody, and numbers such as 1 4 leave those out: "
        )?;
        io::stdout().flush()?;
        let mut line = String::new();
        let length = io::stdin().read_line(&mut line)?;
        let answer = line.trim().to_lowercase().replace(',', " ");
        match answer.as_str() {
            _ if length == 0 => return Ok(None),
            "n" | "no" => return Ok(None),
            "" | "y" | "yes" => return Ok(Some(Vec::new())),
            _ => {}
        }
        let listed = |word: &str| word.parse().ok().filter(|number| (1..=count).contains(number));
        match answer.split_whitespace().map(listed).collect::<Option<Vec<usize>>>() {
            Some(numbers) if !numbers.is_empty() => return Ok(Some(numbers)),
            _ => writeln!(io::stdout(), "The numbers go from 1 to {count}.")?,
        }
    }
}

fn sheet(logins: &[Login]) -> String {
    let mut sheet = "name,password\n".to_owned();
    for Login { name, password } in logins {
        sheet += &csv_line(&[printable(&name.to_cell()), password.to_cell()]);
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

/// The command as it was typed, for a message that says what to add to it.
fn typed_command() -> String {
    let mut command = "tictactoe".to_owned();
    for word in env::args_os().skip(1) {
        command += " ";
        command += &quoted_for_shell(&word.to_string_lossy());
    }
    command
}
