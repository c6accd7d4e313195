//! The pupils of `--class`.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{UTF_8, WINDOWS_1252};
use ninefold_print::MAX_PUPILS;

use crate::batch::printable_name;
use crate::status::Failure;

const MAX_BYTES: u64 = 1 << 20;

/// So many empty names if the value is a number, or else the names in the file.
pub fn of_class(value: &Path) -> Result<Vec<String>, Failure> {
    let name = printable_name(value);
    if name.bytes().all(|byte| byte.is_ascii_digit()) {
        return match name.parse() {
            Ok(size @ 1..=MAX_PUPILS) => Ok(vec![String::new(); size]),
            _ => Err(Failure::bad_input(format!(
                "a class has 1 to {MAX_PUPILS} pupils, not {name}"
            ))),
        };
    }
    let mut bytes = Vec::new();
    File::open(value)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|error| {
            Failure::bad_input(format!(
                "{name}: cannot be read as a file of names: {error}"
            ))
        })?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Failure::bad_input(format!(
            "{name}: a file of names holds at most 1 MiB"
        )));
    }
    names_in(&bytes).map_err(|cause| Failure::bad_input(format!("{name}{cause}")))
}

/// The error goes after the file's name.
fn names_in(bytes: &[u8]) -> Result<Vec<String>, String> {
    // A byte order mark overrides this guess. Spreadsheets on Windows save Western text with none.
    let encoding = if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    };
    let text = encoding.decode(bytes).0.replace("\r\n", "\n");
    // DOS ends a text file with this character.
    let text = text.trim_end().trim_end_matches('\u{1a}');
    let is_binary =
        |line: &str| line.contains(|character: char| character.is_control() && character != '\t');
    if let Some(index) = text.split(['\n', '\r']).position(is_binary) {
        return Err(format!(
            ":{}: not plain text: save the names as CSV, or one a line",
            index + 1
        ));
    }
    let names = ninefold_formats::names::names_in(text);
    if names.is_empty() {
        Err(": holds no name".to_owned())
    } else {
        Ok(names)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_however_they_were_saved() {
        let utf16: Vec<u8> = "\u{feff}Núria\r\nMuñoz, Al\r\n"
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        let files: [&[u8]; 5] = [
            "Núria\n\n  Muñoz, Al".as_bytes(),
            "\u{feff}Núria;;\r\n\"Muñoz, Al\";;\r\n;;\r\n".as_bytes(),
            "Núria\rMuñoz, Al\r".as_bytes(),
            b"N\xfaria\r\nMu\xf1oz, Al\r\n",
            &utf16,
        ];
        for bytes in files {
            assert_eq!(names_in(bytes).unwrap(), ["Núria", "Muñoz, Al"]);
        }
    }

    #[test]
    fn an_empty_or_binary_file_is_refused() {
        assert_eq!(names_in(b" \n\n").unwrap_err(), ": holds no name");
        assert!(
            names_in(b"Ana\nPK\x03\x04")
                .unwrap_err()
                .starts_with(":2: not plain text")
        );
    }
}
