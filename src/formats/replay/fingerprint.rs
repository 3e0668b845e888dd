use sha1::{Digest, Sha1};
use uuid::{Builder, Uuid};

use crate::board::{Cell, Pos};
use crate::formats::bitmap;
use crate::game::{Effect, Game, Move, Recording, Seen};

/// Tells one game from another by its layout, its duration and the moves that changed the board.
///
/// It is the uid of a foreign record. It leaves out what an export loses, such as question marks, so a game has the
/// same fingerprint in every format. Databases hold these values, so the recipe must never change.
pub fn fingerprint(recording: &Recording) -> Uuid {
    let mut fingerprint = Fingerprint::new(Game::new(recording.layout().clone()));
    for step in recording.moves() {
        fingerprint.apply(step.action);
    }
    fingerprint.finish(recording.duration_ms())
}

/// A game that hashes its moves as they are played.
pub(super) struct Fingerprint {
    game: Game,
    hasher: Sha1,
}

impl Fingerprint {
    pub fn new(game: Game) -> Self {
        let layout = game.layout();
        let hasher = Sha1::new_with_prefix([layout.size().width(), layout.size().height()])
            .chain_update(bitmap::pack(layout, Cell::Mine))
            .chain_update(bitmap::pack(layout, Cell::Start));
        Self { game, hasher }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn apply(&mut self, action: Move) -> Effect {
        let flags = self.game.view().mines_left();
        let effect = self.game.apply(action);
        let changed = effect == Effect::Opened || self.game.view().mines_left() != flags;
        if let Some(pos @ Pos { x, y }) = action.pos().filter(|_| changed) {
            let tag = match action {
                Move::Open(_) => b'o',
                Move::Chord(_) => b'c',
                Move::SetMark(..) if self.game.view()[pos] == Seen::FLAG => b'f',
                Move::SetMark(..) => b'u',
            };
            self.hasher.update([tag, x, y]);
        }
        effect
    }

    pub fn finish(self, duration_ms: u32) -> Uuid {
        let digest = self.hasher.chain_update(duration_ms.to_be_bytes()).finalize();
        Builder::from_custom_bytes(std::array::from_fn(|index| digest[index])).into_uuid()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mark;
    use crate::testing::{chord, flag, open, record};

    #[test]
    fn only_what_changes_the_board_counts() {
        let of = |idle| fingerprint(&record("*.*.", &[open(1, 0), idle, open(3, 0)]).recording);
        assert_eq!(of(chord(1, 0)), of(Move::SetMark(Some(Pos::new(0, 0)), Mark::Question)));
        assert_ne!(of(chord(1, 0)), of(flag(0, 0)));
        assert_ne!(of(flag(2, 0)), of(flag(0, 0)));
    }
}
