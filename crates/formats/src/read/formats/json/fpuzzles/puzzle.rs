//! The keys of a puzzle's object.

use ninefold_core::grid::{Cell, Grid};
use ninefold_core::rules::{Diagonal, Rule, RulesError, Variant};

use super::cells::CellObjects;
use super::clues::{CLUE_KEYS, ClueReader, list, whole_number};
use crate::cause::Cause;
use crate::error::ReadError;
use crate::read::cells::variant;
use crate::read::context::{ReadResult, Span};
use crate::read::formats::json::members::{JsonMembers, elements, unquoted};
use crate::text::words::is_one_of;

const DIAGONALS: [(&str, Diagonal); 2] = [
    ("diagonal-", Diagonal::Falling),
    ("diagonal+", Diagonal::Rising),
];

const FLAGS: [(&str, Variant); 4] = [
    ("antiknight", Variant::AntiKnight),
    ("antiking", Variant::AntiKing),
    ("disjointgroups", Variant::DisjointGroups),
    ("nonconsecutive", Variant::NonConsecutive),
];

/// The keys of rules that are not supported, and what players call them.
const UNSUPPORTED: [(&str, &str); 14] = [
    ("sandwichsum", "sandwich"),
    ("quadruple", "quadruple"),
    ("betweenline", "between line"),
    ("lockout", "lockout line"),
    ("zipperline", "zipper line"),
    ("modularline", "modular line"),
    ("entropicline", "entropic line"),
    ("xsum", "x-sum"),
    ("skyscraper", "skyscraper"),
    ("minimum", "minimum (min-max)"),
    ("maximum", "maximum (min-max)"),
    ("clone", "clone"),
    ("doublearrow", "double arrow"),
    ("fogofwar", "fog of war"),
];

const DRAWINGS: [&str; 5] = ["line", "text", "cage", "circle", "rectangle"];

#[rustfmt::skip]
const NO_RULES: [&str; 14] = [
    "size", "grid", "title", "author", "ruleset", "solution", "disabledlogic", "highlightConflicts",
    "truecandidatesoptions", "successMessage", "id", "source", "date", "difficulty",
];

/// The puzzle, if the members are those of f-puzzles.
pub(in crate::read::formats::json) fn read(
    span: Span,
    members: &JsonMembers,
) -> Option<ReadResult> {
    if members.get("cellSize").is_some() && members.get("cells").is_some() {
        let cause = Cause::UnsupportedLinks("puzzles in SudokuPad's own JSON (scl)");
        return Some(Err(span.error(members.0[0].0, cause)));
    }
    let (size, grid) = (members.get("size")?, members.get("grid")?);
    let cells = CellObjects::of(grid)?;
    let is_own = members.0.iter().any(|(key, _)| is_rule_key(key)) || cells.are_of_fpuzzles();
    is_own.then(|| puzzle(span, members, size, &cells))
}

fn is_rule_key(key: &str) -> bool {
    key == "negative"
        || CLUE_KEYS.contains(&key)
        || DRAWINGS.contains(&key)
        || lookup(&DIAGONALS, key).is_some()
        || lookup(&FLAGS, key).is_some()
        || lookup(&UNSUPPORTED, key).is_some()
}

fn lookup<T: Copy>(table: &[(&str, T)], key: &str) -> Option<T> {
    let row = table.iter().find(|(name, _)| *name == key);
    row.map(|&(_, value)| value)
}

fn puzzle(span: Span, members: &JsonMembers, size: &str, cells: &CellObjects) -> ReadResult {
    let is_set = |&(key, value): &(&str, &str)| {
        !variant::is_unset(unquoted(value)) && !is_one_of(key, &NO_RULES)
    };
    let set: Vec<(&str, &str)> = members.0.iter().copied().filter(is_set).collect();
    // A rule's name says more than the drawing that an extension adds for it.
    for &(key, _) in &set {
        if let Some(rule) = lookup(&UNSUPPORTED, key) {
            return Err(span.error(key, Cause::variant(format!("\"{key}\""), rule)));
        } else if !is_rule_key(key) {
            return Err(span.error(key, Cause::UnknownRule(key.to_owned())));
        }
    }

    let mut record = cells.record(span, size)?;
    let mut rules = record.grid().rules().clone();
    let mut clues = ClueReader::new(span, rules.shape());
    for &(key, value) in &set {
        if let Some(&key) = CLUE_KEYS.iter().find(|&&known| known == key) {
            clues.read(key, value)?;
        } else if let Some(diagonal) = lookup(&DIAGONALS, key) {
            clues.add(Rule::Diagonal(diagonal), key);
        }
        for variant in named_variants(span, key, value)? {
            rules = rules
                .with_variant(variant)
                .map_err(|error| span.error(key, error))?;
        }
    }
    for &(key, value) in set.iter().filter(|(key, _)| DRAWINGS.contains(key)) {
        if let Some(drawing) = list(span, value)?
            .into_iter()
            .find(|drawing| !clues.is_copy(key, drawing))
        {
            return Err(span.error(drawing, Cause::Drawing(key.to_owned())));
        }
    }
    let (added, places) = clues.finish();
    record.set_rules(rules.with(added).map_err(|error| match error {
        RulesError::Rule { index, .. } => span.error(places[index], error),
        _ => span.error(size, error),
    })?);

    if cells.have_no_regions()
        && record
            .grid()
            .rules()
            .variants()
            .contains(&Variant::RegionSum)
    {
        return Err(span.error(size, Cause::Expected("regions for the region sum lines")));
    }
    let kept = variant::kept(span.context, [&record].into_iter());
    if let Some(prose) = members.get("ruleset")
        && let Some(rule) =
            variant::in_prose(&prose.replace("\\n", " ").replace("\\u2019", " "), &kept)
    {
        return Err(span.error(prose, Cause::variant("the text of \"ruleset\"", rule)));
    }
    if let Some(solution) = members.get("solution")
        && let Some(fault) = fault_of_solution(record.grid(), solution)
    {
        return Err(span.error(solution, Cause::OtherRules(fault)));
    }
    Ok(record)
}

fn named_variants(span: Span, key: &str, value: &str) -> Result<Vec<Variant>, ReadError> {
    if key != "negative" {
        return Ok(Vec::from_iter(lookup(&FLAGS, key)));
    }
    let variant = |name| match unquoted(name) {
        "ratio" => Ok(Variant::NegativeRatio),
        "xv" => Ok(Variant::NegativeXv),
        other => Err(span.error(name, Cause::UnknownRule(format!("negative {other}")))),
    };
    list(span, value)?.into_iter().map(variant).collect()
}

/// How the setter's solution breaks the clues. One with blanks or other symbols shows nothing.
fn fault_of_solution(clues: &Grid, solution: &str) -> Option<String> {
    let value = |text| whole_number(text).filter(|&value| value > 0);
    let values: Vec<u8> = elements(solution)
        .into_iter()
        .map(value)
        .collect::<Option<_>>()?;
    let solution = Grid::new(clues.rules().clone(), &values).ok()?;
    let is_wrong = |&(cell, digit): &(Cell, _)| !clues.allowed(cell).contains(digit);
    let wrong_clue = solution.givens().find(is_wrong);
    (wrong_clue.map(|(cell, digit)| format!("the clue in {cell} does not allow {digit}")))
        .or_else(|| solution.clash().map(|clash| clash.to_string()))
        .or_else(|| solution.breaches().first().map(ToString::to_string))
}
