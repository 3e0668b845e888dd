//! Finds the grids in a picture, by growing each seed for as long as the next row or column is divided into cells.

use super::brightness::{Brightness, Dimension};
use super::divider;
use super::fit;
use super::mesh::Mesh;
use super::ruler::Ruler;
use super::seed::{self, Seed};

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
/// Bounds the time spent on a picture that is full of patterns. Effort is counted in the cells that were grown.
const MAX_EFFORT: usize = 30_000;
/// What trying a seed counts for, however little it grows.
const SEED_EFFORT: usize = 200;
/// Once a grid has the evidence of a small board, only this much effort goes to looking for a rival.
const RIVAL_EFFORT: usize = MAX_EFFORT / 10;
const SMALL_BOARD: f32 = 40.0;
/// What is left of a pitch's promise each time that it fails, so that one large pattern cannot take all the effort.
const SETBACK: f32 = 0.9;

/// The largest and clearest first.
pub(super) fn grids(brightness: &Brightness) -> Vec<Mesh> {
    let (mut seeds, mut found) = (seed::find(brightness), Vec::new());
    let mut effort_left = MAX_EFFORT;
    while let Some(&seed) = seeds.iter().max_by(|a, b| a.promise.total_cmp(&b.promise)).filter(|_| effort_left > 0) {
        let grown = grow(seed, brightness, &found);
        let (Ok(mesh) | Err(mesh)) = grown;
        let evidence = grown.map_or(0.0, |mesh| evidence(mesh, brightness));
        if evidence > 0.0 {
            found.push((mesh, evidence));
            seeds.retain(|seed| !seed.repeats(mesh));
        } else {
            seeds.iter_mut().filter(|other| other.has_pitch_of(&seed)).for_each(|other| other.promise *= SETBACK);
        }
        seeds.retain(|other| !seed.is_near(other) && !other.is_part_of(mesh));
        effort_left = effort_left.saturating_sub(SEED_EFFORT + mesh.size().area());
        if evidence > SMALL_BOARD {
            effort_left = effort_left.min(RIVAL_EFFORT);
        }
    }
    found.sort_by(|a, b| b.1.total_cmp(&a.1));
    found.into_iter().map(|(mesh, _)| mesh).collect()
}

/// The error is as far as the seed got before it proved to be no grid, or one that was `found` before.
fn grow(seed: Seed, brightness: &Brightness, found: &[(Mesh, f32)]) -> Result<Mesh, Mesh> {
    /// After this many rounds a grid is too large to have come about by chance.
    const YOUNG: usize = 2;
    let mut mesh = seed.mesh();
    for round in 0..MAX_ROUNDS {
        let fitted = fit::to_dividers(mesh, brightness);
        mesh = Dimension::BOTH
            .into_iter()
            .try_fold(fitted, |grown, axis| resize(grown, axis, brightness))
            .ok_or(fitted)?;
        if found.iter().any(|(other, _)| other.includes(mesh)) || round < YOUNG && is_chance(mesh, brightness) {
            return Err(mesh);
        }
        if mesh == fitted && round > 0 {
            break;
        }
    }
    mesh = Mesh(Dimension::BOTH.map(|axis| unhalved(mesh, axis, brightness)));
    let large_enough = mesh.0.iter().all(|ruler| ruler.cells >= MIN_CELLS && ruler.pitch >= MIN_PITCH);
    if large_enough { Ok(mesh) } else { Err(mesh) }
}

/// The ruler, with twice the pitch if every other divider is only the stems of digits.
fn unhalved(mesh: Mesh, axis: Dimension, brightness: &Brightness) -> Ruler {
    const MOST: f32 = 0.85;
    const SOME: f32 = 0.55;
    let ruler = mesh.ruler(axis);
    let skipped = match divider::shares_by_turns(mesh, axis, brightness) {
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

/// Whether the edges through the cells are nearly as strong as those between them: in a texture, or at twice the pitch.
fn is_chance(mesh: Mesh, brightness: &Brightness) -> bool {
    const NEARLY: f32 = 0.7;
    let through = Mesh(mesh.0.map(Ruler::between));
    divider::strength(through, brightness) > NEARLY * divider::strength(mesh, brightness)
}

/// The number of cells if every divider shows, falling to 0 at [`MIN_SHARE`].
fn evidence(mesh: Mesh, brightness: &Brightness) -> f32 {
    (divider::share_in_all(mesh, brightness) - MIN_SHARE) / (1.0 - MIN_SHARE) * mesh.size().area() as f32
}
