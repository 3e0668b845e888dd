//! The board of a replay, and the controls above and below it.

use std::sync::Arc;

use iced::widget::{canvas, column, container, responsive, row, space};
use iced::{Center, Fill, Size};

use super::timeline::Timeline;
use super::{Message, Pane, SPEEDS, Viewer, panel};
use crate::data::labels;
use crate::formats::replay;

use crate::locale::{seconds, shorten};
use crate::render::{Annotated, Picture, Ring, Trail, Wash};
use crate::tr;
use crate::ui::context::Context;
use crate::ui::context::export::Export;
use crate::ui::context::request::{Origin, Request};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::part::{counters, figures};
use crate::ui::theme::{self, Emphasis, GAP, MARGIN, Tone};
use crate::ui::widget::board::{RULER, fitted_size};
use crate::ui::widget::controls::{
    self, Icon, action, icon_button, item, label, menu, side_panel, small, stretch, upright_divider,
};
use crate::ui::{Element, widget};

const HEADER: f32 = 44.0;

impl Viewer {
    /// The board with the overlays that are showing.
    pub fn picture(&self) -> Picture {
        let record = self.replay.record();
        let mut picture = Picture::of_replay(&self.replay, self.ms as u32, &labels::caption_of(record));
        let scene = &mut picture.scene;
        self.overlay.draw(scene);
        scene.wash(self.wasted_cells(), Wash::Notice);
        self.moment().filter(|_| self.pane == Pane::Moments).into_iter().for_each(|moment| scene.show_moment(moment));
        if self.show_mines {
            scene.show_mines(record.recording.layout());
        }
        scene.trail = Trail::at(&record.pointer, self.ms as u32).filter(|_| self.show_path);
        picture
    }

    pub fn view<'a>(&'a self, context: &'a Context, came_from: String) -> Element<'a, Message> {
        let compact = context.compact();
        let timeline = Timeline {
            shape: &self.timeline,
            share: if self.replay.at_end() { 1.0 } else { (self.ms / self.duration().max(1.0)) as f32 },
        };
        let counters = context.settings.counters.then(|| {
            let record = self.replay.record();
            counters::view(&self.replay.metrics(self.ms as u32), record.recording.layout().spec(), record.deal)
        });
        let body = column![
            row![counters, responsive(move |room| self.board(room, context))].spacing(GAP),
            column![
                container(small(tr!("seconds-per-move"))).padding([0, 9]),
                canvas(timeline).width(Fill).height(if compact { 48 } else { 64 })
            ],
            self.transport(context.window.width)
        ];
        let main =
            column![self.toolbar(came_from, compact), body.spacing(GAP).padding(iced::Padding::new(MARGIN).top(0))];
        row![main, upright_divider(), side_panel(panel::view(self, compact), if compact { 248 } else { 320 })].into()
    }

