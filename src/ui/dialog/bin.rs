//! What was deleted, to restore or to erase for good.

use iced::widget::{column, container, row};
use iced::{Center, Fill, Task};

use crate::data::{Deleted, Deletion, labels};
use crate::locale::seconds;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::request::{Question, Request};
use crate::ui::context::storage::Fallible;
use crate::ui::part::figures;
use crate::ui::theme::{Emphasis, GAP, MARGIN, Tone};
use crate::ui::widget::controls::{Icon, action, cut_to, icon, muted, small};
use crate::ui::widget::{List, Viewport};

const ROW: f32 = 48.0;
const MOST_ROWS: usize = 7;

#[derive(Debug, Default)]
pub struct Bin {
    /// None until they are loaded.
    deletions: Option<Vec<Deletion>>,
    viewport: Viewport,
    loading: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Loaded(Answer<Fallible<Vec<Deletion>>>),
    Scrolled(Viewport),
}

impl Bin {
    pub fn load(&mut self, context: &Context) -> Task<super::Message> {
        let loaded = context.storage.read(&mut self.loading, |data, _| data.deletions());
        loaded.map(Message::Loaded).map(super::Message::Bin)
    }

    pub fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Loaded(answer) => self.deletions = context.accept(answer).or(self.deletions.take()),
            Message::Scrolled(viewport) => self.viewport = viewport,
        }
    }

    pub fn view(&self) -> Element<'_, super::Message> {
        let advice = muted(tr!("bin-advice", days = Deletion::KEPT_DAYS)).width(Fill);
        let Some(deletions @ [latest, ..]) = self.deletions.as_deref() else {
            return column![self.deletions.is_some().then(|| muted(tr!("bin-empty")).class(Tone::Plain)), advice]
                .spacing(GAP)
                .into();
        };
        let question = Question {
            title: tr!("empty-bin"),
            body: tr!("empty-bin-question"),
            yes: tr!("empty-bin-yes"),
            request: Request::EmptyBin(latest.at),
        };
        let empty = action(tr!("empty-bin"), None, Emphasis::Normal)
            .on_press(super::Message::Choose(Request::Confirm(question.into())));
        let scrolled = |viewport| super::Message::Bin(Message::Scrolled(viewport));
        let list = List::new(deletions.len(), ROW, self.viewport, scrolled, |index| line(&deletions[index]));
        let list = container(list).height(ROW * deletions.len().min(MOST_ROWS) as f32);
        column![list, row![advice, empty].spacing(GAP).align_y(Center)].spacing(MARGIN).into()
    }
}

fn line(Deletion { at, what }: &Deletion) -> Element<'_, super::Message> {
    let (symbol, name) = match what {
        Deleted::Game(game) => {
            let board = labels::board(game.category, game.title.as_deref());
            let time = tr!("seconds", time = seconds(game.metrics.time_ms));
            let facts = [board, labels::outcome(game.outcome), time, labels::player(game.player.as_deref())];
            (Icon::Film, facts.join(" · "))
        }
        &Deleted::Games { count } => {
            (Icon::Film, tr!("game-count", count = count, shown = figures::count(count as usize)))
        }
        Deleted::Pack { title } => (Icon::LayoutGrid, tr!("pack-named", title = title.as_str())),
        Deleted::Layout { title, .. } => {
            (Icon::Grid3x3, if title.is_empty() { tr!("untitled") } else { title.clone() })
        }
    };
    let words = column![cut_to(&name, 420.0), small(tr!("deleted-when", when = figures::when(at.time())))];
    let restore = action(tr!("restore"), None, Emphasis::Normal).on_press(super::Message::Ask(Request::Restore(*at)));
    let content = row![icon(symbol).class(Tone::Muted), words.width(Fill), restore];
    content.spacing(12).padding(iced::padding::right(12)).height(Fill).align_y(Center).into()
}
