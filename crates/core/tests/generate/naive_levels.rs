//! Levels 1 to 3, straight from their definitions and with none of the engine's code.

use std::collections::BTreeSet;

use ninefold_core::grid::Grid;

pub struct Sheet {
    side: usize,
    /// The rows, then the columns, then the boxes.
    units: Vec<Vec<usize>>,
    pub values: Vec<u8>,
    candidates: Vec<BTreeSet<u8>>,
}

/// The first of levels 1 to 3 that fills a grid, and the filled grid.
pub fn level(grid: &Grid) -> Option<(u8, Vec<u8>)> {
    let mut sheet = Sheet::new(grid);
    (1..=3).find_map(|level| {
        while sheet.step(level) {}
        (!sheet.values.contains(&0)).then(|| (level, sheet.values.clone()))
    })
}

impl Sheet {
    pub fn new(grid: &Grid) -> Self {
        let shape = grid.shape();
        let (side, height, width) = (shape.side(), shape.box_height(), shape.box_width());
        let mut units = vec![Vec::new(); 3 * side];
        for cell in 0..side * side {
            let (row, column) = (cell / side, cell % side);
            for unit in [
                row,
                side + column,
                2 * side + row / height * height + column / width,
            ] {
                units[unit].push(cell);
            }
        }
        let candidates = vec![(1..=side as u8).collect(); side * side];
        let mut sheet = Self {
            side,
            units,
            values: vec![0; side * side],
            candidates,
        };
        for (cell, &value) in grid
            .values()
            .iter()
            .enumerate()
            .filter(|(_, value)| **value != 0)
        {
            sheet.place(cell, value);
        }
        sheet
    }

    pub fn place(&mut self, cell: usize, digit: u8) {
        self.values[cell] = digit;
        self.candidates[cell].clear();
        for &peer in self
            .units
            .iter()
            .filter(|unit| unit.contains(&cell))
            .flatten()
        {
            self.candidates[peer].remove(&digit);
        }
    }

    /// The cells that can be filled now at this level, with their digits.
    pub fn singles(&self, level: u8) -> BTreeSet<(usize, u8)> {
        let mut singles = BTreeSet::new();
        for (index, unit) in self.units.iter().enumerate() {
            let blanks = unit.iter().filter(|&&cell| self.values[cell] == 0).count();
            for digit in self
                .digits()
                .filter(|_| level >= 2 || index >= 2 * self.side || blanks == 1)
            {
                if let [cell] = self.places(unit, digit)[..] {
                    singles.insert((cell, digit));
                }
            }
        }
        for (cell, digits) in self.candidates.iter().enumerate() {
            singles.extend(
                digits
                    .first()
                    .filter(|_| level >= 2 && digits.len() == 1)
                    .map(|&digit| (cell, digit)),
            );
        }
        singles
    }

    fn step(&mut self, level: u8) -> bool {
        let singles = self.singles(level);
        singles
            .iter()
            .for_each(|&(cell, digit)| self.place(cell, digit));
        if !singles.is_empty() || level < 3 {
            return !singles.is_empty();
        }
        let removals = [self.locked(), self.naked_pairs(), self.hidden_pairs()].concat();
        removals
            .into_iter()
            .filter(|(cell, digit)| self.candidates[*cell].remove(digit))
            .count()
            > 0
    }

    /// A digit whose places in one unit all lie in another leaves the rest of that other.
    fn locked(&self) -> Vec<(usize, u8)> {
        let mut removals = Vec::new();
        for (unit, digit) in self
            .units
            .iter()
            .flat_map(|unit| self.digits().map(move |digit| (unit, digit)))
        {
            let places = self.places(unit, digit);
            for other in &self.units {
                if !places.is_empty() && places.iter().all(|cell| other.contains(cell)) {
                    removals.extend(
                        other
                            .iter()
                            .filter(|cell| !unit.contains(cell))
                            .map(|&cell| (cell, digit)),
                    );
                }
            }
        }
        removals
    }

    fn naked_pairs(&self) -> Vec<(usize, u8)> {
        let mut removals = Vec::new();
        for unit in &self.units {
            for pair in unit
                .iter()
                .map(|&cell| &self.candidates[cell])
                .filter(|digits| digits.len() == 2)
            {
                let (same, rest): (Vec<usize>, _) = unit
                    .iter()
                    .partition(|&&cell| self.candidates[cell] == *pair);
                if same.len() == 2 {
                    removals.extend(
                        rest.iter()
                            .flat_map(|&cell| pair.iter().map(move |&digit| (cell, digit))),
                    );
                }
            }
        }
        removals
    }

    fn hidden_pairs(&self) -> Vec<(usize, u8)> {
        let mut removals = Vec::new();
        for unit in &self.units {
            for pair in self
                .digits()
                .map(|digit| self.places(unit, digit))
                .filter(|cells| cells.len() == 2)
            {
                let (same, rest): (Vec<u8>, _) = self
                    .digits()
                    .partition(|&digit| self.places(unit, digit) == pair);
                if same.len() == 2 {
                    removals.extend(
                        rest.iter()
                            .flat_map(|&digit| pair.iter().map(move |&cell| (cell, digit))),
                    );
                }
            }
        }
        removals
    }

    fn digits(&self) -> impl Iterator<Item = u8> + use<> {
        1..=self.side as u8
    }

    fn places(&self, unit: &[usize], digit: u8) -> Vec<usize> {
        unit.iter()
            .copied()
            .filter(|&cell| self.candidates[cell].contains(&digit))
            .collect()
    }
}
