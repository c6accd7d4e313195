//! Figures and colours in place of digits.

use ninefold_core::grid::{Digit, Shape};

use crate::mark::Segment::{self, Close, Curve, Line, Move};
use crate::mark::{Ink, Marks, Path, Point};

/// A figure is drawn around the origin, about this wide and tall.
const UNITS: f32 = 10.0;

#[rustfmt::skip]
pub(super) const CIRCLE: &[Segment] = &[
    Move(4.7, 0.0), Curve(4.7, 2.6, 2.6, 4.7, 0.0, 4.7), Curve(-2.6, 4.7, -4.7, 2.6, -4.7, 0.0),
    Curve(-4.7, -2.6, -2.6, -4.7, 0.0, -4.7), Curve(2.6, -4.7, 4.7, -2.6, 4.7, 0.0), Close,
];

#[rustfmt::skip]
const SQUARE: &[Segment] = &[
    Move(-4.2, -4.2), Line(4.2, -4.2), Line(4.2, 4.2), Line(-4.2, 4.2), Close,
];

#[rustfmt::skip]
const TRIANGLE: &[Segment] = &[
    Move(0.0, -4.6), Line(5.0, 4.2), Line(-5.0, 4.2), Close,
];

#[rustfmt::skip]
const STAR: &[Segment] = &[
    Move(0.0, -4.9), Line(1.4, -1.4), Line(5.1, -1.2), Line(2.2, 1.2), Line(3.2, 4.9), Line(0.0, 2.9),
    Line(-3.2, 4.9), Line(-2.2, 1.2), Line(-5.1, -1.2), Line(-1.4, -1.4), Close,
];

#[rustfmt::skip]
const HEART: &[Segment] = &[
    Move(0.0, 4.7), Curve(-2.0, 2.8, -5.0, 0.8, -5.0, -1.7), Curve(-5.0, -4.9, -1.0, -5.3, 0.0, -2.3),
    Curve(1.0, -5.3, 5.0, -4.9, 5.0, -1.7), Curve(5.0, 0.8, 2.0, 2.8, 0.0, 4.7), Close,
];

#[rustfmt::skip]
const MOON: &[Segment] = &[
    Move(2.6, -4.6), Curve(-1.0, -5.6, -4.0, -3.0, -4.0, 0.0), Curve(-4.0, 3.0, -1.0, 5.6, 2.6, 4.6),
    Curve(0.6, 3.7, -0.6, 2.0, -0.6, 0.0), Curve(-0.6, -2.0, 0.6, -3.7, 2.6, -4.6), Close,
];

#[rustfmt::skip]
const CROSS: &[Segment] = &[
    Move(-1.6, -4.7), Line(1.6, -4.7), Line(1.6, -1.6), Line(4.7, -1.6), Line(4.7, 1.6), Line(1.6, 1.6),
    Line(1.6, 4.7), Line(-1.6, 4.7), Line(-1.6, 1.6), Line(-4.7, 1.6), Line(-4.7, -1.6), Line(-1.6, -1.6),
    Close,
];

#[rustfmt::skip]
const DIAMOND: &[Segment] = &[
    Move(0.0, -5.0), Line(3.5, 0.0), Line(0.0, 5.0), Line(-3.5, 0.0), Close,
];

#[rustfmt::skip]
const ARROW: &[Segment] = &[
    Move(-4.7, -1.7), Line(0.3, -1.7), Line(0.3, -4.4), Line(5.0, 0.0), Line(0.3, 4.4), Line(0.3, 1.7),
    Line(-4.7, 1.7), Close,
];

#[rustfmt::skip]
const HOURGLASS: &[Segment] = &[
    Move(-3.8, -4.6), Line(3.8, -4.6), Line(0.6, 0.0), Line(3.8, 4.6), Line(-3.8, 4.6), Line(-0.6, 0.0),
    Close,
];

#[rustfmt::skip]
const BOLT: &[Segment] = &[
    Move(1.8, -5.0), Line(0.9, -1.2), Line(3.8, -1.2), Line(-1.8, 5.0), Line(-0.9, 1.2), Line(-3.8, 1.2),
    Close,
];

