use std::collections::HashSet;

use ninefold_core::grid::{Grid, Shape};
use ninefold_core::solve::Solver;
use ninefold_print::{DocumentKind, PrintError, PrintOptions};

use crate::reader::{SeenPage, read};
use crate::samples::{classics, document, on, puzzle, try_document};

fn class(names: &[&str], seed: u64) -> PrintOptions {
    PrintOptions {
        kind: DocumentKind::Class(names.iter().map(|&name| name.to_owned()).collect()),
        seed: Some(seed),
        ..on("a4")
    }
}

/// How often each digit is given, which no disguise changes.
fn digit_counts(values: &[u8]) -> Vec<usize> {
    let mut counts: Vec<usize> = (1..=9)
        .map(|digit| values.iter().filter(|&&value| value == digit).count())
        .collect();
    counts.sort_unstable();
    counts
}

#[test]
fn each_pupil_gets_a_sheet_of_copies_and_the_key_solves_them() {
    let names = ["Núria", "Iñaki", ""];
    let originals = classics(3);
    let pages = read(&document(&originals, class(&names, 5)));
    assert_eq!(pages.len(), 4);
    let key = pages[3].grids();
    for (pupil, name) in names.into_iter().enumerate() {
        let (page, sheet) = (&pages[pupil], format!("Sheet {}", pupil + 1));
        assert!(page.says("Name") && page.says("Date") && page.says(&sheet));
        assert!(name.is_empty() || page.says(name));
        assert_eq!(page.grids().len(), 3);
        for (index, copy) in page.grids().into_iter().enumerate() {
            assert_eq!(
                digit_counts(&copy.values()),
                digit_counts(originals[index].grid().values())
            );
            let grid = Grid::from_values(Shape::CLASSIC, &copy.values()).unwrap();
            let solved = Solver::new().check(&grid).unwrap().unique().unwrap();
            let answer = &key[pupil * 3 + index];
            assert_eq!(answer.values(), solved.solution().grid().values());
            assert_eq!(
                answer.caption.join(" ").trim(),
                format!("{name} {} {sheet}", index + 1).trim()
            );
        }
    }
}

#[test]
fn each_pupils_answers_are_one_row_of_the_key() {
    let originals: Vec<_> = (0..4)
        .map(|seed| puzzle(Shape::with_side(6).unwrap(), seed))
        .collect();
    let key = read(&document(&originals, class(&["Ana", "Pau", "Li"], 5)))[3].grids();
    let rows = key.chunk_by(|one, next| one.bounds.top == next.bounds.top);
    assert_eq!(rows.map(<[_]>::len).collect::<Vec<_>>(), [4, 4, 4]);
}

#[test]
fn no_two_pupils_share_an_answer_even_on_4x4() {
    let original = [puzzle(Shape::with_side(4).unwrap(), 0)];
    let pages = read(&document(&original, class(&[""; 90], 1)));
    let answers: HashSet<_> = pages[90..]
        .iter()
        .flat_map(SeenPage::grids)
        .map(|grid| grid.values())
        .collect();
    assert_eq!(answers.len(), 90);
    // There are only 288 full 4x4 grids.
    let too_many = try_document(&original, class(&[""; 289], 1));
    assert!(matches!(
        too_many,
        Err(PrintError::FewDisguises { number: 1, .. })
    ));
}

#[test]
fn the_seed_picks_the_disguises() {
    let sheets = |seed| -> HashSet<_> {
        read(&document(&classics(1), class(&[""; 5], seed)))[..5]
            .iter()
            .map(|page| page.grids()[0].values())
            .collect()
    };
    assert_eq!(sheets(1), sheets(1));
    assert!(sheets(1).is_disjoint(&sheets(2)));
}

#[test]
fn a_class_that_is_empty_or_too_large_is_refused() {
    assert_eq!(
        try_document(&classics(1), class(&[], 0)).unwrap_err(),
        PrintError::ClassSize(0)
    );
    assert_eq!(
        try_document(&classics(1), class(&[""; 1001], 0)).unwrap_err(),
        PrintError::ClassSize(1001)
    );
    assert_eq!(
        try_document(&classics(21), class(&[""; 1000], 0)).unwrap_err(),
        PrintError::TooMany(21_000)
    );
}
