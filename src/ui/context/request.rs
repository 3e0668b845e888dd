//! What a screen asks of the window around it.

use std::path::PathBuf;
use std::sync::Arc;

use iced::Task;

use super::export::Export;
use crate::board::Spec;
use crate::data::{Course, DeletedAt, Filter, GameId, Imported, LayoutHash, LayoutUid, PackEdit, PackUid, Transcript};
use crate::formats::layout::Design;
use crate::game::{Record, Side};
use crate::render::Picture;
use crate::round::Setup;
use crate::solver::Technique;
use crate::tr;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Play,
    Puzzles,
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

/// What a file is to be named for.
#[derive(Debug, Clone)]
pub enum PathPurpose {
    Open,
    Import,
    /// A picture to draw mines from.
    Picture,
    Snapshot(Arc<Picture>),
    Backup,
}

impl PathPurpose {
    /// The extension of the file to save, if that is the purpose.
    pub fn saves(&self) -> Option<&'static str> {
        match self {
            Self::Snapshot(_) => Some("png"),
            Self::Backup => Some("db"),
            Self::Open | Self::Import | Self::Picture => None,
        }
    }
}

/// What the viewer can show that gives a board's mines away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Secret {
    Mines,
    FewestClicks,
}

/// A question to be answered with yes before a request is granted.
#[derive(Debug, Clone)]
pub struct Question {
    pub title: String,
    pub body: String,
    /// The words on the button that says yes.
    pub yes: String,
    pub request: Request,
}

#[derive(Debug, Clone)]
pub enum Request {
    Show(Tab),
    /// Leaves the viewer, practice or the analysis for the screen that it was entered from.
    Back,
    Play(Box<Setup>),
    PlayDealt(Spec),
    PlayLayout(Design),
    /// Plays a layout from someone else, and keeps it face down in the library.
    Receive(Design),
    /// Plays the puzzle at this place in a pack.
    PlayPuzzle(Arc<Course>, usize),
    /// Plays the first unsolved puzzle of the first pack.
    Learn,
    /// Opens the form for a pack, new or not.
    EditPack(Box<PackEdit>),
    SavePack(Box<PackEdit>),
    DeletePack(PackUid),
    /// Offers the packs that a saved layout can be put in.
    ChoosePack(LayoutUid),
    Race(Arc<Record>),
    Resume(GameId),
    Watch(Arc<Record>, Origin),
    WatchStored(GameId),
    /// Opens a game of the history just before the move with this index.
    WatchMove(Arc<Record>, usize),
    Analyse(Transcript),
    /// Goes back to the position that was analysed last, or else to an empty board.
    AnalyseAgain,
    Edit(Design),
    Browse(Filter),
    Practise,
    /// Practises one pattern or kind of reasoning.
    Drill(Technique),

    Zoom(i8),
    Fit,
    /// Makes the first click merely safe, so that new games rank with those imported from other programs.
    DealLikeClassic,
    Snapshot(Destination),
    /// Saves under a new name in the pictures folder.
    Export(Export),
    /// Saves to a place that the user chose, having agreed to replace what is there.
    ExportTo(Export, PathBuf),
    /// Opens a folder in the file manager: this one, or that of the snapshots.
    ShowFolder(Option<PathBuf>),

    Settings,
    Help,
    Players,
    CustomBoard,
    PickLayout,
    ChoosePath(PathPurpose),
    /// Opens whatever the path holds, or imports it if that is many things.
    Open(PathBuf),
    /// Opens a picture to draw mines from.
    OpenPicture(PathBuf),
    Import(PathBuf),
    Paste,
    /// A share code, link or grid that was typed or pasted.
    UseText(String),
    ImportReport(Arc<Imported>),
    Rename {
        old: String,
        new: String,
    },
    /// Offers every player, for a menu that has no room for them all.
    FindPlayer,
    /// Narrows the history or the statistics to a player.
    ShowPlayer(String),
    Confirm(Box<Question>),
    /// Turns a board face up for good, and then grants the request.
    Look(LayoutHash, Box<Request>),
    Reveal(Secret),
    DeleteGames(Arc<Vec<GameId>>),
    Bin,
    Restore(DeletedAt),
    /// Restores the games that were deleted last.
    RestoreGames,
    /// Erases this deletion and all earlier ones.
    EmptyBin(DeletedAt),
    /// The stored games or layouts are no longer as they were shown.
    Refresh,
    Quit,
    /// Closes without what is unsaved, and stops a running import or export.
    QuitAnyway,
}

impl Request {
    /// This request, which would show a game's mines, after asking if its board is face down.
    pub fn if_willing_to_look(self, record: &Record, side: Side) -> Self {
        if side == Side::FaceUp {
            return self;
        }
        let request = Self::Look(LayoutHash::of(record.recording.layout()), self.into());
        Self::Confirm(
            Question { title: tr!("face-down"), body: tr!("look-question"), yes: tr!("look"), request }.into(),
        )
    }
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
