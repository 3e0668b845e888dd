//! The order in which to decide the candidates.
//!
//! A tie is a set of candidates that share a mine, a lone cell or a hub, or two that are linked. The partial solutions
//! multiply with the ties that have both decided and undecided members, so the order should keep those few throughout.

use std::collections::BTreeMap;

use super::problem::{Hub, Problem};
use crate::board::Pos;
use crate::solver::engine::{Budget, Work};
use crate::solver::error::SolveError;

/// The directions of the straight sweeps, as the weights of a candidate's column and row.
const DIRECTIONS: [(i32, i32); 10] =
    [(256, 1), (256, -1), (1, 256), (-1, 256), (4, 1), (4, -1), (2, 1), (2, -1), (1, 1), (1, -1)];
/// How often each candidate is moved.
const PASSES: usize = 4;
/// Another direction is tried only while the estimated work is more than this times the square of those tried.
const WORTH_TRYING: f64 = 8000.0;
/// How much the partial solutions multiply for each unit in the weight of the ties that are cut.
const GROWTH: f64 = 1.16;
/// Ties of a greater weight would need more bits than a sweep has.
const WIDEST: usize = 270;

/// The indices of the remaining candidates. It begins with the best of some straight sweeps, and then moves one
/// candidate at a time to the best place nearby.
pub(super) fn narrowest(problem: &Problem, budget: &mut Budget) -> Result<Vec<usize>, SolveError> {
    let (candidates, ties) = (&problem.candidates, Ties::of(problem));
    let straight = |(across, down): (i32, i32)| {
        let mut order: Vec<usize> = (0..candidates.len()).filter(|&index| !candidates[index].dropped).collect();
        order.sort_by_key(|&index| {
            across * i32::from(candidates[index].pos.x) + down * i32::from(candidates[index].pos.y)
        });
        Order::new(order, &ties)
    };
    let mut orders = Vec::from(DIRECTIONS.map(straight));
    orders.sort_by(|a, b| a.work().total_cmp(&b.work()));
    if orders[0].widths.iter().any(|&width| width as usize > WIDEST) {
        return Err(SolveError::TooComplex);
    }
    let mut best: Option<Order> = None;
    for (tried, mut order) in (0..).zip(orders) {
        if best.as_ref().is_some_and(|best| best.work() < WORTH_TRYING * f64::from(tried * tried)) {
            break;
        }
        for _ in 0..PASSES {
            budget.spend(Work::Group, 12 * order.candidates.len())?;
            order.candidates.clone().into_iter().for_each(|candidate| order.sift(candidate));
        }
        best = best.filter(|best| best.work() <= order.work()).or(Some(order));
    }
    Ok(best.expect("the first order is always tried").candidates)
}

struct Tie {
    members: Vec<usize>,
    /// A hub counts double, as it also affects how the clusters can be joined.
    weight: i32,
}

struct Ties {
    all: Vec<Tie>,
    /// For each candidate, the indices of its ties.
    by_candidate: Vec<Vec<usize>>,
    /// Roughly how many partial solutions there are, by the weight of the ties that are cut.
    partials: Vec<f64>,
}

impl Ties {
    fn of(problem: &Problem) -> Self {
        #[derive(PartialEq, Eq, PartialOrd, Ord)]
        enum Shared {
            Cell(Pos),
            Hub(Hub),
            Link(usize, usize),
        }
        let mut members: BTreeMap<Shared, Vec<usize>> = BTreeMap::new();
        for (index, candidate) in problem.candidates.iter().enumerate().filter(|(_, candidate)| !candidate.dropped) {
            let cells = candidate.cells().map(Shared::Cell);
            let links = candidate.links.iter().map(|&link| Shared::Link(link.min(index), link.max(index)));
            for shared in cells.chain(links).chain(candidate.hubs.iter().map(|&hub| Shared::Hub(hub))) {
                members.entry(shared).or_default().push(index);
            }
        }
        let partials = std::iter::successors(Some(1.0), |partials| Some(partials * GROWTH)).take(WIDEST + 1).collect();
        let mut ties = Self { all: Vec::new(), by_candidate: vec![Vec::new(); problem.candidates.len()], partials };
        for (shared, members) in members.into_iter().filter(|(_, members)| members.len() > 1) {
            members.iter().for_each(|&member| ties.by_candidate[member].push(ties.all.len()));
            let weight = if matches!(shared, Shared::Hub(_)) { 2 } else { 1 };
            ties.all.push(Tie { members, weight });
        }
        ties
    }

