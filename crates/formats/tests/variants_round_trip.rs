//! A variant that is written reads back whole, or is not written.

mod common;

use std::fs;

use ninefold_core::grid::{Cell, Digit, Grid, Shape};
use ninefold_core::rules::{
    Arrow, Cage, Diagonal, Direction, Dot, DotKind, ExtraRegion, LittleKiller, Palindrome, Parity,
    RegionSumLine, Renban, Rule, Rules, Thermometer, Variant, Whisper,
};
use ninefold_formats::native::{PuzzleLink, Symbols, parse_clues, rules_text};
use ninefold_formats::{OutputFormat, Record};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use common::{A, fixture, record};

/// The formats that hold every rule.
const COMPLETE: [&str; 5] = ["line", "csv", "json", "fpuzzles", "sudokupad"];

fn written(record: &Record, name: &str) -> Option<String> {
    let format: OutputFormat = name.parse().unwrap();
    let mut text = Vec::new();
    let outcome = format.write(&mut text, record, Symbols::Digits, |_| "Prose".into());
    assert_eq!(outcome.is_err(), text.is_empty());
    let header = if name == "csv" {
        OutputFormat::CSV_HEADER
    } else {
        ""
    };
    outcome
        .ok()
        .map(|()| header.to_owned() + str::from_utf8(&text).unwrap())
}

fn sample(name: &str) -> String {
    fs::read_to_string(fixture("variant-samples").join(format!("{name}.txt"))).unwrap()
}

/// One rule of each kind, laid out from a place and a number.
fn clues_at(side: usize, row: usize, column: usize, number: u8) -> Vec<Rule> {
    let cell =
        |down: usize, right: usize| Cell::new(row % (side - 1) + down, column % (side - 1) + right);
    let cells = || vec![cell(1, 1), cell(0, 1), cell(1, 0)];
    let dot = |kind| {
        Rule::Dot(Dot {
            cells: [cell(0, 0), cell(1, 0)],
            kind,
        })
    };
    let (start, direction) = [
        (Cell::new(0, column % side), Direction::DownLeft),
        (Cell::new(row % side, 0), Direction::DownRight),
        (Cell::new(side - 1, column % side), Direction::UpRight),
        (Cell::new(row % side, side - 1), Direction::UpLeft),
    ][usize::from(number % 4)];
    vec![
        Rule::Diagonal([Diagonal::Falling, Diagonal::Rising][row % 2]),
        Rule::ExtraRegion(ExtraRegion {
            cells: (0..side)
                .map(|at| Cell::new(at, (at + row) % side))
                .collect(),
        }),
        Rule::Parity(Parity {
            cell: cell(0, 0),
            is_even: number > 2,
        }),
        Rule::Cage(Cage {
            cells: cells(),
            sum: (number > 1).then_some(u16::from(number) * 7),
        }),
        Rule::Thermometer(Thermometer { cells: cells() }),
        dot(DotKind::White(number)),
        dot(DotKind::Black(number + 1)),
        dot(if number > 2 { DotKind::X } else { DotKind::V }),
        Rule::Whisper(Whisper {
            cells: cells(),
            gap: number,
        }),
        Rule::Palindrome(Palindrome { cells: cells() }),
        Rule::Arrow(Arrow {
            circle: vec![cell(1, 1)],
            line: cells(),
        }),
        Rule::Arrow(Arrow {
            circle: vec![cell(1, 1), cell(1, 0)],
            line: cells()[..2].into(),
        }),
        Rule::Renban(Renban { cells: cells() }),
        Rule::LittleKiller(LittleKiller {
            start,
            direction,
            sum: u16::from(number) * 9,
        }),
        Rule::RegionSumLine(RegionSumLine { cells: cells() }),
    ]
}

fn layouts() -> impl Strategy<Value = Rules> {
    let boxes = [(2, 2), (2, 3), (3, 2), (3, 3), (4, 4)]
        .map(|(height, width)| Rules::classic(Shape::new(height, width).unwrap()));
    let jigsaws = [4, 5, 7, 9, 11, 25].map(|side| {
        let shifted = (0..side * side).map(|cell| ((cell + 1) / side % side) as u8);
        Rules::jigsaw(&shifted.collect::<Vec<_>>()).unwrap()
    });
    prop::sample::select([&boxes[..], &jigsaws].concat())
}

