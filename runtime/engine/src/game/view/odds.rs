//! The odds of an attack, worked out with the same arithmetic that resolves a real one.
//!
//! Every pair of faces of the attack and defence dice is judged, and the pairs that hit are grouped
//! by how critical they are. The mean damage of each group then comes from the distribution of its
//! damage dice less that of the target's protection dice.

use super::distribution::Distribution;
use super::{Creature, View};
use crate::content::{AbilityId, CoreStat, Expr, Id, Interval, MeterId};
use crate::query::{self, Attack, AttackResult, Damage, FixedDice, Scope};
use crate::world::{ActorId, HERO, Hand};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// The percent of attacks that land, misfires allowed for.
    pub hit: i32,
    /// The percent of attacks that are critical.
    pub critical: i32,
    /// The least and greatest damage of an ordinary hit, after armour.
    pub damage: Interval,
    /// The greatest damage of any hit.
    pub worst: i32,
    /// The mean damage of a hit, critical ones included.
    pub mean: i32,
    /// The mean damage of an attack, misses included.
    pub mean_per_attack: f64,
    /// The meter that the damage lowers.
    pub meter: MeterId,
    /// How many blows an attack has. `worst` and `mean_per_attack` count them all, and the rest is of the first.
    pub blows: i32,
    /// Whether the blow lists no damage, and is struck only for what a hit sets off.
    pub harmless: bool,
    /// `mean` in percent of what the target has left of that meter.
    pub percent_of_remaining: i32,
    /// The mean hits that it takes to empty that meter, unless no number would.
    pub hits_to_kill: Option<i32>,
}

/// How means are worked out. The chance to hit is exact either way.
#[derive(Clone, Copy, PartialEq)]
pub enum Precision {
    /// Over every way that the dice can fall.
    Exact,
    /// From the mean margin and the mean of the dice, which is many times quicker. It leaves the least
    /// damage at 0, and the worst at that of an ordinary hit.
    Rough,
}

/// A group of rolls that hit in the same way. `extra` is the critical dice that they add.
#[derive(Clone, Copy)]
struct HitGroup {
    critical: bool,
    extra: i32,
    rolls: i32,
}

type HitGroups = arrayvec::ArrayVec<HitGroup, 202>;

