//! A plain solver for small boards that shares no code with Minebook's, and can be denied one idea.

use crate::ideas::Idea;

/// A set of cells, by their places in reading order.
pub type Cells = u128;

pub fn each(cells: Cells) -> impl Iterator<Item = usize> {
    let rest = |&cells: &Cells| Some(cells & (cells - 1)).filter(|&rest| rest != 0);
    std::iter::successors(Some(cells).filter(|&cells| cells != 0), rest).map(|cells| cells.trailing_zeros() as usize)
}

/// An open number that still has undecided neighbours.
#[derive(Debug, Clone, Copy)]
pub struct Clue {
    pub x: i32,
    pub y: i32,
    pub number: u32,
    /// The number, less the mines around it that are known.
    pub left: u32,
    pub cells: Cells,
}

#[derive(Debug, Clone)]
pub struct Reasoner {
    pub width: usize,
    around: Vec<Cells>,
    mines: Cells,
    /// The cells that are neither open nor known to be mines.
    pub undecided: Cells,
}

impl Reasoner {
    pub fn new(rows: &[String]) -> Self {
        let (width, cells) = (rows[0].len(), rows.concat().into_bytes());
        let set =
            |test: &dyn Fn(usize) -> bool| (0..cells.len()).filter(|&cell| test(cell)).map(|cell| 1 << cell).sum();
        let touch =
            |a: usize, b: usize| a != b && (a % width).abs_diff(b % width).max((a / width).abs_diff(b / width)) == 1;
        let around = (0..cells.len()).map(|a| set(&|b| touch(a, b))).collect();
        let mut reasoner = Self { width, around, mines: set(&|cell| cells[cell] == b'*'), undecided: set(&|_| true) };
        reasoner.settle(set(&|cell| cells[cell] == b'S'));
        reasoner
    }

    pub fn is_cleared(&self) -> bool {
        self.undecided & !self.mines == 0
    }

    /// Opens or flags these cells, and floods from any zero among them. Tells whether there were any.
    fn settle(&mut self, cells: Cells) -> bool {
        self.undecided &= !cells;
        for cell in each(cells & !self.mines) {
            if self.around[cell] & self.mines == 0 {
                self.settle(self.around[cell] & self.undecided);
            }
        }
        cells != 0
    }

    fn clues(&self) -> Vec<Clue> {
        let is_open = |&cell: &usize| (self.undecided | self.mines) >> cell & 1 == 0;
        let clue = |cell: usize| {
            let (mines, cells) = (self.around[cell] & self.mines, self.around[cell] & self.undecided);
            let (x, y) = ((cell % self.width) as i32, (cell / self.width) as i32);
            Clue { x, y, number: mines.count_ones(), left: (mines & cells).count_ones(), cells }
        };
        (0..self.around.len()).filter(is_open).map(clue).filter(|clue| clue.cells != 0).collect()
    }

    /// Goes as far as one number, a mine counter at zero, and perhaps two numbers lead, without the idea `denied`.
    pub fn reason(&mut self, in_pairs: bool, denied: Option<Idea>) {
        loop {
            let all = self.clues();
            let clues = || all.iter().filter(|clue| !denied.is_some_and(|idea| idea.is_in_one(clue, self.width)));
            let mut found = clues()
                .filter(|clue| [0, clue.cells.count_ones()].contains(&clue.left))
                .fold(0, |found, clue| found | clue.cells);
            if self.undecided & self.mines == 0 && denied != Some(Idea::CounterAtZero) {
                found |= self.undecided;
            }
            for (a, b) in clues().flat_map(|a| clues().map(move |b| (a, b))).filter(|_| in_pairs) {
                // If b needs all of its own cells to make up the difference, they are mines, and a's own are safe.
                let is_tight = a.cells & b.cells != 0 && b.left == a.left + (b.cells & !a.cells).count_ones();
                if is_tight && !denied.is_some_and(|idea| idea.is_in_two(a, b, &all)) {
                    found |= a.cells ^ b.cells;
                }
            }
            if !self.settle(found) {
                return;
            }
        }
    }

    /// Settles every cell that is the same in all ways of meeting the numbers, and perhaps the mine count. Tells
    /// whether there were any.
    pub fn try_every_way(&mut self, counting: bool) -> bool {
        let clues = self.clues();
        let edge = clues.iter().fold(0, |edge, clue| edge | clue.cells);
        let (inside, left) = (self.undecided & !edge, (self.undecided & self.mines).count_ones());
        let (mut can_be_mine, mut can_be_safe) = (0, 0);
        visit_ways(&clues, edge, 0, &mut |mines| {
            let for_inside = left.checked_sub(mines.count_ones()).filter(|&rest| rest <= inside.count_ones());
            if !counting || for_inside.is_some() {
                can_be_mine |= mines | if counting && for_inside == Some(0) { 0 } else { inside };
                can_be_safe |=
                    edge & !mines | if counting && for_inside == Some(inside.count_ones()) { 0 } else { inside };
            }
        });
        self.settle(self.undecided & !(can_be_mine & can_be_safe))
    }

    /// The name of its difficulty, unless it needs a guess.
    pub fn difficulty(mut self) -> Option<&'static str> {
        self.reason(false, None);
        let (is_easy, mut hard_steps) = (self.is_cleared(), 0);
        self.reason(true, None);
        while !self.is_cleared() {
            self.try_every_way(true).then_some(())?;
            hard_steps += 1;
            self.reason(true, None);
        }
        Some(match hard_steps {
            _ if is_easy => "easy",
            0 => "medium",
            _ if hard_steps < self.around.len().div_ceil(80).max(3) => "hard",
            _ => "evil",
        })
    }

    /// How far a player gets who knows one- and two-number reasoning but not this idea. Against the two ideas of
    /// counting they may follow chains of any length too.
    pub fn without(mut self, idea: Idea) -> Self {
        self.reason(true, Some(idea));
        while matches!(idea, Idea::CounterAtZero | Idea::Counting) && self.try_every_way(false) {
            self.reason(true, Some(idea));
        }
        self
    }
}

/// Visits every choice of mines among `open` that, with `mines`, meets all the clues.
fn visit_ways(clues: &[Clue], open: Cells, mines: Cells, visit: &mut dyn FnMut(Cells)) {
    let can_be_met = |clue: &Clue| {
        ((clue.cells & mines).count_ones()..=(clue.cells & (mines | open)).count_ones()).contains(&clue.left)
    };
    if clues.iter().all(can_be_met) {
        let Some(cell) = each(open).next().map(|cell| 1 << cell) else { return visit(mines) };
        visit_ways(clues, open & !cell, mines, visit);
        visit_ways(clues, open & !cell, mines | cell, visit);
    }
}
