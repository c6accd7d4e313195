use std::io;

use ninefold_game::new_game::NoPuzzle;
use ninefold_store::{HostError, StoreError};
use ninefold_words::Words;

/// Why a game cannot start or go on.
#[derive(Debug)]
pub enum GameError {
    /// What was asked for is against the rules, or cannot be made. The text is in the player's language.
    Refused(String),
    /// Making a puzzle or finding a hint took too long.
    GaveUp,
    /// The stored data cannot be used.
    Store(StoreError),
    /// The terminal, or standard input or output, failed.
    Io(io::Error),
}

impl GameError {
    /// What went wrong and what to do about it.
    pub fn message(&self, words: Words) -> String {
        match self {
            Self::Refused(reason) => reason.clone(),
            Self::GaveUp => words.get("error-gave-up"),
            Self::Store(error) => error.message(words),
            Self::Io(error) => error.to_string(),
        }
    }

    pub(crate) fn from_no_puzzle(reason: NoPuzzle, words: Words) -> Self {
        match reason {
            NoPuzzle::GaveUp => Self::GaveUp,
            NoPuzzle::Refused(_) => Self::Refused(words.no_puzzle(&reason)),
        }
    }

    pub(crate) fn from_host(error: HostError, words: Words) -> Self {
        match error {
            HostError::Store(error) => Self::Store(error),
            HostError::NoPuzzle(reason) => Self::from_no_puzzle(reason, words),
            refusal => Self::Refused(refusal.message(words)),
        }
    }
}

impl From<StoreError> for GameError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<io::Error> for GameError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
