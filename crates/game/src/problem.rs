use ninefold_core::generate::Disguise;
use ninefold_core::grid::{Cell, Digit, Grid, GridError, Puzzle, Shape};

/// A puzzle's clues with their solution, as they are stored.
///
/// Reading one back checks that the solution fits the clues, which takes no search. That it is the
/// only solution was proven when the game began, and a forged save can fool only its forger.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    clues: Grid,
    solution: Grid,
}

/// Why stored cells are not a [`Problem`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProblemError {
    /// The text is not a grid of the stated shape.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// The solution has a blank, breaks a rule, or disagrees with a clue.
    #[error("the solution does not solve the puzzle")]
    Solution,
}

impl Problem {
    /// Reads clues and a solution, each written as one line.
    pub fn parse(shape: Shape, clues: &str, solution: &str) -> Result<Self, ProblemError> {
        Self::new(parse_grid(shape, clues)?, parse_grid(shape, solution)?)
    }

    pub(crate) fn new(clues: Grid, solution: Grid) -> Result<Self, ProblemError> {
        let fits = |cell| {
            solution
                .get(cell)
                .is_some_and(|digit| clues.allowed(cell).contains(digit))
        };
        if clues.shape().cells().all(fits)
            && solution.clash().is_none()
            && solution.breaches().is_empty()
        {
            Ok(Self { clues, solution })
        } else {
            Err(ProblemError::Solution)
        }
    }

    /// The size of the grid and of its boxes.
    pub fn shape(&self) -> Shape {
        self.clues.shape()
    }

    /// The clues.
    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    /// The solution, as a full grid.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    pub(crate) fn answer(&self, cell: Cell) -> Digit {
        self.solution.get(cell).expect("a solution has no blank")
    }

    /// The same puzzle in the disguise that a seed gives.
    pub fn disguised(&self, seed: u64) -> Self {
        let disguise = Disguise::new(self.shape(), seed);
        Self {
            clues: disguise.grid(&self.clues),
            solution: disguise.grid(&self.solution),
        }
    }
}

impl From<&Puzzle> for Problem {
    fn from(puzzle: &Puzzle) -> Self {
        Self {
            clues: puzzle.grid().clone(),
            solution: puzzle.solution().grid().clone(),
        }
    }
}

/// A line alone always reads as wide boxes, so its values are laid on the stated shape.
pub(crate) fn parse_grid(shape: Shape, line: &str) -> Result<Grid, GridError> {
    if line.len() != shape.cell_count() {
        return Err(GridError::CellCount(line.len()));
    }
    Grid::from_values(shape, line.parse::<Grid>()?.values())
}
