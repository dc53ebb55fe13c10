//! A solution to the lab in many styles, and with many faults. Its arguments choose them.

use std::{process::ExitCode, time::Instant};
use tictactoe::{game::*, graphics::*};

const WARNING: &str = "You cannot click the filled squares!";

struct Lab {
    words: Vec<String>,
    win: GraphWin,
    marks: Vec<(Square, Mark)>,
    /// It stops at the end of the game, while a fault may go on adding to `marks`.
    round: Round,
    message: String,
    answer_at: Option<Instant>,
}

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    if words.iter().any(|word| word == "unwrap") {
        play(words).unwrap();
        return ExitCode::SUCCESS;
    }
    exit_code(play(words))
}

fn play(words: Vec<String>) -> Result<(), GraphicsError> {
    let has = |word: &str| words.iter().any(|given| given == word);
    assert!(!has("panic-at-start"), "no id was given");
    let title = if has("default-title") { "TicTacToe" } else { "20290001" };
    let width = if has("narrow") { 300 } else { 305 };
    let mut win = GraphWin::new(title, width, 350)?;
    if has("world") {
        win.set_coords(0, -0.5, 3, 3)?;
        win.set_background(color!("dark green"));
    }
    let (round, message) = (Round::new(Mark::X), String::new());
    Lab { words, win, marks: Vec::new(), round, message, answer_at: None }.run()
}

impl Lab {
    fn has(&self, word: &str) -> bool {
        self.words.iter().any(|given| given == word)
    }

    fn run(&mut self) -> Result<(), GraphicsError> {
        self.draw();
        loop {
            let is_over = self.round.outcome().is_some();
            match self.next_input() {
                Err(_) if self.has("ignore-closing") => pause(0.01),
                Err(error) => return Err(error),
                Ok(Some(Event::Key(Key::Char('q')))) if self.has("deaf") => {}
                Ok(Some(Event::Key(Key::Char('q')))) if self.has("exit") => std::process::exit(0),
                Ok(Some(Event::Key(Key::Char('q')))) => return Ok(()),
                Ok(Some(Event::Key(_))) if self.has("any-key") => return Ok(()),
                Ok(Some(Event::Click(_))) if is_over && self.has("click-closes") => return Ok(()),
                Ok(Some(Event::Click(at))) if !is_over || self.has("plays-on") => self.click(at),
                Ok(_) => {}
            }
            if self.answer_at.is_some_and(|time| time <= Instant::now()) {
                self.answer_at = None;
                self.answer();
            }
        }
    }

    fn next_input(&mut self) -> Result<Option<Event>, GraphicsError> {
        if !self.has("polling") {
            return self.win.next_event(None);
        }
        self.win.update(100);
        if let Some(click) = self.win.check_mouse()? {
            return Ok(Some(Event::Click(click)));
        }
        Ok(self.win.check_key()?.map(Event::Key))
    }

    fn click(&mut self, at: Point) {
        let (x, y) =
            if self.has("world") { (100.0 * at.x, 300.0 - 100.0 * at.y) } else { (at.x, at.y) };
        let is_on_a_line = (x % 100.0 == 0.0 || y % 100.0 == 0.0) && !self.has("lines-play");
        let is_outside = x >= 300.0 || y >= 300.0;
        assert!(y < 305.0 || !self.has("strip-panics"), "there is no row 3");
        if is_on_a_line || is_outside {
            if self.has(if y > 300.0 { "strip-frees-o" } else { "line-frees-o" }) {
                self.mark(Square::all().find(|&square| !self.is_filled(square)).unwrap(), Mark::O);
            }
            return;
        }
        let square = Square::new(y as u32 / 100 * 3 + x as u32 / 100 + 1).unwrap();
        if self.is_filled(square) {
            return self.warn();
        }
        self.mark(square, Mark::X);
        if self.has("hang") && self.marks.len() > 1 {
            loop {
                eprintln!("still here");
            }
        }
        if self.has("timer") {
            self.answer_at = Instant::now().checked_add(std::time::Duration::from_millis(30));
        } else {
            self.answer();
        }
    }

    fn warn(&mut self) {
        if !self.has("silent") {
            self.message = WARNING.into();
        }
        if self.has("costs-a-turn") {
            self.answer();
        }
        self.draw();
    }

    fn answer(&mut self) {
        let mut empty: Vec<Square> = Square::all().filter(|&at| !self.is_filled(at)).collect();
        if empty.is_empty() || (self.round.outcome().is_some() && !self.has("o-after-win")) {
            return;
        }
        if self.has("pause") {
            pause(0.5);
        }
        if !self.has("first-empty") {
            fastrand::shuffle(&mut empty);
        }
        self.mark(empty[0], Mark::O);
    }

    fn is_filled(&self, square: Square) -> bool {
        self.marks.iter().any(|&(filled, _)| filled == square)
    }

    fn mark(&mut self, square: Square, mark: Mark) {
        self.marks.push((square, mark));
        let _ = self.round.play(square);
        self.message = match self.round.outcome() {
            Some(_) if self.marks.len() == 9 && self.has("ninth-draws") => "Draw!".into(),
            Some(Outcome::Win(Mark::O)) if self.has("o-wins-unsaid") => String::new(),
            Some(Outcome::Win(mark)) => format!("{mark} Wins"),
            Some(Outcome::Draw) => "Draw!".into(),
            None if self.has("warning-stays") => self.message.clone(),
            None => String::new(),
        };
        self.draw();
    }

    fn draw(&mut self) {
        self.win.clear();
        self.win.undraw_all();
        let step = if self.has("four-by-four") { 75 } else { 100 };
        for line in (step..=300).step_by(step as usize) {
            self.line((line, 0), (line, 300));
            self.line((0, line), (300, line));
        }
        for (square, mark) in self.marks.clone() {
            let (x, y) = (100 * square.column() + 50, 100 * square.row() + 50);
            if !self.has("strokes") {
                self.text(Text::new(self.place((x, y)), mark).size(30));
            } else if mark == Mark::X {
                self.line((x - 40, y - 40), (x + 40, y + 40));
                self.line((x - 40, y + 40), (x + 40, y - 40));
            } else {
                let corners = (self.place((x - 40, y - 40)), self.place((x + 40, y + 40)));
                Oval::new(corners.0, corners.1).width(4).draw(&mut self.win);
            }
        }
        let has_prompt = self.message.is_empty() && self.has("prompt");
        let words = if has_prompt { "Your move" } else { &self.message };
        self.text(Text::new(self.place((150, 325)), words));
    }

    fn line(&mut self, from: (u32, u32), to: (u32, u32)) {
        let width = if self.has("strokes") { 5 } else { 1 };
        Line::new(self.place(from), self.place(to)).width(width).draw(&mut self.win);
    }

    fn text(&mut self, text: Text) {
        if self.has("added") {
            self.win.add(text.fill(Color::BLUE));
        } else {
            text.draw(&mut self.win);
        }
    }

    fn place(&self, (x, y): (u32, u32)) -> Point {
        if self.has("world") {
            Point::new(f64::from(x) / 100.0, 3.0 - f64::from(y) / 100.0)
        } else {
            Point::new(x, y)
        }
    }
}
