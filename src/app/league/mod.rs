//! The league: which page shows, where the focus is, and what each action does.

mod board_view;
mod dialog;
mod form;
mod game;
mod look;
mod start;
mod table;
#[cfg(test)]
mod tests;

use super::widgets::{Button, PAPER, paint_ring};
use super::{Flow, Mode, shortcut};
use crate::store::{Name, Refusal, Score, Store};
use std::time::Duration;
use tictactoe::game::{Computer, Level};
use tictactoe::graphics::{Canvas, Event, Key};
use {dialog::Dialog, form::Form, form::Purpose, game::Game, start::Start, table::Table};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Back,
    OpenForm(Purpose),
    OpenRanking,
    SetLevel(Level),
    Submit,
    ConfirmDelete,
    Hint,
    Undo,
    PlayAgain,
    SaveResults,
    TurnPages(isize),
    Dismiss,
}

enum Page {
    Start(Start),
    /// A login, or Settings.
    Form(Form),
    /// The board, during the game and after it.
    Game(Game),
    Ranking(Table),
}

pub struct League {
    store: Store,
    page: Page,
    /// Counts through the page's fields and then its buttons.
    focus: usize,
    dialog: Option<Dialog>,
    level: Level,
    seeds: fastrand::Rng,
    /// Results whose save failed. Each later save takes them along.
    unsaved: Vec<(Name, Score)>,
}

impl League {
    pub fn new(store: Store, level: Level, seed: u64) -> League {
        League {
            page: Page::Start(Start::new(&store)),
            store,
            focus: 0,
            dialog: None,
            level,
            seeds: fastrand::Rng::with_seed(seed),
            unsaved: Vec::new(),
        }
    }

    pub fn save_results(&mut self) -> Result<(), Refusal> {
        if !self.unsaved.is_empty() {
            self.store.record(&self.unsaved)?;
            self.unsaved.clear();
        }
        Ok(())
    }

    fn open(&mut self, page: Page) {
        (self.page, self.focus) = (page, 0);
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        match &self.page {
            Page::Start(_) => start::buttons(self.level),
            Page::Form(form) => form.buttons(),
            Page::Game(game) => game.buttons(),
            Page::Ranking(table) => table.buttons(),
        }
    }

    fn field_count(&self) -> usize {
        if let Page::Form(form) = &self.page { form.field_count() } else { 0 }
    }

    /// Does what stays within the page, and returns any action that the event asks for.
    fn handle_on_page(&mut self, event: Event, now: Duration) -> Option<Action> {
        match (&mut self.page, event) {
            (_, Event::Key(Key::Escape)) => return Some(Action::Back),
            (Page::Form(form), Event::Click(point)) => {
                self.focus = form.click(point).unwrap_or(self.focus)
            }
            (Page::Form(form), Event::Key(key)) if self.focus < form.field_count() => match key {
                Key::Enter => return Some(Action::Submit),
                Key::Tab | Key::BackTab | Key::Up | Key::Down => {}
                _ => {
                    form.press(self.focus, key);
                    return None;
                }
            },
            (Page::Game(game), _) => {
                let results = game.handle(event, now);
                self.end_game(results);
            }
            (Page::Ranking(_), Event::Key(key)) => {
                if let Some(pages) = table::pages_turned_by(key) {
                    return Some(Action::TurnPages(pages));
                }
            }
            _ => {}
        }
        navigate(event, self.field_count(), &self.buttons(), &mut self.focus)
    }

    fn end_game(&mut self, results: Vec<(Name, Score)>) {
        if !results.is_empty() {
            self.focus = 0;
            self.unsaved.extend(results);
            self.save_or_offer_to_retry();
        }
    }

    fn save_or_offer_to_retry(&mut self) {
        self.dialog = self.save_results().err().map(|why| Dialog::failed_save(&why));
    }

    fn perform(&mut self, action: Action) -> Result<(), Refusal> {
        self.dialog = None;
        match (action, &mut self.page) {
            (Action::Back, Page::Form(form)) if form.purpose == Purpose::SecondLogin => {
                self.open(Page::Form(Form::new(Purpose::FirstLogin)));
            }
            (Action::Back, _) => self.open(Page::Start(Start::new(&self.store))),
            (Action::OpenForm(purpose), _) => self.open(Page::Form(Form::new(purpose))),
            (Action::OpenRanking, _) => {
                self.save_or_offer_to_retry();
                self.open(Page::Ranking(Table::new(self.store.ranking()?)));
            }
            (Action::SetLevel(level), _) => self.level = level,
            (Action::Submit | Action::ConfirmDelete, _) => {
                self.submit(action == Action::ConfirmDelete)?
            }
            (Action::Hint, Page::Game(game)) => game.hint(),
            (Action::Undo, Page::Game(game)) => game.undo(),
            (Action::PlayAgain, Page::Game(game)) => game.restart(),
            (Action::SaveResults, _) => self.save_or_offer_to_retry(),
            (Action::TurnPages(pages), Page::Ranking(table)) => table.turn(pages),
            _ => {}
        }
        Ok(())
    }

