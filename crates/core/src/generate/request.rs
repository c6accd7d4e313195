use std::ops::RangeInclusive;

use super::plan::GeneratorPlan;
use super::target::Difficulty;
use super::{Generator, Symmetry, levels, limits};
use crate::Budget;
use crate::grid::Shape;
use crate::logic::{Level, Technique};
use crate::rules::Rules;

/// The kind of puzzle wanted. [`build`](Self::build) checks it and gives a [`Generator`].
///
/// With nothing else said, puzzles are easy (beginner on 4x4) and look the same upside down.
///
/// ```
/// use ninefold_core::generate::{Request, Symmetry};
/// use ninefold_core::grid::Shape;
/// use ninefold_core::logic::Level;
///
/// let small = Request::new(Shape::with_side(4)?);
/// let puzzle = small.clone().symmetry(Symmetry::None).clues(5..=5).build()?.puzzle(1, 0)?;
/// assert_eq!(puzzle.grid().clue_count(), 5);
///
/// let refusal = small.level(Level::Hard).build().unwrap_err();
/// assert_eq!(refusal.to_string(), "4x4 has no hard puzzles: its only level is beginner");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    shape: Shape,
    level: Option<Level>,
    technique: Option<Technique>,
    symmetry: Option<Symmetry>,
    is_minimal: bool,
    clues: Option<RangeInclusive<usize>>,
    budget: Option<Budget>,
}

/// Why a [`Request`] cannot be met.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RequestError {
    /// A level that is not among the shape's [`levels`].
    #[error("{side}x{side} has no {1} puzzles: {names}", side = .0.side(), names = name_levels(*.0))]
    Level(Shape, Level),
    /// A level that the shape has without this symmetry, but has not been found with it.
    #[error(
        "{side}x{side} has no known {1} puzzle with {2} symmetry: {names}, and {1} with symmetry none",
        side = .0.side(), names = name_levels(*.0)
    )]
    SymmetricLevel(Shape, Level, Symmetry),
    /// A technique, and a level that is not its own.
    #[error("{0} makes a puzzle {own}, not {1}", own = .0.level())]
    TechniqueLevel(Technique, Level),
    /// A technique that a shape this small never needs.
    #[error("no {side}x{side} puzzle needs {1}: an easier technique always does the same", side = .0.side())]
    Technique(Shape, Technique),
    /// A shape too large for minimal puzzles.
    #[error(
        "minimal puzzles go up to {most}x{most}: for {side}x{side} the proof takes too long",
        most = limits::MAX_MINIMAL_SIDE, side = .0.side()
    )]
    Minimal(Shape),
    /// A range of clues that holds no number.
    #[error("the range of clues is empty: put the smaller number first")]
    EmptyRange,
    /// A range of clues outside what the shape allows.
    #[error(
        "a {side}x{side} puzzle has from {fewest} to {most} clues",
        side = .0.side(), fewest = limits::fewest_clues(*.0), most = .0.cell_count()
    )]
    Clues(Shape),
    /// A range of clues that no pattern of this symmetry falls in.
    #[error(
        "no pattern with {0} symmetry has that many clues: widen the range or change the symmetry"
    )]
    SymmetricClues(Symmetry),
}

fn name_levels(shape: Shape) -> String {
    let names: Vec<&str> = levels(shape).iter().map(|level| level.id()).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => {
            format!("its levels are {} and {last}", others.join(", "))
        }
        _ => format!("its only level is {}", names.concat()),
    }
}

