//! Drawing, judging, keeping and sharing layouts.

mod document;
mod drawing;
mod games;
mod note;
mod panel;
mod path;
mod proposal;
mod saving;
mod suggestion;
mod toolbar;
mod view;
mod wish;

use std::sync::Arc;

use document::{Document, Field};
use games::Games;
use iced::Task;
use proposal::Proposal;
use suggestion::Suggestion;
use wish::Wish;

use crate::board::{Bbbv, Cell, Grid, Layout, Pos, Size};
use crate::data::{DeletedAt, KeptDraft, LayoutUid, SavedLayout};
use crate::draft::Mirror;
use crate::formats::layout::{self, Design};
use crate::formats::picture::Stencil;
use crate::locale::shorten;
use crate::solver::{SolvePath, Verdict};
use crate::tr;
use crate::ui::context::Context;
use crate::ui::context::export::Export;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::request::{Action, Request};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::context::storage::Fallible;
use crate::ui::part::library::{self, Library};
use crate::ui::widget::board::Stamped;

#[derive(Debug, Default)]
pub struct Editor {
    document: Document,
    library: Library,
    sight: Sight,
    /// How far along the solve path the author has stepped.
    steps_done: usize,
    /// Shown once the keyboard is used, and hidden by the next click.
    cursor: Option<Pos>,
    /// Cells that were cut or copied, and the text that went to the clipboard for them.
    copied: Option<(String, Grid<Cell>)>,
    /// A change that is previewed, or a question, which waits for an answer.
    proposal: Option<Proposal>,
    /// Made in the background, so for a moment after an edit it is about the cells as they were.
    judgement: Option<Judgement>,
    games: Option<Arc<Games>>,
    show_losses: bool,
    /// A suggestion is being looked for.
    searching: bool,
    /// The layout that Undo brings back, if deleting it was the last thing done.
    deleted: Option<LayoutUid>,
    judging: Job,
    search: Job,
    loading_games: Job,
}

/// The three ways to look at a layout.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Sight {
    #[default]
    Drawing,
    /// As the player first sees it.
    Player,
    Path,
}

const SIGHTS: [(Sight, Shortcut); 3] =
    [(Sight::Drawing, Shortcut::ViewDrawing), (Sight::Player, Shortcut::ViewPlayer), (Sight::Path, Shortcut::ViewPath)];

#[derive(Debug, Clone)]
pub struct Judgement {
    size: Size,
    verdict: Verdict,
    path: Arc<SolvePath>,
    bbbv: u32,
}

#[derive(Debug, Clone)]
pub enum Message {
    Ask(Request),
    Key(Shortcut),
    Mouse(Vec<Stamped>),
    Mirror(Mirror),
    Typed(Field, String),
    Note(note::Message),
    GoToStep(usize),
    Library(library::Message),
    Open(LayoutUid),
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

    Judged(Answer<Option<Judgement>>),
    Found(Wish, Answer<Option<Suggestion>>),
    GamesLoaded(Answer<Fallible<Arc<Games>>>),
    Saved {
        stored: Box<SavedLayout>,
        sent: LayoutUid,
        revision: document::Revision,
    },
    Deleted(DeletedAt, String),
    /// A layout has been added to the library or restored, and is to be opened.
    Kept(Box<SavedLayout>),
}

impl Editor {
    pub fn new(draft: Option<KeptDraft>) -> Self {
        Self { document: draft.and_then(Document::restored).unwrap_or_default(), ..Self::default() }
    }

    pub fn refresh(&mut self, context: &Context) -> Task<Message> {
        self.document.sign(&context.settings.author);
        Task::batch([self.library.load(context).map(Message::Library), self.judge(), self.load_games(context)])
    }

    /// Opens a layout whose mines the user has seen.
    pub fn open_design(&mut self, design: Design, context: &mut Context) -> Task<Message> {
        self.switch_to(Document::unsaved(design), context)
    }

    /// Previews a layout that came from elsewhere.
    pub fn offer_design(&mut self, design: Design) {
        self.proposal = Some(Proposal::Arrived { design, looking: false });
    }

