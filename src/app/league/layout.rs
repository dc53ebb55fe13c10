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

pub fn back_button(place: Rect) -> Control {
    Control::button("Back", place).key(Key::Escape)
}

pub fn warning(text: impl ToString) -> Label {
    Label::new(text, size::SMALL).color(WARNING)
}

pub fn color_of(mark: Mark) -> Color {
    if mark == Mark::O { TEAL } else { RED }
}

/// Which page of a long list shows.
#[derive(Default)]
pub struct Paging {
    pub page: usize,
    pub last_page: usize,
}

impl Paging {
    /// The items on the page. The list may have shrunk since the page was chosen.
    pub fn items<'a, Item>(&mut self, list: &'a [Item], per_page: usize) -> &'a [Item] {
        self.last_page = list.len().saturating_sub(1) / per_page;
        self.page = self.page.min(self.last_page);
        list.chunks(per_page).nth(self.page).unwrap_or_default()
    }

    pub fn add_buttons(&mut self, scene: &mut Scene) {
        let [_, _, previous, next] = footer();
        let previous = Control::button("Previous", previous).key(Key::PageUp);
        if scene.add(previous.enabled(self.page > 0)) {
            self.page -= 1;
        }
        let next = Control::button("Next", next).key(Key::PageDown);
        if scene.add(next.enabled(self.page < self.last_page)) {
            self.page += 1;
        }
        if scene.is_shortcut(Key::Home) {
            self.page = 0;
        } else if scene.is_shortcut(Key::End) {
            self.page = self.last_page;
        }
    }
}
