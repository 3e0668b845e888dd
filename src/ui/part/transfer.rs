//! Files out and in: snapshots, exports, backups and imports, with a progress bar for the long ones.

mod clipboard;
mod export;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Arc;

pub use clipboard::{ClipboardError, PictureClipboard};
use export::{Done, ExportFailure, Exporter};
use iced::widget::{progress_bar, row};
use iced::{Center, Task};

use crate::cancel::Cancel;
use crate::data::{Imported, OnProgress};
use crate::tr;
use crate::ui::Element;
use crate::ui::context::export::Export;
use crate::ui::context::notice::Notice;
use crate::ui::context::request::{Action, Request};
use crate::ui::context::storage::{Fallible, logged};
use crate::ui::context::{Context, job};
use crate::ui::theme::{CONTROL, Emphasis};
use crate::ui::widget::controls::{action, label};

#[derive(Default)]
pub struct Transfers {
    running: Option<Running>,
    /// How many of the quick ones, which have no bar, are under way.
    quick: usize,
    clipboard: PictureClipboard,
}

impl std::fmt::Debug for Transfers {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Transfers").field("running", &self.running).finish_non_exhaustive()
    }
}

#[derive(Debug)]
struct Running {
    name: String,
    share: f32,
    cancel: Cancel,
}

#[derive(Debug, Clone)]
pub enum Message {
    Progress(f32),
    Cancel,
    Exported { result: Result<Done, Arc<ExportFailure>>, long: bool },
    Imported(Fallible<Arc<Imported>>),
}

impl Transfers {
    /// Saves to `path`, or else under a new name in the pictures folder.
    pub fn export(&mut self, export: Export, path: Option<PathBuf>, context: &mut Context) -> Task<Message> {
        let exporter = Exporter {
            folders: context.folders.clone(),
            opener: context.storage.opener(),
            style: context.snapshot_style(),
            path,
            clipboard: self.clipboard.clone(),
        };
        let long = export.is_long();
        let work = move |progress: OnProgress<'_>| Message::Exported {
            result: exporter.run(export, progress).inspect_err(ExportFailure::log).map_err(Arc::new),
            long,
        };
        if long {
            self.start(tr!("saving"), context, work)
        } else {
            self.quick += 1;
            job::spawn(move || work(&mut |_| ControlFlow::Continue(())))
        }
    }

    pub fn import(&mut self, path: PathBuf, context: &mut Context) -> Task<Message> {
        let opener = context.storage.opener();
        self.start(tr!("importing"), context, move |progress| {
            let imported = opener.open().and_then(|mut data| data.import(&[path], progress));
            Message::Imported(imported.map(Arc::new).map_err(logged("importing")))
        })
    }

    pub fn clipboard(&self) -> PictureClipboard {
        self.clipboard.clone()
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some() || self.quick > 0
    }

    /// Asks the long one to stop, which it does at its next step.
    pub fn cancel(&self) {
        self.running.iter().for_each(|running| running.cancel.cancel());
    }

    fn start(
        &mut self,
        name: String,
        context: &mut Context,
        work: impl FnOnce(OnProgress<'_>) -> Message + Send + 'static,
    ) -> Task<Message> {
        if self.running.is_some() {
            context.complain(tr!("transfer-busy"));
            return Task::none();
        }
        let cancel = self.running.insert(Running { name, share: 0.0, cancel: Cancel::default() }).cancel.clone();
        job::stream(move |send| {
            let mut shown = 0.0;
            let finished = work(&mut |share| {
                if (share - shown).abs() >= 0.01 {
                    shown = share;
                    send(Message::Progress(share));
                }
                if cancel.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            send(finished);
        })
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Action<Message> {
        match message {
            Message::Progress(share) => self.running.iter_mut().for_each(|running| running.share = share),
            Message::Cancel => self.cancel(),
            Message::Exported { result, long } => {
                self.running.take_if(|_| long);
                self.quick -= usize::from(!long);
                match context.or_complain(result) {
                    Some(Done::Saved { file, remark, copy }) => {
                        let text = [tr!("saved-to", file = file.display().to_string()), remark].join("\n");
                        context.offer(text, tr!("open-folder"), Request::ShowFolder(file.parent().map(Into::into)));
                        return copy.map_or_else(Task::none, iced::clipboard::write).into();
                    }
                    Some(Done::Copied) => context.notify(tr!("picture-copied")),
                    None => {}
                }
            }
            Message::Imported(result) => {
                self.running = None;
                match context.or_complain(result) {
                    Some(report)
                        if report.refused.is_empty()
                            && report.has_classic_games
                            && context.settings.first_click_opens =>
                    {
                        let text = format!("{}\n{}", report.summary(), tr!("classic-games-advice"));
                        context.offer(text, tr!("deal-like-classic"), Request::DealLikeClassic);
                    }
                    Some(report) if report.refused.is_empty() => context.notify(report.summary()),
                    // An offer rather than a dialog, which would break into a game.
                    Some(report) => {
                        let offer = (tr!("see-why"), Request::ImportReport(report.clone()));
                        context.notice = Some(Notice::new(&report.summary(), true, Some(offer)));
                    }
                    None => {}
                }
                return Request::Refresh.into();
            }
        }
        Action::none()
    }

    pub fn view(&self) -> Option<Element<'_, Message>> {
        let running = self.running.as_ref()?;
        let cancel = action(tr!("cancel"), None, Emphasis::Normal).on_press(Message::Cancel);
        Some(progress_line(running.name.clone(), running.share, Some(cancel.into())))
    }
}

/// The name of some long work, how far it is, and perhaps a way to stop it.
pub fn progress_line<'a, M: 'a>(name: String, share: f32, cancel: Option<Element<'a, M>>) -> Element<'a, M> {
    let bar = progress_bar(0.0..=1.0, share).length(220).girth(6);
    row![label(name), bar, cancel].height(CONTROL).spacing(14).align_y(Center).into()
}
