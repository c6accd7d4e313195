//! Checks a step by the rules alone, with no finder and without the solution.
//!
//! A step names its premises: some cells, and the places of some digits in some units. Each premise is
//! a list of candidates of which one is true. The step follows if no way to pick one from each list
//! contradicts it.

use std::collections::BTreeSet;

use crate::grid::{Cell, Digit, DigitSet, Unit};
use crate::logic::premise::Premise;
use crate::logic::{Candidate, Contradiction, Family, Position, Role, Step, Trial};

/// Candidates of which at least one is true.
type Alternatives = Vec<Candidate>;

/// Whether all that a step does follows from what it names.
pub(super) fn follows(step: &Step, position: &Position) -> bool {
    let mut effects = step.placements().iter().chain(step.eliminations());
    if !effects.all(|&effect| has(position, effect)) {
        return false;
    }
    if let Some(trial) = step.trial() {
        return step.eliminations() == [trial.supposed()] && breaks_the_rules(trial, position);
    }
    let mut lists = premises(step, position);
    match step.technique().family() {
        Family::Bug => return is_grave_without(step.placements()[0], position),
        Family::Rectangle => match escapes_from_rectangle(step, position) {
            Some(escapes) => lists.push(escapes),
            None => return false,
        },
        _ => {}
    }
    let can_be_true = |&removed| {
        can_pick(
            &keeping(&lists, |other| !clash(position, removed, other)),
            position,
        )
    };
    let can_be_false = |&placed| can_pick(&keeping(&lists, |other| other != placed), position);
    !step.eliminations().iter().any(can_be_true) && !step.placements().iter().any(can_be_false)
}

fn breaks_the_rules(trial: &Trial, position: &Position) -> bool {
    let mut position = position.clone();
    position.enter(trial.supposed().cell(), Some(trial.supposed().digit()));
    for consequence in trial.consequences() {
        if !follows(consequence, &position) {
            return false;
        }
        position.apply(consequence);
    }
    match trial.contradiction() {
        Contradiction::NoCandidate(cell) => in_cell(&position, cell).is_empty(),
        Contradiction::NoPlace(unit, digit) => in_unit(&position, unit, digit).is_empty(),
        Contradiction::BrokenClue => false,
    }
}

fn premises(step: &Step, position: &Position) -> Vec<Alternatives> {
    let rules = position.puzzle().rules();
    let alternatives = |premise: &Premise| match *premise {
        Premise::Cell(cell) | Premise::Filled(cell) => {
            in_cell(position, rules.shape().cell_at(cell))
        }
        Premise::Places { unit, digit } => {
            let unit = rules.units().nth(unit).unwrap();
            in_unit(position, unit, Digit::from_index(digit))
        }
    };
    step.premises.iter().map(alternatives).collect()
}

/// The other digits of a rectangle's corners, or `None` unless its two digits could be swapped.
fn escapes_from_rectangle(step: &Step, position: &Position) -> Option<Alternatives> {
    let (grid, pair) = (position.puzzle().grid(), step.digits());
    let body = step
        .parts()
        .iter()
        .find(|part| part.role() == Role::Pattern)?;
    let corners = body.cells();
    let units: BTreeSet<Unit> = corners
        .iter()
        .flat_map(|&corner| grid.rules().units_of(corner))
        .collect();
    let holds_two_corners = |&unit: &Unit| {
        let cells = grid.rules().cells_of(unit);
        cells.filter(|cell| corners.contains(cell)).count() == 2
    };
    let allows_both = |&corner: &Cell| (pair - grid.allowed(corner)).is_empty();
    let can_swap = (corners.len(), pair.len()) == (4, 2)
        && units.iter().all(holds_two_corners)
        && corners.iter().all(allows_both);
    let candidates = corners.iter().flat_map(|&corner| in_cell(position, corner));
    can_swap.then(|| {
        candidates
            .filter(|other| !pair.contains(other.digit()))
            .collect()
    })
}

/// Whether, but for one candidate, each empty cell has two and each missing digit two places in a unit.
fn is_grave_without(extra: Candidate, position: &Position) -> bool {
    let rules = position.puzzle().rules();
    let digits = rules.shape().digits();
    let cells = rules.shape().cells().map(|cell| in_cell(position, cell));
    let places = rules.units().flat_map(|unit| {
        digits
            .iter()
            .map(move |digit| in_unit(position, unit, digit))
    });
    cells.chain(places).all(|list| {
        let is_open = |&&other: &&Candidate| other != extra && has(position, other);
        let is_settled = list.iter().any(|&other| is_placed(position, other));
        is_settled || list.iter().filter(is_open).count() == 2
    })
}

/// Whether one candidate can be picked from each list so that no two clash.
fn can_pick(lists: &[Alternatives], position: &Position) -> bool {
    let Some(shortest) = lists.iter().min_by_key(|list| list.len()) else {
        return true;
    };
    shortest.iter().any(|&picked| {
        let unmet = lists.iter().filter(|list| !list.contains(&picked));
        can_pick(
            &keeping(unmet, |other| !clash(position, picked, other)),
            position,
        )
    })
}

fn keeping<'a>(
    lists: impl IntoIterator<Item = &'a Alternatives>,
    is_kept: impl Fn(Candidate) -> bool,
) -> Vec<Alternatives> {
    let kept = |list: &Alternatives| list.iter().copied().filter(|&one| is_kept(one)).collect();
    lists.into_iter().map(kept).collect()
}

fn clash(position: &Position, one: Candidate, other: Candidate) -> bool {
    if one.digit() == other.digit() {
        let mut peers = position.puzzle().rules().peers(one.cell());
        peers.any(|peer| peer == other.cell())
    } else {
        one.cell() == other.cell()
    }
}

/// What a cell holds or could hold.
fn in_cell(position: &Position, cell: Cell) -> Alternatives {
    let digits = position
        .digit(cell)
        .map_or(position.candidates(cell), DigitSet::from);
    digits
        .iter()
        .map(|digit| Candidate::new(cell, digit))
        .collect()
}

/// Where a unit holds a digit or could hold it.
fn in_unit(position: &Position, unit: Unit, digit: Digit) -> Alternatives {
    let cells = position.puzzle().rules().cells_of(unit);
    cells
        .map(|cell| Candidate::new(cell, digit))
        .filter(|&place| is_placed(position, place) || has(position, place))
        .collect()
}

fn has(position: &Position, candidate: Candidate) -> bool {
    position
        .candidates(candidate.cell())
        .contains(candidate.digit())
}

fn is_placed(position: &Position, candidate: Candidate) -> bool {
    position.digit(candidate.cell()) == Some(candidate.digit())
}
