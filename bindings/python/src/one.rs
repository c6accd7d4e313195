//! The operations on one puzzle. An answer with several parts goes to Python as its JSON record.

use ninefold_core::grid::Solution;
use ninefold_core::transform::Minlex;
use ninefold_formats::Record;
use ninefold_formats::native::{Symbols, cells_text};
use ninefold_ops::json::{AnswerRecord, RecordStatus, ToJson, Wording};
use ninefold_ops::{
    Canon, Check, Count, Explain, ExplainCompact, FindAllHints, FindHint, Hinted, Limits, Minimize,
    NoAnswer, Operation, Rate, Shuffle, SolveAny, SolveSmallest, prove,
};
use ninefold_words::{Language, Words};
use pyo3::prelude::*;

use crate::arguments::{self, Settings, Value};
use crate::failure::{Failure, Place};
use crate::input;
use crate::interrupt::interruptibly;
use crate::puzzle::Puzzle;

/// So many steps settle nearly every 9x9 puzzle, and take a few milliseconds at most.
const QUICK_STEPS: u64 = 2_000;

/// The answer, if it takes so few steps that starting a thread would cost more than the search.
///
/// It is only for operations whose answer does not depend on the budget.
#[inline]
fn quickly<O: Operation>(
    operation: &O,
    record: &Record,
    limits: &Limits,
) -> Option<Result<O::Answer, NoAnswer>> {
    let limits = Limits {
        search: limits.search.at_most(QUICK_STEPS),
        minlex: limits.minlex.at_most(QUICK_STEPS),
        ..*limits
    };
    let answer = operation.one(record, &limits);
    (!matches!(answer, Err(NoAnswer::GaveUp))).then_some(answer)
}

/// The answer, however long it takes.
pub fn patiently<O: Operation<Answer: Send> + Send + 'static>(
    py: Python<'_>,
    operation: O,
    record: &Record,
    &limits: &Limits,
) -> PyResult<Result<O::Answer, NoAnswer>> {
    let record = record.clone();
    interruptibly(py, move || operation.one(&record, &limits))
}

#[inline]
fn answer<O: Operation<Answer: Send> + Send + 'static>(
    py: Python<'_>,
    operation: O,
    record: &Record,
    limits: &Limits,
) -> PyResult<Result<O::Answer, NoAnswer>> {
    quickly(&operation, record, limits).map_or_else(|| patiently(py, operation, record, limits), Ok)
}

#[inline]
pub fn or_raise<T>(py: Python<'_>, record: &Record, answer: Result<T, NoAnswer>) -> PyResult<T> {
    answer.map_err(|cause| Failure::no_answer(&cause, record.grid()).raise(py, Place::PUZZLE))
}

#[inline]
pub fn read(puzzle: &Value, settings: &Settings) -> PyResult<Record> {
    input::read(puzzle, Place::PUZZLE, &settings.options)
}

pub fn wording(record: &Record, language: Language) -> Wording {
    Wording {
        symbols: record.symbols(),
        words: Words::new(language),
    }
}

pub fn json<A: ToJson>(record: &Record, answer: &A, language: Language) -> String {
    let record = AnswerRecord::of(record.grid(), Ok(answer), wording(record, language));
    serde_json::to_string(&record).expect("the keys are strings")
}

/// To `solve`, that there is no solution is an answer.
#[inline]
pub fn solution_or_none<T>(answer: Result<T, NoAnswer>) -> Result<Option<T>, NoAnswer> {
    match answer {
        Err(NoAnswer::NoSolution(_)) => Ok(None),
        answer => answer.map(Some),
    }
}

#[inline]
pub fn solution(
    py: Python<'_>,
    record: &Record,
    any: bool,
    limits: &Limits,
) -> PyResult<Option<String>> {
    let cells = |solution: &Solution| cells_text(solution.grid(), record.symbols());
    let solved = if any {
        answer(py, SolveAny, record, limits)?
    } else if let Ok(puzzle) = prove(record.grid(), limits.search.at_most(QUICK_STEPS)) {
        // The usual case, which needs none of the lists that an operation keeps for a batch.
        return Ok(Some(cells(puzzle.solution())));
    } else {
        answer(py, SolveSmallest, record, limits)?
    };
    let solved = or_raise(py, record, solution_or_none(solved))?;
    Ok(solved.map(|solved| cells(&solved.solution)))
}

