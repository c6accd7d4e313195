//! What `explain`, `hint` and `rate` share: they need exactly one solution, and they speak of steps.

use ninefold_core::grid::{Puzzle, Solution};
use ninefold_core::logic::{Explainer, Position, Step, TechniqueSet};
use ninefold_core::solve::{Solver, Verdict};
use ninefold_core::{Budget, GaveUp};
use ninefold_formats::Record;
use ninefold_protocol::records::Several;
use ninefold_words::{Narrator, Words};

use super::listing::verdicts;
use super::marked_board;
use crate::batch::{Batch, BatchArgs, Problem, Report};
use crate::options::Format;
use crate::status::{Failure, Status};
use crate::values;

/// Far more than the hardest 9x9 puzzles need, yet a larger grid cannot run for ever.
const DEFAULT_BUDGET: u64 = 1_000_000;

const CHECKING: [&str; 2] = [
    "proving that there is one solution",
    "it gives up when the budget runs out",
];

/// The options of `explain` and `hint`.
#[derive(clap::Args)]
pub struct StepArgs {
    /// Use only these: technique ids, levels (up to that one) or families, parted by commas
    ///
    /// The families are singles, hidden-single, locked-candidates, pairs, triples, quads, fish, wings,
    /// unique-rectangle, uniqueness, colouring, chains and als. An unknown id lists the known ones.
    #[arg(long, value_name = "LIST", default_value = "all", value_parser = technique_list)]
    techniques: TechniqueSet,

    /// Draw the board before each step: [5] is filled, * is in the pattern, +5 is placed, -5 is removed
    #[arg(long)]
    boards: bool,

    /// Give up on a puzzle after this many steps of search, each about one supposed digit
    #[arg(long, value_name = "STEPS", default_value_t = DEFAULT_BUDGET)]
    budget: u64,

    #[command(flatten)]
    batch: BatchArgs,
}

fn technique_list(text: &str) -> Result<TechniqueSet, String> {
    text.parse().map_err(|error| {
        format!(
            "{error}; the techniques are {}",
            values::technique_ids().join(", ")
        )
    })
}

impl StepArgs {
    pub fn batch(&self) -> Result<Batch<'_>, Failure> {
        self.batch.get()
    }

    pub fn gate(&self, words: Words) -> Gate {
        Gate::new(self.budget, words, Evidence::InResults)
    }

    pub fn explainer(&self) -> Explainer {
        Explainer::new()
            .techniques(self.techniques)
            .budget(Budget::steps(self.budget))
    }

    /// Draws a position and the step to be taken there, if boards were asked for.
    pub fn draw(
        &self,
        position: &Position,
        step: Option<&Step>,
        narrator: &Narrator,
        report: &mut Report,
    ) {
        if self.boards {
            report.line(marked_board::draw(position, step, narrator));
        }
    }
}

pub fn narrator(words: Words, record: &Record, report: &Report) -> Narrator {
    let alphabet = report.alphabet(record);
    Narrator::new(words, record.grid().shape(), |digit| {
        alphabet.text(digit).to_owned()
    })
}

/// Writes a step's name and reasoning, and below it the trials that it holds, indented.
pub fn write_step(
    label: &str,
    step: &Step,
    words: Words,
    narrator: &Narrator,
    report: &mut Report,
) {
    report.line(format_args!(
        "{label}{}. {}",
        words.technique_name(step.technique()),
        narrator.why(step)
    ));
    let indent = " ".repeat(label.len() + 2);
    for inner in step.trial().iter().flat_map(|trial| trial.consequences()) {
        if inner.trial().is_some() {
            write_step(&indent, inner, words, narrator, report);
        }
    }
}

/// Where two solutions are shown, outside JSON.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Evidence {
    InResults,
    /// For a command whose results are one line a puzzle.
    InWarning,
}

/// Finds the puzzles among records, and tells the rest what they lack.
pub struct Gate {
    solver: Solver,
    words: Words,
    evidence: Evidence,
}

impl Gate {
    /// A small budget is meant to cut the reasoning short, so the proof of uniqueness gets at least the default.
    pub fn new(budget: u64, words: Words, evidence: Evidence) -> Self {
        Self {
            solver: Solver::with_budget(Budget::steps(budget.max(DEFAULT_BUDGET))),
            words,
            evidence,
        }
    }

    /// Calls `answer` on each record that has exactly one solution.
    pub fn each_puzzle(
        &self,
        records: &[&Record],
        report: &mut Report,
        answer: impl Fn(&Record, &Puzzle, &mut Report) -> Result<(), GaveUp>,
    ) {
        for (record, verdict) in
            records
                .iter()
                .zip(verdicts(&self.solver, records, report, CHECKING))
        {
            report.begin();
            let outcome = verdict.and_then(|verdict| {
                match verdict {
                    Verdict::Unique(puzzle) => return answer(record, &puzzle, report),
                    Verdict::None => report.problem(record, Problem::NoSolution),
                    Verdict::Several(first, second) => {
                        self.several(record, [&first, &second], report)
                    }
                }
                Ok(())
            });
            if outcome.is_err() {
                report.problem(record, Problem::GaveUp);
            }
            report.spill();
        }
    }

    fn several(&self, record: &Record, solutions: [&Solution; 2], report: &mut Report) {
        let several = Several::new(
            solutions,
            report.alphabet(record),
            &narrator(self.words, record, report),
        );
        report.raise(Status::Unsolved);
        if report.format() == Format::Json {
            return report.json(record, Several::STATUS, several);
        }
        report.line(Several::STATUS);
        let Several {
            text,
            solutions: lines,
            ..
        } = several;
        match self.evidence {
            Evidence::InResults => {
                report.line(text);
                solutions
                    .into_iter()
                    .for_each(|solution| report.grid(record, solution.grid()));
            }
            Evidence::InWarning => report.warn(
                record,
                format_args!("{text}\n  {}\n  {}", lines[0], lines[1]),
            ),
        }
    }
}
