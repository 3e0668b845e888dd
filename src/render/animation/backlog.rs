//! The cells that have changed and are yet to be shown.

use crate::render::{Area, Scene};

/// A frame costs as much as its whole rectangle, so it may span only this many cells for each one that changed.
const MOST_SPAN: u32 = 32;

/// Blocks of cells, the one that has waited longest first.
#[derive(Default)]
pub(super) struct Backlog(Vec<Area>);

impl Backlog {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add_tiles(&mut self, old: &Scene, new: &Scene) {
        let pairs = old.tiles.values().iter().zip(new.tiles.values()).enumerate();
        let changed = pairs.filter(|(_, (old, new))| old != new).map(|(index, _)| new.tiles.size().pos_at(index));
        self.0.extend(changed.map(|pos| Area { x: pos.x.into(), y: pos.y.into(), columns: 1, rows: 1 }));
    }

    /// Adds the block that the scene's pointer may be drawn on.
    pub fn add_trail(&mut self, scene: &Scene, cell: u32) {
        let Some(trail) = &scene.trail else { return };
        let whole = Area::whole(scene.tiles.size());
        let across = span((0..whole.columns).filter(|&x| trail.touches(Area { x, columns: 1, ..whole }, cell)));
        let down = span((0..whole.rows).filter(|&y| trail.touches(Area { y, rows: 1, ..whole }, cell)));
        self.0.extend(across.zip(down).map(|((x, columns), (y, rows))| Area { x, y, columns, rows }));
    }

    pub fn take_all(&mut self) -> Option<Area> {
        self.0.drain(..).reduce(around_both)
    }

    /// Takes everything if it lies close together, or else the oldest block and what is near it.
    pub fn take_some(&mut self) -> Option<Area> {
        let whole = self.0.iter().copied().reduce(around_both)?;
        if cells(whole) / MOST_SPAN <= self.0.iter().copied().map(cells).sum() {
            return self.take_all();
        }
        let (mut taken, mut changed) = (self.0[0], 0);
        self.0.retain(|&area| {
            let is_near = cells(around_both(taken, area)) <= MOST_SPAN * (changed + cells(area));
            if is_near {
                (taken, changed) = (around_both(taken, area), changed + cells(area));
            }
            !is_near
        });
        Some(taken)
    }
}

fn cells(area: Area) -> u32 {
    area.columns * area.rows
}

fn around_both(a: Area, b: Area) -> Area {
    let (x, y) = (a.x.min(b.x), a.y.min(b.y));
    Area { x, y, columns: (a.x + a.columns).max(b.x + b.columns) - x, rows: (a.y + a.rows).max(b.y + b.rows) - y }
}

/// The first of some rising numbers, and how many places it takes to reach the last.
fn span(mut places: impl DoubleEndedIterator<Item = u32>) -> Option<(u32, u32)> {
    let first = places.next()?;
    Some((first, places.next_back().unwrap_or(first) + 1 - first))
}
