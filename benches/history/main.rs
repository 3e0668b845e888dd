//! A lifetime of games: lists, statistics, exports, recording and importing.
//!
//! `cargo bench --bench history` fills databases of 100,000 and 1,000,000 games, which takes minutes. With
//! `MINEBOOK_BENCH_DIR=folder` they are kept there and used again. With `MINEBOOK_CORPUS=folder` it also imports
//! copies of the Expert games in `folder/replays`. Arguments choose among `100000`, `1000000`, `record` and `import`.

mod importing;
mod lifetime;
mod measure;
mod queries;
mod recording;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;

fn main() -> Result<()> {
    let chosen: Vec<String> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let wanted = |part: &str| chosen.is_empty() || chosen.iter().any(|name| name == part);
    let scratch = tempfile::tempdir()?;
    let home = env::var_os("MINEBOOK_BENCH_DIR").map_or(scratch.path().to_owned(), PathBuf::from);

    for games in [100_000, 1_000_000].into_iter().filter(|games: &usize| wanted(&games.to_string())) {
        let folder = home.join(games.to_string());
        lifetime::fill(&folder, games)?;
        println!("\n{games} games in {} MB", measure::database_bytes(&folder)? >> 20);
        queries::run(&folder)?;
        if games <= 100_000 {
            let backup = scratch.path().join("backup.db").to_string_lossy().into_owned();
            measure::command(&folder, &["check"])?;
            measure::command(&folder, &["backup", &backup])?;
            measure::command(&scratch.path().join("merged"), &["import", &backup])?;
        }
    }
    if wanted("record") {
        recording::run(&scratch.path().join("recorded"))?;
    }
    if wanted("import") {
        match env::var_os("MINEBOOK_CORPUS") {
            Some(corpus) => importing::run(&Path::new(&corpus).join("replays"), scratch.path())?,
            None => println!("\nImporting is left out, as MINEBOOK_CORPUS is not set."),
        }
    }
    Ok(())
}
