//! The players and kinds of board that the history and the statistics can be narrowed to.

use iced::Task;

use crate::data::{Board, Kind, labels};
use crate::locale::shorten;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::storage::Fallible;
use crate::ui::theme::Emphasis;
use crate::ui::widget::controls::{item, label, menu};

/// A menu is no place for more.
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
    pub fn load(&mut self, context: &Context) -> Task<Loaded> {
        context.storage.read(&mut self.loading, |data, _| Ok((data.players()?, data.kinds(MOST as u32)?)))
    }

    pub fn accept(&mut self, loaded: Loaded, context: &mut Context) {
        if let Some(lists) = context.accept(loaded) {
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
        find_more: M,
    ) -> Element<'a, M> {
        let name = |player: Option<&str>| player.map_or_else(|| tr!("all-players"), |name| labels::player(Some(name)));
        menu(label(name(chosen)), Emphasis::Normal, move || {
            let players = [None].into_iter().chain(self.players.iter().take(MOST).map(|name| Some(name.as_str())));
            players
                .map(|player| item(name(player), choose(player.map(str::to_owned))).checked(player == chosen))
                .chain(
                    (self.players.len() > MOST)
                        .then(|| item(tr!("more-players", count = self.players.len() - MOST), find_more.clone())),
                )
                .collect()
        })
    }
}
