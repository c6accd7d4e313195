//! ninefold's own text for the rules.

use ninefold_core::grid::{Cell, Digit, Grid};
use ninefold_formats::native::{PuzzleLink, rules_text};
use ninefold_formats::{ReadOptions, read_bytes};
use serde_json::json;

use crate::common::{A, SOLVED_A, record};
use crate::{SMALL, assert_outcomes, rules_with, warnings};

#[test]
fn a_plus_marks_an_entry_in_a_variants_line() {
    let read = record(format!("1+2{}~:diagonal", ".".repeat(79)));
    assert_eq!(rules_text(read.grid().rules()), "diagonal");
    assert_eq!(read.grid().clue_count(), 1);
    assert_eq!(read.state().get(Cell::new(0, 1)), Digit::new(2));
}

#[test]
fn a_line_is_found_wherever_a_classic_one_is() {
    let rules = "anti-king~killer.7-1213";
    for cells in [A, SMALL] {
        let line = format!("{cells}~:{rules}");
        assert_outcomes(&[
            (format!("12 {line} # easy"), rules),
            (format!("12,{line},{SOLVED_A}"), rules),
            (format!("id,puzzle,level\n1,\"{line}\",easy"), rules),
            (format!("puzzle,rules\n{cells},{rules}"), rules),
            (format!("{cells}~{rules}."), rules),
            (format!("{cells} ~: {}", rules.to_uppercase()), rules),
            (format!("Killer Sudoku 5\n{line}"), rules),
            (json!({"puzzle": line, "type": "killer"}).to_string(), rules),
            (json!({"rules": rules, "puzzle": cells}).to_string(), rules),
            (json!([line]).to_string(), rules),
            (format!("https://example.org/#p={line}"), rules),
            (
                format!("https://example.org/#p={cells}&r={rules}&v=2"),
                rules,
            ),
        ]);
    }
}

#[test]
fn the_fast_paths_leave_variants_to_the_general_reader() {
    let json = |rules: &str| json!({"puzzle": A, "rules": rules}).to_string();
    let lines = [
        json("fortress"),
        json("xv.x-1112"),
        format!("{A} ~:anti-king"),
        A.into(),
    ];
    assert_eq!(
        rules_with(&(lines.join("\n") + "\n"), &[]),
        ["", "xv.x-1112", "anti-king", ""]
    );
    let regions = "211222333".to_owned()
        + "111122333"
        + "111222333"
        + &"444555666".repeat(3)
        + &"777888999".repeat(3);
    let read = rules_with(&format!("{A}\n{A} {regions}\n"), &[]);
    assert!(
        read[0].is_empty() && read[1].starts_with("jigsaw.abbaaaccc"),
        "{read:?}"
    );
}

#[test]
fn malformed_rules_are_reported_at_their_place() {
    let line = |rules: &str| format!("{SMALL}~:{rules}");
    assert_outcomes(&[
        (
            line("sandwich.5-11"),
            "1:19: the rule 'sandwich' is not supported",
        ),
        (
            line(""),
            "1:19: expected the name of a rule, such as diagonal",
        ),
        (
            line("killer.3-1112.9-2115"),
            "1:33: the cage at r1c5 has r1c5, which is off the grid",
        ),
        (
            line("killer.9-1112131421"),
            "1:26: the cage at r1c1 has too many cells: 5, where 4 is the most",
        ),
        (
            line("killer.9-111"),
            "1:26: '9-111' is not a clue of killer; expected a sum and cells, such as 17-1112",
        ),
        (
            line("kropki.w-1122"),
            "1:26: the dot at r1c1 joins cells that are not side by side",
        ),
        (
            line("jigsaw.aaabbbbbccccdddd"),
            "1:19: the region at r1c1 has 3 cells, not 4",
        ),
        (
            line("thermo"),
            "1:19: thermo cannot be added by its name, because the puzzle must say where its clues are",
        ),
        (line("only.11-5"), "1:24: '11-5' does not fit the grid"),
        (
            line("diagonal,anti-king"),
            "1:27: expected ~ before each rule, and . before each of its clues",
        ),
        (
            "2x2j:p,_".into(),
            "1:8: the walls describe 1 edges, 25 needed",
        ),
        (
            "2x2k:p,x".into(),
            "1:9: expected a comma and the sums of the cages",
        ),
        ("2x2k:p,x,p".into(), "1:8: the cage at r1c1 has no sum"),
        ("2x2k:p,x,3_4n".into(), "1:8: the cage at r1c1 has two sums"),
        ("3x3::k:2048:2049:".into(), "1:18: 2 cells, 81 needed"),
        (
            format!("8^{}", "<".repeat(79)),
            "1:2: r1c2 does not lead to the sum of a cage",
        ),
    ]);
}

#[test]
fn a_solution_is_skipped_only_if_it_keeps_the_rules() {
    let options = ReadOptions {
        skip_solutions: true,
        ..ReadOptions::default()
    };
    let count = |sum| {
        read_bytes(
            format!("{A}~:killer.{sum}-1112\n{SOLVED_A}\n").as_bytes(),
            &options,
        )
        .len()
    };
    assert_eq!([16, 15].map(count), [1, 2]);
}

#[test]
fn a_cage_with_no_sum_and_too_many_cells_gets_a_warning() {
    assert!(
        warnings(&format!("{SMALL}~:killer.2122232431"))[0]
            .starts_with("the cage at r2c1 has more cells")
    );
}

#[test]
fn a_link_that_is_cut_in_its_rules_does_not_open() {
    let clues: Grid = record(format!("{SMALL}~:killer.7-1314.7-2122")).into_grid();
    let link = PuzzleLink::to(&clues).to_string();
    assert_eq!(link, format!("p={SMALL}&r=killer.7-1314.7-2122&v=2"));
    for length in format!("p={SMALL}&r=k").len()..link.len() {
        assert!(
            link[..length].parse::<PuzzleLink>().is_err(),
            "{}",
            &link[..length]
        );
    }
}

#[test]
fn a_small_puzzle_above_a_variant_is_no_row_of_a_large_grid() {
    let text = format!("{SMALL}\n1...............~:diagonal\n");
    assert_eq!(rules_with(&text, &[]), ["", "diagonal"]);
}
