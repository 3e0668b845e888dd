//! Whether a grid is a Minesweeper board at all, rather than a calendar, a chessboard or squared paper.

use super::look::{FAIR, Look, Looks};
use super::mines;
use super::rules::Trial;
use super::search::MIN_CELLS;
use super::share::share;
use super::sign::Sign;
use super::swatch;
use crate::board::Pos;
use crate::formats::position::Square;

/// The share of cells that may each show a sign that is unclear and like no other.
const MAX_ODD: f32 = 0.2;
/// The share of the numbers that may break the rules.
const MAX_IMPOSSIBLE: f32 = 0.4;
/// Numbers average about 2 on Expert, and 3 on the densest boards that people play. Those of a sudoku average 5.
const MAX_MEAN_NUMBER: f32 = 4.0;
/// The share of cells that may show a sign before the first click.
const MAX_EARLY_FLAGS: f32 = 0.1;
/// Too few numbers to judge by.
const FEW: usize = 8;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Plausibility {
    NoBoard,
    /// It has no numbers, but could be a board before the first click.
    Unplayed,
    Played,
}

pub(super) fn of(looks: &Looks, trial: &Trial) -> Plausibility {
    let size = looks.cells.size();
    let share_of_cells = |test: fn(&Look) -> bool| share(size.positions(), |pos| test(looks.at(pos)));
    let count = trial.numbers().count();
    let mean = trial.numbers().map(|(_, number)| f32::from(number)).sum::<f32>() / count.max(1) as f32;
    let absurd = mean > MAX_MEAN_NUMBER || share(trial.numbers(), |(pos, _)| trial.is_impossible(pos)) > MAX_IMPOSSIBLE;
    let is_written_zero = |&pos: &Pos| looks.at(pos).glyph.is_some() && trial.names[pos].square == Square::Open(0);
    let zeros: Vec<_> = size.positions().filter(is_written_zero).collect();
    let unopened = zeros.len() > 2 && share(zeros, |pos| trial.misfit(pos) > 0.0) > 0.5;
    let odd =
        share_of_cells(|look| look.cells.len() == 1 && (look.obscured || look.glyph.is_some() && !look.is_clear()));
    let raised = share_of_cells(|look| look.ground.is_raised()) > 0.5;
    // Some programs let the first click hit a mine.
    let unmarked = |pos| is_plain(looks.at(pos)) || raised && looks.at(pos).seems(|sign| sign == Sign::Mine);
    let sure = |pos| looks.at(pos).is_clear() && !trial.names[pos].doubtful;
    let blurred = share(trial.numbers(), |(pos, _)| looks.at(pos).is_within(FAIR)) < 0.5;
    let too_small = usize::from(size.width().min(size.height())) < MIN_CELLS;
    if too_small || count > FEW && (absurd || unopened || blurred) || odd > MAX_ODD {
        Plausibility::NoBoard
    } else if count > FEW {
        Plausibility::Played
    } else if !is_even(looks, trial) {
        Plausibility::NoBoard
    } else if trial.numbers().any(|(pos, _)| sure(pos)) {
        Plausibility::Played
    } else if (raised || mines::usual(size).is_some())
        && share(size.positions(), |pos| !unmarked(pos)) < MAX_EARLY_FLAGS
    {
        Plausibility::Unplayed
    } else {
        Plausibility::NoBoard
    }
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
