//! The saved layouts. Those that Minebook ships are stored in English, and come and go in the current language.

use std::collections::HashSet;

use super::starters::translated;
use super::{Arrival, DataFolder, Error, LayoutHash, LayoutStamp, SavedLayout, Version, starters};
use crate::board::{Grid, Layout};
use crate::formats::layout::Design;
use crate::store::Lineage;

impl DataFolder {
    /// The layouts that can be read: the newest first, and Minebook's own last.
    pub fn layouts(&self) -> Result<Vec<SavedLayout>, Error> {
        Ok(self.store.layouts()?.into_iter().map(translated).collect())
    }

    /// Saves the changes from `seen` to `edited`, and gives the layout as it is stored. It has another uid if
    /// another window's changes clashed with these, so that both were kept.
    pub fn save_layout(&mut self, edited: &SavedLayout, seen: Option<&LayoutStamp>) -> Result<SavedLayout, Error> {
        let (mut edited, mut seen) = (edited.clone(), seen.cloned());
        starters::put_in_english(&mut edited.design);
        if let Some(seen) = &mut seen {
            [seen.title, seen.note] = [&seen.title, &seen.note].map(|words| starters::in_english(&seen.author, words));
        }
        Ok(translated(self.store.save_layout(&edited, seen.as_ref())?))
    }

    /// Adds layouts from someone else, face down, unless they are here already. Gives each as it is stored.
    pub fn add_layouts(&mut self, designs: &[Design]) -> Result<Vec<(SavedLayout, Arrival)>, Error> {
        let arriving = designs.iter().cloned().map(|mut design| {
            starters::put_in_english(&mut design);
            Lineage::new(design, true)
        });
        let added = self.store.add_layouts(&arriving.collect::<Vec<_>>())?;
        Ok(added.into_iter().map(|(saved, arrival)| (translated(saved), arrival)).collect())
    }

    /// The boards whose mines are not to be shown.
    pub fn face_down_boards(&self) -> Result<HashSet<LayoutHash>, Error> {
        Ok(self.store.face_down_boards()?)
    }

    /// Notes that the owner has chosen to look at a board's mines.
    pub fn turn_up(&mut self, hash: LayoutHash) -> Result<(), Error> {
        Ok(self.store.turn_up(hash)?)
    }

    /// The place of this board among those that a saved layout has had, if it has had several.
    pub fn version_of(&self, layout: &Layout) -> Result<Option<Version>, Error> {
        Ok(self.store.version_of(LayoutHash::of(layout))?)
    }

    /// How many games on this board were lost at each cell.
    pub fn losses(&self, layout: &Layout) -> Result<Grid<u32>, Error> {
        Ok(self.store.losses(layout)?)
    }
}
