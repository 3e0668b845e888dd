//! Outer lines of a grid that are no part of the board, but of the page, a text or a wallpaper beside it.

use super::brightness::Dimension;
use super::family;
use super::look::Look;
use super::looks::Looks;
use super::share::share;
use super::survey::{Survey, counts_up};
use crate::board::{Grid, Pos};

/// How many lines are strays, counted inwards from one end. It stops at a quarter of them.
pub(super) fn count(
    survey: &Survey,
    played: Option<&Grid<bool>>,
    axis: Dimension,
    outermost: isize,
    outwards: isize,
) -> usize {
    /// The share of a line's cells that must be like some beside a number.
    const MIN_PLAYED: f32 = 0.4;
    let is_stray = |&index: &isize| {
        is_writing(&survey.line(axis, index))
            || played.is_some_and(|played| share(survey.cells(axis, index), |pos| played[pos]) < MIN_PLAYED)
            || is_unlike_the_middle(survey, axis, index) && !survey.is_divided(axis, index)
            || is_page(survey, axis, index, outwards)
    };
    (0..survey.mesh.lines(axis) / 4).map(|step| outermost - step * outwards).take_while(is_stray).count()
}

/// Whether it numbers the rows or columns, or is mostly scribbles, or nearly every cell is like no other.
fn is_writing(line: &[&Look]) -> bool {
    const MOSTLY: f32 = 0.6;
    const NEARLY_ALL: f32 = 0.85;
    let has_numbers = line.iter().any(|look| look.is_number() && look.cells.len() > 2);
    counts_up(line)
        || share(line, |look| look.is_scribble()) > MOSTLY && !has_numbers
        || share(line, |look| look.cells.len() == 1 && !look.is_clear()) > NEARLY_ALL
}

/// Whether most of its cells are like nothing that is common in the middle of the board.
fn is_unlike_the_middle(survey: &Survey, axis: Dimension, index: isize) -> bool {
    const SAME_GROUND: f32 = 12.0;
    let lines = survey.mesh.lines(axis);
    let in_middle = |pos: &&Pos| (lines / 4..lines - lines / 4).contains(&axis.line_of(**pos));
    let is_common = |look: &&Look| look.cells.iter().filter(in_middle).count() > 2;
    let common: Vec<_> = survey.looks.all.iter().filter(is_common).collect();
    let is_familiar =
        |look: &Look| look.is_clear() || common.iter().any(|other| other.ground.distance(look.ground) <= SAME_GROUND);
    share(survey.line(axis, index), is_familiar) < 0.5
}

/// Whether it passes for zeros, but has no dividers, and lies beside cells that are not open.
fn is_page(survey: &Survey, axis: Dimension, index: isize, outwards: isize) -> bool {
    survey.line(axis, index).iter().all(|look| look.glyph.is_none() && survey.seems_open(look))
        && share(survey.line(axis, index - outwards), |look| survey.seems_open(look)) < 0.5
        && survey.is_undivided(axis, index)
}

/// The cells that are like some beside a number, and so surely like the board's. `None` if numbers are too few to tell.
pub(super) fn played(looks: &Looks) -> Option<Grid<bool>> {
    const FEW: usize = 8;
    let is_number = looks.cells.map(|&look| looks.all[look].is_number() && looks.all[look].cells.len() > 2);
    let numbers_around = is_number.count_around(|&is_number| is_number);
    let mut played = looks.cells.map(|_| false);
    for family in family::among(looks, |_| true) {
        let is_played = family.head.is_clear() || family.cells.iter().any(|&pos| numbers_around[pos] > 1);
        family.cells.iter().for_each(|&pos| played[pos] = is_played);
    }
    (is_number.find_all(|&is_number| is_number).count() > FEW).then_some(played)
}
