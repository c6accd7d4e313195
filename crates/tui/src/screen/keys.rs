use ninefold_core::grid::{Cell, Shape};
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// Rows down and columns right for an arrow key and, if letters are free, for hjkl and wasd.
pub(crate) fn direction(key: KeyEvent, letters_are_free: bool) -> Option<(isize, isize)> {
    let code = match key.code {
        KeyCode::Char(_) if !letters_are_free || key.modifiers.contains(KeyModifiers::CONTROL) => {
            return None;
        }
        KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
        other => other,
    };
    match code {
        KeyCode::Up | KeyCode::Char('k' | 'w') => Some((-1, 0)),
        KeyCode::Down | KeyCode::Char('j' | 's') => Some((1, 0)),
        KeyCode::Left | KeyCode::Char('h' | 'a') => Some((0, -1)),
        KeyCode::Right | KeyCode::Char('l' | 'd') => Some((0, 1)),
        _ => None,
    }
}

/// The next cell in a direction, coming back in at the far edge.
pub(crate) fn next_cell(shape: Shape, cell: Cell, (down, right): (isize, isize)) -> Cell {
    let wrap = |line: usize, by| (line + shape.side()).wrapping_add_signed(by) % shape.side();
    Cell::new(wrap(cell.row(), down), wrap(cell.column(), right))
}

/// In raw mode Ctrl+C is only a key.
pub(crate) fn is_interrupt(key: KeyEvent) -> bool {
    key.code == KeyCode::Char('c') && key.modifiers.contains(KeyModifiers::CONTROL)
}

/// The key that was meant: some terminals send Ctrl+H for Backspace.
pub(super) fn as_meant(key: KeyEvent) -> KeyEvent {
    if key.code == KeyCode::Char('h') && key.modifiers == KeyModifiers::CONTROL {
        KeyCode::Backspace.into()
    } else {
        key
    }
}
