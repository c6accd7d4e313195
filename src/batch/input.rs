//! The records of the named files, one file after another.

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ninefold_formats::{JudgeReader, ReadError, ReadOptions, Reader, Record};

use crate::console::{Progress, Total, warn};
use crate::files::{self, STDIN, printable_name};

/// Which reader reads the files.
pub enum Syntax {
    Any(ReadOptions),
    Judge,
}

pub(super) type Entry = Result<Record, ReadError>;
type ReadBatch<'a> = Box<dyn FnMut(&mut Vec<Entry>, usize) -> usize + Send + 'a>;

/// Where a batch came from.
pub(super) struct Origin {
    /// Safe to print.
    pub(super) file_name: Arc<str>,
    /// Why the file could not be opened, in which case the batch is empty.
    pub(super) failure: Option<io::Error>,
    /// The batch's place in the output.
    pub(super) ticket: u64,
    /// Whether no record came before.
    pub(super) is_first: bool,
}

pub(super) struct Input<'a> {
    waiting: std::vec::IntoIter<&'a Path>,
    open: Option<(Arc<str>, ReadBatch<'a>)>,
    syntax: Syntax,
    progress: &'a Progress,
    tickets: u64,
    saw_record: bool,
}

impl<'a> Input<'a> {
    pub(super) fn new(files: &'a [PathBuf], syntax: Syntax, progress: &'a Progress) -> Self {
        let mut paths: Vec<&Path> = files.iter().map(PathBuf::as_path).collect();
        if paths.is_empty() {
            paths.push(STDIN.as_ref());
        }
        Self {
            waiting: paths.into_iter(),
            open: None,
            syntax,
            progress,
            tickets: 0,
            saw_record: false,
        }
    }

    /// Replaces `entries` with up to `limit` new ones, all from one file. `None` at the end.
    pub(super) fn read(&mut self, entries: &mut Vec<Entry>, limit: usize) -> Option<Origin> {
        entries.clear();
        let (file_name, failure) = loop {
            if let Some((name, read_batch)) = &mut self.open {
                if read_batch(entries, limit) > 0 {
                    break (Arc::clone(name), None);
                }
                self.open = None;
            }
            let path = self.waiting.next()?;
            match self.reader(path) {
                Ok(reader) => self.open = Some((printable_name(path), reader)),
                Err(error) => break (printable_name(path), Some(error)),
            }
        };
        let origin = Origin {
            file_name,
            failure,
            ticket: self.tickets,
            is_first: !self.saw_record,
        };
        self.tickets += 1;
        self.saw_record |= entries
            .iter()
            .any(|entry| entry.as_ref().err().is_none_or(ReadError::replaces_record));
        Some(origin)
    }

    fn reader(&self, path: &Path) -> io::Result<ReadBatch<'a>> {
        if path == STDIN && io::stdin().is_terminal() {
            warn("Type or paste puzzles. End with Ctrl-D.");
        }
        let file = files::open(path)?;
        let file = Counted {
            file,
            progress: self.progress,
        };
        Ok(match &self.syntax {
            Syntax::Any(options) => {
                let mut reader = Reader::new(file, &files::options_for(path, options));
                Box::new(move |entries, limit| reader.read_batch(entries, limit))
            }
            Syntax::Judge => {
                let mut reader = JudgeReader::new(file);
                Box::new(move |entries, limit| reader.read_batch(entries, limit))
            }
        })
    }
}

/// The bytes in all, if every input is a regular file.
pub(super) fn total_size(files: &[PathBuf]) -> Total {
    let size = |path: &Path| {
        let path = if path == STDIN {
            "/dev/stdin".as_ref()
        } else {
            path
        };
        path.metadata()
            .ok()
            .filter(|metadata| metadata.is_file())
            .map(|metadata| metadata.len())
    };
    let total = if files.is_empty() {
        size(STDIN.as_ref())
    } else {
        files.iter().map(|path| size(path)).sum()
    };
    total.map_or(Total::Unknown, Total::Bytes)
}

struct Counted<'a> {
    file: Box<dyn Read + Send>,
    progress: &'a Progress,
}

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file
            .read(buffer)
            .inspect(|&bytes| self.progress.add_bytes(bytes))
    }
}
