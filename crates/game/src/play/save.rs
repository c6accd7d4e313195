use ninefold_core::grid::{Cell, Digit, DigitSet, Grid, Puzzle, Shape, ShapeError};
use serde::{Deserialize, Serialize};

use super::board::{Board, Content};
use super::edit::{Change, Edit, Move};
use super::history::History;
use super::intent::on;
use super::{COLOURS, Game, MAX_HISTORY, Options, notation};
use crate::problem::parse_grid;
use crate::{Problem, ProblemError, Timestamp};

const VERSION: u32 = 1;

/// A whole game as plain data, history and clock included. As JSON it stays under 900,000 bytes.
///
/// It holds the solution, so that [`Game::restore`] needs no search. For a link, use [`Game::progress`].
/// Every field but `version` has a default, and none ever changes its type, so that a later version's
/// save is refused for its version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    version: u32,
    #[serde(default, rename = "box")]
    shape: String,
    #[serde(default)]
    puzzle: String,
    /// For clues that are pencil marks: the digits that each cell allows.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    allowed: Vec<Vec<u8>>,
    #[serde(default)]
    solution: String,
    #[serde(default)]
    moves: String,
    #[serde(default)]
    undone: usize,
    #[serde(default)]
    options: Options,
    #[serde(default)]
    paused: bool,
    #[serde(default)]
    played_ms: u64,
    #[serde(default)]
    last_action: Timestamp,
    #[serde(default)]
    hints: u32,
    #[serde(default)]
    mistakes: u32,
}

/// Why a [`Save`], or the progress in a link, cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// A version that this release does not know.
    #[error(
        "the game was saved in format {0}, and this version of ninefold reads format {VERSION}"
    )]
    Version(u32),
    /// The size of the boxes is wrong.
    #[error(transparent)]
    Shape(#[from] ShapeError),
    /// The clues or the solution are wrong.
    #[error(transparent)]
    Problem(#[from] ProblemError),
    /// The move with this number, from 1, is malformed or outside the grid.
    #[error("move {0} cannot be read")]
    Move(usize),
    /// More moves are undone than were made.
    #[error("more moves are undone than were made")]
    Undone,
    /// The history is past [`MAX_HISTORY`].
    #[error("the game is longer than the limit of {MAX_HISTORY} moves")]
    TooLong,
}

impl Save {
    fn problem(&self) -> Result<Problem, SaveError> {
        let shape: Shape = self.shape.parse()?;
        let grid = |line| parse_grid(shape, line).map_err(ProblemError::Grid);
        let mut clues = grid(&self.puzzle)?;
        for (cell, digits) in shape.cells().zip(&self.allowed) {
            clues.restrict(
                cell,
                digits
                    .iter()
                    .filter_map(|&digit| Digit::new(digit))
                    .collect(),
            );
        }
        Ok(Problem::new(clues, grid(&self.solution)?)?)
    }
}

impl Game {
    /// The game as data.
    pub fn save(&self) -> Save {
        let (shape, clues) = (self.shape(), self.clues());
        let allowed = |cell| {
            let digits = if clues.get(cell).is_some() {
                shape.digits()
            } else {
                clues.allowed(cell)
            };
            digits.iter().map(Digit::get).collect()
        };
        Save {
            version: VERSION,
            shape: shape.to_string(),
            puzzle: clues.to_string(),
            allowed: shape
                .cells()
                .filter(|_| clues.is_restricted())
                .map(allowed)
                .collect(),
            solution: self.problem.solution().to_string(),
            moves: notation::write(shape, &self.history.moves),
            undone: self.history.moves.len() - self.history.made,
            options: self.options,
            paused: self.paused,
            played_ms: self.played,
            last_action: self.last_action,
            hints: self.hints,
            mistakes: self.mistakes,
        }
    }

    /// The game that was saved. The save may come from anyone: the work is bounded by [`MAX_HISTORY`].
    ///
    /// Its clock has been running since, unless [`Action::Reopen`](super::Action::Reopen) comes next.
    pub fn restore(save: &Save) -> Result<Self, SaveError> {
        if save.version != VERSION {
            return Err(SaveError::Version(save.version));
        }
        let problem = save.problem()?;
        let moves = notation::read(problem.shape(), &save.moves)?;
        let made = moves
            .len()
            .checked_sub(save.undone)
            .ok_or(SaveError::Undone)?;
        let history = History { moves, made };
        Ok(Self {
            board: history.replay(problem.clues()),
            problem,
            history,
            options: save.options,
            paused: save.paused,
            played: save.played_ms,
            last_action: save.last_action,
            hints: save.hints,
            mistakes: save.mistakes,
        })
    }

    /// The entries, marks and colours as short text for a link, with no history and no solution.
    pub fn progress(&self) -> String {
        let edits = edits_to(self.clues(), &self.board);
        notation::write(self.shape(), &[edits])
    }

    /// The same text for entries and centre marks that come from another program's file.
    pub fn progress_of(
        clues: &Grid,
        entries: impl Iterator<Item = (Cell, Digit)>,
        marks: impl Iterator<Item = (Cell, DigitSet)>,
    ) -> String {
        let (shape, mut board) = (clues.shape(), Board::new(clues));
        entries.for_each(|(cell, digit)| board.contents[shape.index_of(cell)].digit = Some(digit));
        marks.for_each(|(cell, digits)| board.contents[shape.index_of(cell)].centre = digits);
        notation::write(shape, &[edits_to(clues, &board)])
    }

    /// Starts a game from somebody's [`progress`](Self::progress), which one undo takes back.
    pub fn with_progress(
        puzzle: &Puzzle,
        progress: &str,
        now: Timestamp,
    ) -> Result<Self, SaveError> {
        let moves = notation::read(puzzle.shape(), progress)?;
        let restarts = |edits: &Move| edits.iter().any(|edit| matches!(edit, Edit::Restart(_)));
        if let Some(index) = moves.iter().position(restarts) {
            return Err(SaveError::Move(index + 1));
        }
        let history = History {
            made: moves.len(),
            moves,
        };
        Ok(Self {
            board: history.replay(puzzle.grid()),
            history,
            ..Self::new(puzzle, now)
        })
    }
}

/// One move that turns the bare clues into what shows on this board.
fn edits_to(clues: &Grid, board: &Board) -> Move {
    let (shape, start) = (clues.shape(), Board::new(clues));
    let mut edits = Move::new();
    let mut add = |change, differs: &dyn Fn(&Content, &Content) -> bool| {
        let cells: Vec<Cell> = shape
            .cells()
            .filter(|&cell| differs(start.at(cell), board.at(cell)))
            .collect();
        edits.extend(on(cells, change));
    };
    for digit in shape.digits().iter() {
        let marked = |content: &Content| content.centre.contains(digit);
        add(Change::Put(digit), &|old, new| {
            old.digit.is_none() && new.digit == Some(digit)
        });
        add(Change::AddCorner(digit), &|_, new| {
            new.digit.is_none() && new.corner.contains(digit)
        });
        add(Change::AddCentre(digit), &|old, new| {
            new.digit.is_none() && marked(new) && !marked(old)
        });
        add(Change::RemoveCentre(digit), &|old, new| {
            new.digit.is_none() && marked(old) && !marked(new)
        });
    }
    for colour in 1..=COLOURS {
        add(Change::Paint(colour), &|_, new| new.colour == colour);
    }
    edits
}
