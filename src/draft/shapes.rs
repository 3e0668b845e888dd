use super::Region;
use crate::board::{Pos, Size};

/// Which reflections of each drawn cell are drawn too.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Mirror {
    #[default]
    Off,
    /// Left and right.
    Horizontal,
    /// Top and bottom.
    Vertical,
    Both,
}

impl Mirror {
    pub const ALL: [Self; 4] = [Self::Off, Self::Horizontal, Self::Vertical, Self::Both];

    /// The cell and its reflections, some of which may coincide.
    pub(super) fn images(self, pos: Pos, size: Size) -> [Pos; 4] {
        let x = if matches!(self, Self::Horizontal | Self::Both) { size.width() - 1 - pos.x } else { pos.x };
        let y = if matches!(self, Self::Vertical | Self::Both) { size.height() - 1 - pos.y } else { pos.y };
        [pos, Pos::new(x, pos.y), Pos::new(pos.x, y), Pos::new(x, y)]
    }
}

/// The cells of a straight line, each touching the one before.
pub(super) fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)).max(1);
    let at = |step: u8| {
        let along = |a: u8, b: u8| {
            (f32::from(a) + (f32::from(b) - f32::from(a)) * f32::from(step) / f32::from(steps)).round() as u8
        };
        Pos::new(along(from.x, to.x), along(from.y, to.y))
    };
    (0..=steps).map(at).collect()
}

/// The edge of the box with these opposite corners.
pub(super) fn outline(a: Pos, b: Pos) -> Vec<Pos> {
    let on_edge = |pos: &Pos| [a.x, b.x].contains(&pos.x) || [a.y, b.y].contains(&pos.y);
    Region::between(a, b).positions().filter(on_edge).collect()
}
