//! The data folder as the window uses it: one thread that writes, and readers beside it.

use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use iced::Task;
use iced::futures::channel::mpsc::{UnboundedSender, unbounded};
use uuid::Uuid;

use super::job::{self, Answer, Job};
use crate::cancel::Cancel;
use crate::data::files::{self, Replace};
use crate::data::{DataFolder, Error, Recorder};
use crate::round::Entry;
use crate::store::GameId;

const RETRY: Duration = Duration::from_secs(2);

/// A result whose error has been put into words, so that it can travel in a message.
pub type Fallible<T> = Result<T, String>;

/// What the writer has to tell.
#[derive(Debug, Clone)]
pub enum Report {
    Saved(Uuid, GameId),
    /// Games cannot be saved, for this reason. `None` once they can again.
    Trouble(Option<String>),
}

enum Order {
    Journal(Entry),
    Run(Box<dyn FnOnce(&mut Writer) + Send>),
}

#[derive(Debug)]
pub struct Backend {
    folder: PathBuf,
    orders: mpsc::Sender<Order>,
    idle_readers: Arc<Mutex<Vec<DataFolder>>>,
}

impl Backend {
    pub fn start(folder: PathBuf) -> (Self, Task<Report>) {
        let ((orders, queue), (reports, heard)) = (mpsc::channel(), unbounded());
        let writer = Writer { recorder: Recorder::new(folder.clone()), reports, retry_at: None };
        std::thread::spawn(move || writer.serve(&queue));
        (Self { folder, orders, idle_readers: Arc::default() }, Task::stream(heard))
    }

    pub fn journal(&self, entry: Entry) {
        self.orders.send(Order::Journal(entry)).ok();
    }

    fn order<T: Send + 'static>(&self, work: impl FnOnce(&mut Writer) -> T + Send + 'static) -> Task<T> {
        let (answer, task) = job::promise();
        self.orders.send(Order::Run(Box::new(|writer| drop(answer.send(work(writer)))))).ok();
        task
    }

    /// Runs after everything that was ordered before it.
    pub fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut DataFolder) -> Result<T, Error> + Send + 'static,
    ) -> Task<Fallible<T>> {
        self.order(|writer| writer.recorder.data().and_then(work).map_err(|error| error.to_string()))
    }

    /// Replaces one of our small files in the data folder.
    pub fn save_file(&self, name: &str, bytes: Vec<u8>) -> Task<Fallible<()>> {
        let (folder, file) = (self.folder.clone(), self.folder.join(name));
        self.order(move |_| {
            std::fs::create_dir_all(folder).map_err(Error::from)?;
            files::write_bytes(&file, Replace::Yes, &bytes)
        })
        .map(|saved| saved.map_err(|error| error.to_string()))
    }

    /// Waits for all that was ordered, tries once more what failed, and tells how many games are still unsaved.
    pub fn drain(&self) -> Task<usize> {
        self.order(|writer| {
            writer.flush();
            writer.recorder.unsaved_games()
        })
    }

    /// Runs on a connection of its own, and is interrupted when its job is cancelled.
    pub fn read<T: Send + 'static>(
        &self,
        job: &mut Job,
        work: impl FnOnce(&mut DataFolder, &Cancel) -> Result<T, Error> + Send + 'static,
    ) -> Task<Answer<Fallible<T>>> {
        let (folder, idle) = (self.folder.clone(), self.idle_readers.clone());
        job.run(move |cancel| {
            let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
            let spare = idle().pop();
            let attempt = || {
                let mut data = spare.map_or_else(|| DataFolder::open(&folder), Ok)?;
                data.store.interrupt_on(cancel.clone())?;
                let result = work(&mut data, cancel);
                idle().push(data);
                result
            };
            attempt().map_err(|error| error.to_string())
        })
    }
}

struct Writer {
    recorder: Recorder,
    reports: UnboundedSender<Report>,
    /// Set while writing fails. Trying at every move instead would wait out a locked database each time.
    retry_at: Option<Instant>,
}

impl Writer {
    fn serve(mut self, queue: &mpsc::Receiver<Order>) {
        if let Err(error) = self.recorder.data() {
            self.fail(&error);
        }
        loop {
            match queue
                .recv_timeout(self.retry_at.map_or(Duration::MAX, |at| at.saturating_duration_since(Instant::now())))
            {
                Ok(Order::Journal(entry)) => {
                    self.recorder.push(entry);
                    if self.retry_at.is_none() {
                        self.flush();
                    }
                }
                Ok(Order::Run(work)) => work(&mut self),
                Err(RecvTimeoutError::Timeout) => self.flush(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn flush(&mut self) {
        let saved = |uid, id| drop(self.reports.unbounded_send(Report::Saved(uid, id)));
        match self.recorder.flush(saved).and_then(|()| self.recorder.data().map(drop)) {
            Err(error) => self.fail(&error),
            Ok(()) if self.retry_at.take().is_some() => drop(self.reports.unbounded_send(Report::Trouble(None))),
            Ok(()) => {}
        }
    }

    fn fail(&mut self, error: &Error) {
        self.retry_at = Some(Instant::now() + RETRY);
        self.reports.unbounded_send(Report::Trouble(Some(error.to_string()))).ok();
    }
}
