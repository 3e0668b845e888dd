//! The layouts that a new library starts with.

use std::sync::LazyLock;

use crate::formats::layout::{self, Design};
use crate::locale::{self, Language};
use crate::store::{LayoutStamp, Lineage};
use crate::tr;

const AUTHOR: &str = "Minebook";

/// Puts a starter's title and note into the current language, unless the user has rewritten them.
pub(super) fn translate(design: &mut Design) {
    reword(&design.author, [&mut design.title, &mut design.note], Language::current());
}

/// Puts what may be a starter's title, in any language, into the current one.
pub fn translate_words(words: &mut String) {
    reword(AUTHOR, [words], Language::current());
}

/// A share code has no author, so there the board tells that it is a starter.
pub(super) fn put_in_english(design: &mut Design) {
    let is_ours = design.author.is_empty() && all().iter().any(|starter| starter.layout == design.layout);
    reword(if is_ours { AUTHOR } else { &design.author }, [&mut design.title, &mut design.note], Language::English);
}

pub(super) fn put_stamp_in_english(stamp: &mut LayoutStamp) {
    reword(&stamp.author, [&mut stamp.title, &mut stamp.note], Language::English);
}

fn reword<const N: usize>(author: &str, texts: [&mut String; N], to: Language) {
    for words in texts.into_iter().filter(|_| author == AUTHOR) {
        *words = locale::retranslate("starter-", words, to).unwrap_or_else(|| std::mem::take(words));
    }
}

/// In the order of saving, which is last to first, as the library lists the newest on top.
pub(super) fn shipped() -> Vec<Lineage> {
    (1..).zip(all().iter().rev()).map(|(id, design)| Lineage::shipped(design.clone(), id)).collect()
}

/// In English.
fn all() -> &'static [Design] {
    static ALL: LazyLock<Vec<Design>> = LazyLock::new(read_all);
    &ALL
}

fn read_all() -> Vec<Design> {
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
    let design = |(grid, mut title, mut note)| {
        reword(AUTHOR, [&mut title, &mut note], Language::English);
        Design { title, note, author: AUTHOR.into(), ..layout::read(grid).expect("the embedded layouts are valid") }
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
        let mut design = Design { title: "第一课".into(), note: "My note".into(), ..all()[0].clone() };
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
