//! Proves that no lock keeps the hero from an ending.
//!
//! | File | Asks |
//! |---|---|
//! | [`machines`] | Inside one vault, can what is needed be reached, whatever is worked first? |
//! | [`order`] | Over the whole dungeon, does each key come before its lock? |
//! | [`supply`] | Are the needed vaults sure to be drawn, and are there keys enough? |
//! | [`room`] | Do the vaults that a floor must have fit it together? |
//!
//! The first two rest on [`search`], which tries every order of play on the [`zones`] of a vault's map.
//! What play does later, such as a fall or a teleport, is the engine's to keep safe.

mod chances;
mod machines;
mod order;
mod room;
mod search;
mod supply;
mod zones;

use super::Reporter;
use super::reach::{Graph, Reachability};

pub fn check(graph: &Graph, reach: &Reachability, reporter: &mut Reporter) {
    room::check(graph, reporter);
    if machines::check(graph, reporter)
        && let Some(keys) = order::check(graph, reach, reporter)
    {
        supply::check(graph, reach, &keys, reporter);
    }
}
