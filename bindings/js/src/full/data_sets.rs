//! `canon`, `dedupe`, `shuffle`, `minimize` and `verify`.

use ninefold_formats::{Attempt, line_text, whole_line};
use ninefold_ops::{Canon, Dedupe, Minimize, Shuffle, Verify};
use wasm_bindgen::prelude::*;

use super::input::{answer, parse, record_of};
use crate::host::{Failure, Options};

/// The line of the minlex form.
#[wasm_bindgen]
pub fn canon(puzzle: &str, options: &Options) -> Result<String, Failure> {
    let record = options.read(puzzle)?;
    let form = answer(&Canon, &record, options)?;
    Ok(line_text(form.grid(), record.symbols()))
}

/// The minlex forms of the puzzles so far.
#[wasm_bindgen]
#[derive(Default)]
pub struct Forms(Dedupe);

#[wasm_bindgen]
impl Forms {
    /// No forms.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Remembers a puzzle's form, and returns whether it is new. An error starts with `place`.
    pub fn insert(
        &mut self,
        puzzle: &str,
        place: &str,
        options: &Options,
    ) -> Result<bool, Failure> {
        let form = (options.read(puzzle)).and_then(|record| answer(&Canon, &record, options));
        Ok(self.0.insert(&form.map_err(|failure| failure.at(place))?))
    }
}

/// The lines of disguised copies.
#[wasm_bindgen]
pub fn shuffle(puzzle: &str, options: &Options, new_seed: u64) -> Result<Vec<String>, Failure> {
    let record = options.read(puzzle)?;
    let shuffle = Shuffle {
        count: options.count().unwrap_or(1),
        seed: options.seed().unwrap_or(new_seed),
    };
    let copies = shuffle.copies(record.grid());
    Ok(Vec::from_iter(
        copies.map(|copy| whole_line(&copy.grid, record.symbols())),
    ))
}

/// The line of a minimal puzzle.
#[wasm_bindgen]
pub fn minimize(puzzle: &str, options: &Options, new_seed: u64) -> Result<String, Failure> {
    let record = options.read(puzzle)?;
    let seed = options.seed().unwrap_or(new_seed);
    let minimized = answer(&Minimize { seed }, &record, options)?;
    Ok(whole_line(minimized.0.grid(), record.symbols()))
}

/// The record of an answer's score.
#[wasm_bindgen]
pub fn verify(puzzle: &str, answer: &str, options: &Options) -> Result<String, Failure> {
    let record = options.read(puzzle)?;
    let attempt = Attempt::from_json(&parse(answer)?, record.grid(), record.symbols());
    let verified = Verify.one(record.grid(), attempt, &options.limits());
    record_of(&verified.map_err(Failure::gave_up)?, &record, options)
}
