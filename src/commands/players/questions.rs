//! Asking the teacher where the names are, and which of them to add.

use super::grid_text;
use crate::store::{ClassList, Layout, Pupil, Store, Wanted};
use crate::terminal::{print, tell};
use std::collections::HashSet;
use std::error::Error;
use std::io::{self, BufRead, Write};

/// `None` means that the teacher has stopped, or that the input has ended.
type Answer<T> = Result<Option<T>, Box<dyn Error>>;

enum Choice {
    Add,
    Stop,
    Point,
    /// The rows of the file.
    LeaveOut(HashSet<usize>),
}

/// The new pupils that the teacher agrees to.
pub fn pupils(store: &Store, wanted: &Wanted) -> Answer<Vec<Pupil>> {
    let mut found = wanted.layout()?;
    if found.is_none() {
        if wanted.names.is_some() {
            tell(&wanted.why_not_found().to_string());
        }
        found = point(wanted)?;
    }
    while let Some(layout) = found {
        let mut list = ClassList::of(&layout)?;
        for remark in &list.remarks {
            tell(remark);
        }
        loop {
            let new = show_names(store, &list)?;
            match confirm(&new)? {
                Some(Choice::Add) => return Ok(Some(new).filter(|new| !new.is_empty())),
                Some(Choice::Stop) | None => return Ok(None),
                Some(Choice::Point) => break,
                Some(Choice::LeaveOut(rows)) => list.leave_out(&rows),
            }
        }
        found = point(wanted)?;
    }
    Ok(None)
}

fn point(wanted: &Wanted) -> Answer<Layout> {
    let grid = wanted.grid()?;
    print(&grid_text::of(&grid))?;
    let question = "Which columns make the name? Give their letters in order, such as B A: ";
    let columns = |letters: &str| grid.lettered(letters).map_err(|why| why.to_string());
    let Some(names) = ask(question, columns)? else { return Ok(None) };
    let row_with_a_name = |answer: &str| {
        let row = grid.rows.iter().find(|row| answer.parse() == Ok(row.number));
        let row = row.filter(|row| names.iter().any(|&place| !row.cell(place).is_empty()));
        row.map(|row| row.number).ok_or("Give the number of a row with a name in it.".to_owned())
    };
    let Some(first_row) = ask("Which row has the first pupil? ", row_with_a_name)? else {
        return Ok(None);
    };
    Ok(wanted.pointed(grid, names, first_row)?)
}

/// Returns the new pupils, who are shown with numbers.
fn show_names(store: &Store, list: &ClassList) -> Result<Vec<Pupil>, Box<dyn Error>> {
    let (pupils, faults) = list.pupils();
    let (new, known) = store.new_and_known(pupils)?;
    let mut text = String::new();
    for (number, pupil) in (1..).zip(&new) {
        text += &format!("{number:>4}  {}\n", pupil.name);
    }
    if new.is_empty() {
        text += "There is nobody to add.\n";
    }
    for fault in faults {
        text += &format!("Not added, {fault}\n");
    }
    if !known.is_empty() {
        let names: Vec<String> = known.iter().map(|pupil| format!("\"{}\"", pupil.name)).collect();
        text += &format!("Not added, as they are players already: {}\n", names.join(", "));
        text += "For another pupil of the same name, add an initial in the list and run again.\n";
    }
    print(&text)?;
    Ok(new)
}

fn confirm(new: &[Pupil]) -> Answer<Choice> {
    let question = "Enter adds the numbered names, n adds nobody, and c chooses the columns.\n\
        Numbers such as 1-3 6 leave those out: ";
    ask(question, |answer| match answer.to_lowercase().as_str() {
        "" | "y" | "yes" => Ok(Choice::Add),
        "n" | "no" => Ok(Choice::Stop),
        "c" => Ok(Choice::Point),
        numbers => match rows_of(numbers, new) {
            Some(rows) if !rows.is_empty() => Ok(Choice::LeaveOut(rows)),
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
fn ask<T>(question: &str, understand: impl Fn(&str) -> Result<T, String>) -> Answer<T> {
    loop {
        print(question)?;
        io::stdout().flush()?;
        let mut line = Vec::new();
        io::stdin().lock().read_until(b'\n', &mut line)?;
        if line.is_empty() {
            print("\n")?;
            return Ok(None);
        }
        match understand(String::from_utf8_lossy(&line).trim()) {
            Ok(answer) => return Ok(Some(answer)),
            Err(complaint) => print(&format!("{complaint}\n"))?,
        }
    }
}
