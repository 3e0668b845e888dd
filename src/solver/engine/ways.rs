use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul};

/// A count of layouts: `digits × RADIX^scale`.
///
/// A large board has some 10^14000 layouts, far beyond `f64`. This keeps the precision of one without its limits:
/// `digits` is never between 0 and 1, so no sum or product can underflow, and a count is zero only if there truly
/// is no layout. That is what lets "safe" be exact.
#[derive(Debug, Clone, Copy)]
pub(super) struct Ways {
    digits: f64,
    scale: i32,
}

/// 2^256, which leaves room to multiply two counts.
const RADIX: f64 = (1u128 << 64) as f64 * (1u128 << 64) as f64 * (1u128 << 64) as f64 * (1u128 << 64) as f64;

impl Ways {
    pub const NONE: Self = Self::of(0);
    pub const ONE: Self = Self::of(1);

    pub const fn of(count: u32) -> Self {
        Self { digits: count as f64, scale: 0 }
    }

    /// The ways to choose some of a number of things.
    pub fn binomial(things: usize, chosen: usize) -> Self {
        (0..chosen.min(things - chosen)).fold(Self::ONE, |ways, taken| ways.times_ratio(things - taken, taken + 1))
    }

    pub fn is_none(self) -> bool {
        self.digits == 0.0
    }

    /// Multiplies by `above / below`. Neither may be zero.
    pub fn times_ratio(self, above: usize, below: usize) -> Self {
        let digits = self.digits * (above as f64 / below as f64);
        if digits < 1.0 {
            Self { digits: digits * RADIX, scale: self.scale - 1 }
        } else {
            Self { digits, ..self }.carried()
        }
    }

    /// This count as a part of a larger one.
    pub fn share_of(self, whole: Self) -> f64 {
        self.digits / whole.digits * RADIX.powi(self.scale - whole.scale)
    }

    #[inline]
    fn carried(mut self) -> Self {
        while self.digits >= RADIX {
            self = Self { digits: self.digits / RADIX, scale: self.scale + 1 };
        }
        self
    }

    fn add_unlike(self, other: Self) -> Self {
        let rank = |ways: Self| (!ways.is_none(), ways.scale);
        let (small, large) = if rank(self) < rank(other) { (self, other) } else { (other, self) };
        // Two steps of scale put the smaller count far below the last digit of the larger.
        if large.scale - small.scale == 1 {
            Self { digits: large.digits + small.digits / RADIX, ..large }
        } else {
            large
        }
    }
}

impl Add for Ways {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        if self.scale == other.scale {
            Self { digits: self.digits + other.digits, ..self }
        } else {
            self.add_unlike(other)
        }
    }
}

impl AddAssign for Ways {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Mul for Ways {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self { digits: self.digits * other.digits, scale: self.scale + other.scale }.carried()
    }
}

impl Sum for Ways {
    fn sum<I: Iterator<Item = Self>>(counts: I) -> Self {
        counts.fold(Self::NONE, Add::add)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_beyond_a_float_keep_their_ratios_and_never_vanish() {
        let huge = (0..5000).fold(Ways::ONE, |ways, _| ways * Ways::of(1000));
        assert!((huge.share_of(huge + huge * Ways::of(3)) - 0.25).abs() < 1e-15);
        let tiny = (0..5000).fold(Ways::ONE, |ways, _| ways.times_ratio(1, 1000));
        assert!(!(tiny * tiny + huge * Ways::NONE).is_none());
        assert!(((huge * tiny).share_of(Ways::of(2)) - 0.5).abs() < 1e-11);
    }
}
