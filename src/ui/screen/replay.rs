//! Watching a recorded game, with its review.

mod fewest;
mod panel;
mod timeline;
mod view;

use std::sync::Arc;
use std::time::{Duration, Instant};

use iced::Task;

use crate::board::Pos;
use crate::data::Arrival;
use crate::game::{Record, Replay, Side, Status};
use crate::round::Setup;
use crate::solver::{FewestClicks, Hint, Proof, Review};
use crate::tr;
use crate::ui::context::Context;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::request::{Action, Origin, Request, Secret};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::part::probabilities::{self, Overlay};
use crate::ui::widget::Viewport;

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const FRAME: Duration = Duration::from_micros(16_000);

#[derive(Debug)]
pub struct Viewer {
    replay: Replay,
    origin: Origin,
    /// The clock, which lies between two moves when playing or scrubbing.
    ms: f64,
    /// When the last frame was, while playing.
    playing: Option<Instant>,
    /// An index into [`SPEEDS`].
    speed: usize,
    show_path: bool,
    show_mines: bool,
    overlay: Overlay,
    timeline: timeline::Shape,
    review: Option<Arc<Review>>,
    /// The mistake that is about to be made, and why it is one.
    mistake: Option<(usize, Option<Proof>)>,
    list: Viewport,
    /// Set while the solver's clicks are shown in the place of the game.
    fewest: Option<fewest::Fewest>,
    reviewing: Job,
    proving: Job,
    counting: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Ask(Request),
    Key(Shortcut),
    Tick(Instant),
    /// To just after this many moves.
    Seek(usize),
    /// To this share of the game's time.
    Scrub(f32),
    Speed(usize),
    Scrolled(Viewport),
    Keep,
    Kept(Arrival),
    Reveal(Secret),
    FewestFound(Answer<Option<Arc<FewestClicks>>>),
    Overlay(probabilities::Solved),
    Reviewed(Answer<Option<Arc<Review>>>),
    Proved(Answer<Option<Proof>>),
}

impl Viewer {
    pub fn new(record: Arc<Record>, origin: Origin, context: &Context) -> (Self, Task<Message>) {
        let mut viewer = Self::unreviewed(record.clone(), origin);
        viewer.replay.set_side(context.sides.of(&record));
        let reviews = context.reviews.clone();
        let review = viewer.reviewing.run(move |cancel| reviews.of(&record, cancel).ok());
        (viewer, review.map(Message::Reviewed))
    }

    fn unreviewed(record: Arc<Record>, origin: Origin) -> Self {
        let mut replay = Replay::new(record.clone());
        replay.seek(record.recording.inherited());
        Self {
            timeline: timeline::Shape::of(&replay),
            replay,
            origin,
            ms: 0.0,
            playing: None,
            speed: 2,
            show_path: true,
            show_mines: false,
            overlay: Overlay::default(),
            review: None,
            mistake: None,
            list: Viewport::default(),
            fewest: None,
            reviewing: Job::default(),
            proving: Job::default(),
            counting: Job::default(),
        }
    }

    /// Asks to show something that needs the mines.
    fn ask_to_reveal(&self, secret: Secret) -> Action<Message> {
        Request::Reveal(secret).if_willing_to_look(self.replay.record(), self.replay.side()).into()
    }

    pub fn alarm(&self) -> Option<Instant> {
        self.playing.map(|last| last + FRAME)
    }

