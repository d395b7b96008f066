//! Which known tiles the hero can walk to, and what closes off the rest.

use eldritch_engine::assist::Hazards;
use eldritch_engine::base::{BitGrid, Pos};
use eldritch_engine::content::TerrainId;
use eldritch_engine::game::view::Passage;

use crate::view::View;

pub struct Reachable {
    tiles: BitGrid,
    hazards: BitGrid,
    /// The same tiles, nearest first, each with its steps from the hero.
    distances: Vec<(Pos, u32)>,
}

impl Reachable {
    /// Floods the known map from the hero, through doors that open and across hazards.
    pub fn from_hero(view: View) -> Self {
        let (mut tiles, mut hazards) = (BitGrid::default(), BitGrid::default());
        let (mut distances, mut done) = (vec![(view.pos(), 0)], 0);
        tiles.insert(view.pos());
        while let Some(&(pos, distance)) = distances.get(done) {
            done += 1;
            for next in pos.neighbors() {
                if !tiles.contains(next)
                    && let Some(passage) = view.passage(next)
                    && blocker(passage).is_none()
                {
                    tiles.insert(next);
                    distances.push((next, distance + 1));
                    if !Hazards::Avoid.allows(passage) {
                        hazards.insert(next);
                    }
                }
            }
        }
        Self { tiles, hazards, distances }
    }

    pub fn with_distances(&self) -> impl Iterator<Item = (Pos, u32)> + '_ {
        self.distances.iter().copied()
    }

    pub fn is_hazard(&self, pos: Pos) -> bool {
        self.hazards.contains(pos)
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
