//! The strip under the board: the result, a hint, or the race. Its height never changes, so neither does the board's.

use std::time::Instant;

use iced::widget::{button, column, container, progress_bar, row};
use iced::{Center, Fill};

use super::{Message, Play};
use crate::data::labels;
use crate::game::{Mode, Outcome, Record};
use crate::locale::{seconds, shorten};
use crate::round::Source;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::request::Request;
use crate::ui::context::shortcut::Shortcut;
use crate::ui::part::figures;
use crate::ui::theme::{self, Emphasis, GAP, MARGIN, Surface, Tone};
use crate::ui::widget::controls::{action, heading, label, muted, scroll, small, text};

pub const HEIGHT: f32 = 68.0;
/// About the bytes of text, in either language, that fill three lines in the smallest window.
const LONG_HINT: usize = 300;

pub fn view<'a>(play: &'a Play, width: f32, context: &Context) -> Element<'a, Message> {
    let (content, surface) = match (play.round.result(), &play.about.hint) {
        (Some((_, record)), _) => (result(play, record, width), Surface::Card),
        (None, Some(hint)) if !play.round.is_paused() => {
            let sentence = hint.as_ref().map_or_else(ToString::to_string, ToString::to_string);
            let size = if sentence.len() > LONG_HINT { theme::SMALL } else { theme::BODY };
            (
                row![container(scroll(text(sentence).size(size).width(Fill))).width(Fill), race(play)]
                    .spacing(MARGIN)
                    .align_y(Center)
                    .into(),
                Surface::Card,
            )
        }
        (None, _) => {
            let remark = remark(play).map(|words| muted(words).width(Fill).center());
            let is_fresh = !play.round.has_started() && matches!(play.round.setup().source, Source::Dealt(_));
            let learn = (context.is_newcomer && is_fresh).then(|| {
                button(small(tr!("first-lesson")).class(Tone::Warning))
                    .padding(2)
                    .class(Emphasis::Bare)
                    .on_press(Message::Ask(Request::Learn))
            });
            let words = remark.map(|remark| column![remark, learn].align_x(Center));
            (container(row![words, race(play)].spacing(MARGIN).align_y(Center)).center_x(Fill).into(), Surface::None)
        }
    };
    container(content).width(Fill).center_y(HEIGHT).padding([0.0, MARGIN]).clip(true).class(surface).into()
}

fn remark(play: &Play) -> Option<String> {
    let (round, setup) = (&play.round, play.round.setup());
    if round.wanted_deal().is_some() {
        return Some(tr!("dealing"));
    }
    let lonely = (setup.mode == Mode::Race && play.rival.is_none()).then(|| tr!("race-no-rival"));
    let welcome =
        (!round.has_started()).then(|| if play.flag_mode { tr!("welcome-flag-mode") } else { tr!("welcome") });
    play.about
        .overlay
        .remark()
        .filter(|_| !round.is_paused())
        .or(setup.unranked.map(labels::unranked))
        .or(lonely)
        .or(welcome)
}

fn race(play: &Play) -> Option<Element<'_, Message>> {
    let rival = play.rival.as_ref()?;
    let lane = |name: String, progress: f32, tone| {
        row![
            label(name).size(theme::SMALL).class(Tone::Muted).width(130).align_x(iced::Right),
            progress_bar(0.0..=1.0, progress).girth(8).class(tone)
        ]
        .spacing(GAP)
        .align_y(Center)
    };
    let theirs = if play.round.has_started() { rival.progress(play.round.time_ms(Instant::now())) } else { 0.0 };
    let lead = rival.lead_ms(play.round.progress(), play.round.time_ms(Instant::now()));
    let gap = format!("{:.1}", lead.abs() as f64 / 1000.0);
    let you = match lead {
        _ if !play.round.has_started() => tr!("race-you"),
        ..=0 => tr!("race-you-ahead", gap = gap),
        1.. => tr!("race-you-behind", gap = gap),
    };
    let lanes = column![
        lane(you, play.round.progress(), Tone::Warning),
        lane(format!("{} · {}", shorten(&rival.name, 12), seconds(rival.time_ms)), theirs, Tone::Chart),
    ];
    Some(lanes.spacing(4).width(400).into())
}

