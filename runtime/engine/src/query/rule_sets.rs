//! The rule sets that apply to a creature, in the order in which their rules fire.
//!
//! A rule set is the modifiers, rules and abilities of a race, monster, status, item, god or the
//! like. Most of a creature's change seldom, and its `StatCache` lists those. The weapon in use and
//! the terrain underfoot change too often to cache, and come last.

use smallvec::SmallVec;

use super::Scope;
use crate::content::{AbilityId, GodId, Id, Maneuver, RuleSet, Tactic, TagId, TerrainId, Trigger};
pub use crate::world::{ActiveRuleSet, Origin};
use crate::world::{Actor, ActorId, AppliedStatus, Body, HERO, ObjectId, Place, World};

impl RuleSet {
    pub fn has_tag(&self, tag: TagId) -> bool {
        self.tags.contains(&tag)
            || self.traits.iter().any(|used| used.id.rule_set.tags.contains(&tag))
    }

    pub fn reacts_to(&self, trigger: Trigger) -> bool {
        self.triggers.contains(trigger.into())
    }
}

impl ActiveRuleSet {
    pub fn new(rule_set: &'static RuleSet, origin: Origin) -> Self {
        Self { rule_set, power: 0, origin, serial: 0 }
    }

    pub fn of_status(applied: &AppliedStatus) -> Self {
        Self {
            rule_set: &applied.status.get().rule_set,
            power: applied.power,
            origin: Origin::Status(applied.status, applied.cause),
            serial: 0,
        }
    }

    /// The rule set of a cover, which has so many turns or so much volume left.
    pub fn of_cover(cover: TerrainId, amount: u16) -> Self {
        let power = if cover.gas.is_some() { amount.into() } else { 0 };
        Self { power, ..Self::new(&cover.get().rule_set, Origin::Terrain(cover)) }
    }

    /// The rule sets of an item and its templates.
    pub fn of_gear(world: &World, id: ObjectId) -> impl Iterator<Item = Self> + use<> {
        let object = world.object(id);
        let (power, serial) = (object.plus.into(), object.serial);
        object.rule_sets().map(move |rule_set| Self {
            rule_set,
            power,
            origin: Origin::Gear(id),
            serial,
        })
    }

    /// Itself, then each of its traits.
    pub fn parts(self) -> impl Iterator<Item = Self> {
        let traits = self.rule_set.traits.iter().map(move |used| Self {
            rule_set: &used.id.get().rule_set,
            power: used.power,
            ..self
        });
        std::iter::once(self).chain(traits)
    }

    pub fn god(&self) -> Option<GodId> {
        if let Origin::God(god) = self.origin { Some(god) } else { None }
    }

    /// The scope in which its modifiers and rules are read.
    pub fn scope<'a>(&self, outer: &Scope<'a>) -> Scope<'a> {
        let mut scope = Scope { power: self.power, god: self.god(), serial: self.serial, ..*outer };
        match self.origin {
            Origin::Status(_, cause) => scope.other = scope.other.or(cause),
            Origin::Gear(id) => scope.item = scope.item.or(Some(id)),
            Origin::Nature | Origin::God(_) | Origin::Terrain(_) => {}
        }
        scope
    }
}

/// The rule sets of a creature's body: the campaign's own, then those of its race and class or its
/// kind of monster.
pub fn body_rule_sets(
    world: &World,
    actor: &Actor,
) -> impl Iterator<Item = &'static RuleSet> + use<> {
    let campaign = world.campaign.get();
    let rule_sets = match actor.body {
        Body::Hero { race, class } => [
            Some(&campaign.hero),
            race.map(|race| &race.get().rule_set),
            class.map(|class| &class.get().rule_set),
        ],
        Body::Monster(kind) => [Some(&campaign.monster), Some(&kind.get().rule_set), None],
    };
    rule_sets.into_iter().flatten()
}

/// Visits the rule sets of the creature itself: its body, phase, templates, statuses, talents and bands.
pub fn each_own_rule_set(world: &World, id: ActorId, mut visit: impl FnMut(ActiveRuleSet)) {
    let actor = world.actor(id);
    for rule_set in body_rule_sets(world, actor) {
        visit(ActiveRuleSet::new(rule_set, Origin::Nature));
    }
    if let Some(phase) = actor.current_phase() {
        visit(ActiveRuleSet::new(&phase.rule_set, Origin::Nature));
    }
    for template in actor.templates.into_iter().flatten() {
        visit(ActiveRuleSet::new(&template.get().rule_set, Origin::Nature));
    }
    actor.each_status_in_effect(|applied| visit(ActiveRuleSet::of_status(applied)));
    if id == HERO {
        for talent in &world.player.progress.talents {
            visit(ActiveRuleSet::new(&talent.get().rule_set, Origin::Nature));
        }
        for &(meter, band) in &world.player.progress.bands {
            visit(ActiveRuleSet::new(
                &meter.get().bands[usize::from(band)].rule_set,
                Origin::Nature,
            ));
        }
    }
}

/// Visits the rule sets that the `StatCache` is built from: the creature's own, its gear's and the hero's
/// gods'.
pub fn each_lasting_rule_set(world: &World, id: ActorId, mut visit: impl FnMut(ActiveRuleSet)) {
    each_own_rule_set(world, id, &mut visit);
    for &gear in &world.stat_cache(id).gear {
        ActiveRuleSet::of_gear(world, gear).for_each(&mut visit);
    }
    if id == HERO {
        for regard in &world.player.progress.gods {
            visit(ActiveRuleSet::new(&regard.god.get().rule_set, Origin::God(regard.god)));
            regard.thresholds().for_each(|threshold| {
                visit(ActiveRuleSet::new(&threshold.rule_set, Origin::God(regard.god)))
            });
        }
    }
}

