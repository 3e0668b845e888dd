//! The layouts that a new library starts with.

use crate::formats::layout::{self, Design};
use crate::{locale, tr};

const AUTHOR: &str = "Minebook";

/// Puts a starter's title and note into the current language, unless the user has rewritten them.
pub fn translate(design: &mut Design) {
    if design.author == AUTHOR {
        for words in [&mut design.title, &mut design.note] {
            *words = locale::retranslate("starter-", words).unwrap_or_else(|| std::mem::take(words));
        }
    }
}

pub(super) fn all() -> Vec<Design> {
    macro_rules! grid {
        ($name:literal) => {
            include_bytes!(concat!("../../resources/layouts/", $name, ".txt")).as_slice()
        };
    }
    let starters = [
        (grid!("first-steps"), tr!("starter-first-steps"), tr!("starter-first-steps-note")),
        (grid!("corners"), tr!("starter-corners"), tr!("starter-corners-note")),
        (grid!("one-one"), tr!("starter-one-one"), tr!("starter-one-one-note")),
        (grid!("one-two-one"), tr!("starter-one-two-one"), tr!("starter-one-two-one-note")),
        (grid!("one-two-two-one"), tr!("starter-one-two-two-one"), tr!("starter-one-two-two-one-note")),
        (grid!("long-chain"), tr!("starter-long-chain"), tr!("starter-long-chain-note")),
        (grid!("count"), tr!("starter-count"), tr!("starter-count-note")),
        (grid!("crowded"), tr!("starter-crowded"), tr!("starter-crowded-note")),
        (grid!("spiral"), tr!("starter-spiral"), tr!("starter-spiral-note")),
        (grid!("cat"), tr!("starter-cat"), tr!("starter-cat-note")),
    ];
    let design = |(grid, title, note)| Design {
        title,
        note,
        author: AUTHOR.into(),
        ..layout::read(grid).expect("the embedded layouts are valid")
    };
    starters.map(design).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cancel::Cancel;
    use crate::solver::Reasoning::{Chain, MineCount, OneNumber, TwoNumbers};
    use crate::solver::Verdict;

    #[test]
    fn only_our_own_words_are_translated() {
        let mut design = Design { title: "第一课".into(), note: "My note".into(), ..all().remove(0) };
        translate(&mut design);
        assert_eq!((design.title.as_str(), design.note.as_str()), ("First steps", "My note"));
    }

    #[test]
    fn none_needs_a_guess_and_each_lesson_needs_what_it_teaches() {
        let verdicts: Vec<_> =
            all().iter().map(|design| Verdict::of(&design.layout, &Cancel::new()).unwrap()).collect();
        assert!(verdicts.iter().all(|verdict| verdict.is_no_guess() == Some(true) && *verdict != Verdict::Cleared));
        let lessons = [OneNumber, OneNumber, TwoNumbers, TwoNumbers, TwoNumbers, Chain, MineCount];
        assert_eq!(verdicts[..lessons.len()], lessons.map(Verdict::NoGuess));
    }
}
