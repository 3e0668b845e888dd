//! The solver's answers, drawn on a scene.

use super::{Face, Ring, Scene, Wash};
use crate::solver::{BestGuess, Chance, Finding, Guess, Hint, Moment, Percent, Probabilities, Proof};

impl Scene {
    /// Marks what is certain, and the risk of each cell beside a number. The other cells all share one risk.
    pub fn show_probabilities(&mut self, probabilities: &Probabilities) {
        for (pos, &chance) in probabilities.chances().iter() {
            // A flag on a proven mine says it all, and the mines of a lost game need no odds.
            self.tiles[pos].wash = match (self.tiles[pos].face, chance) {
                (Face::Covered | Face::Question | Face::Flag, Chance::Safe) => Some(Wash::ProvenSafe),
                (Face::Covered | Face::Question, Chance::Mine) => Some(Wash::ProvenMine),
                (Face::Covered | Face::Question | Face::Flag, Chance::Risk(risk))
                    if probabilities.is_beside_number(pos) =>
                {
                    Some(Wash::Risk(Percent(risk).rounded()))
                }
                _ => None,
            };
        }
    }

    pub fn show_proof(&mut self, proof: &Proof) {
        self.numbered = true;
        self.wash(proof.numbers.iter().copied().chain(proof.pattern_numbers()).chain(proof.witnesses()), Wash::Notice);
        self.ring(proof.supposed().filter(|_| proof.safe.len() + proof.mines.len() > 1), Ring::Good);
        self.ring(proof.given_mines.iter().copied(), Ring::Bad);
        self.wash(proof.safe.iter().copied(), Wash::ProvenSafe);
        self.wash(proof.mines.iter().copied(), Wash::ProvenMine);
    }

    /// Rings the cell that the player chose, and marks what they could have seen or done instead.
    pub fn show_moment(&mut self, moment: &Moment) {
        self.numbered = true;
        moment.proof().into_iter().for_each(|proof| self.show_proof(proof));
        match &moment.finding {
            Finding::Pause(_) => return,
            Finding::Guess(played) => {
                let own = played.gamble.map(|gamble| (gamble.pos, gamble.risk));
                let best = played.weighing.filter(|_| !played.is_coin_toss()).map(|weighing| weighing.best.guess);
                for (pos, risk) in own.into_iter().chain(best.map(|best| (best.pos, best.risk))) {
                    self.wash([pos], Wash::Risk(Percent(risk).rounded()));
                }
                self.ring(best.map(|best| best.pos), Ring::Good);
            }
            Finding::AvoidableGuess { risk, settling, .. } => {
                self.wash(moment.cell, Wash::Risk(Percent(*risk).rounded()));
                self.ring(settling.cells().iter().copied(), Ring::Good);
            }
            Finding::MisledChord(blame, _) => self.tiles[blame.flag] = Face::WrongFlag.into(),
            Finding::Blunder(_) | Finding::WrongFlag(_) | Finding::Comment(_) => {}
        }
        self.ring(moment.cell, Ring::Cursor);
    }

    pub fn show_hint(&mut self, hint: &Hint) {
        match *hint {
            Hint::Deduction(ref proof) => self.show_proof(proof),
            Hint::WrongFlag { flag, ref proof } => {
                self.show_proof(proof);
                self.tiles[flag].face = Face::WrongFlag;
            }
            Hint::Guess(BestGuess { guess: Guess { pos, risk, .. }, .. }) => {
                self.wash([pos], Wash::Risk(Percent(risk).rounded()));
                self.ring([pos], Ring::Good);
                self.numbered = true;
            }
        }
    }
}
