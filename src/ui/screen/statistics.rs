//! Totals, leaderboards and charts, for a player and a kind of board.

mod calendar;
mod costs;
mod plot;
mod report;
mod times;
mod view;

use std::sync::Arc;

use iced::Task;
use report::Report;

use crate::data::{Board, Filter};
use crate::game::Measure;
use crate::ui::context::Context;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::request::{Action, Request};
use crate::ui::context::storage::Fallible;
use crate::ui::part::choices::{self, Choices};

#[derive(Debug)]
pub struct Dashboard {
    /// What the user has chosen. Until then it is the current player, and the kind of board played last.
    player: Option<Option<String>>,
    board: Option<Option<Board>>,
    ranking: Measure,
    charts: times::Charts,
    choices: Choices,
    filter: Filter,
    report: Option<Arc<Report>>,
    loading: Job,
}

impl Default for Dashboard {
    fn default() -> Self {
        Self {
            player: None,
            board: None,
            ranking: Measure::Time,
            charts: times::Charts::default(),
            choices: Choices::default(),
            filter: Filter { without_false_starts: true, ..Filter::default() },
            report: None,
            loading: Job::default(),
        }
    }
}

#[derive(Debug, Clone)]
pub enum Message {
    Ask(Request),
    Choices(choices::Loaded),
    Player(Option<String>),
    Board(Option<Board>),
    Ranking(Measure),
    Charts(times::Charts),
    ToggleNoFlags,
    ToggleFalseStarts,
    Loaded(Answer<Fallible<Arc<Report>>>),
}

impl Dashboard {
    pub fn refresh(&mut self, context: &Context) -> Task<Message> {
        self.choices.load(context).map(Message::Choices)
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Action<Message> {
        match message {
            Message::Ask(request) => return request.into(),
            Message::Choices(loaded) => self.choices.accept(loaded, context),
            Message::Player(player) => self.player = Some(player),
            Message::Board(board) => self.board = Some(board),
            Message::Charts(choice) => self.charts = choice,
            Message::ToggleNoFlags => self.filter.no_flags ^= true,
            Message::ToggleFalseStarts => self.filter.without_false_starts ^= true,
            Message::Ranking(key) => {
                self.ranking = key;
                return Action::none();
            }
            Message::Loaded(answer) => {
                self.report = context.accept(answer).or(self.report.take());
                return Action::none();
            }
        }
        let current = Some(context.settings.player.clone()).filter(|name| self.choices.players.contains(name));
        let latest = self.choices.kinds.first().map(|kind| Board::Category(kind.id));
        self.filter = Filter {
            player: self.player.clone().unwrap_or(current),
            board: self.board.unwrap_or(latest),
            ..self.filter.clone()
        };
        let (filter, charts, player) = (self.filter.clone(), self.charts, context.settings.player.clone());
        let load = context
            .storage
            .read(&mut self.loading, move |data, _| Report::load(data, &filter, charts, &player).map(Arc::new));
        load.map(Message::Loaded).into()
    }
}
