//! The lab's eight rules, judged from the pictures of each game. `Round` knows what should happen.
//! Rule 4 compares many games, and is in `endings.rs`.

use super::report::{Evidence, Report, Topic::Rule};
use super::{endings::Endings, picture::Picture, plan::Act, player::Game, run_time};
use tictactoe::game::{IllegalMove, Mark, Round, Square};

/// A random O gives the same answer to square 1 this many times with odds of 1 in 8^13.
const ENOUGH_ANSWERS: usize = 14;

#[derive(Default)]
pub struct Judge {
    report: Report,
    endings: Endings,
    /// O's answers to an opening on square 1.
    answers: Vec<Square>,
    first_answer: Option<Evidence>,
}

/// One act of a game, with the window before and after it.
struct Turn<'a> {
    game: &'a Game,
    /// 1 for the game's first act.
    number: usize,
    act: Act,
    empty: &'a Picture,
    before: &'a Picture,
    after: &'a Picture,
}

/// What we know of a game so far.
struct Table<'a> {
    round: Round,
    /// The message that followed the last move.
    usual_message: &'a [u8],
    /// The message that followed a click on a filled square since then.
    warning: Option<&'a [u8]>,
}

/// We no longer know the board, so the rest of this game cannot be judged.
struct Lost;

impl Judge {
    pub fn judge_first_game(&mut self, game: &Game, title: Option<&str>) {
        run_time::judge(game, &mut self.report);
        self.rule_1_the_board(game);
        self.rule_7_the_title(game, title);
    }

    pub fn judge_game(&mut self, game: &Game) {
        run_time::judge(game, &mut self.report);
        let Some(empty) = game.pictures.first() else { return };
        let round = Round::new(Mark::X);
        let mut table = Table { round, usual_message: empty.message(), warning: None };
        self.endings.note(&table.round, empty.message(), || Evidence::of(game, 0));

        for (index, pair) in game.pictures.windows(2).enumerate() {
            let (number, act) = (index + 1, game.acts[index]);
            let turn = Turn { game, number, act, empty, before: &pair[0], after: &pair[1] };
            let has_closed = number == game.last_act;
            // If a crash closed the window, no rule is to blame.
            if has_closed && run_time::fault(game).is_some() && act != Act::Key('q') {
                return;
            }
            let is_over = table.round.outcome().is_some();
            let judged = match act {
                Act::Key(_) => self.rule_8_the_keys(&turn, has_closed),
                _ if is_over => self.rule_6_after_the_end(&turn, has_closed),
                _ if has_closed => self.rule_8_closed_too_soon(&turn),
                Act::Edge(..) => self.rule_2_no_free_move(&turn),
                Act::Square(square) => match table.round.play(square) {
                    Err(IllegalMove::Filled) => self.rule_5_the_warning(&turn, &mut table),
                    _ => self.judge_move(&turn, square, &mut table),
                },
            };
            if judged.is_err() {
                return;
            }
        }
    }

