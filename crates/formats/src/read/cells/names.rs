//! What the name of a column, a JSON key or a label says about the grid that it stands for.

/// Parts of the names under which files keep the givens, the surest first.
const PUZZLE_NAMES: [&str; 19] = [
    "given", "initial", "original", "start", "puzzle", "quiz", "question", "mission", "problem",
    "clue", "unsolved", "task", "sudoku", "grid", "board", "input", "cell", "value", "data",
];

const SOLUTION_NAMES: [&str; 5] = ["solution", "answer", "solved", "soluci", "lösung"];

/// How likely a column or key with this name is to hold the givens: 0 is surest.
pub(crate) fn puzzle_rank(name: &str) -> Option<usize> {
    let name = name.to_ascii_lowercase();
    PUZZLE_NAMES
        .iter()
        .position(|known| name.contains(known))
        .filter(|_| !is_solution_name(&name))
}

/// Whether a column, key or label with this name holds a solution.
pub(crate) fn is_solution_name(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_answer =
        SOLUTION_NAMES.iter().any(|known| name.contains(known)) && !name.contains("unsolved");
    is_answer || matches!(name.as_str(), "target" | "output")
}
