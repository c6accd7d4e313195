//! The dialog that picks a new puzzle, or a saved game.

use std::io;
use std::thread::{self, JoinHandle};

use ninefold_core::generate::levels;
use ninefold_core::grid::{Puzzle, Shape};
use ninefold_core::logic::Level;
use ninefold_core::rules::Rules;
use ninefold_game::Timestamp;
use ninefold_game::new_game::{self, NoPuzzle};
use ninefold_store::SavedGame;
use ninefold_words::Words;
use ratatui::crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::session::{Session, title};
use super::target::{PlayCanvas, PlayTarget};
use crate::error::GameError;
use crate::screen::{ScreenLayout, direction};
use crate::system::fresh_seed;

const LEVEL_LINE: usize = 0;
const SIZE_LINE: usize = 1;
const FIRST_SAVED_LINE: usize = 2;
const MOST_SAVED: usize = 6;
const WIDTH: u16 = 50;
const VALUE_WIDTH: u16 = 16;

pub(super) struct NewGameMenu {
    pub line: usize,
    shape: Shape,
    level: Level,
    saved: Vec<SavedGame>,
    /// A large puzzle takes a while, and the player can still leave meanwhile.
    making: Option<JoinHandle<Result<Puzzle, NoPuzzle>>>,
}

/// The item before or after this one, stopping at the ends.
fn neighbour<T: Copy + PartialEq>(items: &[T], item: T, by: isize) -> T {
    let index = items
        .iter()
        .position(|&other| other == item)
        .map_or(0, |index| index.saturating_add_signed(by));
    items.get(index).copied().unwrap_or(item)
}

impl NewGameMenu {
    pub fn new(session: &mut Session) -> Result<Self, GameError> {
        let shape = session.game().shape();
        let level = session
            .level()
            .map_or(new_game::default_level(shape, &[]), |level| {
                new_game::nearest_level(shape, &[], level)
            });
        Ok(Self {
            line: LEVEL_LINE,
            shape,
            level,
            saved: session.other_games(MOST_SAVED)?,
            making: None,
        })
    }

    /// Returns the saved game that the key chose, if it did.
    pub fn press(&mut self, key: KeyEvent, screen: Size) -> io::Result<Option<SavedGame>> {
        let lines = FIRST_SAVED_LINE + self.saved.len();
        match (key.code, direction(key, true), self.line) {
            _ if self.making.is_some() => {}
            (KeyCode::Enter, _, LEVEL_LINE | SIZE_LINE) => {
                let (shape, level, seed) = (self.shape, self.level, fresh_seed()?);
                self.making = Some(thread::spawn(move || {
                    new_game::puzzle(shape, &[], level, seed)
                }));
            }
            (KeyCode::Enter, _, line) => {
                return Ok(Some(self.saved.remove(line - FIRST_SAVED_LINE)));
            }
            (_, Some((0, by)), LEVEL_LINE) => {
                self.level = neighbour(levels(self.shape), self.level, by)
            }
            (_, Some((0, by)), SIZE_LINE) => {
                let fits =
                    |&shape: &Shape| ScreenLayout::fit(&Rules::classic(shape), screen).is_some();
                let fitting: Vec<Shape> = new_game::shapes().filter(fits).collect();
                self.shape = neighbour(&fitting, self.shape, by);
                self.level = new_game::nearest_level(self.shape, &[], self.level);
            }
            (_, Some((down, _)), line) => {
                self.line = (line + lines).wrapping_add_signed(down) % lines
            }
            _ => {}
        }
        Ok(None)
    }

    /// The puzzle that was asked for and its level, once the generator has finished.
    pub fn made_puzzle(&mut self) -> Option<(Result<Puzzle, NoPuzzle>, Level)> {
        let thread = self.making.take_if(|thread| thread.is_finished())?;
        let puzzle = thread
            .join()
            .unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        Some((puzzle, self.level))
    }

    pub fn draw(&self, canvas: &mut PlayCanvas, words: Words) {
        let theme = canvas.theme;
        let style = |line| {
            if line == self.line {
                theme.cursor()
            } else {
                Style::new()
            }
        };
        let saved_rows = if self.saved.is_empty() {
            0
        } else {
            self.saved.len() + 2
        };
        let inside = canvas.dialog(
            &words.get("menu-new-game"),
            canvas.dialog_width(WIDTH),
            4 + saved_rows,
        );

        let size = format!("{0}x{0}", self.shape.side());
        for (line, label, value) in [
            (
                LEVEL_LINE,
                "new-game-level",
                words.level_name(self.level.number()),
            ),
            (SIZE_LINE, "new-game-size", size),
        ] {
            let part = |offset, width| {
                Rect {
                    x: inside.x + offset,
                    width,
                    ..inside
                }
                .intersection(inside)
            };
            let value = Line::styled(value, style(line)).centered();
            let arrow = |text| Line::styled(text, theme.accent().bold());
            canvas.line(
                part(2, 11),
                line,
                Line::raw(words.get(label)).right_aligned(),
            );
            canvas.button(
                part(14, 3),
                line,
                arrow(" ◀ "),
                PlayTarget::Line(line, KeyCode::Left),
            );
            canvas.button(
                part(17, VALUE_WIDTH),
                line,
                value,
                PlayTarget::Line(line, KeyCode::Enter),
            );
            canvas.button(
                part(17 + VALUE_WIDTH, 3),
                line,
                arrow(" ▶ "),
                PlayTarget::Line(line, KeyCode::Right),
            );
        }

        if !self.saved.is_empty() {
            canvas.line(
                inside,
                3,
                Line::styled(words.get("new-game-saved"), theme.strong()),
            );
        }
        for (line, saved) in (FIRST_SAVED_LINE..).zip(&self.saved) {
            let text = words.format(
                "new-game-game",
                &[
                    ("title", title(saved, words).into()),
                    // A moment before the last action adds no time to it.
                    (
                        "time",
                        words
                            .time_to_seconds(saved.game.elapsed(Timestamp(0)))
                            .into(),
                    ),
                    ("empty", saved.game.empty_cells().into()),
                ],
            );
            canvas.button(
                inside,
                line + 2,
                Line::styled(format!(" {text}"), style(line)),
                PlayTarget::Line(line, KeyCode::Enter),
            );
        }

        let enter = words.get(if self.making.is_some() {
            "new-game-making"
        } else {
            "button-play"
        });
        canvas.buttons(
            inside,
            [
                (
                    words.get("key-enter"),
                    enter,
                    PlayTarget::Key(KeyCode::Enter),
                ),
                (
                    "Esc".to_owned(),
                    words.get("button-back"),
                    PlayTarget::Key(KeyCode::Esc),
                ),
            ],
        );
    }
}
