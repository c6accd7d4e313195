//! From what a player did to the edits that it means in the present position.

use std::collections::{BTreeMap, BTreeSet};

use ninefold_core::grid::{Cell, Digit, DigitSet, Shape};
use ninefold_formats::native::moves::{self, COLOURS, Change, Edit, MarkedCell, Move};

use super::action::Refusal;
use super::game::{Game, MarkKind};

fn cell_at(shape: Shape, index: usize) -> Result<Cell, Refusal> {
    moves::cell_at(shape, index).ok_or(Refusal::Cell(index))
}

/// A move of one edit, or of none if there is no cell to change.
fn move_of(cells: Vec<Cell>, change: Change) -> Move {
    Edit::of_cells(change, cells).into_iter().collect()
}

fn changes_between(from: &MarkedCell, to: &MarkedCell) -> impl Iterator<Item = Change> + use<> {
    let entry = to.digit.map_or(Change::EraseDigit, Change::Put);
    let each = |digits: DigitSet, change: fn(Digit) -> Change| digits.iter().map(change);
    each(to.corner - from.corner, Change::AddCorner)
        .chain(each(from.corner - to.corner, Change::RemoveCorner))
        .chain(each(to.centre - from.centre, Change::AddCentre))
        .chain(each(from.centre - to.centre, Change::RemoveCentre))
        .chain((from.digit != to.digit).then_some(entry))
        .chain((from.colour != to.colour).then_some(Change::Paint(to.colour)))
}

impl Game {
    pub(super) fn enter(&self, cells: &[usize], digit: u8) -> Result<Move, Refusal> {
        let digit = self.digit(digit)?;
        let cells = self.writable(&self.selection(cells)?, |marked| {
            marked.digit != Some(digit)
        });
        Ok(move_of(
            cells,
            if self.options.auto_clear {
                Change::PutAndClear(digit)
            } else {
                Change::Put(digit)
            },
        ))
    }

    pub(super) fn enter_last(&self, index: usize) -> Result<Move, Refusal> {
        let candidates = self.candidates(cell_at(self.shape(), index)?);
        match candidates.iter().next() {
            Some(digit) if candidates.len() == 1 => self.enter(&[index], digit.get()),
            _ => Ok(Move::new()),
        }
    }

    /// What cages, lines and dots rule out is spelled out, so that a save replays alike in a release
    /// that reads more from them.
    pub(super) fn fill(&self) -> Move {
        let mut edits = vec![Edit::Fill];
        if self.clues().rules().is_classic() {
            return edits;
        }
        let mut ruled_out: BTreeMap<Digit, Vec<Cell>> = BTreeMap::new();
        for (cell, candidates) in self.shape().cells().zip(self.all_candidates()) {
            if self.board.at(cell).digit.is_none() {
                for digit in (self.board.legal(self.clues(), cell) - candidates).iter() {
                    ruled_out.entry(digit).or_default().push(cell);
                }
            }
        }
        let removal = |(digit, cells)| Edit::Cells(Change::RemoveCentre(digit), cells);
        edits.extend(ruled_out.into_iter().map(removal));
        edits
    }

    pub(super) fn toggle_mark(
        &self,
        cells: &[usize],
        digit: u8,
        kind: MarkKind,
    ) -> Result<Move, Refusal> {
        let digit = self.digit(digit)?;
        let (add, remove) = match kind {
            MarkKind::Corner => (Change::AddCorner(digit), Change::RemoveCorner(digit)),
            MarkKind::Centre => (Change::AddCentre(digit), Change::RemoveCentre(digit)),
        };
        let has_mark = |marked: &MarkedCell| match kind {
            MarkKind::Corner => marked.corner.contains(digit),
            MarkKind::Centre => marked.centre.contains(digit),
        };
        let empty = self.writable(&self.selection(cells)?, |marked| marked.digit.is_none());
        let lacking = self.writable(&empty, |marked| !has_mark(marked));
        Ok(if lacking.is_empty() {
            move_of(empty, remove)
        } else {
            move_of(lacking, add)
        })
    }

