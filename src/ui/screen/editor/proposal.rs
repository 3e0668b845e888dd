//! Changes that are shown before they are made, and questions that wait for an answer.

use std::sync::Arc;

use iced::Task;
use iced::widget::{column, row, slider};

use super::Editor;
use super::document::Document;
use super::suggestion::Suggestion;
use crate::board::{BoardError, Cell, Grid, Layout, Size};
use crate::data::{LayoutHash, pictures};
use crate::draft::Transform;
use crate::formats::layout::Design;
use crate::formats::picture::Stencil;
use crate::locale::shorten;
use crate::render::Scene;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::shortcut::Shortcut;
use crate::ui::theme::{Emphasis, GAP, MARGIN};
use crate::ui::widget::controls::{field, heading, muted, named, text, wide};

pub const COUNT_FIELD: &str = "fill-count";

#[derive(Debug)]
pub enum Proposal {
    Change(Suggestion),
    /// A number of mines, as typed.
    Fill(String),
    Picture {
        picture: Arc<Stencil>,
        tuning: Tuning,
        cells: Grid<Cell>,
    },
    /// A layout that was pasted or opened. Its mines are hidden, since it may be someone's puzzle.
    Arrived {
        design: Design,
        looking: bool,
    },
    /// Another document is to replace one with unsaved changes.
    Switch(Box<Document>),
}

#[derive(Debug, Clone, Copy)]
pub struct Tuning {
    longer_side: u8,
    threshold: u8,
}

#[derive(Debug, Clone)]
pub enum Message {
    Accept,
    Cancel,
    Discard,
    Look,
    Count(String),
    Tune(Tuning),
}

impl Proposal {
    pub fn from_picture(picture: Arc<Stencil>) -> Self {
        Self::tuned(picture, Tuning { longer_side: 30, threshold: 128 })
    }

    fn tuned(picture: Arc<Stencil>, tuning: Tuning) -> Self {
        let mines = picture.mines(picture.suggest_size(tuning.longer_side), tuning.threshold);
        Self::Picture { picture, tuning, cells: mines.map(|&mine| if mine { Cell::Mine } else { Cell::Safe }) }
    }
}

impl Editor {
    pub(super) fn on_proposal(&mut self, message: Message, context: &mut Context) -> Task<super::Message> {
        self.proposal = match (message, self.proposal.take()) {
            (Message::Cancel, _) => None,
            (Message::Count(text), _) => Some(Proposal::Fill(text)),
            (Message::Tune(tuning), Some(Proposal::Picture { picture, .. })) => Some(Proposal::tuned(picture, tuning)),
            (Message::Look, Some(Proposal::Arrived { design, .. })) => {
                Some(Proposal::Arrived { design, looking: true })
            }
            (Message::Discard, Some(Proposal::Switch(next))) => {
                self.document.unsaved = false;
                return self.switch_to(*next, context);
            }
            (Message::Accept, Some(switch @ Proposal::Switch(_))) => {
                self.proposal = Some(switch);
                return self.save(context);
            }
            (Message::Accept, Some(Proposal::Change(suggestion))) => {
                return self.edit(context, |editor| {
                    // The selection stays, so that the next suggestion too spares what lies outside it.
                    let draft = &mut editor.document.draft;
                    let selection = draft.selection();
                    draft.replace(suggestion.layout.cells().clone());
                    draft.select(selection);
                });
            }
            // A picture has nothing to do with a saved layout that happens to be open, and so begins a new one.
            (Message::Accept, Some(Proposal::Picture { cells, .. })) if self.document.is_established() => {
                return self.switch_to(Document::drawn(cells), context);
            }
            (Message::Accept, Some(Proposal::Picture { cells, .. })) => {
                return self.edit(context, |editor| editor.document.draft.replace(cells));
            }
            (Message::Accept, Some(Proposal::Fill(count))) => match count.trim().parse() {
                Ok(mines) => {
                    return self.edit(context, |editor| {
                        editor.document.draft.transform(Transform::Fill(mines), &mut rand::rng());
                    });
                }
                Err(_) => Some(Proposal::Fill(count)),
            },
            (Message::Accept, Some(Proposal::Arrived { design, looking })) => {
                let added = context.storage.write(move |data| {
                    let (mut saved, _) = data.add_layouts(std::slice::from_ref(&design))?.remove(0);
                    if looking {
                        data.turn_up(LayoutHash::of(&design.layout))?;
                        saved.face_down = false;
                    }
                    Ok(saved.into())
                });
                return added.map(super::Message::Kept);
            }
            (_, proposal) => proposal,
        };
        Task::none()
    }

