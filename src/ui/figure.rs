//! The few things that every page is made of.

use super::{label::Label, rect::Rect};
use tictactoe::graphics::{Color, Point};

/// How round the corners of cards and buttons are.
pub const RADIUS: f64 = 10.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub place: Rect,
    pub shape: Shape,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// With round corners. Given a `border`, only that much of its edge is painted.
    Box {
        radius: f64,
        border: Option<f64>,
        color: Color,
    },
    /// A line with round ends.
    Stroke {
        ends: [Point; 2],
        width: f64,
        color: Color,
    },
    Label(Label),
}

impl Figure {
    pub fn fill(place: Rect, color: Color) -> Figure {
        Figure { place, shape: Shape::Box { radius: RADIUS, border: None, color } }
    }

    pub fn border(place: Rect, width: f64, color: Color) -> Figure {
        Figure { place, shape: Shape::Box { radius: RADIUS, border: Some(width), color } }
    }

    /// For a box. A radius of half its side or more makes a circle.
    pub fn rounded(mut self, new_radius: f64) -> Figure {
        if let Shape::Box { radius, .. } = &mut self.shape {
            *radius = new_radius;
        }
        self
    }

    pub fn stroke(ends: [Point; 2], width: f64, color: Color) -> Figure {
        let [first, last] = ends.map(|end| Rect::around(end, width, width));
        Figure { place: first.union(last), shape: Shape::Stroke { ends, width, color } }
    }

    pub fn label(place: Rect, label: Label) -> Figure {
        Figure { place, shape: Shape::Label(label) }
    }

    pub fn color_mut(&mut self) -> &mut Color {
        match &mut self.shape {
            Shape::Box { color, .. } | Shape::Stroke { color, .. } => color,
            Shape::Label(label) => &mut label.color,
        }
    }
}
