//! The module that generates, hints, teaches, reads and prints.

use ninefold_protocol::{BULK_ROUTES, GAME_ROUTES};

// No other symbol of the module has this name.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
extern "C" fn answer() -> u32 {
    ninefold_wasm::exchange(&[GAME_ROUTES, BULK_ROUTES])
}

fn main() {}
