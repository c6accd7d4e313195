//! The disguises that keep a variant's rules: a turn or a reflection, and some relabelling.

use super::{Disguise, orders};
use crate::generate::Random;
use crate::grid::{Cell, Shape};
use crate::rules::{Diagonal, Direction, DotKind, Negative, Rule, Rules};

/// The turns and reflections of a square. Bits 0 and 1 reverse the rows and columns, and 2 transposes.
const TURNS: usize = 8;

/// How the digits may be relabelled. A rule that allows one of these allows the earlier ones too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Relabelling {
    None,
    /// The largest digit for the smallest, and so on. Sums and thermometers change to match.
    Reversal,
    KeepingParity,
    Any,
}

impl Relabelling {
    fn of_rules(rules: &Rules) -> Self {
        let of_rule = |rule| Self::of_rule(rule, rules.shape());
        rules.added().iter().map(of_rule).min().unwrap_or(Self::Any)
    }

    fn of_rule(rule: &Rule, shape: Shape) -> Self {
        let reversal_if = |holds| if holds { Self::Reversal } else { Self::None };
        let of_sum = |sum: u16| reversal_if(sum <= sum_with_reversal(rule, shape));
        match rule {
            Rule::Diagonal(_)
            | Rule::ExtraRegion(_)
            | Rule::DisjointGroups
            | Rule::Anti(_)
            | Rule::Palindrome(_) => Self::Any,
            Rule::Parity(_) => Self::KeepingParity,
            Rule::Cage(cage) => cage.sum.map_or(Self::Any, of_sum),
            Rule::LittleKiller(diagonal) => of_sum(diagonal.sum),
            Rule::Thermometer(_)
            | Rule::Whisper(_)
            | Rule::Renban(_)
            | Rule::Negative(Negative::Consecutive) => Self::Reversal,
            Rule::Dot(dot) => match dot.kind {
                DotKind::White(_) => Self::Reversal,
                DotKind::Black(_) => Self::None,
                DotKind::X => reversal_if(shape.side() == 9),
                DotKind::V => reversal_if(shape.side() == 4),
            },
            Rule::Negative(Negative::Ratio | Negative::Xv)
            | Rule::Arrow(_)
            | Rule::RegionSumLine(_) => Self::None,
        }
    }

    fn count(self, side: usize) -> u64 {
        match self {
            Self::None => 1,
            Self::Reversal => 2,
            Self::KeepingParity => orders(side / 2).saturating_mul(orders(side.div_ceil(2))),
            Self::Any => orders(side),
        }
    }

    /// The new index of each digit.
    fn draw(self, side: usize, random: &mut Random) -> Vec<usize> {
        match self {
            Self::Reversal if random.below(2) == 1 => (0..side).rev().collect(),
            Self::None | Self::Reversal => (0..side).collect(),
            Self::KeepingParity => {
                let halves = [side.div_ceil(2), side / 2].map(|count| random.permutation(count));
                let new_index = |index: usize| 2 * halves[index % 2][index / 2] + index % 2;
                (0..side).map(new_index).collect()
            }
            Self::Any => random.permutation(side),
        }
    }
}

/// What a rule's digits and their reversals add up to.
fn sum_with_reversal(rule: &Rule, shape: Shape) -> u16 {
    (rule.cells(shape).len() * (shape.side() + 1)) as u16
}

pub(super) fn count(rules: &Rules) -> u64 {
    let shape = rules.shape();
    let keeps_rules = |&turn: &usize| {
        let disguise = Disguise::of_turn(shape, turn, (0..shape.side()).collect());
        disguise.rules(rules).is_some()
    };
    let turns = (0..TURNS).filter(keeps_rules).count() as u64;
    turns.saturating_mul(Relabelling::of_rules(rules).count(shape.side()))
}

impl Disguise {
    /// The disguise that stands for this one under some rules, and what it makes of them.
    pub(super) fn keeping(&self, rules: &Rules) -> (Self, Rules) {
        let choices = self.digits.iter().chain(&self.rows).chain(&self.columns);
        let mut random = Random::of(&Vec::from_iter(choices.map(|&choice| choice as u64)));
        let digits = Relabelling::of_rules(rules).draw(self.shape.side(), &mut random);
        let with_rules = |turn| {
            let disguise = Self::of_turn(self.shape, turn, digits.clone());
            disguise.rules(rules).map(|rules| (disguise, rules))
        };
        let mut turns = random.permutation(TURNS).into_iter();
        turns.find_map(with_rules).expect("turn 0 moves nothing")
    }

