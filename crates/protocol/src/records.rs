//! The JSON about one puzzle, which the commands and the API's routes both write.

#![allow(
    missing_docs,
    reason = "each field is a JSON key, and openapi.json describes those"
)]

use ninefold_core::Budget;
use ninefold_core::grid::{Grid, Puzzle, Shape, Solution};
use ninefold_core::logic::{self, Explanation, Level, Position, SeRating, Technique};
use ninefold_formats::{Alphabet, Record, write_line};
use ninefold_words::{Narrator, StepJson};
use serde::Serialize;

/// The keys that every record has, then the command's own.
#[derive(Serialize)]
pub struct Envelope<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<String>,
    #[serde(rename = "box", skip_serializing_if = "Option::is_none")]
    tall_box: Option<String>,
    status: &'a str,
    #[serde(flatten)]
    rest: T,
}

impl<'a, T> Envelope<'a, T> {
    /// A record about these clues.
    pub fn new(clues: &Grid, alphabet: Alphabet, status: &'a str, rest: T) -> Self {
        let shape = clues.shape();
        let tall_box = (Shape::with_side(shape.side()) != Ok(shape)).then(|| shape.to_string());
        Self {
            puzzle: Some(cells(clues, alphabet)),
            tall_box,
            status,
            rest,
        }
    }

    /// A record about input that cannot be used.
    pub fn invalid(puzzle: Option<String>, rest: T) -> Self {
        Self {
            puzzle,
            tall_box: None,
            status: "invalid",
            rest,
        }
    }
}

/// A grid as a JSON value holds it.
pub fn cells(grid: &Grid, alphabet: Alphabet) -> String {
    let mut text = Vec::new();
    write_line(&mut text, grid, alphabet);
    String::from_utf8_lossy(text.trim_ascii_end()).into_owned()
}

/// Where the player stands: the puzzle with the record's entries and candidates.
pub fn position(puzzle: &Puzzle, record: &Record) -> Position {
    let mut position = Position::new(puzzle);
    if let Some(progress) = record.progress() {
        progress
            .entries()
            .for_each(|(cell, digit)| position.enter(cell, Some(digit)));
        progress
            .marks()
            .for_each(|(cell, digits)| position.keep_only(cell, digits));
    }
    position
}

/// Why there is no answer.
#[derive(Serialize)]
pub struct Unanswered {
    pub error: String,
}

#[derive(Serialize)]
pub struct Solved {
    pub solution: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unique: Option<bool>,
}

#[derive(Serialize)]
pub struct Counted {
    pub count: u128,
    pub reached_limit: bool,
}

#[derive(Serialize)]
pub struct Checked {
    pub clues: usize,
    pub minimal: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<String>,
}

#[derive(Serialize)]
pub struct Explained {
    solution: String,
    complete: bool,
    steps: Vec<StepJson>,
}

impl Explained {
    pub fn new(
        puzzle: &Puzzle,
        path: &Explanation,
        alphabet: Alphabet,
        narrator: &Narrator,
    ) -> Self {
        Self {
            solution: cells(puzzle.solution().grid(), alphabet),
            complete: path.is_complete(),
            steps: path
                .steps()
                .iter()
                .map(|step| narrator.step_json(step))
                .collect(),
        }
    }
}

/// The proof that a grid has more than one solution.
#[derive(Serialize)]
pub struct Several {
    error: &'static str,
    pub solutions: [String; 2],
    difference: Difference,
    pub text: String,
}

#[derive(Serialize)]
struct Difference {
    row: usize,
    column: usize,
    digits: [u8; 2],
}

impl Several {
    pub const STATUS: &str = "several solutions";

    /// # Panics
    ///
    /// If the two solutions are the same.
    pub fn new(solutions: [&Solution; 2], alphabet: Alphabet, narrator: &Narrator) -> Self {
        let digits_in = |cell| solutions.map(|solution| solution.get(cell));
        let mut all = solutions[0].grid().shape().cells();
        let cell = all
            .find(|&cell| digits_in(cell)[0] != digits_in(cell)[1])
            .expect("the solutions differ");
        let digits = digits_in(cell).map(|digit| digit.get());
        Self {
            error: Self::STATUS,
            solutions: solutions.map(|solution| cells(solution.grid(), alphabet)),
            difference: Difference {
                row: cell.row() + 1,
                column: cell.column() + 1,
                digits,
            },
            text: narrator.several_solutions(cell, digits_in(cell)),
        }
    }
}

/// The figures that were asked for. An inner `None` is one that this puzzle does not have.
#[derive(Default)]
pub struct Rating {
    pub level: Option<Level>,
    pub se: Option<Option<SeRating>>,
    pub hardest: Option<Option<Technique>>,
    pub effort: Option<u64>,
}

#[derive(Serialize)]
pub struct RatingJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    se: Option<Option<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    se_is_lower_bound: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hardest: Option<Option<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    effort: Option<u64>,
}

impl Rating {
    pub fn level(puzzle: &Puzzle) -> Self {
        Self {
            level: Some(logic::level(puzzle)),
            ..Self::default()
        }
    }

    pub fn se(puzzle: &Puzzle, budget: Budget) -> Self {
        Self {
            se: Some(logic::se_rating(puzzle, budget)),
            ..Self::default()
        }
    }

    pub fn effort(puzzle: &Puzzle) -> Self {
        Self {
            effort: Some(logic::effort(puzzle) as u64),
            ..Self::default()
        }
    }

    pub fn all(puzzle: &Puzzle, budget: Budget) -> Self {
        let hardest = logic::hardest_technique(puzzle);
        Self {
            level: Some(hardest.map_or(Level::Beginner, Technique::level)),
            se: Self::se(puzzle, budget).se,
            hardest: Some(hardest),
            effort: Self::effort(puzzle).effort,
        }
    }

    pub fn json(&self) -> RatingJson {
        RatingJson {
            level: self.level.map(Level::number),
            se: self.se.map(|se| se.map(SeRating::value)),
            se_is_lower_bound: self.se.map(|se| se.is_some_and(SeRating::is_lower_bound)),
            hardest: self.hardest.map(|hardest| hardest.map(Technique::id)),
            effort: self.effort,
        }
    }
}