    /// The layout in sight, which is what playing, sharing and pictures act on.
    pub(super) fn shown(&self) -> Result<Design, BoardError> {
        match &self.proposal {
            Some(Proposal::Change(suggestion)) => Ok(self.document.with_layout(suggestion.layout.clone())),
            Some(Proposal::Picture { cells, .. }) if self.document.is_established() => {
                Document::drawn(cells.clone()).design()
            }
            Some(Proposal::Picture { cells, .. }) => Ok(self.document.with_layout(Layout::new(cells.clone())?)),
            Some(Proposal::Arrived { design, .. }) => Ok(design.clone()),
            Some(Proposal::Fill(_) | Proposal::Switch(_)) | None => self.document.design(),
        }
    }

    pub(super) fn hides_mines(&self) -> bool {
        match &self.proposal {
            Some(Proposal::Arrived { looking, .. }) => !looking,
            Some(Proposal::Picture { .. }) => false,
            _ => self.document.face_down,
        }
    }

    /// Saves the layout in sight, which takes accepting it if it is a preview.
    pub(super) fn save_shown(&mut self, context: &mut Context) -> Task<super::Message> {
        match self.proposal {
            Some(Proposal::Arrived { .. }) => self.on_proposal(Message::Accept, context),
            Some(Proposal::Change(_) | Proposal::Picture { .. }) => {
                let accepted = self.on_proposal(Message::Accept, context);
                // Accepting may first have to ask about the changes to another layout.
                Task::batch([accepted].into_iter().chain(self.proposal.is_none().then(|| self.save(context))))
            }
            Some(Proposal::Fill(_) | Proposal::Switch(_)) | None => self.save(context),
        }
    }

    /// The board as the proposal would leave it, if it has one to show.
    pub(super) fn preview(&self) -> Option<Scene> {
        Some(match self.proposal.as_ref()? {
            Proposal::Change(suggestion) => suggestion.scene(self.document.draft.cells()),
            Proposal::Picture { cells, .. } => Scene::of_cells(cells),
            Proposal::Arrived { design, looking: true } => Scene::of_cells(design.layout.cells()),
            Proposal::Arrived { design, looking: false } => pictures::covered(design),
            Proposal::Fill(_) | Proposal::Switch(_) => return None,
        })
    }

    pub(super) fn proposal_view<'a>(&'a self, proposal: &'a Proposal) -> Element<'a, Message> {
        let button = |name, message| wide(name, None, Emphasis::Normal).on_press(message);
        let cancel = wide(tr!("cancel"), Shortcut::Escape, Emphasis::Normal).on_press(Message::Cancel);
        let facts = |size: Size, mines: usize| muted(tr!("layout-facts", size = size.to_string(), mines = mines));
        let (title, body, accept) = match proposal {
            Proposal::Change(suggestion) => {
                let verdict = self.judgement.as_ref().map(|judgement| &judgement.verdict);
                (tr!("change-title"), suggestion.view(self.document.draft.cells(), verdict), tr!("apply"))
            }
            Proposal::Fill(count) => {
                let input = field("", count, Message::Count)
                    .id(COUNT_FIELD)
                    .class(count.trim().parse::<usize>().is_err())
                    .on_submit(Message::Accept);
                (tr!("fill-title"), column![named(tr!("mines"), input), muted(tr!("fill-advice"))], tr!("apply"))
            }
            &Proposal::Picture { tuning, ref cells, .. } => {
                let sliders = column![
                    facts(cells.size(), cells.find_all(|&cell| cell == Cell::Mine).count()),
                    named(
                        tr!("picture-size"),
                        slider(4..=255, tuning.longer_side, move |longer_side| Message::Tune(Tuning {
                            longer_side,
                            ..tuning
                        }))
                    ),
                    named(
                        tr!("picture-threshold"),
                        slider(1..=255, tuning.threshold, move |threshold| Message::Tune(Tuning {
                            threshold,
                            ..tuning
                        }))
                    ),
                ];
                (tr!("picture-title"), sliders, tr!("apply"))
            }
            Proposal::Arrived { design, looking } => {
                let title = if design.title.is_empty() { tr!("untitled") } else { shorten(&design.title, 60) };
                let hidden = (!looking)
                    .then(|| column![muted(tr!("arrived-advice")), button(tr!("look"), Message::Look)].spacing(GAP));
                (
                    title,
                    column![facts(design.layout.size(), design.layout.spec().mines()), hidden],
                    tr!("add-to-library"),
                )
            }
            Proposal::Switch(_) => {
                let words = text(tr!("switch-advice", title = shorten(&self.document.title(), 40)));
                let save = wide(tr!("save"), None, Emphasis::Primary).on_press(Message::Accept);
                let answers = row![button(tr!("discard"), Message::Discard), cancel, save].spacing(GAP);
                return column![heading(tr!("switch-title")), words, answers].spacing(MARGIN).into();
            }
        };
        let accept = wide(accept, None, Emphasis::Primary).on_press(Message::Accept);
        column![heading(title), body.spacing(12), row![accept], cancel].spacing(12).into()
    }
}
