//! The `rewind` effect, which undoes the hero's last turn.
//!
//! While the hero has an ability that rewinds, the player and the current floor are copied before
//! each command that takes a turn. Rewinding copies them back and rebuilds the caches. Only one
//! snapshot is kept, and changing floor discards it. Its memory is reserved ahead and reused, so a
//! turn does not allocate. Of the tiles, only the rows that have changed are copied again.
//!
//! The random streams are not rewound, so the turn can go differently. The ability's costs are paid
//! again afterwards, because restoring the snapshot refunds them.

use crate::base::Size;
use crate::content::{AbilityId, Id};
use crate::ops::{Sim, limits, stat_cache};
use crate::query::{EventContext, Scope};
use crate::world::{Event, Floor, HERO, Player, UndoSnapshot, World};

/// Reserves the memory for a snapshot. This allocates, so a run does it as it starts or loads.
pub fn reserve(world: &mut World) {
    if world.undo.snapshot.is_none() {
        let floor = Floor::solid(1, world.floor.info.region, Size::default());
        world.undo.spare =
            Some(Box::new(UndoSnapshot { turn: 0, player: Player::default(), floor }));
    }
}

/// Takes a snapshot, if the hero has an ability that could return to it.
pub fn take_snapshot(world: &mut World) {
    world.undo.clear();
    if world.stat_cache(HERO).rewinds
        && let Some(mut snapshot) = world.undo.spare.take()
    {
        snapshot.turn = world.turn;
        snapshot.player.copy_from(&world.player);
        snapshot.floor.copy_contents_from(&world.floor);
        world.floor.tiles.update_copy(&mut snapshot.floor.tiles);
        world.undo.snapshot = Some(snapshot);
    }
}

/// Restores the snapshot, if there is one, and charges again for the ability that asked for it.
pub fn restore_snapshot(sim: &mut Sim, paid_for: Option<AbilityId>) {
    let world = &mut sim.world;
    let Some(snapshot) = &world.undo.snapshot else { return };
    world.turn = snapshot.turn;
    world.player.copy_from(&snapshot.player);
    world.floor.copy_contents_from(&snapshot.floor);
    world.floor.tiles.copy_from(&snapshot.floor.tiles);
    world.undo.clear();
    stat_cache::rebuild_floor(world);
    sim.emit(Event::Rewound);
    if let Some(ability) = paid_for {
        let scope = Scope { context: EventContext::of_ability(ability), ..Scope::of(HERO) };
        limits::charge(sim, &scope, &ability.get().action);
    }
}
