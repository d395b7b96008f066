//! Light by degrees, for the `brightness` system.

use super::{clear_line, stat};
use crate::base::Pos;
use crate::content::{CoreStat, System};
use crate::world::{Floor, Lamp, Lamps, Tile, World};

pub fn has_brightness(world: &World) -> bool {
    world.campaign.systems.contains(System::Brightness.into())
}

/// The creatures that shed light or darkness near enough for the player to see it.
pub fn lamps(world: &World, eye: Pos, sight: i32) -> Lamps {
    let shed = world.floor.present().filter_map(|(id, actor)| {
        let radius = stat(world, id, CoreStat::Light);
        (radius != 0 && actor.pos.distance(eye) <= sight + radius.abs()).then(|| Lamp {
            pos: actor.pos,
            radius,
            radiance: stat(world, id, CoreStat::Radiance),
        })
    });
    shed.collect()
}

/// What lamps add to a tile. `in_line` says whether nothing opaque lies between a lamp and the tile.
pub fn lamplight(lamps: &Lamps, pos: Pos, in_line: impl Fn(Pos) -> bool) -> i32 {
    let share = |lamp: &Lamp| {
        let (across, down) = ((lamp.pos.x - pos.x).abs(), (lamp.pos.y - pos.y).abs());
        let strength = lamp.radius.abs() + 1 - (across.max(down) + across.min(down) / 2);
        if strength > 0 && in_line(lamp.pos) {
            lamp.radius.signum() * (strength + lamp.radiance)
        } else {
            0
        }
    };
    lamps.iter().map(share).sum()
}

pub fn brightness(floor: &Floor, pos: Pos) -> i32 {
    let in_line = |lamp| clear_line(lamp, pos, |between| floor.is_opaque(between)).is_some();
    i32::from(floor.tiles.get(pos).is_some_and(Tile::is_lit))
        + lamplight(&floor.cache.lamps, pos, in_line)
}
