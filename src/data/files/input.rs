//! A file or a pipe that can be read more than once, without being held in memory.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use tempfile::SpooledTempFile;

use super::Error;
use crate::formats::MAX_BYTES;

/// What a pipe gives beyond this is kept in a temporary file.
const HELD_BYTES: usize = 4 << 20;

/// Bytes within the size limit, and the name by which errors call them.
#[derive(Debug)]
pub struct Input {
    name: PathBuf,
    source: Source,
}

#[derive(Debug)]
enum Source {
    File(File),
    /// All that a pipe gave.
    Copy(SpooledTempFile),
}

impl Input {
    pub fn open(name: &Path) -> Result<Self, Error> {
        let file = File::open(name).map_err(Error::reading(name))?;
        match file.metadata() {
            Ok(about) if about.len() > MAX_BYTES as u64 => Err(Error::TooLarge(name.into())),
            Ok(about) if about.is_file() => Ok(Self { name: name.into(), source: Source::File(file) }),
            _ => Self::of_pipe(file, name),
        }
    }

    pub fn of_pipe(pipe: impl Read, name: &Path) -> Result<Self, Error> {
        let mut copy = SpooledTempFile::new(HELD_BYTES);
        let length = io::copy(&mut pipe.take(MAX_BYTES as u64 + 1), &mut copy).map_err(Error::reading(name))?;
        if length > MAX_BYTES as u64 {
            return Err(Error::TooLarge(name.into()));
        }
        copy.rewind().map_err(Error::reading(name))?;
        Ok(Self { name: name.into(), source: Source::Copy(copy) })
    }

    /// All of it, however much has been read already.
    pub fn into_bytes(mut self) -> Result<Vec<u8>, Error> {
        self.rewind().map_err(Error::reading(&self.name))?;
        let name = std::mem::take(&mut self.name);
        super::read_stream(self, &name)
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match &mut self.source {
            Source::File(file) => file.read(buffer),
            Source::Copy(copy) => copy.read(buffer),
        }
    }
}

impl Seek for Input {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        match &mut self.source {
            Source::File(file) => file.seek(to),
            Source::Copy(copy) => copy.seek(to),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pipe_can_be_read_again_up_to_the_limit() {
        let piped = |length: usize| Input::of_pipe(io::repeat(7).take(length as u64), Path::new("-"));
        for length in [1, HELD_BYTES + 1] {
            let mut input = piped(length).unwrap();
            input.read_exact(&mut [0]).unwrap();
            assert!(input.into_bytes().unwrap() == vec![7; length]);
        }
        assert!(matches!(piped(MAX_BYTES + 1), Err(Error::TooLarge(_))));
    }
}
