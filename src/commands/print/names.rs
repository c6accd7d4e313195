//! The pupils of `--class`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use ninefold_formats::names::{NamesError, names_in_file};
use ninefold_print::MAX_PUPILS;

use crate::files::printable_name;
use crate::status::CommandError;

const MAX_BYTES: u64 = 1 << 20;

/// So many empty names if the value is a number, or else the names in the file.
pub fn of_class(value: &Path) -> Result<Vec<String>, CommandError> {
    let name = printable_name(value);
    if name.bytes().all(|byte| byte.is_ascii_digit()) {
        return match name.parse() {
            Ok(size @ 1..=MAX_PUPILS) => Ok(vec![String::new(); size]),
            _ => Err(CommandError::bad_input(format!(
                "a class has 1 to {MAX_PUPILS} pupils, not {name}"
            ))),
        };
    }
    let mut bytes = Vec::new();
    File::open(value)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| {
            CommandError::bad_input(format!(
                "{name}: cannot be read as a file of names: {error}"
            ))
        })?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(CommandError::bad_input(format!(
            "{name}: a file of names holds at most 1 MiB"
        )));
    }
    names_in_file(&bytes).map_err(|error| {
        CommandError::bad_input(match error {
            NamesError::Binary(line) => format!("{name}:{line}: {error}"),
            NamesError::Empty => format!("{name}: {error}"),
        })
    })
}
