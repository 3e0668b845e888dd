//! Closing the window, which waits for what is still being saved, and asks if that takes long.

use std::time::{Duration, Instant};

use iced::Task;

use super::{App, Message};
use crate::ui::dialog::Dialog;

/// How long closing waits without a word.
const PATIENCE: Duration = Duration::from_millis(700);

#[derive(Debug, Clone, Copy)]
pub enum Closing {
    Waiting {
        until: Instant,
    },
    /// The dialog is up. Closing it keeps the window open.
    Asking,
    /// Only a cancelled import or export is waited for, so that it leaves no half of a file.
    Anyway,
}

impl App {
    pub(super) fn quit(&mut self) -> Task<Message> {
        self.play.pause(&mut self.context);
        let window = self.context.window;
        self.context.settings.window = [window.width as u16, window.height as u16];
        self.closing.get_or_insert(Closing::Waiting { until: Instant::now() + PATIENCE });
        Task::batch([self.follow_settings(), self.context.storage.settle().map(|()| Message::Settled)])
    }

    pub(super) fn quit_anyway(&mut self) {
        self.transfers.cancel();
        self.closing = Some(Closing::Anyway);
    }

    /// When to look again whether the window can close. Most writes end without a message.
    pub(super) fn closing_alarm(&self) -> Option<Instant> {
        self.closing.map(|_| Instant::now() + Duration::from_millis(100))
    }

    pub(super) fn close_if_done(&mut self) -> Task<Message> {
        let is_asking = matches!(self.dialog, Some(Dialog::Closing { .. }));
        self.closing.take_if(|closing| matches!(closing, Closing::Asking) && !is_asking);
        let Some(closing) = self.closing else { return Task::none() };
        let transferring = self.transfers.is_busy();
        match closing {
            Closing::Anyway if !transferring => return iced::exit(),
            _ if !transferring && self.context.storage.unsaved().is_empty() => return iced::exit(),
            Closing::Anyway => {}
            Closing::Waiting { until } if Instant::now() < until => {}
            Closing::Waiting { .. } | Closing::Asking => {
                (self.closing, self.dialog) = (Some(Closing::Asking), Some(Dialog::Closing { transferring }));
            }
        }
        Task::none()
    }
}
