use std::io::{Cursor, Write};

use proptest::prelude::*;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::formats::layout::Format;
use crate::formats::{MAX_BYTES, damage, read, replay};
use crate::testing::{self, layout, open, record};

fn evf(rows: &str) -> Vec<u8> {
    replay::Format::Evf.write(&record(rows, &[open(1, 0)])).unwrap()
}

fn evfs() -> Vec<u8> {
    let game =
        |name: &str, evf: Vec<u8>| [name.as_bytes(), &[0], &(evf.len() as u32).to_be_bytes(), &evf, &[7; 2]].concat();
    [vec![0, 0, 2], game("one", evf("*.")), game("two", evf("*.*"))].concat()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

// Where a zip file's directory states these of a file.
const METHOD: usize = 10;
const SIZE: usize = 24;

/// The zip file, with something else stated of its last file.
fn stating(zip: &[u8], field: usize, value: &[u8]) -> Vec<u8> {
    let start = zip.windows(4).rposition(|run| run == b"PK\x01\x02").unwrap() + field;
    [&zip[..start], value, &zip[start + value.len()..]].concat()
}

/// Each member's name, and the width of its board.
fn widths(bytes: &[u8], file_name: &str) -> Vec<(String, Result<u8, Error>)> {
    let width = |content| match content {
        Content::Pack(_) => panic!("these sets hold no pack"),
        Content::Layout(design) => design.layout.size().width(),
        Content::Replay(record) => record.recording.layout().size().width(),
    };
    members(bytes, file_name).map(|member| (member.name.unwrap_or_default(), member.content.map(width))).collect()
}

#[test]
fn a_set_gives_its_games_under_any_name_and_keeps_those_ahead_of_a_cut() {
    let (set, one) = (evfs(), ("one".to_owned(), Ok(2)));
    assert_eq!(widths(&set, "a"), [one.clone(), ("two".into(), Ok(3))]);
    assert_eq!(widths(&set[..set.len() - 9], "a.evfs"), [one, (String::new(), Err(SetError::Damaged.into()))]);
    assert_eq!(read(&set, "a.evfs"), Err(Error::Several));
}

#[test]
fn a_zip_file_gives_what_its_visible_files_hold() {
    let inner = zip(&[("a.evf", &evf("*."))]);
    let files: [(_, &[u8]); 6] = [
        ("cup/赛\x1b.evf", &evf("*..*")),
        ("__MACOSX/cup/a.evf", b"?"),
        ("cup/.DS_Store", b"?"),
        ("notes.txt", b"Well played"),
        ("more.zip", &inner),
        ("final.evfs", &evfs()),
    ];
    let expected = [
        ("cup/赛\u{fffd}.evf", Ok(4)),
        ("notes.txt", Err(Error::Unrecognised)),
        ("more.zip", Err(SetError::Nested.into())),
        ("final.evfs/one", Ok(2)),
        ("final.evfs/two", Ok(3)),
    ];
    assert_eq!(widths(&zip(&files), "cup.zip"), expected.map(|(name, width)| (name.to_owned(), width)));
    assert!(matches!(read(&inner, "a.zip"), Ok(Content::Replay(_))));
}

#[test]
fn a_bad_zip_file_is_refused_with_the_cause() {
    let zeros = zip(&[("a", &[0; 100_000])]);
    for (file, error) in [
        (stating(&zeros, SIZE, &(MAX_BYTES as u32 + 1).to_le_bytes()), SetError::TooLarge.into()),
        (stating(&zeros, SIZE, &[10, 0, 0, 0]), SetError::Damaged.into()),
        (stating(&zeros, METHOD, &[12]), SetError::Unsupported.into()),
        (zeros[..50].to_vec(), SetError::Damaged.into()),
        (zip(&[]), SetError::Empty.into()),
        (zip(&[("mimetype", b"text"), ("content.xml", b"<a/>")]), Error::Unrecognised),
    ] {
        assert_eq!(read(&file, "a.zip"), Err(error));
    }
}

#[test]
fn a_list_of_codes_and_links_gives_each_layout_once() {
    let text = |format: Format, rows| format.text(&layout(rows).into());
    let (two, three) = (text(Format::Code, "*S"), text(Format::Code, "*.S"));
    let (link, id) = (text(Format::Link, "*......*"), text(Format::Tatham, "*...."));
    let (wrapped, rest) = link.split_at(link.len() - 1);
    let list = format!("{two}, {three}\n> {two}\nMBK1-AAAA\n{wrapped}\n{rest}\nLast one:\n{id}");
    let expected = [Ok(2), Ok(3), Err(Error::Layout(LayoutError::CodeDamaged)), Ok(8), Ok(5)];
    assert_eq!(widths(list.as_bytes(), "").into_iter().map(|(_, width)| width).collect::<Vec<_>>(), expected);
    assert_eq!(layout::read_all(&list)[3], Ok(layout("*......*").into()));
    assert_eq!(read(list.as_bytes(), ""), Err(Error::Several));
    assert_eq!(layout::read_all(&format!("{two}\n{}", text(Format::Link, "*S"))), [Ok(layout("*S").into())]);
    assert_eq!(layout::read_all(&format!("{two} ").repeat(1001)), [Err(LayoutError::TooMany)]);
}

proptest! {
    #![proptest_config(testing::config())]

    #[test]
    fn a_damaged_set_is_read_or_refused_with_a_message(damage in damage::any()) {
        damage.check(&evfs(), "a.evfs");
        damage.check(&zip(&[("a.evf", &evf("*.")), ("b.evfs", &evfs())]), "a.zip");
    }
}
