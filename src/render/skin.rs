use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Skin {
    #[default]
    Dark,
    Light,
    Classic,
    Contrast,
}

impl Skin {
    pub const ALL: [Self; 4] = [Self::Dark, Self::Light, Self::Classic, Self::Contrast];

    pub fn palette(self) -> &'static Palette {
        static PALETTES: LazyLock<[Palette; 4]> = LazyLock::new(|| {
            [
                include_str!("../../resources/skins/dark.json"),
                include_str!("../../resources/skins/light.json"),
                include_str!("../../resources/skins/classic.json"),
                include_str!("../../resources/skins/contrast.json"),
            ]
            .map(|json| serde_json::from_str(json).expect("the embedded skins are valid"))
        });
        &PALETTES[self as usize]
    }
}

/// Every colour of a skin, for the window and the board alike.
#[derive(Debug, Deserialize)]
pub struct Palette {
    pub dark: bool,
    /// Covered cells are raised squares rather than flat rounded ones.
    pub bevelled: bool,
    pub window: Colour,
    pub panel: Colour,
    pub control: Colour,
    pub selected: Colour,
    pub line: Colour,
    pub text: Colour,
    pub muted: Colour,
    pub accent: Colour,
    pub on_accent: Colour,
    pub good: Colour,
    pub bad: Colour,
    pub warning: Colour,
    pub chart: Colour,
    pub gap: Colour,
    pub covered: Colour,
    pub open: Colour,
    pub fatal: Colour,
    pub mine: Colour,
    pub flag: Colour,
    pub pole: Colour,
    /// The mine counter's flag, which stands on the window rather than on a cell.
    pub counter: Colour,
    pub numbers: [Colour; 8],
}

/// Red, green and blue, written as `#rrggbb`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "&str")]
pub struct Colour(pub [u8; 3]);

impl TryFrom<&str> for Colour {
    type Error = std::num::ParseIntError;

    fn try_from(text: &str) -> Result<Self, Self::Error> {
        let [_, rgb @ ..] = u32::from_str_radix(text.trim_start_matches('#'), 16)?.to_be_bytes();
        Ok(Self(rgb))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn linear(colour: Colour) -> [f64; 3] {
        colour.0.map(|channel| match f64::from(channel) / 255.0 {
            value @ ..=0.04045 => value / 12.92,
            value => ((value + 0.055) / 1.055).powf(2.4),
        })
    }

    fn dot(a: [f64; 3], b: [f64; 3]) -> f64 {
        a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
    }

    /// The contrast ratio as WCAG 2 defines it.
    fn contrast(a: Colour, b: Colour) -> f64 {
        let [a, b] = [a, b].map(|colour| dot([0.2126, 0.7152, 0.0722], linear(colour)) + 0.05);
        (a / b).max(b / a)
    }

    /// The distance in Oklab between two colours as they are seen through this matrix. 0.02 can just be noticed.
    fn distance(a: Colour, b: Colour, sight: [[f64; 3]; 3]) -> f64 {
        const CONES: [[f64; 3]; 3] = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.63]];
        const LAB: [[f64; 3]; 3] = [[0.2105, 0.7936, -0.0041], [1.978, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]];
        let [a, b] = [a, b].map(|colour| {
            let seen = sight.map(|row| dot(row, linear(colour)).clamp(0.0, 1.0));
            LAB.map(|row| dot(row, CONES.map(|row| dot(row, seen).cbrt())))
        });
        let apart = [0, 1, 2].map(|axis| a[axis] - b[axis]);
        dot(apart, apart).sqrt()
    }

    #[test]
    fn the_common_numbers_stay_apart_without_red_or_green_cones() {
        // Machado, Oliveira and Fernandes (2009), at full severity.
        const PROTANOPIA: [[f64; 3]; 3] =
            [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.052]];
        const DEUTERANOPIA: [[f64; 3]; 3] =
            [[0.3673, 0.8606, -0.228], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]];
        for (skin, sight) in
            [Skin::Dark, Skin::Light].into_iter().flat_map(|skin| [(skin, PROTANOPIA), (skin, DEUTERANOPIA)])
        {
            let numbers = skin.palette().numbers;
            for (a, b) in (0..5).flat_map(|a| (0..a).map(move |b| (a, b))) {
                assert!(distance(numbers[a], numbers[b], sight) >= 0.09, "{} and {} in {skin:?}", b + 1, a + 1);
            }
        }
    }

    #[test]
    fn numbers_and_text_are_legible() {
        for skin in [Skin::Dark, Skin::Light, Skin::Contrast] {
            let palette = skin.palette();
            for number in palette.numbers {
                assert!(contrast(number, palette.open) >= 4.5, "{skin:?} {number}");
            }
            assert!(contrast(palette.counter, palette.window) >= 3.0, "{skin:?}");
            for text in [palette.text, palette.muted, palette.good, palette.bad, palette.warning] {
                assert!(contrast(text, palette.window).min(contrast(text, palette.panel)) >= 4.5, "{skin:?} {text}");
            }
        }
    }
}
