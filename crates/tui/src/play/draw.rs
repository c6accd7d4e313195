//! How the game looks while no dialog is open.

use ninefold_formats::native::Symbols;
use ninefold_game::Stage;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::cell_styles::CellStyler;
use super::command::{EntryMode, GameCommand};
use super::screen::PlayScreen;
use super::target::{PlayCanvas, PlayTarget};
use crate::screen::{LEAST_WIDTH_FOR_BOTH, ScreenLayout, wrap};
use crate::symbols::TerminalSymbols;

/// The most needed first, since a short panel drops the last.
const BUTTONS: [GameCommand; 9] = [
    GameCommand::Help,
    GameCommand::Hint,
    GameCommand::Undo,
    GameCommand::Redo,
    GameCommand::Erase,
    GameCommand::Fill,
    GameCommand::Pause,
    GameCommand::NewGame,
    GameCommand::Quit,
];

/// The rows of the panel for the cursor's cage: its sum, and the twelve combinations that it can have.
const CAGE_ROWS: u16 = 5;

impl PlayScreen<'_> {
    pub(super) fn draw_game(&self, canvas: &mut PlayCanvas) {
        let (session, rules) = (&*self.session, self.session.rules());
        let Some(layout) = ScreenLayout::fit(rules, canvas.area().as_size()) else {
            return ScreenLayout::draw_too_small(canvas, rules, session.words);
        };
        let mut title = session.title();
        if layout.panel.is_empty() {
            title = format!(
                "{title} · {}",
                GameCommand::Mode(self.mode).names(session).1
            );
        }
        let clock = if session.shows_clock {
            session.clock()
        } else {
            String::new()
        };
        canvas.header(layout.header, &title, &clock);
        let styler = CellStyler::new(session, &self.selection, canvas.theme);
        canvas.board(
            layout.board,
            rules,
            self.selection.cursor,
            &session.hinted_cells(),
            |cell| styler.look(cell),
            PlayTarget::Cell,
        );

        // Long text takes the panel's place, so that it never covers the board.
        let (text, style) = self.text(canvas, layout);
        let whole = format!("{text} {}", self.prompt());
        let fits_footer =
            wrap(&whole, layout.footer.width, style).len() <= layout.footer.height.into();
        if fits_footer || layout.panel.is_empty() {
            let rest = self.draw_cage(canvas, layout.panel);
            self.draw_panel(canvas, rest);
            self.draw_text(canvas, layout.footer, &whole, style);
        } else {
            self.draw_text(canvas, layout.panel, &text, style);
            if session.hint.is_some() {
                canvas.button(
                    layout.footer,
                    0,
                    self.prompt(),
                    PlayTarget::Command(GameCommand::Hint),
                );
            }
        }
    }

    fn text(&self, canvas: &PlayCanvas, layout: ScreenLayout) -> (String, Style) {
        let session = &*self.session;
        match (&self.message, &session.hint) {
            (Some(message), _) => (message.clone(), Style::new()),
            (None, Some((advice, stage))) => (session.hint_text(advice, *stage), Style::new()),
            (None, None) if session.game().is_solved() => {
                (session.solved_in(), canvas.theme.good())
            }
            (None, None) if layout.panel.is_empty() && session.has_cages() => {
                let cursor = self.selection.cursor;
                let lines = [session.cage_line(cursor), session.describe(cursor)];
                (lines.join("\n"), Style::new())
            }
            (None, None)
                if layout.board.cell.width < LEAST_WIDTH_FOR_BOTH && !session.has_cages() =>
            {
                (
                    session.describe_fully(self.selection.cursor),
                    canvas.theme.faint(),
                )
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
    fn draw_text(&self, canvas: &mut PlayCanvas, area: Rect, text: &str, style: Style) {
        let lines = wrap(text, area.width, style);
        let height = usize::from(area.height);
        if lines.len() <= height {
            return canvas.lines(area, lines);
        }
        let pages: Vec<&[Line]> = lines.chunks(height.saturating_sub(1).max(1)).collect();
        let page = self.page % pages.len();
        canvas.lines(area, pages[page].iter().cloned());
        if height > 1 {
            let words = self.session.words;
            let label = words.format(
                "menu-page",
                &[("page", (page + 1).into()), ("pages", pages.len().into())],
            );
            let line = canvas.theme.key_line(&words.get("key-space"), 0, &label);
            canvas.button(area, height - 1, line, PlayTarget::Key(KeyCode::PageDown));
        }
    }

    /// Draws the cursor's cage at the foot of the panel, and returns the rest of the panel.
    fn draw_cage(&self, canvas: &mut PlayCanvas, panel: Rect) -> Rect {
        if !self.session.has_cages() {
            return panel;
        }
        let height = panel.height.saturating_sub(CAGE_ROWS);
        let area = Rect {
            y: panel.y + height,
            height: panel.height - height,
            ..panel
        };
        let [sum, combinations] = self.session.cage_summary(self.selection.cursor);
        let mut lines = vec![Line::styled(sum, canvas.theme.rule_sign().bold())];
        lines.extend(wrap(&combinations, panel.width, Style::new()));
        if lines.len() > CAGE_ROWS.into() {
            lines[usize::from(CAGE_ROWS) - 1] = Line::raw("…");
        }
        canvas.lines(area, lines);
        Rect {
            height: height.saturating_sub(1),
            ..panel
        }
    }

    fn draw_panel(&self, canvas: &mut PlayCanvas, panel: Rect) {
        let (session, game, theme) = (&*self.session, self.session.game(), canvas.theme);
        let commands = || {
            EntryMode::ALL
                .map(GameCommand::Mode)
                .into_iter()
                .chain(BUTTONS)
        };
        let key_width = commands()
            .map(|command| command.names(session).0.len())
            .max()
            .unwrap_or(0);
        let line = |command: GameCommand| {
            let (key, label) = command.names(session);
            theme.key_line(&key, key_width, &label)
        };

        for (row, mode) in EntryMode::ALL.into_iter().enumerate() {
            let mut line = line(GameCommand::Mode(mode));
            if mode == self.mode {
                line.push_span(" ");
                line.spans[1..]
                    .iter_mut()
                    .for_each(|span| span.style = theme.cursor());
            }
            canvas.button(
                panel,
                row,
                line,
                PlayTarget::Command(GameCommand::Mode(mode)),
            );
        }
        let keypad = Rect {
            y: panel.y + EntryMode::ALL.len() as u16 + 1,
            ..panel
        }
        .intersection(panel);
        let symbols = if self.mode == EntryMode::Colour {
            Symbols::Colours.fitted_to(game.shape())
        } else {
            session.symbols()
        };
        let is_wanted = |digit| self.mode == EntryMode::Colour || game.remaining(digit) > 0;
        let rows = canvas.keypad(keypad, game.shape(), symbols, is_wanted, PlayTarget::Digit);
        for (row, command) in (rows + 1..).zip(BUTTONS) {
            canvas.button(keypad, row, line(command), PlayTarget::Command(command));
        }
    }
}
