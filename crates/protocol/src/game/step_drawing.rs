//! How each part of a step's reasoning is drawn. Whatever its words name must be in the drawing.

use ninefold_core::grid::{Cell, Digit, Unit};
use ninefold_core::logic::{
    Candidate, Contradiction, Family, Position, Role, Step, Technique, Trial,
};
use ninefold_core::rules::Rules;
use ninefold_words::{Narrator, blocking_units, leftover_sides};

use super::drawing::Drawing;

impl Drawing {
    /// Where to look: the candidate that a chain or a trial starts from, a clue, or else some units.
    pub fn look(&mut self, step: &Step, rules: &Rules) {
        match step.technique().family() {
            Family::Chain | Family::Loop => self.spotlight(step.links()[0].from(), "off", 0),
            _ if let Some(trial) = step.trial() => {
                self.spotlight(&[trial.supposed()], "suppose", 1)
            }
            Family::Cage | Family::CagePair | Family::Clue => {
                self.shade_cells(step.clues()[0].cells(), "unit");
                if step.technique() == Technique::CageConfined {
                    self.shade(step.units(), "crossing");
                }
            }
            Family::RuleOf45 | Family::Leftovers => {
                self.shade_as_one(step.units(), rules, "unit");
                self.shade(step.cover_units(), "crossing");
            }
            _ => self.shade(&step.area(rules), "unit"),
        }
    }

    /// What justifies a step other than a trial.
    pub fn reason(&mut self, step: &Step, position: &Position) {
        let family = step.technique().family();
        let rules = position.puzzle().rules();
        match family {
            Family::Cage | Family::CagePair | Family::Clue => {
                for (index, clue) in step.clues().iter().enumerate() {
                    self.shade_cells(clue.cells(), if index == 0 { "unit" } else { "crossing" });
                }
                self.shade(step.units(), "crossing");
            }
            // The words do not name the units in which almost locked sets lie.
            Family::AlmostLockedSets => {}
            Family::RuleOf45 | Family::Leftovers => self.shade_as_one(step.units(), rules, "unit"),
            _ => self.shade(step.units(), "unit"),
        }
        self.shade(step.cover_units(), "crossing");
        let outlined = match family {
            Family::RuleOf45 => {
                let caged = step.clues().iter().flat_map(|clue| clue.cells());
                self.shade_cells(&Vec::from_iter(caged.copied()), "crossing");
                [step.sums()[0].added(), step.sums()[0].subtracted()].concat()
            }
            Family::Leftovers => leftover_sides(rules, step).concat(),
            _ => Vec::new(),
        };
        outlined
            .into_iter()
            .for_each(|cell| self.shade_cells(&[cell], "cell"));
        if family == Family::NakedSingle {
            let cell = step.placements()[0].cell();
            let peers = rules.peers(cell);
            self.shade_cells(&Vec::from_iter(peers.chain([cell])), "unit");
        }
        for (tone, part) in step.parts().iter().enumerate() {
            // A clue may allow digits that other rules have already taken from a cell.
            let is_gone = |one: &Candidate| !position.candidates(one.cell()).contains(one.digit());
            let mut shown = part.candidates().to_vec();
            if part.role() == Role::Pattern && !step.technique().is_classic() {
                shown.retain(|one| !is_gone(one));
            }
            self.mark(&shown, part.role().id(), tone);
            if let (Family::HiddenSingle, Role::Blocker, &[unit]) =
                (family, part.role(), step.units())
            {
                for blocker in part.cells() {
                    self.rule_out(blocker, unit, position);
                }
            }
        }
        // The digits that are confined to a cage are among those that it keeps, and must stand out.
        if family == Family::Cage {
            for (tone, part) in step.parts().iter().enumerate() {
                if part.role() == Role::Pivot {
                    self.mark(part.candidates(), part.role().id(), tone);
                }
            }
        }
        // What the blockers of a hidden single rule out is already drawn.
        if family != Family::HiddenSingle {
            for link in step.links() {
                self.arrow(link, false);
            }
        }
    }

