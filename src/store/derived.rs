//! What is worked out from a finished game's recording, and so can be worked out again by a later release.

use rusqlite::{ToSql, named_params};

use super::columns::{Name, column, lists};
use super::connection::Durability;
use super::error::Result;
use super::{GameId, LayoutHash, PuzzleSource, Store, Summary, puzzles};
use crate::board::{Grid, Layout};
use crate::game::Measure;
use crate::solver::Grade;

/// A game's measures, why it was lost, and its positions to practise.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Derived {
    /// None for a game that cannot be read, whose measures stay as they are.
    pub summary: Option<Summary>,
    pub fatal_grade: Option<Grade>,
    /// The fatal mine's place in reading order.
    pub fatal_cell: Option<u16>,
    pub puzzles: Vec<PuzzleSource>,
}

impl Derived {
    /// Raise this when any of the values would come out differently. Every game's are then replaced in the background.
    const VERSION: u32 = 2;
}

/// The columns of `game` that tell about its mines, and so are null until it is over.
pub(super) struct MeasureColumns {
    counts: [(&'static str, Option<u32>); 10],
    ratios: [(&'static str, Option<f64>); 3],
}

impl MeasureColumns {
    pub fn of(summary @ &Summary { metrics, measures, .. }: &Summary) -> Self {
        let over = measures.map(|_| metrics);
        Self {
            counts: [
                (":bbbv", over.map(|metrics| metrics.bbbv)),
                (":bbbv_solved", over.map(|metrics| metrics.bbbv_solved)),
                (":bbbv_given", over.map(|metrics| metrics.bbbv_given)),
                (":openings", measures.map(|measures| measures.openings)),
                (":islands", measures.map(|measures| measures.islands)),
                (":zini", measures.map(|measures| measures.zini)),
                (":effective", metrics.effective),
                (":no_flags", metrics.no_flags.map(u32::from)),
                (":path", metrics.path),
                (":false_start", over.map(|_| summary.false_start.into())),
            ],
            ratios: [
                (":speed", over.and_then(|metrics| metrics.speed())),
                (":efficiency", over.and_then(|metrics| metrics.efficiency())),
                (":stnb", summary.measure(Measure::Stnb)),
            ],
        }
    }

    /// Each value under the parameter that has its column's name.
    pub fn values(&self) -> Vec<(&'static str, &dyn ToSql)> {
        let counts = self.counts.iter().map(|(name, value)| (*name, value as &dyn ToSql));
        counts.chain(self.ratios.iter().map(|(name, value)| (*name, value as &dyn ToSql))).collect()
    }
}

impl Store {
    /// Some of the finished games whose derived values are missing or outdated, the newest first.
    pub fn stale_games(&self, limit: u32) -> Result<Vec<GameId>> {
        // Version 0 goes first, so that a game just played does not wait for a million old ones.
        let sql =
            "SELECT id FROM game WHERE derived_by = :version AND outcome <> 'unfinished' ORDER BY id DESC LIMIT :limit";
        let mut stale = Vec::new();
        for version in 0..Derived::VERSION {
            let values = named_params! { ":version": version, ":limit": limit - stale.len() as u32 };
            stale.extend(column::<GameId>(&self.db, sql, values)?);
        }
        Ok(stale)
    }

    pub fn save_derived(&mut self, games: &[(GameId, Derived)]) -> Result<()> {
        self.write(Durability::Normal, |db| {
            for (id, derived) in games {
                let measures = derived.summary.as_ref().map(MeasureColumns::of);
                let review = named_params! {
                    ":fatal_grade": derived.fatal_grade.map(Name),
                    ":fatal_cell": derived.fatal_cell,
                    ":derived_by": Derived::VERSION,
                };
                let mut values = [review, &measures.as_ref().map(MeasureColumns::values).unwrap_or_default()].concat();
                let (columns, parameters) = lists(&values);
                values.push((":id", id));
                let sql = format!("UPDATE game SET ({columns}) = ({parameters}) WHERE id = :id");
                // The game may have gone to the bin meanwhile.
                if db.prepare_cached(&sql)?.execute(&*values)? > 0 {
                    puzzles::replace(db, *id, &derived.puzzles)?;
                }
            }
            Ok(())
        })
    }

    /// How many games on this layout were lost at each cell.
    pub fn losses(&self, layout: &Layout) -> Result<Grid<u32>> {
        let sql = "SELECT fatal_cell FROM game
                   WHERE category_id = (SELECT id FROM category WHERE layout_hash = :hash) AND fatal_cell < :area";
        let size = layout.size();
        let values = named_params! { ":hash": LayoutHash::of(layout), ":area": size.area() as u32 };
        let mut losses = Grid::filled(size, 0);
        for cell in column::<u16>(&self.db, sql, values)? {
            losses[size.pos_at(cell.into())] += 1;
        }
        Ok(losses)
    }
}
