//! Signs of rules that ninefold does not play by. Such a puzzle read as a classic one would get wrong answers.

use ninefold_core::grid::Grid;

use super::is_full;
use super::passage::lower_words;

/// The cause for refusing a puzzle in which `sign` asks for a rule.
pub(super) fn refusal(sign: &str, rule: &str) -> String {
    format!("{sign} asks for the {rule} rule; unsupported variant")
}

/// The rule that a word names.
fn named(word: &str) -> Option<&'static str> {
    Some(match word {
        "x" | "diagonal" | "diagonals" | "sudokux" | "xsudoku" => "diagonal",
        "jigsaw" | "irregular" | "squiggly" | "nonomino" => "jigsaw",
        "killer" | "killersudoku" | "samunamupure" => "killer",
        "windoku" | "hyper" | "hypersudoku" => "windoku",
        "samurai" => "samurai",
        "thermo" => "thermo",
        "kropki" => "kropki",
        "antiknight" => "anti-knight",
        "antiking" => "anti-king",
        _ => return None,
    })
}

/// The rule that a field asks for, such as `cages` or `variant: diagonal`.
pub(super) fn in_field(name: &str, value: &str) -> Option<&'static str> {
    let value = value.trim().trim_matches('"');
    let is_set = !["", "0", "false", "no", "null", "none", "[]", "{}"]
        .iter()
        .any(|unset| unset.eq_ignore_ascii_case(value));
    match lower_words(name)
        .collect::<String>()
        .trim_start_matches("is")
    {
        _ if !is_set => None,
        "cages" | "killercage" | "killercages" => Some("killer"),
        "regions" | "regionmap" if value.len() >= 16 => Some("jigsaw"),
        "variant" | "variants" | "type" | "kind" | "rule" | "rules" | "constraints" | "mode" => {
            lower_words(value).take(20).find_map(|word| named(&word))
        }
        "x" => None,
        name => named(name),
    }
}

/// Whether [`in_field`] can find a rule under this name.
pub(super) fn is_telling_name(name: &str) -> bool {
    in_field(name, "diagonal, as an example").is_some()
}

/// The rule that a title or comment names: `Killer Sudoku 12` or `# variant: diagonal`.
pub(super) fn in_title(text: &str) -> Option<&'static str> {
    let words: Vec<String> = lower_words(text).take(8).collect();
    if words.len() > 7
        || words.iter().any(|word| {
            matches!(
                word.as_str(),
                "not" | "no" | "non" | "http" | "https" | "www"
            )
        })
    {
        return None;
    }
    let beside_sudoku =
        words
            .windows(2)
            .find_map(|pair| match (pair[0].as_str(), pair[1].as_str()) {
                ("sudoku", "x") => named("x"),
                (word, "sudoku" | "sudokus") => named(word),
                _ => None,
            });
    let alone = || {
        words
            .iter()
            .find_map(|word| named(word).filter(|_| word.contains("doku") || word == "jigsaw"))
    };
    let as_field = || {
        text.split_once([':', '='])
            .and_then(|(name, value)| in_field(name, value))
    };
    beside_sudoku.or_else(alone).or_else(as_field)
}

/// The rule that the path of a link names.
pub(super) fn in_link(path: &str) -> Option<&'static str> {
    lower_words(path)
        .filter(|word| word != "x")
        .find_map(|word| named(&word))
}

/// The rule of the programs' own one-line formats for variants.
pub(super) fn in_code(text: &str) -> Option<&'static str> {
    let text = text.trim_start();
    let is_jsudoku = text
        .split_once(':')
        .is_some_and(|(size, rest)| size == "3x3" && rest.contains(":k:"));
    (text.starts_with("SumoCueV1=") || is_jsudoku).then_some("killer or jigsaw")
}

/// Whether a second grid numbers the regions of a jigsaw: it is full, yet neighbours are often equal.
pub(super) fn is_region_map(grid: &Grid) -> bool {
    let equal_neighbours = grid
        .values()
        .windows(2)
        .filter(|pair| pair[0] == pair[1])
        .count();
    let zeros = grid.values().len() - grid.clue_count();
    (is_full(grid) || zeros == grid.shape().side()) && equal_neighbours * 3 > grid.values().len()
}
