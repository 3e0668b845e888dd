use std::collections::VecDeque;
use std::path::PathBuf;

use uuid::Uuid;

use super::{DataFolder, Error};
use crate::round::Entry;
use crate::store::GameId;

/// Writes the entries of live games in order, and keeps those that cannot be written yet.
#[derive(Debug)]
pub struct Recorder {
    folder: PathBuf,
    data: Option<DataFolder>,
    waiting: VecDeque<Entry>,
}

impl Recorder {
    /// Touches no file until there is something to write.
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, data: None, waiting: VecDeque::new() }
    }

    /// The data folder, which is opened again at each call for as long as that fails.
    pub fn data(&mut self) -> Result<&mut DataFolder, Error> {
        let data = self.data.take().map_or_else(|| DataFolder::open(&self.folder), Ok)?;
        Ok(self.data.insert(data))
    }

    pub fn push(&mut self, entry: Entry) {
        if let Entry::Finish(record) = &entry {
            // The finished game holds all that its earlier entries did.
            self.waiting.retain(|earlier| earlier.uid() != record.uid);
        }
        self.waiting.push_back(entry);
    }

    /// Writes what is waiting, and tells `saved` of each game that this finishes.
    pub fn flush(&mut self, mut saved: impl FnMut(Uuid, GameId)) -> Result<(), Error> {
        while let Some(entry) = self.waiting.pop_front() {
            match self.data().and_then(|data| data.write(&entry)) {
                Ok(id) => id.into_iter().for_each(|id| saved(entry.uid(), id)),
                Err(error) => {
                    self.waiting.push_front(entry);
                    // A connection that was opened on a read-only file stays read-only.
                    self.data.take_if(|data| data.store.is_read_only());
                    return Err(error);
                }
            }
        }
        Ok(())
    }

    /// How many games have something waiting.
    pub fn unsaved_games(&self) -> usize {
        let mut uids: Vec<Uuid> = self.waiting.iter().map(Entry::uid).collect();
        uids.dedup();
        uids.len()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::testing::{open, record};

    #[test]
    fn games_wait_until_writing_works_again() {
        let dir = tempfile::tempdir().unwrap();
        let folder = dir.path().join("data");
        std::fs::write(&folder, "a file in the folder's place").unwrap();
        let mut recorder = Recorder::new(folder.clone());
        let games = [0, 1].map(|x| Arc::new(record(".*.", &[open(x, 0)])));
        for game in &games {
            recorder.push(Entry::Begin(game.clone()));
            recorder.push(Entry::Finish(game.clone()));
            assert!(recorder.flush(|_, _| panic!("nothing can be saved")).is_err());
        }
        assert_eq!(recorder.unsaved_games(), 2);

        std::fs::remove_file(&folder).unwrap();
        let mut saved = Vec::new();
        recorder.flush(|uid, _| saved.push(uid)).unwrap();
        assert_eq!((saved, recorder.unsaved_games()), (games.map(|game| game.uid).to_vec(), 0));
    }

    #[test]
    fn a_game_is_recovered_only_once_its_program_is_gone() {
        let dir = tempfile::tempdir().unwrap();
        let game = record(".*.", &[open(0, 0)]);
        let mut playing = Recorder::new(dir.path().into());
        playing.push(Entry::Begin(game.clone().into()));
        playing.flush(|_, _| ()).unwrap();

        let mut other = DataFolder::open(dir.path()).unwrap();
        assert_eq!(other.recover(None).unwrap(), None);
        drop(playing);
        assert_eq!(other.recover(None).unwrap(), Some(game));
    }
}
