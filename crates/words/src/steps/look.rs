use ninefold_core::grid::Unit;
use ninefold_core::logic::{Step, Technique};

use super::Narrator;
use super::phrases::{AND, OR};

impl Narrator {
    /// Where to look for a step, without its reason or its answer.
    pub fn look(&self, step: &Step) -> String {
        use Technique::*;
        if let Some(trial) = step.trial() {
            return self.about("look-trial", trial.supposed());
        }
        let id = match step.technique() {
            FullHouse => "look-full-house",
            HiddenSingleBox | HiddenSingleLine => "look-hidden-single",
            NakedSingle => "look-naked-single",
            NakedPair | NakedTriple | NakedQuad => "look-naked-set",
            HiddenPair | HiddenTriple | HiddenQuad => "look-hidden-set",
            BugPlusOne => "look-bug",
            WWing | XChain | XyChain | AlternatingLoop | AlternatingChain | GroupedLoop
            | GroupedChain => {
                return say!(
                    self,
                    "look-chain",
                    "statement" = self.statement(step.links()[0].from(), false)
                );
            }
            _ if step.digits().len() == 1 => "look-places",
            _ => "look-candidates",
        };
        let digits = self.digits(OR, step.digits());
        let units = self.units(AND, &self.area(step));
        say!(
            self,
            id,
            "units" = units,
            "digit" = &digits,
            "digits" = &digits,
            "count" = step.digits().len()
        )
    }

    /// The step's own units, or else the boxes of its cells.
    pub fn area(&self, step: &Step) -> Vec<Unit> {
        let mut units = step.units().to_vec();
        if units.is_empty() {
            units.extend(step.cells().into_iter().map(|cell| self.box_of(cell)));
        }
        units.sort_unstable();
        units.dedup();
        units
    }
}
