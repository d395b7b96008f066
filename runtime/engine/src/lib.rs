//! The rules of play. The engine does no I/O and names no content: a program hands it the tables
//! once, with [`content::install`].
//!
//! Each module below uses only those above it.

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
