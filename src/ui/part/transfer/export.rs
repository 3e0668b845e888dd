//! The work of each export, done off the UI thread.

use std::path::{Path, PathBuf};

use super::{ClipboardError, PictureClipboard};
use crate::data::files::{self, Replace};
use crate::data::{DataFolder, Error, GameFields, ListWriter, labels, pictures};
use crate::formats::{layout, replay};

use crate::data::{GameId, OnProgress};
use crate::formats::pack;
use crate::game::Replay;
use crate::render::{self, Picture, PictureError, Style};
use crate::tr;
use crate::ui::context::Folders;
use crate::ui::context::export::Export;
use crate::ui::context::storage::Opener;

#[derive(Debug, Clone)]
pub enum Done {
    /// `copy` is text for the clipboard.
    Saved {
        file: PathBuf,
        remark: String,
        copy: Option<String>,
    },
    Copied,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportFailure {
    #[error(transparent)]
    Data(#[from] Error),
    #[error(transparent)]
    Clipboard(#[from] ClipboardError),
}

impl ExportFailure {
    pub(super) fn log(&self) {
        if let Self::Data(error) = self {
            error.log("exporting");
        }
    }
}

pub(super) struct Exporter {
    pub folders: Folders,
    pub opener: Opener,
    pub style: Style,
    /// The place that the user chose, having agreed to replace what is there.
    pub path: Option<PathBuf>,
    pub clipboard: PictureClipboard,
}

impl Exporter {
    pub fn run(&self, export: Export, progress: OnProgress<'_>) -> Result<Done, ExportFailure> {
        let now = Export::stem_of_now();
        let (mut remark, mut copy) = (String::new(), None);
        let file = match export {
            Export::Clipboard(picture) => {
                self.clipboard.copy(picture.paint(self.style).map_err(Error::from)?)?;
                return Ok(Done::Copied);
            }
            Export::Snapshot(picture) => self.png(&now, &picture, None, self.style),
            Export::Solution(design) => {
                self.png(&format!("{} solution", design.title), &pictures::solution(&design), None, self.style)
            }
            Export::Card(design) => {
                let (card, style) = (pictures::card(&design), Style { board_only: false, ..self.style });
                (remark, copy) = (
                    card.warning().unwrap_or_else(|| tr!("card-code-copied")),
                    Some(layout::Format::Code.text(&design)),
                );
                self.save(&design.title, "png", |file, replace| {
                    files::write(file, replace, |out| Ok(card.write_png(style, out)?))
                })
            }
            Export::Pack(course) => self.bytes(&course.title, pack::EXTENSION, &pack::write(&course.pack.file())),
            Export::Answers(course, player) => {
                remark = tr!("answers-advice");
                let bytes = self.opener.open()?.results_file(&course.pack, &player)?;
                self.bytes(&format!("{} {player}", course.title), "zip", &bytes)
            }
            Export::Results(course, results) => {
                self.save(&format!("{} results", course.title), "csv", |file, replace| {
                    files::write(file, replace, |out| Ok(results.write_csv(out)?))
                })
            }
            Export::Layout(design, format) => {
                remark = format.warning(&design.layout).map_or(remark, |warning| warning.to_string());
                self.bytes(&design.title, format.extension(), &format.write(&design))
            }
            Export::Game(record, format) => format
                .write(&record)
                .map_err(Error::from)
                .and_then(|bytes| self.bytes(&now, format.extension(), &bytes)),
            Export::Moment(moment) => self.save(&now, "png", |file, replace| {
                files::write(file, replace, |out| Ok(moment.write_png(self.style, out)?))
            }),
            Export::Gif { replay, with_pointer } => self.save(&now, "gif", |file, replace| {
                let (replay, caption) = (Replay::clone(&replay), labels::caption_of(replay.record()));
                files::write(file, replace, |out| {
                    Ok(render::write_gif(replay, &caption, with_pointer, self.style, out, &mut *progress)?)
                })
            }),
            Export::List(ids, format) => self.save(&format!("games {now}"), format.extension(), |file, replace| {
                files::write(file, replace, |out| {
                    let mut list = ListWriter::new(format, out)?;
                    self.each(&ids, progress, |data, id| {
                        data.rows(&[id])?
                            .iter()
                            .try_for_each(|row| Ok(list.write(GameFields::new(Some(id), &row.summary))?))
                    })?;
                    Ok(list.finish()?)
                })
            }),
            Export::Games(ids, format) => self.games(&ids, format, progress, &mut remark),
            Export::Backup => {
                self.save(&now, "db", |file, replace| self.opener.open()?.back_up(file, replace, progress))
            }
        };
        Ok(Done::Saved { file: file?, remark, copy })
    }

    fn save(
        &self,
        stem: &str,
        extension: &str,
        mut write: impl FnMut(&Path, Replace) -> Result<(), Error>,
    ) -> Result<PathBuf, Error> {
        let Some(path) = &self.path else {
            return files::save_new(&self.folders.pictures, stem, extension, |file| write(file, Replace::No));
        };
        files::refuse_database(path, &self.folders.data)?;
        if path.parent() == Some(&self.folders.pictures) {
            std::fs::create_dir_all(&self.folders.pictures)?;
        }
        write(path, Replace::Yes)?;
        // A bare name has no folder to show.
        Ok(std::path::absolute(path)?)
    }

    fn bytes(&self, stem: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf, Error> {
        self.save(stem, extension, |file, replace| files::write_bytes(file, replace, bytes))
    }

    fn png(
        &self,
        stem: &str,
        picture: &Picture,
        chunk: Option<(String, String)>,
        style: Style,
    ) -> Result<PathBuf, Error> {
        self.save(stem, "png", |file, replace| {
            files::write(file, replace, |out| Ok(picture.write_png(style, chunk.clone(), out)?))
        })
    }

    fn each(
        &self,
        ids: &[GameId],
        progress: OnProgress<'_>,
        mut visit: impl FnMut(&DataFolder, GameId) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let data = self.opener.open()?;
        for (done, &id) in ids.iter().enumerate() {
            if progress(done as f32 / ids.len() as f32).is_break() {
                return Err(PictureError::Cancelled.into());
            }
            visit(&data, id)?;
        }
        Ok(())
    }

    /// Goes on past a game that cannot be exported, and remarks on the first such.
    fn games(
        &self,
        ids: &[GameId],
        format: replay::Format,
        progress: OnProgress<'_>,
        remark: &mut String,
    ) -> Result<PathBuf, Error> {
        let folder = self.folders.pictures.join(files::safe_stem(&format!("games {}", Export::stem_of_now())));
        let mut refused = Vec::new();
        self.each(ids, progress, |data, id| {
            match data.record(id).and_then(|record| Ok(format.write(&record)?)) {
                Ok(bytes) => drop(files::save_new(&folder, &id.to_string(), format.extension(), |file| {
                    files::write_bytes(file, Replace::No, &bytes)
                })?),
                Err(error) => refused.push(error),
            }
            Ok(())
        })?;
        let count = refused.len();
        match refused.into_iter().next() {
            Some(first) if count == ids.len() => return Err(first),
            Some(first) => *remark = tr!("export-left-out", count = count, cause = first.to_string()),
            None => {}
        }
        Ok(folder)
    }
}
