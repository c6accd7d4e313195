use std::collections::BTreeMap;

use ninefold_core::grid::{Cell, Grid, Shape};
use ninefold_core::rules::{Diagonal, Direction, DotKind, Rule, Rules, Variant, Whisper};

use crate::native::cells::{digits_text, restriction, unusual_boxes};
use crate::native::symbols::Symbols;

/// The ways of a little killer. f-puzzles has the same names in capitals.
pub(crate) const DIRECTIONS: [(&str, Direction); 4] = [
    ("ul", Direction::UpLeft),
    ("ur", Direction::UpRight),
    ("dl", Direction::DownLeft),
    ("dr", Direction::DownRight),
];

/// The rules as one word, which is empty for the classic rules. Equal rules have the same text.
///
/// It does not state the size of the grid or of its boxes.
pub fn rules_text(rules: &Rules) -> String {
    if rules.is_classic() {
        return String::new();
    }
    let shape = rules.shape();
    let mut clues: BTreeMap<Variant, String> = BTreeMap::new();
    if let Some(regions) = rules.regions() {
        let letters = regions.iter().map(|&region| char::from(b'a' + region));
        clues.insert(Variant::Jigsaw, ['.'].into_iter().chain(letters).collect());
    }
    let mut named = Vec::new();
    for variant in [Variant::Diagonal, Variant::Windoku] {
        if let Ok(whole) = Rules::classic(shape).with_variant(variant)
            && whole
                .added()
                .iter()
                .all(|rule| rules.added().contains(rule))
        {
            clues.insert(variant, String::new());
            named.extend_from_slice(whole.added());
        }
    }
    for rule in rules.added().iter().filter(|rule| !named.contains(rule)) {
        let text = clues.entry(rule.variant()).or_default();
        if let Some(clue) = clue_text(rule, shape) {
            text.extend([".", &clue]);
        }
    }
    let kinds = clues.iter().map(|(name, clues)| format!("{name}{clues}"));
    kinds.collect::<Vec<_>>().join("~")
}

/// What follows the cells on a variant's line: its rules, its unusual boxes and its restrictions.
///
/// Releases that know no variants take the `~` for one cell too many, and stop at the `:`. So they
/// refuse the line, where they would skip a long word or ignore a note.
pub(crate) fn line_ending(grid: &Grid) -> String {
    let shape = grid.shape();
    let mut text = format!("~:{}", rules_text(grid.rules()));
    if let Some(boxes) = unusual_boxes(grid) {
        text += &format!("~box.{boxes}");
    }
    let mut name = "~only";
    for cell in shape.cells() {
        if let Some(digits) = restriction(grid, cell) {
            let digits = digits_text(digits).to_ascii_lowercase();
            text.extend([name, ".", &cells_word(&[cell]), "-", &digits]);
            name = "";
        }
    }
    text
}

/// `None` for a rule whose name says all.
fn clue_text(rule: &Rule, shape: Shape) -> Option<String> {
    let head = match rule {
        Rule::DisjointGroups | Rule::Anti(_) | Rule::Negative(_) => return None,
        Rule::Diagonal(Diagonal::Falling) => return Some("falling".into()),
        Rule::Diagonal(Diagonal::Rising) => return Some("rising".into()),
        Rule::Arrow(arrow) if arrow.circle.len() == 1 => return Some(cells_word(&arrow.line)),
        Rule::Arrow(arrow) => {
            return Some(
                [&arrow.circle, &arrow.line]
                    .map(|cells| cells_word(cells))
                    .join("-"),
            );
        }
        Rule::LittleKiller(clue) => {
            let (way, _) = DIRECTIONS.iter().find(|(_, way)| *way == clue.direction)?;
            return Some(format!("{}-{way}-{}", clue.sum, cells_word(&[clue.start])));
        }
        Rule::Parity(parity) => Some(if parity.is_even { "e" } else { "o" }.into()),
        Rule::Cage(cage) => cage.sum.map(|sum| sum.to_string()),
        Rule::Whisper(line) => {
            (line.gap != Whisper::usual_gap(shape)).then(|| line.gap.to_string())
        }
        Rule::Dot(dot) => Some(match dot.kind {
            DotKind::White(1) => "w".into(),
            DotKind::White(difference) => format!("w{difference}"),
            DotKind::Black(2) => "b".into(),
            DotKind::Black(ratio) => format!("b{ratio}"),
            DotKind::X => "x".into(),
            DotKind::V => "v".into(),
            other => unreachable!("{other:?} has no text"),
        }),
        Rule::ExtraRegion(_)
        | Rule::Thermometer(_)
        | Rule::Palindrome(_)
        | Rule::Renban(_)
        | Rule::RegionSumLine(_) => None,
        other => unreachable!("{other:?} has no text"),
    };
    let cells = cells_word(&rule.cells(shape));
    Some(head.map_or(cells.clone(), |head| format!("{head}-{cells}")))
}

fn cells_word(cells: &[Cell]) -> String {
    let symbol = |index: usize| char::from(Symbols::Digits.symbol(index as u8 + 1));
    let indexes = cells.iter().flat_map(|cell| [cell.row(), cell.column()]);
    indexes.map(symbol).collect::<String>().to_ascii_lowercase()
}
