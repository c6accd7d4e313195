//! The dialog that picks a new puzzle, or a saved game.

use std::io;
use std::thread::{self, JoinHandle};

use ninefold_core::generate::variant_levels;
use ninefold_core::grid::{Cell, Puzzle, Shape};
use ninefold_core::logic::Level;
use ninefold_core::rules::{Cage, Rule, Rules, Variant};
use ninefold_game::Timestamp;
use ninefold_game::new_game::{self, NoPuzzle};
use ninefold_store::SavedGame;
use ninefold_words::Words;
use ratatui::crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::session::{Session, kind_like, title};
use super::target::{PlayCanvas, PlayTarget};
use crate::error::GameError;
use crate::screen::{ScreenLayout, direction};
use crate::system::fresh_seed;

const LEVEL_LINE: usize = 0;
const SIZE_LINE: usize = 1;
const VARIANT_LINE: usize = 2;
const FIRST_SAVED_LINE: usize = 3;
const MOST_SAVED: usize = 6;
const WIDTH: u16 = 70;
/// The label of a choice, and the arrows on either side of its value.
const WIDTH_BESIDE_VALUE: u16 = 20;
const WIDEST_VALUE: u16 = 28;

/// The kinds of puzzle on offer, each with its variants in order. `--variant` makes any other.
const KINDS: [&[Variant]; 11] = {
    use Variant::*;
    [
        &[],
        &[Killer],
        &[Jigsaw],
        &[Diagonal],
        &[Jigsaw, Killer],
        &[Diagonal, Killer],
        &[Jigsaw, Diagonal],
        &[Windoku],
        &[EvenOdd],
        &[AntiKnight],
        &[AntiKing],
    ]
};

pub(super) struct NewGameMenu {
    pub line: usize,
    shape: Shape,
    variants: Vec<Variant>,
    level: Level,
    saved: Vec<SavedGame>,
    /// A large puzzle takes a while, and the player can still leave meanwhile.
    making: Option<JoinHandle<Result<Puzzle, NoPuzzle>>>,
}

/// Whether puzzles of a kind can be made, and the screen has room for any of them.
fn is_on_offer(shape: Shape, variants: &[Variant], screen: Size) -> bool {
    // Regions can take as much room as cages do, which is a line between every two cells.
    let is_lined = variants.contains(&Variant::Killer) || variants.contains(&Variant::Jigsaw);
    let cells = vec![Cell::new(0, 0)];
    let cage = is_lined.then_some(Rule::Cage(Cage { cells, sum: None }));
    let rules = Rules::classic(shape)
        .with(cage)
        .expect("any grid can have a cage");
    !variant_levels(shape, variants).is_empty() && ScreenLayout::fit(&rules, screen).is_some()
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
        let (shape, variants) = kind_like(session.rules());
        let level = session
            .level()
            .map_or(new_game::default_level(shape, &variants), |level| {
                new_game::nearest_level(shape, &variants, level)
            });
        Ok(Self {
            line: LEVEL_LINE,
            shape,
            variants,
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
            (KeyCode::Enter, _, ..FIRST_SAVED_LINE) => {
                let variants = self.variants.clone();
                let (shape, level, seed) = (self.shape, self.level, fresh_seed()?);
                self.making = Some(thread::spawn(move || {
                    new_game::puzzle(shape, &variants, level, seed)
                }));
            }
            (KeyCode::Enter, _, line) => {
                return Ok(Some(self.saved.remove(line - FIRST_SAVED_LINE)));
            }
            (_, Some((0, by)), LEVEL_LINE) => {
                self.level = neighbour(variant_levels(self.shape, &self.variants), self.level, by)
            }
            (_, Some((0, by)), SIZE_LINE) => {
                let shapes =
                    new_game::shapes().filter(|&shape| is_on_offer(shape, &self.variants, screen));
                self.shape = neighbour(&Vec::from_iter(shapes), self.shape, by);
            }
            (_, Some((0, by)), VARIANT_LINE) => {
                self.variants = neighbour(&KINDS, &self.variants, by).to_vec();
                if !is_on_offer(self.shape, &self.variants, screen) {
                    self.shape = Shape::CLASSIC;
                }
            }
            (_, Some((down, _)), line) => {
                self.line = (line + lines).wrapping_add_signed(down) % lines
            }
            _ => {}
        }
        self.level = new_game::nearest_level(self.shape, &self.variants, self.level);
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
            FIRST_SAVED_LINE + 2 + saved_rows,
        );

        let room = inside.width.saturating_sub(WIDTH_BESIDE_VALUE);
        let value_width = room.min(WIDEST_VALUE);
        let size = format!("{0}x{0}", self.shape.side());
        for (line, label, value) in [
            (
                LEVEL_LINE,
                "new-game-level",
                words.level_name(self.level.number()),
            ),
            (SIZE_LINE, "new-game-size", size),
            (
                VARIANT_LINE,
                "new-game-variant",
                words.variants_title(&self.variants),
            ),
        ] {
            let part = |offset, width| {
                Rect {
                    x: inside.x + (room - value_width) / 2 + offset,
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
                part(17, value_width),
                line,
                value,
                PlayTarget::Line(line, KeyCode::Enter),
            );
            canvas.button(
                part(17 + value_width, 3),
                line,
                arrow(" ▶ "),
                PlayTarget::Line(line, KeyCode::Right),
            );
        }

        if !self.saved.is_empty() {
            canvas.line(
                inside,
                FIRST_SAVED_LINE + 1,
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
