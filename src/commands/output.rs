//! Results that are written outside a batch.

use std::io::{self, Read, Write};

use crate::status::CommandError;

/// Copies text to standard output. A closed pipe is no failure.
pub fn print(mut text: impl Read) -> Result<(), CommandError> {
    let mut stdout = io::stdout().lock();
    match io::copy(&mut text, &mut stdout).and_then(|_| stdout.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(CommandError::bad_input(
            format!("cannot write the results: {error}"),
        )),
        _ => Ok(()),
    }
}
