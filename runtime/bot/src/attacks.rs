//! The best blow, shot or magic against the foes in view.

use std::cell::LazyCell;

use eldritch_engine::assist::{is_clean_shot, is_shot_risky};
use eldritch_engine::content::{AbilityId, ItemId, MonsterId};
use eldritch_engine::game::view::{Creature, Posture};
use eldritch_engine::game::{At, Command, Hand, ItemView, throwing_aim};

use crate::actions::ActionSource;
use crate::item_value::desire;
use crate::means::{Means, all_means, is_hindrance};
use crate::threat::{Threat, lasting_harm};
use crate::view::View;
use crate::{Bot, allowed};

/// Greater damage is valued as this much, so that the values of attacks can be added without overflow.
const MOST_DAMAGE: i32 = 50_000;
/// How often the bot moves or hinders foes before it hurts one again. They may well be shrugging it off.
const MOST_TRICKS: u32 = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum AttackMethod {
    /// A weapon, or with `None` bare hands.
    Weapon(Option<ItemId>),
    Power(AbilityId),
}

pub struct Attack {
    /// The health that it can be expected to take from foes, in hundredths.
    pub value: i32,
    pub command: Command,
    /// What to remember as useless, if the target proves immune.
    pub against: Option<(MonsterId, AttackMethod)>,
    /// Whether it is aimed at foes and does not hurt them at once.
    pub is_trick: bool,
}

impl Attack {
    pub fn of(means: &Means, foe: &Creature, command: Command, value: i32) -> Self {
        let against = foe.kind().zip(means.source.power().map(AttackMethod::Power));
        Self { value, command, against, is_trick: means.hints.harm == 0 }
    }

    fn plain(command: Command, value: i32) -> Self {
        Self { value, command, against: None, is_trick: false }
    }
}

impl Bot {
    /// Notes that an attack is about to be made.
    pub(crate) fn make(&mut self, attack: Attack) -> Command {
        self.last_attack = attack.against;
        self.floor.tricks += u32::from(attack.is_trick);
        attack.command
    }

    pub(crate) fn may_play_trick(&self) -> bool {
        self.floor.tricks < MOST_TRICKS
    }

    pub(crate) fn has_failed_on(&self, foe: &Creature, means: &Means) -> bool {
        means.source.power().is_some_and(|power| self.is_useless(foe, AttackMethod::Power(power)))
    }

    fn is_useless(&self, foe: &Creature, method: AttackMethod) -> bool {
        foe.kind().is_some_and(|kind| self.useless_attacks.contains(&(kind, method)))
    }

    pub(crate) fn best_weapon_attack(&self, view: View, foes: &[Creature]) -> Option<Attack> {
        let hands = [Hand::Melee, Hand::Ranged]
            .into_iter()
            .filter(|&hand| hand == Hand::Melee || view.weapon(hand).is_some());
        let attacks = hands.flat_map(|hand| {
            let (aim, weapon) = (view.weapon_aim(hand), view.weapon(hand));
            let method = AttackMethod::Weapon(weapon.map(|weapon| weapon.kind));
            let in_range =
                foes.iter().take(4).filter(move |foe| view.pos().distance(foe.pos) <= aim.range);
            in_range.filter_map(move |foe| {
                let shoots = hand == Hand::Ranged;
                let command =
                    if shoots { Command::Shoot(foe.pos) } else { Command::Attack(foe.pos) };
                let command = allowed(view, command)?;
                let odds = view.odds_against(foe, hand)?;
                if shoots
                    && (!is_clean_shot(*view, &aim, foe)
                        || is_shot_risky(*view)
                        || view.is_sneaking()
                        || view.campaign().combat.risky_shots && odds.mean_per_attack < 1.0)
                {
                    return None;
                }
                // Keeping to the weapon in hand saves time, and a wounded foe is sooner out of the fight.
                let in_hand = if weapon.is_some_and(|weapon| weapon.in_hand) { 125 } else { 100 };
                let wounded = 130 - foe.health * 30 / 100;
                let value = odds.hit * odds.mean.min(MOST_DAMAGE) * in_hand / 100 * wounded / 100;
                // What drains or spoils with its hits is worth killing first.
                let urgency = if self.is_tactical() && lasting_harm(foe) > 0 { 2 } else { 1 };
                let value = value.saturating_mul(odds.blows * urgency);
                let value = if self.is_useless(foe, method) { 0 } else { value };
                let against = foe.kind().map(|kind| (kind, method));
                Some(Attack { against, ..Attack::plain(command, value) })
            })
        });
        attacks.max_by_key(|attack| attack.value)
    }

