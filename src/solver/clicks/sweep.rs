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
    let (mut partials, mut clusterings) = (vec![Partial::default()], vec![Clusters::new()]);
    // Each chord of a partial solution, after the index of the one before it.
    let mut chords: Vec<(Option<u32>, Pos)> = Vec::new();
    let mut pruned_to = 1;
    let (mut indices, mut cheapest) = (FxHashMap::default(), FxHashMap::default());
    for step in steps {
        budget.spend(Work::Group, 3 * partials.len())?;
        let (mut next, mut next_clusterings) = (Vec::<Partial>::with_capacity(2 * partials.len()), Vec::new());
        // What each choice makes of a clustering is worked out once, as many partial solutions share it.
        let mut outcomes = vec![[None; 2]; clusterings.len()];
        indices.clear();
        cheapest.clear();
        for partial in &partials {
            for chorded in [false, true] {
                let (clustering, begun) = match &mut outcomes[partial.clustering as usize][usize::from(chorded)] {
                    Some(outcome) => *outcome,
                    unknown => {
                        let (clusters, begun) = advance(&clusterings[partial.clustering as usize], step, chorded)?;
                        let index = *indices.entry(clusters).or_insert_with_key(|clusters| {
                            next_clusterings.push(clusters.clone());
                            next_clusterings.len() as u32 - 1
                        });
                        *unknown.insert((index, begun))
                    }
                };
                let (served, spent) = serve(partial.served, step, chorded);
                let clicks = partial.clicks + begun + spent as i32;

                let place = *cheapest.entry((clustering, served)).or_insert(next.len());
                if next.get(place).is_some_and(|rival| rival.clicks <= clicks) {
                    continue;
                }
                let mut last_chord = partial.last_chord;
                if chorded {
                    chords.push((last_chord.replace(chords.len() as u32), step.pos));
                }
                let partial = Partial { served, clustering, clicks, last_chord };
                if place < next.len() { next[place] = partial } else { next.push(partial) }
            }
        }
        (partials, clusterings) = (next, next_clusterings);
        // Pruning costs more than a step does, so it waits until the partial solutions have doubled.
        if partials.len() > 2 * pruned_to {
            prune(&mut partials, &clusterings, step, budget)?;
            pruned_to = partials.len();
        }
        pruned_to = pruned_to.min(partials.len());
    }
    // Nothing is left to remember after the last step, so all the partial solutions have merged into one.
    let trail = std::iter::successors(partials[0].last_chord, |&chord| chords[chord as usize].0);
    Ok(trail.map(|chord| chords[chord as usize].1).collect())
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
