use std::fmt;

/// Shows a risk as a whole percentage, which is 0% or 100% only for a certainty.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Percent(pub f64);

impl Percent {
    pub fn rounded(self) -> u8 {
        let rounded = (self.0 * 100.0).round() as u8;
        if 0.0 < self.0 && self.0 < 1.0 { rounded.clamp(1, 99) } else { rounded }
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rounded() {
            1 if self.0 < 0.005 => f.write_str("<1%"),
            99 if self.0 >= 0.995 => f.write_str(">99%"),
            rounded => write!(f, "{rounded}%"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_shows_as_0_or_100_percent() {
        let shown = [0.0, 0.001, 0.648, 0.999, 1.0].map(|risk| Percent(risk).to_string());
        assert_eq!(shown, ["0%", "<1%", "65%", ">99%", "100%"]);
    }
}
