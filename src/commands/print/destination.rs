//! Writing the PDF whole or not at all.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::console::{Console, Total, uninterrupted};
use crate::files::printable_name;
use crate::status::CommandError;

pub enum Destination<'a> {
    Stdout,
    File { path: &'a Path, force: bool },
}

impl<'a> Destination<'a> {
    /// Refuses now what would fail after the slow work.
    pub fn new<'b>(
        path: &'a Path,
        force: bool,
        mut inputs: impl Iterator<Item = &'b PathBuf>,
    ) -> Result<Self, CommandError> {
        if path == "-" {
            return match io::stdout().is_terminal() {
                true => Err(CommandError::bad_input(
                    "a PDF cannot be shown on a terminal: give --output a file",
                )),
                false => Ok(Self::Stdout),
            };
        }
        let destination = Self::File { path, force };
        let target = target(path);
        let refusal = match path.symlink_metadata() {
            Ok(_) if target.exists() && !target.is_file() => "is not a regular file",
            Ok(_)
                if inputs.any(|input| input.canonicalize().is_ok_and(|input| input == target)) =>
            {
                "is also an input"
            }
            Ok(_) if !force => EXISTS,
            _ => {
                uninterrupted(|| draft_beside(&target).map(drop))
                    .map_err(|error| destination.failure(&error))?;
                return Ok(destination);
            }
        };
        Err(CommandError::bad_input(format!("{destination}: {refusal}")))
    }

    pub fn write(&self, pdf: &[u8]) -> Result<(), CommandError> {
        match *self {
            Self::Stdout => Console::watch(Total::Unknown, |console| console.write(pdf, "")),
            Self::File { path, force } => uninterrupted(|| replace(&target(path), pdf, force))
                .map_err(|error| self.failure(&error))?,
        }
        Ok(())
    }

    fn failure(&self, error: &io::Error) -> CommandError {
        // The whole error would name the draft, which the user never sees.
        CommandError::bad_input(match error.kind() {
            ErrorKind::AlreadyExists => format!("{self}: {EXISTS}"),
            ErrorKind::NotFound => format!("{self}: cannot be written: its folder does not exist"),
            kind => format!("{self}: cannot be written: {kind}"),
        })
    }
}

const EXISTS: &str = "already exists; add --force to replace it";

impl Display for Destination<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdout => f.write_str("<stdout>"),
            Self::File { path, .. } => printable_name(path).fmt(f),
        }
    }
}

/// A link stays a link: the file that it leads to is the one replaced.
fn target(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// A file that is deleted unless it is renamed, in the target's folder so that the rename is atomic.
fn draft_beside(target: &Path) -> io::Result<NamedTempFile> {
    let folder = target
        .parent()
        .filter(|folder| *folder != "")
        .unwrap_or(".".as_ref());
    // Made by hand to get the usual permissions, where a temporary file would be private.
    tempfile::Builder::new()
        .prefix(".ninefold-")
        .make_in(folder, |path| std::fs::File::create_new(path))
}

fn replace(target: &Path, pdf: &[u8], force: bool) -> io::Result<()> {
    let mut draft = draft_beside(target)?;
    if let Ok(old) = target.metadata() {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(pdf)?;
    draft.as_file().sync_all()?;
    if force {
        draft.persist(target)?
    } else {
        draft.persist_noclobber(target)?
    };
    Ok(())
}
