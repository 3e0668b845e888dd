//! Naming a file to open or save.
//!
//! The system's own dialog is one button away. It cannot be the only way: where there is none, it just reports Cancel.

use std::path::PathBuf;
use std::sync::Arc;

use iced::widget::{column, row};
use iced::{Fill, Task};
use rfd::AsyncFileDialog;

use super::FIRST_FIELD;
use crate::data::files;
use crate::render::Picture;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::request::Request;
use crate::ui::context::{Shared, job};
use crate::ui::part::transfer::Export;
use crate::ui::theme::{Emphasis, GAP, MARGIN, Tone};
use crate::ui::widget::controls::{action, field, muted, stretch, text};

#[derive(Debug, Clone)]
pub enum PathPurpose {
    Open,
    Import,
    /// A picture to draw mines from.
    Picture,
    Snapshot(Arc<Picture>),
    Backup,
}

impl PathPurpose {
    /// The extension of the file to save, if that is the purpose.
    fn saves(&self) -> Option<&'static str> {
        match self {
            Self::Snapshot(_) => Some("png"),
            Self::Backup => Some("db"),
            Self::Open | Self::Import | Self::Picture => None,
        }
    }
}

#[derive(Debug)]
pub struct PathForm {
    purpose: PathPurpose,
    typed: String,
    /// The file to save exists, and the next submission replaces it.
    replacing: bool,
    /// The system's dialog came back with nothing.
    browsed_in_vain: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    Typed(String),
    Browse { folder: bool },
    Browsed(Option<PathBuf>),
    Submit,
    Checked { exists: bool },
}

impl PathForm {
    pub fn new(purpose: PathPurpose, shared: &Shared) -> Self {
        let suggested = |extension| {
            shared.folders.pictures.join(files::safe_stem(&Export::stem_of_now())).with_extension(extension)
        };
        let typed = purpose.saves().map(|extension| suggested(extension).display().to_string()).unwrap_or_default();
        Self { purpose, typed, replacing: false, browsed_in_vain: false }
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

    pub fn update(&mut self, message: Message) -> Task<super::Message> {
        let purpose = self.purpose.clone();
        let request = match message {
            Message::Typed(text) => {
                (self.typed, self.replacing) = (text, false);
                return Task::none();
            }
            Message::Browse { folder } => {
                let chosen = browse(self.path(), purpose.saves().is_some(), folder);
                return Task::perform(chosen, Message::Browsed).map(super::Message::Path);
            }
            Message::Browsed(Some(path)) => Request::UsePath(purpose, path),
            Message::Browsed(None) => {
                self.browsed_in_vain = true;
                return Task::none();
            }
            Message::Submit => {
                let path = self.path();
                return job::spawn(move || super::Message::Path(Message::Checked { exists: path.exists() }));
            }
            Message::Checked { exists: true }
                if purpose.saves().is_some() && !std::mem::replace(&mut self.replacing, true) =>
            {
                return Task::none();
            }
            Message::Checked { exists: false } if matches!(purpose, PathPurpose::Open) && !self.looks_like_a_path() => {
                Request::UseText(self.typed.clone())
            }
            Message::Checked { .. } => Request::UsePath(purpose, self.path()),
        };
        Task::done(super::Message::Choose(request))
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
            PathPurpose::Open => (tr!("path-open"), tr!("path-open-verb")),
            PathPurpose::Picture => (tr!("path-picture"), tr!("path-open-verb")),
            PathPurpose::Import => (tr!("path-import"), tr!("path-import-verb")),
            PathPurpose::Snapshot(_) => (tr!("path-snapshot"), tr!("save")),
            PathPurpose::Backup => (tr!("path-backup"), tr!("save")),
        };
        let submit = (!self.typed.trim().is_empty()).then_some(Message::Submit);
        let browse = |name, folder| action(name, None, Emphasis::Normal).on_press(Message::Browse { folder });
        let buttons = row![
            browse(tr!("browse"), false),
            matches!(self.purpose, PathPurpose::Import).then(|| browse(tr!("browse-folder"), true)),
            stretch(),
            action(if self.replacing { tr!("replace") } else { verb }, None, Emphasis::Primary)
                .on_press_maybe(submit.clone()),
        ];
        let input = field("", &self.typed, Message::Typed).id(FIRST_FIELD).on_submit_maybe(submit);
        let warning = self.replacing.then(|| text(tr!("path-exists")).class(Tone::Warning));
        let no_dialog = self.browsed_in_vain.then(|| muted(tr!("path-not-browsed")));
        Element::from(
            column![muted(advice).width(Fill), input, warning, no_dialog, buttons.spacing(GAP)].spacing(MARGIN),
        )
        .map(super::Message::Path)
    }
}

async fn browse(suggested: PathBuf, saving: bool, folder: bool) -> Option<PathBuf> {
    let dialog = AsyncFileDialog::new();
    let chosen = match (saving, folder) {
        (true, _) => {
            dialog
                .set_directory(suggested.parent()?)
                .set_file_name(suggested.file_name()?.to_string_lossy())
                .save_file()
                .await
        }
        (false, true) => dialog.pick_folder().await,
        (false, false) => dialog.pick_file().await,
    };
    chosen.map(|file| file.path().to_owned())
}
