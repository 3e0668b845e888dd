use super::best::{BestGuess, Guess, Merit};
use super::effort::Effort;
use super::exact::Exact;
use super::ranking::Ranking;
use super::risks::Risks;
use super::toss::Tosses;
use crate::board::Pos;
use crate::cancel::Cancel;
use crate::game::View;
use crate::solver::engine::{Budget, Knowledge, Logic, Site, State, Survey};
use crate::solver::error::{Cancelled, SolveError, within_budget};

/// Answers questions about guessing in one position, sharing its work among them.
///
/// ```
/// use minebook::board::Pos;
/// use minebook::cancel::Cancel;
/// use minebook::solver::{Effort, Guesser, Merit};
///
/// let (view, cancel) = (&minebook::formats::position::read(b"3x2x1\n01H\n01H")?[0], Cancel::new());
/// let mut guesser = Guesser::new(view, Effort::Deep, &cancel)?;
/// assert_eq!(guesser.best()?.map(|best| best.merit), Some(Merit::FiftyFifty));
/// assert_eq!(guesser.assess(Pos::new(2, 1))?.and_then(|guess| guess.win_chance), Some(0.5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Guesser<'a> {
    survey: Survey,
    risks: Risks,
    tosses: Tosses,
    exact: Exact,
    effort: Effort,
    cancel: &'a Cancel,
}

impl<'a> Guesser<'a> {
    /// Fails if the position contradicts itself, or is too complex for exact probabilities.
    pub fn new(view: &View, effort: Effort, cancel: &'a Cancel) -> Result<Self, SolveError> {
        Self::from_logic(Logic::new(Knowledge::of(view)), effort, cancel)
    }

    pub(in crate::solver) fn from_logic(logic: Logic, effort: Effort, cancel: &'a Cancel) -> Result<Self, SolveError> {
        let survey = Survey::of(logic, &mut Budget::of_searches(3, cancel))?;
        let exact = Exact::of(&survey, &mut Budget::of_steps(effort.endgame_steps(), cancel))?;
        Ok(Self { risks: Risks::of(&survey), tosses: Tosses::default(), exact, survey, effort, cancel })
    }

    /// The chance of winning by perfect play, if few enough layouts remain to know it.
    pub fn win_chance(&self) -> Option<f64> {
        self.exact.win_chance()
    }

    /// The cell to open next: a safe one if there is any. There is none once every covered cell is a mine.
    pub fn best(&mut self) -> Result<Option<BestGuess>, Cancelled> {
        let Some((cell, merit)) = self.choose()? else { return Ok(None) };
        let guess = Guess { pos: self.pos(cell), risk: self.risk(cell), win_chance: self.win_chance() };
        Ok(Some(BestGuess { guess, merit }))
    }

    /// What opening a cell is worth, if it is covered.
    pub fn assess(&mut self, pos: Pos) -> Result<Option<Guess>, Cancelled> {
        self.assess_within(self.site(pos), &mut self.endgame_budget())
    }

    /// Whether a cell is in a 50/50 that nothing can settle.
    pub fn is_fifty_fifty(&mut self, pos: Pos) -> Result<bool, Cancelled> {
        let (cell, budget) = (self.site(pos), &mut self.lookahead_budget());
        if self.state(cell) != State::Unknown || (self.risk(cell) - 0.5).abs() > Risks::ROUNDING {
            return Ok(false);
        }
        Ok(within_budget(self.tosses.is_safe_or_tossed(&self.survey, &self.risks, cell, budget))? == Some(true))
    }

    /// Up to `count` of the best cells to open, beginning with [`Self::best`]. Safe cells come first. The others are in
    /// the order of their chances of winning where those are known, and else of the engine's estimates.
    pub fn ranking(&mut self, count: usize) -> Result<Vec<Guess>, Cancelled> {
        self.best()?.map_or(Ok(Vec::new()), |best| self.ranking_from(best, count))
    }

