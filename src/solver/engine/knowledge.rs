use super::lattice::{Lattice, Offset, Patch, Plane, Site};
use crate::board::Size;
use crate::game::{Seen, View};

/// What is known of a cell.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::solver) enum State {
    #[default]
    Margin,
    Unknown,
    /// Proven safe, but its number is not showing.
    Safe,
    Mine,
    Open,
}

/// What a number still says: `need` of its `left` unknown neighbours are mines. For a cell that is not an
/// open number, `left` is 0.
#[derive(Debug, Clone, Copy, Default)]
pub(in crate::solver) struct Clue {
    pub unknown: Patch,
    pub left: i8,
    pub need: i8,
}

impl Clue {
    /// Whether the number alone settles its neighbours, or cannot be met.
    #[inline]
    pub fn is_decisive(self) -> bool {
        (self.need <= 0 || self.need >= self.left) && (self.need, self.left) != (0, 0)
    }
}

/// The numbers that a rule has yet to look at, so that no rule ever searches the board.
#[derive(Debug, Clone, Copy)]
pub(super) enum Agenda {
    Singles,
    Pairs,
    Chains,
}

#[derive(Debug, Clone, Copy, Default)]
struct Entry {
    clue: Clue,
    /// Whether the number is on each agenda.
    listed: [bool; 3],
}

/// The numbers that show, and what has been proven from them. It holds no hidden mine and no flag.
#[derive(Debug, Clone)]
pub(in crate::solver) struct Knowledge {
    lattice: Lattice,
    states: Plane<State>,
    entries: Plane<Entry>,
    agendas: [Vec<Site>; 3],
    /// Every number with unknown neighbours. Those that no longer have any are removed only when the list is read.
    frontier: Vec<Site>,
    settled: Vec<Site>,
    unknown: usize,
    mines_left: isize,
}

impl Knowledge {
    pub fn covered(size: Size, mines: usize) -> Self {
        let lattice = Lattice::new(size);
        let mut states = lattice.plane(State::Margin);
        lattice.sites().for_each(|site| states[site] = State::Unknown);
        let list = || Vec::with_capacity(size.area());
        Self {
            lattice,
            states,
            entries: lattice.plane(Entry::default()),
            agendas: [list(), list(), list()],
            frontier: list(),
            settled: list(),
            unknown: size.area(),
            mines_left: mines.try_into().unwrap_or(isize::MAX),
        }
    }

    pub fn of(view: &View) -> Self {
        let mut known = Self::covered(view.size(), view.mines());
        let lattice = known.lattice;
        // Marking all open cells as safe first means that each clue is computed once, rather than updated as each of
        // its neighbours is revealed.
        view.size().positions().for_each(|pos| {
            let open = !view[pos].is_covered();
            known.states[lattice.site(pos)] = if open { State::Safe } else { State::Unknown };
            known.unknown -= usize::from(open);
        });
        view.size().positions().for_each(|pos| {
            if let Seen::Open(number) = view[pos] {
                known.reveal(lattice.site(pos), number);
            }
        });
        known
    }

    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    #[inline]
    pub fn state(&self, site: Site) -> State {
        self.states[site]
    }

    #[inline]
    pub fn clue(&self, site: Site) -> Clue {
        self.entries[site].clue
    }

    /// The unknown cells around a number.
    #[inline]
    pub fn unknown_around(&self, number: Site) -> impl Iterator<Item = Site> + use<> {
        self.lattice.cells(number, self.clue(number).unknown)
    }

    /// The neighbours of a cell that are in this state.
    #[inline]
    pub fn around(&self, site: Site, state: State) -> Patch {
        let mut patch = Patch::default();
        for offset in Offset::TOUCHING {
            patch.insert_if(self.states[self.lattice.step(site, offset)] == state, offset);
        }
        patch
    }

    #[inline]
    pub fn touches_number(&self, site: Site) -> bool {
        self.around(site, State::Open) != Patch::default()
    }

    /// How many cells are unknown.
    pub fn unknown(&self) -> usize {
        self.unknown
    }

    /// How many mines the unknown cells hold. Only a contradiction makes it negative.
    pub fn mines_left(&self) -> isize {
        self.mines_left
    }

    /// The cells that stopped being unknown, in the order that they did.
    pub fn settled(&self) -> &[Site] {
        &self.settled
    }

    /// The numbers that have unknown neighbours.
    pub fn frontier(&mut self) -> &[Site] {
        self.frontier.retain(|&site| self.entries[site].clue.left > 0);
        &self.frontier
    }

    /// Records that an unknown cell is a mine, or is safe.
    #[inline]
    pub fn settle(&mut self, site: Site, mine: bool) {
        debug_assert_eq!(self.states[site], State::Unknown);
        self.states[site] = if mine { State::Mine } else { State::Safe };
        self.settled.push(site);
        self.unknown -= 1;
        self.mines_left -= isize::from(mine);
        for offset in self.around(site, State::Open).offsets() {
            let number = self.lattice.step(site, offset);
            let clue = &mut self.entries[number].clue;
            clue.unknown.remove(offset.reversed());
            clue.left -= 1;
            clue.need -= i8::from(mine);
            self.schedule(number);
        }
    }

    /// Shows the number of a covered cell.
    #[inline]
    pub fn reveal(&mut self, site: Site, number: u8) {
        if self.states[site] == State::Unknown {
            self.settle(site, false);
        }
        self.states[site] = State::Open;
        let mut clue = Clue { need: number.try_into().unwrap_or(i8::MAX), ..Clue::default() };
        for offset in Offset::TOUCHING {
            let state = self.states[self.lattice.step(site, offset)];
            clue.unknown.insert_if(state == State::Unknown, offset);
            clue.left += i8::from(state == State::Unknown);
            clue.need -= i8::from(state == State::Mine);
        }
        self.entries[site].clue = clue;
        if clue.left > 0 {
            self.frontier.push(site);
        }
        self.schedule(site);
    }

    /// Changes the numbers around an unknown cell that has gained or lost a mine.
    pub fn renumber_around(&mut self, site: Site, change: i8) {
        for number in self.lattice.cells(site, self.around(site, State::Open)) {
            self.entries[number].clue.need += change;
            self.schedule(number);
        }
    }

    #[inline]
    fn schedule(&mut self, number: Site) {
        let clue = self.clue(number);
        if clue.is_decisive() {
            self.list(Agenda::Singles, number);
        } else if clue.left > 0 {
            self.list(Agenda::Pairs, number);
        }
    }

    #[inline]
    pub(super) fn list(&mut self, agenda: Agenda, number: Site) {
        if !std::mem::replace(&mut self.entries[number].listed[agenda as usize], true) {
            self.agendas[agenda as usize].push(number);
        }
    }

    /// Strikes a number off an agenda.
    pub(super) fn dismiss(&mut self, agenda: Agenda, number: Site) {
        self.entries[number].listed[agenda as usize] = false;
    }

    /// Takes the latest number off an agenda.
    #[inline]
    pub(super) fn take(&mut self, agenda: Agenda) -> Option<Site> {
        std::iter::from_fn(|| self.agendas[agenda as usize].pop())
            .find(|&number| std::mem::take(&mut self.entries[number].listed[agenda as usize]))
    }
}
