use std::fmt;
use std::str::FromStr;

use caseless::Caseless;
use ninefold_formats::is_invisible;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthStr;

/// A player's name. Two are equal if they differ only in case, spacing or Unicode form.
#[derive(Clone, Debug)]
pub struct Nickname {
    spelling: String,
    key: String,
}

/// Why some text is not a [`Nickname`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NicknameError {
    /// Nothing that can be seen.
    #[error("a nickname cannot be empty")]
    Empty,
    /// A character that steers the terminal or the direction of text.
    #[error("a nickname cannot hold control characters")]
    Control,
    /// Wider than [`Nickname::MAX_WIDTH`].
    #[error("a nickname can be at most {} characters wide", Nickname::MAX_WIDTH)]
    TooLong,
}

/// Accents and joiners have no width, so the width alone would not bound the length.
const MAX_BYTES: usize = 200;

impl Nickname {
    /// The most columns that a nickname takes on a terminal. A wide character takes two.
    pub const MAX_WIDTH: usize = 20;

    /// The nickname as it was typed, with single spaces between its words.
    pub fn as_str(&self) -> &str {
        &self.spelling
    }

    /// How many letters are added, dropped, changed or swapped, if few enough for a slip. Accents count for none.
    pub(super) fn slips_from(&self, other: &Self) -> Option<usize> {
        let [one, other] = [self, other].map(|nickname| {
            let letters = nickname.key.chars();
            String::from_iter(letters.filter(|&letter| !is_combining_mark(letter)))
        });
        // "Jo" is not a mistyped "Bo", but "Anna" may be "Ana", and "Alexsandre" may be "Alexander".
        let most = match one.chars().count().max(other.chars().count()) {
            ..3 => 0,
            3..8 => 1,
            8.. => 2,
        };
        Some(strsim::osa_distance(&one, &other)).filter(|&slips| slips <= most)
    }

    fn from_spelling(spelling: String) -> Self {
        // Unicode's "compatibility caseless match" (D146).
        let folded = spelling
            .nfd()
            .default_case_fold()
            .nfkd()
            .default_case_fold()
            .nfkd();
        let key = folded
            .filter(|&character| !character.is_whitespace() && !is_joiner(character))
            .collect();
        Self { spelling, key }
    }

    /// A nickname that was accepted once. Widths and invisible characters change between versions
    /// of Unicode, and that must not make a stored tournament unreadable. Control characters never change.
    pub fn stored(spelling: &str) -> Result<Self, NicknameError> {
        if spelling.len() > MAX_BYTES {
            return Err(NicknameError::TooLong);
        }
        if spelling.chars().any(char::is_control) {
            return Err(NicknameError::Control);
        }
        Ok(Self::from_spelling(
            spelling.split_whitespace().collect::<Vec<_>>().join(" "),
        ))
    }
}

impl FromStr for Nickname {
    type Err = NicknameError;

    fn from_str(text: &str) -> Result<Self, NicknameError> {
        let nickname = Self::stored(text.trim())?;
        let is_refused = |character| is_invisible(character) && !is_joiner(character);
        if text.trim().chars().any(is_refused) {
            Err(NicknameError::Control)
        } else if nickname.key.width() == 0 {
            Err(NicknameError::Empty)
        } else if nickname.spelling.width() > Self::MAX_WIDTH {
            Err(NicknameError::TooLong)
        } else {
            Ok(nickname)
        }
    }
}

/// Emoji and Persian need these unseen characters, but they do not make a different name.
fn is_joiner(character: char) -> bool {
    matches!(character, '\u{34f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

impl PartialEq for Nickname {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Nickname {}

impl fmt::Display for Nickname {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.spelling)
    }
}
