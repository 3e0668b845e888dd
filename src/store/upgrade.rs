//! Opening a database of any released version.

use std::error::Error;
use std::fs::{self, File};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags, Transaction};
use rusqlite_migration::{HookError, M, Migrations};

use super::connection::PURE;
use super::error::Result;
use super::{LayoutStamp, LayoutUid, OnProgress, Store, StoreError};
use crate::game::player_name;

const MIGRATIONS: [&str; 2] =
    [include_str!("../../migrations/0001_first.sql"), include_str!("../../migrations/0002_uids_and_bin.sql")];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"Mbk1");

type Failure = Box<dyn Error>;

impl Store {
    /// Opens the database, creating or upgrading it if need be. One that is not ours to change is left untouched.
    pub fn open(file: &Path) -> Result<Self> {
        Self::open_with_progress(file, &mut |_| ControlFlow::Continue(()))
    }

    /// `progress` is called only if the database is from an earlier release.
    pub fn open_with_progress(file: &Path, progress: OnProgress<'_>) -> Result<Self> {
        let mut store = Self::connect(file, OpenFlags::default())?;
        // A backup that has been put in the database's place has no write-ahead log yet.
        if store.version(file)? < MIGRATIONS.len() || !store.has_log()? {
            store.upgrade(file, progress).map_err(cannot_open(file))?;
        }
        Ok(store)
    }

    /// Opens another database, only to read it. An older one is copied to `scratch`, and upgraded there.
    pub fn open_other(file: &Path, scratch: &Path, progress: OnProgress<'_>) -> Result<Self> {
        let other = Self::connect(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        match other.version(file)? {
            0 => Err(StoreError::Foreign(file.into())),
            version if version == MIGRATIONS.len() => Ok(other),
            _ => {
                other.copy_to(scratch, progress)?;
                let mut copy = Self::connect(scratch, OpenFlags::default())?;
                migrate(&mut copy.db, &MIGRATIONS, file).map_err(cannot_open(file))?;
                Ok(copy)
            }
        }
    }

    /// Whether this is the name of a copy that was made before an upgrade.
    pub fn is_upgrade_copy(name: &str) -> bool {
        name.starts_with("minebook.v") && (name.ends_with(".db") || name.ends_with(".part"))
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

    fn upgrade(&mut self, file: &Path, progress: OnProgress<'_>) -> std::result::Result<(), Failure> {
        // rusqlite_migration 2.9 reads the version outside its transaction, so two programs must take turns.
        let turn = File::create(file.with_extension("lock"))?;
        turn.lock()?;
        let version = self.version(file)?;
        let is_older = (1..MIGRATIONS.len()).contains(&version);
        let copy = is_older.then(|| self.keep_copy(file, version, progress)).transpose()?;
        let migrated = self.db.pragma_update(None, "journal_mode", "WAL").map_err(Failure::from);
        let migrated = migrated.and_then(|()| migrate(&mut self.db, &MIGRATIONS, copy.as_deref().unwrap_or(file)));
        if let (Err(_), Some(copy)) = (&migrated, copy) {
            // The database is as it was, and every further try would leave one more copy.
            fs::remove_file(copy)?;
        }
        migrated
    }

    /// Copies the database beside itself, never over the copy from an earlier upgrade.
    fn keep_copy(
        &self,
        file: &Path,
        version: usize,
        progress: OnProgress<'_>,
    ) -> std::result::Result<PathBuf, Failure> {
        let (mut copy, mut number) = (file.with_extension(format!("v{version}.db")), 1);
        while copy.exists() {
            number += 1;
            copy = file.with_extension(format!("v{version}-{number}.db"));
        }
        // One name for the partial copy, so that one that a kill left behind is written over.
        let partial = tempfile::TempPath::try_from_path(file.with_extension(format!("v{version}.part")))?;
        let handle = File::create(&partial)?;
        self.copy_to(&partial, progress)?;
        handle.sync_all()?;
        partial.persist(&copy)?;
        Ok(copy)
    }
}

fn cannot_open(file: &Path) -> impl Fn(Failure) -> StoreError {
    |cause| StoreError::CannotOpen(file.into(), cause.to_string())
}

/// Runs the missing migrations in one transaction. `before` is a file that holds the database as it is now.
///
/// Foreign keys are off meanwhile, since with them on, rebuilding `game` would delete every recording. They are
/// checked at the end instead. References that were broken before do not count, or one damaged game would keep all
/// the others from opening.
pub(super) fn migrate(db: &mut Connection, scripts: &[&str], before: &Path) -> std::result::Result<(), Failure> {
    let before = before.to_owned();
    let check = move |db: &Transaction<'_>| match broken_references(db)? {
        0 => Ok(()),
        broken
            if broken
                <= broken_references(&Connection::open_with_flags(&before, OpenFlags::SQLITE_OPEN_READ_ONLY)?)? =>
        {
            Ok(())
        }
        broken => Err(HookError::Hook(format!("{broken} rows would lose what they refer to"))),
    };
    let mut steps: Vec<M<'_>> = scripts.iter().map(|script| M::up(script)).collect();
    if let (Some(last), Some(script)) = (steps.last_mut(), scripts.last()) {
        *last = M::up_with_hook(script, check);
    }
    define_functions(db)?;
    db.pragma_update(None, "foreign_keys", false)?;
    let migrated = Migrations::new(steps).to_latest(db);
    db.pragma_update(None, "foreign_keys", true)?;
    Ok(migrated?)
}

fn broken_references(db: &Connection) -> rusqlite::Result<u32> {
    db.query_row("SELECT count(*) FROM pragma_foreign_key_check", [], |row| row.get(0))
}

fn define_functions(db: &Connection) -> rusqlite::Result<()> {
    db.create_scalar_function("player_name", 1, PURE, |call| Ok(player_name(&call.get::<String>(0)?)))?;
    db.create_scalar_function("revision", 4, PURE, |call| {
        Ok(LayoutStamp { hash: call.get(0)?, title: call.get(1)?, author: call.get(2)?, note: call.get(3)? }.revision())
    })?;
    db.create_scalar_function("first_uid", 2, PURE, |call| Ok(LayoutUid::first(call.get(0)?, call.get(1)?)))
}
