//! Bringing in replays, layouts, folders of them, and other databases.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use walkdir::WalkDir;

use super::{Arrival, DataFolder, DraftFile, Error, OnProgress, files, logging, settings};
use crate::formats::Content;
use crate::formats::layout::Design;

use crate::game::Deal;
use crate::store::{Pack, Packed, Store};
use crate::tr;

/// A batch is one transaction. These keep its memory small, and the write lock short enough to play beside it.
const BATCH_FILES: usize = 200;
const BATCH_BYTES: u64 = 16 << 20;

/// What an import did.
#[derive(Debug, Default)]
pub struct Imported {
    pub games: usize,
    pub layouts: usize,
    pub packs: usize,
    /// Those that were here, and have gained something.
    pub enriched: usize,
    pub already_there: usize,
    /// Each names its file.
    pub refused: Vec<Error>,
    pub cancelled: bool,
    /// Some of the games were dealt with a merely safe first click, as other programs deal them.
    pub has_classic_games: bool,
}

impl Imported {
    pub fn summary(&self) -> String {
        let Self { games, layouts, packs, enriched, already_there, refused, .. } = self;
        let sentences = [
            Some(tr!("import-added", games = games, layouts = layouts)),
            (*packs > 0).then(|| tr!("import-packs", count = packs)),
            (*enriched > 0).then(|| tr!("import-enriched", count = enriched)),
            Some(tr!("import-rest", already = already_there, refused = refused.len())),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// Reports progress, and tells whether the import has been cancelled.
    pub(super) fn stops_at(&mut self, share: f32, progress: OnProgress<'_>) -> bool {
        self.cancelled = self.cancelled || progress(share).is_break();
        self.cancelled
    }

    /// Counts those that were here, and tells how many are new.
    pub(super) fn count_old<T>(&mut self, arrivals: &[(T, Arrival)]) -> usize {
        let count = |kind| arrivals.iter().filter(|(_, arrival)| *arrival == kind).count();
        self.enriched += count(Arrival::Enriched);
        self.already_there += count(Arrival::Known);
        count(Arrival::New)
    }
}

pub(super) enum Item {
    Game(Box<Packed>),
    Layout(Design),
    Pack(Pack),
}

impl DataFolder {
    /// Goes on past bad files. `progress` may stop it between batches; what was added by then stays.
    pub fn import(&mut self, paths: &[PathBuf], progress: OnProgress<'_>) -> Result<Imported, Error> {
        let mut report = Imported::default();
        let found = find_files(paths, &mut report.refused);
        let mut rest = found.as_slice();
        while !rest.is_empty() {
            let done = 1.0 - rest.len() as f32 / found.len() as f32;
            if report.stops_at(done, progress) {
                break;
            }
            let mut bytes = 0;
            let fits = |(_, length): &&(PathBuf, u64)| {
                bytes += length;
                bytes <= BATCH_BYTES
            };
            let count = rest.iter().take(BATCH_FILES).take_while(fits).count().max(1);
            let batch = rest.split_off(..count).unwrap_or_default();
            let (databases, others): (Vec<_>, Vec<_>) =
                batch.iter().map(|(file, _)| file).partition(|file| files::is_database(file));
            let read: Vec<_> = others.par_iter().map(|file| Found::in_file(file)).collect();
            let (mut contents, mut sets) = (Vec::new(), Vec::new());
            for (file, found) in others.iter().zip(read) {
                match found {
                    Ok(Found::Set(bytes)) => sets.push((file, bytes)),
                    Ok(Found::One(content)) => contents.push(Ok(content)),
                    Err(error) => contents.push(Err(error)),
                }
            }
            self.add_contents(contents, &mut report)?;
            for (file, bytes) in sets {
                // A set's members are unpacked as they are read, so how many there are is not known beforehand.
                let mut members = files::members(file, &bytes).peekable();
                while members.peek().is_some() && !report.stops_at(done, progress) {
                    self.add_contents(members.by_ref().take(BATCH_FILES).collect(), &mut report)?;
                }
            }
            for file in databases {
                self.merge(file, &mut report, progress)?;
            }
        }
        Ok(report)
    }

    /// Compressing a game takes most of an import's time, so one that is here from the same file is passed over first.
    fn add_contents(&mut self, contents: Vec<Result<Content, Error>>, report: &mut Imported) -> Result<(), Error> {
        let namesake = |content: &_| match content {
            Ok(Content::Replay(record)) => self.store.packed_with_uid(record.uid),
            _ => Ok(None),
        };
        let namesakes = contents.iter().map(namesake).collect::<Result<Vec<_>, _>>()?;
        let unless_known = |(content, namesake): (_, Option<Packed>)| match (content, namesake) {
            (Ok(Content::Replay(record)), Some(ours)) if ours.has_all_of_file(&record) => None,
            (content, _) => Some(content.map(Item::of)),
        };
        let count = contents.len();
        let items: Vec<_> = contents.into_par_iter().zip(namesakes).filter_map(unless_known).collect();
        report.already_there += count - items.len();
        self.add(items, report)
    }

    pub(super) fn add(&mut self, items: Vec<Result<Item, Error>>, report: &mut Imported) -> Result<(), Error> {
        let (mut games, mut layouts, mut packs) = (Vec::new(), Vec::new(), Vec::new());
        for item in items {
            match item {
                Ok(Item::Game(game)) => games.push(*game),
                Ok(Item::Layout(design)) => layouts.push(design),
                Ok(Item::Pack(pack)) => packs.push(pack),
                Err(error) => report.refused.push(error),
            }
        }
        report.has_classic_games |=
            games.iter().map(Packed::summary).any(|game| game.program.is_some() && game.category.deal == Deal::Safe);
        report.games += report.count_old(&self.store.add_games(&games)?);
        report.layouts += report.count_old(&self.add_layouts(&layouts)?);
        report.packs += report.count_old(&self.store.add_packs(&packs)?);
        Ok(())
    }
}

impl Item {
    fn of(content: Content) -> Self {
        match content {
            Content::Replay(record) => Self::Game(Packed::finished(&record).into()),
            Content::Layout(design) => Self::Layout(design),
            Content::Pack(file) => Self::Pack((*file).into()),
        }
    }
}

enum Found {
    One(Content),
    /// The bytes of a file of several, which may unpack to many times their size and so is taken in by itself.
    Set(Vec<u8>),
}

impl Found {
    fn in_file(file: &Path) -> Result<Self, Error> {
        let bytes = files::read(file)?;
        let mut first_two: Vec<_> = files::members(file, &bytes).take(2).collect();
        match first_two.pop() {
            Some(only) if first_two.is_empty() => Ok(Self::One(only?)),
            _ => Ok(Self::Set(bytes)),
        }
    }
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

/// Whatever was named, and the ordinary, visible content of folders, less what a data folder keeps beside its database.
fn is_wanted(entry: &walkdir::DirEntry) -> bool {
    let (name, kind) = (entry.file_name().to_string_lossy(), entry.file_type());
    let ordinary = (kind.is_file() || kind.is_dir()) && !name.starts_with('.') && !name.ends_with(".lock");
    let is_housekeeping = name == settings::FILE_NAME
        || name.starts_with(logging::FILE_NAME)
        || DraftFile::is_one(&name)
        || Store::is_upgrade_copy(&name);
    let is_in_data_folder = || entry.path().with_file_name(Store::FILE_NAME).exists();
    (entry.depth() == 0 || ordinary && !(is_housekeeping && is_in_data_folder()))
        && !Store::SIDE_FILES.contains(&&*name)
}
