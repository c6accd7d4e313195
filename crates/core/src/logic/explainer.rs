use std::cmp::Reverse;
use std::ops::ControlFlow;

use super::bits::bits;
use super::board::Board;
use super::causes::Causes;
use super::techniques::{self, Twins};
use super::{Candidate, Position, Step, Technique, TechniqueSet, trial};
use crate::grid::Puzzle;
use crate::{Budget, GaveUp};

/// Finds the steps that a person would take, easiest first.
///
/// ```
/// use ninefold_core::logic::{Explainer, Position};
/// use ninefold_core::{Budget, solve::Solver};
///
/// let puzzle = Solver::new().check(&"1... ..2. .3.. ...4".parse()?)?.unique().expect("one solution");
/// let explainer = Explainer::new().techniques("singles".parse()?).budget(Budget::steps(10_000));
///
/// let mut position = Position::new(&puzzle);
/// for step in explainer.explain(&puzzle)?.steps() {
///     position.apply(step);
/// }
/// assert!(puzzle.shape().cells().all(|cell| position.digit(cell) == Some(puzzle.solution().get(cell))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Explainer {
    techniques: TechniqueSet,
    budget: Budget,
}

/// A path of steps from a puzzle's clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    steps: Vec<Step>,
    is_complete: bool,
}

/// What a player should look at next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// This entry is not the solution's digit.
    WrongEntry(Candidate),
    /// This candidate was removed, but it is the solution's digit.
    WronglyRemoved(Candidate),
    /// All is right so far, and this is the easiest step.
    Step(Step),
    /// All is right so far, but none of the allowed techniques applies.
    Stuck,
    /// Every cell holds its digit.
    Solved,
}

impl Explainer {
    /// An explainer that uses every technique and never gives up.
    pub fn new() -> Self {
        Self {
            techniques: TechniqueSet::ALL,
            budget: Budget::UNLIMITED,
        }
    }

    /// Uses only these techniques.
    #[must_use]
    pub fn techniques(self, techniques: TechniqueSet) -> Self {
        Self { techniques, ..self }
    }

    /// Gives up on a path or a hint when this budget is spent.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// The path from the clues to the solution, or as far as the techniques reach.
    ///
    /// A complete path leaves out the steps whose eliminations no later step uses.
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, GaveUp> {
        let mut board = Board::of(puzzle);
        let mut budget = self.budget;
        let mut steps = Vec::new();
        while let Some(step) = self.next_step(&board, puzzle, &mut budget)? {
            board.apply(&step);
            steps.push(step);
        }
        let is_complete = board.is_solved();
        if is_complete {
            steps = without_unused(steps, Board::of(puzzle));
        }
        Ok(Explanation { steps, is_complete })
    }

    /// The first mistake in a position or, if it has none, the next step.
    pub fn hint(&self, position: &Position) -> Result<Hint, GaveUp> {
        if let Some(mistake) = first_mistake(position) {
            return Ok(mistake);
        }
        let board = board_at(position);
        if board.is_solved() {
            return Ok(Hint::Solved);
        }
        Ok(self
            .next_step(&board, position.puzzle(), &mut { self.budget })?
            .map_or(Hint::Stuck, Hint::Step))
    }

    fn next_step(
        &self,
        board: &Board,
        puzzle: &Puzzle,
        budget: &mut Budget,
    ) -> Result<Option<Step>, GaveUp> {
        if board.is_solved() {
            return Ok(None);
        }
        budget.spend(1)?;
        let mut order = techniques::promising(self.techniques.iter(), self.techniques, board);
        if let Some(step) = order.find_map(|technique| self.simplest(technique, board)) {
            return Ok(Some(self.shorter_than_loop(&step, board).unwrap_or(step)));
        }
        if !self.techniques.contains(Technique::Trial) {
            return Ok(None);
        }
        trial::find(board, puzzle.solution(), self.techniques, budget)
    }

