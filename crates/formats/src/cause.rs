//! Everything that can be wrong with the input, and how it is worded.

use ninefold_core::grid::{Cell, GridError, Shape, ShapeError};
use ninefold_core::rules::{Rules, RulesError, Variant};

use crate::limits::{MAX_DOCUMENT, MAX_LINE, MAX_NESTING, MAX_UNPACKED};
use crate::native::{LinkError, RulesFault};

/// What is wrong with a record or a file.
///
/// It may quote the input as it is, so print [`ReadError`](crate::ReadError), which escapes it.
/// The packages, the API and the page show these messages too, so they name no flag.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Cause {
    // The file as a whole.
    #[error("cannot read: {0}")]
    Io(String),
    #[error("cannot read: {0}")]
    NotText(&'static str),
    #[error("no puzzle found")]
    NoPuzzle,
    #[error("no puzzle found in the chosen format")]
    NoPuzzleInFormat,
    #[error("expected one puzzle, but there are several")]
    SeveralPuzzles,
    #[error("expected one pattern, but the grids differ in their filled cells or their rules")]
    SeveralPatterns,
    #[error("{} announced, {present} present", puzzles(*.announced))]
    WrongCount { announced: u64, present: u64 },

    // Limits.
    #[error("no line ends within {} MiB; reading stops here", MAX_DOCUMENT >> 20)]
    EndlessLine,
    #[error("the line is longer than {} MiB", MAX_LINE >> 20)]
    LongLine,
    #[error("the document is larger than {} MiB; use JSON Lines or CSV", MAX_DOCUMENT >> 20)]
    LargeDocument,
    #[error("{0} are nested deeper than {MAX_NESTING}")]
    TooDeep(&'static str),

    // Any format.
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("'{symbol:.30}' has no meaning in {format}")]
    Meaningless {
        symbol: String,
        format: &'static str,
    },
    #[error("bad {language}: {detail:.100}")]
    Syntax {
        language: &'static str,
        detail: String,
    },

    // Variants.
    #[error("{sign} asks for the {rule} rule{}", why_unread(rule))]
    Variant { sign: String, rule: &'static str },
    #[error("the title asks for the {0} rule{why}", why = why_unread(.0))]
    VariantInTitle(&'static str),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    RulesText(#[from] RulesFault),
    #[error("{0}")]
    AddedVariant(RulesError),
    #[error("\"{0:.30}\" is not known, and may be a rule; unsupported variant")]
    UnknownRule(String),
    #[error(
        "the drawing \"{0:.30}\" may carry a rule that the data does not state; unsupported variant"
    )]
    Drawing(String),
    #[error("the puzzle's own solution breaks the rules in its data, so it must have others: {0}")]
    OtherRules(String),
    #[error("'{name:.20}' is not a cell of the {side}x{side} grid")]
    NoSuchCell { name: String, side: usize },
    #[error("\"{key}\", number {number}: {cause}")]
    InClue {
        key: &'static str,
        number: usize,
        cause: Box<Cause>,
    },
    #[error("the cage at {0} has no sum")]
    CageWithoutSum(Cell),
    #[error("the cage at {0} has two sums")]
    CageWithTwoSums(Cell),
    #[error("{0} does not lead to the sum of a cage")]
    StrayPointer(Cell),

    // Cells.
    #[error("{found} cells, {needed} needed")]
    CellCount { found: usize, needed: usize },
    #[error("{found} cells, {needed} needed; leading zeros were probably dropped by a spreadsheet")]
    LostZeros { found: usize, needed: usize },
    #[error("a spreadsheet turned the puzzle into a rounded number; export again as text")]
    RoundedNumber,
    #[error("the cells are in groups of uneven length")]
    UnevenGroups,
    #[error("'{0:.20}' is not a cell")]
    NotACell(String),
    #[error("'…' is not a cell (an editor may have joined three dots)")]
    Ellipsis,
    #[error("letter '{0}' is not a cell{hint}", hint = look_alike(.0))]
    LetterAmongDigits(String),
    #[error("letter '{letter}' is out of range for {side}x{side}")]
    LetterOutOfRange { letter: String, side: usize },
    #[error("{number:.30} is out of range for {side}x{side}")]
    OutOfRange { number: String, side: usize },
    #[error("'{cell:.20}' in a grid that uses 0-{last} with '.' blanks: {symbols} symbols")]
    TooManySymbols {
        cell: String,
        last: String,
        symbols: usize,
    },
    #[error("'{0}' is not in its own place among 729 candidates")]
    MisplacedCandidate(String),
    #[error("a cell with no digit in a pencil-mark grid")]
    NoCandidate,
    #[error(
        "the grid is {side}x{side}, but the size or the boxes that were given need {wanted}x{wanted}"
    )]
    WrongSize { side: usize, wanted: usize },
    #[error(transparent)]
    Shape(#[from] ShapeError),
    #[error(transparent)]
    Grid(#[from] GridError),

    // Grids in rows.
    #[error("row has {found} cells, {needed} needed")]
    RowWidth { found: usize, needed: usize },
    #[error("grid ends after 1 of {side} rows")]
    LoneRow { side: usize },
    #[error("grid ends after {rows} of {side} rows (grid began on line {first_line})")]
    GridEnds {
        rows: usize,
        side: usize,
        first_line: u64,
    },
    #[error("file ends after {rows} of {side} rows (grid began on line {first_line})")]
    FileEndsInGrid {
        rows: usize,
        side: usize,
        first_line: u64,
    },
    #[error("grid has {rows} rows of {side} cells (it began on line {first_line})")]
    ExtraRows {
        rows: usize,
        side: usize,
        first_line: u64,
    },
    #[error("the {rows} rows from line {first_line} on do not line up into a whole grid")]
    MisalignedRows { rows: usize, first_line: u64 },
    #[error("borders every {height} rows and {width} columns do not make boxes of {side} cells")]
    BordersMakeNoBoxes {
        height: usize,
        width: usize,
        side: usize,
    },
    #[error("the rules do not divide the rows into equal bands")]
    UnevenBands,
    #[error(
        "the empty rows or columns around the grid leave its place unclear; remove them, or fill its blanks with 0"
    )]
    UnclearMargins,
    #[error("a field lies outside the grid")]
    FieldOutsideGrid,
    #[error("field {number}: {cause}")]
    InField { number: usize, cause: Box<Cause> },
    #[error("row of pencil marks has {found} cells, {needed} needed")]
    MarksRowWidth { found: usize, needed: usize },

    // CSV collections.
    #[error("the file has a solution column but no puzzle column")]
    NoPuzzleColumn,
    #[error("the record has only {0} fields")]
    FewFields(usize),
    #[error("the puzzle field is empty")]
    EmptyPuzzleField,
    #[error("puzzle field has {0}")]
    PuzzleFieldLength(Box<Cause>),

    // Answers.
    #[error("no column or key is named '{name:.40}'; {}", match &known[..] {
        [] => "expected CSV with a header, or JSON Lines".to_owned(),
        known => format!("there are {}", listed(known)),
    })]
    NoColumn { name: String, known: Vec<String> },
    #[error("the column '{0:.40}' is read as the puzzles, so it cannot hold the answers too")]
    AnswersArePuzzles(String),
    #[error("no answers found under {}", listed(.0))]
    NoAnswers(Vec<String>),
    #[error("the answers may be under any of {}", listed(.0))]
    SeveralAnswers(Vec<String>),

    // JSON and arrays.
    #[error("no puzzle in this JSON value; expected a key such as \"puzzle\"")]
    NoPuzzleInJson,
    #[error("this bracket does not close on its line")]
    UnclosedBracket,
    #[error("the line ends before its brackets close")]
    LineEndsInBrackets,
    #[error("the file ends before the bracket of line {0} closes")]
    FileEndsInBrackets(u64),
    #[error("expected a row of {side} cells")]
    NotARow { side: usize },
    #[error("the grid has {rows} rows of {side} cells")]
    ArrayNotSquare { rows: usize, side: usize },

    #[error("the mask calls {0} a given, but that cell is blank")]
    BlankGiven(String),

    // Lists of cells.
    #[error(
        "the list does not show whether its rows and columns count from 0 or from 1; add a blank cell of the first row"
    )]
    UnclearOrigin,
    #[error("this cell lies outside the {0}x{0} grid")]
    CellOutsideGrid(usize),
    #[error("this cell is in the list twice")]
    RepeatedCell,

    // XML.
    #[error("the file ends before the XML does")]
    FileEndsInXml,
    #[error("no puzzle in this XML; expected rows, cells or a saved game")]
    ForeignXml,
    #[error("the game has no readable data attribute")]
    NoGameData,
    #[error("the saved game has {found} fields, {needed} needed")]
    SavedGameFields { found: usize, needed: usize },

    #[error("this saved game is in a newer format, version {0:.10}")]
    NewerSavedGame(String),

    // Links and game IDs.
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(
        "{0} are not supported; export the puzzle as an f-puzzles link, or a classic one as 81 digits"
    )]
    UnsupportedLinks(&'static str),
    #[error("the f-puzzles data in the link is cut short or damaged")]
    DamagedLink,
    #[error("the link unpacks to more than {} KiB", MAX_UNPACKED >> 10)]
    LargeLink,
    #[error("a Solo random seed holds no grid; copy the ID from Game > Specific instead")]
    SoloSeed,
    #[error("the game ID has more than the {needed} cells needed")]
    LongGameId { needed: usize },
    #[error("the walls describe {found} edges, {needed} needed")]
    WallCount { found: usize, needed: usize },

    // The judge's input.
    #[error("puzzle {number} of {count}: {cause}")]
    InPuzzle {
        number: u64,
        count: u64,
        cause: Box<Cause>,
    },
    #[error("the input is empty; expected the number of puzzles")]
    EmptyInput,
    #[error("the input ends before it")]
    InputEndsBeforeGrid,
    #[error("the input ends after {cells} of 81 cells")]
    InputEndsInGrid { cells: usize },
    #[error("more input follows the {} announced", puzzles(*.announced))]
    InputGoesOn { announced: u64 },
    #[error("{0} is not a digit from 0 to 9")]
    NotADigit(String),
    #[error("{border:?} where row {row}, column {column} should be")]
    MisplacedBorder {
        border: char,
        row: usize,
        column: usize,
    },
}

