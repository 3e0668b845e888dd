//! Lifts the shadow that a covered tile casts on the open cell below it or to its right. Left in, it would be taken for
//! the cell's ground, or for a part of its digit.

use super::swatch::{SIDE, Swatch};

/// A shadow has faded out by this line, counted from the cell's edge.
const REACH: usize = 7;
/// The lines before this one may be the grid's own.
const FIRST: usize = 2;
/// A shadow darkens its first line by more than this. Less does no harm.
const MIN_DEPTH: f32 = 20.0;
/// From its first line to the next but one, it fades by more than this with each. A rim ends at once.
const MIN_FADE: f32 = 3.0;

/// The cell as it would be in full light, or `None` if no shadow lies on it.
pub(super) fn lifted(swatch: &Swatch) -> Option<Swatch> {
    let rows = darkening(|line, along| swatch[line][along].brightness);
    let columns = darkening(|line, along| swatch[along][line].brightness);
    if rows.is_none() && columns.is_none() {
        return None;
    }
    let [rows, columns] = [rows, columns].map(|lines| lines.unwrap_or([1.0; SIDE]));
    Some(std::array::from_fn(|y| std::array::from_fn(|x| swatch[y][x] * (1.0 / (rows[y] * columns[x])))))
}

/// The share of the light that reaches each line, if it rises from the first lines to the level of the far side.
fn darkening(brightness: impl Fn(usize, usize) -> f32) -> Option<[f32; SIDE]> {
    /// The ends of a line are left out, as they lie on the grid.
    const END: usize = 3;
    /// No shadow takes more of the light than this leaves, and a black grid line must not be divided by.
    const DARKEST: f32 = 0.4;
    // A digit darkens a part of a line and a shadow all of it, so the upper quartile is taken.
    let level = |line: usize| {
        let mut shades: [_; SIDE - 2 * END] = std::array::from_fn(|along| brightness(line, END + along));
        *shades.select_nth_unstable_by((SIDE - 2 * END) * 3 / 4, f32::total_cmp).1
    };
    let (first, lit) = (level(FIRST), level(SIDE - 1 - END));
    if lit - first <= MIN_DEPTH {
        return None;
    }
    let near: [_; REACH] = std::array::from_fn(level);
    let fades = near[FIRST..FIRST + 3].windows(2).all(|pair| pair[1] - pair[0] > MIN_FADE);
    let ends = (near[REACH - 1] - lit).abs() < MIN_DEPTH;
    let light = |line: usize| near.get(line).map_or(1.0, |level| (level / lit).clamp(DARKEST, 1.0));
    (fades && ends).then(|| std::array::from_fn(light))
}

#[cfg(test)]
mod tests {
    use super::super::tint::Tint;
    use super::*;

    fn grey(shade: impl Fn(usize, usize) -> f32) -> Swatch {
        std::array::from_fn(|y| std::array::from_fn(|x| Tint::from_rgb([shade(x, y); 3])))
    }

    #[test]
    fn a_shadow_is_lifted_and_the_digit_under_it_stays() {
        let lit = |x, y| if (10..14).contains(&x) && (4..20).contains(&y) { 60.0 } else { 210.0 };
        let light = |line: usize| (0.6 + 0.07 * line as f32).min(1.0);
        let seen = lifted(&grey(|x, y| lit(x, y) * light(x) * light(y))).unwrap();
        for (x, y) in super::super::swatch::square(0) {
            assert!((seen[y][x].brightness - lit(x, y)).abs() < 1.0, "at {x}, {y}");
        }
    }

    #[test]
    fn a_sharp_rim_is_no_shadow() {
        assert!(lifted(&grey(|x, y| if x.min(y) < 3 { 120.0 } else { 210.0 })).is_none());
    }
}
