use std::time::Duration;

use ninefold_core::grid::Puzzle;
use ninefold_formats::native::Progress;
use ninefold_formats::native::moves::{Edit, MarkedGrid, Move};

use super::action::{Action, Options, Refusal};
use super::aid::Aid;
use super::breached::Breached;
use super::history::History;
use crate::{Problem, Timestamp};

/// A play in progress: the puzzle, the moves, and the clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) problem: Problem,
    pub(super) history: History,
    pub(super) board: MarkedGrid,
    pub(super) breached: Breached,
    pub(super) options: Options,
    pub(super) paused: bool,
    /// Milliseconds of play up to `last_action`, restarts included.
    pub(super) played: u64,
    pub(super) last_action: Timestamp,
    pub(super) aid: Aid,
    pub(super) mistakes: u32,
}

/// The two kinds of pencil mark.
#[derive(Clone, Copy)]
pub(super) enum MarkKind {
    Corner,
    Centre,
}

impl Game {
    /// Starts a game of a [`Puzzle`] or a [`Problem`], and its clock.
    pub fn new(puzzle: impl Into<Problem>, now: Timestamp) -> Self {
        Self::after(puzzle.into(), Vec::new(), now)
    }

    /// A game in which these moves are made, with its clock at zero.
    pub(super) fn after(problem: Problem, moves: Vec<Move>, now: Timestamp) -> Self {
        let history = History::new(&problem, moves);
        Self {
            board: history.board_at(problem.clues(), history.made()),
            breached: Breached::default(),
            problem,
            history,
            options: Options::default(),
            paused: false,
            played: 0,
            last_action: now,
            aid: Aid::default(),
            mistakes: 0,
        }
    }

    /// Starts a game from the progress in a file or a link, which one undo takes back.
    ///
    /// # Panics
    ///
    /// If the progress is of a grid with another side.
    pub fn from_progress(puzzle: &Puzzle, progress: &Progress, now: Timestamp) -> Self {
        assert_eq!(progress.shape().side(), puzzle.shape().side());
        let mut game = Self::after(puzzle.into(), progress.to_moves(puzzle.grid()), now);
        game.aid.other = game.can_undo();
        game
    }

    /// The entries, marks and colours that show, with no history and no solution.
    pub fn to_progress(&self) -> Progress {
        Progress::shown_on(&self.board, self.clues())
    }

    /// Carries out an action, and says whether the board changed.
    ///
    /// An action that changes nothing, such as an entry on a given, leaves no move in the history.
    pub fn act(&mut self, action: &Action, now: Timestamp) -> Result<bool, Refusal> {
        if *action != Action::Reopen {
            self.played = self.played_until(now);
        }
        self.last_action = now;
        let outcome = self.carry_out(action);
        let shows_wrong_digit =
            self.options.check && self.board.has_wrong_digit(self.problem.solution());
        self.aid.other |= shows_wrong_digit;
        outcome
    }

    fn carry_out(&mut self, action: &Action) -> Result<bool, Refusal> {
        match action {
            Action::Pause => self.paused = !self.is_solved(),
            Action::Resume => self.paused = false,
            Action::Reopen => {}
            Action::CountHint { advised } => self.count_hint(advised.as_deref()),
            Action::SeeSolution => self.aid.other |= !self.is_solved(),
            Action::Configure { options } => self.options = *options,
            _ if self.paused => return Err(Refusal::Paused),
            _ => return self.change_board(action),
        }
        Ok(false)
    }

    fn change_board(&mut self, action: &Action) -> Result<bool, Refusal> {
        let made = self.history.made();
        let edits = match action {
            Action::Undo => return Ok(self.go_to(made.saturating_sub(1))),
            Action::Redo => return Ok(self.go_to(self.history.moves().len().min(made + 1))),
            Action::Rewind => self.rewind(),
            Action::Restart => vec![Edit::Restart(self.played)],
            _ if self.is_solved() => return Err(Refusal::Solved),
            Action::Enter { cells, digit } => self.enter(cells, *digit)?,
            Action::EnterLast { cell } => self.enter_last(*cell)?,
            Action::Corner { cells, digit } => self.toggle_mark(cells, *digit, MarkKind::Corner)?,
            Action::Centre { cells, digit } => self.toggle_mark(cells, *digit, MarkKind::Centre)?,
            Action::Colour { cells, colour } => self.paint(cells, *colour)?,
            Action::Erase { cells } => self.erase(cells)?,
            Action::Fill => self.fill(),
            Action::ClearMarks => self.erase_marks(&self.shape().cells().collect::<Vec<_>>()),
            Action::Deduce {
                placements,
                eliminations,
            } => self.deduce(placements, eliminations)?,
            Action::Pause
            | Action::Resume
            | Action::Reopen
            | Action::CountHint { .. }
            | Action::SeeSolution
            | Action::Configure { .. } => Move::new(),
        };
        let changed = self.make(edits)?;
        self.aid.other |= match action {
            Action::EnterLast { .. } => changed,
            // Even when it changes nothing, it tells that every entry is right.
            Action::Rewind => self.can_undo() && !self.is_solved(),
            _ => false,
        };
        Ok(changed)
    }

    fn make(&mut self, edits: Move) -> Result<bool, Refusal> {
        let mut board = self.board.clone();
        board.apply(self.problem.clues(), &edits);
        if board.cells() == self.board.cells() {
            return Ok(false);
        }
        let is_correct = !board.has_wrong_digit(self.problem.solution());
        self.history.push(self.problem.clues(), edits, is_correct)?;
        let is_new_mistake = |cell| {
            let digit = board.at(cell).digit;
            digit != self.board.at(cell).digit
                && digit.is_some_and(|digit| digit != self.problem.answer(cell))
        };
        if self.shape().cells().any(is_new_mistake) {
            self.mistakes = self.mistakes.saturating_add(1);
        }
        self.board = board;
        self.breached = Breached::default();
        Ok(true)
    }

    pub(super) fn go_to(&mut self, position: usize) -> bool {
        let moved = position != self.history.made();
        if moved {
            self.board = self.history.go_to(self.problem.clues(), position);
            self.breached = Breached::default();
        }
        moved
    }

    /// When the last action was carried out, or the game began.
    pub fn last_action(&self) -> Timestamp {
        self.last_action
    }

    /// What the clock shows. It stands still while the game is paused or solved.
    pub fn elapsed(&self, now: Timestamp) -> Duration {
        Duration::from_millis(
            self.played_until(now)
                .saturating_sub(self.board.restarted_at()),
        )
    }

    fn played_until(&self, now: Timestamp) -> u64 {
        if self.paused || self.is_solved() {
            return self.played;
        }
        self.played
            .saturating_add(now.0.saturating_sub(self.last_action.0))
    }
}
