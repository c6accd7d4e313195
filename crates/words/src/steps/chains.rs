//! The reasons for chains, loops, colouring and trial.

use ninefold_core::logic::{Candidate, Contradiction, Family, Link, Step, Subtype, Trial};

use super::Narrator;
use super::phrases::{AND, OR};

impl Narrator {
    pub(super) fn links(&self, step: &Step) -> Vec<String> {
        let strong_links = (0..step.links().len()).step_by(2);
        strong_links.map(|index| self.link(step, index)).collect()
    }

    /// Reads a chain's strong link at `index`, and the weak one after it. The first also supposes its start false.
    pub fn link(&self, step: &Step, index: usize) -> String {
        let (strong, weak) = (&step.links()[index], step.links().get(index + 1));
        let statement = self.statement(strong.to(), true);
        let cause = match strong.unit() {
            Some(unit) => say!(
                self,
                "why-chain-unit",
                "statement" = statement,
                "unit" = self.unit(unit)
            ),
            None => say!(self, "why-chain-cell", "statement" = statement),
        };
        let sentence = match weak {
            Some(weak) => say!(
                self,
                "why-chain-link",
                "cause" = cause,
                "effect" = self.statement(weak.to(), false)
            ),
            None => say!(self, "why-chain-last", "cause" = cause),
        };
        if index > 0 {
            return sentence;
        }
        let start = self.statement(strong.from(), false);
        [say!(self, "why-chain-start", "statement" = start), sentence].join(" ")
    }

    pub(super) fn chain_end(&self, step: &Step) -> String {
        if !step.placements().is_empty() {
            return say!(self, "why-chain-proven");
        }
        let links = step.links();
        let (first, last) = (links[0].from(), links[links.len() - 1].to());
        let [one, other] = [first, last].map(|end| self.statement(end, true));
        let either = say!(self, "why-chain-either", "first" = one, "last" = other);
        let is_one_digit = first[0].digit() == last[0].digit();
        let effect = if is_one_digit {
            self.sees_all(first.len() + last.len(), step)
        } else {
            say!(self, "why-chain-clash")
        };
        [either, effect].join(" ")
    }

    pub(super) fn loop_end(&self, step: &Step) -> Vec<String> {
        let effect = [self.loop_pairs(step), say!(self, "why-chain-clash")];
        vec![say!(self, "why-loop"), effect.join(" ")]
    }

    /// The weak links of a loop that remove something, each as a choice between its ends.
    fn loop_pairs(&self, step: &Step) -> String {
        let clashes = |one: &Candidate, other: &Candidate| {
            if one.digit() == other.digit() {
                self.rules
                    .peers(one.cell())
                    .any(|peer| peer == other.cell())
            } else {
                one.cell() == other.cell()
            }
        };
        let is_useful = |link: &&Link| {
            let ends = || link.from().iter().chain(link.to());
            !link.is_strong()
                && step
                    .eliminations()
                    .iter()
                    .any(|removed| ends().all(|end| clashes(removed, end)))
        };
        let choice = |link: &Link| {
            let [first, last] = [link.from(), link.to()].map(|end| self.statement(end, true));
            say!(self, "why-loop-pair", "first" = first, "last" = last)
        };
        let pairs: Vec<String> = step.links().iter().filter(is_useful).map(choice).collect();
        say!(self, "why-loop-pairs", "pairs" = pairs.join("; "))
    }

    pub(super) fn remote_pairs(&self, step: &Step) -> Vec<String> {
        let cells: Vec<_> = step
            .links()
            .iter()
            .step_by(2)
            .map(|link| link.from()[0].cell())
            .collect();
        let ends = self.cells(AND, [cells[0], cells[cells.len() - 1]]);
        vec![
            say!(
                self,
                "why-remote-pairs",
                "shared" = self.shared(),
                "cells" = self.cells(AND, cells),
                "digits" = self.digits(AND, step.digits())
            ),
            say!(
                self,
                "why-remote-pairs-ends",
                "shared" = self.shared(),
                "ends" = ends
            ),
        ]
    }

