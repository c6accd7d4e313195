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

use std::io::IsTerminal;

use ninefold_core::grid::{Cell, Digit, DigitSet};
use ninefold_core::logic::{Candidate, Position, Role, Step};
use ninefold_words::Narrator;

// Terminal styles, as SGR parameters.
const FILLED: &str = "1";
const PLACED: &str = "1;30;42";
const REMOVED: &str = "1;97;41";

fn style_of(role: Role) -> &'static str {
    match role {
        Role::Pivot => "1;36",
        Role::Extra => "1;35",
        Role::Off => "1;34",
        Role::Blocker => "1;33",
        _ => "1;32",
    }
}

/// Text, and how many columns it takes.
#[derive(Default)]
struct Label {
    text: String,
    width: usize,
}

struct Painter<'a> {
    position: &'a Position,
    step: Option<&'a Step>,
    narrator: &'a Narrator,
    has_colour: bool,
    /// What parts two digits, which numbers of two figures need.
    separator: &'static str,
}

/// The board, after an empty line.
pub fn draw(position: &Position, step: Option<&Step>, narrator: &Narrator) -> String {
    let shape = position.puzzle().shape();
    let wants_no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let has_colour = std::io::stdout().is_terminal() && !wants_no_colour;
    let separator = if shape
        .digits()
        .iter()
        .any(|digit| narrator.value(digit).len() > 1)
    {
        ","
    } else {
        ""
    };
    let painter = Painter {
        position,
        step,
        narrator,
        has_colour,
        separator,
    };

    let number = |index: usize| {
        let text = (index + 1).to_string();
        Label {
            width: text.len(),
            text,
        }
    };
    let mut rows = vec![(0..shape.side()).map(number).collect::<Vec<_>>()];
    let labels = |row| {
        (0..shape.side())
            .map(|column| painter.label(Cell::new(row, column)))
            .collect()
    };
    rows.extend((0..shape.side()).map(labels));
    let widths: Vec<usize> = (0..shape.side())
        .map(|column| rows.iter().map(|row| row[column].width).max().unwrap_or(0))
        .collect();

    let dashes =
        |widths: &[usize]| "-".repeat(widths.iter().map(|width| width + 1).sum::<usize>() + 1);
    let rule = format!(
        "   +{}+",
        widths
            .chunks(shape.box_width())
            .map(dashes)
            .collect::<Vec<_>>()
            .join("+")
    );
    let mut lines = vec![String::new()];
    for (number, row) in rows.iter().enumerate() {
        let (mut line, wall) = if number == 0 {
            ("   ".to_owned(), " ")
        } else {
            (format!("{number:2} "), "|")
        };
        for (labels, widths) in row
            .chunks(shape.box_width())
            .zip(widths.chunks(shape.box_width()))
        {
            line += wall;
            for (label, width) in labels.iter().zip(widths) {
                line += &format!(" {}{}", label.text, " ".repeat(width - label.width));
            }
            line += " ";
        }
        lines.push((line + wall).trim_end().to_owned());
        if number % shape.box_height() == 0 {
            lines.push(rule.clone());
        }
    }
    lines.join("\n")
}

impl Painter<'_> {
    fn label(&self, cell: Cell) -> Label {
        let mut label = Label::default();
        let digits = self
            .position
            .digit(cell)
            .map_or(self.position.candidates(cell), DigitSet::from);
        if digits.iter().any(|digit| self.role(cell, digit).is_some()) {
            self.add(&mut label, "*", None);
        }
        if let Some(digit) = self.position.digit(cell) {
            let style = self.role(cell, digit).map_or(FILLED, style_of);
            self.add(
                &mut label,
                &format!("[{}]", self.narrator.value(digit)),
                Some(style),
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
                None,
            );
            self.add(
                &mut label,
                &self.narrator.value(digit),
                self.role(cell, digit).map(style_of),
            );
        }
        for (sign, digits, style) in [('+', placed, PLACED), ('-', removed, REMOVED)] {
            for digit in digits.iter() {
                self.add(
                    &mut label,
                    &format!("{sign}{}", self.narrator.value(digit)),
                    Some(style),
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

    fn add(&self, label: &mut Label, text: &str, style: Option<&str>) {
        label.width += text.len();
        match style.filter(|_| self.has_colour) {
            Some(style) => label.text += &format!("\x1b[{style}m{text}\x1b[0m"),
            None => label.text += text,
        }
    }
}
