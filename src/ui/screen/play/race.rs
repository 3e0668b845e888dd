use std::sync::Arc;

use crate::board::Spec;
use crate::data::{Board, Category, DataFolder, Error, Filter, LayoutHash, SortKey, labels};
use crate::game::{Record, Replay};
use crate::round::{Setup, Source};

/// A recorded game to race.
#[derive(Debug, Clone)]
pub struct Rival {
    pub name: String,
    pub time_ms: u32,
    curve: Arc<[(u32, f32)]>,
    /// The boards on which it stays the rival, if the player picked it.
    chosen_for: Option<Spec>,
}

impl Rival {
    fn of(record: &Record) -> Self {
        let curve = Replay::new(record.clone()).progress_curve().into();
        Self {
            name: labels::player(record.player.as_deref()),
            time_ms: record.recording.duration_ms(),
            curve,
            chosen_for: None,
        }
    }

    pub fn chosen(record: &Record) -> Self {
        Self { chosen_for: Some(record.recording.layout().spec()), ..Self::of(record) }
    }

    /// The player's own best game on this kind of board.
    pub fn best_for(setup: &Setup, data: &DataFolder) -> Result<Option<Self>, Error> {
        let board = match &setup.source {
            Source::Dealt(dealer) => Board::Like(Category { spec: dealer.spec(), deal: dealer.deal() }),
            Source::Fixed { layout, .. } => Board::Layout(LayoutHash::of(layout)),
        };
        let filter = Filter { player: setup.player.clone(), board: Some(board), ..Filter::default() };
        let best = data.leaders(&filter, SortKey::TIME, 1)?;
        Ok(best.first().map(|row| data.record(row.id)).transpose()?.as_ref().map(Self::of))
    }

    pub fn was_chosen_for(&self, spec: Spec) -> bool {
        self.chosen_for == Some(spec)
    }

    /// How many milliseconds a player is behind who has opened this much by this time. Ahead is less than 0.
    pub fn lead_ms(&self, progress: f32, ms: u32) -> i64 {
        let reached = |passed: usize| self.curve.get(passed).map_or(self.time_ms, |&(at, _)| at);
        let level = reached(self.curve.partition_point(|&(_, theirs)| theirs < progress));
        let further = reached(self.curve.partition_point(|&(_, theirs)| theirs <= progress));
        // They are even for as long as the rival stayed at the same progress.
        i64::from(ms) - i64::from(ms.clamp(level, further.max(level)))
    }

    /// How much of its board it had opened by this time.
    pub fn progress(&self, ms: u32) -> f32 {
        self.curve[..self.curve.partition_point(|&(at, _)| at <= ms)].last().map_or(0.0, |&(_, progress)| progress)
    }
}
