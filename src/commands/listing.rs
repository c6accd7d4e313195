//! Lists solutions in lexicographic order, for `solve` and `judge`.

use ninefold_core::GaveUp;
use ninefold_core::grid::Solution;
use ninefold_core::solve::{Solver, Verdict};
use ninefold_formats::Record;

use crate::batch::Report;

pub struct Listing<'a> {
    pub solver: &'a Solver,
    /// The most solutions to list for each record.
    pub limit: u128,
    /// What to call the work, and how to avoid it, should it be vast.
    pub task: [&'static str; 2],
}

impl Listing<'_> {
    /// Writes the solutions of a record whose verdict is known. Returns how many there were.
    #[inline]
    pub fn write(
        &self,
        record: &Record,
        verdict: &Result<Verdict, GaveUp>,
        report: &mut Report,
        mut write: impl FnMut(&mut Report, &Solution),
    ) -> Result<u128, GaveUp> {
        match verdict.as_ref().map_err(|&gave_up| gave_up)? {
            Verdict::None => Ok(0),
            Verdict::Unique(puzzle) => {
                write(report, puzzle.solution());
                Ok(1)
            }
            Verdict::Several(..) => report.long_task(record, self.task, |report, show| {
                // On a large grid each solution may take a while, so each is shown as it comes.
                let is_slow = record.grid().shape().side() > 12;
                let mut listed = 0;
                for solution in self.solver.solutions(record.grid()) {
                    write(report, solution.as_ref().map_err(|&gave_up| gave_up)?);
                    listed += 1;
                    if listed == self.limit {
                        break;
                    }
                    if is_slow {
                        report.publish();
                    }
                    if report.spill() || is_slow {
                        show(listed);
                    }
                }
                report.spill();
                Ok(listed)
            }),
        }
    }
}

/// The verdict on each record. Proving a large grid unique may be vast work too.
pub fn verdicts(
    solver: &Solver,
    records: &[&Record],
    report: &mut Report,
    task: [&'static str; 2],
) -> Vec<Result<Verdict, GaveUp>> {
    report.long_task(records[0], task, |_, _| {
        solver.check_each(records.iter().map(|record| record.grid()))
    })
}
