//! .xlsx and .ods files. Those in `data/workbooks` were written by XlsxWriter and odfpy, but for the bomb.

use std::fs;
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::home::{Home, Outcome, assert_has, feed, repository};

const CLASSIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn sample(name: &str) -> Vec<u8> {
    fs::read(repository("tests/cli/data/workbooks").join(name)).unwrap()
}

/// The workbook is the file `book`, and also the standard input.
fn run_on(workbook: &[u8], arguments: &str) -> Outcome {
    let home = Home::new().with("book", workbook);
    feed(&mut home.command(arguments), workbook).into()
}

/// A sample with one part replaced.
fn with_part(name: &str, part: &str, content: &str) -> Vec<u8> {
    let mut archive = zip::ZipArchive::new(Cursor::new(sample(name))).unwrap();
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    let replaced = archive.index_for_name(part);
    for index in (0..archive.len()).filter(|&index| Some(index) != replaced) {
        copy.raw_copy_file(archive.by_index(index).unwrap())
            .unwrap();
    }
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    copy.start_file(part, stored).unwrap();
    copy.write_all(content.as_bytes()).unwrap();
    copy.finish().unwrap().into_inner()
}

fn xlsx_with(cells: &str) -> Vec<u8> {
    let sheet = format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>");
    with_part("class.xlsx", "xl/worksheets/sheet1.xml", &sheet)
}

fn ods_with(rows: &str) -> Vec<u8> {
    let sheet = format!(r#"<table:table table:name="One">{rows}</table:table>"#);
    with_part("grids.ods", "content.xml", &sheet)
}

/// A 9x9 grid with so many empty rows above it and columns before it.
fn ods_of_grid(cells: &str, margin: usize) -> Vec<u8> {
    let cell = |&symbol: &u8| match symbol {
        b'.' => "<table:table-cell/>".to_owned(),
        _ => format!(r#"<table:table-cell office:value="{}"/>"#, symbol as char),
    };
    let row = |row: &[u8]| {
        let cells: String = vec![b'.'; margin].iter().chain(row).map(cell).collect();
        format!("<table:table-row>{cells}</table:table-row>")
    };
    let rows: String = cells.as_bytes().chunks(9).map(row).collect();
    ods_with(&(row(b".").repeat(margin) + &rows))
}

#[test]
fn grids_are_read_from_every_sheet() {
    for workbook in ["grids.xlsx", "grids.ods"].map(sample) {
        for arguments in ["convert --format line book", "convert --format line"] {
            let outcome = run_on(&workbook, arguments);
            assert_eq!(
                outcome.out,
                format!("{CLASSIC}\n1.....2..3.....4\n"),
                "{}",
                outcome.err
            );
        }
        let printed = run_on(&workbook, "print book --output out.pdf");
        assert_has(&printed.err, "2 grids");
    }
}

#[test]
fn a_grid_keeps_an_empty_row_or_column_at_its_edge() {
    let without = |is_emptied: fn(usize) -> bool| -> String {
        let cells = CLASSIC.char_indices();
        cells
            .map(|(index, cell)| if is_emptied(index) { '.' } else { cell })
            .collect()
    };
    let read =
        |puzzle: &str, margin| run_on(&ods_of_grid(puzzle, margin), "convert --format line book");
    let (top, bottom) = (without(|index| index < 9), without(|index| index >= 72));
    let (left, right) = (
        without(|index| index % 9 == 0),
        without(|index| index % 9 == 8),
    );
    for puzzle in [&top, &bottom, &left, &right] {
        assert_eq!(read(puzzle, 0).out.trim(), puzzle);
    }
    for puzzle in [&top, &bottom] {
        assert_eq!(read(puzzle, 1).out.trim(), puzzle);
    }
    // One column to the side, these givens have no clash either.
    assert_has(&read(&left, 1).err, "leave its place unclear");
}

#[test]
fn names_are_read_from_the_first_sheet_with_a_header_or_the_chosen_one() {
    for workbook in ["class.xlsx", "class.ods"].map(sample) {
        let names = |options| {
            run_on(
                &workbook,
                &format!("print --class book --show-names {options}"),
            )
        };
        let guessed = names("");
        assert_eq!(guessed.out, "Nora Jane Field\nNúria Puig; Gil\n");
        assert_has(&guessed.err, "has the sheets Notes, 4B, 4C");
        assert_eq!(names("--name-columns Born").out, "2017-03-04\n2017-03-04\n");
        assert_eq!(names("--class-sheet 4c").out, "Pau Riera\n");
        assert_has(&names("--class-sheet 5A").err, "no sheet is named \"5A\"");
    }
}

#[test]
fn a_puzzle_that_became_a_number_is_refused() {
    let number = CLASSIC.replace('.', "0");
    let workbook = xlsx_with(&format!("<c><v>{number}</v></c>"));
    assert_has(&run_on(&workbook, "solve book").err, "rounded number");
}

#[test]
fn a_workbook_past_the_limits_or_damaged_is_refused() {
    let repeated = |rows: u32, columns: u32, text: &str| {
        ods_with(&format!(
            r#"<table:table-row table:number-rows-repeated="{rows}"><table:table-cell
            table:number-columns-repeated="{columns}" office:value-type="string"
            ><text:p>{text}</text:p></table:table-cell></table:table-row>"#
        ))
    };
    let far_corner = xlsx_with(r#"<c r="A1"><v>1</v></c><c r="XFD1048576"><v>1</v></c>"#);
    for (workbook, reason) in [
        (sample("bomb.xlsx"), "32 MiB when unpacked"),
        (far_corner, "at most 1000000 cells"),
        (repeated(1_000_000, 16_000, "1"), "at most 1000000 cells"),
        (repeated(900, 900, &"a".repeat(9_000)), "32 MiB"),
        (repeated(900, 900, r#"<text:s text:c="30000"/>"#), "32 MiB"),
        (ods_with(""), "no visible sheet holds anything"),
        (
            sample("class.xlsx")[..3_000].to_vec(),
            "not a readable .xlsx or .ods",
        ),
    ] {
        for arguments in ["solve book", "print --class book --show-names"] {
            let outcome = run_on(&workbook, arguments);
            assert_eq!(outcome.status, 2);
            assert_has(&outcome.err, reason);
        }
    }
}
