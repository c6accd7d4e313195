//! A puzzle whose cells are listed one by one, each with fields such as its row, column and value.

use ninefold_core::grid::{Digit, DigitSet, Shape};

use super::assemble;
use super::names::{marks_givens, plain_name};
use super::size::{COMMON_SIDES, SMALLEST_SIDE, side_of};
use super::symbol::CellSymbol;
use crate::cause::Cause;
use crate::read::context::{ReadResult, Span};
use crate::text::words::{is_one_of, start_of, without_point};

/// One cell of such a list.
#[derive(Default)]
pub(crate) struct ListedCell<'a> {
    value: &'a str,
    row: Option<u16>,
    column: Option<u16>,
    /// Its number in reading order.
    index: Option<u16>,
    /// The number of the first row, where the notation fixes it.
    origin: Option<u16>,
    is_given: Option<bool>,
    marks: DigitSet,
}

fn numbers(text: &str) -> impl Iterator<Item = u16> {
    text.split([',', ']'])
        .map(|item| without_point(item.trim()))
        .flat_map(|item| item.split(|symbol: char| !symbol.is_ascii_digit()))
        .filter_map(|number| number.parse().ok())
}

impl<'a> ListedCell<'a> {
    /// A cell with this value, which is a slice of the input.
    pub(crate) fn of(value: &'a str) -> Self {
        Self {
            value,
            ..Self::default()
        }
    }

    /// Takes one field. Unknown ones are ignored.
    pub(crate) fn set(&mut self, name: &str, text: &'a str) {
        let number = without_point(text).parse().ok();
        let flag = match text {
            _ if is_one_of(text, &["true", "yes", "1"]) => Some(true),
            _ if is_one_of(text, &["false", "no", "0"]) => Some(false),
            _ => None,
        };
        match plain_name(name).as_str() {
            "value" | "val" | "v" | "digit" | "number" | "num" => self.value = text,
            "row" | "r" | "y" | "rowindex" => self.row = number,
            "column" | "col" | "c" | "x" | "colindex" | "columnindex" => self.column = number,
            "index" | "idx" => self.index = number,
            name @ ("position" | "pos" | "cell") => {
                self.place_by_name(text);
                // GNOME Sudoku counts from 0.
                if name == "position" && text.starts_with('[') {
                    self.origin = Some(0);
                }
            }
            "earmarks" | "marks" | "notes" | "candidates" | "pencilmarks" => {
                let digit = |number| Digit::new(u8::try_from(number).ok()?);
                self.marks = numbers(text).filter_map(digit).collect();
            }
            _ => {
                if let Some((means_given, is_set)) = marks_givens(name).zip(flag) {
                    self.is_given = Some(means_given == is_set);
                }
            }
        }
    }

    /// Takes the place from a name such as `1,3`, `r1c3` or `A3`, and says whether it is one.
    pub(crate) fn place_by_name(&mut self, name: &str) -> bool {
        let letters: Vec<u8> = name
            .bytes()
            .filter(u8::is_ascii_alphabetic)
            .take(3)
            .collect();
        let numbers: Vec<u16> = numbers(name).take(3).collect();
        let (row, column) = match (&letters.to_ascii_lowercase()[..], &numbers[..]) {
            ([] | b"rc", &[row, column]) => (row, column),
            (&[row @ b'a'..=b'i'], &[column @ 1..=9]) => {
                self.origin = Some(1);
                (u16::from(row - b'a') + 1, column)
            }
            _ => return false,
        };
        (self.row, self.column) = (Some(row), Some(column));
        true
    }

    fn place(&self) -> Option<[usize; 2]> {
        Some([self.row?.into(), self.column?.into()])
    }

    fn digit(&self) -> usize {
        CellSymbol::of(self.value).digit_value().unwrap_or(0) as usize
    }
}

/// Whether two cells name the same row and column.
pub(crate) fn repeats_a_place(cells: &[ListedCell]) -> bool {
    let mut places: Vec<_> = cells.iter().filter_map(ListedCell::place).collect();
    places.sort_unstable();
    places.windows(2).any(|pair| pair[0] == pair[1])
}

