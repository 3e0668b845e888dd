use super::*;
use crate::formats::layout::Design;

pub fn design(rows: &str, title: &str, note: &str) -> Design {
    Design { title: title.into(), note: note.into(), ..testing::layout(rows).into() }
}

/// Saves as a window would that has `seen` open.
pub fn edit(store: &mut Store, seen: &SavedLayout, design: Design) -> SavedLayout {
    store.save_layout(&SavedLayout { design, ..seen.clone() }, Some(&LayoutStamp::of(&seen.design))).unwrap()
}

fn drawn(store: &mut Store, design: Design) -> SavedLayout {
    store.save_layout(&SavedLayout { uid: LayoutUid::random(), design, face_down: false }, None).unwrap()
}

fn designs(store: &Store) -> Vec<Design> {
    store.layouts().unwrap().into_iter().map(|saved| saved.design).collect()
}

#[test]
fn two_writers_changes_to_different_fields_are_combined() {
    let (mut store, _dir) = store();
    let seen = drawn(&mut store, design("*..", "One", ""));
    edit(&mut store, &seen, design(".*.", "One", "theirs"));
    assert_eq!(edit(&mut store, &seen, design("*..", "Two", "mine")).uid, seen.uid);
    assert_eq!(designs(&store), [design(".*.", "Two", "mine ‖ theirs")]);
}

#[test]
fn clashing_changes_are_both_kept_however_often_one_is_saved() {
    let (mut store, _dir) = store();
    let seen = drawn(&mut store, design("*..", "One", ""));
    edit(&mut store, &seen, design(".*.", "One", ""));
    let apart = edit(&mut store, &seen, design("..*", "One", ""));
    edit(&mut store, &SavedLayout { uid: seen.uid, ..apart }, design("*.*", "One", ""));
    assert_eq!(designs(&store), [design("*.*", "One", ""), design(".*.", "One", "")]);
}

#[test]
fn games_follow_a_layout_through_its_edits() {
    let (mut store, _dir) = store();
    let first = drawn(&mut store, design(".*.", "One", ""));
    let game = save(&mut store, "ann", &[open(0, 0)]);
    let hash = LayoutHash::of(&first.design.layout);
    let renamed = edit(&mut store, &first, design(".*.", "Two", ""));
    assert_eq!(store.version_of(hash).unwrap(), None);
    edit(&mut store, &renamed, design("*.*", "Two", ""));
    assert_eq!(matches(&store, Filter { board: Some(Board::Saved(first.uid)), ..Filter::default() }), [game]);
    assert_eq!(store.version_of(hash).unwrap(), Some(Version { number: 1, of: 2 }));
}

#[test]
fn a_layout_gains_the_author_the_note_and_the_side_of_its_twin() {
    let (mut store, _dir) = store();
    let whole = Design { author: "Zoë".into(), ..design(".*.", "Gift", "Enjoy") };
    let arrivals = [(design(".*.", "Gift", ""), true), (whole.clone(), false), (design(".*.", "", ""), true)]
        .map(|(design, face_down)| store.add_layouts(&[Lineage::new(design, face_down)]).unwrap()[0].1);
    assert_eq!(arrivals, [Arrival::New, Arrival::Enriched, Arrival::Known]);
    assert_eq!((designs(&store), store.face_down_boards().unwrap().len()), (vec![whole], 0));
}

#[test]
fn only_a_win_turns_a_layout_face_up() {
    let (mut store, _dir) = store();
    store.add_layouts(&[Lineage::new(design(".*.", "Gift", ""), true)]).unwrap();
    let face_down = [&[open(0, 0)][..], &[open(1, 0)], &[open(0, 0), open(2, 0)]].map(|moves| {
        save(&mut store, "ann", moves);
        store.layouts().unwrap()[0].face_down
    });
    assert_eq!(face_down, [true, true, false]);
}
