//! Cages and shaded regions. Lengths are hundredths of a cell.

use std::collections::BTreeSet;

use ninefold_core::grid::Cell;
use ninefold_core::rules::{Decoration, Point, Rule, Rules};

use super::decorations::{RulePainter, polyline};
use crate::path::{Cap, Ink, PathSegment, Rect};
use crate::text::{CAP_HEIGHT, TextStyle};

const SHADING: Ink = Ink(232, 232, 232);
const SHADING_EDGE: Ink = Ink(168, 168, 168);

/// Every side of a cage is very nearly a whole number of these, so each corner is in a dash.
const DASH_PERIOD: f32 = 100.0 / 6.0;
const DASH: f32 = 8.0;

/// How far a cage is drawn inside one that it overlaps.
const LAYER_INSET: i32 = 6;

/// From a corner of a cell to the small print in it.
const CORNER_GAP: f32 = 8.5;

/// Whether a cage or a region is in pieces that only letters can show to belong together.
pub(crate) fn has_lettered_pieces(rules: &Rules) -> bool {
    let is_outlined = |rule: &Rule| matches!(rule, Rule::Cage(_) | Rule::ExtraRegion(_));
    rules.added().iter().any(is_outlined)
        && !lettered(&Vec::from_iter(rules.decorations())).is_empty()
}

/// For each cage or region that needs a letter, the top left corner of each of its pieces.
fn lettered(decorations: &[Decoration]) -> Vec<Vec<Point>> {
    let has_several_shadings = shadings(decorations).nth(1).is_some();
    let outlines = decorations
        .iter()
        .filter_map(|decoration| match decoration {
            Decoration::Cage { outline, .. } => Some(outline),
            Decoration::Shading { outline, .. } if has_several_shadings => Some(outline),
            _ => None,
        });
    // The path around a piece starts to the right, and the path around a hole downwards.
    let pieces = |outline: &Vec<Vec<Point>>| {
        let pieces = outline.iter().filter(|path| path[0].y == path[1].y);
        Vec::from_iter(pieces.map(|path| path[0]))
    };
    outlines
        .map(pieces)
        .filter(|pieces| pieces.len() > 1)
        .collect()
}

fn shadings(decorations: &[Decoration]) -> impl Iterator<Item = Vec<PathSegment>> {
    let closed = |path: &Vec<Point>| polyline(path).into_iter().chain([PathSegment::Close]);
    decorations
        .iter()
        .filter_map(move |decoration| match decoration {
            Decoration::Shading { outline, .. } => Some(outline.iter().flat_map(closed).collect()),
            _ => None,
        })
}

impl RulePainter<'_> {
    /// The edges come last, so that they show where regions overlap.
    pub(super) fn draw_shadings(&mut self, decorations: &[Decoration]) {
        for segments in shadings(decorations) {
            self.list.path(self.path(segments).filled(SHADING));
        }
        for segments in shadings(decorations) {
            self.list.path(self.stroked(segments, 1.5, SHADING_EDGE));
        }
    }

    /// A cage that overlaps another lies further in, and has its sum in its last corner.
    pub(super) fn draw_cages(&mut self, decorations: &[Decoration]) {
        let mut layers: Vec<BTreeSet<Cell>> = Vec::new();
        let (mut sides, mut sums) = (Vec::new(), Vec::new());
        for decoration in decorations {
            let Decoration::Cage {
                cells,
                sum,
                outline,
            } = decoration
            else {
                continue;
            };
            let is_free = |taken: &BTreeSet<Cell>| !cells.iter().any(|cell| taken.contains(cell));
            let layer = layers.iter().position(is_free).unwrap_or_else(|| {
                layers.push(BTreeSet::new());
                layers.len() - 1
            });
            layers[layer].extend(cells);
            for path in outline {
                let corners = inset(path, LAYER_INSET * layer.min(3) as i32);
                let next = corners.iter().cycle().skip(1);
                sides.extend(
                    corners
                        .iter()
                        .zip(next)
                        .flat_map(|(&from, &to)| polyline(&[from, to])),
                );
            }
            sums.extend(sum.map(|sum| match layer % 2 {
                0 => (sum, cells[0], Corner::TOP_LEFT),
                _ => (sum, cells[cells.len() - 1], Corner::BOTTOM_RIGHT),
            }));
        }
        let sides = self.stroked(sides, 2.2, Ink::BLACK).capped(Cap::Round);
        self.list.path(sides.dashed(DASH, DASH_PERIOD - DASH));
        for (sum, cell, corner) in sums {
            self.draw_in_corner(&sum.to_string(), cell, corner);
        }
    }

    pub(super) fn draw_piece_letters(&mut self, decorations: &[Decoration]) {
        for (index, pieces) in lettered(decorations).into_iter().enumerate() {
            let letter = char::from(b'a' + (index % 26) as u8).to_string();
            for Point { x, y } in pieces {
                let cell = Cell::new((y / Point::CELL) as usize, (x / Point::CELL) as usize);
                self.draw_in_corner(&letter.repeat(index / 26 + 1), cell, Corner::TOP_RIGHT);
            }
        }
    }

    /// Small print on a patch of white, so that no dash or line strikes it.
    fn draw_in_corner(&mut self, text: &str, cell: Cell, Corner(right, down): Corner) {
        const PADDING: f32 = 3.5;
        let style = TextStyle::bold(self.grid.small_print_size());
        let [width, height] =
            [style.width(text), style.size * CAP_HEIGHT].map(|points| points / self.length(1.0));
        let side = Point::CELL as f32;
        let centre = |index: usize, towards: f32, extent: f32| {
            (index as f32 + 0.5) * side + towards * (side / 2.0 - CORNER_GAP - extent / 2.0)
        };
        let (x, y) = (
            centre(cell.column(), right, width),
            centre(cell.row(), down, height),
        );
        let patch = Rect {
            left: x - width / 2.0 - PADDING,
            top: y - height / 2.0 - PADDING,
            width: width + 2.0 * PADDING,
            height: height + 2.0 * PADDING,
        };
        self.list
            .path(self.path(patch.outline().into()).filled(Ink::WHITE));
        self.draw_centred(text, (x, y), style);
    }
}

/// A corner of a cell, as the way to it from the middle: to the right, and down.
#[derive(Clone, Copy)]
struct Corner(f32, f32);

impl Corner {
    const TOP_LEFT: Self = Self(-1.0, -1.0);
    const TOP_RIGHT: Self = Self(1.0, -1.0);
    const BOTTOM_RIGHT: Self = Self(1.0, 1.0);
}

/// A closed path of level and upright sides, moved to its right, which is the inside.
fn inset(path: &[Point], by: i32) -> Vec<Point> {
    let corner = |index: usize| {
        let (before, after) = (
            path[(index + path.len() - 1) % path.len()],
            path[(index + 1) % path.len()],
        );
        Point {
            x: path[index].x - by * (after.y - before.y).signum(),
            y: path[index].y + by * (after.x - before.x).signum(),
        }
    };
    (0..path.len()).map(corner).collect()
}
