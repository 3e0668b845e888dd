use std::sync::Arc;

use super::{Mark, Move, TimedMove, View};
use crate::board::{Bbbv, Layout, Pos, Unit};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// What a move did, from the least to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Nothing,
    Marked,
    /// It opened at least one cell, which may have been a mine.
    Opened,
}

/// A layout and how far it has been played.
///
/// ```
/// use minebook::board::{Layout, Pos, Size};
/// use minebook::game::{Game, Move, Status};
///
/// let mut game = Game::new(Layout::from_mines(Size::of(3, 1), [Pos::new(0, 0)])?);
/// game.apply(Move::Open(Some(Pos::new(2, 0))));
/// assert_eq!(game.status(), Status::Won);
/// # Ok::<(), minebook::board::BoardError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    layout: Arc<Layout>,
    bbbv: Arc<Bbbv>,
    view: View,
    safe_left: usize,
    zeros_left: Vec<u16>,
    bbbv_solved: u32,
    fatal: Vec<Pos>,
}

impl Game {
    /// The game before its first move, with the start cells open.
    pub fn new(layout: impl Into<Arc<Layout>>) -> Self {
        let layout: Arc<Layout> = layout.into();
        let bbbv = Bbbv::of(&layout);
        let starts: Vec<Pos> = layout.starts().collect();
        let mut game = Self {
            view: View::covered(layout.spec()),
            safe_left: layout.spec().safe_cells(),
            zeros_left: bbbv.opening_sizes().to_vec(),
            bbbv_solved: 0,
            fatal: Vec::new(),
            bbbv: Arc::new(bbbv),
            layout,
        };
        game.open(&starts);
        game
    }

    /// The game after these moves.
    pub fn after(layout: impl Into<Arc<Layout>>, moves: &[TimedMove]) -> Self {
        let mut game = Self::new(layout);
        for step in moves {
            game.apply(step.action);
        }
        game
    }

    /// Plays a move, whose cell must be on the board. Once the game is over, no move has an effect.
    pub fn apply(&mut self, action: Move) -> Effect {
        if self.status() != Status::Playing {
            return Effect::Nothing;
        }
        if let Move::SetMark(Some(pos), mark) = action {
            return if self.view.set_mark(pos, mark) { Effect::Marked } else { Effect::Nothing };
        }
        let targets = self.view.targets(action);
        if targets.is_empty() {
            return Effect::Nothing;
        }
        self.open(&targets);
        Effect::Opened
    }

    fn open(&mut self, targets: &[Pos]) {
        let mut zeros = Vec::new();
        for &pos in targets {
            if self.layout.is_mine(pos) { self.fatal.push(pos) } else { self.uncover(pos, &mut zeros) }
        }
        while let Some(zero) = zeros.pop() {
            for next in self.layout.size().neighbours(zero) {
                if self.view[next].can_open() {
                    self.uncover(next, &mut zeros);
                }
            }
        }
        if self.status() == Status::Won {
            for pos in self.layout.mines() {
                self.view.set_mark(pos, Mark::Flag);
            }
        }
    }

    /// Adds the cell to `zeros` if it is one.
    fn uncover(&mut self, pos: Pos, zeros: &mut Vec<Pos>) {
        self.view.uncover(pos, self.layout.number(pos));
        self.safe_left -= 1;
        match self.bbbv.unit(pos) {
            Unit::None => {}
            Unit::Lone => self.bbbv_solved += 1,
            Unit::Opening(opening) => {
                zeros.push(pos);
                let left = &mut self.zeros_left[usize::from(opening)];
                *left -= 1;
                self.bbbv_solved += u32::from(*left == 0);
            }
        }
    }

    pub fn status(&self) -> Status {
        match (self.fatal.is_empty(), self.safe_left) {
            (false, _) => Status::Lost,
            (true, 0) => Status::Won,
            (true, _) => Status::Playing,
        }
    }

    pub fn layout(&self) -> &Arc<Layout> {
        &self.layout
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    /// The mines that were opened. A chord can hit several. In the view they stay covered.
    pub fn fatal(&self) -> &[Pos] {
        &self.fatal
    }

    pub fn bbbv(&self) -> u32 {
        self.bbbv.total()
    }

    pub fn bbbv_solved(&self) -> u32 {
        self.bbbv_solved
    }

    /// The share of safe cells that are open, from 0 to 1. Unlike solved 3BV, it tells nothing about hidden cells.
    pub fn progress(&self) -> f32 {
        1.0 - self.safe_left as f32 / self.layout.spec().safe_cells() as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;
    use crate::game::Seen;
    use crate::testing::{chord, flag, layout, open};

    fn play(rows: &str, moves: &[Move]) -> Game {
        let mut game = Game::new(layout(rows));
        for &action in moves {
            game.apply(action);
        }
        game
    }

    #[test]
    fn a_win_flags_the_mines_but_flags_alone_never_win() {
        assert_eq!(play("*..", &[flag(0, 0)]).status(), Status::Playing);
        let won = play("*..", &[open(2, 0)]);
        assert_eq!((won.status(), won.view().mines_left()), (Status::Won, 0));
    }

    #[test]
    fn a_flag_holds_back_a_flood_until_a_zero_is_chorded() {
        let mut game = play(".....*", &[flag(2, 0), open(0, 0)]);
        assert_eq!((game.view()[Pos::new(3, 0)], game.bbbv_solved()), (Seen::BLANK, 0));
        game.apply(Move::SetMark(Some(Pos::new(2, 0)), Mark::Blank));
        assert_eq!(game.apply(chord(1, 0)), Effect::Opened);
        assert_eq!((game.status(), game.bbbv_solved()), (Status::Won, 1));
    }

    #[test]
    fn a_wrong_chord_loses_and_still_opens_the_safe_cells() {
        let game = play("*.. ... ...", &[open(1, 1), flag(1, 0), chord(1, 1)]);
        assert_eq!((game.status(), game.fatal()), (Status::Lost, &[Pos::new(0, 0)][..]));
        assert_eq!(game.view()[Pos::new(2, 2)], Seen::Open(0));
    }

    #[test]
    fn a_chord_needs_exactly_its_number_of_flags() {
        let mut game = play("*.. ... ...", &[open(1, 1)]);
        assert_eq!(game.apply(chord(1, 1)), Effect::Nothing);
        game.apply(flag(0, 0));
        game.apply(flag(1, 0));
        assert_eq!(game.apply(chord(1, 1)), Effect::Nothing);
    }

    #[test]
    fn start_cells_are_open_and_flood() {
        let game = Game::new(layout("SS.*."));
        assert_eq!((game.view()[Pos::new(2, 0)], game.bbbv_solved()), (Seen::Open(1), 1));
    }

    #[test]
    fn the_largest_board_floods_in_one_move() {
        let mut game = Game::new(Layout::from_mines(Size::of(255, 255), []).unwrap());
        game.apply(open(7, 7));
        assert_eq!(game.status(), Status::Won);
    }
}
