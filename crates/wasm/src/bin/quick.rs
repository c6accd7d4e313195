//! The module that makes moves. It is all that the first move waits for, so it is kept small.
//!
//! The site has it twice: as `quick.wasm`, built for classic games only, and whole as `variant.wasm`.

// No other symbol of the module has this name.
#[allow(unsafe_code)]
#[unsafe(no_mangle)]
extern "C" fn answer() -> u32 {
    ninefold_wasm::exchange(&[ninefold_protocol::MOVE_ROUTES])
}

fn main() {}
