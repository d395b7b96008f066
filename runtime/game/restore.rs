//! A game to and from its stored form.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Game;
use crate::ops::{Sim, sheet, sight};
use crate::systems::rewind;
use crate::world::*;

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.sim.world.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut world = World::deserialize(deserializer)?;
        if world.floor.actors.get(HERO).is_none() {
            return Err(de::Error::custom("the hero is missing"));
        }
        let echoed = world.echo.held.iter_mut().map(|moment| &mut moment.floor);
        for floor in world.parked.iter_mut().chain(echoed).chain([&mut world.floor]) {
            floor.actors.values_mut().for_each(|actor| actor.meters.reslot(world.campaign));
        }
        sheet::rebuild_floor(&mut world);
        sight::look(&mut world);
        rewind::reserve(&mut world);
        Ok(Self { sim: Sim::new(world) })
    }
}
