use ninefold_core::grid::{Cell, Digit, DigitSet, Grid, Shape};

use super::edit::{Change, Edit};

/// What the player has written in one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Content {
    pub digit: Option<Digit>,
    pub corner: DigitSet,
    pub centre: DigitSet,
    pub colour: u8,
}

/// The position after some moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    shape: Shape,
    pub contents: Vec<Content>,
    /// The milliseconds played before the last restart.
    pub restarted_at: u64,
}

impl Board {
    /// Clues that are pencil marks start as centre marks.
    pub fn new(clues: &Grid) -> Self {
        let shape = clues.shape();
        let content = |cell| match (clues.get(cell), clues.allowed(cell)) {
            (None, centre) if centre != shape.digits() => Content {
                centre,
                ..Content::default()
            },
            (digit, _) => Content {
                digit,
                ..Content::default()
            },
        };
        Self {
            shape,
            contents: shape.cells().map(content).collect(),
            restarted_at: 0,
        }
    }

    pub fn at(&self, cell: Cell) -> &Content {
        &self.contents[self.shape.index_of(cell)]
    }

    fn at_mut(&mut self, cell: Cell) -> &mut Content {
        &mut self.contents[self.shape.index_of(cell)]
    }

    /// The digits that the clues and the entries around a cell leave for it.
    pub fn legal(&self, clues: &Grid, cell: Cell) -> DigitSet {
        clues.allowed(cell)
            - self
                .shape
                .peers(cell)
                .filter_map(|peer| self.at(peer).digit)
                .collect()
    }

    pub fn has_wrong_digit(&self, solution: &Grid) -> bool {
        let mut pairs = self.contents.iter().zip(solution.values());
        pairs.any(|(content, &answer)| content.digit.is_some_and(|digit| digit.get() != answer))
    }

    pub fn apply(&mut self, clues: &Grid, edits: &[Edit]) {
        for edit in edits {
            match edit {
                Edit::Cells(change, cells) => cells
                    .iter()
                    .for_each(|&cell| self.change(clues, *change, cell)),
                Edit::Fill => self.fill(clues),
                Edit::Restart(played) => {
                    *self = Self {
                        restarted_at: *played,
                        ..Self::new(clues)
                    }
                }
            }
        }
    }

    fn change(&mut self, clues: &Grid, change: Change, cell: Cell) {
        let content = self.at_mut(cell);
        match change {
            Change::Paint(colour) => content.colour = colour,
            _ if clues.get(cell).is_some() => {}
            Change::Put(digit) => content.digit = Some(digit),
            Change::PutAndClear(digit) => {
                content.digit = Some(digit);
                for peer in self.shape.peers(cell) {
                    let peer = self.at_mut(peer);
                    peer.corner.remove(digit);
                    peer.centre.remove(digit);
                }
            }
            Change::EraseDigit => content.digit = None,
            Change::AddCorner(digit) => content.corner.insert(digit),
            Change::RemoveCorner(digit) => content.corner.remove(digit),
            Change::AddCentre(digit) => content.centre.insert(digit),
            Change::RemoveCentre(digit) => content.centre.remove(digit),
            Change::EraseMarks => (content.corner, content.centre) = Default::default(),
        }
    }

    /// Gathers each unit's digits once, so that a save full of fills still replays fast.
    fn fill(&mut self, clues: &Grid) {
        let shape = self.shape;
        let mut taken = vec![DigitSet::EMPTY; shape.cell_count()];
        for unit in shape.units() {
            let digits: DigitSet = shape
                .cells_of(unit)
                .filter_map(|cell| self.at(cell).digit)
                .collect();
            for index in shape.cells_of(unit).map(|cell| shape.index_of(cell)) {
                taken[index] = taken[index] | digits;
            }
        }
        for ((cell, content), taken) in shape.cells().zip(&mut self.contents).zip(taken) {
            if content.digit.is_none() {
                content.centre = clues.allowed(cell) - taken;
            }
        }
    }
}
