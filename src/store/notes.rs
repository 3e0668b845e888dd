//! Keeping two notes where there is room for one.

use std::collections::BTreeSet;

/// Stands between notes that were written apart. Nobody types it, so they can be told apart again.
const BETWEEN: &str = " ‖ ";

/// Both texts, less any that another begins with, word for word. The result depends on neither order nor repetition.
pub(super) fn both(one: &str, other: &str) -> String {
    if one == other {
        return one.to_owned();
    }
    join(one.split(BETWEEN).chain(other.split(BETWEEN)))
}

/// What a text becomes when someone who last saw it as `seen` changes it to `typed`.
pub(super) fn edited(stored: &str, seen: &str, typed: &str) -> String {
    match (stored == seen, typed == seen) {
        (true, _) => typed.to_owned(),
        (false, true) => stored.to_owned(),
        (false, false) => {
            let unseen = stored.split(BETWEEN).filter(|part| seen.split(BETWEEN).all(|known| known != *part));
            join(unseen.chain(typed.split(BETWEEN)))
        }
    }
}

fn join<'a>(parts: impl Iterator<Item = &'a str>) -> String {
    /// A crafted note of thousands of parts is not searched part against part.
    const MOST_COMPARED: usize = 64;
    let parts: BTreeSet<&str> = parts.filter(|part| !part.is_empty()).collect();
    let goes_on = |rest: &str| rest.starts_with(|c: char| !c.is_alphanumeric());
    let is_within = |part: &str| parts.iter().any(|other| other.strip_prefix(part).is_some_and(goes_on));
    let kept = parts.iter().copied().filter(|part| parts.len() > MOST_COMPARED || !is_within(part));
    kept.collect::<Vec<_>>().join(BETWEEN)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_that_was_added_to_is_not_doubled() {
        assert_eq!([both("", "b"), both("good", "good game"), both("b", "a ‖ b")], ["b", "good game", "a ‖ b"]);
        assert_eq!([both("here", "there"), both("Ann", "Anna")], ["here ‖ there", "Ann ‖ Anna"]);
    }

    #[test]
    fn typing_goes_on_beside_a_note_that_was_not_seen() {
        let keystrokes = ["", "m", "my", "m", "mi"];
        let note = keystrokes.windows(2).fold("theirs".to_owned(), |stored, step| edited(&stored, step[0], step[1]));
        assert_eq!(note, "mi ‖ theirs");
    }
}
