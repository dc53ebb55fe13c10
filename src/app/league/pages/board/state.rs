//! What the board page does.

use crate::app::league::sitting::{Player, Sitting};
use crate::app::league::{route::Route, shared::Shared};
use crate::ui::{Cue, board::Animation};
use std::time::Duration;
use tictactoe::game::{Computer, Level, Mark, Outcome, Square};

const COMPUTER_DELAY: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play(Square),
    Hint,
    Undo,
    AskWhoGivesUp,
    KeepPlaying,
    GiveUp(Mark),
    PlayAgain,
    ToggleSound,
    Ranking,
    Back,
    Quit,
}

pub struct BoardPage {
    pub sitting: Sitting,
    /// When the last move was made or the game began, unless there has been an undo since. The
    /// computer's delay and the animations count from here, so an undo has nothing to cancel.
    pub(super) moved_at: Option<Duration>,
    pub(super) hint: Option<Square>,
    pub(super) is_asking: bool,
}

impl BoardPage {
    pub fn new(players: [Player; 2], shared: &mut Shared) -> BoardPage {
        let sitting = Sitting::new(players, shared.seeds.u64(..));
        BoardPage { sitting, moved_at: None, hint: None, is_asking: false }
    }

    pub fn perform(&mut self, action: Action, shared: &mut Shared, now: Duration) -> Route {
        self.is_asking = action == Action::AskWhoGivesUp;
        match action {
            Action::Play(square) => self.play(square, shared, now),
            Action::Hint => {
                self.hint = Computer::new(Level::Perfect, 0).choose(&self.sitting.round)
            }
            Action::Undo => {
                self.sitting.undo();
                self.moved_at = None;
                self.hint = None;
            }
            Action::GiveUp(mark) => {
                self.sitting.gave_up = Some(mark);
                self.end_if_over(shared);
            }
            Action::PlayAgain => {
                self.sitting.play_again();
                self.moved_at = Some(now);
            }
            Action::ToggleSound => shared.cues.toggle(),
            Action::AskWhoGivesUp | Action::KeepPlaying => {}
            Action::Ranking => return Route::Ranking,
            Action::Back => return Route::Start,
            Action::Quit => return Route::Quit,
        }
        Route::Stay
    }

    /// Plays the computer's move once it is due, and says how soon to call again.
    pub fn tick(&mut self, shared: &mut Shared, now: Duration) -> Option<Duration> {
        let animation = Animation::since(self.moved_at, now);
        if self.is_asking || !self.sitting.is_computers_turn() {
            return animation.next_frame();
        }
        let wait = COMPUTER_DELAY.saturating_sub(animation.0);
        if wait.is_zero() {
            let square = self.sitting.computers_choice()?;
            self.play(square, shared, now);
        }
        Animation::since(self.moved_at, now).next_frame().or(Some(wait))
    }

    fn play(&mut self, square: Square, shared: &mut Shared, now: Duration) {
        let mark = self.sitting.round.turn();
        let played = self.sitting.round.play(square);
        if played.is_ok() {
            self.moved_at = Some(now);
            self.hint = None;
            shared.cues.play(Cue::Tick(mark));
            self.end_if_over(shared);
        }
    }

    fn end_if_over(&self, shared: &mut Shared) {
        match self.sitting.outcome() {
            Some(Outcome::Win(winner)) if self.sitting.is_person(winner) => {
                shared.cues.play(Cue::Applause)
            }
            Some(_) => shared.cues.play(Cue::LowPhrase),
            None => {}
        }
        if let Some(game) = self.sitting.record() {
            shared.records.save(game);
        }
    }
}
