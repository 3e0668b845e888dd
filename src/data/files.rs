//! Users' files: read within the limit, and written whole or not at all.

mod input;

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use input::Input;
use tempfile::{NamedTempFile, TempPath};

use super::Error;
use crate::formats::{self, Content, MAX_BYTES, Member, replay};
use crate::store::Store;

const SCRATCH_PREFIX: &str = ".minebook-scratch-";

/// Whether a file that exists may be written over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Replace {
    Yes,
    No,
}

pub fn read(file: &Path) -> Result<Vec<u8>, Error> {
    let source = File::open(file).map_err(Error::reading(file))?;
    if source.metadata().is_ok_and(|about| about.len() > MAX_BYTES as u64) {
        return Err(Error::TooLarge(file.into()));
    }
    read_stream(source, file)
}

pub fn read_stream(source: impl Read, name: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(Error::reading(name))?;
    if bytes.len() > MAX_BYTES { Err(Error::TooLarge(name.into())) } else { Ok(bytes) }
}

/// The one layout or replay in a file. A layout without a title takes the file's name.
pub fn open(file: &Path) -> Result<Content, Error> {
    let mut input = Input::open(file)?;
    match replay::stream_json(&mut input) {
        Some(record) => Ok(Content::Replay(record.into())),
        None => named(file, formats::read(&input.into_bytes()?, &name(file))),
    }
}

/// Every layout and replay in the bytes of a file, such as a zip file, each read when its turn comes.
pub(super) fn members<'a>(file: &'a Path, bytes: &'a [u8]) -> impl Iterator<Item = Result<Content, Error>> + 'a {
    let content = move |Member { name, content }| named(&name.map_or(file.into(), |name| file.join(name)), content);
    formats::members(bytes, &name(file)).map(content)
}

fn name(file: &Path) -> Cow<'_, str> {
    file.file_name().unwrap_or_default().to_string_lossy()
}

fn named(file: &Path, content: Result<Content, formats::Error>) -> Result<Content, Error> {
    let mut content = content.map_err(|cause| Error::Content(file.into(), cause))?;
    if let Content::Layout(design) = &mut content
        && design.title.is_empty()
    {
        design.title = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    }
    Ok(content)
}

pub fn is_database(file: &Path) -> bool {
    // The name goes first: on Unix, closing any handle to a file drops the locks that SQLite holds on it.
    // Nor is a pipe looked into, which would lose its first bytes.
    let mut start = [0; 16];
    let mut read_start = || File::open(file)?.read_exact(&mut start);
    file.ends_with(Store::FILE_NAME) || file.is_file() && read_start().is_ok() && Store::is_database(&start)
}

/// Keeps an output file from taking the place of the live database, which no `--force` can have meant.
pub fn refuse_database(file: &Path, data_folder: &Path) -> Result<(), Error> {
    let Ok(file) = file.canonicalize() else { return Ok(()) };
    let is_this = |name: &str| data_folder.join(name).canonicalize().is_ok_and(|ours| ours == file);
    let ours = is_this(Store::FILE_NAME) || Store::SIDE_FILES.into_iter().any(is_this);
    if ours { Err(Error::IsDatabase(file)) } else { Ok(()) }
}

/// Where a file of this name really lies. Renaming would replace whatever has the name, be it a device or a link.
fn target(file: &Path, replace: Replace) -> Result<PathBuf, Error> {
    if cfg!(windows) && names_windows_device(file) {
        return Err(Error::NotAFile(file.into()));
    }
    match (file.metadata(), replace) {
        (Err(_), _) if file.is_symlink() => Err(Error::NotAFile(file.into())),
        (Err(_), _) => std::path::absolute(file).map_err(Error::writing(file)),
        (Ok(about), _) if !about.is_file() => Err(Error::NotAFile(file.into())),
        (Ok(_), Replace::No) => Err(Error::Exists(file.into())),
        (Ok(_), Replace::Yes) => file.canonicalize().map_err(Error::writing(file)),
    }
}

/// Windows takes these names for devices in any folder, and before Windows 11 with any extension too.
fn names_windows_device(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_ascii_uppercase();
    let stem = name.split(['.', ':']).next().unwrap_or_default().trim_end_matches(' ');
    let port = stem.strip_prefix("COM").or_else(|| stem.strip_prefix("LPT"));
    matches!(stem, "CON" | "PRN" | "AUX" | "NUL" | "CONIN$" | "CONOUT$")
        || port.is_some_and(|number| matches!(number.parse(), Ok('1'..='9' | '¹' | '²' | '³')))
}

