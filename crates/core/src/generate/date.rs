use std::fmt;
use std::str::FromStr;

/// A day of the calendar, for daily puzzles. It parses from and displays as `YYYY-MM-DD`.
///
/// ```
/// use ninefold_core::generate::{Date, Request};
/// use ninefold_core::grid::Shape;
///
/// let date: Date = "2028-02-29".parse()?;
/// let daily = Request::new(Shape::CLASSIC).build()?.puzzle(date.seed(), 0)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

/// Numbers or text that name no [`Date`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a day of the calendar as YYYY-MM-DD, such as 2026-03-14")]
#[non_exhaustive]
pub struct InvalidDate;

impl Date {
    /// The date with this year (1 to 9999), month and day.
    pub fn new(year: u16, month: u8, day: u8) -> Result<Self, InvalidDate> {
        let exists = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in_month(year, month)).contains(&day);
        exists
            .then_some(Self { year, month, day })
            .ok_or(InvalidDate)
    }

    /// The date in UTC, this many seconds after 1970 began.
    pub fn from_unix_time(seconds: u64) -> Result<Self, InvalidDate> {
        let mut days = seconds / (24 * 60 * 60);
        for (year, month) in (1970..=9999).flat_map(|year| (1..=12).map(move |month| (year, month)))
        {
            match days.checked_sub(days_in_month(year, month).into()) {
                Some(later) => days = later,
                None => return Self::new(year, month, days as u8 + 1),
            }
        }
        Err(InvalidDate)
    }

    /// The seed whose puzzle number 0 is this day's puzzle: the number `YYYYMMDD`.
    pub fn seed(self) -> u64 {
        u64::from(self.year) * 10_000 + u64::from(self.month) * 100 + u64::from(self.day)
    }
}

fn days_in_month(year: u16, month: u8) -> u8 {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u8::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Date {
    type Err = InvalidDate;

    fn from_str(text: &str) -> Result<Self, InvalidDate> {
        let [year, month, day] = text.split('-').collect::<Vec<_>>()[..] else {
            return Err(InvalidDate);
        };
        match (year.len(), year.parse(), month.parse(), day.parse()) {
            (4, Ok(year), Ok(month), Ok(day)) => Self::new(year, month, day),
            _ => Err(InvalidDate),
        }
    }
}
