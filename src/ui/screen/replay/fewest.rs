//! The fewest clicks that clear a game's board, played in the place of the game.

use std::sync::Arc;
use std::time::Instant;

use iced::Task;
use iced::widget::column;
use uuid::Uuid;

use super::{Message, Viewer};
use crate::data::labels;
use crate::game::{Deal, Outcome, Record, Unranked};
use crate::solver::FewestClicks;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::request::Origin;
use crate::ui::context::shortcut::Shortcut;
use crate::ui::theme::{Emphasis, GAP};
use crate::ui::widget::controls::{heading, muted, wide};

#[derive(Debug)]
pub struct Fewest {
    is_exact: bool,
    /// The game itself, stopped where it was left.
    played: Box<Viewer>,
}

impl Viewer {
    /// Works them out, unless that has been done, and with `watch` plays them.
    pub(super) fn find_fewest(&mut self, watch: bool) -> Task<Message> {
        if let Some(found) = self.fewest_found.clone() {
            self.accept_fewest(found, watch);
            return Task::none();
        }
        let layout = self.replay.record().recording.layout().clone();
        let found = self.counting.run(move |cancel| FewestClicks::of(layout, cancel).ok().map(Arc::new));
        found.map(move |answer| Message::FewestFound(answer, watch))
    }

    pub(super) fn accept_fewest(&mut self, found: Arc<FewestClicks>, watch: bool) {
        self.fewest_found = Some(found.clone());
        if watch {
            self.show_fewest(&found);
        }
    }

    fn show_fewest(&mut self, found: &FewestClicks) {
        let Some(recording) = found.recording() else { return };
        let record = Record {
            player: Some(tr!("fewest-player")),
            // It can be exported, and must never rank.
            unranked: Some(Unranked::Aided),
            title: Some(labels::board_of(self.replay.record())),
            ..Record::new(Uuid::now_v7(), Deal::Fixed, recording)
        };
        let mut played = std::mem::replace(self, Self::unreviewed(record.into(), Origin::History));
        played.playing = None;
        self.playing = Some(Instant::now());
        self.fewest = Some(Fewest { is_exact: found.is_exact(), played: played.into() });
    }

    pub(super) fn leave_fewest(&mut self) {
        if let Some(fewest) = self.fewest.take() {
            *self = *fewest.played;
        }
    }
}

impl Fewest {
    pub fn view(&self, clicks: usize) -> Element<'_, Message> {
        let title =
            if self.is_exact { tr!("fewest-exact", count = clicks) } else { tr!("fewest-found", count = clicks) };
        let game = self.played.replay.record();
        // Only a whole game's clicks compare.
        let taken = (game.outcome() == Outcome::Won && game.recording.inherited() == 0)
            .then(|| tr!("fewest-taken", count = game.recording.metrics().clicks.total()));
        let sentences = [Some(tr!("fewest-knows")), (!self.is_exact).then(|| tr!("fewest-not-exact")), taken];
        let back = wide(tr!("fewest-back"), Shortcut::FewestClicks, Emphasis::Normal)
            .on_press(Message::Key(Shortcut::FewestClicks));
        let words = muted(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "));
        column![heading(title).size(16), words, back].spacing(GAP).into()
    }
}