/// Has `fill` make a scratch file, which takes the name `file` only once it is complete.
pub(super) fn create(
    file: &Path,
    replace: Replace,
    fill: impl FnOnce(&mut NamedTempFile) -> Result<(), Error>,
) -> Result<(), Error> {
    let named = |cause: io::Error| Error::Writing(file.into(), cause);
    let target = target(file, replace)?;
    // Created by us, so that it has the permissions of an ordinary file.
    let folder = target.parent().unwrap_or(&target);
    let scratch = tempfile::Builder::new().prefix(SCRATCH_PREFIX).make_in(folder, |path| File::create_new(path));
    let mut scratch = scratch.map_err(named)?;
    fill(&mut scratch).map_err(Error::naming(file))?;
    scratch.as_file().sync_all().map_err(named)?;
    let kept = if replace == Replace::Yes { scratch.persist(&target) } else { scratch.persist_noclobber(&target) };
    kept.map_err(|failure| match failure.error.kind() {
        io::ErrorKind::AlreadyExists => Error::Exists(file.into()),
        _ => named(failure.error),
    })?;
    // The new name outlasts a power cut only once its folder is synced. Windows cannot open a folder to do that, and
    // some file systems refuse, by which time the file is in place all the same.
    if cfg!(unix)
        && let Err(cause) = File::open(folder).and_then(|folder| folder.sync_all())
    {
        log::warn!("syncing {}: {cause}", folder.display());
    }
    Ok(())
}

/// An empty file in `folder` that goes when the value does.
pub(super) fn scratch_in(folder: &Path) -> Result<TempPath, Error> {
    sweep(folder);
    Ok(tempfile::Builder::new()
        .prefix(SCRATCH_PREFIX)
        .tempfile_in(folder)
        .map_err(Error::writing(folder))?
        .into_temp_path())
}

/// Removes the scratch files that killed programs have left. SQLite needs one with a name to copy a database into.
pub(super) fn sweep(folder: &Path) {
    const UNTOUCHED: Duration = Duration::from_secs(24 * 3600);
    let is_scratch = |name: &str| name.starts_with(SCRATCH_PREFIX);
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if is_scratch(&entry.file_name().to_string_lossy()) && age() > Some(UNTOUCHED) {
            // It is only clutter if it stays.
            std::fs::remove_file(entry.path()).ok();
        }
    }
}

/// Writes a file that may take long to make. Until it is complete it has no name, so that a kill leaves nothing.
pub fn write(
    file: &Path,
    replace: Replace,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    let target = target(file, replace)?;
    let mut nameless = tempfile::tempfile_in(target.parent().unwrap_or(&target)).map_err(Error::writing(file))?;
    let mut out = BufWriter::new(&nameless);
    fill(&mut out).and_then(|()| Ok(out.flush()?)).map_err(Error::naming(file))?;
    drop(out);
    create(file, replace, |scratch| {
        nameless.rewind()?;
        Ok(io::copy(&mut nameless, scratch.as_file_mut()).map(drop)?)
    })
}

pub fn write_bytes(file: &Path, replace: Replace, bytes: &[u8]) -> Result<(), Error> {
    create(file, replace, |scratch| Ok(scratch.as_file().write_all(bytes)?))
}

/// Has `save` make a file in `folder` under the first free name that starts with `stem`.
pub fn save_new(
    folder: &Path,
    stem: &str,
    extension: &str,
    mut save: impl FnMut(&Path) -> Result<(), Error>,
) -> Result<PathBuf, Error> {
    std::fs::create_dir_all(folder).map_err(Error::writing(folder))?;
    let stem = safe_stem(stem);
    let (mut file, mut copy) = (folder.join(format!("{stem}.{extension}")), 1);
    while let Err(error) = save(&file) {
        let (Error::Exists(_) | Error::NotAFile(_)) = error else { return Err(error) };
        copy += 1;
        file.set_file_name(format!("{stem}-{copy}.{extension}"));
    }
    Ok(file)
}

/// A file name made of any text, which every platform accepts and which stays in its folder.
pub fn safe_stem(text: &str) -> String {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    // The prefix also keeps clear of the names that Windows reserves, such as CON.
    ["minebook"].into_iter().chain(words).collect::<Vec<_>>().join("-").chars().take(60).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_files_never_overwrite_and_stay_in_their_folder() {
        let dir = tempfile::tempdir().unwrap();
        let save =
            |title: &str| save_new(dir.path(), title, "txt", |file| write_bytes(file, Replace::No, b"x")).unwrap();
        let names = ["../a/\"b\"\0💣", "a b"].map(|title| save(title).strip_prefix(dir.path()).unwrap().to_owned());
        assert_eq!(names, ["minebook-a-b.txt", "minebook-a-b-2.txt"].map(PathBuf::from));
        assert!(save(&"𠀀".repeat(10_000)).exists());
    }

    #[test]
    #[cfg(unix)]
    fn a_file_that_is_being_made_has_no_name_to_leave_behind() {
        let dir = tempfile::tempdir().unwrap();
        let list = |out: &mut dyn Write| Ok(write!(out, "{}", dir.path().read_dir().unwrap().count())?);
        write(&dir.path().join("long.gif"), Replace::No, list).unwrap();
        assert_eq!(read(&dir.path().join("long.gif")).unwrap(), b"0");
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let dir = tempfile::tempdir().unwrap();
        let file = dir.path().join("kept");
        write_bytes(&file, Replace::No, b"old").unwrap();
        let failed = write(&file, Replace::Yes, |out| Ok(out.write_all(b"new").and(Err(io::Error::other("full")))?));
        assert!(matches!(failed, Err(Error::Writing(..))));
        assert_eq!((read(&file).unwrap(), dir.path().read_dir().unwrap().count()), (b"old".to_vec(), 1));
    }
}
