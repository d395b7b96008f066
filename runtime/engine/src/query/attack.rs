//! The arithmetic of attacks. Rolling and showing the odds both go through it.

use smallvec::SmallVec;

use super::{Damage, Eval, EventContext, EventFlags, Scope};
use crate::content::{
    Aim, Amount, Combat, CoreStat, Crowd, DamageTypeId, Expr, Flag, Id, Shape, Trigger,
};
use crate::world::{ActorId, HERO, Hand, World};

const MOST_CRITICAL_DICE: i32 = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum AttackResult {
    Miss,
    Hit,
    Critical,
}

/// One creature's attack on another, before the dice.
pub struct Attack {
    pub scope: Scope<'static>,
    pub accuracy: i32,
    pub defense: i32,
    critical_from: i32,
    pub critical_times: i32,
}

/// The scope of an attack with one hand's weapon, before it has a target.
pub fn attack_scope(world: &World, attacker: ActorId, hand: Hand) -> Scope<'static> {
    let item = world.stat_cache(attacker).weapon(hand);
    let mut flags = if hand == Hand::Ranged { EventFlags::RANGED } else { EventFlags::MELEE };
    flags.set(EventFlags::WEAPON, item.is_some());
    let context = EventContext {
        flags,
        item: item.map(|id| world.object(id).kind),
        ..EventContext::default()
    };
    Scope { item, context, bare_handed: item.is_none().then_some(attacker), ..Scope::of(attacker) }
}

/// The scopes of the further blows that follow a melee attack.
pub fn further_blows(world: &World, wielding: &Scope<'static>) -> SmallVec<[Scope<'static>; 8]> {
    let mut blows = SmallVec::new();
    if !world.stat_cache(wielding.me).has_blows
        || !wielding.context.flags.contains(EventFlags::MELEE)
    {
        return blows;
    }
    let unarmed = Scope {
        context: EventContext::with_flag_if(EventFlags::MELEE, true),
        bare_handed: Some(wielding.me),
        ..Scope::of(wielding.me)
    };
    super::each_rule_set(world, wielding, |active| {
        for part in active.parts() {
            blows.extend(part.rule_set.blows.iter().map(|blow| {
                let base = if blow.damage.is_some() { &unarmed } else { wielding };
                let context = EventContext { tags: blow.tags, ..base.context };
                Scope { blow: Some(blow), power: part.power, context, ..*base }
            }));
        }
    });
    blows
}

/// How the weapon of a scope from `attack_scope` is aimed.
pub fn weapon_aim(world: &World, scope: &Scope) -> Aim {
    let kind = scope.context.item;
    let shot = |listed| scope.with_amount(listed).core(world, CoreStat::ShotRange);
    let range = kind.map_or(1, |kind| kind.range.map_or(kind.reach, shot));
    let ranged = scope.context.flags.contains(EventFlags::RANGED);
    let shape = if scope.flag(world, Flag::Spread) {
        Shape::Cone
    } else if ranged {
        Shape::Bolt
    } else {
        Shape::Spot
    };
    let reckless = ranged && kind.is_some_and(|kind| kind.self_damage);
    Aim {
        range,
        radius: scope.core(world, CoreStat::Blast),
        shape,
        jumps: 0,
        grows: None,
        hits: if reckless { Crowd::All } else { Crowd::Others },
        at: None,
    }
}

impl Attack {
    pub fn new(world: &World, wielding: &Scope<'static>, target: ActorId) -> Self {
        let combat = &world.campaign.get().combat;
        let scope = Scope { other: Some(target), tile: Some(world.actor(target).pos), ..*wielding };
        let accuracy = scope.core(world, CoreStat::Accuracy);
        let defense = scope.for_actor(target).core(world, CoreStat::Defense);
        let crit = scope.context.item.and_then(|kind| kind.get().crit.as_ref());
        let natural_top = combat.attack_die + i32::from(!combat.naturals);
        let critical_from =
            crit.map_or(natural_top, |crit| crit.from - scope.core(world, CoreStat::CritRange));
        Self {
            scope,
            accuracy,
            defense,
            critical_from,
            critical_times: crit.map_or(1, |crit| crit.times),
        }
    }

    /// By how much the attack wins, with these faces of the two dice.
    pub fn margin(&self, natural: i32, defense_roll: i32) -> i32 {
        natural + self.accuracy - defense_roll - self.defense
    }

    /// The dice of damage that a hit gains for its margin.
    pub fn critical_dice(&self, world: &World, margin: i32) -> i32 {
        let formula = world.campaign.get().combat.critical_dice.as_ref();
        formula.map_or(0, |dice| {
            self.scope.with_amount(margin).amount(world.mean(), dice).clamp(0, MOST_CRITICAL_DICE)
        })
    }

    /// The percent chance that the target avoids an attack which has hit.
    pub fn elusion(&self, world: &World) -> i32 {
        self.scope.for_actor(self.target()).core(world, CoreStat::Elusion)
    }

