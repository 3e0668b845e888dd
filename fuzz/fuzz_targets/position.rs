//! Whatever is read as a position comes back the same, and the solver has an answer or an error for it.
#![no_main]

use minebook::cancel::Cancel;
use minebook::formats::position;
use minebook::solver::Probabilities;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for read in position::read_all(bytes, None).into_iter().flatten() {
        let _ = Probabilities::of(&read.view(), &Cancel::new());
        assert_eq!(position::read_all(read.to_string().as_bytes(), None), Ok(vec![read]));
    }
});
