use ninefold_core::Budget;
use ninefold_core::grid::{Cell, Digit, Unit};
use ninefold_core::logic::{Candidate, Level, Position, Technique};
use ninefold_core::rules::{Cage, Rule};
use ninefold_game::learn::*;

fn judge(lesson: Lesson, exercise: &Exercise, moved: Candidate) -> Verdict {
    lesson.judge(exercise, moved, Budget::UNLIMITED).unwrap()
}

fn candidates(position: &Position) -> Vec<Candidate> {
    let in_cell = |cell| {
        let digits = position.candidates(cell).iter();
        digits.map(move |digit| Candidate::new(cell, digit))
    };
    position
        .puzzle()
        .shape()
        .cells()
        .flat_map(in_cell)
        .collect()
}

fn is_answer(position: &Position, candidate: Candidate) -> bool {
    position.puzzle().solution().get(candidate.cell()) == candidate.digit()
}

fn places(position: &Position, unit: Unit, digit: Digit) -> Vec<Cell> {
    let cells = position.puzzle().rules().cells_of(unit);
    cells
        .filter(|&cell| position.candidates(cell).contains(digit))
        .collect()
}

fn cage_of(position: &Position, cell: Cell) -> &Cage {
    let mut rules = position.puzzle().rules().added().iter();
    let found = rules.find_map(|rule| match rule {
        Rule::Cage(cage) if cage.cells.contains(&cell) => Some(cage),
        _ => None,
    });
    found.unwrap()
}

#[test]
fn every_move_of_an_exercises_own_step_is_right() {
    for lesson in Lesson::all() {
        for seed in 0..8 {
            let exercise = lesson.practice(seed).unwrap();
            let step = &exercise.step;
            for &moved in step.placements().iter().chain(step.eliminations()) {
                let Verdict::Right(found) = judge(lesson, &exercise, moved) else {
                    panic!("{lesson:?} {seed}: {moved:?}")
                };
                assert_eq!(found.step.technique(), step.technique());
            }
        }
    }
}

#[test]
fn a_move_is_called_false_exactly_if_the_solution_says_so() {
    let (mut by_another, mut unproven) = (0, 0);
    for (seed, lesson) in Lesson::all().enumerate() {
        let exercise = lesson.practice(seed as u64).unwrap();
        let position = &exercise.position;
        for moved in candidates(position).into_iter().step_by(7) {
            let is_true = is_answer(position, moved) == (exercise.goal() == Goal::Place);
            let verdict = judge(lesson, &exercise, moved);
            let is_called_true = match &verdict {
                Verdict::Right(_) => true,
                Verdict::OtherTechnique(other) => {
                    assert_ne!(Some(*other), lesson.technique());
                    by_another += 1;
                    true
                }
                Verdict::Unproven => {
                    unproven += 1;
                    true
                }
                Verdict::OtherPlaces(units) => {
                    assert!(units.iter().all(|(_, cells)| !cells.is_empty()));
                    false
                }
                Verdict::OtherDigits(digits) => digits.is_empty(),
                Verdict::RemovesAnswer
                | Verdict::WrongSum(..)
                | Verdict::Miscounted
                | Verdict::NotAnswer => false,
                _ => panic!("{lesson:?}: {moved:?} can be made, but is {verdict:?}"),
            };
            assert_eq!(is_called_true, is_true, "{lesson:?} {moved:?}: {verdict:?}");
        }
    }
    assert!(by_another > 0 && unproven > 0);
}

/// Whether a lesson's technique makes a move, straight from the lesson's text.
fn is_instance(lesson: Lesson, position: &Position, moved: Candidate) -> bool {
    let (rules, cell, digit) = (position.puzzle().rules(), moved.cell(), moved.digit());
    let is_box = |unit| matches!(unit, Unit::Box(_));
    let empty = |unit| {
        let cells = rules.cells_of(unit);
        cells.filter(|&cell| position.digit(cell).is_none()).count()
    };
    let is_alone = |unit| places(position, unit, digit) == [cell];
    let is_confined = |base, cover| {
        let places = places(position, base, digit);
        let is_covered = |place| rules.units_of(place).any(|unit| unit == cover);
        !places.is_empty() && !places.contains(&cell) && places.into_iter().all(is_covered)
    };
    let has_naked_pair = |unit| {
        let others = rules.cells_of(unit).filter(|&other| other != cell);
        let sets: Vec<_> = others.map(|other| position.candidates(other)).collect();
        let mut pairs = sets
            .iter()
            .filter(|set| set.len() == 2 && set.contains(digit));
        pairs.any(|pair| sets.iter().filter(|&set| set == pair).count() == 2)
    };
    rules.units_of(cell).any(|unit| match lesson.id() {
        "full-house" => empty(unit) == 1,
        "hidden-single-box" => is_box(unit) && is_alone(unit),
        "hidden-single-line" => !is_box(unit) && is_alone(unit),
        "missing-digits" => empty(unit) <= 3 && is_alone(unit),
        "naked-single" => position.candidates(cell).len() == 1,
        "pointing" => {
            !is_box(unit)
                && rules
                    .units()
                    .any(|base| is_box(base) && is_confined(base, unit))
        }
        "claiming" => {
            is_box(unit)
                && rules
                    .units()
                    .any(|base| !is_box(base) && is_confined(base, unit))
        }
        "naked-pair" => has_naked_pair(unit),
        "cage-last-cell" => {
            let cage = cage_of(position, cell);
            let digits = cage.cells.iter().filter_map(|&each| position.digit(each));
            let values = Vec::from_iter(digits.chain([digit]).map(|each| u16::from(each.get())));
            values.len() == cage.cells.len() && cage.sum == Some(values.iter().sum())
        }
        "hidden-single-region" => unit.kind() == "region" && is_alone(unit),
        "hidden-single-diagonal" => unit.kind() == "diagonal" && is_alone(unit),
        "jigsaw-intersection" | "diagonal-intersection" => rules.units().any(|base| {
            let is_added = |unit: Unit| ["region", "diagonal"].contains(&unit.kind());
            (is_added(base) || is_added(unit)) && is_confined(base, unit)
        }),
        id => panic!("{id} has no definition here"),
    })
}

