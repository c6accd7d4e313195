//! One puzzle as Python holds it, and how that is read.

use ninefold_core::grid::{Grid, Shape};
use ninefold_formats::native::{Symbols, cells_text};
use ninefold_formats::text::decode;
use ninefold_formats::{ReadWarning, Record};
use ninefold_ops::PuzzleOptions;
use pyo3::exceptions::PyException;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyFloat, PyInt, PyList, PyString, PyTuple};

use crate::arguments::{Value, as_int, as_str, type_error};
use crate::failure::{self, Failure, Place};
use crate::puzzle::{Puzzle, json_text};

/// A puzzle that no longer needs the GIL, and is yet to be read.
pub enum Input {
    Text(String),
    /// The cells in reading order, with 0 for a blank. Their number is a square.
    Cells(Vec<u8>),
    Puzzle(Box<Record>),
}

/// Reads the argument of a function that takes one puzzle.
pub fn read(value: &Value, place: Place, options: &PuzzleOptions) -> PyResult<Record> {
    let mut warnings = Vec::new();
    let record = Input::of(value, place)?.read(options, |warning| warnings.push(warning));
    let record = record.map_err(|failure| failure.raise(value.py(), place))?;
    for warning in &warnings {
        failure::warn(value.py(), place, warning)?;
    }
    Ok(record)
}

impl Input {
    pub fn of(value: &Value, place: Place) -> PyResult<Self> {
        if let Some(text) = as_text(value) {
            Ok(Self::Text(text))
        } else if let Ok(puzzle) = value.cast::<Puzzle>() {
            Ok(Self::Puzzle(Box::new(puzzle.get().0.clone())))
        } else if value.is_instance_of::<PyDict>() {
            as_json(value, place).map(Self::Text)
        } else if let Some(items) = items_of(value)? {
            Self::of_rows(&items, place)
        } else if is_missing(value)? {
            let cause = format!("the puzzle is missing: it is {}", value.repr()?);
            Err(Failure::new(cause).raise(value.py(), place))
        } else {
            Err(not_a_grid(value, place))
        }
    }

    /// Rows, or all the cells in one list. With strings among them, they are read as JSON would be.
    fn of_rows(list: &Bound<PyList>, place: Place) -> PyResult<Self> {
        let raise = |cause: String| Failure::new(cause).raise(list.py(), place);
        let has_rows = list.len() <= Shape::MAX_SIDE
            && list
                .iter()
                .next()
                .map_or(Ok(None), |first| items_of(&first))?
                .is_some();
        let side = if has_rows {
            list.len()
        } else {
            list.len().isqrt()
        };
        let mut cells = Vec::new();
        for (at, item) in list.iter().enumerate() {
            if !has_rows {
                cells.push(item);
                continue;
            }
            let row = items_of(&item)?;
            let row = row.ok_or_else(|| type_error(format!("{place}[{at}]"), "a row", &item))?;
            if row.len() != side {
                let (row, found) = (at + 1, row.len());
                let cause =
                    format!("row {row} has {found} cells, but the number of rows is {side}");
                return Err(raise(cause));
            }
            cells.extend(row);
        }
        if cells.iter().any(|cell| cell.is_instance_of::<PyString>()) {
            return as_json(list, place).map(Self::Text);
        } else if side * side != cells.len() || Shape::of_jigsaw(side).is_none() {
            return Err(raise(format!("{} cells do not fill a grid", cells.len())));
        }
        let value = |(at, cell): (usize, &Value)| {
            if cell.is_none() {
                return Ok(0);
            }
            let name = || format!("r{}c{}", at / side + 1, at % side + 1);
            let error = || type_error(format!("{place}, {}", name()), "an int", cell);
            let number = as_int(cell).ok_or_else(error)?;
            let value = number.extract::<u8>().ok();
            value
                .filter(|&value| usize::from(value) <= side)
                .ok_or_else(|| {
                    raise(format!(
                        "{} is {number}, but cells are from 0 to {side}",
                        name()
                    ))
                })
        };
        let values = cells.iter().enumerate().map(value);
        values.collect::<PyResult<_>>().map(Self::Cells)
    }

