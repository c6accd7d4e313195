//! What finders report, and how it becomes a [`Step`].

use super::board::Board;
use super::{Candidate, Link, Part, Role, Step, Subtype, Technique, Trial};
use crate::bits::set_bits;
use crate::grid::{Digit, DigitSet};

/// One instance of a technique on a board. Finders report only instances that change something.
///
/// The methods take the board on which the instance was found, unchanged.
pub(crate) trait Pattern {
    /// The cell and digit that it places.
    fn placement(&self) -> Option<(usize, usize)> {
        None
    }

    /// Reports the cell and digit of each candidate that it removes, perhaps more than once.
    fn removals(&self, _board: &Board, _remove: &mut dyn FnMut(usize, usize)) {}

    /// Whether it removes anything, for finders that cannot tell more cheaply.
    fn is_useful(&self, board: &Board) -> bool {
        let mut is_useful = false;
        self.removals(board, &mut |_, _| is_useful = true);
        is_useful
    }

    /// How much a person must keep in mind, to choose between instances of one technique.
    fn size(&self) -> usize {
        0
    }

    /// Records what justifies it.
    fn describe(&self, board: &Board, sketch: &mut Sketch);
}

/// A fact of the board that a step needs, and so the earlier steps that brought it about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Premise {
    /// The cell has no more candidates than it does.
    Cell(usize),
    /// The digit has no more places in the unit than it does.
    Places { unit: usize, digit: usize },
}

/// A step being described, in the board's own indexes.
pub(crate) struct Sketch<'a> {
    board: &'a Board,
    step: Step,
}

impl Step {
    pub(super) fn of(technique: Technique, pattern: &dyn Pattern, board: &Board) -> Self {
        let mut eliminations = Vec::new();
        pattern.removals(board, &mut |cell, digit| {
            eliminations.push(board.candidate(cell, digit))
        });
        eliminations.sort_unstable();
        eliminations.dedup();
        let step = Self {
            technique,
            subtype: None,
            digits: DigitSet::EMPTY,
            units: Vec::new(),
            cover_units: Vec::new(),
            parts: Vec::new(),
            links: Vec::new(),
            trial: None,
            placements: Vec::from_iter(
                pattern
                    .placement()
                    .map(|(cell, digit)| board.candidate(cell, digit)),
            ),
            eliminations,
            premises: Vec::new(),
        };
        let mut sketch = Sketch { board, step };
        pattern.describe(board, &mut sketch);
        sketch.step
    }
}

impl Board {
    pub(super) fn candidate(&self, cell: usize, digit: usize) -> Candidate {
        Candidate::new(self.shape().cell_at(cell), Digit::from_index(digit))
    }

    /// A candidate's cell and digit.
    pub(super) fn indexes(&self, candidate: Candidate) -> (usize, usize) {
        (
            self.shape().index_of(candidate.cell()),
            candidate.digit().index(),
        )
    }

    pub(super) fn apply(&mut self, step: &Step) {
        for &candidate in &step.eliminations {
            let (cell, digit) = self.indexes(candidate);
            self.remove(cell, digit);
        }
        for &candidate in &step.placements {
            let (cell, digit) = self.indexes(candidate);
            self.place(cell, digit);
        }
    }
}

impl Sketch<'_> {
    pub(super) fn subtype(&mut self, subtype: Subtype) {
        self.step.subtype = Some(subtype);
    }

    pub(super) fn digits(&mut self, digits: u32) {
        self.step.digits = self.step.digits | DigitSet::from_bits(digits);
    }

    pub(super) fn unit(&mut self, unit: usize) {
        let unit = self.board.unit(unit);
        if !self.step.units.contains(&unit) {
            self.step.units.push(unit);
        }
    }

    pub(super) fn cover_unit(&mut self, unit: usize) {
        self.step.cover_units.push(self.board.unit(unit));
    }

    pub(super) fn needs_cell(&mut self, cell: usize) {
        self.step.premises.push(Premise::Cell(cell));
    }

    pub(super) fn needs_places(&mut self, unit: usize, digit: usize) {
        self.step.premises.push(Premise::Places { unit, digit });
    }

    /// Adds a part made of cells and digits, unless there are none.
    pub(super) fn part(&mut self, role: Role, members: impl IntoIterator<Item = (usize, usize)>) {
        let mut candidates: Vec<_> = members
            .into_iter()
            .map(|(cell, digit)| self.board.candidate(cell, digit))
            .collect();
        candidates.sort_unstable();
        candidates.dedup();
        if !candidates.is_empty() {
            self.step.parts.push(Part { role, candidates });
        }
    }

    /// Adds a part made of those candidates of some cells that are among `digits`.
    pub(super) fn part_within(
        &mut self,
        role: Role,
        cells: impl IntoIterator<Item = usize>,
        digits: u32,
    ) {
        let board = self.board;
        let members =
            |cell| set_bits(board.candidates(cell) & digits).map(move |digit| (cell, digit));
        self.part(role, cells.into_iter().flat_map(members));
    }

    /// Adds a part made of all the candidates of some cells, which the step needs to have no more.
    pub(super) fn whole_cells(
        &mut self,
        role: Role,
        cells: impl IntoIterator<Item = usize> + Clone,
    ) {
        cells
            .clone()
            .into_iter()
            .for_each(|cell| self.needs_cell(cell));
        self.part_within(role, cells, !0);
    }

    pub(super) fn trial(&mut self, trial: Trial, premises: &[Premise]) {
        self.step.trial = Some(Box::new(trial));
        self.step.premises.extend(premises);
    }

    /// Adds a link between two ends, each a digit and its cells.
    pub(super) fn link(
        &mut self,
        ends: [(usize, &[usize]); 2],
        is_strong: bool,
        unit: Option<usize>,
    ) {
        let board = self.board;
        let [from, to] = ends.map(|(digit, cells)| {
            cells
                .iter()
                .map(|&cell| board.candidate(cell, digit))
                .collect()
        });
        self.step.links.push(Link {
            from,
            to,
            is_strong,
            unit: unit.map(|unit| board.unit(unit)),
        });
    }
}
