use crate::board::{Bbbv, Grid, Pos, Unit};
use crate::game::{Effect, Game, Mark, Move};

/// The moves that clear a board with these chords, a cluster at a time from left to right.
pub(super) fn play(game: Game, bbbv: &Bbbv, chords: Grid<bool>) -> Vec<Move> {
    let size = chords.size();
    let open: Vec<Pos> = game.view().open_cells().collect();
    let is_left_out = |pos: Pos| !size.neighbours(pos).any(|next| chords[next]);
    let begins = Grid::from_fn(size, |pos| match bbbv.unit(pos) {
        Unit::Opening(_) => true,
        Unit::Lone => chords[pos] || is_left_out(pos),
        Unit::None => chords[pos],
    });
    let mut player = Player { game, chords, visited: Grid::filled(size, false), moves: Vec::new() };
    player.spread(open);
    for pos in (0..size.width()).flat_map(|x| (0..size.height()).map(move |y| Pos::new(x, y))) {
        if begins[pos] {
            player.click(Move::Open(Some(pos)));
            player.spread(vec![pos]);
        }
    }
    player.moves
}

struct Player {
    game: Game,
    chords: Grid<bool>,
    visited: Grid<bool>,
    moves: Vec<Move>,
}

impl Player {
    /// Makes a move, unless it would change nothing.
    fn click(&mut self, action: Move) {
        if self.game.apply(action) != Effect::Nothing {
            self.moves.push(action);
        }
    }

    /// Makes the chords among these open cells, and all those that they uncover in turn.
    fn spread(&mut self, mut pending: Vec<Pos>) {
        let layout = self.game.layout().clone();
        while let Some(pos) = pending.pop() {
            if std::mem::replace(&mut self.visited[pos], true) || !(self.chords[pos] || layout.is_zero(pos)) {
                continue;
            }
            let (mines, safe): (Vec<Pos>, Vec<Pos>) =
                layout.size().neighbours(pos).partition(|&next| layout.is_mine(next));
            if safe.iter().any(|&next| self.game.view()[next].is_covered()) {
                mines.into_iter().for_each(|mine| self.click(Move::SetMark(Some(mine), Mark::Flag)));
                self.click(Move::Chord(pos));
            }
            pending.extend(safe);
        }
    }
}