    /// The spell or ability that takes the most health from the foes, among those that cost nothing
    /// which the careful bot would keep.
    pub(crate) fn best_damaging_spell(&self, view: View, foes: &[Creature]) -> Option<Attack> {
        let threat = LazyCell::new(|| Threat::of(view, foes));
        let attacks = all_means(view).filter_map(|means| {
            let power = means.source.power().filter(|_| means.hints.harm > 0)?;
            let value_on = |foe: &Creature, _| match self.has_failed_on(foe, &means) {
                true => 0,
                false => view.estimate_damage(power, foe).min(MOST_DAMAGE) * 100,
            };
            best_use(view, &means, foes, value_on).filter(|_| is_affordable(view, &means, &threat))
        });
        attacks.max_by_key(|attack| attack.value)
    }

    /// The best spell, ability or item for this fight. Effects other than damage are valued in blows.
    pub(crate) fn best_magic(
        &self,
        view: View,
        foes: &[Creature],
        threat: &Threat,
    ) -> Option<Attack> {
        let blow = LazyCell::new(|| value_of_blow(view, &foes[0]));
        let shoots = LazyCell::new(|| strikes_from_afar(view));
        let worth_hindering = threat.fight_cost >= 60 && self.may_play_trick();
        // Allies would go on to kill a monster that is only to be woken.
        let wants_no_allies = foes.iter().any(|foe| self.quest.wakes(foe));
        let affordable = all_means(view).filter(|means| {
            is_affordable(view, means, threat) && !(wants_no_allies && means.hints.allies > 0)
        });
        let attacks = affordable.filter_map(|means| {
            let hints = means.hints;
            if let Some(command) = buff_or_summon(view, &means, foes, threat) {
                let blows = hints.boon.min(50) / 8 + hints.allies.min(4) * 2;
                return Some(Attack::plain(command, blow.saturating_mul(blows)));
            }
            let hinders = worth_hindering && is_hindrance(hints);
            let lingers = hints.further_harm > 0 && self.may_play_trick();
            let value_on = |foe: &Creature, is_clear: bool| {
                if self.has_failed_on(foe, &means) {
                    return 0;
                }
                let is_new = (hinders || lingers) && !means.is_in_effect_on(view, foe);
                let delay = match hinders && is_new && foe.posture != Posture::Helpless {
                    true if is_clear => turns_gained(view, &means, foe, *shoots),
                    true => hints.hinders,
                    false => 0,
                };
                let power = means.source.power();
                let harm = power.map_or(hints.harm, |power| view.estimate_damage(power, foe));
                let further = if lingers && is_new && is_clear { hints.further_harm } else { 0 };
                harm.max(further).min(MOST_DAMAGE) * 100 + delay.min(4) * *blow / 2
            };
            (hints.harm > 0 || hinders || lingers)
                .then(|| best_use(view, &means, foes, value_on))?
        });
        // Magic that is far weaker than a blow is not worth its cost, even from out of reach.
        attacks
            .filter(|attack| attack.value.saturating_mul(3) > *blow)
            .max_by_key(|attack| attack.value)
    }

