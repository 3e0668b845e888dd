//! The layouts that a new library starts with.

use crate::formats::layout::{self, Design};
use crate::tr;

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
        author: "Minebook".into(),
        ..layout::read(grid).expect("the embedded layouts are valid")
    };
    starters.map(design).into()
}
