//! Keeping a creature's sheet true to its carriers.

use super::*;
use crate::content::*;
use crate::query::{self, ActiveRuleSet};
use crate::world::*;

/// Works the sheet out afresh. It changes nothing else, so loading can use it too.
pub fn rebuild(world: &mut World, id: ActorId) {
    let mut sheet = StatCache::default();
    for (held, object) in world.floor.pack(id) {
        match object.kind.hand() {
            Some(hand) if object.is_equipped() => {
                sheet.weapons[hand as usize] = Some(held);
                for rule_set in object.carriers() {
                    sheet.triggers |= rule_set.triggers;
                    sheet.protects |= rule_set.protects;
                    sheet.weapon_stats |= rule_set.stat_slots;
                    sheet.weapon_flags |= rule_set.flags;
                }
            }
            _ if object.is_equipped() || object.kind.carried => _ = sheet.gear.try_push(held),
            _ => {}
        }
    }
    // The walk over rule sets below reads the list of gear from the actor.
    world.actor_mut(id).sheet.gear.clone_from(&sheet.gear);
    for &(stat, gained) in &world.actor(id).gains {
        sheet.sums[stat.slot].add = gained;
    }
    for &skill in world.campaign.get().skills.iter().flat_map(|skills| skills.stats) {
        let added = &mut sheet.sums[skill.slot].add;
        *added = added.saturating_add(query::aptitude(world.actor(id), skill));
    }

    query::each_lasting_holding(world, id, |holding| {
        sheet.triggers |= holding.rule_set.triggers;
        sheet.protects |= holding.rule_set.protects;
        for part in holding.parts() {
            part.rule_set.mods.iter().for_each(|modifier| include(&mut sheet, &part, modifier));
        }
    });
    world.actor_mut(id).sheet = sheet;
    let dissents =
        id != HERO && (world.actor(id).side != Side::Foe || query::may_be_swayed(world.actor(id)));
    let (dissenters, slot) = (&mut world.floor.cache.dissenters, id.slot() as u8);
    if let (true, Err(place)) = (dissents, dissenters.binary_search(&slot)) {
        dissenters.insert(place, slot);
    }
    if id == HERO {
        let mut rewinds = false;
        query::each_ability(world, id, |ability, _| rewinds |= ability.action.rewinds());
        world.actor_mut(id).sheet.rewinds = rewinds;
    }
}

/// Works out all that follows from a floor that was loaded, parked or rewound.
pub fn rebuild_floor(world: &mut World) {
    world.floor.rebuild_cache();
    for slot in 0..world.floor.actors.slots() {
        if let Some(id) = world.floor.actors.handle(slot) {
            rebuild(world, id);
        }
    }
}

fn include(sheet: &mut StatCache, holding: &ActiveRuleSet, modifier: &Mod) {
    if modifier.is_steady() {
        sheet.flags |= modifier.flag;
        modifier.each_change(|stat, apply, amount| {
            apply(&mut sheet.sums[stat.slot], holding.steady_value(amount))
        });
    } else {
        sheet.variable_flags |= modifier.flag;
        modifier.each_change(|stat, _, _| sheet.variable_stats |= 1 << stat.slot);
    }
}

impl Action {
    pub fn rewinds(&self) -> bool {
        Step::any(self.steps, |step| matches!(step.effect, Effect::Rewind))
    }
}

/// After a carrier has come or gone: rebuilds the sheet, and brings the creature back within it.
pub fn refresh(sim: &mut Sim, id: ActorId) {
    rebuild(&mut sim.world, id);
    for &meter in sim.world.campaign.get().index.meters.iter().filter(|meter| meter.max.is_some()) {
        let value = sim.world.actor(id).meters.get(meter).min(query::cap(&sim.world, id, meter));
        sim.world.actor_mut(id).meters.set(meter, value);
        if id == HERO {
            meters::reband(sim, meter);
        }
    }
}

/// A carrier has taken hold: its timers start again, and its `start` rules fire.
pub fn begin(sim: &mut Sim, id: ActorId, holding: ActiveRuleSet) {
    if holding.rule_set.reacts_to(Trigger::Turn) {
        for rule in
            holding.parts().flat_map(|part| part.rule_set.rules).filter(|rule| rule.every.is_some())
        {
            limits::reset_timer(
                &mut sim.world,
                Account { key: rule.key, holder: id, god: holding.god(), purpose: Purpose::Every },
            );
        }
    }
    sim.queue(TriggerEvent { only: Some(holding), ..TriggerEvent::new(Trigger::Start, id) });
}

/// An item's carriers have taken hold.
pub fn begin_gear(sim: &mut Sim, id: ActorId, gear: ObjectId) {
    for holding in ActiveRuleSet::of_gear(&sim.world, gear) {
        begin(sim, id, holding);
    }
}

pub fn add_talent(sim: &mut Sim, talent: TalentId) {
    if sim.world.player.progress.talents.try_push(talent).is_ok() {
        refresh(sim, HERO);
        begin(sim, HERO, ActiveRuleSet::new(&talent.get().rule_set, query::Origin::Nature));
    }
}