fn variants() -> impl Strategy<Value = Grid> {
    let clues = prop::collection::vec((0..15_usize, 0..25_usize, 0..25_usize, 1..6_u8), 1..8);
    let named = prop::sample::subsequence(Variant::ALL, 0..5);
    (layouts(), clues, named, any::<bool>()).prop_map(|(layout, clues, named, is_restricted)| {
        let side = layout.shape().side();
        let mut rules = layout.with([Rule::Diagonal(Diagonal::Rising)]).unwrap();
        for (kind, row, column, number) in clues {
            let rule = clues_at(side, row, column, number).swap_remove(kind);
            rules = rules.with([rule]).unwrap_or(rules);
        }
        for variant in named {
            rules = rules.with_variant(variant).unwrap_or(rules);
        }
        let mut grid = Grid::empty(rules.shape()).with_rules(rules);
        grid.set(Cell::new(0, 1), Digit::new(1));
        grid.set(Cell::new(3, 2), Digit::new(side as u8));
        if is_restricted {
            grid.restrict(
                Cell::new(side - 1, 0),
                [2, side as u8].into_iter().filter_map(Digit::new).collect(),
            );
        }
        grid
    })
}

proptest! {
    #![proptest_config(Config { cases: 120, rng_seed: RngSeed::Fixed(16), ..Config::default() })]

    #[test]
    fn any_rules_come_back_from_every_complete_format(grid in variants()) {
        let link = PuzzleLink::to(&grid).for_sharing();
        prop_assert_eq!(&link.parse::<PuzzleLink>().unwrap().clues, &grid);
        let shared = record(format!("https://example.org/#{link}"));
        prop_assert_eq!(shared.grid(), &grid);
        for name in COMPLETE {
            let text = written(&shared, name).unwrap();
            prop_assert_eq!(&record(&text).into_grid(), &grid, "{}", text);
        }
        let rules = rules_text(grid.rules());
        prop_assert!(rules.chars().all(|symbol| matches!(symbol, 'a'..='z' | '0'..='9' | '.' | '-' | '~')));
        let boxes = Some(grid.shape()).filter(|shape| shape.has_boxes());
        let parsed = parse_clues(&grid.to_string(), boxes, &rules).unwrap();
        prop_assert_eq!(parsed.rules(), grid.rules());
    }
}

/// The text is promised for good, and a variant that is added without one fails here.
#[test]
fn the_text_of_every_variant_stays_as_it_is() {
    let text = "windoku~extra-region.111213141516171821~disjoint-groups~anti-knight~anti-king\
        ~even-odd.e-11.o-12~killer.17-1112.2122~thermo.131211~kropki.w-1112.b-1213.w3-2122.b3-2223\
        ~xv.x-3132.v-3233~non-consecutive~negative-ratio~negative-xv~whisper.4142.4-5152\
        ~palindrome.616263~arrow.717273.8182-828384~renban.9192~little-killer.22-dr-13~region-sum.131415";
    let jigsaw = "jigsaw.aaabcabbccdbcddd~diagonal.rising";
    let mut variants = Vec::new();
    for (cells, text) in [(A, text), ("................", jigsaw)] {
        let clues = parse_clues(cells, None, text).unwrap();
        assert_eq!(rules_text(clues.rules()), text);
        variants.extend(clues.rules().variants());
    }
    variants.sort_unstable();
    assert_eq!(variants, Variant::ALL);
}

#[test]
fn another_programs_text_is_written_as_that_program_wrote_it() {
    for name in [
        "solo-diagonal",
        "solo-jigsaw",
        "solo-killer",
        "solo-killer-6x6",
        "solo-jigsaw-killer",
        "jsudoku-killer",
        "jsudoku-killer-diagonal",
        "sudokuwiki-diagonal",
        "forum-jigsaw",
    ] {
        let (text, format) = (sample(name), name.split('-').next().unwrap());
        assert_eq!(written(&record(&text), format), Some(text), "{name}");
    }
}

#[test]
fn a_format_takes_just_the_puzzles_that_it_can_hold() {
    let killer = written(&record(sample("solo-killer")), "line").unwrap();
    for (text, partial) in [
        (
            killer.clone(),
            &["solo", "jsudoku", "sudokuwiki", "forum"][..],
        ),
        (killer.replacen('.', "2", 1), &["solo"]),
        (
            killer.replace("killer.8-1121", "killer"),
            &["jsudoku", "forum"],
        ),
        (killer.replace("~:", "~:diagonal.rising~"), &[]),
        (sample("jsudoku-killer-diagonal"), &["solo", "jsudoku"]),
        (sample("forum-jigsaw"), &["solo", "sudokuwiki", "forum"]),
        (format!("{A}~:windoku"), &["sudokuwiki"]),
        (format!("{A}~:anti-king"), &[]),
    ] {
        let puzzle = record(&text);
        for name in OutputFormat::NAMES {
            let read = written(&puzzle, name).map(|text| record(text).into_grid());
            let holds = COMPLETE.contains(&name) || partial.contains(&name);
            assert_eq!(
                read.as_ref(),
                holds.then_some(puzzle.grid()),
                "{name}: {text}"
            );
        }
    }
}
