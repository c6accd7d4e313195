//! The keyword arguments, with errors that name them.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::str::FromStr;

use ninefold_core::Budget;
use ninefold_core::logic::TechniqueSet;
use ninefold_ops::{Figure, Limits, PuzzleOptions, parse_option};
use ninefold_words::Language;
use pyo3::exceptions::{PyOSError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyString};

/// A Python object of any type, which may be `None`.
pub type Value<'py> = Bound<'py, PyAny>;

const MAX_THREADS: usize = 1024;

/// The copies of one puzzle are in memory together, and Rust would abort where Python raises.
const MAX_COPIES: u64 = 1_000_000;

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn type_error(place: impl Display, expected: &str, value: &Value) -> PyErr {
    match value.get_type().name() {
        Ok(name) => PyTypeError::new_err(format!("{place}: expected {expected}, not {name}")),
        Err(error) => error,
    }
}

/// PyO3 gives keywords whose default is `None` as options.
#[inline]
pub fn or_none<'py, const N: usize>(
    py: Python<'py>,
    keywords: [Option<Value<'py>>; N],
) -> [Value<'py>; N] {
    keywords.map(|value| value.unwrap_or_else(|| py.None().into_bound(py)))
}

/// An `int`, or what stands for one, such as NumPy's integers. `True` is taken for a slip.
pub fn as_int<'py>(value: &Value<'py>) -> Option<Value<'py>> {
    let number = value.call_method0(pyo3::intern!(value.py(), "__index__"));
    number.ok().filter(|_| !value.is_instance_of::<PyBool>())
}

pub fn number<T>(key: &str, value: &Value, range: RangeInclusive<T>) -> PyResult<T>
where
    T: TryFrom<u128> + PartialOrd + Display,
{
    let number = as_int(value).ok_or_else(|| type_error(key, "an int", value))?;
    let fitted = number.extract::<u128>().ok();
    let fitted = fitted.and_then(|number| T::try_from(number).ok());
    fitted
        .filter(|fitted| range.contains(fitted))
        .ok_or_else(|| {
            let (least, most) = range.into_inner();
            value_error(format!("{key}: {number} is not from {least} to {most}"))
        })
}

pub fn optional_number<T>(key: &str, value: &Value, range: RangeInclusive<T>) -> PyResult<Option<T>>
where
    T: TryFrom<u128> + PartialOrd + Display,
{
    let given = !value.is_none();
    given.then(|| number(key, value, range)).transpose()
}

#[inline]
pub fn as_str(value: &Value) -> Option<String> {
    let text = value.cast::<PyString>().ok()?;
    Some(text.to_string_lossy().into_owned())
}

pub fn text(key: &str, value: &Value) -> PyResult<Option<String>> {
    let text = || as_str(value).ok_or_else(|| type_error(key, "a str", value));
    (!value.is_none()).then(text).transpose()
}

/// A name, or the number that stands for one, as a `Level` does.
fn as_name(value: &Value) -> Option<String> {
    as_str(value).or_else(|| Some(as_int(value)?.to_string()))
}

pub fn level(value: &Value) -> PyResult<Option<String>> {
    let name = || as_name(value).ok_or_else(|| type_error("level", "a str or an int", value));
    (!value.is_none()).then(name).transpose()
}

/// Names separated by commas, as the commands take them, from one item or from a list.
fn joined(
    key: &str,
    value: &Value,
    expected: &str,
    name_of: fn(&Value) -> Option<String>,
) -> PyResult<Option<String>> {
    if value.is_none() {
        return Ok(None);
    }
    let listed = || {
        let names = value.try_iter().ok()?.map(|item| name_of(&item.ok()?));
        Some(names.collect::<Option<Vec<_>>>()?.join(","))
    };
    let names = name_of(value).or_else(listed);
    names
        .map(Some)
        .ok_or_else(|| type_error(key, expected, value))
}

pub fn variants(value: &Value) -> PyResult<Option<String>> {
    joined("variant", value, "a str or a list of str", as_str)
}

pub fn parsed<T: FromStr<Err: Display>>(key: &str, text: Option<String>) -> PyResult<Option<T>> {
    parse_option(key, text.as_deref()).map_err(value_error)
}

pub fn techniques(value: &Value) -> PyResult<TechniqueSet> {
    let names = joined(
        "techniques",
        value,
        "a str, a level or a list of them",
        as_name,
    )?;
    Ok(parsed("techniques", names)?.unwrap_or(TechniqueSet::ALL))
}

pub fn figure(value: &Value) -> PyResult<Option<Figure>> {
    parsed("only", text("only", value)?)
}

pub fn limit(value: &Value) -> PyResult<u128> {
    Ok(optional_number("limit", value, 1..=u128::MAX)?.unwrap_or(u128::MAX))
}

pub fn given_seed(value: &Value) -> PyResult<Option<u64>> {
    optional_number("seed", value, 0..=u64::MAX)
}

pub fn seed_or_new(seed: Option<u64>) -> PyResult<u64> {
    let seed = seed.map_or_else(getrandom::u64, Ok);
    seed.map_err(|error| PyOSError::new_err(error.to_string()))
}

pub fn seed(value: &Value) -> PyResult<u64> {
    seed_or_new(given_seed(value)?)
}

pub fn language(value: &Value) -> PyResult<Language> {
    Ok(parsed("lang", text("lang", value)?)?.unwrap_or_default())
}

pub fn budget(value: &Value) -> PyResult<Option<Budget>> {
    Ok(optional_number("budget", value, 0..=u64::MAX)?.map(Budget::steps))
}

pub fn given_threads(value: &Value) -> PyResult<Option<usize>> {
    optional_number("threads", value, 1..=MAX_THREADS)
}

pub fn all_cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

#[pyfunction]
pub fn thread_count(threads: &Value) -> PyResult<usize> {
    Ok(given_threads(threads)?.unwrap_or_else(all_cores))
}

#[pyfunction]
pub fn copy_count(count: &Value) -> PyResult<u64> {
    number("count", count, 1..=MAX_COPIES)
}

pub fn puzzle_options(
    rules: Option<&str>,
    variant: &Value,
    r#box: &Value,
) -> PyResult<PuzzleOptions> {
    let (variant, r#box) = (variants(variant)?, text("box", r#box)?);
    PuzzleOptions::new(r#box.as_deref(), rules, variant.as_deref()).map_err(value_error)
}

/// What every function that reads puzzles takes: the tuple `(variant, box, budget)`.
pub struct Settings {
    pub options: PuzzleOptions,
    pub limits: Limits,
}

impl Settings {
    #[inline]
    pub fn new(variant: &Value, r#box: &Value, steps: &Value) -> PyResult<Self> {
        Ok(Self {
            options: puzzle_options(None, variant, r#box)?,
            limits: limits(optional_number("budget", steps, 0..=u64::MAX)?),
        })
    }
}

impl<'py> FromPyObject<'_, 'py> for Settings {
    type Error = PyErr;

    fn extract(tuple: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let (variant, r#box, steps): (Value, Value, Value) = tuple.extract()?;
        Self::new(&variant, &r#box, &steps)
    }
}

/// The limits of the commands under `--budget`, all of which hear Ctrl-C.
pub fn limits(steps: Option<u64>) -> Limits {
    steps
        .map_or(Limits::DEFAULT, Limits::with_budget)
        .cancellable()
}
