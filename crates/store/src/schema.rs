//! Recognises a file as ninefold's, and brings its tables up to date.

use std::fs;
use std::path::Path;

use rusqlite::{Connection, Transaction, TransactionBehavior};

use crate::error::{StoreFault, damaged};

/// A file's `user_version` says how many of these it has had. A released one is never edited.
const MIGRATIONS: &[&str] = &[
    include_str!("../migrations/1.sql"),
    include_str!("../migrations/2.sql"),
    include_str!("../migrations/3.sql"),
];

/// `9fld` in ASCII.
const APPLICATION_ID: u32 = 0x3966_6c64;

/// No SQLite database is shorter, in bytes.
const SMALLEST_PAGE: u64 = 512;

/// Reads the whole file, and returns its version if it is sound. A blank file has version 0.
pub(crate) fn check(connection: &mut Connection, path: &Path) -> Result<usize, StoreFault> {
    let reading = connection.transaction()?;
    let version = version_of(&reading)?;
    check_length(&reading, path)?;
    let report: String = reading.pragma_query_value(None, "integrity_check", |row| row.get(0))?;
    if report != "ok" {
        return Err(damaged(report.lines().last().unwrap_or_default()));
    }
    reading.commit()?;
    Ok(version)
}

/// SQLite fills a short last page with zeros, and takes a file of one byte for a blank one.
///
/// The transaction must have read already, so that no other process is growing the file.
fn check_length(reading: &Transaction, path: &Path) -> Result<(), StoreFault> {
    let pragma = |name| reading.pragma_query_value(None, name, |row| row.get::<_, u64>(0));
    let whole = pragma("page_count")? * pragma("page_size")?;
    let length = fs::metadata(path).map_err(damaged)?.len();
    if (1..whole.max(SMALLEST_PAGE)).contains(&length) {
        return Err(damaged("it is cut short"));
    }
    Ok(())
}

/// A newer release may take the file over at any time, so every transaction asks again.
pub(crate) fn version_of(connection: &Connection) -> Result<usize, StoreFault> {
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    let is_blank = pragma("schema_version")? == 0;
    if !is_blank && pragma("application_id")? != i64::from(APPLICATION_ID) {
        return Err(damaged("it belongs to another program"));
    }
    match usize::try_from(pragma("user_version")?) {
        Ok(0) if !is_blank => Err(damaged("it has no version")),
        Ok(version) if version <= MIGRATIONS.len() => Ok(version),
        _ => Err(StoreFault::Newer),
    }
}

/// Brings a file that was found at this version up to date.
pub(crate) fn migrate(connection: &mut Connection, found: usize) -> Result<(), StoreFault> {
    if found == MIGRATIONS.len() {
        return Ok(());
    }
    // The version is read again under the write lock, since several processes may find the same blank file.
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    for migration in &MIGRATIONS[version_of(&transaction)?..] {
        transaction.execute_batch(migration)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len())?;
    Ok(transaction.commit()?)
}

/// Rewrites the version and takes that back: only a real write needs a journal in the folder.
pub(crate) fn probe_writing(connection: &mut Connection) -> Result<(), StoreFault> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    transaction.pragma_update(None, "user_version", MIGRATIONS.len())?;
    Ok(transaction.rollback()?)
}
