//! Several share codes, links or Tatham IDs in one text.

use std::collections::HashSet;

use super::{Design, LayoutError, code, link, tatham};
use crate::formats::text;

/// A short code can stand for the largest board, so this bounds the memory that one text takes.
pub(super) const MAX_LAYOUTS: usize = 1000;

/// Keeps a reader of one layout from dropping the others in silence.
pub(super) fn refuse(text: &str) -> Option<Result<Design, LayoutError>> {
    match &read(text)[..] {
        [Err(LayoutError::TooMany)] => Some(Err(LayoutError::TooMany)),
        found @ [_, _, ..] if found.iter().any(Result::is_ok) => Some(Err(LayoutError::Several)),
        _ => None,
    }
}

/// The different layouts that the text shares: first its codes, then the others.
pub(super) fn read(text: &str) -> Vec<Result<Design, LayoutError>> {
    let mut found: Vec<_> = code::read_all(text).take(MAX_LAYOUTS + 1).collect();
    let codes = found.len();
    found.extend(links_and_ids(text).take(MAX_LAYOUTS + 1 - codes));
    if found.len() > MAX_LAYOUTS {
        return vec![Err(LayoutError::TooMany)];
    }
    // A reply quotes the code that it answers, and a message may give one layout both as a code and as a link.
    let (mut layouts, mut mines, mut index) = (HashSet::new(), HashSet::new(), 0);
    found.retain(|design| {
        index += 1;
        let Ok(Design { layout, .. }) = design else { return true };
        let new_mines = mines.insert(layout.with_starts([]));
        layouts.insert(layout.clone()) && (index <= codes || new_mines)
    });
    found
}

fn links_and_ids(text: &str) -> impl Iterator<Item = Result<Design, LayoutError>> {
    let one = |text: &str| link::read(text).or_else(|| tatham::read(text));
    let mut lines = text::filled_lines(text).map(|(_, line)| line).peekable();
    std::iter::from_fn(move || {
        let (first, alone) = lines.find_map(|line| Some((line, one(line)?)))?;
        // Bare letters and digits below it are the rest of a wrapped link, or else the title of the next.
        let bare = |line: &&str| line.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let whole: String = std::iter::once(first).chain(std::iter::from_fn(|| lines.next_if(bare))).collect();
        Some(one(&whole).filter(Result::is_ok).unwrap_or(alone))
    })
}
