use sha1::{Digest, Sha1};
use uuid::{Builder, Uuid};

use crate::board::{Cell, Layout, Pos};
use crate::formats::bitmap;
use crate::game::{Effect, Game, Move, Recording, Seen, View};

/// Tells one game from another by its layout, its duration and the moves that changed the board.
///
/// It is the uid of a foreign record. It leaves out what an export loses, such as question marks, so a game has the
/// same fingerprint in every format. Databases hold these values, so the recipe must never change.
pub fn fingerprint(recording: &Recording) -> Uuid {
    let mut game = Game::new(recording.layout().clone());
    let mut fingerprint = Fingerprint::new(recording.layout());
    for step in recording.moves() {
        fingerprint.note(step.action, game.apply(step.action), game.view());
    }
    fingerprint.finish(recording.duration_ms())
}

/// Hashes a game's moves as they are played.
pub(super) struct Fingerprint {
    hasher: Sha1,
    mines_left: i32,
}

impl Fingerprint {
    pub fn new(layout: &Layout) -> Self {
        let hasher = Sha1::new_with_prefix([layout.size().width(), layout.size().height()])
            .chain_update(bitmap::pack(layout, Cell::Mine))
            .chain_update(bitmap::pack(layout, Cell::Start));
        Self { hasher, mines_left: layout.spec().mines() as i32 }
    }

    /// Takes a move that has just had this effect, and left this view.
    pub fn note(&mut self, action: Move, effect: Effect, view: &View) {
        let recounted = std::mem::replace(&mut self.mines_left, view.mines_left()) != view.mines_left();
        let changed = effect == Effect::Opened || effect == Effect::Marked && recounted;
        if let Some(pos @ Pos { x, y }) = action.pos().filter(|_| changed) {
            let tag = match action {
                Move::Open(_) => b'o',
                Move::Chord(_) => b'c',
                Move::SetMark(..) if view[pos] == Seen::FLAG => b'f',
                Move::SetMark(..) => b'u',
            };
            self.hasher.update([tag, x, y]);
        }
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
