//! Writing in order, and keeping whatever cannot be written yet.

use std::collections::{HashSet, VecDeque};
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::{Arc, Weak};

use uuid::Uuid;

use super::{DataFolder, DraftFile, Error, GameId, KeptDraft, OnProgress, settings};
use crate::round::Entry;

type Work = dyn FnMut(&mut DataFolder) -> Result<(), Error> + Send;

/// Something to write. It is tried again for as long as it fails.
pub enum Change {
    Game(Entry),
    Database(Box<Work>),
    /// Only the settings that changed.
    Settings(settings::Values),
    Draft(Box<KeptDraft>),
}

impl Change {
    fn game(&self) -> Option<Uuid> {
        if let Self::Game(entry) = self { Some(entry.uid()) } else { None }
    }

    fn is_for_database(&self) -> bool {
        matches!(self, Self::Game(_) | Self::Database(_))
    }

    /// Whether it holds all that an earlier change did.
    fn supersedes(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Game(Entry::Finish(record)), Self::Game(entry)) => entry.uid() == record.uid,
            (Self::Draft(_), Self::Draft(_)) => true,
            _ => false,
        }
    }
}

/// Goes with a change until it is written, and has the uid of its game, if any.
#[derive(Debug)]
pub struct Ticket {
    _subject: Arc<Option<Uuid>>,
}

/// Tells, on any thread, which changes are still to be written.
#[derive(Debug, Default)]
pub struct Unsaved(Vec<Weak<Option<Uuid>>>);

impl Unsaved {
    pub fn ticket_for(&mut self, change: &Change) -> Ticket {
        let ticket = Arc::new(change.game());
        self.0.retain(|earlier| earlier.strong_count() > 0);
        self.0.push(Arc::downgrade(&ticket));
        Ticket { _subject: ticket }
    }

    pub fn is_empty(&self) -> bool {
        self.subjects().next().is_none()
    }

    pub fn games(&self) -> usize {
        self.subjects().flatten().collect::<HashSet<_>>().len()
    }

    pub fn has_more_than_games(&self) -> bool {
        self.subjects().any(|game| game.is_none())
    }

    fn subjects(&self) -> impl Iterator<Item = Option<Uuid>> {
        self.0.iter().filter_map(Weak::upgrade).map(|subject| *subject)
    }
}

/// The one writer of a program.
pub struct Outbox {
    folder: PathBuf,
    data: Option<DataFolder>,
    draft_file: Option<DraftFile>,
    waiting: VecDeque<(Change, Option<Ticket>)>,
}

impl Outbox {
    /// Touches no file until there is something to write.
    pub fn new(folder: PathBuf, draft_file: Option<DraftFile>) -> Self {
        Self { folder, data: None, draft_file, waiting: VecDeque::new() }
    }

    /// The data folder, which is opened again at each call for as long as that fails.
    pub fn data(&mut self) -> Result<&mut DataFolder, Error> {
        self.data_with_progress(&mut |_| ControlFlow::Continue(()))
    }

    /// `progress` is called only if the database has to be upgraded from an earlier release.
    pub fn data_with_progress(&mut self, progress: OnProgress<'_>) -> Result<&mut DataFolder, Error> {
        let data = self.data.take().map_or_else(|| DataFolder::open_with_progress(&self.folder, progress), Ok)?;
        Ok(self.data.insert(data))
    }

    pub fn push(&mut self, change: Change, ticket: Option<Ticket>) {
        self.waiting.retain(|(earlier, _)| !change.supersedes(earlier));
        self.waiting.push_back((change, ticket));
    }

    /// Writes what is waiting, and tells `saved` of each game that this finishes.
    pub fn flush(&mut self, saved: impl FnMut(Uuid, GameId)) -> Result<(), Error> {
        let files = self.flush_files();
        self.flush_some(true, saved).and(files)
    }

