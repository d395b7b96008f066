//! Undoing a turn.

use crate::base::Size;
use crate::content::*;
use crate::ops::*;
use crate::query::{EventContext, Scope};
use crate::world::*;

/// Makes room for a moment to be kept. This allocates, so a run does it as it starts or loads.
pub fn reserve(world: &mut World) {
    if world.echo.held.is_none() {
        let floor = Floor::solid(1, world.floor.info.region, Size::default());
        world.echo.spare = Some(Box::new(Moment { turn: 0, player: Player::default(), floor }));
    }
}

/// Keeps the present moment, if the hero could come back to it.
pub fn remember(world: &mut World) {
    world.echo.forget();
    if world.hero().sheet.rewinds
        && let Some(mut moment) = world.echo.spare.take()
    {
        moment.turn = world.turn;
        moment.player.copy_from(&world.player);
        moment.floor.copy_from(&world.floor);
        world.echo.held = Some(moment);
    }
}

/// The streams of chance go on, so that the turn need not fall out the same way again.
pub fn go_back(sim: &mut Sim, paid_for: Option<AbilityId>) {
    let world = &mut sim.world;
    let Some(moment) = &world.echo.held else { return };
    world.turn = moment.turn;
    world.player.copy_from(&moment.player);
    world.floor.copy_from(&moment.floor);
    world.echo.forget();
    sheet::rebuild_floor(world);
    sim.tell(Event::Rewound);
    if let Some(ability) = paid_for {
        let scope = Scope { about: EventContext::of_ability(ability), ..Scope::of(HERO) };
        limits::charge(sim, &scope, &ability.get().action);
    }
}
