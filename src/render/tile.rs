use image::RgbaImage;

use super::svg::{self, Fonts};
use super::{Colour, Palette};

/// What a cell shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    Covered,
    Flag,
    Question,
    Open(u8),
    /// A start cell in the editor, with its number.
    Start(u8),
    Mine,
    Fatal,
    WrongFlag,
}

/// A colour over the cell's plate that tells something about it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Wash {
    ProvenSafe,
    ProvenMine,
    /// The chance of a mine, in percent.
    Risk(u8),
    /// A number that takes part in a proof, or a cell that needs the author's attention.
    Notice,
    Selected,
    /// How many games were lost here.
    Losses(u8),
    /// A suggested change would put the face here.
    Added,
    /// A suggested change would take the face away.
    Removed,
}

/// A line around the cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Ring {
    Cursor,
    Good,
    Bad,
}

/// All that decides a cell's pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tile {
    pub face: Face,
    pub wash: Option<Wash>,
    pub ring: Option<Ring>,
    /// A hidden mine shows through the cover.
    pub ghost: bool,
}

impl From<Face> for Tile {
    fn from(face: Face) -> Self {
        Self { face, wash: None, ring: None, ghost: false }
    }
}

// These carry white text in every skin, so they do not vary with it. They differ in lightness as well as in hue.
const SAFE: Colour = Colour([0x1f, 0x7d, 0x5c]);
const DANGER: Colour = Colour([0xb8, 0x32, 0x2e]);
const NEUTRAL: Colour = Colour([0x4b, 0x58, 0x69]);

