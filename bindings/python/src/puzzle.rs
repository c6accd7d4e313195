//! The class `Puzzle`, and a puzzle as text.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use ninefold_core::grid::Grid;
use ninefold_formats::native::{Symbols, rules_text};
use ninefold_formats::{OutputFormat, Record, line_text};
use ninefold_ops::PuzzleOptions;
use ninefold_print::GridPicture;
use ninefold_words::{Language, Words};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString, PyType};

use crate::arguments::{self, Value, value_error};
use crate::failure::{Failure, Place};
use crate::{input, one, verify};

/// A grid with its rules. It may have any number of solutions, and never changes.
///
/// `puzzle` is a string in any known format, rows of numbers with 0 for a blank, or a dict with the
/// keys of the commands' JSON. `rules` is the text of a variant's rules, `variant` adds rules that
/// need no drawing, such as "diagonal", and `box` gives unusual boxes, such as "3x2".
///
/// `str()` gives the line that the commands print, and a notebook shows the picture.
#[pyclass(frozen, module = "ninefold")]
pub struct Puzzle(pub Record);

#[pymethods]
impl Puzzle {
    #[new]
    #[pyo3(signature = (puzzle, *, rules = None, variant = None, r#box = None))]
    fn new<'py>(
        puzzle: &Value<'py>,
        rules: Option<Value<'py>>,
        variant: Option<Value<'py>>,
        r#box: Option<Value<'py>>,
    ) -> PyResult<Self> {
        let [rules, variant, r#box] = arguments::or_none(puzzle.py(), [rules, variant, r#box]);
        let rules = arguments::text("rules", &rules)?;
        let has_own_rules = puzzle.is_instance_of::<PyDict>() || puzzle.is_instance_of::<Self>();
        if rules.is_some() && has_own_rules {
            let expected = "a str or rows of numbers to go with `rules`";
            return Err(arguments::type_error(Place::PUZZLE, expected, puzzle));
        }
        let options = arguments::puzzle_options(rules.as_deref(), &variant, &r#box)?;
        input::read(puzzle, Place::PUZZLE, &options).map(Self)
    }

    /// The number of rows, columns and digits.
    #[getter]
    fn size(&self) -> usize {
        self.0.grid().shape().side()
    }

    /// The height and width of a box, such as "3x3". A jigsaw has none.
    #[getter(r#box)]
    fn boxes(&self) -> Option<String> {
        let grid = self.0.grid();
        let has_boxes = grid.rules().regions().is_none();
        has_boxes.then(|| grid.shape().to_string())
    }

    /// The text of a variant's rules. It is empty for the classic rules.
    #[getter]
    fn rules(&self) -> String {
        rules_text(self.0.grid().rules())
    }

    /// The number of givens.
    #[getter]
    fn clues(&self) -> usize {
        self.0.grid().clue_count()
    }

    /// The givens as a list for each row, with 0 for a blank.
    #[getter]
    fn rows(&self) -> Vec<Vec<u16>> {
        // Python would get a `Vec<u8>` as bytes.
        let numbers = |row: &[u8]| row.iter().map(|&value| value.into()).collect();
        let rows = self.0.grid().values().chunks(self.size());
        rows.map(numbers).collect()
    }

    /// What `solve` gives for this puzzle.
    #[getter]
    fn solution(&self, py: Python<'_>) -> PyResult<Option<String>> {
        one::solution(py, &self.0, false, &arguments::limits(None))
    }

    /// The picture, as an SVG file that needs no font.
    ///
    /// `entries` is a grid, such as the solution, whose digits fill the empty cells in grey.
    #[pyo3(signature = (entries = None))]
    fn svg(&self, entries: Option<Value>) -> PyResult<String> {
        let entries = match entries {
            Some(entries) => Some(self.entries(&entries)?),
            None => self.0.progress().map(|_| self.0.state()),
        };
        let mut picture = GridPicture::new(self.0.grid())
            .with_symbols(self.0.symbols())
            .with_words(Words::new(Language::default()));
        if let Some(entries) = &entries {
            picture = picture.with_entries(entries).map_err(value_error)?;
        }
        Ok(picture.draw().svg())
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.svg(None)
    }

    fn __str__(&self) -> String {
        line_text(self.0.grid(), self.0.symbols())
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let text = whole_text(&self.0, &PuzzleOptions::default());
        Ok(format!("Puzzle({})", PyString::new(py, &text).repr()?))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.0.grid() == other.0.grid() && self.0.progress() == other.0.progress()
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self.0.grid())
    }

    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<(Value<'py>, (String, &'static str))> {
        let record = &this.get().0;
        let restore = this.get_type().getattr("_restore")?;
        Ok((restore, (json_text(record), record.symbols().id())))
    }

    /// Stored pickles name this method, so it must keep its name and arguments.
    #[classmethod]
    fn _restore(_class: &Bound<PyType>, json: &Value, symbols: &str) -> PyResult<Self> {
        let record = input::read(json, Place::PUZZLE, &PuzzleOptions::default())?;
        let symbols = symbols.parse().map_err(value_error)?;
        Ok(Self(record.with_symbols(symbols)))
    }
}

impl Puzzle {
    /// Entries are read as answers are, so in this puzzle's symbols.
    fn entries(&self, entries: &Value) -> PyResult<Grid> {
        let place = Place::of("entries");
        let attempt = verify::attempt(&verify::text_of(entries, place)?, &self.0);
        let grid = Grid::new(self.0.grid().rules().clone(), attempt.values());
        grid.map_err(|error| Failure::new(error).raise(entries.py(), place))
    }
}

/// The line, if these options read it back as the same puzzle, and otherwise JSON.
pub fn whole_text(record: &Record, options: &PuzzleOptions) -> String {
    let line = line_text(record.grid(), record.symbols());
    let is_same = |read: Record| read.grid() == record.grid() && record.progress().is_none();
    let losses = OutputFormat::Line.losses(record, record.symbols());
    // The reader doubts a line of a larger grid whose few symbols clash.
    let is_sure = losses.is_empty() && record.grid().shape().side() <= 9;
    if is_sure || options.read_text(&line).is_ok_and(is_same) {
        line
    } else {
        json_text(record)
    }
}

/// JSON holds everything but the symbols. Above 9x9 only numbers are never taken for other symbols.
pub fn json_text(record: &Record) -> String {
    let symbols = match record.grid().shape().side() {
        ..=9 => Symbols::Digits,
        _ => Symbols::Numbers,
    };
    let mut json = Vec::new();
    let written = OutputFormat::Json.write(&mut json, record, symbols, |_| String::new());
    written.expect("JSON holds every rule");
    String::from_utf8_lossy(json.trim_ascii_end()).into_owned()
}