    fn board(&self, room: Size, context: &Context) -> Element<'_, Message> {
        let Picture { mut scene, frame } = self.picture();
        // The panel names cells by their row and column.
        scene.numbered = true;
        let size = scene.tiles.size();
        let last = self.replay.played().checked_sub(1).and_then(|last| self.replay.moves()[last].action.pos());
        // A game played by keyboard has no pointer to show where the last move was.
        let is_wanted = self.pane == Pane::Clicks || self.show_path && scene.trail.is_none();
        scene.ring(last.filter(|_| is_wanted && self.chosen.is_none()), Ring::Cursor);
        let for_board = Size::new(
            room.width - if context.settings.counters { 2.0 * RULER } else { 0.0 },
            room.height - HEADER - RULER,
        );
        let fitted = fitted_size(size, for_board, context.scale, context.zoom);
        let board = figures::board(scene, context, Message::Ask)
            .fitted_to(for_board)
            .focus(self.moment().and_then(|moment| moment.cell).or(last));
        let header =
            figures::header(frame.mines_left, widget::symbol(frame.face, 30.0), seconds(self.ms as u32), Tone::Plain);
        let table = column![
            header.width(fitted.width.max(280.0)).height(HEADER),
            space().height(RULER),
            container(board).height(fitted.height)
        ];
        container(table.width(Fill).align_x(Center)).center(Fill).into()
    }

    fn toolbar(&self, came_from: String, compact: bool) -> Element<'_, Message> {
        let record = self.replay.record();
        let toggle = |key: Shortcut, symbol, on| controls::toggle(symbol, key, on, compact, Message::Key(key));
        let exports = move || {
            let export = |name, export| item(name, Message::Ask(Request::Export(export)));
            let commented = Arc::new(self.commented_record());
            let file = |format: replay::Format| {
                export(
                    tr!("export-replay", format = format.extension().to_uppercase()),
                    Export::Game(commented.clone(), format),
                )
            };
            let moment = self.moment().filter(|_| self.pane == Pane::Moments).map(|moment| {
                let words = tr!("moment-caption", title = moment.title(), explanation = moment.explanation());
                export(tr!("export-moment"), Export::Moment(Annotated { picture: self.picture(), words }.into()))
            });
            let gif = Export::Gif { replay: self.replay.clone().into(), with_pointer: self.show_path };
            moment.into_iter().chain([export(tr!("export-gif"), gif)]).chain(replay::Format::ALL.map(file)).collect()
        };
        let who = format!("{} · {}", labels::player(record.player.as_deref()), figures::when(record.started_at));
        let title = row![
            label(shorten(&labels::board_of(record), 20)).font(theme::BOLD).size(16),
            (!compact).then(|| label(who).class(Tone::Muted))
        ];
        let controls = row![
            figures::back(came_from).map(Message::Ask),
            container(title.spacing(GAP).align_y(Center)).width(Fill).clip(true),
            (self.origin == Origin::File).then(|| action(tr!("keep"), None, Emphasis::Primary).on_press(Message::Keep)),
            toggle(Shortcut::Path, Icon::MousePointer2, self.show_path),
            toggle(Shortcut::Probabilities, Icon::Percent, self.overlay.on),
            toggle(Shortcut::Mines, Icon::Bomb, self.show_mines),
            figures::board_tools(true).map(Message::Ask),
            menu(label(tr!("export")), Emphasis::Normal, exports),
        ];
        controls::toolbar(controls, true)
    }

    fn transport(&self, width: f32) -> Element<'_, Message> {
        let (compact, is_roomy) = (width < 1140.0, width >= 1270.0);
        let step = |symbol, key| icon_button(symbol, key, Emphasis::Normal, Some(Message::Key(key)));
        let (name, symbol) =
            if self.playing.is_some() { (tr!("pause"), Icon::Pause) } else { (tr!("play-replay"), Icon::Play) };
        let playback = if compact {
            icon_button(symbol, Shortcut::Playback, Emphasis::Primary, Some(Message::Key(Shortcut::Playback)))
        } else {
            controls::wide(name, Shortcut::Playback, Emphasis::Primary)
                .width(108)
                .on_press(Message::Key(Shortcut::Playback))
                .into()
        };
        let speed_name = |index: usize| format!("{}×", SPEEDS[index]);
        let speeds = move || {
            (0..SPEEDS.len())
                .map(|index| item(speed_name(index), Message::Speed(index)).checked(index == self.speed))
                .collect()
        };
        let place = tr!("move-of", number = self.replay.played(), total = self.replay.moves().len());
        let button = |key: Shortcut, symbol, usable: bool| {
            let message = usable.then_some(Message::Key(key));
            if compact {
                icon_button(symbol, key, Emphasis::Normal, message)
            } else {
                action(key.name(), key.if_room(is_roomy), Emphasis::Normal).on_press_maybe(message).into()
            }
        };
        row![
            step(Icon::ChevronFirst, Shortcut::First),
            step(Icon::ChevronLeft, Shortcut::StepBack),
            playback,
            step(Icon::ChevronRight, Shortcut::StepForward),
            step(Icon::ChevronLast, Shortcut::Last),
            menu(label(speed_name(self.speed)), Emphasis::Quiet, speeds),
            (compact || is_roomy).then(|| label(place).class(Tone::Muted)),
            stretch(),
            icon_button(Icon::ScanSearch, Shortcut::Analyse, Emphasis::Normal, Some(Message::Key(Shortcut::Analyse))),
            button(Shortcut::Comment, Icon::MessageSquare, self.fewest.is_none()),
            button(Shortcut::NextMoment, Icon::Footprints, !self.moments.is_empty()),
            button(Shortcut::PlayFromHere, Icon::GitBranch, self.can_play_on()),
        ]
        .spacing(if compact { 4.0 } else { GAP })
        .align_y(Center)
        .into()
    }
}
