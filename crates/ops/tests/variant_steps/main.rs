//! Steps under the rules of variants: sound, complete, of their level, and worded.
//!
//! These tests are here because they need the core, the readers and the words together.

#[expect(dead_code, reason = "only its check of one digit is used here")]
#[path = "../../../core/tests/naive/variants.rs"]
mod naive;
mod proof;

use std::collections::BTreeMap;

use ninefold_core::Budget;
use ninefold_core::grid::Puzzle;
use ninefold_core::logic::{
    self, Candidate, Explainer, Hint, Level, Position, Step, Technique, TechniqueSet,
};
use ninefold_core::rules::Variant;
use ninefold_core::solve::Solver;
use ninefold_formats::{ReadOptions, read_text};
use ninefold_words::{Language, Narrator, Words};

/// What the commands allow an explanation.
const BUDGET: Budget = Budget::steps(1_000_000);

/// Lines, dots and the hard killers may use up any budget, which takes seconds for each of them.
const SHORT_BUDGET: Budget = Budget::steps(5_000);

/// Of each outside set, one puzzle in so many is explained, unless `NINEFOLD_FULL_SETS` is set.
const SAMPLE_INTERVAL: usize = 4;

fn puzzle(text: &str) -> Option<Puzzle> {
    let record = read_text(text, &ReadOptions::default()).remove(0).ok()?;
    Solver::new().check(record.grid()).unwrap().unique()
}

/// Between them, their paths have every technique of variants and every kind of clue.
fn samples() -> impl Iterator<Item = Puzzle> {
    include_str!("puzzles.txt")
        .lines()
        .map(|line| puzzle(line).unwrap())
}

/// Goes through paths, and counts the steps of each technique.
struct Reader {
    /// How many steps of each technique in one path are proven and worded. All must fit the solution.
    thorough: usize,
    in_path: BTreeMap<Technique, usize>,
}

impl Reader {
    /// The steps within the budget, and whether they fill the grid.
    fn path(&mut self, explainer: &Explainer, puzzle: &Puzzle) -> (Vec<Step>, bool) {
        let (path, _) = explainer.explain_partial(puzzle);
        let narrators = narrators(puzzle);
        let mut position = Position::new(puzzle);
        self.in_path.clear();
        for step in path.steps() {
            assert_fits_solution(step, puzzle);
            self.step(step, &position, &narrators);
            position.apply(step);
        }
        let is_full = puzzle
            .shape()
            .cells()
            .all(|cell| position.digit(cell).is_some());
        assert_eq!(path.is_complete(), is_full);
        (path.steps().to_vec(), is_full)
    }

    fn step(&mut self, step: &Step, position: &Position, narrators: &[Narrator]) {
        let rules = position.puzzle().rules();
        assert!(step.technique().applies_to(rules), "{rules:?}: {step:?}");
        let count = self.in_path.entry(step.technique()).or_default();
        *count += 1;
        if *count > self.thorough {
            return;
        }
        narrators
            .iter()
            .for_each(|narrator| assert_is_worded(step, narrator));
        let Some(trial) = step.trial() else {
            return assert!(proof::follows(step, position), "{rules:?}: {step:?}");
        };
        let mut supposed = position.clone();
        supposed.enter(trial.supposed().cell(), Some(trial.supposed().digit()));
        for consequence in trial.consequences() {
            self.step(consequence, &supposed, narrators);
            supposed.apply(consequence);
        }
        assert!(proof::contradicts(trial, &supposed), "{rules:?}: {step:?}");
    }
}

fn narrators(puzzle: &Puzzle) -> Vec<Narrator> {
    let narrator = |words| Narrator::for_rules(words, puzzle.rules(), |digit| digit.to_string());
    Language::ALL.map(Words::new).map(narrator).into()
}

fn assert_fits_solution(step: &Step, puzzle: &Puzzle) {
    let is_true = |one: &Candidate| puzzle.solution().get(one.cell()) == one.digit();
    assert!(
        step.placements().iter().all(is_true) && !step.eliminations().iter().any(is_true),
        "{puzzle:?}: {step:?}"
    );
}

/// A debug build also panics on a missing message or variable.
fn assert_is_worded(step: &Step, narrator: &Narrator) {
    let is_jigsaw = narrator.rules().regions().is_some();
    let name = narrator.words().technique_name(step.technique());
    for text in [narrator.look(step), narrator.why(step)] {
        let has = |parts: &[&str]| {
            parts
                .iter()
                .any(|part| text.contains(part) || name.contains(part))
        };
        assert!(
            text.starts_with(char::is_uppercase) && text.ends_with(['.', '?']),
            "{text}"
        );
        assert!(
            !has(&[
                "  ",
                " ,",
                " .",
                "()",
                "{",
                "\n",
                " de el ",
                " a el ",
                "= -",
                "In the rising",
                "in the rising",
                "In the falling",
                "in the falling"
            ]),
            "{text}"
        );
        assert!(
            !(is_jigsaw && has(&["box", "caja", "caixa"])),
            "{name}: {text}"
        );
    }
}

fn hardest_level(steps: &[Step]) -> Level {
    steps
        .iter()
        .map(|step| step.technique().level())
        .max()
        .unwrap_or(Level::Beginner)
}

/// The level comes from one search, the hardest technique from a second and the path from a third.
fn assert_ratings_agree(puzzle: &Puzzle, path: &[Step]) -> Level {
    let level = logic::level(puzzle);
    let hardest = logic::hardest_technique(puzzle);
    assert_eq!(
        hardest.map_or(Level::Beginner, Technique::level),
        level,
        "{puzzle:?}"
    );
    assert_eq!(hardest_level(path), level, "{puzzle:?}");
    level
}

