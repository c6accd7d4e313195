//! Takes candidates from a board until no rule takes more. The cheapest rules go first.

use super::bit_set::BitSet;
use super::board::Board;
use super::model::Model;
use crate::bits::{has_several, lowest, set_bits};
use crate::grid::Shape;
use crate::rules::constraint::Unsatisfiable;

pub(super) type Narrowed = Result<(), Unsatisfiable>;

/// What has changed since the rules that depend on it last looked.
#[derive(Clone)]
pub(super) struct Agenda<const W: usize> {
    cells: BitSet<W>,
    digits: u32,
    /// By digit: the units in which it lost a place.
    units: [BitSet<W>; Shape::MAX_SIDE],
    /// A bit for each of the model's scopes.
    scopes: Vec<u64>,
}

impl<const W: usize> Agenda<W> {
    pub(super) fn new() -> Self {
        Self {
            cells: BitSet::EMPTY,
            digits: 0,
            units: [BitSet::EMPTY; _],
            scopes: Vec::new(),
        }
    }

    #[inline(always)]
    fn pop_scope(&mut self) -> Option<usize> {
        let (index, word) = (self.scopes.iter_mut().enumerate()).find(|(_, word)| **word != 0)?;
        let scope = index * 64 + lowest(*word);
        *word &= *word - 1;
        Some(scope)
    }
}

pub(super) struct Propagator<'a, const W: usize> {
    pub(super) model: &'a Model<W>,
    pub(super) board: &'a mut Board<W>,
    agenda: &'a mut Agenda<W>,
    /// After a contradiction, the cells of the rule that met it.
    pub(super) culprits: BitSet<W>,
    pub(super) culprit_scope: Option<usize>,
}

impl<'a, const W: usize> Propagator<'a, W> {
    #[inline]
    pub(super) fn new(
        model: &'a Model<W>,
        board: &'a mut Board<W>,
        agenda: &'a mut Agenda<W>,
    ) -> Self {
        agenda.cells = BitSet::EMPTY;
        for digit in set_bits(std::mem::take(&mut agenda.digits)) {
            agenda.units[digit] = BitSet::EMPTY;
        }
        agenda.scopes.clear();
        agenda.scopes.resize(model.watch_words, 0);
        Self {
            model,
            board,
            agenda,
            culprits: BitSet::EMPTY,
            culprit_scope: None,
        }
    }

    /// Runs every rule on a new board.
    pub(super) fn start(&mut self) -> Narrowed {
        if self.board.candidates(self.model).contains(&0) {
            return Err(Unsatisfiable);
        }
        self.agenda.cells = self.board.open_cells;
        self.agenda.digits = self.model.all_digits();
        let side = self.model.side;
        self.agenda.units[..side].copy_from_slice(&self.board.open_units[..side]);
        self.run()
    }

    pub(super) fn run(&mut self) -> Narrowed {
        loop {
            while let Some(cell) = self.agenda.cells.pop() {
                self.follow_cell(cell)?;
            }
            if self.agenda.digits != 0 {
                self.follow_digit(lowest(self.agenda.digits))?;
            } else if let Some(scope) = self.agenda.pop_scope() {
                self.follow_scope(scope)?;
            } else {
                return Ok(());
            }
        }
    }

    /// Leaves a cell only the candidates that are among these digits.
    #[inline(always)]
    pub(super) fn keep(&mut self, cell: usize, digits: u32) -> Narrowed {
        let before = self.board.at(cell);
        if before & !digits == 0 {
            return Ok(());
        }
        let links = &self.model.cells[cell];
        if before & digits == 0 {
            self.culprits = links.itself;
            return Err(Unsatisfiable);
        }
        *self.board.at_mut(cell) = before & digits;
        self.agenda.cells |= links.itself;
        self.agenda.digits |= before & !digits;
        for digit in set_bits(before & !digits) {
            self.board.places[digit] = self.board.places[digit] - links.itself;
            self.agenda.units[digit] |= links.units;
        }
        Ok(())
    }

