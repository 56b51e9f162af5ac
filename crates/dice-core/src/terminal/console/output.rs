//! Standard output, whose errors say that they are its own.

use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};

pub type Output = BufWriter<Stdout>;

pub struct Stdout {
    stream: StdoutLock<'static>,
    outlasts_reader: bool,
    reader_left: bool,
}

impl Stdout {
    pub fn new() -> Self {
        Self { stream: io::stdout().lock(), outlasts_reader: false, reader_left: false }
    }

    pub fn outlast_the_reader(&mut self) {
        self.outlasts_reader = true;
    }

    pub fn reader_left(&self) -> bool {
        self.reader_left
    }

    fn excuse(&mut self, error: io::Error) -> io::Result<()> {
        self.reader_left = self.outlasts_reader && error.kind() == ErrorKind::BrokenPipe;
        if self.reader_left { Ok(()) } else { Err(named(error)) }
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes).or_else(|error| self.excuse(error).map(|()| bytes.len()))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush().or_else(|error| self.excuse(error))
    }
}

pub fn named(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("standard output: {error}"))
}
