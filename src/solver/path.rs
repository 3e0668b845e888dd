//! Every deduction that clears a layout, in order.

use super::difficulty::{Ascent, Rating};
use super::engine::{Budget, Playthrough, Reasoning, State};
use super::error::{Cancelled, SolveError, within_budget};
use super::proof::Proof;
use crate::board::{Grid, Layout, Pos};
use crate::cancel::Cancel;
use crate::game::{Seen, View};

/// One deduction of a [`SolvePath`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PathStep {
    /// As difficulty counts it, so a mine counter at zero is one number.
    pub reasoning: Reasoning,
    pub proof: Proof,
}

/// The deductions that lead from a layout's start cells as far as logic goes, the simplest first at every point.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SolvePath {
    layout: Layout,
    steps: Vec<PathStep>,
    /// After how many steps each cell is open or is a known mine.
    known_after: Grid<Option<u32>>,
}

/// What a hard step takes, where both a chain and the mine count prove something.
#[derive(Clone, Copy, PartialEq, Eq)]
enum HardStep {
    ChainsFirst,
    Everything,
}

impl SolvePath {
    /// The path stops short where the layout needs a guess or is too complex. Without a start cell it is empty.
    ///
    /// It has as many hard steps as the layout's [`Rating`].
    pub fn of(layout: &Layout, cancel: &Cancel) -> Result<Self, Cancelled> {
        // A chain is easier to follow than the mine count, so a hard step takes only what chains prove. Now and then
        // what the count would have added to it is missed later, at the price of a hard step that the rating lacks.
        let path = Self::trace(layout, HardStep::ChainsFirst, cancel)?;
        let hard_steps = path.steps.iter().filter(|step| step.reasoning.is_hard()).count();
        if hard_steps > 1 && Rating::of(layout, cancel)?.is_some_and(|rating| rating.hard_steps != hard_steps) {
            return Self::trace(layout, HardStep::Everything, cancel);
        }
        Ok(path)
    }

    fn trace(layout: &Layout, takes: HardStep, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut path =
            Self { layout: layout.clone(), steps: Vec::new(), known_after: Grid::filled(layout.size(), None) };
        if layout.starts().next().is_none() {
            return Ok(path);
        }
        let mut play = Playthrough::new(layout, layout.starts());
        // Shortening chains has a budget of its own, so that it can never cut the path short.
        let (mut solving, mut shortening) = (Ascent::budget(cancel), Budget::of_searches(2, cancel));
        let mut recorded = 0;
        loop {
            play.flood(|_, _| ());
            let settled = play.logic.known.settled();
            for &site in &settled[std::mem::replace(&mut recorded, settled.len())..] {
                path.known_after[play.lattice().pos(site)] = Some(path.steps.len() as u32);
            }
            let Some(step) = within_budget(next_step(&mut play, takes, &mut solving, &mut shortening))?.flatten()
            else {
                break;
            };
            path.steps.push(step);
        }
        Ok(path)
    }

    pub fn steps(&self) -> &[PathStep] {
        &self.steps
    }

    /// The index of the step that opens a cell or finds its mine. There is none for a cell that the start opens.
    pub fn step_of(&self, pos: Pos) -> Option<usize> {
        (self.known_after[pos]? as usize).checked_sub(1)
    }

    /// What shows after this many steps, with a flag on each mine that they found.
    pub fn view_after(&self, steps: usize) -> View {
        let seen = |pos| match self.known_after[pos].is_some_and(|after| after as usize <= steps) {
            false => Seen::BLANK,
            true if self.layout.is_mine(pos) => Seen::FLAG,
            true => Seen::Open(self.layout.number(pos)),
        };
        View::new(Grid::from_fn(self.layout.size(), seen), self.layout.spec().mines())
    }
}

fn next_step(
    play: &mut Playthrough,
    takes: HardStep,
    solving: &mut Budget,
    shortening: &mut Budget,
) -> Result<Option<PathStep>, SolveError> {
    if play.unreached() == 0 {
        return Ok(None);
    }
    let logic = &mut play.logic;
    let settled = logic.known.settled().len();
    let is_counter_at_zero = logic.known.mines_left() == 0;
    let local = if is_counter_at_zero { logic.single_step()? } else { logic.local_step()? };
    if let Some(step) = local {
        let proof = Proof::of_local_step(step, &logic.known.settled()[settled..], &logic.known);
        return Ok(Some(PathStep { reasoning: step.reasoning(), proof }));
    }
    let old = logic.known.clone();
    if is_counter_at_zero {
        let rest = old.lattice().sites().filter(|&site| old.state(site) == State::Unknown);
        rest.for_each(|site| logic.known.settle(site, false));
        return Ok(Some(PathStep { reasoning: Reasoning::OneNumber, proof: Proof::of_count(old, &logic.known) }));
    }
    solving.renew();
    shortening.renew();
    let chained = logic.all_chains(solving)?;
    let counted = (!chained || takes == HardStep::Everything) && logic.mine_count(solving)?;
    let proof = match (counted, chained) {
        (true, _) => Proof::of_count(old, &logic.known),
        (false, true) => Proof::of_chains(&old, &logic.known, shortening)?,
        (false, false) => return Ok(None),
    };
    Ok(Some(PathStep { reasoning: proof.reasoning(), proof }))
}

#[cfg(test)]
mod tests;
