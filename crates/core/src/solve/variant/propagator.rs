//! Takes candidates from a board until no rule takes more.

use super::bit_set::BitSet;
use super::board::Board;
use super::model::Model;
use crate::bits::{has_several, lowest, set_bits};
use crate::grid::Shape;
use crate::rules::constraint::Unsatisfiable;

pub(super) type Narrowed = Result<(), Unsatisfiable>;

/// Where a contradiction showed.
#[derive(Clone, Copy)]
pub(super) enum Culprit {
    /// It has no candidate left.
    Cell(usize),
    /// The digit has no place left in it.
    Unit { unit: usize, digit: usize },
    /// This one of the model's scopes cannot be filled.
    Scope(usize),
}

/// What has changed since the rules that depend on it last looked.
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

    fn add_scope(&mut self, scope: usize) {
        self.scopes[scope / 64] |= 1 << (scope % 64);
    }

    fn is_empty(&self) -> bool {
        self.cells.is_empty() && self.digits == 0 && self.scopes.iter().all(|&word| word == 0)
    }
}

pub(super) struct Propagator<'a, const W: usize> {
    pub(super) model: &'a Model<W>,
    pub(super) board: &'a mut Board<W>,
    agenda: &'a mut Agenda<W>,
    /// It means something only after a contradiction.
    pub(super) culprit: Culprit,
}

impl<'a, const W: usize> Propagator<'a, W> {
    #[inline]
    pub(super) fn new(
        model: &'a Model<W>,
        board: &'a mut Board<W>,
        agenda: &'a mut Agenda<W>,
    ) -> Self {
        agenda.cells = BitSet::EMPTY;
        agenda.digits = 0;
        agenda.units[..model.side].fill(BitSet::EMPTY);
        agenda.scopes.clear();
        agenda.scopes.resize(model.watch_words, 0);
        Self {
            model,
            board,
            agenda,
            culprit: Culprit::Cell(0),
        }
    }

    /// Runs every rule, whether or not its cells have changed.
    pub(super) fn run_all(&mut self) -> Narrowed {
        if self.board.candidates(self.model).contains(&0) {
            return Err(Unsatisfiable);
        }
        self.agenda.cells = self.board.open_cells;
        self.agenda.digits = self.model.all_digits();
        for scope in 0..self.model.scopes().count() {
            self.agenda.add_scope(scope);
        }
        let side = self.model.side;
        self.agenda.units[..side].copy_from_slice(&self.board.open_units[..side]);
        self.run()
    }

    /// Each round visits all that is waiting, since a rule that waits has more to go on.
    pub(super) fn run(&mut self) -> Narrowed {
        while !self.agenda.is_empty() {
            self.follow_cells()?;
            for word in 0..self.agenda.scopes.len() {
                for bit in set_bits(self.agenda.scopes[word]) {
                    self.agenda.scopes[word] ^= 1 << bit;
                    self.follow_scope(word * 64 + bit)?;
                    self.follow_cells()?;
                }
            }
            set_bits(self.agenda.digits).try_for_each(|digit| self.follow_digit(digit))?;
        }
        Ok(())
    }

    /// Leaves a cell only the candidates that are among these digits.
    #[inline(always)]
    pub(super) fn keep(&mut self, cell: usize, digits: u32) -> Narrowed {
        let before = self.board.at(cell);
        if before & !digits == 0 {
            return Ok(());
        } else if before & digits == 0 {
            self.culprit = Culprit::Cell(cell);
            return Err(Unsatisfiable);
        }
        let links = &self.model.cells[cell];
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
    fn remove(&mut self, digit: usize, cells: BitSet<W>) -> Narrowed {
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
                self.culprit = Culprit::Cell(cell);
                return Err(Unsatisfiable);
            }
            units |= self.model.cells[cell].units;
        }
        self.agenda.units[digit] |= units;
        Ok(())
    }

    /// One of these cells holds the digit. If only one can, it does, and in any case a cell that
    /// sees all that can does not.
    #[inline(always)]
    pub(super) fn require(&mut self, digit: usize, cells: BitSet<W>) -> Narrowed {
        let (model, places) = (self.model, self.board.places[digit] & cells);
        let [first, last] = places.ends();
        let peers = |cell: usize| model.cells[cell].peers;
        let seeing = self.board.places[digit] & peers(first) & (peers(last) - cells);
        // Most calls end here, at one branch that is easy to predict.
        if (first < last) & seeing.is_empty() {
            Ok(())
        } else if places.is_empty() {
            Err(Unsatisfiable)
        } else if first == last {
            self.keep(first, 1 << digit)
        } else {
            self.remove(
                digit,
                places
                    .iter()
                    .fold(seeing, |seeing, place| seeing & peers(place)),
            )
        }
    }

    /// Leaves a cage only the combinations whose bits are set.
    pub(super) fn keep_combinations(&mut self, cage: usize, combinations: u32) {
        self.board.cages[cage].combinations &= combinations;
        self.board.cages[cage].checksum = 0;
        self.agenda.add_scope(cage);
    }

    fn follow_cells(&mut self) -> Narrowed {
        let model = self.model;
        while let Some(cell) = self.agenda.cells.pop() {
            let digits = self.board.at(cell);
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
        }
        Ok(())
    }

    #[inline(always)]
    fn follow_digit(&mut self, digit: usize) -> Narrowed {
        self.agenda.digits ^= 1 << digit;
        let units = std::mem::replace(&mut self.agenda.units[digit], BitSet::EMPTY);
        for unit in (units & self.board.open_units[digit]).iter() {
            let required = self.require(digit, self.model.units[unit]);
            required.inspect_err(|_| self.culprit = Culprit::Unit { unit, digit })?;
            for rule in &self.model.negative_rules {
                rule.narrow(
                    digit,
                    self.board.places[digit] & self.model.units[unit],
                    self,
                )?;
            }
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
        let narrowed = if let Some(cage) = cages.get(scope) {
            cage.narrow(scope, self)
        } else if let Some(sum) = sums.get(scope - cages.len()) {
            sum.narrow(self)
        } else {
            self.keep_shared_digits(leftovers[scope - cages.len() - sums.len()])
        };
        narrowed.inspect_err(|_| self.culprit = Culprit::Scope(scope))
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
