use std::ops::RangeInclusive;

use ninefold_core::generate::{Generator, Request, Shortfall, Symmetry};
use ninefold_core::grid::{Grid, Puzzle, Shape};
use ninefold_core::logic::{self, Level, Technique};
use ninefold_core::rules::Variant;
use ninefold_core::{Budget, GaveUp};

use super::pattern::HAS_PATTERNS;
use crate::limits::Limits;
use crate::options::OptionError;

/// The shape of new puzzles, and where their givens stand.
#[derive(Clone, Debug)]
pub enum Layout {
    /// The generator chooses the cells.
    Free(Shape),
    /// The givens stand on this grid's filled cells. Its shape and variants are the puzzles' too.
    Pattern(Grid),
}

impl Layout {
    /// The shape of the puzzles.
    pub fn shape(&self) -> Shape {
        match self {
            Self::Free(shape) => *shape,
            Self::Pattern(pattern) => pattern.shape(),
        }
    }

    /// The pattern, if there is one.
    pub fn pattern(&self) -> Option<&Grid> {
        match self {
            Self::Pattern(pattern) if HAS_PATTERNS => Some(pattern),
            _ => None,
        }
    }
}

/// Which puzzles to make. An option that is `None` has the generator's default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GenerateOptions {
    /// The variants that each puzzle is of. With none, it is classic.
    pub variants: Vec<Variant>,
    /// The level.
    pub level: Option<Level>,
    /// A technique that is needed, with nothing harder.
    pub technique: Option<Technique>,
    /// The symmetry of the givens.
    pub symmetry: Option<Symmetry>,
    /// Whether no clue, or symmetric group of clues, may be left that could go.
    pub minimal: bool,
    /// The fewest and the most clues.
    pub clues: Option<RangeInclusive<usize>>,
    /// The budget for each puzzle.
    pub budget: Option<Budget>,
}

impl GenerateOptions {
    /// The first `count` puzzles of a seed, or the reason why there are no such puzzles.
    pub fn series(&self, layout: &Layout, seed: u64, count: u64) -> Result<Series, OptionError> {
        let generator = match layout.pattern() {
            Some(pattern) => self.pattern_generator(pattern)?,
            None => (self.request(layout.shape()).build()).map_err(OptionError::new)?,
        };
        Ok(Series {
            generator,
            seed,
            count,
            has_pattern: layout.pattern().is_some(),
        })
    }

    pub(super) fn request(&self, shape: Shape) -> Request {
        let mut request = Request::new(shape)
            .variants(&self.variants)
            .minimal(self.minimal);
        if let Some(level) = self.level {
            request = request.level(level);
        }
        if let Some(technique) = self.technique {
            request = request.technique(technique);
        }
        if let Some(symmetry) = self.symmetry {
            request = request.symmetry(symmetry);
        }
        if let Some(clues) = &self.clues {
            request = request.clues(clues.clone());
        }
        if let Some(budget) = self.budget {
            request = request.budget(budget);
        }
        request
    }
}

/// Puzzles that are yet to be made, all different.
#[derive(Clone, Debug)]
pub struct Series {
    pub(super) generator: Generator,
    pub(super) seed: u64,
    count: u64,
    has_pattern: bool,
}

impl Series {
    /// Whether the cells of the givens are fixed.
    pub fn has_pattern(&self) -> bool {
        self.has_pattern
    }

    /// The same series, which gives up when the [`Cancellation`](crate::Cancellation) of its thread says so.
    #[must_use]
    pub fn cancellable(self) -> Self {
        Self {
            generator: self.generator.cancelled_by(crate::is_cancelled),
            ..self
        }
    }

    /// How many puzzles were asked for.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// Makes the puzzles one by one. An error is the last item.
    pub fn puzzles(&self) -> impl Iterator<Item = Result<Puzzle, Shortfall>> + use<> {
        let count = usize::try_from(self.count).unwrap_or(usize::MAX);
        self.generator.puzzles(self.seed).take(count)
    }

    /// The level of one of the puzzles. It is rated only if the options left the level open.
    pub fn level_of(&self, puzzle: &Puzzle, limits: &Limits) -> Result<Level, GaveUp> {
        match self.generator.level() {
            Some(level) => Ok(level),
            None => logic::level_within(puzzle, limits.rating),
        }
    }
}