impl Cause {
    pub(crate) fn meaningless(symbol: impl Into<String>, format: &'static str) -> Self {
        Self::Meaningless {
            symbol: symbol.into(),
            format,
        }
    }

    pub(crate) fn no_column(name: &str, known: &[String]) -> Self {
        Self::NoColumn {
            name: name.to_owned(),
            known: known.to_vec(),
        }
    }

    /// What a command's user can pass to have the input read.
    pub(crate) fn flag_advice(&self) -> Option<String> {
        const ONE_FORMAT: &str = "--from line or --from grid";
        Some(match self {
            Self::NoPuzzleInFormat => "leave out --from to try every format".into(),
            Self::WrongCount { .. } => format!("if the number is not a count, pass {ONE_FORMAT}"),
            Self::Variant { rule, .. } if needs_no_clues(rule) => format!("pass --variant {rule}"),
            Self::VariantInTitle(rule) if needs_no_clues(rule) => {
                format!("pass --variant {rule}, or {ONE_FORMAT} to read a classic puzzle")
            }
            Self::VariantInTitle(_) => format!("to read a classic puzzle, pass {ONE_FORMAT}"),
            Self::BordersMakeNoBoxes { .. } => "pass --box".into(),
            Self::NoAnswers(_) => "--answers-column names their key".into(),
            Self::SeveralAnswers(_) => "--answers-column says which".into(),
            _ => return None,
        })
    }

