//! The games that we play. Each kind but the last tries one thing, so that one bug costs one rule.

use super::any_order::{self, Harmless};
use super::games::{Games, WHOLE_GAMES};
use super::hand_in::{End, HandIn};
use super::ink::{Ink, MARGIN};
use super::{effect::Effect, grid::GridLines, habits, live_game::LiveGame, strays};
use super::{steering::Steering, turn::Act, turn::PastGame};
use crate::terminal::{self, Progress};
use fastrand::Rng;
use std::{io, thread, time::Duration};
use tictactoe::game::Square;
use tictactoe::internal::picture::Picture;

const WARNING_GAMES: usize = 16;
/// About how many games there are of all kinds, for the progress line.
const ALL_GAMES: usize = 340;

/// A click this far inside a square must mark it.
const WELL_INSIDE: usize = 15;

/// A program may seed its dice with the time in seconds, and quick games would then be alike. So
/// before we doubt that O is random, we play this many more, a second apart.
const SLOW_GAMES: usize = 8;

/// A click takes a few milliseconds. If they take this long in five games in a row, we say so.
const LONG_CLICK: Duration = Duration::from_millis(15);
const WHY_SO_SLOW: &str = "This will be slow, because the program takes its time. If it calls \
    `thread::sleep` or watches the clock, call `pause` instead, which takes no time under check.";

struct Experimenter<'a> {
    hand_in: &'a HandIn,
    games: Games,
    /// They have a fixed seed, so a hand-in gets the same games every time.
    dice: Rng,
    progress: Progress,
    /// For each game so far, whether it was slow.
    were_slow: Vec<bool>,
    hangs_when_closed: bool,
}

pub fn play_all(hand_in: &HandIn) -> io::Result<Games> {
    let mut experimenter = Experimenter {
        hand_in,
        games: Games::default(),
        dice: Rng::with_seed(9),
        progress: Progress::new("Playing"),
        were_slow: Vec::new(),
        hangs_when_closed: false,
    };
    experimenter.try_everything()?;
    Ok(experimenter.games)
}

impl Experimenter<'_> {
    fn try_everything(&mut self) -> io::Result<()> {
        self.games.first = self.play(find_the_board)?;
        if !self.games.has_board() || self.games.has_o_opened() {
            return Ok(());
        }
        // The centre comes first, because it is found even if rows and columns are mixed up.
        let squares = [5, 1, 2, 3, 4, 6, 7, 8, 9].into_iter().filter_map(Square::new);
        self.games.openings = self.play_each(squares, open_on)?;
        // If the simplest click goes astray, any other finding could be a result of that.
        if !self.games.can_open_anywhere() {
            return Ok(());
        }
        self.try_whole_games()?;
        let grid = self.games.style.grid;
        self.games.warnings = self.play_each([None; WARNING_GAMES], play_with_wasted_clicks)?;
        self.games.corners = self.play_each(corners(&grid), |game, _, act| game.play(act))?;
        self.games.strays =
            self.play_each(strays::clicks(&grid).map(Some), play_with_wasted_clicks)?;
        self.try_the_dice()?;
        let mut harmless = Harmless::in_games(&self.games);
        let plan = |game: &mut LiveGame, dice: &mut Rng, only| harmless.play(game, dice, only);
        self.games.any_order = self.play_each(any_order::cases(), plan)?;
        Ok(())
    }

    fn try_whole_games(&mut self) -> io::Result<()> {
        let mut steering = Steering::new();
        let mut endings = Vec::new();
        let mut stalls = 0;
        for number in 0..2 * WHOLE_GAMES {
            let game = self.play(|game, dice| {
                // Steering counts on a random O. With another, it could try one game for ever.
                play_to_the_end(game, dice, Some(&steering).filter(|_| number % 4 != 0));
                steering.note_ending(game.round.board());
                let Some(outcome) = game.round.outcome() else { return };
                endings.push(outcome);
                let times_seen = endings.iter().filter(|&&other| other == outcome).count();
                if times_seen <= 2 { press_keys(game) } else { click_late(game, dice) }
            })?;
            stalls += usize::from(game.has_stalled());
            self.games.whole.push(game);
            let is_enough = number + 1 >= WHOLE_GAMES && self.games.has_every_ending();
            if is_enough || stalls == 2 {
                break;
            }
        }
        Ok(())
    }

    fn try_the_dice(&mut self) -> io::Result<()> {
        let quick_games = 5;
        for number in 0..quick_games + SLOW_GAMES {
            if number >= quick_games {
                thread::sleep(Duration::from_secs(1));
            }
            let mut game = LiveGame::start(self.hand_in, None, &mut self.games.style)?;
            if let Some(corner) = Square::new(1) {
                game.play(Act::Middle(corner));
            }
            self.games.unseeded.push(game.finish(self.hangs_when_closed));
            if self.games.fixed_answer().is_none() {
                break;
            }
        }
        for _ in 0..SLOW_GAMES {
            if self.games.fixed_answer().is_some() || habits::find(&self.games.whole).is_none() {
                break;
            }
            thread::sleep(Duration::from_secs(1));
            let game = self.play(|game, dice| play_to_the_end(game, dice, None))?;
            self.games.whole.push(game);
        }
        Ok(())
    }

    /// Plays a game for each case. Waiting in vain is slow, so that ends the experiment.
    fn play_each<Case>(
        &mut self,
        cases: impl IntoIterator<Item = Case>,
        mut plan: impl FnMut(&mut LiveGame, &mut Rng, Case),
    ) -> io::Result<Vec<PastGame>> {
        let mut games: Vec<PastGame> = Vec::new();
        for case in cases {
            if games.last().is_some_and(PastGame::has_stalled) {
                break;
            }
            games.push(self.play(|game, dice| plan(game, dice, case))?);
        }
        Ok(games)
    }

    fn play(&mut self, plan: impl FnOnce(&mut LiveGame, &mut Rng)) -> io::Result<PastGame> {
        self.progress.show(self.were_slow.len().min(ALL_GAMES - 1), ALL_GAMES);
        let seed = self.dice.u64(..1_000_000);
        let mut game = LiveGame::start(self.hand_in, Some(seed), &mut self.games.style)?;
        plan(&mut game, &mut self.dice);
        let clicks = 1 + game.past.turns.len() as u32;
        let has_told_why = self.were_slow.windows(5).any(|games| games == [true; 5]);
        self.were_slow.push(game.opened_at.elapsed() > clicks * LONG_CLICK);
        if self.were_slow.ends_with(&[true; 5]) && !has_told_why {
            self.progress.rub_out();
            terminal::tell(WHY_SO_SLOW);
        }
        let game = game.finish(self.hangs_when_closed);
        self.hangs_when_closed |= game.is_closed_by_us && game.end == Some(End::Hang);
        Ok(game)
    }
}

