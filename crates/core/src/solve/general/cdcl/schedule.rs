//! When to restart, and when to reduce the learnt clauses. Time is counted in conflicts.

const RESTART_UNIT: u64 = 100;
const FIRST_REDUCTION: u64 = 1000;
/// Each wait for a reduction is this much longer than the last, so that hard proofs get more room.
const REDUCTION_GROWTH: u64 = 100;

pub(super) struct ConflictSchedule {
    conflicts: u64,
    restarts: u64,
    next_restart: u64,
    reductions: u64,
    next_reduction: u64,
}

impl ConflictSchedule {
    pub(super) fn new() -> Self {
        Self {
            conflicts: 0,
            restarts: 0,
            next_restart: RESTART_UNIT,
            reductions: 0,
            next_reduction: FIRST_REDUCTION,
        }
    }

    pub(super) fn count_conflict(&mut self) {
        self.conflicts += 1;
    }

    /// Whether a restart is due. If so, the next one is planned.
    pub(super) fn take_restart(&mut self) -> bool {
        let due = self.conflicts >= self.next_restart;
        if due {
            self.restarts += 1;
            self.next_restart = self.conflicts + RESTART_UNIT * luby(self.restarts + 1);
        }
        due
    }

    /// Whether a reduction is due. If so, the next one is planned.
    pub(super) fn take_reduction(&mut self) -> bool {
        let due = self.conflicts >= self.next_reduction;
        if due {
            self.reductions += 1;
            self.next_reduction =
                self.conflicts + FIRST_REDUCTION + REDUCTION_GROWTH * self.reductions;
        }
        due
    }
}

/// A term, counted from 1, of Luby's sequence, which gives runs of every length an equal share of
/// time.
fn luby(mut term: u64) -> u64 {
    while !(term + 1).is_power_of_two() {
        term -= (1 << term.ilog2()) - 1;
    }
    term.div_ceil(2)
}

#[cfg(test)]
mod tests {
    #[test]
    fn restarts_follow_lubys_sequence() {
        let terms: Vec<u64> = (1..=15).map(super::luby).collect();
        assert_eq!(terms, [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]);
    }
}
