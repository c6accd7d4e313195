use ninefold_core::grid::Shape;
use ninefold_core::rules::Variant;

use super::context::{CandidateRole, ReadContext};
use super::formats::{self, InputFormat};

/// What the user said about the input. The default detects everything.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// `--from`: read only this format.
    pub from: Option<InputFormat>,
    /// `--size`: the side of every grid.
    pub size: Option<usize>,
    /// `--box`: the boxes of every grid, which also fix the side.
    pub boxes: Option<Shape>,
    /// `--variant`: rules that need no drawing, which every puzzle gets besides its own.
    pub variants: Vec<Variant>,
    /// `--skip-solutions`: drop a full grid that solves the puzzle just before it.
    pub skip_solutions: bool,
    /// Give each record of CSV or JSON Lines its [`Row`](crate::Row), which makes reading slower.
    pub keep_rows: bool,
    /// Warn of a column of predictions, for a command that might be thought to check them.
    pub warn_of_predictions: bool,
    /// The file's name. Its extension is only a hint.
    pub file_name: Option<String>,
}

impl ReadOptions {
    /// What the formats know before the first line, but for the variants, which are borrowed.
    pub(super) fn context(&self) -> ReadContext<'static> {
        let from = self.from.map(InputFormat::name);
        let is_sdx_file = |name: &String| name.to_ascii_lowercase().ends_with(".sdx");
        let candidates = match from {
            Some("pencil") => Some(CandidateRole::Clues),
            Some("sdx") => Some(CandidateRole::Marks),
            None if self.file_name.as_ref().is_some_and(is_sdx_file) => Some(CandidateRole::Marks),
            _ => None,
        };
        ReadContext {
            size: self.size,
            boxes: self.boxes,
            variants: &[],
            candidates,
            is_one_a_line: from == Some("line"),
            previous: None,
            header: None,
            read_code: Some(formats::read_code),
        }
    }
}
