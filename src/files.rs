//! Opens the files that a command line names.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use ninefold_formats::{ReadOptions, Reader, printable};

/// The file name that stands for standard input.
pub const STDIN: &str = "-";

pub fn open(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(if path == STDIN {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    })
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
