//! Creatures appearing, waking, changing and leaving.

use super::{
    Sim, TriggerEvent, animated_terrain, gear, items, meters, movement, stat_cache, wariness,
};
use crate::base::Pos;
use crate::content::{AbilityId, CoreStat, Flag, Id, MonsterId, Trigger};
use crate::query::{self, Drawn, Scope, Stream};
use crate::world::{
    Actor, ActorFlags, ActorId, Alertness, Body, Event, HERO, Place, Side, Templates, World,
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
    let id = world.floor.actors.insert(actor)?;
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
    let actor = sim.world.actor(id);
    let in_hand = actor.stat_cache.weapon(actor.hand);
    let mut weapons = actor.stat_cache.weapons.into_iter().flatten();
    if let Some(spare) = weapons.find(|&weapon| Some(weapon) != in_hand) {
        stat_cache::start_gear(sim, id, spare);
    }
    sim.queue(TriggerEvent::new(Trigger::Start, id));
    Some(id)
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

/// A creature has been attacked, and turns toward the attacker.
pub fn provoke(sim: &mut Sim, id: ActorId, by: ActorId) {
    let from = sim.world.actor(by).pos;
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

pub fn morph(sim: &mut Sim, id: ActorId, into: MonsterId, turns: Option<i32>) {
    let Some(kind) = sim.world.actor(id).monster() else { return };
    let (from, turn) = (query::actor_view(&sim.world, id), sim.world.turn);
    let actor = sim.world.actor_mut(id);
    let true_kind = actor.reverts.map_or(kind, |(true_kind, _)| true_kind);
    actor.reverts = turns.map(|turns| (true_kind, turn.saturating_add_signed(turns)));
    actor.body = Body::Monster(into);
    stat_cache::refresh(sim, id);
    movement::dislodge(sim, id);
    sim.emit_if_seen(id, |to| Event::Morphed { from, to });
}

/// Takes a monster off the map. Its data stays in the arena until the cascade ends, because queued
/// events may refer to it.
pub fn remove(sim: &mut Sim, id: ActorId) {
    let actor = sim.world.actor_mut(id);
    let (pos, was_present) = (actor.pos, actor.is_present());
    actor.flags |= ActorFlags::DEAD;
    if was_present {
        sim.world.floor.cache.occupied.remove(pos);
    }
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
    if hindrance.is_none() && sim.world.actor_mut(id).spells.try_push(spell).is_ok() {
        stat_cache::refresh(sim, id);
    }
    if id == HERO {
        sim.emit(hindrance.unwrap_or(Event::Learned(spell)));
    }
}
