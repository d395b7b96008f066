//! The engine and clients of Eldritch Dungeon.
//!
//! This library is internal: it serves the `eldritch-dungeon` package, which gives it its content, and
//! can change in any release.

pub mod base;
pub mod content;

pub mod world;

pub mod query;

pub mod ops;

pub mod mapgen;

pub mod rules;

pub mod systems;

pub mod actions;

mod ai;

pub mod game;

pub mod assist;

pub mod store;

pub mod bot;

pub mod ui;

pub mod cli;
