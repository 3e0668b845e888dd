//! Input past the limits is refused by a program that has only 1 GB of memory.

use std::fs::File;
use std::io::Write;
use std::process::Command;

use assert_cmd::assert::{Assert, OutputAssertExt};
use flate2::Compression;
use flate2::write::DeflateEncoder;

use crate::support::{Printed, Sandbox};

fn refused(sandbox: &Sandbox, line: &str) -> Assert {
    let mut capped = Command::new("sh");
    capped.arg("-c").arg(format!("ulimit -d 1048576 && exec \"$0\" --data-dir capped {line}"));
    capped.arg(env!("CARGO_BIN_EXE_minebook")).current_dir(sandbox.path("")).assert().code(1)
}

/// A stored blob that inflates to these bytes.
fn blob(content: &[u8]) -> Vec<u8> {
    let mut encoder = DeflateEncoder::new(vec![1], Compression::default());
    encoder.write_all(content).and_then(|()| encoder.finish()).unwrap()
}

#[test]
fn a_huge_or_endless_file() {
    let sandbox = Sandbox::new();
    File::create(sandbox.path("huge")).unwrap().set_len(2 << 30).unwrap();
    for line in ["import huge", "show huge", "solve huge", "layout show /dev/zero", "layout show - < /dev/zero"] {
        refused(&sandbox, line).says("over the limit of 64 MB");
    }
}

#[test]
#[ignore = "takes several seconds"]
fn a_replay_of_too_many_moves() {
    let sandbox = Sandbox::new();
    sandbox.write_replays(1);
    let game = String::from_utf8(sandbox.read("replays/0.json")).unwrap();
    let moves = r#"{"ms":0,"kind":"flag"},"#.repeat(1_000_000);
    sandbox.write("long.json", game.replace(r#""moves":["#, &format!(r#""moves":[{moves}"#)));
    refused(&sandbox, "import long.json").says("moves");
}

#[test]
#[ignore = "takes several seconds"]
fn a_picture_whose_text_inflates() {
    let sandbox = Sandbox::new();
    let mut encoder = png::Encoder::new(File::create(sandbox.path("card.png")).unwrap(), 1, 1);
    encoder.add_ztxt_chunk("Minebook".into(), "A".repeat(100 << 20)).unwrap();
    encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
    refused(&sandbox, "layout show card.png").says("card.png");
}

#[test]
#[ignore = "takes several seconds"]
fn a_database_whose_blobs_inflate() {
    let sandbox = Sandbox::new();
    sandbox.write_replays(4);
    sandbox.run("import replays").success();
    let (database, zeros) = (sandbox.database(), blob(&vec![0; 100 << 20]));
    for (id, column) in (1..).zip(["layout", "moves", "pointer"]) {
        database.execute(&format!("UPDATE recording SET {column} = ? WHERE game_id = ?"), (&zeros, id)).unwrap();
    }
    // Each entry of this journal is within the limit of moves, but together they would take 2 GB.
    let column = postcard::to_stdvec(&vec![0u8; 600_000]).unwrap();
    let (moves, no_samples) = (blob(&column.repeat(4)), blob(&[0; 4]));
    for _ in 0..300 {
        database.execute("INSERT INTO journal VALUES (NULL, 4, ?, ?)", (&moves, &no_samples)).unwrap();
    }
    assert!(refused(&sandbox, "import data").out().ends_with("Refused: 4.\n"));
}
