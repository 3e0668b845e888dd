//! A pack's puzzles, each face down with its difficulty and the player's best.

use std::sync::Arc;

use iced::widget::{button, column, container, row, space};
use iced::{Center, Fill, Size};

use super::{Message, Puzzles};
use crate::data::{Course, LayoutHash, Run, Standing, pictures};
use crate::locale::seconds;
use crate::tr;
use crate::ui::context::Context;
use crate::ui::context::request::Request;
use crate::ui::theme::{self, Emphasis, GAP, MARGIN, Surface, Tone};
use crate::ui::widget::List;
use crate::ui::widget::controls::{action, cut_to, empty_state, label, stretch};
use crate::ui::{Element, widget};

const NARROWEST: f32 = 216.0;
const HEIGHT: f32 = 200.0;

pub fn sidebar_width(context: &Context) -> f32 {
    if context.compact() { 210.0 } else { 270.0 }
}

/// The space to either side of the cards.
pub fn edge(context: &Context) -> f32 {
    if context.compact() { MARGIN } else { 2.0 * MARGIN }
}

/// The width for a row of cards, each with a gap after it.
fn room(context: &Context) -> f32 {
    context.window.width - sidebar_width(context) - 2.0 * edge(context) + MARGIN
}

pub fn columns(context: &Context) -> usize {
    ((room(context) / (NARROWEST + MARGIN)) as usize).max(1)
}

pub fn view<'a>(puzzles: &'a Puzzles, course: &'a Arc<Course>, context: &Context) -> Element<'a, Message> {
    if course.puzzles.is_empty() {
        let edit = action(tr!("edit-pack"), None, Emphasis::Primary)
            .on_press(Message::Ask(Request::EditPack(course.edit().into())));
        return empty_state(tr!("pack-empty"), tr!("pack-empty-advice"), edit);
    }
    let columns = columns(context);
    let width = room(context) / columns as f32 - MARGIN;
    let line = |line: usize| {
        let slot = |place| {
            if place < course.puzzles.len() { card(puzzles, course, place, width) } else { space().width(Fill).into() }
        };
        row((line * columns..).take(columns).map(slot))
            .spacing(MARGIN)
            .padding([0.0, edge(context)])
            .height(HEIGHT)
            .into()
    };
    List::new(course.puzzles.len().div_ceil(columns), HEIGHT + MARGIN, puzzles.viewport, Message::Scrolled, line).into()
}

fn card<'a>(puzzles: &Puzzles, course: &'a Arc<Course>, place: usize, width: f32) -> Element<'a, Message> {
    let ((saved, standing), is_current) = (&course.puzzles[place], puzzles.current() == Some(place));
    let design = &saved.design;
    let board =
        widget::thumbnail(LayoutHash::of(&design.layout), Size::new(width - 28.0, 124.0), || pictures::covered(design));
    let title = if design.title.is_empty() { tr!("untitled") } else { design.title.clone() };
    let note = |(words, tone): (String, Tone)| label(words).size(theme::SMALL).class(tone);
    let state = match describe(*standing) {
        Some(described) => described,
        None if is_current => (tr!("puzzle-next"), Tone::Warning),
        None => (tr!("puzzle-unplayed"), Tone::Muted),
    };
    // A result with mistakes takes the whole line.
    let has_room = standing.best.or(standing.unsolved).is_none_or(|run| run.mistakes == 0);
    let rating = has_room.then(|| puzzles.ratings.label(&design.layout));
    let face = column![
        container(board).center_x(Fill),
        row![label((place + 1).to_string()).font(theme::BOLD), cut_to(&title, width - 56.0)]
            .spacing(GAP)
            .padding(iced::padding::top(4)),
        row![note(state), stretch(), rating.map(note)].align_y(Center),
    ];
    let face = container(face.spacing(3)).padding(13).width(Fill).height(Fill).clip(true);
    // The ring's soft edge must lie within the button, or tiny-skia leaves it behind on the next screen.
    button(face.class(if is_current { Surface::Current } else { Surface::Card }))
        .padding(1)
        .class(Emphasis::Row { chosen: false })
        .width(Fill)
        .on_press(Message::Ask(Request::PlayPuzzle(course.clone(), place)))
        .into()
}

/// The best solution, or else how the tries so far have gone.
fn describe(standing: Standing) -> Option<(String, Tone)> {
    standing.best.map(solved).or(standing.unsolved.map(unsolved))
}

pub fn solved(run: Run) -> (String, Tone) {
    let words = tr!("puzzle-solved", mistakes = run.mistakes, time = seconds(run.time_ms));
    (words, if run.mistakes == 0 { Tone::Good } else { Tone::Plain })
}

pub fn unsolved(run: Run) -> (String, Tone) {
    (tr!("puzzle-unsolved", mistakes = run.mistakes), Tone::Muted)
}
