//! Text as people's computers save it.

mod stream;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
pub(super) use stream::FilledLines;

/// Names and titles stand at the top of a file, and guessing from all of it would take longer than parsing it.
const SAMPLE: usize = 1024;

/// Decodes text in any encoding, and drops its byte-order mark.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding(bytes).decode(bytes).0
}

/// A guess from the start of a text, which a byte-order mark overrules when the text is decoded.
fn encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes.get(..SAMPLE).unwrap_or(bytes), bytes.len() <= SAMPLE);
    detector.guess(None, Utf8Detection::Allow)
}

/// The text inside a Markdown code fence, or all of it if there is none around it.
pub(super) fn unfenced(text: &str) -> &str {
    let inside = || text.trim().strip_prefix("```")?.strip_suffix("```");
    inside().map_or(text, |inside| inside.strip_prefix("json").unwrap_or(inside))
}

/// The lines, whatever ends them, each with its number from 1.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

/// The lines that are not blank, trimmed.
pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    lines(text).map(|(number, line)| (number, line.trim())).filter(|(_, line)| !line.is_empty())
}

/// The `key: value` lines of a header.
pub(super) struct Header<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Header<'a> {
    /// Far more than any program writes.
    const MAX_LINES: usize = 1000;

    /// Takes the lines up to and including `end`, if there is such a line.
    pub fn until(end: &str, lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Option<Self> {
        let mut fields = Vec::new();
        for (_, line) in lines.take(Self::MAX_LINES) {
            if line.eq_ignore_ascii_case(end) {
                return Some(Self(fields));
            }
            fields.extend(line.split_once(':').map(|(key, value)| (key.trim(), value.trim())));
        }
        None
    }

    /// The value of a key in any letter case.
    pub fn get(&self, key: &str) -> Option<&'a str> {
        self.0.iter().find_map(|&(name, value)| name.eq_ignore_ascii_case(key).then_some(value))
    }
}

/// The start of some text from a file, short enough for a message and safe to print.
pub(super) fn excerpt(text: &str) -> String {
    let printable = |character: char| if character.is_control() { char::REPLACEMENT_CHARACTER } else { character };
    text.chars().take(200).map(printable).collect()
}
