//! Finding the game, layout or output file that an argument names.

use std::path::Path;

use anyhow::{Context as _, Result, anyhow, bail, ensure};

use super::{Context, usage};
use crate::data::files::{self, Replace};
use crate::data::{DataFolder, GameId, Openable, starters};
use crate::formats::Content;
use crate::formats::layout::{self, Design};
use crate::game::Record;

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
    Stored(Box<DataFolder>, GameId),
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
            Content::Pack(_) => bail!("{argument} holds a pack, not a game."),
        };
    }
    let data = context.data()?;
    let id = if argument.eq_ignore_ascii_case("last") {
        data.last_game()?.context("There are no games yet.")?
    } else {
        GameId(argument.parse().map_err(|_| anyhow!("There is no game {argument}."))?)
    };
    Ok(Game::Stored(data.into(), id))
}

/// A finished game.
pub(super) fn record(argument: &str, context: &Context) -> Result<Record> {
    match game(argument, context)? {
        Game::Stored(data, id) => Ok(data.record(id)?),
        Game::File(record) => Ok(*record),
    }
}

pub(super) fn layout(argument: &str, context: &Context) -> Result<Design> {
    match not_stored_game(argument, context)? {
        Content::Layout(design) => Ok(design),
        Content::Pack(_) => bail!("{argument} holds a pack, not one layout. `pack show` lists it."),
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
    if file.exists() && argument != "-" {
        return Ok(files::open(file)?);
    }
    let design = match layout::read_shared(argument) {
        Some(shared) => shared?,
        None if argument == "-" => layout::read(&files::read_stream(std::io::stdin(), file)?)?,
        None => titled(argument, context)?,
    };
    Ok(Content::Layout(design))
}

fn titled(title: &str, context: &Context) -> Result<Design> {
    Ok(with_title(context.data()?.layouts()?, |saved| &saved.design.title, title, "saved layout")?.design)
}

/// The one of these with this title: in another case if none has it exactly, and in any language if it is Minebook's.
pub(super) fn with_title<T>(mut all: Vec<T>, title_of: impl Fn(&T) -> &String, wanted: &str, kind: &str) -> Result<T> {
    let is_exact = |all: &[T], title: &str| all.iter().any(|one| title_of(one) == title);
    let title =
        if is_exact(&all, wanted) { wanted.into() } else { starters::in_current_language(starters::AUTHOR, wanted) };
    all.retain(|one| title_of(one).to_lowercase() == title.to_lowercase());
    if is_exact(&all, &title) {
        all.retain(|one| *title_of(one) == title);
    }
    ensure!(all.len() < 2, "{} {kind}s are titled {title:?}; rename all but one in the window.", all.len());
    all.pop().with_context(|| format!("There is no file or {kind} named {wanted:?}."))
}

/// What `minebook FILE` opens. A bare word that names no file is most likely a mistyped command.
pub(super) fn for_window(file: &Path) -> Result<Openable> {
    match layout::read_shared(&file.to_string_lossy()) {
        _ if file.exists() => Ok(Openable::of_file(file)?),
        Some(shared) => Ok(Openable::Content(Content::Layout(shared?))),
        None if file.extension().is_some() => Ok(Openable::of_file(file)?),
        None => Err(usage(format!("{file:?} is neither a command nor a file"))),
    }
}
