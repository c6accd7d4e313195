//! The module that generates, hints, teaches, reads and prints.

// No other symbol of the module has this name.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
extern "C" fn answer() -> u32 {
    ninefold_wasm::exchange(ninefold_protocol::GAME_ROUTES)
}

fn main() {}
