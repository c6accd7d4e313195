//! A debug build panics on a missing message or variable, and on a family or subtype with no sentences.
//! So wording a step of every technique also checks that each has its words.

use std::collections::{BTreeSet, HashSet};

use ninefold_core::grid::{Cell, Digit, Puzzle, Shape};
use ninefold_core::logic::{Candidate, Explainer, Hint, Level, Step, Technique, TechniqueSet};
use ninefold_core::rules::Rules;
use ninefold_core::solve::Solver;
use ninefold_words::{Language, Narrator, Words};

fn puzzle(text: &str) -> Puzzle {
    Solver::new()
        .check(&text.parse().unwrap())
        .unwrap()
        .unique()
        .unwrap()
}

fn narrator(language: Language) -> Narrator {
    Narrator::for_rules(
        Words::new(language),
        &Rules::classic(Shape::CLASSIC),
        |digit| digit.to_string(),
    )
}

/// Paths with all techniques, and with each alone, since easier ones hide the rare ones.
fn steps() -> Vec<Step> {
    let alone = Technique::ALL
        .iter()
        .filter(|technique| technique.is_classic())
        .map(|&technique| TechniqueSet::up_to(Level::Easy) | technique.into());
    let mut steps = Vec::new();
    for puzzle in include_str!("puzzles.txt").lines().map(puzzle) {
        for (index, techniques) in [TechniqueSet::ALL]
            .into_iter()
            .chain(alone.clone())
            .enumerate()
        {
            let path = Explainer::new()
                .techniques(techniques)
                .explain(&puzzle)
                .unwrap();
            let shown = path
                .steps()
                .iter()
                .filter(|step| index == 0 || step.technique().level() > Level::Easy);
            steps.extend(shown.take(if index == 0 { usize::MAX } else { 2 }).cloned());
        }
    }
    steps
}

#[test]
fn every_classic_technique_names_what_it_changes_in_every_language() {
    let steps = steps();
    let subtypes: HashSet<_> = steps.iter().filter_map(Step::subtype).collect();
    assert_eq!(subtypes.len(), 13, "some are missing from {subtypes:?}");
    let seen: TechniqueSet = steps.iter().map(Step::technique).collect();
    let mut unseen = (TechniqueSet::ALL - seen).iter();
    assert_eq!(unseen.find(|technique| technique.is_classic()), None);

    for (language, row) in Language::ALL.into_iter().zip(['r', 'f', 'f']) {
        let narrator = narrator(language);
        for step in &steps {
            let (look, reason, conclusion) = (
                narrator.look(step),
                narrator.reason(step),
                narrator.conclusion(step),
            );
            for text in [&look, &reason, &conclusion] {
                assert!(
                    text.starts_with(char::is_uppercase) && text.ends_with(['.', '?']),
                    "{text}"
                );
                assert!(
                    !["  ", " ,", " .", "()", "{", "\n"]
                        .iter()
                        .any(|flaw| text.contains(flaw)),
                    "{text}"
                );
            }
            for changed in step
                .placements()
                .iter()
                .chain(step.eliminations())
                .map(|changed| changed.cell())
            {
                let name = format!("{row}{}c{}", changed.row() + 1, changed.column() + 1);
                assert!(conclusion.contains(&name), "{conclusion} lacks {name}");
            }
        }
    }
}

#[test]
fn each_technique_has_a_name_of_its_own() {
    for words in Language::ALL.map(Words::new) {
        let names: BTreeSet<_> = Technique::ALL
            .iter()
            .map(|&technique| words.technique_name(technique))
            .collect();
        assert_eq!(names.len(), Technique::ALL.len());
    }
}

#[test]
fn a_single_says_where_why_and_what_follows_in_the_callers_symbols() {
    let puzzle = puzzle("1... ..2. .3.. ...4");
    let path = Explainer::new().explain(&puzzle).unwrap();
    let symbol = |digit: Digit| ["●", "▲", "■", "★"][usize::from(digit.get()) - 1].to_owned();
    assert_eq!(
        Narrator::for_rules(Words::default(), puzzle.rules(), symbol).why(&path.steps()[0]),
        "In box 1, only one cell can hold ▲. It is already in r2c3, which rules out the other empty cells. \
         So r1c2 (row 1, column 2) is ▲."
    );
}

#[test]
fn catalan_shortens_the_article_before_one() {
    let path = Explainer::new()
        .explain(&puzzle(".243 3421 4312 2134"))
        .unwrap();
    assert!(
        narrator(Language::Catalan)
            .reason(&path.steps()[0])
            .ends_with("només hi falta l'1.")
    );
}

#[test]
fn a_mistake_is_given_away_in_stages() {
    let mistake = Candidate::new(Cell::new(4, 7), Digit::new(3).unwrap());
    for hint in [Hint::WrongEntry(mistake), Hint::WronglyRemoved(mistake)] {
        let narrator = narrator(Language::Spanish);
        assert!(narrator.hint_look(&hint).ends_with("en la caja 6."));
        assert!(
            narrator
                .hint_why(&hint)
                .contains("f5c8 (fila 5, columna 8)")
        );
        assert!(narrator.hint_conclusion(&hint).ends_with("f5c8."));
    }
}
