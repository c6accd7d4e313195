//! SudokuWiki's links, whose page names the variant, and its strings without a link.

mod killer;
mod packed;

use ninefold_core::rules::Variant;

use crate::cause::Cause;
use crate::native::parameter;
use crate::read::cells::size::CLASSIC_CELLS;
use crate::read::cells::split::{fields, words};
use crate::read::cells::{one_line, rules, variant};
use crate::read::context::{Found, ReadContext, ReadResult, Span};
use crate::text::words::is_number;
use crate::text::{Line, Lines};
use packed::{LENGTH, record, version_a, version_b};

/// The pages for variants, without their extensions.
const PAGES: [(&str, Variant); 4] = [
    ("sudokux", Variant::Diagonal),
    ("windoku", Variant::Windoku),
    ("jigsaw", Variant::Jigsaw),
    ("killersudoku", Variant::Killer),
];

pub(super) fn read(_: &mut Lines, first: &Line, context: ReadContext) -> Option<Found> {
    let span = Span::of_line(first, context);
    let item = words(&first.text)
        .find_map(|word| from_variant(span, word))
        .or_else(|| {
            fields(&first.text).find_map(|field| {
                let before = &first.text[..first.offset_of(field)];
                let is_in_link = before.ends_with("bd=") || before.ends_with("BD=");
                let item = from_field(span, field.trim_end_matches('.'), is_in_link)?;
                let address = before
                    .rsplit(char::is_whitespace)
                    .next()
                    .filter(|_| is_in_link);
                Some(
                    match address.and_then(|address| variant::in_link(address, context.variants)) {
                        Some(rule) => Err(span.error(field, Cause::variant("the link", rule))),
                        None => item,
                    },
                )
            })
        })?;
    Some(Found::one(1, item))
}

fn from_variant(span: Span, word: &str) -> Option<ReadResult> {
    if word.len() < CLASSIC_CELLS {
        return None;
    }
    let is_bare_killer = |(colours, sums): (&str, &str)| {
        colours.len() == CLASSIC_CELLS
            && sums.len() == LENGTH
            && is_number(colours)
            && is_number(sums)
    };
    if word.split_once(',').is_some_and(is_bare_killer) {
        return Some(killer::read(span, word));
    }
    let (address, _) = word.split_once('?')?;
    let (page, _) = address.rsplit('/').next()?.split_once('.')?;
    let &(_, variant) = PAGES
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(page))?;
    let value = |key| parameter(word, key).map(|value| &word[value.span]);
    let board = value("bd")?;
    if variant == Variant::Killer && !board.to_ascii_uppercase().starts_with("L9B") {
        return Some(killer::read(span, board));
    }
    let board = board.trim_end_matches([',', ';']);
    let board = board
        .strip_suffix('.')
        .filter(|_| board.len() > CLASSIC_CELLS)
        .unwrap_or(board);
    let givens = from_field(span, board, true).unwrap_or_else(|| one_line::from_text(span, board));
    Some(givens.and_then(|record| match (variant, value("jigmap")) {
        (Variant::Jigsaw, Some(map)) => {
            let map = map.trim_end_matches(['.', ',', ';']);
            rules::with_regions(span, map, record, map.as_bytes())
        }
        (Variant::Jigsaw, None) => {
            let cause = Cause::UnsupportedLinks(
                "SudokuWiki's jigsaws with a numbered shape and no jigmap=",
            );
            Err(span.error(page, cause))
        }
        _ => rules::with_variant(span, page, record, variant),
    }))
}

fn from_field(span: Span, field: &str, is_in_link: bool) -> Option<ReadResult> {
    if !(is_in_link || field.len() >= LENGTH)
        || !field.bytes().all(|byte| byte.is_ascii_alphanumeric())
    {
        return None;
    }
    let (header, rest) = field.split_at_checked(3)?;
    let refusal = |what| Err(span.error(field, Cause::UnsupportedLinks(what)));
    let is_headed = is_in_link || rest.len() == LENGTH;
    Some(match header.to_ascii_uppercase().as_str() {
        "S9B" if is_headed && rest.len() != LENGTH => {
            Err(span.error(field, Cause::Expected("162 characters after S9B")))
        }
        "X9B" if is_headed && rest.len() != LENGTH => {
            Err(span.error(field, Cause::Expected("162 characters after X9B")))
        }
        "S9B" if is_headed => record(span, rest, version_b),
        "X9B" if is_headed => record(span, rest, version_b)
            .and_then(|record| rules::with_variant(span, header, record, Variant::Diagonal)),
        "J9B" if is_in_link => refusal("SudokuWiki's jigsaws in the packing J9B"),
        "L9B" if is_in_link => refusal("SudokuWiki's killers in the packing L9B"),
        _ if field.len() != LENGTH => return None,
        _ if is_in_link => record(span, field, version_a),
        // Two puzzles that were joined have this length too, but no letters.
        _ if field.contains(char::is_alphabetic) => Ok(record(span, field, version_a).ok()?),
        _ => return None,
    })
}
