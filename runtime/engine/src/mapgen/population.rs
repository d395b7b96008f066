//! Placing a floor's monsters and items.

use super::vaults::{self, Marker};
use super::{machines, scope, spots};
use crate::base::{Pos, Random};
use crate::content::{Flag, Id, MonsterId};
use crate::ops::actors::{self, NewMonster};
use crate::ops::{Sim, items, movement, ways};
use crate::query::{self, Drawn, Stream};
use crate::world::{ActorId, Alertness, Object, Place, Templates, World};

/// No monster is placed this close to the start, or to the hero.
pub const START_SAFE_RADIUS: i32 = 8;
/// No monster is placed this close to the stairs down, where the hero arrives from below.
const STAIRS_SAFE_RADIUS: i32 = 2;

/// Places what the vaults hold. Unless `is_exact`, a monster that would start near the hero is left out,
/// if nothing depends on it.
pub fn fill_vaults(sim: &mut Sim, markers: &[Marker], is_exact: bool) {
    // Owners go first, so that no follower takes their place.
    for marker in markers.iter().filter(|marker| marker.sign == '@') {
        if let Some(kind) = marker.owner {
            place(sim, kind, Templates::default(), marker.pos, true);
        }
    }
    for marker in markers {
        let Some(meaning) = marker.meaning else { continue };
        let owner = sim.world.floor.actor_at(marker.pos).filter(|_| marker.sign == '@');
        let (mut actors, mut objects) = (Vec::from_iter(owner), Vec::new());
        for lot in [&meaning.monster, &meaning.item].into_iter().flatten() {
            let mut leader = None;
            for drawn in scope().draw_lot(sim.rolling_on(Stream::Map), lot) {
                match drawn {
                    Drawn::Member { kind, templates, leads: false } => {
                        actors.extend(place_follower(sim, kind, templates, leader));
                    }
                    Drawn::Monster(kind, templates) | Drawn::Member { kind, templates, .. } => {
                        leader = place_in_vault(sim, marker, kind, templates, is_exact);
                        actors.extend(leader);
                    }
                    Drawn::Item(object) => {
                        let object = Object { place: Place::Ground(marker.pos), ..object };
                        let object = machines::bound(&sim.world, marker, object);
                        objects.extend(items::insert(&mut sim.world.floor, object));
                    }
                    Drawn::Terrain(_) | Drawn::Vault(_) => {}
                }
            }
        }
        machines::connect(&mut sim.world, marker, &actors, &objects);
    }
}

fn place_in_vault(
    sim: &mut Sim,
    marker: &Marker,
    kind: MonsterId,
    templates: Templates,
    is_exact: bool,
) -> Option<ActorId> {
    let asleep = marker.owner.is_some() || rolls_asleep(sim);
    let (world, vault) = (&sim.world, sim.world.floor.rooms[usize::from(marker.room)].vault?);
    let must_stay = is_exact
        || kind.needed
        || vault.whole_floor
        || !vault.keys.is_empty()
        || marker.meaning.is_some_and(|it| it.captive || it.elsewhere || it.when.is_some());
    let is_free = |pos| world.floor.is_open(pos) && (must_stay || !is_near_hero(world, pos));
    let spare = || {
        spots::beside(&world.floor, random(sim), marker.pos, |near| {
            is_free(near) && spots::is_bare(&world.floor, near)
        })
    };
    let pos = is_free(marker.pos).then_some(marker.pos).or_else(spare)?;
    place(sim, kind, templates, pos, asleep)
}

/// Places the floor's unique monsters that have no lair. One starts near the hero only if the floor
/// has no other room for it.
pub fn place_roaming_uniques(sim: &mut Sim) {
    for kind in Vec::from_iter(vaults::uniques(&sim.world)) {
        let (world, floor) = (&sim.world, &sim.world.floor);
        let anywhere = || {
            spots::anywhere(&world.floor, random(sim), |pos| {
                floor.is_open(pos) && spots::is_bare(floor, pos)
            })
        };
        if floor.present().all(|(_, actor)| actor.monster() != Some(kind))
            && let Some(pos) = home_for(sim, kind).or_else(anywhere).or_else(|| far_from_start(sim))
        {
            let asleep = rolls_asleep(sim);
            place(sim, kind, Templates::default(), pos, asleep);
        }
    }
}

/// The farthest tile that can be walked to from the start, for a floor that has no ordinary room.
fn far_from_start(sim: &mut Sim) -> Option<Pos> {
    let (world, start) = (&sim.world, sim.world.floor.info.start);
    sim.paths.flood(start, |pos| query::is_free(world, pos), |_| false);
    let tiles = sim.paths.reached().iter().filter(|&pos| pos != start && ways::is_safe(world, pos));
    tiles.max_by_key(|pos| pos.squared_distance(start))
}

pub fn scatter_monsters(sim: &mut Sim) {
    for lot in sim.world.floor.info.region.get().monsters {
        let mut leader = None;
        for drawn in scope().draw_lot(sim.rolling_on(Stream::Map), lot) {
            match drawn {
                Drawn::Monster(kind, templates) => place_group(sim, kind, templates),
                Drawn::Member { kind, templates, leads: true } => {
                    leader = home_for(sim, kind)
                        .and_then(|home| place(sim, kind, templates, home, rolls_asleep(sim)));
                }
                Drawn::Member { kind, templates, leads: false } => {
                    place_follower(sim, kind, templates, leader);
                }
                Drawn::Item(_) | Drawn::Terrain(_) | Drawn::Vault(_) => {}
            }
        }
    }
}

