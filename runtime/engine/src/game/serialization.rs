//! A game to and from its stored form.
//!
//! Loading refuses only what play can never produce and the engine would index by, such as a creature
//! outside its floor. It puts no limit on counts and clocks: content can drive those to the ends of
//! their types, so the engine's arithmetic on them saturates.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Game;
use crate::base::{BoundedVec, Pos, Size};
use crate::content::{CampaignId, Id};
use crate::ops::{Sim, covers, disguises, meters, sight, stat_cache};
use crate::query::{Dice, Rigging};
use crate::systems::rewind;
use crate::world::{
    Actor, ActorId, Body, Floor, HERO, LETTERS, MAX_FLOORS, Object, Part, Place, Player, Regard,
    Tile, Tiles, World,
};

/// The fields of a save, in the order that the state hash depends on. It is generic so that writing can borrow them.
#[derive(Serialize, Deserialize)]
#[serde(rename = "World")]
struct Stored<S, P, F, Others, U> {
    campaign: CampaignId,
    seed: u64,
    turn: u32,
    streams: S,
    player: P,
    floor: F,
    #[serde(rename = "parked")]
    other_floors: Others,
    #[serde(default, rename = "echo")]
    undo: U,
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &World {
            campaign,
            seed,
            turn,
            ref player,
            ref floor,
            ref other_floors,
            ref undo,
            opacity: _,
            stat_caches: _,
        } = &self.sim.world;
        let streams = &self.sim.dice.streams;
        Stored { campaign, seed, turn, streams, player, floor, other_floors, undo }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { campaign, seed, turn, streams, player, floor, other_floors, undo } =
            Stored::deserialize(deserializer)?;
        // A floor reserves far more memory than it takes in a file, so their number is limited as they are read.
        let other_floors = BoundedVec::<Floor, MAX_FLOORS>::into_iter(other_floors).collect();
        let mut world = World {
            campaign,
            seed,
            turn,
            player,
            floor,
            other_floors,
            undo,
            opacity: Box::default(),
            stat_caches: Default::default(),
        };
        validate_world(&mut world).map_err(de::Error::custom)?;
        stat_cache::rebuild_floor(&mut world);
        sight::update_fov(&mut world);
        disguises::remember_posing_terrain(&mut world.floor);
        rewind::reserve(&mut world);
        Ok(Self { sim: Sim::new(world, Dice { streams, rigging: Rigging::default() }) })
    }
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(otherwise) }
}

fn validate_world(world: &mut World) -> Result<(), &'static str> {
    let campaign = world.campaign;

    validate_player_and_floor(campaign, &mut world.player, &mut world.floor)?;
    if let Some(snapshot) = &mut world.undo.snapshot {
        validate_player_and_floor(campaign, &mut snapshot.player, &mut snapshot.floor)?;
    }
    world.other_floors.iter_mut().try_for_each(|floor| {
        require(floor.actors.handle(HERO.slot()).is_none(), "a floor has no place for the hero")?;
        validate_floor(campaign, floor)
    })
}

fn validate_player_and_floor(
    campaign: CampaignId,
    player: &mut Player,
    floor: &mut Floor,
) -> Result<(), &'static str> {
    let is_hero = |actor: &Actor| matches!(actor.body, Body::Hero { .. });
    require(floor.actors.get(HERO).is_some_and(is_hero), "the hero is missing")?;
    let progress = &mut player.progress;
    let mut tiles = progress.scenes.iter().filter_map(|open| open.tile);
    require(tiles.all(|pos| floor.size().contains(pos)), "a scene is set outside its floor")?;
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
    let most = campaign.pantheon.as_ref().map_or(0, |pantheon| pantheon.max);
    for regard in &mut progress.gods {
        regard.favor.value = regard.favor.value.clamp(0, most);
        regard.anger.value = regard.anger.value.clamp(0, most);
    }
    player.fallen.creatures.iter_mut().for_each(|it| it.actor.meters.fit_to_campaign(campaign));
    let is_monster = player.fallen.creatures.iter().all(|fallen| !is_hero(&fallen.actor));
    let is_counted = player.fallen.items.iter().all(|(_, object)| object.count > 0);
    let lying = player.fallen.items.iter().filter_map(|(_, object)| match object.place {
        Place::Ground(pos) => Some(pos),
        Place::Pack { .. } | Place::Stock(_) | Place::Inside(_) | Place::Gone => None,
    });
    let mut places = player.fallen.creatures.iter().map(|it| it.actor.pos).chain(lying);
    let is_on_a_floor = places.all(|pos| Size::MAX.contains(pos));
    require(is_monster && is_counted && is_on_a_floor, "something has fallen that cannot")?;
    validate_floor(campaign, floor)
}

