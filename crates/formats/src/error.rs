use std::fmt;

use crate::cause::Cause;
use crate::invisible::printable;
use crate::location::Location;
use crate::table::Row;

/// The characters of the offending line that an error shows.
const EXCERPT_WIDTH: usize = 100;

/// Bare dots would pass for blanks.
const ELLIPSIS: &str = "[…]";

/// Why a record or a file could not be read. It displays as `LINE:COLUMN: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<ErrorFields>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct ErrorFields {
    location: Option<Location>,
    cause: Cause,
    excerpt: Option<String>,
    replaces_record: bool,
    row: Option<Row>,
}

impl ReadError {
    /// An error in place of a record.
    pub(crate) fn at(location: Location, cause: Cause) -> Self {
        Self(Box::new(ErrorFields {
            location: Some(location),
            cause,
            excerpt: None,
            replaces_record: true,
            row: None,
        }))
    }

    /// An error about the whole file, with no place.
    pub(crate) fn of_file(cause: Cause) -> Self {
        Self(Box::new(ErrorFields {
            location: None,
            cause,
            excerpt: None,
            replaces_record: false,
            row: None,
        }))
    }

    pub(crate) fn without_record(mut self) -> Self {
        self.0.replaces_record = false;
        self
    }

    /// Puts the cause inside one that says more about where it is.
    pub(crate) fn within(mut self, outer: impl FnOnce(Box<Cause>) -> Cause) -> Self {
        self.0.cause = outer(Box::new(self.0.cause));
        self
    }

    /// Shows the line that the fault is in, given the text before the fault and the text from it
    /// on.
    pub(crate) fn showing(mut self, before: &str, after: &str) -> Self {
        let is_in_line = |&character: &char| character != '\n';
        let mut lead: Vec<char> = before
            .chars()
            .rev()
            .take_while(is_in_line)
            .take(EXCERPT_WIDTH)
            .collect();
        let mut opening = "";
        if lead.len() == EXCERPT_WIDTH {
            // The fault would be out of sight, so the excerpt is centred on it.
            lead.truncate(EXCERPT_WIDTH / 2);
            opening = ELLIPSIS;
        }
        let mut line = lead
            .into_iter()
            .rev()
            .chain(after.chars().take_while(is_in_line));
        let shown = printable(&line.by_ref().take(EXCERPT_WIDTH).collect::<String>());
        let closing = if line.next().is_some() { ELLIPSIS } else { "" };
        self.0.excerpt = (!shown.trim().is_empty()).then(|| format!("{opening}{shown}{closing}"));
        self
    }

    /// Shows the line of a text in place of that of a changed copy, which is what was read.
    pub(crate) fn quoting(self, text: &str) -> Self {
        let Some(Location { line, column }) = self.0.location else {
            return self;
        };
        let text = text.replace("\r\n", "\n");
        let mut lines = text.split(['\n', '\r']);
        let line = lines
            .nth(line.saturating_sub(1) as usize)
            .unwrap_or_default();
        let fault = line.char_indices().nth(column.saturating_sub(1));
        let (before, after) = line.split_at(fault.map_or(line.len(), |(at, _)| at));
        self.showing(before, after)
    }

    /// The place of the fault. An empty or unreadable file has none.
    pub fn location(&self) -> Option<Location> {
        self.0.location
    }

    /// What is wrong, for a program to match on.
    pub fn kind(&self) -> &Cause {
        &self.0.cause
    }

    /// What is wrong, on one line that is safe to print.
    pub fn cause(&self) -> String {
        printable(&self.0.cause.to_string())
    }

    /// Whether the error stands in place of a record, or else concerns the file.
    pub fn replaces_record(&self) -> bool {
        self.0.replaces_record
    }

    /// The line that could not be read, if [`keep_rows`](crate::ReadOptions::keep_rows) asked for it.
    pub fn row(&self) -> Option<&Row> {
        self.0.row.as_ref()
    }

    pub(crate) fn set_row(&mut self, row: Option<Row>) {
        self.0.row = row;
    }

    /// The message as the commands print it: `FILE:LINE:COLUMN: cause`, any flag that would help, and
    /// then the offending line, shortened and escaped.
    pub fn report(&self, file_name: &str) -> String {
        let gap = if self.0.location.is_some() { "" } else { " " };
        let mut report = format!("{}:{gap}{self}", printable(file_name));
        if let Some(advice) = self.0.cause.flag_advice() {
            report.extend(["; ", &advice]);
        }
        if let Some(excerpt) = &self.0.excerpt {
            report.extend(["\n    ", excerpt]);
        }
        report
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.location {
            Some(location) => write!(f, "{location}: {}", self.cause()),
            None => f.write_str(&self.cause()),
        }
    }
}

impl std::error::Error for ReadError {}
