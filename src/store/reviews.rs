//! What the solver found in finished games: why they were lost, and the positions to practise.

use chrono::{DateTime, Utc};
use rusqlite::OptionalExtension;

use super::columns::Name;
use super::connection::Durability;
use super::error::Result;
use super::{GameId, LayoutHash, Store};
use crate::board::{Grid, Layout};
use crate::solver::Grade;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Findings {
    pub fatal_grade: Option<Grade>,
    /// The fatal mine's place in reading order.
    pub fatal_cell: Option<u16>,
    /// The moves whose positions make puzzles.
    pub puzzles: Vec<usize>,
}

impl Findings {
    /// Raising this has every game reviewed again.
    const VERSION: u32 = 1;
}

/// The position in a game just before one of its moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Puzzle {
    pub game: GameId,
    pub index: u32,
}

const OF_PLAYER: &str = "FROM puzzle CROSS JOIN game ON game.id = game_id
                         WHERE missed_at IS NOT NULL AND player_id = (SELECT id FROM player WHERE name = ?)";

impl Store {
    /// Some of the finished games that have no findings, or outdated ones.
    pub fn unreviewed(&self, limit: u32) -> Result<Vec<GameId>> {
        let sql = "SELECT id FROM game WHERE reviewed < ? AND outcome <> 'unfinished' ORDER BY reviewed DESC, id DESC LIMIT ?";
        self.column(sql, [Findings::VERSION, limit])
    }

    pub fn save_findings(&mut self, findings: &[(GameId, Findings)]) -> Result<()> {
        self.write(Durability::Normal, |db| {
            let mut update =
                db.prepare_cached("UPDATE game SET fatal_grade = ?, fatal_cell = ?, reviewed = ? WHERE id = ?")?;
            let mut add = db.prepare_cached("INSERT OR IGNORE INTO puzzle SELECT id, ?, 0 FROM game WHERE id = ?")?;
            for (id, found) in findings {
                update.execute((found.fatal_grade.map(Name), found.fatal_cell, Findings::VERSION, id))?;
                for &index in &found.puzzles {
                    add.execute((index as u32, id))?;
                }
            }
            Ok(())
        })
    }

    /// How many games on this layout were lost at each cell.
    pub fn losses(&self, layout: &Layout) -> Result<Grid<u32>> {
        let sql = "SELECT fatal_cell FROM game
                   WHERE category_id = (SELECT id FROM category WHERE layout_hash = ?) AND fatal_cell < ?";
        let size = layout.size();
        let mut losses = Grid::filled(size, 0);
        for cell in self.column::<u16>(sql, (LayoutHash::of(layout).0, size.area() as u32))? {
            losses[size.pos_at(cell.into())] += 1;
        }
        Ok(losses)
    }

    pub fn next_puzzle(&self, player: &str) -> Result<Option<Puzzle>> {
        let mut select =
            self.db.prepare_cached(&format!("SELECT game_id, move {OF_PLAYER} ORDER BY missed_at, game_id DESC"))?;
        Ok(select.query_row([player], |row| Ok(Puzzle { game: row.get(0)?, index: row.get(1)? })).optional()?)
    }

    /// How many puzzles wait for this player, counting no further than `limit`.
    pub fn puzzles_left(&self, player: &str, limit: u32) -> Result<u32> {
        let sql = format!("SELECT count(*) FROM (SELECT 1 {OF_PLAYER} LIMIT ?)");
        Ok(self.db.prepare_cached(&sql)?.query_row((player, limit), |row| row.get(0))?)
    }

    /// Sends a puzzle to the back of the queue if it was missed, and retires it if not.
    pub fn answer_puzzle(&mut self, puzzle: Puzzle, missed_at: Option<DateTime<Utc>>) -> Result<()> {
        let missed_at = missed_at.map(|time| time.timestamp_millis());
        self.execute(
            "UPDATE puzzle SET missed_at = ? WHERE game_id = ? AND move = ?",
            (missed_at, puzzle.game, puzzle.index),
        )
    }
}
