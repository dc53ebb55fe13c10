//! Finding the board in a picture of the window.

use std::ops::Range;
use tictactoe::game::Square;
use tictactoe::internal::picture::{Picture, contrast};

/// Neighbouring pixels that differ by this much are an edge. A background that fades has none.
const SHARP: u32 = 12;
/// Edges that lie this close together are the two sides of one line, or of a gap between tiles.
const WIDEST_LINE: usize = 24;
/// An edge must run at least this far to be part of the board.
const SHORTEST_LINE: usize = 120;
/// The outer squares may be cut off by this much.
const OVERHANG: usize = 12;
/// A picture that is full of lines would otherwise take too long.
const MOST_CHOICES: usize = 20;

#[derive(Clone, Copy, Default)]
pub struct GridLines {
    /// The window's width and height.
    pub window: (usize, usize),
    /// Where the four lines cross each way. The outer ones need not be drawn.
    pub xs: [usize; 4],
    pub ys: [usize; 4],
}

impl GridLines {
    pub fn find(picture: &Picture) -> Option<GridLines> {
        let (width, height) = (picture.width(), picture.height());
        let across = Scan { length: width, breadth: height, pixel: &|x, y| picture.rows[y][x] };
        let down = Scan { length: height, breadth: width, pixel: &|y, x| picture.rows[y][x] };
        let choices_down = down.choices();
        for xs in across.choices() {
            for &ys in &choices_down {
                if across.has_three_bands(xs, ys) && down.has_three_bands(ys, xs) {
                    return Some(GridLines { window: (width, height), xs, ys });
                }
            }
        }
        None
    }

    /// The columns and the rows of a square's pixels, without a margin.
    pub fn inside(&self, square: Square, margin: usize) -> (Range<usize>, Range<usize>) {
        let (column, row) = (square.column() as usize, square.row() as usize);
        let columns = self.xs[column] + margin..self.xs[column + 1] - margin;
        let rows = self.ys[row] + margin..self.ys[row + 1] - margin;
        (columns, rows)
    }

    pub fn middle(&self, square: Square) -> (usize, usize) {
        let (columns, rows) = self.inside(square, 0);
        (columns.start.midpoint(columns.end), rows.start.midpoint(rows.end))
    }

    /// How many pixels lie between a place and a square, across or down, whichever is more.
    pub fn distance(&self, square: Square, x: usize, y: usize) -> usize {
        let (columns, rows) = self.inside(square, 0);
        let across = x.abs_diff(x.clamp(columns.start, columns.end));
        let down = y.abs_diff(y.clamp(rows.start, rows.end));
        across.max(down)
    }

    pub fn contains(&self, x: usize, y: usize) -> bool {
        (self.xs[0]..self.xs[3]).contains(&x) && (self.ys[0]..self.ys[3]).contains(&y)
    }
}

/// The picture as it is read one way: from left to right, or from top to bottom.
struct Scan<'a> {
    length: usize,
    breadth: usize,
    /// Takes how far along and how far across a pixel is.
    pixel: &'a dyn Fn(usize, usize) -> u32,
}

impl Scan<'_> {
    /// For any two lines that could be the board's inner ones, where all four lie.
    fn choices(&self) -> Vec<[usize; 4]> {
        let is_long_edge = |&along: &usize| {
            let samples = (0..self.breadth).step_by(5);
            5 * samples.filter(|&across| self.is_edge(along, across)).count() >= SHORTEST_LINE
        };
        let edges: Vec<usize> = (1..self.length).filter(is_long_edge).collect();
        let groups = edges.chunk_by(|edge, next| next - edge <= WIDEST_LINE);
        let lines: Vec<usize> = groups.map(|near| near[0].midpoint(near[near.len() - 1])).collect();
        let mut choices = Vec::new();
        for (index, &first) in lines.iter().enumerate() {
            for &second in &lines[index + 1..] {
                let side = second - first;
                let fits = side <= first + OVERHANG && second + side <= self.length + OVERHANG;
                if fits && side >= 2 * WIDEST_LINE {
                    let last = (second + side).min(self.length);
                    choices.push([first.saturating_sub(side), first, second, last]);
                }
            }
        }
        // What is drawn in the empty squares can line up too, so the handout's size comes first.
        choices.sort_by_key(|lines| (lines[2] - lines[1]).abs_diff(100));
        choices.truncate(MOST_CHOICES);
        choices
    }

    /// Whether the inner lines cross the three bands between the other lines, and no fourth band.
    fn has_three_bands(&self, lines: [usize; 4], others: [usize; 4]) -> bool {
        let side = others[2] - others[1];
        let is_crossed = |band_start: usize| {
            let has_edge = |line: usize| {
                let near = line - WIDEST_LINE / 2..=line + WIDEST_LINE / 2;
                // A dashed line has gaps, so we look at a stretch of it.
                let stretch = band_start + side / 3..band_start + side * 2 / 3;
                let is_edge = |along| stretch.clone().any(|across| self.is_edge(along, across));
                near.into_iter().any(is_edge)
            };
            has_edge(lines[1]) && has_edge(lines[2])
        };
        let has_room_after = others[3] + side <= self.breadth + OVERHANG;
        let has_room_before = side <= others[0] + OVERHANG;
        // These two places lie clear of where a message would be.
        let has_a_fourth = (has_room_after && self.is_ruled(lines, others[3] + side * 4 / 5))
            || (has_room_before && self.is_ruled(lines, others[0].saturating_sub(side * 4 / 5)));
        others[..3].iter().all(|&start| is_crossed(start)) && !has_a_fourth
    }

    /// Whether both inner lines pass this place.
    fn is_ruled(&self, lines: [usize; 4], across: usize) -> bool {
        let passes = |line: usize| (line - 5..line + 5).any(|along| self.is_edge(along, across));
        across < self.breadth && passes(lines[1]) && passes(lines[2])
    }

    fn is_edge(&self, along: usize, across: usize) -> bool {
        let (before, here) = ((self.pixel)(along - 1, across), (self.pixel)(along, across));
        before != here && contrast(before, here) >= SHARP
    }
}