#[rustfmt::skip]
const DOME: &[Segment] = &[
    Move(-5.0, 2.6), Curve(-5.0, -0.6, -2.8, -2.8, 0.0, -2.8), Curve(2.8, -2.8, 5.0, -0.6, 5.0, 2.6), Close,
];

#[rustfmt::skip]
const CROWN: &[Segment] = &[
    Move(-4.8, -3.6), Line(-2.2, 0.0), Line(0.0, -4.0), Line(2.2, 0.0), Line(4.8, -3.6), Line(3.8, 3.8),
    Line(-3.8, 3.8), Close,
];

/// The easiest to draw come first. Past the last, they start again in black.
const FIGURES: [&[Segment]; 13] = [
    CIRCLE, SQUARE, TRIANGLE, STAR, HEART, MOON, CROSS, DIAMOND, ARROW, HOURGLASS, BOLT, DOME,
    CROWN,
];

/// The first nine are crayon colours whose greys lie well apart, and the first four furthest.
const COLOURS: [Ink; Shape::MAX_SIDE] = [
    Ink(225, 45, 45),   // red
    Ink(255, 235, 70),  // yellow
    Ink(20, 55, 175),   // blue
    Ink(75, 185, 85),   // green
    Ink(255, 155, 25),  // orange
    Ink(125, 40, 150),  // purple
    Ink(150, 215, 255), // sky blue
    Ink(165, 110, 60),  // brown
    Ink(25, 25, 25),    // black
    Ink(255, 175, 205), // pink
    Ink(0, 125, 125),   // teal
    Ink(175, 175, 175), // grey
    Ink(255, 255, 255), // white
    Ink(195, 240, 110), // lime
    Ink(120, 15, 40),   // maroon
    Ink(205, 180, 245), // lavender
    Ink(15, 85, 35),    // dark green
    Ink(235, 45, 190),  // magenta
    Ink(255, 220, 180), // peach
    Ink(135, 135, 15),  // olive
    Ink(55, 220, 210),  // turquoise
    Ink(80, 90, 110),   // slate
    Ink(205, 165, 35),  // gold
    Ink(70, 130, 240),  // cornflower
    Ink(250, 125, 110), // salmon
];

/// The figure of a digit, and whether it belongs to the second round.
fn figure(digit: Digit) -> (&'static [Segment], bool) {
    let index = usize::from(digit.get()) - 1;
    (FIGURES[index % FIGURES.len()], index >= FIGURES.len())
}

pub(super) fn draw_figure(marks: &mut Marks, digit: Digit, centre: Point, size: f32) {
    let (outline, is_second) = figure(digit);
    let ink = if is_second { Ink::BLACK } else { Ink::WHITE };
    let line = (size * 0.075).min(3.0);
    marks.path(
        Path::new(outline, centre, size * 0.92 / UNITS)
            .filled(ink)
            .stroked(line)
            .rounded(),
    );
}

/// Nobody can match nine greys across a page, so each colour also carries its figure.
pub(super) fn draw_colour(marks: &mut Marks, digit: Digit, centre: Point, size: f32) {
    let colour = COLOURS[usize::from(digit.get()) - 1];
    let (outline, is_second) = figure(digit);
    let (swatch, scale) = if is_second {
        (CIRCLE, 1.25)
    } else {
        (SQUARE, 1.35)
    };
    let line = (size * 0.03).min(0.8);
    marks.path(
        Path::new(swatch, centre, size * scale / UNITS)
            .filled(colour)
            .stroked(line)
            .rounded(),
    );
    let ink = if colour.grey() < 150.0 {
        Ink::WHITE
    } else {
        Ink::BLACK
    };
    marks.path(Path::new(outline, centre, size * 0.58 / UNITS).filled(ink));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn least_step(colours: &[Ink]) -> f32 {
        let mut greys: Vec<f32> = colours.iter().map(|colour| colour.grey()).collect();
        greys.sort_by(f32::total_cmp);
        greys
            .windows(2)
            .map(|pair| pair[1] - pair[0])
            .fold(f32::MAX, f32::min)
    }

    #[test]
    fn the_colours_of_small_grids_differ_as_greys() {
        assert!(least_step(&COLOURS[..4]) >= 40.0);
        assert!(least_step(&COLOURS[..9]) >= 18.0);
    }
}
