//! How the tournament's scenes look.

use ninefold_core::grid::Cell;
use ninefold_game::tournament::{Admission, Standing, Wrong};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::scene::{PlayScene, Scene, SceneTarget};
use super::session::{NewNickname, TournamentSession};
use crate::screen::{Canvas, CellLook, CellSymbols, ScreenLayout, Theme, wrap};
use crate::symbols::TerminalSymbols;

type SceneCanvas<'a> = Canvas<'a, SceneTarget>;

const TEXT_WIDTH: u16 = 72;

/// The rows that a scene needs besides the lines of its ranking, with room for a refusal.
const ROWS_BESIDE_RANKING: u16 = 17;

/// The ranking always has lines for the default number of players.
const FEWEST_RANKING_LINES: usize = 5;

/// The key's name, the id of its label, and the key.
const PANEL_BUTTONS: [(&str, &str, KeyCode); 3] = [
    ("Tab", "menu-symbols", KeyCode::Tab),
    ("F1", "menu-help", KeyCode::F(1)),
    ("Esc", "button-leave", KeyCode::Esc),
];

pub(super) fn draw_scene(canvas: &mut SceneCanvas, session: &TournamentSession, scene: &Scene) {
    let (words, theme) = (session.words, canvas.theme);
    let width = canvas.dialog_width(TEXT_WIDTH);
    let paragraph = |text: &str, style| wrap(text, width, style);
    let layout = ScreenLayout::fit(session.rules(), canvas.area().as_size());
    let room = usize::from(canvas.area().height.saturating_sub(ROWS_BESIDE_RANKING));
    let (paragraphs, enter, escape) = match (scene, layout) {
        (Scene::Ready(_) | Scene::Playing(_), None) => {
            return ScreenLayout::draw_too_small(canvas, session.rules(), words);
        }
        (Scene::Playing(play), Some(layout)) => return draw_play(canvas, session, layout, play),
        (Scene::Confirming(doubt), _) => return draw_question(canvas, session, doubt),
        (Scene::Lobby { typed, refusal }, _) => {
            let mut paragraphs = vec![
                paragraph(&session.introduction(), Style::new()),
                ranking(session, None, room, theme),
                vec![nickname_field(session, typed, theme)],
            ];
            paragraphs.extend(refusal.iter().map(|text| paragraph(text, theme.bad())));
            (paragraphs, "button-continue", "button-quit")
        }
        (Scene::Ready(player), _) => {
            let paragraphs = vec![
                paragraph(&words.turn_greeting(player), theme.good()),
                paragraph(&words.rules_of(session.rules()).join("\n"), Style::new()),
                paragraph(&words.get("tournament-how"), Style::new()),
                paragraph(&words.get("tournament-no-pause"), theme.strong()),
            ];
            let enter = if player.resumes {
                "button-continue"
            } else {
                "button-start-clock"
            };
            (paragraphs, enter, "button-back")
        }
        (Scene::Finished(turn), _) => {
            let result = paragraph(&session.result(turn), theme.good());
            let paragraphs = vec![
                result.into_iter().map(Line::centered).collect(),
                ranking(session, Some(turn), room, theme),
            ];
            (paragraphs, "button-continue", "button-quit")
        }
    };
    let mut lines = paragraphs.join(&Line::default());
    lines.extend([Line::default(), Line::default()]);
    let inside = canvas.notice(&session.heading(), width, lines);
    let button = |name: String, label, key| (name, words.get(label), SceneTarget::Key(key));
    let buttons = [
        button(words.get("key-enter"), enter, KeyCode::Enter),
        button("Esc".to_owned(), escape, KeyCode::Esc),
    ];
    canvas.buttons(inside, buttons);
}

fn draw_question(canvas: &mut SceneCanvas, session: &TournamentSession, doubt: &NewNickname) {
    let (words, width) = (session.words, canvas.dialog_width(TEXT_WIDTH));
    let mut lines = wrap(&doubt.question(words), width, canvas.theme.strong());
    // Two long nicknames fill a row, so with them the way back goes on the next.
    lines.extend(vec![
        Line::default();
        2 + usize::from(doubt.meant.is_some())
    ]);
    let inside = canvas.notice(&session.heading(), width, lines);
    let button = |name: &str, label, key| (name.to_owned(), label, SceneTarget::Key(key));
    let yes = |label| button(&words.get("key-enter"), label, KeyCode::Enter);
    let back = button("Esc", words.get("button-back"), KeyCode::Esc);
    if let Some(meant) = &doubt.meant {
        let no = words.about_player("nickname-i-am-new", &doubt.typed);
        let yes = yes(words.about_player("nickname-i-am", meant));
        let above = Rect {
            height: inside.height.saturating_sub(1),
            ..inside
        };
        canvas.buttons(above, [yes, button("N", no, KeyCode::Char('n'))]);
        canvas.buttons(inside, [back]);
    } else {
        canvas.buttons(inside, [yes(words.get("button-yes")), back]);
    }
}

fn nickname_field(session: &TournamentSession, typed: &str, theme: Theme) -> Line<'static> {
    let label = format!("{} ", session.words.get("tournament-nickname"));
    let mut field = Line::from(vec![
        Span::styled(label, theme.strong()),
        Span::styled(typed.to_owned(), theme.accent().bold()),
        Span::styled(" ", theme.cursor()),
    ]);
    if typed.is_empty() && !session.tournament().players.is_empty() {
        let tip = format!(" {}", session.words.get("tournament-known-players"));
        field.push_span(Span::styled(tip, theme.faint()));
    }
    field
}

