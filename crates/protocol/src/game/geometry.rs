//! `game/geometry`: the units and borders of a board, so that the page works out no box itself.

use ninefold_core::grid::{Shape, Unit};
use ninefold_core::rules::{Decoration, Rules};
use serde::{Deserialize, Serialize};

use super::variant::VariantGeometry;
use crate::reply::RouteFailure;

/// The height and width of a box. A jigsaw has none, so there they only multiply to its side.
#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct BoxSize([usize; 2]);

#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GeometryRequest {
    r#box: BoxSize,
}

/// What stays the same on a board while it is played.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct BoardGeometry {
    r#box: BoxSize,
    side: usize,
    /// A cell's peers are the other cells of its units, and those that a variant adds.
    units: Vec<UnitCells>,
    /// The thick lines inside the frame, each as `[x1, y1, x2, y2]`, counted in cells.
    borders: Vec<[usize; 4]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<VariantGeometry>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct UnitCells {
    /// Such as `row`, `box` or `region`. The units of a kind come in the order of their numbers.
    kind: &'static str,
    cells: Vec<usize>,
}

pub fn geometry(request: GeometryRequest) -> Result<BoardGeometry, RouteFailure> {
    Ok(BoardGeometry::of(&Rules::classic(request.r#box.shape()?)))
}

impl BoxSize {
    pub fn of(shape: Shape) -> Self {
        Self([shape.box_height(), shape.box_width()])
    }

    pub fn shape(self) -> Result<Shape, RouteFailure> {
        let Self([height, width]) = self;
        Shape::new(height, width).map_err(|error| RouteFailure::new("bad-size", error))
    }
}

impl BoardGeometry {
    pub fn of(rules: &Rules) -> Self {
        let shape = rules.shape();
        let with_cells = |unit: Unit| UnitCells {
            kind: unit.kind(),
            cells: Vec::from_iter(rules.cells_of(unit).map(|cell| shape.index_of(cell))),
        };
        Self {
            r#box: BoxSize::of(shape),
            side: shape.side(),
            units: rules.units().map(with_cells).collect(),
            borders: rules.decorations().filter_map(border).collect(),
            variant: VariantGeometry::of(rules),
        }
    }
}

fn border(decoration: Decoration) -> Option<[usize; 4]> {
    Some(match decoration {
        Decoration::HorizontalBorder { row, columns } => [columns.start, row, columns.end, row],
        Decoration::VerticalBorder { column, rows } => [column, rows.start, column, rows.end],
        _ => return None,
    })
}
