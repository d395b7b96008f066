//! Creatures appearing, waking, changing and leaving.

use super::{
    Sim, TriggerEvent, animated_terrain, disguises, gear, items, meters, movement, stat_cache,
    wariness, windups,
};
use crate::base::Pos;
use crate::content::{
    AbilityId, CoreMeter, CoreStat, Flag, Id, Maneuver, MonsterId, MorphHealth, Trigger,
};
use crate::query::{self, Drawn, Scope, Stream};
use crate::world::{
    Actor, ActorFlags, ActorId, ActorView, Alertness, Body, Event, HERO, Place, Side, Templates,
    World,
};

/// A monster about to be placed.
#[derive(Clone, Copy)]
pub struct NewMonster {
    pub kind: MonsterId,
    pub templates: Templates,
    pub side: Side,
    pub flags: ActorFlags,
    pub alertness: Alertness,
    /// What its health, name and drops are rolled with.
    pub stream: Stream,
}

impl NewMonster {
    /// An alert foe whose death is rewarded.
    pub fn new(kind: MonsterId, templates: Templates, stream: Stream) -> Self {
        Self {
            kind,
            templates,
            side: Side::Foe,
            flags: ActorFlags::empty(),
            alertness: Alertness::Alert,
            stream,
        }
    }
}

/// Puts a monster on a tile that the caller knows to be free. Returns `None` if the floor is full.
pub fn spawn(sim: &mut Sim, new_monster: NewMonster, pos: Pos) -> Option<ActorId> {
    let NewMonster { kind, templates, side, flags, alertness, stream } = new_monster;
    let templates = with_own_templates(kind, templates);
    let world = &mut sim.world;
    let mut actor =
        Actor { templates, flags, ..Actor::new(world.campaign, Body::Monster(kind), pos, side) };
    actor.mind.alertness = alertness;
    if templates.iter().flatten().any(|template| !template.titles.is_empty()) {
        actor.title = sim.dice.random(stream).below(256) as u8;
    }
    let id = world.add_actor(actor)?;
    let scope = Scope::of(id);
    let (max_hp, hp) = (
        query::core_stat(world, CoreStat::MaxHp),
        scope.amount(sim.dice.rolling(world, stream), &kind.get().hp),
    );
    world.actor_mut(id).gain(max_hp, hp);
    stat_cache::rebuild(world, id);
    meters::fill(world, id);
    if flags.contains(ActorFlags::ILLUSORY) {
        return Some(id);
    }
    take_up_post(world, id);
    world.floor.cache.occupied.insert(pos);
    for lot in kind.get().drops.iter().filter(|_| !flags.contains(ActorFlags::SUMMONED)) {
        for drawn in scope.draw_lot(sim.rolling_on(stream), lot) {
            if let Drawn::Item(object) = drawn {
                items::give(sim, id, object);
            }
        }
    }
    for draw in kind.get().wields {
        for drawn in scope.draw(sim.rolling_on(stream), draw) {
            if let Drawn::Item(object) = drawn
                && let Some(held) = items::give(sim, id, object)
                && object.kind.is_equipment()
            {
                gear::set_equipped_silently(sim, held, true);
            }
        }
    }
    // The monster's own `start` event reaches all its gear but the weapon that is not in its hand.
    let cache = sim.world.stat_cache(id);
    let in_hand = cache.weapon(sim.world.actor(id).hand);
    let mut weapons = cache.weapons.into_iter().flatten();
    if let Some(spare) = weapons.find(|&weapon| Some(weapon) != in_hand) {
        stat_cache::start_gear(sim, id, spare);
    }
    sim.queue(TriggerEvent::new(Trigger::Start, id));
    Some(id)
}

/// Gives a new monster its home and its disguise. One that lies in wait does not sleep.
fn take_up_post(world: &mut World, id: ActorId) {
    let lurks = query::tactics(world, id)
        .iter()
        .any(|(_, tactic)| matches!(tactic.maneuver, Maneuver::Lurk(_)));
    let has_tactics = world.stat_cache(id).has_tactics;
    let actor = world.actor_mut(id);
    actor.plan.home = has_tactics.then_some(actor.pos);
    actor
        .flags
        .set(ActorFlags::DISGUISED, actor.monster().is_some_and(|kind| kind.disguise.is_some()));
    if lurks {
        actor.mind.alertness = Alertness::Alert;
    }
}

