//! What the two line-by-line games share: reading lines and numbers, and printing a board.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use ninefold_core::grid::{Cell, Grid, Shape};
use ninefold_formats::native::Symbols;
use ninefold_formats::{TextCell, numbered_grid};
use ninefold_words::Words;

use crate::rule_marks::{RuleMarks, cage_name};
use crate::symbols::TerminalSymbols;

/// No command or nickname comes near this. The rest of a longer line is skipped.
const MAX_LINE: u64 = 1024;

const SUMS_A_LINE: usize = 10;

/// Whether there is no terminal that can show a full screen, so that a game must go line by line.
pub fn needs_plain_mode() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    is_dumb || !io::stdin().is_terminal() || !io::stdout().is_terminal()
}

/// Standard input and output, a line at a time.
pub(crate) struct PlainTerminal {
    input: io::StdinLock<'static>,
    output: io::Stdout,
}

impl PlainTerminal {
    pub(crate) fn new() -> Self {
        Self {
            input: io::stdin().lock(),
            output: io::stdout(),
        }
    }

    /// Whether a person is typing, rather than a script.
    pub(crate) fn is_typed(&self) -> bool {
        self.input.is_terminal()
    }

    pub(crate) fn say(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.output, "{text}")
    }

    /// Shows a prompt on a line of its own, and reads the answer. `None` is the end of input.
    pub(crate) fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        self.say(prompt)?;
        self.read()
    }

    pub(crate) fn read(&mut self) -> io::Result<Option<String>> {
        self.output.flush()?;
        let mut line = Vec::new();
        let mut limited = self.input.by_ref().take(MAX_LINE);
        if limited.read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
        if line.len() as u64 == MAX_LINE && !line.ends_with(b"\n") {
            self.input.skip_until(b'\n')?;
            // What was cut off must not leave a line that looks right.
            line.push(0);
        }
        // A control character is refused everywhere, which suits bytes that are not UTF-8.
        let text = String::from_utf8(line).unwrap_or_else(|_| "\0".to_owned());
        Ok(Some(text.trim_start_matches('\u{feff}').trim().to_owned()))
    }

    /// The `grid` format, with the columns' numbers above and the rows' numbers to the left.
    ///
    /// Before a cell's digit come the signs of its rules and the name of its cage, as in `╲b:5`.
    pub(crate) fn show_board(&mut self, grid: &Grid, symbols: Symbols) -> io::Result<()> {
        let marks = RuleMarks::of(grid.rules());
        let text = |cell: Cell| {
            let signs: String = marks.signs(cell).iter().map(|&(sign, _)| sign).collect();
            let cage = marks.cage_index(cell).map(|index| cage_name(index) + ":");
            let digit = grid.get(cell).map_or('.', |digit| symbols.glyph(digit));
            TextCell::plain(format!("{signs}{}{digit}", cage.unwrap_or_default()))
        };
        let cells: Vec<TextCell> = grid.shape().cells().map(text).collect();
        self.say(&numbered_grid(grid.rules(), &cells))?;

        let cages = marks.cages.iter().enumerate();
        let sums =
            cages.filter_map(|(index, cage)| Some(format!("{}={}", cage_name(index), cage.sum?)));
        let sums: Vec<String> = sums.collect();
        sums.chunks(SUMS_A_LINE)
            .try_for_each(|line| self.say(&line.join(" ")))
    }
}

/// A line's words. Commas separate them too.
pub(crate) fn words_of(line: &str) -> Vec<&str> {
    line.split(|character: char| character.is_whitespace() || character == ',')
        .filter(|word| !word.is_empty())
        .collect()
}

/// A whole number. One that is negative or huge is still a number, only out of every range.
pub(crate) fn number(word: &str) -> Option<usize> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| word.parse().unwrap_or(usize::MAX))
}

/// `DIGIT ROW COLUMN`, where the digit is a number or a symbol. Nothing is checked against the grid.
pub(crate) fn digit_row_column(
    words: &[&str],
    symbols: Symbols,
    shape: Shape,
) -> Option<[usize; 3]> {
    let [digit, row, column] = words else {
        return None;
    };
    let digit = number(digit).or_else(|| symbols.typed_number(digit.parse().ok()?, shape))?;
    Some([digit, number(row)?, number(column)?])
}

/// Whether a word is this command, in English or in the player's language.
pub(crate) fn is_command(word: &str, command: &str, words: Words) -> bool {
    let word = word.to_lowercase();
    word == command || word == words.get(&format!("command-{command}"))
}
