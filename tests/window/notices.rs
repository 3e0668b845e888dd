//! Notices have a place of their own.

use minebook::tr;

use crate::harness::{Named, Window};

#[test]
fn a_notice_covers_nothing_and_moves_nothing_at_any_size() {
    for (width, height) in [(800.0, 600.0), (1179.0, 700.0), (1180.0, 600.0), (1920.0, 1080.0)] {
        let mut window = Window::sized(width, height, "english");
        window.sees(&tr!("first-lesson"));
        let before = window.texts();
        window.press(Named::F12).sees(&tr!("open-folder"));
        let (kept, notice): (Vec<_>, Vec<_>) = window.texts().into_iter().partition(|text| before.contains(text));
        assert_eq!(kept, before, "at {width}");
        for (words, place) in notice {
            let covered: Vec<_> = before.iter().filter(|other| other.1.intersects(&place)).collect();
            assert!(covered.is_empty() && place.y + place.height <= height, "{words} covers {covered:?} at {width}");
        }
    }
}
