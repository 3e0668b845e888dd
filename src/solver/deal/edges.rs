//! A glance along the edges, where most of the 50/50s of a random board lie.

use crate::board::{Layout, Pos};

/// Places as the way along an edge, and the way in from it.
type Places = &'static [(i32, i32)];

/// Two sets of cells that hold the same number of mines around every cell but the `witnesses`. If one set is all mines
/// and the other all safe, and no witness has a number, nothing can tell which is which.
struct Toss {
    sides: [Places; 2],
    witnesses: Places,
}

const TOSSES: [Toss; 3] = [
    Toss { sides: [&[(0, 0)], &[(0, 1)]], witnesses: &[(-1, 2), (0, 2), (1, 2)] },
    Toss { sides: [&[(0, 0)], &[(1, 0)]], witnesses: &[(-1, 0), (-1, 1), (2, 0), (2, 1)] },
    Toss { sides: [&[(0, 0), (1, 1)], &[(1, 0), (0, 1)]], witnesses: &[(-1, 2), (2, 2)] },
];

/// Whether the layout is sure to need a guess after `first`. That takes a small part of the time of playing it.
pub(super) fn has_toss(layout: &Layout, first: Pos) -> bool {
    let size = layout.size();
    let (right, bottom) = (i32::from(size.width()) - 1, i32::from(size.height()) - 1);
    along(layout, first, right, |along, depth| size.pos(along, depth))
        || along(layout, first, right, |along, depth| size.pos(along, bottom - depth))
        || along(layout, first, bottom, |along, depth| size.pos(depth, along))
        || along(layout, first, bottom, |along, depth| size.pos(right - depth, along))
}

fn along(layout: &Layout, first: Pos, last: i32, at: impl Fn(i32, i32) -> Option<Pos>) -> bool {
    (0..=last).any(|start| {
        let cells = |places: Places| places.iter().map(|&(along, depth)| at(start + along, depth));
        let are = |places, mine| {
            cells(places).all(|cell| cell.is_some_and(|pos| pos != first && layout.is_mine(pos) == mine))
        };
        TOSSES.iter().any(|&Toss { sides: [one, other], witnesses }| {
            cells(witnesses).all(|cell| cell.is_none_or(|pos| layout.is_mine(pos)))
                && [false, true].into_iter().any(|mine| are(one, mine) && are(other, !mine))
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cancel::Cancel;
    use crate::solver::engine::{Budget, Playthrough};
    use crate::solver::testing::spec;
    use crate::testing::rng;

    #[test]
    fn no_board_that_logic_clears_is_thrown_out() {
        let (cancel, mut rng) = (Cancel::new(), rng(1));
        for spec in [spec(2, 2, 1), spec(1, 8, 2), spec(7, 2, 4), spec(4, 4, 8), spec(5, 6, 7), spec(9, 9, 20)] {
            let firsts = spec.size().positions().cycle().take(600);
            let dealt = firsts.map(|first| (Layout::random(spec, first, first.x % 2 == 0, &mut rng), first));
            let thrown_out: Vec<_> = dealt.filter(|(layout, first)| has_toss(layout, *first)).collect();
            assert!(!thrown_out.is_empty(), "{spec:?}");
            for (layout, first) in thrown_out {
                assert!(Playthrough::played(&layout, [first], &mut Budget::new(&cancel)).unwrap().unreached() > 0);
            }
        }
    }
}
