//! The search for the minlex form, one row at a time.
//!
//! It keeps every [`Prefix`] that gives the smallest text so far, and extends each by the smallest
//! rows that may come next. Columns get their order only as clues appear in them. So a puzzle tries a
//! few dozen rows, out of millions of disguises.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::prefix::{Prefix, RowKey, Ties, cell};
use super::view::{ANY, CLASSIC, View, known, lines_of};
use crate::bits::{lowest, set_bits};
use crate::grid::Shape;
use crate::{Budget, GaveUp};

/// With this many branches the search follows them to the end before it makes more, so memory is flat.
const MAX_BRANCHES: usize = 512;

/// Replaces the values with their minlex form, and returns the number of automorphisms.
pub(super) fn make_smallest(
    shape: Shape,
    values: &mut [u8],
    budget: &mut Budget,
) -> Result<u128, GaveUp> {
    if shape == Shape::CLASSIC {
        Search::<CLASSIC>::run(shape, values, budget)
    } else {
        Search::<ANY>::run(shape, values, budget)
    }
}

#[derive(Clone, Copy)]
struct Branch<const N: usize> {
    prefix: Prefix<N>,
    is_transposed: bool,
    unused_rows: u32,
    /// The rows that may come next.
    next_rows: u32,
}

struct Search<'a, const N: usize> {
    shape: Shape,
    views: &'a [View<N>; 2],
    blank_lines: [u32; 2],
    /// Whether a row or a column has a digit twice, so that rough keys say nothing.
    has_repeats: bool,
    /// The smallest rows so far.
    best: [RowKey; N],
    /// The branches that give `best`, from the shortest to the longest.
    branches: Vec<Branch<N>>,
    /// How many whole disguises give `best`, apart from the order of blank lines.
    finished: u64,
    budget: &'a mut Budget,
}

/// A row that is being tried.
#[derive(Clone, Copy)]
struct Attempt<'a, const N: usize> {
    row: &'a [u8; N],
    /// How many rows come before it.
    depth: usize,
    /// Where the branches that end with such a row start.
    first: usize,
}

