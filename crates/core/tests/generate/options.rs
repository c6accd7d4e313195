use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use ninefold_core::Budget;
use ninefold_core::generate::{Date, Request, RequestError, Shortfall, Symmetry};
use ninefold_core::grid::{Cell, Puzzle};
use ninefold_core::logic::{self, Level, Technique};

use crate::{assert_sound, has_one_solution, make, request, shape};

/// The cells that a symmetry ties to one.
fn group(symmetry: Symmetry, side: usize, cell: Cell) -> Vec<Cell> {
    let (top, left) = (cell.row(), cell.column());
    let (bottom, right) = (side - 1 - top, side - 1 - left);
    let others = match symmetry {
        Symmetry::HalfTurn => vec![(bottom, right)],
        Symmetry::QuarterTurn => vec![(left, bottom), (bottom, right), (right, top)],
        Symmetry::Mirror => vec![(top, right)],
        Symmetry::Diagonal => vec![(left, top)],
        _ => vec![],
    };
    others
        .into_iter()
        .map(|(row, column)| Cell::new(row, column))
        .chain([cell])
        .collect()
}

fn has_symmetry(puzzle: &Puzzle, symmetry: Symmetry) -> bool {
    let mut tied = puzzle
        .grid()
        .givens()
        .flat_map(|(cell, _)| group(symmetry, puzzle.shape().side(), cell));
    tied.all(|cell| puzzle.grid().get(cell).is_some())
}

fn assert_minimal(puzzle: &Puzzle, symmetry: Symmetry) {
    assert_sound(puzzle);
    for (cell, _) in puzzle.grid().givens() {
        let mut fewer = puzzle.grid().clone();
        group(symmetry, puzzle.shape().side(), cell)
            .into_iter()
            .for_each(|cell| fewer.set(cell, None));
        assert!(!has_one_solution(&fewer), "{cell} can go from {puzzle}");
    }
}

#[test]
fn clues_keep_the_symmetry() {
    for &symmetry in Symmetry::ALL {
        assert_eq!(symmetry.to_string().parse(), Ok(symmetry));
        for (side, level) in [
            (4, Level::Beginner),
            (6, Level::Easy),
            (9, Level::Hard),
            (12, Level::Medium),
        ] {
            for puzzle in make(&request(side).level(level).symmetry(symmetry), 3) {
                assert!(has_symmetry(&puzzle, symmetry), "{symmetry}: {puzzle}");
            }
        }
    }
    assert!(
        make(&request(9), 10)
            .iter()
            .all(|puzzle| has_symmetry(puzzle, Symmetry::HalfTurn))
    );
}

#[test]
fn no_group_of_a_minimal_puzzle_can_go() {
    for &symmetry in Symmetry::ALL {
        for (side, count) in [(4, 20), (6, 20), (8, 2), (9, 2)] {
            for puzzle in make(&request(side).minimal(true).symmetry(symmetry), count) {
                assert!(has_symmetry(&puzzle, symmetry));
                assert_minimal(&puzzle, symmetry);
            }
        }
    }
}

#[test]
fn minimal_alone_means_no_symmetry_and_any_level() {
    let puzzles = make(&request(9).minimal(true), 300);
    assert!(
        !puzzles
            .iter()
            .any(|puzzle| has_symmetry(puzzle, Symmetry::HalfTurn))
    );
    assert_eq!(
        puzzles
            .iter()
            .map(logic::level)
            .collect::<BTreeSet<_>>()
            .len(),
        Level::ALL.len()
    );
}

#[test]
fn minimal_goes_with_a_level_and_a_range_of_clues() {
    for level in [Level::Beginner, Level::Hard] {
        let puzzle = make(&request(9).minimal(true).level(level).clues(27..=28), 1).remove(0);
        assert_minimal(&puzzle, Symmetry::None);
        assert_eq!(logic::level(&puzzle), level);
        assert!((27..=28).contains(&puzzle.grid().clue_count()));
    }
}