fn result<'a>(play: &'a Play, record: &Record, width: f32) -> Element<'a, Message> {
    let (verdict, time_ms) = (play.about.verdict, record.recording.duration_ms());
    let (headline, tone) = match record.outcome() {
        Outcome::Won if play.about.rank.is_some_and(|rank| rank.place == 1) => {
            (tr!("personal-best", time = seconds(time_ms)), Tone::Warning)
        }
        Outcome::Won => (tr!("won-in", time = seconds(time_ms)), Tone::Good),
        _ if record.timed_out() => (tr!("timed-out"), Tone::Bad),
        outcome => (verdict.map_or_else(|| labels::outcome(outcome), |verdict| verdict.headline()), Tone::Bad),
    };
    let raced = play.rival.as_ref().filter(|_| record.outcome() == Outcome::Won).map(|rival| {
        let gap = seconds(time_ms.abs_diff(rival.time_ms));
        if time_ms <= rival.time_ms { tr!("race-ahead", gap = gap) } else { tr!("race-behind", gap = gap) }
    });
    let standing = play
        .about
        .rank
        .filter(|rank| rank.place > 1)
        .map(|rank| tr!("standing", place = rank.place, gap = seconds(rank.behind_best_ms)));
    let paused = (record.paused && play.about.rank.is_some()).then(|| tr!("was-paused"));
    let unranked = record.unranked.filter(|_| record.outcome() == Outcome::Won).map(labels::unranked);
    let sentences: Vec<String> =
        [standing, paused, raced, verdict.map(|verdict| verdict.sentence()), unranked].into_iter().flatten().collect();
    // A puzzle's panel has the lesson, and a board without one has it here.
    let sentences = match (&play.about.lesson, &play.puzzle) {
        (Some(lesson), None) => {
            [tr!("lesson-in-line", headline = lesson.headline())].into_iter().chain(lesson.sentences()).collect()
        }
        (Some(_), Some(_)) => Vec::new(),
        (None, _) => sentences,
    };
    let words = column![heading(headline).size(16).class(tone), small(sentences.join(" ")).line_height(1.15)]
        .spacing(1)
        .width(Fill);

    let roomy = width >= 928.0;
    let button = |name, key: Shortcut, emphasis| {
        action(name, key.if_room(roomy || emphasis == Emphasis::Primary), emphasis).on_press(Message::Key(key))
    };
    let plain = |key: Shortcut| button(key.name(), key, Emphasis::Normal);
    let again = |emphasis| {
        button(if record.title.is_some() { tr!("play-again") } else { tr!("new-game") }, Shortcut::NewGame, emphasis)
    };
    let (is_lost, is_puzzle) =
        (record.outcome() == Outcome::Lost, play.puzzle.is_some() || play.about.lesson.is_some());
    let buttons = match play.onward() {
        Some((name, _)) => row![plain(Shortcut::Review), button(name, Shortcut::NextPuzzle, Emphasis::Primary)],
        None if is_lost && is_puzzle => {
            row![again(Emphasis::Normal), button(tr!("take-back"), Shortcut::TakeBack, Emphasis::Primary)]
        }
        None => row![
            plain(Shortcut::Review),
            record.title.is_none().then(|| plain(Shortcut::SameBoard)),
            again(Emphasis::Primary)
        ],
    };
    let shows_metrics = width >= 700.0 && !play.about.is_lost_puzzle;
    let metrics = shows_metrics.then(|| {
        if is_lost { figures::progress(record) } else { figures::metrics(record.recording.metrics()) }
            .spacing(if roomy { 22 } else { 10 })
    });
    row![words, metrics, buttons.spacing(if roomy { GAP } else { 4.0 })]
        .spacing(if roomy { 20 } else { 10 })
        .align_y(Center)
        .into()
}
