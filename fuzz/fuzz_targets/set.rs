//! Zip files and EVFS sets always have a member, if only an error.
#![no_main]

use minebook::formats;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Zipping the input gets it past the checksum.
    let zipped = formats::zip([("a.evfs".to_owned(), bytes.to_vec())].into_iter());
    for file in [bytes, &zipped] {
        assert!(formats::members(file, "a").count() > 0);
    }
});
