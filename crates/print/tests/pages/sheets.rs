use std::collections::{HashMap, HashSet};

use ninefold_core::grid::{Digit, DigitSet, Grid, Shape};
use ninefold_core::logic::Level;
use ninefold_core::rules::Rules;
use ninefold_core::solve::Solver;
use ninefold_formats::native::Symbols;
use ninefold_print::{Document, DocumentKind, MAX_PUZZLES, PrintEntry, PrintError, PrintOptions};
use ninefold_words::{Language, Words};

use crate::reader::{Bounds, SeenGrid, SeenPage, SeenPath, read};
use crate::samples::{classics, document, on, puzzle, try_document};

fn grids(pages: &[SeenPage]) -> Vec<SeenGrid> {
    pages.iter().flat_map(SeenPage::grids).collect()
}

#[test]
fn puzzles_and_answers_read_back_with_matching_numbers() {
    let puzzles = classics(13);
    for per_page in [1, 2, 4, 6] {
        let pages = read(&document(
            &puzzles,
            PrintOptions {
                per_page: Some(per_page),
                answers: true,
                ..on("a4")
            },
        ));
        let (puzzle_pages, answer_pages) = pages.split_at(13_usize.div_ceil(per_page));
        assert_eq!(puzzle_pages[0].grids().len(), per_page);
        let (printed, answers) = (grids(puzzle_pages), grids(answer_pages));
        assert_eq!((printed.len(), answers.len()), (13, 13));
        for (index, puzzle) in puzzles.iter().enumerate() {
            assert_eq!(printed[index].values(), puzzle.grid().values());
            assert_eq!(
                printed[index].caption,
                [(index + 1).to_string(), "Easy".to_owned()]
            );
            assert_eq!(answers[index].values(), puzzle.solution().grid().values());
            assert_eq!(answers[index].bold_values(), puzzle.grid().values());
            assert_eq!(answers[index].caption[0], (index + 1).to_string());
            assert!(answers[index].cell_size() < printed[index].cell_size());
        }
    }
}

#[test]
fn every_shape_prints_with_its_boxes() {
    let shapes = (2..=12)
        .flat_map(|height| (2..=12).filter_map(move |width| Shape::new(height, width).ok()));
    for shape in shapes {
        let puzzle = puzzle(shape, 1);
        let seen = grids(&read(&document(
            std::slice::from_ref(&puzzle),
            PrintOptions {
                answers: true,
                ..on("a4")
            },
        )));
        assert_eq!(seen[0].boxes, (shape.box_height(), shape.box_width()));
        assert_eq!(seen[0].values(), puzzle.grid().values(), "{shape}");
        assert_eq!(
            seen[1].values(),
            puzzle.solution().grid().values(),
            "{shape}"
        );
    }
}

#[test]
fn grids_are_centred_even_on_a_page_that_is_not_full() {
    for per_page in [1, 2, 4, 6] {
        for page in read(&document(
            &classics(7),
            PrintOptions {
                per_page: Some(per_page),
                ..on("letter")
            },
        )) {
            let corners = page
                .grids()
                .into_iter()
                .flat_map(|grid| [(grid.bounds.left, 0.0), (grid.bounds.right, 0.0)]);
            assert!((Bounds::around(corners).centre().0 - 306.0).abs() < 0.1);
            assert_eq!((page.width, page.height), (612.0, 792.0));
        }
    }
}

