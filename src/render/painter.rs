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
    tiles: HashMap<(Tile, [bool; 2]), RgbaImage>,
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

    /// A cell's pixels. A bevelled tile has its grid lines above and to the left, so those of the last column and
    /// row close the board with one more.
    pub(super) fn tile(&mut self, scene: &Scene, pos: Pos) -> &RgbaImage {
        let size = scene.tiles.size();
        self.tile_with_edges(scene.tiles[pos], [pos.x + 1 == size.width(), pos.y + 1 == size.height()])
    }

    pub(super) fn tile_with_edges(&mut self, tile: Tile, right_and_bottom: [bool; 2]) -> &RgbaImage {
        let palette = self.skin.palette();
        let closes = right_and_bottom.map(|is_last| is_last && palette.bevelled && self.cell >= 4);
        self.tiles.entry((tile, closes)).or_insert_with(|| {
            let (mut image, [red, green, blue]) = (tile.paint(palette, self.cell), palette.gap.0);
            for (x, y, pixel) in image.enumerate_pixels_mut() {
                if closes[0] && x + 1 == self.cell || closes[1] && y + 1 == self.cell {
                    pixel.0 = [red, green, blue, 0xff];
                }
            }
            image
        })
    }

    /// The opaque pixels of a part of the scene.
    pub fn paint(&mut self, scene: &Scene, area: Area) -> RgbaImage {
        let mut image = RgbaImage::new(area.columns * self.cell, area.rows * self.cell);
        let (cell, stride) = (self.cell as usize, image.width() as usize * 4);
        let pixels: &mut [u8] = &mut image;
        for (index, pos) in area.positions().enumerate() {
            let (column, row) = (index % area.columns as usize, index / area.columns as usize);
            let corner = row * cell * stride + column * cell * 4;
            for (line, source) in self.tile(scene, pos).chunks_exact(cell * 4).enumerate() {
                pixels[corner + line * stride..][..source.len()].copy_from_slice(source);
            }
        }
        if let Some(trail) = scene.trail.as_ref().filter(|trail| trail.touches(area, self.cell)) {
            trail.paint(&mut image, area, self.cell, self.skin.palette());
        }
        image
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::layout;

    #[test]
    fn a_classic_board_has_all_four_edges() {
        let scene = Scene::of_cells(layout(".. ..").cells());
        let image = Painter::new(Skin::Classic, 16).paint(&scene, Area::whole(scene.tiles.size()));
        let edges = [(0, 8), (8, 0), (31, 8), (8, 31)].map(|at| image[at].0[..3] == Skin::Classic.palette().gap.0);
        assert_eq!(edges, [true; 4]);
    }
}
