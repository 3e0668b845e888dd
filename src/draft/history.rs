use crate::board::{Cell, Grid, Pos};

/// Unlimited undo and redo. A step holds only what it changed, unless it changed the size.
#[derive(Debug, Clone, Default)]
pub(super) struct UndoStack {
    undo: Vec<Step>,
    redo: Vec<Step>,
}

/// The other version of some cells. Swapping it into the grid turns it into its own inverse.
#[derive(Debug, Clone)]
enum Step {
    Cells(Vec<(Pos, Cell)>),
    Whole(Grid<Cell>),
}

impl UndoStack {
    /// Notes the change from `before` to `after` as one step, if there is any.
    pub fn record(&mut self, before: Grid<Cell>, after: &Grid<Cell>) {
        if before == *after {
            return;
        }
        self.redo.clear();
        self.undo.push(if before.size() == after.size() {
            Step::Cells(before.iter().map(|(pos, &old)| (pos, old)).filter(|&(pos, old)| after[pos] != old).collect())
        } else {
            Step::Whole(before)
        });
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self, cells: &mut Grid<Cell>) {
        self.redo.extend(self.undo.pop().map(|step| step.swap(cells)));
    }

    pub fn redo(&mut self, cells: &mut Grid<Cell>) {
        self.undo.extend(self.redo.pop().map(|step| step.swap(cells)));
    }
}

impl Step {
    fn swap(mut self, cells: &mut Grid<Cell>) -> Self {
        match &mut self {
            Self::Cells(changes) => changes.iter_mut().for_each(|(pos, cell)| std::mem::swap(&mut cells[*pos], cell)),
            Self::Whole(other) => std::mem::swap(cells, other),
        }
        self
    }
}