impl Request {
    /// A request for puzzles of this shape.
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            level: None,
            technique: None,
            symmetry: None,
            is_minimal: false,
            clues: None,
            budget: None,
        }
    }

    /// Asks for exactly this [`level`](crate::logic::level).
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self {
            level: Some(level),
            ..self
        }
    }

    /// Asks for this [`hardest_technique`](crate::logic::hardest_technique), which sets the level
    /// too.
    #[must_use]
    pub fn technique(self, technique: Technique) -> Self {
        Self {
            technique: Some(technique),
            ..self
        }
    }

    /// Asks for this pattern of clues.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self {
            symmetry: Some(symmetry),
            ..self
        }
    }

    /// Whether to ask that no clue can go or, with a symmetry, no symmetric group of clues.
    ///
    /// Minimal puzzles have no symmetry and any level, unless those are asked for. They go up to
    /// 20x20.
    #[must_use]
    pub fn minimal(self, is_minimal: bool) -> Self {
        Self { is_minimal, ..self }
    }

    /// Asks for a number of clues in this range.
    #[must_use]
    pub fn clues(self, clues: RangeInclusive<usize>) -> Self {
        Self {
            clues: Some(clues),
            ..self
        }
    }

    /// Gives up on a puzzle when this budget is spent. Each attempt costs one step for each cell.
    ///
    /// The default is ample for each of the shape's [`levels`], and ends most hopeless searches
    /// within half a minute.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self {
            budget: Some(budget),
            ..self
        }
    }

    /// A generator of such puzzles, or the reason why there are none. It does no search.
    pub fn build(&self) -> Result<Generator, RequestError> {
        let shape = self.shape;
        let default_symmetry = if self.is_minimal {
            Symmetry::None
        } else {
            Symmetry::HalfTurn
        };
        let symmetry = self.symmetry.unwrap_or(default_symmetry);
        let target = self.target(symmetry)?;
        if let Some(technique) = self
            .technique
            .filter(|&technique| limits::is_too_small(shape, technique))
        {
            return Err(RequestError::Technique(shape, technique));
        }
        if self.is_minimal && shape.side() > limits::MAX_MINIMAL_SIDE {
            return Err(RequestError::Minimal(shape));
        }
        let groups = symmetry.groups(shape);
        let (clues, goals) = match &self.clues {
            Some(range) => (range.clone(), clue_counts(range, shape, symmetry, &groups)?),
            None if target.level() == Some(Level::Beginner) && !self.is_minimal => {
                let usual = limits::beginner_clues(shape);
                (
                    *usual.start()..=shape.cell_count(),
                    clue_counts(&usual, shape, symmetry, &groups)?,
                )
            }
            None => (0..=shape.cell_count(), vec![0]),
        };
        let default_steps =
            limits::default_attempts(shape, target.level()) * shape.cell_count() as u64;
        Ok(Generator::new(GeneratorPlan {
            rules: Rules::classic(shape),
            target,
            groups,
            is_minimal: self.is_minimal,
            clues,
            goals,
            budget: self.budget.unwrap_or(Budget::steps(default_steps)),
        }))
    }

    fn target(&self, symmetry: Symmetry) -> Result<Difficulty, RequestError> {
        let target = match (self.technique, self.level) {
            (Some(technique), Some(level)) if technique.level() != level => {
                return Err(RequestError::TechniqueLevel(technique, level));
            }
            (Some(technique), _) => Difficulty::Technique(technique),
            (None, Some(level)) => Difficulty::Level(level),
            (None, None) if self.is_minimal => Difficulty::Any,
            (None, None) if levels(self.shape).contains(&Level::Easy) => {
                Difficulty::Level(Level::Easy)
            }
            (None, None) => Difficulty::Level(Level::Beginner),
        };
        let Some(level) = target.level() else {
            return Ok(target);
        };
        let has_level = |symmetry| limits::levels_with(self.shape, symmetry).contains(&level);
        if has_level(symmetry) {
            Ok(target)
        } else if has_level(Symmetry::None) {
            Err(RequestError::SymmetricLevel(self.shape, level, symmetry))
        } else {
            Err(RequestError::Level(self.shape, level))
        }
    }
}

/// The numbers in a range that whole groups add up to, and that a puzzle can have.
fn clue_counts(
    range: &RangeInclusive<usize>,
    shape: Shape,
    symmetry: Symmetry,
    groups: &[Vec<usize>],
) -> Result<Vec<usize>, RequestError> {
    if range.is_empty() {
        return Err(RequestError::EmptyRange);
    }
    let possible =
        limits::fewest_clues(shape).max(*range.start())..=shape.cell_count().min(*range.end());
    if possible.is_empty() {
        return Err(RequestError::Clues(shape));
    }
    // Cells that the symmetry leaves in place make up for what whole groups cannot.
    let lone_cells = groups.iter().filter(|group| group.len() == 1).count();
    let group_size = groups.iter().map(Vec::len).max().unwrap_or(1);
    let counts: Vec<usize> = possible
        .filter(|count| count % group_size <= lone_cells)
        .collect();
    if counts.is_empty() {
        Err(RequestError::SymmetricClues(symmetry))
    } else {
        Ok(counts)
    }
}
