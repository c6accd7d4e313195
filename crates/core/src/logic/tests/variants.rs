//! What only the core can see of variants. The crate `ops` tests their steps.

use crate::Budget;
use crate::grid::{Cell, Grid, Shape};
use crate::logic::closure::{Reach, reach};
use crate::logic::{Level, Technique, TechniqueSet};
use crate::rules::{Cage, Rule, Rules, Variant};

#[test]
fn the_hidden_windows_of_windoku_cross_the_lines_159_234_and_678() {
    let rules = Rules::classic(Shape::CLASSIC)
        .with_variant(Variant::Windoku)
        .unwrap();
    let mut found = Vec::from_iter(rules.leftovers().iter().map(|unit| unit.sides[0].clone()));
    let [free, first, second] = [[0, 4, 8], [1, 2, 3], [5, 6, 7]];
    let crossings = [
        (free, free),
        (free, first),
        (free, second),
        (first, free),
        (second, free),
    ];
    let cells = |(rows, columns): ([usize; 3], [usize; 3])| {
        rows.map(|row| columns.map(|column| 9 * row + column))
            .concat()
    };
    found.sort();
    assert_eq!(found, crossings.map(cells));
}

#[test]
fn a_grid_that_singles_fill_against_a_cage_is_not_solved() {
    let grid: Grid = ".... 3421 4312 2134".parse().unwrap();
    let reach_with = |sum| {
        let cells = vec![Cell::new(0, 0), Cell::new(0, 1)];
        let rules = grid
            .rules()
            .with([Rule::Cage(Cage {
                cells,
                sum: Some(sum),
            })])
            .unwrap();
        reach(&grid.clone().with_rules(rules), TechniqueSet::ALL, &mut {
            Budget::UNLIMITED
        })
    };
    assert_eq!(reach_with(3), Ok(Reach::Solved(Level::Beginner)));
    assert!(matches!(reach_with(4), Ok(Reach::Stuck(_))));
}

#[test]
fn no_variant_assumes_uniqueness() {
    for variant in [
        Variant::Diagonal,
        Variant::AntiKing,
        Variant::NonConsecutive,
    ] {
        let rules = Rules::classic(Shape::CLASSIC)
            .with_variant(variant)
            .unwrap();
        let mut valid = TechniqueSet::ALL.valid_for(&rules).iter();
        assert_eq!(valid.find(|technique| technique.assumes_uniqueness()), None);
        assert!(Technique::XWing.applies_to(&rules) && !Technique::CageLocked.applies_to(&rules));
    }
}
