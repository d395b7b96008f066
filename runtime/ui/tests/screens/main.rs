//! The screens, driven as a front end drives them, on the small game in `tests/content`.
//!
//! After a change of wording or layout, review the snapshots with `cargo insta review`.

mod creation;
mod front_end;
mod looks;
mod player;
mod playing;
mod replay;
mod saving;
mod scenes;
mod settings;
mod staging;
mod tactics;
mod ticks;
mod touch;
