//! `tictactoe check`: marks a student's own lab, by playing it through scripts.

mod endings;
mod family;
mod picture;
mod plan;
mod player;
#[path = "../graphics/png.rs"]
mod png;
mod report;
mod rules;
mod run_time;

use crate::terminal::{self, Progress};
use plan::Act;
use player::{Game, Player, Stop};
use rules::Judge;
use std::{error::Error, ffi::OsString, io, path::Path, process::ExitCode, thread};

/// A hand-in that pauses before each O would take minutes if its games took turns.
const GAMES_AT_ONCE: usize = 20;

/// Every kind of click on an edge is tried within this many games.
const FEWEST_GAMES: usize = 60;

/// We play on until we have seen every ending, or this many games. The rarest ending, a draw, comes
/// in one game of eight, so a right program misses one with odds of less than one in a billion.
const MOST_GAMES: usize = 200;

/// How many seconds we allow an O that thinks while its program goes on polling for input. An O
/// that thinks during a `pause` needs none, because a script waits until it is asked for input.
const THINKING_TIMES: [f64; 5] = [0.1, 0.3, 0.7, 1.5, 3.0];

pub fn check(
    program: &Path,
    arguments: Vec<OsString>,
    title: Option<&str>,
) -> Result<ExitCode, Box<dyn Error>> {
    let mut progress = Progress::new("Playing");
    progress.show(0, FEWEST_GAMES);
    let mut player = Player::new(program, arguments)?;
    let mut judge = Judge::default();

    // The first game stops after one move, so its window is closed in the middle of a game.
    let first = player.play(0, &plan::one_move())?;
    if first.ignores_the_script() {
        let (program, words) = (program.display(), first.last_words());
        return Err(format!(
            "{program} opened no window under the script. It must be built on tictactoe::graphics \
             1.4 or later, and be given any arguments that it needs{words}"
        )
        .into());
    }
    judge.judge_first_game(&first, title);
    let is_stuck = first.stop == Stop::Hang && !first.has_outlasted_the_script();
    if judge.has_found_a_board() && !is_stuck {
        allow_for_thinking(&mut player, first)?;
        play_games(&player, &mut judge, &mut progress)?;
    }
    drop(progress);

    let report = judge.into_report();
    terminal::print(&report.lines())?;
    if report.has_evidence() {
        let folder = player.keep_folder();
        report.save_evidence(&folder)?;
        terminal::tell(&format!("The pictures and the scripts are in {}", folder.display()));
    }
    Ok(if report.is_all_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn allow_for_thinking(player: &mut Player, first: Game) -> io::Result<()> {
    let count_marks = |game: &Game| match &game.pictures[..] {
        [before, after] => after.marked_squares(before).len(),
        _ => 0,
    };
    if count_marks(&first) != 1 || first.stop == Stop::Hang {
        return Ok(());
    }
    for seconds in THINKING_TIMES {
        player.thinking_time = seconds;
        let game = player.play(0, &plan::one_move())?;
        if count_marks(&game) > 1 {
            // It may think for longer another time.
            player.thinking_time = 2.0 * seconds;
            return Ok(());
        }
    }
    player.thinking_time = 0.0;
    Ok(())
}

fn play_games(player: &Player, judge: &mut Judge, progress: &mut Progress) -> io::Result<()> {
    for start in (0..MOST_GAMES).step_by(GAMES_AT_ONCE) {
        let mut has_hung = false;
        thread::scope(|scope| {
            let mut running = Vec::new();
            for number in start..start + GAMES_AT_ONCE {
                let acts: Vec<Act> = plan::whole_game(number);
                let play = move || player.play(number, &acts);
                running.push(thread::Builder::new().spawn_scoped(scope, play)?);
            }
            for (number, thread) in (start..).zip(running) {
                let game = thread.join().expect("playing a game does not panic")?;
                has_hung |= game.stop == Stop::Hang;
                judge.judge_game(&game);
                progress.show(number.min(FEWEST_GAMES - 1), FEWEST_GAMES);
            }
            io::Result::Ok(())
        })?;
        let is_enough = start + GAMES_AT_ONCE >= FEWEST_GAMES && judge.has_seen_everything();
        if is_enough || has_hung || !judge.has_seen_an_ending() {
            break;
        }
    }
    Ok(())
}
