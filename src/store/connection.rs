use std::error::Error;
use std::fs::File;
use std::path::Path;
use std::time::Duration;

use rusqlite::functions::FunctionFlags;
use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use super::StoreError;
use super::error::Result;
use crate::solver::Cancel;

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

    /// Opens the database, creating or migrating it if need be. One that is not ours to change is left untouched.
    pub fn open(file: &Path) -> Result<Self> {
        let mut store = Self::connect(file, OpenFlags::default())?;
        if store.version(file)? < MIGRATIONS.len() {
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
        // A folder whose name starts with `file:` is still a folder.
        let flags = flags - OpenFlags::SQLITE_OPEN_URI;
        let db = Connection::open_with_flags(file, flags).map_err(|error| opening_error(file, &error))?;
        db.busy_timeout(Duration::from_secs(5))?;
        db.set_prepared_statement_cache_capacity(48);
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
        match found.map_err(|error| opening_error(file, &error))? {
            (version, _, _) if version > MIGRATIONS.len() as i64 => Err(StoreError::Newer(file.into())),
            (0, _, 0) => Ok(0),
            (version @ 1.., APPLICATION_ID, _) => Ok(version as usize),
            _ => Err(StoreError::Foreign(file.into())),
        }
    }

    fn migrate(&mut self, file: &Path) -> std::result::Result<(), Box<dyn Error>> {
        // The migration library reads the version outside its transaction, so two programs must take turns.
        let turn = File::create(file.with_extension("lock"))?;
        turn.lock()?;
        match self.version(file)? {
            0 => self.db.pragma_update(None, "journal_mode", "WAL")?,
            old if old < MIGRATIONS.len() => self.back_up(&file.with_extension(format!("v{old}.db")))?,
            _ => {}
        }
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
        match rusqlite::backup::Backup::new(&self.db, &mut copy)?.step(-1)? {
            rusqlite::backup::StepResult::Done => Ok(()),
            _ => {
                Err(rusqlite::Error::SqliteFailure(rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_BUSY), None).into())
            }
        }
    }

    /// What SQLite finds wrong with the file.
    pub fn faults(&self) -> Result<Vec<String>> {
        let mut check = self.db.prepare("SELECT * FROM pragma_integrity_check WHERE integrity_check <> 'ok'")?;
        Ok(check.query_map([], |row| row.get(0))?.collect::<rusqlite::Result<_>>()?)
    }
}

fn opening_error(file: &Path, error: &rusqlite::Error) -> StoreError {
    match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => StoreError::Damaged(file.into()),
        _ => StoreError::CannotOpen(file.into(), error.to_string()),
    }
}
