//! Ordinary rooms.

use super::Generator;
use super::corridors::Chamber;
use super::shapes::{MAX_WIDTH, Outline};
use crate::base::{Pos, Rect, Size};
use crate::content::{Layout, RoomShape};

/// Digs a room of one of the region's shapes somewhere in a plot, or in a grid over all of it.
pub fn build(generator: &mut Generator, plot: Rect) -> Chamber {
    let (random, region) = (generator.random(), generator.region);
    let space = plot.grown(-2);
    let shape = random.pick(region.rooms).copied().unwrap_or(RoomShape::Plain);
    // Other shapes lose their corners, so they need more of the plot to be recognisable.
    let least_percent = match (region.layout, shape) {
        (Layout::Grid, _) => 100,
        (_, RoomShape::Plain) => 50,
        _ => 75,
    };
    let length = |most: i32| random.between((most * least_percent / 100).max(most.min(4)), most);
    let size = Size { width: length(space.width().min(MAX_WIDTH)), height: length(space.height()) };
    let corner = space.min.offset(
        random.between(0, space.width() - size.width),
        random.between(0, space.height() - size.height),
    );
    let lit = !random.percent(generator.dark);
    let outline = Outline::new(shape, size, random);

    let placed = |pos: Pos| corner.offset(pos.x, pos.y);
    let local = outline.bounds();
    let bounds = Rect { min: placed(local.min), max: placed(local.max) };
    let room = generator.add_room(bounds, placed(outline.center()), None);
    for pos in local.tiles().filter(|&pos| outline.contains(pos)) {
        let tile = generator.paint(placed(pos), region.built_of.floor);
        (tile.room, tile.lit) = (Some(room), lit);
    }
    Chamber::room(plot, bounds)
}
