//! The names of cages, lines, dots and marks, and the reasons for what one line, dot or mark allows.

use ninefold_core::grid::{Cell, DigitSet};
use ninefold_core::logic::{Clue, Step, Technique};
use ninefold_core::rules::{Arrow, Cage, DotKind, Rule};

use super::Narrator;
use super::room::{changes, passage, pattern};

/// The candidates of more cells than this are better read from the board.
const MAX_LISTED_CELLS: usize = 3;

impl Narrator {
    /// The name of a clue, such as "the 15 cage at r1c3".
    pub(super) fn clue(&self, clue: &Clue) -> String {
        self.about_clue("step-clue-", clue)
    }

    /// The message with this prefix for the kind of a clue.
    fn about_clue(&self, prefix: &str, clue: &Clue) -> String {
        let rule = &self.rules.added()[clue.rule()];
        let (kind, number): (&str, u16) = match rule {
            Rule::Cage(Cage { sum: Some(sum), .. }) => ("cage", *sum),
            Rule::Cage(_) => ("sumless-cage", 0),
            Rule::Parity(mark) => (if mark.is_even { "even" } else { "odd" }, 0),
            Rule::Dot(dot) => match dot.kind {
                DotKind::White(difference) => ("white-dot", difference.into()),
                DotKind::Black(ratio) => ("black-dot", ratio.into()),
                kind => (if kind == DotKind::X { "x" } else { "v" }, 0),
            },
            Rule::Whisper(whisper) => ("whisper", whisper.gap.into()),
            Rule::LittleKiller(diagonal) => ("little-killer", diagonal.sum),
            _ => (rule.variant().id(), 0),
        };
        // A line has its cells in the order in which it is drawn.
        let drawn = rule.cells(self.rules.shape());
        let cells = if drawn.is_empty() {
            clue.cells()
        } else {
            &drawn
        };
        let line = match rule {
            Rule::Arrow(arrow) => self.arrow_equation(arrow),
            Rule::LittleKiller(_) => format!("{} = {number}", self.terms(cells)),
            _ => Vec::from_iter(cells.iter().map(|&cell| self.cell(cell))).join("–"),
        };
        say!(
            self,
            &[prefix, kind].concat(),
            "first" = self.cell(cells[0]),
            "last" = self.cell(cells[cells.len() - 1]),
            "count" = clue.cells().len(),
            "number" = number,
            "line" = line,
        )
    }

    fn arrow_equation(&self, arrow: &Arrow) -> String {
        let term = |(&cell, factor): (&Cell, &str)| [factor, &self.cell(cell)].concat();
        let places = arrow.circle.iter().rev().zip(["", "10 × ", "100 × "]);
        let number = Vec::from_iter(places.map(term).rev()).join(" + ");
        format!("{} = {number}", self.terms(&arrow.line[1..]))
    }

    pub(super) fn on_clue(&self, step: &Step) -> String {
        let clue = &step.clues()[0];
        let rule = &self.rules.added()[clue.rule()];
        let is_sum = matches!(
            rule,
            Rule::Arrow(_) | Rule::LittleKiller(_) | Rule::RegionSumLine(_)
        );
        let options = match step.technique() {
            Technique::ClueCandidates => supporting_cells(step),
            _ => Vec::new(),
        };
        let end = match step.technique() {
            Technique::ClueFillings if matches!(rule, Rule::Cage(_) | Rule::Renban(_)) => {
                self.ways(step)
            }
            Technique::ClueFillings => passage([self.differ(step), Some(self.ways(step))]),
            Technique::ClueCandidates if is_sum => self.room("why-clue-bounds", step),
            Technique::ClueCandidates => self.room("why-clue-candidates", step),
            Technique::ClueRange if is_sum => self.room("why-clue-sum-range", step),
            Technique::ClueRange => self.room("why-clue-range", step),
            _ => self.room("why-room", step),
        };
        passage([
            Some(self.about_clue("why-clue-", clue)),
            self.known(step, options),
            Some(end),
        ])
    }
}

/// The cells whose candidates rule out those of others, each with what it had before the step.
fn supporting_cells(step: &Step) -> Vec<(Cell, DigitSet)> {
    let mut cells = pattern(step);
    if cells
        .iter()
        .filter(|&&(cell, _)| changes(step, cell))
        .count()
        == 1
    {
        cells.retain(|&(cell, _)| !changes(step, cell));
    }
    for (cell, digits) in &mut cells {
        let removed = step
            .eliminations()
            .iter()
            .filter(|removed| removed.cell() == *cell);
        removed.for_each(|removed| digits.insert(removed.digit()));
    }
    if cells.len() > MAX_LISTED_CELLS {
        Vec::new()
    } else {
        cells
    }
}
