//! What `explain`, `hint` and `rate` share: they need exactly one solution, and they speak of steps.

use ninefold_core::logic::{Position, Step, TechniqueSet};
use ninefold_core::rules::Rules;
use ninefold_ops::Limits;
use ninefold_words::{Narrator, Words};

use super::marked_board;
use crate::batch::{Batch, BatchArgs, Report, Task};
use crate::options::Format;
use crate::status::CommandError;
use crate::values;

pub const PROOF: Task = Task::new(
    "proving that there is one solution",
    "it gives up when the budget runs out",
);

/// The options of `explain` and `hint`.
#[derive(clap::Args)]
pub struct StepArgs {
    /// Use only these: technique ids, levels (up to that one) or families, separated by commas
    ///
    /// The families are singles, hidden-single, locked-candidates, pairs, triples, quads, fish, wings,
    /// unique-rectangle, uniqueness, colouring, chains and als, and for variants cages, innies-outies and
    /// clues. An unknown id lists the known ones.
    #[arg(long, value_name = "LIST", default_value = "all", value_parser = technique_list)]
    pub techniques: TechniqueSet,

    /// Draw the board before each step: [5] is filled, * is in the pattern, +5 is placed, -5 is removed
    #[arg(long)]
    pub boards: bool,

    /// Give up on a puzzle after this many steps of search, each about one supposed digit
    #[arg(long, value_name = "STEPS", default_value_t = Limits::DEFAULT_STEPS)]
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
    pub fn batch(&self, words: Words) -> Result<Batch<'_>, CommandError> {
        let mut batch = self.batch.get()?;
        batch.style.words = words;
        Ok(batch)
    }

    pub fn limits(&self) -> Limits {
        Limits::with_budget(self.budget)
    }

    /// Says what the grids and boards cannot show of a variant's rules.
    pub fn state_rules(&self, rules: &Rules, words: Words, report: &mut Report) {
        if self.boards || report.format() == Format::Grid {
            for line in words.unshown_rules(rules) {
                report.line(line);
            }
        }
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

/// Writes a step's name and reasoning, and below it the trials that it holds, indented.
pub fn write_step(label: &str, step: &Step, narrator: &Narrator, report: &mut Report) {
    report.line(format_args!(
        "{label}{}. {}",
        narrator.words().technique_name(step.technique()),
        narrator.why(step)
    ));
    let indent = " ".repeat(label.len() + 2);
    for inner in step.trial().iter().flat_map(|trial| trial.consequences()) {
        if inner.trial().is_some() {
            write_step(&indent, inner, narrator, report);
        }
    }
}
