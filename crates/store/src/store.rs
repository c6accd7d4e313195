use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use etcetera::BaseStrategy;
use rusqlite::{Connection, OpenFlags, OptionalExtension, TransactionBehavior};

use crate::error::{StoreError, StoreFault};
use crate::schema;

/// The name of the file in the data folder.
pub const FILE_NAME: &str = "ninefold.db";

/// How long to wait for another process to release the file.
const LOCK_TIMEOUT: Duration = Duration::from_secs(20);

/// `NINEFOLD_DATA`, or else ninefold's folder among the platform's data. `None` with no home folder.
pub fn data_folder() -> Option<PathBuf> {
    match env::var_os("NINEFOLD_DATA") {
        Some(folder) if !folder.is_empty() => Some(folder.into()),
        _ => Some(
            etcetera::base_strategy::choose_native_strategy()
                .ok()?
                .data_dir()
                .join("ninefold"),
        ),
    }
}

/// An open file of tournaments, saved games and preferences.
#[derive(Debug)]
pub struct Store {
    connection: Connection,
    path: PathBuf,
}

impl Store {
    /// Opens the store in a folder, making both if need be, and checks that it can be written.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let unwritable = |error: std::io::Error| StoreError {
            path: folder.to_owned(),
            fault: StoreFault::Unwritable(error.to_string()),
        };
        fs::create_dir_all(folder).map_err(unwritable)?;
        let path = folder.join(FILE_NAME);
        let open = || {
            let mut connection = connect(&path, OpenFlags::default())?;
            let version = schema::check(&mut connection, &path)?;
            schema::migrate(&mut connection, version)?;
            schema::probe_writing(&mut connection)?;
            Ok(connection)
        };
        match open() {
            Ok(connection) => Ok(Self { connection, path }),
            Err(fault) => Err(StoreError { path, fault }),
        }
    }

    /// Opens the store for reading only, if the folder has one that is not blank.
    pub fn open_existing(folder: &Path) -> Result<Option<Self>, StoreError> {
        let path = folder.join(FILE_NAME);
        if matches!(path.try_exists(), Ok(false)) {
            return Ok(None);
        }
        let open = || {
            // SQLite's read-only mode could not read a file whose last writer was killed in mid-change.
            let mut connection =
                connect(&path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE)?;
            connection.pragma_update(None, "query_only", true)?;
            let version = schema::check(&mut connection, &path)?;
            Ok((version > 0).then_some(connection))
        };
        match open() {
            Ok(connection) => Ok(connection.map(|connection| Self { connection, path })),
            Err(fault) => Err(StoreError { path, fault }),
        }
    }

    /// A choice that the player made earlier.
    pub fn preference(&mut self, name: &str) -> Result<Option<String>, StoreError> {
        let sql = "SELECT value FROM preferences WHERE name = ?";
        self.read(|database| {
            Ok(database
                .query_row(sql, [name], |row| row.get(0))
                .optional()?)
        })
    }

    /// Remembers a choice.
    pub fn set_preference(&mut self, name: &str, value: &str) -> Result<(), StoreError> {
        let sql = "INSERT OR REPLACE INTO preferences VALUES (?, ?)";
        self.write(|database| Ok(database.execute(sql, [name, value]).map(drop)?))
    }

    pub(crate) fn read<T>(
        &mut self,
        job: impl FnOnce(&Connection) -> Result<T, StoreFault>,
    ) -> Result<T, StoreError> {
        self.transact(TransactionBehavior::Deferred, job)
    }

    pub(crate) fn write<T>(
        &mut self,
        job: impl FnOnce(&Connection) -> Result<T, StoreFault>,
    ) -> Result<T, StoreError> {
        self.transact(TransactionBehavior::Immediate, job)
    }

    fn transact<T>(
        &mut self,
        behavior: TransactionBehavior,
        job: impl FnOnce(&Connection) -> Result<T, StoreFault>,
    ) -> Result<T, StoreError> {
        let run = |connection: &mut Connection| {
            let transaction = connection.transaction_with_behavior(behavior)?;
            schema::version_of(&transaction)?;
            let result = job(&transaction)?;
            transaction.commit()?;
            Ok(result)
        };
        run(&mut self.connection).map_err(|fault| self.error(fault))
    }

    fn error(&self, fault: StoreFault) -> StoreError {
        StoreError {
            path: self.path.clone(),
            fault,
        }
    }
}

fn connect(path: &Path, flags: OpenFlags) -> Result<Connection, StoreFault> {
    // An absolute path cannot be taken for a `file:` address.
    let absolute =
        std::path::absolute(path).map_err(|error| StoreFault::Unwritable(error.to_string()))?;
    let connection = Connection::open_with_flags(absolute, flags)?;
    connection.busy_timeout(LOCK_TIMEOUT)?;
    // The rollback journal, unlike WAL, keeps all in one file and works on network drives.
    connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA")?;
    Ok(connection)
}
