use super::Move;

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

/// How well a game was played, up to some moment.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Metrics {
    pub time_ms: u32,
    pub clicks: Clicks,
    pub bbbv: u32,
    pub bbbv_solved: u32,
    /// The part of `bbbv_solved` that start cells or inherited moves solved.
    pub bbbv_given: u32,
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

    fn earned(&self) -> f64 {
        self.bbbv_solved.saturating_sub(self.bbbv_given).into()
    }
}
