//! `tictactoe check`: marks a student's own lab by playing it. `marking.md` is its manual.
//!
//! First `experiments` plays all the games, and notes what each click did. Then each function in
//! `rules` reads those notes, and gives the verdict on one rule.

mod any_order;
mod effect;
mod experiments;
mod family;
mod games;
mod grid;
mod habits;
mod hand_in;
mod ink;
mod live_game;
mod needs;
mod report;
mod results;
mod rules;
mod run_time;
mod steering;
mod strays;
#[cfg(test)]
mod tests;
mod turn;
mod words;

use crate::{cli::CheckArgs, terminal};
use hand_in::HandIn;
use report::MarkSheet;
use std::{error::Error, process::ExitCode};

pub fn check(args: CheckArgs) -> Result<ExitCode, Box<dyn Error>> {
    let CheckArgs { title, program, arguments } = args;
    let hand_in = HandIn::new(&program, arguments)?;
    let games = experiments::play_all(&hand_in)?;
    drop(hand_in);
    if let Some(cause) = run_time::reason_for_no_marks(&games) {
        return Err(format!("{} {cause}", program.display()).into());
    }

    let mut taking_turns = rules::taking_turns(&games);
    let mut the_warning = rules::the_warning(&games);
    any_order::charge(&games, &mut taking_turns, &mut the_warning);
    let report = MarkSheet([
        rules::the_board(&games),
        taking_turns,
        rules::a_random_answer(&games),
        results::the_result(&games),
        the_warning,
        rules::no_late_move(&games),
        rules::the_title(&games, title.as_deref()),
        rules::closing_with_q(&games),
        run_time::no_errors(&games),
    ]);
    terminal::print(&report.lines())?;
    if let Some(folder) = report.save_evidence(&program)? {
        terminal::tell(&format!("The pictures and the scripts are in {}", folder.display()));
    }
    Ok(if report.0.iter().all(Result::is_ok) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
