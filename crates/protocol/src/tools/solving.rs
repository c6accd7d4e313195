//! `solve`, `count` and `check`.

use ninefold_core::solve::{Solver, Verdict};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::input::{Answer, Subject, amount, bad_option};
use crate::limits::{self, MAX_COUNTED, MAX_SOLUTIONS};
use crate::records::{Checked, Counted, Several, Solved};
use crate::reply::Failure;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SolveRequest {
    puzzle: Value,
    r#box: Option<String>,
    #[serde(default)]
    any: bool,
    #[serde(default)]
    all: bool,
    limit: Option<u64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CountRequest {
    puzzle: Value,
    r#box: Option<String>,
    limit: Option<u64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CheckRequest {
    puzzle: Value,
    r#box: Option<String>,
}

/// Where the command writes a record for each solution, the route lists them in one.
#[derive(Serialize)]
struct Listed {
    solutions: Vec<String>,
    reached_limit: bool,
}

pub(crate) fn solve(request: SolveRequest) -> Result<Answer, Failure> {
    let subject = Subject::read(&request.puzzle, request.r#box.as_deref())?;
    match (request.any, request.all, request.limit) {
        (false, false, None) => smallest(&subject),
        (true, false, None) => any(&subject),
        (false, true, limit) => all(
            &subject,
            amount("limit", limit.unwrap_or(MAX_SOLUTIONS), MAX_SOLUTIONS)?,
        ),
        (true, true, _) => Err(bad_option("any and all exclude each other")),
        (_, false, Some(_)) => Err(bad_option("limit needs all")),
    }
}

fn smallest(subject: &Subject) -> Result<Answer, Failure> {
    let solver = Solver::with_budget(limits::SEARCH);
    let (solution, unique) = match solver.check(subject.grid())? {
        Verdict::None => return Ok(subject.no_solution()),
        Verdict::Unique(puzzle) => (puzzle.solution().clone(), true),
        Verdict::Several(..) => (
            solver
                .solutions(subject.grid())
                .next()
                .expect("there are several")?,
            false,
        ),
    };
    Ok(subject.answer(
        "ok",
        Solved {
            solution: subject.cells(solution.grid()),
            unique: Some(unique),
        },
    ))
}

fn any(subject: &Subject) -> Result<Answer, Failure> {
    let Some(solution) = Solver::with_budget(limits::SEARCH).any(subject.grid())? else {
        return Ok(subject.no_solution());
    };
    Ok(subject.answer(
        "ok",
        Solved {
            solution: subject.cells(solution.grid()),
            unique: None,
        },
    ))
}

fn all(subject: &Subject, limit: u64) -> Result<Answer, Failure> {
    let mut solutions = Vec::new();
    for solution in Solver::with_budget(limits::SEARCH)
        .solutions(subject.grid())
        .take(limit as usize)
    {
        solutions.push(subject.cells(solution?.grid()));
    }
    if solutions.is_empty() {
        return Ok(subject.no_solution());
    }
    Ok(subject.answer(
        "ok",
        Listed {
            reached_limit: solutions.len() as u64 == limit,
            solutions,
        },
    ))
}

pub(crate) fn count(request: CountRequest) -> Result<Answer, Failure> {
    let subject = Subject::read(&request.puzzle, request.r#box.as_deref())?;
    let limit = amount("limit", request.limit.unwrap_or(MAX_COUNTED), MAX_COUNTED)?.into();
    let count = Solver::with_budget(limits::SEARCH).count(subject.grid(), limit)?;
    Ok(subject.answer(
        "ok",
        Counted {
            count,
            reached_limit: count == limit,
        },
    ))
}

pub(crate) fn check(request: CheckRequest) -> Result<Answer, Failure> {
    let subject = Subject::read(&request.puzzle, request.r#box.as_deref())?;
    let clues = subject.grid().clue_count();
    let (status, minimal, error) =
        match Solver::with_budget(limits::SEARCH).check(subject.grid())? {
            Verdict::None => ("none", false, Some(subject.why_no_solution())),
            Verdict::Unique(puzzle) => (
                "unique",
                Solver::with_budget(limits::search_of_each(clues)).is_minimal(&puzzle)?,
                None,
            ),
            Verdict::Several(..) => ("several", false, Some(Several::STATUS.to_owned())),
        };
    Ok(subject.answer(
        status,
        Checked {
            clues,
            minimal,
            error,
        },
    ))
}
