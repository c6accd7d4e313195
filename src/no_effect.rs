//! Warnings about flags that a command accepts, but that change nothing beside its other flags.

use clap::ArgMatches;
use clap::parser::ValueSource;
use ninefold_core::grid::Shape;
use ninefold_formats::OutputFormat;
use ninefold_ops::Limits;

use crate::console;

/// Says that a flag has no effect. The reason goes on from those words.
pub fn warn(flag: &str, reason: &str) {
    console::warn(&format!(
        "ninefold: warning: --{flag} has no effect {reason}"
    ));
}

/// Warns of each flag on the command line that has no effect.
pub fn check(matches: &ArgMatches) {
    let Some((command, matches)) = matches.subcommand() else {
        return;
    };
    let flags = TypedFlags(matches);
    for id in matches
        .ids()
        .map(|id| id.as_str())
        .filter(|id| flags.has(id))
    {
        if let Some(reason) = reason(command, id, &flags) {
            warn(&id.replace('_', "-"), reason);
        }
    }
}

/// Why a flag that was typed has no effect, if it has none.
fn reason(command: &str, id: &str, flags: &TypedFlags) -> Option<&'static str> {
    let format_is = |formats: &[&str]| flags.is_one_of("format", formats);
    let is_book = || flags.has("book") || flags.has("book_file");
    Some(match (command, id) {
        (
            "solve" | "count" | "check" | "verify" | "judge" | "convert" | "generate" | "canon"
            | "dedupe" | "shuffle" | "minimize" | "completions" | "man",
            "lang",
        ) => "on this command, which is not translated",
        ("serve", "lang") => "on the server: each browser chooses its own language",
        ("rate", "lang") if !format_is(&["json"]) => "on ratings, which are not translated",
        ("scores", "lang") if format_is(&["json", "csv"]) => "on JSON or CSV",

        ("explain", "boards") if flags.has("compact") => "with --compact",
        ("explain", "format") if flags.has("compact") && !format_is(&["json"]) => {
            "with --compact, which always writes JSON"
        }
        ("explain" | "hint", "boards") if format_is(&["json"]) => "with --format json",
        ("count" | "check", "format") if format_is(&["grid"]) => {
            "as grid, since the results hold no grid"
        }
        ("hint", "format") if format_is(&["grid"]) => "on a hint as grid; --boards draws the board",
        ("rate", "format") if format_is(&["grid"]) && flags.has("only") => "as grid with --only",
        ("count" | "check" | "rate" | "verify", "symbols") if !format_is(&["json", "csv"]) => {
            "on these results, which show no cells without --format json or csv"
        }
        ("rate", "budget")
            if flags.is_one_of("only", &["level", "effort"]) && !flags.raises_proof_budget() =>
        {
            "on the level or the effort: it limits the SE number"
        }

        ("convert", "symbols")
            if flags.converts_to(&[OutputFormat::Judge, OutputFormat::Pencil]) =>
        {
            "on this format, which has its own symbols"
        }
        ("convert", "threads") if flags.converts_to(&[OutputFormat::Judge]) => {
            "with --format judge"
        }
        ("play" | "tournament", "symbols")
            if flags.is_one_of("symbols", &PICTURES) && flags.asks_for_large_grid() =>
        {
            "on this game: colours and figures go up to 9x9"
        }
        ("tournament", "symbols")
            if flags.has("plain") && flags.is_one_of("symbols", &["colours", "colors"]) =>
        {
            "as colours with --plain"
        }

        ("print", "output" | "dpi") if flags.has("show_names") => {
            "with --show-names, which makes no PDF"
        }
        (
            "print",
            "per_page" | "paper" | "title" | "page_numbers" | "large_print" | "press" | "qr",
        ) if flags.has("bare") => "with --bare, which makes no pages",
        ("print", "force") if flags.is_one_of("output", &["-"]) => "on standard output",
        ("print", "answers") if is_book() || flags.has("class") => {
            "on a book or a class pack, which always has answers"
        }
        ("print", "page_numbers") if is_book() => "on a book, which always has page numbers",
        ("print", "seed" | "threads") if flags.has("blank") => "with --blank",
        ("print", "symbols")
            if flags.has("blank")
                && !flags.has("candidates")
                && !flags.is_one_of("symbols", &PICTURES) =>
        {
            "with --blank"
        }
        ("print", "seed") if flags.has("files") && !flags.has("class") => {
            "on puzzles from a file, without --class"
        }
        _ => return None,
    })
}

/// The symbols that are drawn. A sheet has a key for them even under a blank grid.
const PICTURES: [&str; 3] = ["colours", "colors", "figures"];

/// One command's flags, by the names of their fields. Defaults do not count.
struct TypedFlags<'a>(&'a ArgMatches);

impl TypedFlags<'_> {
    fn has(&self, id: &str) -> bool {
        self.0.value_source(id) == Some(ValueSource::CommandLine)
    }

    fn is_one_of(&self, id: &str, values: &[&str]) -> bool {
        let mut typed = self.0.get_raw(id).into_iter().flatten();
        typed.any(|typed| values.iter().any(|&value| typed == value))
    }

    fn converts_to(&self, formats: &[OutputFormat]) -> bool {
        self.0
            .get_one("format")
            .is_some_and(|format| formats.contains(format))
    }

    fn asks_for_large_grid(&self) -> bool {
        let is_large = |shape: &Shape| shape.side() > Shape::CLASSIC.side();
        ["size", "boxes"]
            .iter()
            .any(|id| self.0.get_one(id).is_some_and(is_large))
    }

    fn raises_proof_budget(&self) -> bool {
        self.0.get_one::<u64>("budget") > Some(&Limits::DEFAULT_STEPS)
    }
}
