//! The board, with its counter, face and clock.

use std::time::Instant;

use chrono::Utc;
use iced::widget::{button, center, column, container, responsive, row, stack};
use iced::{Center, Fill, Size};

use super::{Message, Play, puzzle, strip, toolbar};
use crate::board::Pos;
use crate::data::{Category, labels};
use crate::game::{Outcome, View};
use crate::locale::seconds;
use crate::render::{Frame, Picture, Ring, Scene, Symbol};
use crate::tr;
use crate::ui::context::Context;
use crate::ui::context::shortcut::Shortcut;
use crate::ui::part::{counters, figures};
use crate::ui::theme::{Emphasis, GAP, MARGIN, Surface, Tone};
use crate::ui::widget::board::fitted_size;
use crate::ui::widget::controls::{action, heading, muted};
use crate::ui::{Element, widget};

const HEADER: f32 = 50.0;
const PAUSED: Size = Size::new(400.0, 190.0);

impl Play {
    /// What the board shows, less the cursor and pressed cells. A paused board shows nothing.
    fn scene(&self, context: &Context) -> Scene {
        if let Some(lesson) = &self.about.lesson {
            return puzzle::scene(lesson);
        }
        let mut scene = match self.round.result() {
            Some((game, record)) => return Scene::of_game(game, record.outcome(), context.sides.of(record)),
            None if self.round.is_paused() => return Scene::of_view(&View::covered(self.round.setup().source.spec())),
            None => Scene::of_view(self.round.view()),
        };
        self.about.overlay.draw(&mut scene);
        if let Some(Ok(hint)) = &self.about.hint {
            scene.show_hint(hint);
        }
        scene
    }

    fn face(&self) -> Symbol {
        match self.round.result() {
            Some((_, record)) => Symbol::face(record.outcome()),
            None if self.round.is_paused() => Symbol::Asleep,
            None if self.round.mouse().buttons().left || self.round.mouse().buttons().middle => Symbol::Tense,
            None => Symbol::Calm,
        }
    }

    pub fn picture(&self, context: &Context) -> Picture {
        let setup = self.round.setup();
        let caption = self.round.result().map_or_else(
            || {
                let board = labels::board(
                    Category { spec: setup.source.spec(), deal: setup.source.deal() },
                    setup.source.title(),
                );
                labels::caption(setup.player.as_deref(), Some(Utc::now()), &board, Outcome::Unfinished)
            },
            |(_, record)| labels::caption_of(record),
        );
        let time_ms = Some(self.round.time_ms(Instant::now()));
        Picture {
            scene: self.scene(context),
            frame: Frame { mines_left: self.round.view().mines_left(), face: self.face(), time_ms, caption },
        }
    }

    /// Whole seconds while the game runs, since hundredths would cost a redraw each and could not be read.
    fn clock(&self) -> (String, Tone) {
        let ms = self.round.time_ms(Instant::now());
        match self.round.limit_ms() {
            _ if self.round.result().is_some() => (seconds(ms), Tone::Plain),
            None => ((ms / 1000).to_string(), Tone::Plain),
            Some(limit) => {
                let left = (limit - ms).div_ceil(1000);
                (format!("{}:{:02}", left / 60, left % 60), if left <= 10 { Tone::Bad } else { Tone::Plain })
            }
        }
    }

    pub fn view<'a>(&'a self, context: &'a Context) -> Element<'a, Message> {
        let table =
            container(responsive(move |room| self.table(room, context))).padding(iced::Padding::new(MARGIN).top(0));
        let panel = self.puzzle.as_ref().map(|puzzle| {
            let words = container(puzzle.view(self.about.lesson.as_deref())).class(Surface::Card);
            container(words.width(if context.compact() { 216 } else { 300 }))
                .padding(iced::padding::right(MARGIN).bottom(MARGIN))
        });
        let counters = context.settings.counters.then(|| {
            let source = &self.round.setup().source;
            let mut metrics = self.round.metrics(Instant::now());
            if self.about.is_lost_puzzle {
                metrics.bbbv = 0;
            }
            container(counters::view(&metrics, source.spec(), source.deal())).padding(iced::padding::left(MARGIN))
        });
        column![toolbar::view(self, context), row![counters, table, panel]].into()
    }

    fn table<'a>(&'a self, room: Size, context: &'a Context) -> Element<'a, Message> {
        let view = self.round.view();
        let for_board = Size::new(room.width, room.height - HEADER - strip::HEIGHT - 12.0);
        let fitted = fitted_size(view.size(), for_board, context.scale, context.zoom);

        // A fixed size is what the cells would have in a room just large enough for them.
        let (for_cells, fitted) = match context.settings.cell_size_after(0) {
            None => (for_board, fitted),
            Some(side) => {
                let side = ((f32::from(side) * context.scale).round() + 0.01) / context.scale;
                let whole = Size::new(side * f32::from(view.size().width()), side * f32::from(view.size().height()));
                (whole, fitted_size(view.size(), whole, context.scale, context.zoom).min(for_board))
            }
        };
        let mut scene = self.scene(context);
        if self.round.result().is_none() {
            scene.press(self.round.mouse().pressed(self.pointer.cell(view.size()), view));
            scene.ring(self.cursor, Ring::Cursor);
        }
        let board = figures::board(scene, context, Message::Ask)
            .fitted_to(for_cells)
            .noting_pointer(&self.hover)
            .on_mouse(Message::Mouse)
            .tracking(self.round.is_running())
            .focus(self.cursor.or_else(|| self.hinted_cell()))
            .hidden(self.round.is_paused());
        // The pause card covers the board exactly, but needs room for its words if the board is small.
        let shown = if self.round.is_paused() { fitted.max(PAUSED) } else { fitted };
        let notice = || center(center(self.paused()).width(shown.width).class(Surface::Card));
        let board = stack![board, self.round.is_paused().then(notice)].height(shown.height);

        let face = button(widget::symbol(self.face(), 36.0))
            .padding(0)
            .class(Emphasis::Bare)
            .on_press(Message::Key(Shortcut::NewGame));
        let (clock, tone) = self.clock();
        let header =
            figures::header(view.mines_left(), face.into(), clock, tone).width(shown.width.max(280.0)).height(HEADER);
        let strip = container(strip::view(self, room.width, context))
            .width(fitted.width.max(940.0))
            .padding(iced::padding::top(12));
        center(column![header, board, strip].width(Fill).align_x(Center)).into()
    }

    fn hinted_cell(&self) -> Option<Pos> {
        self.about.hint.as_ref()?.as_ref().ok()?.cell()
    }

    fn paused(&self) -> Element<'_, Message> {
        let offered = self.about.offered;
        let buttons = row![
            action(tr!("resume"), Shortcut::Pause, Emphasis::Primary).on_press(Message::Key(Shortcut::Pause)),
            action(tr!("give-up"), Shortcut::NewGame, Emphasis::Normal).on_press(Message::Key(Shortcut::NewGame)),
        ];
        let title = heading(if offered { tr!("interrupted") } else { tr!("paused") });
        let words = column![title, offered.then(|| muted(tr!("interrupted-advice")).center()), buttons.spacing(GAP)];
        words.spacing(12).align_x(Center).max_width(360).into()
    }
}
