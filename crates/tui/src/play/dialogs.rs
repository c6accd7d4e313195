//! The dialogs over the game. All but the congratulation stop the clock and hide the board.

use ninefold_game::Action;
use ratatui::crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::chooser::Chooser;
use super::command::{COMMANDS, Command};
use super::draw::Canvas;
use super::screen::{Screen, Target, first_empty_cell};
use crate::Error;
use crate::screen::{Flow, direction, wrap};

/// The help lists every command but itself, in two columns.
const LISTED: usize = COMMANDS.len() - 1;
const FIRST_COLUMN: usize = 12;

pub(super) enum Dialog {
    /// The keys, which is also a menu.
    Help {
        chosen: usize,
    },
    Paused,
    NewGame(Chooser),
    Solved(Vec<String>),
}

impl Dialog {
    pub fn go_to(&mut self, line: usize) {
        if let Self::NewGame(chooser) = self {
            chooser.line = line;
        }
    }
}

impl Screen<'_> {
    pub(super) fn open_dialog(&mut self, command: Command) -> Result<(), Error> {
        self.session.act(&Action::Pause)?;
        self.dialog = Some(match command {
            Command::NewGame => Dialog::NewGame(Chooser::new(self.session)?),
            Command::Pause => Dialog::Paused,
            _ => Dialog::Help { chosen: 0 },
        });
        Ok(())
    }

    pub(super) fn close_dialog(&mut self) -> Result<(), Error> {
        self.dialog = None;
        if self.session.game().is_paused() {
            self.session.act(&Action::Resume)?;
        }
        Ok(())
    }

    /// The dialog was taken off the screen, and is put back unless the key closes it.
    pub(super) fn press_in(&mut self, mut dialog: Dialog, key: KeyEvent) -> Result<Flow, Error> {
        let command = match (&mut dialog, key.code, Command::of(key)) {
            (_, KeyCode::Esc, _) | (Dialog::Help { .. }, KeyCode::F(1), _) => None,
            (Dialog::Paused, KeyCode::Enter | KeyCode::Char(' '), _)
            | (Dialog::Paused, _, Some(Command::Pause)) => None,
            (Dialog::Help { chosen }, KeyCode::Enter, _) => Some(COMMANDS[*chosen].0),
            (Dialog::Solved(_), KeyCode::Enter, _) => Some(Command::NewGame),
            (Dialog::Help { .. }, _, Some(command))
            | (_, _, Some(command @ (Command::Quit | Command::Help | Command::NewGame))) => {
                Some(command)
            }
            (Dialog::NewGame(chooser), ..) => match chooser.press(key, self.size) {
                Some(saved) => return self.switch_to(saved).map(|()| Flow::Continue),
                None => return self.keep(dialog),
            },
            (Dialog::Help { chosen }, ..) => {
                *chosen = match direction(key, true) {
                    Some((0, _)) if *chosen < FIRST_COLUMN => {
                        (*chosen + FIRST_COLUMN).min(LISTED - 1)
                    }
                    Some((0, _)) => *chosen - FIRST_COLUMN,
                    Some((down, _)) => (*chosen + LISTED).wrapping_add_signed(down) % LISTED,
                    None => *chosen,
                };
                return self.keep(dialog);
            }
            _ => return self.keep(dialog),
        };
        self.close_dialog()?;
        command.map_or(Ok(Flow::Continue), |command| self.obey(command))
    }

    fn keep(&mut self, dialog: Dialog) -> Result<Flow, Error> {
        self.dialog = Some(dialog);
        Ok(Flow::Continue)
    }

    /// Starts the game whose puzzle has been made meanwhile, if there is one.
    pub(super) fn collect_puzzle(&mut self) -> Result<(), Error> {
        let Some(Dialog::NewGame(chooser)) = &mut self.dialog else {
            return Ok(());
        };
        let Some((puzzle, level)) = chooser.made_puzzle() else {
            return Ok(());
        };
        self.close_dialog()?;
        self.replaced =
            Some(self.session.start(&puzzle?, level)?).filter(|saved| !saved.game.is_solved());
        self.selection = first_empty_cell(self.session.game());
        self.message = self
            .replaced
            .as_ref()
            .map(|_| self.session.words.get("play-replaced"));
        Ok(())
    }

    pub(super) fn draw_dialog(&self, canvas: &mut Canvas, dialog: &Dialog) {
        match dialog {
            Dialog::Help { chosen } => self.draw_help(canvas, *chosen),
            Dialog::Paused => self.draw_pause(canvas),
            Dialog::NewGame(chooser) => chooser.draw(canvas, self.session.words),
            Dialog::Solved(lines) => self.draw_congratulation(canvas, lines),
        }
    }

    fn draw_help(&self, canvas: &mut Canvas, chosen: usize) {
        let (session, words, theme) = (&*self.session, self.session.words, canvas.theme);
        let width = canvas.dialog_width(72);
        let mut basics = wrap(&words.get("play-help"), width, Style::new());
        basics.push(Line::default());
        let top = basics.len();
        let inside = canvas.dialog(&words.get("menu-help"), width, top + FIRST_COLUMN + 2);
        canvas.lines(inside, basics);

        for (index, &(command, ..)) in COMMANDS[..LISTED].iter().enumerate() {
            let (key, label) = command.names(session);
            let state = match command {
                Command::Check => Some(session.game().options().check),
                Command::AutoClear => Some(session.game().options().auto_clear),
                Command::Clock => Some(session.shows_clock),
                _ => None,
            };
            let label = match state {
                Some(is_on) => format!("{label} [{}] ", if is_on { '✓' } else { ' ' }),
                None => format!("{label} "),
            };
            let mut line = theme.key_line(&key, 5, &label);
            if index == chosen {
                line.spans[1].style = theme.cursor();
            }
            let half = inside.width / 2;
            let column = Rect {
                x: inside.x + (index / FIRST_COLUMN) as u16 * half,
                width: half,
                ..inside
            };
            canvas.button(
                column,
                top + index % FIRST_COLUMN,
                line,
                Target::Command(command),
            );
        }
        canvas.buttons(
            inside,
            [(
                "Esc".to_owned(),
                words.get("button-back"),
                Target::Key(KeyCode::Esc),
            )],
        );
    }

    fn draw_pause(&self, canvas: &mut Canvas) {
        let (session, words, theme) = (&*self.session, self.session.words, canvas.theme);
        let width = canvas.dialog_width(68);
        let clock = if session.shows_clock {
            format!(" · {}", session.clock())
        } else {
            String::new()
        };
        let mut lines = vec![
            Line::styled(format!("{}{clock}", session.title()), theme.faint()).centered(),
            Line::default(),
            Line::styled(words.get("rules-title"), theme.strong()),
        ];
        lines.extend(wrap(
            &words.rules(session.game().shape()).join("\n"),
            width,
            Style::new(),
        ));
        lines.extend([Line::default(), Line::default()]);
        let inside = canvas.notice(&words.get("play-paused"), width, lines);
        canvas.buttons(
            inside,
            [
                (
                    "p".to_owned(),
                    words.get("button-continue"),
                    Target::Key(KeyCode::Esc),
                ),
                (
                    "q".to_owned(),
                    words.get("button-quit"),
                    Target::Command(Command::Quit),
                ),
            ],
        );
    }

    fn draw_congratulation(&self, canvas: &mut Canvas, text: &[String]) {
        self.draw_game(canvas);
        let (words, theme) = (self.session.words, canvas.theme);
        let width = canvas.dialog_width(54);
        let mut lines = vec![Line::styled("★  ★  ★", theme.good()), Line::default()];
        for (index, sentence) in text.iter().enumerate() {
            lines.extend(wrap(
                sentence,
                width,
                if index == 0 {
                    theme.good()
                } else {
                    Style::new()
                },
            ));
        }
        lines.extend([Line::default(), Line::default()]);
        let inside = canvas.notice(
            &self.session.title(),
            width,
            lines.into_iter().map(Line::centered).collect(),
        );
        canvas.buttons(
            inside,
            [
                (
                    words.get("key-enter"),
                    words.get("menu-new-game"),
                    Target::Command(Command::NewGame),
                ),
                (
                    "Esc".to_owned(),
                    words.get("button-back"),
                    Target::Key(KeyCode::Esc),
                ),
                (
                    "q".to_owned(),
                    words.get("button-quit"),
                    Target::Command(Command::Quit),
                ),
            ],
        );
    }
}
