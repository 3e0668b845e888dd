//! The packs that Minebook ships. Their words are stored in English, and shown in the current language.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;
use uuid::Uuid;

use crate::formats::layout::{self, Design};
use crate::locale::Language;
use crate::store::{Lineage, Pack, SavedLayout};

pub const AUTHOR: &str = "Minebook";

const PACKS: [&str; 4] = [
    include_str!("../../resources/packs/learn.json"),
    include_str!("../../resources/packs/patterns.json"),
    include_str!("../../resources/packs/counting.json"),
    include_str!("../../resources/packs/hard.json"),
];
/// The words of layouts that 0.1.0 shipped, which a player who played them still has.
const RETIRED_WORDS: &str = include_str!("../../resources/packs/retired.json");

/// A text in English and in Chinese.
type Words = [String; 2];

#[derive(Deserialize)]
struct ShippedPack {
    uid: Uuid,
    title: Words,
    note: Words,
    layouts: Vec<ShippedLayout>,
}

/// Its file also states a difficulty and the idea that it teaches, which `tests/lessons` proves.
#[derive(Deserialize)]
struct ShippedLayout {
    title: Words,
    note: Words,
    rows: Vec<String>,
}

fn shipped() -> impl Iterator<Item = ShippedPack> {
    PACKS.into_iter().map(|json| serde_json::from_str(json).expect("the embedded packs are valid"))
}

pub(super) fn packs() -> Vec<Pack> {
    let lineage = |ShippedLayout { title: [title, _], note: [note, _], rows }| {
        let design = layout::read(rows.join("\n").as_bytes()).expect("the embedded layouts are valid");
        Lineage::shipped(Design { title, note, author: AUTHOR.into(), ..design })
    };
    let pack = |ShippedPack { uid, title: [title, _], note: [note, _], layouts }| {
        Pack::shipped(uid, [title, AUTHOR.into(), note], layouts.into_iter().map(lineage).collect())
    };
    shipped().map(pack).collect()
}

/// Words that an author wrote. Only Minebook's own are translated, and only while the player leaves them alone.
fn in_language(language: Language, author: &str, words: &str) -> String {
    static ALL: LazyLock<HashMap<String, Words>> = LazyLock::new(|| {
        let mut all: Vec<Words> = serde_json::from_str(RETIRED_WORDS).expect("the embedded words are valid");
        for pack in shipped() {
            all.extend(
                pack.layouts.into_iter().flat_map(|layout| [layout.title, layout.note]).chain([pack.title, pack.note]),
            );
        }
        all.into_iter().flat_map(|words| words.clone().map(|either| (either, words.clone()))).collect()
    });
    let found = (author == AUTHOR).then(|| ALL.get(words)).flatten();
    found.map_or(words, |found| &found[language as usize]).to_owned()
}

pub fn in_current_language(author: &str, words: &str) -> String {
    in_language(Language::current(), author, words)
}

pub(super) fn in_english(author: &str, words: &str) -> String {
    in_language(Language::English, author, words)
}

pub(super) fn translated(mut saved: SavedLayout) -> SavedLayout {
    let Design { title, author, note, .. } = &mut saved.design;
    [*title, *note] = [&*title, &*note].map(|words| in_current_language(author, words));
    saved
}

/// The share codes of 0.1.0 have no author, so there the board tells that it is one of ours.
pub(super) fn put_in_english(design: &mut Design) {
    let Design { layout, title, author, note } = design;
    let has_our_title = author.is_empty() && in_english(AUTHOR, title) != *title;
    let has_our_board =
        || packs().iter().flat_map(|pack| &pack.layouts).any(|ours| ours.saved.design.layout == *layout);
    let author = if has_our_title && has_our_board() { AUTHOR } else { author };
    [*title, *note] = [&*title, &*note].map(|words| in_english(author, words));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_our_own_words_are_translated() {
        let texts = [(AUTHOR, "第一课"), (AUTHOR, "My note"), ("Zoë", "第一课")];
        assert_eq!(texts.map(|(author, words)| in_english(author, words)), ["First steps", "My note", "第一课"]);
    }
}