    fn duration(&self) -> f64 {
        self.replay.record().recording.duration_ms().into()
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Action<Message> {
        match message {
            Message::Ask(request) => return request.into(),
            Message::Key(key) => return self.on_key(key, context),
            Message::Tick(now) => {
                let Some(last) = self.playing.as_mut().map(|last| std::mem::replace(last, now)) else {
                    return Action::none();
                };
                return self
                    .go_to_time(
                        self.ms + now.saturating_duration_since(last).as_secs_f64() * 1000.0 * SPEEDS[self.speed],
                    )
                    .into();
            }
            Message::Seek(count) => return self.step_to(count).into(),
            Message::Scrub(share) => return self.go_to_time(f64::from(share) * self.duration()).into(),
            Message::Speed(speed) => self.speed = speed,
            Message::Scrolled(viewport) => {
                if std::mem::replace(&mut self.list, viewport).rows != viewport.rows {
                    self.reveal_move();
                }
            }
            Message::Keep => {
                let record = self.replay.record().clone();
                return context.storage.write(move |data| Ok(data.keep(&record)?.1)).map(Message::Kept).into();
            }
            Message::Reveal(secret) => {
                self.replay.set_side(Side::FaceUp);
                match secret {
                    Secret::Mines => self.show_mines = true,
                    Secret::FewestClicks => return self.find_fewest().into(),
                }
            }
            Message::FewestFound(answer) => {
                answer.fresh().flatten().into_iter().for_each(|found| self.show_fewest(&found));
            }
            Message::Kept(arrival) => {
                context.notify(if arrival == Arrival::New { tr!("kept") } else { tr!("kept-already") });
                self.origin = Origin::History;
                return Request::Refresh.into();
            }
            Message::Overlay(solved) => self.overlay.accept(solved),
            Message::Reviewed(answer) => {
                self.review = answer.fresh().flatten();
                self.review.iter().for_each(|review| self.timeline.mark(review, &self.replay));
            }
            Message::Proved(answer) => {
                if let (Some(found), Some((_, proof))) = (answer.fresh(), &mut self.mistake) {
                    *proof = found;
                }
            }
        }
        Action::none()
    }

    fn step_to(&mut self, count: usize) -> Task<Message> {
        self.replay.seek(count);
        (self.ms, self.playing) = (self.replay.time_ms().into(), None);
        self.moved()
    }

    fn go_to_time(&mut self, ms: f64) -> Task<Message> {
        let before = self.replay.played();
        self.ms = ms.min(self.duration());
        self.replay.seek_time(self.ms as u32);
        self.playing.take_if(|_| self.replay.at_end());
        if self.replay.played() == before { Task::none() } else { self.moved() }
    }

    fn moved(&mut self) -> Task<Message> {
        self.mistake = None;
        self.proving.cancel();
        self.reveal_move();
        self.overlay.follow(self.replay.game().view()).map(Message::Overlay)
    }

    /// Scrolls the list to the last move played, and the one to come.
    fn reveal_move(&mut self) {
        self.list.reveal(self.replay.played());
        self.list.reveal(self.replay.played().saturating_sub(1));
    }

    fn on_key(&mut self, key: Shortcut, context: &Context) -> Action<Message> {
        let played = self.replay.played();
        match key {
            Shortcut::First => return self.step_to(0).into(),
            Shortcut::Last => return self.step_to(usize::MAX).into(),
            Shortcut::StepBack => return self.step_to(played.saturating_sub(1)).into(),
            Shortcut::StepForward => return self.step_to(played + 1).into(),
            Shortcut::Playback if self.playing.take().is_none() => {
                let rewound = if self.replay.at_end() { self.step_to(0) } else { Task::none() };
                self.playing = Some(Instant::now());
                return rewound.into();
            }
            Shortcut::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Shortcut::Slower => self.speed = self.speed.saturating_sub(1),
            Shortcut::Path => self.show_path ^= true,
            Shortcut::Mines if self.show_mines => self.show_mines = false,
            Shortcut::Mines => return self.ask_to_reveal(Secret::Mines),
            Shortcut::FewestClicks if self.fewest.is_some() => self.leave_fewest(),
            Shortcut::FewestClicks if self.review.is_some() => return self.ask_to_reveal(Secret::FewestClicks),
            Shortcut::Probabilities => {
                self.overlay.on ^= true;
                return self.overlay.follow(self.replay.game().view()).map(Message::Overlay).into();
            }
            Shortcut::NextMistake => {
                return self.next_mistake().map_or_else(Task::none, |index| self.explain(index)).into();
            }
            Shortcut::PlayFromHere if self.can_play_on() => {
                return Request::Play(Setup::playing_on(self.replay.record(), played, &context.settings.player).into())
                    .into();
            }
            _ => {}
        }
        Action::none()
    }

    fn can_play_on(&self) -> bool {
        self.replay.game().status() == Status::Playing
    }

    /// The first mistake from here on, or else the first of the game.
    fn next_mistake(&self) -> Option<usize> {
        let from = self.replay.played() + usize::from(self.mistake.is_some());
        let mistakes = || {
            self.review
                .iter()
                .flat_map(|review| review.graded())
                .filter(|(_, step)| step.grade.is_mistake())
                .map(|(index, _)| index)
        };
        mistakes().find(|&index| index >= from).or_else(|| mistakes().next())
    }

    /// Stops just before a move, and finds what the numbers said at that moment.
    fn explain(&mut self, index: usize) -> Task<Message> {
        let stepped = self.step_to(index);
        self.ms = self.replay.moves()[index].ms.into();
        self.mistake = Some((index, None));
        let (view, cell) = (self.replay.game().view().clone(), self.mistaken_cell());
        let proof = self.proving.run(move |cancel| {
            let about_the_cell = cell.and_then(|pos| Proof::of_cell(&view, pos, cancel).ok()?);
            about_the_cell.or_else(|| Hint::of(&view, cancel).ok()??.proof().cloned())
        });
        Task::batch([stepped, proof.map(Message::Proved)])
    }

    fn mistaken_cell(&self) -> Option<Pos> {
        Some(self.review.as_ref()?.moves()[self.mistake.as_ref()?.0]?.gamble?.pos)
    }
}
