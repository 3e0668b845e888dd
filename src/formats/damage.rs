//! Cut and altered copies of files, for the tests.

use proptest::prelude::*;
use proptest::sample::Index;

#[derive(Debug)]
pub struct Damage {
    changes: Vec<(Index, u8)>,
    cut: Option<Index>,
}

pub fn any() -> impl Strategy<Value = Damage> {
    let byte = prop_oneof![0..=u8::MAX, 0..4u8, b' '..=b'9', Just(u8::MAX)];
    let changes = prop::collection::vec((Index::arbitrary(), byte), 0..4);
    (changes, prop::option::weighted(0.3, Index::arbitrary())).prop_map(|(changes, cut)| Damage { changes, cut })
}

impl Damage {
    /// Reads a damaged copy, which must not panic, and must not be refused without a translated reason.
    pub fn check(&self, file: &[u8], file_name: &str) {
        let mut copy = file.to_vec();
        for (place, byte) in &self.changes {
            *place.get_mut(&mut copy) = *byte;
        }
        copy.truncate(self.cut.map_or(file.len(), |cut| cut.index(file.len())));
        for error in super::members(&copy, file_name).filter_map(|member| member.content.err()) {
            assert!(!error.to_string().starts_with("No localization"), "{error:?}");
        }
    }
}
