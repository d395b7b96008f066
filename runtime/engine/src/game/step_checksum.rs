//! A cheap stand-in for the state hash.

use super::Game;
use crate::world::HERO;

impl Game {
    /// A checksum of the dice, the clock, the creatures and the hero's meters. It is stored with
    /// every command, so that a replay can name the first step at which it differs.
    pub fn step_checksum(&self) -> u32 {
        let world = &self.sim.world;
        let next_roll = self.sim.random().clone().below(1 << 30) as i32;
        let run = [
            next_roll,
            world.turn as i32,
            world.floor.info.depth,
            world.floor.objects.slots() as i32,
        ];
        let creatures = world.floor.actors.iter().map(|(_, actor)| actor);
        let creatures =
            creatures.flat_map(|actor| [actor.pos.x, actor.pos.y, actor.hp(), actor.energy]);
        // A sum, which stays the same when content adds an empty meter or reorders them.
        let meters =
            world.campaign.index.meters.iter().map(|&meter| world.actor(HERO).meters.get(meter));
        let numbers = run.into_iter().chain(creatures).chain([meters.fold(0, i32::wrapping_add)]);
        numbers.fold(0, |sum: u32, number| {
            (sum ^ number as u32).wrapping_mul(0x9e37_79b1).rotate_left(13)
        })
    }
}
