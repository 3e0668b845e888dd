//! Nothing is lost, whatever happens to the program, the disk or the database.
#![cfg(test)]

mod damage;
#[cfg(target_os = "linux")]
mod disks;
mod frozen;
mod kills;
#[cfg(target_os = "linux")]
mod oversized;
mod sharing;
#[path = "../support/mod.rs"]
mod support;

use rusqlite::Connection;
use serde_json::json;
use support::Sandbox;

impl Sandbox {
    /// The database as another program would open it.
    fn database(&self) -> Connection {
        Connection::open(self.path("data/minebook.db")).unwrap()
    }

    /// Fills the folder `replays` with distinct won games.
    fn write_replays(&self, count: usize) {
        for number in 0..count {
            let game = json!({
                "format": "minebook-replay", "version": 1, "uid": uuid::Uuid::now_v7(), "deal": "safe",
                "layout": ["*.."], "time_ms": number, "moves": [{ "ms": 0, "kind": "open", "x": 2, "y": 0 }],
            });
            self.write(&format!("replays/{number}.json"), game.to_string());
        }
    }

    /// Asserts that `check` passes, and tells how many games there are.
    fn checked_games(&self) -> usize {
        self.text("check").split([' ', '.']).find_map(|word| word.parse().ok()).unwrap()
    }
}
