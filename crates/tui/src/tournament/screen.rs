//! The full-screen tournament: its scenes, and how input leads from one to the next.

use ninefold_core::grid::Cell;
use ninefold_game::tournament::{Admission, Entry, Wrong};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Size;

use super::desk::{self, Desk};
use super::ranking_text;
use crate::screen::{
    App, Canvas, Flow, Input, Page, Targets, Theme, direction, is_interrupt, step,
};
use crate::{Error, Symbols};

/// Room to type past the limit and be told about it.
const LONGEST_TYPING: usize = 60;

pub(super) enum Scene {
    /// The ranking, and a field for a nickname.
    Lobby {
        typed: String,
        refusal: Option<String>,
    },
    /// The greeting and the warnings, with the board still hidden.
    Ready(Admission),
    Playing(Play),
    Finished(Admission),
}

pub(super) struct Play {
    pub turn: Admission,
    pub cursor: Cell,
    pub last_entry: Option<(Entry, Result<(), Wrong>)>,
    pub shows_help: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Target {
    Cell(Cell),
    /// Does what this key does.
    Key(KeyCode),
}

pub(super) struct Screen {
    pub desk: Desk,
    pub scene: Scene,
    theme: Theme,
    /// With `--player` there is no lobby.
    is_one_game: bool,
    size: Size,
    targets: Targets<Target>,
}

impl Screen {
    pub fn new(desk: Desk, player: Option<Admission>, theme: Theme) -> Self {
        let is_one_game = player.is_some();
        let scene = player.map_or(
            Scene::Lobby {
                typed: String::new(),
                refusal: None,
            },
            Scene::Ready,
        );
        Self {
            desk,
            scene,
            theme,
            is_one_game,
            size: Size::ZERO,
            targets: Targets::default(),
        }
    }

    pub fn symbols(&self) -> Symbols {
        self.desk.symbols.on(self.desk.shape())
    }

    /// What stays on the terminal once the screen is gone.
    pub fn parting_words(&self) -> String {
        let ranking = ranking_text(&self.desk.tournament.ranking(), self.desk.words);
        let first = match &self.scene {
            Scene::Playing(play) => self.desk.about(&play.turn, "tournament-left"),
            Scene::Finished(turn) => self.desk.result(turn),
            Scene::Lobby { .. } | Scene::Ready(_) => self.desk.heading(),
        };
        format!("{first}\n\n{ranking}")
    }

    fn press(&mut self, key: KeyEvent) -> Result<Flow, Error> {
        match (&mut self.scene, key.code) {
            _ if is_interrupt(key) => return Ok(Flow::Quit),
            (Scene::Lobby { .. } | Scene::Finished(_), KeyCode::Esc) => return Ok(Flow::Quit),
            (Scene::Lobby { typed, .. }, KeyCode::Enter) => {
                let nickname = desk::nickname(typed, self.desk.words)?;
                self.scene = Scene::Ready(self.desk.admit(&nickname)?);
            }
            (Scene::Lobby { typed, .. }, KeyCode::Backspace) => drop(typed.pop()),
            (Scene::Lobby { typed, .. }, KeyCode::Down) => complete(typed, self.desk.nicknames()),
            (Scene::Lobby { typed, .. }, KeyCode::Up) => {
                complete(typed, self.desk.nicknames().rev())
            }
            // Windows reports AltGr as Ctrl and Alt together.
            (Scene::Lobby { typed, .. }, KeyCode::Char(character))
                if key.modifiers != KeyModifiers::CONTROL
                    && typed.chars().count() < LONGEST_TYPING =>
            {
                typed.push(character);
            }
            (Scene::Ready(player), KeyCode::Enter)
                if Page::fit(self.desk.shape(), self.size).is_some() =>
            {
                let turn = self.desk.deal(&player.nickname)?;
                let cursor = Cell::new(0, 0);
                self.scene = Scene::Playing(Play {
                    turn,
                    cursor,
                    last_entry: None,
                    shows_help: false,
                });
            }
            (Scene::Playing(play), _) if play.shows_help => play.shows_help = false,
            (Scene::Playing(play), KeyCode::Esc) => {
                let warning = self.desk.about(&play.turn, "tournament-left");
                return self.go_to_lobby(Some(warning));
            }
            (Scene::Playing(_), _) => self.play(key)?,
            (Scene::Ready(_), KeyCode::Esc) | (Scene::Finished(_), KeyCode::Enter) => {
                return self.go_to_lobby(None);
            }
            _ => {}
        }
        Ok(Flow::Continue)
    }

    fn go_to_lobby(&mut self, refusal: Option<String>) -> Result<Flow, Error> {
        if self.is_one_game {
            return Ok(Flow::Quit);
        }
        self.scene = Scene::Lobby {
            typed: String::new(),
            refusal,
        };
        self.desk.refresh()?;
        Ok(Flow::Continue)
    }

    fn play(&mut self, key: KeyEvent) -> Result<(), Error> {
        let (shape, symbols) = (self.desk.shape(), self.symbols());
        let Scene::Playing(play) = &mut self.scene else {
            return Ok(());
        };
        if let Some(direction) = direction(key, symbols.digit_of('a', shape).is_none()) {
            play.cursor = step(shape, play.cursor, direction);
            return Ok(());
        }
        match key.code {
            KeyCode::F(1) | KeyCode::Char('?') => play.shows_help = true,
            KeyCode::Tab => self.desk.symbols = symbols.next(shape),
            KeyCode::Char(typed) if !key.modifiers.contains(KeyModifiers::CONTROL) => {
                let Some(digit) = symbols.value_of(typed, shape) else {
                    return Ok(());
                };
                let entry = Entry {
                    digit,
                    row: play.cursor.row() + 1,
                    column: play.cursor.column() + 1,
                };
                play.last_entry = Some((entry, self.desk.enter(&play.turn, entry)?));
                if self.desk.attempt(&play.turn).is_finished() {
                    self.scene = Scene::Finished(play.turn.clone());
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn click(&mut self, x: u16, y: u16) -> Result<Flow, Error> {
        match (self.targets.at(x, y), &mut self.scene) {
            (Some(Target::Key(code)), _) => return self.press(code.into()),
            (Some(Target::Cell(cell)), Scene::Playing(play)) => play.cursor = cell,
            (None, Scene::Playing(play)) => play.shows_help = false,
            _ => {}
        }
        Ok(Flow::Continue)
    }
}

/// Replaces what is typed by the nickname after it, or else by the first.
fn complete<'a>(typed: &mut String, nicknames: impl Iterator<Item = &'a str> + Clone) {
    let next = nicknames
        .clone()
        .skip_while(|nickname| nickname != typed)
        .skip(1)
        .chain(nicknames)
        .next();
    if let Some(nickname) = next {
        nickname.clone_into(typed);
    }
}

impl App for Screen {
    fn draw(&mut self, buffer: &mut Buffer) {
        self.size = buffer.area.as_size();
        let mut canvas = Canvas::new(buffer, self.theme);
        self.draw_scene(&mut canvas);
        self.targets = canvas.targets;
    }

    fn handle(&mut self, input: Input) -> Result<Flow, Error> {
        let outcome = match input {
            Input::Key(key) => self.press(key),
            Input::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                self.click(mouse.column, mouse.row)
            }
            Input::Mouse(_) | Input::Tick => Ok(Flow::Continue),
        };
        match outcome {
            Err(Error::Refused(reason)) if !self.is_one_game => self.go_to_lobby(Some(reason)),
            other => other,
        }
    }
}
