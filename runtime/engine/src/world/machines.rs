//! The working parts of the vaults on a floor, and the locks that have keys of their own.
//!
//! A vault's legend says what each sign does. The floor keeps only where the parts are and whether they
//! have been worked, and each tile that can change keeps its sign.

use serde::{Deserialize, Serialize};

use super::{ActorId, Floor, Object, ObjectId, is_default};
use crate::base::{BoundedVec, Pos, Size};
use crate::content::{Id, TerrainId, VaultSign};

pub type Parts = BoundedVec<Part, { Size::MAX.area() }>;

/// A plate, lever, prize, guardian or captive.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Part {
    /// Its vault, as an index in the floor's `rooms`.
    pub room: u8,
    pub sign: char,
    /// Where it was placed.
    pub pos: Pos,
    pub state: PartState,
    #[serde(default, skip_serializing_if = "is_default")]
    pub actor: Option<ActorId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub object: Option<ObjectId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PartState {
    Ready,
    /// It has been used, and makes its changes once the action is over.
    Sprung,
    Worked,
}

/// Names the doors of one placed vault, and the keys that belong to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LockId {
    pub depth: i32,
    /// How many floors had been made with its own, since a floor can be made again.
    pub floor: u32,
    pub room: u8,
}

impl Floor {
    /// What the legend says of a part, unless the content has changed since it was placed.
    pub fn meaning(&self, part: &Part) -> Option<&'static VaultSign> {
        self.rooms[usize::from(part.room)].vault?.get().meaning(part.sign)
    }

    /// The parts that have not been worked.
    pub fn ready_parts(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(|part| part.state == PartState::Ready)
    }

    /// Where a part is now. A creature may have moved.
    pub fn place_of(&self, part: &Part) -> Pos {
        part.actor.and_then(|id| self.actors.get(id)).map_or(part.pos, |actor| actor.pos)
    }

    /// The vault that a tile is in, its walls included, as an index in `rooms`.
    pub fn vault_at(&self, pos: Pos) -> Option<u8> {
        let mut rooms = self.rooms.iter();
        let index =
            rooms.position(|room| room.vault.is_some() && room.bounds.grown(1).contains(pos));
        index.map(|index| index as u8)
    }

    /// Whether a vault has parts, or keys of its own.
    pub fn is_machine(&self, room: u8) -> bool {
        self.rooms[usize::from(room)].lock.is_some()
            || self.parts.iter().any(|part| part.room == room)
    }

    /// The tiles of a sign of a vault, those that lie elsewhere included.
    pub fn tiles_of_sign(&self, room: u8, sign: char) -> impl Iterator<Item = Pos> {
        let walls = self.rooms[usize::from(room)].bounds.grown(1).clipped(self.size().interior());
        let away = self.parts.iter().filter(move |it| it.room == room && !walls.contains(it.pos));
        let tiles = walls.tiles().chain(away.map(|part| part.pos));
        tiles.filter(move |&pos| char::from(self.tiles[pos].sign) == sign)
    }

    /// The changes that a part makes when it is worked. A sign that comes later in the legend, and has
    /// been worked already, keeps the ground that it has laid.
    pub fn changes_of(&self, part: Part) -> impl Iterator<Item = (char, TerrainId)> {
        let legend = self.rooms[usize::from(part.room)].vault.map_or(&[][..], |it| it.get().legend);
        let is_worked = move |sign: char| {
            let mut own = self.parts.iter().filter(|it| (it.room, it.sign) == (part.room, sign));
            own.any(|it| it.state == PartState::Worked)
        };
        let is_overruled = move |changed: char| {
            let later = legend.iter().skip_while(|(sign, _)| *sign != part.sign).skip(1);
            let mut laid =
                later.filter(|(sign, _)| is_worked(*sign)).flat_map(|(_, it)| it.changes);
            laid.any(|(sign, terrain)| *sign == changed && terrain.lasts.is_none())
        };
        let changes = self.meaning(&part).map_or(&[][..], |meaning| meaning.changes);
        changes.iter().copied().filter(move |(sign, to)| to.lasts.is_some() || !is_overruled(*sign))
    }

    /// The parts that would open a tile which cannot be walked on.
    pub fn openers(&self, pos: Pos) -> impl Iterator<Item = &Part> {
        let tile = self.tiles.get(pos).filter(|tile| tile.sign != 0);
        let gate = tile.filter(|tile| !tile.ground.is_firm() || tile.ground.key.is_some());
        let gate = gate.and_then(|tile| Some((self.vault_at(pos)?, char::from(tile.sign))));
        gate.into_iter().flat_map(move |(room, sign)| {
            self.ready_parts().filter(move |part| {
                part.room == room
                    && self.changes_of(**part).any(|(it, to)| it == sign && to.is_way())
            })
        })
    }

    /// The lock of a door whose vault holds its key.
    pub fn lock_at(&self, pos: Pos) -> Option<LockId> {
        let key = self.tiles.get(pos)?.ground.key?;
        let room = &self.rooms[usize::from(self.vault_at(pos)?)];
        room.lock.filter(|_| room.vault.is_some_and(|vault| vault.keys.contains(&key)))
    }

    /// Whether an item is a key that opens the door on a tile.
    pub fn unlocks(&self, object: &Object, pos: Pos) -> bool {
        self.tiles[pos].ground.key == Some(object.kind) && object.fits == self.lock_at(pos)
    }
}

impl crate::content::Terrain {
    /// Whether it is lasting ground that can be walked on with no key.
    pub fn is_way(&self) -> bool {
        self.is_firm() && self.key.is_none() && self.lasts.is_none()
    }
}
