//! Watching a recorded game, with its review.

mod clicks;
mod comments;
mod fewest;
mod moments;
mod moves;
mod panel;
mod timeline;
mod view;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use iced::Task;

use crate::data::Arrival;
use crate::game::{Record, Replay, Side, Status};
use crate::round::Setup;
use crate::solver::{Conclusion, FewestClicks, Moment, Review};
use crate::tr;
use crate::ui::context::Context;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::request::{Action, Origin, Request, Secret};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::part::probabilities::{self, Overlay};
use crate::ui::widget::Viewport;

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const FRAME: Duration = Duration::from_micros(16_000);

/// What the panel lists.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pane {
    Moments,
    Moves,
    Clicks,
}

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
    timeline: timeline::Profile,
    review: Option<Arc<Review>>,
    conclusion: Option<Conclusion>,
    moments: Vec<Moment>,
    /// The place in `moments` of the one that the board is stopped at.
    chosen: Option<usize>,
    /// Whether the board is still where the viewer itself put it.
    is_untouched: bool,
    /// The move to open on once the review is there, if not on a moment of its own choosing.
    wanted: Option<usize>,
    comments: comments::Comments,
    wasted: clicks::WastedClicks,
    pane: Pane,
    moment_list: Viewport,
    list: Viewport,
    fewest_found: Option<Arc<FewestClicks>>,
    /// Set while the solver's clicks are shown in the place of the game.
    fewest: Option<fewest::Fewest>,
    reviewing: Job,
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
    Pane(Pane),
    /// To the moment at this place in the list.
    Moment(usize),
    /// Shows the wasted clicks of the kind at this place in the list.
    Waste(usize),
    Scrolled(Viewport),
    MomentsScrolled(Viewport),
    WastedScrolled(Viewport),
    Comment(String),
    Commented,
    CommentsLoaded(BTreeMap<u32, String>),
    Keep,
    Kept(Arrival),
    Reveal(Secret),
    /// With whether to watch them, rather than only count them.
    FewestFound(Answer<Option<Arc<FewestClicks>>>, bool),
    Overlay(probabilities::Solved),
    Reviewed(Answer<Option<Arc<Review>>>),
}

impl Viewer {
    pub fn new(record: Arc<Record>, origin: Origin, context: &Context) -> (Self, Task<Message>) {
        let mut viewer = Self::unreviewed(record.clone(), origin);
        viewer.replay.set_side(context.sides.of(&record));
        if !viewer.is_solution() {
            viewer.replay.seek(usize::MAX);
            viewer.ms = viewer.duration();
        }
        let comments = if origin == Origin::History { viewer.load_comments(context) } else { Task::none() };
        let reviews = context.reviews.clone();
        let review = viewer.reviewing.run(move |cancel| reviews.of(&record, cancel).ok());
        (viewer, Task::batch([review.map(Message::Reviewed), comments]))
    }

    fn unreviewed(record: Arc<Record>, origin: Origin) -> Self {
        let mut replay = Replay::new(record.clone());
        replay.seek(record.recording.inherited());
        Self {
            timeline: timeline::Profile::of(&replay),
            replay,
            origin,
            ms: 0.0,
            playing: None,
            speed: 2,
            show_path: true,
            show_mines: false,
            overlay: Overlay::default(),
            review: None,
            conclusion: None,
            moments: Vec::new(),
            chosen: None,
            is_untouched: true,
            wanted: None,
            comments: comments::Comments::of(&record),
            wasted: clicks::WastedClicks::default(),
            pane: Pane::Moments,
            moment_list: Viewport::default(),
            fewest_found: None,
            list: Viewport::default(),
            fewest: None,
            reviewing: Job::default(),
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
            Message::MomentsScrolled(viewport) => {
                let is_resized = std::mem::replace(&mut self.moment_list, viewport).rows != viewport.rows;
                self.chosen.filter(|_| is_resized).into_iter().for_each(|place| self.moment_list.reveal(place));
            }
            Message::WastedScrolled(viewport) => self.wasted.list = viewport,
            Message::Pane(pane) => {
                self.pane = pane;
                // Even their number tells something about a face-down board.
                if pane == Pane::Clicks && self.replay.side() == Side::FaceUp {
                    return self.find_fewest(false).into();
                }
            }
            Message::Moment(place) => return self.show_moment(place).into(),
            Message::Waste(kind) => self.wasted.choose(kind),
            Message::Comment(typed) => return self.edit_comment(typed, context).into(),
            Message::Commented => self.comments.finish(),
            Message::CommentsLoaded(stored) => {
                self.comments.accept(stored);
                self.list_moments();
            }
            Message::Keep => {
                let record = self.replay.record().clone();
                return context.storage.write(move |data| Ok(data.keep(&record)?.1)).map(Message::Kept).into();
            }
            Message::Reveal(secret) => {
                self.replay.set_side(Side::FaceUp);
                match secret {
                    Secret::Mines => self.show_mines = true,
                    Secret::FewestClicks => return self.find_fewest(true).into(),
                }
            }
            Message::FewestFound(answer, watch) => {
                if let Some(found) = answer.fresh().flatten() {
                    self.accept_fewest(found, watch);
                }
            }
            Message::Kept(arrival) => {
                context.notify(if arrival == Arrival::New { tr!("kept") } else { tr!("kept-already") });
                self.origin = Origin::History;
                return Request::Refresh.into();
            }
            Message::Overlay(solved) => self.overlay.accept(solved),
            Message::Reviewed(answer) => {
                let Some(review) = answer.fresh().flatten() else { return Action::none() };
                (self.conclusion, self.wasted) = (Some(review.conclusion()), clicks::WastedClicks::of(&review));
                self.review = Some(review);
                self.list_moments();
                if self.is_untouched && self.pane == Pane::Moments {
                    return self.open_on_a_moment().into();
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
        (self.chosen, self.is_untouched) = (None, false);
        self.comments.finish();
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
                // Whoever opens a game and presses play wants to see all of it.
                let rewound = if self.replay.at_end() || self.is_untouched { self.step_to(0) } else { Task::none() };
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
            Shortcut::Analyse => {
                self.playing = None;
                return Request::Analyse(self.replay.game().view().into()).into();
            }
            Shortcut::NextMoment => return self.step_moment(true).into(),
            Shortcut::PreviousMoment => return self.step_moment(false).into(),
            Shortcut::Comment if self.fewest.is_none() => return self.begin_comment().into(),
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
}
