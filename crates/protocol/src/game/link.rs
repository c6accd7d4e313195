//! A puzzle as the text after `#` in an address: `p=CELLS`, then any of `&box=HxW`, `&only=DIGITS`
//! and `&s=PROGRESS`. Unknown keys are passed over. A key that must not be, such as another rule,
//! comes with `&v=2`; without `v`, the version is 1.

use std::fmt::{self, Display};
use std::str::FromStr;

use ninefold_core::grid::{Grid, Puzzle, Shape};
use ninefold_core::solve::Solver;
use ninefold_formats::own_link::{self, RADIX};

use crate::limits;
use crate::reply::Failure;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Link {
    pub clues: Grid,
    /// In the notation of [`Game::progress`](ninefold_game::Game::progress). It may be empty.
    pub progress: String,
}

pub(super) fn bad_link(cause: impl Display) -> Failure {
    Failure::new("bad-link", cause)
}

fn value_of<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    link.split('&').find_map(|pair| pair.strip_prefix(key))
}

pub(super) fn check_version(link: &str) -> Result<(), Failure> {
    own_link::check_version(value_of(link, "v=")).map_err(|cause| Failure::new("newer-link", cause))
}

impl Link {
    pub fn to(clues: &Grid) -> Self {
        Self {
            clues: clues.clone(),
            progress: String::new(),
        }
    }

    /// The puzzle, if the clues have exactly one solution.
    pub fn puzzle(&self) -> Result<Puzzle, Failure> {
        let verdict = Solver::with_budget(limits::SEARCH).check(&self.clues)?;
        verdict
            .unique()
            .ok_or_else(|| Failure::new("not-unique", "the puzzle has no solution, or several"))
    }
}

impl FromStr for Link {
    type Err = Failure;

    fn from_str(text: &str) -> Result<Self, Failure> {
        check_version(text)?;
        let value = |key| value_of(text, key);
        let cells =
            value("p=").ok_or_else(|| bad_link("the link has no p= with a puzzle's cells"))?;
        let mut clues: Grid = cells.parse().map_err(bad_link)?;
        if clues.shape().side() > 9 && cells.contains('0') && cells.contains('.') {
            return Err(bad_link("the link has both 0 and . as blanks"));
        }
        if let Some(shape) = value("box=") {
            clues = Grid::from_values(shape.parse().map_err(bad_link)?, clues.values())
                .map_err(bad_link)?;
        }
        if let Some(lists) = value("only=") {
            own_link::restrict(&mut clues, lists).map_err(bad_link)?;
        }
        Ok(Self {
            clues,
            progress: value("s=").unwrap_or_default().to_owned(),
        })
    }
}

impl Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (clues, shape) = (&self.clues, self.clues.shape());
        write!(f, "p={clues}")?;
        if Shape::with_side(shape.side()) != Ok(shape) {
            write!(f, "&box={shape}")?;
        }
        if clues.is_restricted() {
            let list = |cell| -> String {
                let digits = Some(clues.allowed(cell)).filter(|&digits| digits != shape.digits());
                let digits = digits
                    .filter(|_| clues.get(cell).is_none())
                    .unwrap_or_default();
                digits
                    .iter()
                    .filter_map(|digit| char::from_digit(digit.get().into(), RADIX))
                    .collect()
            };
            write!(
                f,
                "&only={}",
                shape.cells().map(list).collect::<Vec<_>>().join("-")
            )?;
        }
        if !self.progress.is_empty() {
            write!(f, "&s={}", self.progress)?;
        }
        Ok(())
    }
}
