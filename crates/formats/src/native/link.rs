//! A puzzle as the text after `#` in an address.
//!
//! | Key | Value |
//! |---|---|
//! | `p` | The cells as one line |
//! | `box` | `HxW`, for boxes that are not the usual ones |
//! | `only` | Pencil marks that are clues: each cell's digits, separated by `-`, and none for any |
//! | `n` | The length of `s`. It stands before `s`, so a link that was cut short still has it |
//! | `s` | The player's progress, as [`moves`](super::moves) |
//! | `r` | A variant's [rules](super::rules_text), in version 2 |
//! | `v` | The version, which is 1 when it is absent. It stands after `r`, so a link that was cut short in its rules lacks it |
//!
//! Unknown keys are ignored. So a key that must not be, as `r` must not, needs a new version.

use std::fmt::{self, Display};
use std::str::FromStr;

use ninefold_core::grid::{Cell, Digit, DigitSet, Grid, GridError, Shape, ShapeError};
use ninefold_core::rules::Variant;

use super::cells::{digits_text, parse_cells, restriction, unusual_boxes};
use super::moves::NotationError;
use super::progress::Progress;
use super::query::{Parameter, find_sign, parameter};
use super::rules::{RulesText, RulesTextError, rules_text};
use super::symbols::Symbols;

/// A puzzle to share. It parses from and displays as the text after `#` in an address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleLink {
    /// The clues, of which nothing is proven.
    pub clues: Grid,
    /// What a player added to them. It may be empty.
    pub progress: Progress,
}

/// Why some text is not a [`PuzzleLink`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// A version that this release does not know.
    #[error("the link is from a newer version of ninefold")]
    NewerVersion,
    /// The key `p` is missing.
    #[error("the link has no p= with a puzzle's cells")]
    NoCells,
    /// The cells are not a grid, or not one with the stated boxes.
    #[error(transparent)]
    Cells(#[from] GridError),
    /// A large grid whose `0` may be the first symbol of hex.
    #[error("the link has both 0 and . as blanks")]
    TwoBlanks,
    /// The value of `box` is not a shape.
    #[error("box= is wrong: {0}")]
    Boxes(#[from] ShapeError),
    /// The value of `r` is not the rules of these cells.
    #[error("r= is wrong: {0}")]
    Rules(#[from] RulesTextError),
    /// There are rules, but no version that has them.
    #[error("the link was cut short in its rules: &v=2 should follow them")]
    HalfOfRules,
    /// The value of `only` has too few or too many lists.
    #[error("only= does not have one list for each cell")]
    RestrictionCount,
    /// The cell whose list in `only` holds something that is not a digit.
    #[error("only= is wrong in {0}")]
    Restriction(Cell),
    /// The value of `s` is not a player's progress.
    #[error("s= is wrong: {0}")]
    Progress(#[from] NotationError),
    /// The value of `s` is shorter than `n` says.
    #[error(
        "the link was cut short in the player's progress; what stands before &n= is the puzzle"
    )]
    CutShort,
}

impl LinkError {
    /// The key whose value is at fault.
    pub fn key(&self) -> &'static str {
        match self {
            Self::NewerVersion => "v",
            Self::NoCells | Self::Cells(_) | Self::TwoBlanks => "p",
            Self::Boxes(_) => "box",
            Self::Rules(_) | Self::HalfOfRules => "r",
            Self::RestrictionCount | Self::Restriction(_) => "only",
            Self::Progress(_) | Self::CutShort => "s",
        }
    }
}

impl PuzzleLink {
    /// A link to the bare clues.
    pub fn to(clues: &Grid) -> Self {
        Self {
            clues: clues.clone(),
            progress: Progress::new(clues.shape()),
        }
    }

    /// The part of a word that is one of ninefold's links: what follows its `#`, up to the
    /// punctuation of the sentence or the row that it stands in.
    pub fn find_in(word: &str) -> Option<&str> {
        let start = match word.find("#p=") {
            Some(hash) => hash + 1,
            None => find_sign(word, b"#")?.end,
        };
        let link = &word[start..];
        let cells = parameter(link, "p")?;
        // Other sites use `p` for a page's number, though seldom as their first key.
        let is_first_key = cells.span.start <= "p%3D".len();
        let is_ours = is_first_key || cells.value.parse::<Grid>().is_ok();
        // A dot among the cells is a blank, so only the keys after them are trimmed.
        let later_keys = link[cells.span.end..].split(',').next()?;
        let later_keys = later_keys.trim_end_matches(['.', ';', ':', '!', '?']);
        is_ours.then(|| &link[..cells.span.end + later_keys.len()])
    }

    /// The link in a form that never ends in `.`, which chat programs leave out of an address.
    pub fn for_sharing(&self) -> String {
        let text = self.to_string();
        if text.ends_with('.') {
            format!("{text}&box={}", self.clues.shape())
        } else {
            text
        }
    }
}

/// A link whose cells are still text, for a reader that knows more ways to write them.
#[derive(Clone, Debug)]
pub struct LinkParts<'a> {
    text: &'a str,
    cells: Parameter<'a>,
    boxes: Option<Shape>,
    rules: Option<Parameter<'a>>,
}

