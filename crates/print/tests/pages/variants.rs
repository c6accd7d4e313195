use std::collections::{BTreeSet, HashSet};

use ninefold_core::grid::{Cell, Grid, Puzzle, Shape};
use ninefold_core::logic::Level;
use ninefold_core::rules::{Cage, Rule, Rules, Variant};
use ninefold_core::solve::Solver;
use ninefold_formats::native::{PuzzleLink, Symbols, parse_clues};
use ninefold_print::{Document, DocumentKind, PrintEntry, PrintError, PrintOptions};
use ninefold_words::Words;

use crate::links::{linked, scan};
use crate::reader::{Bounds, Coordinates, SeenGrid, SeenPage, bounds_of, read, text_of};
use crate::samples::{classics, document, made, on, try_document};

/// An empty 9x9 grid with these rules.
fn blank(rules: &str) -> Document {
    let grid = parse_clues(&".".repeat(81), None, rules).unwrap();
    let entry = PrintEntry::blank(grid.rules().clone());
    Document::new(vec![entry], on("a4"), Words::default()).unwrap()
}

fn prose(page: &SeenPage) -> String {
    page.lines().join(" ")
}

fn cell_at(grid: &SeenGrid, (x, y): Coordinates) -> Cell {
    let along = |distance: f32| (distance / grid.cell_size()) as usize;
    Cell::new(along(y - grid.bounds.top), along(x - grid.bounds.left))
}

/// A grid as a solver would copy it from the page: a cage is what the dashes enclose.
fn seen_killer(page: &SeenPage, grid: &SeenGrid) -> Grid {
    let (shape, size) = (Shape::with_side(grid.side).unwrap(), grid.cell_size());
    let dashed = page.drawings.iter().filter(|path| path.is_dashed);
    let sides = dashed.flat_map(|path| &path.subpaths);
    let sides: Vec<Bounds> = sides
        .map(|side| Bounds::around(side.clone()).grown(0.1))
        .collect();
    let centre = |cell: Cell| {
        let along = |index: usize| (index as f32 + 0.5) * size;
        (
            grid.bounds.left + along(cell.column()),
            grid.bounds.top + along(cell.row()),
        )
    };
    let is_open = |one: Cell, other: Cell| {
        let way = Bounds::around([centre(one), centre(other)]);
        one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1
            && !sides.iter().any(|side| side.overlaps(way))
    };
    let text = |cell: Cell, is_sum: bool| {
        let mut glyphs = grid.glyphs[shape.index_of(cell)].clone();
        glyphs.retain(|glyph| (glyph.size < 0.3 * size) == is_sum);
        text_of(&glyphs).parse::<u8>().ok()
    };
    let cages = shape.cells().filter_map(|first| {
        let sum = text(first, true)?;
        let mut cells = vec![first];
        while let Some(next) = shape
            .cells()
            .find(|&cell| !cells.contains(&cell) && cells.iter().any(|&other| is_open(cell, other)))
        {
            cells.push(next);
        }
        Some(Rule::Cage(Cage {
            cells,
            sum: Some(sum.into()),
        }))
    });
    let values = Vec::from_iter(shape.cells().map(|cell| text(cell, false).unwrap_or(0)));
    Grid::new(Rules::classic(shape).with(cages).unwrap(), &values).unwrap()
}

#[test]
fn a_killer_and_its_answer_can_be_copied_from_the_page() {
    let puzzle = made(9, &[Variant::Killer], 1);
    let options = PrintOptions {
        answers: true,
        per_page: Some(6),
        // Sums mean nothing in figures.
        symbols: Symbols::Figures,
        ..on("a4")
    };
    let pages = read(&document(std::slice::from_ref(&puzzle), options));
    for (page, expected) in pages.iter().zip([puzzle.grid(), puzzle.solution().grid()]) {
        assert_eq!(&seen_killer(page, &page.grids()[0]), expected);
        assert!(page.says("Killer"));
        page.assert_tidy("killer");
    }
}

#[test]
fn sums_lie_on_white_over_the_dashes_and_clear_of_candidates() {
    let options = PrintOptions {
        candidates: true,
        per_page: Some(4),
        ..on("a4")
    };
    let page = read(&document(&[made(9, &[Variant::Killer], 2)], options)).remove(0);
    let after_dashes = page.drawings.iter().skip_while(|path| !path.is_dashed);
    let patches: Vec<_> = after_dashes
        .filter(|path| path.fill == Some(vec![1.0]))
        .collect();
    let mut sums = 0;
    for cell in &page.grids()[0].glyphs {
        for sum in cell
            .iter()
            .filter(|glyph| glyph.bold)
            .map(|glyph| glyph.bounds())
        {
            let corners = [(sum.left, sum.top), (sum.right, sum.bottom)];
            assert!(
                patches
                    .iter()
                    .any(|patch| corners.iter().all(|&at| patch.bounds().holds(at)))
            );
            assert!(
                cell.iter()
                    .all(|glyph| glyph.bold || !glyph.bounds().overlaps(sum.grown(0.5)))
            );
            sums += 1;
        }
    }
    assert!(sums > 20);
}

