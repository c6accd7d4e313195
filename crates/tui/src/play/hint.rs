//! Steps through a hint's stages, and words them.

use ninefold_core::Budget;
use ninefold_core::grid::{Cell, Unit};
use ninefold_core::logic::{Candidate, Family, Hint};
use ninefold_game::{Action, Advice, NoAdvice, Stage};
use ninefold_words::Narrator;

use super::session::Session;
use crate::error::GameError;
use crate::symbols::TerminalSymbols;

const BUDGET: Budget = Budget::steps(2_000_000);

impl Session {
    /// Shows where to look, then why, then makes the move. Returns the cell that the move changed.
    pub(super) fn next_hint_stage(&mut self) -> Result<Option<Cell>, GameError> {
        match self.hint.take() {
            None => {
                let advice = self.game().advice(BUDGET).map_err(|lack| match lack {
                    NoAdvice::Solved => GameError::Refused(self.solved_in()),
                    NoAdvice::GaveUp => GameError::GaveUp,
                    NoAdvice::SeveralSolutions => GameError::Refused(lack.to_string()),
                })?;
                let advised = Some(Box::new(advice.action()));
                self.act(&Action::CountHint { advised })?;
                self.hint = Some((advice, Stage::Where));
            }
            Some((advice, Stage::Where)) => self.hint = Some((advice, Stage::Why)),
            Some((advice, Stage::Why | Stage::DoIt)) => {
                self.act(&advice.action())?;
                return Ok(first_change(advice.hint()).map(Candidate::cell));
            }
        }
        Ok(None)
    }

    /// The cells of each unit or cage in which the hint says to look. There are none while no hint shows.
    pub(super) fn hinted_cells(&self) -> Vec<Vec<Cell>> {
        let Some((advice, _)) = &self.hint else {
            return Vec::new();
        };
        let cells_of = |&unit: &Unit| self.rules().cells_of(unit).collect();
        if let Hint::Step(step) = advice.hint()
            && let Family::Cage | Family::CagePair | Family::Clue = step.technique().family()
        {
            // A digit that is confined to a cage also has its unit.
            let units = step.units().iter().map(cells_of);
            return units.chain([step.clues()[0].cells().to_vec()]).collect();
        }
        advice
            .hint()
            .area(self.rules())
            .iter()
            .map(cells_of)
            .collect()
    }

    pub(super) fn hint_text(&self, advice: &Advice, stage: Stage) -> String {
        let symbol = |digit| self.symbols().glyph(digit).to_string();
        let narrator = Narrator::for_rules(self.words, self.rules(), symbol);
        match (stage, advice.hint()) {
            (Stage::Where, hint) => narrator.hint_look(hint),
            (_, Hint::Step(step)) => {
                format!(
                    "{}. {}",
                    self.words.technique_name(step.technique()),
                    narrator.why(step)
                )
            }
            (_, mistake) => narrator.hint_why(mistake),
        }
    }
}

fn first_change(hint: &Hint) -> Option<Candidate> {
    match hint {
        Hint::Step(step) => step
            .placements()
            .iter()
            .chain(step.eliminations())
            .next()
            .copied(),
        Hint::WrongEntry(mistake) | Hint::WronglyRemoved(mistake) => Some(*mistake),
        _ => None,
    }
}
