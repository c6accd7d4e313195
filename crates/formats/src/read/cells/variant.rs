//! Signs that a puzzle has more rules than were read. Without them it would get wrong answers.
//!
//! A rule is named by its [`Variant`]'s id, if it has one. Those among `kept` are no such sign.

use ninefold_core::grid::Grid;
use ninefold_core::rules::Variant;
use percent_encoding::percent_decode_str;

use super::compare::is_full;
use super::names::plain_name;
use super::size::CLASSIC_CELLS;
use super::split::FEWEST_CELLS;
use crate::read::context::ReadContext;
use crate::record::Record;
use crate::text::words::{is_number, is_one_of, lower_words};

/// The values that turn a field off.
const UNSET: [&str; 6] = ["0", "false", "no", "off", "null", "none"];

/// The words of a field's value that are searched for a rule.
const MAX_VALUE_WORDS: usize = 20;

/// A line with more words is a sentence, which may mention a variant without being its title.
const MAX_TITLE_WORDS: usize = 7;

/// Words that show a line to be no title of a variant.
const NOT_IN_TITLE: [&str; 6] = ["not", "no", "non", "http", "https", "www"];

/// Names that make a title by themselves. "Killer" and "diagonal" also describe a level and a symmetry.
#[rustfmt::skip]
const UNMISTAKABLE: [&str; 6] = [
    "jigsaw", "antiknight", "antiking", "nonconsecutive", "disjointgroups", "kropki",
];

/// Words around the name of a rule in a key, as in `main_diagonals` or `hasKillerCages`.
#[rustfmt::skip]
const KEY_FILLERS: [&str; 24] = [
    "is", "has", "use", "uses", "with", "enable", "enabled", "main", "both", "positive", "negative",
    "sudoku", "rule", "rules", "constraint", "constraints", "mode", "variant", "line", "lines",
    "cells", "dots", "clues", "move",
];

/// The rule that a word names.
fn named(word: &str) -> Option<&'static str> {
    Some(match word {
        "x" | "diagonal" | "diagonals" | "sudokux" | "xsudoku" => "diagonal",
        "jigsaw" | "irregular" | "squiggly" | "nonomino" => "jigsaw",
        "killer" | "killersudoku" | "samunamupure" => "killer",
        "windoku" | "hyper" | "hypersudoku" => "windoku",
        "samurai" => "samurai",
        "thermo" | "thermos" | "thermometer" | "thermometers" => "thermo",
        "arrow" | "arrows" => "arrow",
        "kropki" => "kropki",
        "antiknight" => "anti-knight",
        "antiking" => "anti-king",
        "antidiagonal" => "diagonal",
        "nonconsecutive" => "non-consecutive",
        "disjoint" | "disjointgroups" => "disjoint-groups",
        "evenodd" | "oddeven" => "even-odd",
        "sandwich" | "sandwiches" | "sandwichsum" | "sandwichsums" => "sandwich",
        "littlekiller" | "littlekillers" | "littlekillersum" => "little-killer",
        "renban" | "renbans" => "renban",
        "whisper" | "whispers" | "germanwhispers" => "whisper",
        "palindrome" | "palindromes" => "palindrome",
        "greaterthan" | "inequality" | "inequalities" => "greater-than",
        "skyscraper" | "skyscrapers" => "skyscraper",
        "extraregion" | "extraregions" => "extra-region",
        "xv" => "xv",
        "regionsum" | "regionsumline" | "regionsumlines" => "region-sum",
        "quadruple" | "quadruples" => "quadruple",
        "betweenline" | "betweenlines" => "between line",
        "zipperline" | "zipperlines" => "zipper line",
        "entropic" | "entropicline" | "entropiclines" => "entropic line",
        "modularline" | "modularlines" => "modular line",
        _ => return None,
    })
}

/// The variants that all these records have, and those that the user adds.
pub(crate) fn kept<'a>(
    context: ReadContext,
    records: impl Iterator<Item = &'a Record>,
) -> Vec<Variant> {
    let in_both = |mut all: Vec<Variant>, own: Vec<Variant>| {
        all.retain(|variant| own.contains(variant));
        all
    };
    let own = records
        .map(|record| record.grid().rules().variants())
        .reduce(in_both);
    [&own.unwrap_or_default(), context.variants].concat()
}

