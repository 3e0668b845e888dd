//! The editor's library and board.

use iced::widget::{center, column, container, opaque, row, stack};
use iced::{Center, Fill, Padding};

use super::drawing::SEARCH_FIELD;
use super::path::Stop;
use super::{Editor, Message, Proposal, Sight, panel};
use crate::data::pictures;
use crate::render::{Picture, Ring, Scene, Wash};
use crate::solver::Verdict;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::request::Request;
use crate::ui::context::shortcut::Shortcut;
use crate::ui::part::{figures, library};
use crate::ui::theme::{Emphasis, GAP, MARGIN, Surface};
use crate::ui::widget::board::RULER;
use crate::ui::widget::controls::{
    self, Icon, divider, field, heading, icon, icon_button, label, side_panel, stretch, upright_divider,
};

impl Editor {
    /// What the board shows, less the cursor and the selection.
    fn scene(&self) -> Scene {
        if let Some(preview) = self.preview() {
            return preview;
        }
        let draft = &self.document.draft;
        if let Some(Ok(design)) = (self.sight() == Sight::Player).then(|| self.document.design()) {
            return pictures::covered(&design);
        }
        if let Some(stop) = self.stop().filter(|_| self.sight() == Sight::Path) {
            return stop.scene();
        }
        let mut scene = Scene::of_cells(draft.cells());
        if let Some(Verdict::NeedsGuess(cells)) = self
            .judgement
            .as_ref()
            .filter(|judgement| judgement.size == draft.size())
            .map(|judgement| &judgement.verdict)
        {
            scene.wash(cells.iter().copied(), Wash::Notice);
        }
        if let Some(games) = self.games.as_ref().filter(|games| self.show_losses && games.losses.size() == draft.size())
        {
            for (pos, &count) in games.losses.iter().filter(|&(_, &count)| count > 0) {
                scene.wash([pos], Wash::Losses(count.min(99) as u8));
            }
        }
        scene
    }

    pub fn picture(&self) -> Picture {
        let scene = self.scene();
        let (mines, title) = match self.shown() {
            Ok(design) => (design.layout.spec().mines(), design.title),
            // Only a board of nothing but mines is no layout.
            Err(_) => (scene.tiles.size().area(), self.document.title()),
        };
        Picture::still(scene, mines, &title)
    }

    pub fn view<'a>(&'a self, context: &'a Context) -> Element<'a, Message> {
        let compact = context.compact();
        let mut scene = self.scene();
        let is_drawing = self.sight() == Sight::Drawing && self.proposal.is_none();
        let cursor = self.cursor.filter(|_| is_drawing);
        if let Some(selection) = self.document.draft.selection().filter(|_| is_drawing) {
            scene.wash(selection.positions(), Wash::Selected);
        }
        scene.ring(cursor, Ring::Cursor);
        let stop = self.stop().filter(|_| self.sight() == Sight::Path);
        let focus = match &self.proposal {
            Some(Proposal::Change(suggestion)) => {
                suggestion.changes(self.document.draft.cells()).next().map(|(pos, ..)| pos)
            }
            _ => cursor.or(stop.and_then(Stop::cell)),
        };
        let edge = if compact { GAP } else { MARGIN };
        let room = if scene.numbered { Padding::ZERO.top(RULER).left(RULER) } else { Padding::ZERO };
        let board =
            container(figures::board(scene, context, Message::Ask).on_mouse(Message::Mouse).focus(focus)).padding(room);
        let work = column![board, stop.map(|stop| stop.view(compact))].spacing(edge).padding(Padding::new(edge).top(0));
        let desk = column![self.tools(context), work];
        let body = row![
            self.library_panel(if compact { 200.0 } else { 236.0 }),
            upright_divider(),
            desk,
            upright_divider(),
            side_panel(panel::view(self, compact), if compact { 210 } else { 260 }),
        ];
        let question =
            self.proposal.as_ref().filter(|proposal| matches!(proposal, Proposal::Switch(_))).map(|question| {
                let card = container(self.proposal_view(question).map(Message::Proposal))
                    .width(440)
                    .padding(20)
                    .class(Surface::Floating);
                opaque(center(card).class(Surface::Scrim))
            });
        stack![column![self.toolbar(compact), divider(), body.height(Fill)], question].into()
    }

    fn library_panel(&self, width: f32) -> Element<'_, Message> {
        let new = controls::control(
            row![icon(Icon::Plus).size(13), label(tr!("new"))].spacing(4).align_y(Center),
            Emphasis::Quiet,
        );
        let head = row![
            heading(tr!("layouts")).size(16),
            stretch(),
            icon_button(Icon::Trash2, Shortcut::Bin, Emphasis::Quiet, Some(Message::Ask(Request::Bin))),
            new.on_press(Message::Key(Shortcut::New))
        ]
        .align_y(Center);
        let search =
            field(&tr!("search"), self.library.search(), |text| Message::Library(library::Message::Search(text)))
                .id(SEARCH_FIELD);
        let list = self.library.view(
            library::Use::Editing,
            Some(self.document.uid),
            width,
            |saved| Message::Open(saved.uid),
            |viewport| Message::Library(library::Message::Scrolled(viewport)),
        );
        side_panel(column![column![head, search].spacing(GAP).padding(12), list], width).into()
    }
}
