use super::board::CandidateBoard;
use super::causes::Causes;
use super::step_list::StepList;
use super::step_search::StepSearch;
use super::{Candidate, Hint, Position, Step, TechniqueSet};
use crate::bits::set_bits;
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

impl Explainer {
    /// An explainer that uses every technique and never gives up.
    pub fn new() -> Self {
        Self {
            techniques: TechniqueSet::ALL,
            budget: Budget::UNLIMITED,
        }
    }

    /// Uses only these techniques, and of them only those that are sound under a puzzle's rules.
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
        let (path, gave_up) = self.explain_partial(puzzle);
        gave_up.map_or(Ok(path), Err)
    }

    /// Like [`explain`](Self::explain), but if the budget runs out it keeps the steps found so far.
    ///
    /// ```
    /// use ninefold_core::{Budget, logic::Explainer, solve::Solver};
    ///
    /// let puzzle = Solver::new().check(&"1... ..2. .3.. ...4".parse()?)?.unique().expect("one solution");
    /// let (path, gave_up) = Explainer::new().budget(Budget::steps(3)).explain_partial(&puzzle);
    /// assert!(gave_up.is_some() && !path.steps().is_empty() && !path.is_complete());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain_partial(&self, puzzle: &Puzzle) -> (Explanation, Option<GaveUp>) {
        let mut board = CandidateBoard::of(puzzle);
        let mut search = self.search(puzzle);
        let mut steps = Vec::new();
        let gave_up = loop {
            match search.next_step(&board) {
                Ok(Some(step)) => {
                    board.apply(&step);
                    steps.push(step);
                }
                end => break end.err(),
            }
        };
        let is_complete = board.is_solved();
        if is_complete {
            steps = without_unused(steps, CandidateBoard::of(puzzle));
        }
        (Explanation { steps, is_complete }, gave_up)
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
        let step = self.search(position.puzzle()).next_step(&board)?;
        Ok(step.map_or(Hint::Stuck, Hint::Step))
    }

    /// The [`hint`](Self::hint) and, if that is a step, every other step on offer, easiest first.
    ///
    /// A step is left out if one earlier step makes all its placements and eliminations. There is a
    /// trial only where there is no other step. If the budget runs out, it keeps those found so far.
    ///
    /// ```
    /// use ninefold_core::logic::{Explainer, Position};
    /// use ninefold_core::solve::Solver;
    ///
    /// let puzzle = Solver::new().check(&"12.. 3421 4312 2134".parse()?)?.unique().expect("one solution");
    /// let singles = Explainer::new().techniques("singles".parse()?);
    /// let (hints, gave_up) = singles.all_hints(&Position::new(&puzzle));
    /// assert_eq!((hints.len(), gave_up), (2, None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn all_hints(&self, position: &Position) -> (Vec<Hint>, Option<GaveUp>) {
        if let Some(mistake) = first_mistake(position) {
            return (vec![mistake], None);
        }
        let (board, mut list) = (board_at(position), StepList::default());
        let gave_up = list.fill(&mut self.search(position.puzzle()), &board).err();
        let mut hints = Vec::from_iter(list.into_steps().map(Hint::Step));
        if board.is_solved() {
            hints.push(Hint::Solved);
        } else if hints.is_empty() && gave_up.is_none() {
            hints.push(Hint::Stuck);
        }
        (hints, gave_up)
    }

    /// Every step that settles a candidate with the easiest technique that can, simplest first.
    ///
    /// A step settles a candidate if it places it, removes it, or places a digit that rules it out.
    /// A trial counts only if it needs no trial inside. A position with a mistake has no steps.
    ///
    /// ```
    /// use ninefold_core::grid::{Cell, Digit, Unit};
    /// use ninefold_core::logic::{Candidate, Explainer, Position};
    /// use ninefold_core::solve::Solver;
    ///
    /// let puzzle = Solver::new().check(&"1... ..2. .3.. ...4".parse()?)?.unique().expect("one solution");
    /// let two = Candidate::new(Cell::new(0, 1), Digit::new(2).expect("a digit"));
    /// let steps = Explainer::new().steps_settling(&Position::new(&puzzle), two)?;
    /// assert_eq!((steps[0].placements(), steps[0].units()), (&[two][..], &[Unit::Box(0)][..]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If the candidate's cell is outside the grid.
    pub fn steps_settling(
        &self,
        position: &Position,
        candidate: Candidate,
    ) -> Result<Vec<Step>, GaveUp> {
        let is_open = position
            .candidates(candidate.cell())
            .contains(candidate.digit());
        if !is_open || first_mistake(position).is_some() {
            return Ok(Vec::new());
        }
        let board = board_at(position);
        self.search(position.puzzle())
            .steps_settling(&board, board.indexes(candidate))
    }

    fn search<'a>(&self, puzzle: &'a Puzzle) -> StepSearch<'a> {
        StepSearch {
            solution: puzzle.solution(),
            techniques: self.techniques.valid_for(puzzle.rules()),
            budget: self.budget,
        }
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

    /// Whether the steps fill the grid. They do when singles and trial are allowed and the budget lasts.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}

/// Keeps the placements, and the eliminations that those rest on.
fn without_unused(steps: Vec<Step>, mut board: CandidateBoard) -> Vec<Step> {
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
fn board_at(position: &Position) -> CandidateBoard {
    let mut board = CandidateBoard::of(position.puzzle());
    for (index, cell) in position.puzzle().shape().cells().enumerate() {
        match position.digit(cell) {
            Some(entry) if board.digit(index).is_none() => board.place(index, entry.index()),
            _ => {
                for digit in set_bits(board.candidates(index) & !position.candidates(cell).bits()) {
                    board.remove(index, digit);
                }
            }
        }
    }
    board
}
