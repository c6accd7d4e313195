use std::str::FromStr;

use ninefold_core::grid::Shape;

/// What the user said about the input. The default detects everything.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// `--from`: read only this format.
    pub from: Option<InputFormat>,
    /// `--size`: the side of every grid.
    pub size: Option<usize>,
    /// `--box`: the boxes of every grid, which also fix the side.
    pub boxes: Option<Shape>,
    /// The file's name. Its extension is only a hint.
    pub file_name: Option<String>,
}

impl ReadOptions {
    pub(crate) fn side(&self) -> Option<usize> {
        self.boxes.map(Shape::side).or(self.size)
    }

    /// Whether `--from` leaves this format open.
    pub(crate) fn allows(&self, format: InputFormat) -> bool {
        self.from.is_none_or(|from| from == format)
    }
}

/// A family of formats that `--from` can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputFormat {
    /// One puzzle a line, share links, Solo game IDs and HoDoKu library lines.
    Line,
    /// One row a line: plain, framed, .sdk, .ss and contest layouts.
    Grid,
    /// A collection with one puzzle in each record.
    Csv,
    /// One grid saved from a spreadsheet.
    Sheet,
    /// Candidates that are clues: a pencil-mark grid, or 729 characters.
    Pencil,
    /// SudoCue's saved game, whose candidates are the player's marks.
    Sdx,
    /// JSON, JSON Lines and arrays pasted from code.
    Json,
    /// OpenSudoku's XML.
    OpenSudoku,
}

impl InputFormat {
    /// The names that `--from` lists.
    pub const NAMES: [&str; 8] = [
        "line",
        "grid",
        "csv",
        "sheet",
        "pencil",
        "sdx",
        "json",
        "opensudoku",
    ];
}

/// A name that is not among an option's values.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of: {}", .0.join(", "))]
pub struct UnknownName(pub(crate) &'static [&'static str]);

impl FromStr for InputFormat {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        Ok(match name.to_ascii_lowercase().as_str() {
            "line" | "sdm" | "solo" | "link" => Self::Line,
            "grid" | "judge" | "sdk" | "ss" => Self::Grid,
            "csv" => Self::Csv,
            "sheet" => Self::Sheet,
            "pencil" => Self::Pencil,
            "sdx" => Self::Sdx,
            "json" => Self::Json,
            "opensudoku" | "xml" => Self::OpenSudoku,
            _ => return Err(UnknownName(&Self::NAMES)),
        })
    }
}
