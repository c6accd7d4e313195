//! What the page draws of a game.

use ninefold_core::grid::{Cell, Digit, DigitSet};
use ninefold_core::logic::Level;
use ninefold_core::rules::Rule;
use ninefold_formats::native::PuzzleLink;
use ninefold_game::{CellView, Game, Save, Timestamp};
use serde::Serialize;

use super::geometry::BoardGeometry;

/// A game that has just begun.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StartedGame {
    save: Save,
    view: GameView,
    geometry: BoardGeometry,
    level: u8,
}

/// How a game looks after its last action.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GameView {
    cells: Vec<CellContent>,
    /// For each digit, how many more times it has to be entered.
    remaining: Vec<usize>,
    empty: usize,
    solved: bool,
    paused: bool,
    can_undo: bool,
    can_redo: bool,
    elapsed_ms: u64,
    hints: u32,
    /// Whether the player has had help of any kind, hints included.
    aided: bool,
    /// Only once solved, since a count that rises would give the solution away.
    mistakes: Option<u32>,
    /// It identifies the puzzle among the stored games.
    link: String,
    /// The links to give to other people.
    share: ShareLinks,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    cages: Vec<CageCombinations>,
}

/// A cage with a sum, and the sets of digits that can still fill it.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct CageCombinations {
    cells: Vec<usize>,
    sum: u16,
    /// None if they are too many to list.
    sets: Option<Vec<Vec<u8>>>,
}

fn cages(game: &Game) -> Vec<CageCombinations> {
    let index_of = |&cell: &Cell| game.shape().index_of(cell);
    let lists = |sets: Vec<DigitSet>| sets.into_iter().map(digit_list).collect();
    let of_rule = |rule: &Rule| match rule {
        Rule::Cage(cage) => Some(CageCombinations {
            cells: cage.cells.iter().map(index_of).collect(),
            sum: cage.sum?,
            sets: game.combinations(cage).map(lists),
        }),
        _ => None,
    };
    let rules = game.clues().rules().added().iter();
    rules.filter_map(of_rule).collect()
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ShareLinks {
    puzzle: String,
    with_progress: String,
}

/// What is absent, empty or false is left out, which keeps a view of 81 cells small.
#[derive(Clone, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct CellContent {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digit: Option<u8>,
    #[serde(skip_serializing_if = "is_false")]
    pub given: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub corner: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub centre: Vec<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<u8>,
    #[serde(skip_serializing_if = "is_false")]
    pub conflict: bool,
    #[serde(skip_serializing_if = "is_false")]
    pub wrong: bool,
}

fn is_false(value: &bool) -> bool {
    !value
}

pub fn digit_list(digits: DigitSet) -> Vec<u8> {
    digits.iter().map(Digit::get).collect()
}

impl From<CellView> for CellContent {
    fn from(cell: CellView) -> Self {
        Self {
            digit: cell.digit.map(Digit::get),
            given: cell.given,
            corner: digit_list(cell.corner),
            centre: digit_list(cell.centre),
            colour: cell.colour,
            conflict: cell.conflict,
            wrong: cell.wrong,
        }
    }
}

impl ShareLinks {
    pub fn of(link: &PuzzleLink) -> Self {
        Self {
            puzzle: PuzzleLink::to(&link.clues).for_sharing(),
            with_progress: link.for_sharing(),
        }
    }
}

impl GameView {
    pub fn of(game: &Game, now: Timestamp) -> Self {
        let link = PuzzleLink::to(game.clues());
        let with_progress = PuzzleLink {
            progress: game.to_progress(),
            ..link.clone()
        };
        let digits = game.shape().digits();
        Self {
            cells: game.cells().map(CellContent::from).collect(),
            remaining: digits.iter().map(|digit| game.remaining(digit)).collect(),
            empty: game.empty_cells(),
            solved: game.is_solved(),
            paused: game.is_paused(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            elapsed_ms: game.elapsed(now).as_millis() as u64,
            hints: game.hints(),
            aided: game.is_aided(),
            mistakes: game.is_solved().then(|| game.mistakes()),
            link: link.to_string(),
            share: ShareLinks::of(&with_progress),
            cages: cages(game),
        }
    }
}

impl StartedGame {
    pub fn of(game: &Game, level: Level, now: Timestamp) -> Self {
        Self {
            save: game.save(),
            view: GameView::of(game, now),
            geometry: BoardGeometry::of(game.clues().rules()),
            level: level.number(),
        }
    }
}