    fn partials(&self, width: i32) -> f64 {
        self.partials[(width as usize).min(WIDEST)]
    }
}

struct Order<'a> {
    ties: &'a Ties,
    candidates: Vec<usize>,
    /// Where each candidate is in the order.
    places: Vec<usize>,
    /// The weight of the ties that are cut once each number of candidates has been decided, from none to all.
    widths: Vec<i32>,
}

impl<'a> Order<'a> {
    /// How many places a candidate is moved at most.
    const REACH: usize = 24;

    fn new(candidates: Vec<usize>, ties: &'a Ties) -> Self {
        let mut places = vec![0; ties.by_candidate.len()];
        candidates.iter().enumerate().for_each(|(place, &candidate)| places[candidate] = place);
        let mut widths = vec![0; candidates.len() + 1];
        for tie in &ties.all {
            let (first, last) = span(tie.members.iter().map(|&member| places[member]));
            widths[first + 1] += tie.weight;
            widths[last + 1] -= tie.weight;
        }
        (1..widths.len()).for_each(|decided| widths[decided] += widths[decided - 1]);
        Self { ties, candidates, places, widths }
    }

    fn work(&self) -> f64 {
        self.widths.iter().map(|&width| self.ties.partials(width)).sum()
    }

    /// Moves a candidate to the place within reach that leaves the least work.
    fn sift(&mut self, candidate: usize) {
        let (ties, from) = (self.ties, self.places[candidate]);
        let (start, end) = (from.saturating_sub(Self::REACH), (from + Self::REACH).min(self.candidates.len() - 1));
        // What deciding the candidate adds to the width, if the others ahead of place `start + i` are decided.
        let mut added = [0; 2 * Order::REACH + 3];
        for tie in ties.by_candidate[candidate].iter().map(|&tie| &ties.all[tie]) {
            let (first, last) =
                span(tie.members.iter().filter(|&&member| member != candidate).map(|&member| self.places[member]));
            added[0] += tie.weight;
            [first, last].into_iter().for_each(|place| added[(place + 1).clamp(start, end + 2) - start] -= tie.weight);
        }
        (1..added.len()).for_each(|index| added[index] += added[index - 1]);

        // Passing the candidate at a place changes one width: its index, and what it becomes.
        let passing = |place: usize| match place < from {
            true => (place + 1, self.widths[place] + added[place - start]),
            false => (place, self.widths[place + 1] - added[place + 1 - start]),
        };
        let pass = |change: &mut f64, place: usize| {
            let (index, width) = passing(place);
            *change += ties.partials(width) - ties.partials(self.widths[index]);
            Some((*change, place))
        };
        let moves = (start..from).rev().scan(0.0, pass).chain((from + 1..=end).scan(0.0, pass));
        let Some((_, to)) = moves.filter(|&(change, _)| change <= 0.0).min_by(|a, b| a.0.total_cmp(&b.0)) else {
            return;
        };

        let moved = from.min(to)..=from.max(to);
        let widths: Vec<_> = moved.clone().filter(|&place| place != from).map(passing).collect();
        widths.into_iter().for_each(|(index, width)| self.widths[index] = width);
        if to < from {
            self.candidates[to..=from].rotate_right(1);
        } else {
            self.candidates[from..=to].rotate_left(1);
        }
        moved.for_each(|place| self.places[self.candidates[place]] = place);
    }
}

fn span(places: impl Iterator<Item = usize>) -> (usize, usize) {
    places.fold((usize::MAX, 0), |(first, last), place| (first.min(place), last.max(place)))
}
