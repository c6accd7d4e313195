//! All that alternating chains remove, by assuming every false candidate at once.
//!
//! Each strong link has a true end and a false end. Assume a false candidate: it excludes some true
//! ends, which forces the false ends of their links, and so on. A chain removes the candidate exactly
//! when two of the false ends that it forces, itself included, exclude each other.

use std::ops::Range;

use super::bands::ByDigit;
use super::board::ClassicBoard;
use crate::bits::{has_several, lowest, set_bits};
use crate::logic::tables::{CELLS, PEERS, UNIT_CELLS, UNITS_OF};
use crate::logic::techniques::LinkKinds;

/// A set of assumed candidates, out of one batch.
#[derive(Clone, Copy, PartialEq)]
#[repr(align(16))]
struct Assumptions([u64; 2]);

const BATCH: usize = 128;

impl Assumptions {
    const NONE: Self = Self([0; 2]);

    #[inline(always)]
    fn only(number: usize) -> Self {
        let mut set = Self::NONE;
        set.0[number / 64] = 1 << (number % 64);
        set
    }

    #[inline(always)]
    fn add(&mut self, other: Self) {
        self.0 = [self.0[0] | other.0[0], self.0[1] | other.0[1]];
    }

    #[inline(always)]
    fn common(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }

    fn iter(self) -> impl Iterator<Item = usize> {
        set_bits(u128::from(self.0[0]) | u128::from(self.0[1]) << 64)
    }
}

/// A false candidate, or a group of them in one line and one box.
#[derive(Clone, Copy)]
struct FalseEnd {
    cells: u128,
    /// The cells whose true candidates it excludes. Some may come twice.
    excluded: [u8; 4],
    digit: u8,
}

/// A *fact* is that a cell does not hold its true digit, or that a false end holds. The cells are
/// numbered first, and the ends after them.
struct Graph<'a> {
    board: &'a ClassicBoard,
    within_cells: bool,
    true_cells: [[u8; 32]; 9],
    /// The single candidates, and then the groups.
    ends: Vec<FalseEnd>,
    /// By digit: its candidates and its groups, as ranges of `ends`.
    singles: [Range<usize>; 9],
    groups: [Range<usize>; 9],
    /// By digit, then cell: the index of a false candidate in `ends`.
    numbers: [[u16; CELLS]; 9],
    /// A fact, and an end that it forces.
    links: Vec<(u16, u16)>,
}

/// What all the chains of a kind remove.
pub(super) fn removals(board: &ClassicBoard, kinds: LinkKinds, removals: &mut ByDigit) {
    let graph = Graph::new(board, kinds);
    for batch in graph.batches() {
        let refuted = graph.refuted(&graph.follow(batch.clone())[CELLS..]);
        for end in refuted.iter().map(|bit| graph.ends[batch.start + bit]) {
            removals.extend(end.cells, end.digit.into());
        }
    }
}

/// What all the loops without groups remove: whatever both ends of one of their weak links exclude.
pub(super) fn loop_removals(board: &ClassicBoard, removals: &mut ByDigit) {
    let graph = Graph::new(board, LinkKinds::Mixed);
    let rivals = board.false_candidates.cells();
    for batch in graph.batches() {
        let mut forced_by = [Assumptions::NONE; CELLS];
        for &(cell, end) in graph
            .links
            .iter()
            .filter(|&&(_, end)| batch.contains(&end.into()))
        {
            forced_by[usize::from(cell)].add(Assumptions::only(usize::from(end) - batch.start));
        }
        for (end, &assumptions) in graph.ends.iter().zip(&graph.follow(batch)[CELLS..]) {
            let (own, digit) = (lowest(end.cells), usize::from(end.digit));
            for cell in end
                .excluded
                .map(usize::from)
                .into_iter()
                .filter(|&cell| assumptions.common(forced_by[cell]) != Assumptions::NONE)
            {
                if cell == own {
                    for other in (0..9).filter(|&other| other != digit) {
                        removals.extend(rivals[other] & end.cells, other);
                    }
                } else {
                    removals.extend(rivals[digit] & PEERS[own] & PEERS[cell], digit);
                }
            }
        }
    }
}

