//! The keys that each operation's answer adds to a record.

use ninefold_core::grid::{Grid, Puzzle, Solution};
use ninefold_core::logic::{Hint, Level, SeRating, SeRatings, Technique};
use ninefold_formats::native::{Symbols, cells_text};
use serde::Serialize;

use super::record::{JsonRecord, RecordStatus, ToJson, Wording};
use super::steps::{HintJson, StepJson};
use crate::check::Checked;
use crate::count::Counted;
use crate::explain::Explained;
use crate::hint::{AllHints, Hinted};
use crate::proof::NoAnswer;
use crate::rate::Rating;
use crate::solve::{Listed, Solved};

/// One solution.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Solved"))]
pub struct SolvedJson {
    /// The cells of the solution, in the puzzle's symbols. Of several it is the smallest, unless any will do.
    solution: String,
    /// Whether it is the only solution. It is absent when any solution will do.
    #[serde(skip_serializing_if = "Option::is_none")]
    unique: Option<bool>,
}

impl ToJson for Solved {
    type Json = SolvedJson;

    fn to_json(&self, _: &Grid, wording: Wording) -> SolvedJson {
        SolvedJson {
            solution: wording.cells(&self.solution),
            unique: self.unique,
        }
    }
}

/// Several solutions in one record.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Listed"))]
pub struct ListedJson {
    /// The solutions, in lexicographic order.
    solutions: Vec<String>,
    /// Whether the list stopped at the limit, so that there may be more.
    reached_limit: bool,
}

impl ToJson for Listed {
    type Json = ListedJson;

    fn to_json(&self, _: &Grid, wording: Wording) -> ListedJson {
        let cells = |solution: &Solution| wording.cells(solution);
        ListedJson {
            solutions: self.solutions.iter().map(cells).collect(),
            reached_limit: self.reached_limit,
        }
    }
}

impl ToJson for Counted {
    type Json = Self;

    fn to_json(&self, _: &Grid, _: Wording) -> Self {
        *self
    }
}

/// What a check found.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Checked"))]
pub struct CheckedJson {
    /// The number of clues.
    clues: usize,
    /// Whether the solution is unique and no clue can go.
    minimal: bool,
    /// Why the grid is not a puzzle, in English. It is absent when the solution is unique.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl ToJson for Checked {
    type Json = CheckedJson;

    fn status(&self) -> RecordStatus {
        match self.fault {
            None => RecordStatus::Unique,
            Some(NoAnswer::Several(_)) => RecordStatus::Several,
            Some(_) => RecordStatus::None,
        }
    }

    fn to_json(&self, grid: &Grid, _: Wording) -> CheckedJson {
        CheckedJson {
            clues: self.clues,
            minimal: self.minimal,
            error: self.fault.as_ref().map(|fault| fault.describe(grid)),
        }
    }
}

/// The figures that were asked for.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Rating"))]
#[serde(untagged)]
pub enum RatingJson {
    /// Every figure.
    All {
        /// From 1 (beginner) to 6 (master).
        level: u8,
        /// The SE number.
        #[serde(flatten)]
        se: SeJson,
        /// The id of the hardest technique needed. It is null for a full grid.
        hardest: Option<&'static str>,
        /// About how many seconds a regular player takes.
        effort: u64,
    },
    /// Only the level.
    Level {
        /// From 1 (beginner) to 6 (master).
        level: u8,
    },
    /// Only the SE number.
    Se(SeJson),
    /// Only the effort.
    Effort {
        /// About how many seconds a regular player takes.
        effort: u64,
    },
}

/// A number on the Sudoku Explainer scale.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "SeRating"))]
pub struct SeJson {
    /// The Sudoku Explainer number. It is null unless the puzzle is a classic 9x9.
    se: Option<f64>,
    /// Whether the budget ran out, so that the true number may be higher.
    se_is_lower_bound: bool,
    /// EP: the hardest step up to the first placement. It is null if `se` is, or the budget ran out before that.
    se_pearl: Option<f64>,
    /// ED: the first step. It is null if `se` is, or the budget ran out before that.
    se_diamond: Option<f64>,
}

