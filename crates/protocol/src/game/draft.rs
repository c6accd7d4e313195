//! `game/draft`: a grid as the editor shows and shares it, whether or not it is a puzzle.

use ninefold_core::grid::{Digit, Grid};
use ninefold_core::rules::Rules;
use ninefold_formats::native::PuzzleLink;
use ninefold_formats::native::moves::{MarkedCell, MarkedGrid};
use serde::{Deserialize, Serialize};

use super::geometry::{BoardGeometry, BoxSize};
use super::read::read_link;
use super::view::{CellContent, ShareLinks, digit_list};
use crate::reply::RouteFailure;

/// A grid that was typed in, or read from a link and then corrected.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DraftGrid {
    r#box: BoxSize,
    /// With 0 for a blank.
    givens: Vec<u8>,
    /// What the grid was read from. Its rules, pencil marks and progress are kept.
    link: Option<String>,
    /// The cells that were typed in since then, which keep nothing of the link.
    edited: Option<Vec<usize>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ShownGrid {
    geometry: BoardGeometry,
    /// With 0 for a blank.
    givens: Vec<u8>,
    /// The givens with the pencil marks and the progress.
    contents: Vec<CellContent>,
    share: ShareLinks,
}

pub fn show(draft: DraftGrid) -> Result<ShownGrid, RouteFailure> {
    Ok(ShownGrid::of(&draft.to_link()?))
}

impl DraftGrid {
    pub fn to_link(&self) -> Result<PuzzleLink, RouteFailure> {
        let under = |rules| {
            Grid::new(rules, &self.givens).map_err(|error| RouteFailure::new("bad-puzzle", error))
        };
        let Some(source) = self.link.as_deref().map(read_link).transpose()? else {
            return Ok(PuzzleLink::to(&under(Rules::classic(self.r#box.shape()?))?));
        };
        let shape = source.clues.shape();
        if BoxSize::of(shape) != self.r#box {
            return Err(RouteFailure::new("bad-puzzle", "the link has another size"));
        }
        let mut clues = under(source.clues.rules().clone())?;
        let edited = self.edited.as_deref().unwrap_or_default();
        let mut progress = source.progress;
        for (index, cell) in shape.cells().enumerate() {
            if edited.contains(&index) || clues.get(cell) != source.clues.get(cell) {
                progress.clear(cell);
            } else if clues.get(cell).is_none() && source.clues.allowed(cell) != shape.digits() {
                clues.restrict(cell, source.clues.allowed(cell));
            }
        }
        Ok(PuzzleLink { clues, progress })
    }
}

impl ShownGrid {
    pub fn of(link: &PuzzleLink) -> Self {
        let PuzzleLink { clues, progress } = link;
        let mut marked = MarkedGrid::new(clues);
        for edits in progress.to_moves(clues) {
            marked.apply(clues, &edits);
        }
        let content = |(cell, &given): (&MarkedCell, &u8)| CellContent {
            digit: cell.digit.map(Digit::get),
            given: given != 0,
            corner: digit_list(cell.corner),
            centre: digit_list(cell.centre),
            colour: Some(cell.colour).filter(|&colour| colour != 0),
            ..CellContent::default()
        };
        Self {
            geometry: BoardGeometry::of(clues.rules()),
            givens: clues.values().to_vec(),
            contents: marked
                .cells()
                .iter()
                .zip(clues.values())
                .map(content)
                .collect(),
            share: ShareLinks::of(link),
        }
    }
}
