//! The rules of play. The engine does no I/O and names no content: a program hands it the tables
//! once, with [`content::install`].
//!
//! A client makes a [`game::Game`], gives it one [`game::Command`] at a time, and reads what the hero
//! knows from its [`game::View`] and its events. [`assist`] chooses the commands for exploring,
//! travelling and resting. Scenarios and tests reach the true world through [`game::stage`].
//!
//! Each module below uses only those above it.

// Geometry, random numbers, path searches and fixed-size storage.
pub mod base;

// The types of content and their ids.
pub mod content;

// The state of a run, as plain data.
mod world;

// Questions about the world, which change nothing.
mod query;

// Single changes to the world.
mod ops;

// Making floors.
mod mapgen;

// The rule language: triggers, rules and effects.
mod rules;

// What happens without a command or a rule: upkeep, perception, changing floor.
mod systems;

// Commands, for the hero and monsters alike.
mod actions;

// What monsters choose to do.
mod ai;

// A whole run: its steps, its log, its saved form and the hero's view.
pub mod game;

// Exploring, travelling, resting and routine fighting, from the view alone.
pub mod assist;
