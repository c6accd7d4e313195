use std::ops::Range;

use ninefold_core::grid::{GridError, ShapeError};
use ninefold_core::rules::RulesError;

/// Why some text is not the rules of a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{fault}")]
pub struct RulesTextError {
    /// The bytes of the text that are at fault.
    pub span: Range<usize>,
    /// What is wrong with them.
    pub fault: RulesFault,
}

/// What is wrong with a part of the rules' text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum RulesFault {
    #[error("expected the name of a rule, such as diagonal")]
    NoName,
    #[error("the rule '{0:.30}' is not supported")]
    Unsupported(String),
    #[error("'{clue:.30}' is not a clue of {name}; expected {form}")]
    Clue {
        clue: String,
        name: &'static str,
        form: &'static str,
    },
    #[error("a puzzle has only one box or jigsaw")]
    SecondLayout,
    #[error("the jigsaw has {found} cells, {needed} needed")]
    JigsawSize { found: usize, needed: usize },
    #[error("'{0:.30}' does not fit the grid")]
    OffTheGrid(String),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Shape(#[from] ShapeError),
    #[error(transparent)]
    Cells(#[from] GridError),
}
