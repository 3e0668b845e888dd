//! The board on screen as a few hundred images at most, each painted again only when its tiles change.
//!
//! The renderer finds what to repaint by comparing its draw lists entry by entry. So a click must change few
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
    painted_as: Option<(Skin, u32)>,
    chunks: HashMap<Area, Chunk>,
    /// The board's corner in the last frame, and how many times it has moved.
    corner: (i32, i32),
    moves: u32,
}

struct Chunk {
    tiles: Vec<Tile>,
    trail: Option<Trail>,
    sprite: Sprite,
}

impl Chunks {
    pub fn draw(&mut self, renderer: &mut Renderer, scene: &Scene, camera: &Camera, theme: &Theme) {
        let (cell, visible, whole) = (camera.cell(), camera.visible(), Area::whole(scene.tiles.size()));
        let mut old = std::mem::take(&mut self.chunks);
        if self.painted_as.replace((theme.skin, cell)) != Some((theme.skin, cell)) {
            old.clear();
        }
        let step = (SIDE / cell).max(1);
        let starts = |first: u32, count: u32| (first / step * step..first + count).step_by(step as usize);
        let areas: Vec<Area> = starts(visible.y, visible.rows)
            .flat_map(|y| starts(visible.x, visible.columns).map(move |x| (x, y)))
            .map(|(x, y)| Area { x, y, columns: step.min(whole.columns - x), rows: step.min(whole.rows - y) })
            .collect();
        let mut repainted = 0;
        for &area in &areas {
            let tiles = || area.positions().map(|pos| scene.tiles[pos]);
            let trail = scene.trail.as_ref().filter(|trail| trail.touches(area, cell));
            let kept = old
                .remove(&area)
                .filter(|chunk| chunk.trail.as_ref() == trail && tiles().eq(chunk.tiles.iter().copied()));
            let chunk = kept.unwrap_or_else(|| {
                repainted += 1;
                let sprite = with_painter(theme.skin, cell, |painter| painter.paint(scene, area)).into();
                Chunk { tiles: tiles().collect(), trail: trail.cloned(), sprite }
            });
            self.chunks.insert(area, chunk);
        }

        // Many changed entries become many overlapping repaints. A layer whose bounds changed is repainted once.
        let moved = std::mem::replace(&mut self.corner, camera.corner(0, 0)) != camera.corner(0, 0);
        self.moves += u32::from(moved || repainted * 3 > areas.len());
        let mut clip = camera.board_bounds().intersection(&camera.bounds()).unwrap_or_default();
        clip.width += (self.moves % 2) as f32 / 64.0;
        renderer.with_layer(clip, |renderer| {
            for area in areas {
                let (x, y) = camera.corner(area.x, area.y);
                self.chunks[&area].sprite.draw(renderer, x, y, theme.scale);
            }
        });
    }
}
