//! Results that come one after another: all the solutions of a puzzle, and new puzzles.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use ninefold_core::generate::Shortfall;
use ninefold_core::grid::{Shape, Solution};
use ninefold_formats::native::{Symbols, cells_text};
use ninefold_formats::{Record, line_text};
use ninefold_ops::generate::{GenerateOptions, NamedOptions, Series};
use ninefold_ops::{Listing, NoAnswer, SolveAll};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyRange;

use crate::arguments::{self, Settings, Value, value_error};
use crate::failure::{GaveUpError, Place};
use crate::input::Input;
use crate::interrupt::interruptibly;
use crate::one::{or_raise, patiently, read, solution_or_none};
use crate::puzzle::Puzzle;

/// Once a stream has searched for this long, it hands over what it has.
const MAX_WAIT: Duration = Duration::from_millis(20);

enum Item {
    Solution(String),
    Puzzle(Record),
}

type Items = Box<dyn Iterator<Item = PyResult<Item>> + Send>;

/// An iterator that gives several items at a time, since each call starts a thread.
#[pyclass(frozen, module = "ninefold._native")]
pub struct Stream(Mutex<Option<Items>>);

impl Stream {
    fn of(items: impl Iterator<Item = PyResult<Item>> + Send + 'static) -> Self {
        Self(Mutex::new(Some(Box::new(items))))
    }

    fn items(&self) -> MutexGuard<'_, Option<Items>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Stream {
    /// The next items, and none at the end. An error comes only after all the items before it.
    fn take(&self, py: Python<'_>, most: usize) -> PyResult<Vec<Py<PyAny>>> {
        let Some(mut items) = self.items().take() else {
            return Ok(Vec::new());
        };
        let (taken, rest) = interruptibly(py, move || {
            let (started, mut taken) = (Instant::now(), Vec::new());
            while taken.is_empty() || taken.len() < most && started.elapsed() < MAX_WAIT {
                match items.next() {
                    Some(Ok(item)) => taken.push(item),
                    Some(Err(error)) if taken.is_empty() => return Err(error),
                    last => return Ok((taken, Box::new(last.into_iter()) as Items)),
                }
            }
            Ok((taken, items))
        })??;
        *self.items() = Some(rest);
        let to_python = |item| match item {
            Item::Solution(cells) => cells.into_py_any(py),
            Item::Puzzle(record) => Puzzle(record).into_py_any(py),
        };
        taken.into_iter().map(to_python).collect()
    }
}

#[pyfunction]
pub fn iter_solutions(puzzle: &Value, settings: Settings, limit: &Value) -> PyResult<Stream> {
    let (py, record, limit) = (
        puzzle.py(),
        read(puzzle, &settings)?,
        arguments::limit(limit)?,
    );
    let listing = patiently(py, SolveAll { limit }, &record, &settings.limits)?;
    let symbols = record.symbols();
    let item = move |solution: Solution| Item::Solution(cells_text(solution.grid(), symbols));
    Ok(match or_raise(py, &record, solution_or_none(listing))? {
        None => Stream::of(std::iter::empty()),
        Some(Listing::Unique(solution)) => Stream::of([Ok(item(solution))].into_iter()),
        Some(Listing::Several(solutions)) => Stream::of(solutions.map(move |solution| {
            let gave_up = |_| GaveUpError::new_err(format!("puzzle: {}", NoAnswer::GaveUp));
            solution.map(item).map_err(gave_up)
        })),
    })
}

/// `GenerateOptions` of the Python package, with every key.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct Options<'py> {
    size: Value<'py>,
    #[pyo3(item("box"))]
    boxes: Value<'py>,
    variant: Value<'py>,
    level: Value<'py>,
    technique: Value<'py>,
    symmetry: Value<'py>,
    minimal: Value<'py>,
    clues: Value<'py>,
    pattern: Value<'py>,
    seed: Value<'py>,
    daily: Value<'py>,
    budget: Value<'py>,
}

impl Options<'_> {
    fn series(&self, count: u64) -> PyResult<Series> {
        let level = arguments::level(&self.level)?;
        // A `datetime.date` prints as the option is written.
        let daily = (!self.daily.is_none()).then(|| self.daily.to_string());
        let boxes = arguments::text("box", &self.boxes)?;
        let variant = arguments::variants(&self.variant)?;
        let technique = arguments::text("technique", &self.technique)?;
        let symmetry = arguments::text("symmetry", &self.symmetry)?;
        let pattern = (!self.pattern.is_none())
            .then(|| Input::of(&self.pattern, Place::of("pattern")).map(Input::into_text))
            .transpose()?;
        let named = NamedOptions {
            size: arguments::optional_number("size", &self.size, 4..=Shape::MAX_SIDE)?,
            r#box: boxes.as_deref(),
            variant: variant.as_deref(),
            level: level.as_deref(),
            technique: technique.as_deref(),
            symmetry: symmetry.as_deref(),
            minimal: self.minimal.is_truthy()?,
            clues: self.clues()?,
            pattern: pattern.as_deref(),
            seed: arguments::given_seed(&self.seed)?,
            daily: daily.as_deref(),
        };
        let seed = arguments::seed_or_new(named.seed().map_err(value_error)?)?;
        let budget = arguments::budget(&self.budget)?;
        let (options, layout) = named.parse().map_err(value_error)?;
        let series = GenerateOptions { budget, ..options }.series(&layout, seed, count);
        Ok(series.map_err(value_error)?.cancellable())
    }

    fn clues(&self) -> PyResult<Option<[usize; 2]>> {
        let number = |value: &Value| arguments::number("clues", value, 0..=Shape::MAX_SIDE.pow(2));
        if self.clues.is_none() {
            Ok(None)
        } else if arguments::as_int(&self.clues).is_some() {
            Ok(Some([number(&self.clues)?; 2]))
        } else {
            let expected = "an int, or a pair of the fewest and the most";
            // A `range` would leave out its end, where the command's ranges have theirs.
            let pair = self.clues.extract::<[Value; 2]>().ok();
            let [fewest, most] = (pair.filter(|_| !self.clues.is_instance_of::<PyRange>()))
                .ok_or_else(|| arguments::type_error("clues", expected, &self.clues))?;
            Ok(Some([number(&fewest)?, number(&most)?]))
        }
    }
}

fn shortfall_error(shortfall: Shortfall) -> PyErr {
    match shortfall {
        Shortfall::Exhausted(_) => value_error(shortfall),
        _ => GaveUpError::new_err(shortfall.to_string()),
    }
}

/// A seed's series, which ends where no new puzzle is left.
#[pyfunction]
pub fn iter_puzzles(options: Options) -> PyResult<Stream> {
    let puzzles = options.series(u64::MAX)?.puzzles();
    let puzzles = puzzles.take_while(|puzzle| !matches!(puzzle, Err(Shortfall::Exhausted(_))));
    Ok(Stream::of(puzzles.map(|puzzle| {
        let grid = puzzle.map_err(shortfall_error)?.grid().clone();
        Ok(Item::Puzzle(grid.into()))
    })))
}

#[pyfunction]
pub fn generate_many(count: &Value, options: Options, threads: &Value) -> PyResult<Vec<String>> {
    let series = options.series(arguments::number("count", count, 0..=u64::MAX)?)?;
    let threads = arguments::thread_count(threads)?;
    let made = interruptibly(count.py(), move || {
        let mut lines = Vec::new();
        series
            .make(
                threads,
                |puzzle| Ok(line_text(puzzle.grid(), Symbols::Digits)),
                |more| lines.extend(more),
            )
            .map(|()| lines)
    });
    made?.map_err(shortfall_error)
}
