//! Seeing what, in a real game, the player missed or was slow to see.

use std::sync::Arc;

use chrono::Utc;
use iced::widget::{column, container, row, space};
use iced::{Center, Fill, Task};

use crate::board::Pos;
use crate::data::Exercise;
use crate::game::Attempt;
use crate::input::{Button, MouseEvent};
use crate::locale::tenths;
use crate::render::{Picture, Ring, Scene, Wash};
use crate::solver::{Chance, Percent, Proof, Technique};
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
    /// The only one to be practised, if any.
    technique: Option<Technique>,
    /// None while loading, and then none inside if no puzzle is left.
    exercise: Option<Option<Arc<Exercise>>>,
    cursor: Option<Pos>,
    /// The chosen cell, and what it made of the player's progress.
    answer: Option<(Pos, Attempt)>,
    /// Whether the last click was on a cell that is not among the choices.
    has_strayed: bool,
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
    Proved(Answer<Proof>),
}

impl Practice {
    pub fn new(technique: Option<Technique>, context: &Context) -> (Self, Task<Message>) {
        let mut practice = Self { technique, ..Self::default() };
        let task = practice.load(context);
        (practice, task)
    }

    fn load(&mut self, context: &Context) -> Task<Message> {
        let (player, technique) = (context.settings.player.clone(), self.technique);
        context
            .storage
            .read(&mut self.loading, move |data, cancel| {
                Ok(data.next_exercise(&player, technique, cancel)?.map(Arc::new))
            })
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
                    *self = Self { technique: self.technique, exercise: Some(exercise), ..Self::default() };
                }
            }
            (Message::Proved(answer), _) => self.proof = answer.fresh(),
            (Message::Stored, _) => return self.load(context).into(),
            (Message::Key(Shortcut::NextPuzzle), Some(exercise)) => {
                return self.store(&exercise, context).map(|()| Message::Stored).into();
            }
            (Message::Key(Shortcut::OpenCell), Some(exercise)) => {
                return self.choose(self.cursor, exercise, context).into();
            }
            (Message::Key(key), Some(exercise)) => {
                // The first arrow shows the cursor among the choices, and not in the middle of the board.
                let first = exercise.choices.first().copied().filter(|_| key.direction().is_some());
                self.cursor = self.cursor.map_or(first, |_| key.moved(self.cursor, exercise.view.size()));
            }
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
        self.has_strayed = !exercise.choices.contains(&pos);
        if self.has_strayed {
            return Task::none();
        }
        self.answer = Some((pos, exercise.attempt(Some(pos), Utc::now())));
        let stored = self.store(&exercise, context).discard();
        Task::batch([stored, self.proving.run(move |cancel| exercise.proof(pos, cancel)).map(Message::Proved)])
    }

    /// A puzzle that was skipped counts as missed, and comes back after the others.
    fn store(&self, exercise: &Exercise, context: &mut Context) -> Task<()> {
        let attempt = self.answer.map_or_else(|| exercise.attempt(None, Utc::now()), |(_, attempt)| attempt);
        let puzzle = exercise.puzzle;
        context.storage.write(move |data| data.answer_puzzle(puzzle, attempt))
    }

    fn scene(&self, exercise: &Exercise) -> Scene {
        let mut scene = Scene::of_view(&exercise.view);
        match &self.proof {
            Some(proof) => scene.show_proof(proof),
            None => scene.wash(exercise.choices.iter().copied(), Wash::Selected),
        }
        scene.ring(self.answer.map(|(pos, _)| pos).or(self.cursor), Ring::Cursor);
        scene
    }

    pub fn picture(&self) -> Option<Picture> {
        let exercise = self.exercise()?;
        Some(Picture::still(self.scene(exercise), exercise.view.mines_left().max(0) as usize, &task(exercise)))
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
            self.technique.map(|technique| label(technique.to_string())),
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
                    .focus(self.cursor.or(exercise.choices.first().copied()));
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
        let (headline, tone) = match self.answer {
            None if self.has_strayed => (tr!("practice-outside"), Tone::Warning),
            None => (task(exercise), Tone::Plain),
            Some((_, Attempt::Solved)) => (tr!("practice-mastered"), Tone::Good),
            Some((_, Attempt::Passed { streak, .. })) => {
                (tr!("practice-right", days = Attempt::rest(streak.get()).num_days()), Tone::Good)
            }
            Some((pos, Attempt::Missed(_))) => (fault(exercise.chance(pos)), Tone::Bad),
        };
        let words = self.proof.as_ref().map_or_else(|| origin(exercise), ToString::to_string);
        let watch = Request::WatchMove(exercise.game.clone(), exercise.stumble.index);
        let game = action(tr!("practice-see-game"), None, Emphasis::Quiet).on_press(Message::Ask(watch));
        let (name, emphasis) = if self.answer.is_some() {
            (tr!("next-puzzle"), Emphasis::Primary)
        } else {
            (tr!("skip"), Emphasis::Normal)
        };
        let next = action(name, Shortcut::NextPuzzle, emphasis).on_press(Message::Key(Shortcut::NextPuzzle));
        let content = row![
            column![heading(headline).size(16).class(tone), muted(words).size(13)].spacing(2).width(Fill),
            column![next, game].spacing(4).align_x(Center)
        ];
        container(content.spacing(MARGIN).align_y(Center))
            .max_width(1020)
            .center_y(116)
            .padding([0.0, MARGIN])
            .class(Surface::Card)
            .into()
    }
}

fn task(exercise: &Exercise) -> String {
    if exercise.stumble.deduction.asks_for_mine() { tr!("practice-find-mine") } else { tr!("practice-find-safe") }
}

/// The puzzle's pattern, and what happened here in the game.
fn origin(exercise: &Exercise) -> String {
    let stumble = &exercise.stumble;
    let (technique, number) = (stumble.deduction.technique().to_string(), stumble.index + 1);
    let what = if exercise.erred {
        tr!("practice-erred", technique = technique, number = number)
    } else {
        tr!("practice-paused", technique = technique, number = number, time = tenths(stumble.pause_ms.into()))
    };
    tr!("sentences", first = what, second = tr!("practice-mines-left", mines = exercise.view.mines_left()))
}

/// Why a cell with this chance was the wrong answer.
fn fault(chance: Chance) -> String {
    match chance {
        Chance::Safe => tr!("practice-safe"),
        Chance::Mine => tr!("practice-mine"),
        Chance::Risk(risk) => tr!("practice-risky", risk = Percent(risk).to_string()),
        Chance::Open | Chance::Unknown => tr!("practice-unproven"),
    }
}
