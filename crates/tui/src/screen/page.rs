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

use ninefold_core::grid::Shape;
use ninefold_words::Words;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;

use super::geometry::Geometry;
use super::{Canvas, wrap};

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
pub(crate) struct Page {
    pub header: Rect,
    pub board: Geometry,
    pub panel: Rect,
    pub footer: Rect,
}

impl Page {
    /// The roomiest page that fits on the screen, with a panel if at all possible.
    pub fn fit(shape: Shape, screen: Size) -> Option<Self> {
        let with =
            |panel| Geometry::choices(shape).find_map(|board| Self::arrange(board, panel, screen));
        with(true).or_else(|| with(false))
    }

    fn arrange(mut board: Geometry, has_panel: bool, screen: Size) -> Option<Self> {
        let left = ROW_NUMBERS + board.size().width;
        let spare = screen
            .width
            .checked_sub(left + if has_panel { GAP + PANEL.width } else { 0 })?;
        let panel_width = if has_panel {
            (PANEL.width + spare).min(WIDEST_PANEL)
        } else {
            0
        };
        let width = if has_panel {
            left + GAP + panel_width
        } else {
            screen.width
        };

        let spare = screen
            .height
            .checked_sub(board.size().height + OTHER_ROWS)?;
        let panel_overhang = if has_panel {
            PANEL.height.saturating_sub(board.size().height + 1)
        } else {
            0
        };
        let overhang = panel_overhang.min(spare.saturating_sub(2));
        let body = board.size().height + overhang;
        let footer = (1 + spare - overhang).min(TALLEST_FOOTER);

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

    /// Says how large the terminal must be for this shape.
    pub fn draw_too_small<T: Copy>(canvas: &mut Canvas<T>, shape: Shape, words: Words) {
        let board = Geometry::choices(shape)
            .next_back()
            .map(Geometry::size)
            .unwrap_or_default();
        let arguments = [
            ("side", shape.side().into()),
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
