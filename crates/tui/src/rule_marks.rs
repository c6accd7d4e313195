//! What a terminal can show of a variant's rules, cell by cell.

use ninefold_core::grid::{Cell, Shape, Unit};
use ninefold_core::rules::{Cage, Decoration, Rule, Rules, Variant};
use ninefold_words::Words;

use crate::error::GameError;

/// The sign of a cell in a shaded region.
pub(crate) const SHADED: char = '░';

/// The cages and signs of a grid whose rules pass [`check_drawable`].
pub(crate) struct RuleMarks<'a> {
    rules: &'a Rules,
    /// In the order of their first cells.
    pub cages: Vec<&'a Cage>,
    /// By cell, the index of its cage.
    cage_indexes: Vec<Option<usize>>,
}

impl<'a> RuleMarks<'a> {
    pub fn of(rules: &'a Rules) -> Self {
        let cages = rules.added().iter().filter_map(|rule| match rule {
            Rule::Cage(cage) => Some(cage),
            _ => None,
        });
        let cages: Vec<&Cage> = cages.collect();
        let mut cage_indexes = vec![None; rules.shape().cell_count()];
        for (index, cage) in cages.iter().enumerate() {
            for &cell in &cage.cells {
                cage_indexes[rules.shape().index_of(cell)] = Some(index);
            }
        }
        Self {
            rules,
            cages,
            cage_indexes,
        }
    }

    pub fn shape(&self) -> Shape {
        self.rules.shape()
    }

    pub fn cage_index(&self, cell: Cell) -> Option<usize> {
        self.cage_indexes[self.shape().index_of(cell)]
    }

    pub fn cage_of(&self, cell: Cell) -> Option<&'a Cage> {
        Some(self.cages[self.cage_index(cell)?])
    }

    /// Each sign of a cell with the id of its name, the one that matters most first.
    pub fn signs(&self, cell: Cell) -> Vec<(char, &'static str)> {
        let parity = self.rules.added().iter().filter_map(|rule| match rule {
            Rule::Parity(mark) if mark.cell != cell => None,
            Rule::Parity(mark) if mark.is_even => Some(('■', "cell-even")),
            Rule::Parity(_) => Some(('●', "cell-odd")),
            _ => None,
        });
        let units = self.rules.units_of(cell).filter_map(|unit| match unit {
            Unit::Diagonal(0) => Some(('╲', "cell-on-falling-diagonal")),
            Unit::Diagonal(_) => Some(('╱', "cell-on-rising-diagonal")),
            Unit::ExtraRegion(_) => Some((SHADED, "cell-shaded")),
            _ => None,
        });
        parity.chain(units).collect()
    }

    /// The one sign that a cell has room for.
    pub fn sign(&self, cell: Cell) -> Option<char> {
        match self.signs(cell)[..] {
            [('╲', _), ('╱', _), ..] => Some('╳'),
            [(sign, _), ..] => Some(sign),
            [] => None,
        }
    }

    pub fn is_shaded(&self, cell: Cell) -> bool {
        self.rules
            .units_of(cell)
            .any(|unit| matches!(unit, Unit::ExtraRegion(_)))
    }
}

/// The name of the cage with this index: `a` to `z`, then `aa` and so on.
pub(crate) fn cage_name(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(cage_name);
    format!(
        "{}{}",
        before.unwrap_or_default(),
        char::from(b'a' + (index % 26) as u8)
    )
}

/// Whether the rules of a variant have no drawing, or one that characters can show.
fn is_drawable(variant: Variant) -> bool {
    use Variant::*;
    matches!(
        variant,
        Jigsaw
            | Diagonal
            | Windoku
            | EvenOdd
            | Killer
            | DisjointGroups
            | AntiKnight
            | AntiKing
            | NonConsecutive
            | NegativeRatio
            | NegativeXv
    )
}

/// Refuses to play puzzles of some variants without their lines and dots.
pub(crate) fn check_variants(variants: &[Variant], words: Words) -> Result<(), GameError> {
    let mut undrawable = variants.to_vec();
    undrawable.retain(|&variant| !is_drawable(variant));
    if undrawable.is_empty() {
        return Ok(());
    }
    Err(refusal(words.variants_title(&undrawable), words))
}

/// The same for one puzzle, whose cages and shaded regions must also be told apart.
pub(crate) fn check_drawable(rules: &Rules, words: Words) -> Result<(), GameError> {
    let mut variants = rules.variants();
    let is_region = |rule: &&Rule| matches!(rule, Rule::ExtraRegion(_));
    if rules.added().iter().filter(is_region).count() == 1 {
        variants.retain(|&variant| variant != Variant::ExtraRegion);
    }
    check_variants(&variants, words)?;

    let marks = RuleMarks::of(rules);
    let caged_cells: usize = marks.cages.iter().map(|cage| cage.cells.len()).sum();
    let overlap = caged_cells > marks.cage_indexes.iter().flatten().count();
    let is_in_pieces = |decoration| match decoration {
        // The path around a piece starts to the right, and the path around a hole downwards.
        Decoration::Cage { outline, .. } => outline[1..].iter().any(|path| path[0].y == path[1].y),
        _ => false,
    };
    if overlap || rules.decorations().any(is_in_pieces) {
        return Err(refusal(words.get("play-tangled-cages"), words));
    }
    Ok(())
}

fn refusal(variants: String, words: Words) -> GameError {
    GameError::Refused(words.format("play-undrawable", &[("variants", variants.into())]))
}
