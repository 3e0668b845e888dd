//! The solve path: stepping through it, and what the board and the card below it show.

mod strip;

use iced::widget::{canvas, column, container, row, space};
use iced::{Center, Fill};
use strip::Strip;

use super::{Editor, Message};
use crate::board::Pos;
use crate::input::MouseEvent;
use crate::render::{Face, Scene, Wash};
use crate::solver::{Reasoning, SolvePath, Verdict};
use crate::tr;
use crate::ui::Element;
use crate::ui::context::shortcut::Shortcut;
use crate::ui::theme::{self, Emphasis, GAP, Surface, Tone};
use crate::ui::widget::board::Stamped;
use crate::ui::widget::controls::{Icon, control, icon, label, scroll, small, stretch, text, tip};

fn tone(reasoning: Reasoning) -> Tone {
    match reasoning {
        Reasoning::OneNumber => Tone::Muted,
        Reasoning::TwoNumbers => Tone::Chart,
        Reasoning::Chain | Reasoning::MineCount => Tone::Warning,
    }
}

/// A place on a solve path: before one of its steps, or at its end.
#[derive(Clone, Copy)]
pub struct Stop<'a> {
    path: &'a SolvePath,
    verdict: &'a Verdict,
    done: usize,
}

impl Editor {
    /// An edit can shorten the path, and its undo then returns to the same step.
    pub(super) fn stop(&self) -> Option<Stop<'_>> {
        let judgement = self.judgement.as_ref()?;
        let done = self.steps_done.min(judgement.path.steps().len());
        Some(Stop { path: &judgement.path, verdict: &judgement.verdict, done })
    }

    /// Goes to the step that settles the cell under a click.
    pub(super) fn go_to_cell(&mut self, Stamped { event, point, .. }: Stamped) {
        let pressed = self.judgement.as_ref().filter(|_| matches!(event, MouseEvent::Press(_)));
        let step = pressed.and_then(|judgement| judgement.path.step_of(point.cell(judgement.size)?));
        self.steps_done = step.unwrap_or(self.steps_done);
    }
}

impl Stop<'_> {
    /// How many steps are done once this key is pressed, if it is one that moves along the path.
    pub fn moved(self, key: Shortcut) -> Option<usize> {
        let steps = self.path.steps();
        // The hardest kind that the path has is what an author looks for.
        let hardest = steps.iter().map(|step| step.reasoning).max().map(|hardest| hardest.min(Reasoning::Chain));
        let is_hard = |&index: &usize| Some(steps[index].reasoning) >= hardest;
        Some(match key {
            Shortcut::Left => self.done.saturating_sub(1),
            Shortcut::Right => (self.done + 1).min(steps.len()),
            Shortcut::Up => (0..self.done).rfind(is_hard).unwrap_or(self.done),
            Shortcut::Down => (self.done + 1..steps.len()).find(is_hard).unwrap_or(self.done),
            Shortcut::First => 0,
            // This stays at the end if the path of the latest edit is still to come.
            Shortcut::Last => usize::MAX,
            _ => return None,
        })
    }

    /// A cell that the step settles.
    pub fn cell(self) -> Option<Pos> {
        self.path.steps().get(self.done)?.proof.cell()
    }

    pub fn scene(self) -> Scene {
        let mut scene = Scene::of_view(&self.path.view_after(self.done));
        let found: Vec<_> = scene.tiles.find_all(|tile| tile.face == Face::Flag).collect();
        found.into_iter().for_each(|pos| scene.tiles[pos].face = Face::Mine);
        match (self.path.steps().get(self.done), self.verdict) {
            (Some(step), _) => scene.show_proof(&step.proof),
            (None, Verdict::NeedsGuess(cells)) => scene.wash(cells.iter().copied(), Wash::Notice),
            (None, _) => {}
        }
        Scene { numbered: true, ..scene }
    }

    pub fn view<'a>(self, compact: bool) -> Element<'a, Message> {
        let steps = self.path.steps();
        let (title, tone, words) = match steps.get(self.done) {
            Some(step) => (
                tr!("path-step", number = self.done + 1, count = steps.len(), reasoning = step.reasoning.to_string()),
                tone(step.reasoning),
                step.proof.to_string(),
            ),
            None if self.verdict.rating().is_some() => (tr!("path-solved"), Tone::Good, self.verdict.to_string()),
            None => (tr!("path-stops"), Tone::Warning, self.verdict.to_string()),
        };
        let button = |symbol, key: Shortcut, name: String| {
            let message = self.moved(key).filter(|&done| done != self.done).map(Message::GoToStep);
            tip(
                control(icon(symbol), Emphasis::Normal).padding([0, 8]).on_press_maybe(message),
                format!("{name} ({})", key.hint()),
            )
        };
        let title = label(title).font(theme::BOLD).class(if tone == Tone::Muted { Tone::Plain } else { tone });
        let head = row![
            button(Icon::ChevronLeft, Shortcut::Left, tr!("path-back")),
            button(Icon::ChevronRight, Shortcut::Right, tr!("path-forward")),
            container(title).padding([0, 4]),
            stretch(),
            button(Icon::ChevronsLeft, Shortcut::Up, tr!("path-back-hard")),
            button(Icon::ChevronsRight, Shortcut::Down, tr!("path-forward-hard")),
        ];
        let key = |name, reasoning| small(format!("■ {name}")).class(self::tone(reasoning));
        let legend = row![
            key(tr!("path-one-number"), Reasoning::OneNumber),
            key(tr!("path-two-numbers"), Reasoning::TwoNumbers),
            key(tr!("path-hard"), Reasoning::Chain),
        ];
        // The card keeps its height whatever the words, so that the board stands still from step to step.
        let (size, lines, bars) = if compact { (theme::SMALL, 4.0, 24) } else { (theme::BODY, 3.0, 40) };
        let words = container(scroll(row![text(words).size(size).width(Fill), space().width(GAP)]))
            .height(size * 1.3 * lines + 1.0);
        let strip = canvas(Strip::new(steps, self.done)).width(Fill).height(bars);
        let card = column![head.spacing(4).align_y(Center), words, strip, legend.spacing(14)].spacing(if compact {
            4
        } else {
            6
        });
        container(card).padding(if compact { GAP } else { 12.0 }).class(Surface::Card).into()
    }
}
