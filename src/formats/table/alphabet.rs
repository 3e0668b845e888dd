use super::BLANK;

/// Which signs a table is written in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Alphabet {
    Layout,
    Position,
}

/// The kind of cell that a sign stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::formats) enum Meaning {
    /// A safe cell of a layout, or a zero of a position.
    Empty,
    /// From 1 up.
    Number,
    Mine,
    Start,
    Covered,
    Flag,
}

impl Alphabet {
    /// Takes a sign in lower case.
    pub(in crate::formats) fn meaning(self, sign: char) -> Option<Meaning> {
        Some(match (self, sign) {
            (_, BLANK | '.' | '0') => Meaning::Empty,
            (_, '1'..='9') => Meaning::Number,
            (_, '*') | (Self::Layout, 'x' | 'm' | '#') => Meaning::Mine,
            (Self::Layout, '-' | '_' | 'o') => Meaning::Empty,
            (Self::Layout, 's') => Meaning::Start,
            (Self::Layout, _) if is_square(sign) => Meaning::Empty,
            (Self::Position, '?' | '#' | 'x' | '-' | '_' | 'h' | 'u') => Meaning::Covered,
            (Self::Position, 'f' | 'm' | '🚩') => Meaning::Flag,
            (Self::Position, _) if is_square(sign) => Meaning::Covered,
            _ => return None,
        })
    }
}

pub(in crate::formats) fn is_square(sign: char) -> bool {
    matches!(sign, '⬜' | '⬛' | '🟥'..='🟫' | '◻'..='◾' | '▪' | '▫' | '■' | '□' | '🔲' | '🔳')
}

/// The one form of a sign that keyboards and chat programs have several ways to write.
pub(super) fn plain(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '💣' | '💥' => '*',
        '×' => 'x',
        '·' | '。' | '…' => '.',
        '❓' | '❔' => '?',
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET).unwrap_or(character),
        _ => character,
    }
    .to_ascii_lowercase()
}

/// The sign that a chat program shows for `:name:`.
pub(super) fn named(name: &str) -> Option<char> {
    const DIGITS: [&str; 9] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];
    const OTHERS: [(char, &str); 6] = [
        ('*', "boom"),
        ('*', "bomb"),
        ('⬜', "white_large_square"),
        ('⬛', "black_large_square"),
        ('🟦', "blue_square"),
        ('🚩', "triangular_flag_on_post"),
    ];
    ('0'..).zip(DIGITS).chain(OTHERS).find_map(|(sign, known)| name.eq_ignore_ascii_case(known).then_some(sign))
}