#[test]
fn any_instance_of_the_technique_is_right_and_nothing_else() {
    let is_defined = |lesson: &Lesson| {
        lesson.level() <= Level::Medium
            && ![
                Lesson::PairsAndTriples,
                Lesson::Technique(Technique::HiddenPair),
            ]
            .contains(lesson)
    };
    let variants = [
        "cage-last-cell",
        "hidden-single-region",
        "hidden-single-diagonal",
        "jigsaw-intersection",
        "diagonal-intersection",
    ]
    .map(|id| Lesson::named(id).unwrap());
    let mut other_instances = 0;
    for lesson in Lesson::classic().filter(is_defined).chain(variants) {
        for seed in 0..2 {
            let exercise = lesson.practice(seed).unwrap();
            let Exercise { position, step } = &exercise;
            for moved in candidates(position) {
                let is_right = matches!(judge(lesson, &exercise, moved), Verdict::Right(_));
                assert_eq!(
                    is_right,
                    is_instance(lesson, position, moved),
                    "{lesson:?} {seed}: {moved:?}"
                );
                let is_own = [step.placements(), step.eliminations()]
                    .concat()
                    .contains(&moved);
                other_instances += usize::from(is_right && !is_own);
            }
        }
    }
    assert!(other_instances > 0);
}

#[test]
fn a_move_that_the_board_itself_rules_out_is_told_so() {
    for lesson in ["naked-single", "x-wing"].map(|id| Lesson::named(id).unwrap()) {
        let exercise = lesson.practice(0).unwrap();
        let (position, rules) = (&exercise.position, exercise.position.puzzle().rules());
        let (clue, digit) = position.puzzle().grid().givens().next().unwrap();
        assert_eq!(
            judge(lesson, &exercise, Candidate::new(clue, digit)),
            Verdict::Filled
        );
        let peer = rules
            .peers(clue)
            .find(|&peer| position.digit(peer).is_none())
            .unwrap();
        match (
            exercise.goal(),
            judge(lesson, &exercise, Candidate::new(peer, digit)),
        ) {
            (Goal::Place, Verdict::Repeats(unit, copy)) => {
                assert_eq!(position.digit(copy), Some(digit));
                assert!(
                    [peer, copy]
                        .iter()
                        .all(|&cell| rules.units_of(cell).any(|each| each == unit))
                );
            }
            (goal, verdict) => assert_eq!((goal, verdict), (Goal::Remove, Verdict::NoCandidate)),
        }
    }
}

#[test]
fn a_wrong_digit_in_a_killer_is_told_what_it_breaks() {
    let mut kinds = [0; 3];
    for id in ["cage-last-cell", "rule-of-45"] {
        let lesson = Lesson::named(id).unwrap();
        let exercise = lesson.practice(0).unwrap();
        let position = &exercise.position;
        let shape = position.puzzle().shape();
        let in_cell = |cell| {
            shape
                .digits()
                .iter()
                .map(move |digit| Candidate::new(cell, digit))
        };
        for moved in shape
            .cells()
            .flat_map(in_cell)
            .filter(|&each| !is_answer(position, each))
        {
            let own = cage_of(position, moved.cell());
            match judge(lesson, &exercise, moved) {
                Verdict::RepeatsInCage(cage, copy) => {
                    assert!(cage == *own && own.cells.contains(&copy));
                    assert_eq!(position.digit(copy), Some(moved.digit()));
                    kinds[0] += 1;
                }
                Verdict::WrongSum(cage, total) => {
                    let answer = position.puzzle().solution().get(moved.cell());
                    let [tried, answer] = [moved.digit(), answer].map(|each| u16::from(each.get()));
                    assert_eq!((&cage, total), (own, own.sum.unwrap() + tried - answer));
                    kinds[1] += 1;
                }
                Verdict::Miscounted => {
                    assert_eq!(moved.cell(), exercise.step.placements()[0].cell());
                    kinds[2] += 1;
                }
                Verdict::Filled | Verdict::Repeats(..) | Verdict::NotAnswer => {}
                verdict => panic!("{id}: {moved:?} is {verdict:?}"),
            }
        }
    }
    assert!(!kinds.contains(&0), "{kinds:?}");
}
