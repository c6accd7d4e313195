//! One line, seen as a possible row of a grid.

use std::ops::Range;

use crate::input::Line;
use crate::read::candidates::entry_of;
use crate::read::cells::{Symbol, is_blank_mark, is_plain_cell};
use crate::read::detect::is_comment;
use crate::read::passage::{characters, is_number};

/// What a line looks like by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::read) enum RowKind {
    /// White space, markup or a comment.
    Empty,
    Rule,
    /// Only this mark and bars: a rule, or a row of blanks if other rows use the mark too.
    Doubtful(char),
    Cells,
    Prose,
}

/// A line cut into words and bars. In a spreadsheet's row the words are the fields, and may be empty.
#[derive(Clone)]
pub(in crate::read) struct Row {
    pub(in crate::read) line: Line,
    pub(in crate::read) kind: RowKind,
    pub(in crate::read) is_sheet: bool,
    /// Each word is one cell. Otherwise each character is.
    pub(super) is_spaced: bool,
    /// The byte offsets of the bars.
    pub(in crate::read) bars: Vec<usize>,
    words: Vec<Range<usize>>,
}

pub(super) fn is_heavy_bar(symbol: char) -> bool {
    matches!(symbol, '┃' | '║' | '‖')
}

fn is_bar(symbol: char) -> bool {
    is_heavy_bar(symbol)
        || matches!(
            symbol,
            '|' | '!' | ':' | '/' | '¦' | '│' | '┆' | '┊' | '╎' | '｜'
        )
}

fn is_punctuation(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(
            symbol,
            ',' | ';' | '"' | '\'' | '`' | '>' | '[' | ']' | '(' | ')' | '{' | '}' | '\\'
        )
}

fn is_stroke(symbol: char) -> bool {
    matches!(
        symbol,
        '-' | '=' | '~' | '_' | '#' | '+' | '–' | '—' | '‾' | '¯' | '\u{96}' | '\u{97}' | '\u{2500}'
            ..='\u{259f}'
    )
}

/// The length of the forum or HTML tag that the text begins with.
fn tag_length(text: &str) -> Option<usize> {
    let closing = match text.as_bytes().first()? {
        b'[' => b']',
        b'<' => b'>',
        _ => return None,
    };
    let length = text.bytes().take(40).position(|byte| byte == closing)?;
    let name = text[1..length]
        .trim_start_matches('/')
        .split(['=', ' ', '/'])
        .next()?;
    ["code", "pre", "quote", "br", "tt", "p", "b", "font", "size"]
        .iter()
        .any(|tag| tag.eq_ignore_ascii_case(name))
        .then_some(length + 1)
}

/// Whether a word begins a remark. Letters in one case that could be cells do not.
fn is_remark(word: &str, follows_letters: bool) -> bool {
    let letters = word.trim_end_matches(['.', '?', '-']);
    if letters.chars().nth(1).is_none() || !letters.chars().all(char::is_alphabetic) {
        return matches!(word, "#" | "<-" | "<--" | "←");
    }
    let (has_lower, has_upper) = (
        letters.contains(char::is_lowercase),
        letters.contains(char::is_uppercase),
    );
    let is_hex = letters
        .bytes()
        .all(|byte| matches!(byte, b'a'..=b'g' | b'x'));
    let is_cells = entry_of(word).is_some() || Symbol::of(word) == Symbol::Blank;
    !is_cells && (!letters.is_ascii() || has_lower && (has_upper || !is_hex && !follows_letters))
}

/// The number in a label such as `r1`, `col 2` or `3.`. Any other word stays as it is.
pub(super) fn bare_label(word: &str) -> &str {
    let label = word.trim_end_matches('.');
    let (name, number) = label.split_at(label.bytes().take_while(u8::is_ascii_alphabetic).count());
    let is_name = ["", "r", "row", "c", "col", "column", "v"]
        .iter()
        .any(|known| known.eq_ignore_ascii_case(name));
    let number = if name.is_empty() {
        number
    } else {
        number.trim_start_matches([' ', '_'])
    };
    if is_name && is_number(number) && word.len() - label.len() <= 1 {
        number
    } else {
        word
    }
}

impl Row {
    pub(in crate::read) fn parse(line: Line) -> Self {
        let mut row = Self {
            line,
            kind: RowKind::Empty,
            is_sheet: false,
            is_spaced: false,
            bars: Vec::new(),
            words: Vec::new(),
        };
        if row.line.text.len() > 20_000 || row.line.is_cut {
            row.kind = RowKind::Prose;
        } else if is_comment(&row.line.text) {
            row.kind = RowKind::Empty;
        } else if let Some(fields) = row.sheet_fields() {
            (row.words, row.kind, row.is_sheet, row.is_spaced) =
                (fields, RowKind::Cells, true, true);
        } else {
            row.split_words();
            let has_remark = row.cut_remark();
            row.is_spaced = row.has_a_cell_in_each_word();
            row.kind = row.classify(has_remark);
        }
        row
    }