impl Tile {
    pub(super) fn paint(self, palette: &Palette, cell: u32) -> RgbaImage {
        let scale = cell as f32 / 32.0;
        let body = format!(r#"{}<g transform="scale({scale})">{}</g>"#, self.plate(palette, cell), self.marks(palette));
        svg::rasterise(&body, cell, cell, palette, Fonts::Own)
    }

    /// The square itself, laid out in whole pixels so that its edges are sharp at any size.
    fn plate(self, palette: &Palette, cell: u32) -> String {
        let gap = if cell < 4 { 0 } else { (cell / 16).clamp(1, if palette.bevelled { 1 } else { 4 }) };
        let (inset, side) = (gap.div_ceil(2), cell - gap);
        let radius = if palette.bevelled { 0.0 } else { cell as f32 / 10.0 };
        let square = |fill: Colour, opacity: f32| {
            format!(
                r#"<rect x="{inset}" y="{inset}" width="{side}" height="{side}" rx="{radius}" fill="{fill}"
                fill-opacity="{opacity}"/>"#
            )
        };
        let (fill, raised) = match self.face {
            Face::Open(_) | Face::Start(_) => (palette.open, false),
            Face::Fatal => (palette.fatal, false),
            Face::Mine => (palette.covered, false),
            Face::Covered | Face::Flag | Face::Question | Face::WrongFlag => (palette.covered, true),
        };
        let mut plate = format!(r#"<rect width="{cell}" height="{cell}" fill="{}"/>"#, palette.gap);
        plate += &square(fill, 1.0);
        if raised && palette.bevelled {
            let (near, far) = (cell.div_ceil(10), cell - cell.div_ceil(10));
            plate += &format!(
                r##"<path fill="#fff" d="M0 0H{cell}L{far} {near}H{near}V{far}L0 {cell}z"/>
                <path fill="{}" d="M{cell} {cell}H0L{near} {far}H{far}V{near}L{cell} 0z"/>"##,
                palette.gap
            );
        }
        plate += &match self.wash {
            None => String::new(),
            Some(Wash::ProvenSafe) => square(SAFE, 1.0),
            Some(Wash::ProvenMine | Wash::Losses(_)) => square(DANGER, 1.0),
            Some(Wash::Risk(percent)) => square(NEUTRAL, 1.0) + &square(DANGER, f32::from(percent) / 100.0),
            Some(Wash::Notice) => square(Colour([0xf4, 0xb4, 0x3a]), 0.36),
            Some(Wash::Removed) => square(palette.covered, 1.0) + &square(DANGER, 0.35),
            Some(Wash::Selected | Wash::Added) => square(palette.chart, 0.3),
        };
        let ring = match (self.ring, self.face) {
            (Some(Ring::Cursor), _) => palette.warning,
            (Some(Ring::Bad), _) => palette.bad,
            (Some(Ring::Good), _) | (None, Face::Start(_)) => palette.good,
            (None, _) => return plate,
        };
        let width = cell.div_ceil(14) as f32;
        let line = |width: f32, colour: Colour| {
            let (corner, side) = (inset as f32 + width / 2.0, side as f32 - width);
            format!(
                r#"<rect x="{corner}" y="{corner}" width="{side}" height="{side}" rx="{radius}" fill="none"
                stroke="{colour}" stroke-width="{width}"/>"#
            )
        };
        // The ring's colours are made to stand out against open cells, so it brings a rim of theirs along.
        plate + &line(width + (width / 2.0).floor(), palette.open) + &line(width, ring)
    }

    /// What stands on the plate, in 32nds of a cell.
    fn marks(self, palette: &Palette) -> String {
        const WHITE: Colour = Colour([0xff; 3]);
        let symbol = |id: &str| format!(r##"<use href="#{id}"/>"##);
        let label = |text: &dyn std::fmt::Display, size: f32, fill: Colour| {
            // Inter's digits are 0.727 em tall.
            let baseline = 16.0 + size * 0.364;
            format!(
                r#"<text x="16" y="{baseline}" font-size="{size}" font-weight="700" text-anchor="middle"
                fill="{fill}">{text}</text>"#
            )
        };
        let number = |mines: u8| {
            label(&mines, if palette.bevelled { 22.0 } else { 19.0 }, palette.numbers[usize::from(mines) - 1])
        };
        let marks = match (self.face, self.wash) {
            (_, Some(Wash::Losses(count))) => {
                let tally = label(&format_args!("×{count}"), 10.5, WHITE);
                symbol("skull") + &format!(r#"<g transform="translate(0 8.5)">{tally}</g>"#)
            }
            (Face::Covered | Face::Question, Some(Wash::Risk(percent))) => label(&percent, 12.5, WHITE),
            (Face::Covered | Face::Question, Some(Wash::ProvenSafe)) => symbol("tick"),
            (Face::Covered | Face::Question, Some(Wash::ProvenMine)) => label(&'!', 17.0, WHITE),
            (Face::Covered | Face::Open(0), _) => String::new(),
            (Face::Start(0), _) => symbol("start"),
            (Face::Open(mines), _) => number(mines),
            (Face::Start(mines), _) => {
                symbol("start-corner") + &format!(r#"<g transform="translate(7 3) scale(.8)">{}</g>"#, number(mines))
            }
            (Face::Question, _) => label(&'?', 19.0, palette.pole),
            (Face::Flag, _) => symbol("flag"),
            (Face::WrongFlag, _) => symbol("flag") + &symbol("cross"),
            (Face::Mine, _) => symbol("mine"),
            (Face::Fatal, _) => symbol("blast") + &symbol("mine"),
        };
        let marks = match self.wash {
            Some(Wash::Added) => marks + &symbol("added"),
            Some(Wash::Removed) => marks + &symbol("cross"),
            _ => marks,
        };
        match self.ghost {
            false => marks,
            true if marks.is_empty() => symbol("ghost"),
            true => marks + &symbol("ghost-corner"),
        }
    }
}

#[cfg(test)]
mod tests {
    use image::DynamicImage;

    use super::*;
    use crate::render::Skin;

    fn assert_differ_in_greyscale(tiles: &[Tile]) {
        for skin in Skin::ALL {
            let greys: Vec<_> =
                tiles.iter().map(|tile| DynamicImage::from(tile.paint(skin.palette(), 24)).to_luma8()).collect();
            for (i, a) in greys.iter().enumerate() {
                for (j, b) in greys.iter().enumerate().take(i) {
                    let apart = a.iter().zip(b.iter()).filter(|(a, b)| a.abs_diff(**b) > 40).count();
                    assert!(apart > 30, "{skin:?}: {:?} and {:?} differ in {apart} pixels", tiles[i], tiles[j]);
                }
            }
        }
    }

    #[test]
    fn the_faces_of_a_lost_game_differ_in_greyscale() {
        let faces = [Face::Covered, Face::Flag, Face::WrongFlag, Face::Mine, Face::Fatal, Face::Open(8)];
        assert_differ_in_greyscale(&faces.map(Tile::from));
    }

    #[test]
    fn the_editors_marks_differ_from_each_other_and_from_a_number_in_greyscale() {
        let washed = |wash| Tile { wash: Some(wash), ..Face::Mine.into() };
        let plain = [Face::Open(2), Face::Start(2), Face::Mine].map(Tile::from);
        assert_differ_in_greyscale(&[plain, [Wash::Added, Wash::Removed, Wash::Losses(2)].map(washed)].concat());
    }
}
