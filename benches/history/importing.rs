//! The room that real Expert games take, and importing thousands of them.

use std::fs;
use std::path::Path;

use crate::measure::{command, database_bytes};
use anyhow::{Context, Result, ensure};
use minebook::board::Level;
use minebook::data::DataFolder;
use minebook::formats::replay::{self, Format};
use minebook::game::{Outcome, Record, Recording};
use minebook::store::{Filter, Sort};
use uuid::Uuid;

const FILES: u32 = 10_000;
const COPIES: u64 = 500;

pub fn run(corpus: &Path, scratch: &Path) -> Result<()> {
    let mut games = Vec::new();
    println!("\nBytes of database for a game with its pointer path");
    for entry in fs::read_dir(corpus)? {
        let (name, file) = entry.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()))?;
        let Some(game) = fs::read(file).ok().and_then(|bytes| replay::read(&bytes, &name).ok()) else { continue };
        if game.recording.layout().spec() == Level::Expert.spec() && game.outcome() == Outcome::Won {
            println!("{name:<52} {:>9}", bytes_each(&game, &scratch.join(&name))?);
            games.push(game);
        }
    }
    ensure!(!games.is_empty(), "the corpus has no Expert win");

    let (files, data) = (scratch.join("files"), scratch.join("imported"));
    fs::create_dir(&files)?;
    let mut bytes = 0;
    for (number, game) in (0..FILES).zip(games.iter().cycle()) {
        // Another duration makes it another game.
        let (layout, moves) = (game.recording.layout().clone(), game.recording.moves().to_vec());
        let recording = Recording::new(layout, moves, 0, game.recording.duration_ms() + number)?;
        let file = Format::Evf.write(&Record { recording, ..game.clone() })?;
        bytes += file.len();
        fs::write(files.join(format!("{number}.evf")), file)?;
    }
    println!("\n{FILES} Expert files, {} MB in all, and then the same again", bytes >> 20);
    for _ in 0..2 {
        command(&data, &["import", files.to_str().context("the scratch folder's name is not text")?])?;
    }
    let imported = DataFolder::open(&data)?.game_ids(&Filter::default(), Sort::default(), None)?.len();
    ensure!(imported == FILES as usize, "{imported} games were imported");
    command(&data, &["check"])
}

/// As if it had been played here, and so without its original file, but with its share of every index and page.
fn bytes_each(game: &Record, folder: &Path) -> Result<u64> {
    DataFolder::open(folder)?;
    let (empty, mut data) = (database_bytes(folder)?, DataFolder::open(folder)?);
    for _ in 0..COPIES {
        data.keep(&Record { uid: Uuid::now_v7(), original: None, ..game.clone() })?;
    }
    drop(data);
    Ok((database_bytes(folder)? - empty) / COPIES)
}
