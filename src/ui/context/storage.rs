//! The data folder as the window uses it: one thread that writes, and readers beside it.

mod writer;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, mpsc};

use iced::Task;
use iced::futures::channel::mpsc::unbounded;
pub use writer::WriterEvent;
use writer::{Order, Writer};

use super::job::{self, Answer, Job};
use crate::cancel::Cancel;
use crate::data::{Change, DataFolder, DraftFile, Error, Outbox, StoreError, Unsaved};

/// A result that can be cloned, as a message must be.
pub type Fallible<T> = Result<T, Arc<Error>>;

#[derive(Debug)]
pub struct Storage {
    opener: Opener,
    orders: mpsc::Sender<Order>,
    unsaved: Unsaved,
    idle_readers: Arc<Mutex<Vec<DataFolder>>>,
}

/// Opens further connections, on any thread.
#[derive(Debug, Clone)]
pub struct Opener {
    folder: PathBuf,
    /// Set after the writer's first try, so that it is the writer that creates or upgrades the database.
    may_open: Arc<OnceLock<()>>,
}

impl Opener {
    pub fn open(&self) -> Result<DataFolder, Error> {
        self.may_open.wait();
        DataFolder::open(&self.folder)
    }
}

impl Storage {
    pub fn start(folder: PathBuf, draft_file: Option<DraftFile>) -> (Self, Task<WriterEvent>) {
        let ((orders, queue), (events, heard)) = (mpsc::channel(), unbounded());
        let writer = Writer::new(Outbox::new(folder.clone(), draft_file), events);
        let opener = Opener { folder, may_open: Arc::default() };
        let may_open = opener.may_open.clone();
        std::thread::spawn(move || writer.serve(&queue, &may_open));
        (Self { opener, orders, unsaved: Unsaved::default(), idle_readers: Arc::default() }, Task::stream(heard))
    }

    /// Has a change written after all earlier ones, and kept until that works.
    pub fn keep(&mut self, change: Change) {
        let ticket = self.unsaved.ticket_for(&change);
        self.send(Order::Keep(change, ticket));
    }

    /// Like [`Storage::keep`], for work on the database. The task gives its result once it has succeeded, and may
    /// be dropped.
    pub fn write<T: Send + 'static>(
        &mut self,
        mut work: impl FnMut(&mut DataFolder) -> Result<T, Error> + Send + 'static,
    ) -> Task<T> {
        let (answer, task) = job::promise();
        let mut answer = Some(answer);
        self.keep(Change::Database(Box::new(move |data| {
            let value = work(data)?;
            answer.take().map(|answer| answer.send(value));
            Ok(())
        })));
        task
    }

    /// Tries work on the writer's connection just once. That connection holds the locks on live games.
    pub fn try_once<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut DataFolder) -> Result<T, Error> + Send + 'static,
    ) -> Task<Fallible<T>> {
        self.order(|writer| writer.outbox.data().and_then(work).map_err(logged("starting")))
    }

    pub fn unsaved(&self) -> &Unsaved {
        &self.unsaved
    }

    /// Ends once all changes so far have been tried, and those that failed tried again.
    pub fn settle(&self) -> Task<()> {
        self.order(Writer::flush)
    }

    fn order<T: Send + 'static>(&self, work: impl FnOnce(&mut Writer) -> T + Send + 'static) -> Task<T> {
        let (answer, task) = job::promise();
        self.send(Order::Run(Box::new(|writer| drop(answer.send(work(writer))))));
        task
    }

    fn send(&self, order: Order) {
        self.orders.send(order).expect("the writer outlasts a panic in its work, and ends only when this value does");
    }

    pub fn opener(&self) -> Opener {
        self.opener.clone()
    }

    /// Runs on a connection of its own, and is interrupted when its job is cancelled.
    pub fn read<T: Send + 'static>(
        &self,
        job: &mut Job,
        work: impl FnOnce(&DataFolder, &Cancel) -> Result<T, Error> + Send + 'static,
    ) -> Task<Answer<Fallible<T>>> {
        let (opener, idle) = (self.opener(), self.idle_readers.clone());
        job.run(move |cancel| {
            let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
            let spare = idle().pop();
            let attempt = || {
                let mut data = spare.map_or_else(|| opener.open(), Ok)?;
                data.interrupt_on(cancel.clone())?;
                let result = work(&data, cancel);
                idle().push(data);
                result
            };
            // A game that was deleted while it was being asked for is no failure.
            let is_expected =
                |error: &Error| cancel.is_cancelled() || matches!(error, Error::Store(StoreError::NoGame(_)));
            attempt().map_err(|error| if is_expected(&error) { error.into() } else { logged("reading")(error) })
        })
    }
}

/// Logs an error, and readies it for a message.
pub fn logged(doing: &str) -> impl Fn(Error) -> Arc<Error> {
    move |error| {
        error.log(doing);
        error.into()
    }
}
