//! What a game hands to the journal as it goes.

use std::sync::Arc;
use std::time::Instant;

use uuid::Uuid;

use super::Round;
use crate::game::{Progress, Record, Unranked};

/// Something to write, in the order given.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Entry {
    Begin(Arc<Record>),
    Progress(Progress),
    Finish(Arc<Record>),
}

impl Entry {
    pub fn uid(&self) -> Uuid {
        match self {
            Self::Begin(record) | Self::Finish(record) => record.uid,
            Self::Progress(progress) => progress.uid,
        }
    }
}

/// How much of a game its entries have held so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Written {
    moves: usize,
    samples: usize,
    unranked: Option<Unranked>,
    paused: bool,
    /// The clock in whole seconds, so that a game that is killed between moves loses less than one.
    second: u32,
}

impl Round {
    pub(super) fn extent(&self, time_ms: u32) -> Written {
        let (moves, samples) = (self.moves.len(), self.pointer.samples().len());
        Written { moves, samples, unranked: self.setup.unranked, paused: self.is_paused(), second: time_ms / 1000 }
    }

    /// What has happened since the last entry, if it is worth a write. Pointer movement alone is not.
    pub fn take_entry(&mut self, now: Instant) -> Option<Entry> {
        if let Some(record) = &self.result {
            return (!std::mem::replace(&mut self.finish_taken, true)).then(|| Entry::Finish(record.clone()));
        }
        let extent = self.extent(self.time_ms(now));
        let entry = match self.written {
            None if self.has_started() => Entry::Begin(self.record(now)?),
            Some(written) if written != Written { samples: written.samples, ..extent } => Entry::Progress(Progress {
                uid: self.uid,
                moves: self.moves[written.moves..].to_vec(),
                samples: self.pointer.samples()[written.samples..].to_vec(),
                time_ms: self.time_ms(now),
                unranked: extent.unranked,
                paused: self.was_paused,
            }),
            _ => return None,
        };
        self.written = Some(extent);
        Some(entry)
    }
}
