//! What is written reads back to the same puzzles, or the loss is announced.

mod common;

use ninefold_core::grid::{Grid, Shape};
use ninefold_formats::native::Symbols;
use ninefold_formats::{Loss, OutputFormat, ReadOptions, Record, read_bytes, read_text};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Those of other programs refuse what they cannot hold, and have their own tests.
fn formats() -> impl Iterator<Item = OutputFormat> {
    let all = OutputFormat::NAMED.into_iter().map(|(_, format)| format);
    all.filter(|format| !matches!(format, OutputFormat::Foreign(_)))
}

fn written(records: &[Record], format: OutputFormat, symbols: Symbols) -> String {
    let mut text = match format {
        OutputFormat::Judge => format!("{}\n", records.len()).into_bytes(),
        OutputFormat::Csv => OutputFormat::CSV_HEADER.into(),
        _ => Vec::new(),
    };
    for record in records {
        text.extend(format.is_multiline().then_some(b'\n'));
        format
            .write(&mut text, record, symbols, |_| String::new())
            .unwrap();
    }
    String::from_utf8(text).unwrap()
}

fn read(text: &str) -> Vec<Record> {
    let items = read_text(text, &ReadOptions::default()).into_iter();
    items
        .map(|item| item.unwrap_or_else(|error| panic!("{error}\n{text}")))
        .collect()
}

/// A shuffled pattern solution with some share of its cells kept.
fn grids() -> impl Strategy<Value = Grid> {
    let all = (2..=12)
        .flat_map(|height| (2..=12).filter_map(move |width| Shape::new(height, width).ok()));
    let common = [(2, 2), (2, 3), (3, 2), (3, 3), (4, 4)]
        .map(|(height, width)| Shape::new(height, width).unwrap());
    let shapes = prop_oneof![1 => prop::sample::select(all.collect::<Vec<_>>()), 3 => prop::sample::select(common.to_vec())];
    shapes.prop_flat_map(|shape| {
        let digits: Vec<u8> = (1..=shape.side() as u8).collect();
        let labels = prop_oneof![1 => Just(digits.clone()), 3 => Just(digits).prop_shuffle()];
        let draws = prop::collection::vec(0..100, shape.cell_count());
        (
            labels,
            draws,
            prop::sample::select(vec![0, 3, 20, 40, 60, 95, 100]),
        )
            .prop_map(move |(labels, draws, share)| {
                let value = |(cell, draw): (ninefold_core::grid::Cell, &i32)| {
                    let shift = cell.row() % shape.box_height() * shape.box_width()
                        + cell.row() / shape.box_height();
                    if *draw < share {
                        labels[(shift + cell.column()) % shape.side()]
                    } else {
                        0
                    }
                };
                Grid::from_values(
                    shape,
                    &shape.cells().zip(&draws).map(value).collect::<Vec<_>>(),
                )
                .unwrap()
            })
    })
}

fn record_of(grid: &Grid) -> Record {
    let numbers: Vec<String> = grid.values().iter().map(u8::to_string).collect();
    let text = format!(
        r#"{{"puzzle":[{}],"box":"{}"}}"#,
        numbers.join(","),
        grid.shape()
    );
    read(&text).remove(0)
}

proptest! {
    #![proptest_config(Config { cases: 60, rng_seed: RngSeed::Fixed(9), failure_persistence: None, max_shrink_iters: 0, ..Config::default() })]

    #[test]
    fn every_format_reads_back(grid in grids(), choice in prop::option::of(prop::sample::select(Symbols::FOR_FILES.to_vec())), copies in 1..3_usize) {
        let record = record_of(&grid);
        prop_assert_eq!(record.grid(), &grid);
        let symbols = Symbols::choose(choice, record.symbols(), grid.shape());
        let symbols = symbols.unwrap_or(Symbols::Digits);
        for format in formats() {
            let losses = format.losses(&record, symbols);
            let text = written(&vec![record.clone(); copies], format, symbols);
            let again = read(&text);
            prop_assert_eq!(again.len(), copies, "{}", text);
            for again in again {
                prop_assert_eq!(again.grid().values() != grid.values(), losses.contains(&Loss::Symbols), "{}", text);
                prop_assert_eq!(again.grid().shape() != grid.shape(), losses.contains(&Loss::Boxes(grid.shape())), "{}", text);
                prop_assert!(!again.grid().is_restricted(), "{}", text);
            }
        }
    }
}

#[test]
fn saved_games_and_candidates_survive_or_their_loss_is_announced() {
    let mut seen = Vec::new();
    for (name, bytes, _) in common::samples() {
        let record = read_bytes(&bytes, &ReadOptions::default())
            .remove(0)
            .unwrap();
        for format in formats() {
            let losses = format.losses(&record, record.symbols());
            let again = read(&written(
                std::slice::from_ref(&record),
                format,
                record.symbols(),
            ))
            .remove(0);
            assert_eq!(
                again.grid().values(),
                record.grid().values(),
                "{name} as {format:?}"
            );
            assert_eq!(
                again.state().values() != record.state().values(),
                losses.contains(&Loss::Entries),
                "{name} as {format:?}"
            );
            if losses.is_empty() {
                let keeps = |(cell, marks)| {
                    again
                        .progress()
                        .and_then(|progress| progress.marks_in(cell))
                        == Some(marks)
                };
                assert!(
                    record
                        .progress()
                        .is_none_or(|progress| progress.marks().all(keeps)),
                    "{name} as {format:?}"
                );
                assert_eq!(again.grid(), record.grid(), "{name} as {format:?}");
            }
            seen.extend(losses);
        }
    }
    assert!(
        [
            Loss::Entries,
            Loss::Marks,
            Loss::Boxes(Shape::new(3, 2).unwrap())
        ]
        .iter()
        .all(|loss| seen.contains(loss))
    );
}

#[test]
fn hex_cannot_cover_more_than_sixteen_digits() {
    let error = Symbols::choose(
        Some(Symbols::Hex),
        Symbols::Digits,
        Shape::with_side(25).unwrap(),
    )
    .unwrap_err();
    assert!(error.to_string().contains("too few for a 25x25 grid"));
}
