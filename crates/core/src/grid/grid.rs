use super::{Cell, Digit, DigitSet, Shape, ShapeError};
use crate::rules::Rules;

/// A grid as it was read: givens and blanks, with nothing known about its solutions.
///
/// Its givens may clash. Blank cells may also be restricted to some candidates, for puzzles whose
/// clues are pencil marks. It parses from and displays as one line: `.` or `0` for a blank, then
/// `1`-`9` and `A`-`P`. That line has the cells alone, and none of a variant's rules, so it parses
/// back as a classic grid.
///
/// ```
/// use ninefold_core::grid::{Cell, Digit, Grid};
///
/// let mut grid: Grid = "1... ..2. .3.. ....".parse()?;
/// grid.set(Cell::new(3, 3), Digit::new(4));
/// assert_eq!(grid.to_string(), "1.....2..3.....4");
/// # Ok::<(), ninefold_core::grid::GridError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
// Batches move millions of 9x9 grids, so those need no allocation, and their values start on a
// word.
#[repr(C)]
pub struct Grid {
    /// The values of a grid that fits here, then zeros.
    small: [u8; SMALL],
    shape: Shape,
    /// `None` when it would be empty, so that equal grids compare equal.
    extras: Option<Box<GridExtras>>,
}

/// The cells of a 9x9 grid.
const SMALL: usize = 81;

/// What few grids have.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct GridExtras {
    /// The values of a grid that is not small.
    large: Option<Box<[u8]>>,
    /// `None` when every cell allows every digit.
    allowed: Option<Box<[DigitSet]>>,
    /// `None` for the classic rules.
    rules: Option<Rules>,
}

/// Why some values or text are not a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// A number of cells that does not fill the grid.
    #[error("{0} cells do not fill a grid")]
    CellCount(usize),
    /// A cell, and its value that is larger than the grid's side.
    #[error("{1} in {0} is too large for the grid")]
    OutOfRange(Cell, u8),
    /// A character that is neither a digit nor a blank.
    #[error("{0:?} is not a cell")]
    Symbol(char),
    /// A square number of cells whose side has no boxes.
    #[error(transparent)]
    Shape(#[from] ShapeError),
}

impl Grid {
    /// A grid with any rules, from its cells in reading order, with 0 for a blank.
    pub fn new(rules: Rules, values: &[u8]) -> Result<Self, GridError> {
        Self::check_values(rules.shape(), values)?;
        Ok(Self::from_checked(rules, values))
    }

    /// A classic grid with no givens.
    pub fn empty(shape: Shape) -> Self {
        let blanks = &[0; Shape::MAX_SIDE * Shape::MAX_SIDE][..shape.cell_count()];
        Self::from_checked(Rules::classic(shape), blanks)
    }

    /// A classic grid from its cells in reading order, with 0 for a blank.
    #[inline(always)]
    pub fn from_values(shape: Shape, values: &[u8]) -> Result<Self, GridError> {
        Self::check_values(shape, values)?;
        Ok(Self::from_checked(Rules::classic(shape), values))
    }

    /// The same givens and restrictions, with these rules and their shape in place of its own.
    ///
    /// # Panics
    ///
    /// If the rules are for a grid of another size.
    #[must_use]
    pub fn with_rules(mut self, rules: Rules) -> Self {
        assert_eq!(
            rules.shape().side(),
            self.shape.side(),
            "rules for another size"
        );
        self.shape = rules.shape();
        let mut extras = self.extras.unwrap_or_default();
        extras.rules = (!rules.is_classic()).then_some(rules);
        self.extras = (*extras != GridExtras::default()).then_some(extras);
        self
    }

    #[inline(always)]
    fn check_values(shape: Shape, values: &[u8]) -> Result<(), GridError> {
        if values.len() != shape.cell_count() {
            return Err(GridError::CellCount(values.len()));
        }
        // Whole runs with no early exit become vector code.
        let (runs, last) = values.as_chunks::<16>();
        let largest = runs.iter().fold([0; 16], |largest, run| {
            std::array::from_fn(|at| run[at].max(largest[at]))
        });
        let is_too_large = |value: u8| value > shape.side() as u8;
        if largest
            .iter()
            .chain(last)
            .fold(false, |any, &value| any | is_too_large(value))
        {
            let index = values
                .iter()
                .take_while(|&&value| !is_too_large(value))
                .count();
            return Err(GridError::OutOfRange(shape.cell_at(index), values[index]));
        }
        Ok(())
    }

    /// The caller vouches that there is a value for each cell, and that none is too large.
    #[inline]
    pub(crate) fn from_checked(rules: Rules, values: &[u8]) -> Self {
        debug_assert_eq!(values.len(), rules.shape().cell_count());
        match values.try_into() {
            Ok(small) if rules.is_classic() => Self {
                small,
                shape: rules.shape(),
                extras: None,
            },
            _ => Self::of_other_kind(rules, values),
        }
    }