    /// Throws a melee weapon that the bot has no other use for, at a foe that knows of the hero.
    pub(crate) fn throw_spare_weapon(&self, view: View, foe: &Creature) -> Option<Attack> {
        let aim = throwing_aim(view.campaign())
            .filter(|_| matches!(foe.posture, Posture::Alert | Posture::Fleeing))?;
        let is_spare = |item: &ItemView| {
            item.kind.is_some_and(|kind| kind.damage.is_some() && kind.range.is_none())
                && !self.must_keep(item)
                && desire(view, item) == 0
        };
        let letter =
            view.pack().find(is_spare)?.letter.filter(|_| is_clean_shot(*view, &aim, foe))?;
        Some(Attack::plain(allowed(view, Command::Throw(letter, foe.pos))?, 0))
    }
}

/// The health that a blow can be expected to take from a foe, in hundredths.
pub fn value_of_blow(view: View, foe: &Creature) -> i32 {
    view.odds_against(foe, Hand::Melee)
        .map_or(1, |odds| odds.hit * odds.mean.saturating_mul(odds.blows).min(MOST_DAMAGE))
        .max(100)
}

fn strikes_from_afar(view: View) -> bool {
    let is_missile = |means: Means| {
        !means.runs_out && means.hints.harm > 0 && means.action.aim.is_some_and(|aim| aim.range > 1)
    };
    view.weapon(Hand::Ranged)
        .is_some_and(|weapon| weapon.item.loaded > 0 || weapon.spare != Some(0))
        || all_means(view).any(is_missile)
}

/// The turns for which a hindrance keeps a foe from hurting the hero. Keeping it at a distance helps
/// only a hero who `shoots`.
fn turns_gained(view: View, means: &Means, foe: &Creature, shoots: bool) -> i32 {
    let (hints, distance) = (means.hints, view.pos().distance(foe.pos));
    let must_come_near = shoots && view.abilities_of(foe).next().is_none();
    let casts = view.abilities_of(foe).any(|ability| ability.magic);
    let gains = [
        (true, hints.hinders.max(hints.weakens)),
        (must_come_near && distance > 1, hints.roots),
        // The push itself takes a turn.
        (must_come_near && distance == 1 && means.moves(view, foe), hints.pushes - 1),
        // A silenced foe can still strike.
        (casts, hints.silences / 2),
    ];
    gains.into_iter().filter(|&(applies, _)| applies).map(|(_, turns)| turns).max().unwrap_or(0)
}

/// What runs out is kept for hard fights.
fn is_affordable(view: View, means: &Means, threat: &Threat) -> bool {
    !(means.runs_out && threat.fight_cost < 45) && means.is_safe_to_pay(view)
}

/// In a hard fight, uses a harmless action that strengthens the hero or brings allies.
fn buff_or_summon(
    view: View,
    means: &Means,
    foes: &[Creature],
    threat: &Threat,
) -> Option<Command> {
    let Means { hints, source, .. } = *means;
    let is_attack =
        hints.harm > 0 || hints.hinders > 0 || matches!(source, ActionSource::Thrown(_));
    if is_attack || threat.fight_cost <= 60 {
        return None;
    }
    let gives_new_status =
        || hints.status.is_some_and(|status| view.statuses().all(|held| held.status != status));
    let has_few_allies = || view.creatures().count() < foes.len() + 2;
    let helps = hints.boon > 5 && gives_new_status() || hints.allies > 0 && has_few_allies();
    let at_foe = || allowed(view, source.command(At::Tile(foes[0].pos)));
    helps.then(|| source.on_self(view).or_else(at_foe))?
}

/// Aims a means where the foes that it reaches add up to the most. `value_on` is also told whether the
/// hero is clear of any cover that is laid.
fn best_use(
    view: View,
    means: &Means,
    foes: &[Creature],
    value_on: impl Fn(&Creature, bool) -> i32,
) -> Option<Attack> {
    let attacks = foes.iter().take(3).filter_map(|foe| {
        let aimed = means.aim(view, foe, foes)?;
        let values = aimed.reached.iter().map(|other| value_on(other, aimed.is_clear));
        let value = values.fold(0, i32::saturating_add) / (1 + means.hints.windup);
        (value > 0).then(|| Attack::of(means, foe, aimed.command, value))
    });
    attacks.max_by_key(|attack| attack.value)
}