    /// `table.round` has X's move, and gets O's answer here.
    fn judge_move<'a>(
        &mut self,
        turn: &Turn<'a>,
        square: Square,
        table: &mut Table<'a>,
    ) -> Result<(), Lost> {
        let answers = self.rule_2_taking_turns(turn, square)?;
        if table.round.outcome().is_none() {
            self.rule_3_the_answer(turn, &answers, &mut table.round)?;
        } else if !answers.is_empty() {
            return self.fail(4, turn, "won the game for X, and O still moved");
        }

        let message = turn.after.message();
        match table.warning.take() {
            Some(warning) if warning == message => {
                self.blame(5, turn, "was a valid move, and did not remove the warning");
                return Ok(());
            }
            Some(_) => self.report.pass(Rule(5), "a filled square warns, and costs no turn"),
            None => {}
        }
        table.usual_message = message;
        self.endings.note(&table.round, message, || Evidence::of(turn.game, turn.number));
        Ok(())
    }

    fn rule_1_the_board(&mut self, game: &Game) {
        let Some(picture) = game.pictures.first() else { return };
        let (width, height) = (picture.width, picture.height);
        let fault = if !(300..=305).contains(&width) || height <= 310 {
            format!("the window is {width} x {height}, and should be about 300 x 350")
        } else if !picture.has_grid() {
            "the first picture should show 3 by 3 squares of 100 pixels, and does not".into()
        } else {
            return self.report.pass(Rule(1), "the board is 3 by 3");
        };
        self.report.fail(Rule(1), fault, Evidence::of(game, 0));
    }

    /// Returns the new marks other than X's.
    fn rule_2_taking_turns(&mut self, turn: &Turn, square: Square) -> Result<Vec<Square>, Lost> {
        let mut new = turn.new_marks();
        let marked = turn.after.marked_squares(turn.empty);
        if !new.contains(&square) {
            self.fail(2, turn, "should put an X there, and the square stayed empty")?;
        }
        if turn.before.marked_squares(turn.empty).iter().any(|old| !marked.contains(old)) {
            self.fail(2, turn, "should leave the earlier marks, and one of them vanished")?;
        }
        new.retain(|&other| other != square);
        if new.len() > 1 {
            self.fail(2, turn, &format!("should get one answer, and got {}", new.len()))?;
        }
        if new.iter().any(|&answer| turn.after.inside(answer) == turn.after.inside(square)) {
            self.fail(2, turn, "should give an X and an O, and gave two marks that look alike")?;
        }
        self.report.pass(Rule(2), "X and O take turns, on empty squares");
        Ok(new)
    }

    fn rule_2_no_free_move(&mut self, turn: &Turn) -> Result<(), Lost> {
        match turn.new_marks().len() {
            0 => Ok(()),
            // It may play a square beside the line, but then we cannot tell which mark is the X.
            2 => Err(Lost),
            _ => self.fail(2, turn, "is on no square, and gave one side a free move"),
        }
    }

    fn rule_3_the_answer(
        &mut self,
        turn: &Turn,
        answers: &[Square],
        round: &mut Round,
    ) -> Result<(), Lost> {
        let Some(&answer) = answers.first() else {
            return self.fail(3, turn, "should be answered by O on an empty square, and was not");
        };
        round.play(answer).map_err(|_| Lost)?;
        if matches!(round.moves(), [opening, _] if opening.number() == 1) {
            self.answers.push(answer);
            self.first_answer.get_or_insert_with(|| Evidence::of(turn.game, turn.number));
        }
        Ok(())
    }

    fn rule_3_at_random(&mut self) {
        if self.do_answers_vary() {
            self.report.pass(Rule(3), "O answers each move, and its answers vary");
        } else if let Some(evidence) = self.first_answer.take()
            && self.answers.len() >= ENOUGH_ANSWERS
        {
            let (square, times) = (self.answers[0].number(), self.answers.len());
            let fault = format!(
                "O should answer at random, and met square 1 with square {square} all {times} times"
            );
            self.report.fail(Rule(3), fault, evidence);
        }
    }

    fn rule_5_the_warning<'a>(
        &mut self,
        turn: &Turn<'a>,
        table: &mut Table<'a>,
    ) -> Result<(), Lost> {
        if !turn.after.has_same_marks(turn.before, turn.empty) {
            return self.fail(5, turn, "was on a filled square, and still changed the marks");
        }
        if turn.after.message() == table.usual_message {
            self.blame(5, turn, "was on a filled square, and showed no warning");
        } else {
            table.warning = Some(turn.after.message());
        }
        Ok(())
    }

    fn rule_6_after_the_end(&mut self, turn: &Turn, has_closed: bool) -> Result<(), Lost> {
        let effect = if has_closed {
            "closed the window"
        } else if !turn.after.has_same_marks(turn.before, turn.empty) {
            "changed the marks"
        } else if turn.after.message() != turn.before.message() {
            "changed the message"
        } else {
            self.report.pass(Rule(6), "clicks change nothing once the game is over");
            return Ok(());
        };
        self.blame(6, turn, &format!("should do nothing after the game, and {effect}"));
        Ok(())
    }

    fn rule_7_the_title(&mut self, game: &Game, wanted: Option<&str>) {
        let Some(title) = &game.said.title else { return };
        let is_default = title.trim().is_empty() || title.trim().eq_ignore_ascii_case("TicTacToe");
        let wanted = match wanted {
            Some(wanted) if title != wanted => format!("{wanted:?}"),
            None if is_default => "the student's id".into(),
            _ => return self.report.pass(Rule(7), &format!("the title is {title:?}")),
        };
        let fault = format!("the title is {title:?}, and should be {wanted}");
        self.report.fail(Rule(7), fault, Evidence::of(game, 0));
    }

    fn rule_8_the_keys(&mut self, turn: &Turn, has_closed: bool) -> Result<(), Lost> {
        match (turn.act == Act::Key('q'), has_closed) {
            (true, true) => self.report.pass(Rule(8), "q closes the window when the game is over"),
            (true, false) => self.fail(8, turn, "should close the window, and did not")?,
            (false, true) => self.fail(8, turn, "closed the window, which only q should do")?,
            (false, false) => {}
        }
        Ok(())
    }

    fn rule_8_closed_too_soon(&mut self, turn: &Turn) -> Result<(), Lost> {
        self.fail(8, turn, "closed the window, which should stay open until q is pressed")
    }

    pub fn into_report(mut self) -> Report {
        self.rule_3_at_random();
        self.endings.judge(&mut self.report);
        for number in 1..=8 {
            self.report.excuse(Rule(number), "another failure stopped the games first");
        }
        self.report
    }

    pub fn has_found_a_board(&self) -> bool {
        self.report.has_passed(Rule(1))
    }

    pub fn has_seen_an_ending(&self) -> bool {
        self.endings.has_any()
    }

    pub fn has_seen_everything(&self) -> bool {
        self.endings.has_all() && self.do_answers_vary()
    }

    fn do_answers_vary(&self) -> bool {
        self.answers.iter().any(|&answer| answer != self.answers[0])
    }

    /// For a failure after which the game can still be followed.
    fn blame(&mut self, rule: u32, turn: &Turn, what: &str) {
        let evidence = Evidence::of(turn.game, turn.number);
        self.report.fail(Rule(rule), format!("{} {what}", turn.act), evidence);
    }

    fn fail(&mut self, rule: u32, turn: &Turn, what: &str) -> Result<(), Lost> {
        self.blame(rule, turn, what);
        Err(Lost)
    }
}

impl Turn<'_> {
    fn new_marks(&self) -> Vec<Square> {
        let old = self.before.marked_squares(self.empty);
        let mut marks = self.after.marked_squares(self.empty);
        marks.retain(|square| !old.contains(square));
        marks
    }
}
