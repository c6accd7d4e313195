//! Small operations on text. Those that give slices keep their place in the line.

/// The empty slice just before a part.
pub(crate) fn start_of(part: &str) -> &str {
    &part[..0]
}

/// The empty slice just after a part.
pub(crate) fn end_of(part: &str) -> &str {
    &part[part.len()..]
}

/// Each character as a slice of its own.
pub(crate) fn characters(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.char_indices()
        .map(move |(offset, symbol)| &text[offset..offset + symbol.len_utf8()])
}

/// The words of a title, comment or name, in lower case.
pub(crate) fn lower_words(text: &str) -> impl Iterator<Item = String> {
    text.split(|symbol: char| !symbol.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Data frames with missing values print whole numbers as `5.0`, and NumPy's `savetxt` writes
/// `5.000000000000000000e+00`.
pub(crate) fn without_point(number: &str) -> &str {
    const TWO_DIGIT_CELLS: &str = "10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25";
    let two_digits = || {
        let (tens, units) = number
            .strip_suffix("00000000000000000e+01")?
            .split_once('.')?;
        (TWO_DIGIT_CELLS.split(' ')).find(|cell| cell.split_at(1) == (tens, units))
    };
    (number.strip_suffix(".0"))
        .or_else(|| number.strip_suffix(".000000000000000000e+00"))
        .or_else(two_digits)
        .unwrap_or(number)
}

pub(crate) fn has_point(number: &str) -> bool {
    without_point(number).len() < number.len()
}

/// Whether the word is one of these, in either case.
pub(crate) fn is_one_of(word: &str, known: &[&str]) -> bool {
    known.iter().any(|known| known.eq_ignore_ascii_case(word))
}
