//! Seeded random keys, clicks and window sizes, to show that no screen panics.
//!
//! A debug build also panics on a message or a variable that a language lacks.

use ratatui::buffer::Buffer;
use ratatui::crossterm::event::{
    KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;

use super::terminal::{App, TerminalEvent};

const LETTERS: &[u8] = b"???01234589 abcefgijmnopruvxyz";
const KEYS: [KeyCode; 8] = [
    KeyCode::Enter,
    KeyCode::Enter,
    KeyCode::Esc,
    KeyCode::Tab,
    KeyCode::Down,
    KeyCode::Left,
    KeyCode::F(1),
    KeyCode::Backspace,
];

pub(crate) fn play(app: &mut impl App, mut seed: u64) {
    let mut below = |bound: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % bound
    };
    for _ in 0..200 {
        let (width, height) = if below(2) == 0 {
            (80, 24)
        } else {
            (below(120) as u16, below(45) as u16)
        };
        app.draw(&mut Buffer::empty(Rect::new(0, 0, width, height)));
        let modifiers = [KeyModifiers::SHIFT, KeyModifiers::ALT]
            .get(below(8))
            .copied()
            .unwrap_or(KeyModifiers::NONE);
        let input = match below(5) {
            0 => {
                let kind =
                    [MouseEventKind::Down, MouseEventKind::Drag][below(2)](MouseButton::Left);
                TerminalEvent::Mouse(MouseEvent {
                    kind,
                    column: below(80) as u16,
                    row: below(24) as u16,
                    modifiers,
                })
            }
            1 | 2 => TerminalEvent::Key(KeyEvent::new(KEYS[below(KEYS.len())], modifiers)),
            _ => TerminalEvent::Key(KeyEvent::new(
                KeyCode::Char(LETTERS[below(LETTERS.len())].into()),
                modifiers,
            )),
        };
        app.handle(input)
            .expect("no input ends a game with an error");
    }
}
