//! Puzzles to print.

use ninefold_core::generate::Disguise;
use ninefold_core::grid::{Grid, Puzzle, Shape};
use ninefold_core::logic::Level;
use ninefold_core::solve::Solver;
use ninefold_print::{Document, PrintEntry, PrintError, PrintOptions};
use ninefold_words::Words;

/// A disguised pattern with every third diagonal blank, or fewer if that leaves several solutions.
pub fn puzzle(shape: Shape, seed: u64) -> Puzzle {
    let (height, width, side) = (shape.box_height(), shape.box_width(), shape.side());
    let unique = (3..).find_map(|step| {
        let values: Vec<u8> = (0..side * side)
            .map(|index| (index / side, index % side))
            .map(|(row, column)| {
                let digit = (row % height * width + row / height + column) % side + 1;
                if (row + column) % step == 0 {
                    0
                } else {
                    digit as u8
                }
            })
            .collect();
        Solver::new()
            .check(&Grid::from_values(shape, &values).unwrap())
            .unwrap()
            .unique()
    });
    Disguise::new(shape, seed).puzzle(&unique.unwrap())
}

pub fn classics(count: u64) -> Vec<Puzzle> {
    (0..count)
        .map(|seed| puzzle(Shape::CLASSIC, seed))
        .collect()
}

pub fn try_document(puzzles: &[Puzzle], options: PrintOptions) -> Result<Document, PrintError> {
    let entries = puzzles
        .iter()
        .map(|puzzle| PrintEntry::new(puzzle.clone(), Level::Easy))
        .collect();
    Document::new(entries, options, Words::default())
}

pub fn document(puzzles: &[Puzzle], options: PrintOptions) -> Document {
    try_document(puzzles, options).unwrap()
}

pub fn on(paper: &str) -> PrintOptions {
    PrintOptions {
        paper: paper.parse().unwrap(),
        ..PrintOptions::default()
    }
}
