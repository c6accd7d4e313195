//! Draws a grid in characters, with borders wherever its rules have them, and nothing else of them.

use std::borrow::Cow;
use std::iter::repeat_n;

use ninefold_core::grid::Shape;
use ninefold_core::rules::{Decoration, Rules};

/// What one cell of a text grid shows.
#[derive(Clone, Debug, Default)]
pub struct TextCell {
    /// The text, which may hold a terminal's escape codes.
    pub text: Cow<'static, str>,
    /// The columns that it takes on the screen.
    pub width: usize,
}

impl TextCell {
    /// Text in which each character takes one column.
    pub fn plain(text: impl Into<Cow<'static, str>>) -> Self {
        let text = text.into();
        let width = text.chars().count();
        Self { text, width }
    }
}

/// The `grid` format, with the columns' numbers above and the rows' numbers to the left.
///
/// ```text
///    1 2   3 4
/// 1  1 . | . .
/// 2  . . | 2 .
///    ----+----
/// ```
pub fn numbered_grid(rules: &Rules, cells: &[TextCell]) -> String {
    let width = if rules.shape().side() > 9 { 2 } else { 1 };
    let style = GridStyle {
        least_width: width,
        numbering: Some(Numbering { width, spaces: 2 }),
        ..GridStyle::BARE
    };
    style.draw(rules, cells).trim_end().to_owned()
}

/// Cells of any width, in reading order, in a frame with numbered rows and columns.
///
/// ```text
///      1   2    3  4
///    +--------+------+
///  1 | [1] 24 | 34 3 |
/// ```
pub fn framed_grid(rules: &Rules, cells: &[TextCell]) -> String {
    let style = GridStyle {
        aligns_right: false,
        frame: Some(FrameJoints {
            top: '+',
            side: '+',
            bottom: '+',
        }),
        numbering: Some(Numbering {
            width: 2,
            spaces: 1,
        }),
        ..GridStyle::BARE
    };
    style.draw(rules, cells).trim_end().to_owned()
}

/// How a text grid looks.
#[derive(Clone, Copy)]
pub(super) struct GridStyle {
    /// The spaces between two columns that no border runs between.
    pub spaces: usize,
    /// A column is as wide as its widest cell, and no narrower than this.
    pub least_width: usize,
    pub aligns_right: bool,
    pub frame: Option<FrameJoints>,
    pub numbering: Option<Numbering>,
}

/// What stands where lines meet on each edge of the frame. The corners go with the top and the bottom.
#[derive(Clone, Copy)]
pub(super) struct FrameJoints {
    pub top: char,
    pub side: char,
    pub bottom: char,
}

/// The room for the rows' numbers, and the spaces after them.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    width: usize,
    spaces: usize,
}

impl GridStyle {
    /// The judge's layout.
    pub const BARE: Self = Self {
        spaces: 1,
        least_width: 1,
        aligns_right: true,
        frame: None,
        numbering: None,
    };

    /// The grid of these cells, which are in reading order. Every line ends in a newline.
    pub fn draw(self, rules: &Rules, cells: &[TextCell]) -> String {
        let side = rules.shape().side();
        let header: Vec<TextCell> = match self.numbering {
            Some(_) => (1..=side).map(|n| TextCell::plain(n.to_string())).collect(),
            None => Vec::new(),
        };
        let mut widths = vec![self.least_width; side];
        for row in cells.chunks(side).chain([&header[..]]) {
            for (width, cell) in widths.iter_mut().zip(row) {
                *width = cell.width.max(*width);
            }
        }
        let mut writer = GridWriter {
            style: self,
            borders: Borders::of(rules, self.frame.is_some()),
            widths,
            text: String::with_capacity(4 * cells.len()),
        };
        if !header.is_empty() {
            writer.push_row(None, &header);
        }
        for (row, cells) in cells.chunks(side).enumerate() {
            writer.push_border_above(row);
            writer.push_row(Some(row), cells);
        }
        writer.push_border_above(side);
        writer.text
    }
}

/// For each line of the grid, from 0 to the side, one bit for each cell along it that has a border there.
struct Borders {
    horizontal: [u32; Shape::MAX_SIDE + 1],
    vertical: [u32; Shape::MAX_SIDE + 1],
}

impl Borders {
    fn of(rules: &Rules, has_frame: bool) -> Self {
        let bits = |cells: std::ops::Range<usize>| (1 << cells.end) - (1 << cells.start);
        let side = rules.shape().side();
        let mut frame = [0; Shape::MAX_SIDE + 1];
        if has_frame {
            (frame[0], frame[side]) = (bits(0..side), bits(0..side));
        }
        let (mut horizontal, mut vertical) = (frame, frame);
        for decoration in rules.decorations() {
            match decoration {
                Decoration::HorizontalBorder { row, columns } => horizontal[row] |= bits(columns),
                Decoration::VerticalBorder { column, rows } => vertical[column] |= bits(rows),
                // The caller lists the rest in words, or refuses the puzzle.
                _ => {}
            }
        }
        Self {
            horizontal,
            vertical,
        }
    }
}

