//! What several shapes share: a style, and the methods that read the same on each.

use crate::graphics::Color;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub fill: Option<Color>,
    pub outline: Color,
    pub width: f64,
}

pub const PLAIN: Style = Style { fill: None, outline: Color::BLACK, width: 1.0 };

/// Methods of the shape itself, not of a trait, so that its page in the docs shows them first.
macro_rules! style_methods {
    () => {
        /// Sets the colour of the inside, which is otherwise left unpainted.
        pub fn fill(mut self, color: Color) -> Self {
            self.style.fill = Some(color);
            self
        }

        /// Sets the colour of the outline, which is otherwise black.
        pub fn outline(mut self, color: Color) -> Self {
            self.style.outline = color;
            self
        }

        /// Sets the outline's width in pixels, which is otherwise 1. At 0 there is no outline,
        /// except on a polygon, which keeps a thin one as in graphics.py.
        pub fn width(mut self, pixels: impl Into<f64>) -> Self {
            self.style.width = pixels.into();
            self
        }
    };
}

pub(super) use style_methods;

/// The geometry of a shape that is made from two points, `p1` and `p2`.
macro_rules! two_point_methods {
    () => {
        /// A copy that lies `dx` and `dy` further on.
        pub fn moved(&self, dx: impl Into<f64>, dy: impl Into<f64>) -> Self {
            let (dx, dy) = (dx.into(), dy.into());
            Self { p1: self.p1.moved(dx, dy), p2: self.p2.moved(dx, dy), ..*self }
        }

        /// The first point that it was made from.
        pub fn p1(&self) -> Point {
            self.p1
        }

        /// The second point that it was made from.
        pub fn p2(&self) -> Point {
            self.p2
        }

        /// The middle.
        pub fn center(&self) -> Point {
            self.p1.halfway_to(self.p2)
        }
    };
}
pub(super) use two_point_methods;
