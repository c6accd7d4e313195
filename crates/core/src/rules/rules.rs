use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

use super::constraint::Constraint;
use super::decoration::{self, Decoration};
use super::derived::Derived;
use super::topology::Topology;
use super::{ChessMove, Diagonal, ExtraRegion, Flaw, Negative, Rule, RulesError, Variant};
use crate::grid::{Cell, Shape, Unit};

/// The rules of a grid. Ask them, and not its [`Shape`], which cells belong together.
///
/// [`Grid::rules`](crate::grid::Grid::rules) gives a grid's own. They are cheap to clone. Rules that
/// differ only in the order in which they were added are equal.
///
/// They keep tables that are built on first use, which Clippy's `mutable_key_type` takes for state.
/// The tables play no part in comparing or hashing, so rules, grids and puzzles are safe as keys.
///
/// ```
/// use ninefold_core::grid::{Cell, Grid, Shape};
/// use ninefold_core::rules::{Cage, Rule, Rules};
/// use ninefold_core::solve::Solver;
///
/// let shape = Shape::with_side(4)?;
/// let cage = Cage { cells: vec![Cell::new(0, 0), Cell::new(0, 1)], sum: Some(3) };
/// let grid = Grid::empty(shape).with_rules(Rules::classic(shape).with([Rule::Cage(cage)])?);
/// assert_eq!(Solver::new().count(&grid, u128::MAX)?, 48);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Rules {
    shape: Shape,
    /// `None` for the classic rules.
    variant: Option<Arc<VariantRules>>,
}

/// The tables are built on first use, so that rules that are only copied never pay for them.
#[derive(Default)]
struct VariantRules {
    regions: Option<Box<[u8]>>,
    added: Box<[Rule]>,
    constraints: OnceLock<Vec<Vec<Constraint>>>,
    topology: OnceLock<Arc<Topology>>,
    derived: Derived,
}

/// Neither side of a box can pass this, since the other is at least 2.
pub(super) const MAX_BOX_SIDE: usize = Shape::MAX_SIDE / 2;

impl Rules {
    /// The most rules that can be [added](Self::with). A later release may raise it.
    pub const MAX_ADDED: usize = 2500;

    /// The most extra regions among them.
    pub(super) const MAX_EXTRA_REGIONS: usize = 50;

    /// Each row, column and rectangular box of this shape holds every digit once.
    ///
    /// A shape without [boxes](Shape::has_boxes) gets the jigsaw whose regions are its rows.
    #[inline]
    pub fn classic(shape: Shape) -> Self {
        if shape.has_boxes() {
            Self {
                shape,
                variant: None,
            }
        } else {
            Self::of_rows(shape)
        }
    }

    #[cold]
    fn of_rows(shape: Shape) -> Self {
        let rows = shape.cells().map(|cell| cell.row() as u8);
        Self::from_checked(shape, Some(rows.collect()), Vec::new())
    }

