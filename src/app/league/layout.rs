//! What several pages have in common: their outline, a Back button, pages to turn, and colours.

use crate::ui::{palette::*, *};
use tictactoe::game::Mark;
use tictactoe::graphics::{Color, Key};

pub const SIZE: (u32, u32) = (960, 640);
pub const BUTTON_HEIGHT: f64 = 48.0;
const BUTTON_WIDTH: f64 = 160.0;

pub fn whole_page() -> Rect {
    Rect::sized(SIZE)
}

/// The heading, the body and the footer.
pub fn rows() -> [Rect; 3] {
    whole_page().inset(2.0 * MARGIN, MARGIN).rows([52.0, REST, BUTTON_HEIGHT], GAP)
}

/// The Back button, room for a remark, and the two buttons that turn pages.
pub fn footer() -> [Rect; 4] {
    let [_, _, footer] = rows();
    footer.columns([BUTTON_WIDTH, REST, BUTTON_WIDTH, BUTTON_WIDTH], GAP)
}

pub fn heading(text: &str) -> Label {
    Label::new(text, size::TITLE).bold().left()
}

pub fn back_button<Action>(place: Rect, action: Action) -> Control<Action> {
    Control::button("Back", place, action).key(Key::Escape)
}

pub fn warning(text: impl ToString) -> Label {
    Label::new(text, size::SMALL).color(WARNING)
}

pub fn color_of(mark: Mark) -> Color {
    if mark == Mark::O { TEAL } else { RED }
}

pub fn winning_color(brightness: f64) -> Color {
    mix(CARD, GOLD, 0.4 * brightness)
}

/// One page of a long list.
pub struct Paging {
    pub page: usize,
    pub last_page: usize,
    per_page: usize,
}

impl Paging {
    /// The list may have shrunk since the page was chosen.
    pub fn new(page: usize, length: usize, per_page: usize) -> Paging {
        let last_page = length.saturating_sub(1) / per_page;
        Paging { page: page.min(last_page), last_page, per_page }
    }

    pub fn items<'a, Item>(
        &self,
        list: &'a [Item],
    ) -> impl Iterator<Item = &'a Item> + use<'a, Item> {
        list.iter().skip(self.page * self.per_page).take(self.per_page)
    }

    pub fn add_buttons<Action: Copy>(&self, scene: &mut Scene<Action>, go_to: fn(usize) -> Action) {
        let [_, _, previous, next] = footer();
        let previous = Control::button("Previous", previous, go_to(self.page.saturating_sub(1)));
        let next = Control::button("Next", next, go_to(self.page + 1));
        scene.add(previous.key(Key::PageUp).enabled(self.page > 0));
        scene.add(next.key(Key::PageDown).enabled(self.page < self.last_page));
        scene.shortcut(Key::Home, go_to(0));
        scene.shortcut(Key::End, go_to(self.last_page));
    }
}
