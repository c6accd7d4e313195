//! Checks a step by trying every way to fill the cells that it names, with no finder and no solution.

use ninefold_core::grid::{Cell, Digit, DigitSet, Unit};
use ninefold_core::logic::{Candidate, Clue, Contradiction, Family, Position, Role, Step, Trial};
use ninefold_core::rules::{Rule, Rules};

use crate::naive;

/// A step whose cells have more ways than this to take their candidates is not checked.
const MAX_WAYS: usize = 20_000;

type Filling = [Candidate];

/// Whether a filling keeps the rules that a step names.
type Test<'a> = Box<dyn Fn(&Filling) -> bool + 'a>;

/// Whether all that a step does follows from what it names. Those of classic families pass.
pub fn follows(step: &Step, position: &Position) -> bool {
    let rules = position.puzzle().rules();
    let (mut cells, holds): (Vec<Cell>, Test) = match step.technique().family() {
        Family::NakedSingle => (step.cells(), Box::new(|_| true)),
        Family::HiddenSingle | Family::LockedCandidates | Family::CommonPeer | Family::Fish => {
            return follows_from_places(step, position);
        }
        Family::Cage | Family::CagePair | Family::Clue => {
            let pincers = step
                .parts()
                .iter()
                .filter(|part| part.role() == Role::Pincer);
            let cells = step.clues().iter().flat_map(|clue| clue.cells().to_vec());
            let own_rules = only(step.clues(), rules);
            let holds = move |filling: &Filling| {
                keeps(&own_rules, filling) && has_confined_digits(step, position, filling)
            };
            (
                cells.chain(pincers.flat_map(|part| part.cells())).collect(),
                Box::new(holds),
            )
        }
        Family::RuleOf45 => {
            let side = rules.shape().side();
            let caged = step
                .clues()
                .iter()
                .map(|clue| match &rules.added()[clue.rule()] {
                    Rule::Cage(cage) => i32::from(cage.sum.unwrap()),
                    other => panic!("{other:?}"),
                });
            let total = (step.units().len() * side * (side + 1) / 2) as i32 - caged.sum::<i32>();
            let weight = move |cell| {
                let cages = step
                    .clues()
                    .iter()
                    .filter(|clue| clue.cells().contains(&cell));
                copies(rules, step.units(), cell) - cages.count() as i32
            };
            let terms = weighted(rules, weight);
            let cells = terms.iter().map(|&(cell, _)| cell).collect();
            (
                cells,
                Box::new(move |filling| {
                    total == weigh(&terms, filling, |digit| digit.get().into())
                }),
            )
        }
        Family::Leftovers => {
            let weight =
                |cell| copies(rules, step.units(), cell) - copies(rules, step.cover_units(), cell);
            let excess = step.units().len() as i32 - step.cover_units().len() as i32;
            let terms = weighted(rules, weight);
            let cells = terms.iter().map(|&(cell, _)| cell).collect();
            let holds = move |filling: &Filling| {
                let mut digits = rules.shape().digits().iter();
                digits
                    .all(|digit| weigh(&terms, filling, |other| (other == digit).into()) == excess)
            };
            (cells, Box::new(holds))
        }
        _ => return true,
    };
    cells.sort_unstable();
    cells.dedup();
    !any_filling(&cells, position, &|filling| {
        contradicts_step(step, rules, filling) && holds(filling)
    })
}

/// Whether a trial's contradiction is there in the position that its consequences lead to.
pub fn contradicts(trial: &Trial, position: &Position) -> bool {
    let rules = position.puzzle().rules();
    match trial.contradiction() {
        Contradiction::NoCandidate(cell) => options(position, cell).is_empty(),
        Contradiction::NoPlace(unit, digit) => places(position, unit, digit).is_empty(),
        _ => trial.broken_clue().is_some_and(|clue| {
            let own_rules = only(std::slice::from_ref(clue), rules);
            !any_filling(clue.cells(), position, &|filling| {
                keeps(&own_rules, filling)
            })
        }),
    }
}

/// Tries each way to give the step's digit a place in each of its units.
fn follows_from_places(step: &Step, position: &Position) -> bool {
    let (rules, digit) = (
        position.puzzle().rules(),
        step.digits().iter().next().unwrap(),
    );
    let mut fillings = vec![Vec::new()];
    for &unit in step.units() {
        let grown = |filling: Vec<Candidate>| {
            places(position, unit, digit)
                .into_iter()
                .filter_map(move |place| {
                    let fits = !filling.iter().any(|&other| clash(rules, place, other));
                    fits.then(|| [&filling[..], &[place]].concat())
                })
        };
        fillings = fillings.into_iter().flat_map(grown).collect();
    }
    !fillings
        .iter()
        .any(|filling| contradicts_step(step, rules, filling))
}

