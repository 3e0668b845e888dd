//! Grows a seed into a grid, for as long as the next row or column is divided into cells.

use super::brightness::{Brightness, Dimension};
use super::divider;
use super::fit;
use super::mesh::Mesh;
use super::ruler::Ruler;
use super::seed::Seed;

/// Fewer cells a side are as likely a keypad or a window's panes.
pub(super) const MIN_CELLS: usize = 4;
/// In pixels. JPEG's blocks of 8 lie below it.
const MIN_PITCH: f32 = 9.5;
/// The share of its dividers that a row or column must show to belong to the grid.
const MIN_DIVIDED: f32 = 0.55;
/// The share of all its dividers that a grid must show. At half the true pitch, half of them do.
const MIN_SHARE: f32 = 0.58;
/// A grid may double in each round, so this many reach the largest board with some to spare.
const MAX_ROUNDS: usize = 10;

/// The error is as far as the seed got before it proved to be no grid, or one that is known.
pub(super) fn grow(seed: Seed, brightness: &Brightness, is_known: impl Fn(Mesh) -> bool) -> Result<Mesh, Mesh> {
    /// After this many rounds a grid is too large to have come about by chance.
    const YOUNG: usize = 2;
    const MAX_CHANCE: f32 = 0.7;
    /// A fit that leaves less than this share of the dividers that showed has slipped off them.
    const SLIPPED: f32 = 0.7;
    let (mut mesh, mut shown) = (seed.mesh(), 0.0);
    // The last is not always the best, as a grid may grow on into a striped wallpaper or a text.
    let (mut best, mut most_merit) = (None, 0.0);
    for round in 0..MAX_ROUNDS {
        let mut fitted = fit::to_dividers(mesh, brightness);
        match divider::share_in_all(fitted, brightness) {
            share if share < SLIPPED * shown => (fitted, shown) = (mesh, divider::share_in_all(mesh, brightness)),
            share => shown = share,
        }
        let merit = clarity(shown) * fitted.size().area() as f32;
        if merit > most_merit {
            (best, most_merit) = (Some(fitted), merit);
        }
        let resized = Dimension::BOTH.into_iter().try_fold(fitted, |grown, axis| resize(grown, axis, brightness));
        let Some(resized) = resized else { break };
        mesh = resized;
        if is_known(mesh) || round < YOUNG && chance(mesh, brightness) > MAX_CHANCE {
            return Err(mesh);
        }
        if mesh == fitted && round > 0 {
            break;
        }
    }
    let best = best.ok_or(mesh)?;
    let mesh = Mesh(Dimension::BOTH.map(|axis| unhalved(best, axis, brightness)));
    let large_enough = mesh.0.iter().all(|ruler| ruler.cells >= MIN_CELLS && ruler.pitch >= MIN_PITCH);
    if large_enough { Ok(mesh) } else { Err(mesh) }
}

/// The ruler, with twice the pitch if every other divider is only the stems of digits.
fn unhalved(mesh: Mesh, axis: Dimension, brightness: &Brightness) -> Ruler {
    const MOST: f32 = 0.85;
    const SOME: f32 = 0.55;
    let ruler = mesh.ruler(axis);
    let skipped = match divider::shares_by_turns(mesh, axis, brightness) {
        _ if ruler.cells < 2 * MIN_CELLS => return ruler,
        [odd, even] if odd < SOME && even > MOST => 0,
        [odd, even] if even < SOME && odd > MOST => 1,
        _ => return ruler,
    };
    Ruler { start: ruler.at(skipped as f32), pitch: 2.0 * ruler.pitch, cells: (ruler.cells - skipped) / 2 }
}

/// Drops undivided lines from both ends, or adds divided ones. It at most doubles them, as the pitch is not yet known
/// well enough to go further.
fn resize(mesh: Mesh, axis: Dimension, brightness: &Brightness) -> Option<Mesh> {
    let belongs = |&index: &isize| {
        mesh.line(axis, index, brightness).is_some()
            && divider::share_in_line(mesh, axis, index, brightness) >= MIN_DIVIDED
    };
    let lines = mesh.lines(axis);
    let (first, last) = ((0..lines).find(belongs)?, (0..lines).rfind(belongs)?);
    let first = (first - lines / 2..first).rev().take_while(belongs).last().unwrap_or(first);
    let last = (last + 1..=last + lines / 2).take_while(belongs).last().unwrap_or(last);
    mesh.extended(axis, -first, last + 1 - lines).filter(|resized| resized.ruler(axis).cells >= MIN_CELLS - 1)
}

/// How strong the edges through the cells are beside those between them. It is near 1 in a texture, or at twice the
/// pitch.
fn chance(mesh: Mesh, brightness: &Brightness) -> f32 {
    let through = Mesh(mesh.0.map(Ruler::between));
    divider::strength(through, brightness) / divider::strength(mesh, brightness).max(f32::EPSILON)
}

/// The number of cells if every divider shows and nothing runs through them, falling to 0 at [`MIN_SHARE`].
pub(super) fn evidence(mesh: Mesh, brightness: &Brightness) -> f32 {
    let clarity = clarity(divider::share_in_all(mesh, brightness));
    clarity * (1.0 - chance(mesh, brightness)).max(0.0) * mesh.size().area() as f32
}

fn clarity(dividers: f32) -> f32 {
    ((dividers - MIN_SHARE) / (1.0 - MIN_SHARE)).max(0.0)
}
