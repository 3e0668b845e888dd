//! The thread that writes.

use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use iced::futures::channel::mpsc::UnboundedSender;
use uuid::Uuid;

use crate::data::{Change, Error, GameId, Outbox, Ticket};

const RETRY: Duration = Duration::from_secs(2);

/// What the writer has to tell.
#[derive(Debug, Clone)]
pub enum WriterEvent {
    /// This share of an older release's database has been upgraded.
    Upgrading(f32),
    /// The first try at opening the database is over.
    Ready,
    Saved(Uuid, GameId),
    /// Changes cannot be saved, for this reason. `None` once they can again.
    Trouble(Option<Arc<Error>>),
}

pub enum Order {
    Keep(Change, Ticket),
    Run(Box<dyn FnOnce(&mut Writer) + Send>),
}

pub struct Writer {
    pub outbox: Outbox,
    events: UnboundedSender<WriterEvent>,
    /// Set while writing fails. Trying at every move instead would wait out a locked database each time.
    retry_at: Option<Instant>,
}

impl Writer {
    pub fn new(outbox: Outbox, events: UnboundedSender<WriterEvent>) -> Self {
        Self { outbox, events, retry_at: None }
    }

    pub fn serve(mut self, queue: &mpsc::Receiver<Order>, may_open: &OnceLock<()>) {
        let opened = self.outbox.data_with_progress(&mut |share| {
            tell(&self.events, WriterEvent::Upgrading(share));
            ControlFlow::Continue(())
        });
        if let Err(error) = opened {
            self.fail(error);
        }
        may_open.get_or_init(|| ());
        tell(&self.events, WriterEvent::Ready);
        loop {
            let wait = self.retry_at.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now()));
            match queue.recv_timeout(wait) {
                Ok(Order::Keep(change, ticket)) => {
                    self.outbox.push(change, Some(ticket));
                    match self.retry_at {
                        None => self.flush(),
                        // If this fails too, the next full try reports it.
                        Some(_) => drop(self.outbox.flush_files()),
                    }
                }
                Ok(Order::Run(work)) => {
                    if panic::catch_unwind(AssertUnwindSafe(|| work(&mut self))).is_err() {
                        self.fail(Error::Fault);
                    }
                }
                Err(RecvTimeoutError::Timeout) => self.flush(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    pub fn flush(&mut self) {
        let written = self.outbox.flush(|uid, id| tell(&self.events, WriterEvent::Saved(uid, id)));
        match written.and_then(|()| self.outbox.data().map(drop)) {
            Err(error) => self.fail(error),
            Ok(()) if self.retry_at.take().is_some() => tell(&self.events, WriterEvent::Trouble(None)),
            Ok(()) => {}
        }
    }

    fn fail(&mut self, error: Error) {
        if self.retry_at.replace(Instant::now() + RETRY).is_none() {
            error.log("saving");
        }
        tell(&self.events, WriterEvent::Trouble(Some(error.into())));
    }
}

/// Once the window is gone, nobody listens.
fn tell(events: &UnboundedSender<WriterEvent>, event: WriterEvent) {
    events.unbounded_send(event).ok();
}
