//! Ordinary rooms.

use super::Site;
use super::corridors::Chamber;
use super::shapes::{MAX_WIDTH, Outline};
use crate::base::{Pos, Rect, Size};
use crate::content::RoomShape;

/// Digs a room of one of the region's shapes somewhere in a plot.
pub fn build(site: &mut Site, plot: Rect) -> Chamber {
    let (random, region) = (site.random(), site.region);
    let space = plot.grown(-2);
    let shape = random.pick(region.rooms).copied().unwrap_or(RoomShape::Plain);
    // Other shapes lose their corners, and need more of the plot to read as what they are.
    let least_percent = if shape == RoomShape::Plain { 50 } else { 75 };
    let length = |most: i32| random.between((most * least_percent / 100).max(most.min(4)), most);
    let size = Size { width: length(space.width().min(MAX_WIDTH)), height: length(space.height()) };
    let corner = space.min.offset(
        random.between(0, space.width() - size.width),
        random.between(0, space.height() - size.height),
    );
    let lit = !random.percent(region.dark);
    let outline = Outline::new(shape, size, random);

    let placed = |pos: Pos| corner.offset(pos.x, pos.y);
    let local = outline.bounds();
    let bounds = Rect { min: placed(local.min), max: placed(local.max) };
    let room = site.add_room(bounds, placed(outline.center()), None);
    for pos in local.tiles().filter(|&pos| outline.contains(pos)) {
        let tile = site.paint(placed(pos), region.built_of.floor);
        (tile.room, tile.lit) = (Some(room), lit);
    }
    Chamber::room(plot, bounds)
}
