//! What has been drawn in a square, whatever the colours, and whether two such drawings are alike.

use super::grid::GridLines;
use tictactoe::game::Square;
use tictactoe::internal::picture::{Picture, commonest};

/// This much of each side of a square is left to the lines, which may be thick.
pub const MARGIN: usize = 8;
/// Fewer pixels than this are a speck, and no mark.
const FEWEST_PIXELS: usize = 8;
/// A drawing is compared in this many cells each way.
const CELLS: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub struct Ink {
    width: usize,
    height: usize,
    /// How many of its pixels lie in each cell of the box around it, row by row.
    cells: [[usize; CELLS]; CELLS],
    /// The sum of its colours. It tells two drawings apart that have the same outline.
    colors: u64,
}

impl Ink {
    /// Ink is whatever differs from the square's paper, and was not there in the `first` picture.
    pub fn find(grid: &GridLines, square: Square, now: &Picture, first: &Picture) -> Option<Ink> {
        let (columns, rows) = grid.inside(square, MARGIN);
        let samples = |picture: &Picture| {
            let mut samples = Vec::new();
            for y in rows.clone().step_by(9) {
                samples.extend(picture.rows[y][columns.clone()].iter().step_by(9));
            }
            samples
        };
        // The paper is its commonest colour. But a large disc is a mark, and not new paper.
        let (found, first_paper) = (samples(now), commonest(samples(first))?);
        let paper = if found.contains(&first_paper) { first_paper } else { commonest(found)? };

        let mut dots = Vec::new();
        let mut colors = 0;
        for y in rows {
            let (row, first_row) = (&now.rows[y][columns.clone()], &first.rows[y][columns.clone()]);
            if row == first_row {
                continue;
            }
            for x in 0..row.len() {
                if row[x] != paper && row[x] != first_row[x] {
                    dots.push((x, y));
                    colors += u64::from(row[x]);
                }
            }
        }
        let (left, top) = (dots.iter().map(|dot| dot.0).min()?, dots.first()?.1);
        let (right, bottom) = (dots.iter().map(|dot| dot.0).max()?, dots.last()?.1);
        let (width, height) = (right + 1 - left, bottom + 1 - top);
        let mut cells = [[0; CELLS]; CELLS];
        for &(x, y) in &dots {
            cells[CELLS * (y - top) / height][CELLS * (x - left) / width] += 1;
        }
        (dots.len() >= FEWEST_PIXELS).then_some(Ink { width, height, cells, colors })
    }

    /// A mark is still like itself in another colour, or when it is a few pixels off.
    pub fn is_like(&self, other: &Ink) -> bool {
        let pairs = self.cells.as_flattened().iter().zip(other.cells.as_flattened());
        let difference: usize = pairs.clone().map(|(ours, theirs)| ours.abs_diff(*theirs)).sum();
        let total: usize = pairs.map(|(ours, theirs)| ours + theirs).sum();
        self.is_as_large_as(other) && 5 * difference <= total
    }

    pub fn is_as_large_as(&self, other: &Ink) -> bool {
        let is_close = |ours: usize, theirs: usize| 4 * ours.abs_diff(theirs) <= ours.max(theirs);
        is_close(self.width, other.width) && is_close(self.height, other.height)
    }

    /// An O has nothing in its middle, and ink on all four sides of that.
    pub fn is_a_ring(&self) -> bool {
        let (cells, middle, last) = (self.cells, CELLS / 2, CELLS - 1);
        let sides = [cells[0][middle], cells[last][middle], cells[middle][0], cells[middle][last]];
        cells[middle][middle] == 0 && !sides.contains(&0)
    }
}
