//! Makes a board no-guess by moving mines wherever logic stops.
//!
//! A move changes numbers that earlier deductions may have used. So the board is played again from the first
//! click, and passes only when a whole playthrough moved nothing.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::board::{Cell, Grid, Layout, Pos};
use crate::solver::engine::{Budget, Playthrough, Reasoning, Site, State, Work};
use crate::solver::error::SolveError;

/// A board that still needs a guess after this many playthroughs is given up, as a fresh one is repaired sooner.
const PASSES: usize = 200;

/// The repaired board needs no reasoning beyond the `hardest`, which is one number or two.
pub(super) fn repair(
    mut layout: Layout,
    first: Pos,
    hardest: Reasoning,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<Option<Layout>, SolveError> {
    let opening = layout.spec().has_room_for_opening();
    let spared = |pos: Pos| if opening { pos.touches(first) } else { pos == first };
    for _ in 0..PASSES {
        let mut play = Playthrough::attempt(&layout, [first], budget)?;
        budget.spend(Work::Cell, layout.size().area())?;
        play.run_locally(hardest)?;
        if play.is_cleared() {
            return Ok(Some(layout));
        }
        let mut pool: Vec<Site> = play.unknown().map(|pos| play.lattice().site(pos)).collect();
        while !play.is_cleared() && unblock(&mut play, &mut pool, layout.spec().density(), rng, budget)? {
            play.run_locally(hardest)?;
        }
        let mut cells = play.cells();
        if !play.is_cleared() {
            trade_with_known(&play, &mut cells, spared, rng);
        }
        layout = Layout::new(cells).expect("moving mines keeps their number");
    }
    Ok(None)
}

/// Empties or fills the unknown cells around one number, trading with other unknown cells, if there are enough.
fn unblock(
    play: &mut Playthrough,
    pool: &mut Vec<Site>,
    density: f64,
    rng: &mut impl Rng,
    budget: &mut Budget,
) -> Result<bool, SolveError> {
    let known = &mut play.logic.known;
    let frontier = known.frontier();
    budget.spend(Work::Product, frontier.len())?;
    let Some(&number) = frontier.choose(rng) else { return Ok(false) };
    // If the cells were always emptied, the mines would pile up in the last corner that logic reaches. So they are
    // filled instead whenever the unknown cells are already denser in mines than the board.
    let crowded = known.mines_left() as f64 > density * known.unknown() as f64;
    let around: Vec<Site> = known.unknown_around(number).collect();
    for fill in [crowded, !crowded] {
        let ours: Vec<Site> = around.iter().copied().filter(|&cell| play.is_mine(cell) != fill).collect();
        let partners = draw(play, pool, ours.len(), rng, |cell| play.is_mine(cell) == fill && !around.contains(&cell));
        if partners.len() == ours.len() {
            for (ours, partner) in ours.into_iter().zip(partners) {
                if fill { play.move_mine(partner, ours) } else { play.move_mine(ours, partner) }
            }
            return Ok(true);
        }
    }
    Ok(false)
}

/// Draws up to `count` suitable unknown cells. Those that touch no number come first, as changing
/// them changes no number that shows.
fn draw(
    play: &Playthrough,
    pool: &mut Vec<Site>,
    count: usize,
    rng: &mut impl Rng,
    suitable: impl Fn(Site) -> bool,
) -> Vec<Site> {
    let known = &play.logic.known;
    let (mut interior, mut bordering) = (Vec::new(), Vec::new());
    let mut drawn = 0;
    while drawn < pool.len() && interior.len() < count {
        let pick = rng.random_range(drawn..pool.len());
        let cell = pool[pick];
        if known.state(cell) != State::Unknown {
            pool.swap_remove(pick);
            continue;
        }
        pool.swap(drawn, pick);
        drawn += 1;
        if suitable(cell) {
            if known.touches_number(cell) { bordering.push(cell) } else { interior.push(cell) }
        }
    }
    interior.into_iter().chain(bordering).take(count).collect()
}

/// Moves mines between known and unknown cells. This is for when the unknown cells are walled in by mines, or are too
/// few to trade among themselves.
fn trade_with_known(play: &Playthrough, cells: &mut Grid<Cell>, spared: impl Fn(Pos) -> bool, rng: &mut impl Rng) {
    let size = cells.size();
    let touches = |pos: Pos, state: State| size.neighbours(pos).any(|next| play.state(next) == state);
    let (unknown_mines, unknown_safe): (Vec<Pos>, Vec<Pos>) = play.unknown().partition(|&pos| cells[pos] == Cell::Mine);
    let walled_in = !unknown_safe.iter().any(|&pos| touches(pos, State::Open));
    let (mut from, mut to) = if walled_in {
        let wall = size.positions().filter(|&pos| play.state(pos) == State::Mine && touches(pos, State::Unknown));
        (wall.collect(), unknown_safe)
    } else {
        let open = size.positions().filter(|&pos| play.state(pos) == State::Open && !spared(pos));
        let blocking = unknown_mines.into_iter().filter(|&pos| touches(pos, State::Open));
        (blocking.collect::<Vec<_>>(), open.collect())
    };
    from.shuffle(rng);
    let (to, _) = to.partial_shuffle(rng, from.len());
    for (&from, &to) in from.iter().zip(&*to) {
        (cells[from], cells[to]) = (Cell::Safe, Cell::Mine);
    }
}
