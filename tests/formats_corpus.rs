//! Real files of other programs, against what independent readers found in them.
//!
//! `MINEBOOK_CORPUS` names a folder with `layouts/`, `replays/` and `faults/`, each holding files and an `expected.jsonl`.

use std::fs;
use std::path::{Path, PathBuf};

use chrono::Local;
use minebook::board::Measures;
use minebook::formats::replay::{self, Format};
use minebook::formats::{self, Content, Error, layout, position};
use minebook::game::{Measure, Record};
use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{AvfVideo, EvfVideo, MvfVideo, RmvVideo};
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
            Ok(Content::Pack(_)) => panic!("the corpus has no pack"),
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

#[test]
#[ignore = "needs the corpus"]
fn files_that_the_first_release_misread_give_their_right_result() {
    let causes = [
        ("rawvf-cut-short.rawvf", "its events stop at 1.40 s"),
        ("grid-word-in-row-1.csv", "Row 1, column 1: “start” is not a cell"),
        ("grid-empty-row-under-title.csv", "Row 2 is empty"),
        ("not-a-layout.txt", "neither a replay nor a layout"),
        ("tatham-seed-link.txt", "a random seed"),
    ];
    for (file, content, expected) in cases("faults") {
        let bytes = fs::read(folder("faults").join(&file)).unwrap();
        let assert_game = |content, expected: &Value| {
            let Ok(Content::Replay(record)) = content else { panic!("{file}: {content:?}") };
            let found = describe(&file, &record);
            for (key, value) in expected.as_object().unwrap().iter().filter(|(key, _)| *key != "unranked") {
                assert_eq!(found[key], *value, "{file}: {key}");
            }
            assert_eq!(json!(record.unranked), expected["unranked"], "{file}");
        };
        if let Some(games) = expected["games"].as_array() {
            assert_eq!((content, formats::members(&bytes, &file).count()), (Err(Error::Several), games.len()));
            formats::members(&bytes, &file).zip(games).for_each(|(member, game)| assert_game(member.content, game));
        } else if expected["game"].is_object() {
            assert_game(content, &expected["game"]);
        } else if expected["position"].is_array() {
            let mines = expected["mines"].as_u64().map(|mines| mines as usize);
            let text = position::read_all(&bytes, mines).unwrap()[0].to_string();
            assert_eq!(json!(text.lines().skip(1).collect::<Vec<_>>()), expected["position"], "{file}");
            assert_eq!(content, Err(Error::Position), "{file}");
        } else if let Ok(Content::Layout(design)) = content {
            assert_eq!(json!(layout::rows(&design.layout)), expected["layout"], "{file}");
        } else {
            let error = content.unwrap_err().to_string();
            assert!(causes.iter().any(|&(name, cause)| name == file && error.contains(cause)), "{file}: {error}");
        }
    }
}

/// What ms_toollib finds at the end of a replay in one of the formats that it reads.
fn peer_measures(file: &str) -> Option<[(Measure, f64); 7]> {
    macro_rules! measure {
        ($video:ty) => {{
            let bytes = fs::read(folder("replays").join(file)).expect("a readable file");
            let mut video = <$video as NewSomeVideo2<_, _>>::new(bytes, file);
            video.parse().ok()?;
            let game = &mut video.data;
            game.analyse();
            game.set_current_time(f64::MAX);
            let (correctness, throughput, path) = (game.get_corr().ok()?, game.get_thrp().ok()?, game.get_path());
            // A microsecond more, or rounding would leave out the last click.
            game.set_current_time(game.get_rtime().ok()? + 1e-6);
            [
                (Measure::EstimatedTime, game.get_etime().ok()?),
                (Measure::ClicksPerSecond, game.get_cl_s()),
                (Measure::Correctness, correctness),
                (Measure::Throughput, throughput),
                (Measure::Rqp, game.get_rqp().ok()?),
                (Measure::Stnb, game.get_stnb().ok()?),
                (Measure::Path, path),
            ]
        }};
    }
    Some(match file.rsplit_once('.')?.1 {
        "avf" => measure!(AvfVideo),
        "evf" => measure!(EvfVideo),
        "mvf" => measure!(MvfVideo),
        "rmv" => measure!(RmvVideo),
        _ => return None,
    })
}

#[test]
#[ignore = "needs the corpus"]
fn measures_agree_with_ms_toollib() {
    let (mut compared, mut apart) = (0, Vec::new());
    for (file, content, _) in cases("replays") {
        // ms_toollib panics on some sound files.
        let theirs = std::panic::catch_unwind(|| peer_measures(&file));
        let (Ok(Content::Replay(record)), Ok(Some(theirs))) = (content, theirs) else { continue };
        compared += 1;
        for (measure, theirs) in theirs {
            // ms_toollib gives 0 for a measure that a board does not have.
            let ours = measure.of(&record.metrics(), record.recording.layout().spec(), record.deal).unwrap_or(0.0);
            // ms_toollib leaves some of the travel beside the board out of a path.
            if (ours - theirs).abs() > theirs * if measure == Measure::Path { 0.035 } else { 0.001 } {
                apart.push(format!("{file}: {measure:?} is {ours}, and {theirs} there"));
            }
        }
    }
    assert!(compared >= 18 && apart.is_empty(), "of {compared} games: {apart:#?}");
}
