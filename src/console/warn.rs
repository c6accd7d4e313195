use std::io::{self, Write};

/// Prints a line to standard error. Unlike `eprintln!` it does not panic when that is closed.
pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "{message}");
}
