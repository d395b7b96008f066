//! The caps of meters are read many times a turn, so those that only a sheet decides are worked out with it.

use super::stats::{base_of, underfoot};
use super::*;
use crate::content::*;
use crate::world::*;

/// A cap behind more stats than this is worked out each time.
const DEEPEST: u8 = 4;

/// A stat of the hero's, if it holds until the sheet changes.
pub fn steady_cap(world: &World, stat: &'static Stat) -> Option<Cap> {
    let reads = slots_behind(world, stat, 0)
        .filter(|reads| reads & underfoot(world, world.hero()).0 == 0)?;
    Some(Cap { reads, slot: stat.slot as u8, value: Scope::of(HERO).stat(world, stat) })
}

/// The slots of a stat and of all that it reads, unless any of it depends on the moment.
fn slots_behind(world: &World, stat: &'static Stat, depth: u8) -> Option<u64> {
    let (hero, own) = (world.hero(), 1 << stat.slot);
    if (hero.sheet.shifting | hero.sheet.armed.0) & own != 0
        || stat.compound.is_some()
        || depth > DEEPEST
    {
        return None;
    }
    let mut slots = slots_read(world, &base_of(hero, stat).expr, depth).map(|slots| slots | own);
    let parts = body_carriers(world, hero)
        .flat_map(|rule_set| ActiveRuleSet::new(rule_set, Origin::Nature).parts());
    for modifier in
        parts.flat_map(|part| part.rule_set.mods).filter(|modifier| modifier.stat_slots & own != 0)
    {
        slots = slots.filter(|_| modifier.condition.is_none());
        modifier.each_change(|changed, _, amount| {
            if changed.slot == stat.slot {
                slots =
                    slots.and_then(|slots| Some(slots | slots_read(world, &amount.expr, depth)?));
            }
        });
    }
    slots
}

fn slots_read(world: &World, expr: &Expr, depth: u8) -> Option<u64> {
    match *expr {
        Expr::Number(_) | Expr::Natural(Role::Me, _) => Some(0),
        Expr::Stat(Role::Me, stat) => slots_behind(world, stat.get(), depth + 1),
        Expr::Binary(_, left, right) => {
            Some(slots_read(world, left, depth)? | slots_read(world, right, depth)?)
        }
        _ => None,
    }
}