/// Whether a line has a border beside the cells before and after a crossing.
fn around(line: u32, crossing: usize) -> [bool; 2] {
    [line << 1, line].map(|bits| bits >> crossing & 1 == 1)
}

struct GridWriter {
    style: GridStyle,
    borders: Borders,
    widths: Vec<usize>,
    text: String,
}

impl GridWriter {
    /// A row of cells, or with no `row` the columns' numbers.
    fn push_row(&mut self, row: Option<usize>, cells: &[TextCell]) {
        self.push_margin(row);
        for column in 0..=cells.len() {
            let has_bar = row.is_some_and(|row| self.borders.vertical[column] >> row & 1 == 1);
            self.push_gap(column, [' ', if has_bar { '|' } else { ' ' }, ' ']);
            if let Some(cell) = cells.get(column) {
                let padding = self.widths[column] - cell.width;
                let before = if self.style.aligns_right { padding } else { 0 };
                self.repeat(' ', before);
                self.text.push_str(&cell.text);
                self.repeat(' ', padding - before);
            }
        }
        self.end_line();
    }

    /// The line above a row, if any border runs there.
    fn push_border_above(&mut self, row: usize) {
        let (line, side) = (self.borders.horizontal[row], self.widths.len());
        if line == 0 {
            return;
        }
        self.push_margin(None);
        for column in 0..=side {
            let [left, right] =
                around(line, column).map(|is_drawn| if is_drawn { '-' } else { ' ' });
            self.push_gap(column, [left, self.joint(row, column), right]);
            if column < side {
                self.repeat(right, self.widths[column]);
            }
        }
        self.end_line();
    }

    /// What stands at the top left corner of a cell.
    fn joint(&self, row: usize, column: usize) -> char {
        let side = self.widths.len();
        let across = around(self.borders.horizontal[row], column).contains(&true);
        let down = around(self.borders.vertical[column], row).contains(&true);
        match (across, down, self.style.frame) {
            (false, false, _) => ' ',
            (true, false, _) => '-',
            (false, true, _) => '|',
            (.., Some(frame)) if row == 0 => frame.top,
            (.., Some(frame)) if row == side => frame.bottom,
            (.., Some(frame)) if column == 0 || column == side => frame.side,
            _ => '+',
        }
    }

    /// What stands before a column. It has room for a bar if any row has one there.
    fn push_gap(&mut self, column: usize, [left, middle, right]: [char; 3]) {
        let has_room_for_bar = self.borders.vertical[column] != 0;
        let (is_first, is_last) = (column == 0, column == self.widths.len());
        match has_room_for_bar {
            true if is_first => self.text.extend([middle, right]),
            true if is_last => self.text.extend([left, middle]),
            true => self.text.extend([left, middle, right]),
            false if is_first || is_last => {}
            false => self.repeat(middle, self.style.spaces),
        }
    }

    fn push_margin(&mut self, row: Option<usize>) {
        if let Some(Numbering { width, spaces }) = self.style.numbering {
            let number = row.map(|row| (row + 1).to_string()).unwrap_or_default();
            self.text += &format!("{number:>width$}");
            self.repeat(' ', spaces);
        }
    }

    fn repeat(&mut self, character: char, count: usize) {
        self.text.extend(repeat_n(character, count));
    }

    fn end_line(&mut self) {
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push('\n');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tall_boxes_are_numbered_and_bordered() {
        let mut cells = vec![TextCell::plain("."); 36];
        cells[8] = TextCell::plain("●");
        let rules = Rules::classic(Shape::new(3, 2).unwrap());
        let expected = "   1 2   3 4   5 6
1  . . | . . | . .
2  . . | ● . | . .
3  . . | . . | . .
   ----+-----+----
4  . . | . . | . .
5  . . | . . | . .
6  . . | . . | . .";
        assert_eq!(numbered_grid(&rules, &cells), expected);
    }

    #[test]
    fn the_borders_of_a_jigsaw_follow_its_regions() {
        let rules = Rules::jigsaw(b"aaabacbbccdbcddd").unwrap();
        let expected = "   1   2   3   4
1  .   .   . | .
     +---+---+
2  . | . | .   .
   --+   +---+
3  .   . | . | .
     +---+   +--
4  . | .   .   .";
        assert_eq!(
            numbered_grid(&rules, &vec![TextCell::plain("."); 16]),
            expected
        );
    }

    #[test]
    fn escape_codes_take_no_room_in_a_frame() {
        let mut cells = vec![TextCell::plain("."); 16];
        cells[4] = TextCell {
            text: "\x1b[1m123\x1b[0m".into(),
            width: 3,
        };
        let expected = "     1   2   3 4
   +-------+-----+
 1 | .   . | . . |
 2 | \x1b[1m123\x1b[0m . | . . |
   +-------+-----+
 3 | .   . | . . |
 4 | .   . | . . |
   +-------+-----+";
        let rules = Rules::classic(Shape::new(2, 2).unwrap());
        assert_eq!(framed_grid(&rules, &cells), expected);
    }
}
