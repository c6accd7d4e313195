//! `generate`, which both entries have.

use ninefold_core::Budget;
use ninefold_core::generate::Shortfall;
use ninefold_formats::line_text;
use ninefold_formats::native::{Symbols, cells_text, rules_text, unusual_boxes};
use ninefold_ops::Limits;
use ninefold_ops::generate::{GenerateOptions, NamedOptions};
use wasm_bindgen::prelude::*;

use crate::host::{Failure, Options};

#[wasm_bindgen(raw_module = "../puzzle.js")]
extern "C" {
    /// What `generate` returns.
    pub type Puzzle;

    #[wasm_bindgen(constructor)]
    fn new(
        line: &str,
        cells: &str,
        rules: &str,
        boxes: Option<String>,
        solution: &str,
        level: u8,
        clues: usize,
    ) -> Puzzle;
}

/// The first `count` puzzles of the options' seed, or else of `new_seed`.
#[wasm_bindgen]
pub fn generate(options: &Options, new_seed: u64) -> Result<Vec<Puzzle>, Failure> {
    let (boxes, variant, level) = (options.r#box(), options.variant(), options.level());
    let (technique, symmetry, daily) = (options.technique(), options.symmetry(), options.daily());
    let pattern = options.pattern();
    let named = NamedOptions {
        size: options.size(),
        r#box: boxes.as_deref(),
        variant: variant.as_deref(),
        level: level.as_deref(),
        technique: technique.as_deref(),
        symmetry: symmetry.as_deref(),
        minimal: options.minimal() == Some(true),
        clues: (options.clues()).map(|range| [range[0] as usize, range[1] as usize]),
        pattern: pattern.as_deref(),
        seed: options.seed(),
        daily: daily.as_deref(),
    };
    let (seed, count) = (
        named.seed()?.unwrap_or(new_seed),
        options.count().unwrap_or(1),
    );
    let budget = options.budget().map(Budget::steps);
    let (wanted, layout) = named.parse()?;
    let series = GenerateOptions { budget, ..wanted }.series(&layout, seed, count)?;
    let mut puzzles = Vec::new();
    for puzzle in series.puzzles() {
        let puzzle = puzzle.map_err(|shortfall| match shortfall {
            Shortfall::Exhausted(_) => Failure::bad_option(shortfall),
            _ => Failure::gave_up(shortfall),
        })?;
        let level = series.level_of(&puzzle, &Limits::DEFAULT);
        let grid = puzzle.grid();
        puzzles.push(Puzzle::new(
            &line_text(grid, Symbols::Digits),
            &cells_text(grid, Symbols::Digits),
            &rules_text(grid.rules()),
            unusual_boxes(grid).map(|shape| shape.to_string()),
            &cells_text(puzzle.solution().grid(), Symbols::Digits),
            level.map_err(Failure::gave_up)?.number(),
            grid.clue_count(),
        ));
    }
    Ok(puzzles)
}
