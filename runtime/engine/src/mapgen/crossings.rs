//! Rivers and lakes, which cut through rooms and rock alike.
//!
//! They spare the vaults, and the tiles around the stairs and other fixtures. A corridor that one meets
//! becomes a bridge, and `bridges` then joins whatever else has been cut off.

use super::{Generator, bridges, spots};
use crate::base::{BitGrid, Dir, Pos, Random, Rect};
use crate::content::Crossing;

/// A river's course is tried this often for one that meets no vault.
const COURSES: usize = 6;
/// A river's sideways position and drift are kept in parts of a tile.
const PARTS: i32 = 16;

/// Each tile, with the way that the water runs on it.
type Bed = Vec<(Pos, Option<Dir>)>;

pub fn place_all(generator: &mut Generator) {
    let (region, mut gaps) = (generator.region, BitGrid::default());
    let lakes = region.lakes.iter().map(|it| (it, lake as fn(&Generator, Pos, i32) -> Bed));
    for (crossing, shape) in lakes.chain(region.rivers.iter().map(|it| (it, river as _))) {
        for _ in 0..generator.roll(&crossing.count) {
            let width = generator.roll(&crossing.width).clamp(1, 60);
            let in_the_way = |bed: &Bed| {
                bed.iter().filter(|(pos, _)| generator.in_vaults.contains(*pos)).count()
            };
            let mut best: Option<(usize, Bed)> = None;
            for _ in 0..COURSES {
                if best.as_ref().is_none_or(|(blocked, _)| *blocked > 0)
                    && let Some(through) = generator.find_spot(|_| true)
                {
                    let bed = shape(generator, through, width);
                    let tried = best.into_iter().chain([(in_the_way(&bed), bed)]);
                    best = tried.min_by_key(|(blocked, _)| *blocked);
                }
            }
            fill(generator, crossing, &best.unwrap_or_default().1, &mut gaps);
        }
    }
}

/// Winds from a tile to both edges of the floor, mostly along its length.
fn river(generator: &Generator, through: Pos, width: i32) -> Bed {
    let (random, size) = (generator.random(), generator.world.floor.size());
    let is_level = random.percent(65);
    let place =
        |along, aside| if is_level { Pos::new(along, aside) } else { Pos::new(aside, along) };
    let (source, ends) = (place(through.x, through.y), place(size.width - 2, size.height - 2));
    let steepest = if is_level { PARTS / 2 } else { PARTS };
    let drift = random.between(-steepest, steepest);
    let wander = |steps, drift| course(random, source.y, ends.y, steps, drift, steepest);
    let mut middles = wander(source.x - 1, -drift);
    middles.reverse();
    middles.push(source.y);
    middles.extend(wander(ends.x - source.x, drift));

    let downstream = if random.percent(50) { 1 } else { -1 };
    let mut bed = Vec::new();
    for (along, &middle) in (1..).zip(&middles) {
        let next = middles.get((along - 1 + downstream) as usize).unwrap_or(&middle);
        let flow = place(downstream, next - middle);
        let bank = middle - width / 2;
        bed.extend(
            (bank..bank + width).map(|aside| (place(along, aside), Dir::of(flow.x, flow.y))),
        );
    }
    bed
}

/// The middle of a river at each step from one, kept between 1 and `last`.
fn course(
    random: &Random,
    from: i32,
    last: i32,
    steps: i32,
    mut drift: i32,
    steepest: i32,
) -> Vec<i32> {
    let mut aside = from * PARTS;
    let mut step = |_| {
        let inward = if aside < 4 * PARTS {
            2
        } else if aside > (last - 3) * PARTS {
            -2
        } else {
            0
        };
        drift = (drift + random.between(-4, 4) + inward).clamp(-steepest, steepest);
        aside = (aside + drift).clamp(PARTS, last * PARTS);
        aside / PARTS
    };
    (0..steps).map(&mut step).collect()
}