    fn of_turn(shape: Shape, turn: usize, digits: Vec<usize>) -> Self {
        let lines = |bit: usize| match turn >> bit & 1 {
            0 => (0..shape.side()).collect(),
            _ => (0..shape.side()).rev().collect(),
        };
        Self {
            shape,
            digits,
            rows: lines(0),
            columns: lines(1),
            transposes: turn >> 2 == 1,
        }
    }

    /// The rules of the copy, unless they would not be of the same kind.
    fn rules(&self, rules: &Rules) -> Option<Rules> {
        let shape = self.shape;
        let units = match rules.regions() {
            Some(regions) => {
                let mut moved = regions.to_vec();
                for (cell, &region) in shape.cells().zip(regions) {
                    moved[shape.index_of(self.cell(cell))] = region;
                }
                Rules::jigsaw(&moved).ok()?
            }
            None if self.transposes && shape.box_height() != shape.box_width() => return None,
            None => Rules::classic(shape),
        };
        let added = rules.added().iter().map(|rule| self.rule(rule));
        let moved = units.with(added.collect::<Option<Vec<Rule>>>()?).ok()?;
        // Windows that do not lie evenly would become mere extra regions.
        (moved.variants() == rules.variants()).then_some(moved)
    }

    fn rule(&self, rule: &Rule) -> Option<Rule> {
        let move_all = |cells: &mut [Cell]| cells.iter_mut().for_each(|at| *at = self.cell(*at));
        // Where a rule has sums or an order, the only relabelling is the reversal.
        let is_reversed = self.digits[0] != 0;
        let relabel_sum = |sum: &mut u16| {
            if is_reversed {
                *sum = sum_with_reversal(rule, self.shape) - *sum;
            }
        };
        let mut moved = rule.clone();
        match &mut moved {
            Rule::DisjointGroups | Rule::Anti(_) | Rule::Negative(_) => {}
            Rule::Diagonal(diagonal) => {
                let corner = self.cell(rule.cells(self.shape)[0]);
                *diagonal = if corner.row() == corner.column() {
                    Diagonal::Falling
                } else {
                    Diagonal::Rising
                };
            }
            Rule::ExtraRegion(region) => move_all(&mut region.cells),
            Rule::Parity(mark) => {
                mark.cell = self.cell(mark.cell);
                mark.is_even = self.digits[usize::from(mark.is_even)] % 2 == 1;
            }
            Rule::Cage(cage) => {
                move_all(&mut cage.cells);
                cage.sum.iter_mut().for_each(relabel_sum);
            }
            Rule::Thermometer(line) => {
                move_all(&mut line.cells);
                if is_reversed {
                    line.cells.reverse();
                }
            }
            Rule::Dot(dot) => move_all(&mut dot.cells),
            Rule::Whisper(line) => move_all(&mut line.cells),
            Rule::Palindrome(line) => move_all(&mut line.cells),
            Rule::Renban(line) => move_all(&mut line.cells),
            Rule::RegionSumLine(line) => move_all(&mut line.cells),
            Rule::Arrow(arrow) => {
                move_all(&mut arrow.line);
                move_all(&mut arrow.circle);
                // A number of several digits is always read rightwards or down.
                if !arrow.circle.is_sorted() {
                    return None;
                }
            }
            Rule::LittleKiller(diagonal) => {
                diagonal.start = self.cell(diagonal.start);
                diagonal.direction = self.direction(diagonal.direction);
                relabel_sum(&mut diagonal.sum);
            }
        }
        Some(moved)
    }

    fn direction(&self, direction: Direction) -> Direction {
        let (down, right) = direction.step();
        let is_down = (down > 0) == (self.rows[0] == 0);
        let is_right = (right > 0) == (self.columns[0] == 0);
        match (is_down, is_right, self.transposes) {
            (false, false, _) => Direction::UpLeft,
            (true, true, _) => Direction::DownRight,
            (true, false, false) | (false, true, true) => Direction::DownLeft,
            (false, true, false) | (true, false, true) => Direction::UpRight,
        }
    }
}