impl<'a> LinkParts<'a> {
    /// Checks the version and the boxes, and finds the cells.
    pub fn parse(text: &'a str) -> Result<Self, LinkError> {
        let version = parameter(text, "v");
        let version = version.as_ref().map_or("1", |version| &version.value);
        let rules = match (version, parameter(text, "r")) {
            ("1", Some(rules)) if begins_like_rules(&rules.value) => {
                return Err(LinkError::HalfOfRules);
            }
            ("1", _) => None,
            ("2", Some(rules)) if !rules.value.is_empty() => Some(rules),
            ("", Some(_)) => return Err(LinkError::HalfOfRules),
            _ => return Err(LinkError::NewerVersion),
        };
        let cells = parameter(text, "p").ok_or(LinkError::NoCells)?;
        let boxes = parameter(text, "box")
            .map(|boxes| boxes.value.parse())
            .transpose()?;
        let of_rules = match &rules {
            Some(rules) => RulesText::parse(&rules.value)?.boxes(),
            None => None,
        };
        Ok(Self {
            text,
            cells,
            boxes: of_rules.or(boxes),
            rules,
        })
    }

    /// The value of `p`.
    pub fn cells(&self) -> &Parameter<'a> {
        &self.cells
    }

    /// The value of `box`, or the shape of a jigsaw whose side is prime.
    pub fn boxes(&self) -> Option<Shape> {
        self.boxes
    }

    /// The cells, read in the symbols that links are written in.
    pub fn givens(&self) -> Result<Grid, LinkError> {
        let cells = &self.cells.value;
        let givens = parse_cells(cells, self.boxes.filter(|shape| !shape.has_boxes()))?;
        if givens.shape().side() > 9 && cells.contains('0') && cells.contains('.') {
            return Err(LinkError::TwoBlanks);
        }
        let shape = self.boxes.unwrap_or(givens.shape());
        Ok(Grid::from_values(shape, givens.values())?)
    }

    /// The whole link, once its cells have been read.
    pub fn with_givens(&self, givens: Grid) -> Result<PuzzleLink, LinkError> {
        let clues = self.clues(givens)?;
        let moves = parameter(self.text, "s");
        let moves = moves.as_ref().map_or("", |moves| &moves.value);
        let progress = Progress::from_notation(&clues, self.whole(moves)?)?;
        Ok(PuzzleLink { clues, progress })
    }

    /// Checks the value of `s` against the length in `n`, which the first links did not have.
    fn whole<'m>(&self, moves: &'m str) -> Result<&'m str, LinkError> {
        let Some(length) = parameter(self.text, "n") else {
            return Ok(moves);
        };
        // Such as the full stop of a sentence that ends in the link.
        let moves = moves.trim_end_matches(|symbol: char| symbol.is_ascii_punctuation());
        match length.value.parse::<usize>() {
            Ok(length) if moves.len() >= length => Ok(moves),
            _ => Err(LinkError::CutShort),
        }
    }

    /// The givens with the rules and the pencil marks that are clues. They may be whole when the
    /// progress is not.
    pub fn clues(&self, mut givens: Grid) -> Result<Grid, LinkError> {
        if let Some(rules) = &self.rules {
            givens = RulesText::parse(&rules.value)?.apply(givens)?;
        }
        if let Some(lists) = parameter(self.text, "only") {
            restrict(&mut givens, &lists.value)?;
        }
        Ok(givens)
    }
}

/// Version 1 ignores `r` like any unknown key, unless it is what a cut has left of some rules.
fn begins_like_rules(text: &str) -> bool {
    let name = text.split(['.', '~']).next().unwrap_or_default();
    !name.is_empty()
        && Variant::ALL
            .iter()
            .any(|variant| variant.id().starts_with(name))
}

fn restrict(clues: &mut Grid, lists: &str) -> Result<(), LinkError> {
    let shape = clues.shape();
    if lists.split('-').count() != shape.cell_count() {
        return Err(LinkError::RestrictionCount);
    }
    for (cell, list) in shape.cells().zip(lists.split('-')) {
        let digits = list
            .chars()
            .map(|symbol| Digit::new(Symbols::Digits.value_of(symbol)?))
            .collect::<Option<DigitSet>>()
            .ok_or(LinkError::Restriction(cell))?;
        if !digits.is_empty() {
            clues.restrict(cell, digits);
        }
    }
    Ok(())
}

impl FromStr for PuzzleLink {
    type Err = LinkError;

    fn from_str(text: &str) -> Result<Self, LinkError> {
        let parts = LinkParts::parse(text)?;
        parts.with_givens(parts.givens()?)
    }
}

impl Display for PuzzleLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (clues, shape) = (&self.clues, self.clues.shape());
        write!(f, "p={clues}")?;
        if !clues.rules().is_classic() {
            write!(f, "&r={}&v=2", rules_text(clues.rules()))?;
        }
        if let Some(boxes) = unusual_boxes(clues) {
            write!(f, "&box={boxes}")?;
        }
        if clues.is_restricted() {
            let list = |cell| digits_text(restriction(clues, cell).unwrap_or_default());
            let lists: Vec<String> = shape.cells().map(list).collect();
            write!(f, "&only={}", lists.join("-").to_ascii_lowercase())?;
        }
        let moves = self.progress.to_notation(clues);
        if !moves.is_empty() {
            write!(f, "&n={}&s={moves}", moves.len())?;
        }
        Ok(())
    }
}
