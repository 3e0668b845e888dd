//! Release 0.2.0. Its settings and draft are opened in `tests/window`.

use std::num::NonZeroU8;

use minebook::data::{DataFolder, GameId};
use minebook::formats::layout::{self, Design, card};
use minebook::formats::{self, Content, replay};
use minebook::game::{Attempt, Deal, Record};

use super::design;
use crate::support::Sandbox;

const DATABASE: &[u8] = include_bytes!("../../fixtures/0.2.0/minebook.db");
const PACK: &[u8] = include_bytes!("../../fixtures/0.2.0/pack.mbpack");
const REPLAY: &[u8] = include_bytes!("../../fixtures/0.2.0/replay.json");
const LAYOUT: &[u8] = include_bytes!("../../fixtures/0.2.0/layout.json");
const CODE: &[u8] = include_bytes!("../../fixtures/0.2.0/code.txt");
const CARD: &[u8] = include_bytes!("../../fixtures/0.2.0/card.png");

fn game() -> Record {
    Record { paused: true, comments: [(1, "Why here? 为什么".into())].into(), ..super::game() }
}

#[test]
fn the_replay_the_layout_the_code_and_the_card() {
    assert_eq!(replay::read(REPLAY, "").unwrap(), game());
    assert_eq!([LAYOUT, CODE, CARD].map(|file| layout::read(file).unwrap()), [design(), design(), design()]);
    assert_eq!(card::read_pixels(&image::load_from_memory(CARD).unwrap().into_rgb8()), Ok(design()));
}

#[test]
fn the_pack() {
    let Ok(Content::Pack(pack)) = formats::read(PACK, "") else { panic!("it is no pack") };
    assert_eq!([&pack.title, &pack.author, &pack.note], ["Two 题", "Zoë", "In order."]);
    let designs: Vec<Design> = pack.layouts.iter().map(|listed| listed.design.clone()).collect();
    assert_eq!(designs, [design(), layout::read(b"Row\n\nS*.*.").unwrap()]);
    assert_eq!((pack.editions.len(), pack.layouts[0].past.len()), (1, 1));
}

#[test]
fn the_database_opened_or_imported() {
    let sandbox = Sandbox::new();
    sandbox.write("data/minebook.db", DATABASE);
    sandbox.run("import data --data-dir merged").success();
    for folder in ["data", "merged"] {
        sandbox.run(&format!("check --data-dir {folder}")).success();
        let mut data = DataFolder::open(&sandbox.path(folder)).unwrap();
        data.restore(|_| true).unwrap().unwrap();
        let mut games = [1, 2, 3].map(|id| data.record(GameId(id)).unwrap());
        games.sort_by_key(|game| game.uid);
        let [full, practised, restored] = games;
        let passed =
            Attempt::Passed { at: "2027-01-03T00:00:00Z".parse().unwrap(), streak: NonZeroU8::new(2).unwrap() };
        assert_eq!(full, game());
        assert_eq!((practised.deal, practised.practice), (Deal::NoGuessEvil, [(1, passed)].into()));
        assert_eq!(restored.note, "In the bin");

        let course = data.courses(None).unwrap().into_iter().find(|course| course.title == "Two 题").unwrap();
        assert_eq!(formats::read(PACK, ""), Ok(Content::Pack(course.pack.file().into())));
    }
}
