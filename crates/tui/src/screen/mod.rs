//! What the two full-screen games share: the terminal, drawing, and the board.

mod board;
mod canvas;
mod controls;
mod geometry;
mod keys;
#[cfg(test)]
pub(crate) mod monkey;
mod page;
mod terminal;
mod theme;

pub(crate) use board::{Face, Mark, Writing};
pub(crate) use canvas::{Canvas, Targets, wrap};
pub(crate) use keys::{direction, is_interrupt, step};
pub(crate) use page::Page;
pub(crate) use terminal::{App, Flow, Input, run};
pub(crate) use theme::Theme;
