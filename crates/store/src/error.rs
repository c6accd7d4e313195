use std::fmt::Display;
use std::path::PathBuf;

use rusqlite::ErrorCode;

/// Why the stored data cannot be read or written. The file is left as it was.
#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct StoreError {
    /// The file or folder.
    pub path: PathBuf,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong with the store. The text is the system's own account.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The file is corrupt, or was never ninefold's.
    #[error("the file is damaged ({0})")]
    Damaged(String),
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

pub(crate) fn damaged(cause: impl Display) -> Fault {
    Fault::Damaged(cause.to_string())
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        use ErrorCode::*;
        match error.sqlite_error_code() {
            Some(DatabaseBusy | DatabaseLocked) => Self::Busy,
            Some(
                code @ (ReadOnly | CannotOpen | PermissionDenied | DiskFull | SystemIoFailure),
            ) => {
                let cause = match code {
                    DiskFull => "the disk is full",
                    SystemIoFailure => "input/output error",
                    _ => "no access",
                };
                Self::Unwritable(cause.to_owned())
            }
            _ => damaged(error),
        }
    }
}
