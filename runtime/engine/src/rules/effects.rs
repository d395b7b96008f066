//! What each effect does to one target.
//!
//! `apply` names every effect, so a new one does not compile until it is handled here. An effect does
//! nothing to a target of the wrong kind, such as `damage` to an empty tile.

use super::abilities;
use super::steps::StepRunner;
use crate::base::Pos;
use crate::content::{
    AbilityId, Amount, Casting, Effect, EndingId, Flag, GodId, Id, Mark, Message, Revelation, Role,
    Selector, State, Step, TerrainId, Tone,
};
use crate::ops::{
    Request, Sim, actors, animated_terrain, covers, damage, enchant, gear, gods, identification,
    items, missile, movement, scenes, sight, stat_cache, statuses, terrain,
};
use crate::query::{self, Scope, Stream, Target};
use crate::world::{ActorId, Event, HERO, Outcome, Place, World};

impl StepRunner<'_> {
    #[deny(clippy::wildcard_enum_match_arm)]
    pub(super) fn apply(&self, sim: &mut Sim, effect: &'static Effect, target: Target) {
        let (me, pos) = (self.scope.me, target.pos(&sim.world));
        let (creature, item) = (creature(&sim.world, target), target.object());
        match effect {
            Effect::Do { steps } => self.run(sim, steps),
            Effect::OneOf { steps } => self.run_one_of(sim, steps),
            Effect::Launch { steps, origin, color } => {
                let from = self.first_place(sim, origin);
                let struck = from.and_then(|from| missile::launch(sim, from, pos, *color));
                with(struck, |id| self.on(&sim.world, Target::Actor(id)).run(sim, steps));
            }

            // Creatures.
            Effect::Damage { blow, tags, exact, ignores_armor } => {
                with(creature, |id| self.damage(sim, id, blow, tags, *exact, *ignores_armor));
            }
            Effect::Adjust { meters } => with(creature, |id| self.adjust(sim, id, meters)),
            Effect::Transfer { meters } => with(creature, |id| self.transfer(sim, id, meters)),
            Effect::Raise { stats } => with(creature, |id| self.raise(sim, id, stats)),
            Effect::Apply { lasting, power } => {
                with(creature, |id| self.give_status(sim, id, lasting, power))
            }
            Effect::Drop { mark, count } => {
                with(creature, |id| self.drop_items(sim, id, mark, count))
            }
            Effect::Spend { item } => with(creature, |id| items::spend(sim, id, *item)),
            Effect::Slay => with(creature, |id| damage::slay(sim, id, &self.acting_scope())),
            Effect::Strike => with(creature, |id| self.strike(sim, id)),
            Effect::Learn { spell } => with(creature, |id| {
                with(self.spell(sim, *spell), |spell| actors::teach(sim, id, spell));
            }),
            Effect::Push { tiles, blocked } => {
                with(creature, |id| self.push(sim, id, tiles, blocked))
            }
            Effect::Swap => with(creature, |id| self.swap(sim, id)),
            Effect::Advance { destination } => with(creature, |id| {
                with(self.first_place(sim, destination), |goal| movement::advance(sim, id, goal));
            }),
            Effect::Rouse { wariness } => with(creature, |id| self.rouse(sim, id, wariness)),
            Effect::Morph { draw, health, turns } => with(creature, |id| {
                if !self.must_spare(sim, id) {
                    self.morph(sim, id, draw, *health, turns);
                }
            }),
            Effect::Signal { tag } => with(creature, |id| self.signal(sim, id, *tag)),
            Effect::Travel { floors } => with(creature, |id| self.travel(sim, id, floors)),

            // Items.
            Effect::Seize => with(item, |id| items::seize(sim, me, id)),
            Effect::Imbue { template } => with(item, |id| {
                enchant::imbue(
                    sim,
                    id,
                    *template,
                    self.roll_optional(sim, &template.plus).unwrap_or(0),
                )
            }),
            Effect::Tally { amount } => {
                with(item, |id| enchant::tally(sim, id, self.roll(sim, amount)))
            }
            Effect::Improve { plus } => {
                with(item, |id| enchant::improve(sim, id, self.roll(sim, plus)))
            }
            Effect::Temper { sides } => with(item, |id| {
                enchant::temper(sim, id, self.roll(sim, sides), &self.acting_scope())
            }),
            Effect::Recharge { percent } => {
                with(item, |id| enchant::recharge(sim, id, self.roll(sim, percent)))
            }

            // The target's tile.
            Effect::Paint { terrain, turns, volume } => {
                self.paint(sim, pos, *terrain, &turns.or(*volume))
            }
            Effect::Tunnel { terrain } => terrain::tunnel(sim, pos, *terrain),
            Effect::Spawn { draw, side, turns, reward, health } => {
                self.spawn(sim, draw, *side, turns, *reward, health)
            }
            Effect::Create { draw } => self.create(sim, draw, pos),
            Effect::Mirage { terrain } => sight::show_mirage(&mut sim.world.floor, pos, *terrain),
            Effect::Illuminate => sight::set_lit(&mut sim.world.floor, pos, true),
            Effect::Darken => sight::set_lit(&mut sim.world.floor, pos, false),
            Effect::Animate { monster, turns } => {
                animated_terrain::animate(sim, pos, *monster, self.roll(sim, turns))
            }
            Effect::Noise { radius } => actors::noise(sim, pos, self.roll(sim, radius)),

            // Targets of several kinds.
            Effect::Cure { marks } => cure(sim, marks, target),
            Effect::Remove => match target {
                Target::Actor(id) if self.must_spare(sim, id) => {}
                Target::Actor(id) => actors::banish(sim, id),
                Target::Object(id) if self.must_spare_item(&sim.world, id) => {}
                Target::Object(id) => items::destroy(sim, id, &self.acting_scope()),
                Target::Tile(_) => {}
            },
            Effect::Cast { spell } => with(self.spell(sim, *spell), |spell| {
                let scope = abilities::cast_scope(me, spell);
                if spell.magic && scope.flag(&sim.world, Flag::Silenced) {
                    sim.emit_if_seen(me, Event::Silenced);
                } else {
                    abilities::invoke(sim, &scope, spell, Some(target));
                }
            }),
            Effect::Reveal { what } => reveal(sim, *what, target),
            Effect::Teleport { destination } => self.teleport(sim, destination, target),
            Effect::Say { message, tone } => self.say(sim, message, *tone, target),

            // The run as a whole.
            Effect::Regard { deed, favor, anger, god } => {
                self.regard(sim, deed, favor, anger, *god)
            }
            Effect::Illusion { draw, turns } => self.create_illusion(sim, draw, turns),
            Effect::Gain { talent } => {
                if !sim.world.player.progress.talents.contains(talent) {
                    sim.emit(Event::TalentLearned(*talent));
                    stat_cache::add_talent(sim, *talent);
                }
            }
            Effect::Scene { scene } => scenes::show(sim, &self.scope, *scene),
            Effect::Restock => {
                let restocks = &mut sim.world.player.progress.restocks;
                *restocks = restocks.saturating_add(1);
            }
            Effect::Rewind => sim.request = Some(Request::Rewind(self.effect_context.ability)),
            Effect::Finish { ending } => self.finish(sim, *ending),
        }
    }

    pub(super) fn roll(&self, sim: &Sim, amount: &Amount) -> i32 {
        self.scope.amount(sim.rolling(), amount)
    }

    pub(super) fn roll_optional(&self, sim: &Sim, amount: &Option<Amount>) -> Option<i32> {
        amount.as_ref().map(|amount| self.roll(sim, amount))
    }

    /// The scope in which `event` means what these steps are doing, and not what triggered them.
    fn acting_scope(&self) -> Scope<'_> {
        Scope { context: self.effect_context, ..self.scope }
    }

    fn run_one_of(&self, sim: &mut Sim, steps: &'static [Step]) {
        let index = sim.dice.rigging.choice.unwrap_or_else(|| sim.random().below(steps.len()));
        with(steps.get(index).or(steps.last()), |step| self.run(sim, std::slice::from_ref(step)));
    }

    /// Lays a cover at once. New ground is left on `sim.targets`, for `repaint` to lay when the step ends.
    fn paint(&self, sim: &mut Sim, pos: Pos, terrain: TerrainId, turns: &Option<Amount>) {
        match &terrain.get().lasts {
            Some(lasts) => {
                let turns = self.roll(sim, turns.as_ref().unwrap_or(lasts));
                covers::lay(sim, pos, terrain, turns);
            }
            None => _ = sim.targets.push(Target::Tile(pos)),
        }
    }

    fn say(&self, sim: &mut Sim, message: &'static Message, tone: Tone, target: Target) {
        if target == Target::Actor(HERO)
            || self.scope.is(&sim.world, target, &Mark::State(State::Visible))
        {
            let roles = query::message_roles(&sim.world, &self.scope);
            sim.emit(Event::Said { message, tone, roles });
        }
    }

    fn regard(
        &self,
        sim: &mut Sim,
        deed: &'static str,
        favor: &Option<Amount>,
        anger: &Option<Amount>,
        god: Option<GodId>,
    ) {
        let [favor, anger] = [favor, anger].map(|by| self.roll_optional(sim, by).unwrap_or(0));
        let Some(god) = god.or(self.scope.regard(&sim.world).map(|regard| regard.god)) else {
            return;
        };
        let other = self.scope.actor(&sim.world, Role::Other);
        let victim = other.and_then(|id| sim.world.actor(id).monster());
        for regard in sim.world.player.progress.gods.iter_mut().filter(|regard| regard.god == god) {
            regard.hatred_known |= favor > 0 && victim.is_some() && victim == regard.hated;
        }
        gods::regard(sim, god, favor, anger, deed, self.key);
    }

    fn finish(&self, sim: &mut Sim, ending: EndingId) {
        let mut variants = ending.variants.iter();
        let variant =
            variants.position(|variant| self.scope.holds(sim.rolling(), &variant.condition.test));
        let outcome = Outcome::Finished { ending, variant: variant.map(|index| index as u8) };
        let progress = &mut sim.world.player.progress;
        if !ending.play_on {
            progress.outcome.get_or_insert(outcome);
        } else if progress.triumph.is_none() {
            progress.triumph = Some(outcome);
            sim.emit(Event::EndingReached(ending));
        }
    }

    fn spell(&self, sim: &Sim, casting: Casting) -> Option<AbilityId> {
        match casting {
            Casting::Spell(spell) => Some(spell),
            Casting::Held => sim.world.floor.objects.get(self.scope.item?)?.spell,
            Casting::Known => {
                let aimed = |spell: &&AbilityId| {
                    spell.action.aim.is_some_and(|aim| aim.range > 0 && aim.at.is_none())
                };
                let known = sim.world.actor(self.scope.me).spells.iter().filter(aimed);
                sim.random().weighted(known.map(|&spell| (spell, 1)))
            }
        }
    }

    /// Where the first thing that a selector finds is.
    fn first_place(&self, sim: &mut Sim, selector: &Selector) -> Option<Pos> {
        let Sim { world, dice, targets, .. } = sim;
        let first = targets.len();
        self.scope.select(dice.rolling(world, Stream::Play), selector, targets);
        let pos = targets.get(first).map(|found| found.pos(world));
        targets.truncate(first);
        pos
    }

    fn teleport(&self, sim: &mut Sim, destination: &Selector, target: Target) {
        let Some(to) = self.first_place(sim, destination) else { return };
        if let Some(id) = creature(&sim.world, target) {
            self.teleport_creature(sim, id, destination, to);
        } else if let Target::Object(id) = target
            && let Place::Ground(_) = sim.world.object(id).place
        {
            let place = items::resting_place(sim, to);
            items::move_to(sim, id, place);
        }
    }
}

