//! The clues that are drawn on a full grid, cages aside: thermometers, arrows, dots and parity marks.

use super::cells::{Cells, STRAIGHT_STEPS};
use super::judge::Judge;
use super::with;
use crate::GaveUp;
use crate::generate::Random;
use crate::generate::plan::GeneratorPlan;
use crate::grid::{Cell, Grid, Shape};
use crate::rules::{Arrow, Dot, DotKind, Parity, Rule, Rules, Thermometer, Variant};

/// Each kind of mark, with how many to draw and to keep at least, for each 81 cells.
///
/// Lines come first, since they need the most room.
const KINDS: [(Variant, usize, usize); 4] = [
    (Variant::Arrow, 11, 5),
    (Variant::Thermo, 10, 5),
    (Variant::Kropki, 81, 12),
    (Variant::EvenOdd, 81, 12),
];

const SLANTED_STEPS: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// The most cells of a thermometer, and of an arrow with its circle.
const MAX_THERMOMETER: usize = 6;
const MAX_ARROW: usize = 5;

/// The kinds of mark among some variants.
pub(super) fn kinds(variants: &[Variant]) -> impl Iterator<Item = Variant> {
    let kinds = KINDS.into_iter().map(|(kind, ..)| kind);
    kinds.filter(|kind| variants.contains(kind))
}

/// Whether a variant has clues that depend on the digits of the solution.
pub(super) fn is_drawn(variant: Variant) -> bool {
    variant == Variant::Killer || kinds(&[variant]).next().is_some()
}

pub(super) fn have_drawing(variants: &[Variant]) -> bool {
    variants.iter().any(|&variant| is_drawn(variant))
}

/// How many marks of a kind to draw, and to keep at least. Kinds that are mixed share the grid.
fn counts(kind: Variant, variants: &[Variant], shape: Shape) -> [usize; 2] {
    let row = KINDS.into_iter().find(|row| row.0 == kind);
    let (_, most, fewest) = row.expect("it is a kind of mark");
    // Cages tell so much that more marks would have nothing to add.
    let (most, fewest) = if variants.contains(&Variant::Killer) {
        (fewest, fewest * 2 / 3)
    } else {
        (most, fewest)
    };
    let shares = 81 * kinds(variants).count();
    [most, fewest].map(|count| (count * shape.cell_count() / shares).max(2))
}

fn count_of(kind: Variant, rules: &[Rule]) -> usize {
    rules.iter().filter(|rule| rule.variant() == kind).count()
}

/// Whether these rules have enough marks of each kind to deserve its name.
pub(super) fn are_enough(variants: &[Variant], rules: &[Rule], shape: Shape) -> bool {
    kinds(variants).all(|kind| count_of(kind, rules) >= counts(kind, variants, shape)[1])
}

/// Marks that a full grid keeps. No two share a cell, but for dots, and no lines cross.
pub(super) fn draw(variants: &[Variant], full: &Grid, random: &mut Random) -> Vec<Rule> {
    let mut canvas = Canvas {
        full,
        taken: Cells::EMPTY,
        corners: Cells::EMPTY,
    };
    // A slanted line would run through the sums of cages.
    let may_slant = !variants.contains(&Variant::Killer);
    let mut drawn = Vec::new();
    for kind in kinds(variants) {
        let mut marks = match kind {
            Variant::Arrow => canvas.arrows(may_slant),
            Variant::Thermo => canvas.thermometers(),
            Variant::Kropki => canvas.dots(random),
            _ => canvas.parities(),
        };
        random.shuffle(&mut marks);
        // Short lines are by far the commonest, and would leave no room for long ones.
        marks.sort_by_cached_key(|mark| {
            random.below(1 << 16) / mark.cells(full.shape()).len().pow(3)
        });
        let [most, _] = counts(kind, variants, full.shape());
        drawn.extend(
            marks
                .into_iter()
                .filter(|mark| canvas.claim(mark))
                .take(most),
        );
    }
    drawn
}

/// Drops the marks that the level can do without, down to a few, unless it can do without them all.
pub(super) fn prune(
    plan: &GeneratorPlan,
    mut grid: Grid,
    solution: &[u8],
    judge: &mut Judge,
    random: &mut Random,
) -> Result<Option<Grid>, GaveUp> {
    let is_on_givens = |mark: &Rule| {
        let cells = mark.cells(grid.shape());
        cells.iter().all(|&cell| grid.get(cell).is_some())
    };
    let (on_givens, mut marks): (Vec<_>, Vec<_>) =
        marks_of(&grid).into_iter().partition(is_on_givens);
    if !on_givens.is_empty() {
        grid = without(&grid, &on_givens);
    }
    if !are_enough(&plan.variants, &marks, grid.shape()) {
        return Ok(None);
    }
    random.shuffle(&mut marks);
    for mark in marks {
        let [_, fewest] = counts(mark.variant(), &plan.variants, grid.shape());
        if count_of(mark.variant(), grid.rules().added()) > fewest {
            let pruned = without(&grid, &[mark]);
            if judge.allows(&pruned, solution)? {
                grid = pruned;
            }
        }
    }
    Ok((!are_idle(&grid, solution, judge)?).then_some(grid))
}

/// Whether a draft has marks, and its level could do without all of them.
pub(super) fn are_idle(grid: &Grid, solution: &[u8], judge: &mut Judge) -> Result<bool, GaveUp> {
    let marks = marks_of(grid);
    Ok(!marks.is_empty() && judge.allows(&without(grid, &marks), solution)?)
}

