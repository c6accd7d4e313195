use std::time::Duration;

use ninefold_core::grid::{Cell, Digit, Grid, Unit};

use crate::problem::parse_grid;
use crate::{Problem, ProblemError, Timestamp};

/// One player's attempt at one puzzle. Only correct digits reach its board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    problem: Problem,
    board: Grid,
    /// A ranking asks up to 10,000 attempts whether they are finished, so their boards are not counted each time.
    empty_cells: usize,
    started: Timestamp,
    last_entry: Timestamp,
    wrong_entries: u32,
    entered: Option<Entry>,
}

/// A number and a position as the player gave them: all count from 1, and may be out of range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The number.
    pub digit: usize,
    /// The row.
    pub row: usize,
    /// The column.
    pub column: usize,
}

/// Why an [`Entry`] does not go on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrong {
    /// The board has no such number.
    DigitOutOfRange,
    /// The board has no such row or column.
    CellOutOfRange,
    /// The cell already holds this digit.
    Taken(Digit),
    /// The digit is already in this unit, in this cell.
    Repeated(Digit, Unit, Cell),
    /// The digit breaks no rule yet, but the solution has another one there.
    NotTheSolution(Digit),
}

fn empty_cells(grid: &Grid) -> usize {
    grid.shape().cell_count() - grid.clue_count()
}

impl Attempt {
    pub(super) fn new(problem: Problem, now: Timestamp) -> Self {
        Self {
            board: problem.clues().clone(),
            empty_cells: empty_cells(problem.clues()),
            problem,
            started: now,
            last_entry: now,
            wrong_entries: 0,
            entered: None,
        }
    }

    /// An attempt that was stored, with its board as one line.
    pub fn stored(
        problem: Problem,
        board: &str,
        [started, last_entry]: [Timestamp; 2],
        wrong_entries: u32,
        entered: Option<Entry>,
    ) -> Result<Self, ProblemError> {
        let board = parse_grid(problem.shape(), board)?;
        Problem::new(board.clone(), problem.solution().clone())?;
        Ok(Self {
            problem,
            empty_cells: empty_cells(&board),
            board,
            started,
            last_entry,
            wrong_entries,
            entered,
        })
    }

    /// Puts a correct digit on the board, or counts a wrong entry. A finished attempt never changes.
    pub fn enter(&mut self, entry: Entry, now: Timestamp) -> Result<(), Wrong> {
        let verdict = self.judge(entry);
        if !self.is_finished() {
            self.resume(now);
            self.last_entry = now;
            self.entered = Some(entry);
            match verdict {
                Ok((cell, digit)) => {
                    self.board.set(cell, Some(digit));
                    self.empty_cells -= 1;
                }
                Err(_) => self.wrong_entries = self.wrong_entries.saturating_add(1),
            }
        }
        verdict.map(drop)
    }

    /// A moment before the last entry shows that the computer's clock was set back between two
    /// processes. The attempt then moves back by as much, so it keeps its time and counts on from there.
    pub(super) fn resume(&mut self, now: Timestamp) {
        if now < self.last_entry && !self.is_finished() {
            let counted = self.last_entry.0.saturating_sub(self.started.0);
            self.started = Timestamp(now.0.saturating_sub(counted));
            self.last_entry = now;
        }
    }

    /// How many entries were made, correct or wrong.
    pub fn entries(&self) -> usize {
        let correct = empty_cells(self.problem.clues()).saturating_sub(self.empty_cells);
        correct + self.wrong_entries as usize
    }

    /// The verdict that an entry got, if it was the latest. It tells nothing of any other.
    pub fn verdict_again(&self, entry: Entry) -> Option<Result<(), Wrong>> {
        (self.entered == Some(entry)).then(|| match self.judge(entry) {
            Err(Wrong::Taken(digit)) if self.is_filled_by(entry, digit) => Ok(()),
            verdict => verdict.map(drop),
        })
    }

    /// Whether this entry put the digit in its cell, rather than finding a clue or another digit there.
    fn is_filled_by(&self, entry: Entry, digit: Digit) -> bool {
        let cell = Cell::new(entry.row - 1, entry.column - 1);
        usize::from(digit.get()) == entry.digit && self.problem.clues().get(cell).is_none()
    }

    fn judge(&self, entry: Entry) -> Result<(Cell, Digit), Wrong> {
        let shape = self.board.shape();
        let digit = shape
            .digits()
            .iter()
            .find(|digit| usize::from(digit.get()) == entry.digit);
        let digit = digit.ok_or(Wrong::DigitOutOfRange)?;
        let cell = shape.cell(entry.row.wrapping_sub(1), entry.column.wrapping_sub(1));
        let cell = cell.ok_or(Wrong::CellOutOfRange)?;
        if let Some(taken) = self.board.get(cell) {
            return Err(Wrong::Taken(taken));
        }
        let rules = self.problem.clues().rules();
        let holds_digit = |&other: &Cell| self.board.get(other) == Some(digit);
        for unit in rules.units_of(cell) {
            if let Some(other) = rules.cells_of(unit).find(holds_digit) {
                return Err(Wrong::Repeated(digit, unit, other));
            }
        }
        if self.problem.answer(cell) == digit {
            Ok((cell, digit))
        } else {
            Err(Wrong::NotTheSolution(digit))
        }
    }

    /// Whether the board is full.
    pub fn is_finished(&self) -> bool {
        self.empty_cells == 0
    }

    /// The time taken so far, or in all once finished, with the penalty for each wrong entry.
    pub fn time(&self, penalty: Duration, now: Timestamp) -> Duration {
        let end = if self.is_finished() {
            self.last_entry
        } else {
            self.last_entry.max(now)
        };
        end.since(self.started)
            .saturating_add(penalty.saturating_mul(self.wrong_entries))
    }

    /// The clues and the solution.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The givens and the correct entries.
    pub fn board(&self) -> &Grid {
        &self.board
    }

    /// When the board was dealt.
    pub fn started(&self) -> Timestamp {
        self.started
    }

    /// When the latest entry was made, which is the end of a finished attempt.
    pub fn last_entry(&self) -> Timestamp {
        self.last_entry
    }

    /// The latest entry.
    pub fn entered(&self) -> Option<Entry> {
        self.entered
    }

    /// How many entries were wrong.
    pub fn wrong_entries(&self) -> u32 {
        self.wrong_entries
    }
}
