use std::ops::Deref;

/// A list with at most one item for each neighbour of a cell, which therefore needs no heap.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::solver) struct Few<T> {
    items: [T; 8],
    len: u8,
}

impl<T> Few<T> {
    #[inline]
    pub fn push(&mut self, item: T) {
        self.items[usize::from(self.len)] = item;
        self.len += 1;
    }
}

impl<T> Deref for Few<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items[..usize::from(self.len)]
    }
}
