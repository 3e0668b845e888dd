//! Whether layouts need a guess and how hard they are, worked out in the background and remembered.

use std::collections::HashMap;

use iced::Task;

use crate::board::Layout;
use crate::data::{LayoutHash, labels};
use crate::solver::Verdict;
use crate::ui::context::job::{Answer, Job};
use crate::ui::theme::Tone;

/// The first answer is for about a screenful, so that it comes at once however long the list is.
const BATCH: usize = 24;

#[derive(Debug, Default)]
pub struct Ratings {
    known: HashMap<LayoutHash, Verdict>,
    /// The next to be rated is last.
    waiting: Vec<Layout>,
    rating: Job,
}

pub type Rated = Answer<Vec<(LayoutHash, Verdict)>>;

impl Ratings {
    /// Sets out to rate these, in the place of any that were still waiting.
    pub fn rate<'a>(&mut self, layouts: impl DoubleEndedIterator<Item = &'a Layout>) -> Task<Rated> {
        self.waiting = layouts.rev().filter(|layout| self.verdict(layout).is_none()).cloned().collect();
        self.go_on()
    }

    pub fn accept(&mut self, rated: Rated) -> Task<Rated> {
        let Some(rated) = rated.fresh() else { return Task::none() };
        self.known.extend(rated);
        self.go_on()
    }

    fn go_on(&mut self) -> Task<Rated> {
        let batch = self.waiting.split_off(self.waiting.len().saturating_sub(BATCH));
        if batch.is_empty() {
            return Task::none();
        }
        self.rating.run(move |cancel| {
            batch
                .iter()
                .filter_map(|layout| Some((LayoutHash::of(layout), Verdict::of(layout, cancel).ok()?)))
                .collect()
        })
    }

    pub fn verdict(&self, layout: &Layout) -> Option<&Verdict> {
        self.known.get(&LayoutHash::of(layout))
    }

    /// Whether it is known that a player may have to guess.
    pub fn is_unfair(&self, layout: &Layout) -> bool {
        matches!(self.verdict(layout), Some(Verdict::NeedsGuess(_) | Verdict::NoStart))
    }

    /// A word or two, which are none until the layout is rated.
    pub fn label(&self, layout: &Layout) -> (String, Tone) {
        let words = self.verdict(layout).map(labels::rating).unwrap_or_default();
        let is_faulty = self.is_unfair(layout) || matches!(self.verdict(layout), Some(Verdict::Cleared));
        (words, if is_faulty { Tone::Warning } else { Tone::Muted })
    }
}
