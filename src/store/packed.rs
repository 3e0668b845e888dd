//! A whole game in the form in which the database holds it.

use std::collections::BTreeMap;

use uuid::Uuid;

use super::{DeletedAt, LayoutHash, Summary, blob};
use crate::formats::MAX_BYTES;
use crate::formats::replay::fingerprint;
use crate::game::{Attempt, Deal, Outcome, PointerPath, Record, Recording, Unranked};

/// A game measured and compressed, so that the work is done before the database is locked, and on any thread.
#[derive(Debug, Clone)]
pub struct Packed {
    pub(super) facts: Facts,
    /// Only for a fixed deal, whose category it is part of.
    pub(super) layout_hash: Option<LayoutHash>,
    pub(super) inherited: u32,
    pub(super) layout: Vec<u8>,
    /// The recording's moves, and then those of each entry in the journal.
    pub(super) stretches: Vec<Stretch>,
    pub(super) original: Option<Vec<u8>>,
}

/// All of a game but its blobs. Two copies of a game whose facts are equal have nothing to give each other.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Facts {
    pub uid: Uuid,
    /// None while it is unfinished.
    pub fingerprint: Option<Uuid>,
    pub summary: Summary,
    pub comments: BTreeMap<u32, String>,
    pub practice: BTreeMap<u32, Attempt>,
    /// When its player was last renamed, in milliseconds since 1970 UTC, or 0.
    pub renamed_at: i64,
    pub deleted_at: Option<DeletedAt>,
}

/// Some moves, and the pointer's path during them.
#[derive(Debug, Clone)]
pub(super) struct Stretch {
    pub moves: Vec<u8>,
    pub pointer: Vec<u8>,
}

impl Facts {
    fn of(record: &Record, finished: bool) -> Self {
        Self {
            uid: record.uid,
            fingerprint: finished.then(|| fingerprint(&record.recording)),
            summary: if finished { Summary::of(record) } else { Summary::of_unfinished(record) },
            comments: record.comments.clone(),
            practice: record.practice.clone(),
            renamed_at: 0,
            deleted_at: None,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.summary.outcome != Outcome::Unfinished
    }
}

impl Packed {
    pub fn finished(record: &Record) -> Self {
        Self::new(record, Facts::of(record, true))
    }

    pub fn unfinished(record: &Record) -> Self {
        Self::new(record, Facts::of(record, false))
    }

    fn new(record: &Record, facts: Facts) -> Self {
        let recording = &record.recording;
        let (moves, pointer) = (blob::pack_moves(recording.moves()), blob::pack_samples(record.pointer.samples()));
        Self {
            facts,
            layout_hash: fixed_hash(record),
            inherited: recording.inherited() as u32,
            layout: blob::pack_layout(recording.layout()),
            stretches: vec![Stretch { moves, pointer }],
            original: record.original.as_ref().map(|file| blob::pack_bytes(file, blob::QUICK)),
        }
    }

    pub fn summary(&self) -> &Summary {
        &self.facts.summary
    }

    /// Whether this game came from the very file that the record did, and kept all that the record has read from it.
    pub fn has_all_of_file(&self, record: &Record) -> bool {
        let is_alike = |ours: Record| {
            ours.original == record.original && ours.recording == record.recording && ours.pointer == record.pointer
        };
        self.original.is_some() && self.unpack().is_some_and(is_alike)
    }

    /// A game from another database, which is as little trusted as any file: it is played through and measured anew.
    /// Its mines may have been seen there, so one that is unfinished can no longer rank.
    pub fn vetted(self) -> Option<Self> {
        let mut record = self.unpack()?;
        let finished = self.facts.is_finished();
        record.unranked = record.unranked.or((!finished).then_some(Unranked::Restored));
        let Facts { renamed_at, deleted_at, .. } = self.facts;
        let facts = Facts { renamed_at, deleted_at: deleted_at.filter(|_| finished), ..Facts::of(&record, finished) };
        // Compressing takes most of the time, so sound blobs are used as they are.
        Some(match self.stretches.len() {
            1 => Self { facts, layout_hash: fixed_hash(&record), ..self },
            _ => Self::new(&record, facts),
        })
    }

    /// Gives `None` if the blobs are damaged, or make no game.
    pub fn unpack(&self) -> Option<Record> {
        let (mut moves, mut samples) = (Vec::new(), Vec::new());
        for stretch in &self.stretches {
            moves.extend(blob::unpack_moves(&stretch.moves, Recording::MAX_MOVES - moves.len())?);
            samples.extend(blob::unpack_samples(&stretch.pointer, PointerPath::MAX_SAMPLES - samples.len())?);
        }
        let Facts { uid, summary, comments, practice, .. } = self.facts.clone();
        let layout = blob::unpack_layout(&self.layout)?;
        Some(Record {
            uid,
            player: summary.player,
            started_at: summary.started_at,
            deal: summary.category.deal,
            mode: summary.mode,
            unranked: summary.unranked,
            title: summary.title,
            program: summary.program,
            paused: summary.paused,
            starred: summary.starred,
            note: summary.note,
            comments,
            practice,
            recording: Recording::new(layout, moves, self.inherited as usize, summary.metrics.time_ms).ok()?,
            pointer: samples.into_iter().collect(),
            original: self
                .original
                .as_ref()
                .map_or(Some(None), |file| blob::unpack_bytes(file, MAX_BYTES).map(Some))?,
        })
    }
}

fn fixed_hash(record: &Record) -> Option<LayoutHash> {
    (record.deal == Deal::Fixed).then(|| LayoutHash::of(record.recording.layout()))
}
