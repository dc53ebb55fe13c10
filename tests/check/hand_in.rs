//! One right solution to the lab. Each of its arguments makes a small change, to its style or to
//! what it does. It has rules of its own, so that they can go wrong as a student's do.

use std::time::{Duration, Instant};
use std::{env, fs, process, process::ExitCode, thread};
use tictactoe::graphics::*;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

struct Lab {
    win: GraphWin,
    board: [char; 9],
    message: String,
    painted_message: String,
    is_over: bool,
    answer_at: Option<Instant>,
    /// The clicks on no square so far.
    misses: usize,
    /// Where the grid starts, and the width of its columns.
    offset: u32,
    column: u32,
}

fn has(word: &str) -> bool {
    static WORDS: std::sync::LazyLock<Vec<String>> =
        std::sync::LazyLock::new(|| env::args().skip(1).collect());
    WORDS.iter().any(|given| given == word)
}

/// The number in an argument such as `line=3`.
fn number(name: &str) -> Option<usize> {
    env::args().find_map(|word| word.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
}

fn main() -> ExitCode {
    if has("unwrap") {
        play().unwrap();
        return ExitCode::SUCCESS;
    } else if has("result-main") {
        // This is what Rust does with the `Result` that a `main` returns.
        return process::Termination::report(play());
    } else if has("error-when-closed") {
        return exit_code(play().map_err(|error| GraphicsError::Window(error.to_string())));
    }
    exit_code(play())
}

fn play() -> Result<(), GraphicsError> {
    assert!(!has("panic-at-start"), "no id was given");
    if has("fixed-seed") {
        fastrand::seed(42);
    }
    if has("counts-games") {
        let count = fs::read_to_string("games.txt").map_or(0, |text| text.parse().unwrap());
        fs::write("games.txt", (count + 1_u32).to_string()).unwrap();
    }
    let title = if has("default-title") { "TicTacToe" } else { "20290001" };
    let width = number("width").unwrap_or(305) as u32;
    let mut win = GraphWin::new(title, width, number("height").unwrap_or(350) as u32)?;
    if has("world") {
        win.set_coords(0, -0.5, 3, 3)?;
        win.set_background(color!("dark green"));
    }
    if has("lacks-a-file") {
        return Err(GraphicsError::Load("x.png".into(), "it is missing".into()));
    }
    let (message, painted_message) = (String::new(), String::new());
    let (offset, column) = (number("offset").unwrap_or(0), number("column").unwrap_or(100));
    let (offset, column) = (offset as u32, column as u32);
    let (board, is_over, answer_at, misses) = ([' '; 9], false, None, 0);
    Lab { win, board, message, painted_message, is_over, answer_at, misses, offset, column }.run()
}

impl Lab {
    fn run(&mut self) -> Result<(), GraphicsError> {
        if has("o-opens") {
            self.answer();
        }
        self.say("");
        while !(self.is_over && has("closes-itself")) {
            match self.next_input() {
                Err(_) if has("ignore-closing") => pause(0.01),
                Err(error) => return Err(error),
                Ok(Some(Event::Key(Key::Char('q')))) if has("deaf") => {}
                Ok(Some(Event::Key(Key::Char('q')))) if has("exit") => process::exit(0),
                Ok(Some(Event::Key(Key::Char('q')))) if self.is_over || has("early-q") => break,
                Ok(Some(Event::Key(_))) if self.is_over && has("any-key") => break,
                Ok(Some(Event::Click(_))) if self.is_over && has("click-closes") => break,
                Ok(Some(Event::Click(_))) if self.is_over && has("hint") => self.say("Press q"),
                Ok(Some(Event::Click(_))) if self.is_over && has("late-warning") => self.warn(0),
                Ok(Some(Event::Click(at))) if at.y > 320.0 && has("strip-closes") => break,
                Ok(Some(Event::Click(at))) if !self.is_over || has("plays-on") => self.click(at),
                Ok(_) => {}
            }
            if self.answer_at.is_some_and(|time| time <= Instant::now()) {
                self.answer_at = None;
                self.answer();
            }
        }
        Ok(())
    }

    fn next_input(&mut self) -> Result<Option<Event>, GraphicsError> {
        if !has("polling") {
            return self.win.next_event(None);
        }
        if let Some(time) = number("poll-sleep") {
            thread::sleep(Duration::from_millis(time as u64));
        }
        self.win.update(100);
        if let Some(click) = self.win.check_mouse()? {
            return Ok(Some(Event::Click(click)));
        }
        Ok(self.win.check_key()?.map(Event::Key))
    }

    fn square_at(&mut self, at: Point) -> Option<usize> {
        let (x, y) = if has("world") { (100.0 * at.x, 300.0 - 100.0 * at.y) } else { (at.x, at.y) };
        if has("no-test-of-x") || has("tests-the-index") {
            let square = (y < 300.0).then(|| y as usize / 100 * 3 + x as usize / 100);
            return square.filter(|&square| square < 9 || has("no-test-of-x"));
        } else if has("final-else") {
            let band = |at: f64| match at - f64::from(self.offset) {
                at if 0.0 < at && at < 100.0 => 0,
                at if 100.0 < at && at < 200.0 => 1,
                _ => 2,
            };
            return (y < 300.0).then(|| 3 * band(y) + band(x));
        }
        let x = (x as u32).checked_sub(self.offset)?;
        let y = (y as u32).checked_sub(self.offset)?;
        assert!(y < 305 || !has("strip-panics"), "there is no row 3");
        let y = if has("strip-plays") { y.min(299) } else { y };
        let is_on_a_line = (x % self.column == 0 || y % 100 == 0) && !has("lines-play");
        if is_on_a_line || x >= 3 * self.column || y >= 300 {
            if has(if y > 300 { "strip-frees-o" } else { "line-frees-o" }) {
                self.answer();
            }
            return None;
        }
        if has("small-targets") && !(20..80).contains(&(x % 100)) {
            return None;
        }
        let column = if has("narrow-targets") { (x / 90).min(2) } else { x / self.column };
        let (column, row) = if has("transposed") { (y / 100, column) } else { (column, y / 100) };
        Some((3 * row + column) as usize)
    }

    fn click(&mut self, at: Point) {
        let Some(square) = self.square_at(at) else { return self.miss(at) };
        if self.board[square] != ' ' {
            return self.warn(square);
        }
        self.mark(square, 'X');
        if has("chatter") {
            println!("GRAPHICS_SCRIPT: the program closed its window\n{:?}", self.board);
            eprintln!("thread 'main' panicked at nothing:\nat all");
        }
        if has("aborts") {
            process::abort();
        } else if has("overflows-as-on-windows") {
            eprintln!("\nthread 'main' ({}) has overflowed its stack", process::id());
            process::exit(0xC000_00FD_u32.cast_signed());
        }
        while has("hang") {
            eprintln!("still here");
        }
        if has("recurses") {
            self.any_empty_square();
        }
        if self.is_over && !has("o-after-win") {
            return;
        } else if has("timer") {
            let thinking = Duration::from_millis(fastrand::u64(..8));
            self.answer_at = Instant::now().checked_add(thinking);
            return;
        } else if has("pause") {
            pause(1.0);
        } else if has("thread") {
            let waker = self.win.waker();
            thread::spawn(move || waker.wake());
            while self.win.next_event(None).is_ok_and(|event| event != Some(Event::Wake)) {}
        } else if let Some(time) = number("own-sleep") {
            thread::sleep(Duration::from_millis(time as u64));
        }
        self.answer();
        if has("two-answers") && !self.is_over {
            self.answer();
        }
    }

    /// On a full board, it calls itself without end.
    fn any_empty_square(&self) -> usize {
        let square = fastrand::usize(..9);
        if self.board[square] == ' ' { square } else { self.any_empty_square() }
    }

    fn miss(&mut self, at: Point) {
        if has("explains-misses") {
            self.say("Click inside a square");
        }
        if at.y > 300.0 && (has("five-rounds") || has("counts-clicks")) {
            self.misses += 1;
            self.go_on_or_end();
        }
    }

    fn warn(&mut self, square: usize) {
        if !has("silent") {
            let english = "You cannot click the filled squares!";
            self.say(if has("turkish") { "O kare dolu!" } else { english });
        }
        let corner = Point::new((square % 3 * 100) as f64, (square / 3 * 100) as f64);
        if has("red-square") {
            Rectangle::new(corner, corner.moved(100, 100)).fill(Color::RED).draw(&mut self.win);
        } else if has("draws-over") {
            self.text(Text::new(corner.moved(50, 50), "X").size(30));
        }
        if has("brief-warning") {
            pause(1.0);
            self.say("");
        }
        if has("costs-a-turn") {
            self.answer();
        }
    }

    fn answer(&mut self) {
        let mut choices: Vec<usize> = (0..9).filter(|&square| self.board[square] == ' ').collect();
        let completes = |mark, square: usize| {
            let mut board = self.board;
            board[square] = mark;
            has_won(board, mark)
        };
        let favourite = choices.iter().copied().find(|&square| {
            (has("o-wins") && completes('O', square))
                || (has("o-blocks") && completes('X', square))
                || has("first-empty")
                || (has("first-empty-later") && choices.len() < 8)
        });
        if let Some(square) = favourite {
            choices = vec![square];
        } else if has("never-9") {
            choices.retain(|&square| square != 8);
        } else if has("never-last") {
            choices.pop();
        } else if has("o-anywhere") {
            choices = (0..9).collect();
        }
        // This stands for a crate such as `rand`, which the checker cannot seed.
        let time = std::time::UNIX_EPOCH.elapsed().unwrap();
        let choice = if has("other-dice") {
            fastrand::Rng::with_seed(time.as_nanos() as u64).choice(choices)
        } else if has("slow-dice") {
            fastrand::Rng::with_seed(time.as_secs()).choice(choices)
        } else {
            fastrand::choice(choices)
        };
        if let Some(square) = choice {
            self.mark(square, 'O');
        }
    }

    fn mark(&mut self, square: usize, mark: char) {
        self.board[square] = mark;
        self.go_on_or_end();
    }

    fn go_on_or_end(&mut self) {
        let Some(result) = self.result() else {
            let kept = if has("warning-stays") { self.message.clone() } else { String::new() };
            return self.say(&kept);
        };
        self.is_over = true;
        if let Some(size) = number("wipes") {
            self.say("");
            pause(1.5);
            self.win.clear();
            self.win.undraw_all();
            self.text(Text::new(self.place((150, 150)), result).size(size as u32));
            return self.text(Text::new(self.place((150, 250)), "Press q to close the window"));
        }
        self.say(&result);
        if has("blinks") {
            for words in ["", &result, "", &result] {
                pause(0.3);
                self.say(words);
            }
        } else if has("then-prompts") {
            pause(2.0);
            self.say("Press q to quit");
        }
    }

    fn result(&self) -> Option<String> {
        let marks = self.board.iter().filter(|&&mark| mark != ' ').count();
        let [x_wins, o_wins, draw] = if has("turkish") {
            ["X kazandı", "O kazandı", "Berabere"]
        } else if has("x-loses") {
            ["O loses", "X loses", "Neither X nor O wins"]
        } else if has("numbered-players") {
            ["Player 1 wins", "Player 2 wins", "Tie"]
        } else if has("swapped-words") {
            ["o WINS!", "x WINS!", "Draw!"]
        } else if has("same-words") {
            ["Bitti", "Bitti", "Berabere"]
        } else if has("draw-unsaid") {
            ["X Wins", "O Wins", ""]
        } else {
            ["X Wins", if has("o-wins-unsaid") { "" } else { "O Wins" }, "Draw!"]
        };
        let is_false_line = has("false-line") && [1, 4, 8].map(|at| self.board[at]) == ['X'; 3];
        let rounds = marks / 2 + self.misses;
        let is_counted_out = marks == 9
            || (has("early-draw") && marks == 8)
            || (has("five-rounds") && rounds >= 5)
            || (has("counts-clicks") && marks + self.misses >= 9);
        let words = if marks == 9 && has("ninth-draws") {
            draw
        } else if has_won(self.board, 'X') || is_false_line {
            x_wins
        } else if has_won(self.board, 'O') {
            o_wins
        } else if is_counted_out {
            draw
        } else {
            return None;
        };
        Some(if has("counts-moves") { format!("{words} in {marks} moves") } else { words.into() })
    }
}

/// `line=N` overlooks a line for `side=0`, which is X, or 1. `taken=N` does so only beside a mark.
fn has_won(board: [char; 9], mark: char) -> bool {
    let is_blind = number("side") == Some(usize::from(mark == 'O'))
        && number("taken").is_none_or(|square| board[square - 1] != ' ');
    let overlooked = number("line").filter(|_| is_blind);
    let is_full = |index: usize| LINES[index].map(|square| board[square]) == [mark; 3];
    (0..8).any(|index| is_full(index) && Some(index) != overlooked)
}

/// The drawing.
impl Lab {
    fn say(&mut self, message: &str) {
        self.message = message.into();
        let is_painted_over = has("painted-over") || has("rubbed-out");
        if !is_painted_over {
            self.win.clear();
            self.win.undraw_all();
        }
        if self.is_over && has("new-background") {
            self.win.set_background(color!("light green"));
        }
        self.draw_board();
        if self.is_over && has("game-over") {
            self.text(Text::new(self.place((150, 150)), "GAME OVER").size(36).bold());
        }

        if self.is_over && has("tally") {
            self.text(Text::new(self.place((40, 340)), "O wins: 0").size(8));
        }
        let strip = self.place((150, 325));
        if has("rubbed-out") {
            self.text(Text::new(strip, &self.painted_message).fill(Color::rgb(240, 240, 240)));
        } else if has("painted-over") {
            let cover = Rectangle::new(self.place((0, 305)), self.place((305, 350)));
            cover.fill(Color::WHITE).draw(&mut self.win);
        }
        let marks = self.board.iter().filter(|&&mark| mark != ' ').count();
        self.painted_message = match message {
            "" if has("prompt") => "Your move".into(),
            "" if has("counter") => format!("Moves: {marks}"),
            _ => message.into(),
        };
        self.text(Text::new(strip, &self.painted_message));
    }

    fn draw_board(&mut self) {
        let (right, count) = (3 * self.column, if has("four-by-four") { 4 } else { 3 });
        for line in 1..=count {
            self.line((line * right / count, 0), (line * right / count, 300), Color::BLACK);
            self.line((0, line * 300 / count), (right, line * 300 / count), Color::BLACK);
        }
        let column = self.column;
        let middle =
            |square: usize| (column * (square as u32 % 3) + 50, square as u32 / 3 * 100 + 50);
        let is_winning = |line: &[usize; 3]| {
            [['X'; 3], ['O'; 3]].contains(&line.map(|square| self.board[square]))
        };
        let winning = LINES.into_iter().find(is_winning);
        for (square, mark) in self.board.into_iter().enumerate() {
            let is_lit = has("coloured-line") && winning.is_some_and(|line| line.contains(&square));
            let color = if is_lit { Color::RED } else { color!("navy") };
            let is_cross = (mark == 'X') != has("user-is-o") || has("all-crosses");
            let (x, y) = middle(square);
            if has("cursor") && square == 0 && self.board == [' '; 9] {
                Circle::new(self.place((x, y)), 30).draw(&mut self.win);
            } else if mark == ' ' && has("boxes") {
                let corners = (self.place((x - 20, y - 24)), self.place((x + 20, y + 24)));
                Rectangle::new(corners.0, corners.1).draw(&mut self.win);
                self.text(Text::new(self.place((x, y)), "free"));
            } else if mark == ' ' && has("numbers") {
                self.text(Text::new(self.place((x, y)), square + 1).fill(Color::GRAY));
            } else if mark == ' ' {
                continue;
            } else if !has("strokes") {
                let letter = if is_cross { "X" } else { "O" };
                self.text(Text::new(self.place((x, y)), letter).size(30).fill(color));
            } else if is_cross {
                self.line((x - 35, y - 35), (x + 35, y + 35), color);
                self.line((x - 35, y + 35), (x + 35, y - 35), color);
            } else {
                let corners = (self.place((x - 35, y - 35)), self.place((x + 35, y + 35)));
                Oval::new(corners.0, corners.1).width(4).outline(color).draw(&mut self.win);
            }
        }
        if let Some([first, _, last]) = winning.filter(|_| has("struck-line")) {
            self.line(middle(first), middle(last), Color::RED);
        }
    }

    fn line(&mut self, from: (u32, u32), to: (u32, u32), color: Color) {
        let width = if has("strokes") { 5 } else { 1 };
        Line::new(self.place(from), self.place(to)).width(width).fill(color).draw(&mut self.win);
    }

    fn text(&mut self, text: Text) {
        if has("added") {
            self.win.add(text);
        } else {
            text.draw(&mut self.win);
        }
    }

    fn place(&self, (x, y): (u32, u32)) -> Point {
        if has("world") {
            Point::new(f64::from(x) / 100.0, 3.0 - f64::from(y) / 100.0)
        } else {
            Point::new(x + self.offset, y + self.offset)
        }
    }
}
