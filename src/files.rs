//! Opens the files that a command line names.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ninefold_formats::{ReadOptions, Reader, printable};

use crate::workbook::{self, MAX_WORKBOOK_BYTES, Worksheet};

/// The file name that stands for standard input.
pub const STDIN: &str = "-";

/// Enough that looking at a file's start costs no extra system calls.
const FIRST_READ: usize = 64 << 10;

/// Whether a command with these files reads standard input.
pub fn has_stdin(files: &[PathBuf]) -> bool {
    files.is_empty() || files.contains(&STDIN.into())
}

/// The file's text. That of a workbook is its sheets as CSV, with an empty line between them.
pub fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    let file: Box<dyn Read + Send> = if path == STDIN {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(|error| advise_on_puzzle(path, error))?)
    };
    let mut file = BufReader::with_capacity(FIRST_READ, file);
    match file.fill_buf() {
        // A terminal would wait for a second Ctrl-D.
        Ok([]) => return Ok(Box::new(io::empty())),
        Ok(start) if workbook::is_zip(start) => {}
        // The reader meets any error again, and reports it.
        _ => return Ok(Box::new(file)),
    }
    let bytes = read_whole(file)?;
    let text = match workbook::read(&bytes).map_err(io::Error::other)? {
        Some(sheets) => sheets
            .iter()
            .map(Worksheet::to_csv)
            .collect::<Vec<_>>()
            .join(&b'\n'),
        None => bytes,
    };
    Ok(Box::new(Cursor::new(text)))
}

/// The error for a file that cannot be opened, whose name may be a puzzle or a link that was pasted.
fn advise_on_puzzle(path: &Path, error: io::Error) -> io::Error {
    match Reader::of_text(&path.to_string_lossy(), &ReadOptions::default()).only_record() {
        Ok(_) => io::Error::other(
            "this is a puzzle, and not the name of a file; save it in a file and name that",
        ),
        Err(_) => error,
    }
}

/// All the bytes of a file, but at most one more than a workbook may have.
pub fn read_whole(file: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(MAX_WORKBOOK_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A reader of the file's puzzles.
pub fn read_records(path: &Path, options: &ReadOptions) -> io::Result<Reader<'static>> {
    Ok(Reader::new(open(path)?, &options_for(path, options)))
}

/// Adds the file's name, whose extension is a hint to its format.
pub fn options_for(path: &Path, options: &ReadOptions) -> ReadOptions {
    let file_name = path.file_name().map(|name| name.to_string_lossy().into());
    ReadOptions {
        file_name,
        ..options.clone()
    }
}

/// The file's name as messages give it.
pub fn printable_name(path: &Path) -> Arc<str> {
    if path == STDIN {
        "<stdin>".into()
    } else {
        printable(&path.to_string_lossy()).into()
    }
}
