//! `ninefold print --book-file`. The print crate's own tests check what the pages look like.

use std::fs;

use crate::home::{Home, assert_has, repository};
use crate::print::pages;

const TITLE: &str = "title = \"Winter\"\n";
const SECTION: &str = "[[section]]\nsize = 6\ncount = 2\n";

/// It would take many minutes to make.
const SLOW_SECTION: &str = "[[section]]\nsize = 16\nlevel = \"master\"\ncount = 900\n";

fn read(home: &Home, name: &str) -> Vec<u8> {
    fs::read(home.path().join(name)).unwrap()
}

fn inches(pdf: &[u8]) -> [f32; 2] {
    let pdf = lopdf::Document::load_mem(pdf).unwrap();
    let page = pdf.get_dictionary(pdf.get_pages()[&1]).unwrap();
    let corners = page.get(b"MediaBox").unwrap().as_array().unwrap();
    [2, 3].map(|index| corners[index].as_float().unwrap() / 72.0)
}

#[test]
fn a_stored_book_file_keeps_its_meaning_and_names_files_from_its_own_folder() {
    let home = Home::new();
    fs::create_dir(home.path().join("in")).unwrap();
    for (name, source) in [
        ("book.toml", "tests/cli/data/book-1.toml"),
        ("Regular.otf", "crates/print/fonts/Inter-Regular.otf"),
        ("Bold.otf", "crates/print/fonts/Inter-Bold.otf"),
        ("title.jpg", "crates/print/tests/pages/turned.jpg"),
    ] {
        home.write(&format!("in/{name}"), fs::read(repository(source)).unwrap());
    }
    home.write("in/puzzles.txt", "1.....2..3.....4\n.1..2......3..4.\n");
    let outcome = home.outcome("print --book-file in/book.toml -o out.pdf");
    assert_eq!(outcome.status, 0, "{}", outcome.err);
    for said in [
        "out.pdf: 7 grids",
        "seed 42",
        "the title picture has",
        "out-cover.pdf: a spine",
    ] {
        assert_has(&outcome.err, said);
    }

    let (book, cover) = (read(&home, "out.pdf"), read(&home, "out-cover.pdf"));
    let texts = pages(&book);
    assert_eq!(
        texts[0],
        "SudokudeinviernoParalastardeslargasLetragrandeTuNombre"
    );
    assert_has(
        &texts[1],
        "Todoslosderechosreservados.ISBN978-0-00-000000-2Semilla42",
    );
    let mut rest = texts[3..].concat();
    for part in [
        "IntroducciónUnlápizbasta.",
        "Seisestrategias",
        "PequeñosSudokusdel1al3",
        "Invierno1Principiante",
        "Killer6×6·FácilSudoku4",
        "Sudokusdel5al6",
        "7PrincipianteABCD",
        "Soluciones",
        "GraciasHastapronto.",
    ] {
        assert_has(&rest, part);
        rest = rest.split_once(part).unwrap().1.to_owned();
    }
    assert_eq!(inches(&book), [8.0, 10.0]);
    let width = 16.25 + 0.0025 * texts.len() as f32;
    assert!((inches(&cover)[0] - width).abs() < 0.001);
    assert_has(&pages(&cover)[0], "Sietesudokus.");
}

#[test]
fn the_seed_is_reported_and_not_printed_and_gives_the_same_book() {
    let home = Home::new().with("b.toml", format!("{TITLE}{SECTION}{SECTION}"));
    let report = home
        .outcome("print --book-file b.toml -o a.pdf --lang en")
        .err;
    let seed = report
        .trim()
        .rsplit_once("4 grids, 12 pages, seed ")
        .unwrap()
        .1;
    let first = read(&home, "a.pdf");
    assert!(!pages(&first).concat().contains(seed));
    assert!(home.print(&format!("--book-file b.toml --seed {seed} --threads 1")) == first);
    assert!(home.print("--book-file b.toml") != first);
    home.write(
        "b.toml",
        format!("{TITLE}seed = {seed}\n{SECTION}{SECTION}"),
    );
    assert!(home.print("--book-file b.toml") == first);
    assert!(home.print("--book-file b.toml --seed 1") != first);
}

#[test]
fn a_flag_overrides_its_key_and_one_that_chooses_puzzles_is_refused() {
    let keys = "lang = \"ca\"\npaper = \"8x10in\"\n";
    let home = Home::new().with("b.toml", format!("{TITLE}{keys}{SECTION}per-page = 2\n"));
    let pdf = home.print("--book-file b.toml --title Summer --paper 5x8in --per-page 1");
    assert_eq!(pages(&pdf)[0], "Summer2puzzleswithanswers");
    assert_has(&pages(&pdf)[8], "Classic6×62Easy");
    assert_eq!(inches(&pdf), [5.0, 8.0]);
    for flag in [
        "--count 3",
        "--level 2",
        "--variant killer",
        "b.toml",
        "--class 3",
    ] {
        let message = home.refusal(&format!("--book-file b.toml -o b.pdf {flag}"), 2);
        assert_has(&message, "cannot be used with");
    }
}

