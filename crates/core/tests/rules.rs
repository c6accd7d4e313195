//! The rules' tables, against arithmetic on rows and columns.

use ninefold_core::grid::{Cell, Grid, Shape, Unit};
use ninefold_core::rules::{Decoration, Rules};

fn every_shape() -> impl Iterator<Item = Shape> {
    (2..=12).flat_map(|height| (2..=12).filter_map(move |width| Shape::new(height, width).ok()))
}

fn naive_units_of(shape: Shape, cell: Cell) -> [Unit; 3] {
    let stacks = shape.side() / shape.box_width();
    let box_ = cell.row() / shape.box_height() * stacks + cell.column() / shape.box_width();
    [
        Unit::Row(cell.row()),
        Unit::Column(cell.column()),
        Unit::Box(box_),
    ]
}

#[test]
fn units_are_the_rows_the_columns_and_the_rectangular_boxes() {
    for shape in every_shape() {
        let rules = Rules::classic(shape);
        let kinds = [Unit::Row, Unit::Column, Unit::Box];
        let units = kinds.iter().flat_map(|kind| (0..shape.side()).map(kind));
        assert!(rules.units().eq(units), "{shape}");
        for unit in rules.units() {
            let is_inside = |&cell: &Cell| naive_units_of(shape, cell).contains(&unit);
            let cells = shape.cells().filter(is_inside);
            assert!(rules.cells_of(unit).eq(cells), "{shape} {unit}");
        }
        for cell in shape.cells() {
            let units = naive_units_of(shape, cell);
            assert!(rules.units_of(cell).eq(units), "{shape} {cell}");
            assert_eq!(rules.box_of(cell), units[2], "{shape} {cell}");
        }
    }
}

#[test]
fn peers_are_the_other_cells_that_share_a_unit() {
    for shape in every_shape() {
        let rules = Rules::classic(shape);
        for cell in shape.cells() {
            let units = naive_units_of(shape, cell);
            let is_peer = |&other: &Cell| {
                let shared = |unit: &Unit| units.contains(unit);
                other != cell && naive_units_of(shape, other).iter().any(shared)
            };
            let peers = shape.cells().filter(is_peer);
            assert!(rules.peers(cell).eq(peers), "{shape} {cell}");
        }
    }
}

#[test]
#[expect(clippy::disallowed_methods, reason = "they are public")]
fn a_shape_answers_as_its_classic_rules_do() {
    for shape in every_shape() {
        let rules = Rules::classic(shape);
        assert!(shape.units().eq(rules.units()));
        for unit in rules.units() {
            assert!(shape.cells_of(unit).eq(rules.cells_of(unit)));
        }
        for cell in shape.cells() {
            assert!(shape.units_of(cell).eq(rules.units_of(cell)));
            assert!(shape.peers(cell).eq(rules.peers(cell)), "{shape} {cell}");
        }
    }
}

#[test]
#[should_panic(expected = "unit outside the grid")]
fn a_row_past_the_last_is_not_taken_for_a_column() {
    let _ = Rules::classic(Shape::CLASSIC).cells_of(Unit::Row(9));
}

#[test]
fn a_unit_has_a_kind_and_an_index_and_displays_from_one() {
    let described = [Unit::Row(0), Unit::Column(4), Unit::Box(8)]
        .map(|unit| format!("{} {}: {unit}", unit.kind(), unit.index()));
    assert_eq!(
        described,
        ["row 0: row 1", "column 4: column 5", "box 8: box 9"]
    );
}

#[test]
fn borders_follow_wide_and_tall_boxes() {
    let horizontal = |row| Decoration::HorizontalBorder { row, columns: 0..6 };
    let vertical = |column| Decoration::VerticalBorder { column, rows: 0..6 };
    let of = |boxes: &str| -> Vec<_> {
        let rules = Rules::classic(boxes.parse().unwrap());
        rules.decorations().collect()
    };
    assert_eq!(of("2x3"), [horizontal(2), vertical(3), horizontal(4)]);
    assert_eq!(of("3x2"), [vertical(2), horizontal(3), vertical(4)]);
}

#[test]
fn default_boxes_are_nearest_to_square_and_not_tall() {
    let defaults: Vec<String> = every_shape()
        .filter(|shape| shape.has_default_boxes())
        .map(|shape| shape.to_string())
        .collect();
    assert_eq!(
        defaults.join(" "),
        "2x2 2x3 2x4 2x5 2x7 2x11 3x3 3x4 3x5 3x6 3x7 4x4 4x5 4x6 5x5"
    );
}

#[test]
fn a_grid_has_classic_rules_and_stays_small() {
    let shape = Shape::new(3, 2).unwrap();
    assert_eq!(Grid::empty(shape).rules(), &Rules::classic(shape));
    assert!(size_of::<Grid>() <= 96, "batches move millions of grids");
}
