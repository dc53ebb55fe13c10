//! Asking the teacher where the names are, and which of them to add. All of it goes to standard
//! error, so that a teacher who sends the passwords to a file is still asked.

use super::{grid_text, screen};
use crate::store::{ClassList, Grid, Layout, ListOptions, Pupil, Store, letters_of};
use crate::terminal::{prompt, tell};
use std::collections::HashSet;
use std::error::Error;
use std::io::{self, BufRead};

/// `None` means that the teacher has stopped, or that the input has ended.
type Asked<T> = Result<Option<T>, Box<dyn Error>>;

enum Decision {
    Add,
    Stop,
    Point,
    /// The rows of the file.
    LeaveOut(HashSet<usize>),
}

/// The new pupils that the teacher agrees to.
pub fn pupils(store: &Store, options: &ListOptions) -> Asked<Vec<Pupil>> {
    let mut found = options.layout()?;
    if found.is_none() {
        if options.names.is_some() {
            tell(&options.why_not_found().to_string());
        }
        found = point(options)?;
    }
    while let Some(mut layout) = found {
        if let (Some(place), None) = (layout.password_column(), &options.passwords) {
            match wants_the_passwords_in(place)? {
                Some(true) => {}
                Some(false) => layout.make_up_passwords(),
                None => return Ok(None),
            }
        }
        let mut list = ClassList::of(&layout)?;
        loop {
            let new = show_names(store, &list)?;
            match confirm(&new)? {
                Some(Decision::Add) => return Ok(Some(new)),
                Some(Decision::Stop) | None => return Ok(None),
                Some(Decision::Point) => break,
                Some(Decision::LeaveOut(rows)) => list.leave_out(&rows),
            }
        }
        found = point(options)?;
    }
    Ok(None)
}

fn point(options: &ListOptions) -> Asked<Layout> {
    let grid = options.grid()?;
    let Some(names) = choose_columns(&grid)? else { return Ok(None) };
    let row_with_a_name = |answer: &str| {
        let row = grid.rows.iter().find(|row| answer.parse() == Ok(row.number));
        let row = row.filter(|row| names.iter().any(|&place| !row.cell(place).is_empty()));
        row.map(|row| row.number).ok_or("Give the number of a row with a name in it.".to_owned())
    };
    let Some(first_row) = ask("Which row has the first pupil? ", row_with_a_name)? else {
        return Ok(None);
    };
    Ok(options.pointed(grid, names, first_row)?)
}

/// The page shows again with each question, so that it never scrolls away.
fn choose_columns(grid: &Grid) -> Asked<Vec<usize>> {
    let pages = grid_text::pages(grid);
    let mut page = 0;
    let mut complaint = None;
    loop {
        prompt(&pages[page]);
        if page + 1 < pages.len() {
            tell("There are more columns. Press Enter to see them.");
        } else if page > 0 {
            tell("These are the last columns. Press Enter to go back to column A.");
        }
        if let Some(why) = complaint.take() {
            tell(&format!("{why}."));
        }
        let question = "Which columns make the name? Give their letters in order, such as B A: ";
        let Some(letters) = answer_to(question)? else { return Ok(None) };
        if letters.is_empty() && pages.len() > 1 {
            page = (page + 1) % pages.len();
            continue;
        }
        match grid.lettered(&letters) {
            Ok(places) => return Ok(Some(places)),
            Err(why) => complaint = Some(why),
        }
    }
}

fn wants_the_passwords_in(place: usize) -> Asked<bool> {
    let question = format!(
        "Column {} has passwords. They may be the ones that the pupils use for school.\n\
         Type y to use them here too, or press Enter to make up new ones: ",
        letters_of(place)
    );
    ask(&question, |answer| match answer.to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "" | "n" | "no" => Ok(false),
        _ => Err("That is neither y nor Enter.".into()),
    })
}

/// Returns the new pupils, who are shown with numbers.
fn show_names(store: &Store, list: &ClassList) -> Result<Vec<Pupil>, Box<dyn Error>> {
    let (pupils, faults) = list.pupils();
    let (new, known) = store.new_and_known(pupils)?;
    let mut text: String = list.remarks.iter().map(|remark| screen::wrapped(remark)).collect();
    for fault in faults {
        text += &screen::wrapped(&format!("Not added, {fault}"));
    }
    if !known.is_empty() {
        let names: Vec<String> = known.iter().map(|pupil| format!("\"{}\"", pupil.name)).collect();
        text += &screen::wrapped(&format!(
            "Not added, as they are players already: {}",
            names.join(", ")
        ));
        text += "If one of those is another pupil, add them with --name, and include an initial.\n";
    }
    // These come last, so that nothing can push them off the screen.
    text += &screen::numbered_names(&new);
    prompt(&text);
    Ok(new)
}

fn confirm(new: &[Pupil]) -> Asked<Decision> {
    if new.is_empty() {
        let question = "There is nobody to add. Type c to choose the columns, or Enter to stop: ";
        let is_c = |answer: &str| answer.eq_ignore_ascii_case("c");
        return ask(question, |answer| {
            Ok(if is_c(answer) { Decision::Point } else { Decision::Stop })
        });
    }
    let question = "Enter adds the numbered names, n adds nobody, and c chooses the columns.\n\
        To leave names out, type their numbers, such as 1-3 6: ";
    ask(question, |answer| match answer.to_lowercase().as_str() {
        "" | "y" | "yes" => Ok(Decision::Add),
        "n" | "no" => Ok(Decision::Stop),
        "c" => Ok(Decision::Point),
        numbers => match rows_of(numbers, new) {
            Some(rows) if !rows.is_empty() => Ok(Decision::LeaveOut(rows)),
            _ => Err(format!("The list has {} numbered names.", new.len())),
        },
    })
}

/// The rows of the pupils that an answer such as `1-3 6` means, if it means any.
fn rows_of(answer: &str, new: &[Pupil]) -> Option<HashSet<usize>> {
    let mut rows = HashSet::new();
    for word in answer.replace(',', " ").split_whitespace() {
        let (first, last) = word.split_once('-').unwrap_or((word, word));
        let (first, last): (usize, usize) = (first.parse().ok()?, last.parse().ok()?);
        if first == 0 || first > last {
            return None;
        }
        rows.extend(new.get(first - 1..last)?.iter().map(|pupil| pupil.row));
    }
    Some(rows)
}

/// Asks again for as long as `understand` has a complaint.
fn ask<T>(question: &str, understand: impl Fn(&str) -> Result<T, String>) -> Asked<T> {
    while let Some(answer) = answer_to(question)? {
        match understand(&answer) {
            Ok(meaning) => return Ok(Some(meaning)),
            Err(complaint) => tell(&complaint),
        }
    }
    Ok(None)
}

fn answer_to(question: &str) -> Asked<String> {
    prompt(question);
    let mut line = Vec::new();
    io::stdin().lock().read_until(b'\n', &mut line)?;
    if line.is_empty() {
        tell("");
        return Ok(None);
    }
    Ok(Some(String::from_utf8_lossy(&line).trim().to_owned()))
}
