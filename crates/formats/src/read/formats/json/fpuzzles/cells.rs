//! The key `grid`, which has an object for each cell.

use ninefold_core::grid::{Cell, Digit, DigitSet, Grid, Shape};
use ninefold_core::rules::{Parity, Rule, Rules};
use serde_json::value::RawValue;

use super::clues::{list, whole_number};
use crate::cause::Cause;
use crate::error::ReadError;
use crate::native::Symbols;
use crate::read::cells::size::{SMALLEST_SIDE, choose_shape};
use crate::read::cells::variant::is_unset;
use crate::read::context::{ReadResult, Span};
use crate::read::formats::json::members::{JsonMembers, elements, unquoted};
use crate::record::Record;
use crate::warning::{Doubt, ReadWarning};

#[rustfmt::skip]
const KEYS: [&str; 11] = [
    "value", "given", "region", "givenPencilMarks", "centerPencilMarks", "cornerPencilMarks",
    "parity", "c", "cArray", "highlight", "candidates",
];

/// The label of the cells whose `region` is null. No region has so high a number.
const NO_REGION: u8 = u8::MAX;

pub(super) struct CellObjects<'a> {
    text: &'a str,
    row_lengths: Vec<usize>,
    cells: Vec<(&'a str, JsonMembers<'a>)>,
}

impl<'a> CellObjects<'a> {
    /// The cells, if the text is rows of objects.
    pub(super) fn of(text: &'a str) -> Option<Self> {
        let rows: Vec<Vec<&RawValue>> = serde_json::from_str(text).ok()?;
        let row_lengths: Vec<usize> = rows.iter().map(Vec::len).collect();
        let mut cells = Vec::with_capacity(row_lengths.iter().sum());
        for cell in rows.into_iter().flatten().map(RawValue::get) {
            // Most cells are empty, and starting a parser costs more than reading them.
            let members = match cell {
                "{}" => JsonMembers::default(),
                _ => JsonMembers::of_whole(cell)?,
            };
            cells.push((cell, members));
        }
        (!cells.is_empty()).then_some(Self {
            text,
            row_lengths,
            cells,
        })
    }

    /// Other programs have grids of objects too, but give a blank a value, or mark no givens.
    pub(super) fn are_of_fpuzzles(&self) -> bool {
        let count = |key| {
            self.cells
                .iter()
                .filter(|(_, cell)| cell.get(key).is_some())
                .count()
        };
        let marks_givens = count("given") > 0 || count("value") == 0;
        let has_own_keys =
            |(_, cell): &(_, JsonMembers)| cell.0.iter().all(|(key, _)| KEYS.contains(key));
        let has_regions = count("region") > 0 && self.cells.iter().all(has_own_keys);
        marks_givens && (has_regions || self.cells.iter().any(|(_, cell)| cell.0.is_empty()))
    }