#[test]
fn every_technique_of_variants_is_sound_and_worded() {
    let mut reader = Reader {
        thorough: 1,
        in_path: BTreeMap::new(),
    };
    let mut unseen = TechniqueSet::ALL;
    for puzzle in samples() {
        let (steps, is_complete) = reader.path(&Explainer::new(), &puzzle);
        assert!(is_complete, "{puzzle:?}");
        assert_ratings_agree(&puzzle, &steps);
        assert_eq!(logic::se_rating(&puzzle, BUDGET), None);
        unseen = unseen - reader.in_path.keys().copied().collect();
    }
    let unseen = unseen.iter().filter(|technique| !technique.is_classic());
    assert_eq!(Vec::from_iter(unseen), []);
}

#[test]
fn every_step_on_offer_is_sound_and_worded() {
    for puzzle in samples() {
        let narrators = narrators(&puzzle);
        let mut position = Position::new(&puzzle);
        let path = Explainer::new().explain(&puzzle).unwrap();
        for steps in path.steps().chunks(path.steps().len().div_ceil(3)) {
            let mut reader = Reader {
                thorough: 1,
                in_path: BTreeMap::new(),
            };
            for hint in Explainer::new().all_hints(&position).0 {
                let Hint::Step(step) = hint else {
                    panic!("{puzzle:?}: {hint:?}")
                };
                assert_fits_solution(&step, &puzzle);
                reader.step(&step, &position, &narrators);
            }
            steps.iter().for_each(|step| position.apply(step));
        }
    }
}

#[test]
fn a_trial_keeps_the_rules_that_no_chosen_technique_knows() {
    let mut reader = Reader {
        thorough: 5,
        in_path: BTreeMap::new(),
    };
    let explainer = Explainer::new().techniques("singles,trial".parse().unwrap());
    let mut broken_clues = 0;
    for puzzle in samples().filter(|puzzle| puzzle.shape().side() <= 6) {
        let (steps, is_complete) = reader.path(&explainer, &puzzle);
        assert!(is_complete, "{puzzle:?}");
        broken_clues += steps
            .iter()
            .filter_map(|step| step.trial()?.broken_clue())
            .count();
    }
    assert!(broken_clues > 0);
}

/// The line in column 5 has one digit, and fillings that come after tries which fail.
#[test]
fn a_failed_try_does_not_lose_the_later_fillings_of_a_line() {
    let puzzle = puzzle(".......6.2..8...........................5..3.......4...4.....................1...\
         ~:renban.1121313242.12222333.243526.293948382818.51616253.55657585.564647586777.71726352.737483849594.979899").unwrap();
    let mut reader = Reader {
        thorough: 1,
        in_path: BTreeMap::new(),
    };
    reader.path(
        &Explainer::new().techniques(TechniqueSet::up_to(Level::Hard)),
        &puzzle,
    );
    assert!(reader.in_path.contains_key(&Technique::ClueFillings));
}

#[test]
fn the_proof_refuses_a_step_in_a_position_that_lacks_its_premises() {
    let mut refused = TechniqueSet::EMPTY;
    for puzzle in samples() {
        let start = Position::new(&puzzle);
        for step in Explainer::new().explain(&puzzle).unwrap().steps() {
            let is_wanted =
                !refused.contains(step.technique()) && step.technique().level() == Level::Medium;
            if is_wanted && !proof::follows(step, &start) {
                refused = refused | step.technique().into();
            }
        }
    }
    for technique in [
        Technique::CagePartners,
        Technique::ClueCandidates,
        Technique::RuleOf45Units,
    ] {
        assert!(refused.contains(technique), "{refused:?}");
    }
}

/// Prints, for each set, how many puzzles have each level and how many paths ran out of budget.
#[test]
#[ignore = "needs variants/generated.jsonl in NINEFOLD_TEST_DATA"]
fn no_step_is_unsound_in_the_generated_variants() {
    let folder = std::env::var("NINEFOLD_TEST_DATA").expect("set NINEFOLD_TEST_DATA");
    let lines = std::fs::read_to_string(format!("{folder}/variants/generated.jsonl")).unwrap();
    let mut reader = Reader {
        thorough: 3,
        in_path: BTreeMap::new(),
    };
    let mut tally = BTreeMap::<String, ([usize; 6], usize)>::new();
    let is_sampled = std::env::var_os("NINEFOLD_FULL_SETS").is_none();
    let mut places = BTreeMap::<String, usize>::new();
    for line in lines.lines() {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        let set = record["set"].as_str().unwrap();
        let place = places.entry(set.to_owned()).and_modify(|place| *place += 1);
        if !place.or_default().is_multiple_of(SAMPLE_INTERVAL) && is_sampled {
            continue;
        }
        // The others have a rule that is not supported, or not one solution.
        let Some(puzzle) = puzzle(&record["fpuzzles"].to_string()) else {
            continue;
        };
        let variants = puzzle.rules().variants();
        let has_lines = variants.iter().any(|&variant| variant > Variant::Killer);
        let must_complete = !has_lines && set != "killer-hard";
        let budget = if must_complete { BUDGET } else { SHORT_BUDGET };
        let (steps, is_complete) = reader.path(&Explainer::new().budget(budget), &puzzle);
        let (levels, gave_up) = tally.entry(set.to_owned()).or_default();
        if is_complete {
            levels[usize::from(assert_ratings_agree(&puzzle, &steps).number()) - 1] += 1;
        } else {
            assert!(!must_complete, "{}", record["name"]);
            *gave_up += 1;
        }
    }
    assert!(tally.len() > 20);
    tally
        .iter()
        .for_each(|(set, (levels, gave_up))| println!("{set:20} {levels:3?} gave up on {gave_up}"));
}
