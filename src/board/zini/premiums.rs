//! The clicks that chording each number would save, and the number that would save most.

/// The places whose highest premium is kept together. The processor compares a block in a few steps.
const BLOCK: usize = 32;
/// What is stored for a premium of 0. Unsigned bytes are the quickest to compare.
const EVEN: u8 = 128;
/// What is stored at a place without a number, so far down that no adjustment makes it worth a chord.
const NO_NUMBER: u8 = 64;

pub(super) struct Premiums {
    stored: Vec<u8>,
    /// The highest in each block, filled up to whole blocks in turn.
    peaks: Vec<u8>,
    /// The first and the last place that have changed since the peaks were found.
    changed: (usize, usize),
}

impl Premiums {
    pub fn new(places: usize) -> Self {
        let blocks = places.div_ceil(BLOCK);
        let (stored, peaks) = (vec![NO_NUMBER; blocks * BLOCK], vec![0; blocks.next_multiple_of(BLOCK)]);
        Self { stored, peaks, changed: (0, places - 1) }
    }

    /// Only before the first call of [`Self::best`].
    pub fn set(&mut self, place: usize, premium: i8) {
        self.stored[place] = EVEN.wrapping_add_signed(premium);
    }

    /// Takes the places in rising order.
    #[inline(always)]
    pub fn adjust<const N: usize>(&mut self, places: [usize; N], change: i8) {
        for place in places {
            self.stored[place] = self.stored[place].wrapping_add_signed(change);
        }
        self.changed = (self.changed.0.min(places[0]), self.changed.1.max(places[N - 1]));
    }

    /// The first place with the highest premium, if that is 0 or more.
    pub fn best(&mut self) -> Option<usize> {
        let (first, last) = std::mem::replace(&mut self.changed, (usize::MAX, 0));
        let blocks = self.stored.as_chunks().0;
        for (block, highest) in blocks.iter().zip(&mut self.peaks).take(last / BLOCK + 1).skip(first / BLOCK) {
            *highest = peak(block);
        }
        let groups = self.peaks.as_chunks().0;
        let highest = groups.iter().map(peak).max().filter(|&highest| highest >= EVEN)?;
        let group = groups.iter().position(|group| peak(group) == highest)?;
        let block = group * BLOCK + groups[group].iter().position(|&peak| peak == highest)?;
        Some(block * BLOCK + blocks[block].iter().position(|&stored| stored == highest)?)
    }
}

fn peak(block: &[u8; BLOCK]) -> u8 {
    block.iter().fold(0, |highest, &value| highest.max(value))
}
