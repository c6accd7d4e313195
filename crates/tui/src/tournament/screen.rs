//! The full-screen tournament: how input leads from one scene to the next.

use ninefold_core::grid::Cell;
use ninefold_game::tournament::{Entry, Nickname};
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Size;

use super::draw::draw_scene;
use super::scene::{PlayScene, Scene, SceneTarget};
use super::session::{TournamentSession, parse_nickname};
use crate::error::GameError;
use crate::screen::{
    App, Canvas, ClickTargets, Flow, ScreenLayout, TerminalEvent, Theme, direction, is_interrupt,
    next_cell,
};
use crate::symbols::TerminalSymbols;

/// Room to type past the limit and be told about it.
const LONGEST_TYPING: usize = 60;

pub(super) struct TournamentScreen {
    session: TournamentSession,
    scene: Scene,
    theme: Theme,
    /// With `--player` there is no lobby.
    is_one_game: bool,
    size: Size,
    targets: ClickTargets<SceneTarget>,
}

impl TournamentScreen {
    pub fn new(
        session: TournamentSession,
        player: Option<Nickname>,
        theme: Theme,
    ) -> Result<Self, GameError> {
        let mut screen = Self {
            session,
            scene: Scene::lobby(None),
            theme,
            is_one_game: player.is_some(),
            size: Size::ZERO,
            targets: ClickTargets::default(),
        };
        if let Some(nickname) = player {
            screen.identify(&nickname)?;
        }
        Ok(screen)
    }

    /// A nickname on the command line is in sight already, so it is only asked about if it looks like a slip.
    fn identify(&mut self, typed: &Nickname) -> Result<(), GameError> {
        let doubt = self.session.doubt(typed)?;
        match doubt.filter(|doubt| doubt.meant.is_some() || !self.is_one_game) {
            Some(doubt) => self.scene = Scene::Confirming(doubt),
            None => self.admit(typed)?,
        }
        Ok(())
    }

    fn admit(&mut self, nickname: &Nickname) -> Result<(), GameError> {
        self.scene = Scene::Ready(if self.is_one_game {
            self.session.admit_anyone(nickname)?
        } else {
            self.session.admit(nickname)?
        });
        Ok(())
    }

    /// What stays on the terminal once the screen is gone.
    pub fn summary(&self) -> String {
        let ranking = self.session.ranking();
        let first = match &self.scene {
            Scene::Playing(play) => self.session.words.turn_left(&play.turn),
            Scene::Finished(turn) => self.session.result(turn),
            Scene::Lobby { .. } | Scene::Confirming(_) | Scene::Ready(_) => self.session.heading(),
        };
        format!("{first}\n\n{ranking}")
    }

