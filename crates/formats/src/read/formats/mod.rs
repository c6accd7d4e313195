//! The formats, and the one table from which detection and `--from` are made.

mod ampl;
mod comment;
pub(super) mod csv;
mod forum;
mod grid;
mod hodoku;
mod html_table;
mod iss;
pub(super) mod json;
mod jsudoku;
mod latex;
mod line;
mod link;
mod own_blank;
mod sdk;
mod solo;
mod sudokuwiki;
mod sumocue;
mod variant_line;
mod wrapped_candidates;
mod xml;

use std::str::FromStr;
use std::sync::LazyLock;

use super::context::{Found, ReadContext, ReadResult};
use crate::text::words::is_one_of;
use crate::text::{Line, Lines};
use crate::unknown_name::UnknownName;
use Extent::{Code, Document, Text};

/// Every format, the most distinctive first. The first to know a line reads it.
///
/// Each row has the extent, the reader, the values of `--from` under which it is tried, and other
/// names for the first of those values.
#[rustfmt::skip]
const FORMATS: &[FormatRow] = &[
    row(Text, csv::read, &["csv"], &[]),
    row(Text, own_blank::read, &["line", "grid", "sheet", "csv"], &[]),
    row(Document, comment::read, ALWAYS, &[]),
    row(Code, forum::read, ONE_A_LINE, &["forum"]),
    row(Document, xml::read, &["opensudoku"], &["xml", "ksudoku"]),
    row(Text, html_table::read, &["grid"], &["html"]),
    row(Text, latex::read, &["grid"], &["latex"]),
    row(Text, ampl::read, &["grid"], &["ampl"]),
    row(Document, json::read, &["json"], &["fpuzzles"]),
    row(Code, json::read_packed, &["line", "json"], &["sudokupad"]),
    row(Text, sdk::read, &["grid"], &["sdk"]),
    row(Code, jsudoku::read, ONE_A_LINE, &["jsudoku"]),
    row(Code, sumocue::read, ONE_A_LINE, &["sumocue"]),
    row(Code, iss::read, ONE_A_LINE, &[]),
    row(Code, solo::read, ONE_A_LINE, &["solo"]),
    row(Code, sudokuwiki::read, ONE_A_LINE, &["sudokuwiki"]),
    row(Code, link::read, ONE_A_LINE, &["link"]),
    row(Text, variant_line::read, ONE_A_LINE, &[]),
    row(Text, hodoku::read, ONE_A_LINE, &[]),
    row(Text, wrapped_candidates::read, &["pencil"], &[]),
    row(Text, line::read, ONE_A_LINE, &["sdm"]),
    row(Text, grid::read, &["grid", "sheet", "csv", "pencil", "sdx"], &["judge", "ss"]),
];

const ALWAYS: &[&str] = &[];

/// A collection may have no header, and candidates may be on one line.
const ONE_A_LINE: &[&str] = &["line", "csv", "pencil"];

/// Reads what the first line of the look-ahead begins, or gives `None` if that is another format.
///
/// It may peek at the lines below, but should wait only for those that its record needs.
type ReadFn = fn(&mut Lines, &Line, ReadContext) -> Option<Found>;

type FromNames = &'static [&'static str];

struct FormatRow {
    read: ReadFn,
    from: FromNames,
    aliases: FromNames,
    extent: Extent,
}

/// How much text one record of a format takes.
#[derive(PartialEq)]
enum Extent {
    /// A link or a code, which may also fill a field of CSV or a string of JSON.
    Code,
    /// Lines within [`MAX_LINE`](crate::limits::MAX_LINE).
    Text,
    /// A whole document, which may be one long line.
    Document,
}

const fn row(extent: Extent, read: ReadFn, from: FromNames, aliases: FromNames) -> FormatRow {
    FormatRow {
        read,
        from,
        aliases,
        extent,
    }
}

/// The readers to offer a line to, in order.
pub(super) fn for_line(line: &Line, from: Option<InputFormat>) -> impl Iterator<Item = ReadFn> {
    let is_allowed = move |format: &&FormatRow| {
        format.from == ALWAYS || from.is_none_or(|from| format.from.contains(&from.0))
    };
    let takes_line =
        |format: &&FormatRow| !line.is_too_long() || (format.extent == Document && !line.is_cut);
    FORMATS
        .iter()
        .filter(is_allowed)
        .filter(takes_line)
        .map(|format| format.read)
}

/// The puzzle of a text that is one link or code.
pub(super) fn read_code(text: &str, context: ReadContext) -> Option<ReadResult> {
    let mut lines = Lines::of_text(text);
    let first = lines.peek(0).filter(|line| !line.is_too_long())?;
    let codes = FORMATS.iter().filter(|format| format.extent == Code);
    // A link that simply holds its cells has no reader of its own.
    let plain_link = text.contains("://").then_some(line::read as ReadFn);
    let mut readers = codes.map(|format| format.read).chain(plain_link);
    let mut found = readers.find_map(|read| read(&mut lines, &first, context))?;
    found
        .items
        .pop()
        .filter(|_| lines.peek(found.lines).is_none())
}

/// A family of formats that `--from` can name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InputFormat(&'static str);

impl InputFormat {
    /// The names that `--from` lists, in alphabetical order.
    pub fn names() -> &'static [&'static str] {
        static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
            let mut names: Vec<&str> = FORMATS
                .iter()
                .flat_map(|format| format.from)
                .copied()
                .collect();
            names.sort_unstable();
            names.dedup();
            names
        });
        &NAMES
    }

    /// Its name among [`names`](Self::names).
    pub fn name(self) -> &'static str {
        self.0
    }
}

impl FromStr for InputFormat {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let listed = Self::names()
            .iter()
            .find(|listed| listed.eq_ignore_ascii_case(name));
        let by_alias = || {
            FORMATS
                .iter()
                .find(|format| is_one_of(name, format.aliases))?
                .from
                .first()
        };
        listed
            .or_else(by_alias)
            .map(|&name| Self(name))
            .ok_or(UnknownName(Self::names()))
    }
}
