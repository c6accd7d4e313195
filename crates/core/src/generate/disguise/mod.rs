mod variant;

use super::Random;
use crate::grid::{Cell, Digit, Grid, Puzzle, Shape, Solution};
use crate::rules::Rules;

/// A change of looks that leaves a puzzle's logic as it is.
///
/// It relabels the digits, reorders bands, stacks and the lines within them, and, where boxes are
/// square, may transpose. The number of solutions and the level stay the same.
///
/// A variant gets only the changes that keep its rules. It is turned or reflected, with its regions,
/// cages and lines. Its digits are relabelled as far as the rules allow: freely if none is about
/// values, and under most others only by reversing their order. So it may have [few](Self::count).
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

    /// How many disguises keep these rules, counting the one that changes nothing.
    ///
    /// It stops at [`u64::MAX`]. Two of them give the same copy only of a grid that is its own image.
    ///
    /// ```
    /// use ninefold_core::grid::{Cell, Shape};
    /// use ninefold_core::rules::{Cage, Rule, Rules};
    /// use ninefold_core::generate::Disguise;
    ///
    /// let cage = Cage { cells: vec![Cell::new(0, 0), Cell::new(0, 1)], sum: Some(3) };
    /// let killer = Rules::classic(Shape::CLASSIC).with([Rule::Cage(cage)])?;
    /// assert_eq!(Disguise::count(&killer), 16);
    /// # Ok::<(), ninefold_core::rules::RulesError>(())
    /// ```
    pub fn count(rules: &Rules) -> u64 {
        if !rules.is_classic() {
            return variant::count(rules);
        }
        let (height, width) = (rules.shape().box_height(), rules.shape().box_width());
        let line_orders = |groups: usize, lines_each: usize| {
            orders(groups).saturating_mul(orders(lines_each).saturating_pow(groups as u32))
        };
        orders(height * width)
            .saturating_mul(line_orders(width, height))
            .saturating_mul(line_orders(height, width))
            .saturating_mul(1 + u64::from(height == width))
    }

    /// The disguised copy of a grid, with its rules. Grids with the same rules are changed alike.
    ///
    /// # Panics
    ///
    /// If the grid has another shape than the disguise.
    pub fn grid(&self, grid: &Grid) -> Grid {
        assert_eq!(grid.shape(), self.shape, "a disguise for another shape");
        if grid.rules().is_classic() {
            self.cells(grid)
        } else {
            let (disguise, rules) = self.keeping(grid.rules());
            disguise.cells(grid).with_rules(rules)
        }
    }

    /// The givens and restrictions of the copy, without any rules.
    fn cells(&self, grid: &Grid) -> Grid {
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

/// The number of orders of so many things, up to [`u64::MAX`].
fn orders(things: usize) -> u64 {
    (1..=things as u64).fold(1, u64::saturating_mul)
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