    /// Writes the draft and the settings, which need not wait for a database that fails.
    pub fn flush_files(&mut self) -> Result<(), Error> {
        self.flush_some(false, |_, _| ())
    }

    fn flush_some(&mut self, for_database: bool, mut saved: impl FnMut(Uuid, GameId)) -> Result<(), Error> {
        while let Some(place) = self.waiting.iter().position(|(change, _)| change.is_for_database() == for_database) {
            let Some((mut change, ticket)) = self.waiting.remove(place) else { break };
            // A panic must not end the writer, and with it all later writes. Its transaction is rolled back.
            let written = panic::catch_unwind(AssertUnwindSafe(|| self.write(&mut change, &mut saved)));
            if let Err(error) = written.unwrap_or(Err(Error::Fault)) {
                self.waiting.insert(place, (change, ticket));
                // A connection that was opened on a read-only file stays read-only.
                self.data.take_if(|data| data.store.is_read_only());
                return Err(error);
            }
        }
        Ok(())
    }

    fn write(&mut self, change: &mut Change, saved: &mut impl FnMut(Uuid, GameId)) -> Result<(), Error> {
        match change {
            Change::Game(entry) => self.data()?.write(entry)?.into_iter().for_each(|id| saved(entry.uid(), id)),
            Change::Database(work) => work(self.data()?)?,
            Change::Settings(changed) => settings::change(&self.folder, changed)?,
            Change::Draft(draft) => {
                let file = self.draft_file.take().map_or_else(|| DraftFile::claim_spare(&self.folder), Ok)?;
                self.draft_file.insert(file).write(draft)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{open, record};

    #[test]
    fn games_wait_until_writing_works_again() {
        let dir = tempfile::tempdir().unwrap();
        let folder = dir.path().join("data");
        std::fs::write(&folder, "a file in the folder's place").unwrap();
        let (mut outbox, mut unsaved) = (Outbox::new(folder.clone(), None), Unsaved::default());
        let games = [0, 1].map(|x| Arc::new(record(".*.", &[open(x, 0)])));
        for game in &games {
            for change in [Entry::Begin(game.clone()), Entry::Finish(game.clone())].map(Change::Game) {
                let ticket = unsaved.ticket_for(&change);
                outbox.push(change, Some(ticket));
            }
            assert!(outbox.flush(|_, _| ()).is_err());
        }
        assert_eq!(unsaved.games(), 2);

        std::fs::remove_file(&folder).unwrap();
        let mut saved = Vec::new();
        outbox.flush(|uid, _| saved.push(uid)).unwrap();
        assert_eq!((saved, unsaved.is_empty()), (games.map(|game| game.uid).to_vec(), true));
    }

    #[test]
    fn a_write_that_panics_is_reported_and_kept() {
        let dir = tempfile::tempdir().unwrap();
        let (mut outbox, mut tries) = (Outbox::new(dir.path().into(), None), 0);
        let flaky = move |data: &mut DataFolder| {
            tries += 1;
            assert!(tries > 1, "a fault on the first try");
            data.keep(&record(".*.", &[open(0, 0)])).map(drop)
        };
        outbox.push(Change::Database(Box::new(flaky)), None);
        assert!(matches!(outbox.flush(|_, _| ()), Err(Error::Fault)));
        outbox.flush(|_, _| ()).unwrap();
        assert!(outbox.data().unwrap().row(GameId(1)).is_ok());
    }

    #[test]
    fn a_game_is_recovered_only_once_its_program_is_gone() {
        let dir = tempfile::tempdir().unwrap();
        let game = record(".*.", &[open(0, 0)]);
        let mut playing = Outbox::new(dir.path().into(), None);
        playing.push(Change::Game(Entry::Begin(game.clone().into())), None);
        playing.flush(|_, _| ()).unwrap();

        let mut other = DataFolder::open(dir.path()).unwrap();
        assert_eq!(other.recover(None).unwrap(), None);
        drop(playing);
        assert_eq!(other.recover(None).unwrap(), Some(game));
    }
}
