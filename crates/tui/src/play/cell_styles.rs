//! How each cell looks, given the game, the selection and the hint.

use std::collections::BTreeMap;

use ninefold_core::grid::{Cell, Digit, DigitSet};
use ninefold_core::logic::{Candidate, Hint, Role};
use ninefold_formats::native::Symbols;
use ninefold_game::{CellView, Stage};
use ratatui::style::Style;

use super::selection::Selection;
use super::session::Session;
use crate::screen::{CellLook, CellSymbols, MarkPriority, StyledMark, Theme};
use crate::symbols::TerminalSymbols;

pub(super) struct CellStyler<'a> {
    session: &'a Session,
    selection: &'a Selection,
    theme: Theme,
    /// The digit under the cursor, which is lit everywhere unless a hint is showing.
    lit_digit: Option<Digit>,
    hint_marks: BTreeMap<Cell, BTreeMap<Digit, (Style, MarkPriority)>>,
}

/// The candidates that a hint points at. Later ones are drawn over earlier ones.
fn pointed_at(hint: &Hint, theme: Theme) -> Vec<(Candidate, Style, MarkPriority)> {
    use MarkPriority::{Conclusion, Reason};
    let step = match *hint {
        Hint::Step(ref step) => step,
        Hint::WrongEntry(entry) => return vec![(entry, theme.hint_removed(), Conclusion)],
        Hint::WronglyRemoved(removed) => return vec![(removed, theme.hint_reason(), Conclusion)],
        _ => return Vec::new(),
    };
    let mut pointed = Vec::new();
    let mut add = |candidates: &[Candidate], style, priority| {
        pointed.extend(candidates.iter().map(|&each| (each, style, priority)))
    };
    for part in step.parts() {
        match part.role() {
            Role::RuledOut => {}
            Role::Off | Role::Extra | Role::Pivot | Role::Blocker => {
                add(part.candidates(), theme.hint_other(), Reason)
            }
            _ => add(part.candidates(), theme.hint_reason(), Reason),
        }
    }
    add(step.placements(), theme.hint_reason(), Conclusion);
    add(step.eliminations(), theme.hint_removed(), Conclusion);
    pointed
}

impl<'a> CellStyler<'a> {
    pub fn new(session: &'a Session, selection: &'a Selection, theme: Theme) -> Self {
        let game = session.game();
        let lit_digit = game
            .cell(selection.cursor)
            .digit
            .filter(|_| session.hint.is_none() && !game.is_solved());
        let mut styler = Self {
            session,
            selection,
            theme,
            lit_digit,
            hint_marks: BTreeMap::new(),
        };
        if let Some((advice, Stage::Why)) = &session.hint {
            for (candidate, style, priority) in pointed_at(advice.hint(), theme) {
                styler
                    .hint_marks
                    .entry(candidate.cell())
                    .or_default()
                    .insert(candidate.digit(), (style, priority));
            }
        }
        styler
    }

    pub fn look(&self, cell: Cell) -> CellLook {
        let (view, theme) = (self.session.game().cell(cell), self.theme);
        let background = match view.colour {
            _ if cell == self.selection.cursor => theme.cursor(),
            _ if self.selection.contains(cell) => theme.selected(),
            Some(colour) => theme.painted(colour),
            None => Style::new(),
        };
        let text = match view.digit {
            Some(digit) => self.digit(view, digit, background),
            None => self.marks(view, background),
        };
        let tag = view
            .colour
            .filter(|_| !theme.has_colour)
            .map(|colour| char::from(b'a' + colour - 1));
        CellLook {
            background,
            tag,
            text,
        }
    }

    fn hint_mark(&self, cell: Cell, digit: Digit) -> Option<(Style, MarkPriority)> {
        self.hint_marks.get(&cell)?.get(&digit).copied()
    }

    fn digit(&self, view: CellView, digit: Digit, background: Style) -> CellSymbols {
        let (symbols, theme) = (self.session.symbols(), self.theme);
        let style = theme.digit(digit, symbols, view.given, background);
        let is_lit = self.lit_digit == Some(digit) && view.cell != self.selection.cursor;
        let (sign, style) = match self.hint_mark(view.cell, digit) {
            Some((hint, _)) => (' ', style.patch(hint)),
            None if view.wrong => ('×', style.patch(theme.clash())),
            None if view.conflict => ('!', style.patch(theme.clash())),
            None if is_lit && symbols != Symbols::Colours => (' ', style.patch(theme.same_digit())),
            None => (' ', style),
        };
        CellSymbols::Digit {
            glyph: symbols.glyph(digit),
            sign,
            style,
        }
    }

    fn marks(&self, view: CellView, background: Style) -> CellSymbols {
        let (symbols, theme) = (self.session.symbols(), self.theme);
        let digits: DigitSet = match (&self.session.hint, self.hint_marks.get(&view.cell)) {
            (Some((advice, _)), Some(marks)) => {
                advice.candidates(view.cell) | marks.keys().copied().collect()
            }
            _ => view.centre | view.corner,
        };
        let own_style = |digit| match symbols {
            _ if self.lit_digit == Some(digit) => theme.same_digit(),
            _ if view.corner.contains(digit) => theme.corner_mark(background),
            Symbols::Colours if theme.has_colour => theme.swatch(digit),
            _ => theme.centre_mark(background),
        };
        let styled = |digit| {
            let hinted = self.hint_mark(view.cell, digit);
            let (style, priority) = hinted.unwrap_or((own_style(digit), MarkPriority::Other));
            StyledMark {
                digit,
                glyph: symbols.glyph(digit),
                style,
                priority,
            }
        };
        let marks: Vec<StyledMark> = digits.iter().map(styled).collect();
        if marks.is_empty() {
            CellSymbols::Nothing
        } else {
            CellSymbols::Marks(marks)
        }
    }
}
