//! Game IDs of Solo, in Simon Tatham's collection: `3x3:2_9c5…`, alone or at the end of a link.

use ninefold_core::grid::Shape;

use crate::cause::Cause;
use crate::native::Symbols;
use crate::read::cells::assemble;
use crate::read::cells::size::choose_shape;
use crate::read::context::{Found, ReadContext, ReadResult, Span};
use crate::text::words::{end_of, is_number};
use crate::text::{Line, Lines};

/// A shorter number after `3x3#` is an id and not a random seed.
const SHORTEST_SEED: usize = 5;

/// The flags for rules, symmetry and difficulty take no more characters together.
const MAX_FLAGS: usize = 8;

/// With more dots, what follows `9x9:` is an ordinary line of cells.
const MAX_DOTS: usize = 2;

pub(super) fn read(_: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    let span = Span::of_line(first, context);
    let item = first
        .text
        .split_whitespace()
        .find_map(|word| from_word(span, word))?;
    Some(Found::one(1, item))
}

fn from_word(span: Span, word: &str) -> Option<ReadResult> {
    let id = word
        .split_once(".html#")
        .map_or(word, |(_, id)| id)
        .trim_matches(['"', '\'', '.', ',']);
    let (parameters, rest) = id.split_at(id.find([':', '#', '%'])?);
    let parameters = SoloParameters::parse(parameters)?;
    if let Some(seed) = rest.strip_prefix('#').or(rest.strip_prefix("%23")) {
        return (seed.len() >= SHORTEST_SEED).then(|| Err(span.error(id, Cause::SoloSeed)));
    }
    let description = rest.strip_prefix(':').or(rest.strip_prefix("%3A"))?;
    let has_runs =
        description.contains(|symbol: char| symbol.is_ascii_alphabetic() || symbol == '_');
    let has_digits = description.contains(|symbol: char| symbol.is_ascii_digit());
    (has_runs && has_digits && description.matches('.').count() <= MAX_DOTS)
        .then(|| game(span, &parameters, description))
}

/// What stands before the colon: the boxes, then flags.
struct SoloParameters<'a> {
    text: &'a str,
    height: usize,
    width: usize,
    flags: &'a str,
}

fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

impl<'a> SoloParameters<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let (height, rest) = split_number(text);
        let (width, flags) = match rest.strip_prefix(['x', 'X']).map(split_number) {
            Some((width, flags)) if is_number(width) => (width, flags),
            _ if rest.starts_with(['j', 'k', 'x']) => (height, rest),
            _ => return None,
        };
        let are_flags =
            flags.len() <= MAX_FLAGS && flags.bytes().all(|byte| byte.is_ascii_alphanumeric());
        are_flags.then_some(Self {
            text,
            height: height.parse().ok()?,
            width: width.parse().ok()?,
            flags,
        })
    }

    /// The flag that changes the rules, and its rule. `d` is followed by a difficulty, which does
    /// not.
    fn variant(&self) -> Option<(&'a str, &'static str)> {
        let rules = self.flags.split(['d', 'D']).next()?;
        [
            (['j', 'J'], "jigsaw"),
            (['k', 'K'], "killer"),
            (['x', 'X'], "diagonal"),
        ]
        .into_iter()
        .find_map(|(flag, rule)| Some((rules.matches(flag).next()?, rule)))
    }
}

/// In the description a number is a given, `a` to `z` are 1 to 26 blanks, and `_` separates two
/// numbers.
fn game(span: Span, parameters: &SoloParameters, description: &str) -> ReadResult {
    if let Some((flag, rule)) = parameters.variant() {
        return Err(span.error(flag, Cause::variant(format!("'{flag}'"), rule)));
    }
    let own = Shape::new(parameters.height, parameters.width)
        .map_err(|error| span.error(parameters.text, error))?;
    let shape = choose_shape(span, parameters.text, own.side(), Some(own))?;
    let (side, needed) = (shape.side(), shape.cell_count());
    let (mut values, mut places, mut rest) = (Vec::new(), Vec::new(), description);
    while let Some(symbol) = rest.chars().next() {
        let (number, after) = split_number(rest);
        match symbol.to_ascii_lowercase() {
            '_' => {}
            run @ 'a'..='z' => values.resize(values.len() + usize::from(run as u8 - b'a') + 1, 0),
            '0'..='9' => match number.parse() {
                Ok(value @ 1..) if usize::from(value) <= side => values.push(value),
                _ => {
                    return Err(span.error(
                        rest,
                        Cause::OutOfRange {
                            number: number.to_owned(),
                            side,
                        },
                    ));
                }
            },
            _ => {
                return Err(span.error(
                    rest,
                    Cause::Meaningless {
                        symbol: symbol.into(),
                        format: "a Solo game ID",
                    },
                ));
            }
        }
        if values.len() > needed {
            return Err(span.error(rest, Cause::LongGameId { needed }));
        }
        places.resize(values.len(), rest);
        rest = if number.is_empty() { &rest[1..] } else { after };
    }
    if values.len() < needed {
        return Err(span.error(
            end_of(description),
            Cause::CellCount {
                found: values.len(),
                needed,
            },
        ));
    }
    assemble::from_values(span, &places, shape, &values, Symbols::Digits)
}