/// Whether a rule is among the variants that a puzzle has or gets.
fn is_kept(rule: &str, kept: &[Variant]) -> bool {
    kept.iter().any(|variant| variant.id() == rule)
}

/// The words of a text in lower case. Two that name a rule together, such as `anti-knight` or
/// `Sudoku X`, are one. The `x` of `9 x 9` is left out.
fn terms(text: &str) -> impl Iterator<Item = String> {
    let (mut words, mut follows_number) = (lower_words(text).peekable(), false);
    std::iter::from_fn(move || {
        loop {
            let word = words.next()?;
            let is_times = std::mem::replace(&mut follows_number, is_number(&word)) && word == "x";
            match words.next_if(|next| named(&format!("{word}{next}")).is_some()) {
                Some(next) => return Some(word + &next),
                None if is_times => {}
                None => return Some(word),
            }
        }
    })
}

/// The first rule that one of the terms names, and that is not kept.
fn first_missing(terms: impl Iterator<Item = String>, kept: &[Variant]) -> Option<&'static str> {
    terms
        .filter_map(|term| named(&term))
        .find(|rule| !is_kept(rule, kept))
}

/// How a column or JSON key may ask for a rule.
enum RuleKey {
    /// By being set at all, as `cages` or `isDiagonal`.
    Flag(&'static str),
    /// By holding a region for each cell.
    Regions,
    /// By naming the rule in its value, as `variant`.
    Name,
}

impl RuleKey {
    fn of(name: &str) -> Option<Self> {
        let whole = plain_name(name);
        if is_one_of(
            &whole,
            &[
                "variant",
                "variants",
                "type",
                "kind",
                "rule",
                "rules",
                "constraints",
                "mode",
            ],
        ) {
            return Some(Self::Name);
        }
        // `isX` is a flag.
        if let Some(rule) = named(&whole).filter(|_| whole != "x" || name.starts_with(['i', 'I'])) {
            return Some(Self::Flag(rule));
        }
        match without_fillers(name).as_str() {
            "cages" | "killercage" | "killercages" => Some(Self::Flag("killer")),
            "knight" | "knights" => Some(Self::Flag("anti-knight")),
            "regions" | "regionmap" | "jigsawregions" => Some(Self::Regions),
            // As a key it is a coordinate.
            "x" => None,
            name => named(name).map(Self::Flag),
        }
    }
}

/// The words of a name in snake case or camel case, joined and without the [`KEY_FILLERS`].
fn without_fillers(name: &str) -> String {
    let mut spaced = String::new();
    for symbol in name.chars() {
        if symbol.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(symbol);
    }
    lower_words(&spaced)
        .filter(|word| !is_one_of(word, &KEY_FILLERS))
        .collect()
}

/// Whether the value turns its field off.
pub(crate) fn is_unset(value: &str) -> bool {
    let is_empty_list = value
        .chars()
        .all(|symbol| symbol.is_whitespace() || "[]{}".contains(symbol));
    is_empty_list || is_one_of(value, &UNSET)
}

/// Whether a column or key with this name can ask for a rule.
pub(crate) fn is_rule_key(name: &str) -> bool {
    RuleKey::of(name).is_some()
}

/// The rule that a field asks for, such as `cages` or `variant: diagonal`.
pub(crate) fn in_field(name: &str, value: &str, kept: &[Variant]) -> Option<&'static str> {
    let value = value.trim().trim_matches('"');
    let rule = match RuleKey::of(name)? {
        _ if is_unset(value) => None,
        RuleKey::Flag(rule) => Some(rule),
        RuleKey::Regions => (value.len() >= FEWEST_CELLS).then_some("jigsaw"),
        RuleKey::Name => first_missing(terms(value).take(MAX_VALUE_WORDS), kept),
    };
    rule.filter(|rule| !is_kept(rule, kept))
}

/// The rule that a line of words names, as a title or as a field: `# variant: diagonal`.
pub(crate) fn in_line(text: &str, kept: &[Variant]) -> Option<&'static str> {
    in_title(text, kept).or_else(|| {
        title_terms(text)?;
        let (name, value) = text.split_once([':', '='])?;
        in_field(name, value, kept)
    })
}

