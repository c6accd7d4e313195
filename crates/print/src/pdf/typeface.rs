//! Text as positioned glyphs.

use std::collections::HashMap;

use harfrust::{Direction, FontRef, ShapeOptions, ShaperData, UnicodeBuffer};
use krilla::geom;
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use crate::display_list::Anchor;
use crate::path::PagePoint;

pub(super) struct Typeface {
    pub(super) font: Font,
    pub(super) tables: FontRef<'static>,
    shaper: ShaperData,
    /// Digits and captions recur on every page.
    shaped: HashMap<String, Vec<KrillaGlyph>>,
}

impl Typeface {
    pub(super) fn regular() -> Self {
        Self::new(include_bytes!("../../fonts/Inter-Regular.otf"))
    }

    pub(super) fn bold() -> Self {
        Self::new(include_bytes!("../../fonts/Inter-Bold.otf"))
    }

    pub(super) fn new(data: &'static [u8]) -> Self {
        let tables = FontRef::from_index(data, 0).expect("the font was read before");
        let font = Font::new(data.into(), 0).expect("the font was read before");
        Self {
            font,
            shaper: ShaperData::new(&tables),
            tables,
            shaped: HashMap::new(),
        }
    }

    pub(super) fn draw_text(
        &mut self,
        surface: &mut Surface,
        text: &str,
        at: PagePoint,
        anchor: Anchor,
        size: f32,
    ) {
        let font = self.font.clone();
        let glyphs = self.glyphs(text);
        let x = anchor.start(at.x, width(glyphs) * size);
        surface.draw_glyphs(
            geom::Point::from_xy(x, at.y),
            glyphs,
            font,
            text,
            size,
            false,
        );
    }

    /// Draws labels that share a baseline as one run, which is far smaller than a run for each.
    pub(super) fn draw_row(&mut self, surface: &mut Surface, row: &[(PagePoint, &str)], size: f32) {
        let mut run: Vec<KrillaGlyph> = Vec::new();
        let mut text = String::new();
        let (mut start, mut pen) = (0.0, 0.0);
        for &(at, label) in row {
            let glyphs = self.glyphs(label);
            let left = at.x - width(glyphs) * size / 2.0;
            match run.last_mut() {
                Some(last) => last.x_advance += (left - pen) / size,
                None => start = left,
            }
            pen = left + width(glyphs) * size;
            run.extend(glyphs.iter().map(|glyph| KrillaGlyph {
                text_range: text.len() + glyph.text_range.start..text.len() + glyph.text_range.end,
                ..*glyph
            }));
            text.push_str(label);
        }
        surface.draw_glyphs(
            geom::Point::from_xy(start, row[0].0.y),
            &run,
            self.font.clone(),
            &text,
            size,
            false,
        );
    }

    /// A character that was drawn, though the font has no glyph for it.
    pub(super) fn missing(&self) -> Option<char> {
        let missing = self.shaped.iter().flat_map(|(text, glyphs)| {
            let missing = glyphs.iter().filter(|glyph| glyph.glyph_id.to_u32() == 0);
            missing.filter_map(|glyph| text[glyph.text_range.clone()].chars().next())
        });
        missing.min()
    }

    pub(super) fn glyphs(&mut self, text: &str) -> &[KrillaGlyph] {
        if !self.shaped.contains_key(text) {
            self.shaped.insert(text.to_owned(), self.shape(text));
        }
        &self.shaped[text]
    }

    /// Kerns, and joins letters with accents that were typed apart. Measures are in ems.
    fn shape(&self, text: &str) -> Vec<KrillaGlyph> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(Direction::LeftToRight);
        buffer.guess_segment_properties();
        let shaped = self
            .shaper
            .shaper(&self.tables)
            .build()
            .shape(buffer, ShapeOptions::new());

        let ems = |units: i32| units as f32 / self.font.units_per_em();
        let starts = || {
            shaped
                .glyph_infos()
                .iter()
                .map(|info| info.cluster as usize)
        };
        let glyphs = shaped
            .glyph_infos()
            .iter()
            .zip(shaped.glyph_positions())
            .map(|(info, position)| {
                let start = info.cluster as usize;
                KrillaGlyph {
                    glyph_id: GlyphId::new(info.glyph_id),
                    text_range: start..starts().find(|&next| next > start).unwrap_or(text.len()),
                    x_advance: ems(position.x_advance),
                    x_offset: ems(position.x_offset),
                    y_offset: ems(position.y_offset),
                    y_advance: 0.0,
                    location: None,
                }
            });
        glyphs.collect()
    }
}

fn width(glyphs: &[KrillaGlyph]) -> f32 {
    glyphs.iter().map(|glyph| glyph.x_advance).sum()
}
