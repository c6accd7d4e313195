//! The sentences state exactly the rules that a puzzle has.

use std::collections::BTreeSet;

use ninefold_core::grid::{Cell, Shape};
use ninefold_core::rules::{
    Arrow, Cage, Diagonal, Direction, Dot, DotKind, ExtraRegion, LittleKiller, Negative,
    Palindrome, Parity, RegionSumLine, Renban, Rule, Rules, Thermometer, Variant, Whisper,
};
use ninefold_words::{Language, Noun, Words};

/// The first cells of a row.
fn row(row: usize, count: usize) -> Vec<Cell> {
    (0..count).map(|column| Cell::new(row, column)).collect()
}

fn six_with(rules: impl IntoIterator<Item = Rule>) -> Rules {
    let classic = Rules::classic(Shape::with_side(6).unwrap());
    classic.with(rules).unwrap()
}

fn cage(at: usize, sum: Option<u16>) -> Rule {
    let cells = row(at, 6);
    Rule::Cage(Cage { cells, sum })
}

fn dot(at: usize, kind: DotKind) -> Rule {
    let cells = [Cell::new(at, 0), Cell::new(at, 1)];
    Rule::Dot(Dot { cells, kind })
}

fn whisper(at: usize, gap: u8) -> Rule {
    let cells = row(at, 3);
    Rule::Whisper(Whisper { cells, gap })
}

fn arrow(circle_cells: usize) -> Rule {
    Rule::Arrow(Arrow {
        circle: row(0, circle_cells),
        line: row(0, 6).split_off(circle_cells - 1),
    })
}

fn example(variant: Variant) -> Rules {
    let (cells, cell) = (row(0, 6), Cell::new(0, 0));
    six_with([match variant {
        Variant::Jigsaw => {
            return Rules::jigsaw(&Vec::from_iter((0..36).map(|at| at / 6))).unwrap();
        }
        Variant::ExtraRegion => Rule::ExtraRegion(ExtraRegion { cells }),
        Variant::EvenOdd => Rule::Parity(Parity {
            cell,
            is_even: true,
        }),
        Variant::Killer => cage(0, Some(21)),
        Variant::Thermo => Rule::Thermometer(Thermometer { cells }),
        Variant::Kropki => dot(0, DotKind::White(1)),
        Variant::Xv => dot(0, DotKind::X),
        Variant::Whisper => whisper(0, 3),
        Variant::Palindrome => Rule::Palindrome(Palindrome { cells }),
        Variant::Arrow => arrow(1),
        Variant::Renban => Rule::Renban(Renban { cells }),
        Variant::RegionSum => Rule::RegionSumLine(RegionSumLine { cells }),
        Variant::LittleKiller => Rule::LittleKiller(LittleKiller {
            start: cell,
            direction: Direction::DownRight,
            sum: 20,
        }),
        _ => return six_with([]).with_variant(variant).unwrap(),
    }])
}

/// The English sentences after the first.
fn added(rules: impl IntoIterator<Item = Rule>) -> String {
    Words::default().brief_rules(&six_with(rules), Noun::Digit)[1..].join(" ")
}

#[test]
fn every_variant_has_a_name_and_sentences_of_its_own_in_every_language() {
    for words in Language::ALL.map(Words::new) {
        let mut names = BTreeSet::from([words.variants_title(&[])]);
        let mut texts = BTreeSet::from([words.brief_rules(&six_with([]), Noun::Digit)]);
        for &variant in Variant::ALL {
            assert!(names.insert(words.variants_title(&[variant])), "{variant}");
            let is_new = texts.insert(words.brief_rules(&example(variant), Noun::Digit));
            // The one window of a 6x6 grid is a shaded region like any other.
            assert_eq!(is_new, variant != Variant::ExtraRegion, "{variant}");
        }
    }
}

#[test]
fn the_first_sentence_follows_the_size_the_regions_and_the_symbols() {
    let first = |rules, noun| Words::default().brief_rules(&rules, noun).remove(0);
    assert_eq!(
        first(example(Variant::Jigsaw), Noun::Digit),
        "Fill the grid so that every row, column and outlined region holds each digit from 1 to 6 once."
    );
    assert!(
        first(example(Variant::Diagonal), Noun::Symbol).ends_with("box holds each symbol once.")
    );
    assert!(first(example(Variant::Killer), Noun::Symbol).contains("from 1 to 6"));
    let classic = Words::default().rules_of(&six_with([]));
    assert_eq!(
        classic[3],
        "Each box of 2 by 3 cells holds each symbol once."
    );
}

#[test]
fn the_sentences_follow_the_form_that_a_rule_takes() {
    let negative = Rule::Negative(Negative::Consecutive);
    let full = |sum| Vec::from_iter((0..6).map(|at| cage(at, sum)));
    #[rustfmt::skip]
    let cases: [(Vec<Rule>, &str, &str); 12] = [
        (vec![Rule::Diagonal(Diagonal::Rising)], "bottom left to top right", "two"),
        (full(Some(21)), "add up to the number in its corner,", "no cage"),
        (full(None), "never holds the same digit twice", "add up"),
        (vec![cage(0, None), cage(1, Some(21))], "if it has one. Some cells are in no cage", "twice"),
        (vec![dot(0, DotKind::White(1))], "differ by 1. A missing", "black"),
        (vec![dot(0, DotKind::Black(2)), dot(1, DotKind::Black(3))], "the number in the dot", "twice"),
        (vec![dot(0, DotKind::Black(2)), negative.clone()], "no dot on it never differ", "A missing"),
        (vec![dot(0, DotKind::V), negative], "share an edge never differ", "10"),
        (vec![whisper(0, 4)], "at least 4.", "number"),
        (vec![whisper(0, 4), whisper(1, 3)], "the number on the line, or by at least 3", "4"),
        (vec![arrow(1)], "digit in its circle", "oval"),
        (vec![arrow(2)], "oval is read", "digit in"),
    ];
    for (rules, said, unsaid) in cases {
        let text = added(rules);
        assert!(text.contains(said) && !text.contains(unsaid), "{text}");
    }
}

#[test]
fn a_title_names_a_negative_rule_together_with_its_marks() {
    use Variant::*;
    let title = |variants: &[Variant]| Words::default().variants_title(variants);
    assert_eq!(title(&[Jigsaw, Killer]), "Jigsaw + Killer");
    assert_eq!(
        title(&[Kropki, Xv, NonConsecutive, NegativeRatio, NegativeXv]),
        "Negative kropki + Negative XV"
    );
}

#[test]
fn the_list_of_clues_has_every_cell_that_a_picture_would_mark() {
    for &variant in Variant::ALL
        .iter()
        .filter(|&&other| other != Variant::Diagonal)
    {
        let rules = example(variant);
        let cells = rules
            .added()
            .iter()
            .flat_map(|rule| rule.cells(rules.shape()));
        let expected = Vec::from_iter(cells.map(|cell| cell.to_string()));
        let text = Words::default().listed_clues(&rules).join(" ");
        let is_cell = |word: &&str| word.starts_with('r') && word.len() == 4;
        let listed = Vec::from_iter(text.split([' ', ':']).filter(is_cell));
        assert_eq!(listed, expected, "{text}");
    }
    assert_eq!(
        Words::new(Language::Catalan)
            .listed_clues(&six_with([arrow(2), dot(1, DotKind::Black(3))])),
        [
            "Punt negre, raó 3: f2c1 f2c2",
            "Fletxa des de f1c1 f1c2: f1c3 f1c4 f1c5 f1c6"
        ]
    );
}