fn with_own_templates(kind: MonsterId, drawn: Templates) -> Templates {
    let own = kind.get().templates;
    let others = drawn.into_iter().flatten().filter(|template| !own.contains(template));
    let mut all = own.iter().copied().chain(others);
    std::array::from_fn(|_| all.next())
}

/// Makes a monster alert, and gives it a tile to go to when it has no target.
pub fn wake(sim: &mut Sim, id: ActorId, toward: Option<Pos>) {
    let mind = &mut sim.world.actor_mut(id).mind;
    let was = std::mem::replace(&mut mind.alertness, Alertness::Alert);
    if id != HERO && toward.is_some() && mind.goal != toward {
        mind.goal = toward;
        mind.route.clear();
    }
    if was == Alertness::Asleep && sim.world.actor(id).hp() > 0 {
        sim.emit_if_seen(id, Event::Woke);
    }
}

/// Records that a creature has been attacked, whether or not it was hit or has noticed. That ends a truce and a disguise.
pub fn note_attack(sim: &mut Sim, id: ActorId, by: ActorId) {
    if by == HERO {
        sim.world.actor_mut(id).flags |= ActorFlags::PROVOKED;
    }
    disguises::unmask(sim, id);
}

/// A creature has been attacked, and turns toward the attacker.
pub fn provoke(sim: &mut Sim, id: ActorId, by: ActorId) {
    let from = sim.world.actor(by).pos;
    note_attack(sim, id, by);
    // Setting this first stops `wake` from reporting that a sleeper woke up, which the attack
    // already makes plain.
    sim.world.actor_mut(id).mind.alertness = Alertness::Alert;
    wake(sim, id, Some(from));
}

pub fn noise(sim: &mut Sim, at: Pos, radius: i32) {
    if let Some(stealth) = &sim.world.campaign.get().stealth {
        return wariness::noise(sim, stealth, at, radius);
    }
    for slot in 0..sim.world.floor.actors.slots() {
        let Some(id) = sim.world.floor.actors.handle(slot) else { continue };
        let actor = sim.world.actor(id);
        let deaf = actor.mind.alertness == Alertness::Asleep
            && radius > 0
            && query::flag(&sim.world, id, Flag::Dormant);
        if actor.is_present() && actor.pos.distance(at) <= radius && !deaf {
            wake(sim, id, Some(at));
        }
    }
}

/// Turns a monster into another kind, for so many turns or for good. It keeps its templates, unless others are given.
pub fn morph(
    sim: &mut Sim,
    id: ActorId,
    (into, templates): (MonsterId, Option<Templates>),
    turns: Option<i32>,
    health: MorphHealth,
) {
    let Some(true_kind) = sim.world.actor(id).true_kind() else { return };
    disguises::unmask(sim, id);
    windups::interrupt(sim, id);
    let (from, turn) = (query::actor_view(&sim.world, id), sim.world.turn);
    if let Some(templates) = templates {
        sim.world.actor_mut(id).templates = templates;
    }
    let rolled =
        (health == MorphHealth::Share).then(|| Scope::of(id).amount(sim.rolling(), &into.get().hp));
    let old = change_body(
        &mut sim.world,
        id,
        into,
        rolled,
        turns.map(|turns| (true_kind, turn.saturating_add_signed(turns))),
    );
    let actor = sim.world.actor_mut(id);
    actor.true_health = turns.and(actor.true_health.or(old));
    if turns.is_none() {
        actor.phase = 0;
    }
    finish_morph(sim, id, from);
}

/// Turns a morphed monster back into its true kind, with no message.
pub fn revert_silently(world: &mut World, id: ActorId) {
    if let Some((kind, _)) = world.actor(id).reverts {
        let health = world.actor_mut(id).true_health.take();
        change_body(world, id, kind, health, None);
    }
}

