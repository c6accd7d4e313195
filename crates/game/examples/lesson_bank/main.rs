//! Finds the positions of the lesson bank in generated puzzles.
//!
//! For the classic lessons, give the most puzzles to look at. For those of the variants, give the
//! number of puzzles of each variant and level:
//!
//! ```sh
//! cargo run --release -p ninefold-game --example lesson_bank -- classic 100000 > bank.tsv
//! cargo run --release -p ninefold-game --example lesson_bank -- variants 100 > variant_bank.tsv
//! mv bank.tsv variant_bank.tsv crates/game/src/learn/
//! ```

mod classic;
mod variants;

use std::error::Error;

const SEED: u64 = 9;

fn main() -> Result<(), Box<dyn Error>> {
    match &Vec::from_iter(std::env::args().skip(1))[..] {
        [bank, count] if bank == "classic" => classic::print_bank(count.parse()?),
        [bank, count] if bank == "variants" => variants::print_bank(count.parse()?),
        _ => Err("give `classic` or `variants`, and a number of puzzles".into()),
    }
}
