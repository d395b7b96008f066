//! `eldritch-content`, tested through its command line.

mod codex;
mod command_line;
mod diff;
mod export;
mod folder;
#[cfg(unix)]
mod live;
mod lock;
mod new;
mod play;
mod rules;
mod scenarios;
mod schema;
#[cfg(unix)]
mod ship;
mod show;
mod stamps;
#[cfg(unix)]
mod terminal;
mod watch;
mod ways;
