//! Naming a file to open or save.
//!
//! The system's own dialog is one button away. It cannot be the only way: where there is none, it just reports Cancel.

mod browse;

use std::path::{Path, PathBuf};

use browse::{Choice, browse};
use iced::widget::{column, row};
use iced::{Fill, Task};

use super::{FIRST_FIELD, focus_first_field};
use crate::data::files;

use crate::tr;
use crate::ui::Element;
use crate::ui::context::export::Export;
use crate::ui::context::job::{Answer, Job};
use crate::ui::context::request::{Action, PathPurpose, Request};
use crate::ui::context::{Context, desktop};
use crate::ui::theme::{Emphasis, GAP, MARGIN, Tone};
use crate::ui::widget::controls::{action, field, muted, stretch, text};

#[derive(Debug)]
pub struct PathForm {
    purpose: PathPurpose,
    typed: String,
    /// The file to save exists, and the next submission replaces it.
    replacing: bool,
    /// The system's dialog came back with nothing.
    browsed_in_vain: bool,
    /// The system's dialog can outlast this one, and its answer must not reach the next, which may be for saving.
    browsing: Job,
    checking: Job,
}

#[derive(Debug, Clone)]
pub enum Message {
    Typed(String),
    Browse {
        folder: bool,
    },
    Browsed(Answer<Option<PathBuf>>),
    Submit,
    /// Whether the typed path exists.
    Checked(Answer<bool>),
}

impl PathForm {
    pub fn new(purpose: PathPurpose, context: &Context) -> Self {
        let suggested = |extension| {
            context.folders.pictures.join(files::safe_stem(&Export::stem_of_now())).with_extension(extension)
        };
        let typed = purpose.saves().map(|extension| suggested(extension).display().to_string()).unwrap_or_default();
        Self {
            purpose,
            typed,
            replacing: false,
            browsed_in_vain: false,
            browsing: Job::default(),
            checking: Job::default(),
        }
    }

    fn path(&self) -> PathBuf {
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        let path = typed
            .strip_prefix("~/")
            .and_then(|rest| Some(std::env::home_dir()?.join(rest)))
            .unwrap_or_else(|| typed.into());
        match self.purpose.saves() {
            Some(extension) if path.extension().is_none() => path.with_extension(extension),
            _ => path,
        }
    }

    /// The dialog closes if this has a request.
    pub fn update(&mut self, message: Message) -> Action<super::Message> {
        let task = match message {
            Message::Typed(text) => {
                (self.typed, self.replacing) = (text, false);
                self.checking.cancel();
                Task::none()
            }
            Message::Browse { folder } => {
                let choice = match self.purpose.saves() {
                    Some(extension) => Choice::NewFile { suggested: self.path(), extension },
                    None if folder => Choice::Folder,
                    None => Choice::File,
                };
                let chosen = browse(self.title(), choice);
                self.browsing.wait_for(chosen).map(Message::Browsed)
            }
            Message::Browsed(answer) => {
                let chosen = answer.fresh();
                self.browsed_in_vain |= chosen == Some(None);
                return match chosen {
                    Some(Some(path)) => self.on_chosen(path),
                    Some(None) => focus_first_field().into(),
                    None => Action::none(),
                };
            }
            Message::Submit if self.is_misnamed(&self.path()) => Task::none(),
            Message::Submit => {
                let path = self.path();
                self.checking.run(move |_| path.exists()).map(Message::Checked)
            }
            Message::Checked(answer) => return answer.fresh().and_then(|exists| self.submit(exists)).into(),
        };
        task.map(super::Message::Path).into()
    }

    fn on_chosen(&mut self, path: PathBuf) -> Action<super::Message> {
        let lacks_extension = self.purpose.saves().is_some() && path.extension().is_none();
        if !lacks_extension && !self.is_misnamed(&path) {
            return self.request(path).into();
        }
        // The system's dialog asked about replacing another name than the one to be written, so this one counts as typed.
        (self.typed, self.replacing) = (path.display().to_string(), false);
        self.update(Message::Submit)
    }

