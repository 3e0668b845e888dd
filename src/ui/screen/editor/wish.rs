//! Asking the solver for a change.

use iced::Task;

use super::proposal::Proposal;
use super::suggestion::Suggestion;
use super::{Editor, Message};
use crate::board::{Layout, Pos};
use crate::cancel::Cancel;
use crate::solver::{self, Adjustment, Cancelled, Verdict};
use crate::tr;
use crate::ui::context::Context;
use crate::ui::context::job::Answer;
use crate::ui::context::shortcut::Shortcut;

/// What an author can ask the solver for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    BestStart,
    Fix,
    Adjust(Adjustment),
    FewerStarts,
    Scatter,
}

pub const WISHES: [(Wish, Shortcut); 6] = [
    (Wish::Scatter, Shortcut::Scatter),
    (Wish::BestStart, Shortcut::BestStart),
    (Wish::FewerStarts, Shortcut::FewerStarts),
    (Wish::Fix, Shortcut::Fix),
    (Wish::Adjust(Adjustment::Easier), Shortcut::Easier),
    (Wish::Adjust(Adjustment::Harder), Shortcut::Harder),
];

impl Wish {
    fn grant(
        self,
        layout: &Layout,
        may_change: impl Fn(Pos) -> bool,
        cancel: &Cancel,
    ) -> Result<Option<Suggestion>, Cancelled> {
        let changed = match self {
            // It takes the place of every start cell, and so is not confined to a part of the board.
            Self::BestStart => Some(layout.with_starts(solver::best_start(layout, |_| true, cancel)?)),
            Self::Fix => solver::suggest_fix(layout, may_change, cancel)?,
            Self::Adjust(adjustment) => adjustment.apply(layout, may_change, &mut rand::rng(), cancel)?,
            Self::FewerStarts => Some(solver::drop_needless_starts(layout, may_change, cancel)?),
            Self::Scatter => solver::scatter(layout, may_change, &mut rand::rng(), cancel)?,
        };
        changed.map(|layout| Ok(Suggestion { verdict: Verdict::of(&layout, cancel)?, layout })).transpose()
    }
}

impl Editor {
    pub(super) fn look_for(&mut self, wish: Wish, context: &mut Context) -> Task<Message> {
        let Some(layout) = context.or_complain(self.document.draft.layout()) else { return Task::none() };
        self.document.draft.finish();
        self.searching = true;
        let selection = self.document.draft.selection();
        let may_change = move |pos| selection.is_none_or(|region| region.contains(pos));
        let found = self.search.run(move |cancel| wish.grant(&layout, may_change, cancel).ok()?);
        found.map(move |found| Message::Found(wish, found))
    }

    pub(super) fn on_found(&mut self, wish: Wish, answer: Answer<Option<Suggestion>>, context: &mut Context) {
        let Some(found) = answer.fresh() else { return };
        self.searching = false;
        let is_rated = self.judgement.as_ref().is_some_and(|judgement| judgement.verdict.rating().is_some());
        let failure = match (found, wish) {
            (Some(found), _) if found.layout.cells() == self.document.draft.cells() => {
                return context.notify(tr!("nothing-to-change"));
            }
            (Some(found), _) => return self.proposal = Some(Proposal::Change(found)),
            (None, Wish::Adjust(_)) if !is_rated => return context.complain(tr!("adjust-needs-no-guess")),
            (None, Wish::Adjust(Adjustment::Easier)) => tr!("none-easier"),
            (None, Wish::Adjust(Adjustment::Harder)) => tr!("none-harder"),
            (None, Wish::Scatter) => tr!("no-scatter"),
            (None, Wish::Fix | Wish::BestStart | Wish::FewerStarts) => tr!("no-fix-found"),
        };
        context.complain(match self.document.draft.selection() {
            Some(_) => tr!("sentences", first = failure, second = tr!("within-selection")),
            None => failure,
        });
    }
}
