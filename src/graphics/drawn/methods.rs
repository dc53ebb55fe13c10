//! The getters and setters that only some kinds of added shape have.

use super::{handle::Drawn, item::Item};
use crate::graphics::{Arrow, Color, Face, FontStyle, GraphicsError, area::Area};
use crate::graphics::{Circle, Dot, Entry, Image, Line, Oval, Point, Polygon, Rectangle, Text};
use std::cell::RefMut;

/// The plain shape behind a handle, and methods that ask it the same question.
macro_rules! getters {
    ($kind:ident: $($name:ident -> $value:ty),*) => {
        impl Drawn<$kind> {
            fn plain(&self) -> RefMut<'_, $kind> {
                RefMut::map(self.item.borrow_mut(), |item| match item {
                    Item::$kind(shape) => shape,
                    _ => unreachable!("a handle is only made with its shape's own kind"),
                })
            }

            /// A plain copy of it as it is now, to draw or add somewhere else.
            pub fn get(&self) -> $kind {
                self.plain().clone()
            }
            $(
                #[doc = concat!("As [`", stringify!($kind), "::", stringify!($name), "`].")]
                pub fn $name(&self) -> $value {
                    self.plain().$name().to_owned()
                }
            )*
        }
    };
}
getters!(Line: p1 -> Point, p2 -> Point, center -> Point);
getters!(Rectangle: p1 -> Point, p2 -> Point, center -> Point);
getters!(Oval: p1 -> Point, p2 -> Point, center -> Point);
getters!(Circle: p1 -> Point, p2 -> Point, center -> Point, radius -> f64);
getters!(Polygon: points -> Vec<Point>);
getters!(Text: anchor -> Point, text -> String);
getters!(Entry: anchor -> Point, text -> String);
getters!(Image: anchor -> Point, width -> u32, height -> u32);
getters!(Dot:);

macro_rules! fill_removers {
    ($($kind:ty),+) => {$(
        impl Drawn<$kind> {
            /// Leaves the inside unpainted, as `setFill("")` does.
            pub fn remove_fill(&mut self) {
                self.plain().style.fill = None;
                self.touch();
            }
        }
    )+};
}
fill_removers!(Rectangle, Oval, Circle, Polygon);

macro_rules! text_setters {
    ($($kind:ty),+) => {$(
        impl Drawn<$kind> {
            /// Sets the colour of the text.
            pub fn set_text_color(&mut self, color: Color) {
                self.plain().text_color = color;
                self.touch();
            }

            /// Sets the size in points, clamped to the range from 5 to 36.
            pub fn set_size(&mut self, points: u32) {
                self.plain().font.set_size(points);
                self.touch();
            }

            /// Sets the typeface.
            pub fn set_face(&mut self, face: Face) {
                self.plain().font.face = face;
                self.touch();
            }

            /// Makes it normal, bold, italic or both.
            pub fn set_style(&mut self, style: FontStyle) {
                self.plain().font.style = style;
                self.touch();
            }
        }
    )+};
}
text_setters!(Text, Entry);

macro_rules! point_getters {
    ($($kind:ty),+) => {$(
        impl Drawn<$kind> {
            /// How far across it is.
            pub fn x(&self) -> f64 {
                self.place().x
            }

            /// How far down or up it is.
            pub fn y(&self) -> f64 {
                self.place().y
            }

            fn place(&self) -> Point {
                match &*self.item.borrow() {
                    Item::Dot(dot) => dot.at,
                    _ => unreachable!("a point is kept as a dot"),
                }
            }
        }
    )+};
}
point_getters!(Point, Dot);

impl Drawn<Point> {
    /// Where it is now.
    pub fn get(&self) -> Point {
        self.place()
    }
}

impl Drawn<Line> {
    /// Sets which ends have an arrow head.
    pub fn set_arrow(&mut self, arrow: Arrow) {
        let line = self.get().arrow(arrow);
        *self.plain() = line;
        self.touch();
    }
}

impl Drawn<Text> {
    /// Replaces the text with anything that prints, such as a number.
    pub fn set_text(&mut self, text: impl ToString) {
        self.plain().text = text.to_string();
        self.touch();
    }
}

impl Drawn<Entry> {
    /// Replaces the text with anything that prints, such as a number.
    pub fn set_text(&mut self, text: impl ToString) {
        self.plain().set_text(text);
        self.touch();
    }

    /// Makes this the entry that typing goes to.
    pub fn focus(&mut self) {
        let mut layer = self.layer.borrow_mut();
        if layer.area(self.id).is_some() {
            layer.set_focus(Some(self.id));
        }
    }
}

impl Drawn<Image> {
    /// As [`Image::get_pixel`].
    pub fn get_pixel(&self, x: impl Into<i64>, y: impl Into<i64>) -> Result<Color, GraphicsError> {
        self.plain().get_pixel(x, y)
    }

    /// As [`Image::set_pixel`].
    pub fn set_pixel(
        &mut self,
        x: impl Into<i64>,
        y: impl Into<i64>,
        color: Color,
    ) -> Result<(), GraphicsError> {
        let (x, y) = (x.into(), y.into());
        self.plain().set_pixel(x, y, color)?;
        let mut layer = self.layer.borrow_mut();
        if let Some(image) = layer.area(self.id) {
            let pixel = Point { x: image.left as f64 + x as f64, y: image.top as f64 + y as f64 };
            layer.damage.add(Area::around(pixel, pixel, 0.0));
        }
        Ok(())
    }

    /// As [`Image::save`].
    #[cfg(feature = "image")]
    pub fn save(&self, path: impl AsRef<std::path::Path>) -> Result<(), GraphicsError> {
        self.plain().save(path)
    }
}