/// The puzzle of the cells in `list`. `None` means that they are not those of a puzzle.
pub(crate) fn read(span: Span, list: &str, cells: &[ListedCell]) -> Option<ReadResult> {
    let largest = cells.iter().map(ListedCell::digit).max()?;
    let is_cell = |cell: &ListedCell| CellSymbol::of(cell.value) != CellSymbol::Unknown;
    if cells.len() < SMALLEST_SIDE
        || !(1..=Shape::MAX_SIDE).contains(&largest)
        || !cells.iter().all(is_cell)
    {
        return None;
    }
    if let Some(places) = cells
        .iter()
        .map(ListedCell::place)
        .collect::<Option<Vec<_>>>()
    {
        return Some(by_place(span, list, cells, &places, largest));
    }
    let indices: Option<Vec<usize>> = cells
        .iter()
        .map(|cell| cell.index.map(usize::from))
        .collect();
    let whole_side = side_of(cells.len()).filter(|&side| side >= largest);
    let (side, indices) = match (whole_side, indices) {
        (Some(side), Some(indices)) if !indices.contains(&0) => {
            (side, indices.iter().map(|index| index - 1).collect())
        }
        (_, Some(indices)) => {
            let reach = indices.iter().max()?.isqrt() + 1;
            (fitting_side(span, largest, reach), indices)
        }
        (side, None) => (side?, (0..cells.len()).collect()),
    };
    let places: Vec<_> = indices
        .iter()
        .map(|index| [index / side, index % side])
        .collect();
    Some(assemble(span, list, cells, &places, side))
}

/// The side of a grid with this largest digit, and at least `reach` rows unless a cell is misplaced.
fn fitting_side(span: Span, largest: usize, reach: usize) -> usize {
    let least = largest.max(if largest <= 9 { reach.min(9) } else { reach });
    let common = COMMON_SIDES.into_iter().find(|&side| side >= least);
    span.context.side().or(common).unwrap_or(Shape::MAX_SIDE)
}

fn by_place(
    span: Span,
    list: &str,
    cells: &[ListedCell],
    places: &[[usize; 2]],
    largest: usize,
) -> ReadResult {
    let numbers = || places.iter().flatten().copied();
    let highest = numbers().max().unwrap_or(0);
    let counting_from = |origin: usize| {
        let places: Vec<_> = places
            .iter()
            .map(|place| place.map(|number| number - origin))
            .collect();
        assemble(
            span,
            list,
            cells,
            &places,
            fitting_side(span, largest, highest + 1 - origin),
        )
    };
    if numbers().any(|number| number == 0) {
        return counting_from(0);
    }
    if highest == fitting_side(span, largest, highest) {
        return counting_from(1);
    }
    if let Some(origin) = cells[0].origin {
        return counting_from(origin.into());
    }
    // The first and last lines are empty, so only the boxes can tell.
    let is_sound = |item: &ReadResult| {
        item.as_ref()
            .is_ok_and(|record| record.grid().clash().is_none())
    };
    match [0, 1].map(counting_from) {
        [first, second] if is_sound(&first) != is_sound(&second) => {
            if is_sound(&first) {
                first
            } else {
                second
            }
        }
        [Err(error), _] => Err(error),
        _ => Err(span.error(list, Cause::UnclearOrigin)),
    }
}

fn assemble(
    span: Span,
    list: &str,
    cells: &[ListedCell],
    places: &[[usize; 2]],
    side: usize,
) -> ReadResult {
    // Some programs write the flag only where it is set, be it `given` or `editable`.
    let has_flag = |flag| cells.iter().any(|cell| cell.is_given == Some(flag));
    let is_given_by_default = !has_flag(true);
    let mut state = vec![start_of(list); side * side];
    let (mut givens, mut marks) = (state.clone(), vec![None; side * side]);
    for (cell, &[row, column]) in cells.iter().zip(places) {
        if row >= side || column >= side {
            return Err(span.error(cell.value, Cause::CellOutsideGrid(side)));
        }
        let index = row * side + column;
        if !state[index].is_empty() && state[index] != cell.value {
            return Err(span.error(cell.value, Cause::RepeatedCell));
        }
        // Among listed cells, 0 is a blank at every size.
        state[index] = if CellSymbol::of(cell.value) == CellSymbol::Zero {
            start_of(cell.value)
        } else {
            cell.value
        };
        if cell.is_given.unwrap_or(is_given_by_default) {
            givens[index] = state[index];
        }
        let is_in_range = |digit: &Digit| usize::from(digit.get()) <= side;
        let digits: DigitSet = cell.marks.iter().filter(is_in_range).collect();
        marks[index] = (!digits.is_empty()).then_some(digits);
    }
    let mut record = assemble::from_givens_and_state(span, &givens, &state)?;
    record.set_marks(&marks);
    Ok(record)
}
