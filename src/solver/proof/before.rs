use super::cited::Cited;
use crate::board::{Pos, Size};
use crate::solver::engine::{Knowledge, Site, State};

/// What was known just before some cells were settled. It reads the later knowledge and takes those cells back, which
/// saves a copy of the board for each step that is explained.
pub(super) struct Before<'a> {
    pub known: &'a Knowledge,
    pub is_later: &'a dyn Fn(Site) -> bool,
}

impl Before<'_> {
    pub fn size(&self) -> Size {
        self.known.lattice().size()
    }

    pub fn pos(&self, site: Site) -> Pos {
        self.known.lattice().pos(site)
    }

    fn state(&self, pos: Pos) -> State {
        let site = self.known.lattice().site(pos);
        if (self.is_later)(site) { State::Unknown } else { self.known.state(site) }
    }

    pub fn unknown_around(&self, number: Pos) -> Vec<Pos> {
        self.size().neighbours(number).filter(|&cell| self.state(cell) == State::Unknown).collect()
    }

    /// How many of a cell's neighbours were known to be mines.
    pub fn found_around(&self, number: Pos) -> u8 {
        self.size().neighbours(number).filter(|&cell| self.state(cell) == State::Mine).count() as u8
    }

    /// How many mines a cell lacked, if it was an open number.
    pub fn need(&self, pos: Pos) -> Option<u8> {
        (self.state(pos) == State::Open).then(|| self.cite(pos).need)
    }

    pub fn cite(&self, pos: Pos) -> Cited {
        let site = self.known.lattice().site(pos);
        let value = (self.known.clue(site).need + self.known.around(site, State::Mine).len()) as u8;
        Cited { pos, value, need: value - self.found_around(pos) }
    }
}
