//! One small game, as each program would save it.
//!
//! Ann opens the far corner of an 8×8 board with a wall of mines in its second column. Then she flags the top mine,
//! and after 1.5 seconds opens the one below it.

use crate::formats::replay::mvf::shuffle;

pub const ROWS: &str = ".*...... .*...... .*...... .*...... .*...... .*...... .*...... .*......";

/// The time, RMV code, x and y.
const EVENTS: [(u16, u8, u8, u8); 6] =
    [(0, 2, 120, 120), (0, 3, 120, 120), (500, 4, 20, 4), (600, 5, 20, 4), (1400, 2, 20, 20), (1500, 3, 20, 20)];

pub fn all() -> Vec<(&'static str, Vec<u8>)> {
    let mut files = vec![("a.avf", avf()), ("a.rawvf", RAWVF.into()), ("a.rmv", rmv(1)), ("a.rmv", rmv(2))];
    files.extend((0..=4).map(|version| ("a.evf", evf(version, 0))));
    files.extend([b'5', b'6', b'7', 0].map(|year| ("a.mvf", mvf(year))));
    files.extend([&[0; 22][..], b"0123456789"].map(|checksum| ("a.mvf", old_mvf(checksum))));
    files
}

pub const RAWVF: &str = "player: Ann\r\nWidth: 8\nHEIGHT : 8\nMines: 8\nSquareSize: 10\n\nBoard:\n\
    0*000000\n0*000000\n0*000000\n0*000000\n0*000000\n0*000000\n0*000000\n0*000000\nEvents:\n\
    -0.2 lc 8 8 (75 75)\n1 start\n1,0 lr (75 75)\nnumber0 8 8\n1.2 mt\n1.3 mv (-5 -5)\n\
    1.5 rc (10 0)\n1.6 rr (10 0)\n2.4 lc (19 19)\n2.5009 lr (19 19)\n2.5 blast\n";

fn mines(place: impl Fn(u8, u8) -> [u8; 2]) -> Vec<u8> {
    (0..8).flat_map(|y| place(1, y)).collect()
}

fn events<const N: usize>(record: impl Fn(u16, u8, u8, u8) -> [u8; N]) -> Vec<u8> {
    EVENTS.into_iter().flat_map(|(ms, code, x, y)| record(ms, code, x, y)).collect()
}

fn avf() -> Vec<u8> {
    let events = events(|ms, code, x, y| {
        [[3, 5, 9, 145][usize::from(code) - 2], 0, (ms / 1000 + 1) as u8, x, (ms % 1000 / 10) as u8, 0, 0, y]
    });
    let info = b"[[x\x7f\x20[3|W8H8M8|1.2.2025.17:33:58:9980|1.17:34:08:1185|B9T2.50]\x09\x09\x09";
    let footer = b"\0\0\0\0\0\0\0\0?cs=01234567\r9abcdef\rSkin: 1\rAnn\rMinesweeper Arbiter 0.52.3. Copyright\r";
    [&[52, 9, 9, 9, 9, 6, 7, 7, 0, 8][..], &mines(|x, y| [y + 1, x + 1]), info, &events, footer].concat()
}

pub fn rmv(version: u8) -> Vec<u8> {
    let (left, top) = if version == 1 { (12, 56) } else { (0, 0) };
    let mouse = events(|ms, code, x, y| [code, 0, (ms >> 8) as u8, ms as u8, 0, 0, x + left, 0, y + top]);
    let extra: &[u8] = if version == 1 { &[0, 9, 9, 9, 9] } else { &[28, 5, 0xf1] };
    let events = [&mouse[9..18], &[18, 7, 7], extra, &mouse[18..], &[15, 0, 5, 220]].concat();
    let board = [&[96, 0, 0, 0, 8, 8, 0, 8][..], &mines(|x, y| [x, y])].concat();
    let mut sections = vec![&b"Vienna"[..], b"\0\x01\x03Ann", &board, b"", &[0, 0, 0, 3, 9, 0, 16]];
    let mut file = [&b"*rmv\0"[..], &[version], &[1, 5][..2 * usize::from(version - 1)], &[0; 4]].concat();
    sections.insert(if version == 1 { 0 } else { 5 }, b"\0\0");
    file.extend(sections.iter().flat_map(|section| [0, section.len() as u8]));
    [file, vec![0, 0, 0, events.len() as u8, 0, 1], sections.concat(), events, vec![9]].concat()
}

