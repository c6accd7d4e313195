//! Characters that do not show, but may move a terminal's cursor, hide text or turn it around.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// Whether Unicode classes the character as a control, a format character or a line break.
pub fn is_invisible(character: char) -> bool {
    matches!(
        character.general_category(),
        GeneralCategory::Control
            | GeneralCategory::Format
            | GeneralCategory::LineSeparator
            | GeneralCategory::ParagraphSeparator
    )
}

/// The text with its invisible characters spelled out, so that it is safe to print.
///
/// ```
/// assert_eq!(ninefold_formats::printable("Núria\u{202e}\n"), r"Núria\u{202e}\n");
/// ```
pub fn printable(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        if is_invisible(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}
