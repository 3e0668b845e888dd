//! The system's own file dialog.

use std::path::{Path, PathBuf};

use iced::{Task, window};
use rfd::AsyncFileDialog;

/// What the dialog is to choose.
#[derive(Debug, Clone)]
pub enum Choice {
    File,
    Folder,
    NewFile { suggested: PathBuf, extension: &'static str },
}

/// Gives nothing if the dialog is cancelled, and also if the desktop has none.
pub fn browse(title: String, choice: Choice) -> Task<Option<PathBuf>> {
    let dialog = window::oldest().and_then(|id| window::run(id, |window| AsyncFileDialog::new().set_parent(window)));
    dialog.then(move |dialog| Task::future(show(dialog.set_title(&title), choice.clone())))
}

async fn show(mut dialog: AsyncFileDialog, choice: Choice) -> Option<PathBuf> {
    let chosen = match choice {
        Choice::File => dialog.pick_file().await,
        Choice::Folder => dialog.pick_folder().await,
        Choice::NewFile { suggested, extension } => {
            // zenity is started in this folder, and so would not start at all in one that is yet to be made.
            if let Some(folder) = suggested.ancestors().find(|folder| folder.is_dir()) {
                dialog = dialog.set_directory(folder);
            }
            if let Some(name) = Some(suggested.as_path()).filter(|path| !path.is_dir()).and_then(Path::file_name) {
                dialog = dialog.set_file_name(name.to_string_lossy());
            }
            dialog.add_filter(extension.to_uppercase(), &[extension]).save_file().await
        }
    };
    chosen.map(|file| file.path().to_owned())
}
