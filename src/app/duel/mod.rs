//! The duel: two people at one mouse. Player1 is X on red, and Player2 is O on green.

#[cfg(test)]
mod tests;

use super::mode::{Flow, Mode, TurnBased};
use crate::ui::board::{Animation, Badge, Grid};
use crate::ui::{palette::*, *};
use std::time::Duration;
use tictactoe::game::{Board, Mark, Outcome, Round, Square};
use tictactoe::graphics::{Canvas, Color, Cursor, Event, Key};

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

    fn show(&mut self, scene: &mut Scene, now: Duration) -> Flow {
        let page = Rect::sized(Duel::SIZE).inset(MARGIN, MARGIN);
        let [players, board, status, footer] = page.rows([44.0, page.width(), REST, 40.0], GAP);
        let [first, refresh, second] = players.columns([REST, 92.0, REST], SMALL_GAP);
        let grid = Grid {
            round: &self.round,
            animation: Animation::since(self.moved_at, now),
            color_of,
            has_colored_squares: true,
            can_play: self.round.outcome().is_none(),
            hint: None,
        };
        if let Some(square) = grid.show(scene, board) {
            self.play(square);
            self.moved_at = Some(now);
        }
        scene.figures.extend(self.badge(Mark::X).figures(first));
        scene.figures.extend(self.badge(Mark::O).figures(second));

        if let Some(message) = self.message() {
            let [question, yes, no] = footer.columns([REST, 84.0, 84.0], GAP);
            scene.name = "Game over".to_owned();
            scene.label(status, Label::new(message, size::BODY).bold());
            scene.label(question, Label::new("Play another game?", size::BODY).left());
            if scene.add_focused(Control::button("Yes", yes).key(Key::Char('y')).look(Look::Main)) {
                self.start_again();
            }
            if scene.add(Control::button("No", no).key(Key::Char('n'))) {
                return Flow::Quit;
            }
        } else {
            let mark = self.round.turn();
            let turn = format!("{}'s turn ({mark})", name_of(mark));
            let [_, sound, quit, _] = footer.columns([REST, 140.0, 84.0, REST], GAP);
            scene.label(status, Label::new(turn, size::LARGE).color(color_of(mark)).bold());
            self.cues.add_button(scene, sound);
            if scene.add(Control::button("Quit", quit).key(Key::Char('q')).look(Look::Flat)) {
                return Flow::Quit;
            }
        }
        let has_begun = !self.round.moves().is_empty();
        if scene.add(Control::button("Refresh", refresh).key(Key::Char('r')).enabled(has_begun)) {
            self.start_again();
        }
        // These two keys still work when their buttons have made way for the question.
        if scene.is_shortcut(Cues::KEY) {
            self.cues.toggle();
        }
        if scene.is_shortcut(Key::Char('q')) { Flow::Quit } else { Flow::Continue }
    }

    fn scene(&mut self, now: Duration) -> Scene {
        let mut scene = Scene::new(None);
        self.show(&mut scene, now);
        scene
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

    /// Player1 opens, unless Player2 has just won.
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
        self.show(&mut Scene::new(reply), now)
    }

    fn draw(&mut self, canvas: &mut Canvas, now: Duration) {
        let scene = self.scene(now);
        self.screen.paint(&scene, canvas);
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
