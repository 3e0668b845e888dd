//! Whatever is read as a pack comes back the same.
#![no_main]

use minebook::formats::{self, Content, pack};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(Content::Pack(read)) = formats::read(bytes, "a.mbpack") {
        assert_eq!(formats::read(&pack::write(&read), "a.mbpack"), Ok(Content::Pack(read)));
    }
});
