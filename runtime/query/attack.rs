//! The arithmetic of attacks and damage. Rolling and showing the odds both go through it.

use super::*;
use crate::content::*;
use crate::world::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Miss,
    Hit,
    Critical,
}

/// One creature's attack on another, before the dice.
pub struct Attack {
    pub scope: Scope<'static>,
    /// Accuracy less defense.
    edge: i32,
    critical_from: i32,
    pub critical_times: i32,
}

/// The scope of an attack with one hand's weapon, before it has a target.
pub fn wielding(world: &World, attacker: ActorId, hand: Hand) -> Scope<'static> {
    let item = world.actor(attacker).sheet.weapon(hand);
    let mut how = if hand == Hand::Ranged { How::RANGED } else { How::MELEE };
    how.set(How::WEAPON, item.is_some());
    let about = About { how, item: item.map(|id| world.object(id).kind), ..About::default() };
    Scope { item, about, bare_handed: item.is_none().then_some(attacker), ..Scope::of(attacker) }
}

/// How the weapon of a `wielding` scope is aimed.
pub fn weapon_aim(world: &World, scope: &Scope) -> Aim {
    let kind = scope.about.item;
    let range = kind.map_or(1, |kind| kind.range.unwrap_or(kind.reach));
    let ranged = scope.about.how.contains(How::RANGED);
    let shape = if scope.flag(world, Flag::Spread) {
        Shape::Cone
    } else if ranged {
        Shape::Bolt
    } else {
        Shape::Spot
    };
    Aim {
        range,
        radius: scope.core(world, CoreStat::Blast),
        shape,
        jumps: 0,
        grows: None,
        hits: Crowd::Others,
        at: None,
    }
}

impl Attack {
    pub fn new(world: &World, wielding: &Scope<'static>, target: ActorId) -> Self {
        let combat = &world.campaign.get().combat;
        let scope = Scope { other: Some(target), tile: Some(world.actor(target).pos), ..*wielding };
        let edge = scope.core(world, CoreStat::Accuracy)
            - scope.for_actor(target).core(world, CoreStat::Defense);
        let crit = scope.about.item.and_then(|kind| kind.get().crit.as_ref());
        let natural_top = combat.attack_die + i32::from(!combat.naturals);
        let critical_from =
            crit.map_or(natural_top, |crit| crit.from - scope.core(world, CoreStat::CritRange));
        Self { scope, edge, critical_from, critical_times: crit.map_or(1, |crit| crit.times) }
    }

    pub fn judge(&self, combat: &Combat, natural: i32, defense_roll: i32) -> Verdict {
        let hits = match natural {
            1 if combat.naturals => false,
            top if combat.naturals && top == combat.attack_die => true,
            _ => natural + self.edge >= defense_roll,
        };
        self.verdict(hits, natural)
    }

    pub fn verdict(&self, hits: bool, natural: i32) -> Verdict {
        match (hits, natural >= self.critical_from) {
            (false, _) => Verdict::Miss,
            (true, false) => Verdict::Hit,
            (true, true) => Verdict::Critical,
        }
    }

    /// The damage types of which each attack takes one.
    pub fn damage_types(&self, world: &World) -> &'static [DamageTypeId] {
        let listed = match (self.scope.about.item, world.actor(self.scope.me).monster()) {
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

    /// The harm of an attack that lands.
    pub fn harm(&self, world: &World, kind: DamageTypeId, critical: bool, dice: Dice) -> Harm {
        let mut about = About { damage_type: Some(kind), ..self.scope.about };
        about.how.set(How::CRITICAL, critical);
        Harm {
            source: Some(self.scope.me),
            target: self.scope.other.unwrap_or(self.scope.me),
            item: self.scope.item,
            about,
            kind,
            listed: Scope { dice, ..self.scope }.blow(world),
            scaled: true,
            times: if critical { self.critical_times } else { 1 },
            soaked: true,
        }
    }
}

/// Damage on its way to a creature.
#[derive(Clone, Copy)]
pub struct Harm {
    pub source: Option<ActorId>,
    pub target: ActorId,
    pub item: Option<ObjectId>,
    pub about: About,
    pub kind: DamageTypeId,
    /// The amount as the content lists it.
    pub listed: i32,
    /// Whether it goes through the campaign's `damage` formula.
    pub scaled: bool,
    pub times: i32,
    /// Whether it goes through the campaign's `soak`, unless its type ignores armour.
    pub soaked: bool,
}

impl Harm {
    /// What reaches the target's meter, or `None` if the target is immune.
    pub fn outcome(&self, world: &World, dice: Dice) -> Option<i32> {
        let immune = |mark: &Mark| {
            !matches!(mark, Mark::Status(_) | Mark::Terrain(_))
                && event_is(&About { status: None, ..self.about }, mark)
        };
        if is_immune(world, self.target, immune) {
            return None;
        }
        let combat = &world.campaign.get().combat;
        let dealer = self.source.unwrap_or(self.target);
        let bare_handed = self.item.is_none().then_some(dealer);
        let dealing = Scope {
            other: Some(self.target),
            item: self.item,
            about: self.about,
            dice,
            bare_handed,
            ..Scope::of(dealer)
        };
        let mut amount = self.listed;
        if self.source.is_some() {
            if self.scaled {
                amount = dealing.with_amount(amount).amount(world, &combat.damage);
            }
            amount = dealing
                .with_amount(amount.saturating_mul(self.times))
                .core(world, CoreStat::DamageDealt);
        }
        let taking = Scope { me: self.target, other: self.source, amount, ..dealing };
        amount = taking.core(world, CoreStat::DamageTaken);
        if self.soaked && !self.kind.ignores_armor && amount > 0 {
            amount = dealing.with_amount(amount).amount(world, &combat.soak);
        }
        Some(amount.max(0))
    }
}