    /// As [`Self::ranking`], for a caller that already has the best guess, whose search can be long.
    pub fn ranking_from(&mut self, best: BestGuess, count: usize) -> Result<Vec<Guess>, Cancelled> {
        let mut others = self.by_safety();
        if self.win_chance().is_none() {
            let safe = others.partition_point(|&cell| self.state(cell) == State::Safe);
            others.splice(safe..safe, if safe < count { self.look_ahead(count)? } else { Vec::new() });
        }
        let (mut ranked, mut budget) = (vec![best.guess], self.endgame_budget());
        for cell in others {
            // No cell wins more often than it is safe, so once the last in the list does, the list is complete.
            let is_beaten = |last: &Guess| last.win_chance.is_none_or(|chance| chance >= 1.0 - self.risk(cell));
            if ranked.get(count.saturating_sub(1)).is_some_and(is_beaten) {
                break;
            }
            if ranked.iter().all(|guess| guess.pos != self.pos(cell))
                && let Some(guess) = self.assess_within(cell, &mut budget)?
            {
                let wins_less =
                    |other: &Guess| other.win_chance < guess.win_chance.map(|chance| chance * (1.0 - Risks::ROUNDING));
                ranked.insert(ranked.iter().position(wins_less).unwrap_or(ranked.len()), guess);
            }
        }
        ranked.truncate(count);
        Ok(ranked)
    }

    fn choose(&mut self) -> Result<Option<(Site, Merit)>, Cancelled> {
        let cells = self.survey.known().settled().iter().copied();
        if let Some(safe) = cells.filter(|&cell| self.state(cell) == State::Safe).min() {
            return Ok(Some((safe, Merit::Safe)));
        }
        let (cell, merit) = if let Some(cell) = self.exact.best() {
            (cell, if self.win_chance().is_some() { Merit::Exact } else { Merit::Sealed })
        } else if let Some(cell) = within_budget(self.find_toss())?.flatten() {
            (cell, Merit::SafeOrFiftyFifty)
        } else if let Some(&cell) = self.look_ahead(1)?.first() {
            (cell, Merit::LeadsOn)
        } else if let Some(&cell) = self.by_safety().first() {
            (cell, Merit::Safest)
        } else {
            return Ok(None);
        };
        Ok(Some((cell, if self.is_fifty_fifty(self.pos(cell))? { Merit::FiftyFifty } else { merit })))
    }

    /// The safest living cell that is either safe or in a toss.
    fn find_toss(&mut self) -> Result<Option<Site>, SolveError> {
        let budget = &mut self.lookahead_budget();
        let mut cells: Vec<_> = self.survey.safeties().filter(|&(_, safety)| safety > 0.5 - Risks::ROUNDING).collect();
        cells.sort_by(|a, b| b.1.total_cmp(&a.1));
        for (cell, _) in cells {
            if self.tosses.is_safe_or_tossed(&self.survey, &self.risks, cell, budget)?
                && !self.survey.is_dead(cell, budget)?
            {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    fn look_ahead(&mut self, count: usize) -> Result<Vec<Site>, Cancelled> {
        let budget = &mut self.lookahead_budget();
        let mut ranking = Ranking { survey: &self.survey, risks: &self.risks, tosses: &mut self.tosses };
        Ok(within_budget(ranking.best(count, self.effort, budget))?.unwrap_or_default())
    }

    /// The covered cells that are not proven mines, the safest first.
    fn by_safety(&self) -> Vec<Site> {
        let sites = self.survey.known().lattice().sites();
        let mut cells: Vec<Site> =
            sites.filter(|&cell| matches!(self.state(cell), State::Safe | State::Unknown)).collect();
        cells.sort_by(|&a, &b| self.risk(a).total_cmp(&self.risk(b)));
        cells
    }

    fn assess_within(&mut self, cell: Site, budget: &mut Budget) -> Result<Option<Guess>, Cancelled> {
        let win_chance = match self.state(cell) {
            State::Open | State::Margin => return Ok(None),
            State::Mine => Some(0.0),
            State::Safe => self.win_chance(),
            State::Unknown => self.exact.win_chance_after(cell, budget)?,
        };
        Ok(Some(Guess { pos: self.pos(cell), risk: self.risk(cell), win_chance }))
    }

    fn risk(&self, cell: Site) -> f64 {
        match self.state(cell) {
            State::Unknown => self.risks.at(cell),
            state => f64::from(state == State::Mine),
        }
    }

    fn state(&self, cell: Site) -> State {
        self.survey.known().state(cell)
    }

    fn site(&self, pos: Pos) -> Site {
        self.survey.known().lattice().site(pos)
    }

    fn pos(&self, cell: Site) -> Pos {
        self.survey.known().lattice().pos(cell)
    }

    fn endgame_budget(&self) -> Budget<'a> {
        Budget::of_steps(self.effort.endgame_steps(), self.cancel)
    }

    fn lookahead_budget(&self) -> Budget<'a> {
        Budget::of_steps(self.effort.lookahead_steps(), self.cancel)
    }
}