    pub fn target(&self) -> ActorId {
        self.scope.other.unwrap_or(self.scope.me)
    }

    pub fn result_of_roll(&self, combat: &Combat, natural: i32, defense_roll: i32) -> AttackResult {
        let hits = match natural {
            1 if combat.naturals => false,
            top if combat.naturals && top == combat.attack_die => true,
            _ => self.margin(natural, defense_roll) >= combat.ties_miss.into(),
        };
        self.result(hits, natural)
    }

    pub fn result(&self, hits: bool, natural: i32) -> AttackResult {
        match (hits, natural >= self.critical_from) {
            (false, _) => AttackResult::Miss,
            (true, false) => AttackResult::Hit,
            (true, true) => AttackResult::Critical,
        }
    }

    /// The damage types of which each attack takes one.
    pub fn damage_types(&self, world: &World) -> &'static [DamageTypeId] {
        if let Some(own) = self.scope.blow.and_then(|blow| blow.damage_type.as_ref()) {
            return std::slice::from_ref(own);
        }
        let listed = match (self.scope.context.item, world.actor(self.scope.me).monster()) {
            (Some(weapon), _) => weapon.get().damage_type,
            (None, Some(kind)) => kind.get().damage_type.as_slice(),
            (None, None) => &[],
        };
        if listed.is_empty() {
            std::slice::from_ref(&world.campaign.get().combat.damage_type)
        } else {
            listed
        }
    }

    /// The damage of an attack that hits, with `extra` critical dice.
    pub fn damage(&self, eval: Eval, kind: DamageTypeId, critical: bool, extra: i32) -> Damage {
        let mut context = EventContext { damage_type: Some(kind), ..self.scope.context };
        context.flags.set(EventFlags::CRITICAL, critical || extra > 0);
        Damage {
            source: Some(self.scope.me),
            target: self.target(),
            item: self.scope.item,
            context,
            kind,
            listed: Scope { context, ..self.scope }.blow(eval, extra),
            scaled: true,
            times: if critical { self.critical_times } else { 1 },
            soaked: true,
        }
    }

    /// The count and sides of a hit's damage dice, without its critical dice.
    pub fn dice_of(&self, world: &World, damage: &Damage) -> Option<(i32, i32)> {
        Scope { context: damage.context, ..self.scope }.blow_dice(world)
    }
}

impl Scope<'_> {
    /// The damage that the weapon of `me` lists, or else its body, and the sides that tempering adds.
    fn listed_blow(&self, world: &World) -> (&'static Amount, i32) {
        let weapon = self.weapon(world).map(|id| world.object(id));
        let armed = weapon
            .and_then(|weapon| Some((weapon.kind.get().damage.as_ref()?, weapon.temper.into())));
        let body = world
            .actor(self.me)
            .monster()
            .map_or(&world.campaign.get().combat.unarmed, |kind| &kind.get().damage);
        let own = self.blow.and_then(|blow| blow.damage.as_ref());
        own.map(|own| (own, 0)).or(armed).unwrap_or((body, 0))
    }

    /// Whether the blow of `me` is one that lists no damage, and is struck only for its `hit` rules.
    pub fn is_harmless(&self, world: &World) -> bool {
        self.me != HERO && matches!(self.listed_blow(world).0.expr, Expr::Number(0))
    }

    /// The count and sides of the dice of `me`'s blow or shot, if its damage is dice.
    pub fn blow_dice(&self, world: &World) -> Option<(i32, i32)> {
        let (listed, temper) = self.listed_blow(world);
        let Expr::Dice(count, sides) = listed.expr else { return None };
        Some((
            self.with_amount(count).core(world, CoreStat::DamageDice),
            self.with_amount(sides + temper).core(world, CoreStat::DamageSides),
        ))
    }

    /// A roll of the damage of `me`'s blow or shot, with `extra` dice if it is dice.
    pub fn blow(&self, eval: Eval, extra: i32) -> i32 {
        let world = eval.world;
        let Some(inner) = self.nested() else { return 0 };
        let expr =
            inner.blow_dice(world).map_or(self.listed_blow(world).0.expr, |(count, sides)| {
                Expr::Dice(count + extra, sides)
            });
        inner.value(eval, &expr)
    }
}

/// A monster whose blow does no damage strikes it only for the sake of further blows, or of a `hit` rule that not
/// every monster has.
pub fn has_blow(world: &World, id: ActorId) -> bool {
    let scope = attack_scope(world, id, Hand::Melee);
    if !scope.is_harmless(world) || world.stat_cache(id).has_blows {
        return true;
    }
    let mut has_rule = false;
    super::each_rule_set(world, &scope, |active| {
        let is_common = std::ptr::eq(active.rule_set, &world.campaign.get().monster);
        has_rule |= !is_common && active.rule_set.reacts_to(Trigger::Hit);
    });
    has_rule
}
