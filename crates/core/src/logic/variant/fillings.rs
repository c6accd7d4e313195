//! The ways to fill a whole line or dot, in which cells that see each other differ.

use super::Scratch;
use super::clue::narrow;
use crate::bits::{has_several, set_bits};
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitMask};
use crate::logic::masks::count;
use crate::rules::derived::OtherClue;

/// Nobody goes through the fillings of more empty cells than this.
const MAX_CELLS: usize = 9;

/// After this many partial fillings, whatever has not been refuted counts as possible.
const MAX_TRIES: usize = 1000;

/// A digit mask for each empty cell of the clue, in order.
type ByCell = [DigitMask; MAX_CELLS];

pub(super) struct Fillings {
    /// The digits that each cell has in some filling.
    pub(super) supported: ByCell,
    /// The digits that the empty cells have in every filling.
    pub(super) required: DigitMask,
}

/// `None` if the clue has too many empty cells, or no filling.
pub(super) fn of(
    clue: &OtherClue,
    board: &CandidateBoard,
    scratch: &mut Scratch,
) -> Option<Fillings> {
    let cells: Vec<CellIndex> = clue
        .cells
        .iter()
        .copied()
        .filter(|&cell| board.is_empty(cell))
        .collect();
    if cells.len() > MAX_CELLS {
        return None;
    }
    scratch.digits.resize(board.topology().cells().len(), 0);
    let start: ByCell =
        std::array::from_fn(|index| cells.get(index).map_or(0, |&cell| board.candidates(cell)));
    let mut search = Search {
        clue,
        board,
        scratch,
        cells,
        tries: 0,
    };

    let first = search.fill(start)?;
    let all_digits = |filling: ByCell| filling.into_iter().fold(0, |all, digits| all | digits);
    let mut found = Fillings {
        supported: first,
        required: all_digits(first),
    };
    for index in 0..search.cells.len() {
        for digit in set_bits(start[index] & !found.supported[index]) {
            let mut choices = start;
            choices[index] = 1 << digit;
            if let Some(filling) = search.fill(choices) {
                found.supported =
                    std::array::from_fn(|index| found.supported[index] | filling[index]);
                found.required &= all_digits(filling);
            }
        }
    }
    for digit in set_bits(found.required) {
        if search
            .fill(start.map(|digits| digits & !(1 << digit)))
            .is_some()
        {
            found.required &= !(1 << digit);
        }
    }
    Some(found)
}

struct Search<'a> {
    clue: &'a OtherClue,
    board: &'a CandidateBoard,
    scratch: &'a mut Scratch,
    cells: Vec<CellIndex>,
    tries: usize,
}

impl Search<'_> {
    /// A filling from these choices. Once the tries are used up, it is the choices themselves.
    fn fill(&mut self, mut choices: ByCell) -> Option<ByCell> {
        self.tries += 1;
        if self.tries > MAX_TRIES {
            return Some(choices);
        }
        // A failed try may have emptied even a filled cell.
        for &cell in &self.clue.cells {
            self.scratch.digits[cell] = self.board.options(cell);
        }
        let (topology, indexes) = (self.board.topology(), 0..self.cells.len());
        loop {
            let before = choices;
            for index in indexes.clone().filter(|&index| !has_several(before[index])) {
                let sees = |&other: &usize| topology.sees(self.cells[index], self.cells[other]);
                indexes
                    .clone()
                    .filter(sees)
                    .for_each(|other| choices[other] &= !before[index]);
            }
            indexes
                .clone()
                .for_each(|index| self.scratch.digits[self.cells[index]] = choices[index]);
            narrow(self.clue, topology, self.scratch).ok()?;
            indexes
                .clone()
                .for_each(|index| choices[index] = self.scratch.digits[self.cells[index]]);
            if choices == before {
                break;
            }
        }
        let open = indexes.filter(|&index| has_several(choices[index]));
        let Some(index) = open.min_by_key(|&index| count(choices[index])) else {
            return Some(choices);
        };
        let all = choices;
        let filling = set_bits(all[index]).find_map(|digit| {
            choices[index] = 1 << digit;
            self.fill(choices)
        });
        // A search that was cut short rules out nothing.
        if self.tries > MAX_TRIES {
            Some(all)
        } else {
            filling
        }
    }
}
