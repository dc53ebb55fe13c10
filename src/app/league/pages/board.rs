//! The board, during a game and after it.

use crate::app::league::layout::{self, BUTTON_HEIGHT, color_of};
use crate::app::league::records::Records;
use crate::app::league::shared::{Route, Seats, Shared};
use crate::app::league::sitting::{Player, Sitting, level_name};
use crate::store::Store;
use crate::ui::board::{Animation, Badge, Grid};
use crate::ui::*;
use std::time::Duration;
use tictactoe::game::{Computer, Level, Mark, Outcome, Square};
use tictactoe::graphics::Key;

const COMPUTER_DELAY: Duration = Duration::from_millis(500);
const BADGE_HEIGHT: f64 = 68.0;

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    KeepPlaying,
    GiveUp(Mark),
    Stop,
}

pub struct BoardPage {
    pub sitting: Sitting,
    /// When the last move was made or the game began, unless there has been an undo since. The
    /// computer's delay and the animations count from here, so an undo has nothing to cancel.
    moved_at: Option<Duration>,
    hint: Option<Square>,
    is_asking: bool,
}

/// What happens.
impl BoardPage {
    pub fn new(players: [Player; 2], shared: &mut Shared) -> BoardPage {
        let sitting = Sitting::new(players, shared.seeds.u64(..));
        BoardPage { sitting, moved_at: None, hint: None, is_asking: false }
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

    /// Closing the window on the computer is a loss. Two people watch each other.
    pub fn close(&mut self, shared: &mut Shared) {
        if self.sitting.is_at_stake() && !self.sitting.is_person(Mark::X) {
            self.give_up(Mark::O, shared);
        }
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

    fn give_up(&mut self, mark: Mark, shared: &mut Shared) {
        self.sitting.gave_up = Some(mark);
        self.end_if_over(shared);
    }

    fn end_if_over(&mut self, shared: &mut Shared) {
        match self.sitting.outcome() {
            Some(Outcome::Win(winner)) if self.sitting.is_person(winner) => {
                shared.cues.play(Cue::Applause)
            }
            Some(_) => shared.cues.play(Cue::LowPhrase),
            None => return,
        }
        self.sitting.check_logins(&shared.records.store);
        if let Some(game) = self.sitting.record() {
            shared.records.save(game);
        }
    }
}

/// Who plays next.
impl BoardPage {
    /// Anyone whose login has ended is asked to log in first.
    fn play_again(&mut self, store: &Store, now: Duration) -> Route {
        let seats = self.seats(store);
        let [Some(o), Some(x)] = seats else { return Route::Login(seats) };
        self.sitting.play_again([o, x]);
        self.moved_at = Some(now);
        Route::Stay
    }

    fn seats(&self, store: &Store) -> Seats {
        [Mark::O, Mark::X].map(|mark| self.sitting.player(mark).renewed(store))
    }
}

/// What shows.
impl BoardPage {
    pub fn show(&mut self, scene: &mut Scene, shared: &mut Shared, now: Duration) -> Route {
        let page = layout::whole_page().inset(MARGIN, MARGIN);
        let [board, side] = page.columns([page.height(), REST], MARGIN);
        let [o, x, kind, rest] = side.rows([BADGE_HEIGHT, BADGE_HEIGHT, 20.0, REST], GAP);
        let [_, headline, remarks, buttons @ ..] =
            rest.rows([0.0, 48.0, REST, BUTTON_HEIGHT, BUTTON_HEIGHT, BUTTON_HEIGHT], GAP);
        scene.dialog_place = Some(rest);

        let grid = Grid {
            round: &self.sitting.round,
            animation: Animation::since(self.moved_at, now),
            color_of,
            has_colored_squares: false,
            can_play: self.sitting.is_persons_turn(),
            hint: self.hint,
        };
        if let Some(square) = grid.show(scene, board) {
            self.play(square, shared, now);
        }
        self.add_badge(scene, o, Mark::O);
        self.add_badge(scene, x, Mark::X);
        scene.label(kind, Label::note(self.kind_of_game()));
        scene.label(headline, self.headline(headline));
        if self.sitting.outcome().is_some() {
            scene.name = "Game over".to_owned();
            self.add_remarks(scene, remarks, &shared.records);
            return self.show_buttons_after_game(scene, buttons, &shared.records.store, now);
        }
        scene.name = "Board".to_owned();
        let route = self.show_buttons_during_game(scene, buttons, shared);
        if self.is_asking { self.ask_who_gives_up(scene, shared) } else { route }
    }

    fn show_buttons_during_game(
        &mut self,
        scene: &mut Scene,
        places: [Rect; 3],
        shared: &mut Shared,
    ) -> Route {
        let [first, second, third] = places;
        let is_ranked = self.sitting.is_ranked();
        if !is_ranked {
            let [hint, undo] = second.columns([REST; 2], GAP);
            let hint = Control::button("Hint", hint).key(Key::Char('h'));
            if scene.add(hint.enabled(self.sitting.is_persons_turn())) {
                self.hint = Computer::new(Level::Perfect, 0).choose(&self.sitting.round);
            }
            let undo = Control::button("Undo", undo).key(Key::Char('u'));
            if scene.add(undo.enabled(self.sitting.has_person_moved())) {
                self.sitting.undo();
                self.moved_at = None;
                self.hint = None;
            }
        }
        let wants_back = scene.add(layout::back_button(third));
        let wants_to_quit = scene.is_shortcut(Key::Char('q'));
        let sound = if is_ranked { second } else { first };
        shared.cues.add_button(scene, Rect::around(sound.center(), 140.0, 36.0));
        if !wants_back && !wants_to_quit {
            Route::Stay
        } else if self.sitting.is_at_stake() {
            self.is_asking = true;
            Route::Stay
        } else if wants_to_quit && !is_ranked {
            Route::Quit
        } else {
            Route::Back
        }
    }

    fn ask_who_gives_up(&mut self, scene: &mut Scene, shared: &mut Shared) -> Route {
        let text = "This game is ranked, so giving up counts as a loss.";
        let has_moved = |mark| self.sitting.is_person_who_has_moved(mark);
        let is_a_choice = has_moved(Mark::O) && has_moved(Mark::X);
        let title = if is_a_choice { "Who gives up?" } else { "Give up?" };
        let mut dialog = Dialog::new(title, text, Answer::KeepPlaying)
            .button("Keep playing", Answer::KeepPlaying);
        for mark in [Mark::O, Mark::X] {
            if has_moved(mark) {
                let words = format!("{} ({mark}) gives up", self.sitting.name(mark));
                dialog = dialog.button(words, Answer::GiveUp(mark));
            }
        }
        if self.sitting.is_person(Mark::X) {
            dialog = dialog.button("Stop with no result", Answer::Stop);
        }
        let Some(answer) = dialog.show(scene, layout::whole_page()) else { return Route::Stay };
        self.is_asking = false;
        match answer {
            Answer::KeepPlaying => {}
            Answer::GiveUp(mark) => self.give_up(mark, shared),
            Answer::Stop => return Route::Back,
        }
        Route::Stay
    }

    fn show_buttons_after_game(
        &mut self,
        scene: &mut Scene,
        places: [Rect; 3],
        store: &Store,
        now: Duration,
    ) -> Route {
        let [first, second, third] = places;
        let has_two_people = self.sitting.is_person(Mark::X);
        let again = Control::button("Play again", if has_two_people { first } else { second });
        if scene.add_focused(again.key(Key::Enter).look(Look::Main)) {
            return self.play_again(store, now);
        }
        if has_two_people {
            let [new_o, new_x] = second.columns([REST; 2], GAP);
            if scene.add(Control::button("New O", new_o).key(Key::Char('o'))) {
                let [_, x] = self.seats(store);
                return Route::Login([None, x]);
            }
            if scene.add(Control::button("New X", new_x).key(Key::Char('x'))) {
                let [o, _] = self.seats(store);
                return Route::Login([o, None]);
            }
        }
        let [ranking, back] = third.columns([REST; 2], GAP);
        if scene.add(Control::button("Ranking", ranking).key(Key::Char('r'))) {
            return Route::Ranking;
        }
        if scene.add(layout::back_button(back)) {
            return Route::Back;
        }
        if scene.is_shortcut(Key::Char('q')) { Route::Quit } else { Route::Stay }
    }

    fn add_badge(&self, scene: &mut Scene, place: Rect, mark: Mark) {
        let is_lit = match self.sitting.outcome() {
            Some(outcome) => outcome == Outcome::Win(mark),
            None => self.sitting.round.turn() == mark,
        };
        let (name, wins) = (self.sitting.name(mark), self.sitting.count_of(Outcome::Win(mark)));
        let badge = Badge { mark, color: color_of(mark), name: &name, wins, is_lit };
        scene.figures.extend(badge.figures(place));
    }

    fn kind_of_game(&self) -> String {
        let kind = match [Mark::O, Mark::X].map(|mark| self.sitting.is_logged_out(mark)) {
            _ if !self.sitting.is_ranked() => "Friendly game",
            [false, false] => "Ranked game",
            [true, false] => "Not ranked for O",
            [false, true] => "Not ranked for X",
            [true, true] => "Not ranked",
        };
        let mut parts = vec![kind.to_owned()];
        parts.extend(self.sitting.level().map(level_name).map(String::from));
        match self.sitting.count_of(Outcome::Draw) {
            0 => {}
            1 => parts.push("1 tie".to_owned()),
            ties => parts.push(format!("{ties} ties")),
        }
        parts.join(" · ")
    }

    fn headline(&self, place: Rect) -> Label {
        let (mark, words, size) = match self.sitting.outcome() {
            Some(Outcome::Draw) => return Label::new("Tie!", size::TITLE).bold(),
            Some(Outcome::Win(winner)) => (winner, " wins!", size::TITLE),
            None => (self.sitting.round.turn(), "'s turn", size::HEADING),
        };
        let name = Label::new(self.sitting.name(mark), size).color(color_of(mark)).bold();
        let is_lone_guest =
            *self.sitting.player(mark) == Player::Guest && self.sitting.level().is_some();
        match self.sitting.outcome() {
            Some(_) if is_lone_guest => name.with_text("You win!"),
            None if is_lone_guest => name.with_text("Your turn"),
            _ => name.followed_by(words, place),
        }
    }

    fn add_remarks(&self, scene: &mut Scene, mut place: Rect, records: &Records) {
        let about =
            |mark, words: &str| Label::note(self.sitting.name(mark)).followed_by(words, place);
        let mut lines = Vec::new();
        lines.extend(self.sitting.gave_up.map(|mark| about(mark, " gave up.")));
        let mut notice = None;
        if !self.sitting.is_ranked() {
            lines.push(Label::note("Friendly games are not saved."));
        } else if records.is_busy() {
            lines.push(Label::note("Saving…"));
        } else if records.has_unsaved_games() {
            notice = Some("This game is not saved yet.".to_owned());
        } else {
            for mark in [Mark::O, Mark::X] {
                let member = self.sitting.account(mark).map(|account| &account.name);
                let mut standings = records.standings.iter().flatten();
                if self.sitting.is_logged_out(mark) {
                    lines.push(about(mark, " gets no score."));
                    notice = Some("The account was removed, or has a new password.".into());
                } else if let Some(standing) = standings.find(|row| Some(&row.name) == member) {
                    lines.push(about(mark, &format!(" is now {}.", ordinal(standing.rank))));
                }
            }
            notice = notice.or(records.notice());
        }
        for line in lines {
            let [first, rest] = place.rows([line.line_pitch(), REST], 0.0);
            scene.label(first, line);
            place = rest;
        }
        if let Some(notice) = notice {
            scene.paragraph(Rect { top: place.top + SMALL_GAP, ..place }, layout::warning(notice));
        }
    }
}

fn ordinal(number: usize) -> String {
    let ending = match (number % 10, number % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

#[cfg(test)]
mod tests {
    #[test]
    fn ranks_have_their_endings() {
        let ranks = [1, 2, 3, 4, 11, 12, 13, 21, 102, 113].map(super::ordinal);
        assert_eq!(ranks.join(" "), "1st 2nd 3rd 4th 11th 12th 13th 21st 102nd 113th");
    }
}
