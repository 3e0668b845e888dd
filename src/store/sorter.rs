//! Puts a whole list of games in order, several times quicker than SQLite does where it has no index.

use rusqlite::types::ValueRef;
use rustc_hash::FxHashMap;

use super::{GameId, Sort};

/// Gives the same order as [`Sort::sql`].
#[derive(Default)]
pub(super) struct Sorter {
    nulls: Vec<GameId>,
    /// Each is a key's bits above an id, so that one comparison decides.
    numbers: Vec<u128>,
    /// By their key in lower case.
    texts: FxHashMap<Vec<u8>, Vec<GameId>>,
    folded: Vec<u8>,
}

impl Sorter {
    pub fn push(&mut self, id: GameId, key: ValueRef<'_>) {
        match key {
            ValueRef::Null => self.nulls.push(id),
            ValueRef::Integer(number) => self.push_number(id, number as f64),
            ValueRef::Real(number) => self.push_number(id, number),
            ValueRef::Text(text) | ValueRef::Blob(text) => {
                text.clone_into(&mut self.folded);
                self.folded.make_ascii_lowercase();
                match self.texts.get_mut(&self.folded) {
                    Some(ids) => ids.push(id),
                    None => _ = self.texts.insert(self.folded.clone(), vec![id]),
                }
            }
        }
    }

    /// No key is negative, and the bits of other numbers are in the same order as they are.
    fn push_number(&mut self, id: GameId, number: f64) {
        self.numbers.push(u128::from(number.to_bits()) << 32 | u128::from(id.0));
    }

    pub fn sorted(mut self, sort: Sort) -> Vec<GameId> {
        self.numbers.sort_unstable();
        let mut ids: Vec<_> = self.numbers.into_iter().map(|number| GameId(number as u32)).collect();
        let mut texts: Vec<_> = self.texts.into_iter().collect();
        texts.sort_unstable();
        for (_, mut same) in texts {
            same.sort();
            ids.extend(same);
        }
        self.nulls.sort_unstable();
        if sort.descending {
            ids.reverse();
            self.nulls.reverse();
        }
        if sort.puts_nulls_last() { [ids, self.nulls] } else { [self.nulls, ids] }.concat()
    }
}