/// The best players that fit in `room` lines, with this player's line highlighted and always among them.
/// A small tournament also shows its free places.
fn ranking(
    session: &TournamentSession,
    player: Option<&Admission>,
    room: usize,
    theme: Theme,
) -> Vec<Line<'static>> {
    let (words, tournament) = (session.words, session.tournament());
    let is_player =
        |standing: &Standing| player.is_some_and(|player| player.seat == Some(standing.seat));
    let mut ranking = tournament.ranking();
    let (count, room) = (ranking.len(), room.max(FEWEST_RANKING_LINES));
    if count > room {
        let is_player_below = ranking[room - 1..].iter().any(is_player);
        let best = room - 1 - usize::from(is_player_below);
        ranking.retain(|standing| standing.rank <= best || is_player(standing));
    }

    let rows = words.ranking_lines(&ranking, tournament.settings);
    let width = Line::raw(&rows[0]).width();
    let rank_width = words.get("ranking-rank").chars().count();
    let line = |text: &str, style| Line::from(Span::styled(format!(" {text} "), style)).centered();
    let mut lines = vec![
        line(&rows[0], theme.strong()),
        line(&"─".repeat(width), theme.faint()),
    ];
    for (standing, row) in ranking.iter().zip(&rows[1..]) {
        let style = if is_player(standing) {
            theme.cursor()
        } else {
            Style::new()
        };
        lines.push(line(row, style));
    }
    if count > room {
        let more = [("count", (count - ranking.len()).into())];
        lines.push(line(&words.format("ranking-more", &more), theme.faint()));
    }
    for rank in count + 1..=tournament.settings.players.min(FEWEST_RANKING_LINES) {
        let free_place = format!("{rank:>rank_width$}  ·");
        lines.push(line(&format!("{free_place:width$}"), theme.faint()));
    }
    lines
}

fn draw_play(
    canvas: &mut SceneCanvas,
    session: &TournamentSession,
    layout: ScreenLayout,
    play: &PlayScene,
) {
    let (words, theme) = (session.words, canvas.theme);
    let clock = words.time_to_seconds(session.time(&play.turn));
    canvas.header(layout.header, &words.turn_title(&play.turn), &clock);
    let look = |cell| cell_look(session, play, cell, theme);
    canvas.board(
        layout.board,
        session.rules(),
        play.cursor,
        &[],
        look,
        SceneTarget::Cell,
    );
    let below_buttons = draw_panel(canvas, session, layout.panel);

    let (text, style) = match play.last_entry {
        None => (words.get("tournament-how"), theme.faint()),
        Some((entry, verdict @ Ok(()))) => (session.verdict(entry, verdict), theme.good()),
        Some((entry, verdict)) => (session.verdict(entry, verdict), theme.bad()),
    };
    let fits_footer = wrap(&text, layout.footer.width, style).len() <= layout.footer.height.into();
    let area = if fits_footer || below_buttons.is_empty() {
        layout.footer
    } else {
        below_buttons
    };
    canvas.lines(area, wrap(&text, area.width, style));

    if play.shows_help {
        draw_help(canvas, session);
    }
}

/// Draws the keypad and the buttons, and returns the room that is left below them.
fn draw_panel(canvas: &mut SceneCanvas, session: &TournamentSession, panel: Rect) -> Rect {
    let symbols = session.symbols();
    let key = |digit| SceneTarget::Key(KeyCode::Char(symbols.glyph(digit)));
    let first_button = canvas.keypad(panel, session.shape(), symbols, |_| true, key) + 1;
    for (row, (name, label, key)) in (first_button..).zip(PANEL_BUTTONS) {
        let line = canvas.theme.key_line(name, 3, &session.words.get(label));
        canvas.button(panel, row, line, SceneTarget::Key(key));
    }
    let y = panel.y + (first_button + PANEL_BUTTONS.len() + 1) as u16;
    Rect { y, ..panel }.intersection(panel)
}

fn draw_help(canvas: &mut SceneCanvas, session: &TournamentSession) {
    let (words, width) = (session.words, canvas.dialog_width(TEXT_WIDTH));
    let paragraphs = [
        words.rules_of(session.rules()).join("\n"),
        words.get("tournament-how"),
        format!(
            "{} {}",
            session.introduction(),
            words.get("tournament-formula")
        ),
        words.get("tournament-no-pause"),
    ];
    let lines = wrap(&paragraphs.join("\n\n"), width, Style::new());
    canvas.notice(&words.get("menu-help"), width, lines);
}

fn cell_look(session: &TournamentSession, play: &PlayScene, cell: Cell, theme: Theme) -> CellLook {
    let (attempt, symbols) = (session.attempt(&play.turn), session.symbols());
    let background = if cell == play.cursor {
        theme.cursor()
    } else {
        Style::new()
    };
    let text = attempt
        .board()
        .get(cell)
        .map_or(CellSymbols::Nothing, |digit| {
            let is_given = attempt.problem().clues().get(cell).is_some();
            let style = theme.digit(digit, symbols, is_given, background);
            let (sign, style) = match play.last_entry {
                Some((_, Err(Wrong::Repeated(_, _, other)))) if other == cell => {
                    ('!', style.patch(theme.clash()))
                }
                _ => (' ', style),
            };
            let glyph = symbols.glyph(digit);
            CellSymbols::Digit { glyph, sign, style }
        });
    CellLook {
        background,
        tag: None,
        text,
    }
}