    pub(super) fn words(
        &self,
    ) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator + Clone {
        self.words
            .iter()
            .map(|range| &self.line.text[range.clone()])
    }

    /// The cells, going by this line alone.
    pub(in crate::read) fn own_cells(&self) -> Vec<&str> {
        if self.is_spaced {
            self.words().collect()
        } else {
            self.words().flat_map(characters).collect()
        }
    }

    /// Whether the cells come in groups of one length, so that a stray number cannot make up for a lost cell.
    pub(in crate::read) fn has_even_groups(&self) -> bool {
        let mut lengths = self.words().map(|word| word.chars().count());
        let first = lengths.next();
        self.is_spaced || lengths.all(|length| Some(length) == first)
    }

    /// Whether it is a spreadsheet's row of delimiters only.
    pub(super) fn is_empty_sheet_row(&self) -> bool {
        self.is_sheet && self.words().all(str::is_empty)
    }

    fn sheet_fields(&self) -> Option<Vec<Range<usize>>> {
        let text = &*self.line.text;
        let delimiter = [',', ';', '\t']
            .into_iter()
            .find(|&delimiter| text.matches(delimiter).nth(2).is_some())?;
        // A row that a program printed has brackets around it, and perhaps a comma after them.
        let inside = match (text.rfind(['[', '(', '{']), text.find([']', ')', '}'])) {
            (Some(open), Some(close))
                if open < close
                    && text[..open]
                        .chars()
                        .all(|symbol| is_punctuation(symbol) || symbol == '-') =>
            {
                &text[open + 1..close]
            }
            _ => text,
        };
        let fields: Vec<&str> = inside
            .split(delimiter)
            .map(|field| field.trim().trim_matches(['"', '\'']).trim())
            .collect();
        let filled = fields.iter().filter(|field| !field.is_empty()).count();
        let is_cell = |field: &&str| match Symbol::of(bare_label(field)) {
            Symbol::Unknown => {
                field.chars().count() == 1 && !field.starts_with(is_bar)
                    || entry_of(field).is_some()
            }
            Symbol::Number(100..) => filled > 3 && !field.contains('0'),
            _ => true,
        };
        let strays = fields.iter().filter(|field| !is_cell(field)).count();
        let range = |field: &&str| {
            self.line
                .offset_of(field)
                .map(|start| start..start + field.len())
        };
        (strays * 4 <= filled && !text.contains(['|', '│']))
            .then(|| fields.iter().map(range).collect())?
    }

    fn split_words(&mut self) {
        let text = &*self.line.text;
        let mut next = 0;
        while let Some(symbol) = text[next..].chars().next() {
            let rest = &text[next..];
            next += match tag_length(rest) {
                Some(length) => length,
                None if rest.starts_with("//") => rest.len(),
                None if is_punctuation(symbol) => symbol.len_utf8(),
                None if is_bar(symbol) => {
                    self.bars.push(next);
                    symbol.len_utf8()
                }
                None => {
                    let is_end = |&(offset, symbol): &(usize, char)| {
                        is_punctuation(symbol)
                            || is_bar(symbol)
                            || symbol == '<' && tag_length(&rest[offset..]).is_some()
                    };
                    let length = rest
                        .char_indices()
                        .find(is_end)
                        .map_or(rest.len(), |(offset, _)| offset);
                    if !(self.words.is_empty() && rest[..length].eq_ignore_ascii_case("row")) {
                        self.words.push(next..next + length);
                    }
                    length
                }
            };
        }
    }

    /// Drops text to the right of the cells, and says whether there was any.
    fn cut_remark(&mut self) -> bool {
        let follows_letters = self
            .words()
            .next()
            .is_some_and(|word| word.len() > 2 && word.contains(char::is_lowercase));
        let Some(index) = self
            .words()
            .position(|word| is_remark(word, follows_letters))
        else {
            return false;
        };
        let mut end = self.words[index].start;
        // Beside a frame the remark begins right after it, even with a word such as `q` or `-`.
        let is_frame_end = |symbol: char| {
            is_bar(symbol) && symbol != ':' || matches!(symbol, '+' | '\u{2500}'..='\u{257f}')
        };
        let before = &self.line.text[..end];
        if before.trim_start().starts_with(is_frame_end) {
            end = before
                .trim_end_matches(|symbol| !is_frame_end(symbol))
                .len();
        }
        self.words.retain(|word| word.start < end);
        self.bars.retain(|&bar| bar < end);
        true
    }

