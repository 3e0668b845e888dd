//! Whatever is read as a layout keeps its mines through every format that we write.
#![no_main]

use minebook::formats::layout::{self, Format};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(design) = layout::read(bytes) else { return };
    for format in Format::ALL {
        let again = layout::read(&format.write(&design)).unwrap_or_else(|error| panic!("{format:?}: {error}"));
        assert!(again.layout.size() == design.layout.size() && again.layout.mines().eq(design.layout.mines()));
    }
});
