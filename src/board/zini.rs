//! Greedy ZiNi: always chord the number that saves the most clicks, or else open the first cell that needs one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Bbbv, Grid, Layout, Pos, Unit};

/// How the greedy player clears a layout.
pub(crate) struct Zini {
    pub clicks: u32,
    /// The numbers that were chorded.
    pub chords: Vec<Pos>,
}

impl Zini {
    pub fn of(layout: &Layout, bbbv: &Bbbv) -> Self {
        let size = layout.size();
        let (mut player, mut chords) = (Player::new(layout, bbbv), Vec::new());
        let mut by_column = (0..size.width()).flat_map(|x| (0..size.height()).map(move |y| Pos::new(x, y)));
        while player.covered > 0 {
            if let Some(pos) = player.best_chord() {
                player.chord(pos);
                chords.push(pos);
            } else if let Some(pos) = by_column.find(|&pos| !player.done[pos] && bbbv.unit(pos) != Unit::None) {
                player.clicks += 1;
                player.open(pos);
            }
        }
        Self { clicks: player.clicks, chords }
    }
}

struct Player<'a> {
    layout: &'a Layout,
    bbbv: &'a Bbbv,
    /// Safe cells that are open, and mines that are flagged.
    done: Grid<bool>,
    covered: usize,
    clicks: u32,
    /// The clicks saved by chording each number.
    premiums: Grid<i8>,
    /// The numbers on the rim of each opening.
    rims: Vec<Vec<Pos>>,
    /// Premiums of 0 or more, with ties in column order. An entry is stale once its cell's premium has changed.
    queue: BinaryHeap<(i8, Reverse<(u8, u8)>)>,
}

impl<'a> Player<'a> {
    fn new(layout: &'a Layout, bbbv: &'a Bbbv) -> Self {
        let size = layout.size();
        let mut player = Self {
            layout,
            bbbv,
            done: Grid::filled(size, false),
            covered: layout.spec().safe_cells(),
            clicks: 0,
            premiums: Grid::filled(size, 0),
            rims: vec![Vec::new(); bbbv.openings() as usize],
            queue: BinaryHeap::new(),
        };
        for pos in size.positions().filter(|&pos| !layout.is_mine(pos) && layout.number(pos) > 0) {
            let mut gain = i8::from(bbbv.unit(pos) == Unit::Lone);
            for next in size.neighbours(pos) {
                match bbbv.unit(next) {
                    Unit::Lone => gain += 1,
                    Unit::Opening(opening) if player.rims[usize::from(opening)].last() != Some(&pos) => {
                        player.rims[usize::from(opening)].push(pos);
                        gain += 1;
                    }
                    _ => {}
                }
            }
            // The cost is a flag for each mine, the click that opens the number, and the chord.
            player.adjust(pos, gain - layout.number(pos) as i8 - 2);
        }
        player
    }

    fn adjust(&mut self, pos: Pos, change: i8) {
        if self.layout.is_mine(pos) {
            return;
        }
        self.premiums[pos] += change;
        if self.premiums[pos] >= 0 {
            self.queue.push((self.premiums[pos], Reverse((pos.x, pos.y))));
        }
    }

    fn adjust_around(&mut self, pos: Pos, change: i8) {
        self.layout.size().neighbours(pos).for_each(|next| self.adjust(next, change));
    }

    fn best_chord(&mut self) -> Option<Pos> {
        std::iter::from_fn(|| self.queue.pop())
            .map(|(premium, Reverse((x, y)))| (premium, Pos::new(x, y)))
            .find_map(|(premium, pos)| (self.premiums[pos] == premium).then_some(pos))
    }

    fn chord(&mut self, pos: Pos) {
        self.clicks += 1 + u32::from(!self.done[pos]);
        self.open(pos);
        for next in self.layout.size().neighbours(pos) {
            if !self.layout.is_mine(next) {
                self.open(next);
            } else if !std::mem::replace(&mut self.done[next], true) {
                self.clicks += 1;
                self.adjust_around(next, 1);
            }
        }
    }

    fn open(&mut self, pos: Pos) {
        if std::mem::replace(&mut self.done[pos], true) {
            return;
        }
        self.covered -= 1;
        match self.bbbv.unit(pos) {
            // Its own premium loses a cell to gain and a click to pay, and so stays.
            Unit::Lone => self.adjust_around(pos, -1),
            Unit::None => self.adjust(pos, 1),
            Unit::Opening(opening) => self.flood(pos, opening.into()),
        }
    }

    fn flood(&mut self, seed: Pos, opening: usize) {
        for pos in std::mem::take(&mut self.rims[opening]) {
            self.adjust(pos, -1);
            self.open(pos);
        }
        let mut pending = vec![seed];
        while let Some(zero) = pending.pop() {
            for next in self.layout.size().neighbours(zero) {
                if !std::mem::replace(&mut self.done[next], true) {
                    self.covered -= 1;
                    pending.push(next);
                }
            }
        }
    }
}
