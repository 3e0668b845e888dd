//! Pictures of layouts, for sharing.

use crate::formats::layout::Design;
use crate::game::Game;
use crate::render::{Card, Picture, Scene};

/// The board as a player first sees it, with the code that lets the picture be played.
pub fn card(design: &Design) -> Card {
    Card::new(titled(covered(design), design), design)
}

/// The board with its mines and numbers.
pub fn solution(design: &Design) -> Picture {
    titled(Scene::of_cells(design.layout.cells()), design)
}

/// What is open before the first move. If that is everything, the mines are not flagged as they are in a won game.
pub fn covered(design: &Design) -> Scene {
    let mut scene = Scene::of_view(Game::new(design.layout.clone()).view());
    design.layout.mines().for_each(|pos| scene.tiles[pos] = crate::render::Face::Covered.into());
    scene
}

fn titled(scene: Scene, design: &Design) -> Picture {
    let parts: Vec<&str> =
        [&design.title, &design.author].into_iter().map(String::as_str).filter(|part| !part.is_empty()).collect();
    Picture::still(scene, design.layout.spec().mines(), &parts.join(" · "))
}
