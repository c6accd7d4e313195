//! How the game looks while no dialog is open.

use ninefold_game::Stage;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::command::{Command, Mode};
use super::faces::Painter;
use super::screen::{Screen, Target};
use crate::Symbols;
use crate::screen::{Page, wrap};

pub(super) type Canvas<'a> = crate::screen::Canvas<'a, Target>;

const MODES: [Mode; 4] = [Mode::Digit, Mode::Corner, Mode::Centre, Mode::Colour];

/// The most needed first, since a short panel drops the last.
const BUTTONS: [Command; 9] = [
    Command::Help,
    Command::Hint,
    Command::Undo,
    Command::Redo,
    Command::Erase,
    Command::Fill,
    Command::Pause,
    Command::NewGame,
    Command::Quit,
];

impl Screen<'_> {
    pub(super) fn draw_game(&self, canvas: &mut Canvas) {
        let (session, shape) = (&*self.session, self.session.game().shape());
        let Some(page) = Page::fit(shape, canvas.area().as_size()) else {
            return Page::draw_too_small(canvas, shape, session.words);
        };
        let mut title = session.title();
        if page.panel.is_empty() {
            title = format!("{title} · {}", Command::Mode(self.mode).names(session).1);
        }
        canvas.header(
            page.header,
            &title,
            &if session.shows_clock {
                session.clock()
            } else {
                String::new()
            },
        );
        let painter = Painter::new(session, &self.selection, canvas.theme);
        let hinted = session
            .hint
            .as_ref()
            .map(|(advice, _)| advice.area())
            .unwrap_or_default();
        canvas.board(
            page.board,
            self.selection.cursor,
            &hinted,
            |cell| painter.face(cell),
            Target::Cell,
        );

        // Long text takes the panel's place, so that it never covers the board.
        let (text, style) = self.text(canvas);
        let whole = format!("{text} {}", self.prompt());
        let fits_footer = wrap(&whole, page.footer.width, style).len() <= page.footer.height.into();
        if fits_footer || page.panel.is_empty() {
            self.draw_panel(canvas, page.panel);
            self.draw_text(canvas, page.footer, &whole, style);
        } else {
            self.draw_text(canvas, page.panel, &text, style);
            if session.hint.is_some() {
                canvas.button(
                    page.footer,
                    0,
                    self.prompt(),
                    Target::Command(Command::Hint),
                );
            }
        }
    }

    fn text(&self, canvas: &Canvas) -> (String, Style) {
        let session = &*self.session;
        match (&self.message, &session.hint) {
            (Some(message), _) => (message.clone(), Style::new()),
            (None, Some((advice, stage))) => (session.hint_text(advice, *stage), Style::new()),
            (None, None) if session.game().is_solved() => {
                (session.solved_in(), canvas.theme.good())
            }
            (None, None) => (
                session.describe(self.selection.cursor),
                canvas.theme.faint(),
            ),
        }
    }

    /// How to get to the next stage of the hint that is showing.
    fn prompt(&self) -> String {
        match self.session.hint {
            Some((_, Stage::Where)) => self.session.words.get("play-hint-next-why"),
            Some(_) => self.session.words.get("play-hint-next-do"),
            None => String::new(),
        }
    }

    /// Text that is longer than its area turns into pages.
    fn draw_text(&self, canvas: &mut Canvas, area: Rect, text: &str, style: Style) {
        let lines = wrap(text, area.width, style);
        let height = usize::from(area.height);
        if lines.len() <= height {
            return canvas.lines(area, lines);
        }
        let pages: Vec<&[Line]> = lines.chunks(height.saturating_sub(1).max(1)).collect();
        let page = self.hint_page % pages.len();
        canvas.lines(area, pages[page].iter().cloned());
        if height > 1 {
            let words = self.session.words;
            let label = words.format(
                "menu-page",
                &[("page", (page + 1).into()), ("pages", pages.len().into())],
            );
            let line = canvas.theme.key_line(&words.get("key-space"), 0, &label);
            canvas.button(area, height - 1, line, Target::Key(KeyCode::PageDown));
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, panel: Rect) {
        let (session, game, theme) = (&*self.session, self.session.game(), canvas.theme);
        let commands = || MODES.map(Command::Mode).into_iter().chain(BUTTONS);
        let key_width = commands()
            .map(|command| command.names(session).0.len())
            .max()
            .unwrap_or(0);
        let line = |command: Command| {
            let (key, label) = command.names(session);
            theme.key_line(&key, key_width, &label)
        };

        for (row, mode) in MODES.into_iter().enumerate() {
            let mut line = line(Command::Mode(mode));
            if mode == self.mode {
                line.push_span(" ");
                line.spans[1..]
                    .iter_mut()
                    .for_each(|span| span.style = theme.cursor());
            }
            canvas.button(panel, row, line, Target::Command(Command::Mode(mode)));
        }
        let keypad = Rect {
            y: panel.y + MODES.len() as u16 + 1,
            ..panel
        }
        .intersection(panel);
        let symbols = if self.mode == Mode::Colour {
            Symbols::Colours.on(game.shape())
        } else {
            session.symbols()
        };
        let is_wanted = |digit| self.mode == Mode::Colour || game.remaining(digit) > 0;
        let rows = canvas.keypad(keypad, game.shape(), symbols, is_wanted, Target::Digit);
        for (row, command) in (rows + 1..).zip(BUTTONS) {
            canvas.button(keypad, row, line(command), Target::Command(command));
        }
    }
}
