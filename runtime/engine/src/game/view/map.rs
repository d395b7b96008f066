//! Floors as the hero sees and remembers them.

use super::{Area, Passage, Stance, View};
use crate::base::{Pos, Size};
use crate::content::{AbilityId, Aim, GodId, Id, RegionId, TerrainId, Way};
use crate::query;
use crate::world::{Floor, ItemView, Place, Room, Tile, World};

/// One visited floor.
#[derive(Clone, Copy)]
pub struct MapView<'a> {
    pub(super) world: &'a World,
    pub(super) floor: &'a Floor,
    /// Whether the hero is on it.
    here: bool,
}

/// A known tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileView {
    pub ground: TerrainId,
    /// The cover that shows on top. Covers come and go, so they are seen but not remembered.
    pub cover: Option<TerrainId>,
    /// In view now, and not only remembered.
    pub visible: bool,
    /// In view, and lit by something other than the hero's own light.
    pub lit: bool,
    /// Known to be about to be struck: by a wind-up, or as terrain with `warning` says.
    pub marked: bool,
}

/// A known tile that is worth travelling to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landmark {
    pub pos: Pos,
    pub terrain: TerrainId,
    pub kind: LandmarkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LandmarkKind {
    Stairs(Way),
    Shop,
    /// Terrain that can be used, such as an altar or a chest.
    Feature,
}

impl<'a> MapView<'a> {
    pub fn depth(self) -> i32 {
        self.floor.info.depth
    }

    pub fn size(self) -> Size {
        self.floor.size()
    }

    pub fn region(self) -> RegionId {
        self.floor.info.region
    }

    #[inline]
    pub fn is_visible(self, pos: Pos) -> bool {
        self.here && self.floor.cache.visible.contains(pos)
    }

    /// What the ground looks like, or did when it was last seen.
    #[inline]
    pub fn ground(self, pos: Pos) -> Option<TerrainId> {
        let remembered = self.floor.tiles.get(pos)?.remembered?;
        let mirage = self.floor.info.mirages.iter().find(|(at, _)| *at == pos);
        Some(mirage.map_or(remembered, |&(_, terrain)| terrain))
    }

    /// As `ground`, for the maps that never lie.
    pub fn true_ground(self, pos: Pos) -> Option<TerrainId> {
        self.floor.tiles.get(pos)?.remembered
    }

    /// The cover that shows on top.
    #[inline]
    pub fn cover(self, pos: Pos) -> Option<TerrainId> {
        self.covers(pos).next_back()
    }

    /// Every cover on a tile that is in view, with the one that shows on top last.
    #[inline]
    pub fn covers(self, pos: Pos) -> impl DoubleEndedIterator<Item = TerrainId> + use<> {
        self.cover_amounts(pos).map(|(cover, _)| cover)
    }

    /// As `covers`, each with its turns left or, for a gas, its volume.
    #[inline]
    pub fn cover_amounts(
        self,
        pos: Pos,
    ) -> impl DoubleEndedIterator<Item = (TerrainId, u16)> + use<> {
        let tile =
            self.floor.tiles.get(pos).filter(|tile| tile.is_covered() && self.is_visible(pos));
        tile.map(Tile::cover_amounts).unwrap_or_default()
    }

    /// Whether a tile in view is about to be struck, or a known one is of terrain that warns.
    #[inline]
    pub fn is_marked(self, pos: Pos) -> bool {
        let is_under_hero =
            || self.floor.actors.get(crate::world::HERO).is_some_and(|hero| hero.pos == pos);
        self.floor.is_marked(pos) && (self.is_visible(pos) || is_under_hero())
            || self.ground(pos).is_some_and(|ground| ground.warning)
    }

    pub fn tile(self, pos: Pos) -> Option<TileView> {
        let (ground, visible) = (self.ground(pos)?, self.is_visible(pos));
        let lit = visible && self.floor.tiles[pos].is_lit();
        Some(TileView { ground, cover: self.cover(pos), visible, lit, marked: self.is_marked(pos) })
    }

    /// Whether a known tile can be crossed, which no mirage changes.
    #[inline]
    pub fn is_crossable(self, pos: Pos) -> Option<bool> {
        Some(self.floor.tiles.get(pos)?.remembered?.is_crossable())
    }

    /// Whether a tile is unknown, or is in a room that the hero knows of only from a map.
    #[inline]
    pub fn is_unexplored(self, pos: Pos) -> bool {
        let Some(tile) = self.floor.tiles.get(pos) else { return true };
        let is_unentered = |room| !self.floor.rooms[usize::from(room)].entered;
        tile.remembered.is_none_or(|ground| {
            self.floor.info.mapped
                && tile.room.is_some_and(is_unentered)
                && ground.is_way()
                && !ground.hazard
        })
    }

