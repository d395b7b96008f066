//! Recordings on the screen, and as asciicasts.

mod watch;

pub use watch::watch;