    /// Gives the step's sets or colours the names that the words use.
    pub fn groups(&mut self, step: &Step, narrator: &Narrator) {
        if let Family::Colouring | Family::AlmostLockedSets = step.technique().family() {
            for (part, name) in step.parts().iter().zip(narrator.group_names()) {
                self.group(name, &part.cells());
            }
        }
    }

    /// Adds the unit that only the reason's passage at `index` names.
    pub fn passage(&mut self, step: &Step, index: usize, rules: &Rules) {
        let unit = match (step.technique().family(), index) {
            (Family::FinnedFish, 1) => {
                let fins = step.parts().iter().find(|part| part.role() == Role::Extra);
                fins.map(|fins| rules.box_of(fins.cells()[0]))
            }
            (Family::AlmostLockedSets, 1..) => {
                step.links().get(index - 1).and_then(|joint| joint.unit())
            }
            _ => None,
        };
        self.shade(unit.as_slice(), "crossing");
    }

    /// A chain as far as its strong link at `index`, and the weak link after that.
    pub fn chain(&mut self, step: &Step, index: usize) {
        let links = step.links();
        self.shade(links[index].unit().as_slice(), "unit");
        self.spotlight(links[index].from(), "off", 0);
        self.mark(links[0].from(), "off", 0);
        for (turn, link) in links.iter().enumerate().take(index + 2) {
            let (role, tone) = if link.is_strong() {
                ("on", 1)
            } else {
                ("off", 0)
            };
            if turn < index {
                self.mark(link.to(), role, tone);
            } else {
                self.spotlight(link.to(), role, tone);
            }
            self.arrow(link, turn < index);
        }
    }

    /// What a step places or removes.
    pub fn conclusion(&mut self, step: &Step) {
        self.mark(step.eliminations(), "remove", 0);
        for &placed in step.placements() {
            self.place(placed);
        }
    }

    /// The choices of the cell in which a trial starts.
    pub fn supposition(&mut self, trial: &Trial, start: &Position) {
        self.spotlight(&candidates_of(trial.supposed().cell(), start), "pattern", 0);
        self.mark(&[trial.supposed()], "suppose", 1);
    }

    /// A trial's consequence at `index`, with the candidates whose loss since `start` forces it.
    pub fn consequence(&mut self, trial: &Trial, index: usize, start: &Position, now: &Position) {
        self.trial_so_far(trial, index);
        let step = &trial.consequences()[index];
        if let (&[placed], [_, ..]) = (step.placements(), step.clues()) {
            self.shade_cells(step.clues()[0].cells(), "unit");
            self.spotlight(&[placed], "on", 1);
        } else if let &[placed] = step.placements() {
            let choices = match step.units() {
                &[unit] => places_of(placed.digit(), unit, start, now),
                _ => candidates_of(placed.cell(), start),
            };
            let lost = choices.into_iter().filter(|&choice| choice != placed);
            self.shade(step.units(), "unit");
            self.mark(&Vec::from_iter(lost), "ruled-out", 0);
            self.spotlight(&[placed], "on", 1);
        } else {
            if step.trial().is_none() {
                self.reason(step, now);
            }
            self.conclusion(step);
        }
    }

    /// Where a trial breaks the rules, with every choice struck out that was there at its `start`.
    pub fn contradiction(&mut self, trial: &Trial, start: &Position, now: &Position) {
        self.trial_so_far(trial, trial.consequences().len());
        let lost = match trial.contradiction() {
            Contradiction::NoCandidate(cell) => {
                self.shade_cells(&[cell], "broken");
                candidates_of(cell, start)
            }
            Contradiction::NoPlace(unit, digit) => {
                self.shade(&[unit], "broken");
                places_of(digit, unit, start, now)
            }
            _ => {
                trial
                    .broken_clue()
                    .into_iter()
                    .for_each(|clue| self.shade_cells(clue.cells(), "broken"));
                Vec::new()
            }
        };
        self.mark(&lost, "ruled-out", 0);
    }