    fn press(&mut self, key: KeyEvent) -> Result<Flow, GameError> {
        match (&mut self.scene, key.code) {
            _ if is_interrupt(key) => return Ok(Flow::Quit),
            (Scene::Lobby { .. } | Scene::Finished(_), KeyCode::Esc) => return Ok(Flow::Quit),
            (Scene::Lobby { typed, .. }, KeyCode::Enter) => {
                let nickname = parse_nickname(typed, self.session.words)?;
                self.identify(&nickname)?;
            }
            (
                Scene::Confirming(doubt),
                KeyCode::Enter | KeyCode::Char('n' | 'N') | KeyCode::Esc,
            ) => {
                let answer = (key.code != KeyCode::Esc).then_some(key.code == KeyCode::Enter);
                match answer.and_then(|is_yes| doubt.answered(is_yes)).cloned() {
                    Some(nickname) => self.admit(&nickname)?,
                    None if self.is_one_game => return Ok(Flow::Quit),
                    None => {
                        self.scene = Scene::Lobby {
                            typed: doubt.typed.to_string(),
                            refusal: None,
                        }
                    }
                }
            }
            (Scene::Lobby { typed, .. }, KeyCode::Backspace) => drop(typed.pop()),
            (Scene::Lobby { typed, .. }, KeyCode::Down) => {
                complete(typed, self.session.tournament().nicknames())
            }
            (Scene::Lobby { typed, .. }, KeyCode::Up) => {
                complete(typed, self.session.tournament().nicknames().rev())
            }
            // Windows reports AltGr as Ctrl and Alt together.
            (Scene::Lobby { typed, .. }, KeyCode::Char(character))
                if key.modifiers != KeyModifiers::CONTROL
                    && typed.chars().count() < LONGEST_TYPING =>
            {
                typed.push(character);
            }
            (Scene::Ready(player), KeyCode::Enter)
                if ScreenLayout::fit(self.session.rules(), self.size).is_some() =>
            {
                let turn = self.session.deal(player)?;
                let cursor = Cell::new(0, 0);
                self.scene = Scene::Playing(PlayScene {
                    turn,
                    cursor,
                    last_entry: None,
                    shows_help: false,
                });
            }
            (Scene::Playing(play), _) if play.shows_help => play.shows_help = false,
            (Scene::Playing(play), KeyCode::Esc) => {
                let warning = self.session.words.turn_left(&play.turn);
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

    fn go_to_lobby(&mut self, refusal: Option<String>) -> Result<Flow, GameError> {
        if self.is_one_game {
            return Ok(Flow::Quit);
        }
        self.scene = Scene::lobby(refusal);
        self.session.host.refresh()?;
        Ok(Flow::Continue)
    }

    fn play(&mut self, key: KeyEvent) -> Result<(), GameError> {
        let (shape, symbols) = (self.session.shape(), self.session.symbols());
        let Scene::Playing(play) = &mut self.scene else {
            return Ok(());
        };
        if let Some(direction) = direction(key, symbols.leave_letters_free(shape)) {
            play.cursor = next_cell(shape, play.cursor, direction);
            return Ok(());
        }
        match key.code {
            KeyCode::F(1) | KeyCode::Char('?') => play.shows_help = true,
            KeyCode::Tab => self.session.switch_symbols(),
            KeyCode::Char(typed) if !key.modifiers.contains(KeyModifiers::CONTROL) => {
                let Some(digit) = symbols.typed_number(typed, shape) else {
                    return Ok(());
                };
                let entry = Entry {
                    digit,
                    row: play.cursor.row() + 1,
                    column: play.cursor.column() + 1,
                };
                play.last_entry = Some((entry, self.session.enter(&play.turn, entry)?));
                if self.session.attempt(&play.turn).is_finished() {
                    self.scene = Scene::Finished(play.turn.clone());
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn click(&mut self, x: u16, y: u16) -> Result<Flow, GameError> {
        match (self.targets.at(x, y), &mut self.scene) {
            (Some(SceneTarget::Key(code)), _) => return self.press(code.into()),
            (Some(SceneTarget::Cell(cell)), Scene::Playing(play)) => play.cursor = cell,
            (None, Scene::Playing(play)) => play.shows_help = false,
            _ => {}
        }
        Ok(Flow::Continue)
    }
}

/// Replaces what is typed by the nickname after it, or else by the first.
fn complete<'a>(typed: &mut String, nicknames: impl Iterator<Item = &'a Nickname> + Clone) {
    let nicknames = nicknames.map(Nickname::as_str);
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

impl App for TournamentScreen {
    fn draw(&mut self, buffer: &mut Buffer) {
        self.size = buffer.area.as_size();
        let mut canvas = Canvas::new(buffer, self.theme);
        draw_scene(&mut canvas, &self.session, &self.scene);
        self.targets = canvas.targets;
    }

    fn handle(&mut self, input: TerminalEvent) -> Result<Flow, GameError> {
        let outcome = match input {
            TerminalEvent::Key(key) => self.press(key),
            TerminalEvent::Mouse(mouse)
                if mouse.kind == MouseEventKind::Down(MouseButton::Left) =>
            {
                self.click(mouse.column, mouse.row)
            }
            // Others may be playing from their browsers.
            TerminalEvent::Tick if matches!(self.scene, Scene::Lobby { .. }) => {
                self.session.host.refresh()?;
                Ok(Flow::Continue)
            }
            TerminalEvent::Mouse(_) | TerminalEvent::Tick => Ok(Flow::Continue),
        };
        match outcome {
            Err(GameError::Refused(reason)) if !self.is_one_game => self.go_to_lobby(Some(reason)),
            other => other,
        }
    }
}

#[cfg(test)]
mod tests {
    use ninefold_store::Store;
    use ninefold_words::{Language, Words};
    use ratatui::crossterm::event::KeyCode::{Down, Up};

    use super::*;
    use crate::tournament::session::TournamentRequest;

    #[test]
    fn the_arrows_go_round_the_known_players() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(folder.path()).unwrap();
        let mut session =
            TournamentSession::open(store, &TournamentRequest::default(), Words::default())
                .unwrap();
        for nickname in ["Mum", "Núria", "Pau"] {
            let player = session.admit(&nickname.parse().unwrap()).unwrap();
            session.deal(&player).unwrap();
        }
        let mut screen = TournamentScreen::new(session, None, Theme { has_colour: true }).unwrap();
        for (key, expected) in [
            (Down, "Mum"),
            (Down, "Núria"),
            (Up, "Mum"),
            (Up, "Pau"),
            (Down, "Mum"),
        ] {
            screen.handle(TerminalEvent::Key(key.into())).unwrap();
            assert!(matches!(&screen.scene, Scene::Lobby { typed, .. } if typed == expected));
        }
    }

    #[test]
    fn no_input_or_window_size_breaks_the_tournament() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Store::open(folder.path()).unwrap();
        for (seed, language) in (0..).zip(Language::ALL) {
            let session = TournamentSession::open(
                open(),
                &TournamentRequest::default(),
                Words::new(language),
            )
            .unwrap();
            let mut screen = TournamentScreen::new(
                session,
                None,
                Theme {
                    has_colour: seed != 1,
                },
            )
            .unwrap();
            crate::screen::monkey::play(&mut screen, seed);
            assert_eq!(&open().tournament(1).unwrap(), screen.session.tournament());
        }
        assert!(!open().tournament(1).unwrap().players.is_empty());
    }
}
