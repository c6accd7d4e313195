//! Simple and multiple colouring.
//!
//! Where a digit has two places in a unit they get opposite colours. In a cluster of places joined
//! in that way, one colour is all true and the other all false.

use std::ops::ControlFlow;

use crate::logic::board::Board;
use crate::logic::masks::has_two;
use crate::logic::pattern::{Pattern, Sketch};
use crate::logic::{Role, Subtype};

#[derive(Debug, Default)]
struct Cluster {
    colours: [Vec<usize>; 2],
    /// The units that hold a cell of each colour.
    units: [u128; 2],
    /// The unit and the two cells of each link that coloured a cell.
    links: Vec<(usize, usize, usize)>,
}

/// One colour of a cluster.
#[derive(Clone, Copy, Debug)]
struct Colour<'a> {
    cluster: &'a Cluster,
    side: usize,
}

/// One of the two `options` is true. If they are the same colour, its opposite is false.
#[derive(Debug)]
pub(crate) struct Colouring<'a> {
    subtype: Subtype,
    digit: usize,
    clusters: &'a [Colour<'a>],
    options: [Colour<'a>; 2],
    /// Cells of the options' opposites that see each other.
    clashes: &'a [[usize; 2]],
}

fn units_of(board: &Board, cell: usize) -> u128 {
    board
        .units_of(cell)
        .into_iter()
        .fold(0, |units, unit| units | 1 << unit)
}

fn clusters(board: &Board, digit: usize) -> Vec<Cluster> {
    let mut is_coloured = vec![false; board.cells().len()];
    let mut clusters = Vec::new();
    for seed in board.cells().filter(|&cell| board.has(cell, digit)) {
        if std::mem::replace(&mut is_coloured[seed], true) {
            continue;
        }
        let mut cluster = Cluster::default();
        let mut waiting = vec![(seed, 0)];
        while let Some((cell, side)) = waiting.pop() {
            cluster.colours[side].push(cell);
            cluster.units[side] |= units_of(board, cell);
            for unit in board
                .units_of(cell)
                .into_iter()
                .filter(|&unit| has_two(board.places(unit, digit)))
            {
                for partner in board.cells_for(unit, digit) {
                    if !std::mem::replace(&mut is_coloured[partner], true) {
                        cluster.links.push((unit, cell, partner));
                        waiting.push((partner, 1 - side));
                    }
                }
            }
        }
        if !cluster.links.is_empty() {
            clusters.push(cluster);
        }
    }
    clusters
}

impl Cluster {
    fn colours(&self) -> [Colour<'_>; 2] {
        [0, 1].map(|side| Colour {
            cluster: self,
            side,
        })
    }
}

impl Colour<'_> {
    fn cells(&self) -> &[usize] {
        &self.cluster.colours[self.side]
    }

    fn opposite(self) -> Self {
        Self {
            side: 1 - self.side,
            ..self
        }
    }

    /// A cell of each colour, which see each other.
    fn clash(&self, other: &Self, board: &Board) -> Option<[usize; 2]> {
        if self.cluster.units[self.side] & other.cluster.units[other.side] == 0 {
            return None;
        }
        let mut pairs = self
            .cells()
            .iter()
            .flat_map(|&cell| other.cells().iter().map(move |&peer| [cell, peer]));
        pairs.find(|&[cell, peer]| board.sees(cell, peer))
    }
}

/// A colour that sees itself is false, and so is a cell that sees both colours.
pub(crate) fn simple<B>(
    board: &Board,
    visit: &mut impl FnMut(Colouring) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for digit in 0..board.side() {
        for cluster in &clusters(board, digit) {
            for colour in cluster.colours() {
                if let Some(clash) = colour.clash(&colour, board) {
                    let options = [colour.opposite(); 2];
                    visit(Colouring {
                        subtype: Subtype::ColourWrap,
                        digit,
                        clusters: &options[..1],
                        options,
                        clashes: &[clash],
                    })?;
                }
            }
            let options = cluster.colours();
            Colouring {
                subtype: Subtype::ColourTrap,
                digit,
                clusters: &options[..1],
                options,
                clashes: &[],
            }
            .offer(board, visit)?;
        }
    }
    ControlFlow::Continue(())
}

/// If colours of two clusters see each other, one of their opposites is true.
pub(crate) fn multiple<B>(
    board: &Board,
    visit: &mut impl FnMut(Colouring) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for digit in 0..board.side() {
        let clusters = clusters(board, digit);
        for colour in clusters.iter().flat_map(Cluster::colours) {
            for cluster in clusters
                .iter()
                .filter(|&cluster| !std::ptr::eq(cluster, colour.cluster))
            {
                let others = cluster.colours();
                let clashes = others.map(|other| colour.clash(&other, board));
                if let [Some(one), Some(other)] = clashes {
                    let (clusters, options) =
                        (&[colour.opposite(), others[0]], [colour.opposite(); 2]);
                    visit(Colouring {
                        subtype: Subtype::ColourSeesBoth,
                        digit,
                        clusters,
                        options,
                        clashes: &[one, other],
                    })?;
                } else if let Some(side) = clashes.iter().position(Option::is_some) {
                    let options = [colour.opposite(), others[side].opposite()];
                    let clashes = clashes[side].as_slice();
                    Colouring {
                        subtype: Subtype::ColourBridge,
                        digit,
                        clusters: &options,
                        options,
                        clashes,
                    }
                    .offer(board, visit)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

impl Colouring<'_> {
    fn offer<B>(
        self,
        board: &Board,
        visit: &mut impl FnMut(Colouring) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        if self.is_useful(board) {
            visit(self)
        } else {
            ControlFlow::Continue(())
        }
    }
}

impl Pattern for Colouring<'_> {
    fn removals(&self, board: &Board, remove: &mut dyn FnMut(usize, usize)) {
        let [one, other] = self.options;
        if matches!(self.subtype, Subtype::ColourWrap | Subtype::ColourSeesBoth) {
            return one
                .opposite()
                .cells()
                .iter()
                .for_each(|&cell| remove(cell, self.digit));
        }
        let is_coloured = |cell| {
            self.options
                .iter()
                .any(|colour| colour.cluster.colours.concat().contains(&cell))
        };
        for cell in board
            .rows()
            .flat_map(|row| board.cells_for(row, self.digit))
        {
            let sees =
                |colour: Colour| units_of(board, cell) & colour.cluster.units[colour.side] != 0;
            if sees(one) && sees(other) && !is_coloured(cell) {
                remove(cell, self.digit);
            }
        }
    }

    fn size(&self) -> usize {
        self.clusters
            .iter()
            .map(|colour| colour.cluster.links.len())
            .sum()
    }

    fn describe(&self, _: &Board, sketch: &mut Sketch) {
        let digit = self.digit;
        sketch.subtype(self.subtype);
        sketch.digits(1 << digit);
        for colour in self.clusters {
            sketch.part_within(Role::On, colour.cells().iter().copied(), 1 << digit);
            sketch.part_within(
                Role::Off,
                colour.opposite().cells().iter().copied(),
                1 << digit,
            );
            for &(unit, from, to) in &colour.cluster.links {
                sketch.needs_places(unit, digit);
                sketch.link([(digit, &[from]), (digit, &[to])], true, Some(unit));
            }
        }
        for &[from, to] in self.clashes {
            sketch.link([(digit, &[from]), (digit, &[to])], false, None);
        }
    }
}
