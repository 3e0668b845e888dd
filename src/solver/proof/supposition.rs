//! The argument of a chain: suppose the opposite, and follow it to a number that cannot be satisfied.

use std::collections::BTreeMap;
use std::fmt;

use super::before::Before;
use super::cited::Cited;
use crate::board::Pos;
use crate::tr;

/// More consequences than this are too many for one sentence.
const MOST_LINKS: usize = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Supposition {
    pub cell: Pos,
    is_mine: bool,
    /// The numbers that pass the supposition on, and whether each makes its remaining cells mines. There are none if
    /// that cannot be told in a few steps of one number each.
    links: Vec<(Cited, bool)>,
    broken: Cited,
}

impl Supposition {
    /// Takes numbers that together prove that the cell is a mine, or that it is safe.
    pub fn against(cell: Pos, is_mine: bool, numbers: &[Pos], before: &Before) -> Self {
        let clues: Vec<_> = numbers.iter().map(|&pos| (before.cite(pos), before.unknown_around(pos))).collect();
        let (links, broken) = follow(cell, !is_mine, &clues).unwrap_or_else(|| {
            // The numbers cannot all be satisfied, so satisfying the others breaks any one of them.
            let farthest = numbers.iter().max_by_key(|pos| pos.x.abs_diff(cell.x).max(pos.y.abs_diff(cell.y)));
            (Vec::new(), before.cite(*farthest.expect("a chain has numbers")))
        });
        Self { cell, is_mine, links, broken }
    }
}

/// Applies one number at a time until one of them breaks.
fn follow(cell: Pos, mine: bool, clues: &[(Cited, Vec<Pos>)]) -> Option<(Vec<(Cited, bool)>, Cited)> {
    let (mut supposed, mut links) = (BTreeMap::from([(cell, mine)]), Vec::new());
    while links.len() <= MOST_LINKS {
        let standing = |(number, cells): &(Cited, Vec<Pos>)| {
            let mines = cells.iter().filter(|cell| supposed.get(cell) == Some(&true)).count();
            let free: Vec<Pos> = cells.iter().copied().filter(|cell| !supposed.contains_key(cell)).collect();
            (*number, usize::from(number.need).checked_sub(mines).filter(|&need| need <= free.len()), free)
        };
        let standings: Vec<_> = clues.iter().map(standing).collect();
        if let Some(&(broken, ..)) = standings.iter().find(|(_, need, _)| need.is_none()) {
            return Some((links, broken));
        }
        let (number, need, free) = standings
            .into_iter()
            .find(|(_, need, free)| !free.is_empty() && [Some(0), Some(free.len())].contains(need))?;
        links.push((number, need != Some(0)));
        supposed.extend(free.into_iter().map(|cell| (cell, need != Some(0))));
    }
    None
}

impl fmt::Display for Supposition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let link = |&(number, fills): &(Cited, bool)| match fills {
            true => tr!("proof-link-fills", number = number.to_string()),
            false => tr!("proof-link-clears", number = number.to_string()),
        };
        let broken = self.broken.to_string();
        let outcome = match self.links.as_slice() {
            [] => tr!("proof-breaks", number = broken),
            links => tr!("proof-links-break", links = links.iter().map(link).collect::<String>(), number = broken),
        };
        let (row, column) = (self.cell.row(), self.cell.column());
        f.write_str(&match self.is_mine {
            true => tr!("proof-suppose-safe", row = row, column = column, outcome = outcome),
            false => tr!("proof-suppose-mine", row = row, column = column, outcome = outcome),
        })
    }
}
