//! `game/names`: what a class list holds, so that the teacher can check it before printing.

use ninefold_formats::names::{ClassList, ListColumn, MAX_LIST_COLUMNS, NamesError, Pupils};
use serde::{Deserialize, Serialize};

use crate::limits::MAX_COPIES;
use crate::reply::RouteFailure;

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub struct ClassRequest {
    /// As they were typed, or pasted from a spreadsheet.
    names: String,
    /// The indexes of the columns that make a name, in order. Without them, they are guessed.
    columns: Option<Vec<usize>>,
    /// How many sheets to leave unnamed, if there are no names.
    pupils: usize,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct FoundNames {
    columns: Vec<ListColumn>,
    /// The indexes of the columns that were used, in order.
    used: Vec<usize>,
    pupils: Pupils,
}

pub fn names(request: ClassRequest) -> Result<FoundNames, RouteFailure> {
    request.find()
}

impl ClassRequest {
    /// One for each sheet.
    pub(super) fn names(&self) -> Result<Vec<String>, RouteFailure> {
        let names = self.find()?.pupils.names;
        if !names.is_empty() {
            return Ok(names);
        }
        RouteFailure::check_count(self.pupils, MAX_COPIES, "pupils")?;
        Ok(vec![String::new(); self.pupils])
    }

    fn find(&self) -> Result<FoundNames, RouteFailure> {
        let list = ClassList::from_text(&self.names)?;
        let used = (self.columns.clone()).unwrap_or_else(|| list.likely_columns());
        RouteFailure::check_count(used.len(), MAX_LIST_COLUMNS, "columns")?;
        Ok(FoundNames {
            columns: list.columns(),
            pupils: list.pupils(&used),
            used,
        })
    }
}

/// The page has a sentence for each code, and needs only the line as the cause.
impl From<NamesError> for RouteFailure {
    fn from(error: NamesError) -> Self {
        match error {
            NamesError::Binary(line) => Self::new("names-not-text", line),
            NamesError::OpenQuote(line) => Self::new("names-open-quote", line),
            NamesError::TooLong => Self::new("too-many", error),
        }
    }
}
