use ninefold_core::generate::Date;
use ninefold_core::grid::Shape;
use ninefold_core::rules::Variant;

use super::pattern::HAS_PATTERNS;
use super::series::{GenerateOptions, Layout};
use crate::options::{OptionError, parse_option, parse_variants};

/// The options of `generate` as the API and the packages take them. Each is as the flag of its name.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs, reason = "each is the flag of the same name")]
pub struct NamedOptions<'a> {
    pub size: Option<usize>,
    pub r#box: Option<&'a str>,
    pub variant: Option<&'a str>,
    pub level: Option<&'a str>,
    pub technique: Option<&'a str>,
    pub symmetry: Option<&'a str>,
    pub minimal: bool,
    pub clues: Option<[usize; 2]>,
    pub pattern: Option<&'a str>,
    pub seed: Option<u64>,
    pub daily: Option<&'a str>,
}

impl NamedOptions<'_> {
    /// Which puzzles to make, and their layout.
    pub fn parse(&self) -> Result<(GenerateOptions, Layout), OptionError> {
        let options = GenerateOptions {
            variants: parse_variants(self.variant)?,
            level: parse_option("level", self.level)?,
            technique: parse_option("technique", self.technique)?,
            symmetry: parse_option("symmetry", self.symmetry)?,
            minimal: self.minimal,
            clues: self.clues.map(|[fewest, most]| fewest..=most),
            budget: None,
        };
        let shape = self.shape(&options.variants)?;
        let layout = match self.pattern {
            Some(text) if HAS_PATTERNS => {
                Layout::Pattern(self.read_pattern(text, shape, &options)?)
            }
            _ => Layout::Free(shape),
        };
        Ok((options, layout))
    }

    /// The seed that `seed` or `daily` gives. Without one, the caller draws a new seed.
    pub fn seed(&self) -> Result<Option<u64>, OptionError> {
        match (self.seed, parse_option::<Date>("daily", self.daily)?) {
            (Some(_), Some(_)) => Err(OptionError::new("seed and daily exclude each other")),
            (seed, date) => Ok(seed.or(date.map(Date::seed))),
        }
    }

    fn shape(&self, variants: &[Variant]) -> Result<Shape, OptionError> {
        let jigsaw =
            (self.size.and_then(Shape::of_jigsaw)).filter(|_| variants.contains(&Variant::Jigsaw));
        let shape = match parse_option::<Shape>("box", self.r#box)?.or(jigsaw) {
            Some(shape) => shape,
            None => self
                .size
                .map_or(Ok(Shape::CLASSIC), Shape::with_side)
                .map_err(OptionError::new)?,
        };
        if self.size.is_some_and(|size| size != shape.side()) {
            return Err(OptionError::new(format_args!(
                "boxes of {shape} need size {}",
                shape.side()
            )));
        }
        Ok(shape)
    }
}
