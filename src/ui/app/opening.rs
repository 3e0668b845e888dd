//! Opening files, pasted text, stored games, and games that were interrupted.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use iced::Task;

use super::changes::Written;
use super::{App, Message};
use crate::data::{self, GameId, LayoutHash, Openable, Transcript, files};
use crate::formats::Content;
use crate::formats::layout::{self, Design};
use crate::formats::pack::PackFile;
use crate::formats::picture::{DecodeError, Stencil};
use crate::game::Record;
use crate::screenshot::ScreenshotError;
use crate::tr;
use crate::ui::context::request::{Origin, Request, Tab};
use crate::ui::context::shortcut::Scope;
use crate::ui::context::storage::Fallible;
use crate::ui::part::transfer::ClipboardError;

/// What was found at a path or under an id.
#[derive(Debug, Clone)]
pub enum Opened {
    Found(Openable),
    Stored(Arc<Record>),
    Stencil(Arc<Stencil>),
    /// A folder, a database or a set such as a zip file, which can only be imported.
    Collection(PathBuf),
}

#[derive(Debug, thiserror::Error)]
pub enum OpenFailure {
    #[error(transparent)]
    Data(#[from] Arc<data::Error>),
    #[error(transparent)]
    Picture(#[from] DecodeError),
    #[error(transparent)]
    Clipboard(#[from] ClipboardError),
    #[error(transparent)]
    Screenshot(#[from] ScreenshotError),
}

impl App {
    pub(super) fn open_path(&mut self, path: PathBuf) -> Task<Message> {
        let scope = self.scope_of_screen();
        self.opening.run(move |_| read(path, scope).map_err(Arc::new)).map(Message::Opened)
    }

    pub(super) fn open_picture(&mut self, path: PathBuf) -> Task<Message> {
        self.opening.run(move |_| read_stencil(&path).map_err(Arc::new)).map(Message::Opened)
    }

    pub(super) fn open_stored(&mut self, id: GameId) -> Task<Message> {
        let read =
            self.context.storage.read(&mut self.opening, move |data, _| Ok(Opened::Stored(data.record(id)?.into())));
        read.map(|answer| Message::Opened(answer.map(|opened| opened.map_err(|error| Arc::new(error.into())))))
    }

    pub(super) fn open_text(&mut self, text: &str) -> Task<Message> {
        let mut found = layout::read_all(text);
        if let [_] = found[..] {
            // A finished game is both a layout and a position, and the screen tells which is meant.
            let opened = match (found.remove(0), Transcript::of_text(text.as_bytes())) {
                (_, Ok(position)) if self.is_analysing => Ok(Openable::Position(position)),
                (Ok(design), _) => Ok(Openable::Content(Content::Layout(design))),
                (Err(_), Ok(position)) if position.hides_its_mines() => Ok(Openable::Position(position)),
                (Err(_), Err(error)) if self.is_analysing => Err(error.to_string()),
                (Err(error), _) => Err(error.to_string()),
            };
            return self.context.or_complain(opened).map_or_else(Task::none, |opened| self.open(opened));
        }
        let designs: Vec<Design> = found.iter().flatten().cloned().collect();
        let summary = tr!("several-pasted", count = designs.len());
        match found.into_iter().find_map(Result::err) {
            Some(problem) => self.context.complain(format!("{summary}\n{problem}")),
            None => self.context.notify(summary),
        }
        let first = designs.first().filter(|_| !self.is_editing()).cloned();
        let kept = self.keep_face_down(designs);
        Task::batch([kept].into_iter().chain(first.map(|first| self.grant(Request::PlayLayout(first)))))
    }

    /// Opens the puzzle card or the screenshot that was copied as a picture.
    pub(super) fn paste_picture(&mut self) -> Task<Message> {
        let clipboard = self.transfers.clipboard();
        let read = move || Ok(Opened::Found(Openable::of_pixels(clipboard.paste()?)?));
        self.opening.run(move |_| read().map_err(Arc::new)).map(Message::Opened)
    }

    fn is_editing(&self) -> bool {
        self.scope_of_screen() == Scope::Editor
    }

    pub(super) fn on_opened(&mut self, opened: Opened) -> Task<Message> {
        match opened {
            Opened::Found(found) => self.open(found),
            Opened::Stored(record) => self.grant(Request::Watch(record, Origin::History)),
            Opened::Stencil(stencil) => {
                self.editor.offer_picture(stencil);
                self.show(Tab::Editor)
            }
            Opened::Collection(path) => self.import(path),
        }
    }

    pub(super) fn import(&mut self, path: PathBuf) -> Task<Message> {
        self.transfers.import(path, &mut self.context).map(Message::Transfer)
    }

    /// Shows a replay, analyses a position, and plays a layout or, in the editor, previews it.
    pub(super) fn open(&mut self, found: Openable) -> Task<Message> {
        let content = match found {
            Openable::Content(content) => content,
            Openable::Position(position) => return self.grant(Request::Analyse(position)),
        };
        match content {
            Content::Replay(record) => self.grant(Request::Watch(Arc::from(record), Origin::File)),
            Content::Pack(file) => {
                let kept = self.change(move |data| {
                    let (uid, arrival) = data.add_pack(PackFile::clone(&file))?;
                    Ok(Written::PackOpened(uid, arrival))
                });
                Task::batch([kept, self.show(Tab::Puzzles)])
            }
            Content::Layout(design) if self.is_editing() => {
                self.editor.offer_design(design);
                Task::none()
            }
            Content::Layout(design) => self.receive(design),
        }
    }

    pub(super) fn receive(&mut self, design: Design) -> Task<Message> {
        Task::batch([self.keep_face_down(vec![design.clone()]), self.grant(Request::PlayLayout(design))])
    }

    fn keep_face_down(&mut self, mut designs: Vec<Design>) -> Task<Message> {
        designs.iter().for_each(|design| self.context.sides.receive(&design.layout));
        // The library lists the newest on top.
        designs.reverse();
        self.change(move |data| {
            let face_up = data.add_layouts(&designs)?.into_iter().filter(|(saved, _)| !saved.face_down);
            Ok(Written::Received { seen: face_up.map(|(saved, _)| LayoutHash::of(&saved.design.layout)).collect() })
        })
    }

    /// Looks for an interrupted game: the one asked for, or else the latest.
    pub(super) fn recover(&mut self, id: Option<GameId>) -> Task<Message> {
        let found = self.context.storage.try_once(move |data| Ok(data.recover(id)?.map(Arc::new)));
        found.map(move |game| Message::Recovered { game, asked: id.is_some() })
    }

    pub(super) fn on_recovered(&mut self, game: Fallible<Option<Arc<Record>>>, asked: bool) -> Task<Message> {
        match game {
            Ok(Some(record)) if asked || !self.play.has_started() => {
                let task = self.play.resume(Arc::unwrap_or_clone(record), &mut self.context);
                return if asked { self.on_play_tab(task) } else { task.map(Message::Play) };
            }
            // The player was quicker than the disk. The old game is offered at the next start instead.
            Ok(Some(record)) => {
                return self.change(move |data| {
                    data.release(record.uid);
                    Ok(Written::Done)
                });
            }
            Ok(None) if asked && self.play.is_paused() => return self.show(Tab::Play),
            Ok(None) if asked => self.context.complain(tr!("game-in-use")),
            Err(problem) if asked => self.context.complain(problem),
            // The writer reports a database that cannot be opened.
            Ok(None) | Err(_) => {}
        }
        Task::none()
    }
}

/// In the editor, a picture that is no puzzle card is one to draw mines from. In the analysis, a finished game
/// is a position rather than a layout.
fn read(path: PathBuf, scope: Scope) -> Result<Opened, OpenFailure> {
    if path.is_dir() || files::is_database(&path) {
        return Ok(Opened::Collection(path));
    }
    if scope == Scope::Analysis
        && let Ok(position) = Transcript::of_text(&files::read(&path).map_err(Arc::new)?)
    {
        return Ok(Opened::Found(Openable::Position(position)));
    }
    match files::open(&path) {
        Ok(content) => Ok(Opened::Found(Openable::Content(content))),
        Err(refusal) if refusal.is_about_a_set() => Ok(Opened::Collection(path)),
        Err(refusal) => {
            if scope == Scope::Editor
                && let Ok(stencil) = read_stencil(&path)
            {
                return Ok(stencil);
            }
            Ok(Opened::Found(Openable::Position(Transcript::of_refused(&path, refusal).map_err(Arc::new)?)))
        }
    }
}

fn read_stencil(path: &Path) -> Result<Opened, OpenFailure> {
    Ok(Opened::Stencil(Stencil::read(&files::read(path).map_err(Arc::new)?)?.into()))
}