/// Gives the cells of the solution, or `None` if there is none.
///
/// Of several solutions it gives the lexicographically smallest. With `any` it gives the first one
/// that it finds, which is faster, above all on a large grid with few givens.
///
/// >>> solve("1.....2..3.....4")
/// '1243342143122134'
// It has no function of Python around it, since a whole call takes about two microseconds.
#[pyfunction]
#[pyo3(signature = (puzzle, *, any = false, variant = None, r#box = None, budget = None))]
pub fn solve<'py>(
    puzzle: &Value<'py>,
    any: bool,
    variant: Option<Value<'py>>,
    r#box: Option<Value<'py>>,
    budget: Option<Value<'py>>,
) -> PyResult<Option<String>> {
    let [variant, r#box, budget] = arguments::or_none(puzzle.py(), [variant, r#box, budget]);
    let settings = Settings::new(&variant, &r#box, &budget)?;
    solution(
        puzzle.py(),
        &read(puzzle, &settings)?,
        any,
        &settings.limits,
    )
}

#[pyfunction]
pub fn count(puzzle: &Value, settings: Settings, limit: &Value, threads: &Value) -> PyResult<u128> {
    let (py, record) = (puzzle.py(), read(puzzle, &settings)?);
    let (limit, threads) = (arguments::limit(limit)?, arguments::given_threads(threads)?);
    let counted = match quickly(&Count { limit, threads: 1 }, &record, &settings.limits) {
        Some(counted) => counted,
        None => {
            let threads = threads.unwrap_or_else(arguments::all_cores);
            patiently(py, Count { limit, threads }, &record, &settings.limits)?
        }
    };
    Ok(or_raise(py, &record, counted)?.count)
}

/// Steps that the budget cut short must not pass for all that there are.
pub fn in_full<A: ToJson>(answer: Result<A, NoAnswer>) -> Result<A, NoAnswer> {
    match answer? {
        answer if answer.status() == RecordStatus::GaveUp => Err(NoAnswer::GaveUp),
        answer => Ok(answer),
    }
}

fn read_and_answer<O: Operation<Answer: ToJson + Send> + Send + 'static>(
    puzzle: &Value,
    settings: &Settings,
    operation: O,
) -> PyResult<(Record, O::Answer)> {
    let (py, record) = (puzzle.py(), read(puzzle, settings)?);
    let answer = patiently(py, operation, &record, &settings.limits)?;
    or_raise(py, &record, in_full(answer)).map(|answer| (record, answer))
}

fn answer_as_json<O: Operation<Answer: ToJson + Send> + Send + 'static>(
    puzzle: &Value,
    settings: &Settings,
    operation: O,
    language: Language,
) -> PyResult<String> {
    let (record, answer) = read_and_answer(puzzle, settings, operation)?;
    Ok(json(&record, &answer, language))
}

#[pyfunction]
pub fn check(puzzle: &Value, settings: Settings) -> PyResult<String> {
    answer_as_json(puzzle, &settings, Check, Language::default())
}

#[pyfunction]
pub fn rate(puzzle: &Value, settings: Settings, only: &Value) -> PyResult<String> {
    let only = arguments::figure(only)?;
    answer_as_json(puzzle, &settings, Rate { only }, Language::default())
}

/// A record for each hint.
#[pyfunction]
pub fn hint(
    puzzle: &Value,
    settings: Settings,
    techniques: &Value,
    lang: &Value,
    all: bool,
) -> PyResult<Vec<String>> {
    let (techniques, language) = (
        arguments::techniques(techniques)?,
        arguments::language(lang)?,
    );
    if !all {
        let first = answer_as_json(puzzle, &settings, FindHint { techniques }, language)?;
        return Ok(vec![first]);
    }
    let (record, all) = read_and_answer(puzzle, &settings, FindAllHints { techniques })?;
    let alone = |hint| {
        let position = all.position.clone();
        json(&record, &Hinted { position, hint }, language)
    };
    Ok(all.hints.into_iter().map(alone).collect())
}

#[pyfunction]
pub fn explain(
    puzzle: &Value,
    settings: Settings,
    techniques: &Value,
    lang: &Value,
    compact: bool,
) -> PyResult<String> {
    let (techniques, language) = (
        arguments::techniques(techniques)?,
        arguments::language(lang)?,
    );
    let explain = Explain { techniques };
    if compact {
        answer_as_json(puzzle, &settings, ExplainCompact(explain), language)
    } else {
        answer_as_json(puzzle, &settings, explain, language)
    }
}

fn minlex(puzzle: &Value, settings: &Settings) -> PyResult<Minlex> {
    let (py, record) = (puzzle.py(), read(puzzle, settings)?);
    or_raise(py, &record, answer(py, Canon, &record, &settings.limits)?)
}

#[pyfunction]
pub fn canon(puzzle: &Value, settings: Settings) -> PyResult<String> {
    Ok(cells_text(
        minlex(puzzle, &settings)?.grid(),
        Symbols::Digits,
    ))
}

#[pyfunction]
pub fn automorphisms(puzzle: &Value, settings: Settings) -> PyResult<u128> {
    Ok(minlex(puzzle, &settings)?.automorphisms())
}

#[pyfunction]
pub fn shuffle(puzzle: &Value, settings: Settings, seed: &Value) -> PyResult<Puzzle> {
    let (record, seed) = (read(puzzle, &settings)?, arguments::seed(seed)?);
    let copy = Shuffle { count: 1, seed }.copies(record.grid()).next();
    Ok(Puzzle(record.with_grid(copy.expect("there is one").grid)))
}

#[pyfunction]
pub fn minimize(puzzle: &Value, settings: Settings, seed: &Value) -> PyResult<Puzzle> {
    let (py, record, seed) = (
        puzzle.py(),
        read(puzzle, &settings)?,
        arguments::seed(seed)?,
    );
    let limits = Limits {
        proof: settings.limits.search,
        ..settings.limits
    };
    let minimized = patiently(py, Minimize { seed }, &record, &limits)?;
    let minimized = or_raise(py, &record, minimized)?;
    Ok(Puzzle(record.with_grid(minimized.0.grid().clone())))
}
