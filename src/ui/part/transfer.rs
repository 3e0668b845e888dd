//! Files out and in: snapshots, exports, backups and imports, with a progress bar for the long ones.

mod export;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

pub use export::Export;
use export::{Done, Exporter};
use iced::widget::{container, opaque, progress_bar, row};
use iced::{Center, Task};

use crate::cancel::Cancel;
use crate::data::{DataFolder, Imported, Step};
use crate::tr;
use crate::ui::Element;
use crate::ui::context::request::{Action, Request};
use crate::ui::context::storage::Fallible;
use crate::ui::context::{Shared, job};
use crate::ui::theme::{Emphasis, Surface};
use crate::ui::widget::controls::{action, label};

#[derive(Default)]
pub struct Transfers {
    running: Option<Running>,
    /// On X11 a copied picture lasts only as long as this does.
    clipboard: Arc<Mutex<Option<arboard::Clipboard>>>,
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
    Exported { result: Fallible<Done>, long: bool },
    Imported(Fallible<Arc<Imported>>),
}

/// Tells the bar how far the work is, and the work whether to go on.
type Progress<'a> = &'a mut dyn FnMut(f32) -> ControlFlow<()>;

impl Transfers {
    /// Saves to `path`, or else under a new name in the pictures folder.
    pub fn export(&mut self, export: Export, path: Option<PathBuf>, shared: &mut Shared) -> Task<Message> {
        let exporter = Exporter {
            folders: shared.folders.clone(),
            style: shared.snapshot_style(),
            path,
            clipboard: self.clipboard.clone(),
        };
        let long = export.is_long();
        let work = move |progress: Progress<'_>| Message::Exported { result: exporter.run(export, progress), long };
        if long {
            self.start(tr!("saving"), shared, work)
        } else {
            job::spawn(move || work(&mut |_| ControlFlow::Continue(())))
        }
    }

    pub fn import(&mut self, path: PathBuf, shared: &mut Shared) -> Task<Message> {
        let folder = shared.folders.data.clone();
        self.start(tr!("importing"), shared, move |progress| {
            let step = |Step { done, total }| progress(done as f32 / total as f32);
            let imported = DataFolder::open(&folder).and_then(|mut data| data.import(&[path], step));
            Message::Imported(imported.map(Arc::new).map_err(|error| error.to_string()))
        })
    }

    fn start(
        &mut self,
        name: String,
        shared: &mut Shared,
        work: impl FnOnce(Progress<'_>) -> Message + Send + 'static,
    ) -> Task<Message> {
        if self.running.is_some() {
            shared.complain(tr!("transfer-busy"));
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

    pub fn update(&mut self, message: Message, shared: &mut Shared) -> Action<Message> {
        match message {
            Message::Progress(share) => self.running.iter_mut().for_each(|running| running.share = share),
            Message::Cancel => self.running.iter().for_each(|running| running.cancel.cancel()),
            Message::Exported { result, long } => {
                self.running.take_if(|_| long);
                match shared.ok(result) {
                    Some(Done::Saved { file, remark, copy }) => {
                        let text = [tr!("saved-to", file = file.display().to_string()), remark].join("\n");
                        shared.offer(text, tr!("open-folder"), Request::ShowFolder(file.parent().map(Into::into)));
                        return copy.map_or_else(Task::none, iced::clipboard::write).into();
                    }
                    Some(Done::Copied) => shared.notify(tr!("picture-copied")),
                    None => {}
                }
            }
            Message::Imported(result) => {
                self.running = None;
                match shared.ok(result) {
                    Some(report) if report.refused.is_empty() => shared.notify(report.summary()),
                    // An offer rather than a dialog, which would break into a game.
                    Some(report) => {
                        shared.show(report.summary(), true, Some((tr!("see-why"), Request::ImportReport(report))));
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
        let bar = progress_bar(0.0..=1.0, running.share).length(220).girth(6);
        let cancel = action(tr!("cancel"), None, Emphasis::Normal).on_press(Message::Cancel);
        let content = row![label(&running.name), bar, cancel].spacing(14).align_y(Center);
        Some(opaque(container(content).padding(iced::Padding::new(6.0).left(14)).class(Surface::Floating)))
    }
}
