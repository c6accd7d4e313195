//! The fills of one band.
//!
//! Once each of the nine triads has its three digits, the triads can be ordered independently. So
//! fills are counted by multiplying, and listed with no dead end.

use super::split::{SPLITS, TABLES, TRIPLES};
use crate::solve::classic::packed_board::PackedBoard;

const ORDERS: [[usize; 3]; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

pub(in crate::solve::classic) struct Band {
    /// For each box, row and triple: one bit for each of the [`ORDERS`] that the candidates allow.
    orders: [[[u8; TRIPLES]; 3]; 3],
    /// The ways to split all three boxes into rows that have at least one fill.
    row_splits: Vec<[u16; 3]>,
    fill_count: u64,
}

/// One way to complete a box.
#[derive(Clone, Copy)]
pub(super) struct BoxFill {
    /// Four bits for each digit, with the leftmost highest.
    rows: [u16; 3],
    /// The split into columns: this box's part of the signature.
    pub(super) columns: u16,
}

/// A band's 27 digits, four bits each from the top, so that fills compare in lexicographic order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BandFill(u128);

/// A band's fills, as lists of box fills to be multiplied out.
pub(super) struct BandFills<'a> {
    row_splits: &'a [[u16; 3]],
    by_row_split: [Vec<Vec<BoxFill>>; 3],
}

impl Band {
    pub(in crate::solve::classic) fn all_of(board: &PackedBoard) -> [Self; 3] {
        [0, 1, 2].map(|band| Self::new(board, band))
    }

    pub(super) fn new(board: &PackedBoard, band: usize) -> Self {
        let tables = &*TABLES;
        let orders: [[[u8; TRIPLES]; 3]; 3] = [0, 1, 2].map(|stack| {
            [0, 1, 2].map(|row| {
                let cells = [0, 1, 2].map(|at| board.get(band * 27 + row * 9 + stack * 3 + at));
                std::array::from_fn(|triple| allowed_orders(cells, tables.triples[triple]))
            })
        });
        let ways = orders.each_ref().map(|rows| {
            let ways_of = |split: &[u8; 3]| {
                (0..3)
                    .map(|row| rows[row][usize::from(split[row])].count_ones())
                    .product()
            };
            tables.splits.iter().map(ways_of).collect::<Vec<u32>>()
        });
        let (mut row_splits, mut fill_count) = (Vec::new(), 0);
        for left in (0..SPLITS).filter(|&split| ways[0][split] != 0) {
            for &(middle, right) in &tables.partners[left] {
                let fills =
                    ways[0][left] * ways[1][usize::from(middle)] * ways[2][usize::from(right)];
                if fills != 0 {
                    row_splits.push([left as u16, middle, right]);
                    fill_count += u64::from(fills);
                }
            }
        }
        Self {
            orders,
            row_splits,
            fill_count,
        }
    }

    pub(in crate::solve::classic) fn fill_count(&self) -> u64 {
        self.fill_count
    }

    pub(super) fn fills(&self) -> BandFills<'_> {
        let by_row_split = [0, 1, 2].map(|stack| {
            let mut lists = vec![Vec::new(); SPLITS];
            for split in self
                .row_splits
                .iter()
                .map(|splits| usize::from(splits[stack]))
            {
                if lists[split].is_empty() {
                    lists[split] = self.box_fills(stack, split);
                }
            }
            lists
        });
        BandFills {
            row_splits: &self.row_splits,
            by_row_split,
        }
    }

    pub(super) fn box_fills(&self, stack: usize, split: usize) -> Vec<BoxFill> {
        let tables = &*TABLES;
        let rows = |row: usize| {
            let triple = usize::from(tables.splits[split][row]);
            let (bits, allowed) = (
                bits_of(tables.triples[triple]),
                self.orders[stack][row][triple],
            );
            (0..ORDERS.len())
                .filter(move |order| allowed >> order & 1 != 0)
                .map(move |order| ORDERS[order].map(|at| bits[at]))
        };
        let pack = |row: [u16; 3]| {
            row.iter().fold(0, |packed, bit| {
                packed << 4 | (bit.trailing_zeros() as u16 + 1)
            })
        };
        let mut fills = Vec::new();
        for top in rows(0) {
            for middle in rows(1) {
                fills.extend(rows(2).map(|bottom| BoxFill {
                    rows: [top, middle, bottom].map(pack),
                    columns: tables.split_of(
                        top[0] | middle[0] | bottom[0],
                        top[1] | middle[1] | bottom[1],
                    ),
                }));
            }
        }
        fills
    }
}

impl BandFills<'_> {
    /// Each fill of the first two boxes, with every fill of the third that goes with it.
    pub(super) fn iter(&self) -> impl Iterator<Item = (BoxFill, BoxFill, &[BoxFill])> {
        self.row_splits.iter().flat_map(|splits| {
            let [left, middle, right] =
                [0, 1, 2].map(|stack| &self.by_row_split[stack][usize::from(splits[stack])]);
            left.iter()
                .flat_map(move |&left| middle.iter().map(move |&middle| (left, middle, &right[..])))
        })
    }

    /// For each split into columns, whether some fill has it in this stack.
    pub(super) fn used_columns(&self, stack: usize) -> Vec<bool> {
        let mut used = vec![false; SPLITS];
        for fill in self.by_row_split[stack].iter().flatten() {
            used[usize::from(fill.columns)] = true;
        }
        used
    }
}

impl BandFill {
    #[inline]
    pub(super) fn new(boxes: [BoxFill; 3]) -> Self {
        let row = |row: usize| {
            boxes
                .iter()
                .fold(0, |digits, fill| digits << 12 | u64::from(fill.rows[row]))
        };
        Self(u128::from(row(0)) << 92 | u128::from(row(1)) << 56 | u128::from(row(2)) << 20)
    }

    /// Writes the digits eight at a time, spreading each word's halves, quarters and then eighths
    /// apart.
    #[inline(always)]
    pub(super) fn write(self, band: &mut [u8; 27]) {
        for start in [0, 8, 16, 27 - 8] {
            let mut word = (self.0 << (4 * start) >> 96) as u64;
            word = (word | word << 16) & 0x0000_ffff_0000_ffff;
            word = (word | word << 8) & 0x00ff_00ff_00ff_00ff;
            word = (word | word << 4) & 0x0f0f_0f0f_0f0f_0f0f;
            band[start..][..8].copy_from_slice(&word.to_be_bytes());
        }
    }
}

fn bits_of(triple: u16) -> [u16; 3] {
    let upper_two = triple & (triple - 1);
    let highest = upper_two & (upper_two - 1);
    [triple ^ upper_two, upper_two ^ highest, highest]
}

fn allowed_orders(cells: [u16; 3], triple: u16) -> u8 {
    let bits = bits_of(triple);
    let fits = |order: &[usize; 3]| (0..3).all(|at| cells[at] & bits[order[at]] != 0);
    ORDERS
        .iter()
        .enumerate()
        .map(|(index, order)| u8::from(fits(order)) << index)
        .sum()
}
