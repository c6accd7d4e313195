//! How grids share a page, and whether they can still be read.

use std::collections::HashSet;

use ninefold_core::grid::Shape;

use super::placed_grid::PlacedGrid;
use super::template::PageTemplate;
use crate::entry::PrintEntry;
use crate::error::PrintError;
use crate::options::PrintOptions;
use crate::paper::MM;
use crate::path::Rect;
use crate::qr::{self, LinkCode};
use crate::text::{ASCENT, LARGE_PRINT};

/// Smaller cells leave no room for a pencil.
const LEAST_CELL: f32 = 4.0 * MM;

/// The cells that are aimed at when the number of puzzles a page is left open.
const ROOMY_CELL: f32 = 8.5 * MM;

/// The cells of an answer, which is only read: the aim for text and for figures, and the least.
const ANSWER_CELL: f32 = 4.0 * MM;
const DRAWN_ANSWER_CELL: f32 = 5.2 * MM;
const LEAST_ANSWER_CELL: f32 = 2.8 * MM;

/// A narrower grid has no room for its caption.
const LEAST_SIDE: f32 = 26.0 * MM;
const LEAST_LARGE_SIDE: f32 = 60.0 * MM;

const LEAST_CANDIDATE: f32 = 4.5;
const LEAST_LARGE_CANDIDATE: f32 = 10.0;

/// The share of their side that answers keep when they shrink to make room for another row.
const LEAST_SHARE_FOR_A_ROW: f32 = 0.88;

/// Equal tiles in rows. A tile is a square grid with a band above and a band below.
#[derive(Clone, Debug)]
pub(crate) struct Tiling {
    columns: usize,
    rows: usize,
    gap: f32,
    side: f32,
    pub(crate) caption_size: f32,
    /// For the caption and the QR code.
    pub(crate) above: f32,
    /// For the key to colours or figures.
    pub(crate) below: f32,
}

impl Tiling {
    pub(crate) fn capacity(&self) -> usize {
        self.columns * self.rows
    }

    /// The square of the grid in some place on a page. A row is centred as if the page held `count`.
    pub(crate) fn square(&self, area: Rect, place: usize, count: usize) -> Rect {
        let (row, column) = (place / self.columns, place % self.columns);
        let vacant = self.columns.saturating_sub(count - row * self.columns);
        let step_x = (area.width + self.gap) / self.columns as f32;
        let step_y = (area.height + self.gap) / self.rows as f32;
        let spare_x = step_x - self.gap - self.side;
        let spare_y = step_y - self.gap - self.side - self.above - self.below;
        Rect::square(
            area.left + (column as f32 + vacant as f32 / 2.0) * step_x + spare_x / 2.0,
            area.top + row as f32 * step_y + spare_y / 2.0 + self.above,
            self.side,
        )
    }

    /// The same with fewer columns, if each pupil's `count` answers then line up in rows. At least three
    /// fifths of the columns stay, so that it costs little paper.
    fn in_step_with(self, count: usize) -> Self {
        let is_in_step =
            |&columns: &usize| columns.is_multiple_of(count) || count.is_multiple_of(columns);
        let fewest = (self.columns * 3).div_ceil(5);
        Self {
            columns: (fewest..=self.columns)
                .rfind(is_in_step)
                .unwrap_or(self.columns),
            ..self
        }
    }

    /// The same, with the largest grids that fit in the area.
    fn filling(self, area: Rect) -> Self {
        let share = |length: f32, count: usize| (length + self.gap) / count as f32 - self.gap;
        let side = share(area.width, self.columns)
            .min(share(area.height, self.rows) - self.above - self.below);
        Self {
            side: side.max(0.0),
            ..self
        }
    }
}

/// The most that any entry asks of a tile.
pub(super) struct TileNeeds {
    largest: Shape,
    largest_with_candidates: Option<Shape>,
    has_captions: bool,
    code_side: Option<f32>,
}

