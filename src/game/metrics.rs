use rustc_hash::FxHashSet;

use super::{Effect, Game, Mark, Move};
use crate::board::Pos;

/// Moves counted by kind.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    pub chord: u32,
}

impl Clicks {
    pub fn count(&mut self, action: Move) {
        match action {
            Move::Open(_) => self.left += 1,
            Move::SetMark(..) => self.right += 1,
            Move::Chord(_) => self.chord += 1,
        }
    }

    pub fn total(self) -> u32 {
        self.left + self.right + self.chord
    }
}

impl FromIterator<Move> for Clicks {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        let mut clicks = Self::default();
        moves.into_iter().for_each(|action| clicks.count(action));
        clicks
    }
}

/// Counts a player's clicks as their moves are played.
#[derive(Debug, Clone, Default)]
pub(super) struct ClickCounter {
    clicks: Clicks,
    effective: u32,
    has_flagged: bool,
    flagged_mines: FxHashSet<Pos>,
}

impl ClickCounter {
    /// Counts a move that has just had this effect on the game.
    pub fn count(&mut self, action: Move, effect: Effect, game: &Game) {
        self.clicks.count(action);
        if let (Move::SetMark(Some(pos), Mark::Flag), Effect::Marked) = (action, effect) {
            self.has_flagged = true;
            self.effective += u32::from(game.layout().is_mine(pos) && self.flagged_mines.insert(pos));
        }
        // The clones count a chord that hits a mine, but not a plain click on one.
        let hit_mine = matches!(action, Move::Open(Some(pos)) if game.layout().is_mine(pos));
        self.effective += u32::from(effect == Effect::Opened && !hit_mine);
    }

    /// These metrics with the counts so far.
    pub fn applied_to(&self, metrics: Metrics) -> Metrics {
        Metrics { clicks: self.clicks, effective: Some(self.effective), no_flags: Some(!self.has_flagged), ..metrics }
    }
}

/// How well a game was played, up to some moment.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Metrics {
    pub time_ms: u32,
    pub clicks: Clicks,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    /// The part of `bbbv_solved` that start cells or inherited moves solved.
    pub bbbv_given: u32,
    /// The clicks that opened a cell, and each mine's first flag. It tells which flags are right, and so is unknown
    /// while a game is unfinished.
    pub effective: Option<u32>,
    /// Whether no flag was ever placed.
    pub no_flags: Option<bool>,
    /// The pointer's travel, at 16 to a cell, if it was recorded.
    pub path: Option<u32>,
}

impl Metrics {
    /// 3BV/s. A game of no duration has none.
    pub fn speed(&self) -> Option<f64> {
        (self.time_ms > 0).then(|| self.earned() * 1000.0 / f64::from(self.time_ms))
    }

    /// Solved 3BV per click, where 1 is 100%.
    pub fn efficiency(&self) -> Option<f64> {
        (self.clicks.total() > 0).then(|| self.earned() / f64::from(self.clicks.total()))
    }

    pub(super) fn earned(&self) -> f64 {
        self.bbbv_solved.saturating_sub(self.bbbv_given).into()
    }
}
