use std::fmt;
use std::str::FromStr;

use ninefold_core::grid::Shape;
use ninefold_core::rules::Rules;

use super::foreign::ForeignFormat;
use super::grid::{write_grid, write_judge};
use super::line::{one_character, write_line};
use super::{pencil, sdk};
use crate::native::cells::unusual_boxes;
use crate::native::{Progress, PuzzleJson, Symbols};
use crate::read::read_back;
use crate::{Record, UnknownName};

/// A format that whole records can be written in. Each reads back to the same puzzles, but for its [`Loss`]es.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputFormat {
    /// One puzzle a line.
    Line,
    /// The judge's boxed layout, with dots.
    Grid,
    /// The judge's input. The caller writes the count before the first record.
    Judge,
    /// One object a line, which holds everything.
    Json,
    /// One puzzle a record. The caller writes [`CSV_HEADER`](Self::CSV_HEADER) first.
    Csv,
    /// SadMan's .sdk, with sections for a saved position.
    Sdk,
    /// A pencil-mark grid.
    Pencil,
    /// One puzzle a line, for another program.
    Foreign(ForeignFormat),
}

/// A puzzle that a format would turn into another, by dropping a rule or a clue.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "--format {format} cannot hold this {kind} puzzle: {scope}; --format line holds every rule"
)]
pub struct CannotHold {
    format: &'static str,
    kind: String,
    scope: &'static str,
}

/// Something in a record that a format cannot hold. It displays as a warning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// Boxes that are not the usual wide ones.
    Boxes(Shape),
    /// Removed candidates that are clues.
    Restrictions,
    /// The player's entries.
    Entries,
    /// The player's candidates.
    Marks,
    /// The difference between the player's candidates and clues.
    MarksAsClues,
    /// The corner marks and colours of a link.
    Annotations,
    /// The symbols: the givens do not include the symbols that tell them from others.
    Symbols,
}

impl OutputFormat {
    /// Each format, with the name that `convert --format` takes.
    pub const NAMED: [(&str, Self); 13] = [
        ("line", Self::Line),
        ("grid", Self::Grid),
        ("judge", Self::Judge),
        ("json", Self::Json),
        ("csv", Self::Csv),
        ("sdk", Self::Sdk),
        ("pencil", Self::Pencil),
        ("fpuzzles", Self::Foreign(ForeignFormat::FPuzzles)),
        ("sudokupad", Self::Foreign(ForeignFormat::SudokuPad)),
        ("solo", Self::Foreign(ForeignFormat::Solo)),
        ("jsudoku", Self::Foreign(ForeignFormat::JSudoku)),
        ("sudokuwiki", Self::Foreign(ForeignFormat::SudokuWiki)),
        ("forum", Self::Foreign(ForeignFormat::Forum)),
    ];

    /// Those names alone.
    pub const NAMES: [&str; Self::NAMED.len()] = {
        let mut names = [""; Self::NAMED.len()];
        let mut index = 0;
        while index < names.len() {
            names[index] = Self::NAMED[index].0;
            index += 1;
        }
        names
    };

    /// The first line of the CSV format.
    pub const CSV_HEADER: &str = "puzzle,clues\n";

    /// Whether an empty line goes between two records.
    pub fn is_multiline(self) -> bool {
        matches!(self, Self::Grid | Self::Judge | Self::Sdk | Self::Pencil)
    }

    /// Appends one record, or nothing if the format cannot hold its rules.
    ///
    /// The judge's format, pencil marks and other programs have their own symbols. `describe` words a
    /// variant's rules, for the programs that show them to the player.
    pub fn write(
        self,
        out: &mut Vec<u8>,
        record: &Record,
        symbols: Symbols,
        describe: impl FnOnce(&Rules) -> String,
    ) -> Result<(), CannotHold> {
        let rules = record.grid().rules();
        match self {
            // The formats that draw a grid have no place for other rules.
            _ if self.is_multiline() && !rules.is_classic() => {
                return Err(self.cannot_hold(rules, "it holds only the classic rules"));
            }
            Self::Foreign(format) => {
                let ruleset = || {
                    if rules.is_classic() {
                        String::new()
                    } else {
                        describe(rules)
                    }
                };
                let line = format.line(record.grid(), ruleset);
                out.extend(
                    line.ok_or_else(|| self.cannot_hold(rules, format.scope()))?
                        .bytes(),
                );
                out.push(b'\n');
            }
            Self::Line => write_line(out, record.grid(), symbols),
            Self::Grid => write_grid(out, record.grid(), symbols),
            Self::Judge => write_judge(out, record.grid()),
            Self::Json => write_json(out, record, symbols),
            Self::Csv => {
                write_line(out, record.grid(), symbols);
                out.pop();
                out.extend_from_slice(format!(",{}\n", record.grid().clue_count()).as_bytes());
            }
            Self::Sdk => sdk::write(out, record, symbols),
            Self::Pencil => pencil::write(out, record),
        }
        Ok(())
    }