#[test]
fn the_thick_lines_of_a_jigsaw_part_exactly_its_regions() {
    let puzzle = made(9, &[Variant::Jigsaw], 1);
    let page = read(&document(std::slice::from_ref(&puzzle), on("a4"))).remove(0);
    let grid = &page.grids()[0];
    let thick = page
        .drawings
        .iter()
        .max_by(|one, other| one.stroke.partial_cmp(&other.stroke).unwrap());
    let borders = Vec::from_iter(
        thick.unwrap().subpaths[1..]
            .iter()
            .map(|line| Bounds::around(line.clone()).grown(1.0)),
    );
    let half = grid.cell_size() / 2.0;
    for (along, line) in (0..9).flat_map(|along| (1..9).map(move |line| (along, line))) {
        let (middle, edge) = ((2 * along + 1) as f32 * half, (2 * line) as f32 * half);
        for (x, y, dx, dy) in [(edge, middle, half, 0.0), (middle, edge, 0.0, half)] {
            let (x, y) = (grid.bounds.left + x, grid.bounds.top + y);
            let [one, other] = [-1.0, 1.0].map(|way| {
                puzzle
                    .rules()
                    .box_of(cell_at(grid, (x + way * dx, y + way * dy)))
            });
            assert_eq!(
                borders.iter().any(|border| border.holds((x, y))),
                one != other
            );
        }
    }
    assert!(prose(&page).contains("outlined region holds each digit from 1 to 9 once."));
}

#[test]
fn each_kind_of_line_has_a_stroke_of_its_own_and_runs_through_its_cells() {
    let mut looks = BTreeSet::new();
    for rules in LINES {
        let page = read(&blank(rules)).remove(0);
        let grid = &page.grids()[0];
        let is_line = |path: &&crate::reader::SeenPath| {
            let points = path.subpaths.iter().flatten();
            let cells = BTreeSet::from_iter(points.map(|&at| cell_at(grid, at)));
            path.fill.is_none()
                && cells
                    == [(0, 0), (0, 1), (1, 2)]
                        .map(|(row, column)| Cell::new(row, column))
                        .into()
        };
        // The ink is left out, as a black-and-white printer would leave it.
        let look = page
            .drawings
            .iter()
            .filter(is_line)
            .map(|path| (path.subpaths.len(), path.stroke.unwrap() as u32));
        let look = Vec::from_iter(look);
        assert!(!look.is_empty() && looks.insert(look), "{rules}");
    }
}

const LINES: [&str; 6] = [
    "thermo.111223",
    "whisper.111223",
    "renban.111223",
    "palindrome.111223",
    "region-sum.111223",
    "arrow.111223",
];

#[test]
fn every_rule_leaves_ink_in_the_grid_of_both_writers_or_is_stated() {
    let marks = |document: &Document| {
        let page = read(document).remove(0);
        page.assert_tidy("one rule");
        let svg = document.svg_pages().next().unwrap().to_string();
        assert_eq!(svg.matches("<path").count(), page.drawings.len());
        let dashed = page.drawings.iter().filter(|path| path.is_dashed);
        assert_eq!(svg.matches("stroke-dasharray").count(), dashed.count());
        (page.drawings.len(), prose(&page))
    };
    for (rules, is_drawn, said) in RULES {
        let (paths, prose) = marks(&blank(rules));
        assert_eq!(paths > 2, is_drawn, "{rules}");
        assert!(prose.contains(said), "{rules}: {prose}");
    }
}

const RULES: [(&str, bool, &str); 9] = [
    ("diagonal", true, "two long diagonals"),
    ("windoku", true, "shaded region"),
    ("even-odd.e-11", true, "grey square"),
    ("kropki.w-1112", true, "white dot"),
    ("xv.x-1112", true, "an X between"),
    ("killer.9-1133", true, "same small letter"),
    ("little-killer.20-dr-21", true, "outside the grid"),
    ("anti-knight", false, "knight’s move"),
    ("non-consecutive", false, "never differ by 1"),
];

#[test]
fn shared_rules_head_each_page_and_mixed_ones_stand_under_their_grids() {
    let options = PrintOptions {
        per_page: Some(4),
        ..on("a4")
    };
    let knights = Vec::from_iter((0..5).map(|seed| made(6, &[Variant::AntiKnight], seed)));
    for page in read(&document(&knights, options.clone())) {
        assert_eq!(prose(&page).matches("knight’s move").count(), 1);
        page.assert_tidy("shared");
    }

    let mixed = [
        knights[0].clone(),
        classics(1).remove(0),
        made(6, &[Variant::Diagonal], 1),
    ];
    let page = read(&document(&mixed, options)).remove(0);
    page.assert_tidy("mixed");
    let under = |grid: &SeenGrid| {
        let band = Bounds {
            top: grid.bounds.bottom,
            bottom: grid.bounds.bottom + 50.0,
            ..grid.bounds
        };
        let runs = page
            .runs
            .iter()
            .filter(|run| band.holds(bounds_of(run).centre()));
        Vec::from_iter(runs.map(|run| text_of(run))).join(" ")
    };
    let texts = Vec::from_iter(page.grids().iter().map(under));
    assert!(texts[0].contains("knight") && !texts[0].contains("diagonals"));
    assert_eq!(texts[1], "");
    assert!(texts[2].contains("diagonals") && !texts[2].contains("knight"));
}

