//! The TOML parser's messages for people who write books, with the likely cause of each mistake.

use std::ops::Range;

use ninefold_formats::printable;

use super::keys::BookKeys;

const UNKNOWN: &str = "unknown field";

/// A key this few letters away is taken for the one that was meant.
const MOST_TYPOS: usize = 2;

const SLASHES: &str = "; write / in place of \\ in a path";

/// The parser's message about a place in a book file's text.
pub fn plain(text: &str, message: &str, span: Range<usize>) -> String {
    let start = text[..span.start].rfind('\n').map_or(0, |at| at + 1);
    let line = text[start..].lines().next().unwrap_or_default().trim();
    let advice = if message.starts_with(UNKNOWN) {
        return printable(&unknown_key(&text[span], message));
    } else if text.parse::<toml::Table>().is_err() {
        on_quotes(&text[..start], line).unwrap_or_else(|| on_syntax(line))
    } else if line.starts_with('[') && !message.starts_with("missing") {
        return "the headings are [[section]], [[closing]] and [cover]".to_owned();
    } else {
        ""
    };
    let message = message
        .replace("missing field", "missing key")
        .replace("invalid type:", "found")
        .replace(
            "expected a boolean",
            "expected true or false, without quotes",
        )
        .replace("expected a string", "expected text in quotes");
    format!("{}{advice}", printable(&message))
}

/// Why a font or a picture of this name may not have been found.
pub fn on_path(name: &str) -> &'static str {
    // TOML takes the `\b` of `fonts\bold.ttf` for a backspace.
    if name.contains(|character: char| character == '\\' || character.is_control()) {
        SLASHES
    } else if !name.contains('.') {
        "; give the name of a file, with its extension"
    } else {
        ""
    }
}

/// The parser notices that a text has run over the end of its line only on a later one.
fn on_quotes(before: &str, line: &str) -> Option<&'static str> {
    let mut lines = before.lines().chain([line]).rev();
    let (_, value) = lines.find_map(|line| line.split_once('='))?;
    let value = value.trim();
    let is_one_line_text = value.starts_with('"') && !value.starts_with("\"\"\"");
    (is_one_line_text && value.matches('"').count() != 2).then_some(
        "; end a text with \", or put it between \"\"\" and \"\"\" if it has line breaks or quotation marks",
    )
}

fn on_syntax(line: &str) -> &'static str {
    let value = line.split_once('=').map(|(_, value)| value.trim());
    match value {
        _ if line.starts_with("```") => "; remove the lines of backquotes",
        _ if line.contains('\u{A0}') => "; the line has a no-break space, so type its spaces again",
        Some(value) if value.contains('\\') => SLASHES,
        Some(value) if value.starts_with(['"', '\'', '[']) => "",
        Some(value) if ["true", "false"].contains(&&*value.to_lowercase()) => "",
        Some(value) if value.parse::<u64>().is_err() => {
            "; put text between straight quotation marks, as in \"text\""
        }
        _ => "",
    }
}

/// The message lists the keys that may stand there, in backquotes.
fn unknown_key(key: &str, message: &str) -> String {
    let expected = message.rsplit_once("expected").map_or("", |(_, list)| list);
    let known = Vec::from_iter(expected.split('`').skip(1).step_by(2));
    let typos = |known: &&str| strsim::osa_distance(known, &key.to_lowercase());
    let nearest = known.iter().copied().min_by_key(typos);
    match nearest.filter(|nearest| typos(nearest) <= MOST_TYPOS) {
        _ if is_key_of_the_book(key) => format!(
            "unknown key `{key}` here: the keys are {}, and those of the whole book go above the \
             first heading in brackets",
            known.join(", ")
        ),
        Some(nearest) => format!("unknown key `{key}`; did you mean `{nearest}`?"),
        None => format!("unknown key `{key}`: the keys are {}", known.join(", ")),
    }
}

fn is_key_of_the_book(key: &str) -> bool {
    let outcome = toml::from_str::<BookKeys>(&format!("{key} = true"));
    !outcome.is_err_and(|error| error.message().starts_with(UNKNOWN))
}
