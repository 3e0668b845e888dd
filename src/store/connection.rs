use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::config::DbConfig;
use rusqlite::functions::FunctionFlags;
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use super::StoreError;
use super::error::Result;
use crate::cancel::Cancel;

const MIGRATIONS: &[M<'static>] = &[M::up(include_str!("../../migrations/0001_first.sql"))];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Mbk1");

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

    /// Opens the database, creating or migrating it if need be. One that is not ours to change is left untouched.
    pub fn open(file: &Path) -> Result<Self> {
        let mut store = Self::connect(file, OpenFlags::default())?;
        // A backup that has been put in the database's place has no write-ahead log yet.
        if store.version(file)? < MIGRATIONS.len() || !store.has_log()? {
            store.migrate(file).map_err(|cause| StoreError::CannotOpen(file.into(), cause.to_string()))?;
        }
        Ok(store)
    }

    /// Opens someone else's database, only to read it.
    pub fn open_read_only(file: &Path) -> Result<Self> {
        let store = Self::connect(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        if store.version(file)? == MIGRATIONS.len() { Ok(store) } else { Err(StoreError::Foreign(file.into())) }
    }

    /// Whether a file that starts with these bytes is an SQLite database.
    pub fn is_database(start: &[u8]) -> bool {
        start.starts_with(b"SQLite format 3\0")
    }

    fn connect(file: &Path, flags: OpenFlags) -> Result<Self> {
        // Absolute, or SQLite would take a folder whose name starts with `file:` for a URI.
        let path = std::path::absolute(file).map_err(|cause| StoreError::CannotOpen(file.into(), cause.to_string()))?;
        let db = Connection::open_with_flags(path, flags).map_err(StoreError::opening(file))?;
        db.busy_timeout(Duration::from_secs(5))?;
        db.set_prepared_statement_cache_capacity(48);
        // Without this, SQLite plans a statement anew for each value that is bound to it.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        db.pragma_update(None, "foreign_keys", true)?;
        // SQLite's own lower() and LIKE know the case of ASCII letters only.
        let pure = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DETERMINISTIC;
        db.create_scalar_function("fold", 1, pure, |call| Ok(call.get_raw(0).as_str().ok().map(str::to_lowercase)))?;
        Ok(Self { db })
    }

    /// How many migrations have run.
    fn version(&self, file: &Path) -> Result<usize> {
        let sql = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
                   FROM pragma_user_version, pragma_application_id";
        let found = self.db.query_row(sql, [], |row| <(i64, i32, i64)>::try_from(row));
        match found.map_err(StoreError::opening(file))? {
            (version, _, _) if version > MIGRATIONS.len() as i64 => Err(StoreError::Newer(file.into())),
            (0, _, 0) => Ok(0),
            (version @ 1.., APPLICATION_ID, _) => Ok(version as usize),
            _ => Err(StoreError::Foreign(file.into())),
        }
    }

    fn has_log(&self) -> Result<bool> {
        Ok(self.db.pragma_query_value(None, "journal_mode", |row| row.get::<_, String>(0))? == "wal")
    }

    fn migrate(&mut self, file: &Path) -> std::result::Result<(), Box<dyn Error>> {
        // The migration library reads the version outside its transaction, so two programs must take turns.
        let turn = File::create(file.with_extension("lock"))?;
        turn.lock()?;
        let version = self.version(file)?;
        if version > 0 && version < MIGRATIONS.len() {
            self.back_up(&file.with_extension(format!("v{version}.db")))?;
        }
        self.db.pragma_update(None, "journal_mode", "WAL")?;
        Ok(Migrations::from_slice(MIGRATIONS).to_latest(&mut self.db)?)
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

    pub fn is_read_only(&self) -> bool {
        self.db.is_readonly(rusqlite::MAIN_DB).unwrap_or(true)
    }

    /// Makes later statements stop with an error once `cancel` is raised.
    pub fn interrupt_on(&mut self, cancel: Cancel) -> Result<()> {
        Ok(self.db.progress_handler(2000, Some(move || cancel.is_cancelled()))?)
    }

    /// Writes a consistent copy over `file`, whatever else is writing meanwhile.
    pub fn back_up(&self, file: &Path) -> Result<()> {
        let mut copy = Connection::open(file)?;
        // All pages in one step: a copy made in several would start again at every move of a running game.
        Backup::new(&self.db, &mut copy)?.run_to_completion(i32::MAX, Duration::from_millis(50), None)?;
        // Pages are copied unread, and a damaged copy must not take the place of a sound one.
        if copy.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
            return Err(StoreError::Damaged(Self::FILE_NAME.into()));
        }
        // Without a write-ahead log it is one file, which can be read from a read-only disk.
        Ok(copy.pragma_update(None, "journal_mode", "DELETE")?)
    }

    /// What SQLite finds wrong with the file.
    pub fn faults(&self) -> Result<Vec<String>> {
        let sql = "SELECT integrity_check FROM pragma_integrity_check WHERE integrity_check <> 'ok'
                   UNION ALL
                   SELECT format('row %d of %s has lost its %s', rowid, [table], parent) FROM pragma_foreign_key_check";
        self.column(sql, [])
    }
}