    fn has_a_cell_in_each_word(&self) -> bool {
        let count = self.words.len();
        let is_group = |word: &str| {
            let symbols = characters(word)
                .map(Symbol::of)
                .filter(|symbol| count > 10 || !matches!(symbol, Symbol::Letter(_)));
            let values: Vec<u32> = symbols.filter_map(Symbol::digit_value).collect();
            let is_in_range = values.iter().all(|&value| value as usize <= count + 1);
            let has_blank = word.contains(['.', '0', '_', 'x', 'X', '·'])
                || word.matches(['-', '*']).count() > 1;
            is_in_range && !values.is_empty() && !has_blank
        };
        let is_cell = |word: &&str| match Symbol::of(bare_label(word)) {
            Symbol::Blank => word.len() != 2 || count > 9 || *word == "-1",
            Symbol::Zero | Symbol::Number(_)
                if word.len() <= 2 && count > 9 || word.ends_with(".0") =>
            {
                true
            }
            _ => {
                word.chars().nth(1).is_none()
                    || bare_label(word).len() < word.len() && word.len() < 4
                    || is_group(word)
            }
        };
        // The rows of a full grid in one line look like nine cells with every candidate.
        let are_full_rows = self.words().all(|word| word.len() == count)
            && self.words().any(|word| Some(word) != self.words().next());
        let are_triples = count > 25 && self.words().all(|word| word.len() > 2);
        count >= 4
            && self.words().filter(|word| !is_cell(word)).count() <= count / 8
            && !(are_full_rows && count > 4)
            && !are_triples
    }

    fn classify(&self, has_remark: bool) -> RowKind {
        let symbols: Vec<char> = self.words().flat_map(str::chars).collect();
        let is_only = |mark: char| symbols.iter().all(|&symbol| symbol == mark);
        if symbols.is_empty() {
            return match (self.bars.len(), has_remark) {
                (2.., _) => RowKind::Doubtful(' '),
                (_, true) => RowKind::Prose,
                (_, false) => RowKind::Empty,
            };
        }
        if let Some(mark) = ['-', '_', '*', '–']
            .into_iter()
            .find(|&mark| is_only(mark) && (self.bars.len() > 1 || !has_remark))
        {
            return RowKind::Doubtful(mark);
        }
        if !symbols.iter().any(|symbol| symbol.is_alphanumeric())
            && symbols.iter().any(|&symbol| is_stroke(symbol))
        {
            return if symbols.len() < 3 {
                RowKind::Prose
            } else {
                RowKind::Rule
            };
        }
        let plain = symbols
            .iter()
            .filter(|&&symbol| is_plain_cell(symbol))
            .count();
        let is_long_enough = symbols.len() >= 4 || self.bars.len() >= 2;
        let is_cells = plain * 4 >= symbols.len() * 3
            || self.has_letter_cells(&symbols)
            || self.is_spaced && self.words.len() >= 9;
        if is_cells && is_long_enough && !is_date(&self.line.text) {
            RowKind::Cells
        } else {
            RowKind::Prose
        }
    }

    /// Whether the letters are a grid's symbols: in one case, within its range, and hardly repeated.
    fn has_letter_cells(&self, symbols: &[char]) -> bool {
        let is_entry_mark =
            |symbol: &char| *symbol == 'u' && self.words().any(|word| entry_of(word).is_some());
        let letters: Vec<char> = symbols
            .iter()
            .copied()
            .filter(|symbol| {
                symbol.is_ascii_alphabetic() && !is_plain_cell(*symbol) && !is_entry_mark(symbol)
            })
            .collect();
        let has_one_case = letters.iter().all(char::is_ascii_uppercase)
            || letters.iter().all(char::is_ascii_lowercase);
        let width = if self.bars.len() >= 2 {
            25
        } else {
            symbols.len() + 1
        };
        let is_in_range = letters
            .iter()
            .all(|letter| usize::from(letter.to_ascii_uppercase() as u8 - b'A') < width);
        let repeats = (0..letters.len().min(40))
            .filter(|&index| letters[..index].contains(&letters[index]))
            .count();
        let is_small_puzzle = symbols.len() == 16
            && letters
                .iter()
                .all(|letter| letter.to_ascii_uppercase() <= 'D');
        let is_clean = symbols
            .iter()
            .all(|&symbol| symbol.is_ascii_alphanumeric() || is_blank_mark(symbol));
        has_one_case
            && is_in_range
            && is_clean
            && (repeats <= 1 || is_small_puzzle || self.is_spaced)
    }
}

/// Whether the line is a date or a time, which is made of the same characters as a row.
fn is_date(text: &str) -> bool {
    let shape: String = text
        .trim()
        .chars()
        .take(20)
        .map(|symbol| if symbol.is_ascii_digit() { 'd' } else { symbol })
        .collect();
    let is_year = |from: usize| {
        text.trim()
            .get(from..)
            .is_some_and(|year| year.starts_with("19") || year.starts_with("20"))
    };
    let date = shape
        .split([' ', 'T'])
        .next()
        .unwrap_or_default()
        .replace(['-', '/'], ".");
    match date.as_str() {
        "dddd.dd.dd" => is_year(0),
        "dd.dd.dddd" => is_year(6),
        // No row of an 8x8 grid holds the digit 2 twice.
        "dddddddd" => text.trim().starts_with("202"),
        _ => matches!(
            shape.as_str(),
            "dd:dd" | "d/d/dddd" | "d/dd/dddd" | "dd/d/dddd"
        ),
    }
}