    pub fn offer_picture(&mut self, picture: Arc<Stencil>) {
        self.proposal = Some(Proposal::from_picture(picture));
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Action<Message> {
        match message {
            Message::Ask(request) => return request.into(),
            Message::Key(key) => return self.on_key(key, context),
            Message::Mouse(events) if self.sight() == Sight::Path => {
                events.into_iter().for_each(|stamped| self.go_to_cell(stamped));
            }
            Message::Mouse(_) if self.sight() == Sight::Player => {}
            Message::GoToStep(done) => self.steps_done = done,
            Message::Note(message) => {
                if let Some(text) = self.document.note.update(message) {
                    return self.on_typed(Field::Note, text, context).into();
                }
            }
            Message::Mouse(events) => {
                return self.edit(context, |editor| events.iter().for_each(|&stamped| editor.on_mouse(stamped))).into();
            }
            Message::Mirror(mirror) => self.document.draft.mirror = mirror,
            Message::Typed(field, text) => return self.on_typed(field, text, context).into(),
            Message::Library(message) => {
                let mut tasks = vec![self.library.update(message, context).map(Message::Library)];
                if self.document.follow(&self.library) {
                    tasks.extend([self.judge_anew(), self.load_games(context)]);
                }
                return Task::batch(tasks).into();
            }
            Message::Open(uid) => {
                let saved = self.library.get(uid).filter(|_| self.document.uid != uid).cloned();
                return saved.map_or_else(Task::none, |saved| self.switch_to(Document::saved(saved), context)).into();
            }
            Message::Look => return self.look().into(),
            Message::Duplicate => return self.duplicate(context).into(),
            Message::Remove => return self.remove(context).into(),
            Message::Share(format) => {
                return self.share(context, |design| Export::Layout(design, format));
            }
            Message::ShareSolution => return self.share(context, Export::Solution),
            Message::CopyAs(format) => return self.copy_as(format, context).into(),
            Message::SeeGames => return self.games_filter().map(Request::Browse).into(),
            Message::ToggleLosses => self.show_losses ^= true,
            Message::Proposal(message) => return self.on_proposal(message, context).into(),
            Message::Pasted(text) => return self.on_pasted(text.unwrap_or_default(), context),
            Message::Judged(answer) => {
                if let Some(judgement) = answer.fresh() {
                    self.judgement = judgement;
                }
            }
            Message::Found(wish, answer) => self.on_found(wish, answer, context),
            Message::GamesLoaded(answer) => self.games = context.accept(answer).or(self.games.take()),
            Message::Saved { stored, sent, revision } => return self.on_saved(*stored, sent, revision, context).into(),
            Message::Deleted(at, title) => {
                context.offer(tr!("layout-deleted", title = shorten(&title, 40)), tr!("undo"), Request::Restore(at));
                return Request::Refresh.into();
            }
            Message::Kept(saved) => {
                let task = self.switch_to(Document::saved(*saved), context);
                return Action { task, request: Some(Request::Refresh) };
            }
        }
        Action::none()
    }

    /// The chosen view gives way to a preview, and to a layout whose mines must not show.
    fn sight(&self) -> Sight {
        let is_previewing = !matches!(self.proposal, None | Some(Proposal::Switch(_) | Proposal::Fill(_)));
        match (is_previewing, self.document.face_down) {
            (true, _) => Sight::Drawing,
            (false, true) => Sight::Player,
            (false, false) => self.sight,
        }
    }

    /// Lets `change` work on the draft, and then does all that follows if the cells changed or a stroke ended.
    fn edit(&mut self, context: &mut Context, change: impl FnOnce(&mut Self)) -> Task<Message> {
        if self.document.face_down || self.proposal.is_some() {
            return Task::none();
        }
        let (before, was_drawing) = (self.document.draft.cells().clone(), self.document.draft.is_drawing());
        change(self);
        let (changed, drawing) = (before != *self.document.draft.cells(), self.document.draft.is_drawing());
        let mut tasks = Vec::new();
        if changed {
            self.document.touch(before.size());
            self.deleted = None;
            self.cursor = self.cursor.filter(|&cursor| self.document.draft.size().contains(cursor));
            tasks.push(self.judge_anew());
        }
        if !drawing && (changed || was_drawing) {
            self.keep_draft(context);
            tasks.push(self.load_games(context));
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
            Some(Judgement {
                size: layout.size(),
                verdict: Verdict::of(&layout, cancel).ok()?,
                path: SolvePath::of(&layout, cancel).ok()?.into(),
                bbbv: Bbbv::of(&layout).total(),
            })
        });
        judged.map(Message::Judged)
    }
}
