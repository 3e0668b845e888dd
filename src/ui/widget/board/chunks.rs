//! The board on screen as a few hundred images at most, each painted again only when its tiles change.
//!
//! iced_tiny_skia 0.14 finds what to repaint by comparing its draw lists entry by entry. So a click must change few
//! entries, which rules out one image for the board, and the list must be short, which rules out one for each cell.

use std::collections::HashMap;

use iced::Renderer;
use iced::advanced::Renderer as _;

use super::Camera;
use crate::render::{Area, Scene, Skin, Tile, Trail};
use crate::ui::Theme;
use crate::ui::widget::bitmap::{Sprite, with_painter};

/// The most physical pixels along a chunk of several cells.
const SIDE: u32 = 64;

#[derive(Default)]
pub struct Chunks {
    painted_as: Option<(Skin, u32, Area)>,
    /// The last frame, in reading order.
    shown: Vec<Chunk>,
    /// Chunks with the same shape and tiles share their pixels, which the renderer compares in every frame.
    sprites: HashMap<(Shape, Vec<Tile>), Sprite>,
    /// The board's corner in the last frame, and how many times it has moved.
    corner: (i32, i32),
    moves: u32,
}

/// A chunk's columns, and whether it lies at the board's right and bottom edges, which some skins draw.
type Shape = (u32, bool, bool);

struct Chunk {
    area: Area,
    tiles: Vec<Tile>,
    trail: Option<Trail>,
    sprite: Sprite,
}

impl Chunks {
    pub fn draw(&mut self, renderer: &mut Renderer, scene: &Scene, camera: &Camera, theme: &Theme) {
        let cell = camera.cell();
        let mut old = std::mem::take(&mut self.shown).into_iter();
        let look = (theme.skin, cell, Area::whole(scene.tiles.size()));
        if self.painted_as.replace(look) != Some(look) {
            old = Default::default();
            self.sprites.clear();
        }
        let whole = Area::whole(scene.tiles.size());
        let shape =
            |area: Area| (area.columns, area.x + area.columns == whole.columns, area.y + area.rows == whole.rows);
        let mut changed = 0;
        for area in areas(camera, whole) {
            let tiles = || area.positions().map(|pos| scene.tiles[pos]);
            let trail = scene.trail.as_ref().filter(|trail| trail.touches(area, cell));
            let same = |chunk: &Chunk| {
                (chunk.area, chunk.trail.as_ref()) == (area, trail) && tiles().eq(chunk.tiles.iter().copied())
            };
            let chunk = old.next().filter(same).unwrap_or_else(|| {
                changed += 1;
                let paint = || with_painter(theme.skin, cell, |painter| painter.paint(scene, area)).into();
                let sprite = match trail {
                    Some(_) => paint(),
                    None => self.sprites.entry((shape(area), tiles().collect())).or_insert_with(paint).clone(),
                };
                Chunk { area, tiles: tiles().collect(), trail: trail.cloned(), sprite }
            });
            self.shown.push(chunk);
        }
        if self.sprites.len() > 2 * self.shown.len() {
            let plain = self.shown.iter().filter(|chunk| chunk.trail.is_none());
            self.sprites =
                plain.map(|chunk| ((shape(chunk.area), chunk.tiles.clone()), chunk.sprite.clone())).collect();
        }

        // Each changed chunk is a repaint of its own, which is slow when most have changed. A layer whose bounds have
        // changed is repainted in one go, so then the clip is made to differ by a fraction of a pixel.
        let moved = std::mem::replace(&mut self.corner, camera.corner(0, 0)) != camera.corner(0, 0);
        self.moves += u32::from(moved || changed * 3 > self.shown.len());
        let mut clip = camera.board_bounds().intersection(&camera.bounds()).unwrap_or_default();
        clip.width += (self.moves % 2) as f32 / 64.0;
        renderer.with_layer(clip, |renderer| {
            for Chunk { area, sprite, .. } in &self.shown {
                let (x, y) = camera.corner(area.x, area.y);
                sprite.draw(renderer, x, y, theme.scale);
            }
        });
    }
}

/// The chunks of which any part is in sight.
fn areas(camera: &Camera, whole: Area) -> impl Iterator<Item = Area> {
    let (visible, step) = (camera.visible(), (SIDE / camera.cell()).max(1));
    let starts = move |first: u32, count: u32| (first / step * step..first + count).step_by(step as usize);
    starts(visible.y, visible.rows).flat_map(move |y| {
        let area = move |x| Area { x, y, columns: step.min(whole.columns - x), rows: step.min(whole.rows - y) };
        starts(visible.x, visible.columns).map(area)
    })
}
