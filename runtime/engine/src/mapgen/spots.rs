//! Finding a tile for something.

use crate::base::{Pos, Random, Rect};
use crate::content::TerrainId;
use crate::world::{Floor, Room};

/// How many tiles are tried at random before all are searched.
const TRIES: usize = 40;

/// A random tile of an ordinary room that suits, if there is any.
pub fn anywhere(floor: &Floor, random: &Random, suits: impl Fn(Pos) -> bool) -> Option<Pos> {
    // The bounds of a cave can take in a vault.
    let is_ordinary = |room: u8| floor.rooms[usize::from(room)].vault.is_none();
    let suits = |pos: &Pos| floor.tiles[*pos].room.is_some_and(is_ordinary) && suits(*pos);
    let tries = (0..TRIES).filter_map(|_| random.pick(&floor.rooms));
    let mut guesses = tries.filter(|room| room.vault.is_none()).map(|Room { bounds, .. }| {
        let Rect { min, max } = *bounds;
        Pos::new(random.between(min.x, max.x), random.between(min.y, max.y))
    });
    guesses.find(suits).or_else(|| {
        let rooms = floor.rooms.iter().filter(|room| room.vault.is_none());
        random
            .weighted(rooms.flat_map(|room| room.bounds.tiles()).filter(suits).map(|pos| (pos, 1)))
    })
}

/// A tile that suits, as close as can be to another and in the same room.
pub fn beside(
    floor: &Floor,
    random: &Random,
    center: Pos,
    suits: impl Fn(Pos) -> bool,
) -> Option<Pos> {
    const FARTHEST: i32 = 5;

    (1..=FARTHEST).find_map(|radius| {
        let ring = Rect::around(center, radius).clipped(floor.size().interior()).tiles();
        let open = ring.filter(|&pos| {
            pos.distance(center) == radius
                && floor.tiles[pos].room == floor.tiles[center].room
                && suits(pos)
        });
        random.weighted(open.map(|pos| (pos, 1)))
    })
}

/// Whether terrain can be walked over with no harm. A door counts, whatever it asks for.
pub fn is_safe(ground: TerrainId) -> bool {
    ground.is_crossable() && !ground.hazard && (ground.bars.is_none() || ground.opens.is_some())
}

/// Whether a tile is safe, open ground. Stairs, stalls and usable terrain do not count, because a
/// monster or item would hide them.
pub fn is_bare(floor: &Floor, pos: Pos) -> bool {
    let (tile, info) = (&floor.tiles[pos], &floor.info);
    let ground = tile.ground;
    is_safe(ground)
        && !tile.is_obstacle()
        && ground.stairs.is_none()
        && !ground.is_usable()
        && pos != info.start
        && floor.stall_at(pos).is_none()
}

/// Whether the safe tiles around one stay joined without it, even for a walker who takes no diagonal steps.
pub fn can_be_passed(floor: &Floor, pos: Pos) -> bool {
    const RING: [(i32, i32); 8] =
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
    let safe = RING.map(|(dx, dy)| is_safe(floor.tiles[pos.offset(dx, dy)].ground));
    (0..8).filter(|&at| safe[at] && !safe[(at + 1) % 8]).count() <= 1
}
