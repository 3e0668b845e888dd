use rand::Rng;

use super::history::UndoStack;
use super::{Mirror, Region, Transform, shapes};
use crate::board::{BoardError, Cell, Grid, Layout, Pos, Size};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Pencil,
    Line,
    Box,
    Select,
    Start,
}

/// Whether a stroke puts down what its tool draws, or takes it away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Place,
    Erase,
}

/// Cells being edited. Unlike a [`Layout`], they may all be mines for a while.
#[derive(Debug, Clone)]
pub struct Draft {
    pub mirror: Mirror,
    tool: Tool,
    cells: Grid<Cell>,
    history: UndoStack,
    stroke: Option<Stroke>,
    selection: Option<Region>,
    /// Set once the selection has been moved or pasted, so that moving it on uncovers what it lay over.
    floating: Option<Floating>,
}

#[derive(Debug, Clone)]
struct Stroke {
    ink: Ink,
    before: Grid<Cell>,
    from: Pos,
    last: Pos,
    /// Where the selection was, if the stroke began inside it and so moves it.
    grabbed: Option<Region>,
}

#[derive(Debug, Clone)]
struct Floating {
    patch: Grid<Cell>,
    under: Grid<Cell>,
}

impl Draft {
    pub fn new(cells: Grid<Cell>) -> Self {
        Self {
            mirror: Mirror::Off,
            tool: Tool::Pencil,
            cells,
            history: UndoStack::default(),
            stroke: None,
            selection: None,
            floating: None,
        }
    }

    pub fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    pub fn size(&self) -> Size {
        self.cells.size()
    }

    pub fn layout(&self) -> Result<Layout, BoardError> {
        Layout::new(self.cells.clone())
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn set_tool(&mut self, tool: Tool) {
        self.select(None);
        self.tool = tool;
    }

    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    /// Begins a stroke, which is one undo step however far it goes.
    pub fn begin(&mut self, pos: Pos, ink: Ink) {
        self.finish();
        let grabbed = self.selection.filter(|region| region.contains(pos));
        self.stroke = Some(Stroke { ink, before: self.cells.clone(), from: pos, last: pos, grabbed });
        self.drag(pos);
    }

    pub fn drag(&mut self, pos: Pos) {
        let Some(stroke) = &mut self.stroke else { return };
        let (from, last, ink) = (stroke.from, std::mem::replace(&mut stroke.last, pos), stroke.ink);
        match (self.tool, stroke.grabbed) {
            (Tool::Pencil | Tool::Start, _) => self.paint(shapes::line(last, pos), ink),
            (Tool::Line | Tool::Box, _) => {
                self.cells.clone_from(&stroke.before);
                let shape = if self.tool == Tool::Line { shapes::line } else { shapes::outline };
                self.paint(shape(from, pos), ink);
            }
            (Tool::Select, None) => (self.selection, self.floating) = (Some(Region::between(from, pos)), None),
            (Tool::Select, Some(region)) => {
                let moved = |corner: u8, from: u8, to: u8| i32::from(corner) + i32::from(to) - i32::from(from);
                let floating = self.floating.take().unwrap_or_else(|| self.lift(region));
                self.float(floating, moved(region.corner().x, from.x, pos.x), moved(region.corner().y, from.y, pos.y));
            }
        }
    }

    pub fn finish(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.history.record(stroke.before, &self.cells);
        }
    }

    fn paint(&mut self, shape: Vec<Pos>, ink: Ink) {
        let (size, mirror) = (self.size(), self.mirror);
        for pos in shape.into_iter().flat_map(|pos| mirror.images(pos, size)) {
            self.cells[pos] = match (self.tool, ink, self.cells[pos]) {
                (Tool::Start, _, Cell::Mine) => Cell::Mine,
                (Tool::Start, Ink::Place, _) => Cell::Start,
                (_, Ink::Place, _) => Cell::Mine,
                (_, Ink::Erase, _) => Cell::Safe,
            };
        }
    }

    pub fn selection(&self) -> Option<Region> {
        self.selection
    }

    pub fn select(&mut self, region: Option<Region>) {
        self.finish();
        (self.selection, self.floating) = (region, None);
    }

    /// The selected cells.
    pub fn copy(&self) -> Option<Grid<Cell>> {
        self.selection.map(|region| self.lift(region).patch)
    }

    pub fn delete_selection(&mut self) {
        if let Some(region) = self.selection {
            let under = self.floating.take().unwrap_or_else(|| self.lift(region)).under;
            self.replace(under);
        }
    }

    /// Lays cells over the board at `at`, selected and ready to move.
    pub fn paste(&mut self, patch: Grid<Cell>, at: Pos) {
        self.set_tool(Tool::Select);
        let before = self.cells.clone();
        self.float(Floating { patch, under: before.clone() }, at.x.into(), at.y.into());
        self.history.record(before, &self.cells);
    }

    fn lift(&self, region: Region) -> Floating {
        let mut under = self.cells.clone();
        let patch = Grid::from_fn(region.size(), |inner| std::mem::take(&mut under[region.on_board(inner)]));
        Floating { patch, under }
    }

    fn float(&mut self, floating: Floating, x: i32, y: i32) {
        let region = Region::within(self.size(), floating.patch.size(), x, y);
        self.cells.clone_from(&floating.under);
        for inner in region.size().positions() {
            self.cells[region.on_board(inner)] = floating.patch[inner];
        }
        (self.selection, self.floating) = (Some(region), Some(floating));
    }

    /// Flips, rotates or inverts the selection, if there is one. All else acts on the whole board.
    pub fn transform(&mut self, transform: Transform, rng: &mut impl Rng) {
        self.finish();
        let Some(region) = self.selection.filter(|region| transform.fits_a_part() && region.size() != self.size())
        else {
            return self.replace(transform.apply(&self.cells, rng));
        };
        let before = self.cells.clone();
        let Floating { patch, under } = self.floating.take().unwrap_or_else(|| self.lift(region));
        let patch = transform.apply(&patch, rng);
        // It turns about its middle.
        let centred = |corner: u8, old: u8, new: u8| i32::from(corner) + (i32::from(old) - i32::from(new)) / 2;
        let x = centred(region.corner().x, region.size().width(), patch.size().width());
        let y = centred(region.corner().y, region.size().height(), patch.size().height());
        self.float(Floating { patch, under }, x, y);
        self.history.record(before, &self.cells);
    }

    /// Replaces every cell, as one undo step.
    pub fn replace(&mut self, cells: Grid<Cell>) {
        self.select(None);
        let before = std::mem::replace(&mut self.cells, cells);
        self.history.record(before, &self.cells);
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) {
        self.select(None);
        self.history.undo(&mut self.cells);
    }

    pub fn redo(&mut self) {
        self.select(None);
        self.history.redo(&mut self.cells);
    }
}

#[cfg(test)]
mod tests;
