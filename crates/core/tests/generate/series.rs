use std::collections::{BTreeSet, HashSet};

use ninefold_core::generate::{Shortfall, Symmetry};
use ninefold_core::grid::{Grid, Puzzle};
use ninefold_core::logic::{Level, Technique};

use crate::{has_one_solution, make, naive, request, shape};

#[test]
fn a_puzzle_does_not_depend_on_those_made_with_it() {
    for (request, count) in [
        (request(9).minimal(true), 600),
        (request(9).level(Level::Medium), 40),
        (request(9).technique(Technique::XWing), 6),
        (request(6).level(Level::Hard), 6),
        (request(16), 3),
    ] {
        let generator = request.build().unwrap();
        let alone: Vec<_> = (0..count)
            .map(|number| generator.puzzle(5, number))
            .collect();
        assert_eq!(generator.batch(5, 0..count), alone);
        assert_eq!(generator.batch(5, 2..count), alone[2..]);
        assert!(
            generator
                .puzzles(5)
                .zip(alone)
                .all(|(listed, alone)| listed == Ok(alone.unwrap()))
        );
    }
}

#[test]
fn near_seeds_numbers_and_levels_share_no_solution() {
    let mut solutions = HashSet::new();
    for level in [Level::Beginner, Level::Easy, Level::Medium] {
        let generator = request(9).level(level).build().unwrap();
        for puzzle in (0..10).flat_map(|seed| generator.batch(seed, 0..10)) {
            assert!(solutions.insert(puzzle.unwrap().solution().clone()));
        }
    }
}

#[test]
fn a_small_kind_is_listed_in_full_and_then_said_to_be_exhausted() {
    let mut expected = BTreeSet::new();
    let groups = [[0, 3, 15, 12], [1, 7, 14, 8], [2, 11, 13, 4], [5, 6, 10, 9]];
    for solution in naive::solutions(&Grid::empty(shape(4)), usize::MAX) {
        for (first, second) in
            (0..4).flat_map(|first| (0..first).map(move |second| (first, second)))
        {
            let mut values = solution.clone();
            groups[first]
                .iter()
                .chain(&groups[second])
                .for_each(|&cell| values[cell] = 0);
            if has_one_solution(&Grid::from_values(shape(4), &values).unwrap()) {
                expected.insert(values);
            }
        }
    }
    let generator = request(4)
        .symmetry(Symmetry::QuarterTurn)
        .clues(8..=8)
        .build()
        .unwrap();
    let mut series: Vec<_> = generator.puzzles(1).collect();
    assert_eq!(
        series.pop(),
        Some(Err(Shortfall::Exhausted(expected.len() as u64)))
    );
    let mut made: Vec<_> = series
        .into_iter()
        .map(|puzzle| puzzle.unwrap().grid().values().to_vec())
        .collect();
    made.sort();
    assert_eq!(made, Vec::from_iter(expected));
}

/// The rectangles whose two digits could trade places. A grid with a regular pattern has far more,
/// or none.
fn swappable_rectangles(puzzle: &Puzzle) -> usize {
    let (shape, values) = (puzzle.shape(), puzzle.solution().grid().values());
    let side = shape.side();
    let pairs = || (0..side).flat_map(|first| (0..first).map(move |second| (first, second)));
    let is_swappable = |&((top, bottom), (left, right)): &((usize, usize), (usize, usize))| {
        (top / shape.box_height() == bottom / shape.box_height()
            || left / shape.box_width() == right / shape.box_width())
            && values[top * side + left] == values[bottom * side + right]
            && values[top * side + right] == values[bottom * side + left]
    };
    pairs()
        .flat_map(|rows| pairs().map(move |columns| (rows, columns)))
        .filter(is_swappable)
        .count()
}

#[test]
fn solutions_keep_no_trace_of_a_regular_pattern() {
    // In a random grid, each of the rectangles in two boxes has about this chance of being
    // swappable.
    for (side, box_side, count) in [(9, 3, 200), (16, 4, 20), (25, 5, 8)] {
        let rectangles = side * (box_side - 1) * side * (side - box_side) / 2;
        let expected = rectangles as f64 / usize::pow(side - box_side, 2) as f64;
        let found: usize = make(&request(side).level(Level::Beginner), count)
            .iter()
            .map(swappable_rectangles)
            .sum();
        let ratio = found as f64 / count as f64 / expected;
        assert!((0.7..1.3).contains(&ratio), "{side}: {ratio}");
    }
}
