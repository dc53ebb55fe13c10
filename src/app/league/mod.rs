//! The league: which page shows, and passing events to it.

mod form;
mod layout;
mod pages;
mod records;
mod route;
mod shared;
mod sitting;
#[cfg(test)]
mod tests;

use super::mode::{Flow, Mode};
use crate::store::{Refusal, Store};
use crate::ui::{Cue, Cues, Dialog, Reply, Scene, Screen};
use pages::{board, login, ranking, settings, start};
use records::{News, Records};
use route::Route;
use shared::Shared;
use std::time::Duration;
use tictactoe::game::Level;
use tictactoe::graphics::{Canvas, Cursor, Event, Waker};

enum Page {
    Start,
    Login(login::Login),
    Board(board::BoardPage),
    Ranking(ranking::Ranking),
    Settings(settings::Settings),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Start(start::Action),
    Login(login::Action),
    Board(board::Action),
    Ranking(ranking::Action),
    Settings(settings::Action),
    ToggleSound,
    CloseDialog,
    SaveAgain,
}

pub struct League {
    page: Page,
    /// The oldest one shows, and the others wait their turn.
    dialogs: Vec<Dialog<Action>>,
    shared: Shared,
    screen: Screen,
}

impl League {
    /// The waker tells the window that work in the background has finished.
    pub fn new(
        store: Store,
        level: Level,
        seed: u64,
        is_muted: bool,
        waker: Option<Waker>,
    ) -> League {
        let mut records = Records::new(store, waker);
        records.save_again();
        let shared = Shared {
            records,
            level,
            seeds: fastrand::Rng::with_seed(seed),
            cues: Cues::new(is_muted),
        };
        League { page: Page::Start, dialogs: Vec::new(), shared, screen: Screen::new(League::SIZE) }
    }

    /// Finishes saving. It fails if a result has not reached the disk.
    pub fn close(self) -> Result<(), Refusal> {
        self.shared.records.close()
    }

    fn scene(&self, now: Duration) -> Scene<Action> {
        let mut scene = match &self.page {
            Page::Start => start::scene(&self.shared).map(Action::Start),
            Page::Login(page) => page.scene().map(Action::Login),
            Page::Board(page) => page.scene(&self.shared, now).map(Action::Board),
            Page::Ranking(page) => page.scene(&self.shared).map(Action::Ranking),
            Page::Settings(page) => page.scene().map(Action::Settings),
        };
        if let Some(dialog) = self.dialogs.first() {
            dialog.show(&mut scene, layout::whole_page());
        } else if !scene.has_dialog {
            scene.shortcut(Cues::KEY, Action::ToggleSound);
        }
        scene
    }

    fn perform(&mut self, action: Action, now: Duration) -> Result<Route, Refusal> {
        let shared = &mut self.shared;
        match (action, &mut self.page) {
            (Action::Start(action), _) => return Ok(start::perform(action, shared)),
            (Action::Login(action), Page::Login(page)) => return page.perform(action, shared),
            (Action::Board(action), Page::Board(page)) => {
                return Ok(page.perform(action, shared, now));
            }
            (Action::Ranking(action), Page::Ranking(page)) => return Ok(page.perform(action)),
            (Action::Settings(action), Page::Settings(page)) => {
                return page.perform(action, shared);
            }
            (Action::ToggleSound, _) => shared.cues.toggle(),
            (Action::CloseDialog, _) => {
                self.dialogs.remove(0);
            }
            (Action::SaveAgain, _) => {
                self.dialogs.remove(0);
                shared.records.save_again();
            }
            _ => {}
        }
        Ok(Route::Stay)
    }

    fn follow(&mut self, route: Route) -> Flow {
        self.page = match route {
            Route::Stay => return Flow::Continue,
            Route::Quit => return Flow::Quit,
            Route::Refocus => {
                self.screen.refocus();
                return Flow::Continue;
            }
            Route::Start => Page::Start,
            Route::Login { computer } => Page::Login(login::Login::new(computer, &self.shared)),
            Route::Board(players) => Page::Board(board::BoardPage::new(players, &mut self.shared)),
            Route::Ranking => Page::Ranking(ranking::Ranking::default()),
            Route::Settings => Page::Settings(settings::Settings::new()),
        };
        self.shared.records.follow_ranking(matches!(self.page, Page::Ranking(_)));
        Flow::Continue
    }

    fn show_news(&mut self, news: News) {
        match news {
            News::AccountChanged(done) => {
                if let Page::Settings(page) = &mut self.page {
                    page.finish(done.is_ok());
                }
                match done {
                    Ok(text) => {
                        self.dialogs.push(Dialog::message("Done", text, Action::CloseDialog))
                    }
                    Err(why) => self.refuse(&why),
                }
            }
            News::NotSaved(why) => self.dialogs.push(Dialog {
                title: "The result is not saved",
                text: why.brief().to_owned(),
                buttons: vec![
                    ("Try again".into(), Action::SaveAgain),
                    ("Later".into(), Action::CloseDialog),
                ],
                cancel: Some(Action::CloseDialog),
            }),
        }
    }

    fn refuse(&mut self, why: &Refusal) {
        self.dialogs.push(Dialog::message("That did not work", why.brief(), Action::CloseDialog));
    }
}

impl Mode for League {
    const SIZE: (u32, u32) = layout::SIZE;
    const TAKES_TEXT: bool = true;

    fn handle(&mut self, event: Event, now: Duration) -> Flow {
        let scene = self.scene(now);
        let reply = self.screen.interpret(event, &scene, now);
        match (reply, &mut self.page) {
            (Some(Reply::Edited(field, edit)), Page::Login(page)) => page.edit(field, edit),
            (Some(Reply::Edited(field, edit)), Page::Settings(page)) => page.edit(field, edit),
            (Some(Reply::Chosen(action)), _) => match self.perform(action, now) {
                Ok(route) => return self.follow(route),
                Err(why) => self.refuse(&why),
            },
            _ => {}
        }
        Flow::Continue
    }

    fn draw(&mut self, canvas: &mut Canvas, now: Duration) {
        let scene = self.scene(now);
        self.screen.paint(&scene, canvas, now);
    }

    fn tick(&mut self, now: Duration) -> Option<Duration> {
        for news in self.shared.records.take_news() {
            self.show_news(news);
        }
        let Page::Board(page) = &mut self.page else { return None };
        page.tick(&mut self.shared, now)
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        self.shared.cues.take()
    }

    fn cursor(&self) -> Cursor {
        self.screen.cursor
    }
}
