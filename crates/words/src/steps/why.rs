//! A step in full: its reason, which each family words in its own way, and its conclusion.

use ninefold_core::grid::{Cell, Digit};
use ninefold_core::logic::{Family, Step};

use super::Narrator;

impl Narrator {
    /// The whole step: its [`reason`](Self::reason), then its [`conclusion`](Self::conclusion).
    pub fn why(&self, step: &Step) -> String {
        format!("{} {}", self.reason(step), self.conclusion(step))
    }

    /// Where the pattern is and why it works. A trial only mentions the trials inside it.
    pub fn reason(&self, step: &Step) -> String {
        let links = match step.technique().family() {
            Family::SingleDigitPattern | Family::Chain | Family::Loop => self.links(step),
            _ => Vec::new(),
        };
        [links, self.passages(step)].concat().join(" ")
    }

    /// The reason in pieces that are read one at a time. For a chain, it is what follows its [links](Self::link).
    pub fn passages(&self, step: &Step) -> Vec<String> {
        match step.technique().family() {
            Family::HiddenSingle => vec![self.hidden_single(step)],
            Family::NakedSingle => vec![self.naked_single(step)],
            Family::LockedCandidates => vec![self.locked(step)],
            Family::NakedSubset => vec![self.subset("why-naked-set", step)],
            Family::HiddenSubset => vec![self.subset("why-hidden-set", step)],
            Family::Fish if !step.technique().is_classic() => {
                self.fish(["why-fish", "why-fish-units"], step)
            }
            Family::Fish => self.fish(["why-fish", "why-fish-lines"], step),
            Family::FinnedFish => self.fish(["why-finned-fish", "why-finned-fish-cases"], step),
            Family::Wing => self.wing(step),
            Family::Rectangle => self.rectangle(step),
            Family::Bug => self.bug(step),
            Family::RemotePairs => self.remote_pairs(step),
            Family::Colouring => self.colouring(step),
            Family::SingleDigitPattern | Family::Chain => vec![self.chain_end(step)],
            Family::Loop => self.loop_end(step),
            Family::SueDeCoq => self.sue_de_coq(step),
            Family::AlmostLockedSets => self.almost_locked_sets(step),
            Family::Trial if let Some(trial) = step.trial() => self.trial(trial),
            Family::CommonPeer => vec![self.common_peer(step)],
            Family::Cage => self.cage(step),
            Family::CagePair => self.cage_pair(step),
            Family::RuleOf45 => self.rule_of_45(step),
            Family::Leftovers => self.leftovers(step),
            Family::Clue => vec![self.on_clue(step)],
            _ => vec![self.unworded(step)],
        }
    }

    /// What the step places or removes.
    pub fn conclusion(&self, step: &Step) -> String {
        match step.placements() {
            [] => say!(self, "so-remove", "removals" = self.removals(step)),
            [placed, ..] => self.about("so-place", *placed),
        }
    }

    /// That a grid has two solutions, with these digits in a cell.
    pub fn several_solutions(&self, cell: Cell, digits: [Digit; 2]) -> String {
        let [first, second] = digits.map(|digit| self.value(digit));
        say!(
            self,
            "why-several",
            "cell" = self.cell(cell),
            "first" = first,
            "second" = second
        )
    }
}
