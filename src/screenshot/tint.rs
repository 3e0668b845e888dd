//! Colours as brightness and two differences of hue, the way JPEG keeps them.

use std::ops::{Add, Mul, Sub};

/// Brightness runs from 0 to 255, and the others are on the same scale.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(super) struct Tint {
    pub brightness: f32,
    pub blue: f32,
    pub red: f32,
}

impl Tint {
    pub fn from_rgb([red, green, blue]: [f32; 3]) -> Self {
        let brightness = 0.299 * red + 0.587 * green + 0.114 * blue;
        Self { brightness, blue: 0.564 * (blue - brightness), red: 0.713 * (red - brightness) }
    }

    pub fn distance(self, other: Self) -> f32 {
        let Self { brightness, blue, red } = self - other;
        (brightness * brightness + blue * blue + red * red).sqrt()
    }

    /// Red, or a hue as near to it as orange or pink.
    pub fn is_red(self) -> bool {
        self.red > 30.0 && self.blue < self.red / 3.0 && -self.blue < self.red
    }

    /// Or as near to it as blur leaves a thin line.
    pub fn is_black(self) -> bool {
        self.brightness < 90.0 && self.red < 30.0
    }

    /// Or as near to it as JPEG leaves a grey that lies beside a colour.
    pub fn is_grey(self) -> bool {
        self.red.abs().max(self.blue.abs()) < 22.0
    }

    /// Black if there are none.
    pub fn mean(colours: impl IntoIterator<Item = Self>) -> Self {
        let (sum, count) = colours.into_iter().fold((Self::default(), 0.0), |(sum, n), next| (sum + next, n + 1.0));
        sum * (1.0 / f32::max(count, 1.0))
    }

    /// The middle value of each channel. There must be a colour.
    pub fn median(colours: &mut [Self]) -> Self {
        let mut middle = |channel: fn(&Self) -> f32| {
            channel(colours.select_nth_unstable_by(colours.len() / 2, |a, b| channel(a).total_cmp(&channel(b))).1)
        };
        Self { brightness: middle(|c| c.brightness), blue: middle(|c| c.blue), red: middle(|c| c.red) }
    }
}

impl Add for Tint {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { brightness: self.brightness + other.brightness, blue: self.blue + other.blue, red: self.red + other.red }
    }
}

impl Sub for Tint {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Tint {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { brightness: self.brightness * factor, blue: self.blue * factor, red: self.red * factor }
    }
}
