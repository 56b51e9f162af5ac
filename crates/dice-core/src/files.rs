//! Reading users' files within a limit, and replacing them only when there is something to keep.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

/// Hands a file's text to `parse`. The text is UTF-8, or UTF-16 behind a byte-order mark.
pub fn read_text<T>(
    path: &Path,
    limit_mib: u64,
    parse: impl FnOnce(&str) -> Result<T>,
) -> Result<T> {
    let limit = limit_mib << 20;
    let within_limit = |size: u64| {
        ensure!(size <= limit, "larger than the limit of {limit_mib} MiB");
        Ok(())
    };
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    within_limit(size)?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize)?;
    // A pipe or a device has no size to check beforehand.
    file.take(limit + 1).read_to_end(&mut bytes)?;
    within_limit(bytes.len() as u64)?;
    parse(&encoding_rs::UTF_8.decode(&bytes).0)
}

/// An output file that is opened and locked before the work, so that a bad path shows at once.
/// What it held stays until the first write.
pub struct OutputFile {
    file: File,
    path: PathBuf,
    /// False for a device or a pipe, which can be neither locked nor emptied.
    regular: bool,
    created: bool,
    written: bool,
}

impl OutputFile {
    /// Refuses a path that leads to one of the run's own `inputs`.
    pub fn reserve(path: &Path, inputs: &[impl AsRef<Path>]) -> Result<Self> {
        let created = fs::symlink_metadata(path).is_err();
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        let regular = file.metadata()?.is_file();
        if regular {
            let is_input = |input: &Path| {
                input.is_file() && same_file::is_same_file(input, path).unwrap_or(false)
            };
            ensure!(!inputs.iter().any(|input| is_input(input.as_ref())), "this run reads it");
            // Other errors mean a file system without locks, which is no reason to stop.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                bail!("it is in use by another game");
            }
        }
        Ok(Self { file, path: path.to_owned(), regular, created, written: false })
    }
}

impl Write for OutputFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.regular && !self.written {
            self.file.set_len(0)?;
        }
        self.written = true;
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

impl Drop for OutputFile {
    fn drop(&mut self) {
        if self.created && !self.written {
            // At worst an empty file stays behind.
            let _ = fs::remove_file(&self.path);
        }
    }
}
