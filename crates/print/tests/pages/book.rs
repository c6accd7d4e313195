use ninefold_core::logic::Level;
use ninefold_print::{Document, DocumentKind, PrintEntry, PrintOptions};
use ninefold_words::{Language, Words};

use crate::reader::{SeenPage, load, read};
use crate::samples::{classics, document, on};

fn options() -> PrintOptions {
    PrintOptions {
        kind: DocumentKind::Book,
        title: Some("Winter".to_owned()),
        per_page: Some(2),
        ..on("6x9in")
    }
}

/// Nine puzzles whose levels fall, and the first two again.
fn book(language: Language) -> Document {
    let levels = [Level::Master, Level::Medium, Level::Beginner]
        .into_iter()
        .cycle();
    let mut entries: Vec<PrintEntry> = classics(9)
        .into_iter()
        .zip(levels)
        .map(|(puzzle, level)| PrintEntry::new(puzzle, level))
        .collect();
    entries.extend_from_within(..2);
    Document::new(entries, options(), Words::new(language)).unwrap()
}

#[test]
fn a_book_has_front_pages_and_rising_sections_without_repeats() {
    let book = book(Language::English);
    let pages = read(&book);
    assert_eq!(book.repeats(), 2);
    assert_eq!(pages[0].lines(), ["Winter", "9 puzzles with answers"]);
    assert_eq!(
        pages[1].lines().join(" "),
        "Contents The rules 3 Beginner 4 Medium 7 Master 10 Answers 13"
    );
    assert!(pages[2].says("Each row holds each symbol once."));
    assert_eq!(pages[6].lines(), ["Medium", "Puzzles 4 to 6"]);

    let printed: Vec<_> = pages[3..12]
        .iter()
        .flat_map(SeenPage::grids)
        .map(|grid| grid.values())
        .collect();
    assert_eq!(
        printed,
        [2, 5, 8, 1, 4, 7, 0, 3, 6].map(|index| classics(9)[index].grid().values().to_vec())
    );
}

#[test]
fn bookmarks_lead_to_the_parts() {
    let contents = load(&book(Language::Catalan)).get_toc().unwrap().toc;
    let bookmarks: Vec<_> = contents
        .iter()
        .map(|entry| (entry.title.as_str(), entry.page))
        .collect();
    assert_eq!(
        bookmarks,
        [
            ("Les regles", 3),
            ("Principiant", 4),
            ("Mitjà", 7),
            ("Mestre", 10),
            ("Solucions", 13)
        ]
    );
}

#[test]
fn each_answer_names_the_page_of_its_puzzle() {
    let pages = read(&book(Language::English));
    let answers = pages[12].grids();
    assert_eq!(answers.len(), 9);
    for answer in answers {
        let number: usize = answer.caption[1]
            .strip_prefix("page ")
            .unwrap()
            .parse()
            .unwrap();
        let page = &pages[number - 1];
        assert_eq!(page.lines().last(), Some(&number.to_string()));
        let puzzle = page
            .grids()
            .into_iter()
            .find(|grid| grid.caption[0] == answer.caption[0])
            .unwrap();
        assert_eq!(puzzle.values(), answer.bold_values());
    }
}

#[test]
fn margins_are_mirrored_and_the_inside_grows_with_the_book() {
    let puzzles = classics(280);
    let mut narrower = 0.0;
    for (count, page_counts, least_inside) in [
        (4, 1..=150, 27.0),
        (140, 151..=300, 36.0),
        (280, 301..=400, 45.0),
    ] {
        let pages = read(&document(
            &puzzles[..count],
            PrintOptions {
                per_page: Some(1),
                ..options()
            },
        ));
        assert!(page_counts.contains(&pages.len()));
        let ([inside, _, outside, _], [verso_outside, _, verso_inside, _]) =
            (pages[4].margins(), pages[5].margins());
        assert!((inside - verso_inside).abs() < 0.1 && (outside - verso_outside).abs() < 0.1);
        assert!(inside >= least_inside && inside > outside && inside > narrower + 1.0);
        for (index, page) in pages.iter().enumerate() {
            assert!(
                page.margins()[index % 2 * 2] > inside - 0.5,
                "page {}",
                index + 1
            );
        }
        narrower = inside;
    }
}
