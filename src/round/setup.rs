use std::sync::Arc;

use super::Dealer;
use crate::board::{Layout, Spec};
use crate::game::{Deal, Mode, Move, Record, Unranked, player_name};
use crate::tr;

/// Where a game's board comes from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Source {
    Dealt(Dealer),
    Fixed { layout: Arc<Layout>, title: Option<String> },
}

impl Source {
    /// A fixed layout. An empty title is none.
    pub fn fixed(layout: impl Into<Arc<Layout>>, title: &str) -> Self {
        Self::Fixed { layout: layout.into(), title: Some(title.to_owned()).filter(|title| !title.is_empty()) }
    }

    /// The board of a finished game.
    pub fn same_as(record: &Record) -> Self {
        Self::Fixed { layout: record.recording.layout().clone(), title: record.title.clone() }
    }

    pub fn spec(&self) -> Spec {
        match self {
            Self::Dealt(dealer) => dealer.spec(),
            Self::Fixed { layout, .. } => layout.spec(),
        }
    }

    pub fn deal(&self) -> Deal {
        match self {
            Self::Dealt(dealer) => dealer.deal(),
            Self::Fixed { .. } => Deal::Fixed,
        }
    }

    pub fn title(&self) -> Option<&str> {
        match self {
            Self::Dealt(_) => None,
            Self::Fixed { title, .. } => title.as_deref(),
        }
    }
}

/// What the player has chosen for all games to come.
#[derive(Debug, Clone, Copy)]
pub struct Terms<'a> {
    pub player: &'a str,
    pub mode: Mode,
    /// How boards are dealt, where their size and mines allow it.
    pub deal: Deal,
}

/// All that is chosen before a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Setup {
    pub source: Source,
    pub mode: Mode,
    pub player: Option<String>,
    pub unranked: Option<Unranked>,
    /// Moves already made, when playing on from a replay.
    pub inherited: Vec<Move>,
}

impl Setup {
    pub fn new(source: Source, player: &str) -> Self {
        Self { source, mode: Mode::Classic, player: player_name(player), unranked: None, inherited: Vec::new() }
    }

    /// The same board and inherited moves under these terms.
    pub fn under(self, terms: Terms<'_>) -> Self {
        let source = match self.source {
            Source::Dealt(dealer) => Source::Dealt(Dealer::new(dealer.spec(), terms.deal)),
            fixed @ Source::Fixed { .. } => fixed,
        };
        Self { source, mode: terms.mode, player: player_name(terms.player), ..self }
    }

    /// A game that goes on from just after the first `count` moves of another.
    pub fn playing_on(record: &Record, count: usize, player: &str) -> Self {
        let inherited = record.recording.moves().iter().take(count).map(|step| step.action).collect();
        Self { unranked: Some(Unranked::PlayedOn), inherited, ..Self::new(Source::same_as(record), player) }
    }
}

/// The board leaves the player nothing to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("round-already-cleared"))]
pub struct AlreadyCleared;