/// An oval with some smaller ones on its shore. Tiles are taller than they are wide, so it has fewer rows.
fn lake(generator: &Generator, center: Pos, width: i32) -> Bed {
    let random = generator.random();
    let (across, down) = ((width * 2 / 5).max(1), (width / 5).max(1));
    let bay = |_| {
        let middle =
            center.offset(random.between(-across, across) * 2 / 3, random.between(-down, down));
        (middle, (across * 3 / 5).max(1), (down * 3 / 5).max(1))
    };
    let mut tiles = BitGrid::default();
    for (middle, across, down) in (0..4).map(bay).chain([(center, across, down)]) {
        let is_inside = |pos: &Pos| {
            let (x, y) = (2 * (pos.x - middle.x), 2 * (pos.y - middle.y));
            let (wide, tall) = (2 * across + 1, 2 * down + 1);
            (x * tall).pow(2) + (y * wide).pow(2) <= (wide * tall).pow(2)
        };
        let bounds = Rect { min: middle.offset(-across, -down), max: middle.offset(across, down) };
        let bounds = bounds.clipped(generator.world.floor.size().interior());
        bounds.tiles().filter(is_inside).for_each(|pos| _ = tiles.insert(pos));
    }
    tiles.iter().map(|pos| (pos, None)).collect()
}

/// Lays a crossing on its bed and bridges it. `gaps` holds the tiles of all crossings that cannot be walked on.
fn fill(generator: &mut Generator, crossing: &Crossing, bed: &Bed, gaps: &mut BitGrid) {
    let masonry = &generator.region.built_of;
    let wet = wet_tiles(generator, bed);
    for &(pos, flow) in bed.iter().filter(|(pos, _)| wet.contains(*pos)) {
        let is_midstream = Dir::STRAIGHT.iter().all(|&dir| wet.contains(pos.step(dir)));
        let ground = crossing.core.filter(|_| is_midstream).unwrap_or(crossing.terrain);
        let (old, is_safe) = (generator.tile(pos), spots::is_safe(ground));
        let is_corridor = old.room.is_none() && [masonry.floor, masonry.door].contains(&old.ground);
        let bridge =
            crossing.bridge.or((!is_safe).then_some(masonry.floor)).filter(|_| is_corridor);
        generator.paint(pos, bridge.unwrap_or(ground)).flow =
            flow.filter(|_| ground.flows.is_some());
        if bridge.is_some() || is_safe { gaps.remove(pos) } else { _ = gaps.insert(pos) }
    }
    // A door would be left standing by itself where its wall has gone.
    for pos in wet.iter().flat_map(|pos| Dir::STRAIGHT.map(|dir| pos.step(dir))) {
        if generator.tile(pos).ground == masonry.door && !generator.in_vaults.contains(pos) {
            generator.paint(pos, masonry.floor);
        }
    }
    let (start, bridge) =
        (generator.world.floor.info.start, crossing.bridge.unwrap_or(masonry.floor));
    for pos in bridges::join(generator, start, gaps, bridge) {
        let deep = crossing.core.filter(|_| spots::is_safe(crossing.terrain));
        generator.paint(pos, deep.unwrap_or(crossing.terrain));
    }
}

/// The tiles of a bed that can be flooded. A stretch that a vault has cut off in the rock stays dry.
fn wet_tiles(generator: &Generator, bed: &Bed) -> BitGrid {
    let (interior, wall) =
        (generator.world.floor.size().interior(), generator.region.built_of.wall);
    let is_spared = |pos: Pos| {
        !interior.contains(pos)
            || generator.kept_clear.contains(pos)
            || pos.neighbors().any(|near| generator.in_vaults.contains(near))
    };
    let (mut dry, mut frontier) = (BitGrid::default(), Vec::new());
    for &(pos, _) in bed.iter().filter(|(pos, _)| !is_spared(*pos)) {
        dry.insert(pos);
        frontier.extend((generator.tile(pos).ground != wall).then_some(pos));
    }
    let mut wet = BitGrid::default();
    while let Some(pos) = frontier.pop() {
        if wet.insert(pos) {
            frontier
                .extend(pos.neighbors().filter(|&near| dry.contains(near) && !wet.contains(near)));
        }
    }
    wet
}
