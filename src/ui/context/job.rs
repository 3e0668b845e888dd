//! Work off the UI thread, owned by the state that wants its answer.

use iced::Task;
use iced::futures::channel::{mpsc, oneshot};

use crate::cancel::Cancel;

/// A slot for one piece of work. Starting another, or dropping the slot, cancels it.
#[derive(Debug, Default)]
pub struct Job {
    cancel: Cancel,
}

/// The result of a job, which may have been cancelled while this was on its way.
#[derive(Debug, Clone)]
pub struct Answer<T> {
    value: T,
    cancel: Cancel,
}

impl<T> Answer<T> {
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Answer<U> {
        Answer { value: change(self.value), cancel: self.cancel }
    }

    /// The result, unless it is no longer wanted.
    pub fn fresh(self) -> Option<T> {
        (!self.cancel.is_cancelled()).then_some(self.value)
    }
}

impl Job {
    pub fn run<T: Send + 'static>(&mut self, work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Task<Answer<T>> {
        self.cancel();
        let cancel = self.cancel.clone();
        spawn(move || Answer { value: work(&cancel), cancel })
    }

    /// Takes on work that is not ours to stop, such as a dialog of the system, so that its answer can go stale.
    pub fn wait_for<T: Send + 'static>(&mut self, task: Task<T>) -> Task<Answer<T>> {
        self.cancel();
        let cancel = self.cancel.clone();
        task.map(move |value| Answer { value, cancel: cancel.clone() })
    }

    pub fn cancel(&mut self) {
        *self = Self::default();
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// Runs work to its end on a thread of its own.
pub fn spawn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
    let (answer, task) = promise();
    std::thread::spawn(move || answer.send(work()).ok());
    task
}

/// Like [`spawn`], for work that reports as it goes.
pub fn stream<T: Send + 'static>(work: impl FnOnce(&dyn Fn(T)) + Send + 'static) -> Task<T> {
    let (sender, receiver) = mpsc::unbounded();
    std::thread::spawn(move || work(&|value| drop(sender.unbounded_send(value))));
    Task::stream(receiver)
}

/// A task that gives whatever is sent, and ends without a message if nothing is.
pub fn promise<T: Send + 'static>() -> (oneshot::Sender<T>, Task<T>) {
    let (sender, receiver) = oneshot::channel();
    (sender, Task::future(async { receiver.await.ok() }).and_then(Task::done))
}
