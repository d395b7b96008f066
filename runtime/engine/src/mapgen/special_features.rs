//! Features that need a particular place: in a doorway, against a wall, or in line with a partner.

use super::Generator;
use crate::base::{BitGrid, Dir, Pos, Rect};
use crate::content::TerrainId;
use crate::query;

/// The farthest that a partner in the wall is from its feature.
const PARTNER_REACH: i32 = 5;

/// Replaces a door that is no part of a machine. One that is locked or secret, or that bars the hero, goes
/// only where there is another way round.
pub fn place_door(generator: &mut Generator, door: TerrainId) {
    let (floor, plain) = (&generator.world.floor, generator.region.built_of.door);
    let doors = floor.size().interior().tiles().filter(|&pos| floor.tiles[pos].ground == plain);
    let mut doors: Vec<Pos> = doors.filter(|&pos| !is_in_machine(generator, pos)).collect();
    let is_open_to_all = !door.is_barrier() && query::is_free_ground(generator.world, door);
    generator.random().shuffle(&mut doors);
    if let Some(pos) =
        doors.into_iter().find(|&pos| is_open_to_all || has_way_round(generator, pos))
    {
        generator.paint(pos, door);
    }
}

/// Whether a tile is in a vault that has parts, or keys of its own.
fn is_in_machine(generator: &Generator, pos: Pos) -> bool {
    let floor = &generator.world.floor;
    let room = generator.in_vaults.contains(pos).then(|| floor.vault_at(pos)).flatten();
    room.and_then(|room| floor.rooms[usize::from(room)].vault).is_some_and(|vault| {
        !vault.keys.is_empty() || vault.legend.iter().any(|(_, meaning)| meaning.when.is_some())
    })
}

fn has_way_round(generator: &Generator, door: Pos) -> bool {
    let is_free = |pos: &Pos| {
        let ground = generator.world.floor.tiles.get(*pos).map(|tile| tile.ground);
        *pos != door
            && ground.is_some_and(|ground| super::spots::is_safe(ground) && !ground.is_barrier())
            && query::is_free(generator.world, *pos)
            && !is_in_machine(generator, *pos)
    };
    let mut reached = BitGrid::default();
    let mut rim: Vec<Pos> = door.neighbors().find(is_free).into_iter().collect();
    while let Some(pos) = rim.pop() {
        if reached.insert(pos) {
            rim.extend(pos.neighbors().filter(is_free));
        }
    }
    door.neighbors().filter(is_free).all(|pos| reached.contains(pos))
}

/// Whether a tile gives a feature the wall or the partner that it asks for.
pub fn suits(generator: &Generator, pos: Pos, feature: TerrainId) -> bool {
    let is_wall =
        |&dir: &Dir| generator.tile(pos.step(dir)).ground == generator.region.built_of.wall;
    (!feature.by_wall || Dir::STRAIGHT.iter().any(is_wall))
        && feature.partner.is_none_or(|partner| {
            !has_rival(generator, pos, partner)
                && partner_places(generator, pos, partner).next().is_some()
        })
}

/// Whether a nearby feature has the same kind of partner. Rules find a partner as the nearest of
/// its kind, so such features must be kept apart.
fn has_rival(generator: &Generator, pos: Pos, partner: TerrainId) -> bool {
    let around =
        Rect::around(pos, 2 * PARTNER_REACH).clipped(generator.world.floor.size().interior());
    around.tiles().any(|near| generator.tile(near).ground.partner == Some(partner))
}

pub fn place_partner(generator: &mut Generator, pos: Pos, feature: TerrainId) {
    let Some(partner) = feature.partner else { return };
    if let Some(at) =
        generator.random().weighted(partner_places(generator, pos, partner).map(|at| (at, 1)))
    {
        generator.paint(at, partner);
    }
}

fn partner_places(
    generator: &Generator,
    pos: Pos,
    partner: TerrainId,
) -> impl Iterator<Item = Pos> {
    let (floor, masonry) = (&generator.world.floor, &generator.region.built_of);
    Dir::STRAIGHT.iter().filter_map(move |&dir| {
        let mut line = pos.ray(pos.step(dir)).take(PARTNER_REACH as usize);
        let (at, ground) = match partner.solid {
            true => (line.find(|&at| floor.is_obstacle(at))?, masonry.wall),
            false => (line.take_while(|&at| !floor.is_obstacle(at)).nth(1)?, masonry.floor),
        };
        let is_free = floor.size().interior().contains(at)
            && floor.tiles[at].ground == ground
            && floor.tiles[at].sign == 0
            && (partner.solid || !generator.kept_clear.contains(at));
        (is_free && at.distance(pos) > 1).then_some(at)
    })
}
