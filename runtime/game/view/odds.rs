//! The odds of an attack, from the arithmetic that the dice go through.

use super::*;
use crate::query::{self, Attack, Verdict};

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
    /// The meter that the damage lowers.
    pub meter: MeterId,
    /// `mean` in percent of what the target has left of that meter.
    pub share: i32,
    /// The mean hits that it takes to empty that meter, unless no number would.
    pub blows: Option<i32>,
}

impl View<'_> {
    /// The hero's attack on a creature with one hand's weapon. An empty hand cannot shoot.
    pub fn odds_against(self, creature: &Creature, hand: Hand) -> Option<Odds> {
        let armed = self.world.actor(self.me()).sheet.weapon(hand).is_some();
        let target = self.actor_of(creature).filter(|_| armed || hand == Hand::Melee)?;
        Some(self.odds(self.me(), hand, target))
    }

    /// A creature's blow or shot at the hero, unless it never attacks.
    pub fn odds_from(self, creature: &Creature) -> Option<Odds> {
        let attacker = self.actor_of(creature)?;
        let hand = self.world.actor(attacker).hand;
        let strongest = Scope { dice: Dice::High, ..query::wielding(self.world, attacker, hand) };
        (strongest.blow(self.world) > 0).then(|| self.odds(attacker, hand, self.me()))
    }

    /// About how much health a spell or ability would take from a creature.
    pub fn harm_of(self, ability: AbilityId, creature: &Creature) -> i32 {
        let hints = &ability.action.hints;
        let harm = hints.harm_type.zip(self.actor_of(creature)).map(|(kind, target)| query::Harm {
            source: Some(self.me()),
            target,
            item: None,
            about: query::About { damage_type: Some(kind), ..query::About::of_ability(ability) },
            kind,
            listed: hints.harm,
            scaled: !hints.exact,
            times: 1,
            soaked: true,
        });
        harm.map_or(hints.harm, |harm| harm.outcome(self.world, Dice::Mean).unwrap_or(0))
    }

    fn odds(self, attacker: ActorId, hand: Hand, target: ActorId) -> Odds {
        let (world, combat) = (self.world, &self.campaign().get().combat);
        let wielding = query::wielding(world, attacker, hand);
        let attack = Attack::new(world, &wielding, target);

        let (mut throws, mut hits, mut criticals) = (0, 0, 0);
        for natural in 1..=combat.attack_die {
            for defense_roll in combat.defense_die.map_or(0..=0, |sides| 1..=sides) {
                let verdict = attack.judge(combat, natural, defense_roll);
                throws += 1;
                hits += i32::from(verdict != Verdict::Miss);
                criticals += i32::from(verdict == Verdict::Critical && attack.critical_times > 1);
            }
        }
        let misfire = match hand {
            Hand::Ranged => wielding.core(world, CoreStat::Misfire),
            Hand::Melee => 0,
        };
        let percent = |count: i32| (count * (100 - misfire) + throws / 2) / throws;

        let kinds = attack.damage_types(world);
        let dealt = |critical, dice| {
            let attack = &attack;
            kinds.iter().map(move |&kind| {
                attack.harm(world, kind, critical, dice).outcome(world, dice).unwrap_or(0)
            })
        };
        let sum = |critical, weight: i32| match weight {
            0 => 0,
            _ => dealt(critical, Dice::Mean).map(i64::from).sum::<i64>() * i64::from(weight),
        };
        let (total, weight) = (
            sum(false, (hits - criticals).max(i32::from(hits == 0))) + sum(true, criticals),
            i64::from(hits.max(1)) * kinds.len() as i64,
        );
        let mean = ((total + weight / 2) / weight) as i32;
        let damage = Interval {
            min: dealt(false, Dice::Low).min().unwrap_or(0),
            max: dealt(false, Dice::High).max().unwrap_or(0),
        };
        let meter = kinds[0].meter;
        let left = i64::from(world.actor(target).meters.get(meter).max(1));
        Odds {
            hit: percent(hits),
            critical: percent(criticals),
            damage,
            worst: match criticals {
                0 => damage.max,
                _ => dealt(true, Dice::High).max().unwrap_or(0),
            },
            mean,
            meter,
            share: (i64::from(mean) * 100 / left) as i32,
            blows: (mean > 0).then(|| ((left - 1) / i64::from(mean) + 1) as i32),
        }
    }
}
