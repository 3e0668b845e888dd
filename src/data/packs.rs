//! Packs, and how far a player has come in them.

use super::{Arrival, DataFolder, DeletedAt, Error, GameId, Pack, PackEdit, PackUid, SavedLayout, starters};
use crate::formats::pack::{self, PackError, PackFile};
use crate::game::{Outcome, player_name};
use crate::store::Visit;

/// A player's games on a layout up to a win, since the win before. A mistake that is taken back ends one game and
/// begins another, so a puzzle's result is that of all of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Run {
    /// The games that were lost.
    pub mistakes: u32,
    pub time_ms: u32,
    /// The last of them.
    pub game: GameId,
}

/// How a player has done on a layout, in any of its versions.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Standing {
    /// The run that first solved it, and the one with the fewest mistakes, and of those the quickest.
    pub first: Option<Run>,
    pub best: Option<Run>,
    /// The games since the last win, if any.
    pub unsolved: Option<Run>,
}

impl Standing {
    pub(super) fn of<'a>(visits: impl Iterator<Item = &'a Visit>) -> Self {
        let mut standing = Self::default();
        for visit in visits {
            let (mistakes, time_ms) = standing.unsolved.take().map_or((0, 0), |run| (run.mistakes, run.time_ms));
            let mistakes = mistakes + u32::from(visit.outcome == Outcome::Lost);
            let run = Run { mistakes, time_ms: time_ms.saturating_add(visit.time_ms), game: visit.game };
            if visit.outcome == Outcome::Won {
                standing.first.get_or_insert(run);
                standing.best = Some(standing.best.map_or(run, |best| best.min(run)));
            } else {
                standing.unsolved = Some(run);
            }
        }
        standing
    }

    pub fn is_solved(self) -> bool {
        self.best.is_some()
    }
}

/// A pack as a player sees it: in their language, with their standing on each layout.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Course {
    /// As it is stored, for editing and sharing.
    pub pack: Pack,
    pub title: String,
    pub note: String,
    pub puzzles: Vec<(SavedLayout, Standing)>,
}

impl Course {
    pub fn solved(&self) -> usize {
        self.puzzles.iter().filter(|(_, standing)| standing.is_solved()).count()
    }

    /// The first puzzle from this place on that is unsolved.
    pub fn next_unsolved(&self, from: usize) -> Option<usize> {
        (from..self.puzzles.len()).find(|&place| !self.puzzles[place].1.is_solved())
    }

    /// An edit that begins from its words in the current language.
    pub fn edit(&self) -> PackEdit {
        let mut edit = self.pack.edit();
        (edit.title, edit.note) = (self.title.clone(), self.note.clone());
        edit
    }
}

impl DataFolder {
    /// The packs, the oldest first. Without a player, everyone's games count.
    pub fn courses(&self, player: Option<&str>) -> Result<Vec<Course>, Error> {
        self.store.packs()?.into_iter().map(|pack| self.course(pack, player)).collect()
    }

    /// The pack need not be stored.
    pub fn course(&self, pack: Pack, player: Option<&str>) -> Result<Course, Error> {
        let player = player.and_then(player_name);
        let mut puzzles = Vec::new();
        for layout in &pack.layouts {
            let visits = self.store.visits(layout)?;
            let standing = Standing::of(visits.iter().filter(|visit| player.is_none() || visit.player == player));
            puzzles.push((starters::translated(layout.saved.clone()), standing));
        }
        let [title, note] = [&pack.title, &pack.note].map(|words| starters::in_current_language(&pack.author, words));
        Ok(Course { pack, title, note, puzzles })
    }

    /// Gives the uid under which it is stored: another, if a second window has changed the pack meanwhile.
    pub fn save_pack(&mut self, edit: &PackEdit) -> Result<PackUid, Error> {
        if edit.layouts.len() > pack::MAX_LAYOUTS {
            return Err(Error::Pack(PackError::TooLong));
        }
        let mut edit = edit.clone();
        [edit.title, edit.note] = [&edit.title, &edit.note].map(|words| starters::in_english(&edit.author, words));
        Ok(self.store.save_pack(&edit)?)
    }

    /// Adds a pack from someone else, face down, or brings it up to date.
    pub fn add_pack(&mut self, file: PackFile) -> Result<(PackUid, Arrival), Error> {
        Ok(self.store.add_packs(&[file.into()])?[0])
    }

    /// Its layouts stay in the library.
    pub fn delete_pack(&mut self, uid: PackUid) -> Result<DeletedAt, Error> {
        Ok(self.store.delete_pack(uid)?)
    }
}