    /// The givens under the rules that the cells state, with the player's progress.
    pub(super) fn record(&self, span: Span, size: &str) -> ReadResult {
        let side = self.side(span, size)?;
        let mut record = Record::scattered(
            Grid::new(self.layout(span, size, side)?, &vec![0; side * side])
                .map_err(|error| span.error(self.text, error))?,
            Symbols::Digits,
            self.cells
                .iter()
                .map(|(text, _)| span.location(text))
                .collect(),
        );
        let digit = |text: &str| {
            let value = whole_number(text).filter(|&value: &u8| usize::from(value) <= side);
            let number = unquoted(text).to_owned();
            value
                .and_then(Digit::new)
                .ok_or_else(|| span.error(text, Cause::OutOfRange { number, side }))
        };
        let digits = |text| {
            list(span, text)?
                .into_iter()
                .map(digit)
                .collect::<Result<DigitSet, _>>()
        };
        let (mut entries, mut marks, mut parities) = (Vec::new(), Vec::new(), Vec::new());
        for (cell, (_, members)) in record.grid().shape().cells().zip(&self.cells) {
            let is_set = |value: &&str| !is_unset(unquoted(value));
            let get = |key| members.get(key).filter(is_set);
            if let Some((key, _)) = members
                .0
                .iter()
                .find(|(key, value)| !KEYS.contains(key) && is_set(value))
            {
                return Err(span.error(key, Cause::UnknownRule((*key).to_owned())));
            }
            let value = get("value").map(digit).transpose()?;
            record
                .grid_mut()
                .set(cell, value.filter(|_| get("given").is_some()));
            entries.push(value.map_or(0, Digit::get));
            marks.push(get("centerPencilMarks").map(digits).transpose()?);
            if let Some(allowed) = get("givenPencilMarks") {
                record.grid_mut().restrict(cell, digits(allowed)?);
            }
            parities.extend(
                get("parity")
                    .map(|text| parity(span, cell, text))
                    .transpose()?,
            );
            if let Some(colour) = get("c")
                .or(get("cArray"))
                .filter(|_| !record.has_warnings())
            {
                let location = span.location(colour);
                record.add_warnings(&mut vec![ReadWarning {
                    location,
                    doubt: Doubt::Colours,
                }]);
            }
        }
        let rules = record.grid().rules().with(parities);
        record.set_rules(rules.map_err(|error| span.error(self.text, error))?);
        record.set_entries(&entries);
        record.set_marks(&marks);
        Ok(record)
    }

    /// Whether every cell says that it is in no region, which makes a Latin square.
    pub(super) fn have_no_regions(&self) -> bool {
        self.cells
            .iter()
            .all(|(_, cell)| cell.get("region") == Some("null"))
    }

    fn side(&self, span: Span, size: &str) -> Result<usize, ReadError> {
        let side = whole_number(size);
        let side = side
            .filter(|side| (SMALLEST_SIDE..=Shape::MAX_SIDE).contains(side))
            .ok_or_else(|| span.error(size, Cause::Expected("a size from 4 to 25")))?;
        if let Some((row, &found)) = (0..)
            .zip(&self.row_lengths)
            .find(|&(_, &length)| length != side)
        {
            return Err(span.error(
                elements(self.text)[row],
                Cause::RowWidth {
                    found,
                    needed: side,
                },
            ));
        }
        match self.row_lengths.len() {
            rows if rows == side => Ok(side),
            rows => Err(span.error(self.text, Cause::ArrayNotSquare { rows, side })),
        }
    }

    /// A cell with no `region` is in its usual box. Where there are no boxes, rows stand for them.
    fn layout(&self, span: Span, size: &str, side: usize) -> Result<Rules, ReadError> {
        let usual = Shape::with_side(side).ok().map(Rules::classic);
        let mut labels = Vec::new();
        for (index, (_, cell)) in self.cells.iter().enumerate() {
            let (row, column) = (index / side, index % side);
            let usual_box = |rules: &Rules| rules.box_of(Cell::new(row, column)).index();
            labels.push(match cell.get("region") {
                None => usual.as_ref().map_or(row, usual_box) as u8,
                Some("null") => NO_REGION,
                Some(text) => (whole_number(text).filter(|&label| label != NO_REGION))
                    .ok_or_else(|| span.error(text, Cause::Expected("the number of a region")))?,
            });
        }
        if self.have_no_regions() {
            labels = (0..side * side).map(|index| (index / side) as u8).collect();
        }
        let rules = Rules::jigsaw(&labels).map_err(|error| span.error(self.text, error))?;
        let shape = choose_shape(span, size, side, Some(rules.shape()))?;
        Ok(if rules.is_classic() {
            Rules::classic(shape)
        } else {
            rules
        })
    }
}

/// Early files marked a cell as even or odd in its own object.
fn parity(span: Span, cell: Cell, text: &str) -> Result<Rule, ReadError> {
    match unquoted(text) {
        name @ ("Even" | "Odd") => Ok(Rule::Parity(Parity {
            cell,
            is_even: name == "Even",
        })),
        _ => Err(span.error(text, Cause::Expected("Even or Odd"))),
    }
}
