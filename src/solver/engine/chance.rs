/// Whether a cell holds a mine, if all the layouts that fit the position are equally likely.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Chance {
    Open,
    Safe,
    Mine,
    /// Strictly between 0 and 1.
    Risk(f64),
    /// The solver gave up before it could tell.
    Unknown,
}

impl Chance {
    /// The chance of a mine, from 0 to 1, for a covered cell whose chance is known.
    pub fn risk(self) -> Option<f64> {
        match self {
            Self::Safe => Some(0.0),
            Self::Mine => Some(1.0),
            Self::Risk(risk) => Some(risk),
            Self::Open | Self::Unknown => None,
        }
    }
}