    fn of_other_kind(rules: Rules, values: &[u8]) -> Self {
        let mut grid = Self {
            small: [0; SMALL],
            shape: rules.shape(),
            extras: None,
        };
        match grid.small.get_mut(..values.len()) {
            Some(small) => small.copy_from_slice(values),
            None => grid.extras.get_or_insert_default().large = Some(values.into()),
        }
        if !rules.is_classic() {
            grid.extras.get_or_insert_default().rules = Some(rules);
        }
        grid
    }

    /// The size of the grid and of its boxes.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The rules that its solutions must keep.
    #[inline]
    pub fn rules(&self) -> &Rules {
        let own = self
            .extras
            .as_ref()
            .and_then(|extras| extras.rules.as_ref());
        own.unwrap_or_else(|| Rules::classic_ref(self.shape))
    }

    /// The cells in reading order, with 0 for a blank.
    #[inline]
    pub fn values(&self) -> &[u8] {
        let large = self
            .extras
            .as_ref()
            .and_then(|extras| extras.large.as_deref());
        large.unwrap_or_else(|| &self.small[..self.shape().cell_count()])
    }

    /// The values of a classic 9x9 grid whose only clues are givens.
    #[inline]
    pub(crate) fn unrestricted_9x9_values(&self) -> Option<&[u8; SMALL]> {
        (self.shape() == Shape::CLASSIC && self.extras.is_none()).then_some(&self.small)
    }

    #[inline]
    pub(crate) fn values_mut(&mut self) -> &mut [u8] {
        let large = self
            .extras
            .as_mut()
            .and_then(|extras| extras.large.as_deref_mut());
        large.unwrap_or_else(|| &mut self.small[..self.shape.cell_count()])
    }

    /// The given in a cell.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values()[self.shape().index_of(cell)])
    }

    /// Puts a given in a cell, or blanks it.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid or the digit is too large for it.
    #[inline]
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let value = digit.map_or(0, Digit::get);
        assert!(
            usize::from(value) <= self.shape().side(),
            "digit too large for the grid"
        );
        let index = self.shape().index_of(cell);
        self.values_mut()[index] = value;
    }

    /// Every given with its cell, in reading order.
    pub fn givens(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.shape()
            .cells()
            .zip(self.values())
            .filter_map(|(cell, &value)| Some((cell, Digit::new(value)?)))
    }

    /// The number of givens.
    #[inline]
    pub fn clue_count(&self) -> usize {
        self.values().iter().filter(|&&value| value != 0).count()
    }

    /// Lets a cell hold only these digits, as a clue of its own. Earlier restrictions still apply.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    pub fn restrict(&mut self, cell: Cell, digits: DigitSet) {
        let (shape, index) = (self.shape(), self.shape().index_of(cell));
        if digits & shape.digits() != shape.digits() {
            let extras = self.extras.get_or_insert_default();
            let allowed = extras
                .allowed
                .get_or_insert_with(|| vec![shape.digits(); shape.cell_count()].into());
            allowed[index] = allowed[index] & digits;
        }
    }

    /// Whether [`restrict`](Self::restrict) took any digit from any cell.
    #[inline]
    pub fn is_restricted(&self) -> bool {
        self.restrictions().is_some()
    }

    #[inline]
    fn restrictions(&self) -> Option<&[DigitSet]> {
        self.extras.as_ref()?.allowed.as_deref()
    }

    /// The digits that a cell's own given and restriction allow, whatever its peers hold.
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    pub fn allowed(&self, cell: Cell) -> DigitSet {
        self.allowed_at(self.shape().index_of(cell))
    }

    #[inline]
    pub(crate) fn allowed_at(&self, index: usize) -> DigitSet {
        let restriction = self.restriction_at(index);
        Digit::new(self.values()[index]).map_or(restriction, |given| restriction & given.into())
    }

    #[inline]
    pub(crate) fn restriction_at(&self, index: usize) -> DigitSet {
        self.restrictions()
            .map_or(self.shape().digits(), |allowed| allowed[index])
    }

    /// The digits that a cell allows, less those given in its peers.
    ///
    /// In a variant, those that one of its cages, lines or dots has no room for are left out too.
    /// That looks at the whole grid, so for many cells ask [`all_candidates`](Self::all_candidates).
    ///
    /// # Panics
    ///
    /// If the cell is outside the grid.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        if self.rules().is_classic() {
            self.left_by_peers(cell)
        } else {
            self.all_candidates()[self.shape.index_of(cell)]
        }
    }

    pub(super) fn left_by_peers(&self, cell: Cell) -> DigitSet {
        self.allowed(cell)
            - self
                .rules()
                .peers(cell)
                .filter_map(|peer| self.get(peer))
                .collect()
    }
}