#[test]
fn a_file_from_any_editor_gives_the_same_book() {
    let text = format!("title = \"Año\"\nseed = 1\nintroduction = \"\"\"\nA\n\nB\"\"\"\n{SECTION}");
    let crlf = text.replace('\n', "\r\n");
    let utf16 = format!("\u{FEFF}{crlf}");
    let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
    let latin = Vec::from_iter(crlf.chars().map(|character| character as u8));
    let print = |bytes: &[u8]| {
        Home::new()
            .with("b.toml", bytes)
            .print("--book-file b.toml")
    };
    let expected = print(text.as_bytes());
    let mac = text.replace('ñ', "n\u{303}").replace('\n', "\r");
    for bytes in [format!("\u{FEFF}{crlf}").into(), utf16, latin, mac.into()] {
        assert!(print(&bytes) == expected);
    }
}

#[test]
fn a_mistake_is_named_by_its_line_before_any_puzzle_is_made() {
    let home = Home::new()
        .with("open.txt", "1...............")
        .with("text.ttf", "Arial");
    let long = format!("subtitle = \"{}\"", "a".repeat(201));
    let back = format!("[cover]\ntext = \"{}\"", "many words ".repeat(900));
    // The first is line 2, above the slow section, and the second line 6, below it.
    let of_the_book = [
        ("author = Your Name", 2, "straight quotation marks"),
        ("author = “Your Name”", 2, "straight quotation marks"),
        ("author = \"A \"B\" C\"", 2, "between \"\"\" and"),
        ("introduction = \"One\n\nTwo\"", 4, "between \"\"\" and"),
        ("autor = \"x\"", 2, "did you mean `author`?"),
        ("press = \"yes\"", 2, "true or false"),
        ("isbn = \"978-0-00-000000-3\"", 2, "make the last one 2"),
        ("paper = \"6x9\"", 2, "such as 6x9in"),
        ("per-page = 3", 2, "1, 2, 4 or 6"),
        ("font = \"absent.ttf\"", 2, "absent.ttf: cannot be read"),
        ("font = \"text.ttf\"", 2, "not a TrueType"),
        ("font = \"fonts\\bold.ttf\"", 2, "write / in place"),
        ("picture = \"text.ttf\"", 2, "not a PNG or JPEG"),
        ("introduction = \"\"\"\nOne\n\nTwo 数\"\"\"", 5, "U+6570"),
        (&long, 2, "at most 200 characters"),
    ];
    let below = [
        ("author = \"x\"", 6, "go above the first heading"),
        ("[closing]", 6, "the headings are"),
        (
            "[[section]]\nlevel = \"easy\"",
            6,
            "needs a count or a file",
        ),
        ("[[section]]\ncount = 0", 7, "from 1 to 20000"),
        ("[[section]]\ncount = 20000", 6, "at most 20000 puzzles"),
        (
            "[[section]]\ncount = 1\nvariant = \"kiler\"",
            8,
            "expected one of",
        ),
        (
            "[[section]]\ncount = 1\nsize = 4\nlevel = 4",
            6,
            "no hard puzzles",
        ),
        (
            "[[section]]\ncount = 1\nsize = 25\nper-page = 6",
            6,
            "print 1 a page",
        ),
        ("[[section]]\nfile = \"absent.txt\"", 7, "cannot be opened"),
        ("[cover]\nstock = \"ivory\"", 7, "\"white\" or \"cream\""),
        (&back, 7, "too long for its place"),
    ];
    let refusal = |text: String, status| {
        home.write("b.toml", text);
        home.refusal("--book-file b.toml -o b.pdf", status)
    };
    let above = of_the_book
        .map(|(keys, line, cause)| (format!("{TITLE}{keys}\n{SLOW_SECTION}"), line, cause));
    let below =
        below.map(|(keys, line, cause)| (format!("{TITLE}{SLOW_SECTION}{keys}\n"), line, cause));
    for (text, line, cause) in above.into_iter().chain(below) {
        let message = refusal(text, 2);
        assert_has(&message, &format!("b.toml:{line}: "));
        assert_has(&message, cause);
    }
    let message = refusal(
        format!("{TITLE}{SLOW_SECTION}[[section]]\nfile = \"open.txt\""),
        1,
    );
    assert_has(
        &message,
        "open.txt:1:1: several solutions\nninefold: b.toml:7: ",
    );
    assert_has(&refusal(SECTION.to_owned(), 2), "needs a title");
    assert_has(&refusal(TITLE.to_owned(), 2), "add a [[section]]");
    assert_has(&home.refusal("--book b.toml -o b.pdf", 2), "--book-file");
}

#[test]
fn no_file_is_replaced_unasked() {
    let home = Home::new()
        .with("b.toml", format!("{TITLE}{SLOW_SECTION}[cover]"))
        .with("b-cover.pdf", "mine");
    for (output, cause) in [
        ("b.pdf", "b-cover.pdf: already exists"),
        ("b.toml --force", "is also an input"),
        ("b.png", "b-cover.pdf: already exists"),
    ] {
        assert_has(
            &home.refusal(&format!("--book-file b.toml -o {output}"), 2),
            cause,
        );
    }
}

#[test]
fn a_press_and_large_print_say_what_they_could_not_keep() {
    let home = Home::new();
    let short = home.outcome("print --book --size 6 --count 2 --press -o a.pdf");
    assert_eq!(short.status, 0);
    assert_has(
        &short.err,
        "warning: a press binds 24 to 828 pages, and this has 12",
    );
    let flags = "--size 4 --class 1 --per-page 6 --paper a4 --title T --page-numbers";
    let fewer = home.outcome(&format!("print {flags} --large-print -o b.pdf"));
    assert_has(&fewer.err, "large print puts fewer puzzles on a page");
}
