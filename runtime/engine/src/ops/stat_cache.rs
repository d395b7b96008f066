//! Keeping a creature's `StatCache` up to date as its rule sets come and go.

use super::{Sim, TriggerEvent, limits, meters};
use crate::base::set_bits;
use crate::content::{Action, Effect, Flags, Id, Mod, Step, TalentId, Trigger};
use crate::query::{self, ActiveRuleSet};
use crate::world::{ActorId, HERO, ObjectId, Purpose, Side, StatCache, VariableModifier, World};

/// Recomputes a creature's cache. It changes no saved state, so loading can use it too.
pub fn rebuild(world: &mut World, id: ActorId) {
    let mut stat_cache = StatCache::empty(world.campaign);
    for (held, object) in world.floor.pack(id) {
        match object.kind.hand() {
            Some(hand) if object.is_equipped() => {
                stat_cache.weapons[hand as usize] = Some(held);
                for rule_set in object.rule_sets() {
                    stat_cache.triggers |= rule_set.triggers;
                    stat_cache.protects |= rule_set.protects;
                    note_fighting(
                        &mut stat_cache,
                        ActiveRuleSet::new(rule_set, query::Origin::Gear(held)),
                    );
                    stat_cache.uncached_stats |= rule_set.stat_slots;
                    stat_cache.uncached_flags |= rule_set.flags;
                }
            }
            _ if object.is_equipped() || object.kind.carried => _ = stat_cache.gear.try_push(held),
            _ => {}
        }
    }
    // The walk over rule sets below reads the list of gear from the creature's cache.
    world.stat_caches[id.slot()].gear.clone_from(&stat_cache.gear);
    for &(stat, gained) in &world.actor(id).gains {
        stat_cache.sums[stat.slot].add = gained;
    }
    for &skill in world.campaign.get().skills.iter().flat_map(|skills| skills.stats) {
        let added = &mut stat_cache.sums[skill.slot].add;
        *added = added.saturating_add(query::aptitude(world.actor(id), skill));
    }
    query::each_lasting_rule_set(world, id, |active| add_rule_set(&mut stat_cache, active));
    let lost = world.stat_cache(id).possible_flags() - stat_cache.possible_flags();
    world.floor.info.ways_changed |=
        id == HERO && lost.intersects(Flags::FLYING | Flags::PHASING | Flags::BURROWING);
    world.stat_caches[id.slot()] = stat_cache;
    let may_not_be_foe =
        id != HERO && (world.actor(id).side != Side::Foe || query::may_change_side(world, id));
    let (non_foes, slot) = (&mut world.floor.cache.non_foes, id.slot() as u16);
    if let (true, Err(index)) = (may_not_be_foe, non_foes.binary_search(&slot)) {
        non_foes.insert(index, slot);
    }
    if id == HERO {
        let mut rewinds = false;
        query::each_ability(world, id, |ability, _| rewinds |= ability.action.rewinds());
        world.stat_caches[id.slot()].rewinds = rewinds;
    }
}

/// Recomputes every cache of a floor that has just been loaded, entered or rewound.
pub fn rebuild_floor(world: &mut World) {
    world.floor.rebuild_cache();
    world.stat_caches.refill(StatCache::empty(world.campaign), world.floor.actors.slots());
    for slot in 0..world.floor.actors.slots() {
        if let Some(id) = world.floor.actors.handle(slot) {
            rebuild(world, id);
        }
    }
    super::windups::update_marks(world);
}

fn note_fighting(stat_cache: &mut StatCache, active: ActiveRuleSet) {
    for part in active.parts() {
        stat_cache.has_tactics |= !part.rule_set.tactics.is_empty();
        stat_cache.has_blows |= !part.rule_set.blows.is_empty();
    }
}

fn add_rule_set(stat_cache: &mut StatCache, active: ActiveRuleSet) {
    stat_cache.triggers |= active.rule_set.triggers;
    stat_cache.protects |= active.rule_set.protects;
    note_fighting(stat_cache, active);
    for part in active.parts() {
        part.rule_set.mods.iter().for_each(|modifier| add_modifier(stat_cache, &part, modifier));
    }
    stat_cache.rule_sets.push(active);
}

/// Adds a modifier of the rule set that is about to be listed.
fn add_modifier(stat_cache: &mut StatCache, part: &ActiveRuleSet, modifier: &'static Mod) {
    if modifier.is_constant() {
        stat_cache.flags |= modifier.flag;
        return modifier.each_change(|stat, apply, amount| {
            apply(&mut stat_cache.sums[stat.slot], part.constant_value(amount))
        });
    }
    stat_cache.variable_flags |= modifier.flag;
    stat_cache.variable_stats |= modifier.stat_slots;
    let (listed, source) = (&mut stat_cache.variable_modifiers, stat_cache.rule_sets.len() as u32);
    for stat_slot in set_bits(modifier.stat_slots).map(|slot| slot as u8) {
        let index = listed.partition_point(|other| other.stat_slot <= stat_slot);
        listed.insert(index, VariableModifier { stat_slot, modifier, source, power: part.power });
    }
}

impl Action {
    pub fn rewinds(&self) -> bool {
        Step::any(self.steps, |step| matches!(step.effect, Effect::Rewind))
    }
}

/// Call this after a rule set has come or gone. It rebuilds the cache, and lowers any meter that is
/// now over its cap.
pub fn refresh(sim: &mut Sim, id: ActorId) {
    rebuild(&mut sim.world, id);
    for &meter in sim.world.campaign.get().index.meters.iter().filter(|meter| meter.max.is_some()) {
        let value = sim.world.actor(id).meters.get(meter).min(query::cap(&sim.world, id, meter));
        sim.world.actor_mut(id).meters.set(meter, value);
        if id == HERO {
            meters::enter_band(sim, meter);
        }
    }
}

/// Call this when a rule set begins to apply. It restarts its timers and triggers its `start`
/// rules.
pub fn start_rule_set(sim: &mut Sim, id: ActorId, active: ActiveRuleSet) {
    if active.rule_set.reacts_to(Trigger::Turn) {
        for rule in
            active.parts().flat_map(|part| part.rule_set.rules).filter(|rule| rule.every.is_some())
        {
            limits::reset_timer(
                &mut sim.world,
                active.scope(&query::Scope::of(id)).counter_id(rule.key, Purpose::Every),
            );
        }
    }
    sim.queue(TriggerEvent { only: Some(active), ..TriggerEvent::new(Trigger::Start, id) });
}

/// Calls `start_rule_set` for each rule set of an item.
pub fn start_gear(sim: &mut Sim, id: ActorId, gear: ObjectId) {
    for active in ActiveRuleSet::of_gear(&sim.world, gear) {
        start_rule_set(sim, id, active);
    }
}

pub fn add_talent(sim: &mut Sim, talent: TalentId) {
    let talents = &mut sim.world.player.progress.talents;
    if !talents.contains(&talent) {
        talents.push(talent);
        refresh(sim, HERO);
        start_rule_set(
            sim,
            HERO,
            ActiveRuleSet::new(&talent.get().rule_set, query::Origin::Nature),
        );
    }
}
