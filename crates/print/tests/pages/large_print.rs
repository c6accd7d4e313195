//! Large print never shrinks a puzzle.

use ninefold_core::grid::{Puzzle, Shape};
use ninefold_core::rules::Variant;
use ninefold_print::{Book, Document, DocumentKind, PrintOptions};

use crate::reader::read;
use crate::samples::{classics, document, made, on, puzzle, thick_book, try_document};

/// The side of the first grid on each page of puzzles, from the scale of its frame in the SVG, which
/// is much quicker to make than the PDF.
fn sides(document: &Document, side: usize) -> Vec<f32> {
    let frame = format!(r#" d="M0 0L{side} 0L{side} {side}L0 {side}Z"#);
    let mut sides = Vec::new();
    for page in document.svg_pages().map(|page| page.to_string()) {
        // A book's rules have a grid too, which has no level.
        let paths = page.split("<path").filter(|_| page.contains(">Easy<"));
        for path in paths.filter(|path| path.contains(&frame)) {
            let scale = path
                .split_once("scale(")
                .unwrap()
                .1
                .split_once(')')
                .unwrap()
                .0;
            sides.push(scale.parse::<f32>().unwrap() * side as f32);
        }
    }
    sides
}

#[test]
fn no_puzzle_is_smaller_on_any_paper_at_any_number_a_page() {
    let sized = |side| vec![puzzle(Shape::with_side(side).unwrap(), 1)];
    let killer = made(6, &[Variant::Killer], 1);
    let sets: [Vec<Puzzle>; 5] = [
        sized(4),
        classics(3),
        sized(16),
        vec![killer.clone()],
        vec![
            killer,
            made(6, &[Variant::AntiKnight], 1),
            sized(6).remove(0),
        ],
    ];
    let class = DocumentKind::Class(vec!["Ana".to_owned()]);
    let kinds = [DocumentKind::Sheets, class, DocumentKind::Book];
    let (mut compared, mut with_fewer) = (0, 0);
    for paper in ["a3", "a4", "a5", "letter", "6x9in", "8x10in", "297x210mm"] {
        for per_page in [None, Some(1), Some(2), Some(4), Some(6)] {
            for (turn, (puzzles, kind)) in (sets.iter())
                .flat_map(|set| kinds.iter().map(move |kind| (set, kind)))
                .enumerate()
            {
                let options = |large_print| PrintOptions {
                    kind: kind.clone(),
                    title: (turn % 2 == 0).then(|| "Sunday".to_owned()),
                    page_numbers: turn % 4 < 2,
                    seed: Some(1),
                    per_page,
                    large_print,
                    ..on(paper)
                };
                let context = format!("{turn}: {:?}", options(true));
                let large = match try_document(puzzles, options(true)) {
                    Ok(large) => large,
                    // Digits of 18 points need room, but larger text is never the reason.
                    Err(error) => {
                        assert!(!error.to_string().contains("less room"), "{context}");
                        continue;
                    }
                };
                let side = puzzles[0].shape().side();
                let usual = sides(&document(puzzles, options(false)), side);
                let larger = sides(&large, side);
                assert!(usual.len() >= puzzles.len(), "{context}");
                for (usual, large) in usual.iter().zip(larger).take(puzzles.len()) {
                    assert!(large >= usual - 0.05, "{large} for {usual}: {context}");
                }
                compared += 1;
                with_fewer += usize::from(large.has_fewer_a_page());
            }
        }
    }
    assert!(
        compared > 250 && with_fewer < compared / 10,
        "{compared} {with_fewer}"
    );
}

#[test]
fn two_a_page_stay_two_in_a_book_on_letter_paper() {
    let grids = |large_print| {
        let options = PrintOptions {
            kind: DocumentKind::Book,
            per_page: Some(2),
            large_print,
            ..on("8.5x11in")
        };
        read(&document(&classics(2), options))[7].grids()
    };
    let (usual, large) = (grids(false), grids(true));
    assert_eq!((usual.len(), large.len()), (2, 2));
    assert!(large[0].cell_size() > usual[0].cell_size());
}

#[test]
fn the_wider_gutter_of_a_thicker_book_comes_out_of_the_margins() {
    let [usual, large] = [false, true].map(|large_print| {
        let options = PrintOptions {
            large_print,
            ..on("6x9in")
        };
        read(&thick_book(126, Book::default(), options))
    });
    assert!(usual.len() <= 150 && large.len() > 150);
    assert!(large[8].grids()[0].cell_size() >= usual[8].grids()[0].cell_size() - 0.01);
    assert!(large[8].margins()[0] >= 36.0);
}

#[test]
fn rules_that_would_shrink_a_puzzle_get_a_page_of_their_own_for_each_pupil() {
    let options = PrintOptions {
        kind: DocumentKind::Class(vec!["Ana".to_owned(), "Bo".to_owned()]),
        title: Some("Sunday".to_owned()),
        per_page: Some(1),
        large_print: true,
        ..on("a5")
    };
    let killers = [1, 2].map(|seed| made(6, &[Variant::Killer], seed));
    let pages = read(&document(&killers, options));
    for (index, page) in pages[..6].iter().enumerate() {
        page.assert_tidy("rules");
        let has_rules = page.lines().join(" ").contains("dashed cage");
        assert_eq!(
            (has_rules, page.grids().is_empty()),
            (index % 3 == 0, index % 3 == 0)
        );
        assert!(page.says(["Ana", "Bo"][index / 3]));
    }
}

#[test]
fn each_diagram_of_the_lessons_is_in_view_of_its_words_on_pages_that_are_well_filled() {
    // The last page of a chapter may be short.
    for (paper, most_short_pages) in [("6x9in", 1), ("8x10in", 1), ("letter", 0)] {
        let book = Book {
            strategies: true,
            ..Book::default()
        };
        let options = PrintOptions {
            large_print: true,
            ..on(paper)
        };
        let pages = read(&thick_book(1, book, options));
        let first = pages
            .iter()
            .position(|page| page.says("1. The only place in a box"));
        let (mut diagrams, mut narrations, mut short_pages) = (0, 0, 0);
        for (index, page) in pages.iter().enumerate().skip(first.unwrap()) {
            if page.is_blank() || page.says("Puzzle 1") {
                break;
            }
            diagrams += page.grids().len();
            // Each narration has one sentence that starts so.
            narrations += page.lines().join(" ").matches(". So ").count();
            let is_recto = index % 2 == 0;
            assert!(!is_recto || diagrams == narrations, "{paper}: {index}");
            short_pages += usize::from(page.margins()[3] > page.height / 2.0);
        }
        assert_eq!((diagrams, narrations), (9, 9));
        assert!(short_pages <= most_short_pages, "{paper}: {short_pages}");
    }
}
