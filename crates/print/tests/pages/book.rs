use ninefold_core::grid::Shape;
use ninefold_core::logic::Level;
use ninefold_core::rules::Variant;
use ninefold_formats::native::Symbols;
use ninefold_print::{
    Book, BookPart, Chapter, Document, DocumentKind, PrintEntry, PrintError, PrintOptions, Section,
};
use ninefold_words::{Language, Words};

use crate::reader::{SeenPage, load, read};
use crate::samples::{classics, document, made, on, puzzle, section};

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

fn prose(page: &SeenPage) -> String {
    page.lines().join(" ")
}

/// The names and numbers, without the dots between them or the page's own number.
fn contents(page: &SeenPage) -> String {
    let mut lines = page.lines();
    lines.retain(|line| !line.starts_with('.'));
    lines[..lines.len() - 1].join(" ")
}

#[test]
fn a_book_has_front_pages_and_rising_sections_without_repeats() {
    let book = book(Language::English);
    let pages = read(&book);
    assert_eq!(book.repeats(), 2);
    assert_eq!(pages[0].lines(), ["Winter", "9 puzzles with answers"]);
    assert_eq!(
        contents(&pages[2]),
        "Contents The rules 5 Beginner 7 Medium 11 Master 15 Answers 19"
    );
    assert!(prose(&pages[4]).contains("box holds each digit from 1 to 9 once."));
    assert_eq!(pages[10].lines()[..2], ["Medium", "Puzzles 4 to 6"]);

    let printed: Vec<_> = pages[6..18]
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
            ("Les regles", 5),
            ("Principiant", 7),
            ("Mitjà", 11),
            ("Mestre", 15),
            ("Solucions", 19)
        ]
    );
}

#[test]
fn each_answer_names_the_page_of_its_puzzle() {
    let pages = read(&book(Language::English));
    let answers = pages[19].grids();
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
fn the_rules_name_the_digits_of_the_books_size_and_not_if_it_has_figures() {
    for (side, symbols, said) in [
        (6, Symbols::Numbers, "each digit from 1 to 6 once"),
        (16, Symbols::Numbers, "each digit from 1 to 16 once"),
        (16, Symbols::Digits, "each symbol once"),
        (4, Symbols::Figures, "each symbol once"),
    ] {
        let shape = Shape::with_side(side).unwrap();
        let options = PrintOptions {
            symbols,
            ..options()
        };
        let pages = read(&document(&[puzzle(shape, 1)], options));
        for page in [&pages[4], &pages[6]] {
            assert!(prose(page).contains(said), "{}", prose(page));
        }
    }
}

/// Numbered words in paragraphs of 1 to 130 words, so that page breaks fall everywhere.
fn long_text() -> (String, usize) {
    let mut words = (0..).map(|number| format!("w{number}"));
    let lengths = Vec::from_iter((0..45).map(|index| 1 + index * 37 % 130));
    let paragraph = |&length| Vec::from_iter(words.by_ref().take(length)).join("\n") + ".";
    let text = Vec::from_iter(lengths.iter().map(paragraph)).join("\n \n\n");
    (text, lengths.iter().sum())
}

fn full_book(language: Language, introduction: String, options: PrintOptions) -> Document {
    let book = Book {
        subtitle: Some("A subtitle".to_owned()),
        author: Some("Your Name".to_owned()),
        isbn: Some("978-0-00-000000-2".parse().unwrap()),
        introduction: Some(introduction),
        strategies: true,
        closing: vec![Chapter {
            title: "Thanks".to_owned(),
            text: "For reading.".to_owned(),
        }],
        ..Book::default()
    };
    let killers = Section {
        example: Some(made(6, &[Variant::Killer], 9)),
        ..section(&[made(6, &[Variant::Killer], 1)])
    };
    let sections = vec![section(&classics(4)), killers];
    Document::book(book, sections, options, Words::new(language)).unwrap()
}

#[test]
fn parts_open_on_the_right_where_the_contents_say_and_blank_pages_are_on_the_left() {
    let pages = read(&full_book(Language::English, long_text().0, options()));
    assert_eq!(pages[0].lines(), ["Winter", "A subtitle", "Your Name"]);
    assert_eq!(
        pages[1].lines(),
        ["Winter", "© Your Name", "ISBN 978-0-00-000000-2"]
    );
    let mut rows = pages[2].lines();
    rows.retain(|line| !line.starts_with('.'));
    let rows = Vec::from_iter(rows[1..].chunks_exact(2));
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| row[0].as_str())),
        [
            "Introduction",
            "The rules",
            "Six strategies",
            "Classic · Easy",
            "Killer 6×6 · Easy",
            "Answers",
            "Thanks"
        ]
    );
    for row in rows {
        let number: usize = row[1].parse().unwrap();
        let lines = pages[number - 1].lines();
        assert_eq!((&lines[0], lines.last().unwrap()), (&row[0], &row[1]));
        assert!(number % 2 == 1 || row[0] == "The rules", "{row:?}");
    }
    assert_eq!(pages.len() % 2, 0);
    for (index, page) in pages.iter().enumerate().skip(2) {
        page.assert_tidy("book");
        match page.is_blank() {
            true => assert_eq!(index % 2, 1),
            false => assert_eq!(page.lines().last(), Some(&(index + 1).to_string())),
        }
    }
}