    fn cannot_hold(self, rules: &Rules, scope: &'static str) -> CannotHold {
        let variants = Vec::from_iter(rules.variants().into_iter().map(|variant| variant.id()));
        let name = Self::NAMED.iter().find(|(_, format)| *format == self);
        CannotHold {
            format: name.map_or("", |(name, _)| name),
            kind: if variants.is_empty() {
                "classic".into()
            } else {
                variants.join(", ")
            },
            scope,
        }
    }

    /// What would be missing if the record were written and read again.
    pub fn losses(self, record: &Record, symbols: Symbols) -> Vec<Loss> {
        let (grid, progress) = (record.grid(), record.progress());
        let shape = grid.shape();
        if shape == Shape::CLASSIC && progress.is_none() && !grid.is_restricted() {
            return Vec::new();
        }
        // These hold all the clues, or else are not written.
        let is_foreign = matches!(self, Self::Foreign(_));
        let is_variant_line = matches!(self, Self::Line | Self::Csv) && !grid.rules().is_classic();
        let holds_clues = is_foreign || is_variant_line || self == Self::Json;
        let draws_boxes = holds_clues || matches!(self, Self::Grid | Self::Judge | Self::Pencil);
        let holds_progress = matches!(self, Self::Json | Self::Sdk | Self::Pencil);
        let has_entries = progress.is_some_and(|progress| progress.entries().next().is_some());
        let has_marks = progress.is_some_and(|progress| progress.marks().next().is_some());
        let holds_restrictions = holds_clues || self == Self::Pencil && !has_entries;
        let removes_more = |(cell, marks)| !(grid.candidates(cell) - marks).is_empty();
        let marks_become_clues = self == Self::Pencil
            && !has_entries
            && progress.is_some_and(|progress| progress.marks().any(removes_more));
        let written_in = match self {
            Self::Judge | Self::Pencil | Self::Foreign(_) => Symbols::Numbers,
            _ if is_variant_line => one_character(symbols),
            _ => symbols,
        };
        [
            (
                Loss::Boxes(shape),
                !draws_boxes && unusual_boxes(grid).is_some(),
            ),
            (
                Loss::Restrictions,
                grid.is_restricted() && !holds_restrictions,
            ),
            (Loss::Entries, has_entries && !holds_progress),
            (
                Loss::Marks,
                has_marks && !holds_progress && !grid.is_restricted(),
            ),
            (Loss::MarksAsClues, marks_become_clues),
            (
                Loss::Annotations,
                progress.is_some_and(Progress::has_annotations),
            ),
            (
                Loss::Symbols,
                !is_foreign && read_back(grid, written_in).as_deref() != Some(grid.values()),
            ),
        ]
        .into_iter()
        .filter_map(|(loss, applies)| applies.then_some(loss))
        .collect()
    }
}

fn write_json(out: &mut Vec<u8>, record: &Record, symbols: Symbols) {
    let mut json = PuzzleJson::new(record.grid(), symbols);
    if let Some(progress) = record.progress() {
        json = json.with_progress(progress);
    }
    json.write_converted(out, record.grid());
    out.push(b'\n');
}

impl FromStr for OutputFormat {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let name = match name {
            "pencilmark" | "pencilmarks" | "pencil-mark" | "pencil-marks" => "pencil",
            "f-puzzles" => "fpuzzles",
            other => other,
        };
        let found = Self::NAMED.iter().find(|(own, _)| *own == name);
        found
            .map(|&(_, format)| format)
            .ok_or(UnknownName(&Self::NAMES))
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Boxes(shape) => {
                let kind = if shape.box_height() > shape.box_width() { "tall " } else { "" };
                return write!(f, "the {kind}{shape} boxes are dropped; read the output with --box {shape}, or use --format grid");
            }
            Self::Restrictions => "removed candidates are dropped, though they are clues; --format json keeps them",
            Self::Entries => "the player's entries are dropped; --format sdk or json keeps them",
            Self::Marks => "the candidates are dropped; --format sdk or json keeps them",
            Self::MarksAsClues => "the player's candidates will be read back as clues; --format sdk or json keeps them apart",
            Self::Annotations => "the player's corner marks and colours are dropped; only the link keeps them",
            Self::Symbols => "the givens do not show which symbols they are in, and will be read back as other digits; use other --symbols",
        })
    }
}
