//! Perfect play in a region whose layouts have all been listed.
//!
//! Opening a cell loses the layouts with a mine there, and splits the others by the number that it shows. So the
//! layouts that best play wins from a set are the most, over all cells, of the sum of those won from each part.

use rustc_hash::FxHashMap;

use super::region::{Mines, Region};
use crate::solver::engine::{Budget, Site, State, Survey, Work};
use crate::solver::error::SolveError;

/// What a cell shows in a layout: the bit of its number, or this one.
const MINE: u16 = 1 << 15;
/// Cells are looked at this many at a time, which the compiler turns into vector instructions.
const LANES: usize = 16;

/// What is known of how many layouts of a set best play wins.
#[derive(Debug, Clone, Copy)]
enum Wins {
    Exactly(usize),
    AtMost(usize),
}

#[derive(Debug)]
pub(super) struct Endgame {
    /// The region's cells, and then the safe covered cells that can see into it.
    cells: Vec<Site>,
    /// For each layout, a row of what each cell shows.
    shown: Vec<[u16; LANES]>,
    /// The indices of all the layouts.
    all: Vec<u16>,
    searched: FxHashMap<Box<[u16]>, Wins>,
}

impl Endgame {
    /// With more layouts than this, the search seldom ends within its budget, and wins hardly any more games.
    pub const MOST_LAYOUTS: usize = 5000;

    pub fn new(survey: &Survey, region: &Region, budget: &mut Budget) -> Result<Self, SolveError> {
        let (known, layouts) = (survey.known(), region.layouts(Self::MOST_LAYOUTS, budget)?);
        let unknown: Vec<Site> = region.cells().collect();
        let around = unknown.iter().flat_map(|&cell| known.lattice().around(cell));
        let mut safe: Vec<Site> = around.filter(|&next| known.state(next) == State::Safe).collect();
        safe.sort_unstable();
        safe.dedup();
        let cells = [unknown.as_slice(), &safe].concat();

        let row_length = cells.len().div_ceil(LANES);
        budget.spend(Work::Cell, layouts.len() * cells.len())?;
        let mut shown = vec![[MINE; LANES]; layouts.len() * row_length];
        let bit = |cell: Site| unknown.iter().position(|&other| other == cell).map_or(0, |index| 1 << index);
        for (index, &cell) in cells.iter().enumerate() {
            let (own, around): (Mines, Mines) = (bit(cell), known.lattice().around(cell).map(bit).iter().sum());
            for (row, layout) in shown.chunks_mut(row_length).zip(&layouts).filter(|&(_, layout)| layout & own == 0) {
                row[index / LANES][index % LANES] = 1 << (layout & around).count_ones();
            }
        }
        Ok(Self { cells, shown, all: (0..layouts.len() as u16).collect(), searched: FxHashMap::default() })
    }

    pub fn layouts(&self) -> usize {
        self.all.len()
    }

    /// The cell to open first, and the chance of then clearing the region. Of equal cells it is the safest.
    pub fn best(&mut self, budget: &mut Budget) -> Result<(Site, f64), SolveError> {
        let all = self.all.clone();
        let (cell, wins) = self.choose(&all, 0, budget)?;
        let safest = || {
            (0..self.cells.len())
                .min_by_key(|&cell| all.iter().filter(|&&layout| self.shows(layout, cell) == MINE).count())
        };
        Ok((self.cells[cell.or_else(safest).expect("a region has cells")], wins as f64 / all.len() as f64))
    }

    /// The chance of clearing the region by opening this cell first, if it is one of the region's.
    pub fn chance_after(&mut self, cell: Site, budget: &mut Budget) -> Result<Option<f64>, SolveError> {
        let Some(cell) = self.cells.iter().position(|&other| other == cell) else { return Ok(None) };
        let all = self.all.clone();
        Ok(Some(self.wins_after(&all, cell, 0, budget)? as f64 / all.len() as f64))
    }

