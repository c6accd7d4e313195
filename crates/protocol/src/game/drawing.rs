//! A step as shapes to lay over the board.

use ninefold_core::grid::{Cell, Unit};
use ninefold_core::logic::{Candidate, Contradiction, Role, Step, Technique, Trial};
use ninefold_core::rules::Rules;
use serde::Serialize;

use super::geometry::cell_indexes;

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Drawing {
    #[serde(skip)]
    rules: Rules,
    areas: Vec<ShadedArea>,
    marks: Vec<MarkedCandidate>,
    arrows: Vec<ChainArrow>,
    /// Each runs from the cell of a digit on the board to the furthest cell that it rules out.
    sight_lines: Vec<[usize; 2]>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ShadedArea {
    cells: Vec<usize>,
    /// `unit`, `crossing` or `broken`.
    role: &'static str,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct MarkedCandidate {
    cell: usize,
    digit: u8,
    /// The id of its role in the step, or `place`, `remove`, `suppose`, `follow` or `wrong`.
    role: &'static str,
    /// Tells apart the parts that share a role. For `follow`, the place in the order, from 1.
    part: usize,
}

/// A link of a chain. Each end is a group of `[cell, digit]`.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ChainArrow {
    from: Vec<(usize, u8)>,
    to: Vec<(usize, u8)>,
    strong: bool,
}

impl Drawing {
    pub fn blank(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            areas: Vec::new(),
            marks: Vec::new(),
            arrows: Vec::new(),
            sight_lines: Vec::new(),
        }
    }

    /// Shades units as the place to look.
    pub fn units(mut self, units: &[Unit]) -> Self {
        self.shade(units, "unit");
        self
    }

    /// Marks some candidates.
    pub fn marks(mut self, candidates: &[Candidate], role: &'static str) -> Self {
        self.mark(candidates, role, 0);
        self
    }

    /// What justifies a step.
    pub fn reason(mut self, step: &Step) -> Self {
        if let Some(trial) = step.trial() {
            let whole = self.trial(trial, trial.consequences().len());
            return whole.contradiction(trial);
        }
        self.shade(step.units(), "unit");
        self.shade(step.cover_units(), "crossing");
        for (index, part) in step.parts().iter().enumerate() {
            self.mark(
                part.candidates(),
                part.role().id(),
                part_number(step, index),
            );
            if let (Role::Blocker, &[unit]) = (part.role(), step.units()) {
                for blocker in part.cells() {
                    self.add_sight_line(blocker, unit);
                }
            }
        }
        for link in step.links() {
            self.arrows.push(ChainArrow {
                from: self.pairs(link.from()),
                to: self.pairs(link.to()),
                strong: link.is_strong(),
            });
        }
        self
    }

    /// What a step places or removes.
    pub fn conclusion(self, step: &Step) -> Self {
        self.marks(step.placements(), "place")
            .marks(step.eliminations(), "remove")
    }

    /// The supposed digit, and those that the first `count` consequences place.
    pub fn trial(mut self, trial: &Trial, count: usize) -> Self {
        self.mark(&[trial.supposed()], "suppose", 0);
        let consequences = trial.consequences()[..count].iter();
        for (index, &placed) in consequences.flat_map(Step::placements).enumerate() {
            self.mark(&[placed], "follow", index + 1);
        }
        self
    }

    /// Where a trial breaks the rules.
    fn contradiction(mut self, trial: &Trial) -> Self {
        match trial.contradiction() {
            Contradiction::NoCandidate(cell) => self.areas.push(ShadedArea {
                cells: vec![self.index_of(cell)],
                role: "broken",
            }),
            Contradiction::NoPlace(unit, _) => self.shade(&[unit], "broken"),
            _ => {}
        }
        self
    }

    fn shade(&mut self, units: &[Unit], role: &'static str) {
        for &unit in units {
            let cells = cell_indexes(&self.rules, unit);
            self.areas.push(ShadedArea { cells, role });
        }
    }

    fn mark(&mut self, candidates: &[Candidate], role: &'static str, part: usize) {
        for (cell, digit) in self.pairs(candidates) {
            self.marks.push(MarkedCandidate {
                cell,
                digit,
                role,
                part,
            });
        }
    }

    fn add_sight_line(&mut self, blocker: Cell, unit: Unit) {
        let is_in_line =
            |cell: &Cell| cell.row() == blocker.row() || cell.column() == blocker.column();
        let distance = |cell: &Cell| {
            cell.row().abs_diff(blocker.row()) + cell.column().abs_diff(blocker.column())
        };
        let in_line = self.rules.cells_of(unit).filter(is_in_line);
        if let Some(end) = in_line.max_by_key(distance) {
            let ends = [blocker, end].map(|cell| self.index_of(cell));
            self.sight_lines.push(ends);
        }
    }

    fn pairs(&self, candidates: &[Candidate]) -> Vec<(usize, u8)> {
        let pair = |each: &Candidate| (self.index_of(each.cell()), each.digit().get());
        candidates.iter().map(pair).collect()
    }

    fn index_of(&self, cell: Cell) -> usize {
        self.rules.shape().index_of(cell)
    }
}

/// How many earlier parts of the step have the role of this one, which gives it its colour.
fn part_number(step: &Step, index: usize) -> usize {
    let role = step.parts()[index].role();
    // A chain needs one pair of colours for all its links, while two colourings need two pairs.
    let is_in_chain =
        matches!(role, Role::On | Role::Off) && step.technique() != Technique::MultiColouring;
    if is_in_chain {
        return 0;
    }
    let earlier = step.parts()[..index].iter();
    earlier.filter(|part| part.role() == role).count()
}
