use std::io;

use ninefold_store::{StoreError, StoreFault};
use ninefold_words::Words;

/// Why a game cannot start or go on.
#[derive(Debug)]
pub enum Error {
    /// What was asked for is against the rules, or cannot be made. The text is in the player's language.
    Refused(String),
    /// Making or checking a puzzle took too long.
    GaveUp,
    /// There is no home folder, and `NINEFOLD_DATA` is not set.
    NoDataFolder,
    /// The stored data cannot be used.
    Store(StoreError),
    /// The terminal, or standard input or output, failed.
    Io(io::Error),
}

impl Error {
    /// What went wrong and what to do about it.
    pub fn message(&self, words: Words) -> String {
        match self {
            Self::Refused(reason) => reason.clone(),
            Self::GaveUp => words.get("error-gave-up"),
            Self::NoDataFolder => words.get("error-no-data-folder"),
            Self::Io(error) => error.to_string(),
            Self::Store(StoreError { path, fault }) => {
                let (id, cause) = match fault {
                    StoreFault::Damaged(cause) => ("error-damaged", cause.as_str()),
                    StoreFault::Unwritable(cause) => ("error-unwritable", cause.as_str()),
                    StoreFault::Newer => ("error-newer", ""),
                    StoreFault::Busy => ("error-busy", ""),
                };
                words.format(
                    id,
                    &[
                        ("path", path.display().to_string().into()),
                        ("cause", cause.into()),
                    ],
                )
            }
        }
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
