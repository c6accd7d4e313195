use crate::rules::constraint::Constraint;
use crate::rules::{Cage, Rule, Rules};

#[derive(Debug)]
pub(crate) struct SummedCage {
    /// Its index among the added rules.
    pub(crate) rule: usize,
    /// In reading order. There are no more than a unit has, so a `u32` holds any set of them.
    pub(crate) cells: Vec<usize>,
    pub(crate) sum: i32,
}

/// A line, a dot, a mark, a cage with no sum, or two neighbours under a negative rule.
#[derive(Debug)]
pub(crate) struct OtherClue {
    /// Its index among the added rules.
    pub(crate) rule: usize,
    /// In reading order.
    pub(crate) cells: Vec<usize>,
    pub(crate) constraints: Vec<Constraint>,
}

pub(super) fn cages(rules: &Rules) -> Vec<SummedCage> {
    let shape = rules.shape();
    let summed = |(rule, added): (usize, &Rule)| match added {
        Rule::Cage(Cage {
            cells,
            sum: Some(sum),
        }) => Some(SummedCage {
            rule,
            cells: cells.iter().map(|&cell| shape.index_of(cell)).collect(),
            sum: (*sum).into(),
        }),
        _ => None,
    };
    rules
        .added()
        .iter()
        .enumerate()
        .filter_map(summed)
        .collect()
}

pub(super) fn others(rules: &Rules) -> Vec<OtherClue> {
    let is_other = |&(rule, _): &(usize, &[Constraint])| {
        !matches!(
            rules.added()[rule],
            Rule::Anti(_) | Rule::Cage(Cage { sum: Some(_), .. })
        )
    };
    let clue = |(rule, constraints): (usize, &[Constraint])| {
        let cells = Constraint::cells_of_all(constraints);
        OtherClue {
            rule,
            cells,
            constraints: constraints.into(),
        }
    };
    rules.clues().filter(is_other).map(clue).collect()
}
