//! The diagrams of the lessons, which need no colour.

use std::collections::BTreeSet;

use ninefold_core::grid::{Cell, Grid, Shape, Unit};
use ninefold_core::logic::{Candidate, Contradiction, Role, Step, Technique};
use ninefold_core::rules::Rules;
use ninefold_formats::native::Symbols;
use ninefold_game::learn::{Exercise, needs_candidates};

use super::flow::Flow;
use crate::display_list::{Anchor, DisplayList};
use crate::draw::figures::CIRCLE;
use crate::layout::{GridForm, PlacedGrid};
use crate::options::PrintOptions;
use crate::path::PathSegment::{Line, Move};
use crate::path::{Ink, PagePoint, PaintedPath, Rect};
use crate::text::{CAP_HEIGHT, TextStyle};

/// The cell whose name the lessons' words give as an example.
const NAMED_CELL: Cell = Cell::new(3, 6);

const SIDE: usize = Shape::CLASSIC.side();

/// The side of a cell for each point of a digit and of a candidate, with a little to spare.
const CELL_PER_DIGIT: f32 = 1.55;
const CELL_PER_CANDIDATE: f32 = 4.05;

/// A candidate must show through its ring or its stroke.
const LEAST_CANDIDATE: f32 = 8.5;
const LEAST_DIGIT: f32 = 10.0;

/// The radius of [`CIRCLE`].
const CIRCLE_RADIUS: f32 = 4.7;

/// A classic grid with its rows and columns numbered.
#[derive(Clone, Copy)]
pub(super) enum Diagram<'a> {
    /// The numbers of the boxes, and one cell with its name.
    Names,
    Step(&'a Exercise),
}

impl Diagram<'_> {
    fn label_style(flow: &Flow) -> TextStyle {
        TextStyle::grey(flow.options.type_size(0.75 * flow.body.size))
    }

    fn labels_room(flow: &Flow) -> f32 {
        1.2 * Self::label_style(flow).size
    }

    /// With its labels: the height that keeps its type readable, and the height that it would like.
    pub(super) fn heights(self, flow: &Flow) -> (f32, f32) {
        let (options, column, labels) = (flow.options, flow.column(), Self::labels_room(flow));
        let (least_cell, wanted_cell) = match self {
            Self::Step(exercise) if needs_candidates(&exercise.step) => (
                LEAST_CANDIDATE * CELL_PER_CANDIDATE,
                f32::from(options.least_small_print()) * CELL_PER_CANDIDATE,
            ),
            _ => (options.type_size(LEAST_DIGIT) * CELL_PER_DIGIT, 0.0),
        };
        let share = match self {
            Self::Names => 0.5,
            Self::Step(_) => 0.8,
        };
        let least = least_cell * SIDE as f32;
        let wanted = (wanted_cell * SIDE as f32).max(share * column.width);
        // On a low page it leaves a line or two for its name.
        let most = column.width.min(column.height - 2.0 * labels);
        let height = |side: f32| (side + labels).min(most);
        (height(least), height(wanted.max(least)))
    }

    /// It is followed by the same gap as a paragraph.
    pub(super) fn draw(self, flow: &mut Flow, height: f32) {
        let (labels, band) = (Self::labels_room(flow), flow.band(height));
        flow.space(flow.gap());
        let side = height - labels;
        let left = (band.centre().x - side / 2.0).max(band.left + labels);
        let square = Rect::square(left, band.top + labels, side);
        let options = PrintOptions {
            symbols: Symbols::Numbers,
            ..flow.options.clone()
        };
        let placed = GridForm::of(&Rules::classic(Shape::CLASSIC), &options).placed(square);

        let style = Self::label_style(flow);
        let list = flow.list();
        for line in 0..SIDE {
            let (at, number) = (placed.centre(Cell::new(line, line)), (line + 1).to_string());
            let (x, y) = (square.left - 0.6 * labels, square.top - 0.6 * labels);
            draw_centred(list, &number, PagePoint { x, ..at }, style);
            draw_centred(list, &number, PagePoint { y, ..at }, style);
        }
        match self {
            Self::Names => draw_names(list, placed),
            Self::Step(exercise) => draw_step(list, placed, exercise),
        }
    }
}

fn draw_centred(list: &mut DisplayList, text: &str, at: PagePoint, style: TextStyle) {
    let baseline = at.y + style.size * CAP_HEIGHT / 2.0;
    list.text(text, at.x, baseline, Anchor::Middle, style);
}

