//! SumoCue's code: `SumoCueV1`, `D` for diagonals, then an entry for each cell.
//!
//! `=17` opens a cage with that sum, and `+4` joins the cage of cell 4, counted from 0. In a jigsaw
//! each entry ends in `J` and its region, and a cage of one cell is a given.

use ninefold_core::grid::Digit;
use ninefold_core::rules::Variant;

use crate::cause::Cause;
use crate::read::cells::rules::{self, Sumless};
use crate::read::cells::size::CLASSIC_CELLS;
use crate::read::context::{Found, ReadContext, ReadResult, Span};
use crate::text::words::end_of;
use crate::text::{Line, Lines};

pub(super) fn read(_: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    let (_, rest) = first.text.split_once("SumoCueV1")?;
    let end = rest.find(|symbol: char| !symbol.is_ascii_alphanumeric() && !"=+".contains(symbol));
    let code = &rest[..end.unwrap_or(rest.len())];
    let (flags, entries) = code.split_at(code.find('=')?);
    Some(Found::one(
        1,
        puzzle(Span::of_line(first, context), flags, entries),
    ))
}

fn puzzle(span: Span, flags: &str, text: &str) -> ReadResult {
    let meaningless = |part: &str| span.error(part, Cause::meaningless(part, "a SumoCue code"));
    let starts = text.match_indices(['=', '+']).map(|(start, _)| start);
    let bounds: Vec<usize> = starts.chain([text.len()]).collect();
    let entries: Vec<&str> = bounds
        .windows(2)
        .map(|pair| &text[pair[0]..pair[1]])
        .collect();
    if entries.len() != CLASSIC_CELLS {
        return Err(span.error(
            end_of(text),
            Cause::CellCount {
                found: entries.len(),
                needed: CLASSIC_CELLS,
            },
        ));
    }
    let (mut cells, mut regions) = (Vec::<(usize, u16)>::new(), Vec::new());
    for (index, &entry) in entries.iter().enumerate() {
        let (cage, region) = entry
            .split_once('J')
            .map_or((entry, None), |(cage, region)| (cage, Some(region)));
        regions.extend(
            region
                .map(str::parse::<u8>)
                .transpose()
                .map_err(|_| meaningless(entry))?,
        );
        let cell = match (&cage[..1], cage[1..].parse::<u16>()) {
            ("=", Ok(sum)) => Some((index, sum)),
            (_, Ok(earlier)) => cells
                .get(usize::from(earlier))
                .map(|&(label, _)| (label, 0)),
            _ => None,
        };
        cells.push(cell.ok_or_else(|| meaningless(entry))?);
    }
    let mut record = rules::blank_9x9(span, &entries)?;
    if !regions.is_empty() {
        record = rules::with_regions(span, text, record, &regions)?;
    }
    let has_only_givens = cells
        .iter()
        .enumerate()
        .all(|(index, &(label, sum))| label == index && sum <= 9);
    if has_only_givens {
        for (cell, &(_, value)) in record.grid().shape().cells().zip(&cells) {
            record.grid_mut().set(cell, Digit::new(value as u8));
        }
    } else {
        record = rules::with_cages(span, text, record, &cells, Sumless::Allowed)?;
    }
    match flags {
        "" => Ok(record),
        "D" => rules::with_variant(span, flags, record, Variant::Diagonal),
        _ => Err(meaningless(flags)),
    }
}
