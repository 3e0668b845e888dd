//! The games that were played on a layout, as far as a pack's progress needs them.

use crate::game::Outcome;
use crate::store::columns::Name;
use crate::store::error::{Result, readable};
use crate::store::{GameId, Lineage, Store};

/// A finished game on some version of a layout.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Visit {
    pub game: GameId,
    pub player: Option<String>,
    pub outcome: Outcome,
    pub time_ms: u32,
}

selection! {
    struct VisitColumns {
        id: GameId = "game.id",
        started_at: Option<i64>,
        name: Option<String>,
        outcome: Name<Outcome>,
        time_ms: u32,
    }
}

impl Store {
    /// The oldest first.
    pub fn visits(&self, layout: &Lineage) -> Result<Vec<Visit>> {
        let mut select = self.db.prepare_cached(&format!(
            "SELECT {} FROM game LEFT JOIN player ON player.id = player_id
             WHERE category_id = (SELECT id FROM category WHERE layout_hash = ?) AND +outcome <> 'unfinished'",
            VisitColumns::COLUMNS
        ))?;
        let mut games = Vec::new();
        for board in layout.boards() {
            games.extend(readable(select.query_map([board], VisitColumns::read)?).collect::<Result<Vec<_>>>()?);
        }
        games.sort_by_key(|game| (game.started_at, game.id));
        let visit = |game: VisitColumns| Visit {
            game: game.id,
            player: game.name,
            outcome: game.outcome.0,
            time_ms: game.time_ms,
        };
        Ok(games.into_iter().map(visit).collect())
    }
}