fn draw_names(list: &mut DisplayList, placed: PlacedGrid) {
    placed.shade(list, [NAMED_CELL].into_iter());
    placed.draw_puzzle(list, &Grid::empty(Shape::CLASSIC));
    for index in 0..SIDE {
        let middle = placed.centre(Cell::new(index / 3 * 3 + 1, index % 3 * 3 + 1));
        let style = TextStyle::bold(placed.digit_size());
        draw_centred(list, &(index + 1).to_string(), middle, style);
    }
}

fn draw_step(list: &mut DisplayList, placed: PlacedGrid, exercise: &Exercise) {
    let Exercise { position, step } = exercise;
    let rules = position.puzzle().rules();
    let shaded = shaded_cells(step, rules);
    placed.shade(list, shaded.iter().copied());

    let mut grid = Grid::empty(Shape::CLASSIC);
    for cell in Shape::CLASSIC.cells() {
        grid.set(cell, position.digit(cell));
    }
    let ring = |centre, radius: f32, line: f32| {
        PaintedPath::new(CIRCLE, centre, radius * placed.cell() / CIRCLE_RADIUS).stroked(line)
    };
    for used in used_candidates(step) {
        list.path(match grid.get(used.cell()) {
            Some(_) => ring(placed.centre(used.cell()), 0.4, 0.9),
            None if needs_candidates(step) => ring(
                placed.candidate_centre(used.cell(), used.digit()),
                0.15,
                0.6,
            )
            .filled(Ink::WHITE),
            None => continue,
        });
    }
    placed.draw_puzzle(list, &grid);

    let is_open = |cell: &Cell| {
        let is_found = step.placements().iter().any(|one| one.cell() == *cell);
        grid.get(*cell).is_none() && !is_found
    };
    if needs_candidates(step) && step.placements().is_empty() {
        let cells = Shape::CLASSIC.cells().filter(is_open);
        let of = |cell| position.candidates(cell).iter().map(move |one| (cell, one));
        placed.draw_candidates(list, cells.flat_map(of));
    } else if step.technique() != Technique::NakedSingle {
        for cell in shaded.into_iter().filter(is_open) {
            let cross = vec![
                Move(-1.0, -1.0),
                Line(1.0, 1.0),
                Move(1.0, -1.0),
                Line(-1.0, 1.0),
            ];
            let cross = PaintedPath::new(cross, placed.centre(cell), 0.16 * placed.cell());
            list.path(cross.stroked(1.0).inked(Ink::GREY));
        }
    }
    for removed in step.eliminations() {
        let centre = placed.candidate_centre(removed.cell(), removed.digit());
        let stroke = vec![Move(-1.0, 1.0), Line(1.0, -1.0)];
        list.path(PaintedPath::new(stroke, centre, 0.14 * placed.cell()).stroked(0.6));
    }
    for found in step.placements() {
        let centre = placed.centre(found.cell());
        let frame = Vec::from(Rect::square(-0.4, -0.4, 0.8).outline());
        let frame = PaintedPath::new(frame, centre, placed.cell());
        list.path(frame.filled(Ink::WHITE).stroked(1.6));
        let style = TextStyle::bold(placed.digit_size());
        draw_centred(list, &found.digit().to_string(), centre, style);
    }
}

/// The units that the step is about, or the place where its trial breaks a rule.
fn shaded_cells(step: &Step, rules: &Rules) -> BTreeSet<Cell> {
    let units: Vec<Unit> = match step.trial().map(|trial| trial.contradiction()) {
        Some(Contradiction::NoCandidate(cell)) => return [cell].into(),
        Some(Contradiction::NoPlace(unit, _)) => vec![unit],
        _ if step.technique() == Technique::NakedSingle => {
            rules.units_of(step.placements()[0].cell()).collect()
        }
        _ => [step.units(), step.cover_units()].concat(),
    };
    let cells = units.into_iter().flat_map(|unit| rules.cells_of(unit));
    cells.collect()
}

/// The digits and candidates that the step's reason names.
fn used_candidates(step: &Step) -> Vec<Candidate> {
    if let Some(trial) = step.trial() {
        let placed = trial.consequences().iter().flat_map(Step::placements);
        return placed.copied().chain([trial.supposed()]).collect();
    }
    let parts = step.parts().iter();
    let used = parts.filter(|part| part.role() != Role::RuledOut);
    used.flat_map(|part| part.candidates()).copied().collect()
}
