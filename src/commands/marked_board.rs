//! Draws a position with its candidates and marks a step on it.
//!
//! ```text
//!      1   2      3    4
//!    +----------+----------+
//!  1 | [1] *4+2 | 34   3   |
//!  2 | 34  4    | *[2] 13  |
//!    +----------+----------+
//! ```
//!
//! Every mark is a character, so nothing is told by colour alone.

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Color, Style};
use ninefold_core::grid::{Cell, Digit, DigitSet};
use ninefold_core::logic::{Candidate, Position, Role, Step};
use ninefold_formats::{TextCell, framed_grid};
use ninefold_words::Narrator;

const PLAIN: Style = Style::new();
const FILLED: Style = Style::new().bold();
const PLACED: Style = AnsiColor::Black
    .on_default()
    .bg_color(Some(Color::Ansi(AnsiColor::Green)))
    .bold();
const REMOVED: Style = AnsiColor::BrightWhite
    .on_default()
    .bg_color(Some(Color::Ansi(AnsiColor::Red)))
    .bold();

fn style_of(role: Role) -> Style {
    let colour = match role {
        Role::Pivot => AnsiColor::Cyan,
        Role::Extra => AnsiColor::Magenta,
        Role::Off => AnsiColor::Blue,
        Role::Blocker => AnsiColor::Yellow,
        _ => AnsiColor::Green,
    };
    colour.on_default().bold()
}

struct StepPainter<'a> {
    position: &'a Position,
    step: Option<&'a Step>,
    narrator: &'a Narrator,
    has_colour: bool,
    /// What separates two digits, which numbers of two figures need.
    separator: &'static str,
}

/// The board, after an empty line.
pub fn draw(position: &Position, step: Option<&Step>, narrator: &Narrator) -> String {
    let shape = position.puzzle().shape();
    let has_long_digits = shape
        .digits()
        .iter()
        .any(|digit| narrator.value(digit).len() > 1);
    let painter = StepPainter {
        position,
        step,
        narrator,
        has_colour: AutoStream::choice(&std::io::stdout()) != ColorChoice::Never,
        separator: if has_long_digits { "," } else { "" },
    };
    let cells: Vec<TextCell> = shape.cells().map(|cell| painter.label(cell)).collect();
    format!("\n{}", framed_grid(position.puzzle().rules(), &cells))
}

impl StepPainter<'_> {
    fn label(&self, cell: Cell) -> TextCell {
        let mut label = TextCell::default();
        let digits = self
            .position
            .digit(cell)
            .map_or(self.position.candidates(cell), DigitSet::from);
        if digits.iter().any(|digit| self.role(cell, digit).is_some()) {
            self.add(&mut label, "*", PLAIN);
        }
        if let Some(digit) = self.position.digit(cell) {
            let style = self.role(cell, digit).map_or(FILLED, style_of);
            self.add(
                &mut label,
                &format!("[{}]", self.narrator.value(digit)),
                style,
            );
            return label;
        }

        let in_cell = |changes: fn(&Step) -> &[Candidate]| -> DigitSet {
            let changes = self.step.into_iter().flat_map(changes);
            changes
                .filter(|change| change.cell() == cell)
                .map(|change| change.digit())
                .collect()
        };
        let (placed, removed) = (in_cell(Step::placements), in_cell(Step::eliminations));
        for (index, digit) in (digits - placed - removed).iter().enumerate() {
            self.add(
                &mut label,
                if index == 0 { "" } else { self.separator },
                PLAIN,
            );
            self.add(
                &mut label,
                &self.narrator.value(digit),
                self.role(cell, digit).map_or(PLAIN, style_of),
            );
        }
        for (sign, digits, style) in [('+', placed, PLACED), ('-', removed, REMOVED)] {
            for digit in digits.iter() {
                self.add(
                    &mut label,
                    &format!("{sign}{}", self.narrator.value(digit)),
                    style,
                );
            }
        }
        label
    }

    fn role(&self, cell: Cell, digit: Digit) -> Option<Role> {
        let mut parts = self.step?.parts().iter();
        Some(
            parts
                .find(|part| part.candidates().contains(&Candidate::new(cell, digit)))?
                .role(),
        )
    }

    fn add(&self, label: &mut TextCell, text: &str, style: Style) {
        let style = if self.has_colour { style } else { PLAIN };
        label.width += text.len();
        *label.text.to_mut() += &format!("{style}{text}{style:#}");
    }
}