    /// Marks candidates, and outlines their cells so that the eye finds them.
    pub fn spotlight(&mut self, candidates: &[Candidate], role: &'static str, tone: usize) {
        let mut cells: Vec<Cell> = candidates.iter().map(|each| each.cell()).collect();
        cells.dedup();
        self.shade_cells(&cells, "cell");
        self.mark(candidates, role, tone);
    }

    /// Shades some units with one outline round them all.
    fn shade_as_one(&mut self, units: &[Unit], rules: &Rules, role: &'static str) {
        let is_inside = |&cell: &Cell| rules.units_of(cell).any(|unit| units.contains(&unit));
        self.shade_cells(
            &Vec::from_iter(rules.shape().cells().filter(is_inside)),
            role,
        );
    }

    /// The supposed digit, and those that the first `count` consequences place.
    fn trial_so_far(&mut self, trial: &Trial, count: usize) {
        let placed = trial.consequences()[..count]
            .iter()
            .flat_map(Step::placements);
        for (turn, &digit) in [trial.supposed()].iter().chain(placed).enumerate() {
            self.tile(digit, Some(turn));
        }
    }

    /// Crosses out the empty cells of a unit that the digit in `blocker` sees.
    fn rule_out(&mut self, blocker: Cell, unit: Unit, position: &Position) {
        let rules = position.puzzle().rules();
        let distance = |cell: &Cell| {
            cell.row().abs_diff(blocker.row()) + cell.column().abs_diff(blocker.column())
        };
        let is_ruled_out = |&cell: &Cell| {
            position.digit(cell).is_none() && rules.units_of(cell).any(|own| own == unit)
        };
        if !rules.is_classic() {
            let cells: Vec<Cell> = rules.peers(blocker).filter(is_ruled_out).collect();
            for &cell in &cells {
                // One line will do for all the cells that lie on it.
                let is_beyond = |other: &Cell| {
                    distance(other) > distance(&cell) && is_same_way(blocker, cell, *other)
                };
                if !cells.iter().any(is_beyond) {
                    self.sight_line(blocker, cell);
                }
                self.cross(cell);
            }
            return;
        }
        for through in blocking_units(rules, blocker, unit) {
            let cells: Vec<Cell> = rules.cells_of(through).filter(is_ruled_out).collect();
            let ends = if matches!(through, Unit::Box(_)) {
                self.shade(&[through], "crossing");
                cells.clone()
            } else {
                Vec::from_iter(cells.iter().copied().max_by_key(distance))
            };
            ends.into_iter()
                .for_each(|end| self.sight_line(blocker, end));
            cells.into_iter().for_each(|cell| self.cross(cell));
        }
    }
}

/// Whether two cells lie in one direction from a third.
fn is_same_way(from: Cell, one: Cell, other: Cell) -> bool {
    let [(down, right), (other_down, other_right)] = [one, other].map(|cell| {
        (
            cell.row() as isize - from.row() as isize,
            cell.column() as isize - from.column() as isize,
        )
    });
    down * other_right == right * other_down && down * other_down + right * other_right > 0
}

fn candidates_of(cell: Cell, position: &Position) -> Vec<Candidate> {
    let digits = position.candidates(cell).iter();
    digits.map(|digit| Candidate::new(cell, digit)).collect()
}

/// The places that a digit had in a unit at a trial's `start`, in the cells that are still empty.
fn places_of(digit: Digit, unit: Unit, start: &Position, now: &Position) -> Vec<Candidate> {
    let was_place =
        |&cell: &Cell| now.digit(cell).is_none() && start.candidates(cell).contains(digit);
    let cells = start.puzzle().rules().cells_of(unit).filter(was_place);
    cells.map(|cell| Candidate::new(cell, digit)).collect()
}
