//! How the tournament's scenes look.

use ninefold_core::grid::Cell;
use ninefold_game::tournament::{Admission, MAX_PLAYERS, Wrong};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::screen::{Play, Scene, Screen, Target};
use super::table;
use crate::clock;
use crate::screen::{Face, Page, Theme, Writing, wrap};

type Canvas<'a> = crate::screen::Canvas<'a, Target>;

const TEXT_WIDTH: u16 = 68;

impl Screen {
    pub(super) fn draw_scene(&self, canvas: &mut Canvas) {
        let (desk, words, theme) = (&self.desk, self.desk.words, canvas.theme);
        let width = canvas.dialog_width(TEXT_WIDTH);
        let paragraph = |text: &str, style| wrap(text, width, style);
        let (paragraphs, enter, escape) = match (
            &self.scene,
            Page::fit(desk.shape(), canvas.area().as_size()),
        ) {
            (Scene::Ready(_) | Scene::Playing(_), None) => {
                return Page::draw_too_small(canvas, desk.shape(), words);
            }
            (Scene::Playing(play), Some(page)) => return self.draw_play(canvas, page, play),
            (Scene::Lobby { typed, refusal }, _) => {
                let mut field = Line::from(vec![
                    Span::styled(
                        format!("{} ", words.get("tournament-nickname")),
                        theme.strong(),
                    ),
                    Span::styled(typed.clone(), theme.accent().bold()),
                    Span::styled(" ", theme.cursor()),
                ]);
                if typed.is_empty() && !desk.tournament.players.is_empty() {
                    let tip = format!(" {}", words.get("tournament-known-players"));
                    field.push_span(Span::styled(tip, theme.faint()));
                }
                let mut paragraphs = vec![
                    paragraph(&desk.introduction(), Style::new()),
                    self.ranking(None, theme),
                    vec![field],
                ];
                paragraphs.extend(
                    refusal
                        .iter()
                        .map(|refusal| paragraph(refusal, theme.bad())),
                );
                (paragraphs, "button-continue", "button-quit")
            }
            (Scene::Ready(player), _) => {
                let paragraphs = vec![
                    paragraph(&desk.greeting(player), theme.good()),
                    paragraph(&words.rules(desk.shape()).join("\n"), Style::new()),
                    paragraph(&words.get("tournament-how"), Style::new()),
                    paragraph(&words.get("tournament-no-pause"), theme.strong()),
                ];
                (
                    paragraphs,
                    if player.resumes {
                        "button-continue"
                    } else {
                        "button-start-clock"
                    },
                    "button-back",
                )
            }
            (Scene::Finished(turn), _) => {
                let result = paragraph(&desk.result(turn), theme.good())
                    .into_iter()
                    .map(Line::centered)
                    .collect();
                (
                    vec![result, self.ranking(Some(turn), theme)],
                    "button-continue",
                    "button-quit",
                )
            }
        };
        let mut lines = paragraphs.join(&Line::default());
        lines.extend([Line::default(), Line::default()]);
        let inside = canvas.notice(&desk.heading(), width, lines);
        let enter = (
            words.get("key-enter"),
            words.get(enter),
            Target::Key(KeyCode::Enter),
        );
        canvas.buttons(
            inside,
            [
                enter,
                (
                    "Esc".to_owned(),
                    words.get(escape),
                    Target::Key(KeyCode::Esc),
                ),
            ],
        );
    }

