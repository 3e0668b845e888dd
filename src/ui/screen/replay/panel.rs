//! The verdict on a game, and below it the moments, the moves or the clicks.

use iced::Fill;
use iced::widget::{column, container, row};

use super::{Message, Pane, Viewer, moments, moves};
use crate::data::labels;
use crate::game::Outcome;
use crate::locale::seconds;
use crate::solver::Percent;
use crate::tr;
use crate::ui::Element;
use crate::ui::part::figures;
use crate::ui::theme::{self, MARGIN, Tone};
use crate::ui::widget::controls::{action, divider, figure, heading, lit, muted, small};

pub fn view(viewer: &Viewer, compact: bool) -> Element<'_, Message> {
    let remark = viewer.overlay.on.then(|| container(small(viewer.overlay.remark().unwrap_or_default())).height(32));
    if let Some(fewest) = &viewer.fewest {
        let top = column![fewest.view(viewer.replay.moves().len()), remark].spacing(12).padding(MARGIN);
        return column![top, moves::view(viewer, compact)].into();
    }
    let panes = [
        (Pane::Moments, tr!("review-moments")),
        (Pane::Moves, tr!("review-moves")),
        (Pane::Clicks, tr!("review-clicks")),
    ];
    let tab = |(pane, name)| {
        action(name, None, lit(pane == viewer.pane))
            .padding([0, if compact { 8 } else { 12 }])
            .on_press(Message::Pane(pane))
            .into()
    };
    let top = column![verdict(viewer, compact), remark, row(panes.map(tab))].spacing(12);
    let body = match viewer.pane {
        Pane::Moments => viewer.moments_view(compact),
        Pane::Moves => moves::view(viewer, compact),
        Pane::Clicks => viewer.clicks_view(compact),
    };
    let explained = viewer.moment().filter(|_| viewer.pane == Pane::Moments).zip(viewer.review.as_deref());
    let foot = viewer
        .comments
        .view()
        .or_else(|| explained.map(|(moment, review)| moments::explanation(moment, review, compact)));
    column![
        top.padding(iced::Padding::new(MARGIN).bottom(theme::GAP)),
        container(body).height(Fill),
        foot.map(|foot| column![divider(), container(foot).padding([12.0, MARGIN])]),
    ]
    .into()
}

fn verdict(viewer: &Viewer, compact: bool) -> Element<'_, Message> {
    let (record, conclusion) = (viewer.replay.record(), viewer.conclusion);
    let headline = match conclusion {
        _ if record.timed_out() => tr!("timed-out"),
        Some(conclusion) => conclusion.headline(),
        None => labels::outcome(record.outcome()),
    };
    let tone = if record.outcome() == Outcome::Lost { Tone::Bad } else { figures::outcome_tone(record.outcome()) };
    let sentence = muted(conclusion.map_or_else(|| tr!("reviewing"), |conclusion| conclusion.sentence()));
    let metrics = record.recording.metrics();
    // A guess that lost the game was not survived.
    let survival = conclusion.filter(|_| record.outcome() != Outcome::Lost).map(|conclusion| conclusion.survival());
    let whole_game = row![
        figure(seconds(metrics.time_ms), tr!("metric-time")),
        figure(labels::speed(metrics.speed()), tr!("metric-speed")),
        figure(labels::percent(metrics.efficiency()), tr!("metric-efficiency")),
        survival.filter(|&chance| chance < 1.0).map(|chance| figure(Percent(chance).to_string(), tr!("odds-survived"))),
    ];
    column![
        heading(headline).size(16).class(tone),
        sentence.size(if compact { theme::SMALL } else { theme::BODY }),
        record.unranked.map(|reason| small(labels::unranked(reason))),
        (!compact).then(|| whole_game.spacing(14).padding(iced::Padding::ZERO.top(4))),
    ]
    .spacing(4)
    .into()
}
