//! `generate --pattern`: puzzles whose givens stand on the filled cells of a grid.

use ninefold_core::generate::Generator;
use ninefold_core::grid::{Grid, Shape};
use ninefold_core::rules::{Rule, Rules, Variant};
use ninefold_formats::ReadOptions;
use ninefold_formats::read::read_pattern;

use super::named::NamedOptions;
use super::series::GenerateOptions;
use crate::options::OptionError;

/// The minimal build takes no pattern, and so links neither the readers nor the search for its puzzles.
pub(super) const HAS_PATTERNS: bool = !cfg!(ninefold_minimal);

impl NamedOptions<'_> {
    /// Reads the option `pattern`. `shape` is what the other options ask for.
    pub(super) fn read_pattern(
        &self,
        text: &str,
        shape: Shape,
        options: &GenerateOptions,
    ) -> Result<Grid, OptionError> {
        let reading = ReadOptions {
            size: self.size,
            boxes: self.r#box.map(|_| shape),
            variants: options.variants_without_drawing(),
            ..ReadOptions::default()
        };
        read_pattern(text, &reading).map_err(|error| OptionError::of("pattern", error))
    }
}

impl GenerateOptions {
    /// The variants to read a pattern with. [`series`](Self::series) refuses the others, and says
    /// why better than a reader can.
    pub fn variants_without_drawing(&self) -> Vec<Variant> {
        let classic = Rules::classic(Shape::CLASSIC);
        let variants = self.variants.iter().copied();
        Vec::from_iter(variants.filter(|&variant| classic.with_variant(variant).is_ok()))
    }

    pub(super) fn pattern_generator(&self, pattern: &Grid) -> Result<Generator, OptionError> {
        let rules = pattern.rules();
        // The generator knows the variant only by its name, and would add the other diagonal.
        let is_diagonal = |rule: &&Rule| matches!(rule, Rule::Diagonal(_));
        if rules.added().iter().filter(is_diagonal).count() == 1 {
            return Err(OptionError::new(
                "puzzles with only one diagonal cannot be made from a pattern",
            ));
        }
        let variants = [self.variants.clone(), rules.variants()].concat();
        let cells = Vec::from_iter(pattern.givens().map(|(cell, _)| cell));
        let request = self.request(pattern.shape()).variants(&variants);
        request.build_for_pattern(&cells).map_err(OptionError::new)
    }
}
