//! JSON, and the data of programs and modelling languages.

use crate::common::{A, B, SOLVED_A, assert_each_gives, joined, rows};
use crate::{givens, nested, zeros};

#[test]
fn arrays_may_come_from_any_language() {
    let z = zeros(A);
    let json = |puzzle: &str| {
        format!(
            "[{}]",
            nested(&zeros(puzzle), "[", ",", "],")
                .replace('\n', "")
                .trim_end_matches(',')
        )
    };
    assert_each_gives(
        &[A],
        [
            json(A).replace('0', "null"),
            format!(
                "grid = [\n{}]\nprint(solve(grid))\n",
                nested(A, "    [", ", ", "],  # a row").replace('.', "-1")
            ),
            format!(
                "int grid[9][9] = {{\n{}}};",
                nested(&z, "  { ", ", ", " },")
            ),
            format!(
                "int main() {{\n  int grid[N][N] =\n  {{\n{}  }};\n  return 0;\n}}",
                nested(&z, "  {", ",", "},")
            ),
            format!(
                "char[][] board = new char[][]{{{}}};",
                nested(A, "{'", "','", "'},")
            ),
            format!("let grid = vec![\n{}];", nested(&z, "vec![", ", ", "],")),
            format!("[{}]", nested(&z, " [", " ", "]").trim()),
            format!(
                "np.array([{}], dtype=int)",
                nested(&z, "[", "., ", ".],").trim()
            ),
            format!(
                "board = \n[{}]",
                nested(A, ",[\"", "\",\"", "\"]").trim_start_matches(',')
            ),
            format!("Input: board = {}\nOutput: {}\n", json(A), json(SOLVED_A)),
            format!("board = {}\nsolution = {}\n", json(A), json(SOLVED_A)),
            format!("[\n{}]", nested(A, "  \"", "", "\",")),
            format!("puzzle = [{}]", nested(&z, "", ", ", ",")),
            format!("puzzle = (\n{})", nested(&z, "    \"", "", "\"")),
            nested(&z, "[", ", ", "]"),
            format!(
                "{{\"solution\": {}, \"clues\": {}}}",
                json(SOLVED_A),
                json(A)
            ),
            format!(
                "{{\"id\":7,\"clues\":27,\"mission\":\"{z}\",\"solution\":\"{SOLVED_A}\",\"win_rate\":41.5}}"
            ),
            format!(
                "{{\n \"newboard\": {{\"grids\": [{{\"value\": {}, \"solution\": {}}}], \"results\": 1}}\n}}",
                json(A),
                json(SOLVED_A)
            ),
            format!(
                "{{\"grid\":\"{SOLVED_A}\",\"puzzle\":\"{A}\",\"type\":\"classic\",\"diagonal\":false}}"
            ),
            format!("{{\"puzzle\":\"{}\"}}", joined(A, "").replace('\n', "\\n")),
            format!("{{'puzzle': '{A}', 'solution': '{SOLVED_A}'}}"),
            format!(
                "const game = {{\n  puzzle: {},\n  solution: {},\n}};",
                json(A),
                json(SOLVED_A)
            ),
        ],
    );
    assert_each_gives(
        &[A, B],
        [
            format!("[\"{A}\", \"{B}\"]"),
            format!("[{},\n{}]", json(A), json(B)),
            format!("{}\n{}\n", json(A), json(B)),
            format!("[[\"{A}\", \"{SOLVED_A}\"], [\"{B}\"]]"),
            format!("{{\"puzzle\":\"{A}\"}}\n{{\"board\":{}}}\n", json(B)),
            format!("[\n  {{\"puzzle\": \"{A}\"}},\n  {{\"puzzle\": \"{B}\"}}\n]"),
            format!("{{\"easy\": [\"{A}\"], \"hard\": [\"{B}\"]}}"),
            format!("{{\"puzzle1\": \"{A}\", \"puzzle2\": \"{B}\"}}"),
            format!(
                "<opensudoku><!-- <game data=\"1\"/> --><game data=\"{z}\"></game><game data='{}'/></opensudoku>",
                zeros(B)
            ),
        ],
    );
}

