//! The JSON form of steps and hints, shared by the command line and the API.
//!
//! Rows, columns and units count from 1, and a digit is its number whatever the symbols.

use ninefold_core::grid::{Cell, Unit};
use ninefold_core::logic::{Candidate, Contradiction, Hint, Link, Step, Trial};
use serde::Serialize;

use super::Narrator;

/// A step with its words, and all that is needed to draw it.
#[derive(Clone, Debug, Serialize)]
pub struct StepJson {
    technique: &'static str,
    name: String,
    level: u8,
    look: String,
    text: String,
    placements: Vec<CandidateJson>,
    eliminations: Vec<CandidateJson>,
    digits: Vec<u8>,
    cells: Vec<CellJson>,
    units: Vec<UnitJson>,
    cover_units: Vec<UnitJson>,
    parts: Vec<PartJson>,
    links: Vec<LinkJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trial: Option<TrialJson>,
}

/// A hint with the words of its three stages.
#[derive(Clone, Debug, Serialize)]
pub struct HintJson {
    /// `step`, `wrong-entry`, `wrongly-removed`, `stuck` or `solved`.
    hint: &'static str,
    look: String,
    text: String,
    conclusion: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistake: Option<CandidateJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<StepJson>,
}

#[derive(Clone, Debug, Serialize)]
struct CellJson {
    row: usize,
    column: usize,
}

#[derive(Clone, Debug, Serialize)]
struct CandidateJson {
    row: usize,
    column: usize,
    digit: u8,
}

#[derive(Clone, Debug, Serialize)]
struct UnitJson {
    kind: &'static str,
    number: usize,
}

#[derive(Clone, Debug, Serialize)]
struct PartJson {
    role: &'static str,
    candidates: Vec<CandidateJson>,
}

#[derive(Clone, Debug, Serialize)]
struct LinkJson {
    from: Vec<CandidateJson>,
    to: Vec<CandidateJson>,
    strong: bool,
    unit: Option<UnitJson>,
}

#[derive(Clone, Debug, Serialize)]
struct TrialJson {
    supposed: CandidateJson,
    consequences: Vec<StepJson>,
    contradiction: Option<ContradictionJson>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum ContradictionJson {
    NoCandidate { cell: CellJson },
    NoPlace { unit: Option<UnitJson>, digit: u8 },
}

impl Narrator {
    /// A step, ready to serialise.
    pub fn step_json(&self, step: &Step) -> StepJson {
        let technique = step.technique();
        let units = |units: &[Unit]| units.iter().filter_map(|&one| unit(one)).collect();
        let parts = step.parts().iter();
        StepJson {
            technique: technique.id(),
            name: self.words.technique_name(technique),
            level: technique.level().number(),
            look: self.look(step),
            text: self.why(step),
            placements: candidates(step.placements()),
            eliminations: candidates(step.eliminations()),
            digits: step.digits().iter().map(|digit| digit.get()).collect(),
            cells: step.cells().into_iter().map(cell).collect(),
            units: units(step.units()),
            cover_units: units(step.cover_units()),
            parts: parts
                .map(|part| PartJson {
                    role: part.role().id(),
                    candidates: candidates(part.candidates()),
                })
                .collect(),
            links: step.links().iter().map(link).collect(),
            trial: step.trial().map(|trial| self.trial_json(trial)),
        }
    }

    /// A hint, ready to serialise.
    pub fn hint_json(&self, hint: &Hint) -> HintJson {
        let (kind, mistake, step) = match hint {
            Hint::Step(step) => ("step", None, Some(self.step_json(step))),
            Hint::WrongEntry(entry) => ("wrong-entry", Some(candidate(*entry)), None),
            Hint::WronglyRemoved(removed) => ("wrongly-removed", Some(candidate(*removed)), None),
            Hint::Solved => ("solved", None, None),
            _ => ("stuck", None, None),
        };
        let (look, text, conclusion) = (
            self.hint_look(hint),
            self.hint_why(hint),
            self.hint_conclusion(hint),
        );
        HintJson {
            hint: kind,
            look,
            text,
            conclusion,
            mistake,
            step,
        }
    }

    fn trial_json(&self, trial: &Trial) -> TrialJson {
        TrialJson {
            supposed: candidate(trial.supposed()),
            consequences: trial
                .consequences()
                .iter()
                .map(|step| self.step_json(step))
                .collect(),
            contradiction: match trial.contradiction() {
                Contradiction::NoCandidate(empty) => {
                    Some(ContradictionJson::NoCandidate { cell: cell(empty) })
                }
                Contradiction::NoPlace(full, digit) => Some(ContradictionJson::NoPlace {
                    unit: unit(full),
                    digit: digit.get(),
                }),
                _ => None,
            },
        }
    }
}

fn cell(cell: Cell) -> CellJson {
    CellJson {
        row: cell.row() + 1,
        column: cell.column() + 1,
    }
}

fn candidate(candidate: Candidate) -> CandidateJson {
    let CellJson { row, column } = cell(candidate.cell());
    CandidateJson {
        row,
        column,
        digit: candidate.digit().get(),
    }
}

fn candidates(list: &[Candidate]) -> Vec<CandidateJson> {
    list.iter().copied().map(candidate).collect()
}

fn unit(unit: Unit) -> Option<UnitJson> {
    let (kind, index) = match unit {
        Unit::Row(index) => ("row", index),
        Unit::Column(index) => ("column", index),
        Unit::Box(index) => ("box", index),
        _ => return None,
    };
    Some(UnitJson {
        kind,
        number: index + 1,
    })
}

fn link(link: &Link) -> LinkJson {
    let (from, to) = (candidates(link.from()), candidates(link.to()));
    LinkJson {
        from,
        to,
        strong: link.is_strong(),
        unit: link.unit().and_then(unit),
    }
}
