//! Positions for the solver's tests, and the slow, obvious answer to check it against.

use proptest::prelude::*;
use rand::RngExt;

use crate::board::{Grid, Layout, Pos, Size, Spec};
use crate::game::{Seen, View};
use crate::testing::rng;

/// A position from rows of digits, `.` for covered cells and `F` for flags, with spaces between the rows.
pub fn view(rows: &str, mines: usize) -> View {
    let rows: Vec<&str> = rows.split_whitespace().collect();
    let seen = |pos: Pos| match rows[usize::from(pos.y)].as_bytes()[usize::from(pos.x)] {
        b'.' => Seen::BLANK,
        b'F' => Seen::FLAG,
        digit => Seen::Open(digit - b'0'),
    };
    View::new(Grid::from_fn(Size::new(rows[0].len(), rows.len()).unwrap(), seen), mines)
}

pub fn spec(width: u8, height: u8, mines: usize) -> Spec {
    Spec::new(Size::of(width, height), mines).unwrap()
}

/// A random layout with this share of its safe cells open, in no order that a player would choose.
pub fn scattered(spec: Spec, share: f64, seed: u64) -> View {
    let mut rng = rng(seed);
    let layout = Layout::random(spec, Pos::default(), false, &mut rng);
    let seen =
        |pos| if !layout.is_mine(pos) && rng.random_bool(share) { Seen::Open(layout.number(pos)) } else { Seen::BLANK };
    View::new(Grid::from_fn(spec.size(), seen), spec.mines())
}

/// Positions that are small enough for [`brute_force`].
pub fn small_views() -> impl Strategy<Value = View> {
    (2..=6u8, 1..=4u8, 0.1..0.45, 0.2..0.7, any::<u64>()).prop_map(|(width, height, density, share, seed)| {
        scattered(spec(width, height, (f64::from(width * height) * density) as usize), share, seed)
    })
}

/// Layouts with a few start cells, small enough for [`brute_force`].
pub fn small_layouts() -> impl Strategy<Value = Layout> {
    (3..=5u8, 3..=4u8, 2..=5usize, 1..=4, any::<u64>()).prop_map(|(width, height, mines, starts, seed)| {
        let (spec, mut rng) = (spec(width, height, mines), rng(seed));
        let layout = Layout::random(spec, Pos::default(), false, &mut rng);
        let others = (1..starts).map(|_| spec.size().pos_at(rng.random_range(0..spec.size().area())));
        layout.with_starts(others.chain([Pos::default()]))
    })
}

/// How many layouts fit a position, and how many of them have a mine in each cell.
pub fn brute_force(view: &View) -> (u32, Grid<u32>) {
    let (layouts, mut hits) = (all_layouts(view), Grid::filled(view.size(), 0));
    layouts.iter().flatten().for_each(|&pos| hits[pos] += 1);
    (layouts.len() as u32, hits)
}

/// The mines of each layout that fits a position.
pub fn all_layouts(view: &View) -> Vec<Vec<Pos>> {
    fn place(view: &View, cells: &[Pos], left: usize, mines: &mut Vec<Pos>, found: &mut Vec<Vec<Pos>>) {
        let fits = view.cells().iter().all(|(pos, &seen)| {
            let Seen::Open(number) = seen else { return true };
            let count = |cells: &[Pos]| cells.iter().filter(|cell| cell.touches(pos)).count();
            (count(mines)..=count(mines) + count(cells).min(left)).contains(&number.into())
        });
        if fits && left == 0 {
            found.push(mines.clone());
        } else if fits && left <= cells.len() {
            place(view, &cells[1..], left, mines, found);
            mines.push(cells[0]);
            place(view, &cells[1..], left - 1, mines, found);
            mines.pop();
        }
    }
    let covered: Vec<Pos> = view.cells().find_all(|seen| seen.is_covered()).collect();
    let mut found = Vec::new();
    place(view, &covered, view.mines(), &mut Vec::new(), &mut found);
    found
}
