//! ninefold's own links and JSON values, as the commands and the API read them.

mod common;

use common::{A, B, outcomes, record};
use ninefold_core::grid::{Cell, Digit, Shape};
use ninefold_formats::native::PuzzleLink;
use ninefold_formats::read::read_json;
use ninefold_formats::{Cause, InputFormat, ReadOptions};
use serde_json::json;

const SMALL: &str = "1.....2..3.....4";

#[test]
fn the_reader_and_the_page_agree_on_a_link() {
    let large = format!("AG{}", ".".repeat(254));
    let tall = format!("1{}", ".".repeat(35));
    for keys in [
        format!("p={A}"),
        format!("p={large}"),
        format!("p={tall}&box=3x2"),
        format!("box=3x2&p={tall}"),
        format!("p={SMALL}&only=-24--------------&s=p2.1"),
        format!("p={SMALL}&box=junk"),
        format!("p={SMALL}&box=3x3"),
        format!("p={SMALL}&s=junk"),
        format!("p={SMALL}&v=2"),
    ] {
        let text = format!("Try https://example.org/#{keys} today");
        let read = ninefold_formats::read_text(&text, &ReadOptions::default()).remove(0);
        let read = read
            .ok()
            .map(|record| (record.grid().clone(), record.progress().cloned()));
        let opened = keys.parse::<PuzzleLink>().ok();
        let opened = opened.map(|link| {
            (
                link.clues,
                Some(link.progress).filter(|progress| !progress.is_empty()),
            )
        });
        assert_eq!(read, opened, "{keys}");
    }
}

#[test]
fn a_wrong_key_is_refused_at_its_value() {
    let refused = outcomes(format!("#x\nhttp://a.b/#p={SMALL}&box=junk"));
    assert!(refused[0].starts_with("2:36: box= is wrong"), "{refused:?}");
}

#[test]
fn a_link_gives_its_progress_apart_from_the_givens() {
    let record = record(format!("https://example.org/#p={SMALL}&s=p2.1"));
    assert_eq!(record.grid().to_string(), SMALL);
    let entries: Vec<_> = record.progress().unwrap().entries().collect();
    assert_eq!(entries, [(Cell::new(0, 1), Digit::new(2).unwrap())]);
}

#[test]
fn a_link_may_be_typed_in_other_symbols_or_stand_in_markup() {
    for link in [
        "https://example.org/#p=AxxxxxBxxCxxxxxD".to_owned(),
        format!("`https://example.org/#p={SMALL}&box=2x2`"),
        format!("|https://example.org/#p={SMALL}&box=2x2|"),
        format!("Open https://example.org/#p={SMALL}&box=2x2."),
    ] {
        assert_eq!(outcomes(&link), [SMALL], "{link}");
    }
}

#[test]
fn a_json_value_is_one_record() {
    let read = |value| read_json(&value, &ReadOptions::default());
    for value in [
        json!([1, 0, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 4]),
        json!(["1...", "..2.", ".3..", "...4"]),
        json!({ "puzzle": SMALL, "solution": "1243342143122134" }),
        json!(SMALL),
    ] {
        assert_eq!(read(value).unwrap().grid().to_string(), SMALL);
    }
    let tall = read(json!({ "puzzle": format!("1{}", ".".repeat(35)), "box": "3x2" }));
    assert_eq!(tall.unwrap().grid().shape(), Shape::new(3, 2).unwrap());

    let deep = (0..40).fold(json!(1), |inner, _| json!([inner]));
    for (value, cause) in [
        (json!([A, B]), Cause::SeveralPuzzles),
        (json!(null), Cause::NoPuzzle),
        (json!({ "level": "easy" }), Cause::NoPuzzleInJson),
        (
            json!(["1...", "..2.", ".3.", "...4"]),
            Cause::RowWidth {
                found: 3,
                needed: 4,
            },
        ),
        (deep, Cause::TooDeep("brackets")),
    ] {
        assert_eq!(read(value).unwrap_err().kind(), &cause);
    }
}

#[test]
fn from_takes_every_released_name() {
    for (family, names) in [
        ("line", "line LINE sdm solo link"),
        ("grid", "grid judge sdk SS"),
        ("csv", "csv"),
        ("sheet", "sheet"),
        ("pencil", "pencil"),
        ("sdx", "sdx"),
        ("json", "json"),
        ("opensudoku", "opensudoku xml"),
    ] {
        assert!(InputFormat::names().contains(&family));
        for name in names.split(' ') {
            assert_eq!(name.parse().map(InputFormat::name), Ok(family));
        }
    }
    assert!("yaml".parse::<InputFormat>().is_err());
}

#[test]
fn a_link_is_read_whole_however_it_was_escaped() {
    let plain = format!("https://example.org/#p={A}&n=4&s=v2.1");
    let in_query = |text: &str| {
        let signs = [
            (":", "%3A"),
            ("/", "%2F"),
            ("#", "%23"),
            ("=", "%3D"),
            ("&", "%26"),
        ];
        (signs.iter()).fold(text.to_owned(), |text, (sign, escape)| {
            text.replace(sign, escape)
        })
    };
    let expected = record(&plain);
    assert!(expected.progress().is_some());
    for link in [
        plain.replace('&', "&amp;"),
        plain.replace('&', "&amp;amp;"),
        plain.replace('&', "&#38;"),
        plain.replace('&', "%26amp%3B"),
        plain.replace('&', "%26").replace('=', "%3D"),
        in_query(&plain),
        format!("https://mail.example/?url={}&data=5", in_query(&plain)),
    ] {
        let read = record(&link);
        assert_eq!(read.grid(), expected.grid(), "{link}");
        assert_eq!(read.progress(), expected.progress(), "{link}");
    }
}

#[test]
fn a_link_that_was_cut_in_its_progress_is_refused() {
    let link = format!("https://example.org/#p={A}&n=15&s=v2.1.10-v3.4.20");
    assert_eq!(outcomes(&link), [A]);
    for end in link.find("15&s").unwrap()..link.len() {
        let refused = outcomes(&link[..end]);
        assert!(refused[0].contains("cut short"), "{end}: {refused:?}");
    }
}
