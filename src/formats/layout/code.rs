//! Our share code: `MBK1-` or `MBK2-`, then in Base32 a checksum and the deflated design, masked with that checksum.

use std::cell::RefCell;
use std::io::{Read, Write};

use data_encoding::BASE32_NOPAD as BASE32;
use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;
use sha1::{Digest, Sha1};

use super::{Design, LayoutError};
use crate::board::{Cell, Size};
use crate::formats::bitmap;

const PREFIX: &str = "MBK";
const MAX_NAME_CHARS: usize = 200;
/// The longest note that a share code holds.
pub const MAX_NOTE_CHARS: usize = 2000;
/// Version 2 has this before the author and before the note. No UTF-8 text holds it.
const BETWEEN: u8 = 0xFF;
/// More than the largest board and the longest texts take.
const MAX_PAYLOAD: u64 = 32 * 1024;

type Checksum = [u8; 4];

fn checksum(deflated: &[u8]) -> Checksum {
    let digest = Sha1::digest(deflated);
    std::array::from_fn(|index| digest[index])
}

/// One encoder serves every code. Each takes 300 KB in an aligned block, which glibc does not reuse once a small
/// string lies beside it, so a new one for each layout of a large pack would take hundreds of megabytes.
fn deflate(payload: &[u8]) -> Vec<u8> {
    thread_local! {
        static ENCODER: RefCell<DeflateEncoder<Vec<u8>>> = RefCell::new(DeflateEncoder::new(Vec::new(), Compression::best()));
    }
    let deflated =
        ENCODER.with_borrow_mut(|encoder| encoder.write_all(payload).and_then(|()| encoder.reset(Vec::new())));
    deflated.expect("writing to memory")
}

/// A design without an author or a note gets version 1, which the first release reads too.
pub(in crate::formats) fn write(Design { layout, title, author, note }: &Design) -> String {
    let texts = [(title, MAX_NAME_CHARS), (author, MAX_NAME_CHARS), (note, MAX_NOTE_CHARS)]
        .map(|(text, most)| text.chars().take(most).collect::<String>().into_bytes());
    let (version, texts) = if author.is_empty() && note.is_empty() { (1, &texts[..1]) } else { (2, &texts[..]) };
    let size = vec![layout.size().width(), layout.size().height()];
    let payload =
        [size, bitmap::pack(layout, Cell::Mine), bitmap::pack(layout, Cell::Start), texts.join(&BETWEEN)].concat();
    let mut body = deflate(&payload);
    let checksum = checksum(&body);
    bitmap::mask(&mut body, &checksum);
    format!("{PREFIX}{version}-{}", BASE32.encode(&[&checksum[..], &body].concat()))
}

pub(in crate::formats) fn read(text: &str) -> Option<Result<Design, LayoutError>> {
    read_all(text).next()
}

/// Finds the codes anywhere in the text. Deflate marks its own end, so words after a code do no harm.
pub(super) fn read_all(text: &str) -> impl Iterator<Item = Result<Design, LayoutError>> + use<> {
    // `>` is how mail and chat programs quote each line.
    let mut text: String = text.chars().filter(|&character| character.is_ascii_graphic() && character != '>').collect();
    text.make_ascii_uppercase();
    let starts: Vec<_> = text.match_indices(PREFIX).map(|(start, _)| start).collect();
    starts.into_iter().filter_map(move |start| {
        let mut rest = text[start + PREFIX.len()..].chars();
        let version = rest.next()?.to_digit(10)?;
        let digits = rest.as_str().strip_prefix('-')?;
        Some(match version {
            1 | 2 => unwrap(digits).and_then(|payload| parse(&payload)).ok_or(LayoutError::CodeDamaged),
            _ => Err(LayoutError::CodeVersion(version)),
        })
    })
}

/// The payload, if the digits begin with exactly those that were written for it.
fn unwrap(text: &str) -> Option<Vec<u8>> {
    let is_digit = |byte: &u8| matches!(byte, b'A'..=b'Z' | b'2'..=b'7');
    let mut digits: Vec<u8> = text.bytes().take_while(is_digit).take(2 * MAX_PAYLOAD as usize).collect();
    digits.resize(digits.len().next_multiple_of(8), b'A');
    let bytes = BASE32.decode(&digits).ok()?;
    let (stated, masked) = bytes.split_first_chunk::<{ size_of::<Checksum>() }>()?;
    let mut body = masked.to_vec();
    bitmap::mask(&mut body, stated);

    let (mut decoder, mut payload) = (DeflateDecoder::new(body.as_slice()), Vec::new());
    decoder.by_ref().take(MAX_PAYLOAD).read_to_end(&mut payload).ok()?;
    let used = usize::try_from(decoder.total_in()).ok()?;
    let written = BASE32.encode(bytes.get(..stated.len() + used)?);
    (checksum(body.get(..used)?) == *stated && text.starts_with(&written)).then_some(payload)
}

fn parse(payload: &[u8]) -> Option<Design> {
    let (&[width, height], rest) = payload.split_first_chunk()?;
    let size = Size::new(width.into(), height.into()).ok()?;
    let (mines, rest) = rest.split_at_checked(bitmap::len(size))?;
    let (starts, texts) = rest.split_at_checked(bitmap::len(size))?;
    let layout = bitmap::mines(size, mines).ok()?.with_starts(bitmap::unpack(size, starts).find_all(|&start| start));
    let mut texts = texts.splitn(3, |&byte| byte == BETWEEN);
    let mut next = || String::from_utf8(texts.next().unwrap_or_default().into()).ok();
    Some(Design { layout, title: next()?, author: next()?, note: next()? })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Layout, Level, Pos};
    use crate::testing::{layout, rng};

    fn design() -> Design {
        Design { title: "角落 💣".into(), ..layout("*...S ..... ...*. .*...").into() }
    }

    #[test]
    fn a_code_survives_a_chat() {
        let lines: Vec<_> = write(&design()).to_lowercase().as_bytes().chunks(3).map(<[u8]>::to_vec).collect();
        let wrapped = String::from_utf8(lines.join(&b" \r\n> "[..])).unwrap();
        assert_eq!(read(&format!("Try this: {wrapped} and have fun!")), Some(Ok(design())));
    }

    #[test]
    fn every_wrong_or_missing_character_is_noticed() {
        let code = write(&design());
        for index in "MBK1-".len()..code.len() {
            for typo in ('A'..='Z').chain('0'..='9').map(String::from).chain([String::new()]) {
                let mistyped = [&code[..index], &typo, &code[index + 1..]].concat();
                assert!(mistyped == code || read(&mistyped) == Some(Err(LayoutError::CodeDamaged)), "{mistyped}");
            }
        }
        assert_eq!(read(&code.replacen('1', "3", 1)), Some(Err(LayoutError::CodeVersion(3))));
    }

    #[test]
    fn an_expert_board_takes_under_two_lines() {
        let layout = Layout::random(Level::Expert.spec(), Pos::default(), true, &mut rng(1));
        assert!(write(&layout.with_starts([Pos::default()]).into()).len() < 140);
    }
}
