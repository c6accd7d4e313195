use ninefold_core::grid::{Digit, Grid, Puzzle, Shape};
use ninefold_core::solve::Solver;
use ninefold_print::{PrintError, PrintOptions};

use crate::reader::{Bounds, SeenPage, bounds_of, read};
use crate::samples::{classics, document, on, puzzle, try_document};

const PIXELS_A_POINT: f32 = 3.0;

/// Paints each code's rectangles on white, and scans the picture.
pub fn scan(page: &SeenPage) -> Vec<String> {
    let codes = page
        .drawings
        .iter()
        .filter(|drawing| drawing.stroke.is_none() && drawing.subpaths.len() > 50);
    let links = codes.map(|code| {
        let clear = code.bounds().grown(5.0);
        assert!(
            page.runs.iter().all(|run| !bounds_of(run).overlaps(clear)),
            "text in the quiet zone"
        );
        assert!(
            page.grids().iter().all(|grid| !grid.bounds.overlaps(clear)),
            "a grid in the quiet zone"
        );

        let side = ((clear.right - clear.left) * PIXELS_A_POINT) as usize;
        let mut pixels = vec![vec![255; side]; side];
        let pixel = |points: f32| (points * PIXELS_A_POINT).round() as usize;
        for dots in code
            .subpaths
            .iter()
            .map(|corners| Bounds::around(corners.iter().copied()))
        {
            for row in &mut pixels[pixel(dots.top - clear.top)..pixel(dots.bottom - clear.top)] {
                row[pixel(dots.left - clear.left)..pixel(dots.right - clear.left)].fill(0);
            }
        }
        let mut picture =
            rqrr::PreparedImage::prepare_from_greyscale(side, side, |x, y| pixels[y][x]);
        picture.detect_grids()[0].decode().unwrap().1
    });
    links.collect()
}

pub fn linked(base: &str) -> PrintOptions {
    PrintOptions {
        qr_base: Some(base.to_owned()),
        ..on("a4")
    }
}

#[test]
fn each_code_opens_its_own_puzzle() {
    let page = read(&document(
        &classics(6),
        PrintOptions {
            per_page: Some(6),
            ..linked("https://example.org/play/")
        },
    ))
    .remove(0);
    let cells = |values: Vec<u8>| {
        values
            .iter()
            .map(u8::to_string)
            .collect::<String>()
            .replace('0', ".")
    };
    let expected = page
        .grids()
        .into_iter()
        .map(|grid| format!("https://example.org/play/#p={}", cells(grid.values())));
    assert_eq!(scan(&page), expected.collect::<Vec<_>>());
    assert_eq!(page.grids().len(), 6);
}

#[test]
fn the_link_names_boxes_that_are_not_the_usual_ones() {
    for (boxes, suffix) in [
        ("2x3", ""),
        ("3x2", "&box=3x2"),
        ("2x6", "&box=2x6"),
        ("5x5", ""),
    ] {
        let puzzle = puzzle(boxes.parse::<Shape>().unwrap(), 0);
        let expected = format!("http://example.org:8080#p={puzzle}{suffix}");
        assert_eq!(
            scan(&read(&document(&[puzzle], linked("http://example.org:8080")))[0]),
            [expected]
        );
    }
}

fn prove(clues: &Grid) -> Puzzle {
    Solver::new().check(clues).unwrap().unique().unwrap()
}

#[test]
fn a_longer_code_carries_candidates_that_are_clues() {
    let plain: Grid = "1.....2..3.....4".parse().unwrap();
    let mut marked: Grid = "1.....2..3......".parse().unwrap();
    marked.restrict(
        marked.shape().cell(3, 3).unwrap(),
        Digit::new(4).unwrap().into(),
    );
    let puzzles = [prove(&plain), prove(&marked)];
    assert_eq!(
        scan(&read(&document(&puzzles, linked("https://example.org/")))[0]),
        [
            "https://example.org/#p=1.....2..3.....4",
            "https://example.org/#p=1.....2..3......&only=---------------4"
        ]
    );
}

#[test]
fn a_link_that_no_code_can_hold_is_refused() {
    let shape = Shape::with_side(25).unwrap();
    let solved = puzzle(shape, 0).solution().clone();
    // Each cell allows the digits up to its own, which fixes the 1s, then the 2s, and so on.
    let mut clues = Grid::empty(shape);
    for cell in shape.cells() {
        let allowed = (1..=solved.get(cell).get()).filter_map(Digit::new);
        clues.restrict(cell, allowed.collect());
    }
    let refusal = try_document(&[prove(&clues)], linked("https://example.org/")).unwrap_err();
    assert_eq!(refusal, PrintError::LinkTooLong(1));
}

#[test]
fn a_base_that_is_no_web_address_is_refused() {
    let long = format!("https://example.org/{}", "a".repeat(200));
    for base in [
        "",
        "example.org",
        "https://",
        "https://example.org/#p=",
        "https://example.org/a b",
        &long,
    ] {
        assert_eq!(
            try_document(&classics(1), linked(base)).unwrap_err(),
            PrintError::Address,
            "{base}"
        );
    }
}
