//! One line of a plain grid, split into cells.

use crate::board::{Cell, Size};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    Cell(Cell),
    Digit(u8),
    Unknown(char),
}

/// What a spreadsheet puts between its cells.
pub(super) const SEPARATORS: [char; 5] = ['\t', ',', ';', '，', '；'];

/// Enough to tell that a row is too wide.
const MAX_SYMBOLS: usize = Size::MAX_SIDE as usize + 1;

const DIGIT_NAMES: [&str; 9] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];

/// The cells of a line. A blank line has none.
pub(super) fn parse(line: &str) -> Vec<Symbol> {
    let fields = line.split(SEPARATORS);
    // Beside cells that run together, a separator is only indentation or a stray.
    let spreadsheet = line.contains(SEPARATORS) && fields.clone().all(|field| symbols(field).nth(1).is_none());
    if spreadsheet {
        fields.map(|field| symbols(field).next().unwrap_or(Symbol::Cell(Cell::Safe))).take(MAX_SYMBOLS).collect()
    } else {
        fields.flat_map(symbols).take(MAX_SYMBOLS).collect()
    }
}

fn symbols(mut text: &str) -> impl Iterator<Item = Symbol> {
    std::iter::from_fn(move || {
        let mut chars = text.trim_start_matches(is_decoration).chars();
        let first = chars.next()?;
        let named = if first == ':' { emoji_name(chars.as_str()) } else { None };
        let (symbol, rest) = named.unwrap_or((symbol(first), chars.as_str()));
        text = rest;
        // Word processors turn three dots into an ellipsis.
        Some(std::iter::repeat_n(symbol, if first == '…' { 3 } else { 1 }))
    })
    .flatten()
}

/// Spaces, Discord's spoilers and code fences, a spreadsheet's quotes, and what makes a digit a keycap.
fn is_decoration(character: char) -> bool {
    character.is_whitespace() || matches!(character, '|' | '`' | '"' | '\u{200b}' | '\u{fe0f}' | '\u{20e3}')
}

fn symbol(character: char) -> Symbol {
    match character.to_ascii_lowercase() {
        '*' | 'x' | 'm' | '#' | '💣' | '💥' | '×' | '＊' => Symbol::Cell(Cell::Mine),
        '.' | '·' | '-' | '_' | 'o' | '…' | '。' | '．' => Symbol::Cell(Cell::Safe),
        's' => Symbol::Cell(Cell::Start),
        digit @ '0'..='9' => Symbol::Digit(digit as u8 - b'0'),
        _ => Symbol::Unknown(character),
    }
}

/// The emoji named after an opening colon, and the text after the closing one.
fn emoji_name(text: &str) -> Option<(Symbol, &str)> {
    let (name, rest) = text.split_once(':')?;
    let is = |known: &str| name.eq_ignore_ascii_case(known);
    let digit = (0..).zip(DIGIT_NAMES).find_map(|(digit, known)| is(known).then_some(Symbol::Digit(digit)));
    let mine = (is("boom") || is("bomb")).then_some(Symbol::Cell(Cell::Mine));
    Some((digit.or(mine)?, rest))
}
