//! Taking in a game that may be here already. That only ever adds knowledge, whatever the order or repetition.

use std::cell::LazyCell;

use rusqlite::{Connection, named_params};
use uuid::Uuid;

use super::columns::column;
use super::connection::Durability;
use super::error::Result;
use super::{DeletedAt, GameId, Packed, Place, Store, bin, layouts, loading, notes, saving};
use crate::formats::replay::fingerprint;
use crate::game::{Outcome, Record, Unranked};

/// When a game's uid belongs to another, as with two endings of one interrupted game, it takes the next that is free.
/// So uids this near to each other may stand for one game in two databases.
const NEAR: u128 = 256;
/// Some formats give the start only to the second.
const START_SLACK_MS: i64 = 1000;

/// What a game or layout from elsewhere brought.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    New,
    /// It was here, and has gained something or come out of the bin.
    Enriched,
    Known,
}

/// One database's or file's knowledge of a game.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Account {
    record: Record,
    /// None while it is unfinished.
    fingerprint: Option<Uuid>,
    renamed_at: i64,
    deleted_at: Option<DeletedAt>,
}

impl Store {
    /// Stores a game that is played here, in place of its unfinished self. A win turns its layout face up.
    pub fn save(&mut self, game: &Packed) -> Result<GameId> {
        let durability = if game.facts.is_finished() { Durability::Full } else { Durability::Normal };
        self.write(durability, |db| {
            if let Some(hash) = game.layout_hash.filter(|_| game.summary().outcome == Outcome::Won) {
                layouts::turn_up(db, hash)?;
            }
            Ok(take_in(db, game)?.0)
        })
    }

    /// The game in the history that a record was saved as, or read from.
    pub fn id_of(&self, record: &Record) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM game WHERE uid BETWEEN :uid AND :high AND +fingerprint = :fingerprint ORDER BY uid";
        let values = named_params! {
            ":uid": record.uid,
            ":high": Uuid::from_u128(record.uid.as_u128().saturating_add(NEAR)),
            ":fingerprint": fingerprint(&record.recording),
        };
        Ok(column(&self.db, sql, values)?.first().copied())
    }

    /// Takes in games from elsewhere, all or none. Tells each one's id here, and what it added.
    pub fn add_games(&mut self, games: &[Packed]) -> Result<Vec<(GameId, Arrival)>> {
        self.write_in_bulk(|db| games.iter().map(|game| take_in(db, game)).collect())
    }
}

fn take_in(db: &Connection, game: &Packed) -> Result<(GameId, Arrival)> {
    let theirs = LazyCell::new(|| Account::of(game));
    for (place, id) in candidates(db, game)? {
        let ours = match loading::packed(db, place, id) {
            Err(error) if error.is_about_one_game() => None,
            packed => Account::of(&packed?),
        };
        if let (Some(ours), Some(theirs)) = (ours, &*theirs)
            && ours.is_of_same_game(theirs)
        {
            return Ok((id, enrich(db, id, &ours, theirs.clone())?));
        }
    }
    let id = saving::write(db, None, free_uid(db, game.facts.uid)?, game)?;
    bin::put_game(db, id, game.facts.deleted_at)?;
    Ok((id, Arrival::New))
}

/// The games that might be this one, with any that has its very uid first.
fn candidates(db: &Connection, game: &Packed) -> Result<Vec<(Place, GameId)>> {
    let uid = game.facts.uid;
    let values = named_params! {
        ":uid": uid,
        ":low": Uuid::from_u128(uid.as_u128().saturating_sub(NEAR)),
        ":high": Uuid::from_u128(uid.as_u128().saturating_add(NEAR)),
        ":fingerprint": game.facts.fingerprint,
        ":start": game.summary().started_at.map(|time| time.timestamp_millis()),
        ":slack": START_SLACK_MS,
    };
    let mut found = Vec::new();
    for place in Place::ALL {
        let sql = format!(
            "SELECT id FROM {place}game
             WHERE uid BETWEEN :low AND :high AND (uid = :uid OR +started_at = :start)
                OR fingerprint = :fingerprint AND coalesce(abs(started_at - :start), 0) < :slack
             ORDER BY uid <> :uid, +id"
        );
        found.extend(column(db, &sql, values)?.into_iter().map(|id| (place, id)));
    }
    Ok(found)
}

fn free_uid(db: &Connection, mut uid: Uuid) -> Result<Uuid> {
    let mut taken =
        db.prepare_cached("SELECT 1 FROM game WHERE uid = :uid UNION ALL SELECT 1 FROM binned_game WHERE uid = :uid")?;
    while taken.exists(named_params! { ":uid": uid })? {
        uid = Uuid::from_u128(uid.as_u128().wrapping_add(1));
    }
    Ok(uid)
}

