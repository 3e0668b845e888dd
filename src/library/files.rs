//! Users' files: read within the limit, and written whole or not at all.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::Error;
use crate::formats::{self, Content, MAX_BYTES};
use crate::store::Store;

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

/// The layout or replay in a file. A layout without a title takes the file's name.
pub fn open(file: &Path) -> Result<Content, Error> {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let mut content = formats::read(&read(file)?, &name).map_err(|cause| Error::Content(file.into(), cause))?;
    if let Content::Layout(design) = &mut content
        && design.title.is_empty()
    {
        design.title = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    }
    Ok(content)
}

pub fn is_database(file: &Path) -> bool {
    let mut start = [0; 16];
    File::open(file).and_then(|mut source| source.read_exact(&mut start)).is_ok() && Store::is_database(&start)
}

/// Keeps an output file from taking the place of the live database, which no `--force` can have meant.
pub fn refuse_database(file: &Path, data_folder: &Path) -> Result<(), Error> {
    match (file.canonicalize(), data_folder.join(Store::FILE_NAME).canonicalize()) {
        (Ok(file), Ok(database)) if file == database => Err(Error::IsDatabase(file)),
        _ => Ok(()),
    }
}

/// Has `fill` make a scratch file, which takes the name `file` only once it is complete.
pub(super) fn create(
    file: &Path,
    replace: Replace,
    fill: impl FnOnce(&mut NamedTempFile) -> Result<(), Error>,
) -> Result<(), Error> {
    if replace == Replace::No && file.exists() {
        return Err(Error::Exists(file.into()));
    }
    let mut builder = tempfile::Builder::new();
    // Scratch files are private by default, but this one is to become an ordinary file.
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let named = |cause: io::Error| Error::Writing(file.into(), cause);
    // The library's message would name the scratch file, which means nothing to the user.
    let mut scratch = builder.prefix(".minebook").tempfile_in(folder).map_err(|cause| named(cause.kind().into()))?;
    fill(&mut scratch).map_err(|error| if let Error::Stream(cause) = error { named(cause) } else { error })?;
    scratch.as_file().sync_all().map_err(named)?;
    let kept = if replace == Replace::Yes { scratch.persist(file) } else { scratch.persist_noclobber(file) };
    kept.map(drop).map_err(|failure| match failure.error.kind() {
        io::ErrorKind::AlreadyExists => Error::Exists(file.into()),
        _ => named(failure.error),
    })
}

pub fn write(
    file: &Path,
    replace: Replace,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), Error>,
) -> Result<(), Error> {
    create(file, replace, |scratch| {
        let mut out = BufWriter::new(scratch.as_file());
        fill(&mut out)?;
        Ok(out.flush()?)
    })
}

pub fn write_bytes(file: &Path, replace: Replace, bytes: &[u8]) -> Result<(), Error> {
    write(file, replace, |out| Ok(out.write_all(bytes)?))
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
        let Error::Exists(_) = error else { return Err(error) };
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
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let dir = tempfile::tempdir().unwrap();
        let file = dir.path().join("kept");
        write_bytes(&file, Replace::No, b"old").unwrap();
        let failed = write(&file, Replace::Yes, |out| Ok(out.write_all(b"new").and(Err(io::Error::other("full")))?));
        assert!(matches!(failed, Err(Error::Writing(..))));
        assert_eq!((read(&file).unwrap(), dir.path().read_dir().unwrap().count()), (b"old".to_vec(), 1));
    }
}
