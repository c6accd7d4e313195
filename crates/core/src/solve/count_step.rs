/// What became of one task of a count.
pub(super) enum CountStep<Task> {
    /// Its number of solutions, or at least as many as were wanted.
    Counted(u128),
    /// Smaller tasks, in the order to take them. Each has a weight: the number of parts that it
    /// stands for, which differ from it only in the names of their digits.
    Split(Vec<(Task, u128)>),
}

impl<Task> CountStep<Task> {
    pub(super) fn map<Other>(self, wrap: fn(Task) -> Other) -> CountStep<Other> {
        match self {
            Self::Counted(count) => CountStep::Counted(count),
            Self::Split(parts) => {
                let wrap = |(part, weight)| (wrap(part), weight);
                CountStep::Split(parts.into_iter().map(wrap).collect())
            }
        }
    }
}
