use std::sync::Arc;

use chrono::Local;

use crate::data::{Course, GameId, ListFormat, Results};
use crate::formats::layout::{self, Design};
use crate::formats::replay;
use crate::game::{Record, Replay};
use crate::render::{Annotated, Picture};

/// Something to save as a file, or to copy.
#[derive(Debug, Clone)]
pub enum Export {
    Snapshot(Arc<Picture>),
    Clipboard(Arc<Picture>),
    Card(Design),
    Solution(Design),
    Layout(Design, layout::Format),
    Game(Arc<Record>, replay::Format),
    Gif {
        replay: Box<Replay>,
        with_pointer: bool,
    },
    Moment(Arc<Annotated>),
    List(Arc<Vec<GameId>>, ListFormat),
    /// A file for each game, in a folder of their own.
    Games(Arc<Vec<GameId>>, replay::Format),
    Backup,
    Pack(Arc<Course>),
    /// A player's games on a pack, for its author.
    Answers(Arc<Course>, String),
    Results(Arc<Course>, Arc<Results>),
}

impl Export {
    pub fn is_long(&self) -> bool {
        matches!(self, Self::Gif { .. } | Self::List(..) | Self::Games(..) | Self::Backup)
    }

    /// The name of a file made now, without its extension.
    pub fn stem_of_now() -> String {
        Local::now().format("%Y-%m-%d %H%M%S").to_string()
    }
}
