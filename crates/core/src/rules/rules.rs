use super::decoration::{self, Decoration};
use super::topology::Topology;
use crate::grid::{Cell, Shape, Unit};

/// The rules of a grid. Ask them, and not its [`Shape`], which cells belong together.
///
/// [`Grid::rules`](crate::grid::Grid::rules) gives a grid's own. They are cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules(RuleSet);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum RuleSet {
    Classic(Shape),
}

impl Rules {
    /// Each row, column and rectangular box of this shape holds every digit once.
    #[inline]
    pub fn classic(shape: Shape) -> Self {
        Self(RuleSet::Classic(shape))
    }

    /// Whether these are the [`classic`](Self::classic) rules of their shape, whatever its size.
    #[inline]
    pub fn is_classic(&self) -> bool {
        matches!(self.0, RuleSet::Classic(_))
    }

    /// The size of the grid.
    #[inline]
    pub fn shape(&self) -> Shape {
        let RuleSet::Classic(shape) = self.0;
        shape
    }

    /// The rules as tables of indexes, for solvers and techniques.
    #[inline]
    pub(crate) fn topology(&self) -> &'static Topology {
        let RuleSet::Classic(shape) = self.0;
        Topology::classic(shape)
    }

    /// Every unit: the rows, then the columns, then the boxes.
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
        let units = topology.units_of(self.shape().index_of(cell));
        units.into_iter().map(|unit| topology.unit(unit))
    }

    /// The box that holds a cell.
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
    /// If the unit is outside the grid.
    pub fn cells_of(&self, unit: Unit) -> impl Iterator<Item = Cell> + Clone {
        let (shape, topology) = (self.shape(), self.topology());
        let cells = topology.cells_of(topology.index_of(unit));
        cells.iter().map(move |&cell| shape.cell_at(cell.into()))
    }

    /// The cells that may not hold the same digit as this one, in reading order.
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
        decoration::borders(self.topology()).into_iter()
    }
}
