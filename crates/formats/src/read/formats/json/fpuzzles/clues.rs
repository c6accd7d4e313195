//! The keys that list cages, lines, dots and other clues.

use std::str::FromStr;

use ninefold_core::grid::{Cell, Shape};
use ninefold_core::rules::{
    Arrow, Cage, Dot, DotKind, ExtraRegion, LittleKiller, Palindrome, Parity, RegionSumLine,
    Renban, Rule, Thermometer, Whisper,
};

use crate::cause::Cause;
use crate::error::ReadError;
use crate::native::rules::DIRECTIONS;
use crate::read::cells::variant::is_unset;
use crate::read::context::Span;
use crate::read::formats::json::members::{JsonMembers, elements, unquoted};
use crate::text::words::without_point;

#[rustfmt::skip]
pub(super) const CLUE_KEYS: [&str; 14] = [
    "killercage", "extraregion", "difference", "ratio", "xv", "even", "odd", "littlekillersum",
    "arrow", "thermometer", "palindrome", "renban", "whispers", "regionsumline",
];

/// The keys within a clue, of which those from `outlineC` on only say how it looks.
#[rustfmt::skip]
const PARTS: [&str; 10] = [
    "cell", "cells", "lines", "value", "direction", "outlineC", "fontC", "baseC", "width", "size",
];

/// Gathers a puzzle's clues, each with the text that states it.
pub(super) struct ClueReader<'a> {
    span: Span<'a>,
    shape: Shape,
    rules: Vec<Rule>,
    places: Vec<&'a str>,
}

/// The elements of a value that must be a list.
pub(super) fn list<'a>(span: Span, text: &'a str) -> Result<Vec<&'a str>, ReadError> {
    match text.starts_with('[') {
        true => Ok(elements(text)),
        false => Err(span.error(text, Cause::Expected("a list"))),
    }
}

impl<'a> ClueReader<'a> {
    pub(super) fn new(span: Span<'a>, shape: Shape) -> Self {
        Self {
            span,
            shape,
            rules: Vec::new(),
            places: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, rule: Rule, place: &'a str) {
        self.rules.push(rule);
        self.places.push(place);
    }

    pub(super) fn finish(self) -> (Vec<Rule>, Vec<&'a str>) {
        (self.rules, self.places)
    }

    /// Reads the value of one of the [`CLUE_KEYS`].
    pub(super) fn read(&mut self, key: &'static str, value: &'a str) -> Result<(), ReadError> {
        for (text, number) in list(self.span, value)?.into_iter().zip(1..) {
            let name_it =
                |error: ReadError| error.within(|cause| Cause::InClue { key, number, cause });
            for rule in self.rules_of(key, text).map_err(name_it)? {
                self.add(rule, text);
            }
        }
        Ok(())
    }

    /// Whether a drawing only shows clues that were read. Extensions copy their lines into `line`,
    /// and setters write an inequality as a sign over a thermometer of two cells.
    pub(super) fn is_copy(&self, key: &str, text: &str) -> bool {
        let drawing = JsonMembers::of(text);
        let follows = |path: &[Cell], cells: &[Cell]| path == cells || path.iter().rev().eq(cells);
        let is_line = |path: &Vec<Cell>| {
            self.rules.iter().any(|rule| match rule {
                Rule::Whisper(Whisper { cells, .. })
                | Rule::Renban(Renban { cells })
                | Rule::RegionSumLine(RegionSumLine { cells })
                | Rule::Palindrome(Palindrome { cells }) => follows(path, cells),
                _ => false,
            })
        };
        let is_inequality = |pair: Vec<Cell>| {
            let is_under = |rule: &Rule| matches!(rule, Rule::Thermometer(line) if follows(&pair, &line.cells));
            pair.len() == 2 && self.rules.iter().any(is_under)
        };
        match (key, drawing.get("value").map(unquoted)) {
            ("line", _) => self
                .lines(text, &drawing)
                .is_ok_and(|lines| lines.iter().all(is_line)),
            ("text", Some("<" | ">")) => self.cells_of(text, &drawing).is_ok_and(is_inequality),
            _ => false,
        }
    }

    fn rules_of(&self, key: &str, text: &str) -> Result<Vec<Rule>, ReadError> {
        let clue = JsonMembers::of(text);
        let is_unknown = |(key, value): &&(&str, &str)| !PARTS.contains(key) && *value != "null";
        if let Some((key, _)) = clue.0.iter().find(is_unknown) {
            return Err(self.span.error(key, Cause::UnknownRule((*key).to_owned())));
        }
        let cells = || self.cells_of(text, &clue);
        let dot = |kind| {
            let cells = cells()?
                .try_into()
                .map_err(|_| self.expected(text, "two cells"))?;
            Ok(vec![Rule::Dot(Dot { cells, kind })])
        };
        let each_line = |rule: &dyn Fn(Vec<Cell>) -> Rule| {
            Ok(self.lines(text, &clue)?.into_iter().map(rule).collect())
        };
        match key {
            "killercage" => Ok(vec![Rule::Cage(Cage {
                cells: cells()?,
                sum: self.number(&clue)?,
            })]),
            "extraregion" => Ok(vec![Rule::ExtraRegion(ExtraRegion { cells: cells()? })]),
            "difference" => dot(DotKind::White(self.number(&clue)?.unwrap_or(1))),
            "ratio" => dot(DotKind::Black(self.number(&clue)?.unwrap_or(2))),
            "xv" => match clue.get("value").map(unquoted) {
                Some("X" | "x") => dot(DotKind::X),
                Some("V" | "v") => dot(DotKind::V),
                _ => Err(self.expected(text, "the value X or V")),
            },
            "even" | "odd" => {
                let cell = self.cell(self.part(text, &clue, "cell", "the key \"cell\"")?)?;
                Ok(vec![Rule::Parity(Parity {
                    cell,
                    is_even: key == "even",
                })])
            }
            "littlekillersum" => Ok(vec![Rule::LittleKiller(self.little_killer(text, &clue)?)]),
            "arrow" => {
                let circle = cells()?;
                each_line(&|line| {
                    Rule::Arrow(Arrow {
                        circle: circle.clone(),
                        line,
                    })
                })
            }
            "whispers" => {
                let gap = self
                    .number(&clue)?
                    .unwrap_or(Whisper::usual_gap(self.shape));
                each_line(&|cells| Rule::Whisper(Whisper { cells, gap }))
            }
            "thermometer" => each_line(&|cells| Rule::Thermometer(Thermometer { cells })),
            "palindrome" => each_line(&|cells| Rule::Palindrome(Palindrome { cells })),
            "renban" => each_line(&|cells| Rule::Renban(Renban { cells })),
            "regionsumline" => each_line(&|cells| Rule::RegionSumLine(RegionSumLine { cells })),
            _ => unreachable!("{key} is not among the keys of clues"),
        }
    }

    /// Its `cell` is outside the grid, where rows and columns 0 and one past the last lie.
    fn little_killer(&self, text: &str, clue: &JsonMembers) -> Result<LittleKiller, ReadError> {
        let way = clue.get("direction").map_or("", unquoted);
        let &(_, direction) = (DIRECTIONS
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(way)))
        .ok_or_else(|| self.expected(text, "the direction UL, UR, DL or DR"))?;
        let name = self.part(text, clue, "cell", "the key \"cell\"")?;
        let start = self.step_from(name, direction.step());
        Ok(LittleKiller {
            start: start.ok_or_else(|| {
                self.expected(name, "a place from which the direction leads into the grid")
            })?,
            direction,
            sum: self
                .number(clue)?
                .ok_or_else(|| self.expected(text, "a sum"))?,
        })
    }

