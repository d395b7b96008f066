//! Why a command stops, and the exit status that says so.

use std::fmt::Display;
use std::io;
use std::process::ExitCode;

use super::output::say;

#[derive(Debug)]
pub enum Failure {
    /// A file or the terminal is at fault.
    Fault(String),
    /// The command line is at fault.
    Usage(String),
    /// The reader of the output has closed it, as `head` does. This is not an error.
    ClosedPipe,
}

impl Failure {
    pub fn fault(text: impl Display) -> Self {
        Self::Fault(text.to_string())
    }

    pub fn usage(text: impl Display) -> Self {
        Self::Usage(text.to_string())
    }

    /// Fails with all the errors, if there are any.
    pub fn all(errors: impl IntoIterator<Item = eldritch_store::Error>) -> Result<(), Self> {
        let lines: Vec<_> = errors.into_iter().map(|error| error.to_string()).collect();
        if lines.is_empty() { Ok(()) } else { Err(Self::Fault(lines.join("\n"))) }
    }

    pub fn message(&self) -> &str {
        match self {
            Self::Fault(text) | Self::Usage(text) => text,
            Self::ClosedPipe => "",
        }
    }

    /// Prints the failure to standard error, and returns its exit status.
    pub fn report(self) -> ExitCode {
        let status = match self {
            Self::Fault(_) => 1,
            Self::Usage(_) => 2,
            Self::ClosedPipe => 0,
        };
        self.message().lines().for_each(|line| say(format_args!("error: {line}")));
        ExitCode::from(status)
    }
}

impl From<eldritch_store::Error> for Failure {
    fn from(error: eldritch_store::Error) -> Self {
        Self::fault(error)
    }
}

/// For writes to standard output. An error about a file must name it.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::fault(format_args!("cannot write the output: {error}")),
        }
    }
}
