//! What can be added to a window, and the changes that every kind takes.

use crate::graphics::{Circle, Dot, Entry, Image, Line, Oval, Point, Polygon, Rectangle, Text};
use crate::graphics::{Color, paint::Paint, shapes::Style};

/// What [`GraphWin::add`](crate::graphics::GraphWin::add) takes: any shape, a point, a text, an
/// entry or an image.
#[diagnostic::on_unimplemented(
    message = "only a plain shape can be added to a window",
    note = "a `Drawn` shape has been added already. After `undraw`, write `shape.redraw();`"
)]
pub trait Shape {
    #[doc(hidden)]
    fn into_item(self) -> Item;
}

macro_rules! items {
    ($($kind:ident),+) => {
        #[derive(Debug)]
        pub enum Item {
            $($kind($kind)),+
        }

        impl Item {
            pub fn shape(&self) -> &dyn Paint {
                match self {
                    $(Item::$kind(shape) => shape),+
                }
            }
        }

        $(impl Shape for $kind {
            fn into_item(self) -> Item {
                Item::$kind(self)
            }
        })+
    };
}
items!(Dot, Line, Rectangle, Oval, Circle, Polygon, Text, Entry, Image);

/// A point has no colour of its own, so it is kept as a dot.
impl Shape for Point {
    fn into_item(self) -> Item {
        Item::Dot(self.fill(Color::BLACK))
    }
}

impl Item {
    pub fn move_by(&mut self, dx: f64, dy: f64) {
        match self {
            Item::Dot(dot) => *dot = dot.moved(dx, dy),
            Item::Line(line) => *line = line.moved(dx, dy),
            Item::Rectangle(rectangle) => *rectangle = rectangle.moved(dx, dy),
            Item::Oval(oval) => *oval = oval.moved(dx, dy),
            Item::Circle(circle) => *circle = circle.moved(dx, dy),
            Item::Polygon(polygon) => *polygon = polygon.moved(dx, dy),
            Item::Text(Text { anchor, .. })
            | Item::Entry(Entry { anchor, .. })
            | Item::Image(Image { anchor, .. }) => *anchor = anchor.moved(dx, dy),
        }
    }

    pub fn set_fill(&mut self, color: Color) {
        if let Some(style) = self.style() {
            style.fill = Some(color);
        } else if let Item::Entry(entry) = self {
            entry.fill = color;
        } else {
            // The other kinds have only one colour.
            self.set_outline(color);
        }
    }

    pub fn set_outline(&mut self, color: Color) {
        if let Some(style) = self.style() {
            style.outline = color;
        }
        match self {
            Item::Dot(dot) => *dot = dot.at.fill(color),
            Item::Line(line) => *line = line.fill(color),
            Item::Text(text) => text.text_color = color,
            _ => {}
        }
    }

    pub fn set_width(&mut self, pixels: f64) {
        if let Some(style) = self.style() {
            style.width = pixels;
        } else if let Item::Line(line) = self {
            *line = line.width(pixels);
        }
    }

    /// For the kinds that have an inside and an outline.
    fn style(&mut self) -> Option<&mut Style> {
        match self {
            Item::Rectangle(Rectangle { style, .. })
            | Item::Oval(Oval { style, .. })
            | Item::Circle(Circle { style, .. })
            | Item::Polygon(Polygon { style, .. }) => Some(style),
            _ => None,
        }
    }
}
