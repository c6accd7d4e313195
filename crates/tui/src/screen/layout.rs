//! The arrangement of a game on the screen.
//!
//! ```text
//!  header
//!     1   2   3   4
//!  1 ┏━━━━━━━━━━━━━━━┓  panel
//!    ┃     board     ┃
//!    ┗━━━━━━━━━━━━━━━┛
//!  footer
//! ```

use ninefold_core::rules::Rules;
use ninefold_words::Words;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::board_layout::BoardLayout;
use super::canvas::{Canvas, wrap};

const ROW_NUMBERS: u16 = 3;
const GAP: u16 = 2;
const PANEL: Size = Size {
    width: 20,
    height: 20,
};
const WIDEST_PANEL: u16 = 30;
const TALLEST_FOOTER: u16 = 5;

/// The header, the columns' numbers and one row of footer.
const OTHER_ROWS: u16 = 3;

/// The areas of a game's screen. The panel is empty if there is no room for it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ScreenLayout {
    pub header: Rect,
    pub board: BoardLayout,
    pub panel: Rect,
    pub footer: Rect,
}

impl ScreenLayout {
    /// The roomiest layout that fits on the screen, with a panel if at all possible.
    pub fn fit(rules: &Rules, screen: Size) -> Option<Self> {
        let with = |panel| {
            BoardLayout::choices(rules).find_map(|board| Self::arrange(board, panel, screen))
        };
        with(true).or_else(|| with(false))
    }

    fn arrange(mut board: BoardLayout, has_panel: bool, screen: Size) -> Option<Self> {
        let left = ROW_NUMBERS + board.size().width;
        let (panel_width, width) = if has_panel {
            let spare_columns = screen.width.checked_sub(left + GAP + PANEL.width)?;
            let panel_width = (PANEL.width + spare_columns).min(WIDEST_PANEL);
            (panel_width, left + GAP + panel_width)
        } else if left <= screen.width {
            (0, screen.width)
        } else {
            return None;
        };

        // The panel may reach below a small board, as long as the footer keeps three rows.
        let spare_rows = screen
            .height
            .checked_sub(board.size().height + OTHER_ROWS)?;
        let panel_height = if has_panel { PANEL.height } else { 0 };
        let wanted_overhang = panel_height.saturating_sub(board.size().height + 1);
        let overhang = wanted_overhang.min(spare_rows.saturating_sub(2));
        let body = board.size().height + overhang;
        let footer = (1 + spare_rows - overhang).min(TALLEST_FOOTER);

        let (x, y) = (
            (screen.width - width) / 2,
            (screen.height - (2 + body + footer)) / 2,
        );
        board.origin = Position {
            x: x + ROW_NUMBERS,
            y: y + 2,
        };
        Some(Self {
            header: Rect::new(x + 1, y, width.saturating_sub(2), 1),
            board,
            panel: Rect::new(x + left + GAP, y + 2, panel_width, body),
            footer: Rect::new(x + 1, y + 2 + body, width.saturating_sub(2), footer),
        })
    }

    /// Says how large the terminal must be for this board.
    pub fn draw_too_small<T: Copy>(canvas: &mut Canvas<T>, rules: &Rules, words: Words) {
        let board = BoardLayout::choices(rules)
            .next_back()
            .map(BoardLayout::size)
            .unwrap_or_default();
        let arguments = [
            ("side", rules.shape().side().into()),
            ("columns", (board.width + ROW_NUMBERS).into()),
            ("rows", (board.height + OTHER_ROWS).into()),
        ];
        let area = canvas.area();
        canvas.lines(
            area,
            wrap(
                &words.format("screen-too-small", &arguments),
                area.width,
                Style::new(),
            ),
        );
    }
}
