//! Stepping through the moments of a game, and the list and explanation of them.

use iced::widget::{button, column, container, row};
use iced::{Fill, Task};

use super::{Message, Pane, Viewer};
use crate::game::{Side, Status};
use crate::locale::{seconds, shorten};
use crate::solver::{Finding, Grade, Moment, Review, ReviewedMove};
use crate::tr;
use crate::ui::Element;
use crate::ui::context::request::Request;
use crate::ui::part::figures;
use crate::ui::theme::{self, Emphasis, GAP, MARGIN, Tone};
use crate::ui::widget::List;
use crate::ui::widget::controls::{label, muted, scroll, small, text, wide};

impl Viewer {
    /// The moment that the board is stopped at.
    pub(super) fn moment(&self) -> Option<&Moment> {
        self.moments.get(self.chosen?)
    }

    /// Lists the moments anew, after the review has arrived or a comment has changed.
    pub(super) fn list_moments(&mut self) {
        let Some(review) = &self.review else { return };
        let identity = |moment: &Moment| (moment.index, std::mem::discriminant(&moment.finding));
        let chosen = self.moment().map(identity);
        self.moments = review.moments(&self.replay.record().recording, self.comments.all());
        self.chosen = self.moments.iter().position(|moment| Some(identity(moment)) == chosen);
        self.timeline.mark(&self.moments, &self.replay);
    }

    /// Has the viewer open just before this move.
    pub fn open_at(&mut self, index: usize) {
        self.wanted = Some(index);
    }

    /// Goes to the move that was asked for, or to the fatal moment, or else to the first.
    pub(super) fn open_on_a_moment(&mut self) -> Task<Message> {
        if let Some(index) = self.wanted {
            return match self.moments.iter().rposition(|moment| moment.index == index && moment.proof().is_some()) {
                Some(place) => self.show_moment(place),
                None => self.step_to(index),
            };
        }
        let fatal = self.moments.iter().position(|moment| moment.is_fatal);
        if self.moments.is_empty() || self.is_solution() {
            return Task::none();
        }
        let shown = self.show_moment(fatal.unwrap_or(0));
        self.is_untouched = true;
        shown
    }

    /// Whether it solves a face-down board, so that none of it should show until the player asks.
    pub(super) fn is_solution(&self) -> bool {
        self.replay.side() == Side::FaceDown && self.replay.record().recording.status() == Status::Won
    }

    /// Goes to the next moment or the previous one, around the ends.
    pub(super) fn step_moment(&mut self, forward: bool) -> Task<Message> {
        let (count, played) = (self.moments.len(), self.replay.played());
        let ahead = self.moments.partition_point(|moment| moment.index < played);
        let place = match (forward, self.chosen) {
            (true, chosen) => chosen.map_or(ahead, |chosen| chosen + 1),
            (false, chosen) => (chosen.unwrap_or(ahead) + count).saturating_sub(1),
        };
        place.checked_rem(count).map_or_else(Task::none, |place| self.show_moment(place))
    }

    /// Stops just before the move of the moment at this place in the list.
    pub(super) fn show_moment(&mut self, place: usize) -> Task<Message> {
        let Some(moment) = self.moments.get(place) else { return Task::none() };
        let (index, ms) = (moment.index, moment.ms);
        let stepped = self.step_to(index);
        (self.ms, self.chosen, self.pane) = (ms.into(), Some(place), Pane::Moments);
        self.moment_list.reveal(place);
        stepped
    }

    pub(super) fn moments_view(&self, compact: bool) -> Element<'_, Message> {
        if self.moments.is_empty() {
            return container(self.review.is_some().then(|| muted(tr!("no-moments")))).padding(MARGIN).into();
        }
        let line = |place: usize| {
            let moment = &self.moments[place];
            let time = label(seconds(moment.ms)).size(theme::SMALL).class(Tone::Muted);
            let title = label(moment.title()).class(tone(moment));
            let face = if compact {
                row![column![title, small(shorten(&moment.detail(), 38))]]
            } else {
                let detail = small(shorten(&moment.detail(), 40));
                row![container(time).width(42).padding([2, 0]), column![title, detail]].spacing(4)
            };
            button(container(face).center_y(Fill).clip(true))
                .padding([0.0, GAP])
                .width(Fill)
                .class(Emphasis::Row { chosen: self.chosen == Some(place) })
                .on_press(Message::Moment(place))
                .into()
        };
        let list = List::new(self.moments.len(), 50.0, self.moment_list, Message::MomentsScrolled, line);
        container(list).padding([0.0, GAP]).into()
    }
}

/// What there is to learn from a moment, and the way to practise it if the game made a puzzle of that kind.
pub fn explanation<'a>(moment: &Moment, review: &Review, compact: bool) -> Element<'a, Message> {
    /// A comment from a file may be of any length, and all of this is laid out for every frame.
    const LONGEST: usize = 2000;
    let words = text(shorten(&moment.explanation(), LONGEST)).size(if compact { theme::SMALL } else { 13.0 });
    let words = container(scroll(container(words).padding(iced::Padding::ZERO.right(GAP))));
    let has_puzzle =
        |technique: &_| review.stumbles().iter().any(|stumble| stumble.deduction.technique() == *technique);
    let practise = moment.technique().filter(has_puzzle).map(|technique| {
        wide(tr!("practise-technique"), None, Emphasis::Normal).on_press(Message::Ask(Request::Drill(technique)))
    });
    column![words.max_height(if compact { 145 } else { 190 }), practise].spacing(GAP).into()
}

pub fn tone(moment: &Moment) -> Tone {
    match &moment.finding {
        Finding::Pause(_) => Tone::Warning,
        Finding::Comment(_) => Tone::Plain,
        Finding::Guess(guess) if !moment.is_fatal => move_tone(guess),
        _ => Tone::Bad,
    }
}

pub fn move_tone(step: &ReviewedMove) -> Tone {
    match step.grade {
        _ if step.probe || step.is_coin_toss() => Tone::Chart,
        _ if step.wrong_flag || step.is_inaccuracy() => Tone::Bad,
        Grade::Safe | Grade::Mark | Grade::Wasted if step.hesitation_ms.is_some() => Tone::Warning,
        grade => figures::grade_tone(grade),
    }
}
