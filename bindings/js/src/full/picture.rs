//! `svg`: the picture of one grid.

use ninefold_formats::native::Symbols;
use ninefold_ops::parse_option;
use ninefold_print::GridPicture;
use wasm_bindgen::prelude::*;

use crate::host::{Failure, Options};

/// An `<svg>` element. A game has its givens in bold, even before its first entry.
#[wasm_bindgen]
pub fn svg(puzzle: &str, is_game: bool, options: &Options) -> Result<String, Failure> {
    let record = options.read(puzzle)?;
    let symbols = parse_option("symbols", options.symbols().as_deref())?;
    let symbols = Symbols::choose(symbols, Symbols::Numbers, record.grid().shape());
    let picture = GridPicture::new(record.grid())
        .with_symbols(symbols.map_err(|error| Failure::bad_option(error).at("symbols"))?)
        .with_candidates(options.candidates() == Some(true))
        .with_words(options.words()?);
    if !is_game && record.progress().is_none() {
        return Ok(picture.draw().svg());
    }
    let state = record.state();
    let picture = picture.with_entries(&state);
    Ok(picture.map_err(Failure::bad_puzzle)?.draw().svg())
}