/// Whether a filling lacks what the step places, or leaves room for what it removes.
fn contradicts_step(step: &Step, rules: &Rules, filling: &Filling) -> bool {
    let has_room =
        |&removed: &Candidate| !filling.iter().any(|&other| clash(rules, removed, other));
    step.placements()
        .iter()
        .any(|placed| !filling.contains(placed))
        || step.eliminations().iter().any(has_room)
}

/// Whether a filling leaves each digit that the step calls confined a place in its unit.
fn has_confined_digits(step: &Step, position: &Position, filling: &Filling) -> bool {
    let confined = step
        .parts()
        .iter()
        .filter(|part| part.role() == Role::Pivot);
    confined.flat_map(|part| part.digits().iter()).all(|digit| {
        let is_free = |place: &Candidate| {
            filling
                .iter()
                .all(|other| other.cell() != place.cell() || other == place)
        };
        places(position, step.units()[0], digit).iter().any(is_free)
    })
}

/// Whether some cells can take their candidates, with peers differing, so that a test passes.
fn any_filling(cells: &[Cell], position: &Position, passes: &dyn Fn(&Filling) -> bool) -> bool {
    fn extend(
        rules: &Rules,
        choices: &[(Cell, DigitSet)],
        filling: &mut Vec<Candidate>,
        passes: &dyn Fn(&Filling) -> bool,
    ) -> bool {
        let Some(&(cell, digits)) = choices.get(filling.len()) else {
            return passes(filling);
        };
        digits
            .iter()
            .map(|digit| Candidate::new(cell, digit))
            .any(|next| {
                let fits = !filling.iter().any(|&other| clash(rules, next, other));
                filling.push(next);
                let is_found = fits && extend(rules, choices, filling, passes);
                filling.pop();
                is_found
            })
    }
    let choices = Vec::from_iter(cells.iter().map(|&cell| (cell, options(position, cell))));
    let ways = choices
        .iter()
        .fold(1, |ways, (_, digits)| digits.len().saturating_mul(ways));
    ways <= MAX_WAYS && extend(position.puzzle().rules(), &choices, &mut Vec::new(), passes)
}

/// The rows, columns and boxes or regions, with the rules of some clues and no others.
fn only(clues: &[Clue], rules: &Rules) -> Rules {
    let plain = rules
        .regions()
        .map_or(Rules::classic(rules.shape()), |regions| {
            Rules::jigsaw(regions).unwrap()
        });
    plain
        .with(clues.iter().map(|clue| rules.added()[clue.rule()].clone()))
        .unwrap()
}

fn keeps(rules: &Rules, filling: &Filling) -> bool {
    let side = rules.shape().side();
    let mut values = vec![0; side * side];
    for one in filling {
        values[one.cell().row() * side + one.cell().column()] = one.digit().get();
    }
    naive::fits(rules, &values, filling[0].cell())
}

fn copies(rules: &Rules, units: &[Unit], cell: Cell) -> i32 {
    rules
        .units_of(cell)
        .filter(|unit| units.contains(unit))
        .count() as i32
}

/// The cells whose weight is not zero, in reading order.
fn weighted(rules: &Rules, weight: impl Fn(Cell) -> i32) -> Vec<(Cell, i32)> {
    let all = rules.shape().cells().map(|cell| (cell, weight(cell)));
    all.filter(|&(_, weight)| weight != 0).collect()
}

fn weigh(terms: &[(Cell, i32)], filling: &Filling, value: impl Fn(Digit) -> i32) -> i32 {
    terms
        .iter()
        .zip(filling)
        .map(|((_, weight), one)| weight * value(one.digit()))
        .sum()
}

fn clash(rules: &Rules, one: Candidate, other: Candidate) -> bool {
    if one.digit() == other.digit() {
        rules.peers(one.cell()).any(|peer| peer == other.cell())
    } else {
        one.cell() == other.cell()
    }
}

fn options(position: &Position, cell: Cell) -> DigitSet {
    position
        .digit(cell)
        .map_or(position.candidates(cell), DigitSet::from)
}

fn places(position: &Position, unit: Unit, digit: Digit) -> Vec<Candidate> {
    let cells = position.puzzle().rules().cells_of(unit);
    let places = cells.filter(|&cell| options(position, cell).contains(digit));
    places.map(|cell| Candidate::new(cell, digit)).collect()
}