/// The rule that a title names: `Killer Sudoku 12` or `Anti-Knight`.
pub(crate) fn in_title(text: &str, kept: &[Variant]) -> Option<&'static str> {
    let terms = title_terms(text)?;
    let is_before_sudoku =
        |pair: &[String]| named(&pair[0]).is_some() && is_one_of(&pair[1], &["sudoku", "sudokus"]);
    let is_unmistakable = |term: &String| {
        named(term).is_some() && (term.contains("doku") || is_one_of(term, &UNMISTAKABLE))
    };
    let names_variant = terms.windows(2).any(is_before_sudoku) || terms.iter().any(is_unmistakable);
    first_missing(terms.into_iter(), kept).filter(|_| names_variant)
}

/// The terms of a text, unless it is a sentence, a denial or an address.
fn title_terms(text: &str) -> Option<Vec<String>> {
    if lower_words(text).nth(MAX_TITLE_WORDS).is_some() {
        return None;
    }
    let terms: Vec<String> = terms(text).collect();
    (!terms.iter().any(|term| is_one_of(term, &NOT_IN_TITLE))).then_some(terms)
}

/// The rule that the path of a link names. There a lone `x` is likely to be a blank.
pub(crate) fn in_link(path: &str, kept: &[Variant]) -> Option<&'static str> {
    let path = percent_decode_str(path).decode_utf8_lossy();
    let terms = path.split(['/', '?', '&', '=', '#']).flat_map(terms);
    first_missing(terms.filter(|term| term != "x"), kept)
}

/// The rule without a drawing that a setter's prose states. Any other would show as a drawing.
pub(crate) fn in_prose(text: &str, kept: &[Variant]) -> Option<&'static str> {
    let words: Vec<String> = lower_words(text).collect();
    let word = |index: usize| words.get(index).map_or("", String::as_str);
    (0..words.len()).find_map(|at| {
        let rule = match [word(at), word(at + 1), word(at + 2)] {
            ["antiknight", ..] | ["anti", "knight", _] => "anti-knight",
            ["knight", "s", "move"] | ["knight" | "knights", "move", _] => "anti-knight",
            ["antiking", ..] | ["anti", "king", _] => "anti-king",
            ["king", "s", "move"] | ["king" | "kings", "move", _] => "anti-king",
            ["nonconsecutive", ..] | ["non", "consecutive", _] => "non-consecutive",
            ["disjoint", "groups" | "sets" | "sudoku", _] => "disjoint-groups",
            _ => return None,
        };
        let is_denied = is_one_of(word(at.wrapping_sub(1)), &["no", "not", "without"]);
        (!is_denied && !is_kept(rule, kept)).then_some(rule)
    })
}

/// Whether a second grid numbers the regions of a jigsaw, from 0 or 1: over a third of its
/// neighbours are equal.
pub(super) fn is_region_map(grid: &Grid) -> bool {
    let equal_neighbours = grid
        .values()
        .windows(2)
        .filter(|pair| pair[0] == pair[1])
        .count();
    let zeros = grid.values().len() - grid.clue_count();
    (is_full(grid) || zeros == grid.shape().side()) && equal_neighbours * 3 > grid.values().len()
}

/// Whether so many neighbours are equal that a line may be the regions of a forum's jigsaw.
#[inline]
pub(crate) fn has_runs_of_labels(line: &[u8]) -> bool {
    usize::from(equal_neighbours(line)) * 4 > CLASSIC_CELLS
}

/// How many symbols of a line of about 81 are the same as the next.
#[inline]
pub(crate) fn equal_neighbours(line: &[u8]) -> u8 {
    // No early exit, so that the loop becomes vector code.
    let pairs = line.iter().zip(&line[1..]);
    pairs.fold(0, |equal, (one, next)| equal + u8::from(one == next))
}

/// Whether `_` marks the blanks on the diagonals and `.` all others, as Solo writes a diagonal puzzle.
pub(super) fn marks_diagonals(cells: &[&str], side: usize) -> bool {
    let is_in_place = |(index, &cell): (usize, &&str)| {
        let (row, column) = (index / side, index % side);
        cell != if row == column || row + column + 1 == side {
            "."
        } else {
            "_"
        }
    };
    cells.contains(&"_") && cells.contains(&".") && cells.iter().enumerate().all(is_in_place)
}