    /// The editor leaves a line of one cell behind a click. Where no other is, the drawing says nothing.
    fn lines(&self, text: &str, clue: &JsonMembers) -> Result<Vec<Vec<Cell>>, ReadError> {
        let lines = list(
            self.span,
            self.part(text, clue, "lines", "the key \"lines\"")?,
        )?;
        let mut lines: Vec<_> = lines
            .into_iter()
            .map(|line| self.cells(line))
            .collect::<Result<_, _>>()?;
        lines.retain(|line| line.len() > 1);
        match lines.is_empty() {
            true => Err(self.expected(text, "a line of two cells or more")),
            false => Ok(lines),
        }
    }

    fn cells_of(&self, text: &str, clue: &JsonMembers) -> Result<Vec<Cell>, ReadError> {
        self.cells(self.part(text, clue, "cells", "the key \"cells\"")?)
    }

    fn cells(&self, text: &str) -> Result<Vec<Cell>, ReadError> {
        list(self.span, text)?
            .into_iter()
            .map(|name| self.cell(name))
            .collect()
    }

    fn cell(&self, text: &str) -> Result<Cell, ReadError> {
        self.step_from(text, (0, 0)).ok_or_else(|| {
            let (name, side) = (unquoted(text).to_owned(), self.shape.side());
            self.span.error(text, Cause::NoSuchCell { name, side })
        })
    }

    /// The cell so many rows down and columns to the right of a name such as `"R1C2"`.
    fn step_from(&self, name: &str, (down, right): (isize, isize)) -> Option<Cell> {
        let (row, column) = unquoted(name)
            .strip_prefix(['R', 'r'])?
            .split_once(['C', 'c'])?;
        let index =
            |number: &str, step: isize| number.parse::<usize>().ok()?.checked_add_signed(step - 1);
        self.shape.cell(index(row, down)?, index(column, right)?)
    }

    /// The clue's `value`, which may be absent, empty or 0.
    fn number<T: FromStr>(&self, clue: &JsonMembers) -> Result<Option<T>, ReadError> {
        let text = clue.get("value").filter(|text| !is_unset(unquoted(text)));
        let parse = |text| {
            whole_number(text)
                .ok_or_else(|| self.expected(text, "a whole number that fits the grid"))
        };
        text.map(parse).transpose()
    }

    fn part<'t>(
        &self,
        text: &str,
        clue: &JsonMembers<'t>,
        key: &str,
        expected: &'static str,
    ) -> Result<&'t str, ReadError> {
        clue.get(key).ok_or_else(|| self.expected(text, expected))
    }

    fn expected(&self, text: &str, what: &'static str) -> ReadError {
        self.span.error(text, Cause::Expected(what))
    }
}

/// A whole number, which may be in quotes, or have the `.0` that a data frame gives it.
pub(super) fn whole_number<T: FromStr>(text: &str) -> Option<T> {
    without_point(unquoted(text).trim()).parse().ok()
}
