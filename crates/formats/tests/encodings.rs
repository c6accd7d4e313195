//! Text in each encoding gives the same puzzles, and what is no text is named.

mod common;

use common::{A, B, barred, describe, joined, outcomes, rows};
use ninefold_formats::{Cause, JudgeReader, ReadOptions, is_invisible, read_bytes};

/// The characters of these tests, by the code page's published table.
fn windows_1252(text: &str) -> Vec<u8> {
    let byte = |character| match character {
        '“' => 0x93,
        '”' => 0x94,
        '•' => 0x95,
        '–' => 0x96,
        '—' => 0x97,
        latin_1 => u8::try_from(latin_1).unwrap(),
    };
    text.chars().map(byte).collect()
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn judged(bytes: &[u8]) -> Vec<String> {
    let (mut reader, mut batch) = (JudgeReader::new(bytes), Vec::new());
    while reader.read_batch(&mut batch, 10) > 0 {}
    batch.iter().map(describe).collect()
}

#[test]
fn blanks_borders_and_quotes_may_be_in_windows_1252() {
    let rule = "\n——————+———————+——————";
    let ruled = rows(A, |number, cells| {
        barred(&cells) + if number % 3 == 2 { rule } else { "" }
    });
    let mut texts = vec![ruled.replace('|', "¦"), format!("“{A}”")];
    for blank in ["·", "•", "–"] {
        let layouts = [
            A.to_owned(),
            joined(A, ""),
            joined(A, "\u{a0}"),
            joined(A, ";"),
        ];
        texts.extend(layouts.map(|text| text.replace('.', blank)));
    }
    for text in texts {
        assert_eq!(outcomes(windows_1252(&text)), [A], "{text}");
    }
}

#[test]
fn utf16_needs_no_byte_order_mark() {
    let text = format!("{A}\r\n{}\r\n", B.replace('.', "•"));
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(outcomes(utf16(&text, to_bytes)), [A, B]);
    }
}

#[test]
fn joined_files_may_differ_in_their_encoding() {
    let (first, second) = (A.replace('.', "·") + "\n", B.replace('.', "·") + "\n");
    assert_eq!(
        outcomes([windows_1252(&first), second.into_bytes()].concat()),
        [A, B]
    );
}

#[test]
fn a_control_character_is_no_blank() {
    assert_eq!(
        outcomes(A.replacen('.', "\u{95}", 1)),
        ["1:1: '\\u{95}' is not a cell"]
    );
}

#[test]
fn the_judge_reads_every_encoding() {
    let text = format!("1\r\n{}", joined(&A.replace('.', "0"), "\u{a0}"));
    let marked = format!("\u{feff}{text}");
    for bytes in [
        windows_1252(&text),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        marked.into_bytes(),
    ] {
        assert_eq!(judged(&bytes), [A]);
    }
}

#[test]
fn a_file_that_is_no_text_gets_one_error_that_names_it() {
    let text = format!("{A}\n{B}\n");
    let utf32 = |to_bytes: fn(u32) -> [u8; 4]| {
        format!("\u{feff}{text}")
            .chars()
            .map(u32::from)
            .flat_map(to_bytes)
            .collect()
    };
    for (bytes, name) in [
        (
            [b"PK\x03\x04\x0a\0\0\0puzzles.txt", text.as_bytes()].concat(),
            "zip archive",
        ),
        (
            b"%PDF-1.7\nxref\n0 2\n0000000000 65535 f\n0000000015 00000 n\n".to_vec(),
            "PDF",
        ),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR".to_vec(), "picture"),
        (utf32(u32::to_le_bytes), "UTF-32"),
        (utf32(u32::to_be_bytes), "UTF-32"),
    ] {
        let items = read_bytes(&bytes, &ReadOptions::default());
        let names_it =
            |cause: &Cause| matches!(cause, Cause::NotText(advice) if advice.contains(name));
        assert!(
            matches!(&items[..], [Err(error)] if names_it(error.kind())),
            "{name}: {items:?}"
        );
        assert_eq!(judged(&bytes), outcomes(&bytes));
    }
}

#[test]
fn text_that_begins_like_another_kind_of_file_is_read() {
    assert_eq!(outcomes(format!("PAR1 {A}\n")), [A]);
}

#[test]
fn controls_and_format_characters_are_invisible() {
    // Escape, a soft hyphen, the Arabic letter mark, a line separator, an override, an isolate and
    // a tag.
    assert!(
        "\u{1b}\u{ad}\u{61c}\u{2028}\u{202e}\u{2066}\u{e0041}"
            .chars()
            .all(is_invisible)
    );
    assert!(!"a ñ\u{a0}\u{301}數🙂".chars().any(is_invisible));
}
