//! Readers answer as soon as a record is whole, however the bytes arrive.

mod common;

use std::io::{self, Read};

use common::{A, B, barred, describe, joined, rows, samples};
use ninefold_formats::{JudgeReader, ReadOptions, Reader, Record};

/// Gives its bytes in pieces, like a pipe. If it is left open, a further read would wait for ever.
struct Pipe<'a> {
    bytes: &'a [u8],
    piece: usize,
    is_left_open: bool,
}

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(
            !self.is_left_open || !self.bytes.is_empty(),
            "the reader waits for more input"
        );
        let length = self.piece.min(buffer.len());
        self.bytes.read(&mut buffer[..length])
    }
}

fn open_pipe(text: &str, piece: usize) -> Pipe<'_> {
    Pipe {
        bytes: text.as_bytes(),
        piece,
        is_left_open: true,
    }
}

#[test]
fn one_typed_puzzle_is_answered_without_more_input() {
    let boxed = rows(A, |number, cells| {
        barred(&cells)
            + if number == 2 || number == 5 {
                "\n------+-------+------"
            } else {
                ""
            }
    });
    for text in [
        format!("{A}\n"),
        format!("{A} with a note\r\n"),
        format!("{{\"puzzle\":\"{A}\"}}\n"),
        format!("puzzle,rating\n{A},1\n"),
        joined(A, ""),
        joined(A, ","),
        format!("1\n\n{boxed}"),
        boxed.clone(),
    ] {
        for piece in [1, 10, 22, 4096] {
            let mut batch = Vec::new();
            Reader::new(open_pipe(&text, piece), &ReadOptions::default())
                .read_batch(&mut batch, 100);
            assert_eq!(
                batch.iter().map(describe).collect::<Vec<_>>(),
                [A],
                "{text}"
            );
        }
    }
    for piece in [1, 7, 4096] {
        let mut batch = Vec::new();
        JudgeReader::new(open_pipe(&format!("2\n\n{boxed}"), piece)).read_batch(&mut batch, 100);
        assert_eq!(batch.iter().map(describe).collect::<Vec<_>>(), [A]);
    }
    let small = Reader::new(
        open_pipe("1.....2..3.....4\n", 100),
        &ReadOptions::default(),
    )
    .next();
    assert_eq!(describe(&small.unwrap()), "1.....2..3.....4");
}

#[test]
fn a_line_in_utf16_is_answered_without_more_input() {
    let text = format!("\u{feff}{A}\r\n");
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for piece in [1, 7, 4096] {
        let pipe = Pipe {
            bytes: &bytes,
            piece,
            is_left_open: true,
        };
        let first = Reader::new(pipe, &ReadOptions::default()).next();
        assert_eq!(describe(&first.unwrap()), A);
    }
}

#[test]
fn a_batch_does_not_wait_for_a_record_that_has_only_begun() {
    let text = format!("{A}\n{B}\n{}", &joined(A, "")[..35]);
    let mut batch = Vec::new();
    assert_eq!(
        Reader::new(open_pipe(&text, 4096), &ReadOptions::default()).read_batch(&mut batch, 100),
        2
    );
}

#[test]
fn the_puzzles_do_not_depend_on_how_the_bytes_arrive() {
    for (name, bytes, expected) in samples() {
        for (piece, limit) in [(1, 1), (3, 2), (50, 100), (83, 3)] {
            let pipe = Pipe {
                bytes: &bytes,
                piece,
                is_left_open: false,
            };
            let (mut reader, mut batch) = (Reader::new(pipe, &ReadOptions::default()), Vec::new());
            while let count @ 1.. = reader.read_batch(&mut batch, limit) {
                assert!(count <= limit);
            }
            assert_eq!(
                batch.iter().map(describe).collect::<Vec<_>>(),
                expected,
                "{name} in pieces of {piece}"
            );
        }
    }
}

#[test]
fn lines_are_counted_across_many_buffers() {
    let text = format!("{A}\r\n\r\n").repeat(20_000) + "1..2..3..4..5..6..7..8\n";
    let last = Reader::new(text.as_bytes(), &ReadOptions::default())
        .last()
        .unwrap();
    assert_eq!(last.unwrap_err().location().unwrap().line, 40_001);
}

/// No fast path takes lines that end in CR alone.
#[test]
fn the_fast_paths_agree_with_the_general_reader() {
    let boxed = |rule: &str, side: &str| {
        let row = |number: usize, cells: Vec<&str>| {
            let above = if matches!(number, 3 | 6) { rule } else { "" };
            format!("{above}{side}{}{side}", barred(&cells))
        };
        rows(A, row)
    };
    let rule = "+-----+-----+-----+\n";
    let nested = rows(&A.replace('.', "0"), |_, cells| {
        format!("[{}]", cells.join(", "))
    });
    for text in [
        boxed("------+-------+------\n", "") + "\n",
        format!("{rule}{}{rule}", boxed(rule, "|")),
        boxed("\n", " ") + "\n\n",
        joined(A, "") + "\n",
        format!("{{\"név\":\"é\",\"puzzle\":\"{A}\",\"clues\":27}}\n"),
        format!(
            "{{\"board\": [{}]}}\n",
            nested.trim_end().replace('\n', ", ")
        ),
    ] {
        let places = |text: String| -> Vec<_> {
            let records = ninefold_formats::read_text(&text, &ReadOptions::default())
                .into_iter()
                .flatten();
            let place = |record: &Record| {
                record
                    .grid()
                    .shape()
                    .cells()
                    .map(|cell| record.location_of(cell))
                    .collect::<Vec<_>>()
            };
            records
                .map(|record| (record.grid().to_string(), place(&record)))
                .collect()
        };
        let general = places(text.repeat(3).replace('\n', "\r"));
        assert_eq!(general.len(), 3, "{text}");
        assert_eq!(places(text.repeat(3)), general, "{text}");
        assert_eq!(
            places(text.repeat(3).replace('\n', "\r\n")),
            general,
            "{text}"
        );
    }
}

#[test]
fn boxed_grids_keep_their_lines_across_many_buffers() {
    let text = format!("{}\nTitle\n{}\n", joined(A, " "), joined(B, " ")).repeat(500);
    let (mut reader, mut batch) = (
        Reader::new(text.as_bytes(), &ReadOptions::default()),
        Vec::new(),
    );
    while reader.read_batch(&mut batch, 64) > 0 {}
    let got: Vec<_> = batch
        .iter()
        .flatten()
        .map(|record| (record.line(), record.grid().to_string()))
        .collect();
    let pair = |number: u64| {
        [
            (21 * number + 1, A.to_owned()),
            (21 * number + 12, B.to_owned()),
        ]
    };
    assert_eq!(got, (0..500).flat_map(pair).collect::<Vec<_>>());
}
