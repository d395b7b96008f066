//! What a hero with no key, and no eye for secrets, can still walk to.

use eldritch_engine::base::{Pathfinder, Pos};
use eldritch_engine::game::stage::{Floor, Object};
use eldritch_engine::game::stage::{Place, World};

use super::*;

/// The tiles that can be walked to from the floor's start, over those that `admit`.
fn reached(floor: &Floor, admit: impl Fn(TerrainId) -> bool) -> Vec<Pos> {
    let mut paths = Pathfinder::default();
    let open = |pos| floor.tiles.get(pos).is_some_and(|tile| admit(tile.ground));
    paths.flood(floor.info.start, open, |_| false);
    paths.reached().iter().collect()
}

fn is_free(ground: TerrainId) -> bool {
    ground.is_crossable() && !ground.is_barrier()
}

/// Where an object lies, or where whoever carries it stands.
fn whereabouts(floor: &Floor, object: &Object) -> Option<Pos> {
    match object.place {
        Place::Ground(pos) | Place::Stock(pos) | Place::Inside(pos) => Some(pos),
        Place::Pack { owner, .. } => floor.actors.get(owner).map(|holder| holder.pos),
        Place::Gone => None,
    }
}

#[test]
fn no_lock_or_secret_bars_the_stairs_and_every_lock_has_a_key_on_the_near_side() {
    crate::install();
    let mut locks = 0;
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
                let at_hand =
                    |object| whereabouts(floor, object).is_some_and(|at| near.contains(&at));
                assert!(keys.any(|(_, object)| at_hand(object)), "{what}");
                locks += 1;
            }
        }
    }
    assert!(locks > 20 || CampaignId::named("rogue8").is_none(), "only {locks} locks");
}

/// The urns that hide a phylactery, and the phylacteries that are out of their urns and not the hero's.
fn hiding_places(world: &World) -> Vec<Pos> {
    let floor = &world.floor;
    let urns = floor.size().bounds().tiles();
    let urns = urns.filter(|&pos| floor.tiles[pos].ground.key() == "hiding_urn");
    let loose = floor.objects.iter().filter(|(_, object)| object.kind.key() == "phylactery");
    urns.chain(loose.filter_map(|(_, object)| whereabouts(floor, object))).collect()
}

/// Whether a lich here still cannot die, having checked that its phylactery can be reached if so.
#[track_caller]
fn lich_can_be_undone(world: &World, what: &str) -> bool {
    let floor = &world.floor;
    let mut statuses = floor.present().flat_map(|(_, actor)| &actor.statuses);
    if !statuses.any(|under| under.status.key() == "deathless") {
        return false;
    }
    let near = reached(floor, is_free);
    let is_held = floor.pack(HERO).any(|(_, object)| object.kind.key() == "phylactery");
    assert!(is_held || hiding_places(world).iter().any(|pos| near.contains(pos)), "{what}");
    true
}

#[test]
fn a_phylactery_is_hidden_where_it_can_be_walked_to() {
    crate::install();
    let Some(campaign) = CampaignId::named("rogue8") else { return };
    for (seed, depth) in (0..cases(40, 5000)).flat_map(|seed| [(seed, 4), (seed, 8)]) {
        let stage = Stage::from(Stage::on_floor(Setup::seeded(campaign, seed), depth).into_game());
        let what = format!("seed {seed} floor {depth}");
        assert!(lich_can_be_undone(stage.world(), &what), "{what} has no lich");
    }
}

#[test]
fn no_play_puts_a_phylactery_out_of_reach() {
    crate::install();
    let Some(campaign) = CampaignId::named("rogue8") else { return };
    let (health, mut checked) = (StatId::find(campaign, "max_hp").unwrap(), 0);
    for seed in 0..cases(6, 600) {
        let mut stage = Stage::on_floor(Setup::seeded(campaign, seed), [4, 8][seed as usize % 2]);
        stage.set_stat(HERO, health, 1000);
        let mut stage = Stage::from(stage.into_game());
        let view = stage.game().view();
        let mut bots = [Policy::Careful, Policy::Random].map(|policy| Bot::new(view, policy, None));
        for step in 0..900 {
            // The careful bot finds the phylactery. The random one then drops it, throws it or leaves with it.
            let floor = &stage.world().floor;
            let holds = floor.pack(HERO).any(|(_, object)| object.kind.key() == "phylactery");
            let bot = &mut bots[usize::from(holds || step % 100 >= 80)];
            let Some(command) = next(stage.game(), bot) else { break };
            if stage.step(command).is_ok() && stage.game().view().outcome().is_none() {
                let what = format!("seed {seed} step {step}: {command:?}");
                checked += u32::from(lich_can_be_undone(stage.world(), &what));
            }
        }
    }
    assert!(checked > 500, "only {checked} steps had a lich");
}
