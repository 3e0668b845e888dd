//! Telling false starts from other games without reading their rows.

use super::error::Result;
use super::{GameId, Store};

/// A bit for each game's id.
#[derive(Debug, Default)]
pub(super) struct FalseStarts(Vec<u64>);

impl FalseStarts {
    pub fn contains(&self, GameId(id): GameId) -> bool {
        self.0.get(id as usize / 64).is_some_and(|word| word >> (id % 64) & 1 == 1)
    }

    fn insert(&mut self, GameId(id): GameId) {
        let place = id as usize / 64;
        self.0.resize(self.0.len().max(place + 1), 0);
        self.0[place] |= 1 << (id % 64);
    }
}

impl Store {
    pub(super) fn false_starts(&self) -> Result<FalseStarts> {
        // The first condition is that of the index, word for word, or SQLite would not use it.
        let mut select = self.db.prepare_cached(
            "SELECT id FROM game INDEXED BY game_false_start
             WHERE coalesce(false_start, time_ms <= 3000 AND outcome IN ('lost', 'abandoned') AND lefts + rights + chords <= 5)
               AND category_id IN (SELECT id FROM category WHERE layout_hash = x'')",
        )?;
        let mut found = FalseStarts::default();
        for id in select.query_map([], |row| row.get(0))? {
            found.insert(id?);
        }
        Ok(found)
    }
}
