//! One way of writing the first rows of a grid, and what it makes of the next row.
//!
//! A place is *open* while its column has only blanks in the rows so far. Open places are the first
//! of their stack, and their columns may still be reordered. So may the stacks that are wholly open,
//! which are the first stacks.

use std::hint::select_unpredictable;

use super::view::lines_of;
use crate::grid::Shape;

/// A row as a number, with its first cell highest.
pub(super) type RowKey = u128;
const CELL_BITS: usize = 5;

/// The label of a digit that has not appeared yet. It will get a larger one than any so far.
const UNSEEN: u8 = (1 << CELL_BITS) - 1;

#[derive(Clone, Copy)]
pub(super) struct Prefix<const N: usize> {
    /// The column in each place.
    columns: [u8; N],
    /// What each digit is written as.
    labels: [u8; N],
    labels_used: u8,
    open: u32,
}

/// The neighbours that a row leaves in no order, though it has clues in them.
///
/// A bit of the low half stands for a place and the one before it, and of the high half for a stack.
pub(super) type Ties = u64;
const STACK_TIES: usize = 32;

/// A stack's cells in one row, each part packed as a [`RowKey`] is.
#[derive(Clone, Copy, Default)]
struct Stack {
    labels: u64,
    columns: u64,
}

impl<const N: usize> Prefix<N> {
    pub(super) fn empty(side: usize) -> Self {
        Self {
            columns: std::array::from_fn(|place| place as u8),
            labels: std::array::from_fn(|digit| if digit == 0 { 0 } else { UNSEEN }),
            labels_used: 0,
            open: lines_of(0, side),
        }
    }

    /// The smallest that a row can be, with all new digits alike.
    ///
    /// Among rows that repeat no digit, these keys are in the order of the true ones.
    #[inline(always)]
    pub(super) fn rough_key(&self, row: &[u8; N], shape: Shape) -> RowKey {
        let stacks = self.sorted(row, shape);
        let append = |key, stack: &Stack| {
            key << (CELL_BITS * shape.box_width()) | RowKey::from(stack.labels)
        };
        stacks[..shape.box_height()].iter().fold(0, append)
    }

    /// Orders the open places to make a row smallest, and closes those that get a clue.
    #[inline(always)]
    pub(super) fn arrange(&mut self, row: &[u8; N], shape: Shape) -> Ties {
        if self.open == 0 {
            return 0;
        }
        let (width, stacks) = (shape.box_width(), self.sorted(row, shape));
        let (mut clues, mut same, mut same_stacks) = (0, 0, 0);
        for (index, stack) in stacks[..shape.box_height()].iter().enumerate() {
            for at in 0..width {
                let (place, label) = (index * width + at, cell(stack.labels.into(), at, width));
                self.columns[place % N] = cell(stack.columns.into(), at, width);
                clues |= u32::from(label != 0) << place;
                if at > 0 {
                    same |= u32::from(label == cell(stack.labels.into(), at - 1, width)) << place;
                }
            }
            if index > 0 {
                let is_same = (stack.labels != 0) & (stack.labels == stacks[index - 1].labels);
                same_stacks |= Ties::from(is_same & self.is_open_stack(index, width)) << index;
            }
        }
        let ties = Ties::from(same & clues & self.open) | same_stacks << STACK_TIES;
        self.open &= !clues;
        ties
    }

    /// Swaps the two places or stacks of one bit of [`Ties`].
    #[inline(always)]
    pub(super) fn swap(&mut self, tie: usize, width: usize) {
        match tie.checked_sub(STACK_TIES) {
            None => self.columns.swap(tie - 1, tie),
            Some(stack) => {
                let (before, after) = self.columns.split_at_mut(stack * width);
                before[(stack - 1) * width..].swap_with_slice(&mut after[..width]);
            }
        }
    }

    /// Writes a row in the present order, and labels its new digits.
    #[inline(always)]
    pub(super) fn write(&mut self, row: &[u8; N], side: usize, may_repeat: bool) -> RowKey {
        // Reading the old labels spares each cell the wait for the one before it.
        let (mut key, old_labels, mut used) = (0, self.labels, self.labels_used);
        for &column in &self.columns[..side] {
            let digit = usize::from(row[usize::from(column) % N]) % N;
            let label = if may_repeat {
                self.labels[digit]
            } else {
                old_labels[digit]
            };
            used += u8::from(label == UNSEEN);
            self.labels[digit] = label.min(used);
            key = key << CELL_BITS | RowKey::from(label.min(used));
        }
        self.labels_used = used;
        key
    }

    /// The stacks of a row, with the open places and stacks in rising order.
    #[inline(always)]
    fn sorted(&self, row: &[u8; N], shape: Shape) -> [Stack; MAX_GROUP] {
        let (count, width) = (shape.box_height(), shape.box_width());
        let mut stacks = [Stack::default(); MAX_GROUP];
        for (index, stack) in stacks[..count].iter_mut().enumerate() {
            let mut cells = [0; MAX_GROUP];
            for (at, cell) in cells[..width].iter_mut().enumerate() {
                let column = self.columns[(index * width + at) % N];
                let label = self.labels[usize::from(row[usize::from(column) % N]) % N];
                *cell = u64::from(label) << 8 | u64::from(column);
            }
            if self.open != 0 {
                let is_open = |at: usize| self.open >> (index * width + at) & 1 == 1;
                sort_open(&mut cells[..width], is_open, |cell| cell);
            }
            for cell in &cells[..width] {
                stack.labels = stack.labels << CELL_BITS | cell >> 8;
                stack.columns = stack.columns << CELL_BITS | cell & 0xff;
            }
        }
        if self.is_open_stack(1, width) {
            let is_open = |index| self.is_open_stack(index, width);
            sort_open(&mut stacks[..count], is_open, |stack| stack.labels);
        }
        stacks
    }

    #[inline(always)]
    fn is_open_stack(&self, index: usize, width: usize) -> bool {
        self.open >> (index * width + width - 1) & 1 == 1
    }
}

/// The most lines in a box, which is also the most boxes in a line.
const MAX_GROUP: usize = Shape::MAX_SIDE / 2;

/// An insertion sort of the open items, with no branch that depends on them.
#[inline(always)]
fn sort_open<T: Copy>(items: &mut [T], is_open: impl Fn(usize) -> bool, key: impl Fn(T) -> u64) {
    for last in 1..items.len() {
        for at in (0..last).rev() {
            let (left, right) = (items[at], items[at + 1]);
            let swaps = is_open(last) & (key(right) < key(left));
            items[at] = select_unpredictable(swaps, right, left);
            items[at + 1] = select_unpredictable(swaps, left, right);
        }
    }
}

/// One of so many packed cells.
#[inline(always)]
pub(super) fn cell(key: RowKey, at: usize, cells: usize) -> u8 {
    (key >> (CELL_BITS * (cells - 1 - at))) as u8 % (1 << CELL_BITS)
}
