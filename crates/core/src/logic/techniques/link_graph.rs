//! The strong links of a board, the weak links between their ends, and what each end rules out.

use super::chain::{LinkEnd, StrongLink};
use crate::bits::{has_several, lowest, set_bits};
use crate::logic::board::CandidateBoard;
use crate::logic::indexes::{CellDigit, DigitIndex, PlaceMask, UnitIndex};
use crate::logic::masks::{count, has_two, lowest_two};

/// The links that a kind of chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkKinds {
    /// Strong and weak links in units, so that the digit never changes.
    OneDigit,
    /// Strong links in cells, and weak links in units.
    ThroughCells,
    /// Both links in both places.
    Mixed,
    /// Also groups of places where a line crosses a box.
    Grouped,
}

/// Link `i` has ends `2 * i` and `2 * i + 1`, so `end ^ 1` is true if `end` is false.
pub(super) struct LinkGraph {
    links: Vec<StrongLink>,
    /// The cell and digit of each candidate, which numbers them for the sets below.
    candidates: Vec<CellDigit>,
    /// The ends that each end excludes, as ranges of `excluded`.
    excluded_from: Vec<usize>,
    excluded: Vec<usize>,
    /// By end: the candidates that are false at once if it is true.
    ruled_out: BitMatrix,
    /// By end: the candidates that are false at the end of any chain from it.
    reached: BitMatrix,
    /// How many passes over the links it took to fill `reached`.
    sweeps: usize,
}

/// A table of equally long bit sets.
#[derive(Clone)]
struct BitMatrix {
    width: usize,
    chunks: Vec<MatrixChunk>,
}

/// Enough bits for the candidates of most 9x9 boards, in a size that becomes vector code.
type MatrixChunk = [u64; 4];
const CHUNK_BITS: usize = 256;

impl BitMatrix {
    fn new(rows: usize, members: usize) -> Self {
        let width = members.div_ceil(CHUNK_BITS);
        Self {
            width,
            chunks: vec![[0; 4]; rows * width],
        }
    }

    fn row(&self, row: usize) -> &[u64] {
        self.chunks[row * self.width..][..self.width].as_flattened()
    }

    fn insert(&mut self, row: usize, member: usize) {
        self.chunks[row * self.width + member / CHUNK_BITS][member / 64 % 4] |= 1 << (member % 64);
    }

    /// Adds other rows to a row, and says whether it grew.
    fn merge(&mut self, row: usize, others: impl Iterator<Item = usize> + Clone) -> bool {
        let mut has_grown = false;
        for chunk in 0..self.width {
            let before = self.chunks[row * self.width + chunk];
            let added = others
                .clone()
                .map(|other| self.chunks[other * self.width + chunk]);
            let after = added.fold(before, |all, one| {
                std::array::from_fn(|word| all[word] | one[word])
            });
            has_grown |= after != before;
            self.chunks[row * self.width + chunk] = after;
        }
        has_grown
    }
}

impl LinkGraph {
    pub(super) fn new(board: &CandidateBoard, kind: LinkKinds) -> Self {
        let topology = board.topology();
        let links = strong_links(board, kind);
        let ends: Vec<LinkEnd> = links.iter().flat_map(|link| link.ends).collect();
        let within_cells = matches!(kind, LinkKinds::Mixed | LinkKinds::Grouped);

        let mut candidates = Vec::new();
        let mut numbers = vec![0u16; topology.cells().len() * board.side()];
        for cell in topology.cells() {
            for digit in set_bits(board.candidates(cell)) {
                numbers[cell * board.side() + digit] = candidates.len() as u16;
                candidates.push((cell, digit));
            }
        }
        let number = |cell, digit: DigitIndex| usize::from(numbers[cell * board.side() + digit]);

        let cells: Vec<Option<usize>> = ends
            .iter()
            .map(|end| end.cell(board).filter(|_| within_cells))
            .collect();
        let by_digit = Buckets::new(board.side(), ends.iter().map(|end| Some(end.digit)));
        let by_cell = Buckets::new(topology.cells().len(), cells.iter().copied());

        let mut ruled_out = BitMatrix::new(ends.len(), candidates.len());
        let (mut excluded_from, mut excluded) = (vec![0], Vec::with_capacity(8 * ends.len()));
        for (index, end) in ends.iter().enumerate() {
            end.each_cleared(board, |cell| {
                ruled_out.insert(index, number(cell, end.digit))
            });
            extend_with(&mut excluded, by_digit.members(end.digit), |other| {
                end.sees(&ends[other], board)
            });
            if let Some(cell) = cells[index] {
                for digit in set_bits(board.candidates(cell) & !(1 << end.digit)) {
                    ruled_out.insert(index, number(cell, digit));
                }
                extend_with(&mut excluded, by_cell.members(cell), |other| {
                    ends[other].digit != end.digit
                });
            }
            excluded_from.push(excluded.len());
        }

        let mut graph = Self {
            links,
            candidates,
            excluded_from,
            excluded,
            reached: ruled_out.clone(),
            ruled_out,
            sweeps: 0,
        };
        graph.propagate();
        graph
    }

    /// Lets each end inherit what the ends that it forces rule out, until nothing grows.
    fn propagate(&mut self) {
        let ends = self.end_count();
        for sweep in 0.. {
            let mut has_grown = false;
            // Sweeping back and forth is quick for chains that run either way.
            for end in (0..ends).map(|end| if sweep % 2 == 0 { end } else { ends - 1 - end }) {
                let excluded = &self.excluded[self.excluded_from[end]..self.excluded_from[end + 1]];
                has_grown |= self
                    .reached
                    .merge(end, excluded.iter().map(|false_end| false_end ^ 1));
            }
            if !has_grown {
                self.sweeps = sweep + 1;
                return;
            }
        }
    }