fn find_the_board(game: &mut LiveGame, _: &mut Rng) {
    let picture = game.past.start.clone().unwrap_or_default().picture;
    let Some(grid) = GridLines::find(&picture) else { return };
    game.style.grid = grid;
    if let Some(square) = only_ring(&picture, &grid) {
        game.play(Act::Middle(square));
    }
}

fn open_on(game: &mut LiveGame, _: &mut Rng, square: Square) {
    make_move(game, Act::Middle(square));
    game.play(Act::Key('z'));
}

fn corners(grid: &GridLines) -> impl Iterator<Item = Act> {
    Square::all().flat_map(|square| {
        let (columns, rows) = grid.inside(square, WELL_INSIDE);
        [Act::Corner(square, columns.start, rows.start), Act::Corner(square, columns.end, rows.end)]
    })
}

/// With no steering, X plays at random.
fn play_to_the_end(game: &mut LiveGame, dice: &mut Rng, steering: Option<&Steering>) {
    while game.goes_on() {
        let square = match steering {
            Some(steering) => steering.choose(game.round.board(), dice),
            None => game.pick_empty(dice),
        };
        let Some(square) = square else { return };
        make_move(game, Act::Middle(square));
        // This move was played, so the words of the one before it did not end the game.
        if let [.., earlier, last] = &game.past.turns[..]
            && matches!(last.effect, Effect::Move(_))
        {
            game.style.routine.learn(&earlier.new_words);
        }
    }
}

/// Plays to the end. Before each move come one or two clicks that should cost no turn: the stray
/// click if there is one, and otherwise clicks on filled squares.
fn play_with_wasted_clicks(game: &mut LiveGame, dice: &mut Rng, stray: Option<Act>) {
    let count = dice.usize(1..=2);
    for step in (0..=count).cycle() {
        let filled = game.pick_filled(dice).map(Act::Middle);
        let wasted = stray.or(filled).filter(|_| step < count);
        let act = wasted.or(game.pick_empty(dice).map(Act::Middle));
        let Some(act) = act.filter(|_| game.goes_on()) else { return };
        game.play(act);
    }
}

/// If O does not answer, one more click shows whether the program thinks that the game is over.
fn make_move(game: &mut LiveGame, act: Act) {
    game.play(act);
    let is_unanswered = game.past.turns.last().is_some_and(|turn| turn.effect == Effect::NoAnswer);
    if is_unanswered && let Some(square) = game.round.board().empty_squares().next() {
        game.play(Act::Middle(square));
    }
}

fn click_late(game: &mut LiveGame, dice: &mut Rng) {
    let empty = game.pick_empty(dice);
    let filled = game.pick_filled(dice);
    for square in empty.into_iter().chain(filled) {
        if game.is_followed() {
            game.play(Act::Middle(square));
        }
    }
}

fn press_keys(game: &mut LiveGame) {
    if !game.past.has_stalled() {
        game.play(Act::Key('z'));
        game.play(Act::Key('k'));
    }
    game.play(Act::Key('q'));
}

/// The square that has a ring in this picture, if the others have nothing.
fn only_ring(picture: &Picture, grid: &GridLines) -> Option<Square> {
    let inked = |square| {
        let (columns, rows) = grid.inside(square, MARGIN);
        let paper = vec![picture.rows[rows.start][columns.start]; picture.width()];
        let blank = Picture { rows: vec![paper.into(); picture.height()] };
        Some((square, Ink::find(grid, square, picture, &blank)?))
    };
    let inks: Vec<(Square, Ink)> = Square::all().filter_map(inked).collect();
    let [(square, ink)] = inks[..] else { return None };
    ink.is_a_ring().then_some(square)
}
