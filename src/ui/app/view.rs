//! The bar along the top, the notices, and the dialog above the screens.

use iced::widget::{button, column, container, opaque, row, space, stack};
use iced::{Center, Fill, Shrink};

use super::{App, Detour, Message};
use crate::data::labels;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::notice::Notice;
use crate::ui::context::request::{Request, Tab};
use crate::ui::part::transfer::progress_line;
use crate::ui::theme::{CONTROL, Emphasis, GAP, MARGIN, Surface, Tone};
use crate::ui::widget::Root;
use crate::ui::widget::controls::{Icon, action, control, divider, icon, label, text};

const TOP_BAR: f32 = 47.0;

impl App {
    pub fn view(&self) -> Element<'_, Message> {
        let context = &self.context;
        let screen = self.screen();

        let trouble = self.trouble.as_ref().map(|cause| {
            container(text(tr!("saving-fails", cause = cause.to_string())))
                .width(Fill)
                .padding([GAP, MARGIN])
                .class(Surface::Alarm)
        });
        // Notices have a place of their own, so that they neither cover a control nor move the board: the middle of the
        // top bar, or else a line at the foot. A narrow window has its tabs in that middle, and a dialog dims it.
        let at_foot = context.compact() || self.dialog.is_some();
        let (above, below) = if at_foot { (None, self.notices()) } else { (self.notices(), None) };
        let foot = (context.compact() || below.is_some()).then(|| {
            let line = row![space().height(CONTROL), below].align_y(Center);
            column![divider(), container(line).center_x(Fill).padding([1.0, MARGIN]).class(Surface::Panel)]
        });
        // Every part keeps its place in the tree, shown or not, so that the others keep their state.
        let page = column![self.top_bar(above), divider(), container(trouble), container(screen).height(Fill)];
        let dialog = self.dialog.as_ref().map(|dialog| opaque(dialog.view(context).map(Message::Dialog)));
        // Even an empty layer costs the renderer time in each frame, so those with nothing to show are left out.
        let content = column![stack![page, dialog], foot].into();
        Element::new(Root { content, alarm: self.alarm(), scale: context.scale, on_event: Message::Window })
    }

    fn screen(&self) -> Element<'_, Message> {
        let context = &self.context;
        if let Some(analysis) = self.shown_analysis() {
            let came_from = match self.detour {
                Some(Detour::Replay(_)) => tr!("replay"),
                Some(Detour::Practice(_)) => tr!("practice"),
                None => tab_name(self.tab),
            };
            return analysis.view(context, came_from).map(Message::Analysis);
        }
        match (&self.detour, self.tab) {
            (Some(Detour::Replay(viewer)), tab) => viewer.view(context, tab_name(tab)).map(Message::Replay),
            (Some(Detour::Practice(practice)), tab) => practice.view(context, tab_name(tab)).map(Message::Practice),
            (None, Tab::Play) => self.play.view(context).map(Message::Play),
            (None, Tab::Puzzles) => self.puzzles.view(context).map(Message::Puzzles),
            (None, Tab::Editor) => self.editor.view(context).map(Message::Editor),
            (None, Tab::History) => self.history.view(context).map(Message::History),
            (None, Tab::Statistics) => self.statistics.view(context).map(Message::Statistics),
        }
    }

    fn notices(&self) -> Option<Element<'_, Message>> {
        let progress = self.transfers.view().map(|progress| progress.map(Message::Transfer));
        let progress = progress.or_else(|| Some(progress_line(tr!("upgrading"), self.upgrading?, None)));
        let notice = self.context.notice.as_ref().map(notice_line);
        (progress.is_some() || notice.is_some())
            .then(|| column![container(progress), container(notice)].align_x(Center).into())
    }

    fn top_bar<'a>(&'a self, notices: Option<Element<'a, Message>>) -> Element<'a, Message> {
        let tab = |tab: Tab| -> Element<'_, Message> {
            let chosen = tab == self.tab;
            let name = container(label(tab_name(tab)).class(if chosen { Tone::Plain } else { Tone::Inherited }));
            let underline =
                container(space()).width(Fill).height(2).class(if chosen { Surface::Accent } else { Surface::None });
            let name = name.center_y(TOP_BAR - 2.0).padding(iced::Padding::new(14.0).top(2).bottom(0));
            let face = column![name, underline].width(Shrink);
            button(face).padding(0).class(Emphasis::Bare).on_press(Message::Ask(Request::Show(tab))).into()
        };
        let player = row![icon(Icon::User), label(labels::player(Some(&self.context.settings.player)))]
            .spacing(6)
            .align_y(Center);
        let bar = row![
            row([Tab::Play, Tab::Puzzles, Tab::Editor, Tab::History, Tab::Statistics].map(tab)),
            container(notices).center_x(Fill).padding([2.0, MARGIN]),
            control(player, Emphasis::Quiet).on_press(Message::Ask(Request::Players)),
            action(tr!("settings"), None, Emphasis::Quiet).on_press(Message::Ask(Request::Settings)),
            action(tr!("help"), None, Emphasis::Quiet).on_press(Message::Ask(Request::Help)),
        ];
        container(bar.align_y(Center)).padding([0.0, MARGIN]).class(Surface::Panel).into()
    }
}

fn tab_name(tab: Tab) -> String {
    match tab {
        Tab::Play => tr!("tab-play"),
        Tab::Puzzles => tr!("tab-puzzles"),
        Tab::Editor => tr!("tab-editor"),
        Tab::History => tr!("tab-history"),
        Tab::Statistics => tr!("tab-statistics"),
    }
}

fn notice_line(notice: &Notice) -> Element<'_, Message> {
    let (symbol, tone) = if notice.failure { (Icon::CircleAlert, Tone::Bad) } else { (Icon::Check, Tone::Good) };
    let offer = notice
        .offer
        .clone()
        .map(|(name, request)| action(name, None, Emphasis::Normal).on_press(Message::Notice(Some(request))));
    // Two lines are no higher than the buttons. Only a longer text makes its bar grow.
    let words = text(&notice.text).size(13).line_height(iced::Pixels(CONTROL / 2.0)).width(Fill);
    let close = control(icon(Icon::X), Emphasis::Quiet).padding([0, 8]).on_press(Message::Notice(None));
    row![icon(symbol).class(tone), words, offer, close].spacing(10).align_y(Center).into()
}
