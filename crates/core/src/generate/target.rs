use crate::grid::Puzzle;
use crate::logic::closure::{self, Contribution};
use crate::logic::{self, Level, Technique, TechniqueSet};

/// The difficulty asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    Any,
    Level(Level),
    Technique(Technique),
}

impl Target {
    pub(super) const MET: usize = usize::MAX;

    pub(super) fn level(self) -> Option<Level> {
        match self {
            Self::Any => None,
            Self::Level(level) => Some(level),
            Self::Technique(technique) => Some(technique.level()),
        }
    }

    /// The techniques that must solve the puzzle.
    pub(super) fn allowed(self) -> TechniqueSet {
        match self {
            Self::Any => TechniqueSet::ALL,
            Self::Level(level) => TechniqueSet::up_to(level),
            Self::Technique(technique) => TechniqueSet::through(technique),
        }
    }

    /// The techniques that must not.
    pub(super) fn easier(self) -> TechniqueSet {
        match self {
            Self::Any => TechniqueSet::EMPTY,
            Self::Level(level) => {
                Level::new(level.number() - 1).map_or(TechniqueSet::EMPTY, TechniqueSet::up_to)
            }
            Self::Technique(technique) => self.allowed() - technique.into(),
        }
    }

    /// How near a puzzle's difficulty is, up to [`MET`](Self::MET), which the rater alone awards.
    ///
    /// It looks at no technique past the target, since those are slow to tell apart.
    pub(super) fn nearness(self, puzzle: &Puzzle) -> usize {
        let Some(wanted) = self.level() else {
            return Self::MET;
        };
        match self {
            Self::Technique(technique) if wanted < Level::Master => {
                match closure::contribution(puzzle.grid(), technique) {
                    Contribution::NotNeeded(hardest) => hardest.level().number().into(),
                    Contribution::Nothing => Level::ALL.len(),
                    Contribution::Leaves(0)
                        if logic::hardest_technique(puzzle) == Some(technique) =>
                    {
                        Self::MET
                    }
                    Contribution::Leaves(blanks) => Self::MET - 1 - blanks,
                }
            }
            _ if wanted == Level::Master => {
                match closure::contribution(puzzle.grid(), Technique::Trial) {
                    Contribution::NotNeeded(hardest) => hardest as usize,
                    _ => Self::MET,
                }
            }
            _ => match closure::level_needed(puzzle.grid(), self.allowed()) {
                Some(level) if level == wanted => Self::MET,
                Some(level) => level.number().into(),
                None => wanted.number().into(),
            },
        }
    }

    /// A number of its own, so that one seed gives unrelated puzzles at each level.
    pub(super) fn key(self) -> u64 {
        match self {
            Self::Any => 0,
            Self::Level(level) => level.number().into(),
            Self::Technique(technique) => Level::ALL.len() as u64 + 1 + technique as u64,
        }
    }
}
