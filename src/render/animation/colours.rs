use std::collections::BTreeMap;

use image::RgbaImage;
use rustc_hash::FxHashMap;

use crate::render::{Face, Painter, Tile};

/// The index that is left over, for pixels that stay as they are.
pub(super) const UNCHANGED: u8 = 255;

/// The GIF's 255 colours, and the nearest of them to every colour met so far.
pub(super) struct Colours {
    pub table: Vec<[u8; 3]>,
    nearest: FxHashMap<[u8; 4], u8>,
}

impl Colours {
    /// The commonest colour of each of the best-filled parts of colour space, which keeps flat colours exact.
    pub fn for_game(painter: &mut Painter, others: impl IntoIterator<Item = RgbaImage>) -> Self {
        let faces = [Face::Covered, Face::Flag, Face::Question, Face::Mine, Face::Fatal, Face::WrongFlag];
        let tiles = faces.into_iter().chain((0..=8).map(Face::Open));
        let mut samples: Vec<RgbaImage> =
            tiles.map(|face| painter.tile_with_edges(Tile::from(face), [true; 2]).clone()).collect();
        samples.extend(others);
        let mut buckets: BTreeMap<[u8; 3], BTreeMap<[u8; 3], u32>> = BTreeMap::new();
        for run in samples.iter().flat_map(|sample| runs(sample)) {
            let [rgb @ .., _] = run[0];
            *buckets.entry(rgb.map(|channel| channel / 12)).or_default().entry(rgb).or_default() += run.len() as u32;
        }
        let commonest = |bucket: BTreeMap<[u8; 3], u32>| {
            Some((bucket.values().sum::<u32>(), bucket.into_iter().max_by_key(|&(_, count)| count)?.0))
        };
        let mut ranked: Vec<_> = buckets.into_values().filter_map(commonest).collect();
        ranked.sort_unstable_by(|a, b| b.cmp(a));
        let palette = painter.skin().palette();
        let flat = [palette.window, palette.gap, palette.open, palette.covered].map(|colour| colour.0);
        let pointer = [[0xff; 3], [0; 3], palette.warning.0, palette.chart.0];
        let mut table: Vec<_> = flat.into_iter().chain(pointer).chain(ranked.into_iter().map(|(_, rgb)| rgb)).collect();
        table.resize(UNCHANGED.into(), [0; 3]);
        Self { table, nearest: FxHashMap::default() }
    }

    /// Appends the index of each of these RGBA pixels.
    pub fn convert(&mut self, pixels: &[u8], indices: &mut Vec<u8>) {
        for run in runs(pixels) {
            indices.resize(indices.len() + run.len(), self.index(run[0]));
        }
    }

    fn index(&mut self, rgba: [u8; 4]) -> u8 {
        let distance = |other: [u8; 3]| (0..3).map(|i| u32::from(rgba[i].abs_diff(other[i])).pow(2)).sum::<u32>();
        let search = || (0..UNCHANGED).min_by_key(|&index| distance(self.table[usize::from(index)])).unwrap_or(0);
        *self.nearest.entry(rgba).or_insert_with(search)
    }
}

fn runs(pixels: &[u8]) -> impl Iterator<Item = &[[u8; 4]]> {
    pixels.as_chunks().0.chunk_by(|a, b| a == b)
}
