//! No input may make a reader panic, hang or print control characters, and what is read can be
//! written and read again.

#![no_main]

use libfuzzer_sys::fuzz_target;
use ninefold_formats::{
    InputFormat, JudgeReader, Loss, OutputFormat, ReadOptions, Record, read_bytes,
};

fuzz_target!(|bytes: &[u8]| {
    let (mut judge, mut items) = (JudgeReader::new(bytes), Vec::new());
    while judge.read_batch(&mut items, 7) > 0 {}
    items.extend(read_bytes(bytes, &options(bytes.len())));
    for error in items.iter().filter_map(|item| item.as_ref().err()) {
        assert!(
            !error
                .report("file")
                .contains(|symbol: char| symbol.is_control() && symbol != '\n')
        );
    }
    if let Some(record) = items.iter().flatten().next_back() {
        let names = OutputFormat::NAMES;
        check_round_trip(record, names[bytes.len() % names.len()].parse().unwrap());
    }
});

/// The length picks the options, so that sample files serve as seeds unchanged. Most get the
/// defaults.
fn options(length: usize) -> ReadOptions {
    let from = InputFormat::names()
        .get(length % 61)
        .map(|name| name.parse().unwrap());
    ReadOptions {
        from,
        size: [4, 9, 16].get(length % 31).copied(),
        ..ReadOptions::default()
    }
}

fn check_round_trip(record: &Record, format: OutputFormat) {
    let grid = record.grid();
    assert!(
        grid.shape()
            .cells()
            .all(|cell| record.location_of(cell).column > 0)
    );
    let mut text = match format {
        OutputFormat::Csv => OutputFormat::CSV_HEADER.into(),
        _ => Vec::new(),
    };
    if format
        .write(&mut text, record, record.symbols(), |_| String::new())
        .is_err()
    {
        return;
    }
    // Repeated digits can make a grid pass for something else, and such a grid is no puzzle.
    if grid.clash().is_some()
        || format
            .losses(record, record.symbols())
            .contains(&Loss::Symbols)
    {
        return;
    }
    let again = read_bytes(&text, &ReadOptions::default());
    let is_same = matches!(&again[..], [Ok(again)] if again.grid().values() == grid.values()
        && again.grid().rules().added() == grid.rules().added());
    assert!(is_same, "{}\n{again:?}", String::from_utf8_lossy(&text));
}
