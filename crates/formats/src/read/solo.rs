//! Game IDs of Solo, in Simon Tatham's collection: `3x3:2_9c5…`.

use ninefold_core::grid::Shape;

use super::passage::{Passage, end_of, is_number};
use super::{Item, cells, variant};
use crate::Alphabet;

/// Reads the game ID on the line, alone or at the end of a link.
pub(super) fn read(passage: Passage, text: &str) -> Option<Item> {
    text.split_whitespace().find_map(|word| {
        let id = word
            .split_once(".html#")
            .map_or(word, |(_, id)| id)
            .trim_matches(['"', '\'', '.', ',']);
        let parameters = Parameters::parse(&id[..id.find([':', '#', '%'])?])?;
        let rest = &id[parameters.text.len()..];
        if let Some(seed) = rest.strip_prefix('#').or(rest.strip_prefix("%23")) {
            let cause =
                "a Solo random seed holds no grid; copy the ID from Game > Specific instead";
            return (seed.len() > 4).then(|| Err(passage.error(id, cause)));
        }
        let description = rest.strip_prefix(':').or(rest.strip_prefix("%3A"))?;
        let is_run_length =
            description.contains(|symbol: char| symbol.is_ascii_alphabetic() || symbol == '_');
        let is_id = is_run_length
            && description.matches('.').count() < 3
            && description.contains(|c: char| c.is_ascii_digit());
        is_id.then(|| game(passage, &parameters, description))
    })
}

struct Parameters<'a> {
    text: &'a str,
    height: usize,
    width: usize,
    flags: &'a str,
}

fn split_number(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

impl<'a> Parameters<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let (height, rest) = split_number(text);
        let (width, flags) = match rest.strip_prefix(['x', 'X']).map(split_number) {
            Some((width, flags)) if is_number(width) => (width, flags),
            _ if rest.starts_with(['j', 'k', 'x']) => (height, rest),
            _ => return None,
        };
        let is_plain = flags.len() <= 8 && flags.bytes().all(|byte| byte.is_ascii_alphanumeric());
        is_plain.then_some(Self {
            text,
            height: height.parse().ok()?,
            width: width.parse().ok()?,
            flags,
        })
    }

    /// The flag that changes the rules, and its rule. `d` is followed by a difficulty, which does not.
    fn variant(&self) -> Option<(&'a str, &'static str)> {
        let rules = &self.flags[..self.flags.find(['d', 'D']).unwrap_or(self.flags.len())];
        [
            (['j', 'J'], "jigsaw"),
            (['k', 'K'], "killer"),
            (['x', 'X'], "diagonal"),
        ]
        .into_iter()
        .find_map(|(flag, rule)| Some((rules.matches(flag).next()?, rule)))
    }
}

fn game(passage: Passage, parameters: &Parameters, description: &str) -> Item {
    if let Some((flag, rule)) = parameters.variant() {
        return Err(passage.error(flag, variant::refusal(&format!("'{flag}'"), rule)));
    }
    let own = Shape::new(parameters.height, parameters.width)
        .map_err(|error| passage.error(parameters.text, error.to_string()))?;
    let shape = cells::shape(passage, parameters.text, own.side(), Some(own))?;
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
                    return Err(passage.error(
                        rest,
                        format!("{number:.20} is out of range for {side}x{side}"),
                    ));
                }
            },
            _ => {
                return Err(
                    passage.error(rest, format!("'{symbol}' has no meaning in a Solo game ID"))
                );
            }
        }
        if values.len() > needed {
            return Err(passage.error(
                rest,
                format!("the game ID has more than the {needed} cells needed"),
            ));
        }
        places.resize(values.len(), rest);
        rest = if number.is_empty() { &rest[1..] } else { after };
    }
    if values.len() < needed {
        return Err(passage.error(
            end_of(description),
            format!("{} cells, {needed} needed", values.len()),
        ));
    }
    cells::placed(passage, &places, shape, &values, Alphabet::Digits)
}