fn enrich(db: &Connection, id: GameId, ours: &Account, theirs: Account) -> Result<Arrival> {
    // A window may still be journalling the shorter game under its uid, and must not append to the longer.
    let is_overtaken = theirs.fingerprint.is_none() && theirs.fullness() > ours.fullness();
    let is_identified = theirs.has_own_uid() && !ours.has_own_uid();
    let uid = if is_overtaken || is_identified { free_uid(db, theirs.record.uid)? } else { ours.record.uid };
    let mut merged = ours.clone().merged(theirs);
    merged.record.uid = uid;
    if merged == *ours {
        return Ok(Arrival::Known);
    }
    let mut packed = merged.fingerprint.map_or(Packed::unfinished as fn(&_) -> _, |_| Packed::finished)(&merged.record);
    packed.facts.renamed_at = merged.renamed_at;
    bin::take_game(db, id)?;
    saving::write(db, Some(id), uid, &packed)?;
    bin::put_game(db, id, merged.deleted_at)?;
    Ok(Arrival::Enriched)
}

impl Account {
    fn of(game: &Packed) -> Option<Self> {
        let facts = &game.facts;
        let (fingerprint, renamed_at, deleted_at) = (facts.fingerprint, facts.renamed_at, facts.deleted_at);
        Some(Self { record: game.unpack()?, fingerprint, renamed_at, deleted_at })
    }

    /// Whether its uid was drawn when it was played. Another program's file has none, and gets its fingerprint.
    fn has_own_uid(&self) -> bool {
        self.record.uid.get_version() != Some(uuid::Version::Custom)
    }

    /// Whether it is as Minebook recorded it, rather than read from a format that holds less.
    fn is_first_hand(&self) -> bool {
        self.has_own_uid() && self.record.original.is_none()
    }

    fn is_of_same_game(&self, other: &Self) -> bool {
        let (a, b) = (&self.record, &other.record);
        let same_moves = match (self.fingerprint, other.fingerprint) {
            (Some(one), Some(other)) if one == other => true,
            // An export that had to reorder some moves names its game by the uid instead.
            (Some(_), Some(_)) => {
                let result = |record: &Record| (record.uid, record.outcome(), record.recording.duration_ms());
                self.is_first_hand() != other.is_first_hand() && result(a) == result(b)
            }
            _ => self.leads_to(other) || other.leads_to(self),
        };
        let same_occasion = if self.has_own_uid() && other.has_own_uid() {
            let near = a.uid.as_u128().abs_diff(b.uid.as_u128()) <= NEAR;
            a.uid == b.uid || near && a.started_at.is_some() && a.started_at == b.started_at
        } else {
            let same_player = a.player.as_ref().zip(b.player.as_ref()).is_none_or(|(a, b)| a == b);
            let apart = a.started_at.zip(b.started_at).map_or(0, |(a, b)| (a - b).num_milliseconds().abs());
            // One file is one game, even if its player has been renamed since, or it was read in another time zone.
            same_player && apart < START_SLACK_MS || a.original.is_some() && a.original == b.original
        };
        same_moves && same_occasion
    }

    /// Whether this is the other game as it was while unfinished.
    fn leads_to(&self, later: &Self) -> bool {
        let (before, after) = (&self.record.recording, &later.record.recording);
        self.fingerprint.is_none() && before.layout() == after.layout() && after.moves().starts_with(before.moves())
    }

    /// Greater for the account whose recording is the one to keep.
    fn fullness(&self) -> impl Ord {
        let Record { recording, pointer, unranked, original, .. } = &self.record;
        let finished = self.fingerprint.is_some();
        // Coming from a backup is no news about a game that is here, and has been played no further there.
        let was_aided = unranked.is_some_and(|reason| finished || reason != Unranked::Restored);
        let extent = (recording.moves().len(), recording.duration_ms(), pointer.samples().len());
        (finished, self.is_first_hand(), extent, was_aided, original)
    }

    fn merged(self, other: Self) -> Self {
        let (fuller, poorer) = if other.fullness() > self.fullness() { (other, self) } else { (self, other) };
        let name =
            |account: &Self| (account.record.player.is_some(), account.renamed_at, account.record.player.clone());
        let (_, renamed_at, player) = name(&fuller).max(name(&poorer));
        let (mut record, lesser) = (fuller.record, poorer.record);
        record.player = player;
        record.started_at = record.started_at.or(lesser.started_at);
        record.title = record.title.or(lesser.title);
        record.starred |= lesser.starred;
        record.note = notes::both(&record.note, &lesser.note);
        for (index, comment) in lesser.comments {
            let kept = record.comments.entry(index).or_default();
            *kept = notes::both(kept, &comment);
        }
        for (index, attempt) in lesser.practice {
            record.practice.entry(index).and_modify(|kept| *kept = attempt.max(*kept)).or_insert(attempt);
        }
        let deleted_at = DeletedAt::of_both(fuller.deleted_at, poorer.deleted_at);
        Self { record, fingerprint: fuller.fingerprint, renamed_at, deleted_at }
    }
}
