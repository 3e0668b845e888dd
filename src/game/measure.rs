use serde::{Deserialize, Serialize};

use super::{Deal, Metrics};
use crate::board::{Level, Spec};

/// A figure by which games are compared. Those of speed count only the 3BV that the player solved.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// In seconds, as is the estimate of how long the whole board would have taken.
    Time,
    EstimatedTime,
    /// The share of the 3BV that is solved.
    Progress,
    Bbbv,
    Speed,
    Efficiency,
    Clicks,
    ClicksPerSecond,
    /// The share of the clicks that were effective.
    Correctness,
    /// 3BV for each effective click.
    Throughput,
    /// Time over speed, which rewards both.
    Rqp,
    /// A score that compares across the three ranked levels.
    Stnb,
    Path,
}

impl Measure {
    pub const ALL: [Self; 13] = [
        Self::Time,
        Self::EstimatedTime,
        Self::Progress,
        Self::Bbbv,
        Self::Speed,
        Self::Efficiency,
        Self::Clicks,
        Self::ClicksPerSecond,
        Self::Correctness,
        Self::Throughput,
        Self::Rqp,
        Self::Stnb,
        Self::Path,
    ];

    /// Whether it could give away something of the mines in a game that is still running.
    pub fn tells_of_mines(self) -> bool {
        !matches!(self, Self::Time | Self::Clicks | Self::ClicksPerSecond | Self::Path)
    }

    pub fn is_better_low(self) -> bool {
        matches!(self, Self::Time | Self::EstimatedTime | Self::Clicks | Self::Rqp | Self::Path)
    }

    /// Its value on a board of this kind, where it has one. Metrics without a 3BV are those of a running game.
    pub fn of(self, metrics: &Metrics, spec: Spec, deal: Deal) -> Option<f64> {
        if self.tells_of_mines() && metrics.bbbv == 0 {
            return None;
        }
        let over = |top: f64, bottom: f64| (bottom > 0.0).then(|| top / bottom);
        let (seconds, clicks, solved) =
            (f64::from(metrics.time_ms) / 1000.0, f64::from(metrics.clicks.total()), metrics.earned());
        let to_solve = f64::from(metrics.bbbv.saturating_sub(metrics.bbbv_given));
        match self {
            Self::Time => Some(seconds),
            Self::EstimatedTime => over(seconds * to_solve, solved),
            Self::Progress => over(metrics.bbbv_solved.into(), metrics.bbbv.into()),
            Self::Bbbv => Some(metrics.bbbv.into()),
            Self::Speed => metrics.speed(),
            Self::Efficiency => metrics.efficiency(),
            Self::Clicks => Some(clicks),
            Self::ClicksPerSecond => over(clicks, seconds),
            Self::Correctness => over(metrics.effective?.into(), clicks),
            Self::Throughput => over(solved, metrics.effective?.into()),
            Self::Rqp => over(seconds * seconds, solved),
            Self::Stnb => {
                let factor = match spec.level().filter(|_| deal != Deal::Fixed)? {
                    Level::Beginner8 => 36.0,
                    Level::Intermediate => 162.0,
                    Level::Expert => 435.0,
                    Level::Beginner => return None,
                };
                Some(over(factor * solved, seconds.powf(1.7))? * over(solved, to_solve)?.sqrt())
            }
            Self::Path => metrics.path.map(f64::from),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Mark, Move, Record};
    use crate::testing::{flag, open, record};

    #[test]
    fn a_mine_flagged_again_and_a_wrong_flag_are_not_effective() {
        let unflag = Move::SetMark(flag(1, 0).pos(), Mark::Blank);
        let game = record(".*.*.", &[open(0, 0), flag(1, 0), unflag, flag(1, 0), flag(4, 0), open(0, 0), open(2, 0)]);
        let value = |measure: Measure| measure.of(&game.metrics(), Level::Expert.spec(), Deal::Safe);
        assert_eq!((game.metrics().effective, game.metrics().no_flags), (Some(3), Some(false)));
        let measures = [Measure::EstimatedTime, Measure::Correctness, Measure::Throughput, Measure::Rqp, Measure::Path];
        assert_eq!(measures.map(value), [Some(9.0), Some(3.0 / 7.0), Some(2.0 / 3.0), Some(18.0), None]);
    }

    #[test]
    fn a_false_start_is_short_has_few_changes_and_is_dealt() {
        let is_one = |deal, moves: &[Move]| Record { deal, ..record(".*.*.", moves) }.is_false_start();
        let (quick, slow, won) = ([open(0, 0), open(1, 0)], [open(0, 0); 5], [open(0, 0), open(2, 0), open(4, 0)]);
        let games = [
            is_one(Deal::Safe, &quick),
            is_one(Deal::Fixed, &quick),
            is_one(Deal::Safe, &slow),
            is_one(Deal::Safe, &won),
        ];
        assert_eq!(games, [true, false, false, false]);
    }
}
