//! The editor's views, tools and menus.

use iced::Center;
use iced::widget::row;

use super::drawing::{TOOLS, TRANSFORMS};
use super::wish::WISHES;
use super::{Editor, Message, SIGHTS, Sight};
use crate::draft::Mirror;
use crate::formats::layout::Format;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::request::{PathPurpose, Request};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::part::figures;
use crate::ui::theme::{Emphasis, GAP};
use crate::ui::widget::controls::{self, Icon, Item, action, icon_button, item, label, lit, menu, segmented, stretch};

/// In a narrower window the tools have no room for their names.
const WIDE_WINDOW: f32 = 1240.0;

fn keyed(key: Shortcut) -> Item<Message> {
    item(key.name(), Message::Key(key)).key(key)
}

impl Editor {
    /// The row above the board.
    pub(super) fn tools(&self, context: &Context) -> Element<'_, Message> {
        let (draft, compact) = (&self.document.draft, context.window.width < WIDE_WINDOW);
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
        let mirror =
            menu(label(mirror), if draft.mirror == Mirror::Off { Emphasis::Normal } else { Emphasis::Chosen }, mirrors);
        let drawing = (self.sight() == Sight::Drawing).then(|| row![tools, mirror].spacing(GAP).align_y(Center));
        row![drawing, stretch(), figures::board_tools(compact).map(Message::Ask)]
            .align_y(Center)
            .padding([4.0, GAP])
            .into()
    }

    pub(super) fn toolbar(&self, compact: bool) -> Element<'_, Message> {
        let draft = &self.document.draft;
        let can_switch = !self.document.face_down && self.proposal.is_none();
        let sight = |(sight, key): (Sight, Shortcut)| {
            action(key.name(), None, lit(sight == self.sight()))
                .on_press_maybe(can_switch.then_some(Message::Key(key)))
                .into()
        };
        let edits = || {
            let clipboard = [Shortcut::SelectAll, Shortcut::Cut, Shortcut::Copy, Shortcut::Paste].map(keyed);
            let sources = [Shortcut::Fill, Shortcut::FromPicture].map(keyed);
            let open = item(tr!("open-file"), Message::Ask(Request::ChoosePath(PathPurpose::Open))).key(Shortcut::Open);
            let transforms = TRANSFORMS.map(|(_, key)| keyed(key));
            transforms
                .into_iter()
                .chain([Item::divider()])
                .chain(sources)
                .chain([Item::divider()])
                .chain(WISHES.map(|(_, key)| keyed(key)))
                .chain([Item::divider()])
                .chain(clipboard)
                .chain([open])
                .collect()
        };
        let history =
            |symbol, key, usable: bool| icon_button(symbol, key, Emphasis::Quiet, usable.then_some(Message::Key(key)));
        let save = if self.document.unsaved { format!("{} •", tr!("save")) } else { tr!("save") };
        let controls = row![
            row(SIGHTS.map(sight)),
            stretch(),
            menu(label(tr!("edit-menu")), Emphasis::Normal, edits),
            history(Icon::Undo2, Shortcut::Undo, draft.can_undo() || self.deleted.is_some()),
            history(Icon::Redo2, Shortcut::Redo, draft.can_redo()),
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
