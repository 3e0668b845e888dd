//! 50/50s, both those that stand and those that may be waiting.
//!
//! A toss is a few cells whose mines can lie in two ways that look the same from everywhere but a few cells nearby,
//! its watchers. If every watcher is a mine or off the board, nothing can ever settle it, and it must be guessed.

use arrayvec::ArrayVec;
use rustc_hash::FxHashMap;

use super::risks::Risks;
use crate::solver::engine::{Budget, Offset, Site, State, Survey};
use crate::solver::error::SolveError;

/// A kind of toss, in columns and rows from its top left cell.
struct Shape {
    /// Every other one is a mine, beginning with either the first or the second.
    cells: &'static [(i32, i32)],
    watchers: &'static [(i32, i32)],
}

const SHAPES: [Shape; 3] = [
    Shape { cells: &[(0, 0), (1, 0)], watchers: &[(-1, -1), (-1, 0), (-1, 1), (2, -1), (2, 0), (2, 1)] },
    Shape { cells: &[(0, 0), (0, 1)], watchers: &[(-1, -1), (0, -1), (1, -1), (-1, 2), (0, 2), (1, 2)] },
    Shape { cells: &[(0, 0), (1, 0), (1, 1), (0, 1)], watchers: &[(-1, -1), (2, -1), (-1, 2), (2, 2)] },
];

/// A toss with more unknown watchers than this is too unlikely to matter.
const MOST_WATCHERS: usize = 3;

/// What must hold for a toss to be waiting in one of its two ways: each unknown cell, and whether it is a mine.
type Arrangement = ArrayVec<(Site, bool), { 4 + MOST_WATCHERS }>;

/// Finds the tosses of a position, and remembers the chances that it has counted.
#[derive(Debug, Default)]
pub(super) struct Tosses {
    counted: FxHashMap<Arrangement, f64>,
}

impl Tosses {
    /// Whether a cell is a mine only in layouts that have a toss through it. Then opening it now loses no more than
    /// that toss would have later, and may tell something.
    pub fn is_safe_or_tossed(
        &mut self,
        survey: &Survey,
        risks: &Risks,
        cell: Site,
        budget: &mut Budget,
    ) -> Result<bool, SolveError> {
        let risk = risks.at(cell);
        let is_all_of_risk = |chance: f64| chance > risk * (1.0 - Risks::ROUNDING);
        if (risk - 0.5).abs() < Risks::ROUNDING && is_in_closed_chain(survey, cell) {
            return Ok(true);
        }
        for toss in arrangements(survey, cell, |shape| shape.cells) {
            if is_all_of_risk(most_chance(&toss, risks)) && is_all_of_risk(self.chance(survey, risks, toss, budget)?) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The share of all layouts that would be lost to the tosses which opening this cell settles or rules out.
    pub fn averted(
        &mut self,
        survey: &Survey,
        risks: &Risks,
        cell: Site,
        budget: &mut Budget,
    ) -> Result<f64, SolveError> {
        let chances = averted_by(survey, cell).map(|toss| self.chance(survey, risks, toss, budget));
        Ok(chances.sum::<Result<f64, _>>()?.min(risks.at(cell)))
    }

    /// An upper bound on [`Self::averted`], which needs no counting.
    pub fn most_averted(survey: &Survey, risks: &Risks, cell: Site) -> f64 {
        averted_by(survey, cell).map(|toss| most_chance(&toss, risks)).sum::<f64>().min(risks.at(cell))
    }

    /// Interior cells are taken as independent of the others, which they very nearly are.
    fn chance(
        &mut self,
        survey: &Survey,
        risks: &Risks,
        mut toss: Arrangement,
        budget: &mut Budget,
    ) -> Result<f64, SolveError> {
        let (interior, most) = (interior_chance(&toss, risks), most_chance(&toss, risks));
        toss.retain(|(cell, _)| !risks.is_interior(*cell));
        if toss.len() < 2 {
            return Ok(most);
        }
        if !self.counted.contains_key(&toss) {
            self.counted.insert(toss.clone(), survey.chance_of(&toss, budget)?);
        }
        Ok(interior * self.counted[&toss])
    }
}

fn chance_alone(&(cell, mine): &(Site, bool), risks: &Risks) -> f64 {
    if mine { risks.at(cell) } else { 1.0 - risks.at(cell) }
}

fn interior_chance(toss: &Arrangement, risks: &Risks) -> f64 {
    toss.iter().filter(|(cell, _)| risks.is_interior(*cell)).map(|part| chance_alone(part, risks)).product()
}

fn most_chance(toss: &Arrangement, risks: &Risks) -> f64 {
    let frontier = toss.iter().filter(|(cell, _)| !risks.is_interior(*cell));
    interior_chance(toss, risks) * frontier.map(|part| chance_alone(part, risks)).fold(1.0, f64::min)
}

fn averted_by(survey: &Survey, cell: Site) -> impl Iterator<Item = Arrangement> {
    arrangements(survey, cell, |shape| shape.cells).chain(arrangements(survey, cell, |shape| shape.watchers))
}

/// The tosses that may be waiting with this cell in one of these places of their shape.
fn arrangements(survey: &Survey, cell: Site, places: fn(&Shape) -> &[(i32, i32)]) -> impl Iterator<Item = Arrangement> {
    let lattice = survey.known().lattice();
    SHAPES.iter().flat_map(move |shape| {
        let corners = places(shape).iter().map(move |&(right, down)| lattice.step(cell, Offset::new(-right, -down)));
        corners.filter_map(|corner| arrangement(survey, shape, corner))
    })
}

fn arrangement(survey: &Survey, shape: &Shape, corner: Site) -> Option<Arrangement> {
    let known = survey.known();
    let site = |&(right, down): &(i32, i32)| known.lattice().step(corner, Offset::new(right, down));
    if !shape.cells.iter().all(|place| known.state(site(place)) == State::Unknown) {
        return None;
    }
    let mut toss: Arrangement = shape.cells.iter().map(site).zip([true, false, true, false]).collect();
    for watcher in shape.watchers.iter().map(site) {
        match known.state(watcher) {
            State::Margin | State::Mine => {}
            State::Unknown if toss.len() < shape.cells.len() + MOST_WATCHERS => toss.push((watcher, true)),
            State::Unknown | State::Safe | State::Open => return None,
        }
    }
    Some(toss)
}

/// Whether the cell is in a chain of "one mine in these two" whose two solutions look the same from everywhere else.
fn is_in_closed_chain(survey: &Survey, cell: Site) -> bool {
    let (known, lattice) = (survey.known(), survey.known().lattice());
    // The cells that are mines together with the first count +1, and the others -1.
    let (mut sides, mut pending) = (FxHashMap::from_iter([(cell, 1)]), vec![cell]);
    while let Some(member) = pending.pop() {
        let is_link = |number: &Site| (known.clue(*number).need, known.clue(*number).left) == (1, 2);
        for other in lattice.around(member).into_iter().filter(is_link).flat_map(|link| known.unknown_around(link)) {
            if !sides.contains_key(&other) {
                sides.insert(other, -sides[&member]);
                pending.push(other);
            }
        }
    }
    let can_watch =
        |site: &Site| !sides.contains_key(site) && !matches!(known.state(*site), State::Margin | State::Mine);
    let sees_no_difference = |site| lattice.around(site).iter().filter_map(|next| sides.get(next)).sum::<i32>() == 0;
    sides.values().sum::<i32>() == 0
        && sides.keys().flat_map(|&member| lattice.around(member)).filter(can_watch).all(sees_no_difference)
}
