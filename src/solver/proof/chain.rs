//! Cuts a chain down to the numbers that it needs.

use std::collections::BTreeSet;

use crate::solver::engine::{Budget, Component, Diagram, Knowledge, Site, State};
use crate::solver::error::{Cancelled, within_budget};

/// Numbers, and the cells that they prove between them.
#[derive(Debug)]
pub(super) struct Chain {
    pub numbers: Vec<Site>,
    pub cells: Vec<Site>,
}

impl Chain {
    /// The fewest numbers that the budget can find to prove a cell, which its whole component must prove.
    pub fn proving(cell: Site, known: &Knowledge, budget: &mut Budget) -> Result<Self, Cancelled> {
        let lattice = known.lattice();
        let seed = |wanted: &dyn Fn(Site) -> bool| {
            lattice.around(cell).into_iter().find(|&number| known.state(number) == State::Open && wanted(number))
        };
        let mut component = Component::new(lattice);
        component.gather(known, seed(&|_| true).expect("a chain proves only cells beside a number"), |_| true);
        let nearest_first: Vec<Site> = component.sites().collect();
        let mut with_only = |numbers: BTreeSet<Site>| {
            let Some(seed) = seed(&|number| numbers.contains(&number)) else { return Ok(None) };
            component.gather(known, seed, |number| numbers.contains(&number));
            let diagram = within_budget(Diagram::of(&component, known, budget))?;
            let cells: Vec<Site> = diagram.iter().flat_map(Diagram::proven).map(|(cell, _)| cell).collect();
            Ok(cells.contains(&cell).then(|| Self { numbers: component.sites().collect(), cells }))
        };

        // A component can run all round the board, while most chains are a few numbers long. So the search widens
        // from the cell, and only then drops numbers one at a time, the farthest first.
        let mut chain = Self { numbers: nearest_first.clone(), cells: vec![cell] };
        for count in (2..).map(|power| 1 << power).take_while(|count| count / 4 < nearest_first.len()) {
            if let Some(shorter) = with_only(nearest_first.iter().copied().take(count).collect())? {
                chain = shorter;
                break;
            }
        }
        for spare in chain.numbers.clone().into_iter().rev() {
            if let Some(shorter) = with_only(chain.numbers.iter().copied().filter(|&number| number != spare).collect())?
            {
                chain = shorter;
            }
        }
        Ok(chain)
    }
}