    /// The items on the ground, as they were last seen.
    pub fn items(self) -> impl Iterator<Item = (Pos, ItemView)> + 'a {
        self.items_where(|_| true)
    }

    /// As `items`, on the tiles that `picks` chooses.
    pub fn items_where(
        self,
        picks: impl Fn(Pos) -> bool + 'a,
    ) -> impl Iterator<Item = (Pos, ItemView)> + 'a {
        self.floor.remembered.iter().filter_map(move |object| match object.place {
            Place::Ground(pos) if picks(pos) => Some((pos, query::item_view(self.world, object))),
            _ => None,
        })
    }

    pub fn landmark(self, pos: Pos) -> Option<Landmark> {
        let terrain = self.ground(pos)?;
        let vendors = self.world.campaign.get().index.vendors;
        let kind = match terrain.stairs {
            Some(way) => LandmarkKind::Stairs(way),
            None if terrain.is_usable() && terrain.opens.is_none() => LandmarkKind::Feature,
            None if vendors.iter().any(|vendor| vendor.terrain == terrain) => LandmarkKind::Shop,
            None => return None,
        };
        Some(Landmark { pos, terrain, kind })
    }

    /// Every known landmark, row by row.
    pub fn landmarks(self) -> impl Iterator<Item = Landmark> + 'a {
        self.size().bounds().tiles().filter_map(move |pos| self.landmark(pos))
    }

    /// The god to whom a known tile is dedicated.
    pub fn god_at(self, pos: Pos) -> Option<GodId> {
        self.floor.info.patron.filter(|_| self.ground(pos).is_some_and(|ground| ground.dedicated))
    }

    /// The god whose temple is on this floor, once the hero has been inside it.
    pub fn patron(self) -> Option<GodId> {
        let is_temple = |room: &Room| room.entered && room.vault.is_some_and(|vault| vault.temple);
        self.floor.info.patron.filter(|_| self.floor.rooms.iter().any(is_temple))
    }
}

impl<'a> View<'a> {
    /// The floor that the hero is on.
    pub fn map(self) -> MapView<'a> {
        MapView { world: self.world, floor: &self.world.floor, here: true }
    }

    /// Every floor that is remembered: the hero's own, then the others in no particular order.
    pub fn floors(self) -> impl Iterator<Item = MapView<'a>> + 'a {
        let world = self.world;
        let others =
            world.other_floors.iter().map(move |floor| MapView { world, floor, here: false });
        std::iter::once(self.map()).chain(others)
    }

    pub fn in_view(self) -> &'a crate::base::BitGrid {
        &self.world.floor.cache.visible
    }

    /// The tiles in view, row by row.
    pub fn visible_tiles(self) -> impl Iterator<Item = Pos> + 'a {
        self.world.floor.cache.visible.iter()
    }

    /// The tiles in view that are marked or have a cover.
    pub fn marked_or_covered_tiles(self) -> impl Iterator<Item = Pos> + 'a {
        let (map, cache) = (self.map(), &self.world.floor.cache);
        self.visible_tiles().filter(move |&pos| {
            cache.marked.contains(pos)
                || map.cover(pos).is_some()
                || map.ground(pos).is_some_and(|ground| ground.warning)
        })
    }

    /// How the hero would fare on a tile, if it is known.
    pub fn passage(self, pos: Pos) -> Option<Passage> {
        let map = self.map();
        let ground = map.ground(pos)?;
        Some(match map.size().interior().contains(pos) {
            true if query::lacks_key(self.world, self.me(), pos, ground) => {
                Passage::Blocked(ground)
            }
            true => self.passage_over(ground, map.covers(pos)),
            false => Passage::Blocked(ground),
        })
    }

    /// How the hero would fare on such terrain, anywhere but at the floor's edge.
    pub fn passage_over(
        self,
        ground: TerrainId,
        covers: impl IntoIterator<Item = TerrainId>,
    ) -> Passage {
        query::passage(self.world, self.me(), ground, covers)
    }

    /// What can be done with the terrain underfoot and beside, as the parts of `Command::Interact`.
    pub fn interactions(self) -> impl Iterator<Item = (Pos, AbilityId)> + 'a {
        let near = std::iter::once(self.pos()).chain(self.pos().neighbors());
        near.flat_map(move |pos| {
            let layers = self.map().ground(pos).into_iter().chain(self.map().covers(pos));
            layers.flat_map(|terrain| terrain.get().actions).map(move |&action| (pos, action))
        })
    }

    /// The abilities that the ground underfoot grants.
    pub fn terrain_abilities(self) -> &'static [AbilityId] {
        self.map().ground(self.pos()).map_or(&[], |ground| ground.get().rule_set.grant)
    }

    /// Whether anything can be done with the terrain underfoot or beside.
    pub fn can_interact(self) -> bool {
        self.interactions().next().is_some() || !self.terrain_abilities().is_empty()
    }

    /// What an aim would cover, going by the known tiles and the creatures in view.
    pub fn preview(self, aim: &Aim, to: Pos) -> Area {
        let map = self.map();
        let stops = |terrain: TerrainId| terrain.solid || terrain.opens.is_some();
        let blocked = |pos| {
            !map.size().contains(pos)
                || map.ground(pos).is_some_and(stops)
                || map.covers(pos).any(stops)
        };
        let occupant = |pos| self.seen_at(pos).map(|id| self.stance(id) == Stance::Foe);
        query::trace(aim, self.pos(), to, blocked, occupant)
    }
}