/// Each kind of document on paper from tiny to huge, three times with a mix of the other options.
#[test]
fn whatever_is_accepted_keeps_its_margins_and_overlaps_nothing() {
    let papers = [
        "a4",
        "a5",
        "letter",
        "legal",
        "6x9in",
        "297x210mm",
        "70x70mm",
        "70x300mm",
        "300x70mm",
        "a3",
        "2000x2000mm",
    ];
    let titles = [
        None,
        Some("Ok"),
        Some("WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW y un título bastante más largo que la línea"),
    ];
    let names = vec!["María de los Ángeles Fernández".to_owned(), String::new()];
    let mut state = 1_u64;
    let mut pick = |bound: usize| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    };
    let mut accepted = 0;
    for turn in 0..9 * papers.len() {
        let options = PrintOptions {
            kind: [
                DocumentKind::Sheets,
                DocumentKind::Class(names.clone()),
                DocumentKind::Book,
            ][turn / papers.len() % 3]
                .clone(),
            per_page: [None, None, Some(1), Some(2), Some(4), Some(6)][pick(6)],
            title: titles[pick(3)].map(str::to_owned),
            page_numbers: pick(2) == 0,
            answers: pick(2) == 0,
            symbols: [
                Symbols::Numbers,
                Symbols::Letters,
                Symbols::Numbers,
                Symbols::Figures,
            ][pick(4)],
            large_print: pick(4) == 0,
            candidates: pick(5) == 0,
            qr_base: (pick(6) == 0).then(|| "https://example.org/".to_owned()),
            seed: (pick(2) == 0).then_some(u64::MAX),
            ..on(papers[turn % papers.len()])
        };
        let shape = Shape::with_side([4, 4, 6, 9, 12][pick(5)]).unwrap();
        let entries = (0..3)
            .map(|seed| PrintEntry::new(puzzle(shape, seed), Level::ALL[seed as usize % 2 * 5]))
            .collect();
        let context = format!("{shape} {options:?}");
        if let Ok(document) = Document::new(entries, options, Words::new(Language::ALL[pick(3)])) {
            accepted += 1;
            read(&document)
                .iter()
                .for_each(|page| page.assert_tidy(&context));
        }
    }
    assert!(accepted > 40, "only {accepted} were accepted");
}

#[test]
fn letters_digits_and_hex_stand_for_the_numbers() {
    let puzzles = [puzzle(Shape::with_side(16).unwrap(), 2)];
    let alphabets = [
        (Symbols::Letters, "ABCDEFGHIJKLMNOP"),
        (Symbols::Digits, "123456789ABCDEFG"),
        (Symbols::Hex, "0123456789ABCDEF"),
    ];
    for (symbols, alphabet) in alphabets {
        let seen = grids(&read(&document(
            &puzzles,
            PrintOptions {
                symbols,
                ..on("a4")
            },
        )));
        let value = |text: &String| {
            if text.is_empty() {
                0
            } else {
                alphabet.find(text).unwrap() as u8 + 1
            }
        };
        assert_eq!(
            seen[0].texts().iter().map(value).collect::<Vec<_>>(),
            puzzles[0].grid().values()
        );
    }
}

/// The outlines in a cell, relative to their first point, and whether each is dark or light.
fn look_in_black_and_white(cell: &[SeenPath]) -> String {
    let look = |drawing: &SeenPath| {
        let points = &drawing.subpaths[0];
        let offsets = points
            .iter()
            .map(|&(x, y)| ((x - points[0].0) as i32 / 2, (y - points[0].1) as i32 / 2));
        let fill = drawing.fill.as_ref().unwrap();
        format!(
            "{:?} {}",
            offsets.collect::<Vec<_>>(),
            fill.iter().sum::<f32>() / fill.len() as f32 > 0.5
        )
    };
    cell.iter().map(look).collect()
}

#[test]
fn each_digit_has_one_figure_or_colour_that_differs_in_black_and_white() {
    let puzzles = [puzzle(Shape::with_side(25).unwrap(), 3)];
    for symbols in [Symbols::Figures, Symbols::Colours] {
        let seen = grids(&read(&document(
            &puzzles,
            PrintOptions {
                symbols,
                ..on("a3")
            },
        )))
        .remove(0);
        assert!(seen.glyphs.iter().all(Vec::is_empty));
        let mut looks = HashMap::new();
        for (cell, &value) in seen.drawings.iter().zip(puzzles[0].grid().values()) {
            let look = look_in_black_and_white(cell);
            assert_eq!(cell.is_empty(), value == 0);
            assert_eq!(*looks.entry(value).or_insert(look.clone()), look);
        }
        assert_eq!(looks.values().collect::<HashSet<_>>().len(), 26);
    }
}

#[test]
fn large_print_has_nothing_under_18_points() {
    for kind in [
        DocumentKind::Sheets,
        DocumentKind::Class(vec!["Ana".to_owned()]),
        DocumentKind::Book,
    ] {
        let title = Some("Sunday".to_owned());
        let options = PrintOptions {
            kind,
            title,
            large_print: true,
            answers: true,
            page_numbers: true,
            ..on("letter")
        };
        for page in read(&document(&classics(5), options)) {
            assert!(
                page.runs.iter().flatten().all(|glyph| glyph.size >= 18.0),
                "{:?}",
                page.lines()
            );
        }
    }
}

