//! What one cell of a class list holds.

use crate::is_invisible;

/// What may join an email address to the name before it, as in `Nora Field <nora@example.org>`.
const BEFORE_ADDRESS: [char; 5] = ['<', '(', '[', ',', ';'];

/// The text on one line, with single spaces, and without email addresses, invisible characters or
/// a bullet.
pub(super) fn tidy(cell: &str) -> String {
    // A spreadsheet shows these in place of a formula's result.
    if ["#N/A", "#REF!", "#VALUE!", "#NAME?"].contains(&cell.trim()) {
        return String::new();
    }
    let mut visible = cell.to_owned();
    visible.retain(|character| character.is_whitespace() || !is_invisible(character));
    let mut words: Vec<&str> = (visible.split_whitespace())
        .map(before_address)
        .filter(|word| !word.is_empty())
        .collect();
    if words.len() > 1 && is_list_marker(words[0]) {
        words.remove(0);
    }
    let text = words.join(" ");
    if cell.contains('@') {
        return text.trim_matches([' ', ',', ';', ':', '-', '–']).into();
    }
    text
}

/// A bullet, or a number such as `12.` or `3)`.
fn is_list_marker(word: &str) -> bool {
    let number = word.strip_suffix(['.', ')']);
    ["-", "*", "•"].contains(&word) || number.is_some_and(|number| number.parse::<u16>().is_ok())
}

fn before_address(word: &str) -> &str {
    match word.split_once('@') {
        Some((start, _)) => &start[..start.rfind(BEFORE_ADDRESS).unwrap_or(0)],
        None => word,
    }
}

/// Whether it could be a name, unlike a date, a code such as `4B`, or a web address.
pub(super) fn looks_like_name(cell: &str) -> bool {
    cell.contains(char::is_alphabetic) && !cell.contains(char::is_numeric) && !cell.contains("://")
}

/// Its words in lower case and without accents. `1erApellido` has `er` and `apellido`.
pub(super) fn plain_words(cell: &str) -> Vec<String> {
    let mut text = String::new();
    let mut follows_lower_case = false;
    for character in cell.chars().filter(|&each| !is_combining_accent(each)) {
        if follows_lower_case && character.is_uppercase() {
            text.push(' ');
        }
        follows_lower_case = character.is_lowercase();
        text.extend(character.to_lowercase().map(without_accent));
    }
    text.split(|character: char| !character.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

fn is_combining_accent(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36f}')
}

/// Only the letters that known headings use.
fn without_accent(letter: char) -> char {
    match letter {
        'à'..='å' | 'ª' => 'a',
        'ç' => 'c',
        'è'..='ë' | 'ę' => 'e',
        'ì'..='ï' => 'i',
        'ò'..='ö' | 'º' => 'o',
        'ù'..='ü' => 'u',
        _ => letter,
    }
}
