//! The players and kinds of board that the history and the statistics can be narrowed to.

use iced::Task;

use crate::data::labels;
use crate::locale::shorten;
use crate::store::{Board, Kind};
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Shared;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::storage::Fallible;
use crate::ui::theme::Emphasis;
use crate::ui::widget::controls::{item, label, menu};

/// A menu is no place for more. The search finds the rest.
const MOST: usize = 60;

#[derive(Debug, Default)]
pub struct Choices {
    pub players: Vec<String>,
    /// The most recently played first.
    pub kinds: Vec<Kind>,
    loading: Job,
}

pub type Loaded = Answer<Fallible<(Vec<String>, Vec<Kind>)>>;

impl Choices {
    pub fn load(&mut self, shared: &Shared) -> Task<Loaded> {
        shared.backend.read(&mut self.loading, |data, _| Ok((data.store.players()?, data.store.kinds(MOST as u32)?)))
    }

    pub fn accept(&mut self, loaded: Loaded, shared: &mut Shared) {
        if let Some(lists) = shared.accept(loaded) {
            (self.players, self.kinds) = lists;
        }
    }

    pub fn board_menu<'a, M: Clone + 'a>(
        &'a self,
        chosen: Option<Board>,
        or_all: bool,
        choose: impl Fn(Option<Board>) -> M + 'a,
    ) -> Element<'a, M> {
        let name = |kind: &Kind| labels::category(kind.category, kind.title.as_deref());
        let face = match (chosen, self.kinds.iter().find(|kind| chosen == Some(Board::Category(kind.id)))) {
            (None, _) => tr!("all-boards"),
            (_, Some(kind)) => shorten(&name(kind), 26),
            (_, None) => tr!("this-board"),
        };
        menu(label(face), Emphasis::Normal, move || {
            let kinds = self.kinds.iter().map(|kind| (name(kind), Some(Board::Category(kind.id))));
            let all = or_all.then(|| (tr!("all-boards"), None));
            all.into_iter()
                .chain(kinds)
                .map(|(name, board)| item(name, choose(board)).checked(board == chosen))
                .collect()
        })
    }

    pub fn player_menu<'a, M: Clone + 'a>(
        &'a self,
        chosen: Option<&'a str>,
        choose: impl Fn(Option<String>) -> M + 'a,
    ) -> Element<'a, M> {
        let name = |player: Option<&str>| player.map_or_else(|| tr!("all-players"), |name| labels::player(Some(name)));
        menu(label(name(chosen)), Emphasis::Normal, move || {
            let players = [None].into_iter().chain(self.players.iter().take(MOST * 5).map(|name| Some(name.as_str())));
            players
                .map(|player| item(name(player), choose(player.map(str::to_owned))).checked(player == chosen))
                .collect()
        })
    }
}
