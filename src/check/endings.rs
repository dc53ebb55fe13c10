//! Rule 4: each way for a game to end has a message of its own. We cannot read a message, so we
//! collect them from many games and compare their pixels.

use super::report::{Evidence, Report, Topic::Rule};
use tictactoe::game::{Mark, Outcome, Round};

#[derive(Default)]
pub struct Endings(Vec<Seen>);

/// A message that has followed a move.
struct Seen {
    state: State,
    message: Vec<u8>,
    evidence: Evidence,
}

/// When two states share a message, we blame the later one.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum State {
    Playing,
    XWon,
    OWon,
    Draw,
    XWonLast,
}

impl Endings {
    pub fn note(&mut self, round: &Round, message: &[u8], evidence: impl Fn() -> Evidence) {
        let state = State::of(round);
        if !self.has_shown(state, message) {
            self.0.push(Seen { state, message: message.to_vec(), evidence: evidence() });
        }
    }

    pub fn has_any(&self) -> bool {
        self.0.iter().any(|seen| seen.state != State::Playing)
    }

    pub fn has_all(&self) -> bool {
        self.missing().is_none()
    }

    pub fn judge(&self, report: &mut Report) {
        for seen in &self.0 {
            let is_shared = |other: &&Seen| {
                let are_both_x_wins = (other.state, seen.state) == (State::XWon, State::XWonLast);
                other.state < seen.state && !are_both_x_wins && other.message == seen.message
            };
            if let Some(other) = self.0.iter().find(is_shared) {
                let (story, name) = (seen.state.story(), other.state.name());
                let fault = format!("{story}, and the message was that of {name}");
                report.fail(Rule(4), fault, seen.evidence.clone());
            }
        }
        // A warning that stays can lie over any message, so that no two are alike.
        if self.has_seen(State::XWon) && !report.has_failed(Rule(5)) {
            for seen in &self.0 {
                if seen.state == State::XWonLast && !self.has_shown(State::XWon, &seen.message) {
                    let story = seen.state.story();
                    let fault = format!("{story}, and the message was not that of X's other wins");
                    report.fail(Rule(4), fault, seen.evidence.clone());
                }
            }
        }
        match self.missing() {
            None => {
                report.pass(Rule(4), "each ending has its own message; read the words yourself")
            }
            Some(state) if self.has_any() => {
                report.excuse(Rule(4), &format!("no game ended in {}", state.name()));
            }
            Some(_) => {}
        }
    }

    fn missing(&self) -> Option<State> {
        let endings = [State::XWon, State::OWon, State::Draw, State::XWonLast];
        endings.into_iter().find(|&state| !self.has_seen(state))
    }

    fn has_seen(&self, state: State) -> bool {
        self.0.iter().any(|seen| seen.state == state)
    }

    fn has_shown(&self, state: State, message: &[u8]) -> bool {
        self.0.iter().any(|seen| seen.state == state && seen.message == message)
    }
}

impl State {
    fn of(round: &Round) -> State {
        match round.outcome() {
            None => State::Playing,
            Some(Outcome::Win(Mark::X)) if round.moves().len() == 9 => State::XWonLast,
            Some(Outcome::Win(Mark::X)) => State::XWon,
            Some(Outcome::Win(Mark::O)) => State::OWon,
            Some(Outcome::Draw) => State::Draw,
        }
    }

    fn name(self) -> &'static str {
        match self {
            State::Playing => "a game that goes on",
            State::XWon => "a win for X",
            State::OWon => "a win for O",
            State::Draw => "a draw",
            State::XWonLast => "a win for X with the ninth mark",
        }
    }

    fn story(self) -> &'static str {
        match self {
            State::Playing => "the game went on",
            State::XWon => "X won",
            State::OWon => "O won",
            State::Draw => "the game was a draw",
            State::XWonLast => "X won with the ninth mark",
        }
    }
}
