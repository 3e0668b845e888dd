//! Players against puzzles: how each first solved each, with a way to its replay.

use std::sync::Arc;

use iced::widget::{button, column, container, row, space};
use iced::{Center, Fill};

use super::{Message, cards};
use crate::data::{Course, Results, Standing, labels};
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::export::Export;
use crate::ui::context::request::{PathPurpose, Request};
use crate::ui::theme::{self, Emphasis, GAP, Surface};
use crate::ui::widget::controls::{Icon, action, control, cut_to, divider, empty_state, icon, label, muted, small};
use crate::ui::widget::{List, Viewport};

const TITLE: f32 = 170.0;
const PLAYER: f32 = 170.0;

#[derive(Debug, Default)]
pub struct Scores {
    /// None until they are loaded.
    pub found: Option<Arc<Results>>,
    pub first_player: usize,
}

impl Scores {
    pub fn view<'a>(&'a self, course: &Arc<Course>, viewport: Viewport, context: &Context) -> Element<'a, Message> {
        let Some(results) = &self.found else { return space().into() };
        let import = |emphasis| {
            action(tr!("import-answers"), None, emphasis)
                .on_press(Message::Ask(Request::ChoosePath(PathPurpose::Import)))
        };
        if results.players.is_empty() {
            return empty_state(tr!("results-empty"), tr!("results-empty-advice"), import(Emphasis::Primary));
        }
        let edge = cards::edge(context);
        let room = context.window.width - cards::sidebar_width(context) - 2.0 * edge - TITLE;
        let page = ((room / PLAYER) as usize).max(1);
        let first = self.first_player.min(results.players.len().saturating_sub(page));
        let shown = first..results.players.len().min(first + page);

        let player = |column: usize| {
            let solved = results.puzzles.iter().filter(|(_, standings)| standings[column].is_solved()).count();
            let name =
                cut_to(&labels::player(results.players[column].as_deref()), PLAYER - 2.0 * GAP).font(theme::BOLD);
            let tally = small(tr!("solved-of", solved = solved, count = results.puzzles.len()));
            column![name, tally].width(PLAYER).padding([6.0, GAP]).into()
        };
        let head = row![space().width(TITLE), row(shown.clone().map(player))].padding([0.0, edge]);
        let line = |place: usize| {
            let (title, standings) = &results.puzzles[place];
            let title = cut_to(&format!("{}  {title}", place + 1), TITLE - GAP).width(TITLE);
            row![title, row(standings[shown.clone()].iter().map(cell))]
                .padding([0.0, edge])
                .height(Fill)
                .align_y(Center)
                .into()
        };
        let turn = |symbol, to: Option<usize>| {
            (results.players.len() > page)
                .then(|| control(icon(symbol), Emphasis::Normal).on_press_maybe(to.map(Message::FirstPlayer)))
        };
        let export = Request::Export(Export::Results(course.clone(), results.clone()));
        let foot = row![
            turn(Icon::ChevronLeft, (first > 0).then(|| first.saturating_sub(page))),
            turn(Icon::ChevronRight, (shown.end < results.players.len()).then_some(shown.end)),
            small(tr!("results-advice")).width(Fill),
            import(Emphasis::Normal),
            action(tr!("save-csv"), None, Emphasis::Normal).on_press(Message::Ask(export)),
        ];
        let list = List::new(results.puzzles.len(), 36.0, viewport, Message::Scrolled, line);
        let foot = foot.spacing(GAP).padding([12.0, edge]).align_y(Center);
        column![container(head).width(Fill).class(Surface::Panel), divider(), list, divider(), foot].into()
    }
}

fn cell<'a>(standing: &Standing) -> Element<'a, Message> {
    let first = standing.first.map(|run| (run, cards::solved(run)));
    let Some((run, (words, tone))) = first.or(standing.unsolved.map(|run| (run, cards::unsolved(run)))) else {
        return container(muted(labels::NONE)).width(PLAYER).padding([0.0, GAP]).into();
    };
    button(container(label(words).size(13).class(tone)).center_y(Fill).clip(true))
        .padding([0.0, GAP])
        .width(PLAYER)
        .class(Emphasis::Row { chosen: false })
        .on_press(Message::Ask(Request::WatchStored(run.game)))
        .into()
}
