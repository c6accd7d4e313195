//! Simple and multiple colouring.
//!
//! Where a digit has two places in a unit they get opposite colours. In a cluster of places joined
//! in that way, one colour is all true and the other all false.

use std::ops::ControlFlow;

use crate::bits::set_bits;
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellIndex, DigitIndex, DigitMask, UnitIndex, UnitMask};
use crate::logic::masks::has_two;
use crate::logic::pattern::{Pattern, StepBuilder};
use crate::logic::{Role, Subtype};

#[derive(Debug, Default)]
struct Cluster {
    colours: [Vec<CellIndex>; 2],
    /// The rows, columns and boxes that hold a cell of each colour.
    units: [UnitMask; 2],
    /// The unit and the two cells of each link that coloured a cell.
    links: Vec<(UnitIndex, CellIndex, CellIndex)>,
}

/// One colour of a cluster.
#[derive(Clone, Copy, Debug)]
struct ClusterColour<'a> {
    cluster: &'a Cluster,
    parity: usize,
}

/// One of the two `options` is true. If they are the same colour, its opposite is false.
#[derive(Debug)]
pub(crate) struct Colouring<'a> {
    subtype: Subtype,
    digit: DigitIndex,
    clusters: &'a [ClusterColour<'a>],
    options: [ClusterColour<'a>; 2],
    /// Cells of the options' opposites that see each other.
    clashes: &'a [[CellIndex; 2]],
}

fn units_of(board: &CandidateBoard, cell: CellIndex) -> UnitMask {
    board
        .topology()
        .units_of(cell)
        .into_iter()
        .fold(0, |units, unit| units | 1 << unit)
}

fn clusters(board: &CandidateBoard, digit: DigitIndex) -> Vec<Cluster> {
    let topology = board.topology();
    let mut is_coloured = vec![false; topology.cells().len()];
    let mut clusters = Vec::new();
    for seed in topology.cells().filter(|&cell| board.has(cell, digit)) {
        if std::mem::replace(&mut is_coloured[seed], true) {
            continue;
        }
        let mut cluster = Cluster::default();
        let mut waiting = vec![(seed, 0)];
        while let Some((cell, parity)) = waiting.pop() {
            cluster.colours[parity].push(cell);
            cluster.units[parity] |= units_of(board, cell);
            for unit in topology
                .all_units_of(cell)
                .filter(|&unit| has_two(board.places(unit, digit)))
            {
                for partner in board.cells_for(unit, digit) {
                    if !std::mem::replace(&mut is_coloured[partner], true) {
                        cluster.links.push((unit, cell, partner));
                        waiting.push((partner, 1 - parity));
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
    fn colours(&self) -> [ClusterColour<'_>; 2] {
        [0, 1].map(|parity| ClusterColour {
            cluster: self,
            parity,
        })
    }
}

impl ClusterColour<'_> {
    fn cells(&self) -> &[CellIndex] {
        &self.cluster.colours[self.parity]
    }

    fn opposite(self) -> Self {
        Self {
            parity: 1 - self.parity,
            ..self
        }
    }

    /// A cell of each colour, which see each other.
    fn clash(&self, other: &Self, board: &CandidateBoard) -> Option<[CellIndex; 2]> {
        let shared = self.cluster.units[self.parity] & other.cluster.units[other.parity];
        if shared == 0 && !board.has_added_rules() {
            return None;
        }
        let mut pairs = self
            .cells()
            .iter()
            .flat_map(|&cell| other.cells().iter().map(move |&peer| [cell, peer]));
        pairs.find(|&[cell, peer]| board.topology().sees(cell, peer))
    }
}

/// A colour that sees itself is false, and so is a cell that sees both colours.
pub(crate) fn simple<B>(
    board: &CandidateBoard,
    digits: DigitMask,
    visit: &mut impl FnMut(Colouring) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for digit in set_bits(digits) {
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
    board: &CandidateBoard,
    digits: DigitMask,
    visit: &mut impl FnMut(Colouring) -> ControlFlow<B>,
) -> ControlFlow<B> {
    for digit in set_bits(digits) {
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
                } else if let Some(parity) = clashes.iter().position(Option::is_some) {
                    let options = [colour.opposite(), others[parity].opposite()];
                    let clashes = clashes[parity].as_slice();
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
        board: &CandidateBoard,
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
    fn removals(&self, board: &CandidateBoard, remove: &mut dyn FnMut(CellIndex, DigitIndex)) {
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
            .topology()
            .rows()
            .flat_map(|row| board.cells_for(row, self.digit))
        {
            let sees = |colour: ClusterColour| {
                let is_peer = |&other: &CellIndex| board.topology().sees(cell, other);
                units_of(board, cell) & colour.cluster.units[colour.parity] != 0
                    || board.has_added_rules() && colour.cells().iter().any(is_peer)
            };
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

    fn describe(&self, _: &CandidateBoard, builder: &mut StepBuilder) {
        let digit = self.digit;
        builder.subtype(self.subtype);
        builder.digits(1 << digit);
        for colour in self.clusters {
            builder.part_within(Role::On, colour.cells().iter().copied(), 1 << digit);
            builder.part_within(
                Role::Off,
                colour.opposite().cells().iter().copied(),
                1 << digit,
            );
            for &(unit, from, to) in &colour.cluster.links {
                builder.needs_places(unit, digit);
                builder.link([(digit, &[from]), (digit, &[to])], true, Some(unit));
            }
        }
        for &[from, to] in self.clashes {
            builder.link([(digit, &[from]), (digit, &[to])], false, None);
        }
    }
}
