//! The carriers that apply to a creature, in the order in which their rules fire.

use super::*;
use crate::content::*;
use crate::world::*;

/// A carrier, with what its rules need to know of where it comes from.
#[derive(Clone, Copy)]
pub struct ActiveRuleSet {
    pub rule_set: &'static RuleSet,
    pub power: i32,
    pub origin: Origin,
}

#[derive(Clone, Copy)]
pub enum Origin {
    Nature,
    /// With whoever caused it.
    Status(StatusId, Option<ActorId>),
    Gear(ObjectId),
    God(GodId),
    Terrain(TerrainId),
}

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
        Self { rule_set, power: 0, origin }
    }

    pub fn of_status(held: &Affliction) -> Self {
        Self {
            rule_set: &held.status.get().rule_set,
            power: held.power,
            origin: Origin::Status(held.status, held.cause),
        }
    }

    /// The carriers of an item.
    pub fn of_gear(world: &World, id: ObjectId) -> impl Iterator<Item = Self> + use<> {
        let object = world.object(id);
        let power = object.plus.into();
        object.carriers().map(move |rule_set| Self { rule_set, power, origin: Origin::Gear(id) })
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
        let mut scope = Scope { power: self.power, god: self.god(), ..*outer };
        match self.origin {
            Origin::Status(_, cause) => scope.other = scope.other.or(cause),
            Origin::Gear(id) => scope.item = scope.item.or(Some(id)),
            Origin::Nature | Origin::God(_) | Origin::Terrain(_) => {}
        }
        scope
    }
}

/// The carriers that a creature is born with.
pub fn body_carriers(
    world: &World,
    actor: &Actor,
) -> impl Iterator<Item = &'static RuleSet> + use<> {
    let campaign = world.campaign.get();
    let carriers = match actor.body {
        Body::Hero { race, class } => [
            Some(&campaign.hero),
            race.map(|race| &race.get().rule_set),
            class.map(|class| &class.get().rule_set),
        ],
        Body::Monster(kind) => [Some(&campaign.monster), Some(&kind.get().rule_set), None],
    };
    carriers.into_iter().flatten()
}

/// What the creature itself is: its body, templates, statuses, talents and bands.
pub fn each_own_holding(world: &World, id: ActorId, mut visit: impl FnMut(ActiveRuleSet)) {
    let actor = world.actor(id);
    for rule_set in body_carriers(world, actor) {
        visit(ActiveRuleSet::new(rule_set, Origin::Nature));
    }
    for template in actor.templates.into_iter().flatten() {
        visit(ActiveRuleSet::new(&template.get().rule_set, Origin::Nature));
    }
    for held in &actor.statuses {
        visit(ActiveRuleSet::of_status(held));
    }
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

/// All that its sheet sums up: what it is, what it wears, and the hero's gods.
pub fn each_lasting_holding(world: &World, id: ActorId, mut visit: impl FnMut(ActiveRuleSet)) {
    each_own_holding(world, id, &mut visit);
    for &gear in &world.actor(id).sheet.gear {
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

/// What changes too often to sum up: the weapon in use, and the terrain underfoot, whether or not it spares.
pub fn each_passing_holding(world: &World, scope: &Scope, mut visit: impl FnMut(ActiveRuleSet)) {
    if let Some(weapon) = scope.weapon(world) {
        ActiveRuleSet::of_gear(world, weapon).for_each(&mut visit);
    }
    each_holding_underfoot(world, scope, visit);
}

pub fn each_holding_underfoot(world: &World, scope: &Scope, mut visit: impl FnMut(ActiveRuleSet)) {
    for terrain in world.floor.tiles[world.actor(scope.me).pos].layers() {
        visit(ActiveRuleSet::new(&terrain.get().rule_set, Origin::Terrain(terrain)));
    }
}

/// Everything that applies to `scope.me` at this moment.
pub fn each_holding(world: &World, scope: &Scope, mut visit: impl FnMut(ActiveRuleSet)) {
    each_lasting_holding(world, scope.me, &mut visit);
    each_reaching_holding(world, scope, visit);
}

/// The passing holdings, but for terrain that spares it.
pub fn each_reaching_holding(world: &World, scope: &Scope, mut visit: impl FnMut(ActiveRuleSet)) {
    each_passing_holding(world, scope, |holding| {
        if scope.is_reached_by(world, &holding) {
            visit(holding);
        }
    });
}

/// The spells that a creature has learned, then the abilities granted to it, each with its holding.
pub fn each_ability(world: &World, id: ActorId, mut visit: impl FnMut(AbilityId, ActiveRuleSet)) {
    for &spell in &world.actor(id).spells {
        visit(spell, ActiveRuleSet::new(&world.campaign.get().hero, Origin::Nature));
    }
    each_holding(world, &Scope::of(id), |holding| {
        for part in holding.parts() {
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
        wielded.or(actor.sheet.weapon(actor.hand).filter(|_| self.bare_handed != Some(self.me)))
    }

    pub fn is_reached_by(&self, world: &World, holding: &ActiveRuleSet) -> bool {
        !matches!(holding.origin, Origin::Terrain(terrain) if self.is_spared(world, terrain))
    }

    pub fn is_spared(&self, world: &World, terrain: TerrainId) -> bool {
        terrain.spares.as_ref().is_some_and(|spares| {
            self.nested().is_some_and(|inner| inner.holds(world.mean(), &spares.test))
        })
    }
}
