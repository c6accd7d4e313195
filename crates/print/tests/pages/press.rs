//! The rules of print-on-demand services, measured in the PDF.

use ninefold_core::grid::Shape;
use ninefold_core::rules::{Rules, Variant};
use ninefold_formats::native::{Symbols, parse_clues};
use ninefold_print::{Book, Document, DocumentKind, PrintEntry, PrintOptions, Section};
use ninefold_words::Words;

use crate::reader::{SeenPage, load, read, read_pages};
use crate::samples::{classics, document, made, on, puzzle, section, thick_book, try_document};

const INCH: f32 = 72.0;

fn for_press(paper: &str) -> PrintOptions {
    PrintOptions {
        press: true,
        seed: Some(123_456_789),
        ..on(paper)
    }
}

/// The thinnest line and the smallest type.
fn finest(pages: &[SeenPage]) -> (f32, f32) {
    let lines = pages.iter().flat_map(|page| &page.drawings);
    let glyphs = pages.iter().flat_map(|page| page.runs.iter().flatten());
    (
        lines.filter_map(|path| path.stroke).fold(9.0, f32::min),
        glyphs.map(|glyph| glyph.size).fold(99.0, f32::min),
    )
}

fn assert_keeps_the_rules(document: &Document, context: &str) {
    let pdf = load(document);
    let pages = read_pages(&pdf);
    let (line, size) = finest(&pages);
    assert!(line >= 0.75 && size >= 7.0, "{line} {size}: {context}");
    pages.iter().for_each(|page| page.assert_tidy(context));
    assert!(!pdf.catalog().unwrap().has(b"Outlines"));
    let fonts = pdf.objects.values().filter_map(|one| one.as_dict().ok());
    let fonts = Vec::from_iter(fonts.filter(|one| one.has_type(b"FontDescriptor")));
    assert!(!fonts.is_empty() && fonts.iter().all(|font| font.has(b"FontFile3")));
}

#[test]
fn a_book_of_every_kind_of_page_has_no_fine_line_or_small_type() {
    use Variant::{Arrow, EvenOdd, Killer, Kropki, Thermo, Windoku};
    let variants = [Killer, Kropki, Thermo, Arrow, EvenOdd, Windoku];
    let mixed = variants.map(|variant| made(9, &[variant], 1));
    let sections = vec![
        section(&classics(3)),
        section(&[puzzle(Shape::with_side(16).unwrap(), 1)]),
        section(&mixed[1..]),
        Section {
            example: Some(made(9, &[Killer], 2)),
            ..section(&mixed[..1])
        },
    ];
    let book = Book {
        author: Some("Your Name".to_owned()),
        strategies: true,
        ..Book::default()
    };
    let lay_out =
        |options| Document::book(book.clone(), sections.clone(), options, Words::default());
    let (line, size) = finest(&read(&lay_out(on("6x9in")).unwrap()));
    assert!(
        line < 0.5 && size < 6.0,
        "the press has something to change"
    );
    for paper in ["6x9in", "5x8in", "8.5x11in"] {
        let book = lay_out(for_press(paper)).unwrap();
        assert_keeps_the_rules(&book, paper);
        assert_eq!(book.press_faults(), [""; 0]);
    }
}

#[test]
fn candidates_figures_colours_codes_and_names_keep_the_rules_too() {
    let puzzles = [classics(1).remove(0), made(9, &[Variant::Killer], 1)];
    let name = "María de los Ángeles Fernández de la Torre y Villanueva".to_owned();
    for (symbols, candidates, kind) in [
        (Symbols::Numbers, true, DocumentKind::Book),
        (Symbols::Figures, true, DocumentKind::Sheets),
        (Symbols::Colours, false, DocumentKind::Class(vec![name])),
    ] {
        let options = PrintOptions {
            qr_base: (!candidates).then(|| "https://example.org/".to_owned()),
            answers: true,
            kind,
            symbols,
            candidates,
            ..for_press("6x9in")
        };
        assert_keeps_the_rules(&document(&puzzles, options), symbols.id());
    }
}

#[test]
fn sums_that_grew_for_the_press_keep_clear_of_the_answers_digits() {
    let options = PrintOptions {
        answers: true,
        ..for_press("6x9in")
    };
    let answer = read(&document(&[made(9, &[Variant::Killer], 1)], options))[1]
        .grids()
        .remove(0);
    assert!(answer.cell_size() < 21.0, "two stand side by side");
    let with_sums = Vec::from_iter(answer.glyphs.iter().filter(|cell| cell.len() > 1));
    assert!(with_sums.len() > 20);
    for cell in with_sums {
        let (digit, sum) = cell.split_last().unwrap();
        assert!(
            sum.iter()
                .all(|glyph| !glyph.bounds().overlaps(digit.bounds().grown(0.3)))
        );
    }
}

#[test]
fn what_cannot_be_kept_is_refused_or_reported() {
    let crowded = PrintOptions {
        candidates: true,
        per_page: Some(2),
        ..for_press("6x9in")
    };
    let refusal = try_document(&classics(2), crowded).unwrap_err().to_string();
    assert!(
        refusal.contains("candidates of 6.") && refusal.contains("7 pt: print 1 a page"),
        "{refusal}"
    );

    // Two figures must fit in this dot.
    let dotted = parse_clues(&".".repeat(144), None, "kropki.w10-1112").unwrap();
    let blanks = |rules: &Rules, count| {
        let options = PrintOptions {
            per_page: Some(1),
            ..for_press("5x8in")
        };
        let entries = vec![PrintEntry::blank(rules.clone()); count];
        Document::new(entries, options, Words::default())
            .unwrap()
            .press_faults()
    };
    assert!(blanks(dotted.rules(), 24)[0].contains("page 1 has some of 5."));

    let small = Rules::classic(Shape::with_side(4).unwrap());
    for (pages, faults) in [(23, 1), (24, 0), (828, 0), (829, 1)] {
        let found = blanks(&small, pages);
        assert_eq!(found.len(), faults);
        assert!(
            found
                .iter()
                .all(|fault| fault.contains(&format!("24 to 828 pages, and this has {pages}")))
        );
    }
}

/// On paper this small the margins are at their least.
#[test]
fn margins_are_mirrored_and_the_inside_grows_with_the_book() {
    let mut narrower = 0.0;
    for (puzzles, page_counts, least_inside) in [
        (4, 1..=150, 0.375),
        (116, 151..=160, 0.5),
        (238, 301..=320, 0.625),
        (400, 501..=530, 0.75),
        (564, 701..=740, 0.875),
    ] {
        let pages = read(&thick_book(puzzles, Book::default(), for_press("4.25x6in")));
        assert!(page_counts.contains(&pages.len()), "{}", pages.len());
        let ([outside, _, inside, _], [recto_inside, _, recto_outside, _]) =
            (pages[7].margins(), pages[8].margins());
        assert!((inside - recto_inside).abs() < 0.1 && (outside - recto_outside).abs() < 0.1);
        assert!(inside > outside && inside > narrower + 1.0);
        for (index, page) in pages.iter().enumerate() {
            let margins = page.margins();
            assert!(
                margins[index % 2 * 2] >= least_inside * INCH,
                "page {}",
                index + 1
            );
            assert!(margins.iter().all(|&margin| margin >= 0.25 * INCH));
        }
        narrower = inside;
    }
}
