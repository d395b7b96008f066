//! Which known tiles the hero can walk to, and what closes off the rest.

use eldritch_engine::base::{BitGrid, Pos};
use eldritch_engine::content::TerrainId;
use eldritch_engine::game::View;
use eldritch_engine::game::view::Passage;

pub struct Reachable {
    tiles: BitGrid,
}

impl Reachable {
    /// Floods the known map from the hero, through doors that open and across hazards.
    pub fn from_hero(view: View) -> Self {
        let mut tiles = BitGrid::default();
        let mut pending = vec![view.pos()];
        while let Some(pos) = pending.pop() {
            if tiles.insert(pos) {
                let is_open =
                    |&next: &Pos| view.passage(next).is_some_and(|way| blocker(way).is_none());
                pending.extend(pos.neighbors().filter(is_open));
            }
        }
        Self { tiles }
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.tiles.contains(pos)
    }

    /// Whether the hero can stand on a tile or beside it.
    pub fn touches(&self, pos: Pos) -> bool {
        self.contains(pos) || pos.neighbors().any(|next| self.contains(next))
    }

    /// The terrain, other than the region's walls, that stands between the hero and more of the floor.
    /// A door or the like is preferred to solid terrain, which is more often mere furniture.
    pub fn barrier(&self, view: View) -> Option<TerrainId> {
        let map = view.map();
        let leads_on = |pos: Pos| {
            pos.neighbors()
                .any(|next| !self.contains(next) && map.is_crossable(next) != Some(false))
        };
        let border =
            map.size().interior().tiles().filter(|&pos| self.touches(pos) && leads_on(pos));
        border
            .filter_map(|pos| blocker(view.passage(pos)?))
            .filter(|&terrain| terrain != view.region().built_of.wall)
            .min_by_key(|terrain| (terrain.opens.is_none() && terrain.bars.is_none(), *terrain))
    }
}

fn blocker(passage: Passage) -> Option<TerrainId> {
    if let Passage::Blocked(terrain) = passage { Some(terrain) } else { None }
}
