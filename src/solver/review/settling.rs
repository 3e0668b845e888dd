//! What would have made a guess unnecessary.

use crate::board::Pos;
use crate::cancel::Cancel;
use crate::game::Game;
use crate::solver::engine::{Budget, Knowledge, Logic, Reasoning, State};
use crate::solver::error::SolveError;
use crate::solver::probabilities::Probabilities;

use super::stumble::distance;

/// How logic would have settled the cell of an avoidable guess.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Settling {
    /// By the numbers under these cells, which were provably safe already. None of them can be spared.
    Now(Vec<Pos>),
    /// By the numbers under these cells, which logic would have come to.
    Later(Vec<Pos>),
    /// Only by the mine count, once the rest was open.
    ByCount,
    /// By cells that are too many to name, or that must stay secret.
    Somehow,
}

struct Search<'a> {
    game: &'a Game,
    guess: Pos,
    budget: Budget<'a>,
}

impl Settling {
    /// With `is_secret`, it names no cell that the player could not already prove safe.
    pub(super) fn of(game: &Game, guess: Pos, is_secret: bool, cancel: &Cancel) -> Result<Self, SolveError> {
        let mut search = Search { game, guess, budget: Budget::new(cancel) };
        if let Some(cells) = search.fewest(Probabilities::of(game.view(), cancel)?.safe_cells().collect())? {
            return Ok(Self::Now(cells));
        }
        let reached = search.play_on()?;
        if !search.is_settled_by(&reached)? {
            return Ok(Self::ByCount);
        }
        Ok(if is_secret { None } else { search.fewest(reached)? }.map_or(Self::Somehow, Self::Later))
    }

    pub fn cells(&self) -> &[Pos] {
        match self {
            Self::Now(cells) | Self::Later(cells) => cells,
            Self::ByCount | Self::Somehow => &[],
        }
    }
}

impl Search<'_> {
    /// The cells that logic opens until it has settled the guess, or can go no further.
    fn play_on(&mut self) -> Result<Vec<Pos>, SolveError> {
        let (mut logic, mut opened, mut visited) = (self.logic_with(&[]), Vec::new(), 0);
        let lattice = logic.known.lattice();
        while logic.step(&mut self.budget)?.is_some() && logic.known.state(lattice.site(self.guess)) == State::Unknown {
            while let Some(&site) = logic.known.settled().get(visited) {
                visited += 1;
                if logic.known.state(site) == State::Safe {
                    logic.known.reveal(site, self.game.layout().number(lattice.pos(site)));
                    opened.push(lattice.pos(site));
                }
            }
        }
        Ok(opened)
    }

    /// Those of the nearest of these safe cells that it takes to settle the guess, if they do.
    fn fewest(&mut self, mut cells: Vec<Pos>) -> Result<Option<Vec<Pos>>, SolveError> {
        const NEAREST: usize = 32;
        cells.sort_by_key(|&pos| distance(pos, self.guess));
        cells.truncate(NEAREST);
        if !self.is_settled_by(&cells)? {
            return Ok(None);
        }
        for place in (0..cells.len()).rev() {
            let spare = cells.remove(place);
            if !self.is_settled_by(&cells)? {
                cells.insert(place, spare);
            }
        }
        Ok(Some(cells))
    }

    /// Whether the numbers alone, without the mine count, settle the guess once these cells are open.
    fn is_settled_by(&mut self, cells: &[Pos]) -> Result<bool, SolveError> {
        let mut logic = self.logic_with(cells);
        let guess = logic.known.lattice().site(self.guess);
        while logic.step(&mut self.budget)?.is_some_and(|step| step.reasoning() < Reasoning::MineCount) {
            if logic.known.state(guess) != State::Unknown {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn logic_with(&self, opened: &[Pos]) -> Logic {
        let mut known = Knowledge::of(self.game.view());
        opened.iter().for_each(|&pos| known.reveal(known.lattice().site(pos), self.game.layout().number(pos)));
        Logic::new(known)
    }
}
