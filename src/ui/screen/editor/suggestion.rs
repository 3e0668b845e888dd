//! A change that the solver suggests, and what it would do.

use iced::widget::{Column, column};

use crate::board::{Cell, Grid, Layout, Pos};
use crate::render::{Face, Scene, Wash};
use crate::solver::Verdict;
use crate::tr;
use crate::ui::Theme;
use crate::ui::theme::{GAP, Tone};
use crate::ui::widget::controls::{muted, text};

/// A changed layout, and how it would be judged.
#[derive(Debug, Clone)]
pub struct Suggestion {
    pub layout: Layout,
    pub verdict: Verdict,
}

impl Suggestion {
    /// The cells that differ from the `old` ones, as they were and as they would be.
    pub fn changes<'a>(&'a self, old: &'a Grid<Cell>) -> impl Iterator<Item = (Pos, Cell, Cell)> {
        let pairs = old.iter().zip(self.layout.cells().values());
        pairs.map(|((pos, &old), &new)| (pos, old, new)).filter(|(_, old, new)| old != new)
    }

    pub fn scene(&self, old: &Grid<Cell>) -> Scene {
        let mut scene = Scene::of_cells(self.layout.cells());
        if let Verdict::NeedsGuess(cells) = &self.verdict {
            scene.wash(cells.iter().copied(), Wash::Notice);
        }
        for (pos, old, new) in self.changes(old) {
            scene.wash([pos], if new == Cell::Safe { Wash::Removed } else { Wash::Added });
            if new == Cell::Safe {
                scene.tiles[pos].face = if old == Cell::Mine { Face::Mine } else { Face::Start(0) };
            }
        }
        scene
    }

    pub fn view<'a, M: 'a>(&self, old: &Grid<Cell>, old_verdict: Option<&Verdict>) -> Column<'a, M, Theme> {
        let line = |test: fn(Cell, Cell) -> bool, words: fn(usize) -> String| {
            let count = self.changes(old).filter(|&(_, old, new)| test(old, new)).count();
            (count > 0).then(|| text(words(count)))
        };
        let changes = column![
            line(|_, new| new == Cell::Mine, |count| tr!("change-added", count = count)),
            line(|old, _| old == Cell::Mine, |count| tr!("change-removed", count = count)),
            line(|_, new| new == Cell::Start, |count| tr!("change-start-added", count = count)),
            line(|old, _| old == Cell::Start, |count| tr!("change-start-removed", count = count)),
        ];
        let tone = if matches!(self.verdict, Verdict::NoGuess { .. }) { Tone::Good } else { Tone::Warning };
        let before = old_verdict.and_then(Verdict::rating).zip(self.verdict.rating()).and_then(|(old, new)| {
            let is_alike = (old.difficulty, old.hard_steps) == (new.difficulty, new.hard_steps);
            let pairs = || tr!("change-pairs", before = old.pair_steps, after = new.pair_steps);
            (old != new).then(|| text(if is_alike { pairs() } else { tr!("change-before", rating = old.to_string()) }))
        });
        let outcome = column![text(self.verdict.to_string()).class(tone), before].spacing(GAP);
        column![changes, outcome, muted(tr!("change-advice"))]
    }
}
