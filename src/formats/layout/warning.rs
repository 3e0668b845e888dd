use std::fmt;

use super::Format;
use crate::board::Layout;
use crate::tr;

/// Tatham's Mines keeps this many cells free for the first click, even in an ID that places every mine.
const TATHAM_SAFE_CELLS: usize = 9;

/// What whoever writes a layout in some format should know. It is shown as one or two sentences.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Warning {
    pub drops_starts: bool,
    pub tatham_refuses: bool,
}

impl Format {
    /// What this format would lose of the layout, and whether its own program would refuse the result.
    pub fn warning(self, layout: &Layout) -> Option<Warning> {
        let drops_starts = match self {
            Self::Grid | Self::Code | Self::Json => false,
            Self::Tatham => layout.starts().count() > 1,
            Self::Mbf | Self::Link => layout.starts().next().is_some(),
        };
        let tatham_refuses = self == Self::Tatham && layout.spec().safe_cells() < TATHAM_SAFE_CELLS;
        (drops_starts || tatham_refuses).then_some(Warning { drops_starts, tatham_refuses })
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sentences = [
            self.drops_starts.then(|| tr!("format-drops-starts")),
            self.tatham_refuses.then(|| tr!("layout-tatham-crowded", cells = TATHAM_SAFE_CELLS)),
        ];
        f.write_str(&sentences.into_iter().flatten().collect::<Vec<_>>().join(" "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::layout;

    #[test]
    fn tatham_needs_nine_safe_cells() {
        assert_eq!(Format::Tatham.warning(&layout("*.... S....")), None);
        assert_eq!(Format::Code.warning(&layout("**... SS...")), None);
        let warning = Format::Tatham.warning(&layout("**... SS...")).unwrap().to_string();
        assert!(warning.contains("start cells") && warning.contains("fewer than 9 safe cells"), "{warning}");
    }
}
