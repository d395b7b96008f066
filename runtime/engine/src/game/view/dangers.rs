//! Why a tile is marked, in a form that can be put to the player.

use super::{View, Warning};
use crate::base::Pos;
use crate::content::TerrainId;
use crate::game::log::capitalized;

/// One reason for which a tile is marked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TileDanger {
    WindUp(Warning),
    /// Terrain with `warning`. If it is a cover that runs out, `turns` is what it has left on the turn `seen`.
    Terrain {
        terrain: TerrainId,
        turns: Option<u32>,
        seen: u32,
    },
}

impl TileDanger {
    /// The turns until it strikes, if that can be told. With 1, the player's next action is the last before it does.
    pub fn turns(&self) -> Option<u32> {
        match *self {
            Self::WindUp(warning) => Some(warning.turns),
            Self::Terrain { turns, .. } => turns,
        }
    }

    /// Whether two are the same danger, perhaps seen on other turns or on other tiles.
    pub fn is_same(&self, other: &Self) -> bool {
        let end = |turns: Option<u32>, seen: u32| turns.map(|turns| turns.saturating_add(seen));
        match (*self, *other) {
            (Self::WindUp(one), Self::WindUp(other)) => {
                (one.ability, one.due) == (other.ability, other.due)
            }
            (
                Self::Terrain { terrain, turns, seen },
                Self::Terrain { terrain: other, turns: other_turns, seen: other_seen },
            ) => (terrain, end(turns, seen)) == (other, end(other_turns, other_seen)),
            _ => false,
        }
    }

    /// "The Ogre's Smash lands here next turn." `place` is a word such as "here".
    pub fn sentence(&self, place: &str) -> String {
        match *self {
            Self::WindUp(Warning { ability, by, turns, .. }) => {
                let whose = by.map_or("something".into(), |by| by.who.the());
                capitalized(&format!("{whose}'s {} lands {place} {}.", ability.name, soon(turns)))
            }
            Self::Terrain { terrain, turns, .. } => {
                let name = terrain.name.to_lowercase();
                match turns {
                    Some(turns) => {
                        format!("Beware the {name} {place}: time is up {}.", soon(turns))
                    }
                    None => format!("Beware the {name} {place}."),
                }
            }
        }
    }
}

/// "next turn", or "in 3 turns".
pub fn soon(turns: u32) -> String {
    if turns <= 1 { "next turn".into() } else { format!("in {turns} turns") }
}

impl<'a> View<'a> {
    /// All that has marked a known tile.
    pub fn dangers_at(self, pos: Pos) -> impl Iterator<Item = TileDanger> + 'a {
        let (map, seen) = (self.map(), self.turn());
        let covers = map
            .cover_amounts(pos)
            .map(|(cover, left)| (cover, cover.gas.is_none().then_some(left.into())));
        let layers = map.ground(pos).map(|ground| (ground, None)).into_iter().chain(covers);
        let terrain = layers
            .filter(|(terrain, _)| terrain.warning)
            .map(move |(terrain, turns)| TileDanger::Terrain { terrain, turns, seen });
        self.warnings_at(pos).map(TileDanger::WindUp).chain(terrain)
    }

    /// Whichever of those strikes first.
    pub fn first_danger_at(self, pos: Pos) -> Option<TileDanger> {
        self.dangers_at(pos).min_by_key(|danger| danger.turns().unwrap_or(u32::MAX))
    }
}