    /// The parts are the colours A, B and perhaps C, D. The weak links are the clashes of B.
    pub(super) fn colouring(&self, step: &Step) -> Vec<String> {
        let [a, b, c, d] = self.group_names();
        let mut sentences = vec![say!(
            self,
            "why-colours",
            "unit-kinds" = self.unit_kinds(),
            "digit" = self.digits(AND, step.digits())
        )];
        for (colours, [first, second]) in step.parts().chunks_exact(2).zip([[a, b], [c, d]]) {
            sentences.push(say!(
                self,
                "why-colours-pair",
                "first" = first,
                "first-cells" = self.cells(AND, colours[0].cells()),
                "second" = second,
                "second-cells" = self.cells(AND, colours[1].cells()),
            ));
        }
        let weak_links = step.links().iter().filter(|link| !link.is_strong());
        let clashes: Vec<String> = weak_links
            .map(|link| self.cells(AND, [link.from()[0].cell(), link.to()[0].cell()]))
            .collect();
        let value = self.values(OR, step.digits());
        sentences.push(match (step.subtype(), clashes.as_slice()) {
            (Some(Subtype::ColourTrap), []) => say!(
                self,
                "why-colours-trap",
                "shared" = self.shared(),
                "value" = value
            ),
            (Some(Subtype::ColourWrap), [cells]) => {
                say!(
                    self,
                    "why-colours-wrap",
                    "shared" = self.shared(),
                    "cells" = cells,
                    "b" = b
                )
            }
            (Some(Subtype::ColourBridge), [cells]) => {
                say!(
                    self,
                    "why-colours-bridge",
                    "shared" = self.shared(),
                    "cells" = cells,
                    "value" = value,
                    "a" = a,
                    "b" = b,
                    "c" = c,
                    "d" = d
                )
            }
            (Some(Subtype::ColourSeesBoth), [first, second]) => {
                say!(
                    self,
                    "why-colours-both",
                    "first" = first,
                    "second" = second,
                    "b" = b,
                    "c" = c,
                    "d" = d
                )
            }
            _ => self.unworded(step),
        });
        sentences
    }

    pub(super) fn trial(&self, trial: &Trial) -> Vec<String> {
        let mut sentences = vec![say!(
            self,
            "why-chain-start",
            "statement" = self.statement(&[trial.supposed()], true)
        )];
        let consequences: Vec<String> = trial
            .consequences()
            .iter()
            .map(|step| self.consequence(step))
            .collect();
        if !consequences.is_empty() {
            sentences.push(say!(
                self,
                "why-trial-then",
                "consequences" = consequences.join("; ")
            ));
        }
        sentences.push(self.contradiction(trial));
        sentences
    }

    /// How the rules break at the end of a trial.
    pub fn contradiction(&self, trial: &Trial) -> String {
        match trial.contradiction() {
            Contradiction::NoCandidate(cell) => {
                say!(self, "why-trial-no-candidate", "cell" = self.cell(cell))
            }
            Contradiction::NoPlace(unit, digit) => {
                say!(
                    self,
                    "why-trial-no-place",
                    "unit" = self.unit(unit),
                    "digit" = self.digit(digit)
                )
            }
            Contradiction::BrokenClue if let Some(clue) = trial.broken_clue() => {
                say!(self, "why-trial-broken", "clue" = self.clue(clue))
            }
            other => {
                debug_assert!(false, "no sentence for {other:?}");
                String::new()
            }
        }
    }

    /// One step inside a trial, in a few words.
    pub(super) fn consequence(&self, step: &Step) -> String {
        let unit = self.units(AND, step.units());
        let placement = |id| {
            let statement = self.statement(step.placements(), true);
            say!(self, id, "statement" = statement, "unit" = &unit)
        };
        match step.technique().family() {
            Family::NakedSingle => placement("why-trial-cell"),
            Family::HiddenSingle => placement("why-trial-unit"),
            Family::LockedCandidates | Family::NakedSubset | Family::HiddenSubset => say!(
                self,
                "why-trial-pattern",
                "removals" = self.removals(step).replace(';', ","),
                "technique" = self.words.technique_name(step.technique()).to_lowercase(),
                "symbols" = self.symbols(step.digits()),
                "unit" = &unit,
            ),
            Family::Cage | Family::Clue => {
                let clue = self.clue(&step.clues()[0]);
                match step.placements() {
                    [] => {
                        let removals = self.removals(step).replace(';', ",");
                        say!(
                            self,
                            "why-trial-clue-remove",
                            "removals" = removals,
                            "clue" = clue
                        )
                    }
                    placed => {
                        let statement = self.statement(placed, true);
                        say!(
                            self,
                            "why-trial-clue-place",
                            "statement" = statement,
                            "clue" = clue
                        )
                    }
                }
            }
            Family::Trial => {
                let statement = self.statement(step.eliminations(), false);
                say!(self, "why-trial-inner", "statement" = statement)
            }
            _ => self.unworded(step),
        }
    }
}
