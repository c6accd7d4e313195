use std::fmt;

use crate::Position;

/// The characters of the offending line that an error shows.
const EXCERPT_WIDTH: usize = 100;

/// Bare dots would pass for blanks.
const ELLIPSIS: &str = "[…]";

/// Why a record or a file could not be read. It displays as `LINE:COLUMN: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError(Box<Facts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Facts {
    position: Option<Position>,
    cause: String,
    excerpt: Option<String>,
    replaces_record: bool,
}

impl ReadError {
    /// An error in place of a record.
    pub(crate) fn at(position: Position, cause: impl AsRef<str>) -> Self {
        let cause = printable(cause.as_ref());
        Self(Box::new(Facts {
            position: Some(position),
            cause,
            excerpt: None,
            replaces_record: true,
        }))
    }

    /// An error about the whole file, with no place.
    pub(crate) fn of_file(cause: impl AsRef<str>) -> Self {
        let cause = printable(cause.as_ref());
        Self(Box::new(Facts {
            position: None,
            cause,
            excerpt: None,
            replaces_record: false,
        }))
    }

    pub(crate) fn without_record(mut self) -> Self {
        self.0.replaces_record = false;
        self
    }

    pub(crate) fn prefixed(mut self, words: &str) -> Self {
        self.0.cause.insert_str(0, words);
        self
    }

    /// Shows the line that the fault is in, given the text before the fault and the text from it on.
    pub(crate) fn showing(mut self, before: &str, after: &str) -> Self {
        let mut lead: Vec<char> = before
            .chars()
            .rev()
            .take_while(|&c| c != '\n')
            .take(EXCERPT_WIDTH)
            .collect();
        let opening = if lead.len() == EXCERPT_WIDTH {
            ELLIPSIS
        } else {
            ""
        };
        if lead.len() == EXCERPT_WIDTH {
            lead.truncate(EXCERPT_WIDTH / 2);
        }
        let mut rest = lead
            .into_iter()
            .rev()
            .chain(after.chars().take_while(|&c| c != '\n'));
        let shown = escape(rest.by_ref().take(EXCERPT_WIDTH));
        let closing = if rest.next().is_some() { ELLIPSIS } else { "" };
        self.0.excerpt = (!shown.trim().is_empty()).then(|| format!("{opening}{shown}{closing}"));
        self
    }

    /// The place of the fault. An empty or unreadable file has none.
    pub fn position(&self) -> Option<Position> {
        self.0.position
    }

    /// What is wrong, on one line that is safe to print.
    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    /// The offending line, shortened, with control characters escaped.
    pub fn excerpt(&self) -> Option<&str> {
        self.0.excerpt.as_deref()
    }

    /// Whether the error stands in place of a record, or else concerns the file.
    pub fn replaces_record(&self) -> bool {
        self.0.replaces_record
    }

    /// The whole message: `FILE:LINE:COLUMN: cause`, then the excerpt on a line of its own.
    pub fn report(&self, file_name: &str) -> String {
        let name = escape(file_name.chars());
        let gap = if self.0.position.is_some() { "" } else { " " };
        match self.excerpt() {
            Some(excerpt) => format!("{name}:{gap}{self}\n    {excerpt}"),
            None => format!("{name}:{gap}{self}"),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.position {
            Some(position) => write!(f, "{position}: {}", self.0.cause),
            None => f.write_str(&self.0.cause),
        }
    }
}

impl std::error::Error for ReadError {}

/// Spells out the characters that would move a terminal's cursor, hide, or turn the text around.
pub fn printable(text: &str) -> String {
    escape(text.chars())
}

fn escape(text: impl Iterator<Item = char>) -> String {
    let mut escaped = String::new();
    for symbol in text {
        let is_invisible = matches!(symbol, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
        if symbol.is_control() || is_invisible {
            escaped.extend(symbol.escape_default());
        } else {
            escaped.push(symbol);
        }
    }
    escaped
}