#[test]
fn cells_may_be_listed_in_many_ways() {
    let object =
        |cell: fn(usize, usize, u8) -> String| format!("{{\"givens\": {{{}}}}}", givens(",", cell));
    let list = |cell: fn(usize, usize, u8) -> String| format!("[\n{}\n]", givens(",\n", cell));
    assert_each_gives(
        &[A],
        [
            object(|row, column, value| format!("\"({row}, {column})\":{value}")),
            object(|row, column, value| format!("\"r{}c{}\":\"{value}\"", row + 1, column + 1)),
            object(|row, column, value| {
                format!("\"{}{}\":{value}", char::from(b'A' + row as u8), column + 1)
            }),
            list(|row, column, value| {
                format!("{{\"row\":{row},\"col\":{column},\"value\":{value}}}")
            }),
            list(|row, column, value| {
                format!("{{x: {}, y: {}, digit: {value}}}", column + 1, row + 1)
            }),
            list(|row, column, value| format!("[{row}, {column}, {value}]")),
            list(|row, column, value| format!("[{row}.0, {column}.0, {value}.0]")),
            list(|row, column, value| format!("{{r: {row}.0, c: {column}.0, v: {value}.0}}")),
            list(|row, column, value| format!("{{position: [{row}.0, {column}.0], v: {value}}}")),
            list(|row, column, value| {
                format!("{{\"index\":{},\"value\":{value}}}", row * 9 + column)
            }),
        ],
    );
    assert_each_gives(
        &["from 0 or from 1"],
        ["[[1,1,9],[2,5,8],[5,2,7],[8,8,6]]".to_owned()],
    );
    assert_each_gives(&["twice"], ["[[0,1,9],[0,1,8],[5,2,7],[8,8,6]]".to_owned()]);
    assert_each_gives(
        &["outside the 9x9"],
        ["[[0,1,9],[0,9,8],[5,2,7],[8,8,6]]".to_owned()],
    );
}

#[test]
fn modelling_languages_and_latex_are_read() {
    let listed = |end: &str| rows(A, |_, cells| cells.join(", ").replace('.', "_") + end);
    let latex = |blank| {
        rows(A, |_, cells| {
            format!("|{}|.", cells.join("|").replace('.', blank))
        })
    };
    let numbered = rows(A, |number, cells| {
        format!("{} {} # a row", number + 1, cells.join(" "))
    });
    let columns = rows(A, |column, _| {
        let cells = A
            .chars()
            .skip(column)
            .step_by(9)
            .map(|cell| format!(" {cell}"));
        format!("{}{}", column + 1, cells.collect::<String>())
    });
    assert_each_gives(
        &[A],
        [
            format!(
                "% 1 2 3 4 5 6 7 8 9\nx = array2d(1..9, 1..9, [ % it's [easy]\n{}]);",
                listed(",% row 1")
            ),
            format!("x = [|\n/* from a\n   book */\n{}];", listed(" |")),
            format!("x = [ -- givens\n{}]", listed(", -- a row")),
            format!(
                "{{\n\"puzzle\": [ // día 1\n{}]}}",
                listed(",").replace('_', "0").trim_end_matches([',', '\n'])
            ),
            format!(
                "\\begin{{sudoku-block}}\n{}\\end{{sudoku-block}}",
                latex(" ")
            ),
            format!(
                "\\begin{{sudoku}}{}\\end{{sudoku}}",
                latex("").replace('\n', "").replace('9', "\\textbf{9}")
            ),
            format!("data;\nparam givens default 0\n : 1 2 3 4 5 6 7 8 9 :=\n{numbered};\nend;"),
            format!(
                "param g (tr) : 1 2 3 4 5 6 7 8 9 :=\n{};",
                columns.trim_end()
            ),
        ],
    );
}

#[test]
fn a_large_document_gives_what_a_small_one_does() {
    // The padding makes each value too large to be read at once.
    let pad = " ".repeat(300_000);
    let object = |puzzle| format!("{{\"puzzle\":\"{puzzle}\",\"solution\":\"{SOLVED_A}\"}}");
    let (a, b) = (object(A), object(B));
    assert_each_gives(
        &[A, B],
        [
            format!("[\"{A}\",{pad}\"{B}\"]"),
            format!("{a}{pad}{b}"),
            format!(
                "{{\"n\":2,\"easy\":[{a}{pad}],\n\"solutions\":[\"{SOLVED_A}\"{pad}],\"hard\":[{b}]}}"
            ),
        ],
    );
    assert_each_gives(&["1:2: no puzzle", A, B], [format!("[{{}},{a},{pad}{b}]")]);
    assert_each_gives(
        &["diagonal"],
        [format!("{{\"all\":[{a}{pad}],\"diagonal\":true}}")],
    );
    assert_each_gives(&["bad JSON"], [format!("[{a}{pad}{b}]")]);
}
