//! Links, JSON and symbols, against texts written out by hand.

use ninefold_core::grid::{Cell, Digit, DigitSet, Grid, Shape, ShapeError};
use ninefold_formats::native::moves::NotationError;
use ninefold_formats::native::{LinkError, PuzzleJson, PuzzleLink, Symbols, parameter};

const SMALL: &str = "1.....2..3.....4";

fn link(keys: &str) -> Result<PuzzleLink, LinkError> {
    format!("p={SMALL}{keys}").parse()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn digits(values: &[u8]) -> DigitSet {
    values.iter().copied().map(digit).collect()
}

#[test]
fn a_link_is_written_as_it_was_released_with_the_length_of_its_progress() {
    let large = format!("p={}&only=9ag{}", ".".repeat(256), "-".repeat(255));
    for text in [
        "p=1.....2..3.....4",
        "p=.23456345612561234234561456123612345&box=3x2",
        "p=1.....2..3.....4&s=p2.1-k3.2.3-c4.2-v1.0-v9.4",
        "p=1.....2..3......&only=--34-------------4&s=C3.2",
        "p=1.....2..3......&only=--34-------------4&s=C3.2-C4.2",
        &large,
    ] {
        let written = match text.split_once("&s=") {
            Some((clues, moves)) => format!("{clues}&n={}&s={moves}", moves.len()),
            None => text.to_owned(),
        };
        assert_eq!(text.parse::<PuzzleLink>().unwrap().to_string(), written);
        assert_eq!(written.parse::<PuzzleLink>(), text.parse());
    }
}

#[test]
fn keys_may_come_in_any_order_case_or_escaping() {
    let tall = format!("p=1{}&box=3x2", ".".repeat(35));
    for text in [
        format!("box=3x2&p=1{}", "0".repeat(35)),
        format!("p=1{}&BOX=3X2&v=1&later=key", ".".repeat(35)),
        format!("p=1{}&box=3%782", "%2E".repeat(35)),
        format!("p%3D1{}%26box%3d3x2", ".".repeat(35)),
        format!("p=1{}&amp;box=3x2", ".".repeat(35)),
    ] {
        assert_eq!(
            text.parse::<PuzzleLink>().unwrap().to_string(),
            tall,
            "{text}"
        );
    }
}

#[test]
fn progress_is_what_its_moves_leave() {
    let progress = link("&s=f_t2.1_p1.0_k4.4").unwrap().progress;
    let entries: Vec<_> = progress.entries().collect();
    assert_eq!(entries, [(Cell::new(0, 1), digit(2))]);
    assert_eq!(progress.marks_in(Cell::new(0, 2)), Some(digits(&[3, 4])));
    assert_eq!(progress.marks_in(Cell::new(3, 1)), Some(digits(&[1])));
    assert_eq!(progress.marks_in(Cell::new(0, 1)), None);
    assert!(progress.has_annotations());
    assert!(link("&s=").unwrap().progress.is_empty());
}

#[test]
fn erasing_the_marks_that_are_a_clue_rules_nothing_out() {
    let link = link("&only=--34-------------&s=m.2").unwrap();
    assert_eq!(link.progress.marks().count(), 0);
}

#[test]
fn a_bad_link_is_refused_with_its_cause() {
    for (keys, error) in [
        ("&v=2&box=junk", LinkError::NewerVersion),
        ("&box=junk", LinkError::Boxes(ShapeError::Syntax)),
        ("&only=1-2", LinkError::RestrictionCount),
        (
            "&only=-0--------------",
            LinkError::Restriction(Cell::new(0, 1)),
        ),
        ("&s=p2.1_p2.16", NotationError::Move(2).into()),
        ("&n=7&s=p2.1", LinkError::CutShort),
        ("&n=4", LinkError::CutShort),
        ("&s=r5", NotationError::Move(1).into()),
    ] {
        assert_eq!(link(keys), Err(error), "{keys}");
    }
    assert_eq!(link("&box=2x3").unwrap_err().key(), "p");
    assert_eq!("box=2x2".parse::<PuzzleLink>(), Err(LinkError::NoCells));
    let hex = format!("p=0{}", ".".repeat(255));
    assert_eq!(hex.parse::<PuzzleLink>(), Err(LinkError::TwoBlanks));
}

#[test]
fn a_link_is_found_without_the_punctuation_after_it() {
    for (word, found) in [
        ("https://example.org/?v=7#p=1...", Some("p=1...")),
        ("#p=1...&s=p2.1.", Some("p=1...&s=p2.1")),
        ("example.org/#p=1...&box=3x2,hard", Some("p=1...&box=3x2")),
        ("#v=1&p=1.....2..3......", Some("v=1&p=1.....2..3......")),
        ("https://example.org/#topic=3&p=2", None),
        ("https://example.org/?p=1.....2..3.....4", None),
    ] {
        assert_eq!(PuzzleLink::find_in(word), found, "{word}");
    }
}

#[test]
fn a_link_for_sharing_never_ends_in_a_dot() {
    let shared = |cells: &str| PuzzleLink::to(&cells.parse().unwrap()).for_sharing();
    assert_eq!(shared("1.....2..3......"), "p=1.....2..3......&box=2x2");
    assert_eq!(shared(SMALL), format!("p={SMALL}"));
}

#[test]
fn a_parameter_has_its_place_and_its_decoded_value() {
    let address = "https://example.org/bd?x=bd&Bd=1%2E3#bd=4";
    let found = parameter(address, "bd").unwrap();
    assert_eq!((&address[found.span], &*found.value), ("1%2E3", "1.3"));
    assert_eq!(parameter(address, "y"), None);
}

#[test]
fn json_has_only_the_keys_that_a_puzzle_needs() {
    let text = |json: PuzzleJson| serde_json::to_string(&json).unwrap();
    let tall = Grid::empty("3x2".parse().unwrap());
    assert_eq!(
        text(PuzzleJson::new(&tall, Symbols::Digits)),
        format!(r#"{{"puzzle":"{}","box":"3x2"}}"#, ".".repeat(36))
    );

    let PuzzleLink { clues, progress } = link("&only=--34-------------&s=p2.1-c3.3").unwrap();
    let nulls = |count| ",null".repeat(count);
    assert_eq!(
        text(PuzzleJson::new(&clues, Symbols::Letters).with_progress(&progress)),
        format!(
            r#"{{"puzzle":"A.....B..C.....D","allowed":[null,null,"34"{}],"entries":[0,2{}],"marks":[null,null,null,"3"{}]}}"#,
            nulls(13),
            ",0".repeat(14),
            nulls(12)
        )
    );
}

#[test]
fn each_kind_of_symbols_has_its_id_and_its_alphabet() {
    for (id, text, character) in [
        ("numbers", "16", 'G'),
        ("digits", "G", 'G'),
        ("hex", "F", 'F'),
        ("letters", "P", 'P'),
        ("colours", "16", 'G'),
        ("figures", "16", 'G'),
    ] {
        let symbols: Symbols = id.parse().unwrap();
        assert_eq!(serde_json::to_value(symbols).unwrap(), id);
        assert_eq!(symbols.text(digit(16)), text);
        assert_eq!(symbols.character(digit(16)), character);
        assert_eq!(symbols.value_of(character.to_ascii_lowercase()), Some(16));
    }
    assert_eq!("colors".parse(), Ok(Symbols::Colours));
}

#[test]
fn hex_is_only_for_sides_from_10_to_16() {
    let hex = |side| {
        let shape = Shape::with_side(side).unwrap();
        Symbols::choose(Some(Symbols::Hex), Symbols::Letters, shape).ok()
    };
    let expected = [Some(Symbols::Digits), Some(Symbols::Hex), None];
    assert_eq!([9, 16, 18].map(hex), expected);
    let kept = Symbols::choose(None, Symbols::Letters, Shape::CLASSIC);
    assert_eq!(kept, Ok(Symbols::Letters));
}
