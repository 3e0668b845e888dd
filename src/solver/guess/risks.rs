use crate::solver::engine::{Plane, Site, Survey};

/// The chance of a mine in each unknown cell of a position, by site.
#[derive(Debug)]
pub(super) struct Risks {
    frontier: Plane<Option<f64>>,
    interior: f64,
}

impl Risks {
    /// Risks that differ by less than this are taken as equal, since they are sums of many rounded terms.
    pub const ROUNDING: f64 = 1e-10;

    pub fn of(survey: &Survey) -> Self {
        let mut frontier = survey.known().lattice().plane(None);
        survey.safeties().for_each(|(cell, safety)| frontier[cell] = Some(1.0 - safety));
        Self { frontier, interior: 1.0 - survey.interior().1 }
    }

    pub fn at(&self, cell: Site) -> f64 {
        self.frontier[cell].unwrap_or(self.interior)
    }

    pub fn is_interior(&self, cell: Site) -> bool {
        self.frontier[cell].is_none()
    }
}
