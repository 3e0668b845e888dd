//! Finds the flags and mines that are like no usual sign, or are only a colour. They pass for covered cells at first,
//! but unlike those they lie just where the numbers want mines.

use super::family::{self, Family};
use super::looks::Looks;
use super::rules::{CellName, Trial};
use crate::formats::position::Square;

/// The misfit for each cell that a family may add as flags: one wrong flag in ten.
const MAX_EXCESS: f32 = 0.05;
/// An odd sign must leave no more of the numbers unmet than this, or it may well be a question mark.
const MAX_UNMET: f32 = 0.05;

/// Names them as flags, in doubt. [`marks`](super::marks) may then find that they are mines.
pub(super) fn name(looks: &Looks, trial: &mut Trial) {
    let covered = family::among(looks, |pos| trial.names[pos].square == Square::Covered && !looks.at(pos).obscured);
    let (mut tiles, signs): (Vec<_>, Vec<_>) = covered.into_iter().partition(|family| family.head.glyph.is_none());
    let plainness: Vec<_> = tiles.iter().map(|tile| plainness(tile, trial)).collect();
    let plain = (0..tiles.len()).max_by(|&a, &b| plainness[a].total_cmp(&plainness[b]));
    if let Some(plain) = plain.filter(|&plain| !shows_the_mines(&tiles[plain], trial)) {
        tiles.remove(plain);
    }
    for family in tiles.iter().chain(&signs) {
        if is_marks(family, looks, trial) {
            trial.name(&family.cells, CellName { square: Square::Flag, doubtful: true });
        }
    }
}

fn is_marks(family @ Family { head, cells }: &Family, looks: &Looks, trial: &mut Trial) -> bool {
    if excess(family, trial) > MAX_EXCESS * cells.len() as f32 {
        return false;
    }
    let is_blank = head.glyph.is_none();
    // A cell that is held down has the look of an open one.
    if is_blank && looks.all.iter().any(|look| trial.is_open(look.cells[0]) && look.has_colour_of(head)) {
        return false;
    }
    // One cell in a colour of its own may be lit up by the pointer, and a few may have a question mark.
    let is_deliberate = if is_blank { cells.len() > 1 } else { cells.len() > 3 && head.is_scribble() };
    // Some programs show no mine but the one that went off.
    let is_alone = !is_blank && cells.len() == 1 && !trial.over;
    let is_red = family.is_plain_red();
    let (unmet, went_off) = (trial.unmet(), family.went_off(looks));
    trial.supposing(cells, Square::Flag, |trial| {
        let (helps, completes) = (trial.unmet() < unmet, trial.lacks_at_most(MAX_UNMET));
        helps && (is_deliberate || completes) || completes && (went_off || is_red) || went_off && is_alone
    })
}

/// The usual covered tile is the one that can least be a mine, or else the commonest and dullest.
fn plainness(tile: &Family, trial: &mut Trial) -> f32 {
    const TIE_BREAK: f32 = 0.01;
    let colour = tile.head.ground.colour;
    excess(tile, trial) + TIE_BREAK * (tile.cells.len() as f32 - colour.red.hypot(colour.blue))
}

/// Some programs end a game by opening every cell, and painting the mines red.
fn shows_the_mines(tile: &Family, trial: &mut Trial) -> bool {
    tile.is_plain_red() && trial.supposing(&tile.cells, Square::Flag, |trial| trial.unmet() == 0)
}

/// How much worse the numbers fit if these cells are flags, apart from any that then lack no more.
fn excess(family: &Family, trial: &mut Trial) -> f32 {
    let over = std::mem::take(&mut trial.over);
    let excess = trial.misfits_as(&family.cells, Square::Flag) - trial.misfits_as(&family.cells, Square::Covered);
    trial.over = over;
    excess
}