#[test]
fn a_section_opens_with_its_rules_and_repeats_them_where_they_cost_no_room() {
    let puzzles =
        Vec::from_iter((0..3).map(|seed| made(9, &[Variant::Jigsaw, Variant::Killer], seed)));
    for (per_page, grids_by_the_rules) in [(2, vec![0]), (1, vec![0, 1, 1, 1])] {
        let options = PrintOptions {
            kind: DocumentKind::Book,
            per_page: Some(per_page),
            ..on("6x9in")
        };
        let pages = read(&document(&puzzles, options));
        let stating = pages
            .iter()
            .filter(|page| prose(page).contains("dashed cage"));
        assert_eq!(
            Vec::from_iter(stating.map(|page| page.grids().len())),
            grids_by_the_rules
        );
        pages.iter().for_each(|page| page.assert_tidy("book"));
    }
}

#[test]
fn long_rules_shrink_no_grid_of_another_page_and_stand_beside_two_a_page() {
    let plain = classics(4);
    let wordy = made(6, &[Variant::Diagonal, Variant::Killer], 1);
    let mixed = [&plain[..], &[wordy]].concat();
    for per_page in [2, 4] {
        let options = PrintOptions {
            per_page: Some(per_page),
            ..on("a5")
        };
        let pages = read(&document(&mixed, options.clone()));
        let alone = read(&document(&plain, options));
        assert_eq!(
            pages[0].grids()[0].cell_size(),
            alone[0].grids()[0].cell_size()
        );
        let last = pages.last().unwrap();
        last.assert_tidy("mixed");
        assert!(prose(last).contains("dashed cage"));
        let rules = bounds_of(last.prose().last().unwrap());
        assert_eq!(rules.left > last.grids()[0].bounds.right, per_page == 2);
    }
}

#[test]
fn a_class_larger_than_the_disguises_gets_other_puzzles_that_the_key_solves() {
    let options = PrintOptions {
        kind: DocumentKind::Class(vec![String::new(); 20]),
        ..on("a4")
    };
    let puzzle = made(6, &[Variant::Killer], 1);
    let refusal = try_document(std::slice::from_ref(&puzzle), options.clone()).unwrap_err();
    assert!(matches!(
        refusal,
        PrintError::NoSubstitute {
            number: 1,
            copies: 1..=16
        }
    ));

    let entries = vec![PrintEntry::new(puzzle, Level::Easy)];
    let mut another = |_: &Puzzle, _, seed| Some(made(6, &[Variant::Killer], seed));
    let pages = read(
        &Document::with_substitutes(entries, options, Words::default(), &mut another).unwrap(),
    );
    let copies = pages
        .iter()
        .flat_map(|page| Vec::from_iter(page.grids().iter().map(|grid| seen_killer(page, grid))));
    let copies = Vec::from_iter(copies);
    assert_eq!(copies.len(), 40);
    for (sheet, answer) in copies[..20].iter().zip(&copies[20..]) {
        let solved = Solver::new().check(sheet).unwrap().unique().unwrap();
        assert_eq!(solved.solution().grid(), answer);
    }
    assert_eq!(
        HashSet::<_>::from_iter(copies[20..].iter().map(Grid::values)).len(),
        20
    );
}

#[test]
fn a_code_carries_the_rules_or_the_puzzle_is_refused() {
    let puzzle = made(9, &[Variant::Diagonal, Variant::Killer], 1);
    let options = linked("https://example.org/");
    let page = read(&document(std::slice::from_ref(&puzzle), options.clone())).remove(0);
    let address = scan(&page).remove(0);
    let link: PuzzleLink = address.split_once('#').unwrap().1.parse().unwrap();
    assert_eq!(&link.clues, puzzle.grid());

    // Hundreds of cages of two cells, which the solution keeps.
    let (shape, solution) = (puzzle.shape(), puzzle.solution().grid());
    let pairs = shape
        .cells()
        .flat_map(|cell| puzzle.rules().peers(cell).map(move |peer| vec![cell, peer]));
    let cages = pairs.map(|cells| Rule::Cage(Cage { cells, sum: None }));
    let grid = solution
        .clone()
        .with_rules(puzzle.rules().with(cages).unwrap());
    let crowded = Solver::new().check(&grid).unwrap().unique().unwrap();
    assert_eq!(
        try_document(&[crowded], options).unwrap_err(),
        PrintError::RulesTooLong(1)
    );
}