    /// All five places, with the free ones faint.
    fn ranking(&self, player: Option<&Admission>, theme: Theme) -> Vec<Line<'static>> {
        let ranking = self.desk.tournament.ranking();
        let rows = table::rows(&ranking, self.desk.words);
        let width = Line::raw(&rows[0]).width();
        let rank_width = self.desk.words.get("ranking-rank").chars().count();
        let line =
            |text: &str, style| Line::from(Span::styled(format!(" {text} "), style)).centered();
        let mut lines = vec![
            line(&rows[0], theme.strong()),
            line(&"─".repeat(width), theme.faint()),
        ];
        for (standing, row) in ranking.iter().zip(&rows[1..]) {
            let is_player = player.is_some_and(|player| player.nickname == standing.nickname);
            lines.push(line(
                row,
                if is_player {
                    theme.cursor()
                } else {
                    Style::new()
                },
            ));
        }
        for rank in ranking.len() + 1..=MAX_PLAYERS {
            lines.push(line(
                &format!("{:width$}", format!("{rank:>rank_width$}   ·")),
                theme.faint(),
            ));
        }
        lines
    }

    fn draw_play(&self, canvas: &mut Canvas, page: Page, play: &Play) {
        let (desk, words, theme) = (&self.desk, self.desk.words, canvas.theme);
        canvas.header(
            page.header,
            &desk.about(&play.turn, "tournament-turn"),
            &clock::to_seconds(desk.time(&play.turn)),
        );
        canvas.board(
            page.board,
            play.cursor,
            &[],
            |cell| self.face(play, cell, theme),
            Target::Cell,
        );

        let symbols = self.symbols();
        let keys = canvas.keypad(
            page.panel,
            desk.shape(),
            symbols,
            |_| true,
            |digit| Target::Key(KeyCode::Char(symbols.glyph(digit))),
        );
        let buttons = [
            ("Tab", "menu-symbols", KeyCode::Tab),
            ("F1", "menu-help", KeyCode::F(1)),
            ("Esc", "button-leave", KeyCode::Esc),
        ];
        for (row, (key, label, code)) in (keys + 1..).zip(buttons) {
            canvas.button(
                page.panel,
                row,
                theme.key_line(key, 3, &words.get(label)),
                Target::Key(code),
            );
        }

        let (text, style) = match play.last_entry {
            None => (words.get("tournament-how"), theme.faint()),
            Some((entry, verdict)) => (
                desk.verdict(entry, verdict, symbols),
                if verdict.is_ok() {
                    theme.good()
                } else {
                    theme.bad()
                },
            ),
        };
        let below_buttons = keys as u16 + 5;
        let beside = Rect {
            y: page.panel.y + below_buttons,
            ..page.panel
        }
        .intersection(page.panel);
        let fits_footer = wrap(&text, page.footer.width, style).len() <= page.footer.height.into();
        let area = if fits_footer || beside.is_empty() {
            page.footer
        } else {
            beside
        };
        canvas.lines(area, wrap(&text, area.width, style));

        if play.shows_help {
            let width = canvas.dialog_width(TEXT_WIDTH);
            let paragraphs = [
                words.rules(desk.shape()).join("\n"),
                words.get("tournament-how"),
                desk.introduction(),
                words.get("tournament-no-pause"),
            ];
            canvas.notice(
                &words.get("menu-help"),
                width,
                wrap(&paragraphs.join("\n\n"), width, Style::new()),
            );
        }
    }

    fn face(&self, play: &Play, cell: Cell, theme: Theme) -> Face {
        let attempt = self.desk.attempt(&play.turn);
        let is_cursor = cell == play.cursor;
        let ground = if is_cursor {
            theme.cursor()
        } else {
            Style::new()
        };
        let Some(digit) = attempt.board().get(cell) else {
            return Face {
                ground,
                ..Face::default()
            };
        };

        let is_given = attempt.problem().clues().get(cell).is_some();
        let clashes = matches!(play.last_entry, Some((_, Err(Wrong::Repeated(_, _, other)))) if other == cell);
        let style = theme.digit(digit, self.symbols(), is_given, ground);
        let (sign, style) = if clashes {
            ('!', style.patch(theme.clash()))
        } else {
            (' ', style)
        };
        Face {
            ground,
            writing: Writing::Digit {
                glyph: self.symbols().glyph(digit),
                sign,
                style,
            },
            ..Face::default()
        }
    }
}
