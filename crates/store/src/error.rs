use std::fmt::Display;
use std::path::PathBuf;

use ninefold_words::Words;
use rusqlite::ErrorCode;

/// Why the stored data cannot be read or written. The file is left as it was.
#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct StoreError {
    /// The file or folder.
    pub path: PathBuf,
    /// What is wrong with it.
    pub fault: StoreFault,
}

/// What is wrong with the store. The text is the system's own account.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreFault {
    /// The file is corrupt, or was never ninefold's.
    #[error("the file is damaged ({0})")]
    Damaged(String),
    /// One saved game makes no sense, though the file around it is sound.
    #[error("a saved game cannot be read ({0})")]
    UnreadableSave(String),
    /// A later release wrote the file.
    #[error("the file is from a newer version of ninefold")]
    Newer,
    /// The folder or file cannot be made, opened or written.
    #[error("cannot be written ({0})")]
    Unwritable(String),
    /// Another process has kept the file locked for too long.
    #[error("another program keeps the file locked")]
    Busy,
}

impl StoreError {
    /// What went wrong and what to do about it.
    pub fn message(&self, words: Words) -> String {
        let (id, cause) = match &self.fault {
            StoreFault::Damaged(cause) => ("error-damaged", cause.as_str()),
            StoreFault::UnreadableSave(cause) => ("error-unreadable-save", cause.as_str()),
            StoreFault::Unwritable(cause) => ("error-unwritable", cause.as_str()),
            StoreFault::Newer => ("error-newer", ""),
            StoreFault::Busy => ("error-busy", ""),
        };
        let path = self.path.display().to_string();
        words.format(id, &[("path", path.into()), ("cause", cause.into())])
    }
}

pub(crate) fn damaged(cause: impl Display) -> StoreFault {
    StoreFault::Damaged(cause.to_string())
}

impl From<rusqlite::Error> for StoreFault {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;
        let unwritable = |cause: &str| Self::Unwritable(cause.to_owned());
        match error.sqlite_error_code() {
            Some(DatabaseBusy | DatabaseLocked) => Self::Busy,
            Some(ReadOnly | CannotOpen | PermissionDenied) => unwritable("no access"),
            Some(DiskFull) => unwritable("the disk is full"),
            Some(SystemIoFailure) => unwritable("input/output error"),
            _ => damaged(error),
        }
    }
}
