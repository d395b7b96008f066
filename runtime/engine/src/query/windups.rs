//! The tiles that a wind-up marks, to warn of where it will land.

use super::aim::landing_area;
use super::{FixedDice, Scope};
use crate::base::BitGrid;
use crate::content::{Amount, CoreMeter, Crowd, Effect, MeterId, Role, Selector, Step, Who};
use crate::world::{ActorId, WindUp, World};

/// The tiles that a wind-up's aim covers, and those that its steps reach. One that follows its victim marks none.
pub fn marked_tiles(world: &World, user: ActorId, windup: &WindUp) -> Option<BitGrid> {
    let action = &windup.ability.action;
    let area = if action.aim.is_some() { Some(landing_area(&world.floor, windup)?) } else { None };
    let center = area.as_ref().map_or(windup.from, |area| area.center);
    let scope = Scope {
        power: windup.power,
        god: windup.god,
        tile: Some(center),
        focus: Some(center),
        area: area.as_ref(),
        ..Scope::of(user)
    };
    let mut marked = area.as_ref().map_or_else(BitGrid::default, |area| area.tiles.clone());
    mark_steps(world, &scope, action.steps, &mut marked);
    Some(marked)
}

/// Marks where steps look for victims, and where they paint a hazard. What spreads onward from a victim, or
/// is nested under an `if`, is left out, because it depends on where creatures stand when the steps run. A blast that
/// goes off only on an occupied tile is dodged by one step, and so marks only that tile.
fn mark_steps(world: &World, scope: &Scope, steps: &[Step], marked: &mut BitGrid) {
    let eval = world.fixed(FixedDice::High);
    for step in steps {
        let inner = match step.effect {
            Effect::Do { steps } | Effect::OneOf { steps } if step.condition.is_none() => steps,
            _ => &[],
        };
        let Some(selector) = step.to else {
            mark_steps(world, scope, inner, marked);
            continue;
        };
        // `other` is whoever will be standing where the aim lands.
        let fixed = |role| if role == Role::Other { Role::Tile } else { role };
        let (who, marks_tiles) = match selector.who {
            Who::Creatures(Crowd::Foes | Crowd::Others | Crowd::All) => {
                (Who::Tiles, !is_harmless(world, scope, &step.effect))
            }
            Who::Tiles => {
                (Who::Tiles, matches!(step.effect, Effect::Paint { terrain, .. } if terrain.hazard))
            }
            Who::One(role) => (Who::One(fixed(role)), false),
            Who::Creatures(Crowd::Allies | Crowd::Monsters) | Who::Items => continue,
        };
        let places =
            Selector { who, filter: None, around: selector.around.map(fixed), ..*selector };
        scope.each_match(eval, &places, |place| {
            let pos = place.pos(world);
            if marks_tiles {
                marked.insert(pos);
            }
            if !matches!(selector.who, Who::Creatures(_)) {
                mark_steps(
                    world,
                    &Scope { focus: Some(pos), ..scope.with_it(place) },
                    inner,
                    marked,
                );
            }
        });
    }
}

fn is_harmless(world: &World, scope: &Scope, effect: &Effect) -> bool {
    let heals = |(meter, by): &(MeterId, Amount)| {
        meter.slot == CoreMeter::Hp as usize && scope.amount(world.mean(), by) >= 0
    };
    match effect {
        Effect::Adjust { meters } => meters.iter().all(heals),
        _ => matches!(effect, Effect::Say { .. } | Effect::Cure { .. }),
    }
}
