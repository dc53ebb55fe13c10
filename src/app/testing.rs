//! What the games' tests share: a user who knows controls by their names.

use super::{Flow, Mode, TurnBased};
use crate::ui::{Figure, Kind, Scene, State};
use std::time::Duration;
use tictactoe::game::Square;
use tictactoe::graphics::{Canvas, Event, Key, Point};

pub fn played<M: TurnBased>(mut mode: M, moves: &str) -> M {
    for number in moves.split_terminator(',') {
        mode.play(Square::new(number.parse().unwrap()).unwrap());
    }
    mode
}

/// The board as `XO./.X./..O`.
pub fn board(mode: &impl TurnBased) -> String {
    mode.board().to_string().replace('\n', "/")
}

/// The whole picture, drawn afresh at a size.
pub fn frame(mode: &mut impl Mode, (width, height): (u32, u32), now: Duration) -> Canvas {
    let mut canvas = Canvas::new(width, height).unwrap();
    mode.handle(Event::Resize(width, height), now);
    mode.draw(&mut canvas, now);
    canvas
}

/// Any key, or the pointer in or near the window, or at no sensible place at all.
pub fn any_events<M: Mode>(rng: &mut fastrand::Rng) -> Vec<Event> {
    use Key::*;
    let named = [
        Enter,
        Enter,
        Escape,
        Tab,
        BackTab,
        Backspace,
        Delete,
        Left,
        Right,
        Up,
        Down,
        Home,
        End,
        PageUp,
        PageDown,
        Ctrl('a'),
    ];
    let mut near = |side: u32| rng.i32(-20..side as i32 + 20);
    let point = Point::new(near(M::SIZE.0), near(M::SIZE.1));
    let wild = [f64::NAN, f64::INFINITY, f64::MIN, -0.5, 1e18];
    match rng.u8(..12) {
        0 => vec![Event::Key(Char(rng.char(..)))],
        1 | 2 => {
            vec![Event::Key(Char(rng.choice(b"123456789123hurynm ".map(char::from)).unwrap()))]
        }
        3 | 4 => vec![Event::Key(rng.choice(named).unwrap())],
        8 => vec![Event::ShiftKey(rng.choice([Left, Right, Home, End]).unwrap())],
        5 => vec![Event::Click(Point::new(rng.choice(wild).unwrap(), point.y))],
        6 => vec![Event::Motion(point)],
        7 => vec![Event::Click(point)],
        _ => vec![Event::Click(point), Event::Release(point)],
    }
}

/// Compares with `tests/frames/NAME.png`, which the README shows. With `UPDATE_FRAMES` set, it
/// writes that file first.
#[cfg(all(feature = "image", feature = "fonts", feature = "unicode"))]
pub fn assert_golden(frame: &Canvas, name: &str) {
    let path = format!("tests/frames/{name}.png");
    if std::env::var_os("UPDATE_FRAMES").is_some() {
        frame.save(&path).unwrap();
    }
    let center = Point::new(frame.width() / 2, frame.height() / 2);
    let image = tictactoe::graphics::Image::load(center, &path).unwrap();
    let mut golden = Canvas::new(image.width(), image.height()).unwrap();
    image.draw(&mut golden);
    assert!(frame.pixels() == golden.pixels(), "the frame differs from {path}");
}

/// A game that is made of scenes.
pub trait Paged: Mode {
    fn scene_at(&mut self, now: Duration) -> Scene;

    fn focus(&self) -> Option<&str>;

    fn finish_background_work(&mut self) {}
}

pub struct User<M> {
    pub mode: M,
    pub now: Duration,
    pub has_quit: bool,
}

impl<M: Paged> User<M> {
    pub fn of(mode: M) -> Self {
        User { mode, now: Duration::ZERO, has_quit: false }
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        let flow = self.mode.handle(event, self.now);
        self.has_quit |= flow == Flow::Quit;
        self.wait(0)
    }

    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.mode.tick(self.now);
        self.mode.finish_background_work();
        self.mode.tick(self.now);
        // On the screen, drawing the next frame is what moves the focus to a new page.
        self.mode.handle(Event::Wake, self.now);
        self
    }

    pub fn scene(&mut self) -> Scene {
        self.mode.scene_at(self.now)
    }

    #[track_caller]
    pub fn place_of(&mut self, name: &str) -> Point {
        let scene = self.scene();
        let control = scene.controls.iter().find(|control| control.name == name);
        control.unwrap_or_else(|| panic!("no {name} among {:?}", self.texts())).place.center()
    }

    pub fn click_at(&mut self, place: Point) -> &mut Self {
        self.send(Event::Click(place)).send(Event::Release(place))
    }

    /// After a pause, so that it is not taken for half of a double click.
    #[track_caller]
    pub fn click(&mut self, name: &str) -> &mut Self {
        let place = self.wait(600).place_of(name);
        self.click_at(place)
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send(Event::Key(key))
    }

    /// `\r` is Enter and `\t` is Tab.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for character in text.chars() {
            self.press(match character {
                '\r' => Key::Enter,
                '\t' => Key::Tab,
                _ => Key::Char(character),
            });
        }
        self
    }

    pub fn can_use(&mut self, name: &str) -> bool {
        self.scene().control_named(name).is_some()
    }

    pub fn figures(&mut self, state: State) -> Vec<Figure> {
        let Scene { mut figures, controls, .. } = self.scene();
        figures.extend(controls.iter().flat_map(|control| control.figures(state)));
        figures
    }

    pub fn texts(&mut self) -> Vec<String> {
        let text = |figure: Figure| match figure.kind {
            Kind::Label(label) => Some(label.text),
            _ => None,
        };
        self.figures(State::default()).into_iter().filter_map(text).collect()
    }

    /// The lines of a paragraph, and the cells of a row, count as joined by spaces.
    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        let page = self.texts().join(" ");
        assert!(page.contains(words), "no {words:?} in {page:?}");
        self
    }

    pub fn frame(&mut self) -> Canvas {
        frame(&mut self.mode, M::SIZE, self.now)
    }

    /// Checks the picture, and `tests/frames/NAME.txt`, where the real-window tests look up the
    /// place of each control.
    #[cfg(all(feature = "image", feature = "fonts", feature = "unicode"))]
    pub fn assert_golden(&mut self, name: &str) -> &mut Self {
        assert_golden(&self.wait(600).frame(), name);
        let mut places = String::new();
        for control in self.scene().controls {
            let Point { x, y } = control.place.center();
            places += &format!("{x:.0} {y:.0} {}\n", control.name);
        }
        let path = format!("tests/frames/{name}.txt");
        if std::env::var_os("UPDATE_FRAMES").is_some() {
            std::fs::write(&path, &places).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap(), places);
        self
    }
}
