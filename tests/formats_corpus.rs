//! Real files of other programs, against what independent readers found in them.
//!
//! `MINEBOOK_CORPUS` names a folder with `layouts/` and `replays/`, each holding files and an `expected.jsonl`.

use std::fs;
use std::path::{Path, PathBuf};

use chrono::Local;
use minebook::board::Measures;
use minebook::formats::replay::{self, Format};
use minebook::formats::{self, Content, Error, layout};
use minebook::game::Record;
use serde_json::{Value, json};

fn folder(name: &str) -> PathBuf {
    Path::new(&std::env::var_os("MINEBOOK_CORPUS").expect("MINEBOOK_CORPUS is set")).join(name)
}

fn read(path: &Path) -> Result<Content, Error> {
    formats::read(&fs::read(path).expect("a readable file"), &path.to_string_lossy())
}

/// Each file's name, what we read in it, and what we should.
fn cases(name: &str) -> Vec<(String, Result<Content, Error>, Value)> {
    let folder = folder(name);
    let case = |line: &str| {
        let expected: Value = serde_json::from_str(line).expect("a line of JSON");
        let file = expected["file"].as_str().expect("a file name");
        (file.to_owned(), read(&folder.join(file)), expected)
    };
    let cases: Vec<_> = fs::read_to_string(folder.join("expected.jsonl")).expect("a list").lines().map(case).collect();
    assert!(!cases.is_empty());
    cases
}

fn describe(file: &str, record: &Record) -> Value {
    let (layout, metrics) = (record.recording.layout(), record.recording.metrics());
    let measures = Measures::of(layout);
    let zoned = file.ends_with(".rmv") || file.ends_with(".evf");
    let started =
        record.started_at.map(|time| if zoned { time.naive_utc() } else { time.with_timezone(&Local).naive_local() });
    json!({
        "file": file,
        "player": record.player,
        "started": started.map(|time| time.format("%Y-%m-%dT%H:%M:%S").to_string()),
        "width": layout.size().width(),
        "height": layout.size().height(),
        "mines": layout.spec().mines(),
        "outcome": record.outcome(),
        "time_ms": metrics.time_ms,
        "bbbv": measures.bbbv,
        "bbbv_solved": metrics.bbbv_solved,
        "openings": measures.openings,
        "islands": measures.islands,
        "zini": measures.zini,
        "left": metrics.clicks.left,
        "right": metrics.clicks.right,
        "chord": metrics.clicks.chord,
        "layout": layout::rows(layout),
    })
}

#[test]
#[ignore = "needs the corpus"]
fn layouts_give_their_grid_or_the_cause() {
    let causes = [
        ("ragged.txt", "Row 2 has 4 cells and row 1 has 5"),
        ("mine-off-board.mbf", "outside the 5×4 board"),
        ("all-mines.txt", "no safe cell"),
        ("server-link.txt", "a game on a server"),
        ("position-only.mine", "This is a position"),
    ];
    for (file, content, expected) in cases("layouts") {
        match content {
            Ok(Content::Layout(design)) => {
                assert_eq!(json!(layout::rows(&design.layout)), expected["layout"], "{file}");
            }
            Ok(Content::Replay(_)) => panic!("{file} is not a replay"),
            Err(error) => {
                let named = causes.iter().any(|&(name, cause)| name == file && error.to_string().contains(cause));
                assert!(named && expected["refused"].is_string(), "{file}: {error}");
            }
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn replays_match_in_every_field_and_survive_export() {
    for (file, content, expected) in cases("replays") {
        let Ok(Content::Replay(record)) = content else { panic!("{file}: {content:?}") };
        assert_eq!(describe(&file, &record), expected);
        for format in Format::ALL {
            let back = replay::read(&format.write(&record).unwrap(), "").unwrap();
            assert_eq!((describe(&file, &back), back.uid), (expected.clone(), record.uid), "{format:?}");
        }
    }
}

#[test]
#[ignore = "needs the corpus"]
fn bad_replays_are_refused() {
    let paths: Vec<_> = fs::read_dir(folder("replays/refused")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty());
    for path in paths {
        assert!(matches!(read(&path), Err(Error::Replay(_))), "{}", path.display());
    }
}
