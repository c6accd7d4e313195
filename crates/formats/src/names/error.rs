use super::row::MAX_LIST_ROWS;

/// Why a text is not a class list. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NamesError {
    /// This line has a control character.
    #[error("not plain text: save the names as .xlsx, .ods or CSV in UTF-8")]
    Binary(usize),
    /// A quoted cell starts on this line, and takes in all the lines after it.
    #[error("a quotation mark is never closed")]
    OpenQuote(usize),
    /// It has far more rows than a class has pupils.
    #[error("a class list has at most {MAX_LIST_ROWS} rows")]
    TooLong,
}

impl NamesError {
    /// The line at fault, if one is.
    pub fn line(self) -> Option<usize> {
        match self {
            Self::Binary(line) | Self::OpenQuote(line) => Some(line),
            Self::TooLong => None,
        }
    }
}
