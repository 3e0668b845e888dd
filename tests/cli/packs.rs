//! `pack`, and sharing that survives a chat.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use serde_json::{Value, json};

use crate::support::{Printed, Sandbox, WIN};

fn fields(pack: &Value, field: &str) -> Value {
    pack["layouts"].as_array().unwrap().iter().map(|layout| layout[field].clone()).collect()
}

fn with_pack() -> Sandbox {
    let sandbox = Sandbox::new();
    let row = json!({ "format": "minebook-layout", "version": 1, "title": "Row", "note": "Mind the gap", "layout": ["S*.*"] });
    sandbox.write("row.json", row.to_string());
    sandbox.run("pack create Friday row.json corners.txt --author Zoë --note Enjoy").success();
    sandbox.run("pack export Friday -o one.mbpack").success();
    sandbox
}

#[test]
fn a_pack_arrives_in_order_face_down_with_its_notes_and_shows_no_mines() {
    let sandbox = with_pack();
    assert!(sandbox.text("import one.mbpack --data-dir friend").contains("New packs: 1."));
    assert!(sandbox.text("import one.mbpack --data-dir friend").contains("Already there: 1."));
    let pack = sandbox.json("pack show friday --data-dir friend");
    assert_eq!(json!([pack["author"], pack["note"]]), json!(["Zoë", "Enjoy"]));
    assert_eq!(
        json!([fields(&pack, "title"), fields(&pack, "note")]),
        json!([["Row", "corners"], ["Mind the gap", ""]])
    );
    assert_eq!(sandbox.json("pack show one.mbpack --data-dir nobody"), pack);
    let shown =
        [pack.to_string(), sandbox.text("pack show Friday"), String::from_utf8(sandbox.read("one.mbpack")).unwrap()];
    assert!(!shown.concat().contains('*'));
    assert_eq!(sandbox.text("layout list --data-dir friend").matches("face down").count(), 42);
}

#[test]
fn a_later_edition_updates_in_place_and_an_earlier_one_changes_nothing() {
    let sandbox = with_pack();
    sandbox.run("import one.mbpack --data-dir friend").success();
    sandbox.run_with("console --layout corners --data-dir friend", &[], WIN).success();
    sandbox.run("pack create Friday corners").code(1).says("--force");
    sandbox.run_with("pack create Friday corners --force", &["First steps"], "").success();
    sandbox.run("pack export Friday -o two.mbpack").success();
    for (file, report) in [("two", "Brought up to date: 1."), ("one", "Already there: 1.")] {
        assert!(sandbox.text(&format!("import {file}.mbpack --data-dir friend")).contains(report));
        let pack = sandbox.json("pack show Friday --data-dir friend");
        assert_eq!(
            json!([fields(&pack, "title"), fields(&pack, "solved")]),
            json!([["corners", "First steps"], [true, false]])
        );
    }
}

#[test]
fn a_merge_brings_packs_and_doubles_none_of_minebooks() {
    let sandbox = with_pack();
    for _ in 0..2 {
        sandbox.run("import data --data-dir other").success();
        assert_eq!(sandbox.json("pack list --data-dir other"), sandbox.json("pack list"));
    }
    assert_eq!(sandbox.json("pack list").as_array().unwrap().len(), 5);
}

#[test]
fn a_damaged_pack_adds_nothing() {
    let sandbox = with_pack();
    let text = String::from_utf8(sandbox.read("one.mbpack")).unwrap();
    let (before, after) = text.rsplit_once("MBK1-").unwrap();
    sandbox.write("bad.mbpack", format!("{before}MBK1-7{after}"));
    sandbox.run("import bad.mbpack --data-dir friend").code(1).says("Layout 2 of the pack is damaged");
    assert!(!sandbox.text("layout list --data-dir friend").contains("Row"));
}

#[test]
fn results_count_the_mistakes_before_the_first_solution() {
    let sandbox = with_pack();
    for (player, moves) in [("=ann", "1 1\n"), ("=ann", WIN), ("=ann", "1 1\n"), ("bob", "1 1\n")] {
        sandbox.play(player, moves);
    }
    let csv = sandbox.text("pack results Friday");
    let lines: Vec<_> = csv.lines().skip(1).map(|line| line.rsplitn(3, ',').last().unwrap()).collect();
    assert_eq!(lines, ["'=ann,1,Row,false,", "'=ann,2,corners,true,1", "bob,1,Row,false,", "bob,2,corners,false,1"]);
}

/// A card of a dense 40×30 board with a long note, as a chat program passes it on, and the layout that it holds.
fn card_after_chat(sandbox: &Sandbox, options: &str) -> Value {
    let rows: Vec<_> = sandbox.text("generate --size 40x30 --mines 500 --seed 1").lines().map(str::to_owned).collect();
    let note = "Start in the middle, and count carefully near the edges. ".repeat(3);
    let layout = json!({ "format": "minebook-layout", "version": 1, "title": "大 Big", "author": "Zoë", "note": note, "layout": rows });
    sandbox.write("big.json", layout.to_string());
    sandbox.run(&format!("snapshot big.json --card -o card.png --force {options}")).success().stderr("");
    let small = image::open(sandbox.path("card.png")).unwrap().resize(800, 800, FilterType::Triangle).into_rgb8();
    let mut jpeg = Cursor::new(Vec::new());
    small.write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, 60)).unwrap();
    sandbox.write("card.jpg", jpeg.into_inner());
    sandbox.json("layout show big.json")
}

#[test]
fn a_card_opens_after_it_was_stripped_shrunk_and_compressed() {
    let sandbox = Sandbox::new();
    for options in ["--cell 20", "--skin light --cell 8"] {
        let layout = card_after_chat(&sandbox, options);
        assert_eq!(sandbox.json("layout show card.jpg"), layout, "{options}");
    }
}

#[test]
#[ignore = "needs zbarimg"]
fn another_program_reads_the_qr_code() {
    let sandbox = Sandbox::new();
    card_after_chat(&sandbox, "");
    let read = std::process::Command::new("zbarimg")
        .args(["--quiet", "--raw", "--nodbus"])
        .arg(sandbox.path("card.jpg"))
        .output();
    assert_eq!(String::from_utf8(read.unwrap().stdout).unwrap(), sandbox.text("layout convert big.json --to code"));
}

#[test]
fn a_board_too_large_for_a_qr_code_says_so_and_its_file_still_opens() {
    let sandbox = Sandbox::new();
    sandbox.write("huge.txt", sandbox.text("generate --size 100x100 --mines 2000 --seed 1"));
    sandbox.run("snapshot huge.txt --card --cell 4 -o card.png").success().says("too large for a QR code");
    assert_eq!(sandbox.text("layout convert card.png --to grid"), sandbox.text("layout convert huge.txt --to grid"));
}
