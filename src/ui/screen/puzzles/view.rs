//! The list of packs, and the head of the chosen one.

use std::sync::Arc;

use iced::widget::{button, column, container, progress_bar, row, space};
use iced::{Center, Fill};

use super::{Message, Puzzles, cards};
use crate::data::{Course, Exercise};
use crate::locale::shorten;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::export::Export;
use crate::ui::context::request::{PathPurpose, Question, Request};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::theme::{self, Emphasis, GAP, MARGIN, Tone};
use crate::ui::widget::controls::{
    Icon, Item, action, control, cut_to, divider, empty_state, heading, icon, item, label, lit, menu, muted, scroll,
    side_panel, small, stretch, upright_divider, wide,
};

impl Puzzles {
    pub fn view<'a>(&'a self, context: &'a Context) -> Element<'a, Message> {
        let new_pack = || Message::Ask(Request::EditPack(Box::default()));
        let body = match (self.course(), &self.results) {
            (None, _) if self.overview.is_none() => space().into(),
            (None, _) => {
                let new = action(tr!("new-pack"), None, Emphasis::Primary).on_press(new_pack());
                empty_state(tr!("packs-empty"), tr!("packs-empty-advice"), new)
            }
            (Some(course), results) => {
                let content = match results {
                    Some(table) => table.view(course, self.viewport, context),
                    None => cards::view(self, course, context),
                };
                column![self.head(course, context), content].into()
            }
        };
        let width = cards::sidebar_width(context);
        let new =
            control(row![icon(Icon::Plus).size(13), label(tr!("new"))].spacing(4).align_y(Center), Emphasis::Quiet);
        let head = row![heading(tr!("packs")).size(16), stretch(), new.on_press(new_pack())].align_y(Center);
        let open = wide(tr!("open-pack"), Shortcut::Open.if_room(!context.compact()), Emphasis::Normal)
            .on_press(Message::Ask(Request::ChoosePath(PathPurpose::Open)));
        let sidebar =
            column![head.padding(12), container(scroll(self.packs(width))).height(Fill), container(open).padding(12)];
        row![side_panel(sidebar, width), upright_divider(), container(body).width(Fill)].into()
    }

    fn packs(&self, width: f32) -> Element<'_, Message> {
        let chosen = self.course().map(|course| course.pack.uid);
        let line = |face: Element<'static, Message>, chosen, message| {
            button(face).padding([9, 12]).width(Fill).class(Emphasis::Row { chosen }).on_press(message).into()
        };
        let pack = |course: &Arc<Course>| {
            let (solved, count) = (course.solved(), course.puzzles.len());
            let tally = small(tr!("solved-of", solved = solved, count = count)).class(if solved == count {
                Tone::Good
            } else {
                Tone::Muted
            });
            let face = column![
                row![cut_to(&course.title, width - 90.0).width(Fill), tally].align_y(Center),
                (!course.pack.author.is_empty()).then(|| small(shorten(&course.pack.author, 24))),
                container(progress_bar(0.0..=count.max(1) as f32, solved as f32).girth(5).class(Tone::Good))
                    .padding([4, 0]),
            ];
            line(face.spacing(2).into(), Some(course.pack.uid) == chosen, Message::Choose(course.pack.uid))
        };
        let waiting =
            self.overview.as_ref().map(|overview| overview.mistakes).filter(|&count| count > 0).map(|count| {
                let more = if count >= Exercise::MOST_COUNTED { "+" } else { "" };
                small(tr!("practice-waiting", count = format!("{count}{more}"))).class(Tone::Warning)
            });
        let mistakes = column![
            row![label(tr!("your-mistakes")).width(Fill), waiting].align_y(Center),
            small(tr!("your-mistakes-advice"))
        ];
        let rest = [
            container(divider()).padding([GAP, 12.0]).into(),
            line(mistakes.spacing(2).into(), false, Message::Ask(Request::Practise)),
            line(label(tr!("all-layouts")).into(), false, Message::Ask(Request::PickLayout)),
        ];
        column(self.courses().iter().map(pack).chain(rest)).into()
    }

    fn head<'a>(&'a self, course: &'a Arc<Course>, context: &'a Context) -> Element<'a, Message> {
        let results = action(tr!("results"), None, lit(self.results.is_some())).on_press(Message::ToggleResults);
        let begun = course.puzzles.iter().any(|(_, standing)| *standing != Default::default());
        let play =
            action(if begun { tr!("continue") } else { tr!("start-game") }, Shortcut::Continue, Emphasis::Primary)
                .on_press_maybe(self.current().map(|_| Message::Key(Shortcut::Continue)));
        let title =
            heading(shorten(&course.title, 60)).size(if context.compact() { theme::LARGE } else { theme::HUGE });
        let tools = row![
            results,
            menu(label(tr!("pack-menu")), Emphasis::Normal, move || self.pack_menu(course, context)),
            play
        ];
        let note = (!course.note.is_empty()).then(|| container(scroll(muted(&course.note))).max_height(80));
        column![row![title.width(Fill), tools.spacing(GAP)].spacing(MARGIN).align_y(Center), note]
            .spacing(6)
            .padding(iced::Padding::new(cards::edge(context)).bottom(MARGIN))
            .into()
    }

    fn pack_menu(&self, course: &Arc<Course>, context: &Context) -> Vec<Item<Message>> {
        let ask = |name, request| item(name, Message::Ask(request));
        let unfair = course.puzzles.iter().filter(|(saved, _)| self.ratings.is_unfair(&saved.design.layout)).count();
        let mut share = Request::Export(Export::Pack(course.clone()));
        if unfair > 0 {
            let (title, body, yes) =
                (tr!("share-pack"), tr!("pack-needs-guesses", count = unfair), tr!("share-anyway"));
            share = Request::Confirm(Question { title, body, yes, request: share }.into());
        }
        vec![
            ask(tr!("share-pack"), share),
            ask(tr!("send-answers"), Request::Export(Export::Answers(course.clone(), context.settings.player.clone()))),
            Item::divider(),
            ask(tr!("edit-pack"), Request::EditPack(course.edit().into())),
            ask(tr!("delete-pack"), Request::DeletePack(course.pack.uid)),
        ]
    }
}
