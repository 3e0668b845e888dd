//! The input is wrapped as a share code, since no fuzzer gets past the checksum to what lies inside.
#![no_main]

use std::io::Read;

use flate2::{Compression, bufread::DeflateEncoder};
use minebook::formats::layout::{self, Format};
use sha1::{Digest, Sha1};

libfuzzer_sys::fuzz_target!(|payload: &[u8]| {
    let mut body = Vec::new();
    DeflateEncoder::new(payload, Compression::none()).read_to_end(&mut body).unwrap();
    let checksum = &Sha1::digest(&body)[..4];
    let noise = (0u32..).flat_map(|block| Sha1::digest([checksum, block.to_string().as_bytes()].concat()));
    let bytes: Vec<u8> =
        checksum.iter().copied().chain(body.iter().zip(noise).map(|(byte, noise)| byte ^ noise)).collect();
    if let Ok(design) = layout::read(format!("MBK2-{}", data_encoding::BASE32_NOPAD.encode(&bytes)).as_bytes()) {
        assert_eq!(layout::read(&Format::Code.write(&design)).unwrap().layout, design.layout);
    }
});
