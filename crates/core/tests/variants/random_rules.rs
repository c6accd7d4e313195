//! Random rules of each kind, most of which a given full grid keeps.

use ninefold_core::grid::{Cell, Grid, Shape};
use ninefold_core::rules::*;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::naive;

pub struct Dice(TestRng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        let seed = [seed.to_le_bytes(); 4].concat();
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn cell(&mut self, shape: Shape) -> Cell {
        Cell::new(self.below(shape.side()), self.below(shape.side()))
    }

    /// A king's walk, which may cross itself.
    fn line(&mut self, shape: Shape, most: usize) -> Vec<Cell> {
        let mut cells = vec![self.cell(shape)];
        for _ in 0..=self.below(most - 1) {
            let last = cells[cells.len() - 1];
            let touches = |cell: &Cell| {
                let down = cell.row().abs_diff(last.row());
                down.max(cell.column().abs_diff(last.column())) == 1
            };
            cells.push(self.pick(&shape.cells().filter(touches).collect::<Vec<_>>()));
        }
        cells
    }

    fn neighbours(&mut self, shape: Shape) -> [Cell; 2] {
        let (line, place) = (self.below(shape.side()), self.below(shape.side() - 1));
        let across = [place, place + 1].map(|column| Cell::new(line, column));
        self.pick(&[
            across,
            across.map(|cell| Cell::new(cell.column(), cell.row())),
        ])
    }
}

/// The variants whose clues stand in particular cells.
pub const DRAWN: [Variant; 12] = [
    Variant::ExtraRegion,
    Variant::EvenOdd,
    Variant::Killer,
    Variant::Thermo,
    Variant::Kropki,
    Variant::Xv,
    Variant::Whisper,
    Variant::Palindrome,
    Variant::Arrow,
    Variant::Renban,
    Variant::LittleKiller,
    Variant::RegionSum,
];

/// A clue anywhere. Its sum, if it has one, is that of the full grid.
pub fn clue(variant: Variant, full: &Grid, dice: &mut Dice) -> Rule {
    let shape = full.shape();
    let value = |cell: &Cell| full.get(*cell).unwrap().get();
    let sum = |cells: &[Cell]| cells.iter().map(|cell| u16::from(value(cell))).sum();
    let mut cells = dice.line(shape, shape.side().min(6));
    match variant {
        Variant::ExtraRegion => {
            let place_of = |digit| {
                let places: Vec<_> = shape.cells().filter(|cell| value(cell) == digit).collect();
                dice.pick(&places)
            };
            let cells = (1..=shape.side() as u8).map(place_of).collect();
            Rule::ExtraRegion(ExtraRegion { cells })
        }
        Variant::EvenOdd => Rule::Parity(Parity {
            cell: cells[0],
            is_even: dice.below(2) == 0,
        }),
        Variant::Killer => {
            cells.sort_unstable();
            cells.dedup();
            let sum = (dice.below(6) != 0).then(|| sum(&cells));
            Rule::Cage(Cage { cells, sum })
        }
        Variant::Thermo => Rule::Thermometer(Thermometer { cells }),
        Variant::Kropki | Variant::Xv => {
            use DotKind::*;
            let kind = match variant {
                Variant::Xv => dice.pick(&[X, V]),
                _ => dice.pick(&[White(1), White(1), White(2), Black(2), Black(2), Black(3)]),
            };
            Rule::Dot(Dot {
                cells: dice.neighbours(shape),
                kind,
            })
        }
        Variant::Whisper => {
            let gap = Whisper::usual_gap(shape) - dice.below(2) as u8;
            Rule::Whisper(Whisper { cells, gap })
        }
        Variant::Palindrome => Rule::Palindrome(Palindrome { cells }),
        Variant::Arrow if shape.side() <= 9 && dice.below(3) == 0 => {
            let circle = dice.neighbours(shape);
            cells[0] = circle[1];
            Rule::Arrow(Arrow {
                circle: circle.into(),
                line: cells,
            })
        }
        Variant::Arrow => Rule::Arrow(Arrow {
            circle: vec![cells[0]],
            line: cells,
        }),
        Variant::Renban => Rule::Renban(Renban { cells }),
        Variant::LittleKiller => {
            use Direction::*;
            let (place, last) = (dice.below(shape.side()), shape.side() - 1);
            let (start, direction) = dice.pick(&[
                (Cell::new(0, place), DownLeft),
                (Cell::new(place, 0), DownRight),
                (Cell::new(last, place), UpRight),
                (Cell::new(place, last), UpLeft),
            ]);
            let clue = |sum| {
                Rule::LittleKiller(LittleKiller {
                    start,
                    direction,
                    sum,
                })
            };
            clue(sum(&clue(0).cells(shape)))
        }
        Variant::RegionSum => Rule::RegionSumLine(RegionSumLine { cells }),
        _ => unimplemented!("{variant}"),
    }
}

/// The rules of a full grid, with up to so many more clues that it keeps.
pub fn with_clues(full: &Grid, variants: &[Variant], count: usize, dice: &mut Dice) -> Rules {
    let mut kept = Vec::new();
    for _ in 0..count * 40 {
        let rule = clue(dice.pick(variants), full, dice);
        let cells = rule.cells(full.shape());
        if kept.len() < count
            && let Ok(rules) = full.rules().with([rule.clone()])
            && cells
                .iter()
                .all(|&cell| naive::fits(&rules, full.values(), cell))
        {
            kept.push(rule);
        }
    }
    full.rules().with(kept).unwrap()
}

/// A full jigsaw: a Latin square whose rows, as regions, have traded cells of equal digits.
pub fn jigsaw(side: usize, dice: &mut Dice) -> Grid {
    let cells = 0..side * side;
    let value = |cell: usize| ((cell / side + cell) % side + 1) as u8;
    let mut regions: Vec<u8> = cells.clone().map(|cell| (cell / side) as u8).collect();
    for _ in 0..side * side {
        let (a, b) = (dice.below(side * side), dice.below(side * side));
        if value(a) == value(b) {
            regions.swap(a, b);
        }
    }
    Grid::new(
        Rules::jigsaw(&regions).unwrap(),
        &cells.map(value).collect::<Vec<_>>(),
    )
    .unwrap()
}
