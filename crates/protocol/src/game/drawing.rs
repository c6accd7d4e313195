//! A step as shapes to lay over the board.

use ninefold_core::grid::{Cell, Shape, Unit};
use ninefold_core::logic::{Candidate, Contradiction, Level, Role, Step, Technique, Trial};
use serde::Serialize;

#[derive(Clone, Serialize)]
pub(crate) struct Drawing {
    #[serde(skip)]
    shape: Shape,
    areas: Vec<Area>,
    marks: Vec<Mark>,
    arrows: Vec<Arrow>,
    /// Lines of sight, each from a digit on the board to the furthest cell that it rules out.
    beams: Vec<[usize; 2]>,
}

/// A rectangle of cells, from its top left to its bottom right.
#[derive(Clone, Serialize)]
struct Area {
    from: usize,
    to: usize,
    /// `unit`, `crossing` or `broken`.
    role: &'static str,
}

#[derive(Clone, Serialize)]
struct Mark {
    cell: usize,
    digit: u8,
    /// A [`Role`]'s id, or `place`, `remove`, `suppose`, `follow` or `wrong`.
    role: &'static str,
    /// Tells apart the parts that share a role. For `follow`, the place in the order, from 1.
    part: usize,
}

/// Each end is a group of `[cell, digit]`.
#[derive(Clone, Serialize)]
struct Arrow {
    from: Vec<(usize, u8)>,
    to: Vec<(usize, u8)>,
    strong: bool,
}

/// Whether a step can only be followed with the candidates in view.
pub(super) fn needs_candidates(step: &Step) -> bool {
    step.technique().level() > Level::Easy
        || step
            .parts()
            .iter()
            .any(|part| part.role() == Role::RuledOut)
}

impl Drawing {
    pub fn blank(shape: Shape) -> Self {
        Self {
            shape,
            areas: Vec::new(),
            marks: Vec::new(),
            arrows: Vec::new(),
            beams: Vec::new(),
        }
    }

    /// Shades units as the place to look.
    pub fn units(self, units: &[Unit]) -> Self {
        self.shade(units, "unit")
    }

    /// Marks some candidates.
    pub fn marks(self, candidates: &[Candidate], role: &'static str) -> Self {
        self.part(candidates, role, 0)
    }

    /// What justifies a step.
    pub fn reason(mut self, step: &Step) -> Self {
        if let Some(trial) = step.trial() {
            return self
                .trail(trial, trial.consequences().len())
                .contradiction(trial);
        }
        self = self
            .units(step.units())
            .shade(step.cover_units(), "crossing");
        for (index, part) in step.parts().iter().enumerate() {
            let earlier = step.parts()[..index]
                .iter()
                .filter(|other| other.role() == part.role());
            // The links of a chain are all of one kind, while two colourings have two pairs of colours.
            let is_in_chain = matches!(part.role(), Role::On | Role::Off)
                && step.technique() != Technique::MultiColouring;
            let number = if is_in_chain { 0 } else { earlier.count() };
            self = self.part(part.candidates(), part.role().id(), number);
            if let (Role::Blocker, [unit]) = (part.role(), step.units()) {
                part.cells()
                    .into_iter()
                    .for_each(|blocker| self.beam(blocker, *unit));
            }
        }
        step.links()
            .iter()
            .for_each(|link| self.arrow(link.from(), link.to(), link.is_strong()));
        self
    }

    /// What a step places or removes.
    pub fn conclusion(self, step: &Step) -> Self {
        self.marks(step.placements(), "place")
            .marks(step.eliminations(), "remove")
    }

    /// The supposed digit, and those that the first `count` consequences place.
    pub fn trail(mut self, trial: &Trial, count: usize) -> Self {
        self = self.marks(&[trial.supposed()], "suppose");
        let placed = trial.consequences()[..count]
            .iter()
            .flat_map(Step::placements);
        for (index, &candidate) in placed.enumerate() {
            self = self.part(&[candidate], "follow", index + 1);
        }
        self
    }

    /// Where a trial breaks the rules.
    pub fn contradiction(mut self, trial: &Trial) -> Self {
        match trial.contradiction() {
            Contradiction::NoCandidate(cell) => self.area(cell, cell, "broken"),
            Contradiction::NoPlace(unit, _) => self = self.shade(&[unit], "broken"),
            _ => {}
        }
        self
    }

    fn shade(mut self, units: &[Unit], role: &'static str) -> Self {
        for &unit in units {
            let cells: Vec<Cell> = self.shape.cells_of(unit).collect();
            self.area(cells[0], cells[cells.len() - 1], role);
        }
        self
    }

    fn area(&mut self, from: Cell, to: Cell, role: &'static str) {
        self.areas.push(Area {
            from: self.shape.index_of(from),
            to: self.shape.index_of(to),
            role,
        });
    }

    fn part(mut self, candidates: &[Candidate], role: &'static str, part: usize) -> Self {
        let marks = self
            .pairs(candidates)
            .into_iter()
            .map(|(cell, digit)| Mark {
                cell,
                digit,
                role,
                part,
            });
        self.marks.extend(marks);
        self
    }

    fn arrow(&mut self, from: &[Candidate], to: &[Candidate], strong: bool) {
        self.arrows.push(Arrow {
            from: self.pairs(from),
            to: self.pairs(to),
            strong,
        });
    }

    fn beam(&mut self, blocker: Cell, unit: Unit) {
        let in_line =
            |cell: &Cell| cell.row() == blocker.row() || cell.column() == blocker.column();
        let distance = |cell: &Cell| {
            cell.row().abs_diff(blocker.row()) + cell.column().abs_diff(blocker.column())
        };
        if let Some(end) = self
            .shape
            .cells_of(unit)
            .filter(in_line)
            .max_by_key(distance)
        {
            self.beams
                .push([blocker, end].map(|cell| self.shape.index_of(cell)));
        }
    }

    fn pairs(&self, candidates: &[Candidate]) -> Vec<(usize, u8)> {
        candidates
            .iter()
            .map(|each| (self.shape.index_of(each.cell()), each.digit().get()))
            .collect()
    }
}
