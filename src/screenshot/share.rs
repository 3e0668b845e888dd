//! Proportions, in which most of the reader's evidence is counted.

/// The share of the items that pass the test, or 0 if there are none.
pub(super) fn share<T>(items: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> bool) -> f32 {
    let (passed, all) = items.into_iter().fold((0, 0), |(passed, all), item| (passed + u32::from(test(item)), all + 1));
    passed as f32 / all.max(1) as f32
}
