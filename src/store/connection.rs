use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::functions::FunctionFlags;
use rusqlite::{Connection, OpenFlags, Params, Transaction, TransactionBehavior};

use super::StoreError;
use super::columns::column;
use super::error::Result;
use crate::cancel::Cancel;

/// For SQL functions whose result depends on their arguments alone.
pub(super) const PURE: FunctionFlags = FunctionFlags::SQLITE_UTF8.union(FunctionFlags::SQLITE_DETERMINISTIC);

/// One connection to a database. Several, in one program or in many, may be open at once.
#[derive(Debug)]
pub struct Store {
    pub(super) db: Connection,
}

/// Whether a write must survive a power cut, or only a crash of the program.
#[derive(Debug, Clone, Copy)]
pub(super) enum Durability {
    Full,
    Normal,
}

impl Store {
    pub const FILE_NAME: &str = "minebook.db";
    /// What SQLite keeps beside the database while it is open, and after a crash.
    pub const SIDE_FILES: [&str; 2] = ["minebook.db-wal", "minebook.db-shm"];

    /// Whether a file that starts with these bytes is an SQLite database.
    pub fn is_database(start: &[u8]) -> bool {
        start.starts_with(b"SQLite format 3\0")
    }

    pub(super) fn connect(file: &Path, flags: OpenFlags) -> Result<Self> {
        // Absolute, or SQLite would take a folder whose name starts with `file:` for a URI.
        let path = std::path::absolute(file).map_err(|cause| StoreError::CannotOpen(file.into(), cause.to_string()))?;
        let db = Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_NO_MUTEX)
            .map_err(StoreError::opening(file))?;
        db.busy_timeout(Duration::from_secs(5))?;
        db.set_prepared_statement_cache_capacity(48);
        // Without this, SQLite plans a statement anew for each value that is bound to it.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        db.pragma_update(None, "foreign_keys", true)?;
        // On macOS a plain sync leaves the data in the drive's cache. Other systems ignore this.
        db.pragma_update(None, "fullfsync", true)?;
        // SQLite's own lower() and LIKE know the case of ASCII letters only.
        db.create_scalar_function("fold", 1, PURE, |call| Ok(call.get_raw(0).as_str().ok().map(str::to_lowercase)))?;
        Ok(Self { db })
    }

    /// Runs `work` in one transaction, which takes the write lock at once so that it cannot deadlock.
    pub(super) fn write<T>(
        &mut self,
        durability: Durability,
        work: impl FnOnce(&Transaction<'_>) -> Result<T>,
    ) -> Result<T> {
        let synchronous = match durability {
            Durability::Full => "FULL",
            Durability::Normal => "NORMAL",
        };
        self.db.pragma_update(None, "synchronous", synchronous)?;
        let transaction = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let value = work(&transaction)?;
        transaction.commit()?;
        Ok(value)
    }

    /// As [`Self::write`], with more memory while it lasts. A new game changes a page of every index. Without room for
    /// those, and for what undoes each statement, SQLite would write them to a file for every game.
    pub(super) fn write_in_bulk<T>(&mut self, work: impl FnOnce(&Transaction<'_>) -> Result<T>) -> Result<T> {
        self.db.execute_batch("PRAGMA cache_size = -24000; PRAGMA temp_store = MEMORY")?;
        let written = self.write(Durability::Full, work);
        self.db.execute_batch("PRAGMA cache_size = -2000; PRAGMA temp_store = DEFAULT")?;
        written
    }

    /// Runs one small statement.
    pub(super) fn execute(&mut self, sql: &str, values: impl Params) -> Result<()> {
        self.write(Durability::Normal, |db| Ok(db.prepare_cached(sql)?.execute(values).map(drop)?))
    }

    pub fn is_read_only(&self) -> bool {
        self.db.is_readonly(rusqlite::MAIN_DB).unwrap_or(true)
    }

    /// Makes later statements stop with an error once `cancel` is raised.
    pub fn interrupt_on(&mut self, cancel: Cancel) -> Result<()> {
        Ok(self.db.progress_handler(2000, Some(move || cancel.is_cancelled()))?)
    }

    /// What SQLite finds wrong with the file.
    pub fn faults(&self) -> Result<Vec<String>> {
        let sql = "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'
                   UNION ALL
                   SELECT format('row %d of %s has lost its %s', rowid, [table], parent) FROM pragma_foreign_key_check";
        column(&self.db, sql, [])
    }
}
