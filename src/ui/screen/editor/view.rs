//! The editor's toolbar, library and board.

use iced::widget::{column, container, row};
use iced::{Center, Fill};

use super::drawing::{SEARCH_FIELD, TOOLS, TRANSFORMS};
use super::{Editor, Message, panel};
use crate::data::pictures;
use crate::draft::Mirror;
use crate::formats::layout::Format;
use crate::render::{Picture, Ring, Scene, Wash};
use crate::solver::Verdict;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::request::{PathPurpose, Request};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::part::{figures, library};
use crate::ui::theme::{Emphasis, GAP, MARGIN};
use crate::ui::widget::controls::{
    self, Icon, Item, action, divider, field, heading, icon, icon_button, item, label, lit, menu, segmented,
    side_panel, stretch, upright_divider,
};

fn keyed(key: Shortcut) -> Item<Message> {
    item(key.name(), Message::Key(key)).key(key)
}

impl Editor {
    /// What the board shows, less the cursor and the selection.
    fn scene(&self) -> Scene {
        if let Some(preview) = self.preview() {
            return preview;
        }
        let draft = &self.document.draft;
        if let Some(Ok(design)) = self.document.face_down.then(|| self.document.design()) {
            return pictures::covered(&design);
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
        let cursor = self.cursor.filter(|_| self.proposal.is_none());
        if let Some(selection) = self.document.draft.selection().filter(|_| self.proposal.is_none()) {
            scene.wash(selection.positions(), Wash::Selected);
        }
        scene.ring(cursor, Ring::Cursor);
        let changed = match &self.proposal {
            Some(super::Proposal::Change(layout)) => self.changes(layout).next().map(|(pos, ..)| pos),
            _ => None,
        };
        let board = figures::board(scene, context, Message::Ask).on_mouse(Message::Mouse).focus(cursor.or(changed));
        let tools = container(figures::board_tools(compact).map(Message::Ask)).align_right(Fill).padding([4.0, GAP]);
        let desk =
            column![tools, container(board).padding(iced::Padding::new(if compact { GAP } else { MARGIN }).top(0))];
        let body = row![
            self.library_panel(if compact { 200.0 } else { 236.0 }),
            upright_divider(),
            desk,
            upright_divider(),
            side_panel(panel::view(self, compact), if compact { 210 } else { 260 }),
        ];
        column![self.toolbar(compact), divider(), body.height(Fill)].into()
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

    fn toolbar(&self, compact: bool) -> Element<'_, Message> {
        let draft = &self.document.draft;
        let tools = if compact {
            let icons = [Icon::Pencil, Icon::Slash, Icon::Square, Icon::SquareDashed, Icon::Play];
            row(TOOLS.into_iter().zip(icons).map(|((tool, key), symbol)| {
                icon_button(symbol, key, lit(draft.tool() == tool), Some(Message::Key(key)))
            }))
            .into()
        } else {
            segmented(TOOLS.map(|(tool, key)| (key.name(), draft.tool() == tool, Message::Key(key))))
        };
        let mirrors = move || {
            Mirror::ALL
                .map(|mirror| item(mirror_name(mirror), Message::Mirror(mirror)).checked(mirror == draft.mirror))
                .into()
        };
        let mirror = if compact { tr!("mirror") } else { tr!("mirror-is", mode = mirror_name(draft.mirror)) };
        let edits = || {
            let clipboard = [Shortcut::SelectAll, Shortcut::Cut, Shortcut::Copy, Shortcut::Paste].map(keyed);
            let sources = [Shortcut::Fill, Shortcut::FromPicture, Shortcut::BestStart].map(keyed);
            let open = item(tr!("open-file"), Message::Ask(Request::ChoosePath(PathPurpose::Open))).key(Shortcut::Open);
            let transforms = TRANSFORMS.map(|(_, key)| keyed(key));
            transforms
                .into_iter()
                .chain([Item::divider()])
                .chain(sources)
                .chain([Item::divider()])
                .chain(clipboard)
                .chain([open])
                .collect()
        };
        let history =
            |symbol, key, usable: bool| icon_button(symbol, key, Emphasis::Quiet, usable.then_some(Message::Key(key)));
        let save = if self.document.unsaved { format!("{} •", tr!("save")) } else { tr!("save") };
        let controls = row![
            tools,
            menu(label(mirror), if draft.mirror == Mirror::Off { Emphasis::Normal } else { Emphasis::Chosen }, mirrors),
            menu(label(tr!("edit-menu")), Emphasis::Normal, edits),
            history(Icon::Undo2, Shortcut::Undo, draft.can_undo() || self.deleted.is_some()),
            history(Icon::Redo2, Shortcut::Redo, draft.can_redo()),
            stretch(),
            menu(label(tr!("share")), Emphasis::Normal, || self.share_menu()),
            action(save, Shortcut::Save.if_room(!compact), Emphasis::Normal).on_press(Message::Key(Shortcut::Save)),
            action(tr!("play-it"), Shortcut::PlayIt, Emphasis::Primary).on_press(Message::Key(Shortcut::PlayIt)),
        ];
        controls::toolbar(controls, compact)
    }

    fn share_menu(&self) -> Vec<Item<Message>> {
        let mut items = vec![
            keyed(Shortcut::CopyCode),
            keyed(Shortcut::Card),
            item(tr!("save-json"), Message::Share(Format::Json)),
        ];
        // The rest would show the mines.
        if !self.hides_mines() {
            items.extend([
                item(tr!("save-solution"), Message::ShareSolution),
                Item::divider(),
                item(tr!("copy-grid"), Message::CopyAs(Format::Grid)),
                item(tr!("copy-link"), Message::CopyAs(Format::Link)),
                item(tr!("copy-tatham"), Message::CopyAs(Format::Tatham)),
                item(tr!("save-grid"), Message::Share(Format::Grid)),
                item(tr!("save-mbf"), Message::Share(Format::Mbf)),
            ]);
        }
        items
    }
}

fn mirror_name(mirror: Mirror) -> String {
    match mirror {
        Mirror::Off => tr!("mirror-off"),
        Mirror::Horizontal => tr!("mirror-horizontal"),
        Mirror::Vertical => tr!("mirror-vertical"),
        Mirror::Both => tr!("mirror-both"),
    }
}
