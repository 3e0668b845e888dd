use super::{Face, Frame, Picture, Ring, Symbol, Tile, Trail, Wash};
use crate::board::{Cell, Grid, Layout, Pos};
use crate::formats::position::Square;
use crate::game::{Game, Mark, Outcome, Replay, Seen, Side, View};

/// What to draw: a tile for each cell, and perhaps the pointer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Scene {
    pub tiles: Grid<Tile>,
    pub trail: Option<Trail>,
    /// Whether the words that go with it cite rows and columns, which the window then numbers.
    pub numbered: bool,
}

impl From<Grid<Tile>> for Scene {
    fn from(tiles: Grid<Tile>) -> Self {
        Self { tiles, trail: None, numbered: false }
    }
}

impl Scene {
    /// What the player sees during a game.
    pub fn of_view(view: &View) -> Self {
        let face = |seen: &Seen| match *seen {
            Seen::Covered(Mark::Blank) => Face::Covered,
            Seen::Covered(Mark::Flag) => Face::Flag,
            Seen::Covered(Mark::Question) => Face::Question,
            Seen::Open(number) => Face::Open(number),
        };
        view.cells().map(|seen| face(seen).into()).into()
    }

    /// A position as it was written down.
    pub fn of_squares(squares: &Grid<Square>) -> Self {
        let face = |square: &Square| match *square {
            Square::Open(number) => Face::Open(number),
            Square::Covered => Face::Covered,
            Square::Flag => Face::Flag,
            Square::Mine => Face::Mine,
        };
        squares.map(|square| face(square).into()).into()
    }

    /// What the player sees once a game has come to `outcome`. A loss gives the mines away, or only the fatal ones
    /// if the board is face down.
    pub fn of_game(game: &Game, outcome: Outcome, side: Side) -> Self {
        let mut scene = Self::of_view(game.view());
        if outcome == Outcome::Lost && side == Side::FaceUp {
            for (pos, &seen) in game.view().cells().iter() {
                match (game.layout().is_mine(pos), seen == Seen::FLAG) {
                    (true, false) => scene.tiles[pos].face = Face::Mine,
                    (false, true) => scene.tiles[pos].face = Face::WrongFlag,
                    _ => {}
                }
            }
        }
        game.fatal().iter().for_each(|&pos| scene.tiles[pos].face = Face::Fatal);
        scene
    }

    /// A layout as its author sees it.
    pub fn of_cells(cells: &Grid<Cell>) -> Self {
        let numbers = cells.count_around(|&cell| cell == Cell::Mine);
        let face = |pos| match cells[pos] {
            Cell::Safe => Face::Open(numbers[pos]),
            Cell::Start => Face::Start(numbers[pos]),
            Cell::Mine => Face::Mine,
        };
        Grid::from_fn(cells.size(), |pos| face(pos).into()).into()
    }

    /// The shape that a layout's mines make, for a picture too small to show numbers.
    pub fn silhouette(layout: &Layout) -> Self {
        layout.cells().map(|&cell| if cell == Cell::Mine { Face::Covered } else { Face::Open(0) }.into()).into()
    }

    pub fn wash(&mut self, cells: impl IntoIterator<Item = Pos>, wash: Wash) {
        cells.into_iter().for_each(|pos| self.tiles[pos].wash = Some(wash));
    }

    pub fn ring(&mut self, cells: impl IntoIterator<Item = Pos>, ring: Ring) {
        cells.into_iter().for_each(|pos| self.tiles[pos].ring = Some(ring));
    }

    /// Shows these covered cells pushed in.
    pub fn press(&mut self, cells: impl IntoIterator<Item = Pos>) {
        cells.into_iter().for_each(|pos| self.tiles[pos] = Face::Open(0).into());
    }

    /// Lets the mines show through their covers.
    pub fn show_mines(&mut self, layout: &Layout) {
        for pos in layout.mines() {
            self.tiles[pos].ghost = matches!(self.tiles[pos].face, Face::Covered | Face::Flag | Face::Question);
        }
    }
}

impl Picture {
    /// A replay where it stands, with the clock at `time_ms`.
    pub fn of_replay(replay: &Replay, time_ms: u32, caption: &str) -> Self {
        let (game, outcome) = (replay.game(), replay.outcome());
        let (mines_left, face) = (game.view().mines_left(), Symbol::face(outcome));
        let frame = Frame { mines_left, face, time_ms: Some(time_ms), caption: caption.to_owned() };
        Self { scene: Scene::of_game(game, outcome, replay.side()), frame }
    }

    /// A board that is not being played.
    pub fn still(scene: Scene, mines: usize, caption: &str) -> Self {
        let frame = Frame { mines_left: mines as i32, face: Symbol::Calm, time_ms: None, caption: caption.to_owned() };
        Self { scene, frame }
    }
}
