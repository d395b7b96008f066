//! A game to and from its stored form. Whatever the engine would index by is checked on the way in.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Game;
use crate::base::Pos;
use crate::content::*;
use crate::ops::{Sim, meters, sheet, sight};
use crate::systems::rewind;
use crate::world::*;

/// No count or clock of a real run comes near this, and sums of a few such numbers do not overflow.
const HUGE: i64 = 1 << 28;

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.sim.world.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut world = World::deserialize(deserializer)?;
        admit(&mut world).map_err(de::Error::custom)?;
        sheet::rebuild_floor(&mut world);
        sight::look(&mut world);
        rewind::reserve(&mut world);
        Ok(Self { sim: Sim::new(world) })
    }
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn modest(numbers: impl IntoIterator<Item = impl Into<i64>>) -> Result<(), &'static str> {
    require(
        numbers.into_iter().all(|number| number.into().abs() < HUGE),
        "a number is out of range",
    )
}

fn admit(world: &mut World) -> Result<(), &'static str> {
    let campaign = world.campaign;
    modest([world.turn])?;
    admit_present(campaign, &mut world.player, &mut world.floor)?;
    if let Some(moment) = &mut world.echo.held {
        modest([moment.turn])?;
        admit_present(campaign, &mut moment.player, &mut moment.floor)?;
    }
    world.parked.iter_mut().try_for_each(|floor| {
        floor.unpark();
        require(floor.actors.handle(HERO.slot()).is_none(), "a floor has no place for the hero")?;
        admit_floor(campaign, floor).map(|()| floor.park())
    })
}

fn admit_present(
    campaign: CampaignId,
    player: &mut Player,
    floor: &mut Floor,
) -> Result<(), &'static str> {
    let is_hero = |actor: &Actor| matches!(actor.body, Body::Hero { .. });
    require(floor.actors.get(HERO).is_some_and(is_hero), "the hero is missing")?;
    let progress = &mut player.progress;
    if floor.actors.get(progress.controlled).is_none() {
        progress.controlled = HERO;
    }
    progress.talents.retain(|talent| talent.campaign() == campaign);
    // Later content may have fewer bands, or more gods.
    progress.bands.retain(|(meter, band)| {
        meter.campaign() == campaign && usize::from(*band) < meter.bands.len()
    });
    for &god in campaign.get().index.gods {
        if progress.gods.iter().all(|regard| regard.god != god) {
            _ = progress.gods.try_push(Regard::new(god, god.hates.one_of.first().copied()));
        }
    }
    modest([progress.points, progress.deepest])?;
    modest([progress.kills, progress.floors_made, progress.restocks])?;
    modest(
        progress
            .gods
            .iter()
            .flat_map(|regard| [regard.favor, regard.anger])
            .flat_map(|gauge| [gauge.value, gauge.spent]),
    )?;
    modest(player.ledger.iter().map(|tally| tally.used))?;
    admit_floor(campaign, floor)
}

fn admit_floor(campaign: CampaignId, floor: &mut Floor) -> Result<(), &'static str> {
    let Floor { plan, tiles, rooms, actors, objects, recalled, ledger, .. } = floor;
    let (bounds, interior) = (tiles.size().bounds(), tiles.size().interior());
    require((1..=MAX_FLOORS as i32).contains(&plan.depth), "a floor's number is out of range")?;
    let in_a_room = |tile: &Tile| tile.room.is_none_or(|room| usize::from(room) < rooms.len());
    require(tiles.cells().iter().all(in_a_room), "a tile is in a room that is not there")?;

    actors.values_mut().for_each(|actor| actor.meters.reslot(campaign));
    // What a retired monster carried goes with it.
    objects.retain(|object| object.owner().is_none_or(|owner| actors.get(owner).is_some()));
    let things = || objects.iter().map(|(_, object)| object).chain(recalled.iter());
    let lying = things().filter_map(|object| match object.place {
        Place::Ground(pos) | Place::Stock(pos) | Place::Inside(pos) => Some(pos),
        Place::Pack { .. } | Place::Gone => None,
    });
    let marked =
        plan.stalls.iter().map(|&(pos, _)| pos).chain(plan.mirages.iter().map(|&(pos, _)| pos));
    let corners = rooms.iter().flat_map(|room| [room.bounds.min, room.bounds.max]);
    let goals = actors.iter().filter_map(|(_, actor)| actor.mind.goal);
    let mut places = lying.chain(marked).chain(corners).chain(goals);
    require(places.all(|pos| bounds.contains(pos)), "something lies outside its floor")?;
    let footings =
        actors.iter().map(|(_, actor)| actor.pos).chain(rooms.iter().map(|room| room.center));
    let mut footings = footings.chain(plan.down).chain([plan.start]);
    require(footings.all(|pos: Pos| interior.contains(pos)), "someone stands outside the floor")?;

    let lettered = |object: &Object| object.letter().is_none_or(|letter| LETTERS.contains(letter));
    require(
        things().all(|object| object.count > 0 && lettered(object)),
        "an item has no count or no letter",
    )?;
    modest(things().flat_map(|object| [object.count, object.used, object.loaded]))?;
    modest(
        ledger
            .iter()
            .map(|tally| tally.used)
            .chain(plan.favor_given.iter().map(|&(_, favor)| favor))
            .chain([plan.kills]),
    )?;
    actors.iter().try_for_each(|(_, actor)| {
        require(actor.energy.abs_diff(0) < 1 << 20, "a creature's energy is out of range")?;
        modest(actor.gains.iter().map(|&(_, gain)| gain))?;
        modest(actor.statuses.iter().flat_map(|held| [held.power, held.turns.unwrap_or(0)]))
    })
}

/// Fits the present, and the moment that a rewind would bring back, to today's maximums and bands.
pub(super) fn fit_to_content(world: &mut World) {
    if let Some(mut moment) = world.echo.held.take() {
        let mut swap = |world: &mut World| {
            std::mem::swap(&mut world.player, &mut moment.player);
            std::mem::swap(&mut world.floor, &mut moment.floor);
        };
        swap(world);
        fit_meters(world);
        swap(world);
        world.echo.held = Some(moment);
    }
    fit_meters(world);
    sight::look(world);
}

fn fit_meters(world: &mut World) {
    sheet::rebuild_floor(world);
    let ids: Vec<ActorId> = world.floor.actors.iter().map(|(id, _)| id).collect();
    ids.into_iter().for_each(|id| meters::clamp_to_caps(world, id));
    for &meter in world.campaign.get().index.meters {
        meters::update_band(world, meter);
    }
    // A new band may lower a maximum in its turn.
    meters::clamp_to_caps(world, HERO);
}