impl<const N: usize> Search<'_, N> {
    fn run(shape: Shape, values: &mut [u8], budget: &mut Budget) -> Result<u128, GaveUp> {
        let shape = known::<N>(shape);
        let (side, height, width) = (shape.side(), shape.box_height(), shape.box_width());
        let views = &mut [View::<N>::BLANK; 2];
        View::load(views, values, shape);
        // Of the columns of a grid that cannot be transposed, it only matters which are blank.
        let blanks = [
            views[1].leading_blanks_across(shape),
            views[0].leading_blanks_across(shape),
        ];
        let starting_with = |view: usize, count: u8| -> u32 {
            let bit = |line: usize| u32::from(blanks[view][line] == count) << line;
            (0..side).map(bit).sum()
        };
        let mut search = Search {
            shape,
            blank_lines: [starting_with(0, side as u8), starting_with(1, side as u8)],
            has_repeats: views[0].repeats_across(shape) | views[1].repeats_across(shape),
            views,
            best: [RowKey::MAX; N],
            branches: Vec::with_capacity(20),
            finished: 0,
            budget,
        };
        let blanks = &blanks[..1 + usize::from(height == width)];
        let most = blanks
            .iter()
            .flat_map(|blanks| &blanks[..side])
            .fold(0, |most, &count| count.max(most));
        for view in 0..blanks.len() {
            search.branches.push(Branch {
                prefix: Prefix::empty(side),
                is_transposed: view == 1,
                unused_rows: lines_of(0, side),
                next_rows: starting_with(view, most),
            });
        }
        search.descend(0, 0)?;
        for row in 0..side {
            for (at, value) in values[row * side..][..side].iter_mut().enumerate() {
                *value = cell(search.best[row], at, side);
            }
        }
        let [rows, columns] = search.blank_lines;
        Ok(u128::from(search.finished)
            * blank_orders(rows, side, height)
            * blank_orders(columns, side, width))
    }

    /// Follows the branches from `first` on, which have `depth` rows, to the last row, and removes them.
    fn descend(&mut self, depth: usize, first: usize) -> Result<(), GaveUp> {
        let shape = known::<N>(self.shape);
        let mut level = first..self.branches.len();
        for depth in depth..shape.side() {
            let is_forced = level.len() == 1 && (depth + 1) % shape.box_height() == 0;
            let hopeful = if self.has_repeats || is_forced {
                level.start
            } else {
                self.keep_smallest_rows(level.clone())?
            };
            for index in hopeful..level.end {
                self.extend(index, depth, level.end)?;
            }
            level = level.end..self.branches.len();
        }
        self.finished += level.len() as u64;
        self.branches.truncate(first);
        Ok(())
    }

    /// Leaves these branches only the rows with the smallest rough key. Returns the first that has one.
    #[inline(always)]
    fn keep_smallest_rows(&mut self, level: Range<usize>) -> Result<usize, GaveUp> {
        let shape = known::<N>(self.shape);
        let (mut smallest, mut first) = (RowKey::MAX, level.start);
        let mut tried = 0;
        for index in level {
            let branch = &mut self.branches[index];
            let rows = &self.views[usize::from(branch.is_transposed)].lines;
            let mut kept = 0;
            for row in set_bits(branch.next_rows) {
                let key = branch.prefix.rough_key(&rows[row % N], shape);
                (kept, first) = select_unpredictable(key < smallest, (0, index), (kept, first));
                smallest = smallest.min(key);
                tried += 1;
                kept |= u32::from(key == smallest) << row;
            }
            branch.next_rows = kept;
        }
        self.budget.spend(tried)?;
        Ok(first)
    }

    /// Tries each row that may come next in a branch.
    #[inline(always)]
    fn extend(&mut self, index: usize, depth: usize, first: usize) -> Result<(), GaveUp> {
        let shape = known::<N>(self.shape);
        let (height, branch) = (shape.box_height(), &self.branches[index]);
        let (view, mut rows) = (usize::from(branch.is_transposed), branch.next_rows);
        let blank_rows = self.blank_lines[view];
        if rows & blank_rows != 0 {
            rows = first_blank_rows(rows, blank_rows, shape);
        }
        for row in set_bits(rows) {
            let mut longer = self.branches[index];
            longer.unused_rows &= !(1 << row);
            let in_band = longer.unused_rows & lines_of(row / height, height);
            longer.next_rows = if in_band == 0 {
                longer.unused_rows
            } else {
                in_band
            };
            let row = &self.views[view].lines[row % N];
            let attempt = Attempt { row, depth, first };
            match longer.prefix.arrange(row, shape) {
                0 => self.offer(longer, &attempt)?,
                ties => self.permute(longer, ties, ties, &attempt)?,
            }
        }
        Ok(())
    }

    /// Offers every order of what is tied, by moving each item that is left back through its equals.
    fn permute(
        &mut self,
        mut branch: Branch<N>,
        ties: Ties,
        left: Ties,
        attempt: &Attempt<N>,
    ) -> Result<(), GaveUp> {
        let (mut tie, left) = (lowest(left), left & (left - 1));
        loop {
            match left {
                0 => self.offer(branch, attempt)?,
                _ => self.permute(branch, ties, left, attempt)?,
            }
            if ties >> tie & 1 == 0 {
                return Ok(());
            }
            branch.prefix.swap(tie, known::<N>(self.shape).box_width());
            tie -= 1;
        }
    }

    /// Writes the row, and keeps the branch unless a smaller one is known.
    #[inline(always)]
    fn offer(&mut self, mut branch: Branch<N>, attempt: &Attempt<N>) -> Result<(), GaveUp> {
        self.budget.spend(1)?;
        let &Attempt { row, depth, first } = attempt;
        let side = known::<N>(self.shape).side();
        // A constant lets each call be compiled for its own case.
        let key = if self.has_repeats {
            branch.prefix.write(row, side, true)
        } else {
            branch.prefix.write(row, side, false)
        };
        let best = self.best[depth % N];
        if key > best {
            return Ok(());
        }
        if key < best {
            self.best[depth % N] = key;
            self.best[(depth + 1) % N] = RowKey::MAX;
            self.branches.truncate(first);
            self.finished = 0;
        }
        self.branches.push(branch);
        if self.branches.len() - first == MAX_BRANCHES {
            self.descend(depth + 1, first)?;
        }
        Ok(())
    }
}

/// Of some rows, one blank one for each band, and one for all blank bands. The other blank rows
/// would give the same, and [`blank_orders`] counts them.
fn first_blank_rows(rows: u32, blank_rows: u32, shape: Shape) -> u32 {
    let first = |set: u32| set & set.wrapping_neg();
    let (mut firsts, mut in_blank_bands) = (0, 0);
    for band in (0..shape.box_width()).map(|band| lines_of(band, shape.box_height())) {
        if band & blank_rows == band {
            in_blank_bands |= rows & band;
        } else {
            firsts |= first(rows & blank_rows & band);
        }
    }
    firsts | first(in_blank_bands)
}

/// The orders of the blank lines within their bands, and of the blank bands.
fn blank_orders(blank_lines: u32, side: usize, lines_each: usize) -> u128 {
    if blank_lines & blank_lines.wrapping_sub(1) == 0 {
        return 1;
    }
    let (mut orders, mut blank_bands) = (1, 0);
    for band in 0..side / lines_each {
        let blanks = (blank_lines & lines_of(band, lines_each)).count_ones();
        orders *= u128::from((1..=blanks).product::<u32>());
        if blanks as usize == lines_each {
            blank_bands += 1;
            orders *= blank_bands;
        }
    }
    orders
}
