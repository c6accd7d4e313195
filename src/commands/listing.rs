//! Writes a list of solutions as they are found, for `solve --all` and `judge`.

use ninefold_core::GaveUp;
use ninefold_core::grid::Solution;
use ninefold_formats::Record;
use ninefold_ops::Listing;

use crate::batch::{Report, Task};

/// On larger grids each solution may take a while, so each is shown as it comes.
const MAX_QUICK_SIDE: usize = 12;

/// Calls `write` on each solution, and keeps memory flat however many there are.
#[inline]
pub fn write_each(
    listing: Listing,
    record: &Record,
    report: &mut Report,
    task: Task,
    mut write: impl FnMut(&mut Report, &Solution),
) -> Result<(), GaveUp> {
    let solutions = match listing {
        Listing::Several(solutions) => *solutions,
        Listing::Unique(solution) => {
            write(report, &solution);
            return Ok(());
        }
    };
    let is_slow = record.grid().shape().side() > MAX_QUICK_SIDE;
    report.long_task(record, task, |report, show| {
        let mut listed = 0;
        for solution in solutions {
            write(report, solution.as_ref().map_err(|&gave_up| gave_up)?);
            listed += 1;
            if is_slow {
                report.flush_if_due();
            }
            if report.flush_if_full() || is_slow {
                show(listed);
            }
        }
        Ok(())
    })
}
