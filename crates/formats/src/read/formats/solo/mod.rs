//! Game IDs of Solo, in Simon Tatham's collection: `3x3:2_9c5…`, alone or at the end of a link.

mod fields;

use ninefold_core::grid::Shape;
use ninefold_core::rules::{Rules, Variant};

use crate::cause::Cause;
use crate::native::Symbols;
use crate::read::cells::assemble;
use crate::read::cells::rules::{self, Sumless};
use crate::read::cells::size::choose_shape;
use crate::read::context::{Found, ReadContext, ReadResult, Span};
use crate::text::words::{end_of, is_number};
use crate::text::{Line, Lines};
use fields::split_number;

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
        .split(|symbol: char| symbol.is_whitespace() || "`<>()[]|;".contains(symbol))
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
    let has_clues = description.contains(|symbol: char| symbol.is_ascii_digit())
        || ['j', 'k', 'x'].iter().any(|&flag| parameters.has(flag));
    (has_runs && has_clues && description.matches('.').count() <= MAX_DOTS)
        .then(|| game(span, &parameters, description))
}

/// What stands before the colon: the boxes, then flags.
struct SoloParameters<'a> {
    text: &'a str,
    height: usize,
    width: usize,
    flags: &'a str,
}

impl<'a> SoloParameters<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let (height, rest) = split_number(text);
        let (width, flags) = match rest.strip_prefix(['x', 'X']).map(split_number) {
            Some((width, flags)) if is_number(width) => (width, flags),
            _ if rest.starts_with('j') => ("1", rest),
            _ if rest.starts_with(['k', 'x']) => (height, rest),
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

    /// Whether it has a flag that changes the rules. No symmetry or difficulty has such a letter.
    fn has(&self, flag: char) -> bool {
        self.flags.contains([flag, flag.to_ascii_uppercase()])
    }

    /// The rules before any regions or cages. A jigsaw's side is the product of the two numbers.
    fn layout(&self) -> Result<Rules, Cause> {
        let side = self.height.saturating_mul(self.width);
        match Shape::new(self.height, self.width) {
            Ok(shape) => Ok(Rules::classic(shape)),
            Err(_) if self.has('j') && side <= Shape::MAX_SIDE => {
                let rows: Vec<u8> = (0..side * side).map(|cell| (cell / side) as u8).collect();
                Ok(Rules::jigsaw(&rows)?)
            }
            Err(error) => Err(error.into()),
        }
    }
}

/// The fields are the givens, then a jigsaw's walls, then a killer's walls and sums.
fn game(span: Span, parameters: &SoloParameters, description: &str) -> ReadResult {
    let own = parameters
        .layout()
        .map_err(|cause| span.error(parameters.text, cause))?
        .shape();
    let shape = choose_shape(span, parameters.text, own.side(), Some(own))?;
    let side = shape.side();
    let mut rest = Some(description);
    // The last field runs to the end, so that a surplus comma is reported where it stands.
    let mut left = 1 + usize::from(parameters.has('j')) + 2 * usize::from(parameters.has('k'));
    let mut next_field = |what| {
        let text = rest.ok_or_else(|| span.error(end_of(description), Cause::Expected(what)))?;
        left -= 1;
        let parts = [",", "%2C"]
            .iter()
            .find_map(|comma| text.split_once(comma))
            .filter(|_| left > 0);
        rest = parts.map(|(_, rest)| rest);
        Ok(parts.map_or(text, |(field, _)| field))
    };

    let (values, places) = fields::numbers(span, next_field("the givens")?, side, side)?;
    let values: Vec<u8> = values.into_iter().map(|value| value as u8).collect();
    let mut record = assemble::from_values(span, &places, shape, &values, Symbols::Digits)?;
    if parameters.has('j') {
        let walls = next_field("a comma and the walls of the regions")?;
        let areas = fields::areas(span, walls, side)?;
        // Any region past the last label has too few cells, and so has an earlier one.
        let firsts: Vec<usize> = (0..areas.len())
            .filter(|&cell| areas[cell] == cell)
            .collect();
        let label = |first: &usize| {
            u8::try_from(firsts.partition_point(|other| other < first)).unwrap_or(u8::MAX)
        };
        record = rules::with_regions(
            span,
            walls,
            record,
            &Vec::from_iter(areas.iter().map(label)),
        )?;
    }
    if parameters.has('k') {
        let walls = next_field("a comma and the walls of the cages")?;
        let cages = fields::areas(span, walls, side)?;
        let (sums, _) = fields::numbers(
            span,
            next_field("a comma and the sums of the cages")?,
            side,
            side * side,
        )?;
        let cells: Vec<(usize, u16)> = cages.into_iter().zip(sums).collect();
        record = rules::with_cages(span, walls, record, &cells, Sumless::Malformed)?;
    }
    if parameters.has('x') {
        record = rules::with_variant(span, parameters.text, record, Variant::Diagonal)?;
    }
    Ok(record)
}