    /// The smallest instance of a technique and, among those, the one that does most.
    fn simplest(&self, technique: Technique, board: &Board) -> Option<Step> {
        let mut best: Option<((usize, Reverse<usize>), Step)> = None;
        let _ = techniques::find(
            technique,
            board,
            Twins::among(self.techniques, technique),
            &mut |pattern| {
                if best
                    .as_ref()
                    .is_none_or(|((size, _), _)| pattern.size() <= *size)
                {
                    let mut gain = if pattern.placement().is_some() {
                        usize::MAX
                    } else {
                        0
                    };
                    pattern.removals(board, &mut |_, _| gain += 1);
                    let rank = (pattern.size(), Reverse(gain));
                    if best.as_ref().is_none_or(|(best_rank, _)| rank < *best_rank) {
                        best = Some((rank, Step::of(technique, pattern, board)));
                    }
                }
                // No single is simpler than another, so the first will do.
                if TechniqueSet::SINGLES.contains(technique) {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            },
        );
        best.map(|(_, step)| step)
    }

    /// A loop is no easier than an open chain, so the shorter of the two is taken.
    fn shorter_than_loop(&self, step: &Step, board: &Board) -> Option<Step> {
        let open = match step.technique() {
            Technique::AlternatingLoop => Technique::AlternatingChain,
            Technique::GroupedLoop => Technique::GroupedChain,
            _ => return None,
        };
        let chain = self
            .techniques
            .contains(open)
            .then(|| self.simplest(open, board))??;
        (chain.links().len() + 1 < step.links().len()).then_some(chain)
    }
}

impl Default for Explainer {
    fn default() -> Self {
        Self::new()
    }
}

impl Explanation {
    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether the steps fill the grid. They always do when singles and trial are allowed.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}

/// Keeps the placements, and the eliminations that those rest on.
fn without_unused(steps: Vec<Step>, mut board: Board) -> Vec<Step> {
    let mut causes = Causes::new(&board);
    // The board takes only the placements, so each becomes the cause of all that it would clear.
    let mut needs = Vec::with_capacity(steps.len());
    for (index, step) in steps.iter().enumerate() {
        let mut needed = Vec::new();
        for &premise in &step.premises {
            causes.behind(&board, premise, index, |cause| needed.push(cause));
        }
        needs.push(needed);
        for (cell, digit) in step
            .eliminations()
            .iter()
            .map(|&removed| board.indexes(removed))
        {
            causes.record(cell, digit, index);
        }
        for &placed in step.placements() {
            let (cell, digit) = board.indexes(placed);
            causes.place(&mut board, cell, digit, index);
        }
    }
    let mut is_used: Vec<bool> = steps
        .iter()
        .map(|step| !step.placements().is_empty())
        .collect();
    for index in (0..steps.len()).rev() {
        if is_used[index] {
            needs[index].iter().for_each(|&cause| is_used[cause] = true);
        }
    }
    steps
        .into_iter()
        .zip(is_used)
        .filter_map(|(step, is_used)| is_used.then_some(step))
        .collect()
}

fn first_mistake(position: &Position) -> Option<Hint> {
    let puzzle = position.puzzle();
    let mut answers = puzzle
        .shape()
        .cells()
        .map(|cell| (cell, puzzle.solution().get(cell)));
    let wrong_entry = answers.clone().find_map(|(cell, answer)| {
        let entry = position.digit(cell).filter(|&entry| entry != answer)?;
        Some(Hint::WrongEntry(Candidate::new(cell, entry)))
    });
    wrong_entry.or_else(|| {
        let (cell, answer) = answers.find(|&(cell, answer)| {
            position.digit(cell).is_none() && !position.candidates(cell).contains(answer)
        })?;
        Some(Hint::WronglyRemoved(Candidate::new(cell, answer)))
    })
}

/// The board of a position that has no mistake.
fn board_at(position: &Position) -> Board {
    let mut board = Board::of(position.puzzle());
    for (index, cell) in position.puzzle().shape().cells().enumerate() {
        match position.digit(cell) {
            Some(entry) if board.digit(index).is_none() => board.place(index, entry.index()),
            _ => {
                for digit in bits(board.candidates(index) & !position.candidates(cell).bits()) {
                    board.remove(index, digit);
                }
            }
        }
    }
    board
}
