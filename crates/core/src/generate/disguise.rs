use super::Random;
use crate::grid::{Cell, Digit, Grid, Puzzle, Shape, Solution};
use crate::rules::Rules;

/// A change of looks that leaves a puzzle's logic as it is.
///
/// It relabels the digits, reorders bands, stacks and the lines within them, and, where boxes are
/// square, may transpose. The number of solutions and the level stay the same.
///
/// ```
/// use ninefold_core::{generate::Disguise, grid::Grid};
///
/// let grid: Grid = "1... ..2. .3.. ...4".parse()?;
/// let copy = Disguise::new(grid.shape(), 7).grid(&grid);
/// assert_ne!(copy, grid);
/// assert_eq!(copy.clue_count(), 4);
/// # Ok::<(), ninefold_core::grid::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Disguise {
    shape: Shape,
    digits: Vec<usize>,
    rows: Vec<usize>,
    columns: Vec<usize>,
    transposes: bool,
}

impl Disguise {
    /// The disguise that this seed picks for grids of this shape.
    pub fn new(shape: Shape, seed: u64) -> Self {
        Self::drawn(shape, &mut Random::new(seed))
    }

    pub(super) fn drawn(shape: Shape, random: &mut Random) -> Self {
        let (height, width) = (shape.box_height(), shape.box_width());
        Self {
            shape,
            digits: random.permutation(shape.side()),
            rows: shuffled_lines(random, width, height),
            columns: shuffled_lines(random, height, width),
            transposes: height == width && random.below(2) == 1,
        }
    }

    /// The disguised copy of a grid.
    ///
    /// # Panics
    ///
    /// If the grid has another shape than the disguise.
    pub fn grid(&self, grid: &Grid) -> Grid {
        assert_eq!(
            grid.rules(),
            &Rules::classic(self.shape),
            "the disguise is for another shape or other rules"
        );
        let mut copy = Grid::empty(self.shape);
        for (index, cell) in self.shape.cells().enumerate() {
            let moved = self.cell(cell);
            copy.set(moved, grid.get(cell).map(|digit| self.digit(digit)));
            if grid.is_restricted() {
                let allowed = grid.restriction_at(index).iter();
                copy.restrict(moved, allowed.map(|digit| self.digit(digit)).collect());
            }
        }
        copy
    }

    /// The disguised copy of a puzzle, with its solution.
    ///
    /// # Panics
    ///
    /// If the puzzle has another shape than the disguise.
    pub fn puzzle(&self, puzzle: &Puzzle) -> Puzzle {
        let solved = self.grid(puzzle.solution().grid());
        Puzzle::from_checked(
            self.grid(puzzle.grid()),
            Solution::from_checked(solved.rules().clone(), solved.values()),
        )
    }

    fn cell(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.row()], self.columns[cell.column()]);
        if self.transposes {
            Cell::new(column, row)
        } else {
            Cell::new(row, column)
        }
    }

    fn digit(&self, digit: Digit) -> Digit {
        Digit::from_index(self.digits[digit.index()])
    }
}

/// An order of lines that keeps the lines of each band, or stack, together.
fn shuffled_lines(random: &mut Random, groups: usize, lines_each: usize) -> Vec<usize> {
    let mut lines = Vec::with_capacity(groups * lines_each);
    for group in random.permutation(groups) {
        lines.extend(
            random
                .permutation(lines_each)
                .into_iter()
                .map(|line| group * lines_each + line),
        );
    }
    lines
}
