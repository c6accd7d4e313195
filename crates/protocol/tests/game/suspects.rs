//! Finding the clue that was mistyped or left out.

use ninefold_core::generate::{Request, Symmetry};
use ninefold_core::grid::{Digit, Grid, Shape};
use ninefold_core::logic::Level;
use serde_json::json;

use crate::{CLASSIC, list, open};

/// Of the typos that leave no solution or several, how the true one was ranked.
#[derive(Debug, Default)]
struct Tally {
    typos: usize,
    first: usize,
    marked: usize,
}

/// Makes one typo that clashes with nothing in each of some seeded puzzles.
fn tally(request: Request, puzzles: u64) -> [Tally; 2] {
    let [mut none, mut several] = [Tally::default(), Tally::default()];
    let generator = request.build().unwrap();
    for (number, puzzle) in generator.batch(14, 0..puzzles).into_iter().enumerate() {
        let clues = puzzle.unwrap().grid().clone();
        let typos: Vec<(usize, Grid)> = (clues.givens())
            .flat_map(|(cell, right)| {
                let mut grid = clues.clone();
                grid.set(cell, None);
                let wrong = grid.candidates(cell) - right.into();
                wrong.iter().map(move |digit: Digit| {
                    grid.set(cell, Some(digit));
                    (grid.shape().index_of(cell), grid.clone())
                })
            })
            .collect();
        let (cell, grid) = &typos[number * 7919 % typos.len()];
        let opened = open(&format!("p={grid}"));
        let tally = match opened["verdict"].as_str().unwrap() {
            "none" => &mut none,
            "several" => &mut several,
            _ => continue,
        };
        let suspects = list(&opened["suspects"]["cells"]);
        assert!(suspects.len() <= 5, "{grid}");
        tally.typos += 1;
        tally.first += usize::from(suspects.first() == Some(&json!(cell)));
        tally.marked += usize::from(suspects.contains(&json!(cell)));
    }
    println!("no solution: {none:?}; several: {several:?}");
    [none, several]
}

#[test]
fn the_typo_is_nearly_always_among_five_cells_and_mostly_the_first() {
    let classic = || Request::new(Shape::CLASSIC);
    let newspaper = classic().level(Level::Medium).symmetry(Symmetry::HalfTurn);
    for request in [newspaper, classic().minimal(true)] {
        for tally in tally(request, 300) {
            assert!(tally.typos >= 50, "{tally:?}");
            assert!(tally.marked * 100 >= tally.typos * 92, "{tally:?}");
            assert!(tally.first * 100 >= tally.typos * 50, "{tally:?}");
        }
    }
}

#[test]
fn the_budget_reaches_for_a_typo_on_a_large_grid() {
    let request = Request::new(Shape::with_side(16).unwrap()).level(Level::Easy);
    let [none, several] = tally(request, 10);
    assert!(none.marked + several.marked >= 7, "{none:?} {several:?}");
}

#[test]
fn a_clue_that_the_symmetry_lacks_is_named() {
    let mut ambiguous = 0;
    for (cell, _) in CLASSIC.match_indices(char::is_numeric) {
        let opened = open(&format!("p={}.{}", &CLASSIC[..cell], &CLASSIC[cell + 1..]));
        if opened["verdict"] == "several" {
            ambiguous += 1;
            assert_eq!(opened["suspects"]["missing"], cell);
        }
    }
    assert!(ambiguous > 0);
}

#[test]
fn two_typos_are_told_from_a_search_that_ran_out() {
    // Neither r1c9 nor r9c1 has a digit left, for reasons that share no clue.
    let gap = |cells| ".".repeat(cells);
    let twice = open(&format!("p=12345678{}97{}12345698", gap(27), gap(36)));
    assert_eq!(
        twice["suspects"],
        json!({"cells": [], "missing": null, "is_complete": true})
    );

    let hard = include_str!("fixtures/hard-20x20.txt").trim();
    let mistyped = open(&format!("p=5{}", &hard[1..]));
    assert_eq!(mistyped["suspects"]["is_complete"], false, "{mistyped}");
}
