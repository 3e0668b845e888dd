//! Chooses the cells that are worth scoring, and scores the best of them again at greater depths.

use super::effort::{Effort, Shortlist};
use super::lookahead::Lookahead;
use super::risks::Risks;
use super::toss::Tosses;
use crate::solver::engine::{Budget, Offset, Site, State, Survey};
use crate::solver::error::SolveError;

/// How many interior cells the lookahead is given to choose its later clicks from.
const LATER_INTERIOR: usize = 8;
/// A cell is not scored if its safety, with its bonus, is below this share of that of the safest living cell.
const LEAST_SAFETY: f64 = 0.9;
/// How much of the loss to a toss counts for a cell that averts it.
const TOSS_WEIGHT: f64 = 0.8;
/// The weight of a deeper score against the one before it.
const DEEPER_WEIGHT: f64 = 0.7;

#[derive(Debug, Clone, Copy)]
struct Candidate {
    cell: Site,
    safety: f64,
    /// What the score is multiplied by for the tosses that the cell averts.
    bonus: f64,
    score: f64,
}

pub(super) struct Ranking<'a> {
    pub survey: &'a Survey,
    pub risks: &'a Risks,
    pub tosses: &'a mut Tosses,
}

impl Ranking<'_> {
    /// At least the `count` best living cells, if there are so many, the best first. If the budget runs out, they are
    /// the best of those that were scored.
    pub fn best(&mut self, count: usize, effort: Effort, budget: &mut Budget) -> Result<Vec<Site>, SolveError> {
        let shortlists = effort.shortlists();
        let mut ranked = Vec::new();
        let mut interior = self.promising_interior();
        let mut result = self.score_all(&interior, count, shortlists[0], &mut ranked, budget);

        let scored = ranked.iter().map(|candidate| candidate.cell).filter(|&cell| self.risks.is_interior(cell));
        interior.splice(..0, scored.take(LATER_INTERIOR / 2));
        interior.truncate(LATER_INTERIOR);
        let mut contenders = ranked.len();
        for (depth, shortlist) in (1..).zip(shortlists) {
            let is_close = |candidate: &&Candidate| candidate.score >= ranked[0].score * (1.0 - shortlist.margin);
            contenders = ranked[..contenders].iter().take(shortlist.most).take_while(is_close).count();
            if result.is_ok() && contenders > 1 {
                result = self.deepen(&mut ranked[..contenders], depth, &mut Lookahead { budget, interior: &interior });
            }
        }
        match result {
            Ok(()) | Err(SolveError::TooComplex) => Ok(ranked.iter().map(|candidate| candidate.cell).collect()),
            Err(error) => Err(error),
        }
    }

    /// The interior cells that are likeliest to settle something: those with few unknown neighbours, as in a corner,
    /// and those two steps in line from a number. Those with the fewest unknown neighbours come first.
    fn promising_interior(&self) -> Vec<Site> {
        const IN_LINE: [Offset; 4] = [Offset::new(0, -2), Offset::new(-2, 0), Offset::new(2, 0), Offset::new(0, 2)];
        let (known, lattice) = (self.survey.known(), self.survey.known().lattice());
        let interior =
            lattice.sites().filter(|&cell| known.state(cell) == State::Unknown && self.risks.is_interior(cell));
        let mut cells: Vec<_> = interior.map(|cell| (known.around(cell, State::Unknown).len(), cell)).collect();
        cells.retain(|&(unknown, _)| unknown > 0);
        let fewest = cells.iter().min().copied();
        let faces_number = |cell| IN_LINE.iter().any(|&offset| known.clue(lattice.step(cell, offset)).left > 0);
        cells.retain(|&(unknown, cell)| unknown <= 3 || faces_number(cell) || Some((unknown, cell)) == fewest);
        cells.sort_unstable();
        cells.into_iter().map(|(_, cell)| cell).collect()
    }

    /// Scores two clicks deep, keeping in `ranked` each cell that is among the `count` best or makes the shortlist.
    fn score_all(
        &mut self,
        interior: &[Site],
        count: usize,
        Shortlist { most, margin }: Shortlist,
        ranked: &mut Vec<Candidate>,
        budget: &mut Budget,
    ) -> Result<(), SolveError> {
        let (survey, risks) = (self.survey, self.risks);
        let mut cells: Vec<_> =
            survey.safeties().chain(interior.iter().map(|&cell| (cell, survey.interior().1))).collect();
        cells.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut safest = 0.0;
        for (cell, safety) in cells {
            let score_of = |place: usize| ranked.get(place - 1).map_or(0.0, |candidate| candidate.score);
            let floor = score_of(count).min(score_of(most).max(score_of(1) * (1.0 - margin)));
            let bonus = |averted: f64| 1.0 + TOSS_WEIGHT * averted.min(safety) / safety;
            let cutoff = if ranked.len() < count { 0.0 } else { safest * LEAST_SAFETY };
            // Each test is costlier and tighter than the one before.
            let is_hopeless = |averted: f64| safety * bonus(averted) <= floor.max(cutoff);
            if is_hopeless(risks.at(cell)) || is_hopeless(Tosses::most_averted(survey, risks, cell)) {
                continue;
            }
            let averted = self.tosses.averted(survey, risks, cell, budget)?;
            if is_hopeless(averted) {
                continue;
            }
            let bonus = bonus(averted);
            let Some(score) = Lookahead { budget, interior: &[] }.score(survey, (cell, safety), 0, floor / bonus)?
            else {
                continue;
            };
            safest = safety.max(safest);
            if score > floor / bonus {
                let score = score * bonus;
                let place = ranked.partition_point(|other| other.score >= score - Risks::ROUNDING);
                ranked.insert(place, Candidate { cell, safety, bonus, score });
            }
        }
        Ok(())
    }

    /// Puts the contenders in the order of their scores at this depth, unless the budget runs out first. The score of
    /// one that is beaten is only an upper bound.
    fn deepen(&self, contenders: &mut [Candidate], depth: usize, lookahead: &mut Lookahead) -> Result<(), SolveError> {
        let mut scores = Vec::with_capacity(contenders.len());
        let mut best: f64 = 0.0;
        for &Candidate { cell, safety, bonus, score } in &*contenders {
            let floor = (best - (1.0 - DEEPER_WEIGHT) * score) / (DEEPER_WEIGHT * bonus);
            let deeper = lookahead.score(self.survey, (cell, safety), depth, floor)?.unwrap_or(0.0);
            let score = (1.0 - DEEPER_WEIGHT) * score + DEEPER_WEIGHT * deeper * bonus;
            best = best.max(score);
            scores.push(score);
        }
        contenders.iter_mut().zip(scores).for_each(|(candidate, score)| candidate.score = score);
        contenders.sort_by(|a, b| b.score.total_cmp(&a.score));
        Ok(())
    }
}