    #[inline]
    fn shows(&self, layout: u16, cell: usize) -> u16 {
        self.shown[usize::from(layout) * self.cells.len().div_ceil(LANES) + cell / LANES][cell % LANES]
    }

    /// How many of these layouts best play wins. If that is no more than `floor`, it may give any number from the true
    /// one up to `floor`, and so may the two functions below.
    fn wins(&mut self, set: &[u16], floor: usize, budget: &mut Budget) -> Result<usize, SolveError> {
        if set.len() <= floor.max(1) {
            return Ok(set.len());
        }
        match self.searched.get(set) {
            Some(&Wins::Exactly(wins)) => return Ok(wins),
            Some(&Wins::AtMost(wins)) if wins <= floor => return Ok(wins),
            _ => {}
        }
        let (_, wins) = self.choose(set, floor, budget)?;
        self.searched.insert(set.into(), if wins > floor { Wins::Exactly(wins) } else { Wins::AtMost(wins) });
        Ok(wins)
    }

    /// The best cell and its wins. With no living cell nothing more can be learnt, so just one layout is won.
    fn choose(&mut self, set: &[u16], floor: usize, budget: &mut Budget) -> Result<(Option<usize>, usize), SolveError> {
        let mut best = (None, 1);
        for (mines, cell) in self.living(set, budget)? {
            let (safe, floor) = (set.len() - usize::from(mines), floor.max(best.1));
            let wins = if safe > floor { self.wins_after(set, cell.into(), floor, budget)? } else { safe };
            if wins > best.1 {
                best = (Some(cell.into()), wins);
            }
            // Opening a safe cell first never harms, and no later cell can win more layouts than it is safe in.
            if mines == 0 || safe <= floor {
                break;
            }
        }
        Ok(best)
    }

    fn wins_after(&mut self, set: &[u16], cell: usize, floor: usize, budget: &mut Budget) -> Result<usize, SolveError> {
        budget.spend(Work::Cell, 4 + set.len())?;
        // A counting sort by the number shown, which keeps each part in order and so gives a set only one key.
        let number = |layout: u16| self.shows(layout, cell).trailing_zeros() as usize;
        let mut sizes = [0; 16];
        set.iter().for_each(|&layout| sizes[number(layout)] += 1);
        let mut ends = [0; 16];
        (1..16).for_each(|part| ends[part] = ends[part - 1] + sizes[part - 1]);
        let mut sorted = vec![0; set.len()];
        for &layout in set {
            let end = &mut ends[number(layout)];
            sorted[*end] = layout;
            *end += 1;
        }

        // It starts as if every safe layout were won, and falls as each part is searched.
        let mut most = ends[8];
        for part in (0..9).filter(|&part| sizes[part] > 1) {
            let elsewhere = most - sizes[part];
            most = elsewhere
                + self.wins(&sorted[ends[part] - sizes[part]..ends[part]], floor.saturating_sub(elsewhere), budget)?;
            if most <= floor {
                break;
            }
        }
        Ok(most)
    }

    /// The cells that show more than one number in these layouts, each after its count of mines, the safest first.
    fn living(&self, set: &[u16], budget: &mut Budget) -> Result<Vec<(u16, u16)>, SolveError> {
        let row_length = self.cells.len().div_ceil(LANES);
        budget.spend(Work::Product, 150 + (20 + 2 * set.len()) * row_length)?;
        let mut living = Vec::with_capacity(self.cells.len());
        for chunk in 0..row_length {
            let (mut seen, mut mines) = ([0; LANES], [0; LANES]);
            for &layout in set {
                let shown = &self.shown[usize::from(layout) * row_length + chunk];
                for lane in 0..LANES {
                    seen[lane] |= shown[lane];
                    mines[lane] += shown[lane] / MINE;
                }
            }
            let varies = |lane: &usize| !(seen[*lane] & !MINE).is_power_of_two() && seen[*lane] != MINE;
            living.extend((0..LANES).filter(varies).map(|lane| (mines[lane], (chunk * LANES + lane) as u16)));
        }
        living.sort_unstable();
        Ok(living)
    }
}