fn marks_of(grid: &Grid) -> Vec<Rule> {
    let is_mark = |rule: &&Rule| kinds(&[rule.variant()]).next().is_some();
    grid.rules()
        .added()
        .iter()
        .filter(is_mark)
        .cloned()
        .collect()
}

fn without(grid: &Grid, marks: &[Rule]) -> Grid {
    let units = match grid.rules().regions() {
        Some(regions) => Rules::jigsaw(regions).expect("they are a jigsaw's"),
        None => Rules::classic(grid.shape()),
    };
    let kept = grid
        .rules()
        .added()
        .iter()
        .filter(|rule| !marks.contains(rule));
    grid.clone().with_rules(with(&units, kept.cloned()))
}

/// A full grid, and what is drawn on it so far.
struct Canvas<'a> {
    full: &'a Grid,
    taken: Cells,
    /// The corners that slanted lines pass, each named by the cell above and to the left of it.
    corners: Cells,
}

impl Canvas<'_> {
    fn value(&self, cell: Cell) -> usize {
        self.full.values()[self.full.shape().index_of(cell)].into()
    }

    /// Takes the room for a mark, if it is free.
    fn claim(&mut self, mark: &Rule) -> bool {
        let shape = self.full.shape();
        let line = mark.cells(shape);
        let cells = Cells::from_iter(line.iter().map(|&cell| shape.index_of(cell)));
        if let Rule::Dot(_) = mark {
            // Between two cells that are taken, it might lie on a line.
            return !(cells - self.taken).is_empty();
        }
        let slants = line
            .array_windows()
            .filter(|[from, to]| !from.is_beside(*to));
        let corner = |[from, to]: &[Cell; 2]| {
            from.row().min(to.row()) * shape.side() + from.column().min(to.column())
        };
        let corners = Cells::from_iter(slants.map(corner));
        let is_free = (cells & self.taken).is_empty() && (corners & self.corners).is_empty();
        if is_free {
            (self.taken, self.corners) = (self.taken | cells, self.corners | corners);
        }
        is_free
    }

    /// Every line of these steps whose every beginning passes a test. None comes back beside itself.
    fn lines(&self, steps: &[(isize, isize)], passes: impl Fn(&[Cell]) -> bool) -> Vec<Vec<Cell>> {
        let shape = self.full.shape();
        let mut lines = Vec::from_iter(shape.cells().map(|cell| vec![cell]));
        let mut next = 0;
        while let Some(line) = lines.get(next).cloned() {
            let (&last, earlier) = line.split_last().expect("a line has a cell");
            for cell in steps.iter().filter_map(|&step| shape.step(last, step)) {
                let longer = [&line[..], &[cell]].concat();
                let is_clear = |other: &Cell| *other != cell && !other.is_beside(cell);
                if earlier.iter().all(is_clear) && passes(&longer) {
                    lines.push(longer);
                }
            }
            next += 1;
        }
        lines.retain(|line| line.len() >= 3);
        lines
    }

    fn thermometers(&self) -> Vec<Rule> {
        let rises = |line: &[Cell]| {
            line.len() <= MAX_THERMOMETER
                && line.is_sorted_by(|&a, &b| self.value(a) < self.value(b))
        };
        let lines = self.lines(&STRAIGHT_STEPS, rises).into_iter();
        lines
            .map(|cells| Rule::Thermometer(Thermometer { cells }))
            .collect()
    }

    fn arrows(&self, may_slant: bool) -> Vec<Rule> {
        let steps = [STRAIGHT_STEPS, SLANTED_STEPS].concat();
        let steps = if may_slant {
            &steps[..]
        } else {
            &STRAIGHT_STEPS
        };
        let shaft = |line: &[Cell]| {
            line[1..]
                .iter()
                .map(|&cell| self.value(cell))
                .sum::<usize>()
        };
        let fits = |line: &[Cell]| line.len() <= MAX_ARROW && shaft(line) <= self.value(line[0]);
        let mut lines = self.lines(steps, fits);
        lines.retain(|line| shaft(line) == self.value(line[0]));
        let arrow = |line: Vec<Cell>| Arrow {
            circle: vec![line[0]],
            line,
        };
        lines.into_iter().map(arrow).map(Rule::Arrow).collect()
    }

    fn dots(&self, random: &mut Random) -> Vec<Rule> {
        let shape = self.full.shape();
        let mut dots = Vec::new();
        for cell in shape.cells() {
            for other in [(0, 1), (1, 0)]
                .into_iter()
                .filter_map(|step| shape.step(cell, step))
            {
                let (a, b) = (self.value(cell), self.value(other));
                let kind = match (a.abs_diff(b) == 1, a == 2 * b || b == 2 * a) {
                    (true, true) if random.below(2) == 0 => DotKind::Black(2),
                    (true, _) => DotKind::White(1),
                    (false, true) => DotKind::Black(2),
                    (false, false) => continue,
                };
                let cells = [cell, other];
                dots.push(Rule::Dot(Dot { cells, kind }));
            }
        }
        dots
    }

    fn parities(&self) -> Vec<Rule> {
        let mark = |cell| Parity {
            cell,
            is_even: self.value(cell).is_multiple_of(2),
        };
        self.full
            .shape()
            .cells()
            .map(mark)
            .map(Rule::Parity)
            .collect()
    }
}
