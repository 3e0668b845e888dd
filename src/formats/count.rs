use crate::board::Layout;
use crate::tr;

/// A file states one number of mines and places another.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("format-mine-count", stated = .stated, found = .found))]
pub struct WrongCount {
    pub stated: usize,
    pub found: usize,
}

pub(super) fn check(stated: usize, layout: &Layout) -> Result<(), WrongCount> {
    let found = layout.spec().mines();
    if stated == found { Ok(()) } else { Err(WrongCount { stated, found }) }
}
