//! Attacks and damage.

use super::*;
use crate::content::*;
use crate::query::{self, Attack, Harm, How, Scope, Verdict};
use crate::world::*;

/// Rolls one attack, made with the weapon of a `wielding` scope.
pub fn attack(sim: &mut Sim, wielding: &Scope<'static>, target: ActorId) {
    let (world, attacker) = (&sim.world, wielding.me);
    if sim.pacified || world.actor(attacker).hp() <= 0 || world.actor(target).hp() <= 0 {
        return;
    }
    let (combat, random, rigging) =
        (&world.campaign.get().combat, &world.streams.play, world.rigging);
    let attack = Attack::new(world, wielding, target);
    let rigged = if attacker == HERO { rigging.hero_roll } else { rigging.monster_roll };
    let natural = rigged.unwrap_or_else(|| random.between(1, combat.attack_die));
    let rolling = Scope::rolling(attacker);
    let defense_roll =
        combat.defense_die.map_or(0, |sides| rolling.value(world, &Expr::Dice(1, sides)));
    let margin = attack.margin(natural, defense_roll);
    let verdict = rigging.hits.map_or_else(
        || attack.judge(combat, natural, defense_roll),
        |hits| attack.verdict(hits, natural),
    );

    let ranged = wielding.about.how.contains(How::RANGED);
    // What is thrown is not told as a shot.
    let shot = ranged
        && wielding.item.is_some()
        && wielding.about.item.is_some_and(|kind| kind.range.is_some() && !kind.thrown);
    let figures = (query::figure(world, attacker), query::figure(world, target));
    let witnessed = figures != (ActorView::Unseen, ActorView::Unseen);
    let fact = TriggerEvent {
        other: Some(target),
        item: wielding.item,
        tile: attack.scope.tile,
        about: wielding.about,
        ..TriggerEvent::new(Trigger::Miss, attacker)
    };
    let mut rolls = Rolls {
        attacker: figures.0,
        target: figures.1,
        attack: (natural, attack.accuracy),
        defense: (defense_roll, attack.defense),
        landed: None,
    };
    let shows_rolls = witnessed && combat.defense_die.is_some();
    let eluded = || {
        let elusion = attack.elusion(world);
        elusion > 0 && rolling.chance(world, elusion)
    };
    if verdict == Verdict::Miss || eluded() {
        if witnessed {
            sim.tell(Event::Missed { attacker: figures.0, target: figures.1, ranged: shot });
        }
        if shows_rolls {
            sim.tell(Event::Rolled(rolls));
        }
        // Where monsters notice by degrees, a stray arrow is only one more sound.
        if !ranged || sim.world.campaign.missed_shots_alert() {
            actors::provoke(sim, target, attacker);
        }
        sim.world.actor_mut(target).notes |= Notes::ASSAILED;
        sim.queue_both(TriggerEvent { amount: (-margin).max(0), ..fact }, Trigger::Dodge);
        return;
    }
    let kind = *random.pick(attack.damage_types(world)).unwrap_or(&combat.damage_type);
    let extra = match rigging.hits {
        Some(_) => i32::from(natural == combat.attack_die && combat.critical_dice.is_some()),
        None => attack.critical_dice(world, margin),
    };
    let harm = attack.harm(world, kind, verdict == Verdict::Critical, extra, Dice::Play);
    let (unprotected, protection) =
        (harm.unprotected(world, Dice::Play), harm.protection(world, Dice::Play));
    let outcome = unprotected.map(|amount| (amount - protection).max(0));
    let damage = outcome.unwrap_or(0);
    rolls.landed = shows_rolls.then(|| Landed {
        dice: attack.dice_of(world, &harm).map(|(count, sides)| (count + extra, sides)),
        damage: unprotected.unwrap_or(0),
        protection,
    });
    let verb = world
        .actor(attacker)
        .monster()
        .filter(|_| wielding.item.is_none())
        .map(|kind| kind.get().verb);
    if witnessed {
        let critical = harm.times > 1 || extra > 0;
        sim.tell(Event::Hit {
            attacker: figures.0,
            target: figures.1,
            verb,
            ranged: shot,
            critical,
            damage,
        });
    }
    if shows_rolls {
        sim.tell(Event::Rolled(rolls));
    }
    sim.world.actor_mut(target).notes |= Notes::ASSAILED;
    sim.queue_both(
        TriggerEvent { trigger: Trigger::Hit, amount: damage, about: harm.about, ..fact },
        Trigger::Struck,
    );
    inflict(sim, &harm, outcome);
}

