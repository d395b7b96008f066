//! What a failed scenario shows: the YAML line, what was found, the map and the log.

use eldritch_engine::content::*;
use eldritch_engine::game::stage::*;

use super::Case;
use super::play::{Failure, Play};

const LOG_LINES: usize = 25;
/// How much of a large floor is drawn on each side of the hero.
const MAP_REACH: (i32, i32) = (39, 10);

pub fn report(case: &Case, play: &Play, failures: &[Failure]) -> String {
    let world = play.world();
    let mut lines = vec![format!("scenario failed: {}", case.name)];
    for Failure { citation, found } in failures {
        lines.extend([
            format!("  --> {citation}"),
            format!("   | {}", citation.text),
            format!("   = {found}"),
        ]);
    }
    lines.push(format!("\nfloor {}, turn {}:", world.floor.info.depth, world.turn));
    lines.extend(map(play).map(|row| format!("  {row}")));
    for sign in std::iter::once('@').chain(play.names.signs()) {
        let now = play.names.target(world, sign).map(|target| describe(world, target));
        lines.push(format!("  {sign}: {}", now.unwrap_or_else(|gone| gone)));
    }
    lines.push("\nlog:".into());
    let entries = play.log.entries();
    let older = entries.len().saturating_sub(LOG_LINES);
    lines.extend(entries.skip(older).map(|entry| format!("  {:>4}  {entry}", entry.turn)));
    lines.join("\n") + "\n"
}

/// The true floor, with each named creature drawn as its name.
fn map(play: &Play) -> impl Iterator<Item = String> {
    let (world, (across, down)) = (play.world(), MAP_REACH);
    let (floor, hero) = (&world.floor, world.hero().pos);
    let sign = move |pos: Pos| {
        let tile = floor.tiles.get(pos)?;
        let creature = floor.actor_at(pos).map(|id| {
            let named = play.names.signs().find(|&sign| play.names.creature(world, sign) == Ok(id));
            named.unwrap_or(world.actor(id).monster().map_or('@', |kind| kind.glyph))
        });
        let item =
            || floor.objects_in(Place::Ground(pos)).last().map(|(_, object)| object.kind.glyph);
        creature.or_else(item).or(tile.layers().last().map(|terrain| terrain.glyph))
    };
    let row =
        move |y| (hero.x - across..=hero.x + across).filter_map(|x| sign(Pos::new(x, y))).collect();
    (hero.y - down..=hero.y + down).map(row).filter(|row: &String| !row.is_empty())
}

/// A creature, tile or item in the content's own ids.
pub fn describe(world: &World, target: Target) -> String {
    let object = |object: &Object| format!("{} {}", object.count, object.kind.key());
    let parts: Vec<String> = match target {
        Target::Object(id) => vec![object(world.object(id))],
        Target::Tile(pos) => {
            let layers = world.floor.tiles[pos].layers().map(|terrain| terrain.key().into());
            layers
                .chain(world.floor.objects_in(Place::Ground(pos)).map(|(_, lying)| object(lying)))
                .collect()
        }
        Target::Actor(id) => {
            let actor = world.actor(id);
            let meters = world
                .campaign
                .get()
                .index
                .meters
                .iter()
                .map(|&meter| (meter, actor.meters.get(meter)));
            let meters = meters
                .filter(|&(_, value)| value != 0)
                .map(|(meter, value)| format!("{} {value}", meter.key()));
            let statuses = actor.statuses.iter().map(|held| match held.turns {
                Some(turns) => format!("{} for {turns}", held.status.key()),
                None => held.status.key().into(),
            });
            let pack = world.floor.pack(id).map(|(_, held)| object(held));
            let kind = actor.monster().map_or("the hero", Id::key).into();
            std::iter::once(kind).chain(meters).chain(statuses).chain(pack).collect()
        }
    };
    parts.join(", ")
}
