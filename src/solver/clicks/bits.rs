use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::solver::error::SolveError;

/// The indices of the bits that are set.
#[inline]
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// Lends each key a bit, from its first use until its last.
pub(super) struct Bits<K> {
    pub lent: FxHashMap<K, u64>,
    uses_left: FxHashMap<K, usize>,
    pub taken: u64,
    /// The bits whose keys have had their last use, which are free from the next step on.
    returned: u64,
}

impl<K: Copy + Eq + Hash> Bits<K> {
    /// Takes each key as often as it will be used.
    pub fn new(uses: impl Iterator<Item = K>) -> Self {
        let mut uses_left = FxHashMap::default();
        uses.for_each(|key| *uses_left.entry(key).or_default() += 1);
        Self { lent: FxHashMap::default(), uses_left, taken: 0, returned: 0 }
    }

    /// Uses each key once, and gives their bits. It is too complex if there are not enough.
    pub fn bits(&mut self, keys: impl IntoIterator<Item = K>) -> Result<u64, SolveError> {
        let mut bits = 0;
        for key in keys {
            let lowest_free = 1_u64.checked_shl(self.taken.trailing_ones()).ok_or(SolveError::TooComplex)?;
            let bit = *self.lent.entry(key).or_insert(lowest_free);
            self.taken |= bit;
            bits |= bit;
            if *self.uses_left.entry(key).and_modify(|left| *left -= 1).or_default() == 0 {
                self.lent.remove(&key);
                self.returned |= bit;
            }
        }
        Ok(bits)
    }

    /// Frees the returned bits, and tells which they were.
    pub fn end_step(&mut self) -> u64 {
        self.taken &= !self.returned;
        std::mem::take(&mut self.returned)
    }
}
