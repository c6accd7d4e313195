//! Shapes to lay over the board.

use ninefold_core::grid::{Cell, Unit};
use ninefold_core::logic::{Candidate, Link};
use ninefold_core::rules::Rules;
use serde::Serialize;

/// A few sentences, and the drawing that shows what they name.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Illustration {
    pub text: String,
    /// What the step comes to, if it is to stay in view while the reason is read.
    pub conclusion: Option<String>,
    pub drawing: Drawing,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Drawing {
    #[serde(skip)]
    rules: Rules,
    areas: Vec<ShadedArea>,
    marks: Vec<MarkedCandidate>,
    tiles: Vec<DigitTile>,
    /// The first has tone 0, and so on.
    groups: Vec<NamedGroup>,
    arrows: Vec<ChainArrow>,
    /// Each runs from the cell of a digit on the board to an empty cell that it rules out.
    sight_lines: Vec<[usize; 2]>,
    /// The empty cells that those digits rule out.
    crosses: Vec<usize>,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ShadedArea {
    cells: Vec<usize>,
    /// `unit`, `crossing`, `cell` or `broken`.
    role: &'static str,
}

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct MarkedCandidate {
    cell: usize,
    digit: u8,
    /// The id of its role in the step, or `place`, `remove`, `suppose` or `wrong`.
    role: &'static str,
    /// Tells apart the parts of a step, from 0.
    tone: usize,
}

/// A digit that fills its cell, and hides the cell's candidates.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct DigitTile {
    cell: usize,
    digit: u8,
    /// Its turn in a trial, where the supposed digit is 0. A digit that is placed for good has none.
    turn: Option<usize>,
}

/// A set or a colour that the words call by a name, such as A.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct NamedGroup {
    name: &'static str,
    cells: Vec<usize>,
}

/// A link of a chain. Each end is a group of `[cell, digit]`.
#[derive(Clone, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct ChainArrow {
    from: Vec<(usize, u8)>,
    to: Vec<(usize, u8)>,
    strong: bool,
    /// The reader has already gone past it.
    past: bool,
}

impl Illustration {
    pub fn of(text: String, drawing: Drawing) -> Self {
        Self {
            text,
            conclusion: None,
            drawing,
        }
    }
}

impl Drawing {
    pub fn blank(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            areas: Vec::new(),
            marks: Vec::new(),
            tiles: Vec::new(),
            groups: Vec::new(),
            arrows: Vec::new(),
            sight_lines: Vec::new(),
            crosses: Vec::new(),
        }
    }

    pub fn shade(&mut self, units: &[Unit], role: &'static str) {
        for &unit in units {
            self.shade_cells(&Vec::from_iter(self.rules.cells_of(unit)), role);
        }
    }

    pub fn shade_cells(&mut self, cells: &[Cell], role: &'static str) {
        let cells = self.indexes(cells);
        self.areas.push(ShadedArea { cells, role });
    }

    /// Replaces any earlier marks of these candidates.
    pub fn mark(&mut self, candidates: &[Candidate], role: &'static str, tone: usize) {
        let pairs = self.pairs(candidates);
        self.marks
            .retain(|mark| !pairs.contains(&(mark.cell, mark.digit)));
        let marked = |(cell, digit)| MarkedCandidate {
            cell,
            digit,
            role,
            tone,
        };
        self.marks.extend(pairs.into_iter().map(marked));
    }

    /// Fills a cell with its digit, unless that would hide another of its marks or the end of an arrow.
    pub fn place(&mut self, placed: Candidate) {
        let (cell, digit) = self.pair(placed);
        let hides = |mark: &MarkedCandidate| mark.cell == cell && mark.digit != digit;
        if self.arrows.is_empty() && !self.marks.iter().any(hides) {
            self.marks.retain(|mark| mark.cell != cell);
            self.tile(placed, None);
        } else {
            self.mark(&[placed], "place", 0);
        }
    }

    pub fn tile(&mut self, candidate: Candidate, turn: Option<usize>) {
        let (cell, digit) = self.pair(candidate);
        self.tiles.push(DigitTile { cell, digit, turn });
    }

    pub fn group(&mut self, name: &'static str, cells: &[Cell]) {
        let cells = self.indexes(cells);
        self.groups.push(NamedGroup { name, cells });
    }

    pub fn arrow(&mut self, link: &Link, past: bool) {
        self.arrows.push(ChainArrow {
            from: self.pairs(link.from()),
            to: self.pairs(link.to()),
            strong: link.is_strong(),
            past,
        });
    }

    pub fn sight_line(&mut self, from: Cell, to: Cell) {
        self.sight_lines
            .push([from, to].map(|cell| self.index_of(cell)));
    }

    pub fn cross(&mut self, cell: Cell) {
        let index = self.index_of(cell);
        if !self.crosses.contains(&index) {
            self.crosses.push(index);
        }
    }

    fn pairs(&self, candidates: &[Candidate]) -> Vec<(usize, u8)> {
        candidates.iter().map(|&each| self.pair(each)).collect()
    }

    fn pair(&self, candidate: Candidate) -> (usize, u8) {
        (self.index_of(candidate.cell()), candidate.digit().get())
    }

    fn indexes(&self, cells: &[Cell]) -> Vec<usize> {
        cells.iter().map(|&cell| self.index_of(cell)).collect()
    }

    fn index_of(&self, cell: Cell) -> usize {
        self.rules.shape().index_of(cell)
    }
}
