//! Names each cell: the rules choose among the signs that its look leaves open.

use super::blanks;
use super::candidates::{self, Candidates};
use super::clues::Clues;
use super::look::Look;
use super::looks::Looks;
use super::marks;
use super::oddments;
use super::rules::{CellName, Trial};
use super::sign::Sign;

/// What a misfit costs, for a look of one cell. A look of many needs more of them, but fewer for each cell.
const MISFIT_COST: f32 = 0.15;
/// A name whose look costs more than this is in doubt.
const POOR: f32 = 0.15;
/// So is one that beats the next by less than this, the rules included.
const CLOSE_CALL: f32 = 0.008;
/// Signs and blanks are named in turn, as each depends on the other.
const ROUNDS: usize = 3;

pub(super) fn name(looks: &Looks) -> Trial {
    let of_look = |look| Some(candidates::of(&Clues { look, glyph: look.glyph.as_ref()?, looks }));
    let candidates: Vec<_> = looks.all.iter().map(|look| of_look(look).unwrap_or_default()).collect();
    let mut signs: Vec<_> = looks.all.iter().zip(&candidates).filter(|(look, _)| look.glyph.is_some()).collect();
    // An unclear or a rare look is the likelier to be wrong, and must not pass the blame to another.
    signs.sort_by_key(|(look, _)| (look.is_clear(), look.cells.len()));
    let mut trial = Trial::new(looks.cells.size());
    signs.iter().for_each(|(look, candidates)| trial.name(&look.cells, CellName::sure(candidates[0].0.square())));
    for _ in 0..ROUNDS {
        signs.iter().for_each(|(look, candidates)| choose(look, candidates, &mut trial));
        blanks::name(looks, &mut trial);
        oddments::name(looks, &mut trial);
        marks::name(looks, &candidates, &mut trial);
        trial.notice_the_end();
    }
    for pos in looks.cells.size().positions() {
        trial.names[pos].doubtful |= looks.at(pos).obscured || trial.is_impossible(pos) || trial.is_stray_zero(pos);
    }
    trial
}

fn choose(look: &Look, candidates: &Candidates, trial: &mut Trial) {
    let with_rules = |&(sign, cost): &(Sign, f32)| {
        let misfits = trial.misfits_as(&look.cells, sign.square());
        (sign, cost + MISFIT_COST * misfits / (look.cells.len() as f32).sqrt())
    };
    let mut costs: Candidates = candidates.iter().map(with_rules).collect();
    costs.sort_by(|a, b| a.1.total_cmp(&b.1));
    let (sign, cost) = costs[0];
    let close_call = costs.get(1).is_some_and(|next| next.1 < cost + CLOSE_CALL);
    let doubtful = sign != candidates[0].0 || candidates[0].1 > POOR || close_call;
    trial.name(&look.cells, CellName { square: sign.square(), doubtful });
}
