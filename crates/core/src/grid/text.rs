//! A grid as one line of text.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Grid, GridError, Shape};

const SYMBOLS: &[u8; Shape::MAX_SIDE + 1] = b".123456789ABCDEFGHIJKLMNOP";

impl FromStr for Grid {
    type Err = GridError;

    /// Skips white space, and takes the shape from the number of cells, with wide boxes.
    fn from_str(text: &str) -> Result<Self, GridError> {
        let values = text
            .chars()
            .filter(|symbol| !symbol.is_whitespace())
            .map(|symbol| match symbol {
                '.' => Ok(0),
                _ => symbol
                    .to_digit(SYMBOLS.len() as u32)
                    .map(|value| value as u8)
                    .ok_or(GridError::Symbol(symbol)),
            })
            .collect::<Result<Vec<u8>, _>>()?;
        let side = values.len().isqrt();
        if side * side != values.len() {
            return Err(GridError::CellCount(values.len()));
        }
        Self::from_values(Shape::with_side(side)?, &values)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.values()
            .iter()
            .try_for_each(|&value| f.write_char(SYMBOLS[usize::from(value)].into()))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let note = if self.is_restricted() {
            ", restricted"
        } else {
            ""
        };
        if self.rules().is_classic() {
            write!(f, "Grid({self}, boxes {}{note})", self.shape())
        } else {
            write!(f, "Grid({self}, {:?}{note})", self.rules())
        }
    }
}