/// Places one of a mixed group on the free tile nearest to its leader, asleep if the leader is.
fn place_follower(
    sim: &mut Sim,
    kind: MonsterId,
    templates: Templates,
    leader: Option<ActorId>,
) -> Option<ActorId> {
    let (home, asleep) =
        leader.map(|id| (sim.world.actor(id).pos, sim.world.actor(id).is_asleep()))?;
    // A leader who has had to start near the hero keeps its followers.
    let may_be_near = is_near_hero(&sim.world, home);
    let suits = |world: &World, pos| {
        world.floor.is_open(pos)
            && (may_be_near || !is_near_hero(world, pos))
            && !world.floor.tiles[pos].ground.hazard
    };
    let pos = movement::nearest(sim, home, suits)?;
    let id = place(sim, kind, templates, pos, asleep)?;
    sim.world.actor_mut(id).bond = leader;
    Some(id)
}

pub fn scatter_items(sim: &mut Sim) {
    for lot in sim.world.floor.info.region.get().items {
        for drawn in scope().draw_lot(sim.rolling_on(Stream::Map), lot) {
            let floor = &sim.world.floor;
            let is_free = |pos| {
                spots::is_bare(floor, pos) && floor.objects_in(Place::Ground(pos)).next().is_none()
            };
            if let Some(pos) = spots::anywhere(floor, random(sim), is_free) {
                put(sim, drawn, Place::Ground(pos));
            }
        }
    }
}

pub fn stock_stalls(sim: &mut Sim) {
    for (pos, vendor) in sim.world.floor.info.stalls.clone() {
        for lot in vendor.get().stock {
            for drawn in scope().draw_lot(sim.rolling_on(Stream::Map), lot) {
                put(sim, drawn, Place::Stock(pos));
            }
        }
    }
}

fn put(sim: &mut Sim, drawn: Drawn, place: Place) {
    if let Drawn::Item(object) = drawn {
        items::insert(&mut sim.world.floor, Object { place, ..object });
    }
}

fn place_group(sim: &mut Sim, kind: MonsterId, templates: Templates) {
    let Some(home) = home_for(sim, kind) else { return };
    let asleep = rolls_asleep(sim);
    place(sim, kind, templates, home, asleep);
    let rolled = random(sim).between(kind.group.min, kind.group.max);
    for _ in 1..templates.iter().flatten().map(|template| template.group).fold(rolled, i32::max) {
        let world = &sim.world;
        let suits = |pos| is_vacant(world, pos) && spots::is_bare(&world.floor, pos);
        let Some(pos) = spots::beside(&world.floor, random(sim), home, suits) else { return };
        place(sim, kind, templates, pos, asleep);
    }
}

/// A tile for a monster: a safe tile of its habitat, or else any tile of its habitat, or else any
/// bare tile, in a room that has no monsters yet while there is one.
fn home_for(sim: &Sim, kind: MonsterId) -> Option<Pos> {
    let (world, floor) = (&sim.world, &sim.world.floor);
    let suits = |pos| is_vacant(world, pos) && spots::is_bare(floor, pos);
    let at_home = kind.habitat.and_then(|tag| {
        let is_habitat = |pos: Pos| floor.tiles[pos].ground.rule_set.has_tag(tag);
        spots::anywhere(&world.floor, random(sim), |pos| is_habitat(pos) && suits(pos)).or_else(
            || {
                spots::anywhere(&world.floor, random(sim), |pos| {
                    is_habitat(pos) && is_vacant(world, pos)
                })
            },
        )
    });
    let mut is_taken = [false; 256];
    for room in floor.present().filter_map(|(_, actor)| floor.tiles[actor.pos].room) {
        is_taken[usize::from(room)] = true;
    }
    let is_alone =
        |pos: Pos| floor.tiles[pos].room.is_some_and(|room| !is_taken[usize::from(room)]);
    at_home
        .or_else(|| spots::anywhere(floor, random(sim), |pos| is_alone(pos) && suits(pos)))
        .or_else(|| spots::anywhere(floor, random(sim), suits))
}

/// Whether a wandering monster may start on a tile.
fn is_vacant(world: &World, pos: Pos) -> bool {
    let floor = &world.floor;
    floor.is_open(pos)
        && !is_near_hero(world, pos)
        && floor.tiles[pos].room
            != floor.tiles[floor.info.start].room.filter(|_| floor.rooms.len() > 1)
        && floor.info.down.is_none_or(|down| down.distance(pos) > STAIRS_SAFE_RADIUS)
}

fn is_near_hero(world: &World, pos: Pos) -> bool {
    [world.floor.info.start, world.hero().pos]
        .iter()
        .any(|at| at.distance(pos) <= START_SAFE_RADIUS)
}

fn random(sim: &Sim) -> &Random {
    sim.dice.random(Stream::Map)
}

fn rolls_asleep(sim: &Sim) -> bool {
    let asleep = scope().amount(sim.rolling_on(Stream::Map), &sim.world.floor.info.region.asleep);
    random(sim).percent(asleep)
}

fn place(
    sim: &mut Sim,
    kind: MonsterId,
    templates: Templates,
    pos: Pos,
    asleep: bool,
) -> Option<ActorId> {
    let alertness = if asleep { Alertness::Asleep } else { Alertness::Unaware };
    let new_monster = NewMonster { alertness, ..NewMonster::new(kind, templates, Stream::Map) };
    let id = actors::spawn(sim, new_monster, pos)?;
    if let Some(stealth) = &sim.world.campaign.get().stealth {
        let wariness = scope().for_actor(id).amount(sim.rolling_on(Stream::Map), &stealth.starts);
        sim.world.actor_mut(id).mind.set_wariness(wariness);
    }
    if query::flag(&sim.world, id, Flag::Dormant) {
        sim.world.actor_mut(id).mind.alertness = Alertness::Asleep;
    }
    Some(id)
}
