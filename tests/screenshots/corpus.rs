//! Real screenshots of other programs. `MINEBOOK_CORPUS` names a folder whose `screenshots/` holds `NAME.png` beside
//! its cells in `NAME.mine`.

use std::fs;
use std::path::Path;

use minebook::formats::position;
use minebook::screenshot::Reading;

use crate::games::{assert_reads, posted};

#[test]
#[ignore = "needs the real screenshots in MINEBOOK_CORPUS"]
fn real_screenshots_are_read_as_they_are_and_as_smaller_jpegs() {
    let folder = Path::new(&std::env::var_os("MINEBOOK_CORPUS").expect("MINEBOOK_CORPUS is set")).join("screenshots");
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let pictures: Vec<_> = paths.filter(|path| path.extension().is_some_and(|extension| extension == "png")).collect();
    assert!(!pictures.is_empty());
    for path in pictures {
        let (name, file) = (path.display().to_string(), fs::read(&path).unwrap());
        let known = position::read_all(&fs::read(path.with_extension("mine")).unwrap(), None).unwrap().remove(0);
        let reading = Reading::from_bytes(&file).unwrap();
        assert_reads(&reading, &known.squares, &name);
        assert_eq!(reading.mines(), Some(known.mines), "{name}");
        let smaller = posted(&image::load_from_memory(&file).unwrap().into_rgb8(), 0.8);
        assert_reads(&Reading::from_bytes(&smaller).unwrap(), &known.squares, &name);
    }
}
