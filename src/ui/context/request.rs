//! What a screen asks of the window around it.

use std::path::PathBuf;
use std::sync::Arc;

use iced::Task;

use crate::board::Spec;
use crate::data::Imported;
use crate::formats::layout::Design;
use crate::game::Record;
use crate::round::Setup;
use crate::store::{Filter, GameId, SavedLayout};
use crate::ui::dialog::PathPurpose;
use crate::ui::part::transfer::Export;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Play,
    Editor,
    History,
    Statistics,
}

/// Where a snapshot goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    Folder,
    Ask,
    Clipboard,
}

/// Where the game in the viewer is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    History,
    /// Only in the file that it was opened from.
    File,
}

#[derive(Debug, Clone)]
pub enum Request {
    Show(Tab),
    /// Leaves the viewer or practice for the screen that it was entered from.
    Back,
    Play(Box<Setup>),
    PlayDealt(Spec),
    PlayLayout(Design),
    Race(Arc<Record>),
    Resume(GameId),
    Watch(Arc<Record>, Origin),
    WatchStored(GameId),
    Edit(Design),
    Browse(Filter),
    Practise,

    Zoom(i8),
    Fit,
    Snapshot(Destination),
    Export(Export),
    /// Opens a folder in the file manager: this one, or that of the snapshots.
    ShowFolder(Option<PathBuf>),

    Settings,
    Help,
    Players,
    CustomBoard,
    PickLayout,
    ChoosePath(PathPurpose),
    UsePath(PathPurpose, PathBuf),
    Paste,
    /// A share code, link or grid that was typed or pasted.
    UseText(String),

    ImportReport(Arc<Imported>),

    /// A player was renamed in the store, and so must be wherever else the name is held.
    FollowRename {
        old: String,
        new: String,
    },
    RestoreGames,
    RestoreLayout(SavedLayout),
    /// The stored games or layouts are no longer as they were shown.
    Refresh,
    Quit,
}

/// The result of a screen's `update`: work of its own, and perhaps a request.
#[must_use]
pub struct Action<M> {
    pub task: Task<M>,
    pub request: Option<Request>,
}

impl<M> Action<M> {
    pub fn none() -> Self {
        Task::none().into()
    }
}

impl<M> From<Task<M>> for Action<M> {
    fn from(task: Task<M>) -> Self {
        Self { task, request: None }
    }
}

impl<M> From<Request> for Action<M> {
    fn from(request: Request) -> Self {
        Self { task: Task::none(), request: Some(request) }
    }
}

impl<M> From<Option<Request>> for Action<M> {
    fn from(request: Option<Request>) -> Self {
        Self { task: Task::none(), request }
    }
}
