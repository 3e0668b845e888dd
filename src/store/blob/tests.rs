use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::game::Recording;
use crate::testing;

const MOST: usize = 1000;

#[test]
fn a_blob_that_inflates_past_its_limit_is_refused() {
    let blob = pack_bytes(&[0; MOST], QUICK);
    assert_eq!([MOST, MOST - 1].map(|most| unpack_bytes(&blob, most)), [Some(vec![0; MOST]), None]);
}

#[test]
fn the_longest_rows_fit_and_one_more_does_not() {
    let extreme = |x| Sample { ms: (x as u32) << 31, point: Point { x, y: x }, buttons: Buttons::default() };
    let samples = [i16::MAX, i16::MIN].map(extreme).repeat(MOST / 2);
    let blob = pack_samples(&samples);
    assert_eq!([MOST, MOST - 1].map(|most| unpack_samples(&blob, most)), [Some(samples), None]);
}

/// Alters what is inside the deflate stream, as most changes to the stream itself get no further than it.
fn altered(blob: &[u8], changes: &[(Index, u8)]) -> Vec<u8> {
    let mut bytes = unpack_bytes(blob, MOST).unwrap();
    for (place, byte) in changes {
        *place.get_mut(&mut bytes) = *byte;
    }
    pack_bytes(&bytes, QUICK)
}

proptest! {
    #![proptest_config(testing::config())]

    #[test]
    fn any_rows_are_read_back(rows in prop::collection::vec(any::<([i32; 3], u8)>(), 0..200)) {
        let blob = pack_rows(rows.iter().copied());
        prop_assert_eq!(unpack_rows(&blob, MOST, |row, code| Some((row, code))), Some(rows));
    }

    #[test]
    fn altered_blobs_are_refused_or_make_sound_values(
        record in testing::records(),
        changes in prop::collection::vec((any::<Index>(), prop_oneof![0..6u8, any::<u8>()]), 1..4),
    ) {
        let (layout, rows) = (record.recording.layout(), altered(&pack_moves(record.recording.moves()), &changes));
        if let Some(samples) = unpack_samples(&rows, MOST) {
            prop_assert_eq!(unpack_samples(&pack_samples(&samples), MOST), Some(samples));
        }
        if let Some(moves) = unpack_moves(&rows, MOST) {
            prop_assert_eq!(&unpack_moves(&pack_moves(&moves), MOST).unwrap(), &moves);
            if let Ok(recording) = Recording::new(layout.clone(), moves, 0, 0) {
                prop_assert_eq!(recording.game_after(MOST).status(), recording.status());
            }
        }
        if let Some(layout) = unpack_layout(&altered(&pack_layout(layout), &changes)) {
            prop_assert_eq!(unpack_layout(&pack_layout(&layout)), Some(layout));
        }
    }
}