impl TileNeeds {
    pub(super) fn of(entries: &[PrintEntry], options: &PrintOptions) -> Result<Self, PrintError> {
        let with_candidates = entries
            .iter()
            .filter(|entry| options.candidates || entry.grid().is_restricted());
        let code_side = |base| largest_code_side(base, entries);
        Ok(Self {
            largest: entries
                .iter()
                .map(PrintEntry::shape)
                .max_by_key(|shape| shape.side())
                .unwrap_or(Shape::CLASSIC),
            largest_with_candidates: with_candidates
                .map(PrintEntry::shape)
                .max_by_key(|shape| shape.side()),
            has_captions: entries.iter().any(|entry| entry.puzzle().is_some()),
            code_side: options.qr_base.as_deref().map(code_side).transpose()?,
        })
    }

    pub(super) fn with_captions(self) -> Self {
        Self {
            has_captions: true,
            ..self
        }
    }
}

fn largest_code_side(base: &str, entries: &[PrintEntry]) -> Result<f32, PrintError> {
    // Only pencil-mark clues make two links of one shape differ in length.
    let mut measured_shapes = HashSet::new();
    let mut largest: f32 = 0.0;
    for (index, entry) in entries.iter().enumerate() {
        if entry.grid().is_restricted() || measured_shapes.insert(entry.shape()) {
            let code =
                LinkCode::new(base, entry.grid()).ok_or(PrintError::LinkTooLong(index + 1))?;
            largest = largest.max(code.side());
        }
    }
    Ok(largest)
}

pub(super) struct Tiler<'a> {
    pub(super) needs: &'a TileNeeds,
    pub(super) options: &'a PrintOptions,
}

