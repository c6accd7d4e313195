//! The options that say which puzzles to make.

use std::ops::RangeInclusive;
use std::time::{SystemTime, UNIX_EPOCH};

use ninefold_core::Budget;
use ninefold_core::generate::{Date, Symmetry};
use ninefold_core::grid::Shape;
use ninefold_core::logic::{Level, Technique};
use ninefold_core::rules::Variant;
use ninefold_ops::generate::{GenerateOptions, Layout, Series};

use crate::status::CommandError;
use crate::values;

/// Every option of a new puzzle but its shape and variants.
#[derive(clap::Args, Clone, Default, PartialEq)]
pub struct GenerateArgs {
    /// The level, by name or from 1 to 6 [default: easy; beginner for 4x4]
    #[arg(long, value_parser = values::level())]
    level: Option<Level>,

    /// Need this technique and nothing harder, such as x-wing. An unknown id lists the known ones
    #[arg(long, value_name = "ID", value_parser = values::technique(), hide_possible_values = true)]
    technique: Option<Technique>,

    /// The symmetry of the clues [default: half-turn]
    #[arg(long, value_parser = values::symmetry())]
    symmetry: Option<Symmetry>,

    /// Leave no clue, or symmetric group of clues, that could go. Alone: no symmetry and any level
    #[arg(long)]
    minimal: bool,

    /// How many clues: a range with both ends included, or one number
    #[arg(long, value_name = "MIN..MAX", value_parser = clue_range)]
    clues: Option<RangeInclusive<usize>>,

    /// A whole number that gives the same puzzles each time [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// Make the puzzle that everyone gets for a date, as YYYY-MM-DD [default: today, in UTC]
    #[arg(long, value_name = "DATE", conflicts_with = "seed")]
    daily: Option<Option<Date>>,

    /// Give up on a puzzle after this many steps, such as one for each cell of each attempt [default: by size]
    #[arg(long, value_name = "STEPS")]
    budget: Option<u64>,
}

impl GenerateArgs {
    /// The first `count` puzzles of a seed, or the reason why there are no such puzzles.
    pub fn series(
        &self,
        shape: Shape,
        variants: &[Variant],
        seed: u64,
        count: u64,
    ) -> Result<Series, CommandError> {
        Ok(self
            .options(variants)
            .series(&Layout::Free(shape), seed, count)?)
    }

    pub(super) fn options(&self, variants: &[Variant]) -> GenerateOptions {
        GenerateOptions {
            variants: variants.into(),
            level: self.level,
            technique: self.technique,
            symmetry: self.symmetry,
            minimal: self.minimal,
            clues: self.clues.clone(),
            budget: self.budget.map(Budget::steps),
        }
    }

    /// Whether any option but the seed was given.
    pub fn describes_puzzles(&self) -> bool {
        *self
            != Self {
                seed: self.seed,
                ..Self::default()
            }
    }

    pub fn has_seed(&self) -> bool {
        self.seed.is_some() || self.daily.is_some()
    }

    /// Whether no option sets the level, or could rule some level out.
    pub fn leaves_level_open(&self) -> bool {
        self.level.is_none() && self.technique.is_none() && !self.minimal && self.clues.is_none()
    }

    pub fn at_level(&self, level: Level) -> Self {
        Self {
            level: Some(level),
            ..self.clone()
        }
    }

    pub fn seed(&self) -> Result<u64, CommandError> {
        Ok(match (self.seed, self.daily) {
            (Some(seed), _) => seed,
            (None, Some(Some(date))) => date.seed(),
            (None, Some(None)) => {
                Date::from_unix_time(SystemTime::now().duration_since(UNIX_EPOCH)?.as_secs())?
                    .seed()
            }
            (None, None) => getrandom::u64()?,
        })
    }
}

fn clue_range(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (fewest, most) = text
        .split_once("..=")
        .or(text.split_once(".."))
        .unwrap_or((text, text));
    match (fewest.parse(), most.parse()) {
        (Ok(fewest), Ok(most)) => Ok(fewest..=most),
        _ => Err("expected a range such as 24..28, or one number"),
    }
}