    /// Takes a digit from some cells that all have it.
    #[inline(always)]
    pub(super) fn remove(&mut self, digit: usize, cells: BitSet<W>) -> Narrowed {
        if cells.is_empty() {
            return Ok(());
        }
        self.board.places[digit] = self.board.places[digit] - cells;
        self.agenda.cells |= cells;
        self.agenda.digits |= 1 << digit;
        let mut units = BitSet::EMPTY;
        for cell in cells.iter() {
            *self.board.at_mut(cell) ^= 1 << digit;
            if self.board.at(cell) == 0 {
                self.culprits = BitSet::of(cell);
                return Err(Unsatisfiable);
            }
            units |= self.model.cells[cell].units;
        }
        self.agenda.units[digit] |= units;
        Ok(())
    }

    /// One of these cells holds the digit, so a cell that sees them all does not.
    #[inline(always)]
    pub(super) fn require(&mut self, digit: usize, cells: BitSet<W>) -> Narrowed {
        let places = self.board.places[digit] & cells;
        if !places.has_several() {
            let Some(cell) = places.iter().next() else {
                self.culprits = cells;
                return Err(Unsatisfiable);
            };
            return self.keep(cell, 1 << digit);
        }
        let mut seeing = self.board.places[digit] - cells;
        for place in places.iter() {
            seeing &= self.model.cells[place].peers;
            if seeing.is_empty() {
                return Ok(());
            }
        }
        self.remove(digit, seeing)
    }

    /// Leaves a cage only the combinations whose bits are set.
    pub(super) fn keep_combinations(&mut self, cage: usize, combinations: u32) {
        self.board.combinations[cage] &= combinations;
        self.agenda.scopes[cage / 64] |= 1 << (cage % 64);
    }

    #[inline(always)]
    fn follow_cell(&mut self, cell: usize) -> Narrowed {
        let (model, digits) = (self.model, self.board.at(cell));
        if !has_several(digits) {
            let (links, digit) = (&model.cells[cell], lowest(digits));
            self.board.open_cells = self.board.open_cells - links.itself;
            self.board.open_units[digit] = self.board.open_units[digit] - links.units;
            self.remove(digit, self.board.places[digit] & links.peers)?;
        }
        for (other, partners) in model.pairs.partners(cell, digits) {
            self.keep(other, partners)?;
        }
        for (scopes, watchers) in self.agenda.scopes.iter_mut().zip(model.watchers(cell)) {
            *scopes |= watchers;
        }
        Ok(())
    }

    #[inline(always)]
    fn follow_digit(&mut self, digit: usize) -> Narrowed {
        self.agenda.digits ^= 1 << digit;
        let units = std::mem::replace(&mut self.agenda.units[digit], BitSet::EMPTY);
        for unit in (units & self.board.open_units[digit]).iter() {
            self.require(digit, self.model.units[unit])?;
        }
        Ok(())
    }

    #[inline(always)]
    fn follow_scope(&mut self, scope: usize) -> Narrowed {
        let Model {
            cages,
            sums,
            leftovers,
            ..
        } = self.model;
        let (narrowed, cells) = if let Some(cage) = cages.get(scope) {
            (cage.narrow(scope, self), cage.cells)
        } else if let Some(sum) = sums.get(scope - cages.len()) {
            (sum.narrow(self), sum.cells)
        } else {
            let areas = leftovers[scope - cages.len() - sums.len()];
            (self.keep_shared_digits(areas), areas[0] | areas[1])
        };
        narrowed.inspect_err(|_| (self.culprits, self.culprit_scope) = (cells, Some(scope)))
    }

    fn keep_shared_digits(&mut self, areas: [BitSet<W>; 2]) -> Narrowed {
        for [area, other] in [areas, [areas[1], areas[0]]] {
            let (mut offered, mut placed) = (0, 0);
            for digits in area.iter().map(|cell| self.board.at(cell)) {
                offered |= digits;
                placed |= if has_several(digits) { 0 } else { digits };
            }
            other.iter().try_for_each(|cell| self.keep(cell, offered))?;
            set_bits(placed).try_for_each(|digit| self.require(digit, other))?;
        }
        Ok(())
    }
}