#[test]
fn the_clue_count_covers_its_range_at_the_level_asked_for() {
    for (side, level, range) in [
        (4, Level::Beginner, 4..=6),
        (9, Level::Beginner, 26..=28),
        (9, Level::Beginner, 79..=81),
        (9, Level::Easy, 45..=47),
        (9, Level::Hard, 40..=42),
        (9, Level::Medium, 22..=22),
        (12, Level::Medium, 70..=71),
    ] {
        let puzzles = make(
            &request(side)
                .level(level)
                .symmetry(Symmetry::None)
                .clues(range.clone()),
            20,
        );
        assert!(puzzles.iter().all(|puzzle| logic::level(puzzle) == level));
        let counts: BTreeSet<usize> = puzzles
            .iter()
            .map(|puzzle| puzzle.grid().clue_count())
            .collect();
        assert_eq!(counts, range.collect(), "{side}, {level}");
    }
}

#[test]
fn what_cannot_be_made_is_refused_with_the_reason() {
    let refusal = |request: Request| request.build().unwrap_err();
    assert_eq!(
        refusal(request(4).level(Level::Easy)),
        RequestError::Level(shape(4), Level::Easy)
    );
    assert_eq!(
        refusal(request(4).technique(Technique::XWing)),
        RequestError::Level(shape(4), Level::Hard)
    );
    assert_eq!(
        refusal(request(9).technique(Technique::XWing).level(Level::Easy)).to_string(),
        "x-wing makes a puzzle hard, not easy"
    );
    assert_eq!(
        refusal(request(9).clues(0..=16)).to_string(),
        "a 9x9 puzzle has from 17 to 81 clues"
    );
    assert_eq!(
        refusal(request(9).clues(82..=usize::MAX)),
        RequestError::Clues(shape(9))
    );
    assert_eq!(
        refusal(request(9).clues(RangeInclusive::new(30, 20))),
        RequestError::EmptyRange
    );
    assert_eq!(
        refusal(request(6).clues(15..=15)),
        RequestError::SymmetricClues(Symmetry::HalfTurn)
    );
    assert_eq!(
        refusal(request(9).symmetry(Symmetry::QuarterTurn).clues(30..=31)),
        RequestError::SymmetricClues(Symmetry::QuarterTurn)
    );
    assert_eq!(
        refusal(request(6).technique(Technique::Jellyfish)),
        RequestError::Technique(shape(6), Technique::Jellyfish)
    );
    assert_eq!(
        refusal(request(25).minimal(true)),
        RequestError::Minimal(shape(25))
    );
}

#[test]
fn a_hopeless_search_ends_with_its_budget() {
    // With one blank, the last empty cell of a unit solves any puzzle.
    let hopeless = request(9)
        .level(Level::Master)
        .clues(80..=80)
        .budget(Budget::steps(10_000));
    assert_eq!(
        hopeless.build().unwrap().puzzles(1).collect::<Vec<_>>(),
        [Err(Shortfall::GaveUp)]
    );
    assert!(
        request(9)
            .budget(Budget::steps(0))
            .build()
            .unwrap()
            .puzzle(1, 0)
            .is_err()
    );
}

#[test]
fn dates_follow_the_calendar() {
    // The times are those of `date -u -d DATE +%s`.
    for (seconds, text) in [
        (0, "1970-01-01"),
        (951_868_799, "2000-02-29"),
        (4_107_542_400, "2100-03-01"),
    ] {
        assert_eq!(Date::from_unix_time(seconds).unwrap().to_string(), text);
        assert_eq!(
            text.parse::<Date>().unwrap().seed().to_string(),
            text.replace('-', "")
        );
    }
    assert!(Date::from_unix_time(u64::MAX).is_err());
    for text in [
        "2100-02-29",
        "2026-04-31",
        "2026-13-01",
        "2026-01-00",
        "26-01-01",
        "2026-01",
        "today",
        "",
    ] {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
}
