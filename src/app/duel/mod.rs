//! The duel: two people at one mouse. Player1 is X on red, and Player2 is O on green.

#[cfg(test)]
mod tests;

use super::mode::{Flow, Mode, TurnBased};
use crate::ui::board::{self, Animation, Badge};
use crate::ui::{palette::*, *};
use std::time::Duration;
use tictactoe::game::{Board, Mark, Outcome, Round, Square};
use tictactoe::graphics::{Canvas, Color, Cursor, Event, Key};

#[derive(Clone, Copy)]
pub enum Action {
    Play(Square),
    NewGame,
    ToggleSound,
    Quit,
}

pub struct Duel {
    round: Round,
    moved_at: Option<Duration>,
    /// The games that X and O have won in this sitting.
    wins: [u32; 2],
    cues: Cues,
    screen: Screen,
}

fn name_of(mark: Mark) -> &'static str {
    if mark == Mark::X { "Player1" } else { "Player2" }
}

fn color_of(mark: Mark) -> Color {
    if mark == Mark::X { RED } else { GREEN }
}

impl Duel {
    pub fn new(is_muted: bool) -> Duel {
        let (cues, screen) = (Cues::new(is_muted), Screen::new(Duel::SIZE));
        Duel { round: Round::new(Mark::X), moved_at: None, wins: [0; 2], cues, screen }
    }

    fn scene(&self, now: Duration) -> Scene<Action> {
        let page = Rect::sized(Duel::SIZE).inset(MARGIN, MARGIN);
        let [players, board, status, footer] = page.rows([44.0, page.width(), REST, 40.0], GAP);
        let [first, refresh, second] = players.columns([REST, 92.0, REST], SMALL_GAP);
        let mut scene = Scene::new(if self.round.outcome().is_some() { "over" } else { "playing" });
        self.add_board(&mut scene, board, Animation::since(self.moved_at, now));
        scene.figures.extend(self.badge(Mark::X).figures(first));
        scene.figures.extend(self.badge(Mark::O).figures(second));

        if let Some(message) = self.message() {
            let [question, yes, no] = footer.columns([REST, 84.0, 84.0], GAP);
            scene.label(status, Label::new(message, size::BODY).bold());
            scene.label(question, Label::new("Play another game?", size::BODY).left());
            let yes = Control::button("Yes", yes, Action::NewGame).key(Key::Char('y'));
            scene.add_focused(yes.style(Style::Main));
            scene.add(Control::button("No", no, Action::Quit).key(Key::Char('n')));
            scene.shortcut(Cues::KEY, Action::ToggleSound);
            scene.shortcut(Key::Char('q'), Action::Quit);
        } else {
            let mark = self.round.turn();
            let turn = format!("{}'s turn ({mark})", name_of(mark));
            let [_, sound, quit, _] = footer.columns([REST, 140.0, 84.0, REST], GAP);
            scene.label(status, Label::new(turn, size::LARGE).color(color_of(mark)).bold());
            scene.add(self.cues.button(sound, Action::ToggleSound));
            let quit = Control::button("Quit", quit, Action::Quit).key(Key::Char('q'));
            scene.add(quit.style(Style::Flat));
        }
        let refresh = Control::button("Refresh", refresh, Action::NewGame).key(Key::Char('r'));
        scene.add(refresh.enabled(!self.round.moves().is_empty()));
        scene
    }

    fn add_board(&self, scene: &mut Scene<Action>, place: Rect, animation: Animation) {
        let winning_line = self.board().winning_line();
        for square in Square::all() {
            let mark = self.board().get(square);
            let can_play = mark.is_none() && self.round.outcome().is_none();
            let mut control =
                board::square(square, place, can_play.then_some(Action::Play(square)));
            if let Some(mark) = mark {
                let side = 0.56 * control.place.width() * animation.mark_size(&self.round, square);
                let is_winning = winning_line.is_some_and(|line| line.contains(&square));
                let ink = if is_winning { mix(CARD, GOLD, animation.win()) } else { CARD };
                control.style = Style::Colored(color_of(mark));
                control.face = board::mark(mark, control.place.center(), side, ink);
                if is_winning {
                    let outside = control.place.inset(-2.0, -2.0);
                    let ring = Figure::border(outside, 8.0 * animation.win(), GOLD);
                    control.face.push(ring.rounded(12.0));
                }
            }
            scene.add(control);
        }
        // The line runs behind the squares, and shows in the gaps between them.
        if let Some([first, _, last]) = winning_line {
            let ends = [first, last].map(|square| board::place_of(square, place).center());
            scene.figures.push(Figure::stroke(ends, 24.0 * animation.win(), GOLD));
        }
    }

    fn badge(&self, mark: Mark) -> Badge<'static> {
        let is_lit = match self.round.outcome() {
            Some(outcome) => outcome == Outcome::Win(mark),
            None => self.round.turn() == mark,
        };
        Badge {
            mark,
            color: color_of(mark),
            name: name_of(mark),
            wins: self.wins[mark as usize],
            is_lit,
        }
    }

    /// Player2 opens only after winning.
    fn start_again(&mut self) {
        let player2_won = self.round.outcome() == Some(Outcome::Win(Mark::O));
        self.round = Round::new(if player2_won { Mark::O } else { Mark::X });
    }
}

impl Mode for Duel {
    const SIZE: (u32, u32) = (400, 548);

    fn handle(&mut self, event: Event, now: Duration) -> Flow {
        let scene = self.scene(now);
        let reply = self.screen.interpret(event, &scene, now);
        let Some(Reply::Chosen(action)) = reply else { return Flow::Continue };
        match action {
            Action::Play(square) => {
                self.play(square);
                self.moved_at = Some(now);
            }
            Action::NewGame => self.start_again(),
            Action::ToggleSound => self.cues.toggle(),
            Action::Quit => return Flow::Quit,
        }
        Flow::Continue
    }

    fn draw(&mut self, canvas: &mut Canvas, now: Duration) {
        let scene = self.scene(now);
        self.screen.paint(&scene, canvas, now);
    }

    fn tick(&mut self, now: Duration) -> Option<Duration> {
        Animation::since(self.moved_at, now).next_frame()
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        self.cues.take()
    }

    fn cursor(&self) -> Cursor {
        self.screen.cursor
    }
}

impl TurnBased for Duel {
    fn play(&mut self, square: Square) {
        let mark = self.round.turn();
        let played = self.round.play(square);
        if played.is_err() {
            return;
        }
        self.cues.play(Cue::Tick(mark));
        match self.round.outcome() {
            Some(Outcome::Win(_)) => {
                self.wins[mark as usize] += 1;
                self.cues.play(Cue::Applause);
            }
            Some(Outcome::Draw) => self.cues.play(Cue::LowPhrase),
            None => {}
        }
    }

    fn board(&self) -> Board {
        self.round.board()
    }

    fn message(&self) -> Option<String> {
        match self.round.outcome()? {
            Outcome::Win(mark) => {
                Some(format!("Congratulations {} !!! You are the winner", name_of(mark)))
            }
            Outcome::Draw => Some("It's a Draw".into()),
        }
    }
}