/// Acts on a thing, if there is one.
fn with<T>(thing: Option<T>, act: impl FnOnce(T)) {
    if let Some(thing) = thing {
        act(thing);
    }
}

/// The creature that a target is, or that stands on it.
fn creature(world: &World, target: Target) -> Option<ActorId> {
    match target {
        Target::Actor(id) => world.actor(id).is_present().then_some(id),
        Target::Tile(pos) => world.floor.actor_at(pos),
        Target::Object(_) => None,
    }
}

fn reveal(sim: &mut Sim, what: Revelation, target: Target) {
    let pos = target.pos(&sim.world);
    match what {
        Revelation::Map => sight::reveal_map(sim),
        Revelation::Report => sight::report(sim),
        Revelation::Layout => sight::reveal_layout(&mut sim.world.floor.tiles, pos),
        Revelation::Hidden => {
            sight::uncover(sim, pos);
            items::empty_containers(sim, pos);
        }
        Revelation::Identity => with(target.object(), |id| identification::identify(sim, id)),
    }
}

fn cure(sim: &mut Sim, marks: &[Mark], target: Target) {
    match target {
        Target::Actor(id) if sim.world.actor(id).is_present() => {
            statuses::end(sim, id, false, |applied| {
                marks.iter().any(|mark| query::status_is(applied.status, mark))
            });
        }
        Target::Actor(_) => {}
        Target::Object(id) => gear::remove_templates(sim, id, |template| {
            marks.iter().any(|mark| query::template_is(template, mark))
        }),
        Target::Tile(pos) => covers::clear(&mut sim.world.floor, pos, |cover| {
            marks.iter().any(|mark| query::terrain_is(cover, mark))
        }),
    }
}
