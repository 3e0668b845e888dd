use std::collections::HashMap;

use image::RgbaImage;

use super::{Scene, Skin, Tile};
use crate::board::{Pos, Size};

/// A block of cells, in columns and rows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Area {
    pub x: u32,
    pub y: u32,
    pub columns: u32,
    pub rows: u32,
}

impl Area {
    pub fn whole(size: Size) -> Self {
        Self { x: 0, y: 0, columns: size.width().into(), rows: size.height().into() }
    }

    pub fn positions(self) -> impl Iterator<Item = Pos> {
        let row = move |y| (self.x..self.x + self.columns).map(move |x| Pos::new(x as u8, y as u8));
        (self.y..self.y + self.rows).flat_map(row)
    }
}

/// Paints scenes in one skin at one cell size, rasterising each kind of tile once.
#[derive(Debug)]
pub struct Painter {
    skin: Skin,
    cell: u32,
    tiles: HashMap<Tile, RgbaImage>,
}

impl Painter {
    pub fn new(skin: Skin, cell: u32) -> Self {
        Self { skin, cell, tiles: HashMap::new() }
    }

    pub fn skin(&self) -> Skin {
        self.skin
    }

    /// The side of a cell in pixels.
    pub fn cell(&self) -> u32 {
        self.cell
    }

    pub(super) fn tile(&mut self, tile: Tile) -> &RgbaImage {
        self.tiles.entry(tile).or_insert_with(|| tile.paint(self.skin.palette(), self.cell))
    }

    /// The opaque pixels of a part of the scene.
    pub fn paint(&mut self, scene: &Scene, area: Area) -> RgbaImage {
        let mut image = RgbaImage::new(area.columns * self.cell, area.rows * self.cell);
        let (cell, stride) = (self.cell as usize, image.width() as usize * 4);
        let pixels: &mut [u8] = &mut image;
        for (index, pos) in area.positions().enumerate() {
            let (column, row) = (index % area.columns as usize, index / area.columns as usize);
            let corner = row * cell * stride + column * cell * 4;
            for (line, source) in self.tile(scene.tiles[pos]).chunks_exact(cell * 4).enumerate() {
                pixels[corner + line * stride..][..source.len()].copy_from_slice(source);
            }
        }
        if let Some(trail) = scene.trail.as_ref().filter(|trail| trail.touches(area, self.cell)) {
            trail.paint(&mut image, area, self.cell, self.skin.palette());
        }
        image
    }
}
