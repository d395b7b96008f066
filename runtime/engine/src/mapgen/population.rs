//! Placing a floor's monsters and items.

use super::vaults::{self, Marker};
use super::{scope, spots};
use crate::base::{Pos, Random};
use crate::content::{Flag, Id, MonsterId};
use crate::ops::actors::{self, NewMonster};
use crate::ops::{Sim, items, movement};
use crate::query::{self, Drawn, Stream};
use crate::world::{ActorId, Alertness, Object, Place, Templates, World};

/// No monster is placed this close to the start, or to the hero.
pub const START_SAFE_RADIUS: i32 = 8;
/// No monster is placed this close to the stairs down, where the hero arrives from below.
const STAIRS_SAFE_RADIUS: i32 = 2;

pub fn fill_vaults(sim: &mut Sim, markers: &[Marker]) {
    // Owners go first, so that no follower takes their place.
    for marker in markers {
        if let &Marker::Owner(pos, kind) = marker {
            place(sim, kind, Templates::default(), pos, true);
        }
    }
    for marker in markers {
        let &Marker::VaultSign { pos, sign, in_lair } = marker else { continue };
        for lot in [&sign.monster, &sign.item].into_iter().flatten() {
            let mut leader = None;
            for drawn in scope().draw_lot(sim.rolling_on(Stream::Map), lot) {
                match drawn {
                    Drawn::Member { kind, templates, leads: false } => {
                        place_follower(sim, kind, templates, leader)
                    }
                    Drawn::Monster(kind, templates) | Drawn::Member { kind, templates, .. } => {
                        let asleep = in_lair || rolls_asleep(sim);
                        let world = &sim.world;
                        let is_free = |pos| world.floor.is_open(pos) && !is_near_hero(world, pos);
                        let spare = || {
                            spots::beside(&world.floor, random(sim), pos, |near| {
                                is_free(near) && spots::is_bare(&world.floor, near)
                            })
                        };
                        let pos = is_free(pos).then_some(pos).or_else(spare);
                        leader = pos.and_then(|pos| place(sim, kind, templates, pos, asleep));
                    }
                    _ => put(sim, drawn, Place::Ground(pos)),
                }
            }
        }
    }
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
            && let Some(pos) = home_for(sim, kind).or_else(anywhere)
        {
            let asleep = rolls_asleep(sim);
            place(sim, kind, Templates::default(), pos, asleep);
        }
    }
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
                    place_follower(sim, kind, templates, leader)
                }
                Drawn::Item(_) | Drawn::Terrain(_) | Drawn::Vault(_) => {}
            }
        }
    }
}

/// Places one of a mixed group on the free tile nearest to its leader, asleep if the leader is.
fn place_follower(sim: &mut Sim, kind: MonsterId, templates: Templates, leader: Option<ActorId>) {
    let Some((home, asleep)) =
        leader.map(|id| (sim.world.actor(id).pos, sim.world.actor(id).is_asleep()))
    else {
        return;
    };
    let suits = |world: &World, pos| {
        world.floor.is_open(pos)
            && !is_near_hero(world, pos)
            && !world.floor.tiles[pos].ground.hazard
    };
    if let Some(id) =
        movement::nearest(sim, home, suits).and_then(|pos| place(sim, kind, templates, pos, asleep))
    {
        sim.world.actor_mut(id).bond = leader;
    }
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
/// bare tile.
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
    at_home.or_else(|| spots::anywhere(&world.floor, random(sim), suits))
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
    random(sim).percent(sim.world.floor.info.region.asleep)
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
