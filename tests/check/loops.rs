//! The lab as students write it, with a loop that waits for a valid click. The argument chooses how
//! it waits, and the function for each way says whether that way is right.

use std::process::{Command, ExitCode};
use tictactoe::graphics::*;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
const WARNING: &str = "You cannot click the filled squares!";

/// A row and a column, which may be off the board.
type Place = (usize, usize);
type Got<T> = Result<T, GraphicsError>;

struct Lab {
    win: GraphWin,
    board: [[char; 3]; 3],
    marks: Vec<Drawn<Text>>,
    message: Drawn<Text>,
}

fn main() -> ExitCode {
    exit_code(run(&std::env::args().nth(1).unwrap_or_default()))
}

fn run(way: &str) -> Got<()> {
    let has_strip = way != "no-strip";
    let (width, height) = if has_strip { (305, 350) } else { (300, 300) };
    let mut win = GraphWin::new("20290001", width, height)?;
    let mut marks = Vec::new();
    for square in 0..9 {
        let corner = Point::new(square % 3 * 100, square / 3 * 100);
        win.add(Rectangle::new(corner, corner.moved(100, 100)));
        marks.push(win.add(Text::new(corner.moved(50, 50), "").size(24)));
    }
    let message = win.add(Text::new(Point::new(150, if has_strip { 325 } else { 190 }), ""));
    let mut lab = Lab { win, board: [[' '; 3]; 3], marks, message };
    match way {
        "nine-rounds" => lab.count_rounds(9)?,
        "thirty-rounds" => lab.count_rounds(30)?,
        "one-if-for-q" => return lab.one_if_for_q(),
        "one-key-each-round" => return lab.one_key_each_round(),
        "asks-is-open" => return lab.poll_while_open(),
        _ => {}
    }
    while lab.result().is_none() && !way.ends_with("rounds") {
        let place = match way {
            "board-then-empty" => lab.board_then_empty()?,
            "empty-then-board" => lab.empty_then_board()?,
            "second-chance" => lab.second_chance()?,
            "ten-tries" => lab.ten_tries()?,
            "forgets-to-clear" => lab.forgets_to_clear()?,
            "clamps-the-retry" => lab.clamps_the_retry()?,
            "nested" => lab.nested()?,
            "recursive" => lab.recursive()?,
            "scolds" => lab.scolds()?,
            "flashes" => lab.flashes()?,
            _ => lab.one_loop()?,
        };
        if way == "outlived" {
            #[allow(clippy::zombie_processes, reason = "it is meant to outlive us")]
            Command::new("sleep").arg("600").spawn().unwrap();
            assert!(lab.board == [[' '; 3]; 3], "the second move");
        }
        lab.play(place);
    }
    while lab.win.get_key()? != Key::Char('q') {}
    Ok(())
}

/// The right ways.
impl Lab {
    fn one_loop(&mut self) -> Got<Place> {
        loop {
            let place = self.click()?;
            if self.is_filled(place) {
                self.message.set_text(WARNING);
            } else if is_on_the_board(place) {
                self.message.set_text("");
                return Ok(place);
            }
        }
    }

    fn nested(&mut self) -> Got<Place> {
        let mut place = self.click_on_the_board()?;
        while self.is_filled(place) {
            self.message.set_text(WARNING);
            place = self.click_on_the_board()?;
        }
        self.message.set_text("");
        Ok(place)
    }

    /// Every click clears the message first.
    fn recursive(&mut self) -> Got<Place> {
        let place = self.click()?;
        self.message.set_text(if self.is_filled(place) { WARNING } else { "" });
        if is_on_the_board(place) && !self.is_filled(place) { Ok(place) } else { self.recursive() }
    }

    /// It counts the mistakes, and its words change after three.
    fn scolds(&mut self) -> Got<Place> {
        let mut mistakes = 0;
        loop {
            let place = self.click()?;
            mistakes += 1;
            if is_on_the_board(place) && !self.is_filled(place) {
                self.message.set_text("");
                return Ok(place);
            } else if mistakes > 3 {
                self.message.set_text(format!("{mistakes} mistakes! Look again"));
            } else {
                self.message.set_text(if self.is_filled(place) { WARNING } else { "Too far" });
            }
        }
    }

    /// One short message serves for both mistakes, and input is forgotten while it shows.
    fn flashes(&mut self) -> Got<Place> {
        loop {
            let place = self.click()?;
            if is_on_the_board(place) && !self.is_filled(place) {
                return Ok(place);
            }
            self.message.set_text("Not there");
            pause(1.0);
            self.message.set_text("");
            self.win.discard_input();
        }
    }

    /// It reads no key until the game is over, so the letters pile up.
    fn poll_while_open(&mut self) -> Got<()> {
        while self.win.is_open() {
            if self.result().is_some() {
                if self.win.check_key()? == Some(Key::Char('q')) {
                    self.win.close();
                }
            } else if let Some(click) = self.win.check_mouse()? {
                self.take(place_of(click));
            }
        }
        Ok(())
    }
}