#[test]
fn candidates_are_the_digits_that_no_peer_holds() {
    let puzzle = Solver::new()
        .check(&"1... ..2. .3.. ...4".parse().unwrap())
        .unwrap()
        .unique()
        .unwrap();
    let seen = grids(&read(&document(
        &[puzzle],
        PrintOptions {
            candidates: true,
            ..on("a4")
        },
    )));
    assert_eq!(
        seen[0].texts().join(" "),
        "1 24 34 3 34 4 2 13 24 3 1 12 2 12 13 4"
    );
}

#[test]
fn candidates_that_are_clues_are_always_printed() {
    let mut grid: Grid = "1... ..2. .3.. ...4".parse().unwrap();
    let digits: DigitSet = [1, 2].into_iter().filter_map(Digit::new).collect();
    grid.restrict(grid.shape().cell(0, 1).unwrap(), digits);
    let puzzles = [Solver::new().check(&grid).unwrap().unique().unwrap()];
    assert_eq!(
        grids(&read(&document(&puzzles, on("a4"))))[0].texts()[..3],
        ["1", "12", "1234"]
    );
}

#[test]
fn blank_grids_have_only_lines() {
    let blanks = vec![PrintEntry::blank(Rules::classic(Shape::CLASSIC)); 4];
    let pages = read(&Document::new(blanks.clone(), on("a4"), Words::default()).unwrap());
    assert_eq!(
        (pages.len(), pages[0].grids().len(), pages[0].runs.len()),
        (1, 4, 0)
    );
    let with_answers = Document::new(
        blanks,
        PrintOptions {
            answers: true,
            ..on("a4")
        },
        Words::default(),
    );
    assert_eq!(with_answers.unwrap_err(), PrintError::Blank);
}

#[test]
fn the_same_options_give_the_same_bytes_and_show_the_whole_seed() {
    let options = PrintOptions {
        seed: Some(u64::MAX),
        page_numbers: true,
        per_page: Some(1),
        ..on("a4")
    };
    let printed = document(&classics(3), options.clone());
    assert!(printed.pdf() == document(&classics(3), options).pdf());
    assert_eq!(
        read(&printed)[1].lines(),
        ["2", "Easy", "Seed 18446744073709551615", "2"]
    );
}

#[test]
fn what_cannot_be_read_is_refused_with_the_reason() {
    let refusal = |side, options| {
        try_document(&[puzzle(Shape::with_side(side).unwrap(), 0)], options)
            .unwrap_err()
            .to_string()
    };
    let crowded = refusal(
        25,
        PrintOptions {
            per_page: Some(6),
            ..on("a5")
        },
    );
    assert!(
        crowded.starts_with("25x25 grids at 6 a page on A5 paper would have cells of 2."),
        "{crowded}"
    );
    assert!(
        crowded.ends_with("is 4 mm: print 1 a page, or use larger paper"),
        "{crowded}"
    );
    assert!(
        refusal(
            25,
            PrintOptions {
                candidates: true,
                ..on("a4")
            }
        )
        .contains("candidates of")
    );
    assert!(
        refusal(
            9,
            PrintOptions {
                per_page: Some(6),
                large_print: true,
                ..on("a4")
            }
        )
        .contains("18 pt")
    );
    assert_eq!(
        refusal(
            9,
            PrintOptions {
                per_page: Some(3),
                ..on("a4")
            }
        ),
        "a page holds 1, 2, 4 or 6 puzzles, not 3"
    );
}

#[test]
fn a_document_has_one_puzzle_at_least_and_a_most() {
    let blanks = |count| {
        Document::new(
            vec![PrintEntry::blank(Rules::classic(Shape::CLASSIC)); count],
            on("a4"),
            Words::default(),
        )
    };
    assert_eq!(blanks(0).unwrap_err(), PrintError::Empty);
    assert_eq!(blanks(MAX_PUZZLES).unwrap().puzzle_count(), MAX_PUZZLES);
    assert_eq!(
        blanks(MAX_PUZZLES + 1).unwrap_err(),
        PrintError::TooMany(MAX_PUZZLES + 1)
    );
}