    /// Text that the readers take for the same puzzle.
    pub fn into_text(self) -> String {
        match self {
            Self::Text(text) => text,
            Self::Cells(ref cells) => match self.read(&PuzzleOptions::default(), drop) {
                Ok(record) => json_text(&record),
                // The side is prime, which only the options of a jigsaw can make sense of.
                Err(_) => format!("{cells:?}"),
            },
            Self::Puzzle(record) => json_text(&record),
        }
    }

    pub fn read(
        &self,
        options: &PuzzleOptions,
        warn: impl FnMut(ReadWarning),
    ) -> Result<Record, Failure> {
        match self {
            Self::Text(text) => Ok(options.read_text_warning(text, warn)?),
            Self::Cells(cells) => fill(&blank(cells.len().isqrt(), options)?, cells),
            Self::Puzzle(record) if options.is_default() => Ok((**record).clone()),
            Self::Puzzle(record) => {
                let again = options.read_text(&json_text(record));
                let again = again.map_err(|error| Failure::new(error.cause()))?;
                Ok(again.with_symbols(record.symbols()))
            }
        }
    }
}

/// The empty grid of a side, with the boxes and rules that the options give to rows of numbers.
pub fn blank(side: usize, options: &PuzzleOptions) -> Result<Record, Failure> {
    let shape = Shape::with_side(side).map_err(Failure::new);
    if options.is_default() {
        return Ok(Grid::empty(shape?).into());
    }
    match options.read_json(&vec![0; side * side].into()) {
        Ok(record) => Ok(record.with_symbols(Symbols::Digits)),
        // Its place would be in text that the user never wrote.
        Err(error) => Err(shape.err().unwrap_or_else(|| Failure::new(error.cause()))),
    }
}

#[inline]
pub fn fill(blank: &Record, cells: &[u8]) -> Result<Record, Failure> {
    let grid = Grid::new(blank.grid().rules().clone(), cells);
    Ok(blank.with_grid(grid.map_err(Failure::new)?))
}

/// The cells of an answer as text, whatever their number and values.
pub fn cells_as_text(value: &Value, place: Place) -> PyResult<String> {
    if let Some(text) = as_text(value) {
        Ok(text)
    } else if let Ok(puzzle) = value.cast::<Puzzle>() {
        let record = &puzzle.get().0;
        Ok(cells_text(&record.state(), record.symbols()))
    } else if let Some(items) = items_of(value)? {
        as_json(&items, place)
    } else {
        Err(not_a_grid(value, place))
    }
}

fn not_a_grid(value: &Value, place: Place) -> PyErr {
    let expected = if value.is_instance_of::<PyInt>() || value.is_instance_of::<PyFloat>() {
        "a grid (read a column of digits as str)"
    } else {
        "a str, a Puzzle or rows of numbers"
    };
    type_error(place, expected, value)
}

/// HDF5 files and NumPy's `S` arrays hold text as bytes. They are decoded as a file's are.
#[inline]
fn as_text(value: &Value) -> Option<String> {
    as_str(value).or_else(|| Some(decode(value.cast::<PyBytes>().ok()?.as_bytes()).into()))
}

fn as_json(value: &Value, place: Place) -> PyResult<String> {
    let py = value.py();
    let text = py
        .import("ninefold._arrays")?
        .call_method1("as_json", (value,));
    let text = text.map_err(|error| {
        let is_bad_value = error.is_instance_of::<PyException>(py);
        if is_bad_value {
            Failure::new(error.value(py)).raise(py, place)
        } else {
            error
        }
    });
    text?.extract()
}

/// The items of a list, a tuple, or an array of any library.
fn items_of<'py>(value: &Value<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
    if let Ok(list) = value.cast::<PyList>() {
        return Ok(Some(list.clone()));
    } else if let Ok(tuple) = value.cast::<PyTuple>() {
        return Ok(Some(tuple.to_list()));
    }
    for method in ["tolist", "to_list"] {
        if let Some(method) = value.getattr_opt(method)? {
            return Ok(method.call0()?.cast_into().ok());
        }
    }
    Ok(None)
}

/// Whether this is what a column holds where it has no value: `None`, NaN or `pandas.NA`.
pub fn is_missing(value: &Value) -> PyResult<bool> {
    let is_nan = |number: &Bound<PyFloat>| number.value().is_nan();
    Ok(value.is_none() || value.cast().is_ok_and(is_nan) || value.get_type().name()? == "NAType")
}