/// Records that some assumptions force an end, and returns those that were not known to.
#[inline(always)]
fn force(
    facts: &mut [Assumptions],
    ends: &[FalseEnd],
    end: usize,
    assumptions: Assumptions,
) -> Assumptions {
    let before = facts[CELLS + end];
    facts[CELLS + end].add(assumptions);
    for cell in ends[end].excluded {
        facts[usize::from(cell)].add(assumptions);
    }
    assumptions.common(Assumptions([!before.0[0], !before.0[1]]))
}

/// Whether there are some cells, and one line and one box hold them all.
fn is_group(cells: u128) -> bool {
    cells != 0 && {
        let [box_, row, column] =
            UNITS_OF[lowest(cells)].map(|unit| cells & !UNIT_CELLS[unit] == 0);
        box_ & (row | column)
    }
}

impl<'a> Graph<'a> {
    fn new(board: &'a ClassicBoard, kinds: LinkKinds) -> Self {
        let mut graph = Self {
            board,
            within_cells: matches!(kinds, LinkKinds::Mixed | LinkKinds::Grouped),
            true_cells: board.true_cells(),
            ends: Vec::with_capacity(256),
            singles: Default::default(),
            groups: Default::default(),
            numbers: [[0; CELLS]; 9],
            links: Vec::with_capacity(256),
        };
        let empty = board.empty.cells();
        let [with_two, _] = board.cells_by_candidate_count();
        let rivals = board.false_candidates.cells();
        for (digit, &rivals) in rivals.iter().enumerate() {
            graph.add_candidates(digit, rivals);
            for cell in set_bits(rivals & with_two).take_while(|_| kinds != LinkKinds::OneDigit) {
                graph.links.push((cell as u16, graph.numbers[digit][cell]));
            }
        }
        for digit in (0..9).filter(|_| kinds != LinkKinds::ThroughCells) {
            let true_cells = board.solution.of(digit).cells() & empty;
            if kinds == LinkKinds::Grouped {
                graph.add_grouped_links(digit, true_cells, rivals[digit]);
            } else {
                graph.add_plain_links(digit, true_cells, rivals[digit]);
            }
        }
        graph
    }

    fn add_candidates(&mut self, digit: usize, cells: u128) {
        let start = self.ends.len();
        for cell in set_bits(cells) {
            let [in_box, in_row, in_column] =
                UNITS_OF[cell].map(|unit| self.true_cells[digit][unit]);
            let own = if self.within_cells {
                cell as u8
            } else {
                in_box
            };
            self.numbers[digit][cell] = self.ends.len() as u16;
            self.ends.push(FalseEnd {
                cells: 1 << cell,
                excluded: [in_box, in_row, in_column, own],
                digit: digit as u8,
            });
        }
        self.singles[digit] = start..self.ends.len();
    }

    /// The number of the end with these cells, which is added if it is a group.
    fn end_of(&mut self, digit: usize, cells: u128) -> u16 {
        let cell = lowest(cells);
        if !has_several(cells) {
            return self.numbers[digit][cell];
        }
        let [box_, row, column] = UNITS_OF[cell];
        let line = if cells & !UNIT_CELLS[row] == 0 {
            row
        } else {
            column
        };
        let excluded = [box_, line, box_, line].map(|unit| self.true_cells[digit][unit]);
        self.ends.push(FalseEnd {
            cells,
            excluded,
            digit: digit as u8,
        });
        self.ends.len() as u16 - 1
    }

    fn add_plain_links(&mut self, digit: usize, true_cells: u128, rivals: u128) {
        for cell in set_bits(true_cells) {
            for others in UNITS_OF[cell].map(|unit| rivals & UNIT_CELLS[unit]) {
                if !has_several(others) {
                    self.links
                        .push((cell as u16, self.numbers[digit][lowest(others)]));
                }
            }
        }
    }