/// Visits the same rule sets, as the `StatCache` lists them.
pub fn each_cached_rule_set(world: &World, id: ActorId, visit: impl FnMut(ActiveRuleSet)) {
    world.stat_cache(id).rule_sets.iter().copied().for_each(visit);
}

/// Visits the rule sets of the weapon in use and the terrain underfoot, even terrain that `spares`
/// the creature.
pub fn each_uncached_rule_set(world: &World, scope: &Scope, mut visit: impl FnMut(ActiveRuleSet)) {
    if let Some(weapon) = scope.weapon(world) {
        ActiveRuleSet::of_gear(world, weapon).for_each(&mut visit);
    }
    each_terrain_rule_set(world, scope, visit);
}

/// Visits the rule sets of the ground under a creature, its covers and the `grounded` items on it.
pub fn each_terrain_rule_set(world: &World, scope: &Scope, mut visit: impl FnMut(ActiveRuleSet)) {
    let pos = world.actor(scope.me).pos;
    let tile = &world.floor.tiles[pos];
    visit(ActiveRuleSet::new(&tile.ground.get().rule_set, Origin::Terrain(tile.ground)));
    if tile.is_covered() {
        tile.cover_amounts()
            .for_each(|(cover, amount)| visit(ActiveRuleSet::of_cover(cover, amount)));
    }
    if world.floor.cache.grounded.contains(pos) {
        let lying = world.floor.grounded_at(pos);
        lying.flat_map(|id| ActiveRuleSet::of_gear(world, id)).for_each(visit);
    }
}

/// Visits every rule set that applies to `scope.me` now.
pub fn each_rule_set(world: &World, scope: &Scope, mut visit: impl FnMut(ActiveRuleSet)) {
    each_cached_rule_set(world, scope.me, &mut visit);
    each_uncached_rule_set_in_effect(world, scope, visit);
}

/// Like `each_uncached_rule_set`, but leaves out terrain that `spares` the creature.
pub fn each_uncached_rule_set_in_effect(
    world: &World,
    scope: &Scope,
    mut visit: impl FnMut(ActiveRuleSet),
) {
    each_uncached_rule_set(world, scope, |active| {
        if scope.is_affected_by(world, &active) {
            visit(active);
        }
    });
}

/// Visits every ability that a creature can use: those of `each_granted_ability`, then those that its tactics name.
pub fn each_ability(world: &World, id: ActorId, mut visit: impl FnMut(AbilityId, ActiveRuleSet)) {
    each_granted_ability(world, id, &mut visit);
    for (active, tactic) in tactics(world, id) {
        if let Maneuver::Use(ability, _) = tactic.maneuver {
            visit(ability, active);
        }
    }
}

pub type Tactics = SmallVec<[(ActiveRuleSet, &'static Tactic); 24]>;

/// A monster's tactics in the order in which they are tried, each with the rule set that it comes from.
pub fn tactics(world: &World, id: ActorId) -> Tactics {
    let mut tactics = SmallVec::new();
    if id != HERO && world.stat_cache(id).has_tactics {
        // A later rule set, such as a status, overrides an earlier one, such as the monster's kind.
        each_rule_set(world, &Scope::of(id), |active| {
            let own = active
                .parts()
                .flat_map(|part| part.rule_set.tactics.iter().map(move |tactic| (part, tactic)));
            own.enumerate().for_each(|(index, tactic)| tactics.insert(index, tactic));
        });
    }
    tactics
}

/// Visits the spells that a creature has learned and then the abilities granted to it, each with
/// the rule set that it comes from.
pub fn each_granted_ability(
    world: &World,
    id: ActorId,
    mut visit: impl FnMut(AbilityId, ActiveRuleSet),
) {
    for &spell in &world.actor(id).spells {
        visit(spell, ActiveRuleSet::new(&world.campaign.get().hero, Origin::Nature));
    }
    each_rule_set(world, &Scope::of(id), |active| {
        for part in active.parts() {
            part.rule_set.grant.iter().for_each(|&ability| visit(ability, part));
        }
    });
}

impl Scope<'_> {
    /// The weapon that `me` is using: the event's, if it is its own, or else the one in hand.
    pub fn weapon(&self, world: &World) -> Option<ObjectId> {
        let actor = world.actor(self.me);
        let wielded = self.item.filter(|&id| {
            world.floor.objects.get(id).is_some_and(|object| {
                object.kind.damage.is_some()
                    && (object.owner() == Some(self.me)
                        || object.place == Place::Gone && self.me == HERO)
            })
        });
        wielded.or(world
            .stat_cache(self.me)
            .weapon(actor.hand)
            .filter(|_| self.bare_handed != Some(self.me)))
    }

    pub fn is_affected_by(&self, world: &World, active: &ActiveRuleSet) -> bool {
        !matches!(active.origin, Origin::Terrain(terrain) if self.is_spared(world, terrain))
    }

    pub fn is_spared(&self, world: &World, terrain: TerrainId) -> bool {
        terrain.spares.as_ref().is_some_and(|spares| {
            self.nested().is_some_and(|inner| inner.holds(world.mean(), &spares.test))
        })
    }
}