    /// Whether a puzzle's rules are malformed or not supported.
    pub(crate) fn is_about_rules(&self) -> bool {
        matches!(
            self,
            Self::Variant { .. } | Self::UnknownRule(_) | Self::Drawing(_) | Self::InClue { .. }
        )
    }

    /// The refusal of a puzzle in which `sign` asks for a rule that cannot be read from it.
    pub(crate) fn variant(sign: impl Into<String>, rule: &'static str) -> Self {
        Self::Variant {
            sign: sign.into(),
            rule,
        }
    }
}

/// Why a rule that a file names is not read from it.
fn why_unread(rule: &str) -> &'static str {
    if needs_no_clues(rule) {
        ", which must be added as a variant"
    } else if rule.parse::<Variant>().is_ok() {
        ", whose clues cannot be read in this form; f-puzzles JSON can hold them"
    } else {
        "; unsupported variant"
    }
}

fn needs_no_clues(rule: &str) -> bool {
    let can_be_added = |variant| Rules::classic(Shape::CLASSIC).with_variant(variant).is_ok();
    rule.parse().is_ok_and(can_be_added)
}

/// The first names of some columns.
fn listed(names: &[String]) -> String {
    const MOST: usize = 20;
    let quoted = names.iter().take(MOST).map(|name| format!("'{name:.40}'"));
    let more = if names.len() > MOST { " and more" } else { "" };
    Vec::from_iter(quoted).join(", ") + more
}

fn puzzles(count: u64) -> String {
    format!("{count} puzzle{}", if count == 1 { "" } else { "s" })
}

fn look_alike(letter: &str) -> &'static str {
    match letter {
        "O" | "o" => " (zero meant?)",
        "I" | "l" => " (one meant?)",
        _ => "",
    }
}
