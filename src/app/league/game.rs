//! A game on the board page: its players, its moves and the computer's delay.

use super::{Action, board_view::ANIMATION, board_view::GRID, look::GREEN};
use crate::app::{grid::Area, widgets::Button};
use crate::store::{Name, Score};
use std::time::Duration;
use tictactoe::{game::*, graphics::Event};

const COMPUTER_DELAY: Duration = Duration::from_millis(500);
const FRAME: Duration = Duration::from_millis(16);

enum Opponent {
    Person(Name),
    Computer(Computer),
}

/// Player 1 is O and opens.
pub struct Game {
    first: Name,
    second: Opponent,
    pub round: Round,
    /// When the last move was made, unless it was reached by an undo. The computer's delay and
    /// the animations count from here, so nothing is left to cancel when the round changes.
    moved_at: Option<Duration>,
    pub hint: Option<Square>,
}

impl Game {
    pub fn between(first: Name, second: Name) -> Game {
        Game::new(first, Opponent::Person(second))
    }

    pub fn against(first: Name, computer: Computer) -> Game {
        Game::new(first, Opponent::Computer(computer))
    }

    fn new(first: Name, second: Opponent) -> Game {
        Game { first, second, round: Round::new(Mark::O), moved_at: None, hint: None }
    }

    /// `None` for the computer.
    pub fn player(&self, mark: Mark) -> Option<&Name> {
        match (mark, &self.second) {
            (Mark::O, _) => Some(&self.first),
            (Mark::X, Opponent::Person(name)) => Some(name),
            (Mark::X, Opponent::Computer(_)) => None,
        }
    }

    pub fn is_computers_turn(&self) -> bool {
        self.round.outcome().is_none() && self.player(self.round.turn()).is_none()
    }

    pub fn buttons(&self) -> Vec<Button<Action>> {
        let button = |slot: i32, label, action| {
            Button::new(Area::new(204 + 132 * slot, 652, 120, 36), label, action)
        };
        let [first, second] = match self.round.outcome() {
            None => [
                button(0, "Hint (h)", Action::Hint).key('h'),
                button(1, "Undo (u)", Action::Undo).key('u'),
            ],
            Some(_) => [
                button(0, "Play again", Action::PlayAgain).colored(Some(GREEN)),
                button(1, "Ranking", Action::OpenRanking),
            ],
        };
        vec![first, second, button(2, "Back", Action::Back)]
    }

    /// Plays the square that a click or a digit means. Returns the results if that ends the game.
    pub fn handle(&mut self, event: Event, now: Duration) -> Vec<(Name, Score)> {
        let square = GRID.square_for(event).filter(|_| !self.is_computers_turn());
        self.play(square, now)
    }

    /// Plays the computer's move if it is due. Returns the results if that ends the game.
    pub fn let_computer_move(&mut self, now: Duration) -> Vec<(Name, Score)> {
        let is_due = self.is_computers_turn() && self.since_move(now) >= COMPUTER_DELAY;
        let square = match &mut self.second {
            Opponent::Computer(computer) if is_due => computer.choose(&self.round),
            _ => None,
        };
        self.play(square, now)
    }

    fn play(&mut self, square: Option<Square>, now: Duration) -> Vec<(Name, Score)> {
        if square.is_none_or(|square| self.round.play(square).is_err()) {
            return Vec::new();
        }
        (self.moved_at, self.hint) = (Some(now), None);
        let result = |mark: Mark| {
            let score = match self.round.outcome()? {
                Outcome::Win(winner) if winner == mark => Score::WIN,
                Outcome::Win(_) => Score::LOSS,
                Outcome::Draw => Score::TIE,
            };
            Some((self.player(mark)?.clone(), score))
        };
        [Mark::O, Mark::X].into_iter().filter_map(result).collect()
    }

    pub fn since_move(&self, now: Duration) -> Duration {
        self.moved_at.map_or(Duration::MAX, |then| now.saturating_sub(then))
    }

    /// How long until something changes by itself, if anything will.
    pub fn pause(&self, now: Duration) -> Option<Duration> {
        match self.since_move(now) {
            time if time < ANIMATION => Some(FRAME),
            time => self.is_computers_turn().then(|| COMPUTER_DELAY.saturating_sub(time)),
        }
    }

    pub fn hint(&mut self) {
        if !self.is_computers_turn() {
            self.hint = Computer::new(Level::Perfect, 0).choose(&self.round);
        }
    }

    /// Goes back to the last turn of a person.
    pub fn undo(&mut self) {
        while self.round.undo().is_some() && self.is_computers_turn() {}
        (self.moved_at, self.hint) = (None, None);
    }

    pub fn restart(&mut self) {
        (self.round, self.moved_at, self.hint) = (Round::new(Mark::O), None, None);
    }
}
