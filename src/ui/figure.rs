//! The few things that every page is made of.

use super::label::Label;
use super::rect::{REST, Rect};
use tictactoe::graphics::{Color, Point};

/// How round the corners of cards and buttons are.
pub const RADIUS: f64 = 10.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub place: Rect,
    pub kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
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
        Figure { place, kind: Kind::Box { radius: RADIUS, border: None, color } }
    }

    pub fn border(place: Rect, width: f64, color: Color) -> Figure {
        Figure { place, kind: Kind::Box { radius: RADIUS, border: Some(width), color } }
    }

    /// For a box. A radius of half its side or more makes a circle.
    pub fn rounded(mut self, new_radius: f64) -> Figure {
        if let Kind::Box { radius, .. } = &mut self.kind {
            *radius = new_radius;
        }
        self
    }

    pub fn stroke(ends: [Point; 2], width: f64, color: Color) -> Figure {
        let [first, last] = ends.map(|end| Rect::around(end, width, width));
        Figure { place: first.union(last), kind: Kind::Stroke { ends, width, color } }
    }

    pub fn label(place: Rect, label: Label) -> Figure {
        Figure { place, kind: Kind::Label(label) }
    }

    /// A label that is never cut, so that no two names look alike. If it is long, it takes two
    /// lines, and shrinks as far as it must.
    pub fn whole_label(place: Rect, label: Label) -> Vec<Figure> {
        // From one line to the next, for each point of size.
        const TIGHT_PITCH: f64 = 1.45;
        if label.width() < Label::widest_for(place) {
            return vec![Figure::label(place, label)];
        }
        let halves = label.halves();
        let widest = halves[0].width().max(halves[1].width());
        let size = label.size.min(label.size * place.width() / widest);
        let size = size.min(place.height() / (2.0 * TIGHT_PITCH));
        let both = Rect::around(place.center(), place.width(), 2.0 * TIGHT_PITCH * size);
        let lines = both.rows([REST; 2], 0.0).into_iter().zip(halves);
        lines.map(|(line, half)| Figure::label(line, half.sized(size))).collect()
    }

    pub fn color_mut(&mut self) -> &mut Color {
        match &mut self.kind {
            Kind::Box { color, .. } | Kind::Stroke { color, .. } => color,
            Kind::Label(label) => &mut label.color,
        }
    }
}
