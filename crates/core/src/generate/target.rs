use std::cmp::Reverse;

use crate::grid::Puzzle;
use crate::logic::closure::{self, Contribution};
use crate::logic::{self, Level, Technique, TechniqueSet};

/// The difficulty asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Difficulty {
    Any,
    Level(Level),
    Technique(Technique),
}

/// How near a puzzle comes to the difficulty asked for. Greater is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Nearness {
    /// It is too easy, and has this level.
    EasierLevel(Level),
    /// It is too easy for a master puzzle, since chains solve it with this much work.
    SolvedByChains(usize),
    /// It is too easy for a master puzzle, and this is about its hardest technique.
    EasierTechnique(Technique),
    /// Easier techniques do not solve it, and nor do those asked for.
    TooHard,
    /// The technique asked for applies, and leaves this many cells empty.
    TechniqueApplies(Reverse<usize>),
    Met,
}

impl Difficulty {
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

    /// Rates a puzzle. It looks at no technique past this difficulty, since those are slow to tell
    /// apart.
    pub(super) fn nearness(self, puzzle: &Puzzle) -> Nearness {
        match (self, self.level()) {
            (_, None) => Nearness::Met,
            (_, Some(Level::Master)) => nearness_to_master(puzzle),
            (Self::Technique(technique), _) => nearness_to_technique(puzzle, technique),
            (_, Some(wanted)) => match closure::level_needed(puzzle, self.allowed()) {
                Some(level) if level == wanted => Nearness::Met,
                Some(level) => Nearness::EasierLevel(level),
                None => Nearness::TooHard,
            },
        }
    }

    /// A number of its own, so that one seed gives unrelated puzzles at each level.
    pub(super) fn key(self) -> u64 {
        match self {
            Self::Any => 0,
            Self::Level(level) => level.number().into(),
            Self::Technique(technique) => {
                // The classic techniques come first, so that those of variants do not move them.
                let key = |other: &Technique| (!other.is_classic(), *other);
                let earlier = Technique::ALL
                    .iter()
                    .filter(|other| key(other) < key(&technique));
                (Level::ALL.len() + 1 + earlier.count()) as u64
            }
        }
    }
}

fn nearness_to_master(puzzle: &Puzzle) -> Nearness {
    if let Some(work) = closure::work_of_chains(puzzle) {
        return Nearness::SolvedByChains(work);
    }
    match closure::contribution(puzzle, Technique::Trial) {
        Contribution::NotNeeded(hardest) => Nearness::EasierTechnique(hardest),
        Contribution::Nothing | Contribution::Leaves(_) => Nearness::Met,
    }
}

fn nearness_to_technique(puzzle: &Puzzle, technique: Technique) -> Nearness {
    match closure::contribution(puzzle, technique) {
        Contribution::NotNeeded(hardest) => Nearness::EasierLevel(hardest.level()),
        Contribution::Nothing => Nearness::TooHard,
        // A contribution tries techniques in a quicker order, so the rater has the last word.
        Contribution::Leaves(0) if logic::hardest_technique(puzzle) == Some(technique) => {
            Nearness::Met
        }
        Contribution::Leaves(blanks) => Nearness::TechniqueApplies(Reverse(blanks)),
    }
}
