//! How the board page looks.

use super::state::{Action, BoardPage};
use crate::app::league::layout::{self, BUTTON_HEIGHT, color_of};
use crate::app::league::{records::Records, shared::Shared, sitting::level_name};
use crate::ui::board::{self, Animation, Badge};
use crate::ui::{palette::*, *};
use std::time::Duration;
use tictactoe::game::{Mark, Outcome, Square};
use tictactoe::graphics::Key;

const BADGE_HEIGHT: f64 = 68.0;

impl BoardPage {
    pub fn scene(&self, shared: &Shared, now: Duration) -> Scene<Action> {
        let page = layout::whole_page().inset(MARGIN, MARGIN);
        let [board, side] = page.columns([page.height(), REST], MARGIN);
        let [o, x, kind, rest] = side.rows([BADGE_HEIGHT, BADGE_HEIGHT, 20.0, REST], GAP);
        let [_, headline, remarks, buttons @ ..] =
            rest.rows([0.0, 48.0, REST, BUTTON_HEIGHT, BUTTON_HEIGHT, BUTTON_HEIGHT], GAP);
        let is_over = self.sitting.outcome().is_some();

        let mut scene = Scene::new(if is_over { "Game over" } else { "Board" });
        scene.dialog_place = Some(rest);
        self.add_squares(&mut scene, board, Animation::since(self.moved_at, now));
        self.add_badge(&mut scene, o, Mark::O);
        self.add_badge(&mut scene, x, Mark::X);
        scene.label(kind, Label::note(self.kind_of_game()));
        scene.label(headline, self.headline(headline));
        if is_over {
            self.add_remarks(&mut scene, remarks, &shared.records);
            add_buttons_after_game(&mut scene, buttons);
        } else {
            self.add_buttons_during_game(&mut scene, buttons, shared);
        }
        if self.is_asking {
            self.question(rest).show(&mut scene, page);
        }
        scene
    }

    fn add_squares(&self, scene: &mut Scene<Action>, place: Rect, animation: Animation) {
        let round = &self.sitting.round;
        let winning_line = round.board().winning_line();
        for square in Square::all() {
            let mark = round.board().get(square);
            let can_play = mark.is_none() && self.sitting.is_persons_turn();
            let mut control =
                board::square(square, place, can_play.then_some(Action::Play(square)));
            let (center, side) = (control.place.center(), 0.64 * control.place.width());
            if winning_line.is_some_and(|line| line.contains(&square)) {
                control.style = Style::Colored(layout::winning_color(animation.win()));
                control.face.push(Figure::border(control.place, 5.0 * animation.win(), GOLD));
            }
            if let Some(mark) = mark {
                let side = side * animation.mark_size(round, square);
                control.face.extend(board::mark(mark, center, side, color_of(mark)));
            } else if self.hint == Some(square) {
                let faint = mix(CARD, color_of(round.turn()), 0.35);
                let [_, caption] = control.place.rows([REST, 36.0], 0.0);
                control.face.extend(board::mark(round.turn(), center, 0.7 * side, faint));
                let caption = caption.inset(2.0 * MARGIN, 0.0);
                control.face.push(Figure::label(caption, Label::note("Try here")));
            }
            scene.add(control);
        }
    }

    fn add_badge(&self, scene: &mut Scene<Action>, place: Rect, mark: Mark) {
        let is_lit = match self.sitting.outcome() {
            Some(outcome) => outcome == Outcome::Win(mark),
            None => self.sitting.round.turn() == mark,
        };
        let (name, wins) = (self.sitting.name(mark), self.sitting.count_of(Outcome::Win(mark)));
        let badge = Badge { mark, color: color_of(mark), name: &name, wins, is_lit };
        scene.figures.extend(badge.figures(place));
    }

    fn kind_of_game(&self) -> String {
        let kind = if self.sitting.is_ranked() { "Ranked game" } else { "Friendly game" };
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
        Label::new(self.sitting.name(mark), size)
            .color(color_of(mark))
            .bold()
            .followed_by(words, place)
    }

    fn add_remarks(&self, scene: &mut Scene<Action>, mut place: Rect, records: &Records) {
        let about =
            |mark, words: &str| Label::note(self.sitting.name(mark)).followed_by(words, place);
        let mut lines = Vec::new();
        lines.extend(self.sitting.gave_up.map(|mark| about(mark, " gave up.")));
        let mut notice = None;
        if !self.sitting.is_ranked() {
            lines.push(Label::note("Friendly games are not saved."));
        } else if records.is_saving() {
            lines.push(Label::note("Saving…"));
        } else if records.has_unsaved_games() {
            notice = Some("This game is not saved yet.".to_owned());
        } else {
            for mark in [Mark::O, Mark::X] {
                let mut standings = records.ranking.iter().flatten();
                if let Some(standing) =
                    standings.find(|row| Some(&row.name) == self.sitting.member(mark))
                {
                    lines.push(about(mark, &format!(" is now {}.", ordinal(standing.rank))));
                }
            }
            notice = records.notice();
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

    fn add_buttons_during_game(
        &self,
        scene: &mut Scene<Action>,
        [first, second, third]: [Rect; 3],
        shared: &Shared,
    ) {
        let is_ranked = self.sitting.is_ranked();
        if !is_ranked {
            let [hint, undo] = second.columns([REST; 2], GAP);
            let hint = Control::button("Hint", hint, Action::Hint).key(Key::Char('h'));
            let undo = Control::button("Undo", undo, Action::Undo).key(Key::Char('u'));
            scene.add(hint.enabled(self.sitting.is_persons_turn()));
            scene.add(undo.enabled(self.sitting.can_undo()));
        }
        let has_begun = !self.sitting.round.moves().is_empty();
        let leave = if is_ranked && has_begun { Action::AskWhoGivesUp } else { Action::Back };
        scene.add(layout::back_button(third, leave));
        scene.shortcut(Key::Char('q'), if is_ranked { leave } else { Action::Quit });
        let sound = if is_ranked { second } else { first };
        let sound = Rect::around(sound.center(), 140.0, 36.0);
        scene.add(shared.cues.button(sound, Action::ToggleSound));
    }

    fn question(&self, place: Rect) -> Dialog<Action> {
        let mut buttons = vec![("Keep playing".to_owned(), Action::KeepPlaying)];
        for mark in [Mark::O, Mark::X].into_iter().filter(|&mark| self.sitting.is_person(mark)) {
            let name = Label::new(self.sitting.name(mark), size::LARGE).bold();
            let room = place.inset(2.0 * MARGIN, 0.0);
            let label = name.followed_by(&format!(" ({mark}) gives up"), room);
            buttons.push((label.text, Action::GiveUp(mark)));
        }
        let text = "This game is ranked, so giving up counts as a loss.".to_owned();
        Dialog { title: "Who gives up?", text, buttons, cancel: Some(Action::KeepPlaying) }
    }
}

fn add_buttons_after_game(scene: &mut Scene<Action>, [first, second, third]: [Rect; 3]) {
    let again = Control::button("Play again", first, Action::PlayAgain).key(Key::Enter);
    scene.add_focused(again.style(Style::Main));
    scene.add(Control::button("Ranking", second, Action::Ranking));
    scene.add(layout::back_button(third, Action::Back));
    scene.shortcut(Key::Char('q'), Action::Quit);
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

#[test]
fn ranks_have_their_endings() {
    let ranks = [1, 2, 3, 4, 11, 12, 13, 21, 102, 113].map(ordinal);
    assert_eq!(ranks.join(" "), "1st 2nd 3rd 4th 11th 12th 13th 21st 102nd 113th");
}