impl View<'_> {
    /// The hero's attack on a creature with one hand's weapon. An empty hand cannot shoot.
    pub fn odds_against(
        self,
        creature: &Creature,
        hand: Hand,
        precision: Precision,
    ) -> Option<Odds> {
        let armed = self.world.stat_cache(self.me()).weapon(hand).is_some();
        let target = self.actor_of(creature).filter(|_| armed || hand == Hand::Melee)?;
        Some(self.odds(self.me(), hand, target, precision))
    }

    /// A creature's blow or shot at the hero, unless it never attacks.
    pub fn odds_from(self, creature: &Creature, precision: Precision) -> Option<Odds> {
        let attacker = self.actor_of(creature)?;
        let hand = self.world.actor(attacker).hand;
        let strongest = query::attack_scope(self.world, attacker, hand)
            .blow(self.world.fixed(FixedDice::High), 0);
        let is_special = || {
            let melee = query::attack_scope(self.world, attacker, Hand::Melee);
            melee.is_harmless(self.world) && query::has_blow(self.world, attacker)
        };
        (strongest > 0 || is_special()).then(|| self.odds(attacker, hand, self.me(), precision))
    }

    /// About how much health a spell or ability would take from a creature.
    pub fn estimate_damage(self, ability: AbilityId, creature: &Creature) -> i32 {
        self.estimate_between(Some(self.me()), ability, self.actor_of(creature))
    }

    /// About how much health a creature's ability would take from the hero.
    pub fn estimate_damage_from(self, creature: &Creature, ability: AbilityId) -> i32 {
        self.estimate_between(self.actor_of(creature), ability, Some(self.me()))
    }

    fn estimate_between(
        self,
        source: Option<ActorId>,
        ability: AbilityId,
        target: Option<ActorId>,
    ) -> i32 {
        let hints = &ability.action.hints;
        let damage = hints.harm_type.zip(target).map(|(kind, target)| Damage {
            source,
            target,
            item: None,
            context: query::EventContext {
                damage_type: Some(kind),
                ..query::EventContext::of_ability(ability)
            },
            kind,
            listed: hints.harm,
            scaled: !hints.exact,
            times: 1,
            soaked: true,
        });
        damage.map_or(hints.harm, |damage| damage.outcome(self.world.mean()).unwrap_or(0))
    }

    /// The least and most that the hero's protection dice take off a blow, if the hero has any.
    pub fn protection(self) -> Option<Interval> {
        let context = query::EventContext {
            damage_type: Some(self.campaign().combat.damage_type),
            ..query::EventContext::with_flag_if(query::EventFlags::MELEE, true)
        };
        let mut range = Interval { min: 0, max: 0 };
        Scope { context, ..Scope::of(HERO) }.each_protection(self.world, |scope, expr| {
            let end = |dice| scope.value(self.world.fixed(dice), &expr);
            range.min = range.min.saturating_add(end(FixedDice::Low));
            range.max = range.max.saturating_add(end(FixedDice::High));
        });
        (range.max > 0).then_some(range)
    }

    fn odds(self, attacker: ActorId, hand: Hand, target: ActorId, precision: Precision) -> Odds {
        let wielding = query::attack_scope(self.world, attacker, hand);
        let first = self.odds_of_blow(&wielding, hand, target, precision);
        query::further_blows(self.world, &wielding).iter().fold(first, |all, blow| {
            let next = self.odds_of_blow(blow, hand, target, precision);
            Odds {
                blows: all.blows + 1,
                worst: all.worst.saturating_add(next.worst),
                mean_per_attack: all.mean_per_attack + next.mean_per_attack,
                ..all
            }
        })
    }

    fn odds_of_blow(
        self,
        wielding: &Scope<'static>,
        hand: Hand,
        target: ActorId,
        precision: Precision,
    ) -> Odds {
        let (world, combat) = (self.world, &self.campaign().get().combat);
        let attack = Attack::new(world, wielding, target);
        let (hit_groups, kinds) = (self.hit_groups(&attack, precision), attack.damage_types(world));
        let misfire =
            if hand == Hand::Ranged { wielding.core(world, CoreStat::Misfire) } else { 0 };
        // Content may widen the range of a stat that is a percentage.
        let escapes = |percent: i32| 100 - percent.clamp(0, 100);
        let not_foiled = f64::from(escapes(misfire) * escapes(attack.elusion(world))) / 100.0;
        let percent = |rolls: i32| {
            f64::from(rolls) * not_foiled
                / f64::from(combat.attack_die * combat.defense_die.unwrap_or(1))
        };
        let hits: i32 = hit_groups.iter().map(|group| group.rolls).sum();
        let criticals = hit_groups
            .iter()
            .filter(|group| group.extra > 0 || group.critical && attack.critical_times > 1);
        let ordinary = HitGroup { critical: false, extra: 0, rolls: 1 };
        let hit_groups = if hits == 0 { &[ordinary][..] } else { &hit_groups };
        let attack = &attack;
        let harmless = wielding.is_harmless(world);
        let dealt_kinds = if harmless { &[] } else { kinds };
        let per_type = |HitGroup { critical, extra, .. }, dice| {
            dealt_kinds
                .iter()
                .map(move |&kind| attack.damage(world.fixed(dice), kind, critical, extra))
        };
        let dealt = |group, dice| {
            per_type(group, dice).map(move |damage| damage.outcome(world.fixed(dice)).unwrap_or(0))
        };
        let total = |&group: &HitGroup| {
            let means = per_type(group, FixedDice::Mean)
                .map(|damage| self.mean_damage(attack, damage, group.extra, precision));
            means.sum::<f64>() * f64::from(group.rolls)
        };
        let exact_mean =
            hit_groups.iter().map(total).sum::<f64>() / f64::from(hits.max(1)) / kinds.len() as f64;
        let exact = precision == Precision::Exact;
        let range = Interval {
            min: if exact { dealt(ordinary, FixedDice::Low).min().unwrap_or(0) } else { 0 },
            max: dealt(ordinary, FixedDice::High).max().unwrap_or(0),
        };
        let (mean, meter) = (exact_mean.round() as i32, kinds[0].meter);
        let left = i64::from(world.actor(target).meters.get(meter).max(1));
        Odds {
            hit: percent(hits).round() as i32,
            critical: percent(criticals.clone().map(|group| group.rolls).sum()).round() as i32,
            damage: range,
            worst: criticals
                .filter(|_| exact)
                .flat_map(|&group| dealt(group, FixedDice::High))
                .fold(range.max, i32::max),
            mean,
            mean_per_attack: exact_mean * percent(hits) / 100.0,
            meter,
            blows: 1,
            harmless,
            percent_of_remaining: (i64::from(mean) * 100 / left).try_into().unwrap_or(i32::MAX),
            hits_to_kill: (mean > 0).then(|| ((left - 1) / i64::from(mean) + 1) as i32),
        }
    }

    fn hit_groups(self, attack: &Attack, precision: Precision) -> HitGroups {
        let combat = &self.campaign().get().combat;
        let mut hit_groups = HitGroups::new();
        let mut count = |critical, extra, rolls| {
            let is_alike = |it: &&mut HitGroup| (it.critical, it.extra) == (critical, extra);
            match hit_groups.iter_mut().find(is_alike) {
                Some(alike) => alike.rolls += rolls,
                None => hit_groups.push(HitGroup { critical, extra, rolls }),
            }
        };
        let (lowest, highest) = combat.defense_die.map_or((0, 0), |sides| (1, sides));
        // A higher face of the attacker's die beats every face of the defender's that a lower one does.
        let (mut unbeaten, mut margins, mut hits) = (lowest, 0, 0);
        for natural in 1..=combat.attack_die {
            let result = |defense_roll| attack.result_of_roll(combat, natural, defense_roll);
            while unbeaten <= highest && result(unbeaten) != AttackResult::Miss {
                unbeaten += 1;
            }
            let (critical, rolls) = (result(lowest) == AttackResult::Critical, unbeaten - lowest);
            let margin = |defense_roll| attack.margin(natural, defense_roll);
            if precision == Precision::Exact {
                let extra = |roll| attack.critical_dice(self.world, margin(roll));
                (lowest..unbeaten).for_each(|roll| count(critical, extra(roll), 1));
            } else if rolls > 0 {
                count(critical, 0, rolls);
                margins += i64::from(margin(lowest) + margin(unbeaten - 1)) * i64::from(rolls) / 2;
                hits += i64::from(rolls);
            }
        }
        if hits > 0 {
            let extra = attack.critical_dice(self.world, (margins / hits) as i32);
            hit_groups.iter_mut().for_each(|group| group.extra = extra);
        }
        hit_groups
    }

    /// The mean loss from a hit. `damage.listed` must be the mean of its dice.
    fn mean_damage(self, attack: &Attack, damage: Damage, extra: i32, precision: Precision) -> f64 {
        let world = self.world;
        let unprotected =
            |listed| Damage { listed, ..damage }.unprotected(world.mean()).unwrap_or(0);
        let dice = || attack.dice_of(world, &damage).map(|(count, sides)| (count + extra, sides));
        // Protection is greatest when the dice are fixed to make the damage least.
        let most_stopped = || damage.protection(world.fixed(FixedDice::Low));
        let is_too_large = || {
            !Distribution::can_hold(
                dice().map_or(0, |(count, sides)| count.saturating_mul(sides)).max(most_stopped()),
            )
        };
        if precision == Precision::Rough || is_too_large() {
            let (reaching, protection) =
                (unprotected(damage.listed), damage.protection(world.mean()));
            let net = f64::from(reaching - protection);
            if protection == 0 || reaching == 0 {
                return net.max(0.0);
            }
            // Some hits get through even when protection is greater on average. This approximates
            // the mean of `max(0, net)` for a normal distribution; 0.64 is about 2 / pi.
            let variance = dice()
                .map_or(0.0, |(count, sides)| f64::from(count) * f64::from(sides).powi(2) / 12.0)
                + f64::from(protection) / 2.0;
            return net.midpoint((net * net + 0.64 * variance).sqrt());
        }
        let mut protection = Distribution::certain(0);
        damage.each_protection(world, |scope, expr| {
            if let Expr::Dice(count, sides) = expr {
                protection.add(count, 1, sides);
            } else {
                let end = |dice| scope.value(world.fixed(dice), &expr);
                protection.add(1, end(FixedDice::Low), end(FixedDice::High));
            }
        });
        let net = |listed| {
            let reaching = unprotected(listed);
            protection
                .chances()
                .map(|(stopped, chance)| f64::from((reaching - stopped).max(0)) * chance)
                .sum::<f64>()
        };
        let Some((count, sides)) = dice() else { return net(damage.listed) };
        let mut listed = Distribution::certain(0);
        listed.add(count, 1, sides);
        listed.chances().map(|(sum, chance)| net(sum) * chance).sum()
    }
}
