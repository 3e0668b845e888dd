//! Makes a drawing into a board worth playing, by scattering mines around it.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::engine::{Budget, Playthrough, State};
use super::error::{Cancelled, SolveError, within_budget};
use super::starts::{add_starts, drop_needless_starts};
use super::verdict::Verdict;
use crate::board::{Cell, Grid, Layout, Pos};
use crate::cancel::Cancel;
use crate::game::Game;

/// The share of the free cells that get a mine.
const DENSITY: f64 = 0.2;
const ATTEMPTS: usize = 12;
/// How many cells the changes of one attempt may play through.
const TRIAL_CELLS: usize = 300_000;
/// The share of a drawing's mines that the numbers at the start may touch.
const MOST_EXPOSED: f64 = 0.25;

/// The drawing with more mines in cells that `may_change`, and with start cells from which it needs no guess. The new
/// mines keep a cell away from the drawing, so that it stands out once it is solved.
///
/// Of the layouts that it tries it prefers those that show little of the drawing at the start, and then those with the
/// fewest start cells. The author's own start cells stay, and so does whatever they give away.
pub fn scatter(
    drawing: &Layout,
    may_change: impl Fn(Pos) -> bool,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Option<Layout>, Cancelled> {
    let is_free = |pos: &Pos| drawing.cells()[*pos] == Cell::Safe && drawing.number(*pos) == 0 && may_change(*pos);
    let free: Vec<Pos> = drawing.size().positions().filter(is_free).collect();
    let mut found = Vec::new();
    for _ in 0..ATTEMPTS {
        let Some(&first) = free.choose(rng) else { break };
        let starts: Vec<Pos> = drawing.starts().chain(drawing.starts().next().is_none().then_some(first)).collect();
        let mut budget = Budget::new(cancel);
        let scattered = attempt(&drawing.with_starts(starts.iter().copied()), &free, rng, &mut budget);
        let started = scattered.and_then(|layout| add_starts(&layout, &may_change, &mut budget));
        let Some(layout) = within_budget(started)? else { continue };
        let is_added = |pos| drawing.cells()[pos] != Cell::Start && pos != starts[0];
        let layout = drop_needless_starts(&layout, is_added, cancel)?;
        if layout.spec() != drawing.spec() && matches!(Verdict::of(&layout, cancel)?, Verdict::NoGuess { .. }) {
            let flaws = (exposure(drawing, &layout).max(MOST_EXPOSED), layout.starts().count() - starts.len());
            found.push((flaws, layout));
            if flaws == (MOST_EXPOSED, 0) {
                break;
            }
        }
    }
    Ok(found.into_iter().min_by(|(a, _), (b, _)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1))).map(|(_, layout)| layout))
}

/// Scatters mines over the free cells, and then adds and removes them where logic stops, as long as that does no harm.
fn attempt(drawing: &Layout, free: &[Pos], rng: &mut impl Rng, budget: &mut Budget) -> Result<Layout, SolveError> {
    let size = drawing.size();
    let beside_start = drawing.cells().count_around(|&cell| cell == Cell::Start);
    let is_free = |pos: &Pos| drawing.cells()[*pos] == Cell::Safe && beside_start[*pos] == 0;
    let free: Vec<Pos> = free.iter().copied().filter(is_free).collect();
    let toggled = |mut cells: Grid<Cell>, places: &[Pos]| {
        places.iter().for_each(|&pos| cells[pos] = if cells[pos] == Cell::Mine { Cell::Safe } else { Cell::Mine });
        Layout::new(cells).expect("a start cell is safe")
    };
    let mines: Vec<Pos> = free.iter().copied().filter(|_| rng.random_bool(DENSITY)).collect();
    let mut layout = toggled(drawing.cells().clone(), &mines);
    let mut play = Playthrough::played(&layout, drawing.starts(), budget)?;
    for _ in 0..TRIAL_CELLS / size.area().max(500) {
        let is_beside = |pos: Pos, state| size.neighbours(pos).any(|next| play.state(next) == state);
        let is_stop = |&pos: &Pos| {
            is_beside(pos, State::Open) && (play.state(pos) == State::Unknown || is_beside(pos, State::Unknown))
        };
        let stops: Vec<Pos> = free.iter().copied().filter(is_stop).collect();
        let Some(&pos) = stops.choose(rng).filter(|_| play.unreached() > 0) else { break };
        let changed = toggled(layout.cells().clone(), &[pos]);
        let replayed = Playthrough::played(&changed, drawing.starts(), budget)?;
        if replayed.unreached() < play.unreached() {
            (layout, play) = (changed, replayed);
        }
    }
    Ok(layout)
}

/// The share of the drawing's mines that touch a cell which is open at the start.
fn exposure(drawing: &Layout, layout: &Layout) -> f64 {
    let open_around = Game::new(layout.clone()).view().cells().count_around(|seen| !seen.is_covered());
    drawing.mines().filter(|&mine| open_around[mine] > 0).count() as f64 / drawing.spec().mines().max(1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Size;
    use crate::testing::{layout, rng};

    #[test]
    fn a_drawing_survives_stays_hidden_at_the_start_and_needs_no_guess() {
        let (size, cancel) = (Size::of(22, 16), Cancel::new());
        let is_drawn = |pos: &Pos| pos.x.abs_diff(11) + pos.y.abs_diff(8) == 5;
        let drawing = Layout::from_mines(size, size.positions().filter(is_drawn)).unwrap();
        assert_eq!(exposure(&drawing, &drawing.with_starts([Pos::default()])), 1.0);
        for seed in 0..3 {
            let board = scatter(&drawing, |pos| pos.y > 0, &mut rng(seed), &cancel).unwrap().unwrap();
            assert!(drawing.mines().all(|pos| board.is_mine(pos)));
            assert!(board.mines().all(|pos| is_drawn(&pos) || (drawing.number(pos) == 0 && pos.y > 0)));
            assert!(exposure(&drawing, &board) <= MOST_EXPOSED);
            assert!(matches!(Verdict::of(&board, &cancel), Ok(Verdict::NoGuess { .. })));
        }
    }

    #[test]
    fn a_drawing_that_leaves_no_room_gets_no_mines() {
        assert_eq!(scatter(&layout("... .*. ..."), |_| true, &mut rng(1), &Cancel::new()), Ok(None));
    }
}
