//! Who plays O, and then who plays X.

use crate::app::league::form::{Form, NAME, PASSWORD};
use crate::app::league::layout::{self, BUTTON_HEIGHT, Paging};
use crate::app::league::{route::Route, shared::Shared, sitting::Player};
use crate::store::{Name, Refusal};
use crate::ui::*;
use tictactoe::game::{Level, Mark};

const COLUMNS: usize = 4;
const ROWS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Submit,
    ToggleMask(usize),
    /// The number is the name's place on the page.
    Pick(usize),
    ShowPage(usize),
    Guest,
    Back,
}

pub struct Login {
    computer: Option<Level>,
    /// The player of O, once known.
    first: Option<Player>,
    form: Form,
    everyone: Result<Vec<Name>, Refusal>,
    /// Those who match what was typed. Picking one leaves the rest where they are.
    offered: Vec<Name>,
    page: usize,
}

/// The places of the form and of the names.
fn columns() -> [Rect; 2] {
    let [_, body, _] = layout::rows();
    body.columns([280.0, REST], 2.0 * MARGIN)
}

fn empty_form() -> Form {
    Form::new(columns()[0], &["Name", "Password"])
}

impl Login {
    pub fn new(computer: Option<Level>, shared: &Shared) -> Login {
        let everyone = shared.records.store().players();
        let mut login = Login {
            computer,
            first: None,
            form: empty_form(),
            everyone,
            offered: Vec::new(),
            page: 0,
        };
        login.filter_names();
        login
    }

    pub fn edit(&mut self, field: usize, edit: Edit) {
        let before = self.form.fields[NAME].text();
        self.form.fields[field].edit(edit);
        if self.form.fields[NAME].text() != before {
            self.filter_names();
        }
    }

    pub fn perform(&mut self, action: Action, shared: &Shared) -> Result<Route, Refusal> {
        match action {
            Action::Submit => return self.submit(shared),
            Action::Guest => return Ok(self.accept_player(Player::Guest)),
            Action::Back if self.first.is_none() => return Ok(Route::Start),
            Action::Back => self.start_over(None),
            Action::ToggleMask(field) => self.form.toggle_mask(field),
            Action::ShowPage(page) => self.page = page,
            Action::Pick(place) => {
                if let Some(name) = self.paging().items(&self.offered).nth(place) {
                    self.form.fields[NAME].set_text(name.as_str());
                }
                self.form.clear_passwords();
                return Ok(Route::Refocus);
            }
        }
        Ok(Route::Stay)
    }

    fn submit(&mut self, shared: &Shared) -> Result<Route, Refusal> {
        let (name, password) = (self.form.name()?, self.form.password(PASSWORD)?);
        self.form.clear_passwords();
        let name = shared.records.store().log_in(&name, &password)?;
        if self.is_first(&name) {
            self.start_over(self.first.clone());
            return Err(Refusal::new(format!("{name} cannot play on both sides")));
        }
        Ok(self.accept_player(Player::Member(name)))
    }

    fn accept_player(&mut self, player: Player) -> Route {
        match (self.first.clone(), self.computer) {
            (Some(first), _) => Route::Board([first, player]),
            (None, Some(level)) => Route::Board([player, Player::Computer(level)]),
            (None, None) => {
                self.start_over(Some(player));
                Route::Stay
            }
        }
    }

    /// Empties the form. It then asks for X if `first` plays O, and otherwise for O.
    fn start_over(&mut self, first: Option<Player>) {
        self.first = first;
        self.form = empty_form();
        self.filter_names();
    }

    fn filter_names(&mut self) {
        let typed = self.form.name().ok();
        let matches = |name: &&Name| typed.as_ref().is_none_or(|typed| name.starts_like(typed));
        self.offered = self.everyone.iter().flatten().filter(matches).cloned().collect();
        self.page = 0;
    }

    fn is_first(&self, name: &Name) -> bool {
        matches!(&self.first, Some(Player::Member(first)) if first == name)
    }

    fn paging(&self) -> Paging {
        Paging::new(self.page, self.offered.len(), ROWS * COLUMNS)
    }

    pub fn scene(&self) -> Scene<Action> {
        let mark = if self.first.is_some() { Mark::X } else { Mark::O };
        let question = format!("Who plays {mark}?");
        let [heading, ..] = layout::rows();
        let [badge, title] = heading.columns([34.0, REST], GAP);
        let [_, guest, remark] =
            self.form.below.rows([2.0 * MARGIN, BUTTON_HEIGHT + SMALL_GAP, 24.0], SMALL_GAP);

        let mut scene = Scene::new(&question);
        let color = layout::color_of(mark);
        scene.figures.extend(board::mark(mark, badge.center(), badge.width(), color));
        scene.label(title, layout::heading(&question));
        self.form.add_to(&mut scene, "Login", Action::Submit, Action::ToggleMask);
        scene.add(Control::button("Play as a guest", guest, Action::Guest));
        scene.label(remark, Label::note("No password, and not ranked."));
        self.add_names(&mut scene);
        scene.add(layout::back_button(layout::footer()[0], Action::Back));
        scene
    }

    fn add_names(&self, scene: &mut Scene<Action>) {
        let [caption, grid] = columns()[1].rows([30.0, REST], 0.0);
        let remark = match &self.everyone {
            Err(why) => why.brief(),
            Ok(everyone) if everyone.is_empty() => {
                "There are no players yet. Make one in Settings, or play as a guest."
            }
            Ok(_) if self.offered.is_empty() => "Nobody has a name that starts like that.",
            Ok(_) => "",
        };
        if !remark.is_empty() {
            scene.paragraph(grid.inset(0.0, GAP), Label::note(remark).left());
            return;
        }
        scene.label(caption, Label::note("Or pick your name").left());
        let (paging, typed) = (self.paging(), self.form.name().ok());
        let rows = grid.rows([REST; ROWS], SMALL_GAP);
        let places = rows.into_iter().flat_map(|row| row.columns([REST; COLUMNS], SMALL_GAP));
        for (index, (name, place)) in paging.items(&self.offered).zip(places).enumerate() {
            let button =
                Control::button(name, place, Action::Pick(index)).named(format!("Player {name}"));
            scene.add(button.chosen(typed.as_ref() == Some(name)).enabled(!self.is_first(name)));
        }
        if paging.last_page > 0 {
            paging.add_buttons(scene, Action::ShowPage);
        }
    }
}
