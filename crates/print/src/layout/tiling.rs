//! How grids share a page, and whether they can still be read.

use super::placed_grid::{GridForm, PlacedGrid};
use super::stated_rules::StatedRules;
use super::template::PageTemplate;
use super::tile_needs::TileNeeds;
use crate::error::PrintError;
use crate::options::PrintOptions;
use crate::paper::MM;
use crate::paragraph::Paragraph;
use crate::path::Rect;
use crate::qr;
use crate::text::{ASCENT, LARGE_PRINT, TextStyle};

/// Smaller cells leave no room for a pencil.
const LEAST_CELL: f32 = 4.0 * MM;

/// The cells that are aimed at when the number of puzzles a page is left open.
const ROOMY_CELL: f32 = 8.5 * MM;

/// The cells of an answer, which is only read: the aim for text, for figures or marks, and for
/// cages, and then the least.
const ANSWER_CELL: f32 = 4.0 * MM;
const DRAWN_ANSWER_CELL: f32 = 5.2 * MM;
const CAGED_ANSWER_CELL: f32 = 5.8 * MM;
const LEAST_ANSWER_CELL: f32 = 2.8 * MM;

/// A narrower grid has no room for its caption.
const LEAST_SIDE: f32 = 26.0 * MM;
const LEAST_LARGE_SIDE: f32 = 60.0 * MM;

/// The least size of candidates, sums and the like.
const LEAST_SMALL_PRINT: f32 = 4.5;
const LEAST_LARGE_SMALL_PRINT: f32 = 10.0;

/// The share of their side that answers keep when they shrink to make room for another row.
const LEAST_SHARE_FOR_A_ROW: f32 = 0.88;

/// Equal tiles in rows. A tile is a square grid with a band above and two bands below.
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
    /// For the rules, under any key.
    rules_band: f32,
    rules_size: f32,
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
        let spare_y = step_y - self.gap - self.side - self.above - self.below - self.rules_band;
        Rect::square(
            area.left + (column as f32 + vacant as f32 / 2.0) * step_x + spare_x / 2.0,
            area.top + row as f32 * step_y + spare_y / 2.0 + self.above,
            self.side,
        )
    }

    /// Some rules as they stand under a grid, and the gap above them.
    pub(crate) fn rules_paragraph(&self, text: &str) -> (Paragraph, f32) {
        let paragraph = Paragraph::wrap(text, TextStyle::regular(self.rules_size), self.side);
        (paragraph, 0.6 * self.rules_size)
    }

    /// The same, with the largest grids that leave room under them for any of these rules.
    fn filling_above(self, area: Rect, texts: &[String]) -> Self {
        let mut tiling = self.filling(area);
        // A smaller grid has narrower lines under it, which may in turn need more room.
        while tiling.side > 0.0 {
            let bands = texts.iter().map(|text| tiling.rules_paragraph(text));
            let bands = bands.map(|(paragraph, gap)| paragraph.height() + gap);
            let rules_band = bands.fold(0.0, f32::max);
            if rules_band <= tiling.rules_band {
                break;
            }
            tiling = Self {
                rules_band,
                ..tiling
            }
            .filling(area);
        }
        tiling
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
            .min(share(area.height, self.rows) - self.above - self.below - self.rules_band);
        Self {
            side: side.max(0.0),
            ..self
        }
    }
}

pub(super) struct Tiler<'a> {
    pub(super) needs: &'a TileNeeds,
    pub(super) options: &'a PrintOptions,
    pub(super) stated_rules: &'a StatedRules,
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
                let side = self.arrange(area, per_page).side;
                is_readable(per_page) && self.grid_flaw(side, |_| ROOMY_CELL).is_none()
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
            rules_band: 0.0,
            rules_size: 0.0,
        };
        if let Some(flaw) = self.grid_flaw(single.clone().filling(area).side, |_| LEAST_ANSWER_CELL)
        {
            return Err(self.unreadable("answers", &flaw, "use larger paper"));
        }
        let aim = |form: GridForm| match form {
            _ if form.has_cages => CAGED_ANSWER_CELL,
            _ if form.has_small_print || form.symbols.are_drawn() => DRAWN_ANSWER_CELL,
            _ => ANSWER_CELL,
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
        let has_keys = self.needs.forms.iter().any(|form| form.symbols.are_drawn());
        let below = if has_keys {
            (span / 13.0).clamp(14.0, 44.0)
        } else {
            0.0
        };
        let gap = (area.width.min(area.height) / 20.0).clamp(12.0, 36.0);
        let tiling = |columns| {
            Tiling {
                columns,
                rows: per_page / columns,
                gap,
                side: 0.0,
                caption_size,
                above,
                below,
                rules_band: 0.0,
                rules_size: self.options.type_size((0.72 * caption_size).max(7.0)),
            }
            .filling_above(area, self.stated_rules.under_grids())
        };
        (2..=per_page)
            .filter(|&columns| per_page.is_multiple_of(columns))
            .map(tiling)
            .fold(
                tiling(1),
                |best, other| {
                    if other.side > best.side { other } else { best }
                },
            )
    }

    /// Why puzzles in this tiling could not be read.
    fn flaw(&self, tiling: &Tiling) -> Option<String> {
        let least = if self.options.large_print {
            LEAST_LARGE_SMALL_PRINT
        } else {
            LEAST_SMALL_PRINT
        };
        let small_print = || {
            let placed = placed(&self.needs.forms, tiling.side);
            let mut sizes = placed.filter_map(PlacedGrid::smallest_print_size);
            sizes.find_map(|size| shortfall("sums and marks", size, least, "pt"))
        };
        let candidates = || {
            let mut placed = placed(&self.needs.forms_with_candidates, tiling.side);
            placed.find_map(|placed| shortfall("candidates", placed.candidate_size(), least, "pt"))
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
        self.grid_flaw(tiling.side, |_| LEAST_CELL)
            .or_else(small_print)
            .or_else(candidates)
            .or_else(caption_and_code)
    }

    fn grid_flaw(&self, side: f32, least_cell: fn(GridForm) -> f32) -> Option<String> {
        let (least_digit, least_side) = if self.options.large_print {
            (LARGE_PRINT, LEAST_LARGE_SIDE)
        } else {
            (0.0, LEAST_SIDE)
        };
        placed(&self.needs.forms, side).find_map(|placed| {
            shortfall(
                "cells",
                placed.cell() / MM,
                least_cell(placed.form) / MM,
                "mm",
            )
            .or_else(|| shortfall("large-print digits", placed.digit_size(), least_digit, "pt"))
            .or_else(|| shortfall("sides", side / MM, least_side / MM, "mm"))
        })
    }

    fn unreadable(&self, what: &str, flaw: &str, advice: &str) -> PrintError {
        let (side, paper) = (self.needs.forms[0].shape.side(), self.options.paper);
        PrintError::Unreadable(format!(
            "{side}x{side} {what} on {paper} paper would have {flaw}: {advice}"
        ))
    }
}

/// A grid of each form in a square of this side.
fn placed(forms: &[GridForm], side: f32) -> impl Iterator<Item = PlacedGrid> {
    let square = Rect::square(0.0, 0.0, side);
    forms.iter().map(move |form| form.placed(square))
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