pub fn evf(version: u8, mode: u8) -> Vec<u8> {
    let head = [&[version, 0, 0][..2 + usize::from(version >= 3)], &[8, 8, 0, 8, 16, 0, mode, 0, 9]].concat();
    if version < 4 {
        let names = [&b"Meta\0Ann\0\0\0\0\0CN\0"[..], &[0][..usize::from(version >= 2)]].concat();
        let events = events(|ms, code, x, y| [code, 0, (ms >> 8) as u8, ms as u8, 0, x, 0, y]);
        return [head, vec![0, 5, 220], names, vec![0x40; 8], events, vec![255]].concat();
    }
    let steps: [&[u8]; 9] = [
        &[10, 7, 0, 120, 0, 120, 10, 9, 0, 0, 0, 0],
        &[100, 100, 7, 7],
        &[200, 100, 0, 0, 9, 9, 9, 9, 9, 9, 9, 9],
        &[201, 100, 0, 0, b'?', 0],
        &[8, 200, 255, 156, 255, 140],
        &[255, 3, 132],
        &[2, 0, 0, 0, 0, 16, 3, 100, 0, 0, 0, 0],
        &[82, 0],
        &[0, 0, 1, 9],
    ];
    let names = b"Meta\0Ann\0\0\0\0\x01?";
    [&head[..], &[0, 0, 5, 220], b"CN", &[0; 16], names, &[0x40; 8], b"\0\x01m\0", &steps.concat()].concat()
}

/// The release is named by the last digit of its year, or by 0 for a file with no header.
fn mvf(year: u8) -> Vec<u8> {
    let (offset, time, len): (_, &[u8], _) = match year {
        b'6' | b'7' => (71, &[0, 5, 220], 6),
        _ => (if year == 0 { 7 } else { 74 }, &[0, 1, 50, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], 5),
    };
    let mut file = vec![0; offset];
    if year != 0 {
        (file[0], file[1], file[27]) = (0x11, 0x4d, year);
    }
    file.extend([&[2, 0, 7, 215, 0, 0, 0, 4, 1], time, &[0, 8, 8, 0, 8], &mines(|x, y| [x + 1, y + 1])].concat());
    file.extend(b"\x03Ann\x01\x00\0\0\x06");
    for (ms, code, x, y) in EVENTS {
        let (ms, x, y) = (u64::from(ms.max(10)), u64::from(x), u64::from(y));
        let bits = [4, 0, 1, 0][usize::from(code) - 2]
            | match len {
                5 => y << 3 | x << 12 | (ms % 1000 / 10) << 21 | (ms / 1000) << 28,
                _ => (y + 32) << 3 | (x + 32) << 14 | ms << 25,
            };
        let stored: u64 = (0..).zip(shuffle::order(256, len)).map(|(bit, place)| (bits >> bit & 1) << place).sum();
        file.extend(&stored.to_le_bytes()[..len]);
    }
    file
}

fn old_mvf(checksum: &[u8]) -> Vec<u8> {
    let mut samples = events(|ms, code, x, y| {
        [(ms / 1000) as u8, (ms % 1000 / 10) as u8, [1, 0, 4, 0][usize::from(code) - 2], 0, x, 0, y, 0]
    });
    // The last press is at the game's time, and its release is missing.
    samples[33] = 50;
    let name = format!("{:100}", "Ann");
    [&[8, 8, 0, 8][..], &mines(|x, y| [x, y]), &[0, 0], &samples[..43], &[0, 1, 50], name.as_bytes(), checksum].concat()
}
