//! One palette for light and dark terminals, so that nothing has to guess the background.
//!
//! Text on the terminal's own background is in its own colour or a mid-tone. Every highlight sets both
//! colours. Without colour, bold, faint, underline and reverse take over.

use ninefold_core::grid::Digit;
use ninefold_formats::native::Symbols;
use ratatui::style::{Color, Modifier, Style};

/// The styles of all that is drawn.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme {
    pub has_colour: bool,
}

const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);

/// Red, blue, yellow, green, orange, violet, cyan, pink and grey.
const STRONG: [u8; 9] = [203, 75, 226, 77, 208, 141, 87, 218, 250];
const PALE: [u8; 9] = [217, 117, 228, 157, 215, 183, 159, 225, 250];

impl Theme {
    /// Follows <https://no-color.org>.
    pub fn from_environment() -> Self {
        Self {
            has_colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
        }
    }

    fn pick(self, coloured: Style, plain: Modifier) -> Style {
        if self.has_colour {
            coloured
        } else {
            Style::new().add_modifier(plain)
        }
    }

    fn foreground(self, colour: u8, plain: Modifier) -> Style {
        self.pick(Style::new().fg(Color::Indexed(colour)), plain)
    }

    /// Black on a colour.
    fn highlight(self, colour: u8, plain: Modifier) -> Style {
        self.pick(Style::new().fg(BLACK).bg(Color::Indexed(colour)), plain)
    }

    pub fn strong(self) -> Style {
        Style::new().bold()
    }

    pub fn faint(self) -> Style {
        self.foreground(244, Modifier::DIM)
    }

    /// Entries, keys and titles.
    pub fn accent(self) -> Style {
        self.foreground(33, Modifier::empty())
    }

    /// A cage's sum, a diagonal, or another sign of a variant's rules.
    pub fn rule_sign(self) -> Style {
        self.foreground(134, Modifier::empty())
    }

    pub fn good(self) -> Style {
        self.foreground(35, Modifier::empty()).bold()
    }

    pub fn bad(self) -> Style {
        self.foreground(196, Modifier::empty()).bold()
    }

    pub fn centre_mark(self, background: Style) -> Style {
        match background.bg {
            _ if background == self.cursor() => Style::new(),
            Some(_) => self.foreground(240, Modifier::DIM),
            None => self.faint(),
        }
    }

    /// Corner marks share their places with centre marks, and are told apart by an underline.
    pub fn corner_mark(self, background: Style) -> Style {
        let style = if background.bg.is_some() {
            self.centre_mark(background)
        } else {
            self.foreground(166, Modifier::DIM)
        };
        style.underlined()
    }

    /// The cell under the cursor, and the chosen line of a menu.
    pub fn cursor(self) -> Style {
        self.pick(
            Style::new().fg(WHITE).bg(Color::Indexed(26)),
            Modifier::REVERSED,
        )
    }

    /// The other selected cells.
    pub fn selected(self) -> Style {
        self.highlight(153, Modifier::REVERSED)
    }

    /// The digit under the cursor, wherever else it is.
    pub fn same_digit(self) -> Style {
        self.highlight(222, Modifier::BOLD | Modifier::UNDERLINED)
    }

    /// A key of the keypad.
    pub fn key(self) -> Style {
        self.accent().bold()
    }

    /// Givens are bold and entries are not, so they differ without colour too.
    pub fn digit(self, digit: Digit, symbols: Symbols, is_given: bool, background: Style) -> Style {
        let style = match symbols {
            Symbols::Colours => self.swatch(digit),
            _ if is_given || background == self.cursor() => Style::new(),
            _ if background.bg.is_some() => self.foreground(20, Modifier::empty()),
            _ => self.accent(),
        };
        if is_given { style.bold() } else { style }
    }

    /// A digit that breaks a rule or is wrong. A sign beside it says the same.
    pub fn clash(self) -> Style {
        self.pick(
            Style::new().fg(WHITE).bg(Color::Indexed(160)),
            Modifier::empty(),
        )
    }

    /// The lines around where a hint says to look.
    pub fn hint_frame(self) -> Style {
        self.foreground(208, Modifier::empty()).not_dim()
    }

    /// Where a hint says to look, on a board with few lines or with cages or regions.
    /// Without colour the cells are hatched instead.
    pub fn hint_area(self) -> Style {
        self.highlight(230, Modifier::empty())
    }

    /// What a hint reasons from, or holds to be true.
    pub fn hint_reason(self) -> Style {
        self.highlight(114, Modifier::BOLD | Modifier::UNDERLINED)
    }

    /// The other half of a hint's pattern.
    pub fn hint_other(self) -> Style {
        self.highlight(183, Modifier::ITALIC | Modifier::UNDERLINED)
    }

    /// What a hint removes.
    pub fn hint_removed(self) -> Style {
        self.pick(
            Style::new().fg(WHITE).bg(Color::Indexed(160)),
            Modifier::REVERSED,
        )
        .crossed_out()
    }

    /// A cell that the player has painted, with a colour from 1.
    pub fn painted(self, colour: u8) -> Style {
        self.highlight(
            PALE[usize::from(colour - 1) % PALE.len()],
            Modifier::empty(),
        )
    }

    /// A digit that is drawn as a colour.
    pub fn swatch(self, digit: Digit) -> Style {
        self.highlight(
            STRONG[usize::from(digit.get() - 1) % STRONG.len()],
            Modifier::empty(),
        )
    }
}
