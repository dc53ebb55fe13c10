//! What can be added to a window, and the changes that every kind takes.

use crate::graphics::{Circle, Dot, Entry, Image, Line, Oval, Point, Polygon, Rectangle, Text};
use crate::graphics::{Color, paint::Paint};
use std::{any::Any, cell::RefCell, fmt::Debug, rc::Rc};

/// What [`GraphWin::add`](crate::graphics::GraphWin::add) takes: any shape, a point, a text, an
/// entry or an image.
pub trait Shape {
    #[doc(hidden)]
    fn into_item(self) -> SharedItem;
}

pub type SharedItem = Rc<RefCell<dyn Item>>;

pub trait Item: Paint + Any + Debug {
    fn move_by(&mut self, dx: f64, dy: f64);

    fn set_fill(&mut self, _color: Color) {}

    fn set_outline(&mut self, _color: Color) {}

    fn set_width(&mut self, _pixels: f64) {}
}

impl<T: Item> Shape for T {
    fn into_item(self) -> SharedItem {
        Rc::new(RefCell::new(self))
    }
}

/// A point has no colour of its own, so it is kept as a dot.
impl Shape for Point {
    fn into_item(self) -> SharedItem {
        self.fill(Color::BLACK).into_item()
    }
}

macro_rules! items_with_a_style {
    ($($kind:ty),+) => {$(
        impl Item for $kind {
            fn move_by(&mut self, dx: f64, dy: f64) {
                *self = self.moved(dx, dy);
            }

            fn set_fill(&mut self, color: Color) {
                self.style.fill = Some(color);
            }

            fn set_outline(&mut self, color: Color) {
                self.style.outline = color;
            }

            fn set_width(&mut self, pixels: f64) {
                self.style.width = pixels;
            }
        }
    )+};
}
items_with_a_style!(Rectangle, Oval, Circle, Polygon);

impl Item for Line {
    fn move_by(&mut self, dx: f64, dy: f64) {
        *self = self.moved(dx, dy);
    }

    fn set_fill(&mut self, color: Color) {
        *self = self.fill(color);
    }

    fn set_outline(&mut self, color: Color) {
        self.set_fill(color);
    }

    fn set_width(&mut self, pixels: f64) {
        *self = self.width(pixels);
    }
}

impl Item for Dot {
    fn move_by(&mut self, dx: f64, dy: f64) {
        *self = self.moved(dx, dy);
    }

    fn set_fill(&mut self, color: Color) {
        *self = self.at.fill(color);
    }

    fn set_outline(&mut self, color: Color) {
        self.set_fill(color);
    }
}

impl Item for Text {
    fn move_by(&mut self, dx: f64, dy: f64) {
        self.anchor = self.anchor.moved(dx, dy);
    }

    fn set_fill(&mut self, color: Color) {
        self.text_color = color;
    }

    fn set_outline(&mut self, color: Color) {
        self.set_fill(color);
    }
}

impl Item for Entry {
    fn move_by(&mut self, dx: f64, dy: f64) {
        self.anchor = self.anchor.moved(dx, dy);
    }

    fn set_fill(&mut self, color: Color) {
        self.fill = color;
    }
}

impl Item for Image {
    fn move_by(&mut self, dx: f64, dy: f64) {
        self.anchor = self.anchor.moved(dx, dy);
    }
}

/// The item as its own kind, if it is of that kind.
pub fn as_kind<T: Item>(item: &mut dyn Item) -> Option<&mut T> {
    let item: &mut dyn Any = item;
    item.downcast_mut()
}
