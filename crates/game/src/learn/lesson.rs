use ninefold_core::grid::Cell;
use ninefold_core::logic::{Level, Position, Step, Technique};

use super::course::Course;

/// Something to learn: a technique, or one of two strategies that cut across techniques.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lesson {
    /// One of the engine's techniques.
    Technique(Technique),
    /// List the missing digits of a unit with two or three empty cells, and see where each fits.
    MissingDigits,
    /// Naked and hidden pairs and triples, together.
    PairsAndTriples,
    /// A technique that only variants need, on the boards of one of them.
    Variant(Course, Technique),
}

pub(super) const PAIRS_AND_TRIPLES: [Technique; 4] = [
    Technique::NakedPair,
    Technique::HiddenPair,
    Technique::NakedTriple,
    Technique::HiddenTriple,
];

/// A row or column with this few empty cells is solved by listing the digits that it lacks.
const MOST_MISSING: usize = 3;

impl Lesson {
    /// The six that a newcomer learns first, in order.
    pub const STRATEGIES: [Self; 6] = [
        Self::Technique(Technique::HiddenSingleBox),
        Self::Technique(Technique::NakedSingle),
        Self::MissingDigits,
        Self::Technique(Technique::Pointing),
        Self::PairsAndTriples,
        Self::Technique(Technique::Trial),
    ];

    /// The classic lessons, then those of each course.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::classic().chain(Course::ALL.into_iter().flat_map(Course::lessons))
    }

    /// The six strategies, then every further classic technique.
    pub fn classic() -> impl Iterator<Item = Self> {
        let techniques = Technique::ALL
            .iter()
            .filter(|technique| technique.is_classic())
            .map(|&technique| Self::Technique(technique));
        Self::STRATEGIES
            .into_iter()
            .chain(techniques.filter(|lesson| !Self::STRATEGIES.contains(lesson)))
    }

    /// The lesson with this id.
    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|lesson| lesson.id() == id)
    }

    /// The name in addresses and JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Technique(technique) => technique.id(),
            Self::MissingDigits => "missing-digits",
            Self::PairsAndTriples => "pairs-and-triples",
            Self::Variant(course, technique) => course.lesson_id(technique),
        }
    }

    /// The first level that needs it.
    pub fn level(self) -> Level {
        match self {
            Self::Technique(technique) | Self::Variant(_, technique) => technique.level(),
            Self::MissingDigits => Level::Easy,
            Self::PairsAndTriples => Level::Medium,
        }
    }

    /// Its technique, unless it is a strategy that cuts across them.
    pub fn technique(self) -> Option<Technique> {
        match self {
            Self::Technique(technique) | Self::Variant(_, technique) => Some(technique),
            Self::MissingDigits | Self::PairsAndTriples => None,
        }
    }

    /// The lesson that teaches a step in this position. For a line, a dot or a mark, it is none of
    /// [`all`](Self::all).
    pub fn at(step: &Step, position: &Position) -> Self {
        let rules = position.puzzle().rules();
        let is_empty = |cell: &Cell| position.digit(*cell).is_none();
        let empty_cells = |unit| rules.cells_of(unit).filter(is_empty).count();
        match (step.technique(), step.units()) {
            (Technique::HiddenSingleLine, &[unit]) if empty_cells(unit) <= MOST_MISSING => {
                Self::MissingDigits
            }
            (technique, _) => match Course::teaching(technique, rules) {
                Some(course) => Self::Variant(course, technique),
                None => Self::Technique(technique),
            },
        }
    }

    /// The lessons whose positions show this one.
    pub fn cases(self) -> Vec<Self> {
        match self {
            Self::PairsAndTriples => PAIRS_AND_TRIPLES.map(Self::Technique).into(),
            _ => vec![self],
        }
    }
}
