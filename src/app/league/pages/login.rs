//! Who plays O, and then who plays X.

use crate::app::league::form::{Form, NAME, PASSWORD};
use crate::app::league::layout::{self, BUTTON_HEIGHT, Paging};
use crate::app::league::shared::{Route, Seats, Shared};
use crate::app::league::sitting::Player;
use crate::store::{Name, Refusal, Store};
use crate::ui::*;
use tictactoe::game::Mark;
use unicode_width::UnicodeWidthStr;

const ROWS: usize = 8;

/// A longer name than this needs a button twice as wide. A Chinese character counts as two letters.
const LONG_NAME: usize = 40;

pub struct LoginPage {
    /// The seats that were taken when the page opened.
    given: Seats,
    seats: Seats,
    form: Form,
    everyone: Result<Vec<Name>, Refusal>,
    /// Those who match what was typed. Picking one leaves the rest where they are.
    offered: Vec<Name>,
    paging: Paging,
}

impl LoginPage {
    pub fn new(seats: Seats, shared: &Shared) -> LoginPage {
        let everyone = shared.records.store.players();
        LoginPage {
            given: seats.clone(),
            seats,
            form: Form::new(&["Password"]),
            offered: everyone.clone().unwrap_or_default(),
            everyone,
            paging: Paging::default(),
        }
    }

    pub fn show(&mut self, scene: &mut Scene, shared: &Shared) -> Result<Route, Refusal> {
        let [heading, body, _] = layout::rows();
        let [badge, title] = heading.columns([34.0, REST], GAP);
        let [left, names] = body.columns([280.0, REST], 2.0 * MARGIN);
        let heights = [self.form.height(), 1.5 * MARGIN, BUTTON_HEIGHT + SMALL_GAP, 24.0];
        let [form, _, guest, remark] = left.rows(heights, SMALL_GAP);

        let mark = if self.seats[0].is_none() { Mark::O } else { Mark::X };
        scene.name = format!("Who plays {mark}?");
        let color = layout::color_of(mark);
        scene.figures.extend(board::mark(mark, badge.center(), badge.width(), color));
        scene.label(title, layout::heading(&scene.name));

        let typed_before = self.form.fields[NAME].entry.text();
        if self.form.show(scene, form, "Login") {
            return self.log_in(shared);
        }
        if self.form.fields[NAME].entry.text() != typed_before {
            self.narrow_names();
        }
        if scene.add(Control::button("Play as a guest", guest)) {
            return Ok(self.seat(Player::Guest, &shared.records.store));
        }
        scene.label(remark, Label::note("No password, and not ranked."));
        if let Some(name) = self.show_names(scene, names, shared) {
            self.form.fields[NAME].entry.set_text(name.as_str());
            self.form.clear_passwords();
            return Ok(Route::Refocus);
        }
        if scene.add(layout::back_button(layout::footer()[0])) {
            if self.seats == self.given {
                return Ok(Route::Back);
            }
            self.seats = self.given.clone();
            self.empty_form();
        }
        Ok(Route::Stay)
    }

    /// Returns the name that the user has just picked, if any.
    fn show_names(&mut self, scene: &mut Scene, place: Rect, shared: &Shared) -> Option<Name> {
        let [caption, grid] = place.rows([30.0, REST], 0.0);
        if self.offered.is_empty() {
            let remark = match &self.everyone {
                Err(why) => why.brief(),
                Ok(everyone) if !everyone.is_empty() => "Nobody has a name that starts like that.",
                Ok(_) if shared.is_classroom => "There are no players yet. Ask your teacher.",
                Ok(_) => "There are no players yet. Make one in Settings, or play as a guest.",
            };
            scene.paragraph(grid.inset(0.0, GAP), Label::note(remark).left());
            return None;
        }
        scene.label(caption, Label::note("Or pick your name").left());
        let has_long_name = self.offered.iter().any(|name| name.as_str().width() > LONG_NAME);
        let mut places = Vec::new();
        for row in grid.rows([REST; ROWS], SMALL_GAP) {
            match has_long_name {
                true => places.extend(row.columns([REST; 2], SMALL_GAP)),
                false => places.extend(row.columns([REST; 4], SMALL_GAP)),
            }
        }
        let meant = self.meant_name().ok();
        let shown = self.paging.items(&self.offered, places.len());
        for (name, place) in shown.iter().zip(places) {
            let button = Control::button(name, place).named(format!("Player {}", name.as_str()));
            let button = button.chosen(meant.as_ref() == Some(name));
            if scene.add(button.enabled(!self.is_seated(name))) {
                return Some(name.clone());
            }
        }
        if self.paging.last_page > 0 {
            self.paging.add_buttons(scene);
        }
        None
    }

    /// What is typed, or the one name that it leaves to pick from.
    fn meant_name(&self) -> Result<Name, Refusal> {
        let typed = self.form.name()?;
        let free = self.offered.iter().filter(|name| !self.is_seated(name));
        Ok(if self.is_seated(&typed) { typed } else { typed.or_only_match(free) })
    }

    fn log_in(&mut self, shared: &Shared) -> Result<Route, Refusal> {
        let (name, password) = (self.meant_name()?, self.form.password(PASSWORD)?);
        self.form.clear_passwords();
        let store = &shared.records.store;
        let member = store.log_in(&name, &password)?;
        let (name, player) = (member.account.name.clone(), Player::Member(member));
        if self.seats.contains(&Some(player.clone())) {
            self.empty_form();
            return Err(Refusal::new(format!("{name} cannot play on both sides")));
        }
        Ok(self.seat(player, store))
    }

    fn seat(&mut self, player: Player, store: &Store) -> Route {
        let empty_seat = if self.seats[0].is_none() { 0 } else { 1 };
        self.seats[empty_seat] = Some(player);
        // The teacher may have changed the other account while this player was logging in.
        let seats = self.seats.clone().map(|seat| seat?.renewed(store));
        if let [Some(o), Some(x)] = seats {
            return Route::Board([o, x]);
        }
        self.seats = seats;
        self.empty_form();
        Route::Stay
    }

    fn is_seated(&self, name: &Name) -> bool {
        let mut accounts = self.seats.iter().flatten().filter_map(Player::account);
        accounts.any(|account| account.name == *name)
    }

    fn empty_form(&mut self) {
        self.form = Form::new(&["Password"]);
        self.narrow_names();
    }

    fn narrow_names(&mut self) {
        let typed = self.form.name().ok();
        let matches = |name: &&Name| typed.as_ref().is_none_or(|typed| name.starts_like(typed));
        self.offered = self.everyone.iter().flatten().filter(matches).cloned().collect();
        self.paging = Paging::default();
    }
}
