//! One line of a table, split into cells.

use super::{Alphabet, BLANK, TOO_MANY, alphabet};
use crate::formats::text;

/// What a spreadsheet puts between its cells.
const SEPARATORS: [char; 5] = ['\t', ',', ';', '，', '；'];
/// What a drawn table puts between its cells.
const BARS: [char; 2] = ['|', '│'];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Field {
    Sign(char),
    /// A character or a word that is not in the alphabet.
    Strange(String),
}

impl Field {
    pub const BLANK: Self = Self::Sign(BLANK);

    pub fn sign(&self) -> Option<char> {
        if let Self::Sign(sign) = *self { Some(sign) } else { None }
    }

    pub fn strange(&self) -> Option<&str> {
        if let Self::Strange(text) = self { Some(text) } else { None }
    }
}

/// A line that is not blank.
pub(super) struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
    pub fields: Vec<Field>,
    /// Its cells stand between separators or bars, so that one can be empty.
    pub delimited: bool,
    /// A blank line or a rule parts it from the line above.
    pub apart: bool,
}

impl<'a> Line<'a> {
    pub fn parse(number: usize, text: &'a str, alphabet: Alphabet) -> Option<Self> {
        let delimited = delimited(text, alphabet);
        let (delimited, fields) = (delimited.is_some(), delimited.unwrap_or_else(|| undelimited(text, alphabet)));
        (!fields.is_empty()).then_some(Self { number, text, fields, delimited, apart: false })
    }

    /// The signs that are written out, which blanks are not.
    pub fn signs(&self) -> impl Iterator<Item = char> {
        self.fields.iter().filter_map(Field::sign).filter(|&sign| sign != BLANK)
    }

    pub fn strange(&self) -> usize {
        self.fields.iter().filter_map(Field::strange).count()
    }

    /// How many runs of characters stand between its spaces, separators or bars.
    pub fn words(&self) -> usize {
        self.text.split(is_padding).filter(|word| !word.is_empty()).count()
    }

    pub fn is_spaced(&self) -> bool {
        self.words() > 1
    }

    pub fn has_bars(&self) -> bool {
        has_bars(self.text)
    }

    /// The text without the empty cells and quotes that a spreadsheet puts around it.
    pub fn bare(&self) -> &'a str {
        self.text.trim_matches(is_padding)
    }
}

pub(super) fn is_padding(character: char) -> bool {
    character.is_whitespace() || character == '"' || SEPARATORS.contains(&character) || BARS.contains(&character)
}

/// Discord hides a cell between pairs of bars, which make no table.
fn has_bars(line: &str) -> bool {
    line.split("||").any(|rest| rest.contains(BARS))
}

/// The cells between separators or bars. Beside cells that run together, those are only indentation or strays.
fn delimited<'a>(line: &'a str, alphabet: Alphabet) -> Option<Vec<Field>> {
    let parts: Vec<&str> = if line.contains(SEPARATORS) {
        line.split(SEPARATORS).take(2 * TOO_MANY).collect()
    } else if has_bars(line) {
        let framed = line.trim().strip_prefix(BARS).and_then(|rest| rest.strip_suffix(BARS));
        framed.unwrap_or(line).split(BARS).take(2 * TOO_MANY).collect()
    } else {
        return None;
    };
    // A spreadsheet may write a whole number as 1.0. After a tab, that may as well be three indented cells.
    let whole = |part: &'a str| match part.trim().strip_suffix(".0") {
        Some(digit @ ("0" | "1")) if !line.contains('\t') => digit,
        _ => part,
    };
    let cells: Vec<_> = parts.iter().map(|&part| fields(whole(part), alphabet)).collect();
    let run_together =
        cells.iter().any(|cell| cell.len() > 1 && is_known(cell)) && cells.iter().all(|cell| cell.len() != 1);
    (!run_together).then(|| parts.into_iter().zip(cells).map(|(part, cell)| single(part, cell)).collect())
}

/// Cells that run together or stand between spaces. Among single signs, a strange word takes the place of one cell.
fn undelimited(line: &str, alphabet: Alphabet) -> Vec<Field> {
    let words =
        line.split(is_padding).map(|word| (word, fields(word, alphabet))).filter(|(_, cells)| !cells.is_empty());
    let words: Vec<_> = words.take(TOO_MANY).collect();
    let spaced = 2 * words.iter().filter(|(_, cells)| cells.len() == 1).count() > words.len();
    let cells =
        |(word, cells): (_, Vec<_>)| if spaced && !is_known(&cells) { vec![single(word, cells)] } else { cells };
    words.into_iter().flat_map(cells).take(TOO_MANY).collect()
}

fn is_known(fields: &[Field]) -> bool {
    fields.iter().all(|field| field.sign().is_some())
}

/// What this text is when it has the place of one cell.
fn single(text: &str, mut fields: Vec<Field>) -> Field {
    match fields.len() {
        0 | 1 => fields.pop().unwrap_or(Field::BLANK),
        _ => Field::Strange(text::excerpt(text.trim_matches(is_padding))),
    }
}

fn fields(text: &str, alphabet: Alphabet) -> Vec<Field> {
    with_spaces(text, alphabet).filter(|field| *field != Field::BLANK).take(TOO_MANY).collect()
}

/// A field for each sign of the text, and a blank for each space.
pub(super) fn with_spaces(mut text: &str, alphabet: Alphabet) -> impl Iterator<Item = Field> {
    std::iter::from_fn(move || {
        let mut chars = text.trim_start_matches(is_decoration).chars();
        let first = chars.next()?;
        let emoji = || chars.as_str().split_once(':').and_then(|(name, rest)| Some((alphabet::named(name)?, rest)));
        let plain = if first.is_whitespace() { BLANK } else { alphabet::plain(first) };
        let (sign, rest) = (first == ':').then(emoji).flatten().unwrap_or((plain, chars.as_str()));
        text = rest;
        let strange = || Field::Strange(text::excerpt(&first.to_string()));
        let field = alphabet.meaning(sign).map_or_else(strange, |_| Field::Sign(sign));
        // Word processors turn three dots into an ellipsis.
        Some(std::iter::repeat_n(field, if first == '…' { 3 } else { 1 }))
    })
    .flatten()
}

/// Discord's spoilers and code marks, a spreadsheet's quotes, and what makes a digit a keycap.
fn is_decoration(character: char) -> bool {
    matches!(character, '|' | '`' | '"' | '\u{200b}' | '\u{fe0f}' | '\u{20e3}')
}
