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

    /// The contrast ratio as WCAG 2 defines it.
    fn contrast(a: Colour, b: Colour) -> f64 {
        let luminance = |colour: Colour| {
            let [red, green, blue] = colour.0.map(|channel| match f64::from(channel) / 255.0 {
                value @ ..=0.04045 => value / 12.92,
                value => ((value + 0.055) / 1.055).powf(2.4),
            });
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        (luminance(a) / luminance(b)).max(luminance(b) / luminance(a))
    }

    #[test]
    fn numbers_and_text_are_legible() {
        for skin in [Skin::Dark, Skin::Light, Skin::Contrast] {
            let palette = skin.palette();
            for number in palette.numbers {
                assert!(contrast(number, palette.open) >= 4.5, "{skin:?} {number}");
            }
            for text in [palette.text, palette.muted, palette.good, palette.bad, palette.warning] {
                assert!(contrast(text, palette.window).min(contrast(text, palette.panel)) >= 4.5, "{skin:?} {text}");
            }
        }
    }
}