    pub(super) fn paint(&self, cells: &[usize], colour: u8) -> Result<Move, Refusal> {
        if colour > COLOURS {
            return Err(Refusal::Colour(colour));
        }
        let cells = self.selection(cells)?;
        let all_have_it = cells
            .iter()
            .all(|&cell| self.board.at(cell).colour == colour);
        Ok(move_of(
            cells,
            Change::Paint(if all_have_it { 0 } else { colour }),
        ))
    }

    pub(super) fn erase(&self, cells: &[usize]) -> Result<Move, Refusal> {
        let cells = self.selection(cells)?;
        let layers = [
            move_of(
                self.writable(&cells, |marked| marked.digit.is_some()),
                Change::EraseDigit,
            ),
            self.erase_marks(&cells),
            move_of(cells, Change::Paint(0)),
        ];
        Ok(layers
            .into_iter()
            .find(|edits| !edits.is_empty())
            .unwrap_or_default())
    }

    pub(super) fn erase_marks(&self, cells: &[Cell]) -> Move {
        move_of(
            self.writable(cells, |marked| !(marked.corner | marked.centre).is_empty()),
            Change::EraseMarks,
        )
    }

    pub(super) fn deduce(
        &self,
        placements: &[(usize, u8)],
        eliminations: &[(usize, u8)],
    ) -> Result<Move, Refusal> {
        let mut edits = Move::new();
        let mut removed: BTreeMap<Cell, DigitSet> = BTreeMap::new();
        for &(index, digit) in eliminations {
            removed
                .entry(cell_at(self.shape(), index)?)
                .or_default()
                .insert(self.digit(digit)?);
        }
        let all_candidates = self.all_candidates();
        for (cell, digits) in removed {
            // Without marks the board would not remember the deduction, and the hint would repeat.
            if self.board.at(cell).centre.is_empty() {
                let candidates = all_candidates[self.shape().index_of(cell)];
                let left = self.narrowed_by_marks(cell, candidates) - digits;
                edits.extend(
                    left.iter()
                        .flat_map(|digit| move_of(vec![cell], Change::AddCentre(digit))),
                );
            }
            let marked = self.board.at(cell);
            for digit in digits.iter() {
                if marked.centre.contains(digit) {
                    edits.extend(move_of(vec![cell], Change::RemoveCentre(digit)));
                }
                if marked.corner.contains(digit) {
                    edits.extend(move_of(vec![cell], Change::RemoveCorner(digit)));
                }
            }
        }
        for (index, digit) in placements.iter().copied().collect::<BTreeMap<_, _>>() {
            edits.extend(self.enter(&[index], digit)?);
        }
        Ok(edits)
    }

    /// The edits that make the board what it was when it last had no wrong digit.
    pub(super) fn rewind(&self) -> Move {
        let correct = self.history.last_correct();
        let target = self.history.board_at(self.clues(), correct);
        let edits_in = |cell| {
            let changes = changes_between(self.board.at(cell), target.at(cell));
            changes.map(move |change| Edit::Cells(change, vec![cell]))
        };
        self.shape().cells().flat_map(edits_in).collect()
    }

    fn digit(&self, value: u8) -> Result<Digit, Refusal> {
        Digit::new(value)
            .filter(|&digit| self.shape().digits().contains(digit))
            .ok_or(Refusal::Digit(value))
    }

    /// In reading order, each cell once.
    fn selection(&self, indexes: &[usize]) -> Result<Vec<Cell>, Refusal> {
        let mut cells = BTreeSet::new();
        for &index in indexes {
            cells.insert(cell_at(self.shape(), index)?);
        }
        Ok(cells.into_iter().collect())
    }

    /// Those of the cells that hold no given and are `wanted`.
    fn writable(&self, cells: &[Cell], wanted: impl Fn(&MarkedCell) -> bool) -> Vec<Cell> {
        let keep =
            |&cell: &Cell| self.problem.clues().get(cell).is_none() && wanted(self.board.at(cell));
        cells.iter().copied().filter(keep).collect()
    }
}
