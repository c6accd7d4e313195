//! What the two full-screen games share: the terminal, drawing, and the board.

mod board;
mod board_layout;
mod canvas;
mod controls;
mod keys;
mod layout;
mod lines;
#[cfg(test)]
pub(crate) mod monkey;
mod terminal;
mod theme;

pub(crate) use board::{CellLook, CellSymbols, LEAST_WIDTH_FOR_BOTH, MarkPriority, StyledMark};
pub(crate) use canvas::{Canvas, ClickTargets, wrap};
pub(crate) use keys::{direction, is_interrupt, next_cell};
pub(crate) use layout::ScreenLayout;
pub(crate) use terminal::{App, Flow, TerminalEvent, run};
pub(crate) use theme::Theme;
