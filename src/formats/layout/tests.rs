use proptest::prelude::*;

use super::*;
use crate::board::{BoardError, Pos, Size, Spec};
use crate::formats::{JsonError, TableError, WrongCount, damage};
use crate::testing::{self, layout};

const PLAIN: &str = ".*... ..... *...* ...*.";

fn text(text: &str) -> Result<Design, LayoutError> {
    read(text.as_bytes())
}

fn png(chunk: Option<(String, String)>) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 1, 1);
    if let Some((keyword, text)) = chunk {
        encoder.add_text_chunk(keyword, text).unwrap();
    }
    encoder.write_header().unwrap().write_image_data(&[0]).unwrap();
    file
}

fn assert_round_trips(design: &Design) {
    for format in Format::ALL {
        let (before, after) = (&design.layout, read(&format.write(design)).unwrap());
        assert_eq!(after.layout.with_starts([]), before.with_starts([]), "{format:?}");
        let warned = format.warning(before).is_some_and(|warning| warning.drops_starts);
        assert_eq!(after.layout != *before, warned, "{format:?}");
        assert!(format != Format::Code || after.title == design.title);
        assert!(format != Format::Json || after == *design);
    }
}

proptest! {
    #![proptest_config(testing::config())]

    #[test]
    fn every_format_brings_back_what_it_promises(layout in testing::layouts(), title in ".{0,20}", note in ".*") {
        assert_round_trips(&Design { layout, title, author: "作者".into(), note });
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_with_a_message(layout in testing::layouts(), damage in damage::any()) {
        let design = Design::from(layout);
        let ours = Format::ALL.map(|format| format.write(&design));
        let theirs = [BOARD.into(), MINE.into(), SAVED.into(), png(Some(card::text_chunk(&design)))];
        for file in ours.iter().chain(&theirs) {
            damage.check(file, "");
        }
    }
}

#[test]
fn boards_of_standard_and_extreme_sizes_round_trip() {
    for (width, height) in [(9, 9), (16, 16), (30, 16), (9, 10), (100, 9), (1, 255), (255, 254), (255, 255)] {
        let spec = Spec::new(Size::of(width, height), usize::from(width) * usize::from(height) / 3).unwrap();
        let layout = Layout::random(spec, Pos::default(), false, &mut testing::rng(1));
        assert_round_trips(&layout.with_starts([Pos::default()]).into());
    }
}

const BOARD: &str = "# MINESWEEPER-BOARD v0.1\n# author: not me\nrows: 2\ncolumns: 2\nmines: 1\nAuthor: Ann\n\
                     comment: a: b\n\n[real]\n# Top row first\n1*\n11\n\n[view]\nUU\nUU\n";
const SAVED: &str = "SAVEFILE:7:Puzzles\nGAME    :5:Mines\nCPARAMS :5:5x4n4\nDESC    :10:2,1,u40222\nMOVE    :4:O2,1\n";
const MINE: &str = "3x2x1\nF1H\nH10\n";

#[test]
fn other_programs_text_is_recognised() {
    for form in [
        "0504 0004 0100\n0002 0402 0303",
        "Look: https://example.org/#/edit?x=1&m=8\n0h2&b=54 and more",
        "5x4n4:u40222",
        r#"```json {"format": "minebook-layout", "version": 1, "layout": [".*...", ".....", "*...*", "...*."]}```"#,
        "```\n5x4x4\nHMHHH\nHHHHH\nMHHHM\nHHHMH\n```\n",
    ] {
        assert_eq!(text(form), Ok(layout(PLAIN).into()), "{form}");
    }
    assert_eq!(text("?b=22&m="), Ok(layout(".. ..").into()));
    assert_eq!(text("5x4:2,1,u40222"), Ok(layout(".*... ..S.. *...* ...*.").into()));
    assert_eq!(text(SAVED), text("5x4:2,1,u40222"));
    assert_eq!(text("2x1x1\n*."), Ok(layout("*.").into()));
    assert_eq!(text(MINE), Ok(layout("*S. .SS").into()));
    assert_eq!(text("2x1x1\nM1"), Ok(layout("*.").into()));
    assert_eq!(text(BOARD), Ok(Design { author: "Ann".into(), note: "a: b".into(), ..layout(".* ..").into() }));
}

#[test]
fn a_grid_is_not_mistaken_for_what_it_resembles() {
    assert_eq!(text("1010\n0000"), Ok(layout("*.*. ....").into()));
    assert_eq!(text("2x1: my first\n*.").map(|design| design.layout), Ok(layout("*.")));
    let utf16: Vec<u8> = "\u{feff}*.".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&utf16), Ok(layout("*.").into()));
}

#[test]
fn a_refusal_names_its_cause() {
    for (form, error) in [
        ("https://minesweeper.online/cn/game/1", LayoutError::ServerGame),
        ("?b=22&m=z", LayoutError::LinkDamaged),
        ("?b=22&m=1", BoardError::MineOutside(Size::of(2, 2)).into()),
        ("9x9n10#123", LayoutError::TathamSeed),
        ("9x9:r10,u,5ab3", LayoutError::TathamSeed),
        ("5x4:2,1,u4022", LayoutError::TathamDamaged),
        ("5x4:1,0,u40222", LayoutError::TathamDamaged),
        ("5x4n3:u40222", WrongCount { stated: 3, found: 4 }.into()),
        ("https://example.org/mines.html#9x9n10%23123", LayoutError::TathamSeed),
        (&SAVED.replace("10:2,1,u40222", "9:r4,u,5ab3"), LayoutError::TathamSeed),
        (&SAVED.replace("5:Mines", "3:Net"), LayoutError::Unrecognised),
        ("2x1x1\nH1", LayoutError::OnlyPosition),
        ("4x1x2\nF1HH", LayoutError::OnlyPosition),
        ("2x1x2\n*.", WrongCount { stated: 2, found: 1 }.into()),
        (&MINE.repeat(2), LayoutError::SeveralBoards),
        (&BOARD.replace("[real]", ""), LayoutError::OnlyPosition),
        (&BOARD.replace('[', ""), LayoutError::NoRealSection),
        (&BOARD.replace("rows: 2", "rows: 3"), TableError::Header { key: "rows", stated: "3".into(), found: 2 }.into()),
        (r#"{"format": "minebook-layout", "version": 2}"#, JsonError::Version(2).into()),
    ] {
        assert_eq!(text(form), Err(error), "{form}");
    }
}

#[test]
fn a_card_plays_only_while_it_has_its_code() {
    let design = Design { title: "谜题".into(), ..layout("*.S").into() };
    assert_eq!(read(&png(Some(card::text_chunk(&design)))), Ok(design));
    assert_eq!(read(&png(None)), Err(LayoutError::PictureWithoutCode));
}

#[test]
fn a_code_carries_the_author_and_the_note() {
    let design =
        Design { title: "谜题".into(), author: "Zoë".into(), note: "Two\nlines".into(), ..layout("*.S").into() };
    let code = Format::Code.text(&design);
    assert_eq!((&code[..5], read(code.as_bytes())), ("MBK2-", Ok(design)));
}

#[test]
fn a_code_from_the_first_release_still_opens() {
    let design = Design { title: "Corner".into(), ..layout("*..S .... ..*.").into() };
    assert_eq!(text("MBK1-OVPFYNFOQOMZQ7UHLAQLEFLXHGPZU"), Ok(design));
}
