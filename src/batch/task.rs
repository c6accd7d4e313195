/// What the user is told if the work on one puzzle takes long.
#[derive(Clone, Copy)]
pub struct Task {
    /// Such as "counting".
    pub doing: &'static str,
    /// The flag that avoids the work, and what it does.
    pub advice: &'static str,
    /// Whether the results so far are written first. That costs a system call, so it suits only
    /// work that is both rare and long.
    pub flushes_first: bool,
}

impl Task {
    pub const fn new(doing: &'static str, advice: &'static str) -> Self {
        Self {
            doing,
            advice,
            flushes_first: false,
        }
    }
}
