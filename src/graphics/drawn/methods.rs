//! The getters and setters that only some kinds of added shape have.

use super::handle::Drawn;
use crate::graphics::{Arrow, Color, Face, FontStyle, GraphicsError, area::Area};
use crate::graphics::{Circle, Dot, Entry, Image, Line, Oval, Point, Polygon, Rectangle, Text};

/// Methods that ask the plain shape the same question.
macro_rules! getters {
    ($kind:ty: $($name:ident -> $value:ty),*) => {
        impl Drawn<$kind> {
            /// A plain copy of it as it is now, to draw or add somewhere else.
            pub fn get(&self) -> $kind {
                self.with(|shape: &mut $kind| shape.clone())
            }
            $(
                #[doc = concat!("As [`", stringify!($kind), "::", stringify!($name), "`].")]
                pub fn $name(&self) -> $value {
                    self.with(|shape: &mut $kind| shape.$name().to_owned())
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
                self.change(|shape: &mut $kind| shape.style.fill = None);
            }
        }
    )+};
}
fill_removers!(Rectangle, Oval, Circle, Polygon);

macro_rules! text_setters {
    ($($kind:ty),+) => {$(
        impl Drawn<$kind> {
            /// Replaces the text with anything that prints, such as a number.
            pub fn set_text(&mut self, text: impl ToString) {
                let text = text.to_string();
                self.change(|shape: &mut $kind| shape.set_text(text));
            }

            /// Sets the colour of the text.
            pub fn set_text_color(&mut self, color: Color) {
                self.change(|shape: &mut $kind| shape.text_color = color);
            }

            /// Sets the size in points, clamped to the range from 5 to 36.
            pub fn set_size(&mut self, points: u32) {
                self.change(|shape: &mut $kind| shape.font = shape.font.sized(points));
            }

            /// Sets the typeface.
            pub fn set_face(&mut self, face: Face) {
                self.change(|shape: &mut $kind| shape.font.face = face);
            }

            /// Makes it normal, bold, italic or both.
            pub fn set_style(&mut self, style: FontStyle) {
                self.change(|shape: &mut $kind| shape.font.style = style);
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
                self.with(|dot: &mut Dot| dot.at.x)
            }

            /// How far down or up it is.
            pub fn y(&self) -> f64 {
                self.with(|dot: &mut Dot| dot.at.y)
            }
        }
    )+};
}
point_getters!(Point, Dot);

impl Drawn<Point> {
    /// Where it is now.
    pub fn get(&self) -> Point {
        self.with(|dot: &mut Dot| dot.at)
    }
}

impl Drawn<Line> {
    /// Sets which ends have an arrow head.
    pub fn set_arrow(&mut self, arrow: Arrow) {
        self.change(|line: &mut Line| *line = line.arrow(arrow));
    }
}

impl Drawn<Entry> {
    /// Makes this the entry that typing goes to.
    pub fn focus(&mut self) {
        if let Some(id) = self.id {
            self.scene.borrow_mut().focus_on(id);
        }
    }
}

impl Drawn<Image> {
    /// As [`Image::get_pixel`].
    pub fn get_pixel(&self, x: impl Into<i64>, y: impl Into<i64>) -> Result<Color, GraphicsError> {
        let (x, y) = (x.into(), y.into());
        self.with(|image: &mut Image| image.get_pixel(x, y))
    }

    /// As [`Image::set_pixel`].
    pub fn set_pixel(
        &mut self,
        x: impl Into<i64>,
        y: impl Into<i64>,
        color: Color,
    ) -> Result<(), GraphicsError> {
        let (x, y) = (x.into(), y.into());
        self.with(|image: &mut Image| image.set_pixel(x, y, color))?;
        let mut scene = self.scene.borrow_mut();
        if let Some(id) = self.id
            && let Some(image) = scene.area(id)
        {
            let (left, top) = (image.left as i64 + x, image.top as i64 + y);
            let pixel = Point { x: left as f64, y: top as f64 };
            scene.damage.add(Area::around(pixel, pixel, 0.0));
        }
        Ok(())
    }

    /// As [`Image::save`].
    #[cfg(feature = "image")]
    pub fn save(&self, path: impl AsRef<std::path::Path>) -> Result<(), GraphicsError> {
        self.with(|image: &mut Image| image.save(path))
    }
}