impl From<Option<SeRatings>> for SeJson {
    fn from(se: Option<SeRatings>) -> Self {
        // A lower bound for either would only repeat `se`.
        let exact = |rating: SeRating| (!rating.is_lower_bound()).then(|| rating.value());
        Self {
            se: se.map(|se| se.hardest.value()),
            se_is_lower_bound: se.is_some_and(|se| se.hardest.is_lower_bound()),
            se_pearl: se.and_then(|se| exact(se.pearl)),
            se_diamond: se.and_then(|se| exact(se.diamond)),
        }
    }
}

impl ToJson for Rating {
    type Json = RatingJson;

    fn to_json(&self, _: &Grid, _: Wording) -> RatingJson {
        match *self {
            Self::Level(level) => RatingJson::Level {
                level: level.number(),
            },
            Self::Se(se) => RatingJson::Se(se.into()),
            Self::Effort(effort) => RatingJson::Effort { effort },
            Self::All {
                level,
                se,
                hardest,
                effort,
            } => RatingJson::All {
                level: level.number(),
                se: se.into(),
                hardest: hardest.map(Technique::id),
                effort,
            },
        }
    }
}

/// The way through a puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Explanation"))]
pub struct ExplainedJson {
    /// The cells of the solution.
    solution: String,
    /// Whether the steps reach the solution. With few techniques they may not.
    complete: bool,
    /// The steps, in order.
    steps: Vec<StepJson>,
    /// Why the steps end early, if the budget ran out. Over HTTP that is a failure, and not a record.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(skip))]
    error: Option<String>,
}

impl ToJson for Explained {
    type Json = ExplainedJson;

    fn status(&self) -> RecordStatus {
        status_of_steps(self.gave_up)
    }

    fn to_json(&self, grid: &Grid, wording: Wording) -> ExplainedJson {
        ExplainedJson {
            solution: wording.cells(self.puzzle.solution()),
            complete: self.path.is_complete(),
            steps: StepJson::list(self.path.steps(), &wording.narrator(grid)),
            error: self.gave_up.then(|| NoAnswer::GaveUp.to_string()),
        }
    }
}

/// Steps that were found before the budget ran out are kept, under the status that says so.
fn status_of_steps(gave_up: bool) -> RecordStatus {
    if gave_up {
        RecordStatus::GaveUp
    } else {
        RecordStatus::Ok
    }
}

impl ToJson for Hinted {
    type Json = HintJson;

    fn to_json(&self, grid: &Grid, wording: Wording) -> HintJson {
        HintJson::new(&self.hint, &wording.narrator(grid))
    }
}

/// A hint, and every step on offer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "AllHints"))]
pub struct AllHintsJson {
    #[serde(flatten)]
    first: HintJson,
    /// The steps, easiest first, starting with the hint's own. It is empty if the hint is not a step.
    steps: Vec<StepJson>,
    /// Why the list ends early, if the budget ran out. Over HTTP that is a failure, and not a record.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(skip))]
    error: Option<String>,
}

impl ToJson for AllHints {
    type Json = AllHintsJson;

    fn status(&self) -> RecordStatus {
        status_of_steps(self.gave_up)
    }

    fn to_json(&self, grid: &Grid, wording: Wording) -> AllHintsJson {
        let narrator = wording.narrator(grid);
        let steps = self.hints.iter().filter_map(|hint| match hint {
            Hint::Step(step) => Some(StepJson::new(step, &narrator)),
            _ => None,
        });
        AllHintsJson {
            first: HintJson::new(&self.hints[0], &narrator),
            steps: steps.collect(),
            error: self.gave_up.then(|| NoAnswer::GaveUp.to_string()),
        }
    }
}

/// What is known of a new puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(rename = "Generated"))]
pub struct GeneratedJson {
    /// The cells of the solution.
    solution: String,
    /// From 1 (beginner) to 6 (master).
    level: u8,
    /// The number of clues.
    clues: usize,
}

impl JsonRecord<GeneratedJson> {
    /// The record of a new puzzle.
    pub fn generated(puzzle: &Puzzle, level: Level, symbols: Symbols) -> Self {
        let generated = GeneratedJson {
            solution: cells_text(puzzle.solution().grid(), symbols),
            level: level.number(),
            clues: puzzle.grid().clue_count(),
        };
        Self::new(puzzle.grid(), symbols, RecordStatus::Ok, generated)
    }
}
