//! The engine playing whole games.

use std::fmt;

use super::engine::{Budget, Playthrough};
use super::error::{Cancelled, SolveError, within_budget};
use super::guess::{Effort, Guesser};
use crate::board::{Layout, Pos, Size};
use crate::cancel::Cancel;
use crate::game::Deal;

/// The outcome of some games. It displays as a percentage with its 95% confidence interval.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct WinRate {
    pub games: u64,
    pub won: u64,
}

impl WinRate {
    /// Wilson's 95% interval for the chance of winning, which holds for few games and for rates near 0 or 1 too.
    pub fn interval(self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let (games, won) = (self.games as f64, self.won as f64);
        let (centre, reach) = (won + Z * Z / 2.0, Z * (won * (games - won) / games + Z * Z / 4.0).sqrt());
        ((centre - reach).max(0.0) / (games + Z * Z), ((centre + reach) / (games + Z * Z)).min(1.0))
    }
}

impl fmt::Display for WinRate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (low, high) = self.interval();
        let [rate, low, high] = [self.won as f64 / self.games as f64, low, high].map(|share| 100.0 * share);
        write!(f, "{rate:.2}% ({low:.2}–{high:.2}%)")
    }
}

/// Where the engine begins: a corner if it is merely safe, and a little way in if it is an opening.
pub fn first_click(size: Size, deal: Deal) -> Pos {
    let inset = match deal {
        Deal::Safe | Deal::Fixed => 0,
        _ => 2 + u8::from(size.area() > 16 * 16),
    };
    Pos::new(inset.min((size.width() - 1) / 2), inset.min((size.height() - 1) / 2))
}

/// Whether the engine wins a layout from its start cells. It learns a cell's number only by opening the cell.
/// A game that becomes too complex to go on with is not won.
pub fn autoplay(layout: &Layout, effort: Effort, cancel: &Cancel) -> Result<bool, Cancelled> {
    Ok(within_budget(play(layout, effort, cancel))? == Some(true))
}

fn play(layout: &Layout, effort: Effort, cancel: &Cancel) -> Result<bool, SolveError> {
    let mut play = Playthrough::new(layout, layout.starts());
    loop {
        play.run(&mut Budget::new(cancel))?;
        if play.unreached() == 0 {
            return Ok(true);
        }
        let best = Guesser::from_logic(play.logic.clone(), effort, cancel)?.best()?;
        if !play.guess(best.expect("a safe cell is still covered").guess.pos) {
            return Ok(false);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::View;
    use crate::solver::testing::{all_layouts, spec};

    #[test]
    fn over_every_layout_of_a_small_board_it_wins_as_many_as_perfect_play() {
        let (spec, corner) = (spec(4, 4, 3), Pos::default());
        let layouts = all_layouts(&View::covered(spec)).into_iter().filter(|mines| !mines.contains(&corner));
        let layouts = layouts.map(|mines| Layout::from_mines(spec.size(), mines).unwrap().with_starts([corner]));
        assert_eq!(layouts.filter(|layout| autoplay(layout, Effort::Quick, &Cancel::new()).unwrap()).count(), 400);
    }

    #[test]
    fn a_win_rate_shows_its_interval() {
        let shown = [(100, 50), (10, 10)].map(|(games, won)| WinRate { games, won }.to_string());
        assert_eq!(shown, ["50.00% (40.38–59.62%)", "100.00% (72.25–100.00%)"]);
    }

    #[test]
    fn the_first_click_is_on_the_board_however_narrow() {
        let first = |width, height| first_click(Size::of(width, height), Deal::Opening);
        assert_eq!([first(30, 16), first(9, 9), first(1, 4)], [Pos::new(3, 3), Pos::new(2, 2), Pos::new(0, 1)]);
    }
}
