//! The verdict, the metrics of the moment, and the list of moves.

use iced::widget::{button, column, container, row};
use iced::{Center, Fill, Right};

use super::{Message, Viewer};
use crate::data::labels;
use crate::game::Outcome;
use crate::locale::seconds;
use crate::solver::{Grade, Percent, ReviewedMove};
use crate::tr;
use crate::ui::Element;
use crate::ui::context::shortcut::Shortcut;
use crate::ui::part::figures;
use crate::ui::theme::{self, Emphasis, GAP, MARGIN, Tone};
use crate::ui::widget::List;
use crate::ui::widget::controls::{divider, figure, heading, label, muted, small, text, wide};

pub fn view(viewer: &Viewer, compact: bool) -> Element<'_, Message> {
    let record = viewer.replay.record();
    let summary = viewer.review.as_ref().map(|review| review.conclusion());
    let headline = match summary {
        _ if record.timed_out() => tr!("timed-out"),
        Some(summary) => summary.headline(),
        None => labels::outcome(record.outcome()),
    };
    let tone = if record.outcome() == Outcome::Lost { Tone::Bad } else { figures::outcome_tone(record.outcome()) };
    let words = match &viewer.mistake {
        Some((index, proof)) => {
            let grade = viewer
                .review
                .as_ref()
                .and_then(|review| review.moves()[*index])
                .map(|step| remark(&step).0)
                .unwrap_or_default();
            let title = heading(tr!("mistake-title", number = index + 1, grade = grade)).size(16).class(Tone::Warning);
            column![title, proof.as_ref().map(|proof| text(proof.to_string()))]
        }
        None => column![
            heading(headline).size(16).class(tone),
            muted(summary.map_or_else(|| tr!("reviewing"), |summary| summary.sentence()))
        ],
    };
    let counts = viewer.review.as_ref().map(|review| {
        let count = |grades: &[Grade], name| {
            figure(grades.iter().map(|&grade| review.count(grade)).sum::<usize>().to_string(), name)
        };
        row![
            count(&[Grade::ForcedGuess, Grade::EarlyGuess], tr!("count-guesses")),
            count(&[Grade::AvoidableGuess, Grade::Blunder], tr!("count-mistakes")),
            count(&[Grade::Wasted], tr!("grade-wasted")),
        ]
        .spacing(22)
    });
    let fewest = wide(Shortcut::FewestClicks.name(), None, Emphasis::Normal)
        .on_press_maybe(viewer.review.is_some().then_some(Message::Key(Shortcut::FewestClicks)));
    let verdict = match &viewer.fewest {
        Some(fewest) => fewest.view(viewer.replay.moves().len()),
        None => {
            column![words.spacing(4), counts, record.unranked.map(|reason| small(labels::unranked(reason))), fewest]
                .spacing(12)
                .into()
        }
    };
    let top = column![
        verdict,
        divider(),
        figures::metrics(viewer.replay.metrics(viewer.ms as u32)).spacing(MARGIN),
        viewer.overlay.on.then(|| container(small(viewer.overlay.remark().unwrap_or_default())).height(32)),
    ];
    let moves = List::new(viewer.replay.moves().len(), 29.0, viewer.list, Message::Scrolled, |index| {
        line(viewer, index, compact)
    });
    column![top.spacing(12).padding(MARGIN), divider(), moves].into()
}

fn line(viewer: &Viewer, index: usize, compact: bool) -> Element<'_, Message> {
    let step = viewer.replay.moves()[index];
    let (note, tone) = match viewer.review.as_ref().map(|review| review.moves()[index]) {
        Some(Some(reviewed)) => remark(&reviewed),
        Some(None) => (tr!("move-inherited"), Tone::Muted),
        None => (String::new(), Tone::Muted),
    };
    let cell = |content: String| label(content).size(theme::SMALL);
    let face = row![
        cell((index + 1).to_string())
            .class(Tone::Muted)
            .width(if viewer.replay.moves().len() > 999 { 42 } else { 26 })
            .align_x(Right),
        (!compact).then(|| cell(seconds(step.ms)).width(44).align_x(Right)),
        cell(labels::action(step.action)).width(38),
        cell(note).class(tone),
    ];
    let chosen = index + 1 == viewer.replay.played();
    let face = container(face.spacing(GAP).align_y(Center)).center_y(Fill).clip(true);
    button(face)
        .padding([0.0, GAP])
        .width(Fill)
        .class(Emphasis::Row { chosen })
        .on_press(Message::Seek(index + 1))
        .into()
}

/// The one thing most worth saying about a move.
fn remark(step: &ReviewedMove) -> (String, Tone) {
    match (step.gamble, step.hesitation_ms) {
        (Some(overlay), _) if step.grade.is_guess() => {
            let (risk, lowest) = (Percent(overlay.risk).to_string(), Percent(overlay.lowest_risk).to_string());
            let words = match step.grade {
                Grade::ForcedGuess if risk == lowest => tr!("move-forced", risk = risk),
                Grade::ForcedGuess => tr!("move-forced-lowest", risk = risk, lowest = lowest),
                Grade::EarlyGuess => tr!("move-early", risk = risk),
                _ => tr!("move-avoidable", risk = risk),
            };
            (words, figures::grade_tone(step.grade))
        }
        (_, Some(ms)) if !step.grade.is_mistake() => {
            (tr!("move-hesitated", time = format!("{:.1}", f64::from(ms) / 1000.0)), Tone::Warning)
        }
        _ if step.proven_flag => (tr!("move-proven-mine"), Tone::Muted),
        _ => (step.grade.to_string(), figures::grade_tone(step.grade)),
    }
}
