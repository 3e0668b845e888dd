//! Decides the candidates one at a time, keeping each way to have done so that could still turn out best.

use rustc_hash::FxHashMap;

use super::bits::ones;
use super::dominance::{Clusters, Partial, prune};
use super::plan::{Served, Step};
use crate::board::Pos;
use crate::solver::engine::{Budget, Work};
use crate::solver::error::SolveError;

/// The cheapest chords.
pub(super) fn cheapest(steps: &[Step], budget: &mut Budget) -> Result<Vec<Pos>, SolveError> {
    let (mut current, mut next) = (Boundary::default(), Boundary::default());
    current.partials.push(Partial::default());
    current.clusterings.push(Clusters::new());
    // Each chord of a partial solution, after the index of the one before it.
    let mut chords: Vec<(Option<u32>, Pos)> = Vec::new();
    let mut fewest = 1;
    for step in steps {
        budget.spend(Work::Group, 3 * current.partials.len())?;
        next.clear();
        // What each choice makes of a clustering is worked out once, as many partial solutions share it.
        let mut outcomes = vec![None; current.clusterings.len()];
        for partial in &current.partials {
            let outcomes = match &mut outcomes[partial.clustering as usize] {
                Some(outcomes) => *outcomes,
                unknown => {
                    let before = &current.clusterings[partial.clustering as usize];
                    let outcomes = [advance(before, step, false)?, advance(before, step, true)?];
                    *unknown.insert(outcomes.map(|(clusters, begun)| (next.index_of(clusters), begun)))
                }
            };
            let [left_out, mut chorded] = [false, true].map(|chorded| {
                let (clustering, begun) = outcomes[usize::from(chorded)];
                let (served, spent) = serve(partial.served, step, chorded);
                Partial { served, clustering, clicks: partial.clicks + begun + spent as i32, ..*partial }
            });
            // One choice often beats the other, and finding that now is far cheaper than pruning it later.
            if !left_out.beats(&chorded, &next.clusterings, step) {
                chords.push((chorded.last_chord.replace(chords.len() as u32), step.pos));
                next.offer(chorded);
                if chorded.beats(&left_out, &next.clusterings, step) {
                    continue;
                }
            }
            next.offer(left_out);
        }
        std::mem::swap(&mut current, &mut next);
        // Pruning costs more than a step does, so it waits until the partial solutions have doubled.
        if current.partials.len() > 2 * fewest {
            prune(&mut current.partials, &current.clusterings, step, budget)?;
            fewest = usize::MAX;
        }
        fewest = fewest.min(current.partials.len());
    }
    // Nothing is left to remember after the last step, so all the partial solutions have merged into one.
    let trail = std::iter::successors(current.partials[0].last_chord, |&chord| chords[chord as usize].0);
    Ok(trail.map(|chord| chords[chord as usize].1).collect())
}

/// The partial solutions after one step.
#[derive(Default)]
struct Boundary {
    partials: Vec<Partial>,
    clusterings: Vec<Clusters>,
    /// Where each of those is, for use while the step is being made.
    partial_indices: FxHashMap<(u32, Served), usize>,
    clustering_indices: FxHashMap<Clusters, u32>,
}

impl Boundary {
    fn clear(&mut self) {
        self.partials.clear();
        self.clusterings.clear();
        self.partial_indices.clear();
        self.clustering_indices.clear();
    }

    fn index_of(&mut self, clusters: Clusters) -> u32 {
        *self.clustering_indices.entry(clusters).or_insert_with_key(|clusters| {
            self.clusterings.push(clusters.clone());
            self.clusterings.len() as u32 - 1
        })
    }

    /// Of partial solutions that differ only in price, keeps the cheapest.
    #[inline]
    fn offer(&mut self, partial: Partial) {
        let index = *self.partial_indices.entry((partial.clustering, partial.served)).or_insert(self.partials.len());
        match self.partials.get_mut(index) {
            Some(rival) if rival.clicks <= partial.clicks => {}
            Some(rival) => *rival = partial,
            None => self.partials.push(partial),
        }
    }
}

/// The cells that are served after a step, and the clicks that it spends on its chord, on flags and on lone cells.
#[inline]
fn serve(mut served: Served, step: &Step, chorded: bool) -> (Served, u32) {
    let mut spent = 0;
    if chorded {
        spent += 1 + (step.mines & !served).count_ones();
        served |= step.mines | step.lone;
    }
    spent += (step.lone & step.finished & !served).count_ones();
    // Of cells with the same candidates, it matters only how many are served, so the lowest bits stand for the rest.
    // And either one of those candidates is chorded or none is, so a mine and a lone cell together always cost one
    // click.
    for &(mines, lone) in &step.alike {
        let (mut to_flag, mut to_open) = (mines & !served, lone & !served);
        while to_flag != 0 && to_open != 0 {
            (to_flag, to_open, spent) = (to_flag & (to_flag - 1), to_open & (to_open - 1), spent + 1);
        }
        let (set, left) = if to_flag != 0 { (mines, to_flag) } else { (lone, to_open) };
        let unserved: Served = ones(set).zip(ones(left)).map(|(cell, _)| 1 << cell).sum();
        served = (served | mines | lone) & !unserved;
    }
    (served & !step.finished, spent)
}

/// The clusters after a step, and how many more clicks it takes to begin them all. Joining clusters makes that
/// negative.
fn advance(before: &Clusters, step: &Step, chorded: bool) -> Result<(Clusters, i32), SolveError> {
    let (mut after, mut own, mut begun) = (Clusters::new(), step.exits, i32::from(chorded));
    let mut keep = |ports| if ports == 0 { Ok(()) } else { after.try_push(ports).map_err(|_| SolveError::TooComplex) };
    // A candidate on the rim of a cluster's hub joins it through the hub, so leaving its port out makes more states
    // equal.
    let simplest = |ports| ones(ports & step.hubs).fold(ports & !step.closed, |ports, hub| ports & !step.joined[hub]);
    for ports in before.iter().copied().chain(ones(step.new_hubs).map(|hub| 1 << hub)) {
        if chorded && ports & step.entries != 0 {
            own |= ports;
            begun -= 1;
        } else {
            keep(ports & !step.closed)?;
        }
    }
    if chorded {
        keep(simplest(own))?;
    }
    after.sort_unstable();
    Ok((after, begun))
}
