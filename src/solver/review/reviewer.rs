//! Follows a game and grades its moves. Its knowledge carries over from move to move, and it deduces only as far
//! as the move in hand requires, so a safe move costs about the same on any board.

use super::{Gamble, Grade, ReviewedMove};
use crate::board::Pos;
use crate::cancel::Cancel;
use crate::game::{Effect, Game, Mark, Move, Seen};
use crate::solver::engine::{Budget, Chance, Knowledge, Logic, Playthrough, State, Work};
use crate::solver::error::{Cancelled, SolveError, within_budget};
use crate::solver::probabilities::Probabilities;

/// A whole review may take as long as this many of the longest searches.
const SEARCHES: usize = 5;

pub(super) struct Reviewer<'a> {
    game: Game,
    /// What follows from the player's view.
    logic: Logic,
    /// How far the player could get from that view without a guess.
    ahead: Playthrough,
    untouched: bool,
    budget: Budget<'a>,
}

impl<'a> Reviewer<'a> {
    pub fn new(game: Game, cancel: &'a Cancel) -> Self {
        let open: Vec<Pos> = game.view().open_cells().collect();
        Self {
            logic: Logic::new(Knowledge::of(game.view())),
            untouched: open.is_empty(),
            ahead: Playthrough::new(game.layout(), open),
            budget: Budget::of_searches(SEARCHES, cancel),
            game,
        }
    }

    /// Makes sure that the last move, which decides the game, is graded whatever the others have cost.
    pub fn renew_budget(&mut self, cancel: &'a Cancel) {
        self.budget = Budget::of_searches(2, cancel);
    }

    pub fn play(&mut self, action: Move) -> Result<ReviewedMove, Cancelled> {
        let targets = self.game.view().targets(action);
        let mut reviewed = ReviewedMove::graded(Grade::Wasted);
        if !targets.is_empty() {
            (reviewed.grade, reviewed.gamble) = within_budget(self.grade(&targets))?.unwrap_or((Grade::Unknown, None));
        }
        match self.game.apply(action) {
            Effect::Nothing => {}
            Effect::Opened => self.learn(targets.to_vec()),
            Effect::Marked => {
                reviewed.grade = Grade::Mark;
                if let Move::SetMark(Some(pos), Mark::Flag) = action {
                    let state = within_budget(self.deduce(pos))?;
                    reviewed.proven_flag = state == Some(State::Mine);
                    reviewed.wrong_flag = state == Some(State::Safe);
                }
            }
        }
        Ok(reviewed)
    }

    /// Deduces until a cell is settled, or nothing more can be.
    fn deduce(&mut self, pos: Pos) -> Result<State, SolveError> {
        let site = self.logic.known.lattice().site(pos);
        while self.logic.known.state(site) == State::Unknown && self.logic.step(&mut self.budget)?.is_some() {}
        Ok(self.logic.known.state(site))
    }

    fn grade(&mut self, targets: &[Pos]) -> Result<(Grade, Option<Gamble>), SolveError> {
        let mut doubtful = Vec::new();
        for &pos in targets {
            if self.untouched || self.deduce(pos)? != State::Safe {
                doubtful.push(pos);
            }
        }
        if doubtful.is_empty() {
            return Ok((Grade::Safe, None));
        }

        self.budget.renew();
        self.budget.spend(Work::Product, 2 * self.game.view().size().area())?;
        let chances = Probabilities::from_logic(&mut self.logic, &mut self.budget)?;
        let riskiest = doubtful.into_iter().filter_map(|pos| Some((pos, chances[pos].risk()?)));
        let (Some((pos, risk)), Some((_, lowest_risk))) =
            (riskiest.max_by(|a, b| a.1.total_cmp(&b.1)), chances.safest())
        else {
            return Err(SolveError::TooComplex);
        };
        let safe_cells = chances.safe_cells().count();
        let grade = if self.untouched {
            Grade::First
        } else if chances[pos] == Chance::Mine {
            Grade::Blunder
        } else if safe_cells == 0 {
            Grade::ForcedGuess
        } else {
            self.ahead.run(&mut self.budget)?;
            // Once logic has opened every safe cell, the rest are mines.
            let settled = self.ahead.state(pos) != State::Unknown || self.ahead.unreached() == 0;
            if settled { Grade::AvoidableGuess } else { Grade::EarlyGuess }
        };
        Ok((grade, Some(Gamble { pos, risk, lowest_risk, safe_cells })))
    }

    /// Takes in the cells that a move opened, by following its flood.
    fn learn(&mut self, mut pending: Vec<Pos>) {
        self.untouched = false;
        let (view, known) = (self.game.view(), &mut self.logic.known);
        while let Some(pos) = pending.pop() {
            let site = known.lattice().site(pos);
            if let Seen::Open(number) = view[pos]
                && known.state(site) != State::Open
            {
                known.reveal(site, number);
                self.ahead.open(pos);
                if number == 0 {
                    pending.extend(view.size().neighbours(pos));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::{Recording, Status};
    use crate::solver::Review;
    use crate::testing::{config, records};

    /// The definition of the grades, worked out from scratch for one move.
    fn grade_afresh(mut game: Game, pos: Pos) -> Grade {
        let solve = |game: &Game| Probabilities::of(game.view(), &Cancel::new()).unwrap();
        match solve(&game) {
            _ if game.view().open_cells().next().is_none() => return Grade::First,
            chances if chances[pos] == Chance::Mine => return Grade::Blunder,
            chances if chances.safe_cells().next().is_none() => return Grade::ForcedGuess,
            _ => {}
        }
        while let Some(safe) = { solve(&game).safe_cells().next() } {
            game.apply(Move::SetMark(Some(safe), Mark::Blank));
            game.apply(Move::Open(Some(safe)));
        }
        let open = game.status() == Status::Playing && matches!(solve(&game)[pos], Chance::Risk(_));
        if open { Grade::EarlyGuess } else { Grade::AvoidableGuess }
    }

    proptest! {
        #![proptest_config(config())]

        #[test]
        fn carrying_knowledge_over_grades_as_solving_each_position_does(record in records()) {
            let recording: &Recording = &record.recording;
            for (index, reviewed) in Review::unexplained(&record, &Cancel::new()).unwrap().graded() {
                let (game, action) = (recording.game_after(index), recording.moves()[index].action);
                let chances = Probabilities::of(game.view(), &Cancel::new()).unwrap();
                let risk = game.view().targets(action).iter().filter_map(|&pos| chances[pos].risk()).reduce(f64::max);
                prop_assert!((reviewed.risk().unwrap_or(-1.0) - risk.unwrap_or(-1.0)).abs() < 1e-12);
                let flags_mine = matches!(action, Move::SetMark(Some(pos), Mark::Flag) if chances[pos] == Chance::Mine);
                prop_assert_eq!(reviewed.proven_flag, flags_mine && reviewed.grade == Grade::Mark);
                let flags_safe = matches!(action, Move::SetMark(Some(pos), Mark::Flag) if chances[pos] == Chance::Safe);
                prop_assert_eq!(reviewed.wrong_flag, flags_safe && reviewed.grade == Grade::Mark);
                if let Some(gamble) = reviewed.gamble {
                    prop_assert_eq!(gamble.safe_cells, chances.safe_cells().count());
                    prop_assert_eq!(reviewed.grade, grade_afresh(game, gamble.pos));
                }
            }
        }
    }
}
