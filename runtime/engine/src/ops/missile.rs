//! Missiles that no creature shoots.

use super::Sim;
use crate::base::Pos;
use crate::content::Color;
use crate::query;
use crate::world::{ActorId, Event};

const RANGE: i32 = 12;

/// Sends a missile from one tile through another. Returns the first creature in its path.
pub fn launch(sim: &mut Sim, from: Pos, through: Pos, color: Color) -> Option<ActorId> {
    let floor = &sim.world.floor;
    if from == through {
        return floor.actor_at(from);
    }
    let slant = query::clear_line(from, through, |pos| floor.is_obstacle(pos)).unwrap_or(0);
    let flight = from.slanted_ray(through, slant).take(RANGE as usize);
    let (mut to, mut struck) = (from, None);
    for pos in query::flight_path(
        flight,
        |pos| floor.is_obstacle(pos),
        |pos| floor.actor_at(pos).is_some(),
    ) {
        (to, struck) = (pos, floor.actor_at(pos));
        if struck.is_some() {
            break;
        }
    }
    if floor.cache.visible.contains(to) {
        sim.emit(Event::Shot { from, to, color });
    }
    struck
}
