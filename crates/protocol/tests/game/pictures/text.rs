//! Finds the cells, digits and units that an English text names.

/// A word or a sign, or a whole list such as "r1c1, r1c2 and r1c3".
#[derive(Debug, PartialEq)]
pub enum Token {
    Word(String),
    Cells(Vec<usize>),
    Digits(Vec<u8>),
    Units(Vec<Vec<usize>>),
}

/// Digits are called `d1` and so on, so that they differ from counts and from the numbers of units.
pub fn digit_names() -> Vec<String> {
    (1..=25).map(|digit| format!("d{digit}")).collect()
}

/// The cells of the units of a grid whose boxes have this height and width.
#[derive(Clone, Copy)]
pub struct Boxes(pub usize, pub usize);

impl Boxes {
    pub const KINDS: [&str; 3] = ["row", "column", "box"];

    pub fn side(self) -> usize {
        self.0 * self.1
    }

    /// The number, from 1, of the cell's unit of this kind.
    fn number(self, kind: &str, cell: usize) -> usize {
        let (row, column) = (cell / self.side(), cell % self.side());
        1 + match kind {
            "row" => row,
            "column" => column,
            _ => row / self.0 * self.0 + column / self.1,
        }
    }

    fn unit(self, kind: &str, number: usize) -> Vec<usize> {
        let cells = 0..self.side().pow(2);
        cells
            .filter(|&cell| self.number(kind, cell) == number)
            .collect()
    }

    pub fn unit_of(self, kind: &str, cell: usize) -> Vec<usize> {
        self.unit(kind, self.number(kind, cell))
    }

    pub fn share(self, kind: &str, one: usize, other: usize) -> bool {
        self.number(kind, one) == self.number(kind, other)
    }
}

pub fn tokens(text: &str, boxes: Boxes) -> Vec<Token> {
    let spaced = ["(", ")", ",", ";", ":", ".", "?"]
        .iter()
        .fold(text.to_owned(), |text, sign| {
            text.replace(sign, &format!(" {sign} "))
        });
    let mut tokens = Vec::new();
    for word in spaced.split_whitespace() {
        let token = match (tokens.last(), word.parse()) {
            (Some(Token::Word(kind)), Ok(number)) if Boxes::KINDS.contains(&kind.as_str()) => {
                let unit = boxes.unit(kind, number);
                tokens.pop();
                Token::Units(vec![unit])
            }
            _ => name(word, boxes).unwrap_or_else(|| Token::Word(word.to_owned())),
        };
        push(&mut tokens, token);
    }
    tokens
}

fn name(word: &str, boxes: Boxes) -> Option<Token> {
    if let Some(digit) = word.strip_prefix('d') {
        return Some(Token::Digits(vec![digit.parse().ok()?]));
    }
    let (row, column) = word.strip_prefix('r')?.split_once('c')?;
    let (row, column): (usize, usize) = (row.parse().ok()?, column.parse().ok()?);
    Some(Token::Cells(vec![(row - 1) * boxes.side() + column - 1]))
}

/// Adds a token, or lengthens the list that it continues.
fn push(tokens: &mut Vec<Token>, token: Token) {
    let list = match &mut tokens[..] {
        [.., list, Token::Word(joiner)] if [",", "and", "or"].contains(&joiner.as_str()) => list,
        _ => return tokens.push(token),
    };
    match (list, token) {
        (Token::Cells(list), Token::Cells(more)) => list.extend(more),
        (Token::Digits(list), Token::Digits(more)) => list.extend(more),
        (Token::Units(list), Token::Units(more)) => list.extend(more),
        (_, token) => return tokens.push(token),
    }
    tokens.pop();
}

/// What a phrase names, in the places where its pattern has `CELLS`, `DIGITS`, `UNITS` and `NAME`.
#[derive(Default)]
pub struct Phrase<'a> {
    pub cells: &'a [usize],
    pub digits: &'a [u8],
    pub units: &'a [Vec<usize>],
    pub name: &'a str,
}

/// Every phrase that fits a pattern such as "CELLS is not DIGITS".
pub fn phrases<'a>(tokens: &'a [Token], pattern: &str) -> Vec<Phrase<'a>> {
    let pattern: Vec<&str> = pattern.split(' ').collect();
    let read = |window: &'a [Token]| {
        let mut phrase = Phrase::default();
        for pair in pattern.iter().copied().zip(window) {
            match pair {
                ("CELLS", Token::Cells(cells)) => phrase.cells = cells,
                ("DIGITS", Token::Digits(digits)) => phrase.digits = digits,
                ("UNITS", Token::Units(units)) => phrase.units = units,
                ("NAME", Token::Word(word)) if word.len() == 1 => phrase.name = word,
                (wanted, Token::Word(word)) if wanted.eq_ignore_ascii_case(word) => {}
                _ => return None,
            }
        }
        Some(phrase)
    };
    tokens.windows(pattern.len()).filter_map(read).collect()
}
