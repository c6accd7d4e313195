//! SudokuWiki's killers, in which neighbours of one colour form a cage, and one of them has its sum.
//!
//! | Form | First field | Second field |
//! |---|---|---|
//! | Decimal | 81 colours | 81 sums of two digits |
//! | Base 32 | 81 pairs: the sum times 8, plus the colour | 81 pairs: the player's candidates |

use super::packed::{self, LENGTH};
use crate::cause::Cause;
use crate::read::cells::rules::{self, Sumless, connected};
use crate::read::cells::size::CLASSIC_CELLS;
use crate::read::context::{ReadResult, Span};

const COLOURS: u16 = 8;

/// Reads the value of `bd`.
pub(super) fn read(span: Span, value: &str) -> ReadResult {
    let expected = || {
        span.error(
            value,
            Cause::Expected("81 colours, a comma and 81 sums of two digits"),
        )
    };
    let (first, second) = [",", "%2C", "%2c"]
        .iter()
        .find_map(|comma| value.split_once(comma))
        .ok_or_else(expected)?;
    let second = second.trim_end_matches(['.', ',', ';']);
    if !value.is_ascii()
        || second.len() != LENGTH
        || ![CLASSIC_CELLS, LENGTH].contains(&first.len())
    {
        return Err(expected());
    }
    let number = |text: &str, base| {
        u16::from_str_radix(text, base)
            .map_err(|_| span.error(text, Cause::meaningless(text, packed::FORMAT)))
    };
    let (mut colours, mut sums) = (Vec::new(), Vec::new());
    let record = if first.len() == CLASSIC_CELLS {
        for (index, pair) in packed::pairs(second).into_iter().enumerate() {
            colours.push(number(&first[index..=index], 10)?);
            sums.push(number(pair, 10)?);
        }
        rules::blank_9x9(span, &packed::pairs(second))?
    } else {
        for pair in packed::pairs(first) {
            let number = number(pair, 32)?;
            colours.push(number % COLOURS);
            sums.push(number / COLOURS);
        }
        packed::killer_position(span, second)?
    };
    let cages = connected(9, |cell, other| colours[cell] == colours[other]);
    let cells: Vec<(usize, u16)> = cages.into_iter().zip(sums).collect();
    rules::with_cages(span, value, record, &cells, Sumless::Malformed)
}