    /// Whether a snapshot would get the name of a format that it does not have.
    fn is_misnamed(&self, path: &Path) -> bool {
        matches!(self.purpose, PathPurpose::Snapshot(_))
            && path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("png"))
    }

    fn submit(&mut self, exists: bool) -> Option<Request> {
        if exists && self.purpose.saves().is_some() && !std::mem::replace(&mut self.replacing, true) {
            return None;
        }
        let is_text = !exists && matches!(self.purpose, PathPurpose::Open) && !self.looks_like_a_path();
        Some(if is_text { Request::UseText(self.typed.clone()) } else { self.request(self.path()) })
    }

    fn request(&self, path: PathBuf) -> Request {
        match &self.purpose {
            PathPurpose::Open => Request::Open(path),
            PathPurpose::Import => Request::Import(path),
            PathPurpose::Picture => Request::OpenPicture(path),
            PathPurpose::Snapshot(picture) => Request::ExportTo(Export::Snapshot(picture.clone()), path),
            PathPurpose::Backup => Request::ExportTo(Export::Backup, path),
        }
    }

    fn looks_like_a_path(&self) -> bool {
        !self.typed.contains("://") && (self.path().is_absolute() || self.path().extension().is_some())
    }

    pub fn title(&self) -> String {
        match self.purpose {
            PathPurpose::Open => tr!("open-file"),
            PathPurpose::Import => tr!("import"),
            PathPurpose::Picture => tr!("from-picture"),
            PathPurpose::Snapshot(_) => tr!("snapshot-as"),
            PathPurpose::Backup => tr!("backup"),
        }
        .replace('…', "")
    }

    pub fn view(&self) -> Element<'_, super::Message> {
        let (advice, verb) = match self.purpose {
            // On Wayland, winit hears nothing of a dropped file.
            PathPurpose::Open if desktop::is_wayland() => (tr!("path-open"), tr!("path-open-verb")),
            PathPurpose::Open => ([tr!("path-open"), tr!("path-drop")].join("\n"), tr!("path-open-verb")),
            PathPurpose::Picture => (tr!("path-picture"), tr!("path-open-verb")),
            PathPurpose::Import => (tr!("path-import"), tr!("path-import-verb")),
            PathPurpose::Snapshot(_) => (tr!("path-snapshot"), tr!("save")),
            PathPurpose::Backup => (tr!("path-backup"), tr!("save")),
        };
        let is_misnamed = self.is_misnamed(&self.path());
        let submit = (!self.typed.trim().is_empty() && !is_misnamed).then_some(Message::Submit);
        let browse = |name, folder| action(name, None, Emphasis::Normal).on_press(Message::Browse { folder });
        let buttons = row![
            browse(tr!("browse"), false),
            matches!(self.purpose, PathPurpose::Import).then(|| browse(tr!("browse-folder"), true)),
            stretch(),
            action(if self.replacing { tr!("replace") } else { verb }, None, Emphasis::Primary)
                .on_press_maybe(submit.clone()),
        ];
        let input = field("", &self.typed, Message::Typed).id(FIRST_FIELD).on_submit_maybe(submit);
        let warning = if is_misnamed { Some(tr!("path-not-png")) } else { self.replacing.then(|| tr!("path-exists")) };
        let warning = warning.map(|words| text(words).class(Tone::Warning));
        let no_dialog = self.browsed_in_vain.then(|| muted(tr!("path-not-browsed")));
        Element::from(
            column![muted(advice).width(Fill), input, warning, no_dialog, buttons.spacing(GAP)].spacing(MARGIN),
        )
        .map(super::Message::Path)
    }
}

#[cfg(test)]
mod tests {
    use iced::futures::StreamExt;
    use iced::futures::executor::block_on;
    use iced_test::runtime::{self, task};

    use super::*;

    fn form(purpose: PathPurpose) -> PathForm {
        let (browsing, checking) = Default::default();
        PathForm { purpose, typed: String::new(), replacing: false, browsed_in_vain: false, browsing, checking }
    }

    fn pick(form: &mut PathForm) -> Message {
        let mut picked = task::into_stream(form.browsing.wait_for(Task::done(Some("replay.avf".into())))).unwrap();
        let Some(runtime::Action::Output(answer)) = block_on(picked.next()) else { panic!("no answer") };
        Message::Browsed(answer)
    }

    #[test]
    fn a_file_picked_to_open_never_reaches_a_later_dialog_that_saves() {
        let mut opening = form(PathPurpose::Open);
        let in_time = pick(&mut opening);
        assert!(matches!(opening.update(in_time).request, Some(Request::Open(_))));
        let late = pick(&mut opening);
        drop(opening);
        assert!(form(PathPurpose::Backup).update(late).request.is_none());
    }
}