    /// How many chunks of sets were merged to build the graph.
    pub(super) fn comparisons(&self) -> usize {
        self.sweeps * self.reached.width * (self.excluded.len() + self.end_count())
    }

    pub(super) fn end_count(&self) -> usize {
        2 * self.links.len()
    }

    /// The link of an end, read from that end.
    pub(super) fn link_from(&self, end: usize) -> StrongLink {
        let link = self.links[end / 2];
        StrongLink {
            ends: [link.ends[end & 1], link.ends[!end & 1]],
            unit: link.unit,
        }
    }

    /// The ends that are false if this one is true.
    pub(super) fn excluded(&self, end: usize) -> &[usize] {
        &self.excluded[self.excluded_from[end]..self.excluded_from[end + 1]]
    }

    /// The candidates that are false whichever of two ends is true.
    pub(super) fn ruled_out_by_both(
        &self,
        end: usize,
        other: usize,
    ) -> impl Iterator<Item = CellDigit> {
        self.common(self.ruled_out.row(end), self.ruled_out.row(other))
    }

    /// The candidates that some chain from this end removes.
    pub(super) fn removable_from(&self, start: usize) -> impl Iterator<Item = CellDigit> {
        self.common(self.ruled_out.row(start), self.reached.row(start ^ 1))
    }

    fn common<'a>(&'a self, one: &'a [u64], other: &'a [u64]) -> impl Iterator<Item = CellDigit> {
        one.iter()
            .zip(other)
            .enumerate()
            .flat_map(move |(word, (one, other))| {
                set_bits(one & other).map(move |bit| self.candidates[word * 64 + bit])
            })
    }
}

/// Adds the items that pass a test, with no branch for the processor to mispredict.
fn extend_with(list: &mut Vec<usize>, items: &[usize], passes: impl Fn(usize) -> bool) {
    let mut length = list.len();
    list.extend(items);
    for &item in items {
        list[length] = item;
        length += usize::from(passes(item));
    }
    list.truncate(length);
}

/// The indexes of some items, sorted by a small key.
struct Buckets {
    starts: Vec<usize>,
    members: Vec<usize>,
}

impl Buckets {
    fn new(key_count: usize, keys: impl Iterator<Item = Option<usize>> + Clone) -> Self {
        let mut starts = vec![0; key_count + 1];
        keys.clone().flatten().for_each(|key| starts[key] += 1);
        (0..key_count).for_each(|key| starts[key + 1] += starts[key]);
        let mut members = vec![0; starts[key_count]];
        for (item, key) in keys.enumerate() {
            if let Some(key) = key {
                starts[key] -= 1;
                members[starts[key]] = item;
            }
        }
        Self { starts, members }
    }

    fn members(&self, key: usize) -> &[usize] {
        &self.members[self.starts[key]..self.starts[key + 1]]
    }
}

fn strong_links(board: &CandidateBoard, kind: LinkKinds) -> Vec<StrongLink> {
    let topology = board.topology();
    let mut links = Vec::new();
    if kind != LinkKinds::OneDigit {
        for cell in topology
            .cells()
            .filter(|&cell| has_two(board.candidates(cell)))
        {
            links.push(StrongLink::in_cell(
                board,
                cell,
                lowest_two(board.candidates(cell)),
            ));
        }
    }
    if kind == LinkKinds::ThroughCells {
        return links;
    }
    for unit in topology.units() {
        for digit in set_bits(board.missing_digits(unit)) {
            let places = board.places(unit, digit);
            let mut split = |part: u32| {
                let ends =
                    [part, places & !part].map(|places| LinkEnd::group(board, unit, places, digit));
                links.push(StrongLink {
                    ends,
                    unit: Some(unit),
                });
            };
            if has_two(places) {
                // A pair that is alone in both a line and a box is one link.
                let mut units = topology.common_units(topology.cells_at(unit, places));
                if units.find(|&unit| has_two(board.places(unit, digit))) == Some(unit) {
                    split(1 << lowest(places));
                }
            } else if kind == LinkKinds::Grouped && has_several(places) {
                splits_into_groups(board, unit, places, split);
            }
        }
    }
    links
}

/// Visits one part of each way to cut three or more places of a unit into two groups.
fn splits_into_groups(
    board: &CandidateBoard,
    unit: UnitIndex,
    places: PlaceMask,
    mut visit: impl FnMut(u32),
) {
    let topology = board.topology();
    // The stretches of this unit that pass through a place: along its box, or its row and column.
    // A group must lie on one line, which the part of a diagonal or a window in a box does not.
    let stretches = |place| {
        let crossing = topology
            .units_of(topology.cell_at(unit, place))
            .into_iter()
            .filter(|&other| other != unit && topology.lines().contains(&other.min(unit)));
        crossing
            .map(|other| topology.shared(unit, other))
            .filter(|&stretch| count(stretch) > 1)
    };
    // Under added rules, two of a box's three places on a line may see a cell that the third does not.
    let is_one_group = || stretches(lowest(places)).any(|stretch| places & !stretch == 0);
    if board.has_added_rules() && topology.boxes().contains(&unit) && is_one_group() {
        return set_bits(places).for_each(|place| visit(1 << place));
    }
    for first in stretches(lowest(places)).filter(|&first| places & !first != 0) {
        let rest = places & !first;
        for second in stretches(lowest(rest)).filter(|&second| rest & !second == 0) {
            visit(places & first);
            // Where two lines cross in a box, the middle cell can side with either.
            if places & first & second != 0 && places & !second != 0 {
                visit(places & !second);
            }
        }
    }
}
