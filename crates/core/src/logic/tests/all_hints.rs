use std::collections::BTreeSet;

use super::checker::follows;
use super::random_puzzles::random_puzzle;
use crate::grid::{Cell, Digit, Shape};
use crate::logic::test_data::{committed, puzzle};
use crate::logic::{Candidate, Explainer, Hint, Position, Step, Technique, TechniqueSet};
use crate::{Budget, GaveUp};

/// What a step places, or else what it removes.
type Effect = BTreeSet<Candidate>;

fn effect(step: &Step) -> Effect {
    Effect::from_iter([step.placements(), step.eliminations()].concat())
}

fn all_steps(techniques: TechniqueSet, position: &Position) -> Vec<Step> {
    let (hints, gave_up) = Explainer::new().techniques(techniques).all_hints(position);
    assert_eq!(gave_up, None);
    let step = |hint| match hint {
        Hint::Step(step) => Some(step),
        _ => None,
    };
    hints.into_iter().filter_map(step).collect()
}

/// Positions along the paths of puzzles of several shapes, some with candidates as clues.
fn positions() -> Vec<Position> {
    let shapes = [(2, 2), (2, 3), (3, 2), (2, 4), (3, 3), (3, 3)];
    let random = (0..).zip(shapes).map(|(seed, (height, width))| {
        random_puzzle(Shape::new(height, width).unwrap(), seed, seed % 2 == 1)
    });
    let typical = committed("typical.txt").into_iter().take(6).map(puzzle);
    let mut positions = Vec::new();
    for puzzle in random.chain(typical) {
        let mut position = Position::new(&puzzle);
        for steps in Explainer::new()
            .explain(&puzzle)
            .unwrap()
            .steps()
            .chunks(13)
        {
            positions.push(position.clone());
            steps.iter().for_each(|step| position.apply(step));
        }
    }
    positions
}

/// The useful instances of a simple technique, from its definition.
fn naive_effects(technique: Technique, position: &Position) -> BTreeSet<Effect> {
    let rules = position.puzzle().rules();
    let has = |cell: Cell, digit: Digit| position.candidates(cell).contains(digit);
    let at = |cells: &[Cell], digit| -> Effect {
        let holders = cells.iter().filter(|&&cell| has(cell, digit));
        holders.map(|&cell| Candidate::new(cell, digit)).collect()
    };
    let mut effects = BTreeSet::new();
    for unit in rules.units() {
        let cells = Vec::from_iter(rules.cells_of(unit));
        let is_box = unit.kind() == "box";
        for digit in rules.shape().digits().iter() {
            let places = at(&cells, digit);
            match technique {
                Technique::NakedSingle => {
                    let is_alone = |one: &Candidate| position.candidates(one.cell()).len() == 1;
                    effects.extend(places.into_iter().filter(is_alone).map(|one| [one].into()));
                }
                Technique::HiddenSingleBox | Technique::HiddenSingleLine => {
                    let is_own = is_box == (technique == Technique::HiddenSingleBox);
                    effects.extend((is_own && places.len() == 1).then_some(places));
                }
                Technique::Pointing | Technique::Claiming => {
                    let is_own = is_box == (technique == Technique::Pointing);
                    for other in rules.units().filter(|_| is_own && places.len() > 1) {
                        let crossing = at(&Vec::from_iter(rules.cells_of(other)), digit);
                        effects.extend(places.is_subset(&crossing).then(|| &crossing - &places));
                    }
                }
                _ => {}
            }
        }
        for &cell in cells.iter().filter(|_| technique == Technique::NakedPair) {
            let pair = position.candidates(cell);
            let (twins, others): (Vec<Cell>, _) =
                (cells.iter()).partition(|&&other| position.candidates(other) == pair);
            if (pair.len(), twins.len()) == (2, 2) {
                effects.insert(pair.iter().flat_map(|digit| at(&others, digit)).collect());
            }
        }
    }
    effects.retain(|effect| !effect.is_empty());
    effects
}

#[test]
fn the_simple_techniques_list_what_their_definitions_give() {
    use Technique::*;
    let positions = positions();
    for technique in [
        HiddenSingleBox,
        HiddenSingleLine,
        NakedSingle,
        Pointing,
        Claiming,
        NakedPair,
    ] {
        let mut instances = 0;
        for position in &positions {
            let naive = naive_effects(technique, position);
            let listed = Vec::from_iter(all_steps(technique.into(), position).iter().map(effect));
            let is_covered = |one: &Effect| listed.iter().any(|other| one.is_subset(other));
            assert!(
                listed.iter().all(|one| naive.contains(one)) && naive.iter().all(is_covered),
                "{technique} in {position:?}"
            );
            instances += listed.len();
        }
        assert!(instances > 20, "{technique}: {instances}");
    }
}

#[test]
fn the_list_is_sound_starts_with_the_hint_and_has_no_repeats() {
    let mut used = BTreeSet::new();
    for position in positions() {
        let steps = all_steps(TechniqueSet::ALL, &position);
        let hint = Explainer::new().hint(&position);
        assert_eq!(hint, Ok(Hint::Step(steps[0].clone())));
        assert!(steps.is_sorted_by_key(|step| step.technique().level()));
        assert!(steps[1..].is_sorted_by_key(Step::technique));
        let effects = Vec::from_iter(steps.iter().map(effect));
        for (index, step) in steps.iter().enumerate() {
            assert!(follows(step, &position), "{position:?}: {step:?}");
            let is_repeat = |earlier: &Effect| effects[index].is_subset(earlier);
            assert!(!effects[..index].iter().any(is_repeat), "{step:?}");
            used.insert(step.technique());
        }
    }
    assert!(used.len() > 30, "{used:?}");
}

#[test]
fn a_budget_that_runs_out_keeps_the_start_of_the_list() {
    let position = Position::new(&puzzle(&committed("typical.txt")[0]));
    let within = |steps| {
        Explainer::new()
            .budget(Budget::steps(steps))
            .all_hints(&position)
    };
    let (whole, _) = within(u64::MAX);
    assert_eq!(within(0), (Vec::new(), Some(GaveUp)));
    for steps in [1, 50, 200] {
        let (start, gave_up) = within(steps);
        assert!(gave_up.is_some() && !start.is_empty() && whole.starts_with(&start));
    }
}
