//! The saved layouts as a list to search, for the editor and for picking one to play.

use iced::widget::text::Wrapping;
use iced::widget::{button, column, container, row};
use iced::{Center, Fill, Size, Task};

use super::ratings::{Rated, Ratings};
use crate::data::{LayoutUid, SavedLayout, pictures};
use crate::formats::layout::Design;
use crate::locale::shorten;
use crate::render::Scene;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::storage::Fallible;
use crate::ui::theme::{Emphasis, GAP, MARGIN};
use crate::ui::widget::controls::{cut_to, muted, small};
use crate::ui::widget::{self, List, Viewport};

const THUMBNAIL: Size = Size::new(56.0, 44.0);

#[derive(Debug, Default)]
pub struct Library {
    layouts: Vec<SavedLayout>,
    search: String,
    viewport: Viewport,
    /// Rises with each load, so that thumbnails are painted again.
    generation: u32,
    loading: Job,
    ratings: Ratings,
}

#[derive(Debug, Clone)]
pub enum Message {
    Loaded(Answer<Fallible<Vec<SavedLayout>>>),
    Rated(Rated),
    Search(String),
    Scrolled(Viewport),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Use {
    /// No mine is shown.
    Playing,
    Editing,
}

impl Library {
    pub fn load(&mut self, context: &Context) -> Task<Message> {
        context.storage.read(&mut self.loading, |data, _| data.layouts()).map(Message::Loaded)
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Task<Message> {
        match message {
            Message::Loaded(answer) => {
                if let Some(layouts) = context.accept(answer) {
                    (self.layouts, self.generation) = (layouts, self.generation + 1);
                    return self
                        .ratings
                        .rate(self.layouts.iter().map(|saved| &saved.design.layout))
                        .map(Message::Rated);
                }
            }
            Message::Rated(rated) => return self.ratings.accept(rated).map(Message::Rated),
            Message::Search(text) => (self.search, self.viewport.first) = (text, 0),
            Message::Scrolled(viewport) => self.viewport = viewport,
        }
        Task::none()
    }

    pub fn reveal(&mut self, place: usize) {
        self.viewport.reveal(place);
    }

    pub fn search(&self) -> &str {
        &self.search
    }

    pub fn get(&self, uid: LayoutUid) -> Option<&SavedLayout> {
        self.layouts.iter().find(|saved| saved.uid == uid)
    }

    /// The saved layout that is exactly this design.
    pub fn find(&self, design: &Design) -> Option<&SavedLayout> {
        self.layouts.iter().find(|saved| saved.design == *design)
    }

    pub fn matches(&self) -> Vec<&SavedLayout> {
        let wanted = self.search.trim().to_lowercase();
        let holds = |text: &String| wanted.is_empty() || text.to_lowercase().contains(&wanted);
        self.layouts
            .iter()
            .filter(|saved| [&saved.design.title, &saved.design.author, &saved.design.note].into_iter().any(holds))
            .collect()
    }

    pub fn view<'a, M: Clone + 'a>(
        &'a self,
        purpose: Use,
        chosen: Option<LayoutUid>,
        width: f32,
        choose: impl Fn(&SavedLayout) -> M,
        on_scroll: fn(Viewport) -> M,
    ) -> Element<'a, M> {
        let matches = self.matches();
        if matches.is_empty() {
            let advice = if self.layouts.is_empty() { tr!("library-empty") } else { tr!("library-no-match") };
            return container(muted(advice)).padding(MARGIN).height(Fill).into();
        }
        let line = |index: usize| {
            let saved: &'a SavedLayout = matches[index];
            let (design, spec) = (&saved.design, saved.design.layout.spec());
            let covered = saved.face_down || purpose == Use::Playing;
            let scene = move || if covered { pictures::covered(design) } else { Scene::silhouette(&design.layout) };
            let title = if design.title.is_empty() { tr!("untitled") } else { design.title.clone() };
            let mut facts = tr!("layout-facts", size = spec.size().to_string(), mines = spec.mines());
            if purpose == Use::Playing && !design.author.is_empty() {
                facts = format!("{facts} · {}", shorten(&design.author, 24));
            }
            let (rating, tone) = self.ratings.label(&design.layout);
            let words = column![
                cut_to(&title, width - THUMBNAIL.width - 2.5 * GAP),
                small(facts).wrapping(Wrapping::None),
                small(rating).class(tone).wrapping(Wrapping::None),
            ];
            let face = row![widget::thumbnail((saved.uid, self.generation), THUMBNAIL, scene), words]
                .spacing(GAP)
                .align_y(Center);
            button(container(face).center_y(Fill).clip(true))
                .padding([0, 10])
                .width(Fill)
                .class(Emphasis::Row { chosen: chosen == Some(saved.uid) })
                .on_press(choose(saved))
                .into()
        };
        List::new(matches.len(), 58.0, self.viewport, on_scroll, line).into()
    }
}