    fn submit(&mut self, is_confirmed: bool) -> Result<(), Refusal> {
        let Page::Form(form) = &self.page else { return Ok(()) };
        let (purpose, name, password) = (form.purpose, form.name()?, form.password(1)?);
        let done = match purpose {
            Purpose::Create => {
                self.store.create(&name, &password)?;
                format!("{name} can now play")
            }
            Purpose::ChangePassword => {
                self.store.change_password(&name, &password, &form.password(2)?)?;
                format!("{name} has a new password")
            }
            Purpose::Delete if is_confirmed => {
                self.store.delete(&name, &password)?;
                self.unsaved.retain(|(player, _)| *player != name);
                format!("{name} is deleted")
            }
            Purpose::Delete => {
                self.dialog = Some(Dialog::confirm_delete(&self.store.log_in(&name, &password)?));
                return Ok(());
            }
            Purpose::SoloLogin | Purpose::FirstLogin | Purpose::SecondLogin => {
                let player = self.store.log_in(&name, &password)?;
                return self.seat(player, purpose, form.first_player.clone());
            }
        };
        self.open(Page::Form(Form::new(purpose)));
        self.dialog = Some(Dialog::done(&done));
        Ok(())
    }

    /// Goes on from a good login.
    fn seat(&mut self, player: Name, purpose: Purpose, first: Option<Name>) -> Result<(), Refusal> {
        let page = match first {
            Some(first) if first == player => {
                return Err(Refusal::new(format!("{player} cannot play on both sides")));
            }
            Some(first) => Page::Game(Game::between(first, player)),
            None if purpose == Purpose::FirstLogin => Page::Form(Form::second_login(player)),
            None => {
                Page::Game(Game::against(player, Computer::new(self.level, self.seeds.u64(..))))
            }
        };
        self.open(page);
        Ok(())
    }
}

/// Moves the focus round some fields and then these buttons, or presses a button.
fn navigate(
    event: Event,
    fields: usize,
    buttons: &[Button<Action>],
    focus: &mut usize,
) -> Option<Action> {
    let stops = fields + buttons.len();
    match event {
        Event::Key(Key::Tab | Key::Down | Key::Right) => *focus = (*focus + 1) % stops,
        Event::Key(Key::BackTab | Key::Up | Key::Left) => *focus = (*focus + stops - 1) % stops,
        Event::Key(Key::Enter | Key::Char(' ')) => {
            return Some(buttons.get(focus.checked_sub(fields)?)?.action);
        }
        _ => return Some(buttons.iter().find(|button| button.is_pressed_by(event))?.action),
    }
    None
}

fn draw_buttons(canvas: &mut Canvas, buttons: &[Button<Action>], focus: Option<usize>) {
    if let Some(focused) = focus.and_then(|index| buttons.get(index)) {
        paint_ring(canvas, focused.area, look::FOCUS);
    }
    buttons.iter().for_each(|button| button.draw(canvas));
}

impl Mode for League {
    const SIZE: (u32, u32) = (600, 696);

    fn handle(&mut self, event: Event, now: Duration) -> Flow {
        let is_typing = self.dialog.is_none() && self.focus < self.field_count();
        if shortcut(event) == Some('q') && !is_typing {
            return Flow::Quit;
        }
        let action = match &mut self.dialog {
            Some(dialog) => dialog.handle(event),
            None => self.handle_on_page(event, now),
        };
        if let Some(Err(why)) = action.map(|action| self.perform(action)) {
            self.dialog = Some(Dialog::refusal(&why));
        }
        Flow::Continue
    }

    fn tick(&mut self, now: Duration) -> Option<Duration> {
        let Page::Game(game) = &mut self.page else { return None };
        let (results, pause) = (game.let_computer_move(now), game.pause(now));
        self.end_game(results);
        pause
    }

    fn draw(&self, canvas: &mut Canvas, now: Duration) {
        canvas.set_background(PAPER);
        let focus = self.dialog.is_none().then_some(self.focus);
        match &self.page {
            Page::Start(start) => start.draw(canvas),
            Page::Form(form) => form.draw(canvas, focus),
            Page::Game(game) => game.draw(canvas, now),
            Page::Ranking(table) => table.draw(canvas),
        }
        let focused_button = focus.and_then(|focus| focus.checked_sub(self.field_count()));
        draw_buttons(canvas, &self.buttons(), focused_button);
        if let Some(dialog) = &self.dialog {
            dialog.draw(canvas);
        }
    }
}