#[test]
fn paragraphs_flow_over_pages_and_leave_no_line_alone() {
    let is_text = |line: &String| line.starts_with('w') && line[1..].starts_with(char::is_numeric);
    for (paper, large_print) in [("6x9in", false), ("a5", false), ("letter", true)] {
        let options = PrintOptions {
            large_print,
            ..on(paper)
        };
        let pages = read(&full_book(Language::English, long_text().0, options));
        let texts = pages.iter().map(SeenPage::lines);
        let texts = texts.map(|lines| Vec::from_iter(lines.into_iter().filter(is_text)));
        let texts = Vec::from_iter(texts.filter(|lines| !lines.is_empty()));
        assert!(texts.len() > 5);
        let expected = Vec::from_iter((0..long_text().1).map(|number| format!("w{number}")));
        assert_eq!(
            texts.concat().join(" ").replace('.', ""),
            expected.join(" ")
        );
        let ends = |line: &String| line.ends_with('.');
        for [before, after] in texts.array_windows() {
            let [.., last_but_one, last] = &before[..] else {
                panic!("one line on a page")
            };
            assert!(
                ends(last) || !(ends(last_but_one) || ends(&after[0])),
                "{last}"
            );
        }
    }
}

#[test]
fn every_kind_of_page_keeps_its_margins_on_paper_of_any_shape() {
    let papers = [
        "110x110mm",
        "100x300mm",
        "297x148mm",
        "5x8in",
        "2000x2000mm",
    ];
    let editions = papers.map(|paper| (paper, false));
    for (paper, large_print) in editions.into_iter().chain([("5x8in", true), ("a4", true)]) {
        let options = PrintOptions {
            title: Some("A title of some length, as many books have".to_owned()),
            large_print,
            ..on(paper)
        };
        for page in read(&full_book(Language::Catalan, "Words.".to_owned(), options)) {
            page.assert_tidy(paper);
            let mut glyphs = page.prose().into_iter().flatten();
            assert!(!large_print || glyphs.all(|glyph| glyph.size >= 18.0));
        }
    }
}

#[test]
fn a_long_title_has_a_short_form_in_the_running_heads() {
    let tail = "two hundred puzzles for the long evenings of a northern winter, by the fire";
    let head = |title: String, short_title: Option<&str>| {
        let book = Book {
            short_title: short_title.map(str::to_owned),
            ..Book::default()
        };
        let options = PrintOptions {
            title: Some(title),
            ..options()
        };
        let book = Document::book(book, vec![section(&classics(1))], options, Words::default());
        read(&book.unwrap())[7].lines().remove(0)
    };
    assert_eq!(head("Sudoku: one".to_owned(), None), "Sudoku: one");
    assert_eq!(head(format!("Sudoku: {tail}"), None), "Sudoku");
    assert_eq!(head(format!("Sudoku: {tail}"), Some("Fire")), "Fire");
    let cut = head(format!("{tail} {tail}"), None);
    let kept = cut.strip_suffix('…').unwrap();
    assert!(
        format!("{tail} {tail}")
            .replace(',', " ")
            .starts_with(&format!("{} ", kept.replace(',', " "))),
        "{cut}"
    );
}

/// A font is refused if it lacks one of these, so that it is never found wanting after the slow work.
#[test]
fn the_books_own_sentences_keep_to_the_characters_that_a_font_is_asked_for() {
    for language in Language::ALL {
        let words = Words::new(language);
        let known = words.get("book-characters") + " .,:;?()'+-";
        let pages = read(&full_book(language, "Words.".to_owned(), options()));
        let text: String = pages.iter().map(prose).collect();
        assert!(text.contains(&words.get("strategy-trial")));
        let names = (1..=6).map(|level| words.level_name(level));
        let names = names.chain(Variant::ALL.iter().map(|&one| words.variants_title(&[one])));
        for character in names.chain([text]).collect::<String>().chars() {
            assert!(
                character.is_ascii_alphanumeric() || known.contains(character),
                "{character} in {language}"
            );
        }
    }
}

#[test]
fn an_error_names_its_section() {
    let refusal = |second: Section| {
        let sections = vec![section(&classics(2)), second];
        match Document::book(Book::default(), sections, options(), Words::default()) {
            Err(PrintError::Within(BookPart::Section(1), cause)) => cause.to_string(),
            other => panic!("{:?}", other.map(|book| book.page_count())),
        }
    };
    assert!(refusal(section(&classics(1))).contains("already in the book"));
    assert!(refusal(section(&[])).contains("no puzzle"));
    let large = puzzle(Shape::with_side(25).unwrap(), 1);
    assert!(refusal(section(&[large])).contains("25x25 grids at 2 a page"));
}
