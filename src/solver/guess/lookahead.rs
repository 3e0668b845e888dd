//! Scores a guess by the chance of surviving it and the next few clicks.

use arrayvec::ArrayVec;

use super::risks::Risks;
use crate::solver::engine::{Budget, Site, State, Survey};
use crate::solver::error::SolveError;

/// Numbers that together are less likely than this share of a cell's safety are not looked at.
const NEGLIGIBLE: f64 = 0.003;

/// How many of the safest cells are tried as a later click.
const BREADTH: usize = 4;
/// The weight of the second safest cell in the value of a position, as the safest may lead nowhere.
const SECOND_CELL: f64 = 0.2;

/// A search through the numbers that cells could show. It passes over dead cells, which would only put off a risk.
pub(super) struct Lookahead<'a, 'b> {
    pub budget: &'a mut Budget<'b>,
    /// Interior cells that are worth trying as later clicks, the best first.
    pub interior: &'a [Site],
}

impl Lookahead<'_, '_> {
    /// The chance of surviving this cell and `depth + 1` more clicks, or `None` if the cell is dead. Once the score is
    /// sure not to exceed `floor`, it gives some value that does not either.
    pub fn score(
        &mut self,
        survey: &Survey,
        (cell, safety): (Site, f64),
        depth: usize,
        floor: f64,
    ) -> Result<Option<f64>, SolveError> {
        let (mut score, mut unseen) = (0.0, safety);
        for number in numbers_by_likelihood(survey, cell) {
            let Some(next) = survey.after(cell, number, self.budget)? else { continue };
            let chance = next.share_of(survey);
            if chance > safety * (1.0 - Risks::ROUNDING) {
                return Ok(None);
            }
            unseen -= chance;
            score += chance * self.outlook(&next, depth, (floor - score - unseen) / chance)?;
            if score + unseen <= floor {
                return Ok(Some(score + unseen));
            }
            if unseen < NEGLIGIBLE * safety {
                break;
            }
        }
        Ok(Some(score * safety / (safety - unseen)))
    }

    /// The chance of surviving `depth + 1` clicks from a position, with `floor` as for [`Self::score`].
    fn outlook(&mut self, survey: &Survey, depth: usize, floor: f64) -> Result<f64, SolveError> {
        let living = self.safest_living(survey, if depth == 0 { 2 } else { BREADTH })?;
        let (interior_cells, interior_safety) = survey.interior();
        let mut safeties: ArrayVec<f64, { BREADTH + 2 }> = living.iter().map(|&(_, safety)| safety).collect();
        safeties.extend(std::iter::repeat_n(interior_safety, interior_cells.min(2)));
        safeties.sort_by(|a, b| b.total_cmp(a));
        let Some(&safest) = safeties.first() else {
            // Only dead cells are left, so one of those is the next click.
            return Ok(survey.safeties().map(|(_, safety)| safety).reduce(f64::max).unwrap_or(1.0));
        };
        let estimate = safest + SECOND_CELL * (safeties.get(1).unwrap_or(&safest) - safest);
        // With a safe cell for each click that is left, and one more, there is nothing to search.
        if depth == 0 || safest <= floor || safeties.get(depth + 1) == Some(&1.0) {
            return Ok(estimate);
        }

        let mut candidates: ArrayVec<_, { BREADTH + 1 }> = living.into_iter().collect();
        if candidates.first().is_some_and(|&(_, safety)| safety == 1.0) {
            // Safe cells can be opened in any order.
            candidates.truncate(1);
        } else {
            let known = survey.known();
            let untouched = |cell: &&Site| known.state(**cell) == State::Unknown && !known.touches_number(**cell);
            candidates.extend(self.interior.iter().filter(untouched).take(1).map(|&cell| (cell, interior_safety)));
            candidates.sort_by(|a, b| b.1.total_cmp(&a.1));
        }
        let mut best = None;
        for candidate in candidates {
            let floor = floor.max(best.unwrap_or(0.0));
            let score =
                if candidate.1 > floor { self.score(survey, candidate, depth - 1, floor)? } else { Some(candidate.1) };
            best = best.into_iter().chain(score).reduce(f64::max);
        }
        Ok(best.unwrap_or(estimate))
    }

    /// Up to `count` of the safest cells that are neither dead nor interior, the safest first.
    fn safest_living(&mut self, survey: &Survey, count: usize) -> Result<ArrayVec<(Site, f64), BREADTH>, SolveError> {
        let mut cells: Vec<(Site, f64)> = survey.safeties().filter(|&(_, safety)| safety > 0.0).collect();
        let mut living = ArrayVec::new();
        while living.len() < count
            && let Some(safest) =
                (0..cells.len()).reduce(|best, next| if cells[next].1 > cells[best].1 { next } else { best })
        {
            let cell = cells.swap_remove(safest);
            if !survey.is_dead(cell.0, self.budget)? {
                living.push(cell);
            }
        }
        Ok(living)
    }
}

/// The numbers that a cell could show, with the likeliest roughly first, so that a poor cell is given up soonest.
fn numbers_by_likelihood(survey: &Survey, cell: Site) -> ArrayVec<u8, 9> {
    let known = survey.known();
    let (mines, unknown) =
        (known.around(cell, State::Mine).len() as u8, known.around(cell, State::Unknown).len() as u8);
    let around = known.lattice().around(cell);
    let (mut expected, mut interior) = (f64::from(mines), unknown);
    for (_, safety) in
        survey.safeties().filter(|(next, _)| around.contains(next) && known.state(*next) == State::Unknown)
    {
        expected += 1.0 - safety;
        interior -= 1;
    }
    expected += f64::from(interior) * (1.0 - survey.interior().1);
    let mut numbers: ArrayVec<u8, 9> = (mines..=mines + unknown).collect();
    numbers.sort_by(|&a, &b| (f64::from(a) - expected).abs().total_cmp(&(f64::from(b) - expected).abs()));
    numbers
}
