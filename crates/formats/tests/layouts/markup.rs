//! HTML and XML.

use crate::cells;
use crate::common::{A, B, SOLVED_A, assert_each_gives, joined, rows};

fn tagged(puzzle: &str, row: &str, cell: &str, blank: &str) -> String {
    rows(puzzle, |_, cells| {
        let tagged = cells
            .iter()
            .map(|text| format!("<{cell}>{}</{cell}>", text.replace('.', blank)));
        format!("<{row}>{}</{row}>", tagged.collect::<String>())
    })
}

#[test]
fn markup_may_hold_rows_cells_or_whole_puzzles() {
    let table = |puzzle| {
        format!(
            "<table class=sudoku>\n{}</table>\n",
            tagged(puzzle, "tr", "td", "&nbsp;")
        )
    };
    let text_rows =
        |puzzle, gap| rows(puzzle, |_, cells| format!("<row>{}</row>", cells.join(gap)));
    let html_box = |number: usize| {
        let row = |row: usize| {
            let cells = A[(number / 3 * 3 + row) * 9 + number % 3 * 3..][..3].chars();
            format!(
                "<tr>{}",
                cells.map(|cell| format!("<td>{cell}")).collect::<String>()
            )
        };
        let opening = if number.is_multiple_of(3) { "<tr>" } else { "" };
        format!(
            "{opening}<td><table>{}</table>\n",
            (0..3).map(row).collect::<String>()
        )
    };
    let inputs = cells("", |_, column, given, _| {
        let value = if given > 0 {
            format!(" value={given} readonly")
        } else {
            String::new()
        };
        format!(
            "{}<td><input{value}></td>",
            if column == 0 {
                "\n<tr><th>row</th>"
            } else {
                ""
            }
        )
    });
    assert_each_gives(
        &[A],
        [
            format!(
                "<!DOCTYPE html>\n<html><body><h1>Sudoku 3</h1>\n{}</body></html>",
                table(A)
            ),
            table(A)
                .to_uppercase()
                .replace("</TD>", "")
                .replace('\n', ""),
            format!("<table>{inputs}</table>"),
            format!(
                "<table>{}</table>",
                (0..9).map(html_box).collect::<String>()
            ),
            format!("<table><tr><td>Easy</td>\n<td>{A}</td></tr></table>"),
            format!("<sudoku>\n{}</sudoku>", tagged(A, "row", "cell", "")),
            format!("<grid>\n{}</grid>", text_rows(A, " ")),
            format!("<grid>\n{}</grid>", text_rows(A, ",").replace('.', "")),
            format!("<puzzle>\n{}</puzzle>", joined(A, "")),
            format!(
                "<?xml version=\"1.0\"?>\n<game><start>{}</start><solution>{}</solution></game>",
                text_rows(A, ""),
                text_rows(SOLVED_A, "")
            ),
        ],
    );
    assert_each_gives(
        &[A, B],
        [
            table(A) + &table(B),
            format!("<puzzles><puzzle>{A}</puzzle><puzzle>{B}</puzzle></puzzles>"),
            format!("<?xml version=\"1.0\"?><set><item grid=\"{A}\"/><item grid=\"{B}\"/></set>"),
        ],
    );
    assert_each_gives(
        &["row has 8 cells"],
        [
            table(A).replacen("<td>1</td>", "", 1),
            format!("<grid>\n{}</grid>", text_rows(A, "").replacen("57", "5", 1)),
            format!(
                "<grid>\n{}</grid>",
                tagged(A, "row", "cell", "").replacen("<cell>5</cell>", "", 1)
            ),
        ],
    );
}