/// Catches a wielder in its own blast. As with a spell, there is no roll and its skill adds nothing.
pub fn backfire(sim: &mut Sim, wielding: &Scope<'static>) {
    let world = &sim.world;
    let attack = Attack::new(world, wielding, wielding.me);
    let Some(&kind) = world.streams.play.pick(attack.damage_types(world)) else { return };
    let harm = Harm { source: None, ..attack.harm(world, kind, false, 0, Dice::Play) };
    damage(sim, &harm);
}

/// Deals damage that needs no roll to hit.
pub fn damage(sim: &mut Sim, harm: &Harm) {
    if sim.pacified || harm.listed <= 0 || sim.world.actor(harm.target).hp() <= 0 {
        return;
    }
    let outcome = harm.outcome(&sim.world, Dice::Play);
    if let Some(amount) = outcome.filter(|&amount| amount > 0) {
        let (kind, status, terrain) = (harm.kind, harm.about.status, harm.about.terrain);
        sim.tell_of(harm.target, |target| Event::Damaged { target, amount, kind, status, terrain });
    }
    inflict(sim, harm, outcome);
}

fn inflict(sim: &mut Sim, harm: &Harm, outcome: Option<i32>) {
    let (target, dealt) = (harm.target, outcome.unwrap_or(0));
    sim.note(Traced::Damage { target, kind: harm.kind, listed: harm.listed, dealt });
    let source = harm.source.filter(|&source| source != target);
    if outcome.is_none() && source == Some(HERO) && harm.scaled {
        sim.tell_of(target, Event::Unaffected);
    }
    if let Some(source) = source.filter(|_| harm.about.status.is_none()) {
        actors::provoke(sim, target, source);
    }
    if dealt == 0 {
        return;
    }
    actors::wake(sim, target, None);
    let wounds = harm.kind.meter.slot == CoreMeter::Hp as usize;
    let notes = &mut sim.world.actor_mut(target).notes;
    let mut about = harm.about;
    about.how.set(How::FIRST, wounds && !notes.contains(Notes::WOUNDED));
    notes.set(Notes::WOUNDED, wounds || notes.contains(Notes::WOUNDED));
    notes.set(Notes::HARMED_BY_HERO, source == Some(HERO) || notes.contains(Notes::HARMED_BY_HERO));

    let tile = Some(sim.world.actor(target).pos);
    let hurt = TriggerEvent {
        other: source,
        item: harm.item,
        tile,
        amount: dealt,
        about,
        ..TriggerEvent::new(Trigger::Hurt, target)
    };
    sim.queue_both(hurt, Trigger::Harm);
    meters::adjust(sim, target, harm.kind.meter, -dealt, about);
    if sim.world.actor(target).hp() <= 0 {
        meters::fall(sim, TriggerEvent { trigger: Trigger::Die, ..hurt });
    }
}

/// Takes all of a creature's health, whatever protects it.
pub fn slay(sim: &mut Sim, victim: ActorId, scope: &Scope) {
    let hp = sim.world.actor(victim).hp();
    if hp > 0 && !sim.pacified {
        meters::shift(sim, victim, query::core_meter(&sim.world, CoreMeter::Hp), -hp);
        let other = Some(scope.me).filter(|&killer| killer != victim);
        meters::fall(
            sim,
            TriggerEvent {
                other,
                amount: hp,
                about: scope.about,
                ..TriggerEvent::new(Trigger::Die, victim)
            },
        );
    }
}

/// Lays the blame for health that was taken straight from the meter.
pub fn drain(
    sim: &mut Sim,
    victim: ActorId,
    culprit: ActorId,
    amount: i32,
    about: query::EventContext,
) {
    actors::provoke(sim, victim, culprit);
    if victim != HERO {
        sim.tell_of(victim, |target| Event::Drained { target, amount });
    }
    let actor = sim.world.actor_mut(victim);
    actor.notes |=
        if culprit == HERO { Notes::WOUNDED | Notes::HARMED_BY_HERO } else { Notes::WOUNDED };
    if actor.hp() <= 0 {
        meters::fall(
            sim,
            TriggerEvent {
                other: Some(culprit),
                amount,
                about,
                ..TriggerEvent::new(Trigger::Die, victim)
            },
        );
    }
}
