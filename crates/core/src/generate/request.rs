use std::ops::RangeInclusive;

use super::plan::GeneratorPlan;
use super::target::Difficulty;
use super::variant::limits as variant_limits;
use super::{Generator, RequestError, Symmetry, levels, limits};
use crate::Budget;
use crate::IS_MINIMAL_BUILD;
use crate::grid::Shape;
use crate::logic::{Level, Technique};
use crate::rules::Variant;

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
    pub(super) variants: Vec<Variant>,
    pub(super) level: Option<Level>,
    pub(super) technique: Option<Technique>,
    pub(super) symmetry: Option<Symmetry>,
    is_minimal: bool,
    pub(super) clues: Option<RangeInclusive<usize>>,
    pub(super) budget: Option<Budget>,
}

impl Request {
    /// A request for puzzles of this shape.
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            variants: Vec::new(),
            level: None,
            technique: None,
            symmetry: None,
            is_minimal: false,
            clues: None,
            budget: None,
        }
    }

    /// Asks for puzzles that are of all these [`VARIANTS`](super::VARIANTS) at once. With none, they
    /// are classic.
    ///
    /// Each puzzle has regions, cages and lines of its own. The options about clues are about its
    /// givens, and a killer has none from medium up.
    ///
    /// ```
    /// use ninefold_core::generate::Request;
    /// use ninefold_core::grid::Shape;
    /// use ninefold_core::logic::Level;
    /// use ninefold_core::rules::Variant;
    ///
    /// let request = Request::new(Shape::CLASSIC).variants(&[Variant::Killer, Variant::Jigsaw]);
    /// let puzzle = request.level(Level::Medium).build()?.puzzle(1, 0)?;
    /// assert_eq!(puzzle.rules().variants(), [Variant::Jigsaw, Variant::Killer]);
    /// assert_eq!(puzzle.grid().clue_count(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn variants(self, variants: &[Variant]) -> Self {
        let mut variants = variants.to_vec();
        variants.sort_unstable();
        variants.dedup();
        Self { variants, ..self }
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

    /// Asks for givens with this symmetry.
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
    /// A variant pays for each search and rating instead, at the prices of
    /// [`level_within`](crate::logic::level_within).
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
        self.plan().map(Generator::new)
    }

    pub(super) fn plan(&self) -> Result<GeneratorPlan, RequestError> {
        let (shape, variants) = match self.variants[..] {
            [variant, ..] if IS_MINIMAL_BUILD => return Err(RequestError::Variant(variant)),
            _ if IS_MINIMAL_BUILD => (self.shape, &[][..]),
            ref variants => (self.puzzle_shape(), variants),
        };
        let rules = variant_limits::common_rules(shape, variants)?;
        let default_symmetry = if self.is_minimal {
            Symmetry::None
        } else {
            Symmetry::HalfTurn
        };
        let symmetry = self.symmetry.unwrap_or(default_symmetry);
        let target = self.target(symmetry)?;
        if let Some(technique) = self.technique {
            if !variant_limits::has_technique(&rules, variants, technique) {
                return Err(RequestError::VariantTechnique(technique, variants.into()));
            } else if limits::is_too_small(shape, technique) {
                return Err(RequestError::Technique(shape, technique));
            }
        }
        let wants_givens = self.symmetry.is_some_and(|asked| asked != Symmetry::None)
            || (self.clues.as_ref()).is_some_and(|range| !range.contains(&0));
        if wants_givens && variant_limits::has_no_givens(variants, target.level()) {
            return Err(RequestError::NoGivens);
        }
        if self.is_minimal && shape.side() > limits::MAX_MINIMAL_SIDE {
            return Err(RequestError::Minimal(shape));
        }
        let groups = symmetry.groups(shape);
        let counts = |range| clue_counts(range, shape, variants, symmetry, &groups);
        let usual = variant_limits::beginner_clues(shape, variants);
        let (clues, goals) = match &self.clues {
            Some(range) => (range.clone(), counts(range)?),
            None if target.level() == Some(Level::Beginner) && !self.is_minimal => {
                (*usual.start()..=shape.cell_count(), counts(&usual)?)
            }
            None => (0..=shape.cell_count(), vec![0]),
        };
        let default_budget = match variants {
            [] => Budget::steps(
                limits::default_attempts(shape, target.level()) * shape.cell_count() as u64,
            ),
            _ => variant_limits::default_budget(shape, target.level()),
        };
        Ok(GeneratorPlan {
            rules,
            variants: variants.into(),
            target,
            groups,
            is_minimal: self.is_minimal,
            clues,
            goals,
            budget: self.budget.unwrap_or(default_budget),
            pattern: None,
        })
    }

    /// A jigsaw has no boxes, so it has the usual shape of its side whatever was asked.
    fn puzzle_shape(&self) -> Shape {
        let jigsaw = Shape::of_jigsaw(self.shape.side());
        let is_jigsaw = self.variants.contains(&Variant::Jigsaw);
        jigsaw.filter(|_| is_jigsaw).unwrap_or(self.shape)
    }

    /// The levels that its shape and variants have with the default symmetry.
    pub(super) fn levels(&self) -> &'static [Level] {
        let shape = self.puzzle_shape();
        match variant_limits::common_rules(shape, &self.variants) {
            Err(_) => &[],
            Ok(_) if self.variants.is_empty() => levels(shape),
            Ok(_) => variant_limits::levels(shape, &self.variants),
        }
    }

    fn target(&self, symmetry: Symmetry) -> Result<Difficulty, RequestError> {
        let target = match (self.technique, self.level) {
            (Some(technique), Some(level)) if technique.level() != level => {
                return Err(RequestError::TechniqueLevel(technique, level));
            }
            (Some(technique), _) => Difficulty::Technique(technique),
            (None, Some(level)) => Difficulty::Level(level),
            (None, None) if self.is_minimal => Difficulty::Any,
            (None, None) if self.levels().contains(&Level::Easy) => Difficulty::Level(Level::Easy),
            (None, None) => Difficulty::Level(Level::Beginner),
        };
        let Some(level) = target.level() else {
            return Ok(target);
        };
        let has_level = |symmetry| limits::levels_with(self.shape, symmetry).contains(&level);
        if !self.variants.is_empty() {
            let refusal = || RequestError::VariantLevel(self.shape, self.variants.clone(), level);
            (self.levels().contains(&level).then_some(target)).ok_or_else(refusal)
        } else if has_level(symmetry) {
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
    variants: &[Variant],
    symmetry: Symmetry,
    groups: &[Vec<usize>],
) -> Result<Vec<usize>, RequestError> {
    if range.is_empty() {
        return Err(RequestError::EmptyRange);
    }
    let fewest = variant_limits::fewest_clues(shape, variants);
    let possible = fewest.max(*range.start())..=shape.cell_count().min(*range.end());
    if possible.is_empty() {
        return Err(match variants {
            [] => RequestError::Clues(shape),
            _ => RequestError::VariantClues(shape, fewest),
        });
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
