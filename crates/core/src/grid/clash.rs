use std::fmt;

use super::{Cell, Digit, Grid, Shape, Unit};

/// Two givens with the same digit in one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clash {
    digit: Digit,
    unit: Unit,
    cells: [Cell; 2],
}

impl Clash {
    /// The repeated digit.
    pub fn digit(&self) -> Digit {
        self.digit
    }

    /// The unit that holds it twice.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// The two cells, in reading order.
    pub fn cells(&self) -> [Cell; 2] {
        self.cells
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            digit,
            unit,
            cells: [first, second],
        } = self;
        write!(f, "{digit} twice in {unit}")?;
        match unit {
            Unit::Row(_) => write!(
                f,
                ", columns {} and {}",
                first.column() + 1,
                second.column() + 1
            )?,
            Unit::Column(_) => write!(f, ", rows {} and {}", first.row() + 1, second.row() + 1)?,
            _ => {}
        }
        write!(f, " ({first} and {second})")
    }
}

impl Grid {
    /// The first digit that is given twice in a unit, looking at rows, then columns, then boxes.
    ///
    /// The other rules of a variant have [`breaches`](Self::breaches).
    pub fn clash(&self) -> Option<Clash> {
        let shape = self.shape();
        let topology = self.rules().topology();
        topology.units().find_map(|unit| {
            let mut seen_at = [None; Shape::MAX_SIDE];
            topology.cells_of(unit).iter().find_map(|&cell| {
                let digit = Digit::new(self.values()[usize::from(cell)])?;
                let first = seen_at[digit.index()].replace(cell)?;
                Some(Clash {
                    digit,
                    unit: topology.unit(unit),
                    cells: [first, cell].map(|cell| shape.cell_at(cell.into())),
                })
            })
        })
    }
}
