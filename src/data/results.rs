//! A pack's results: the file that a player sends back, and the table that the author reads.

use std::collections::BTreeSet;
use std::io::{self, Write};

use serde::Serialize;

use super::export::{BYTE_ORDER_MARK, defuse};
use super::{DataFolder, Error, Pack, Standing, starters};
use crate::formats::{self, replay};
use crate::game::{Record, player_name};

/// Everyone's standing on each layout of a pack.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Results {
    /// By name.
    pub players: Vec<Option<String>>,
    /// Each layout's title, and a standing for each player.
    pub puzzles: Vec<(String, Vec<Standing>)>,
}

/// A line of the CSV. The first solution counts, as later ones are made knowing the answer.
#[derive(Serialize)]
struct Line {
    player: String,
    number: usize,
    title: String,
    solved: bool,
    mistakes: Option<u32>,
    time_ms: Option<u32>,
    game: Option<u32>,
}

impl Results {
    /// A line for each player and layout.
    pub fn write_csv(&self, mut out: impl Write) -> io::Result<()> {
        out.write_all(format!("{BYTE_ORDER_MARK}player,number,title,solved,mistakes,time_ms,game\n").as_bytes())?;
        let mut csv = csv::WriterBuilder::new().has_headers(false).from_writer(out);
        for (column, player) in self.players.iter().enumerate() {
            for (number, (title, standings)) in (1..).zip(&self.puzzles) {
                let (mut player, mut title) = (player.clone().unwrap_or_default(), title.clone());
                [&mut player, &mut title].into_iter().for_each(defuse);
                let (solved, run) =
                    (standings[column].is_solved(), standings[column].first.or(standings[column].unsolved));
                let (mistakes, time_ms) = run.map(|run| (run.mistakes, run.time_ms)).unzip();
                csv.serialize(Line {
                    player,
                    number,
                    title,
                    solved,
                    mistakes,
                    time_ms,
                    game: run.map(|run| run.game.0),
                })?;
            }
        }
        csv.flush()
    }
}

impl DataFolder {
    pub fn results(&self, pack: &Pack) -> Result<Results, Error> {
        let visits = pack.layouts.iter().map(|layout| self.store.visits(layout)).collect::<Result<Vec<_>, _>>()?;
        let players: BTreeSet<_> = visits.iter().flatten().map(|visit| &visit.player).collect();
        let puzzles = pack.layouts.iter().zip(&visits).map(|(layout, visits)| {
            let standing =
                |player: &&Option<String>| Standing::of(visits.iter().filter(|visit| visit.player == **player));
            (starters::translated(layout.saved.clone()).design.title, players.iter().map(standing).collect())
        });
        Ok(Results { puzzles: puzzles.collect(), players: players.into_iter().cloned().collect() })
    }

    /// A zip file of a player's games on a pack, as JSON replays, without their own notes, stars and practice.
    pub fn results_file(&self, pack: &Pack, player: &str) -> Result<Vec<u8>, Error> {
        let (player, mut games) = (player_name(player), BTreeSet::new());
        for layout in &pack.layouts {
            games.extend(
                self.store.visits(layout)?.iter().filter(|visit| visit.player == player).map(|visit| visit.game),
            );
        }
        if games.is_empty() {
            return Err(Error::NoResults);
        }
        let file = |(number, id): (usize, _)| {
            let (starred, note, practice) = Default::default();
            let record = Record { starred, note, practice, ..self.record(id)? };
            Ok((format!("{number:04}.json"), replay::Format::Json.write(&record)?))
        };
        let files: Vec<_> = (1..).zip(games).map(file).collect::<Result<_, Error>>()?;
        Ok(formats::zip(files.into_iter()))
    }
}
