//! The handful of moments that mattered in a game.

use super::stumble::{Deduction, Sight};
use super::{Blame, Grade, Pause, Review, ReviewedMove, Settling, Technique, Walk};
use crate::board::Pos;
use crate::cancel::Cancel;
use crate::game::{Deal, Game, Record, Recording, Status};
use crate::solver::Proof;
use crate::solver::error::{Cancelled, within_budget};

/// How many guesses and wrong flags are shown beside the pauses and the end of a lost game.
const MOST_MOVES: usize = 5;

/// The position just before a move, and what there is to say about it.
#[derive(Debug, Clone, PartialEq)]
pub struct Moment {
    /// The index of the move.
    pub index: usize,
    /// The clock at the move, or halfway through a pause.
    pub ms: u32,
    /// The cell that the player chose, or for a pause the one that they were at.
    pub cell: Option<Pos>,
    /// Whether the move opened a mine.
    pub is_fatal: bool,
    pub finding: Finding,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Finding {
    Pause(Pause),
    /// A move that logic could not have settled: the first, a probe, or an early or forced guess.
    Guess(ReviewedMove),
    AvoidableGuess {
        risk: f64,
        settling: Settling,
        nearby: Option<Deduction>,
    },
    /// A move that opened a proven mine.
    Blunder(Option<Deduction>),
    /// A flag on a cell that was provably safe.
    WrongFlag(Option<Deduction>),
    /// A chord that opened a mine because of a flag, with the proof that its cell was safe, if there was one.
    MisledChord(Blame, Option<Deduction>),
    Comment(String),
}

impl Moment {
    pub(super) fn all(review: &Review, record: &Record, cancel: &Cancel) -> Result<Vec<Self>, Cancelled> {
        let recording = &record.recording;
        let at = |index: usize, cell, finding| Self {
            index,
            ms: recording.moves()[index].ms,
            cell,
            is_fatal: false,
            finding,
        };
        let paused = |pause: &Pause| Self {
            ms: pause.halfway_ms,
            ..at(pause.index, Some(pause.place), Finding::Pause(pause.clone()))
        };
        let mut moments: Vec<Self> = review.pauses.iter().map(paused).collect();
        // A fixed board that was not won may be someone's puzzle, still to be solved.
        let is_secret = record.deal == Deal::Fixed && recording.status() != Status::Won;
        let mut walk = Walk::new(recording);
        for (index, reviewed) in weightiest(review) {
            let is_fatal = review.fatal().is_some_and(|(fatal, _)| fatal == index);
            let (game, clicked) = (walk.before(index), recording.moves()[index].action.pos());
            let Some(cell) = reviewed.gamble.map(|gamble| gamble.pos).or(clicked) else { continue };
            let finding = match review.blame.filter(|_| is_fatal) {
                Some(blame) => Finding::MisledChord(blame, Deduction::about(game.view(), blame.flag, cancel)?),
                None => Finding::of(game, cell, reviewed, is_secret, cancel)?,
            };
            moments.push(Self { is_fatal, ..at(index, Some(cell), finding) });
        }
        Ok(moments)
    }

    pub(super) fn of_comment(recording: &Recording, index: usize, text: &str) -> Option<Self> {
        let step = recording.moves().get(index)?;
        Some(Self {
            index,
            ms: step.ms,
            cell: step.action.pos(),
            is_fatal: false,
            finding: Finding::Comment(text.into()),
        })
    }

    fn deduction(&self) -> Option<&Deduction> {
        match &self.finding {
            Finding::Pause(Pause { sight: Sight::Safe(deduction), .. }) => Some(deduction),
            Finding::AvoidableGuess { nearby: deduction, .. }
            | Finding::Blunder(deduction)
            | Finding::WrongFlag(deduction)
            | Finding::MisledChord(_, deduction) => deduction.as_ref(),
            Finding::Pause(_) | Finding::Guess(_) | Finding::Comment(_) => None,
        }
    }

    /// What the numbers said that the player did not see.
    pub fn proof(&self) -> Option<&Proof> {
        self.deduction().map(|deduction| &deduction.proof)
    }

    pub fn technique(&self) -> Option<Technique> {
        self.deduction().map(Deduction::technique)
    }
}

impl Finding {
    fn of(game: &Game, cell: Pos, reviewed: ReviewedMove, is_secret: bool, cancel: &Cancel) -> Result<Self, Cancelled> {
        let view = game.view();
        Ok(match (reviewed.grade, reviewed.risk()) {
            (Grade::Mark, _) => Self::WrongFlag(Deduction::about(view, cell, cancel)?),
            (Grade::Blunder, _) => Self::Blunder(Deduction::about(view, cell, cancel)?),
            (Grade::AvoidableGuess, Some(risk)) if !reviewed.probe => {
                let settling = within_budget(Settling::of(game, cell, is_secret, cancel))?.unwrap_or(Settling::Somehow);
                let nearby = match &settling {
                    Settling::Now(cells) if !cells.is_empty() => Deduction::about(view, cells[0], cancel)?,
                    _ => None,
                };
                Self::AvoidableGuess { risk, settling, nearby }
            }
            _ => Self::Guess(reviewed),
        })
    }
}

/// The fatal move, the flag to blame for it, and the few other moves that put most at stake, in the order of the game.
fn weightiest(review: &Review) -> Vec<(usize, ReviewedMove)> {
    let fatal = review.fatal().map(|(index, _)| index);
    let is_cause = |index, reviewed: &ReviewedMove| {
        Some(index) == fatal || reviewed.wrong_flag && review.blame.is_some_and(|blame| blame.index == index)
    };
    // Whatever the player could have done better comes ahead of any luck.
    let weight = |reviewed: &ReviewedMove| match reviewed.risk() {
        Some(risk) if reviewed.is_mistake() || reviewed.is_inaccuracy() => Some(1.0 + risk),
        Some(risk) if reviewed.grade.is_guess() && !reviewed.probe => Some(risk),
        _ => reviewed.wrong_flag.then_some(1.0),
    };
    let causes = review.graded().filter(|(index, reviewed)| is_cause(*index, reviewed));
    let others = review.graded().filter(|(index, reviewed)| !is_cause(*index, reviewed));
    let mut weighed: Vec<_> = others.filter_map(|(index, reviewed)| Some((weight(&reviewed)?, index))).collect();
    weighed.sort_by(|a, b| b.0.total_cmp(&a.0));
    let heaviest = weighed.into_iter().take(MOST_MOVES).filter_map(|(_, index)| Some((index, review.of_move(index)?)));
    let mut chosen: Vec<_> = heaviest.chain(causes).collect();
    chosen.sort_by_key(|&(index, _)| index);
    chosen
}
