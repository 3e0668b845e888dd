//! Drawing, judging, keeping and sharing layouts.

mod document;
mod drawing;
mod keeping;
mod panel;
mod proposal;
mod view;

use std::sync::Arc;

use document::{Document, Field};
use iced::Task;
use proposal::Proposal;

use crate::board::{Bbbv, Cell, Grid, Layout, Pos, Size};
use crate::data::Tally;
use crate::draft::Mirror;
use crate::formats::layout::{self, Design};
use crate::formats::picture::Stencil;
use crate::solver::Verdict;
use crate::store::{LayoutId, Row};
use crate::ui::context::Shared;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::request::{Action, Request};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::context::storage::Fallible;
use crate::ui::part::library::{self, Shelf};
use crate::ui::part::transfer::Export;
use crate::ui::widget::board::Stamped;

#[derive(Debug, Default)]
pub struct Editor {
    document: Document,
    shelf: Shelf,
    /// Shown once the keyboard is used, and hidden by the next click.
    cursor: Option<Pos>,
    /// Cells that were cut or copied, and the text that went to the clipboard for them.
    copied: Option<(String, Grid<Cell>)>,
    /// A change that is previewed, or a question, which waits for an answer.
    proposal: Option<Proposal>,
    /// It lags behind the cells while they are being drawn.
    findings: Option<Findings>,
    games: Option<Arc<Games>>,
    show_losses: bool,
    /// A fix or a start cell is being looked for.
    searching: bool,
    restoring: Job,
    judging: Job,
    search: Job,
    loading_games: Job,
}

#[derive(Debug, Clone)]
pub struct Findings {
    size: Size,
    verdict: Verdict,
    bbbv: u32,
}

/// The games played on the layout.
#[derive(Debug)]
pub struct Games {
    total: Tally,
    best: Vec<Row>,
    losses: Grid<u32>,
}

#[derive(Debug, Clone)]
pub enum Message {
    Ask(Request),
    Key(Shortcut),
    Mouse(Vec<Stamped>),
    Mirror(Mirror),
    Typed(Field, String),
    Shelf(library::Message),
    Open(LayoutId),
    Look,
    Duplicate,
    Remove,
    Share(layout::Format),
    ShareSolution,
    CopyAs(layout::Format),
    ToggleLosses,
    SeeGames,
    Proposal(proposal::Message),
    Pasted(Option<String>),
    Restored(Answer<Option<Box<Document>>>),
    Judged(Answer<Option<Findings>>),
    Found(Answer<Option<Layout>>),
    GamesLoaded(Answer<Fallible<Arc<Games>>>),
    Saved { id: Fallible<LayoutId>, revision: document::Revision },
    Written(Fallible<Option<Request>>),
}

impl Editor {
    pub fn new(shared: &Shared) -> (Self, Task<Message>) {
        let mut editor = Self::default();
        let folder = shared.folders.data.clone();
        let task = editor.restoring.run(move |_| Document::restore(&folder).map(Box::new));
        (editor, task.map(Message::Restored))
    }

    pub fn refresh(&mut self, shared: &Shared) -> Task<Message> {
        Task::batch([self.shelf.load(shared).map(Message::Shelf), self.judge(), self.load_games(shared)])
    }

    /// Opens a layout whose mines the user has seen.
    pub fn open_design(&mut self, design: Design, shared: &Shared) -> Task<Message> {
        self.switch_to(Document::unsaved(design), shared)
    }

    /// Previews a layout that came from elsewhere.
    pub fn offer_design(&mut self, design: Design) {
        self.proposal = Some(Proposal::Arrived { design, looking: false });
    }

    pub fn offer_picture(&mut self, picture: Arc<Stencil>) {
        self.proposal = Some(Proposal::from_picture(picture));
    }

    pub fn update(&mut self, message: Message, shared: &mut Shared) -> Action<Message> {
        match message {
            Message::Ask(request) => return request.into(),
            Message::Key(key) => return self.on_key(key, shared),
            Message::Mouse(events) => {
                return self.edit(shared, |editor| events.iter().for_each(|&stamped| editor.on_mouse(stamped))).into();
            }
            Message::Mirror(mirror) => self.document.draft.mirror = mirror,
            Message::Typed(field, text) => return self.on_typed(field, text, shared).into(),
            Message::Shelf(message) => {
                self.shelf.update(message, shared);
                self.document.follow(&self.shelf);
            }
            Message::Open(id) => {
                let saved = self.shelf.get(id).filter(|_| self.document.id != Some(id)).cloned();
                return saved.map_or_else(Task::none, |saved| self.switch_to(Document::saved(saved), shared)).into();
            }
            Message::Look => return self.look(shared).into(),
            Message::Duplicate => return self.duplicate(shared).into(),
            Message::Remove => return self.remove(shared).into(),
            Message::Share(format) => {
                return self.share(shared, |design| Export::Layout(design, format));
            }
            Message::ShareSolution => return self.share(shared, Export::Solution),
            Message::CopyAs(format) => return self.copy_as(format, shared).into(),
            Message::SeeGames => return self.games_filter().map(Request::Browse).into(),
            Message::ToggleLosses => self.show_losses ^= true,
            Message::Proposal(message) => return self.on_proposal(message, shared).into(),
            Message::Pasted(text) => return self.on_pasted(text.unwrap_or_default(), shared).into(),
            Message::Restored(answer) => {
                if let Some(document) = answer.fresh().flatten() {
                    self.document = *document;
                    return self.judge_anew().into();
                }
            }
            Message::Judged(answer) => {
                if let Some(findings) = answer.fresh() {
                    self.findings = findings;
                }
            }
            Message::Found(answer) => self.on_found(answer, shared),
            Message::GamesLoaded(answer) => self.games = shared.accept(answer).or(self.games.take()),
            Message::Saved { id, revision } => return self.on_saved(id, revision, shared).into(),
            Message::Written(result) => return shared.ok(result).flatten().into(),
        }
        Action::none()
    }

    /// Lets `change` work on the draft, and then does all that follows if the cells changed or a stroke ended.
    fn edit(&mut self, shared: &Shared, change: impl FnOnce(&mut Self)) -> Task<Message> {
        if self.document.face_down || self.proposal.is_some() {
            return Task::none();
        }
        let (before, was_drawing) = (self.document.draft.cells().clone(), self.document.draft.is_drawing());
        change(self);
        let (changed, drawing) = (before != *self.document.draft.cells(), self.document.draft.is_drawing());
        let mut tasks = Vec::new();
        if changed {
            self.document.touch(before.size());
            self.cursor = self.cursor.filter(|&cursor| self.document.draft.size().contains(cursor));
            tasks.push(self.judge_anew());
        }
        if !drawing && (changed || was_drawing) {
            tasks.extend([self.keep_draft(shared), self.load_games(shared)]);
        }
        Task::batch(tasks)
    }

    /// Judges cells that have changed, which makes any search on the old ones useless.
    fn judge_anew(&mut self) -> Task<Message> {
        self.search.cancel();
        self.searching = false;
        self.judge()
    }

    fn judge(&mut self) -> Task<Message> {
        let cells = self.document.draft.cells().clone();
        let judged = self.judging.run(move |cancel| {
            let layout = Layout::new(cells).ok()?;
            Some(Findings {
                size: layout.size(),
                verdict: Verdict::of(&layout, cancel).ok()?,
                bbbv: Bbbv::of(&layout).total(),
            })
        });
        judged.map(Message::Judged)
    }
}
