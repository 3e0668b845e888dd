//! What the solver says of the position. The probabilities come first, and the slower proof or guesses after them.

use std::sync::Arc;

use iced::Task;

use crate::board::Pos;
use crate::cancel::Cancel;
use crate::game::View;
use crate::render::{Ring, Scene, Wash};
use crate::solver::{BestGuess, Chance, Effort, Guess, Guesser, Hint, Outlook, Percent, Probabilities, Proof};
use crate::ui::context::job::{Answer, Job};

/// As many guesses, or safe cells at a time, as are worth weighing by eye.
pub const LISTED_CELLS: usize = 4;

#[derive(Debug, Default)]
pub struct Advice {
    /// That of the position before, for the moment that the next takes, or the board would blink at every key.
    pub outlook: Option<Arc<Outlook>>,
    pub safe: Vec<Pos>,
    pub guesses: Vec<Guess>,
    pub best: Option<BestGuess>,
    /// The cell that the words are about.
    pub chosen: Option<Pos>,
    pub proof: Option<Proof>,
    solving: Job,
    explaining: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Solved(Answer<Option<Arc<Outlook>>>),
    Proved(Answer<Option<(Pos, Proof)>>),
    Weighed(Answer<Option<(BestGuess, Vec<Guess>)>>),
}

impl Advice {
    pub fn follow(&mut self, view: View) -> Task<Message> {
        self.explaining.cancel();
        self.solving.run(move |cancel| Outlook::of(&view, cancel).ok().map(Arc::new)).map(Message::Solved)
    }

    pub fn chances(&self) -> Option<&Probabilities> {
        if let Outlook::Possible(chances) = self.outlook.as_deref()? { Some(chances) } else { None }
    }

    /// `view` is the position that was last followed.
    pub fn update(&mut self, message: Message, view: View) -> Task<Message> {
        match message {
            Message::Solved(answer) => {
                let Some(outlook) = answer.fresh() else { return Task::none() };
                *self = Self { outlook, ..Self::default() };
                let Some(chances) = self.chances() else { return Task::none() };
                self.safe = chances.safe_cells().collect();
                return match self.safe.first().copied() {
                    Some(first) => {
                        self.explaining.run(move |cancel| simplest(&view, first, cancel)).map(Message::Proved)
                    }
                    None => self.explaining.run(move |cancel| weigh(&view, cancel)).map(Message::Weighed),
                };
            }
            Message::Proved(answer) => {
                if let Some((pos, proof)) = answer.fresh().flatten() {
                    (self.chosen, self.proof) = (Some(pos), Some(proof));
                }
            }
            Message::Weighed(answer) => {
                if let Some((best, guesses)) = answer.fresh().flatten() {
                    (self.chosen, self.best, self.guesses) = (Some(best.guess.pos), Some(best), guesses);
                }
            }
        }
        Task::none()
    }

    /// Turns to this cell, if it is certain or among the guesses.
    pub fn choose(&mut self, pos: Pos, view: View) -> Task<Message> {
        if self.guesses.iter().any(|guess| guess.pos == pos) {
            (self.chosen, self.proof) = (Some(pos), None);
        }
        // The search for guesses shares its job with the proofs, and is not to be cut short.
        let is_weighing = self.safe.is_empty() && self.best.is_none();
        if is_weighing || !self.chances().is_some_and(|chances| matches!(chances[pos], Chance::Safe | Chance::Mine)) {
            return Task::none();
        }
        self.explaining.run(move |cancel| proof_of(&view, pos, cancel)).map(Message::Proved)
    }

    pub fn draw(&self, scene: &mut Scene, with_probabilities: bool) {
        match self.outlook.as_deref() {
            Some(Outlook::Possible(chances)) if with_probabilities => {
                scene.show_probabilities(chances);
                // Other programs' players rarely flag, and dozens of red cells would drown the few green ones.
                for pos in chances.chances().find_all(|&chance| chance == Chance::Mine) {
                    let tile = &mut scene.tiles[pos];
                    tile.ghost = tile.wash.take().is_some();
                }
            }
            Some(Outlook::Clash(numbers)) => {
                scene.wash(numbers.iter().copied(), Wash::Notice);
                scene.ring(numbers.iter().copied(), Ring::Bad);
            }
            _ => scene.wash(self.safe.iter().copied(), Wash::ProvenSafe),
        }
        self.guesses.iter().for_each(|guess| scene.wash([guess.pos], Wash::Risk(Percent(guess.risk).rounded())));
        if let Some(proof) = &self.proof {
            scene.show_proof(proof);
            proof.mines.iter().for_each(|&pos| scene.tiles[pos].ghost = false);
        }
        scene.ring(self.chosen, Ring::Good);
    }
}

fn proof_of(view: &View, pos: Pos, cancel: &Cancel) -> Option<(Pos, Proof)> {
    Some((pos, Proof::of_cell(view, pos, cancel).ok()??))
}

/// The safe cell that a hint would point at, or else `first`, as a hint may be about a mine.
fn simplest(view: &View, first: Pos, cancel: &Cancel) -> Option<(Pos, Proof)> {
    let hint = Hint::of(view, cancel).ok().flatten();
    proof_of(view, hint.as_ref().and_then(|hint| hint.proof()?.safe.first().copied()).unwrap_or(first), cancel)
}

fn weigh(view: &View, cancel: &Cancel) -> Option<(BestGuess, Vec<Guess>)> {
    let mut guesser = Guesser::new(view, Effort::Deep, cancel).ok()?;
    let best = guesser.best().ok()??;
    Some((best, guesser.ranking_from(best, LISTED_CELLS).ok()?))
}
