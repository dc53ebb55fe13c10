//! The league: which page shows, and passing events to it.

mod form;
mod layout;
mod pages;
mod records;
mod shared;
mod sitting;
#[cfg(test)]
mod tests;

use super::mode::{Flow, Mode};
use crate::store::{Refusal, Store};
use crate::ui::{Cue, Cues, Dialog, Scene, Screen};
use pages::{BoardPage, LoginPage, RankingPage, SettingsPage, start};
use records::{News, Records};
use shared::{Route, Shared};
use std::time::Duration;
use tictactoe::game::Level;
use tictactoe::graphics::{Canvas, Cursor, Event, Waker};

pub struct Options {
    pub level: Level,
    pub seed: u64,
    pub is_muted: bool,
    pub is_classroom: bool,
    /// Prints a line for the teacher.
    pub tell: fn(&str),
}

enum Page {
    Login(LoginPage),
    Board(BoardPage),
    Ranking(RankingPage),
    Settings(SettingsPage),
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Close,
    SaveAgain,
}

pub struct League {
    /// The pages that lead from the start page to the one that shows, which is the last.
    pages: Vec<Page>,
    /// The oldest shows in a dialog, and the others wait their turn.
    news: Vec<News>,
    shared: Shared,
    screen: Screen,
}

impl League {
    /// The waker tells the window that work in the background has finished.
    pub fn new(store: Store, options: Options, waker: Option<Waker>) -> League {
        let mut records = Records::new(store, waker, options.tell);
        records.save_again();
        let shared = Shared {
            records,
            level: options.level,
            seeds: fastrand::Rng::with_seed(options.seed),
            cues: Cues::new(options.is_muted),
            is_classroom: options.is_classroom,
        };
        League { pages: Vec::new(), news: Vec::new(), shared, screen: Screen::new(League::SIZE) }
    }

    /// Finishes saving. It fails if a result has not reached the disk.
    pub fn close(mut self) -> Result<(), Refusal> {
        if let Some(Page::Board(page)) = self.pages.last_mut() {
            page.close(&mut self.shared);
        }
        self.shared.records.close()
    }

    fn show(&mut self, scene: &mut Scene, now: Duration) -> Result<Route, Refusal> {
        let shared = &mut self.shared;
        let route = match self.pages.last_mut() {
            None => start::show(scene, shared),
            Some(Page::Login(page)) => page.show(scene, shared)?,
            Some(Page::Board(page)) => page.show(scene, shared, now),
            Some(Page::Ranking(page)) => page.show(scene, shared),
            Some(Page::Settings(page)) => page.show(scene, shared)?,
        };
        if scene.is_shortcut(Cues::KEY) {
            shared.cues.toggle();
        }
        self.show_news(scene);
        Ok(route)
    }

    fn show_news(&mut self, scene: &mut Scene) {
        let message =
            |title, text: &str| Dialog::new(title, text, Answer::Close).button("OK", Answer::Close);
        let dialog = match self.news.first() {
            None => return,
            Some(News::AccountChanged(Ok(words))) => message("Done", words),
            Some(News::AccountChanged(Err(why)) | News::Refused(why)) => {
                message("That did not work", why.brief())
            }
            Some(News::NotSaved(why)) => {
                Dialog::new("The result is not saved", why.brief(), Answer::Close)
                    .button("Try again", Answer::SaveAgain)
                    .button("Later", Answer::Close)
            }
        };
        let Some(answer) = dialog.show(scene, layout::whole_page()) else { return };
        self.news.remove(0);
        if answer == Answer::SaveAgain {
            self.shared.records.save_again();
        }
    }

    fn scene(&mut self, now: Duration) -> Scene {
        let mut scene = Scene::new(None);
        // With no reply, a page neither fails nor leads anywhere.
        let _ = self.show(&mut scene, now);
        scene
    }

    fn follow(&mut self, route: Route) -> Flow {
        let shared = &mut self.shared;
        match route {
            Route::Stay => {}
            Route::Quit => return Flow::Quit,
            Route::Refocus => self.screen.refocus(),
            Route::Back => {
                self.pages.pop();
            }
            Route::Login(seats) => self.pages.push(Page::Login(LoginPage::new(seats, shared))),
            Route::Board(players) => {
                self.pages = vec![Page::Board(BoardPage::new(players, shared))]
            }
            Route::Ranking => self.pages.push(Page::Ranking(RankingPage::default())),
            Route::Settings => self.pages.push(Page::Settings(SettingsPage::new(shared))),
        }
        Flow::Continue
    }
}

impl Mode for League {
    const SIZE: (u32, u32) = layout::SIZE;
    const TAKES_TEXT: bool = true;

    fn handle(&mut self, event: Event, now: Duration) -> Flow {
        let scene = self.scene(now);
        let reply = self.screen.interpret(event, &scene, now);
        match self.show(&mut Scene::new(reply), now) {
            Ok(route) => self.follow(route),
            Err(why) => {
                self.news.push(News::Refused(why));
                Flow::Continue
            }
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, now: Duration) {
        let scene = self.scene(now);
        self.screen.paint(&scene, canvas);
    }

    fn tick(&mut self, now: Duration) -> Option<Duration> {
        for news in self.shared.records.take_news() {
            if let (News::AccountChanged(done), Some(Page::Settings(page))) =
                (&news, self.pages.last_mut())
            {
                page.finish(done.is_ok());
            }
            self.news.push(news);
        }
        match self.pages.last_mut()? {
            Page::Board(page) => page.tick(&mut self.shared, now),
            Page::Ranking(page) => Some(page.tick(&mut self.shared, now)),
            Page::Login(_) | Page::Settings(_) => None,
        }
    }

    fn take_cues(&mut self) -> Vec<Cue> {
        self.shared.cues.take()
    }

    fn cursor(&self) -> Cursor {
        self.screen.cursor
    }
}
