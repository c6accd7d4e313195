use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use etcetera::BaseStrategy;
use rusqlite::{Connection, OpenFlags, OptionalExtension, TransactionBehavior};

use crate::error::{StoreError, StoreFault, damaged};
use crate::schema;

/// The name of the file in the data folder.
pub const FILE_NAME: &str = "ninefold.db";

/// How long to wait for another process to release the file.
const LOCK_TIMEOUT: Duration = Duration::from_secs(20);

/// No SQLite database is shorter, in bytes.
const SMALLEST_PAGE: u64 = 512;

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
        let mut store = Self::connect(folder.join(FILE_NAME))?;
        schema::probe_writing(&mut store.connection).map_err(|fault| store.error(fault))?;
        Ok(store)
    }

    /// Opens the store for reading, if the folder has one.
    pub fn open_existing(folder: &Path) -> Result<Option<Self>, StoreError> {
        let path = folder.join(FILE_NAME);
        if matches!(path.try_exists(), Ok(false)) {
            Ok(None)
        } else {
            Self::connect(path).map(Some)
        }
    }

    fn connect(path: PathBuf) -> Result<Self, StoreError> {
        let connect = || {
            // SQLite would take a file of one byte for an empty one, and overwrite it.
            if fs::metadata(&path)
                .is_ok_and(|file| file.is_file() && (1..SMALLEST_PAGE).contains(&file.len()))
            {
                return Err(damaged("it is too short"));
            }
            // An absolute path cannot be taken for a `file:` address.
            let absolute = std::path::absolute(&path)
                .map_err(|error| StoreFault::Unwritable(error.to_string()))?;
            let mut connection = Connection::open_with_flags(absolute, OpenFlags::default())?;
            connection.busy_timeout(LOCK_TIMEOUT)?;
            // The rollback journal, unlike WAL, keeps all in one file and works on network drives.
            connection.execute_batch("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA")?;
            schema::prepare(&mut connection)?;
            Ok(connection)
        };
        match connect() {
            Ok(connection) => Ok(Self { connection, path }),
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
