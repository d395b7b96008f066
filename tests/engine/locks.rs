//! What a hero with no key, and no eye for secrets, can still walk to.

use eldritch_engine::base::{Pathfinder, Pos};
use eldritch_engine::game::stage::Place;
use eldritch_engine::game::stage::{Floor, Object};

use super::*;

/// The tiles that can be walked to from the floor's start, over those that `admit`.
fn reached(floor: &Floor, allows: impl Fn(TerrainId) -> bool) -> Vec<Pos> {
    let mut paths = Pathfinder::default();
    let open = |pos| floor.tiles.get(pos).is_some_and(|tile| allows(tile.ground));
    paths.flood(floor.info.start, open, |_| false);
    paths.reached().iter().collect()
}

fn is_free(ground: TerrainId) -> bool {
    ground.is_crossable() && !ground.is_barrier()
}

/// Where an object lies, or where whoever carries it stands.
fn location(floor: &Floor, object: &Object) -> Option<Pos> {
    match object.place {
        Place::Ground(pos) | Place::Stock(pos) | Place::Inside(pos) => Some(pos),
        Place::Pack { owner, .. } => floor.actors.get(owner).map(|holder| holder.pos),
        Place::Gone => None,
    }
}

#[test]
fn no_lock_or_secret_bars_the_stairs_and_every_lock_has_a_key_on_the_near_side() {
    crate::install();
    for campaign in CampaignId::all() {
        if !campaign.get().index.terrain.iter().any(|terrain| terrain.is_barrier()) {
            continue;
        }
        for (seed, depth) in (0..cases(12, 2000))
            .flat_map(|seed| (1..=campaign.floors).map(move |depth| (seed, depth)))
        {
            let stage = Stage::on_floor(Setup::seeded(campaign, seed), depth);
            let (floor, what) =
                (&stage.world().floor, format!("{} seed {seed} floor {depth}", campaign.key()));
            let near = reached(floor, is_free);
            assert!(floor.info.down.is_none_or(|down| near.contains(&down)), "{what}");
            for key in floor.tiles.cells().iter().filter_map(|tile| tile.ground.key) {
                let mut keys = floor.objects.iter().filter(|(_, object)| object.kind == key);
                let at_hand = |object| location(floor, object).is_some_and(|at| near.contains(&at));
                assert!(keys.any(|(_, object)| at_hand(object)), "{what}");
            }
        }
    }
}
