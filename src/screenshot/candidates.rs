//! The signs that a look leaves open. The cost of each is its [distance](super::silhouette::Outline::distance) from the
//! look's shape, corrected by the clues.

use super::clues::Clues;
use super::sign::Sign;

/// What a clue adds to a cost or takes from it: enough to settle a close call, and too little to overturn a clear
/// shape.
const CLUE: f32 = 0.06;
/// A digit that is this near in shape is one, whatever the clues say.
const UNMISTAKABLE: f32 = 0.045;
/// What a written 0, a 7 or an 8 costs for being so seldom seen. A blurred 3 is likelier than an 8.
const RARE: f32 = 0.015;
/// The most that a flag costs, as programs draw it in any way they like.
pub(super) const ANY_PICTURE: f32 = 0.15;
/// The cost of calling a glyph none of the signs.
const UNKNOWN: f32 = 0.18;

/// Signs with their costs, the likeliest first. Only a blank has none.
pub(super) type Candidates = Vec<(Sign, f32)>;

pub(super) fn of(clues: &Clues) -> Candidates {
    let (nearest, distance) = clues.look.signs[0];
    if clues.is_wrong_flag() {
        return vec![(Sign::Other, distance), (nearest, distance + CLUE / 2.0)];
    }
    if clues.is_writing() {
        return vec![(Sign::Other, UNKNOWN)];
    }
    let weight = |clues: &[bool]| CLUE * clues.iter().filter(|&&holds| holds).count() as f32;
    let on_covered = clues.is_on_covered();
    let red_on_covered = on_covered && clues.glyph.red[0] > 0.5 && !clues.look.is_clear();
    // One colourless oddity is more likely the pointer.
    let any_picture = if clues.look.cells.len() > 1 || !clues.glyph.colour.is_grey() { ANY_PICTURE } else { 1.0 };
    let corrected = |&(sign, distance): &(Sign, f32)| match sign {
        Sign::Digit(_) if sign == nearest && clues.look.is_within(UNMISTAKABLE) => distance,
        Sign::Digit(number) => {
            let rarity = if number == 0 || number >= 7 { RARE } else { 0.0 };
            distance
                + rarity
                + weight(&[
                    on_covered || clues.is_on_red(),
                    clues.is_red_above(),
                    clues.has_odd_height(),
                    !clues.look.in_place,
                ])
        }
        Sign::Flag => distance.min(any_picture) - weight(&[clues.is_red_above(), red_on_covered]),
        Sign::Mine => distance + weight(&[red_on_covered]) / 2.0,
        // Flags are often wrong, and are crossed out only once the game is lost.
        Sign::Other if nearest == Sign::Flag && clues.look.is_clear() && !clues.shows_mines() => f32::INFINITY,
        Sign::Other if distance < UNKNOWN => distance - weight(&[red_on_covered]),
        Sign::Other => UNKNOWN,
    };
    left_open(distances(clues).iter().map(|option| (option.0, corrected(option))).collect())
}

/// Those of the look's own shape, or of a better picture of it.
fn distances(clues: &Clues) -> Vec<(Sign, f32)> {
    let look = clues.look;
    let borrowed = if look.obscured {
        // What was taken for a pointer may be a cross.
        Some((Sign::Other, look.signs[0].1 + CLUE))
    } else {
        let original = clues.original().filter(|_| !look.is_clear());
        original.map(|(original, apart)| (original.signs[0].0, original.signs[0].1 + apart * CLUE / 2.0))
    };
    let better = |&(sign, own): &(Sign, f32)| {
        (sign, borrowed.filter(|other| other.0 == sign).map_or(own, |other| other.1.min(own)))
    };
    look.signs.iter().map(better).collect()
}

/// A number that is seen clearly leaves nothing else open, and so the rules never alter it.
fn left_open(mut costs: Candidates) -> Candidates {
    /// How many times the cost of the likeliest sign a digit may have.
    const CLOSE_DIGIT: f32 = 1.6;
    /// The same for a flag or a mine, which programs draw more freely.
    const CLOSE_PICTURE: f32 = 1.8;
    const SLACK: f32 = 0.015;
    costs.sort_by(|a, b| a.1.total_cmp(&b.1));
    let (likeliest, least) = costs[0];
    let is_open = |&(sign, cost): &(Sign, f32)| match (likeliest.is_digit(), sign.is_digit()) {
        (false, false) => true,
        (true, false) => cost <= CLOSE_PICTURE * least + SLACK,
        (_, true) => cost <= CLOSE_DIGIT * least.max(0.0) + SLACK,
    };
    costs.retain(is_open);
    costs
}