pub fn revert(sim: &mut Sim, id: ActorId) {
    let from = query::actor_view(&sim.world, id);
    windups::interrupt(sim, id);
    revert_silently(&mut sim.world, id);
    finish_morph(sim, id, from);
}

/// With a new `rolled` maximum the monster keeps its share of health, and the old roll is returned.
pub(super) fn change_body(
    world: &mut World,
    id: ActorId,
    kind: MonsterId,
    rolled: Option<i32>,
    reverts: Option<(MonsterId, u32)>,
) -> Option<i32> {
    let (max_hp, hp) =
        (query::core_stat(world, CoreStat::MaxHp), query::core_meter(world, CoreMeter::Hp));
    let (left, most) =
        (i64::from(world.actor(id).hp()), i64::from(query::cap(world, id, hp).max(1)));
    let actor = world.actor_mut(id);
    (actor.body, actor.reverts) = (Body::Monster(kind), reverts);
    let gained = actor.gains.iter_mut().find(|(stat, _)| *stat == max_hp);
    let old = gained.zip(rolled).map(|((_, gained), rolled)| std::mem::replace(gained, rolled));
    stat_cache::rebuild(world, id);
    if old.is_some() {
        let share = (left * i64::from(query::cap(world, id, hp)) + most - 1) / most;
        world.actor_mut(id).meters.set(hp, share as i32);
    }
    old
}

fn finish_morph(sim: &mut Sim, id: ActorId, from: ActorView) {
    stat_cache::refresh(sim, id);
    movement::dislodge(sim, id);
    sim.emit_if_seen(id, |to| Event::Morphed { from, to });
}

/// Takes a monster off the map. Its data stays in the arena until the cascade ends, because queued
/// events may refer to it.
pub fn remove(sim: &mut Sim, id: ActorId) {
    let actor = sim.world.actor_mut(id);
    let (pos, was_present) = (actor.pos, actor.is_present());
    let was_posing = actor.is_posing();
    actor.flags |= ActorFlags::DEAD;
    if was_present {
        sim.world.floor.cache.occupied.remove(pos);
    }
    // The terrain that it passed for goes with it.
    if was_posing && sim.world.floor.cache.visible.contains(pos) {
        sim.world.floor.tiles.remember(pos);
    }
    windups::end(&mut sim.world, id);
    items::drop_matching(sim, id, |_, _| true, false);
    sim.needs_cleanup = true;
}

pub fn banish(sim: &mut Sim, id: ActorId) {
    if id != HERO && sim.world.actor(id).is_present() {
        if let Some(animated_terrain) = sim.world.actor(id).animated_terrain {
            sim.emit_if_seen(id, |who| Event::RevertedToTerrain(who, animated_terrain));
            // Its terrain can be animated again, so dropping its items would give endless loot.
            items::empty_pack(sim, id, Place::Gone);
        } else {
            sim.emit_if_seen(id, Event::Vanished);
        }
        remove(sim, id);
        animated_terrain::revert(sim, id);
    }
}

/// Ends the illusion on a tile. Returns whether there was one.
pub fn dispel(sim: &mut Sim, pos: Pos) -> bool {
    let Some(id) = sim.world.floor.illusion_at(pos) else { return false };
    sim.emit_if_seen(id, Event::Dispelled);
    remove(sim, id);
    true
}

/// Why a creature cannot learn a spell now, if there is a reason.
pub fn unlearnable(world: &World, id: ActorId, spell: AbilityId) -> Option<Event> {
    let known = world.actor(id).spells.contains(&spell);
    let locked =
        spell.lock.is_some_and(|lock| !Scope::of(id).holds(world.mean(), &lock.condition.test));
    (known || locked).then_some(Event::NotLearned { spell, known })
}

pub fn teach(sim: &mut Sim, id: ActorId, spell: AbilityId) {
    let hindrance = unlearnable(&sim.world, id, spell);
    if hindrance.is_none() {
        sim.world.actor_mut(id).spells.push(spell);
        stat_cache::refresh(sim, id);
    }
    if id == HERO {
        sim.emit(hindrance.unwrap_or(Event::Learned(spell)));
    }
}