    fn add_grouped_links(&mut self, digit: usize, true_cells: u128, rivals: u128) {
        let start = self.ends.len();
        // Each is the cells in which an end excludes a true group, and the end that this forces.
        let (mut pending, mut count) = ([(0, 0); 36], 0);
        for cell in set_bits(true_cells) {
            let [in_box, in_row, in_column] = UNITS_OF[cell].map(|unit| rivals & UNIT_CELLS[unit]);
            for others in [in_box, in_row, in_column] {
                if is_group(others) {
                    let end = self.end_of(digit, others);
                    self.links.push((cell as u16, end));
                }
            }
            for in_line in [in_row, in_column]
                .into_iter()
                .filter(|in_line| in_line & in_box != 0)
            {
                let (line_only, box_only) = (in_line & !in_box, in_box & !in_line);
                for (excluding, forced) in [(line_only, box_only), (box_only, line_only)] {
                    if is_group(forced) {
                        pending[count] = (excluding, self.end_of(digit, forced));
                        count += 1;
                    }
                }
            }
        }
        self.groups[digit] = start..self.ends.len();
        for &(excluding, forced) in &pending[..count] {
            let singles = set_bits(excluding).map(|cell| usize::from(self.numbers[digit][cell]));
            let groups =
                (start..self.ends.len()).filter(|&end| self.ends[end].cells & !excluding == 0);
            singles
                .chain(groups)
                .for_each(|end| self.links.push(((CELLS + end) as u16, forced)));
        }
    }

    /// The false candidates, as ranges of `ends`.
    fn batches(&self) -> impl Iterator<Item = Range<usize>> {
        let count = self.singles[8].end;
        (0..count)
            .step_by(BATCH)
            .map(move |start| start..count.min(start + BATCH))
    }

    /// For each fact, which of these candidates force it.
    fn follow(&self, batch: Range<usize>) -> Vec<Assumptions> {
        let mut facts = vec![Assumptions::NONE; CELLS + self.ends.len()];
        let ends = self.ends.as_slice();
        for (bit, end) in batch.enumerate() {
            force(&mut facts, ends, end, Assumptions::only(bit));
        }
        let mut pass = |mut new: Assumptions, &(fact, end): &(u16, u16)| {
            let assumptions = facts[usize::from(fact)];
            new.add(force(&mut facts, ends, end.into(), assumptions));
            new
        };
        // Sweeping back and forth is quick for chains that run either way.
        while self.links.iter().fold(Assumptions::NONE, &mut pass) != Assumptions::NONE
            && self.links.iter().rfold(Assumptions::NONE, &mut pass) != Assumptions::NONE
        {}
        facts
    }

    /// The assumptions that force two ends which exclude each other.
    fn refuted(&self, forcing: &[Assumptions]) -> Assumptions {
        let (mut refuted, mut in_cell) = (Assumptions::NONE, [Assumptions::NONE; CELLS]);
        for digit in 0..9 {
            let mut in_unit = [Assumptions::NONE; 27];
            for end in self.singles[digit].clone() {
                let (cell, assumptions) = (lowest(self.ends[end].cells), forcing[end]);
                for unit in UNITS_OF[cell] {
                    refuted.add(in_unit[unit].common(assumptions));
                    in_unit[unit].add(assumptions);
                }
                if self.within_cells {
                    refuted.add(in_cell[cell].common(assumptions));
                    in_cell[cell].add(assumptions);
                }
            }
            let rivals = self.board.false_candidates.of(digit).cells();
            for group in self.groups[digit].clone() {
                let seen =
                    set_bits(self.ends[group].cells).fold(rivals, |seen, cell| seen & PEERS[cell]);
                let singles = set_bits(seen).map(|cell| usize::from(self.numbers[digit][cell]));
                let groups = (self.groups[digit].start..group)
                    .filter(|&end| self.ends[end].cells & !seen == 0);
                singles
                    .chain(groups)
                    .for_each(|end| refuted.add(forcing[end].common(forcing[group])));
            }
        }
        refuted
    }
}
