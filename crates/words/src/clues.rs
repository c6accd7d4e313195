//! The cages, lines and marks of a puzzle as a list, for text that cannot draw them.

use ninefold_core::grid::Cell;
use ninefold_core::rules::{DotKind, Rule, Rules};

use crate::{Noun, Words};

impl Words {
    /// The lines that must go with a text grid, which shows only borders. The classic rules need none.
    pub fn unshown_rules(self, rules: &Rules) -> Vec<String> {
        if rules.is_classic() {
            return Vec::new();
        }
        [
            self.brief_rules(rules, Noun::Symbol),
            self.listed_clues(rules),
        ]
        .concat()
    }

    /// A line for each thing that a picture of the grid would show, but for borders and diagonals.
    ///
    /// With the sentences of [`rules_of`](Self::rules_of), they leave nothing out.
    pub fn listed_clues(self, rules: &Rules) -> Vec<String> {
        let mut lines = Vec::new();
        let mut add = |kind: &str, number: u16, cells: &[Cell], circle: &[Cell]| {
            let arguments = [
                ("number", number.into()),
                ("cells", self.cell_names(cells).into()),
                ("circle", self.cell_names(circle).into()),
            ];
            lines.push(self.format(&format!("listed-{kind}"), &arguments));
        };
        let mut by_parity = [Vec::new(), Vec::new()];
        for rule in rules.added() {
            let cells = rule.cells(rules.shape());
            let (kind, number) = match rule {
                Rule::Diagonal(_) => continue,
                _ if cells.is_empty() => continue,
                Rule::Parity(mark) => {
                    by_parity[usize::from(!mark.is_even)].push(mark.cell);
                    continue;
                }
                Rule::Arrow(arrow) => {
                    add("arrow", 0, &arrow.line[1..], &arrow.circle);
                    continue;
                }
                Rule::Cage(cage) => cage.sum.map_or(("sumless-cage", 0), |sum| ("cage", sum)),
                Rule::Dot(dot) => match dot.kind {
                    DotKind::White(difference) => ("white-dot", difference.into()),
                    DotKind::Black(ratio) => ("black-dot", ratio.into()),
                    DotKind::X => ("x", 0),
                    DotKind::V => ("v", 0),
                    other => unreachable!("{other:?} has no words"),
                },
                Rule::Whisper(line) => ("whisper", line.gap.into()),
                Rule::LittleKiller(diagonal) => ("little-killer", diagonal.sum),
                other => (other.variant().id(), 0),
            };
            add(kind, number, &cells, &[]);
        }
        for (kind, cells) in ["even", "odd"].into_iter().zip(by_parity) {
            if !cells.is_empty() {
                add(kind, 0, &cells, &[]);
            }
        }
        lines
    }

    fn cell_names(self, cells: &[Cell]) -> String {
        let name = |cell: &Cell| {
            let (row, column) = (cell.row() + 1, cell.column() + 1);
            self.format(
                "step-cell",
                &[("row", row.into()), ("column", column.into())],
            )
        };
        Vec::from_iter(cells.iter().map(name)).join(" ")
    }
}
