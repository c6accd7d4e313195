//! Judges a learner's move in an exercise.

use ninefold_core::grid::{Cell, DigitSet, Unit};
use ninefold_core::logic::{Candidate, Explainer, Family, Position, Step, Technique, TechniqueSet};
use ninefold_core::rules::{Cage, Rule};
use ninefold_core::{Budget, GaveUp};

use super::exercise::{Exercise, Goal};
use super::lesson::{Lesson, PAIRS_AND_TRIPLES};

/// The answer to a move that places or removes one candidate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// This instance of the lesson's technique makes the move.
    Right(Box<Exercise>),
    /// The move is true, but it takes this other technique.
    OtherTechnique(Technique),
    /// The move is true, but no single step shows it.
    Unproven,
    /// The placed digit is already in this cell of this unit.
    Repeats(Unit, Cell),
    /// The placed digit is already in this cell of the cage.
    RepeatsInCage(Cage, Cell),
    /// The placed digit fills the cage, whose digits then add up to this and not to its sum.
    WrongSum(Cage, u16),
    /// The rule of 45 does give that cell's digit, but another one.
    Miscounted,
    /// The placed digit is false, in a cell of which the technique says nothing.
    NotAnswer,
    /// The placed digit is false, and has these other places in the units that the technique looks at.
    OtherPlaces(Vec<(Unit, Vec<Cell>)>),
    /// The placed digit is false, and the cell has these other candidates.
    OtherDigits(DigitSet),
    /// The removed candidate is the solution's digit.
    RemovesAnswer,
    /// The cell already has a digit.
    Filled,
    /// The cell lacks that candidate.
    NoCandidate,
}

impl Lesson {
    /// Judges the move that places or removes a candidate, as the exercise's [goal](Exercise::goal) asks.
    ///
    /// Any instance of the lesson's technique counts, not only the exercise's own step.
    ///
    /// # Panics
    ///
    /// If the candidate's cell is outside the grid.
    pub fn judge(
        self,
        exercise: &Exercise,
        moved: Candidate,
        budget: Budget,
    ) -> Result<Verdict, GaveUp> {
        if let Some(objection) = objection(exercise, moved) {
            return Ok(objection);
        }
        let position = &exercise.position;
        let steps_using = |techniques| {
            let explainer = Explainer::new().techniques(techniques).budget(budget);
            explainer.steps_settling(position, moved)
        };
        let is_taught = |step: &Step| {
            self.cases().into_iter().any(|case| {
                case == Self::Technique(step.technique()) || case == Self::at(step, position)
            })
        };
        if let Some(step) = steps_using(self.techniques())?.into_iter().find(is_taught) {
            let position = position.clone();
            return Ok(Verdict::Right(Box::new(Exercise { position, step })));
        }
        Ok(match steps_using(TechniqueSet::ALL)?.first() {
            Some(step) => Verdict::OtherTechnique(step.technique()),
            None => Verdict::Unproven,
        })
    }

    /// The techniques that its steps use.
    fn techniques(self) -> TechniqueSet {
        match self {
            // A trial follows its digit with the easier techniques.
            Self::Technique(Technique::Trial) => TechniqueSet::ALL,
            Self::Technique(technique) | Self::Variant(_, technique) => {
                [technique].into_iter().collect()
            }
            Self::MissingDigits => [Technique::HiddenSingleLine].into_iter().collect(),
            Self::PairsAndTriples => PAIRS_AND_TRIPLES.into_iter().collect(),
        }
    }
}

/// Why a move is false or cannot be made. A true move has none.
fn objection(exercise: &Exercise, moved: Candidate) -> Option<Verdict> {
    let (position, cell, digit) = (&exercise.position, moved.cell(), moved.digit());
    let rules = position.puzzle().rules();
    let is_answer = position.puzzle().solution().get(cell) == digit;
    let copy = rules.units_of(cell).find_map(|unit| {
        let mut cells = rules.cells_of(unit);
        Some((
            unit,
            cells.find(|&each| position.digit(each) == Some(digit))?,
        ))
    });
    match (exercise.goal(), copy) {
        _ if position.digit(cell).is_some() => Some(Verdict::Filled),
        (Goal::Place, _) if let Some(broken) = broken_cage(position, moved) => Some(broken),
        (Goal::Place, Some((unit, copy))) => Some(Verdict::Repeats(unit, copy)),
        _ if !position.candidates(cell).contains(digit) => Some(Verdict::NoCandidate),
        (Goal::Place, _) => (!is_answer).then(|| alternatives(exercise, moved)),
        (Goal::Remove, _) => is_answer.then_some(Verdict::RemovesAnswer),
    }
}

/// How a placed digit breaks the rule of its cage, if it does.
fn broken_cage(position: &Position, placed: Candidate) -> Option<Verdict> {
    let rules = position.puzzle().rules();
    let cage = rules.added().iter().find_map(|rule| match rule {
        Rule::Cage(cage) if cage.cells.contains(&placed.cell()) => Some(cage),
        _ => None,
    })?;
    let mut others = cage.cells.iter().filter(|&&cell| cell != placed.cell());
    let is_copy = |&&cell: &&Cell| position.digit(cell) == Some(placed.digit());
    if let Some(&copy) = others.clone().find(is_copy) {
        return Some(Verdict::RepeatsInCage(cage.clone(), copy));
    }
    let total = others.try_fold(u16::from(placed.digit().get()), |total, &cell| {
        Some(total + u16::from(position.digit(cell)?.get()))
    })?;
    (total != cage.sum?).then(|| Verdict::WrongSum(cage.clone(), total))
}

/// What the exercise's technique would have to rule out before it could place a digit.
fn alternatives(Exercise { position, step }: &Exercise, placed: Candidate) -> Verdict {
    let (cell, digit) = (placed.cell(), placed.digit());
    match step.technique().family() {
        Family::HiddenSingle => {}
        Family::RuleOf45 if step.placements()[0].cell() == cell => return Verdict::Miscounted,
        // Candidates take no account of sums, so to list them would mislead.
        Family::Cage | Family::RuleOf45 => return Verdict::NotAnswer,
        _ => return Verdict::OtherDigits(position.candidates(cell) - digit.into()),
    }
    let rules = position.puzzle().rules();
    let kind = |unit: Unit| match unit {
        Unit::Row(_) | Unit::Column(_) => None,
        _ => Some(unit.kind()),
    };
    let fits = |&other: &Cell| other != cell && position.candidates(other).contains(digit);
    let places: Vec<_> = rules
        .units_of(cell)
        .filter(|&unit| kind(unit) == kind(step.units()[0]))
        .map(|unit| (unit, rules.cells_of(unit).filter(fits).collect()))
        .collect();
    // Most cells lie on no diagonal.
    match places.is_empty() {
        true => Verdict::NotAnswer,
        false => Verdict::OtherPlaces(places),
    }
}
