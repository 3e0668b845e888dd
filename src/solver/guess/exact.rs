//! The exact chance of winning, which is the product of the chances of clearing each region.

use super::endgame::Endgame;
use super::region::Region;
use crate::solver::engine::{Budget, Site, Survey};
use crate::solver::error::{Cancelled, SolveError, within_budget};

/// A region under perfect play.
#[derive(Debug)]
struct Solved {
    endgame: Endgame,
    best: Site,
    chance: f64,
}

/// Perfect play in as many regions of a position as have few enough layouts.
#[derive(Debug)]
pub(super) struct Exact {
    regions: Vec<Solved>,
    /// Whether those are all the regions.
    complete: bool,
}

impl Exact {
    pub fn of(survey: &Survey, budget: &mut Budget) -> Result<Self, Cancelled> {
        let mut solve = |region: &Region| -> Result<Solved, SolveError> {
            let mut endgame = Endgame::new(survey, region, budget)?;
            let (best, chance) = endgame.best(budget)?;
            Ok(Solved { endgame, best, chance })
        };
        let sealed: Vec<Region> = survey.diagrams().filter_map(|diagram| Region::sealed(survey, diagram)).collect();
        let mut regions = Vec::new();
        for region in &sealed {
            regions.extend(within_budget(solve(region))?);
        }
        let layouts_of_rest =
            regions.iter().fold(survey.layouts(), |all, solved| all / solved.endgame.layouts() as f64);
        let mut complete = false;
        if regions.len() == sealed.len()
            && layouts_of_rest.round() <= Endgame::MOST_LAYOUTS as f64
            && let Some(rest) = Region::rest(survey, &sealed)
        {
            if rest.cells().next().is_some() {
                regions.extend(within_budget(solve(&rest))?);
                complete = regions.len() > sealed.len();
            } else {
                complete = true;
            }
        }
        Ok(Self { regions, complete })
    }

    /// A cell that no other beats. Regions can be played in any order, so one that is solved is enough to find it.
    pub fn best(&self) -> Option<Site> {
        self.regions.first().map(|solved| solved.best)
    }

    pub fn win_chance(&self) -> Option<f64> {
        self.complete.then(|| self.regions.iter().map(|solved| solved.chance).product())
    }

    /// The chance of winning by opening this cell, which is not a proven mine, and playing perfectly from there.
    pub fn win_chance_after(&mut self, cell: Site, budget: &mut Budget) -> Result<Option<f64>, Cancelled> {
        if !self.complete {
            return Ok(None);
        }
        let chance = |solved: &mut Solved| Ok(solved.endgame.chance_after(cell, budget)?.unwrap_or(solved.chance));
        within_budget(self.regions.iter_mut().map(chance).product())
    }
}