impl Tiler<'_> {
    /// The tilings for runs of up to `count` puzzles, and for their answers.
    pub(super) fn tilings(
        &self,
        template: &PageTemplate,
        count: usize,
    ) -> Result<(Tiling, Option<Tiling>), PrintError> {
        let puzzles = self.puzzles(template.puzzle_area(0), count)?;
        if !self.options.has_answers() {
            return Ok((puzzles, None));
        }
        let mut answers = self.answers(template.answer_area(0))?;
        if self.options.is_class() {
            answers = answers.in_step_with(count);
        }
        Ok((puzzles, Some(answers)))
    }

    fn puzzles(&self, area: Rect, count: usize) -> Result<Tiling, PrintError> {
        let is_readable = |per_page| self.flaw(&self.arrange(area, per_page)).is_none();
        let per_page = self.options.per_page.unwrap_or_else(|| {
            let is_roomy = |per_page| {
                is_readable(per_page)
                    && self.placed(self.arrange(area, per_page).side).cell() >= ROOMY_CELL
            };
            let most = [6, 4, 2]
                .into_iter()
                .find(|&per_page| is_roomy(per_page))
                .unwrap_or(1);
            [1, 2, 4]
                .into_iter()
                .find(|&per_page| per_page >= count)
                .map_or(most, |enough| enough.min(most))
        });
        let tiling = self.arrange(area, per_page);
        let Some(flaw) = self.flaw(&tiling) else {
            return Ok(tiling);
        };
        let advice = match [4, 2, 1]
            .into_iter()
            .find(|&fewer| fewer < per_page && is_readable(fewer))
        {
            Some(fewer) => format!("print {fewer} a page, or use larger paper"),
            None => "use larger paper".to_owned(),
        };
        Err(self.unreadable(&format!("grids at {per_page} a page"), &flaw, &advice))
    }

    /// As many answers as can be read with ease.
    fn answers(&self, area: Rect) -> Result<Tiling, PrintError> {
        let caption_size = self.options.type_size(8.0);
        let has_names = self
            .options
            .names()
            .iter()
            .any(|name| !name.trim().is_empty());
        let above = caption_size * if has_names { 2.7 } else { 1.5 };
        let single = Tiling {
            columns: 1,
            rows: 1,
            gap: 17.0,
            side: 0.0,
            caption_size,
            above,
            below: 0.0,
        };
        if let Some(flaw) = self.grid_flaw(single.clone().filling(area).side, LEAST_ANSWER_CELL) {
            return Err(self.unreadable("answers", &flaw, "use larger paper"));
        }
        let aim = if self.options.symbols.are_drawn() {
            DRAWN_ANSWER_CELL
        } else {
            ANSWER_CELL
        };
        let is_easy = |tiling: &Tiling| self.grid_flaw(tiling.side, aim).is_none();
        let across = (1..)
            .map(|columns| {
                Tiling {
                    columns,
                    ..single.clone()
                }
                .filling(area)
            })
            .take_while(is_easy);
        let across = across.last().unwrap_or(single).filling(area);
        // One more row is worth grids that are a little smaller, but not a page of narrow columns.
        let down = (1..).map(|rows| {
            Tiling {
                rows,
                ..across.clone()
            }
            .filling(area)
        });
        Ok(down
            .take_while(|tiling| {
                is_easy(tiling) && tiling.side >= LEAST_SHARE_FOR_A_ROW * across.side
            })
            .last()
            .unwrap_or(across))
    }

    /// The rows and columns that give the largest grids.
    fn arrange(&self, area: Rect, per_page: usize) -> Tiling {
        let span = (area.width * area.height.max(0.0) / per_page as f32).sqrt();
        let caption_size = self.options.type_size((span / 27.0).clamp(8.0, 15.0));
        let above = match self.needs.code_side {
            Some(side) => (side + qr::QUIET_ZONE).max(caption_size * (ASCENT + 1.9)),
            None if self.needs.has_captions => caption_size * (ASCENT + 0.55),
            None => 0.0,
        };
        let below = if self.options.symbols.are_drawn() {
            (span / 13.0).clamp(14.0, 44.0)
        } else {
            0.0
        };
        let gap = (area.width.min(area.height) / 20.0).clamp(12.0, 36.0);
        let tiling = |columns| Tiling {
            columns,
            rows: per_page / columns,
            gap,
            side: 0.0,
            caption_size,
            above,
            below,
        };
        (2..=per_page)
            .filter(|&columns| per_page.is_multiple_of(columns))
            .map(|columns| tiling(columns).filling(area))
            .fold(tiling(1).filling(area), |best, other| {
                if other.side > best.side { other } else { best }
            })
    }

    /// Why puzzles in this tiling could not be read.
    fn flaw(&self, tiling: &Tiling) -> Option<String> {
        let candidates = || {
            let placed = PlacedGrid {
                shape: self.needs.largest_with_candidates?,
                ..self.placed(tiling.side)
            };
            let least = if self.options.large_print {
                LEAST_LARGE_CANDIDATE
            } else {
                LEAST_CANDIDATE
            };
            shortfall("candidates", placed.candidate_size(), least, "pt")
        };
        let caption_and_code = || {
            let least = self.needs.code_side? + qr::QUIET_ZONE + 5.5 * tiling.caption_size;
            shortfall(
                "sides, with a QR code above,",
                tiling.side / MM,
                least / MM,
                "mm",
            )
        };
        self.grid_flaw(tiling.side, LEAST_CELL)
            .or_else(candidates)
            .or_else(caption_and_code)
    }

    fn grid_flaw(&self, side: f32, least_cell: f32) -> Option<String> {
        let placed = self.placed(side);
        let (least_digit, least_side) = if self.options.large_print {
            (LARGE_PRINT, LEAST_LARGE_SIDE)
        } else {
            (0.0, LEAST_SIDE)
        };
        shortfall("cells", placed.cell() / MM, least_cell / MM, "mm")
            .or_else(|| shortfall("large-print digits", placed.digit_size(), least_digit, "pt"))
            .or_else(|| shortfall("sides", side / MM, least_side / MM, "mm"))
    }

    fn placed(&self, side: f32) -> PlacedGrid {
        PlacedGrid {
            square: Rect::square(0.0, 0.0, side),
            shape: self.needs.largest,
            symbols: self.options.symbols,
        }
    }

    fn unreadable(&self, what: &str, flaw: &str, advice: &str) -> PrintError {
        let (side, paper) = (self.needs.largest.side(), self.options.paper);
        PrintError::Unreadable(format!(
            "{side}x{side} {what} on {paper} paper would have {flaw}: {advice}"
        ))
    }
}

fn shortfall(what: &str, measure: f32, least: f32, unit: &str) -> Option<String> {
    // Rounded apart, so that the message never shows two equal numbers.
    let shown = (
        (measure.max(0.0) * 10.0).floor() / 10.0,
        (least * 10.0 - 0.01).ceil() / 10.0,
    );
    (measure < least).then(|| {
        format!(
            "{what} of {} {unit}, and the least that can be read is {} {unit}",
            shown.0, shown.1
        )
    })
}