fn validate_floor(campaign: CampaignId, floor: &mut Floor) -> Result<(), &'static str> {
    let Floor { info, tiles, rooms, actors, objects, remembered, parts, .. } = floor;
    let (bounds, interior) = (tiles.size().bounds(), tiles.size().interior());
    require((1..=MAX_FLOORS as i32).contains(&info.depth), "a floor's number is out of range")?;
    let in_a_room = |tile: &Tile| tile.room.is_none_or(|room| usize::from(room) < rooms.len());
    require(tiles.cells().iter().all(in_a_room), "a tile is in a room that is not there")?;
    let is_placed =
        |part: &Part| usize::from(part.room) < rooms.len() && interior.contains(part.pos);
    require(parts.iter().all(is_placed), "a part of a machine is outside its floor")?;

    for actor in actors.values_mut() {
        actor.meters.fit_to_campaign(campaign);
        // Later content may have fewer phases.
        let last_phase = actor.true_kind().map_or(0, |kind| kind.phases.len().saturating_sub(1));
        actor.phase = actor.phase.min(last_phase as u16);
    }
    sort_covers_into_layers(tiles);
    // What a retired monster carried goes with it.
    objects.retain(|object| object.owner().is_none_or(|owner| actors.get(owner).is_some()));
    let things = || objects.iter().map(|(_, object)| object).chain(remembered.iter());
    let lying = things().filter_map(|object| match object.place {
        Place::Ground(pos) | Place::Stock(pos) | Place::Inside(pos) => Some(pos),
        Place::Pack { .. } | Place::Gone => None,
    });
    let marked =
        info.stalls.iter().map(|&(pos, _)| pos).chain(info.mirages.iter().map(|&(pos, _)| pos));
    let corners = rooms.iter().flat_map(|room| [room.bounds.min, room.bounds.max]);
    let goals = actors.iter().flat_map(|(_, Actor { mind, plan, windup, .. })| {
        [
            mind.goal,
            plan.home,
            plan.waypoint,
            windup.map(|windup| windup.from),
            windup.map(|windup| windup.at),
        ]
        .into_iter()
        .flatten()
    });
    let mut places = lying.chain(marked).chain(corners).chain(goals);
    require(places.all(|pos| bounds.contains(pos)), "something lies outside its floor")?;
    let standing_tiles =
        actors.iter().map(|(_, actor)| actor.pos).chain(rooms.iter().map(|room| room.center));
    let mut standing_tiles = standing_tiles.chain(info.down).chain([info.start]);
    require(
        standing_tiles.all(|pos: Pos| interior.contains(pos)),
        "someone stands outside the floor",
    )?;

    let has_valid_letter =
        |object: &Object| object.letter().is_none_or(|letter| LETTERS.contains(letter));
    require(
        things().all(|object| object.count > 0 && has_valid_letter(object)),
        "an item has no count or no letter",
    )
}

/// Fits the world, and the snapshot that a rewind would restore, to the content's current maximums
/// and bands.
pub(super) fn fit_to_content(world: &mut World) {
    if let Some(mut snapshot) = world.undo.snapshot.take() {
        let mut swap = |world: &mut World| {
            std::mem::swap(&mut world.player, &mut snapshot.player);
            std::mem::swap(&mut world.floor, &mut snapshot.floor);
        };
        swap(world);
        fit_meters(world);
        swap(world);
        world.undo.snapshot = Some(snapshot);
    }
    fit_meters(world);
    sight::update_fov(world);
}

fn fit_meters(world: &mut World) {
    stat_cache::rebuild_floor(world);
    let ids: Vec<ActorId> = world.floor.actors.iter().map(|(id, _)| id).collect();
    ids.into_iter().for_each(|id| meters::clamp_to_caps(world, id));
    for &meter in world.campaign.get().index.meters {
        meters::update_band(world, meter);
    }
    // A new band may lower a maximum in its turn.
    meters::clamp_to_caps(world, HERO);
}

/// Moves each cover to the layer that today's content gives it. A save of the first release has them all in one.
fn sort_covers_into_layers(tiles: &mut Tiles) {
    for pos in tiles.size().bounds().tiles() {
        if tiles[pos].is_covered() {
            let tile = &mut tiles[pos];
            let held = covers::LAYERS.map(|layer| tile.layer_mut(layer).take());
            held.into_iter()
                .flatten()
                .for_each(|(cover, amount)| *tile.layer_mut(cover.layer) = Some((cover, amount)));
        }
    }
}
