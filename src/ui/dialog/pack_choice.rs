//! Choosing the pack that a layout is to go into.

use iced::widget::{column, container, row};
use iced::{Center, Fill, Task};

use super::Message;
use crate::data::{Course, LayoutUid, PackEdit};
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::request::Request;
use crate::ui::context::storage::Fallible;
use crate::ui::theme::{Emphasis, MARGIN};
use crate::ui::widget::controls::{Icon, action, control, cut_to, icon, scroll, small};

#[derive(Debug)]
pub struct PackChoice {
    layout: LayoutUid,
    /// The newest first, each as it would be with the layout, and whether it has it already.
    packs: Vec<(PackEdit, bool)>,
    _loading: Job,
}

pub type Loaded = Answer<Fallible<Vec<PackEdit>>>;

impl PackChoice {
    pub fn new(layout: LayoutUid, context: &Context) -> (Self, Task<Message>) {
        let mut loading = Job::default();
        let loaded = context
            .storage
            .read(&mut loading, |data, _| Ok(data.courses(None)?.iter().rev().map(Course::edit).collect()));
        (Self { layout, packs: Vec::new(), _loading: loading }, loaded.map(Message::PackChoice))
    }

    pub fn accept(&mut self, loaded: Loaded, context: &mut Context) {
        self.packs = context.accept(loaded).into_iter().flatten().map(|edit| self.with_layout(edit)).collect();
    }

    fn with_layout(&self, mut edit: PackEdit) -> (PackEdit, bool) {
        let has_it = edit.layouts.contains(&self.layout);
        edit.layouts.extend((!has_it).then_some(self.layout));
        (edit, has_it)
    }

    pub fn view(&self) -> Element<'_, Message> {
        let open = |edit: PackEdit| Message::Choose(Request::EditPack(edit.into()));
        let line = |(edit, has_it): &(PackEdit, bool)| {
            let face = row![
                container(has_it.then(|| icon(Icon::Check))).width(22),
                cut_to(&edit.title, 260.0).width(Fill),
                small(if *has_it { tr!("pack-has-it") } else { String::new() }),
            ];
            control(face.align_y(Center), Emphasis::Row { chosen: false })
                .width(Fill)
                .on_press(open(edit.clone()))
                .into()
        };
        let new =
            action(tr!("new-pack"), None, Emphasis::Primary).on_press(open(self.with_layout(PackEdit::default()).0));
        column![container(scroll(column(self.packs.iter().map(line)))).max_height(300), new].spacing(MARGIN).into()
    }
}
