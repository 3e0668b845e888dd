//! The probability overlay, which follows a position as it changes.

use std::sync::Arc;

use iced::Task;

use crate::game::View;
use crate::render::Scene;
use crate::solver::{Percent, Probabilities};
use crate::tr;
use crate::ui::context::job::{Answer, Job};

#[derive(Debug, Default)]
pub struct Overlay {
    pub on: bool,
    found: Option<Arc<Probabilities>>,
    solving: Job,
}

pub type Solved = Answer<Option<Arc<Probabilities>>>;

impl Overlay {
    /// Sets out to solve this position. The last answer shows until then, or the overlay would blink at every move.
    pub fn follow(&mut self, view: &View) -> Task<Solved> {
        self.solving.cancel();
        self.found.take_if(|_| !self.on);
        // Flags do not change the probabilities, so an answer holds for as long as the same cells are open.
        if !self.on || self.found.as_ref().is_some_and(|found| found.fits(view)) {
            return Task::none();
        }
        let view = view.clone();
        self.solving.run(move |cancel| Probabilities::of(&view, cancel).ok().map(Arc::new))
    }

    pub fn accept(&mut self, solved: Solved) {
        if let Some(found) = solved.fresh() {
            self.found = found;
        }
    }

    pub fn draw(&self, scene: &mut Scene) {
        self.found.iter().for_each(|found| scene.show_probabilities(found));
    }

    /// What the overlay cannot show on the cells.
    pub fn remark(&self) -> Option<String> {
        let found = self.found.as_ref()?;
        if !found.is_exact() {
            return Some(tr!("overlay-partial"));
        }
        found.risk_away_from_numbers().map(|risk| tr!("overlay-elsewhere", risk = Percent(risk).to_string()))
    }
}
