//! Recognises a file as ninefold's, and brings its tables up to date.

use rusqlite::{Connection, TransactionBehavior};

use crate::error::{StoreFault, damaged};

/// A file's `user_version` says how many of these it has had. A released one is never edited.
const MIGRATIONS: &[&str] = &[include_str!("../migrations/1.sql")];

/// `9fld` in ASCII.
const APPLICATION_ID: u32 = 0x3966_6c64;

/// Reads the whole file, and writes only if it is sound and out of date.
pub(crate) fn prepare(connection: &mut Connection) -> Result<(), StoreFault> {
    let reading = connection.transaction()?;
    let version = version_of(&reading)?;
    let report: String = reading.pragma_query_value(None, "integrity_check", |row| row.get(0))?;
    if report != "ok" {
        return Err(damaged(report.lines().last().unwrap_or_default()));
    }
    reading.commit()?;
    if version < MIGRATIONS.len() {
        migrate(connection)
    } else {
        Ok(())
    }
}

/// A newer release may take the file over at any time, so every transaction asks again.
pub(crate) fn version_of(connection: &Connection) -> Result<usize, StoreFault> {
    let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    let is_blank = pragma("schema_version")? == 0;
    if !is_blank && pragma("application_id")? != i64::from(APPLICATION_ID) {
        return Err(damaged("it belongs to another program"));
    }
    match usize::try_from(pragma("user_version")?) {
        Ok(version) if version <= MIGRATIONS.len() => Ok(version),
        _ => Err(StoreFault::Newer),
    }
}

/// Reads the version under the write lock, since several processes may find the same blank file.
fn migrate(connection: &mut Connection) -> Result<(), StoreFault> {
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
