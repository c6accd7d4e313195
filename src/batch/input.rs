//! The records of the named files, one file after another.

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ninefold_formats::read::ReadResult;
use ninefold_formats::{JudgeReader, ReadError, ReadOptions, ReadWarning, Reader};
use ninefold_ops::parallel::MAX_BATCH;

use crate::console::{Total, WorkProgress, warn};
use crate::files::{self, STDIN, printable_name};

/// Which reader reads the files.
pub enum Syntax {
    Any(ReadOptions),
    Judge,
}

/// Appends up to so many entries to a chunk, and gives it their warnings.
type ReadBatch<'a> = Box<dyn FnMut(&mut Chunk, usize) + Send + 'a>;

/// Records that follow each other in one file, which one worker answers.
pub(super) struct Chunk {
    pub(super) entries: Vec<ReadResult>,
    pub(super) warnings: Vec<ReadWarning>,
    /// Safe to print.
    pub(super) file_name: Arc<str>,
    /// Why the file could not be opened, in which case there are no entries.
    pub(super) open_error: Option<io::Error>,
    /// Whether no record came before.
    pub(super) is_first: bool,
}

impl Default for Chunk {
    fn default() -> Self {
        Self {
            entries: Vec::with_capacity(MAX_BATCH),
            warnings: Vec::new(),
            file_name: Arc::default(),
            open_error: None,
            is_first: false,
        }
    }
}

pub(super) struct Input<'a> {
    waiting: std::vec::IntoIter<&'a Path>,
    open: Option<(Arc<str>, ReadBatch<'a>)>,
    syntax: Syntax,
    progress: &'a WorkProgress,
    saw_record: bool,
}

impl<'a> Input<'a> {
    pub(super) fn new(files: &'a [PathBuf], syntax: Syntax, progress: &'a WorkProgress) -> Self {
        let mut paths: Vec<&Path> = files.iter().map(PathBuf::as_path).collect();
        if paths.is_empty() {
            paths.push(STDIN.as_ref());
        }
        Self {
            waiting: paths.into_iter(),
            open: None,
            syntax,
            progress,
            saw_record: false,
        }
    }

    /// Refills the chunk with up to `limit` entries, and returns how many. `None` is the end.
    pub(super) fn read(&mut self, chunk: &mut Chunk, limit: usize) -> Option<usize> {
        chunk.entries.clear();
        chunk.warnings.clear();
        (chunk.file_name, chunk.open_error) = loop {
            if let Some((name, read_batch)) = &mut self.open {
                read_batch(chunk, limit);
                if !chunk.entries.is_empty() || !chunk.warnings.is_empty() {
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
        chunk.is_first = !self.saw_record;
        self.saw_record |= chunk
            .entries
            .iter()
            .any(|entry| entry.as_ref().err().is_none_or(ReadError::replaces_record));
        Some(chunk.entries.len())
    }

    fn reader(&self, path: &Path) -> io::Result<ReadBatch<'a>> {
        if path == STDIN && io::stdin().is_terminal() {
            warn("Type or paste puzzles. End with Ctrl-D.");
        }
        let file = files::open(path)?;
        let file = CountingReader {
            file,
            progress: self.progress,
        };
        Ok(match &self.syntax {
            Syntax::Any(options) => {
                let mut reader = Reader::new(file, &files::options_for(path, options));
                Box::new(move |chunk, limit| {
                    reader.read_batch(&mut chunk.entries, limit);
                    chunk.warnings = reader.take_warnings();
                })
            }
            Syntax::Judge => {
                let mut reader = JudgeReader::new(file);
                Box::new(move |chunk, limit| {
                    reader.read_batch(&mut chunk.entries, limit);
                })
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

struct CountingReader<'a> {
    file: Box<dyn Read + Send>,
    progress: &'a WorkProgress,
}

impl Read for CountingReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.file
            .read(buffer)
            .inspect(|&bytes| self.progress.add_bytes(bytes))
    }
}
