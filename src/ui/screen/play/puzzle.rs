//! The panel beside a hand-made board: its title and note, its place in its pack, and what a mistake teaches.

use std::sync::Arc;

use iced::widget::column;

use super::Message;
use crate::data::Course;
use crate::formats::layout::Design;
use crate::locale::shorten;
use crate::render::{Face, Ring, Scene};
use crate::round::{Lesson, Source};
use crate::tr;
use crate::ui::Element;
use crate::ui::context::request::{Request, Tab};
use crate::ui::theme::{self, GAP, MARGIN, Tone};
use crate::ui::widget::controls::{divider, heading, scroll, small, text};

/// What is known about a layout besides its cells. It shows for as long as that board is played.
#[derive(Debug)]
pub struct Briefing {
    pub source: Source,
    author: String,
    note: String,
    /// Its pack and its place there.
    pack: Option<(Arc<Course>, usize)>,
}

impl Briefing {
    /// A layout with nothing to say needs no panel.
    pub fn of(design: &Design, pack: Option<(Arc<Course>, usize)>) -> Option<Self> {
        let source = Source::fixed(design.layout.clone(), &design.title);
        (pack.is_some() || !design.note.is_empty()).then(|| Self {
            source,
            author: design.author.clone(),
            note: design.note.clone(),
            pack,
        })
    }

    /// Where a win leads: to the next unsolved puzzle further on, or else back to the pack.
    pub fn onward(&self) -> Option<(String, Request)> {
        let (course, place) = self.pack.as_ref()?;
        Some(match course.next_unsolved(place + 1) {
            Some(next) => (tr!("next-puzzle"), Request::PlayPuzzle(course.clone(), next)),
            None => (tr!("back-to-pack"), Request::Show(Tab::Puzzles)),
        })
    }

    pub fn view(&self, lesson: Option<&Lesson>) -> Element<'_, Message> {
        let place = match &self.pack {
            Some((course, place)) => Some(tr!(
                "puzzle-place",
                pack = shorten(&course.title, 40),
                number = place + 1,
                count = course.puzzles.len()
            )),
            None => (!self.author.is_empty()).then(|| shorten(&self.author, 60)),
        };
        let note = (!self.note.is_empty()).then(|| text(&self.note).size(15).line_height(1.4));
        let lesson = lesson.map(|lesson| {
            let headline = text(lesson.headline()).font(theme::BOLD).size(15).class(Tone::Bad);
            column![divider(), headline].extend(lesson.sentences().map(|sentence| text(sentence).into())).spacing(GAP)
        });
        let head = column![
            place.map(small),
            heading(self.source.title().map_or_else(|| tr!("untitled"), |title| shorten(title, 200)))
        ];
        scroll(column![head.spacing(4), note, lesson].spacing(12).padding(MARGIN))
    }
}

/// The position before the fatal move, with the mine, the proof, and all that was safe.
pub fn scene(lesson: &Lesson) -> Scene {
    let mut scene = Scene::of_view(&lesson.view);
    lesson.proof.iter().for_each(|proof| scene.show_proof(proof));
    scene.ring(lesson.safe.iter().copied(), Ring::Good);
    lesson.wrong_flags().for_each(|pos| scene.tiles[pos].face = Face::WrongFlag);
    scene.tiles[lesson.fatal] = Face::Fatal.into();
    scene
}
