//! Greedy ZiNi: always chord the number that saves the most clicks, or else open the first cell that needs one.

mod premiums;

use self::premiums::Premiums;
use super::groups::around;
use super::{Bbbv, Layout, Pos, Unit};

/// How the greedy player clears a layout.
pub(crate) struct Zini {
    pub clicks: u32,
    /// The numbers that were chorded.
    pub chords: Vec<Pos>,
}

impl Zini {
    pub fn of(layout: &Layout, bbbv: &Bbbv) -> Self {
        let (mut player, mut chords) = (Player::new(layout, bbbv), Vec::new());
        let (mut by_column, stride) = (0..player.left.len(), player.stride);
        loop {
            if let Some(place) = player.premiums.best() {
                player.chord(place);
                chords.push(Pos::new((place / stride - 1) as u8, (place % stride - 1) as u8));
            } else if let Some(place) = by_column.find(|&place| player.needs_click(place)) {
                player.clicks += 1;
                player.open(place);
            } else {
                return Self { clicks: player.clicks, chords };
            }
        }
    }
}

/// What is still to be done at a place.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Left {
    Nothing,
    Mine,
    Lone,
    Rim,
    /// A zero of this opening, which may have been flooded from another.
    Zero(u16),
}

/// Its places count the cells column by column, which is the order of ties, with a margin all round the board.
struct Player {
    stride: usize,
    left: Vec<Left>,
    premiums: Premiums,
    /// The numbers on the rim of each opening, until it is flooded.
    rims: Vec<Option<Vec<usize>>>,
    clicks: u32,
}

impl Player {
    fn new(layout: &Layout, bbbv: &Bbbv) -> Self {
        let size = layout.size();
        let stride = usize::from(size.height()) + 2;
        let places = stride * (usize::from(size.width()) + 2);
        let (mut left, mut premiums) = (vec![Left::Nothing; places], Premiums::new(places));
        let lone_around = bbbv.units().count_around(|&unit| unit == Unit::Lone);
        let mut zeros = Vec::with_capacity(size.area());
        size.positions().for_each(|pos| {
            let (place, unit) = ((usize::from(pos.x) + 1) * stride + usize::from(pos.y) + 1, bbbv.unit(pos));
            if let Unit::Opening(opening) = unit {
                left[place] = Left::Zero(opening);
                zeros.push((opening, place));
            } else if layout.is_mine(pos) {
                left[place] = Left::Mine;
            } else {
                left[place] = if unit == Unit::Lone { Left::Lone } else { Left::Rim };
                // The cost is a flag for each mine, the click that opens the number, and the chord.
                let gain = lone_around[pos] + u8::from(unit == Unit::Lone);
                premiums.set(place, gain as i8 - layout.number(pos) as i8 - 2);
            }
        });
        zeros.sort_by_key(|&(opening, _)| opening);
        let mut last_opening = vec![None; places];
        let rim = |zeros: &[(u16, usize)]| {
            let mut rim = Vec::with_capacity(8 * zeros.len());
            for &(opening, zero) in zeros {
                let is_new =
                    |&next: &usize| left[next] == Left::Rim && last_opening[next].replace(opening) != Some(opening);
                rim.extend(around(zero, stride).into_iter().filter(is_new));
            }
            rim.iter().for_each(|&place| premiums.adjust([place], 1));
            Some(rim)
        };
        let rims = zeros.chunk_by(|a, b| a.0 == b.0).map(rim).collect();
        Self { stride, left, premiums, rims, clicks: 0 }
    }

    fn needs_click(&self, place: usize) -> bool {
        match self.left[place] {
            Left::Zero(opening) => self.rims[usize::from(opening)].is_some(),
            left => left == Left::Lone,
        }
    }

    fn chord(&mut self, place: usize) {
        self.clicks += 1 + u32::from(self.left[place] != Left::Nothing);
        self.open(place);
        for next in around(place, self.stride) {
            self.clicks += u32::from(self.left[next] == Left::Mine);
            self.open(next);
        }
    }

    /// Opens a safe cell, or flags a mine.
    #[inline(always)]
    fn open(&mut self, place: usize) {
        match std::mem::replace(&mut self.left[place], Left::Nothing) {
            Left::Nothing => {}
            Left::Mine => self.premiums.adjust(around(place, self.stride), 1),
            // Its own premium loses a cell to gain and a click to pay, and so stays.
            Left::Lone => self.premiums.adjust(around(place, self.stride), -1),
            Left::Rim => self.premiums.adjust([place], 1),
            Left::Zero(opening) => self.flood(opening),
        }
    }

    fn flood(&mut self, opening: u16) {
        // Each number on the rim loses the opening as a gain, and a covered one also a click to pay.
        for place in self.rims[usize::from(opening)].take().into_iter().flatten() {
            let was_open = std::mem::replace(&mut self.left[place], Left::Nothing) == Left::Nothing;
            self.premiums.adjust([place], -i8::from(was_open));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Size, Spec};
    use crate::game::{Game, Mark, Move, Seen};
    use crate::testing::rng;

    /// The definition, with every premium found by trying the chord.
    fn by_trial(layout: &Layout) -> u32 {
        let (size, bbbv) = (layout.size(), Bbbv::of(layout));
        let by_column = || (0..size.width()).flat_map(|x| (0..size.height()).map(move |y| Pos::new(x, y)));
        let chorded = |mut game: Game, pos| {
            let flags = size.neighbours(pos).filter(|&next| layout.is_mine(next) && game.view()[next] != Seen::FLAG);
            let mut moves: Vec<_> = flags.map(|mine| Move::SetMark(Some(mine), Mark::Flag)).collect();
            moves.extend(game.view()[pos].is_covered().then_some(Move::Open(Some(pos))));
            moves.push(Move::Chord(pos));
            moves.iter().for_each(|&action| _ = game.apply(action));
            (game, moves.len() as u32)
        };
        let (mut game, mut clicks) = (Game::new(layout.clone()), 0);
        while let Some(first) = by_column().find(|&pos| game.view()[pos].is_covered() && bbbv.unit(pos) != Unit::None) {
            let numbers = by_column().filter(|&pos| !layout.is_mine(pos) && layout.number(pos) > 0);
            let loss =
                |(after, cost): &(Game, u32)| i64::from(cost + game.bbbv_solved()) - i64::from(after.bbbv_solved());
            match numbers.map(|pos| chorded(game.clone(), pos)).min_by_key(loss).filter(|best| loss(best) <= 0) {
                Some((after, cost)) => (game, clicks) = (after, clicks + cost),
                None => {
                    game.apply(Move::Open(Some(first)));
                    clicks += 1;
                }
            }
        }
        clicks
    }

    #[test]
    fn the_premiums_that_are_kept_up_are_those_of_trying_every_chord() {
        for (seed, (width, height, mines)) in (0..40).zip([(9, 9, 10), (12, 7, 20), (1, 9, 2), (9, 2, 6)].repeat(10)) {
            let spec = Spec::new(Size::of(width, height), mines).unwrap();
            let layout = Layout::random(spec, Pos::default(), false, &mut rng(seed));
            assert_eq!(Zini::of(&layout, &Bbbv::of(&layout)).clicks, by_trial(&layout), "{seed}");
        }
    }
}
