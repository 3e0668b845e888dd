//! The panel about the selected game, or games.

use iced::widget::{column, container, row, space};
use iced::{Center, Fill, Size};

use super::{Details, History, Message, last_position};
use crate::data::labels;
use crate::game::{Clicks, Mode, Outcome};
use crate::locale::{seconds, shorten};
use crate::render::Picture;
use crate::tr;
use crate::ui::context::Context;
use crate::ui::context::request::{Destination, Request};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::part::figures;
use crate::ui::theme::{self, Emphasis, GAP, MARGIN, Tone};
use crate::ui::widget::controls::{
    Icon, action, control, field, heading, icon, label, muted, scroll, small, stretch, text, wide,
};
use crate::ui::{Element, widget};

pub fn view<'a>(history: &'a History, width: f32, context: &Context) -> Element<'a, Message> {
    if history.several.len() > 1 {
        let delete = wide(tr!("delete"), None, Emphasis::Normal).on_press(Message::Key(Shortcut::Delete));
        let title = heading(tr!("games-selected", shown = figures::count(history.several.len())));
        return column![title, muted(tr!("games-selected-advice")), delete].spacing(12).padding(MARGIN).into();
    }
    history.details().map_or_else(|| space().into(), |details| one(details, width - 2.0 * MARGIN, context))
}

fn one<'a>(
    Details { row: stored, record, version, note_page }: &'a Details,
    width: f32,
    context: &Context,
) -> Element<'a, Message> {
    let game = &stored.summary;
    let (spec, Clicks { left, right, chord }) = (game.category.spec, game.metrics.clicks);
    let thumbnail = record.as_ref().map(|record| {
        let height = (width * f32::from(spec.size().height()) / f32::from(spec.size().width())).min(width * 0.62);
        let side = context.sides.of(record);
        let scene = move || Picture::of_replay(&last_position(record, side), 0, "").scene;
        widget::thumbnail((stored.id, side), Size::new(width, height), scene)
    });
    let (board, time) = (labels::board(game.category, game.title.as_deref()), seconds(game.metrics.time_ms));
    let title = match game.outcome {
        Outcome::Won => tr!("details-won", board = board, time = time),
        Outcome::Lost => tr!("details-lost", board = board, time = time),
        Outcome::Abandoned => tr!("details-abandoned", board = board, time = time),
        Outcome::Unfinished => tr!("details-unfinished", board = board, time = time),
    };
    let density = tr!("density-of", share = labels::density(spec.mines(), spec.size().area()));
    let about = [labels::player(game.player.as_deref()), figures::when(game.started_at), density].join(" · ");
    let facts = [
        Some(format!(
            "{} · {}",
            labels::category(game.category, game.title.as_deref()),
            tr!("game-number", id = stored.id.to_string())
        )),
        version.map(|version| tr!("details-version", number = version.number, of = version.of)),
        (game.mode != Mode::Classic).then(|| labels::mode(game.mode.into())),
        Some(tr!("details-clicks", left = left, right = right, chord = chord)),
        game.measures.map(|found| {
            tr!("details-measures", openings = found.openings, islands = found.islands, zini = found.zini)
        }),
        game.paused.then(|| tr!("was-paused")),
        game.program.as_deref().map(|program| shorten(program, 60)),
    ];
    let button = |key: Shortcut| wide(key.name(), None, Emphasis::Normal).on_press(Message::Key(key));
    let actions = match (record, game.outcome) {
        (Some(_), _) => column![
            wide(tr!("watch"), Shortcut::Watch, Emphasis::Primary).on_press(Message::Key(Shortcut::Watch)),
            row![button(Shortcut::SameBoard), button(Shortcut::Race)].spacing(GAP),
            row![
                button(Shortcut::EditLayout),
                wide(tr!("snapshot"), None, Emphasis::Normal)
                    .on_press(Message::Ask(Request::Snapshot(Destination::Folder))),
            ]
            .spacing(GAP),
        ],
        (None, Outcome::Unfinished) => column![
            muted(tr!("details-secret")),
            wide(tr!("resume"), Shortcut::Watch, Emphasis::Primary).on_press(Message::Key(Shortcut::Watch)),
        ],
        (None, _) => column![muted(tr!("store-undecodable", id = stored.id.to_string())).class(Tone::Bad)],
    };
    let body = column![
        container(thumbnail),
        column![text(title).font(theme::BOLD).size(15), muted(about)].spacing(4),
        container(game.measures.map(|_| figures::metrics(game.metrics))),
        actions.spacing(GAP),
        column![
            field(&tr!("add-note"), note_page.of(&game.note), Message::Note),
            note_page.view(&game.note).map(|turns| turns.map(Message::NotePage))
        ],
        column(facts.into_iter().flatten().map(|fact| small(fact).into()))
            .push(game.unranked.map(|reason| small(labels::unranked(reason)).class(Tone::Warning)))
            .spacing(2),
    ];
    let star = icon(Icon::Star).class(if game.starred { Tone::Warning } else { Tone::Inherited });
    let star = row![star, label(if game.starred { tr!("starred") } else { tr!("star") })].spacing(6).align_y(Center);
    let delete = (game.outcome != Outcome::Unfinished).then_some(Message::Key(Shortcut::Delete));
    let foot = row![
        control(star, Emphasis::Quiet).on_press(Message::Key(Shortcut::Star)),
        stretch(),
        action(tr!("delete"), None, Emphasis::Quiet).on_press_maybe(delete),
    ];
    column![container(scroll(body.spacing(12).padding(MARGIN))).height(Fill), foot.padding(GAP)].into()
}