    /// The classic rules of a shape that has boxes, for a grid to lend without holding them.
    #[inline]
    pub(crate) fn classic_ref(shape: Shape) -> &'static Self {
        static ALL: [[Rules; MAX_BOX_SIDE]; MAX_BOX_SIDE] = {
            const FIRST: Rules = Rules {
                shape: Shape::CLASSIC,
                variant: None,
            };
            let mut all = [const { [FIRST; MAX_BOX_SIDE] }; MAX_BOX_SIDE];
            let mut index = 0;
            while index < MAX_BOX_SIDE * MAX_BOX_SIDE {
                let (row, column) = (index / MAX_BOX_SIDE, index % MAX_BOX_SIDE);
                if let Ok(shape) = Shape::new(row + 1, column + 1) {
                    all[row][column].shape = shape;
                }
                index += 1;
            }
            all
        };
        &ALL[shape.box_height() - 1][shape.box_width() - 1]
    }

    /// Each row, column and region holds every digit once.
    ///
    /// `regions` has a label for each cell in reading order, and the cells with one label form a
    /// region, whether or not they touch. The side is any number from 4 to 25. Regions that are boxes
    /// give the classic rules.
    pub fn jigsaw(regions: &[u8]) -> Result<Self, RulesError> {
        let side = regions.len().isqrt();
        let shape = Shape::of_jigsaw(side)
            .filter(|shape| shape.cell_count() == regions.len())
            .ok_or(RulesError::CellCount(regions.len()))?;
        let (mut sizes, mut numbers, mut next_number) = ([0; 256], [None; 256], 0);
        regions
            .iter()
            .for_each(|&label| sizes[usize::from(label)] += 1);
        let mut numbered = Vec::with_capacity(regions.len());
        for (index, label) in regions.iter().copied().map(usize::from).enumerate() {
            if sizes[label] != side {
                let (first, cells) = (shape.cell_at(index), sizes[label]);
                return Err(RulesError::RegionSize { first, cells, side });
            }
            numbered.push(*numbers[label].get_or_insert_with(|| {
                next_number += 1;
                next_number - 1
            }));
        }
        let has_these_boxes = |rules: &Self| {
            let boxes = shape.cells().map(|cell| rules.box_index(cell) as u8);
            rules.shape.side() == side && boxes.eq(numbered.iter().copied())
        };
        let shapes = (2..side).filter_map(|height| Shape::new(height, side / height).ok());
        let classic = shapes.map(Self::classic).find(has_these_boxes);
        Ok(classic.unwrap_or_else(|| Self::from_checked(shape, Some(numbered.into()), Vec::new())))
    }

    /// These rules and some more. The error names the first that is malformed.
    ///
    /// A rule that is there already is added only once. Each call copies all the rules, so add
    /// many at a time.
    pub fn with(&self, more: impl IntoIterator<Item = Rule>) -> Result<Self, RulesError> {
        let mut added = self.added().to_vec();
        for (index, mut rule) in more.into_iter().enumerate() {
            if added.len() == Self::MAX_ADDED {
                return Err(RulesError::TooManyRules);
            }
            rule.sort_cells();
            self.check(&rule, index)?;
            added.push(rule);
        }
        added.sort_unstable();
        added.dedup();
        let regions = added
            .iter()
            .filter(|rule| matches!(rule, Rule::ExtraRegion(_)));
        if regions.count() > Self::MAX_EXTRA_REGIONS {
            return Err(RulesError::TooManyExtraRegions);
        }
        Ok(Self::from_checked(
            self.shape,
            self.regions().map(Box::from),
            added,
        ))
    }

    fn check(&self, rule: &Rule, index: usize) -> Result<(), RulesError> {
        let cells = rule.cells(self.shape);
        let is_off = |cell: &&Cell| self.shape.cell(cell.row(), cell.column()).is_none();
        let checked = match cells.iter().find(is_off) {
            Some(&cell) => Err(Flaw::OffTheGrid(cell)),
            None => rule.kind().check(self),
        };
        checked.map_err(|flaw| RulesError::Rule {
            index,
            variant: rule.variant(),
            first: cells.first().copied(),
            flaw,
        })
    }

    /// These rules and those of a variant that needs no clues of its own, such as diagonal.
    ///
    /// That adds both diagonals. For only one, add a [`Rule::Diagonal`].
    pub fn with_variant(&self, variant: Variant) -> Result<Self, RulesError> {
        let rules = match variant {
            Variant::Diagonal => [Diagonal::Falling, Diagonal::Rising]
                .map(Rule::Diagonal)
                .into(),
            Variant::Windoku => ExtraRegion::windows(self.shape)
                .into_iter()
                .map(Rule::ExtraRegion)
                .collect(),
            Variant::DisjointGroups => vec![Rule::DisjointGroups],
            Variant::AntiKnight => vec![Rule::Anti(ChessMove::Knight)],
            Variant::AntiKing => vec![Rule::Anti(ChessMove::King)],
            Variant::NonConsecutive => vec![Rule::Negative(Negative::Consecutive)],
            Variant::NegativeRatio => vec![Rule::Negative(Negative::Ratio)],
            Variant::NegativeXv => vec![Rule::Negative(Negative::Xv)],
            _ if self.variants().contains(&variant) => return Ok(self.clone()),
            _ => return Err(RulesError::NeedsDrawing(variant)),
        };
        if rules.is_empty() {
            return Err(RulesError::DoesNotFit(variant, self.shape));
        }
        self.with(rules)
    }

    /// The caller vouches that the regions are numbered in order, and the rules checked and sorted.
    fn from_checked(shape: Shape, regions: Option<Box<[u8]>>, added: Vec<Rule>) -> Self {
        let is_variant = regions.is_some() || !added.is_empty();
        let variant = is_variant.then(|| {
            Arc::new(VariantRules {
                regions,
                added: added.into(),
                ..VariantRules::default()
            })
        });
        Self { shape, variant }
    }

    #[inline]
    fn variant(&self) -> Option<&VariantRules> {
        if crate::IS_MINIMAL_BUILD {
            return None;
        }
        self.variant.as_deref()
    }

    /// Whether these are the [`classic`](Self::classic) rules of their shape, whatever its size.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.variant().is_none()
    }

    /// The size of the grid. The boxes of a jigsaw's shape are not among its rules.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// For a jigsaw, the number of each cell's region, in reading order.
    #[inline]
    pub fn regions(&self) -> Option<&[u8]> {
        self.variant()?.regions.as_deref()
    }

    /// The rules besides rows, columns and boxes or regions.
    ///
    /// They are sorted, so a rule's index here need not be its place in the list that was
    /// [added](Self::with).
    #[inline]
    pub fn added(&self) -> &[Rule] {
        self.variant().map_or(&[], |variant| &variant.added)
    }

    /// The kinds of puzzle that these rules make, in order. The classic rules have none.
    pub fn variants(&self) -> Vec<Variant> {
        if self.is_classic() {
            return Vec::new();
        }
        let windows = ExtraRegion::windows(self.shape)
            .into_iter()
            .map(Rule::ExtraRegion);
        let windows: Vec<Rule> = windows.collect();
        let is_windoku = windows.iter().all(|window| self.added().contains(window));
        let variant_of = |rule: &Rule| match rule.variant() {
            _ if is_windoku && windows.contains(rule) => Variant::Windoku,
            variant => variant,
        };
        let mut variants: Vec<Variant> = self.added().iter().map(variant_of).collect();
        variants.extend(self.regions().map(|_| Variant::Jigsaw));
        variants.sort_unstable();
        variants.dedup();
        variants
    }

    /// Whether they add, order or compare digits as numbers, so that no other symbols can stand for
    /// them. A killer's rules do, and a jigsaw's do not.
    pub fn needs_numbers(&self) -> bool {
        self.added().iter().any(|rule| match rule {
            Rule::Diagonal(_)
            | Rule::ExtraRegion(_)
            | Rule::DisjointGroups
            | Rule::Anti(_)
            | Rule::Palindrome(_) => false,
            Rule::Cage(cage) => cage.sum.is_some(),
            _ => true,
        })
    }

    /// The number of a cell's box or region.
    #[inline]
    pub(crate) fn box_index(&self, cell: Cell) -> usize {
        let (height, width) = (self.shape.box_height(), self.shape.box_width());
        match self.regions() {
            Some(regions) => regions[self.shape.index_of(cell)].into(),
            None => cell.row() / height * height + cell.column() / width,
        }
    }

    /// The units besides rows, columns and boxes or regions, each with its cells in reading order.
    pub(crate) fn extra_units(&self) -> impl Iterator<Item = (Unit, Vec<Cell>)> {
        self.added().iter().flat_map(|rule| rule.kind().units(self))
    }

    /// By added rule, what it asks besides units.
    pub(crate) fn constraints(&self) -> &[Vec<Constraint>] {
        let of_rule = |rule: &Rule| {
            let mut constraints = Vec::new();
            rule.kind()
                .constrain(self, &mut |constraint| constraints.push(constraint));
            constraints
        };
        self.variant().map_or(&[], |variant| {
            variant
                .constraints
                .get_or_init(|| variant.added.iter().map(of_rule).collect())
        })
    }

    /// The constraints that a person sees as one clue, each with the index of their rule.
    ///
    /// A cage, a line or a dot is one clue. A rule that holds all over has one for each pair of cells.
    pub(crate) fn clues(&self) -> impl Iterator<Item = (usize, &[Constraint])> {
        let rules = self.added().iter().zip(self.constraints()).enumerate();
        rules.flat_map(|(index, (rule, constraints))| {
            let is_all_over = matches!(rule, Rule::Anti(_) | Rule::Negative(_));
            let size = if is_all_over { 1 } else { usize::MAX };
            constraints.chunks(size).map(move |clue| (index, clue))
        })
    }

    /// Where the tables of what a variant's rules imply are kept.
    #[inline]
    pub(super) fn derived(&self) -> Option<&Derived> {
        self.variant().map(|variant| &variant.derived)
    }

    /// The units and peers as tables of indexes, for solvers and techniques.
    #[inline]
    pub(crate) fn topology(&self) -> &Arc<Topology> {
        match self.variant() {
            None => Topology::classic(self.shape),
            Some(variant) => variant
                .topology
                .get_or_init(|| Arc::new(Topology::new(self))),
        }
    }

    /// Every unit: the rows, the columns, the boxes or regions, then those of the added rules.
    pub fn units(&self) -> impl Iterator<Item = Unit> + Clone {
        let topology = self.topology();
        topology.units().map(|unit| topology.unit(unit))
    }

    /// The units that hold a cell, in the order of [`units`](Self::units).
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    pub fn units_of(&self, cell: Cell) -> impl Iterator<Item = Unit> + Clone {
        let topology = self.topology();
        let units = topology.all_units_of(self.shape().index_of(cell));
        units.map(|unit| topology.unit(unit))
    }

    /// The box that holds a cell, or its region in a jigsaw.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    pub fn box_of(&self, cell: Cell) -> Unit {
        let topology = self.topology();
        topology.unit(topology.box_of(self.shape().index_of(cell)))
    }

    /// The cells of a unit, in reading order.
    ///
    /// # Panics
    ///
    /// If the unit is not among the [`units`](Self::units), as a box of a jigsaw is not.
    pub fn cells_of(&self, unit: Unit) -> impl Iterator<Item = Cell> + Clone {
        let (shape, topology) = (self.shape(), self.topology());
        let cells = topology.cells_of(topology.index_of(unit));
        cells.iter().map(move |&cell| shape.cell_at(cell.into()))
    }

    /// The cells that may not hold the same digit as this one, in reading order.
    ///
    /// They share a unit, a cage or a renban line with it, or are a forbidden chess move away.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    pub fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let shape = self.shape();
        let peers = self.topology().peers(shape.index_of(cell));
        peers.map(move |peer| shape.cell_at(peer))
    }

    /// What a picture of the grid needs to show these rules, besides its cells and outer frame.
    ///
    /// ```
    /// use ninefold_core::grid::Shape;
    /// use ninefold_core::rules::{Decoration, Rules};
    ///
    /// let rules = Rules::classic(Shape::with_side(4)?);
    /// assert!(rules.decorations().eq([
    ///     Decoration::HorizontalBorder { row: 2, columns: 0..4 },
    ///     Decoration::VerticalBorder { column: 2, rows: 0..4 },
    /// ]));
    /// # Ok::<(), ninefold_core::grid::ShapeError>(())
    /// ```
    pub fn decorations(&self) -> impl Iterator<Item = Decoration> + Clone {
        let mut decorations = decoration::borders(self.topology());
        for rule in self.added() {
            rule.kind()
                .draw(self, &mut |decoration| decorations.push(decoration));
        }
        decorations.into_iter()
    }

    fn description(&self) -> (Shape, Option<&[u8]>, &[Rule]) {
        (self.shape, self.regions(), self.added())
    }
}

impl PartialEq for Rules {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.description() == other.description()
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.description().hash(state);
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rules").field(&self.description()).finish()
    }
}
