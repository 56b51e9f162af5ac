//! Reading users' files within a limit, and replacing them only when there is something to keep.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use same_file::Handle;

/// Hands a file's text to `parse`. The text is UTF-8, or UTF-16 behind a byte-order mark.
pub fn read_text<T>(
    path: &Path,
    limit_mib: u64,
    parse: impl FnOnce(&str) -> Result<T>,
) -> Result<T> {
    parse(&encoding_rs::UTF_8.decode(&read_all(&File::open(path)?, limit_mib)?).0)
}

fn read_all(file: &File, limit_mib: u64) -> Result<Vec<u8>> {
    let limit = limit_mib << 20;
    let within_limit = |size: u64| {
        ensure!(size <= limit, "larger than the limit of {limit_mib} MiB");
        Ok(())
    };
    let size = file.metadata()?.len();
    within_limit(size)?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(size as usize)?;
    // A pipe or a device has no size to check beforehand.
    file.take(limit + 1).read_to_end(&mut bytes)?;
    within_limit(bytes.len() as u64)?;
    Ok(bytes)
}

/// An output file that is opened and locked before the work, so that a bad path shows at once.
/// What it held stays until the first write.
pub struct OutputFile {
    file: File,
    path: PathBuf,
    /// False for a device, a pipe or the run's own output, which is neither locked nor emptied.
    regular: bool,
    created: bool,
    /// Whether the file holds anything that must stay.
    written: bool,
}

impl OutputFile {
    /// Refuses a path that leads to one of the run's own `inputs`.
    pub fn reserve(path: &Path, inputs: &[impl AsRef<Path>]) -> Result<Self> {
        if let Some(file) = own_output(path) {
            let path = path.to_owned();
            return Ok(Self { file, path, regular: false, created: false, written: false });
        }
        let created = fs::symlink_metadata(path).is_err();
        // Windows lets only this handle read the file once it is locked. A pipe must not be opened
        // for reading, or it would not wait for its reader.
        let reads = path.is_file() || !path.exists();
        let file =
            File::options().read(reads).write(true).create(true).truncate(false).open(path)?;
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

    /// Refuses anything but an empty file or one of our own, which is known by its
    /// first line. `kind` names such a file, as in "a history".
    pub fn holding_only(self, kind: &str, first_line: &str) -> Result<Self> {
        const ENOUGH: u64 = 1024;
        if self.regular {
            let mut start = Vec::new();
            (&self.file).take(ENOUGH).read_to_end(&mut start)?;
            (&self.file).rewind()?;
            let text = encoding_rs::UTF_8.decode(&start).0;
            let is_ours = text.lines().next().is_none_or(|line| line == first_line);
            ensure!(is_ours, "it holds something other than {kind}");
        }
        Ok(self)
    }

    /// The text that the file holds.
    pub fn text(&self, limit_mib: u64) -> Result<String> {
        let held = if self.regular { read_all(&self.file, limit_mib)? } else { Vec::new() };
        Ok(encoding_rs::UTF_8.decode(&held).0.into_owned())
    }

    /// Adds lines of text at the end of the file as it is now, for its owner may have it open in
    /// an editor. They start on a line of their own, and are in the file's own encoding.
    pub fn add_lines(&mut self, lines: &str) -> Result<()> {
        if !self.regular {
            return Ok(self.file.write_all(lines.as_bytes())?);
        }
        self.written = true;
        // Many editors save by putting a new file in the place of the old one.
        let ours = Handle::from_file(self.file.try_clone()?)?;
        if !Handle::from_path(&self.path).is_ok_and(|there| there == ours) {
            *self = Self::reserve(&self.path, &[] as &[&Path])?;
            self.written = true;
        }
        let start = self.bytes_at(SeekFrom::Start(0))?;
        let encode = |text: &str| match start[..] {
            [0xff, 0xfe] => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            [0xfe, 0xff] => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            _ => text.as_bytes().to_vec(),
        };
        let end = self.bytes_at(SeekFrom::End(-(start.len() as i64)))?;
        let is_mid_line = !end.is_empty() && !end.ends_with(&encode("\n"));
        let lead = if is_mid_line { "\n" } else { "" };
        Ok(self.file.write_all(&encode(&format!("{lead}{lines}")))?)
    }

    /// Up to two bytes, which are one character of UTF-16.
    fn bytes_at(&mut self, place: SeekFrom) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.file.seek(place)?;
        (&self.file).take(2).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// The open standard output or error, if the path leads to the file that it is redirected to.
/// Opening `/dev/stdout` afresh would start at the top of that file, and forget a `>>`.
fn own_output(path: &Path) -> Option<File> {
    let target = path.is_file().then(|| Handle::from_path(path).ok())??;
    let mut streams = [Handle::stdout(), Handle::stderr()].into_iter().flatten();
    streams.find(|stream| *stream == target)?.as_file().try_clone().ok()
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
