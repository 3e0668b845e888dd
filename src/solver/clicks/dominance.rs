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

impl Partial {
    /// Whether its lead in clicks after this step would pay for everything that the other has and it lacks.
    #[inline]
    pub fn beats(&self, other: &Self, clusterings: &[Clusters], step: &Step) -> bool {
        let spare = other.clicks - self.clicks - (other.served & !self.served).count_ones() as i32;
        let [ours, theirs] = [self, other].map(|partial| &clusterings[partial.clustering as usize]);
        spare >= 0 && (self.clustering == other.clustering || can_match(ours, theirs, spare as u32, step))
    }
}

/// Keeps only the partial solutions that no other beats.
pub(super) fn prune(
    partials: &mut Vec<Partial>,
    clusterings: &[Clusters],
    step: &Step,
    budget: &mut Budget,
) -> Result<(), SolveError> {
    let reach: Vec<Ports> =
        clusterings.iter().map(|clusters| clusters.iter().fold(0, |all, ports| all | ports)).collect();
    // Those that could beat a partial solution come before it, as a superset of bits is also a greater number.
    partials.sort_unstable_by_key(|partial| (partial.clicks, !partial.served, !reach[partial.clustering as usize]));
    let (mut kept, mut blocks) = (Vec::<Partial>::new(), Vec::<Block>::new());
    for partial in partials.drain(..) {
        let clusters = &clusterings[partial.clustering as usize];
        let mut compared = 0;
        // The rivals nearest in price are the likeliest to be alike, and so are tried first.
        let is_beaten = blocks.iter().rev().any(|block| {
            let lead = (partial.clicks - block.clicks) as u32;
            ones(block.lacking_at_most(lead, partial.served, clusters)).any(|member| {
                compared += 1;
                kept[block.first + member].beats(&partial, clusterings, step)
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
    /// The cells that any member has served, and those that all have.
    served_by_any: Served,
    served_by_all: Served,
    /// For each cell, the members that have served it.
    served: [u64; Served::BITS as usize],
    /// For each port, the members that have a cluster there.
    reach: [u64; Ports::BITS as usize],
}

impl Block {
    fn new(first: usize, clicks: i32) -> Self {
        Self { first, clicks, members: 0, served_by_any: 0, served_by_all: Served::MAX, served: [0; _], reach: [0; _] }
    }

    fn add(&mut self, served: Served, reach: Ports) {
        let member = self.members + 1;
        self.members |= member;
        self.served_by_any |= served;
        self.served_by_all &= served;
        ones(served).for_each(|cell| self.served[cell] |= member);
        ones(reach).for_each(|port| self.reach[port] |= member);
    }

    /// The members that lack no more than `most` of these cells and clusters. A member lacks a cluster if it has none
    /// at one of its ports. A few such members may be missed if `most` is large, which only prunes a little less.
    fn lacking_at_most(&self, most: u32, served: Served, clusters: &Clusters) -> u64 {
        let Some(most) = most.checked_sub((served & !self.served_by_any).count_ones()) else { return 0 };
        let served = served & self.served_by_any & !self.served_by_all;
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
        let partners = ours.iter().enumerate().filter(|&(_, ports)| ports & cluster != 0);
        let (mut cheapest, mut partner) = (spare + 1, 0);
        for (bit, ports) in partners.map(|(index, &ports)| (1 << index, ports)).chain([(0, 0)]) {
            let shared = u32::from(paired & bit != 0);
            let cost = shared + most_clusters(cluster & !ports, step, cheapest - shared);
            if cost < cheapest {
                (cheapest, partner) = (cost, bit);
            }
            if cheapest == 0 {
                break;
            }
        }
        let Some(left) = spare.checked_sub(cheapest) else { return false };
        (spare, paired) = (left, paired | partner);
    }
    true
}

/// An upper bound on the separate clusters that later chords at these ports can form, counted no further than `limit`.
/// It covers the ports with sets whose members are all joined to each other. A hub's rim could hold any number.
#[inline]
fn most_clusters(mut ports: Ports, step: &Step, limit: u32) -> u32 {
    let mut sets = 0;
    while ports != 0 {
        sets += 1;
        if sets >= limit || ports & step.hubs != 0 {
            return limit;
        }
        let mut joinable = ports;
        while let Some(port) = ones(joinable).next() {
            ports &= !(1 << port);
            joinable &= ports & step.joined[port];
        }
    }
    sets
}
