//! Drops the partial solutions that another is sure to match, however the rest is decided.

use arrayvec::ArrayVec;

use super::bits::ones;
use super::plan::{Ports, Served, Step};
use crate::solver::engine::{Budget, Work};
use crate::solver::error::SolveError;

/// The ports of each cluster that can still grow, in rising order.
pub(super) type Clusters = ArrayVec<Ports, 15>;

/// One way to have decided the candidates so far.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Partial {
    /// The mines that are flagged and the lone cells that are uncovered.
    pub served: Served,
    /// The index of its clusters.
    pub clustering: u32,
    /// What it has cost, with the click that begins each cluster, but not those of hubs, which all solutions pay.
    pub clicks: i32,
    pub last_chord: Option<u32>,
}

/// A partial solution is beaten by one whose lead in clicks would pay for all that it has and that one lacks.
pub(super) fn prune(
    partials: &mut Vec<Partial>,
    clusterings: &[Clusters],
    step: &Step,
    budget: &mut Budget,
) -> Result<(), SolveError> {
    let reach: Vec<Ports> =
        clusterings.iter().map(|clusters| clusters.iter().fold(0, |all, ports| all | ports)).collect();
    // Those that could beat a partial solution come before it.
    partials.sort_by_cached_key(|partial| {
        (partial.clicks, (partial.served.count_zeros() + reach[partial.clustering as usize].count_zeros()))
    });
    let (mut kept, mut blocks) = (Vec::<Partial>::new(), Vec::<Block>::new());
    for partial in partials.drain(..) {
        let clusters = &clusterings[partial.clustering as usize];
        let mut compared = 0;
        // The rivals nearest in price are the likeliest to be alike, and so are tried first.
        let is_beaten = blocks.iter().rev().any(|block| {
            let lead = (partial.clicks - block.clicks) as u32;
            ones(block.lacking_at_most(lead, partial.served, clusters)).any(|member| {
                compared += 1;
                let rival = &kept[block.first + member];
                let spare = lead - (partial.served & !rival.served).count_ones();
                rival.clustering == partial.clustering
                    || can_match(&clusterings[rival.clustering as usize], clusters, spare, step)
            })
        });
        budget.spend(Work::Edge, 4 + blocks.len() + compared)?;
        if !is_beaten {
            if blocks.last().is_none_or(|block| block.clicks < partial.clicks || block.members == u64::MAX) {
                blocks.push(Block::new(kept.len(), partial.clicks));
            }
            blocks
                .last_mut()
                .expect("there is a block with room")
                .add(partial.served, reach[partial.clustering as usize]);
            kept.push(partial);
        }
    }
    *partials = kept;
    Ok(())
}

/// Up to 64 partial solutions of one price, with a bit for each, so that all can be compared with another at once.
struct Block {
    /// The index of the first among those kept.
    first: usize,
    clicks: i32,
    members: u64,
    /// For each cell, the members that have served it.
    served: [u64; Served::BITS as usize],
    /// For each port, the members that have a cluster there.
    reach: [u64; Ports::BITS as usize],
}

impl Block {
    fn new(first: usize, clicks: i32) -> Self {
        Self { first, clicks, members: 0, served: [0; _], reach: [0; _] }
    }

    fn add(&mut self, served: Served, reach: Ports) {
        let member = self.members + 1;
        self.members |= member;
        ones(served).for_each(|cell| self.served[cell] |= member);
        ones(reach).for_each(|port| self.reach[port] |= member);
    }

    /// The members that lack no more than `most` of these cells and clusters. A member lacks a cluster if it has none
    /// at one of its ports. A few such members may be missed if `most` is large, which only prunes a little less.
    fn lacking_at_most(&self, most: u32, served: Served, clusters: &Clusters) -> u64 {
        // Each member has a counter of two binary digits, one in each word, which starts so as to overflow past `most`.
        let start = 3 - most.min(3);
        let [mut low, mut high] = [1, 2].map(|digit| if start & digit == 0 { 0 } else { u64::MAX });
        let mut within = self.members;
        let mut count = |lacking: u64| {
            within &= !(lacking & low & high);
            high ^= lacking & low;
            low ^= lacking;
            within
        };
        let mut remaining = ones(served).fold(self.members, |_, cell| count(!self.served[cell]));
        for &ports in clusters {
            if remaining == 0 {
                break;
            }
            remaining = count(ones(ports).fold(0, |lacking, port| lacking | !self.reach[port]));
        }
        remaining
    }
}

/// Whether having the clusters `ours` rather than `theirs` is sure to cost at most `spare` clicks later.
///
/// Each of their clusters is paired with one of ours, or with none. It can save a click for each separate cluster of
/// later chords that it takes in through a port which its partner lacks, and one more if it shares its partner.
fn can_match(ours: &Clusters, theirs: &Clusters, mut spare: u32, step: &Step) -> bool {
    let mut paired = 0_u32;
    for &cluster in theirs {
        let (mut cheapest, mut partner) = (u32::MAX, 0);
        for (index, &ports) in ours.iter().enumerate().filter(|&(_, ports)| ports & cluster != 0) {
            let cost = most_clusters(cluster & !ports, step) + (paired >> index & 1);
            if cost < cheapest {
                (cheapest, partner) = (cost, 1 << index);
            }
        }
        if cheapest > 0 {
            let alone = most_clusters(cluster, step);
            if alone <= cheapest {
                (cheapest, partner) = (alone, 0);
            }
        }
        let Some(left) = spare.checked_sub(cheapest) else { return false };
        (spare, paired) = (left, paired | partner);
    }
    true
}

/// An upper bound on the separate clusters that later chords at these ports can form: the count of some sets that
/// cover the ports, each of ports that are all joined to each other. A hub's rim could hold any number.
fn most_clusters(mut ports: Ports, step: &Step) -> u32 {
    if ports & step.hubs != 0 {
        return u32::MAX / 2;
    }
    let mut sets = 0;
    while ports != 0 {
        let mut joinable = ports;
        while let Some(port) = ones(joinable).next() {
            ports &= !(1 << port);
            joinable &= ports & step.joined[port];
        }
        sets += 1;
    }
    sets
}
