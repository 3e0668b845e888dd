//! Bringing in replays, layouts, folders of them, and other databases.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use walkdir::WalkDir;

use super::{DataFolder, Error, files};
use crate::formats::Content;
use crate::formats::layout::Design;
use crate::game::Record;
use crate::store::{GameId, Packed, Store};

/// A batch is one transaction. These keep its memory small, and the write lock short enough to play beside it.
const BATCH_FILES: usize = 200;
const BATCH_BYTES: u64 = 16 << 20;

/// What an import did.
#[derive(Debug, Default)]
pub struct Imported {
    pub games: usize,
    pub layouts: usize,
    pub already_there: usize,
    /// Each names its file.
    pub refused: Vec<Error>,
    pub cancelled: bool,
}

impl Imported {
    pub fn summary(&self) -> String {
        let Self { games, layouts, already_there, refused, .. } = self;
        crate::tr!("import-summary", games = games, layouts = layouts, already = already_there, refused = refused.len())
    }
}

/// How far an import has come, in files, or in the games of a database.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Step {
    pub done: usize,
    pub total: usize,
}

pub(super) enum Item {
    Game(Box<Packed>),
    Layout(Design),
}

impl DataFolder {
    /// Goes on past bad files. `progress` may stop it between batches; what was added by then stays.
    pub fn import(
        &mut self,
        paths: &[PathBuf],
        mut progress: impl FnMut(Step) -> ControlFlow<()>,
    ) -> Result<Imported, Error> {
        let mut report = Imported::default();
        let found = find_files(paths, &mut report.refused);
        let mut rest = found.as_slice();
        while !rest.is_empty() && !report.cancelled {
            report.cancelled = progress(Step { done: found.len() - rest.len(), total: found.len() }).is_break();
            let mut bytes = 0;
            let fits = |(_, length): &&(PathBuf, u64)| {
                bytes += length;
                bytes <= BATCH_BYTES
            };
            let count = rest.iter().take(BATCH_FILES).take_while(fits).count().max(1);
            let batch = rest.split_off(..count).unwrap_or_default();
            let (databases, others): (Vec<_>, Vec<_>) =
                batch.iter().map(|(file, _)| file).partition(|file| files::is_database(file));
            if !report.cancelled {
                self.add(others.into_par_iter().map(|file| read(file)).collect(), &mut report)?;
            }
            for file in databases {
                match Store::open_read_only(file) {
                    Ok(other) => self.merge(other, file, &mut report, &mut progress)?,
                    Err(error) => report.refused.push(error.into()),
                }
            }
        }
        Ok(report)
    }

    /// Keeps a game that was opened from a file. Tells its id, and whether it is new.
    pub fn keep(&mut self, record: &Record) -> Result<(GameId, bool), Error> {
        Ok(self.store.add_new(&[Packed::finished(record)])?[0])
    }

    pub(super) fn add(&mut self, items: Vec<Result<Item, Error>>, report: &mut Imported) -> Result<(), Error> {
        let (mut games, mut layouts) = (Vec::new(), Vec::new());
        for item in items {
            match item {
                Ok(Item::Game(game)) => games.push(*game),
                Ok(Item::Layout(design)) => layouts.push(design),
                Err(error) => report.refused.push(error),
            }
        }
        let new_games = self.store.add_new(&games)?.iter().filter(|(_, added)| *added).count();
        report.games += new_games;
        report.already_there += games.len() - new_games;
        self.add_layouts(layouts.iter().map(|design| (design, true)).collect(), report)
    }

    pub(super) fn add_layouts(&mut self, layouts: Vec<(&Design, bool)>, report: &mut Imported) -> Result<(), Error> {
        let (offered, added) = (layouts.len(), self.store.add_new_layouts(layouts)?);
        report.layouts += added;
        report.already_there += offered - added;
        Ok(())
    }
}

fn read(file: &Path) -> Result<Item, Error> {
    Ok(match files::open(file)? {
        Content::Replay(record) => Item::Game(Packed::finished(&record).into()),
        Content::Layout(design) => Item::Layout(design),
    })
}

/// Every file at or under the paths, with its length.
fn find_files(paths: &[PathBuf], refused: &mut Vec<Error>) -> Vec<(PathBuf, u64)> {
    let walk = |path| WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(is_wanted);
    let mut found = Vec::new();
    for entry in paths.iter().flat_map(walk) {
        match entry.and_then(|entry| Ok((entry.metadata()?, entry.into_path()))) {
            Ok((about, _)) if about.is_dir() => {}
            Ok((about, file)) => found.push((file, about.len())),
            Err(error) => {
                let file = error.path().map(Path::to_owned).unwrap_or_default();
                let cause = error.into_io_error().unwrap_or_else(|| std::io::ErrorKind::InvalidInput.into());
                refused.push(Error::Reading(file, cause));
            }
        }
    }
    found
}

/// Whatever was named, and the ordinary, visible content of folders. A database's side files are part of it.
fn is_wanted(entry: &walkdir::DirEntry) -> bool {
    let (name, kind) = (entry.file_name().to_string_lossy(), entry.file_type());
    let ordinary = (kind.is_file() || kind.is_dir()) && !name.starts_with('.') && !name.ends_with(".lock");
    (entry.depth() == 0 || ordinary) && !Store::SIDE_FILES.contains(&&*name)
}
