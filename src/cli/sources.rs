//! Finding the game, layout or output file that an argument names.

use std::path::Path;

use anyhow::{Context as _, Result, anyhow, bail};

use super::{Context, usage};
use crate::formats::Content;
use crate::formats::layout::{self, Design};
use crate::game::Record;
use crate::library::Library;
use crate::library::files::{self, Replace};
use crate::store::{Filter, GameId, Sort};

#[derive(Debug, clap::Args)]
pub(super) struct Force {
    /// Replace the output file if it exists
    #[arg(long)]
    force: bool,
}

impl Force {
    pub fn for_file(&self, file: &Path, context: &Context) -> Result<Replace> {
        files::refuse_database(file, &context.folder)?;
        Ok(if self.force { Replace::Yes } else { Replace::No })
    }
}

pub(super) enum Game {
    Stored(Box<Library>, GameId),
    File(Box<Record>),
}

fn names_stored_game(argument: &str) -> bool {
    argument.eq_ignore_ascii_case("last") || argument.parse::<u64>().is_ok()
}

pub(super) fn game(argument: &str, context: &Context) -> Result<Game> {
    if !names_stored_game(argument) {
        return match files::open(Path::new(argument))? {
            Content::Replay(record) => Ok(Game::File(record)),
            Content::Layout(_) => bail!("{argument} holds a layout, not a game."),
        };
    }
    let library = context.library()?;
    let id = if argument.eq_ignore_ascii_case("last") {
        *library.store.ids(&Filter::default(), Sort::default(), Some(1))?.first().context("There are no games yet.")?
    } else {
        GameId(argument.parse().map_err(|_| anyhow!("There is no game {argument}."))?)
    };
    Ok(Game::Stored(library.into(), id))
}

/// A finished game.
pub(super) fn record(argument: &str, context: &Context) -> Result<Record> {
    match game(argument, context)? {
        Game::Stored(library, id) => Ok(library.store.record(id)?),
        Game::File(record) => Ok(*record),
    }
}

pub(super) fn layout(argument: &str, context: &Context) -> Result<Design> {
    match not_stored_game(argument, context)? {
        Content::Layout(design) => Ok(design),
        Content::Replay(record) => Ok(Design::from(record.recording.layout().as_ref().clone())),
    }
}

pub(super) fn game_or_layout(argument: &str, context: &Context) -> Result<Content> {
    if names_stored_game(argument) {
        Ok(Content::Replay(record(argument, context)?.into()))
    } else {
        not_stored_game(argument, context)
    }
}

fn not_stored_game(argument: &str, context: &Context) -> Result<Content> {
    let file = Path::new(argument);
    if argument == "-" {
        return Ok(Content::Layout(layout::read(&files::read_stream(std::io::stdin(), file)?)?));
    }
    if file.exists() {
        return Ok(files::open(file)?);
    }
    // Codes, links and IDs all hold a character that tells them from a word which merely reads as a row of cells.
    let pasted = layout::read(argument.as_bytes());
    let is_grid = |design: &Design| design.layout.size().height() == 1 && !argument.contains([':', '=', '-']);
    if let Some(design) = pasted.as_ref().ok().filter(|design| !is_grid(design) && argument.len() > 12) {
        return Ok(Content::Layout(design.clone()));
    }
    let saved = context.library()?.store.layouts()?;
    let titled =
        |same: &dyn Fn(&str) -> bool| saved.iter().filter(|saved| same(&saved.design.title)).collect::<Vec<_>>();
    let exact = titled(&|title| title == argument);
    let found = if exact.is_empty() { titled(&|title| title.to_lowercase() == argument.to_lowercase()) } else { exact };
    match (found.as_slice(), pasted) {
        ([one], _) => Ok(Content::Layout(one.design.clone())),
        ([_, ..], _) => {
            bail!("{} saved layouts are titled {argument:?}; rename all but one in the editor.", found.len())
        }
        ([], Ok(design)) if !is_grid(&design) => Ok(Content::Layout(design)),
        ([], Err(cause)) if argument.contains([':', '=', '#']) || argument.len() > 24 && !argument.contains('.') => {
            bail!(cause)
        }
        ([], _) => bail!("There is no file or saved layout named {argument:?}."),
    }
}

pub(super) fn for_window(file: &Path) -> Result<Content> {
    if file.exists() || file.extension().is_some() && !file.to_string_lossy().contains("://") {
        return Ok(files::open(file)?);
    }
    let pasted = layout::read(file.as_os_str().as_encoded_bytes());
    pasted.map(Content::Layout).map_err(|_| usage(format!("{file:?} is neither a command nor a file")))
}
