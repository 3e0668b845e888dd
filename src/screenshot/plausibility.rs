//! Whether a grid is a Minesweeper board at all, rather than a calendar, a chessboard or squared paper.

use super::family;
use super::growth::MIN_CELLS;
use super::look::Look;
use super::looks::Looks;
use super::mines;
use super::rules::Trial;
use super::share::share;
use super::sign::Sign;
use super::swatch;
use crate::board::{Level, Pos};
use crate::formats::position::Square;

/// Too few numbers to judge by.
const FEW: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Plausibility {
    NoBoard,
    /// It has no numbers, but could be a board before the first click.
    Unplayed,
    Played,
}

pub(super) fn of(looks: &Looks, trial: &Trial) -> Plausibility {
    let is_sure = |pos| looks.at(pos).is_clear() && !trial.names[pos].doubtful;
    if is_jumble(looks) {
        Plausibility::NoBoard
    } else if trial.numbers().count() > FEW {
        if has_absurd_numbers(looks, trial) { Plausibility::NoBoard } else { Plausibility::Played }
    } else if !is_even(looks, trial) {
        Plausibility::NoBoard
    } else if trial.numbers().any(|(pos, _)| is_sure(pos)) {
        Plausibility::Played
    } else if is_untouched(looks, trial) {
        Plausibility::Unplayed
    } else {
        Plausibility::NoBoard
    }
}

/// Whether the cells are too few, or show too many different things.
fn is_jumble(looks: &Looks) -> bool {
    /// The share of cells that may each show a sign that is unclear and like no other.
    const MAX_ODD: f32 = 0.2;
    /// How many unknown pictures may each be on several cells: a flag, a mine, and either of them in another light.
    const MAX_PICTURES: usize = 4;
    let size = looks.cells.size();
    let is_odd = |look: &Look| look.cells.len() == 1 && (look.obscured || look.glyph.is_some() && !look.is_clear());
    let scribbles = family::among(looks, |pos| looks.at(pos).is_scribble());
    usize::from(size.width().min(size.height())) < MIN_CELLS
        || share(size.positions(), |pos| is_odd(looks.at(pos))) > MAX_ODD
        || scribbles.iter().filter(|family| family.cells.len() > 2).count() > MAX_PICTURES
}

fn has_absurd_numbers(looks: &Looks, trial: &Trial) -> bool {
    /// The share of the numbers that may break the rules.
    const MAX_IMPOSSIBLE: f32 = 0.4;
    /// The share of them that must look like their names, or be ones, which alone make about this many.
    const MIN_EVIDENT: f32 = 0.35;
    /// Numbers average about 2 on Expert, and 3 on the densest boards that people play. Those of a sudoku average 5.
    const MAX_MEAN: f32 = 4.0;
    let mean = trial.numbers().map(|(_, number)| f32::from(number)).sum::<f32>() / trial.numbers().count() as f32;
    let is_evident =
        |look: &Look, number| !look.is_scribble() && (number == 1 || look.seems(|sign| sign == Sign::Digit(number)));
    // Other puzzles write zeros beside their blanks.
    let zeros = trial.names.find_all(|name| name.square == Square::Open(0));
    let written_zeros: Vec<_> = zeros.filter(|&pos| looks.at(pos).glyph.is_some()).collect();
    mean > MAX_MEAN
        || share(trial.numbers(), |(pos, _)| trial.is_impossible(pos)) > MAX_IMPOSSIBLE
        || share(trial.numbers(), |(pos, number)| is_evident(looks.at(pos), number)) < MIN_EVIDENT
        || written_zeros.len() > 2 && share(written_zeros, |pos| trial.is_stray_zero(pos)) > 0.5
}

/// Whether a grid without numbers is like a board before its first click: of raised tiles or a usual size, and bare.
fn is_untouched(looks: &Looks, trial: &Trial) -> bool {
    /// The share of cells that may show a sign all the same.
    const MAX_EARLY_FLAGS: f32 = 0.05;
    let size = looks.cells.size();
    let raised = share(size.positions(), |pos| looks.at(pos).ground.is_raised()) > 0.5;
    // Some programs let the first click hit a mine.
    let is_mine = |pos| trial.names[pos].square != Square::Covered && looks.at(pos).seems(|sign| sign == Sign::Mine);
    let is_bare = |pos| is_plain(looks.at(pos)) || raised && is_mine(pos);
    (raised && size.area() >= Level::Beginner8.spec().size().area() || mines::usual(size).is_some())
        && share(size.positions(), |pos| !is_bare(pos)) < MAX_EARLY_FLAGS
}

/// Whether the covered cells that touch look alike, as the squares of a chessboard or the parts of a picture do not.
fn is_even(looks: &Looks, trial: &Trial) -> bool {
    /// More than the shades of a lawn or a sheen differ.
    const STARK: f32 = 35.0;
    const MIN_ALIKE: f32 = 0.85;
    let size = looks.cells.size();
    let covered = |pos: &Pos| trial.names[*pos].square == Square::Covered;
    let pairs = size
        .positions()
        .filter(covered)
        .flat_map(|pos| size.neighbours(pos).filter(covered).map(move |next| (pos, next)));
    let unlike =
        |(a, b)| looks.at(a).glyph.is_some() || looks.at(a).ground.colour.distance(looks.at(b).ground.colour) > STARK;
    share(pairs, unlike) <= 1.0 - MIN_ALIKE
}

/// Whether there is nothing on it, not even what was too unlike a sign to be taken for one.
fn is_plain(look: &Look) -> bool {
    const MIDDLE: usize = 7;
    const SHEEN: f32 = 45.0;
    look.glyph.is_none() && swatch::square(MIDDLE).all(|(x, y)| look.swatch[y][x].distance(look.ground.colour) < SHEEN)
}
