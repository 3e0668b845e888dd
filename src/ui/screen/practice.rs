//! Finding a safe cell where, in a real game, the player did not.

use std::sync::Arc;

use chrono::Utc;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill, Task};

use crate::board::Pos;
use crate::data::Exercise;
use crate::game::Attempt;
use crate::input::{Button, MouseEvent};
use crate::render::{Picture, Ring, Scene};
use crate::solver::{Chance, Percent, Proof};
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::request::{Action, Request, Tab};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::context::storage::Fallible;
use crate::ui::part::figures;
use crate::ui::theme::{self, Emphasis, MARGIN, Surface, Tone};
use crate::ui::widget::board::Stamped;
use crate::ui::widget::controls::{action, empty_state, heading, label, muted, stretch, toolbar};

#[derive(Debug, Default)]
pub struct Practice {
    /// None while loading, and then none inside if no puzzle is left.
    exercise: Option<Option<Arc<Exercise>>>,
    cursor: Option<Pos>,
    answer: Option<Pos>,
    proof: Option<Proof>,
    loading: Job,
    proving: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Ask(Request),
    Key(Shortcut),
    Mouse(Vec<Stamped>),
    /// The last answer is stored, so that the queue of puzzles is up to date.
    Stored,
    Loaded(Answer<Fallible<Option<Arc<Exercise>>>>),
    Proved(Answer<Option<Proof>>),
}

impl Practice {
    pub fn new(context: &Context) -> (Self, Task<Message>) {
        let mut practice = Self::default();
        let task = practice.load(context);
        (practice, task)
    }

    fn load(&mut self, context: &Context) -> Task<Message> {
        let player = context.settings.player.clone();
        context
            .storage
            .read(&mut self.loading, move |data, cancel| Ok(data.next_exercise(&player, cancel)?.map(Arc::new)))
            .map(Message::Loaded)
    }

    fn exercise(&self) -> Option<&Arc<Exercise>> {
        self.exercise.as_ref()?.as_ref()
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Action<Message> {
        let exercise = self.exercise().cloned();
        match (message, exercise) {
            (Message::Ask(request), _) => return request.into(),
            (Message::Loaded(answer), _) => {
                if let Some(exercise) = context.accept(answer) {
                    *self = Self { exercise: Some(exercise), ..Self::default() };
                }
            }
            (Message::Proved(answer), _) => self.proof = answer.fresh().flatten(),
            (Message::Stored, _) => return self.load(context).into(),
            (Message::Key(Shortcut::NextPuzzle), Some(exercise)) => {
                return self.store(&exercise, context).map(|()| Message::Stored).into();
            }
            (Message::Key(Shortcut::OpenCell), Some(exercise)) => {
                return self.choose(self.cursor, exercise, context).into();
            }
            (Message::Key(key), Some(exercise)) => self.cursor = key.moved(self.cursor, exercise.view.size()),
            (Message::Mouse(events), Some(exercise)) => {
                let click = events.last().filter(|last| last.event == MouseEvent::Release(Button::Left));
                return self
                    .choose(click.and_then(|click| click.point.cell(exercise.view.size())), exercise, context)
                    .into();
            }
            (Message::Key(_) | Message::Mouse(_), None) => {}
        }
        Action::none()
    }

    fn choose(&mut self, cell: Option<Pos>, exercise: Arc<Exercise>, context: &mut Context) -> Task<Message> {
        let Some(pos) = cell.filter(|&pos| self.answer.is_none() && exercise.view[pos].can_open()) else {
            return Task::none();
        };
        self.answer = Some(pos);
        let stored = self.store(&exercise, context).discard();
        Task::batch([stored, self.proving.run(move |cancel| exercise.proof(pos, cancel)).map(Message::Proved)])
    }

    /// Retires the puzzle if it was solved. If it was missed or skipped, it comes back after the others.
    fn store(&self, exercise: &Exercise, context: &mut Context) -> Task<()> {
        let (puzzle, solved) = (exercise.puzzle, self.answer.is_some_and(|pos| exercise.chance(pos) == Chance::Safe));
        let attempt = if solved { Attempt::Solved } else { Attempt::Missed(Utc::now()) };
        context.storage.write(move |data| data.answer_puzzle(puzzle, attempt))
    }

    fn scene(&self, exercise: &Exercise) -> Scene {
        let mut scene = Scene::of_view(&exercise.view);
        self.proof.iter().for_each(|proof| scene.show_proof(proof));
        scene.ring(self.answer.or(self.cursor), Ring::Cursor);
        scene
    }

    pub fn picture(&self) -> Option<Picture> {
        let exercise = self.exercise()?;
        Some(Picture::still(self.scene(exercise), exercise.view.mines_left().max(0) as usize, &tr!("practice-task")))
    }

    pub fn view<'a>(&'a self, context: &'a Context, came_from: String) -> Element<'a, Message> {
        let waiting = self.exercise().map(|exercise| {
            let more = if exercise.waiting >= Exercise::MOST_COUNTED { "+" } else { "" };
            muted(tr!("practice-waiting", count = format!("{}{more}", exercise.waiting)))
        });
        let title = label(tr!("practice")).font(theme::BOLD).size(16);
        let bar = row![
            figures::back(came_from).map(Message::Ask),
            title,
            waiting,
            stretch(),
            figures::board_tools(context.compact()).map(Message::Ask)
        ];
        let body = match &self.exercise {
            None => space().into(),
            Some(None) => {
                let play = action(tr!("play-a-game"), None, Emphasis::Primary)
                    .on_press(Message::Ask(Request::Show(Tab::Play)));
                empty_state(tr!("practice-empty"), tr!("practice-empty-advice"), play)
            }
            Some(Some(exercise)) => {
                let board = figures::board(self.scene(exercise), context, Message::Ask)
                    .on_mouse(Message::Mouse)
                    .focus(self.cursor);
                column![board, self.card(exercise)]
                    .spacing(12)
                    .padding(iced::Padding::new(MARGIN).top(0))
                    .align_x(Center)
                    .into()
            }
        };
        column![toolbar(bar, false), body].into()
    }

    fn card(&self, exercise: &Exercise) -> Element<'_, Message> {
        let (headline, tone) = match self.answer.map(|pos| exercise.chance(pos)) {
            None => (tr!("practice-task"), Tone::Plain),
            Some(Chance::Safe) => (tr!("practice-right"), Tone::Good),
            Some(Chance::Mine) => (tr!("practice-mine"), Tone::Bad),
            Some(Chance::Risk(risk)) => (tr!("practice-risky", risk = Percent(risk).to_string()), Tone::Bad),
            Some(Chance::Open | Chance::Unknown) => (tr!("practice-unproven"), Tone::Bad),
        };
        let words = self
            .proof
            .as_ref()
            .map_or_else(|| tr!("practice-advice", mines = exercise.view.mines_left()), ToString::to_string);
        let (name, emphasis) = if self.answer.is_some() {
            (tr!("next-puzzle"), Emphasis::Primary)
        } else {
            (tr!("skip"), Emphasis::Normal)
        };
        let next = action(name, Shortcut::NextPuzzle, emphasis).on_press(Message::Key(Shortcut::NextPuzzle));
        let content = row![column![heading(headline).size(16).class(tone), muted(words)].spacing(2).width(Fill), next];
        container(content.spacing(MARGIN).align_y(Center))
            .max_width(1020)
            .center_y(84)
            .padding([0.0, MARGIN])
            .class(Surface::Card)
            .into()
    }
}