/// The wrong ways.
impl Lab {
    /// A filled square and then the strip is out of bounds.
    fn board_then_empty(&mut self) -> Got<Place> {
        let (mut row, mut column) = self.click_on_the_board()?;
        while self.board[row][column] != ' ' {
            self.message.set_text(WARNING);
            (row, column) = self.click()?;
        }
        self.message.set_text("");
        Ok((row, column))
    }

    /// The strip and then a filled square overwrites the mark.
    fn empty_then_board(&mut self) -> Got<Place> {
        let mut place = self.click()?;
        while self.is_filled(place) {
            self.message.set_text(WARNING);
            place = self.click()?;
        }
        while !is_on_the_board(place) {
            place = self.click()?;
        }
        self.message.set_text("");
        Ok(place)
    }

    /// A filled square uses up a round.
    fn count_rounds(&mut self, rounds: u32) -> Got<()> {
        for _ in 0..rounds {
            let place = self.click_on_the_board()?;
            self.take(place);
            if self.result().is_some() {
                break;
            }
        }
        Ok(())
    }

    /// After the result, any other key lets the game go on.
    fn one_if_for_q(&mut self) -> Got<()> {
        let mut takes_clicks = true;
        loop {
            match self.win.next_event(None)? {
                Some(Event::Click(click)) if takes_clicks => {
                    self.take(place_of(click));
                    takes_clicks = self.result().is_none();
                }
                Some(Event::Key(Key::Char('q'))) => return Ok(()),
                Some(Event::Key(_)) => takes_clicks = true,
                _ => {}
            }
        }
    }

    /// After the result, any other key makes it wait for a click, and so it misses a `q` too.
    fn one_key_each_round(&mut self) -> Got<()> {
        loop {
            let place = self.click()?;
            self.take(place);
            if self.result().is_some() && self.win.get_key()? == Key::Char('q') {
                return Ok(());
            }
        }
    }

    /// The third filled square in a row is overwritten.
    fn second_chance(&mut self) -> Got<Place> {
        let mut place = self.click_on_the_board()?;
        for _ in 0..2 {
            if self.is_filled(place) {
                self.message.set_text(WARNING);
                place = self.click_on_the_board()?;
            }
        }
        self.message.set_text("");
        Ok(place)
    }

    /// It panics after ten wasted clicks.
    fn ten_tries(&mut self) -> Got<Place> {
        for _ in 0..10 {
            let place = self.click()?;
            self.message.set_text(if self.is_filled(place) { WARNING } else { "" });
            if is_on_the_board(place) && !self.is_filled(place) {
                return Ok(place);
            }
        }
        unreachable!("nobody misses ten times")
    }

    /// After a filled square and then the strip, the warning stays.
    fn forgets_to_clear(&mut self) -> Got<Place> {
        let mut was_filled = false;
        loop {
            let place = self.click()?;
            if self.is_filled(place) {
                self.message.set_text(WARNING);
            } else if is_on_the_board(place) {
                if was_filled {
                    self.message.set_text("");
                }
                return Ok(place);
            }
            was_filled = self.is_filled(place);
        }
    }

    /// After a filled square, the strip plays the square above it.
    fn clamps_the_retry(&mut self) -> Got<Place> {
        let mut place = self.click_on_the_board()?;
        while self.is_filled(place) {
            self.message.set_text(WARNING);
            let (row, column) = self.click()?;
            place = (row.min(2), column.min(2));
        }
        self.message.set_text("");
        Ok(place)
    }
}

/// What all the ways share.
impl Lab {
    fn click(&mut self) -> Got<Place> {
        Ok(place_of(self.win.get_mouse()?))
    }

    fn click_on_the_board(&mut self) -> Got<Place> {
        loop {
            let place = self.click()?;
            if is_on_the_board(place) {
                return Ok(place);
            }
        }
    }

    fn is_filled(&self, place: Place) -> bool {
        is_on_the_board(place) && self.board[place.0][place.1] != ' '
    }

    fn take(&mut self, place: Place) {
        if self.is_filled(place) {
            self.message.set_text(WARNING);
        } else if is_on_the_board(place) {
            self.message.set_text("");
            self.play(place);
        }
    }

    fn play(&mut self, (row, column): Place) {
        self.mark(3 * row + column, 'X');
        let empty = (0..9).filter(|&square| self.board.as_flattened()[square] == ' ');
        if self.result().is_none()
            && let Some(square) = fastrand::choice(Vec::from_iter(empty))
        {
            self.mark(square, 'O');
        }
        if let Some(result) = self.result() {
            self.message.set_text(result);
        }
    }

    fn mark(&mut self, square: usize, mark: char) {
        self.board.as_flattened_mut()[square] = mark;
        self.marks[square].set_text(mark);
    }

    fn result(&self) -> Option<&'static str> {
        let board = self.board.as_flattened();
        let has_won = |mark| LINES.iter().any(|line| line.map(|at| board[at]) == [mark; 3]);
        match (has_won('X'), has_won('O')) {
            (true, _) => Some("X Wins"),
            (_, true) => Some("O Wins"),
            _ => (!board.contains(&' ')).then_some("Draw!"),
        }
    }
}

fn place_of(click: Point) -> Place {
    (click.y as usize / 100, click.x as usize / 100)
}

fn is_on_the_board((row, column): Place) -> bool {
    row < 3 && column < 3
}
