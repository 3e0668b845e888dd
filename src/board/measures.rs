use super::{Bbbv, Layout, Zini};

/// How much work a layout holds, whatever its start cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Measures {
    /// The fewest clicks that clear the board without chording.
    pub bbbv: u32,
    pub openings: u32,
    pub islands: u32,
    /// The clicks that a greedy player who knows the mines needs with flags and chords.
    pub zini: u32,
}

impl Measures {
    pub fn of(layout: &Layout) -> Self {
        let bbbv = Bbbv::of(layout);
        Self {
            bbbv: bbbv.total(),
            openings: bbbv.openings(),
            islands: bbbv.islands(),
            zini: Zini::of(layout, &bbbv).clicks,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::layout;

    #[test]
    fn a_flag_and_a_chord_beat_eight_clicks() {
        assert_eq!(Measures::of(&layout("... .*. ...")), Measures { bbbv: 8, openings: 0, islands: 1, zini: 5 });
    }

    #[test]
    fn numbers_on_the_rim_of_an_opening_are_free() {
        assert_eq!(Measures::of(&layout("..*.*..")), Measures { bbbv: 3, openings: 2, islands: 1, zini: 3 });
    }
}
