use eldritch_engine::base::{Pathfinder, Pos};
use eldritch_engine::game::stage::Floor;

use super::*;

/// The crossable tiles that cannot be walked to from a tile.
pub fn cut_off(floor: &Floor, from: Pos) -> Vec<Pos> {
    let crossable = |pos| {
        floor.tiles.get(pos).is_some_and(|tile| tile.ground.is_crossable())
            || floor.openers(pos).next().is_some()
    };
    let mut paths = Pathfinder::default();
    paths.flood(from, crossable, |_| false);
    floor
        .size()
        .bounds()
        .tiles()
        .filter(|&pos| crossable(pos) && !paths.reached().contains(pos))
        .collect()
}

#[test]
fn every_floor_is_connected_and_has_its_stairs_and_bosses() {
    crate::install();
    for campaign in CampaignId::all() {
        for (seed, depth) in (0..cases(4, 400))
            .flat_map(|seed| (1..=campaign.floors).map(move |depth| (seed, depth)))
        {
            let stage = Stage::on_floor(Setup::seeded(campaign, seed), depth);
            let (floor, what) =
                (&stage.world().floor, format!("{} seed {seed} floor {depth}", campaign.key()));
            assert_eq!(cut_off(floor, floor.info.start), [], "{what}");
            let down = floor.info.down.and_then(|down| floor.tiles[down].ground.stairs);
            assert_eq!(down, (depth < campaign.floors).then_some(Way::Down), "{what}");
            let bosses = campaign.get().index.monsters.iter().filter(|kind| {
                kind.lair.is_some() && kind.depth == Interval { min: depth, max: depth }
            });
            for &boss in bosses {
                assert_eq!(
                    floor.present().filter(|(_, actor)| actor.monster() == Some(boss)).count(),
                    1,
                    "{what}: {boss:?}"
                );
            }
        }
    }
}
