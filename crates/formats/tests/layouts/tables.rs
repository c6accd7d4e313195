//! CSV, as a collection or as one grid.

use crate::common::{A, B, SOLVED_A, assert_each_gives, joined, rows};
use crate::{nested, zeros};

#[test]
fn collections_never_give_their_solutions() {
    let (z, y) = (zeros(A), zeros(B));
    assert_each_gives(
        &[A, B],
        [
            format!("solution;puzzle\n{SOLVED_A};{z}\n{SOLVED_A};{y}\n"),
            format!(
                "Export of 5 January,,\n,,\nID,Puzzle,Solution\n1,{A},{SOLVED_A}\n,,\n2,{B},{SOLVED_A}\n"
            ),
            format!("sep=;\n\"name\";\"quiz\"\n\"a;b\";\"{z}\"\n\"two\nlines\";\"{y}\"\n"),
            format!("puzzle,note\n{A},\"a, b\nand \"\"c\"\"\"\n{B},5\" wide\n"),
            format!("puzzle\tgrid\tanswer\n1\t{A}\t{SOLVED_A}\n2\t{B}\t\n"),
            format!("puzzle,solution\n=\"{z}\",=\"{SOLVED_A}\"\n'{y},'{SOLVED_A}\n"),
            format!(
                "Puzzle,Solution,\n{A},{SOLVED_A},\nPuzzle,Solution,\n{B},{SOLVED_A},\n2 puzzles generated in 0.01 seconds.\n"
            ),
            format!("| id | puzzle |\n|---|---|\n| 1 | {A} |\n| 2 | {B} |\n"),
            format!("enunciado,solución\n{A},{SOLVED_A}\n{B},{SOLVED_A}\n"),
            format!(
                "id,puzzle,solution\n#1,{A},{SOLVED_A}\n# a note, with a comma\n#2,{B},{SOLVED_A}\n"
            ),
            format!(
                "puzzle,solution\n\"{}\",{SOLVED_A}\n\"[{}]\",\n",
                joined(A, ""),
                joined(&y, ", ").replace('\n', ", ")
            ),
            format!("{A},{SOLVED_A}\n{B},{SOLVED_A}\n"),
        ],
    );
}

#[test]
fn spreadsheets_may_pad_and_label_their_grid() {
    let sheet =
        |puzzle: &str, open: &str, close: &str| nested(puzzle, open, ",", close).replace('.', "");
    assert_each_gives(
        &[A],
        [
            joined(A, ";").replace('.', ""),
            nested(A, "\"", "\",\"", "\"").replace('.', ""),
            joined(&zeros(A), ", "),
            sheet(A, "", ","),
            format!(",,,,,,,,,\n{}", sheet(A, ",", "")),
            format!(
                "Sudoku 12,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n,,,,,,,,\n",
                sheet(A, "", "")
            ),
            format!("A,B,C,D,E,F,G,H,I\n{}", sheet(A, "", "")),
            format!("c1,c2,c3,c4,c5,c6,c7,c8,c9\n{}", sheet(A, "", "")),
            format!("0,1,2,3,4,5,6,7,8\n{}", joined(&zeros(A), ",")),
            format!(
                ",0,1,2,3,4,5,6,7,8\n{}",
                rows(A, |number, cells| format!(
                    "{number},{}",
                    cells
                        .iter()
                        .map(|&cell| if cell == "." {
                            String::new()
                        } else {
                            format!("{cell}.0")
                        })
                        .collect::<Vec<_>>()
                        .join(",")
                ))
            ),
            format!(
                "\"\",\"V1\",\"V2\",\"V3\",\"V4\",\"V5\",\"V6\",\"V7\",\"V8\",\"V9\"\n{}",
                rows(A, |number, cells| format!(
                    "\"{}\",{}",
                    number + 1,
                    cells.join(",").replace('.', "NA")
                ))
            ),
        ],
    );
    assert_each_gives(
        &[A, B],
        ["\n", ",,,,,,,,\n", ""].map(|gap| sheet(A, "", "") + gap + &sheet(B, "", "")),
    );
}

#[test]
fn numpy_saves_each_cell_with_an_exponent() {
    let saved = |values: &[u32], width: usize, separator: &str| -> String {
        let cell = |value: &u32| format!("{:.18e}", f64::from(*value)).replace('e', "e+0");
        let row = |row: &[u32]| Vec::from_iter(row.iter().map(cell)).join(separator) + "\n";
        values.chunks(width).map(row).collect()
    };
    let values =
        |cells: &str| Vec::from_iter(cells.chars().map(|cell| cell.to_digit(17).unwrap_or(0)));
    let layouts = |side: usize| {
        [
            (side, " "),
            (side, ","),
            (side * side, " "),
            (side * side, ","),
        ]
    };
    let large = format!("{:.<256}", "1.3.5.7.9A.CDEFG");
    for (side, puzzles) in [(9, [A, B]), (16, [&large, &large])] {
        let values = values(&puzzles.concat());
        let texts = layouts(side).map(|(width, separator)| saved(&values, width, separator));
        assert_each_gives(&puzzles, texts);
    }
}
