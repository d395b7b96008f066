//! Recordings on the screen, and as asciicasts.

mod cast;
mod watch;

pub use cast::cast;
pub use watch::watch;
