//! Whatever is read as a replay keeps its result through every format that can hold it.
#![no_main]

use minebook::formats::replay::{self, Format};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The name only lets in files that lack a signature.
    let Some(record) = ["a.avf", "a.mvf"].into_iter().find_map(|name| replay::read(bytes, name).ok()) else { return };
    for format in Format::ALL {
        if let Ok(written) = format.write(&record) {
            let again = replay::read(&written, "a").unwrap_or_else(|error| panic!("{format:?}: {error}"));
            assert_eq!(again.outcome(), record.outcome(), "{format:?}");
            assert_eq!(again.recording.metrics().bbbv_solved, record.recording.metrics().bbbv_solved, "{format:?}");
        }
    }
});
