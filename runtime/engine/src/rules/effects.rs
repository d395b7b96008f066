//! What each effect does to one target.

use super::aimed;
use super::steps::Context;
use crate::base::Pos;
use crate::content::*;
use crate::ops::*;
use crate::query::{self, Scope, Target};
use crate::world::*;

impl Context<'_> {
    pub(super) fn apply(&self, sim: &mut Sim, effect: &'static Effect, target: Target) {
        let (scope, world) = (&self.scope, &sim.world);
        let pos = target.pos(world);
        let amount = |amount: &Amount| scope.amount(world, amount);
        match effect {
            Effect::Do { steps } => self.run(sim, steps),
            Effect::OneOf { steps } => {
                let chosen =
                    world.rigging.choice.unwrap_or_else(|| world.streams.play.below(steps.len()));
                let chosen = steps.get(chosen).or(steps.last());
                self.run(sim, chosen.map_or(&[], std::slice::from_ref));
            }
            Effect::Regard { deed, favor, anger } => {
                let (favor, anger) =
                    (favor.as_ref().map_or(0, amount), anger.as_ref().map_or(0, amount));
                self.regard(sim, deed, favor, anger);
            }
            Effect::Cure { marks } => cure(sim, marks, target),
            Effect::Paint { terrain, turns } => {
                match turns.as_ref().or(terrain.get().lasts.as_ref()) {
                    Some(turns) if terrain.lasts.is_some() => {
                        let turns = amount(turns);
                        terrain::cover(&mut sim.world.floor, pos, *terrain, turns);
                    }
                    _ => _ = sim.targets.push(Target::Tile(pos)),
                }
            }
            Effect::Tunnel { terrain } => terrain::tunnel(sim, pos, *terrain),
            Effect::Spawn { draw, side, turns, reward } => {
                self.spawn(sim, draw, *side, turns, *reward)
            }
            Effect::Create { draw } => self.create(sim, draw, pos),
            Effect::Illusion { draw, turns } => self.delude(sim, draw, turns),
            Effect::Mirage { terrain } => {
                let mirages = &mut sim.world.floor.plan.mirages;
                mirages.retain(|(at, _)| *at != pos);
                if mirages.is_full() {
                    mirages.remove(0);
                }
                mirages.push((pos, *terrain));
            }
            Effect::Remove => match target {
                Target::Actor(id) => actors::banish(sim, id),
                Target::Object(id) => {
                    items::destroy(sim, id, &Scope { about: self.doing, ..*scope })
                }
                Target::Tile(_) => {}
            },
            Effect::Cast { spell } => {
                if let Some(spell) = self.spell(world, *spell) {
                    aimed::invoke(sim, &aimed::using(scope.me, spell), spell, Some(target));
                }
            }
            Effect::Reveal { what } => match (what, target) {
                (Revelation::Map, _) => sight::reveal_map(sim),
                (Revelation::Report, _) => sight::report(sim),
                (Revelation::Layout, _) => sight::reveal_layout(&mut sim.world.floor.tiles, pos),
                (Revelation::Hidden, _) => {
                    sight::uncover(sim, pos);
                    items::unpack(sim, pos);
                }
                (Revelation::Identity, Target::Object(id)) => knowledge::identify(sim, id),
                (Revelation::Identity, _) => {}
            },
            Effect::Teleport { destination } => self.teleport(sim, destination, target),
            Effect::Noise { radius } => {
                let radius = amount(radius);
                actors::noise(sim, pos, radius);
            }
            Effect::Say { message, tone } => {
                if target == Target::Actor(HERO)
                    || scope.is(world, target, &Mark::State(State::Visible))
                {
                    let cast = query::cast(world, scope);
                    sim.tell(Event::Said { message, tone: *tone, cast });
                }
            }
            Effect::Seize => {
                if let Target::Object(id) = target {
                    items::seize(sim, scope.me, id);
                }
            }
            Effect::Imbue { .. }
            | Effect::Improve { .. }
            | Effect::Temper { .. }
            | Effect::Recharge { .. } => {
                if let Target::Object(id) = target {
                    self.rework(sim, effect, id);
                }
            }
            Effect::Illuminate => sight::set_lit(&mut sim.world.floor, pos, true),
            Effect::Darken => sight::set_lit(&mut sim.world.floor, pos, false),
            Effect::Animate { monster, turns } => {
                let turns = amount(turns);
                guise::animate(sim, pos, *monster, turns);
            }
            Effect::Launch { steps, origin, color } => {
                let struck = self
                    .first_place(sim, origin)
                    .and_then(|from| missile::launch(sim, from, pos, *color));
                if let Some(id) = struck {
                    self.on(&sim.world, Target::Actor(id)).run(sim, steps);
                }
            }
            Effect::Restock => sim.world.player.progress.restocks += 1,
            Effect::Rewind => sim.request = Some(Request::Rewind(self.doing.ability)),
            Effect::Finish { ending } => {
                let variant = ending
                    .variants
                    .iter()
                    .position(|variant| scope.holds(world, &variant.condition.test));
                let outcome = Outcome::Finished {
                    ending: *ending,
                    variant: variant.map(|place| place as u8),
                };
                let progress = &mut sim.world.player.progress;
                if !ending.play_on {
                    progress.outcome.get_or_insert(outcome);
                } else if progress.triumph.is_none() {
                    progress.triumph = Some(outcome);
                    sim.tell(Event::Triumph(*ending));
                }
            }
            _ => {
                if let Some(id) = creature(world, target) {
                    self.affect(sim, effect, id);
                }
            }
        }
    }

    /// The effects that change an item.
    fn rework(&self, sim: &mut Sim, effect: &Effect, id: ObjectId) {
        let by = |sim: &Sim, amount| self.scope.amount(&sim.world, amount);
        match effect {
            Effect::Imbue { template } => craft::imbue(sim, id, *template),
            Effect::Improve { plus } => craft::improve(sim, id, by(sim, plus)),
            Effect::Temper { sides } => {
                craft::temper(sim, id, by(sim, sides), &Scope { about: self.doing, ..self.scope })
            }
            Effect::Recharge { percent } => craft::recharge(sim, id, by(sim, percent)),
            _ => {}
        }
    }

    fn regard(&self, sim: &mut Sim, deed: &'static str, favor: i32, anger: i32) {
        let Some(god) = self.scope.regard(&sim.world).map(|regard| regard.god) else { return };
        let victim =
            self.scope.actor(&sim.world, Role::Other).and_then(|id| sim.world.actor(id).monster());
        for regard in sim.world.player.progress.gods.iter_mut().filter(|regard| regard.god == god) {
            regard.hatred_known |= favor > 0 && victim.is_some() && victim == regard.hated;
        }
        gods::regard(sim, god, favor, anger, deed, self.key);
    }

    pub(super) fn spell(&self, world: &World, casting: Casting) -> Option<AbilityId> {
        match casting {
            Casting::Spell(spell) => Some(spell),
            Casting::Held => world.floor.objects.get(self.scope.item?)?.spell,
            Casting::Known => {
                let aimed = |spell: &&AbilityId| {
                    spell.action.aim.is_some_and(|aim| aim.range > 0 && aim.at.is_none())
                };
                let known = world.actor(self.scope.me).spells.iter().filter(aimed);
                world.streams.play.weighted(known.map(|&spell| (spell, 1)))
            }
        }
    }

    /// Where the first thing that a selector finds is.
    pub(super) fn first_place(&self, sim: &mut Sim, selector: &Selector) -> Option<Pos> {
        let first = sim.targets.len();
        self.scope.select(&sim.world, selector, &mut sim.targets);
        let pos = sim.targets.get(first).map(|found| found.pos(&sim.world));
        sim.targets.truncate(first);
        pos
    }

    fn teleport(&self, sim: &mut Sim, destination: &Selector, target: Target) {
        match (self.first_place(sim, destination), target, creature(&sim.world, target)) {
            (Some(to), Target::Object(id), _)
                if matches!(sim.world.object(id).place, Place::Ground(_)) =>
            {
                let place = items::resting_place(sim, to);
                items::shift(sim, id, place);
            }
            (Some(to), _, Some(id)) => movement::teleport(sim, id, to),
            _ => {}
        }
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

fn cure(sim: &mut Sim, marks: &[Mark], target: Target) {
    match target {
        Target::Actor(id) if sim.world.actor(id).is_present() => {
            statuses::end(sim, id, false, |held| {
                marks.iter().any(|mark| query::status_is(held.status, mark))
            });
        }
        Target::Actor(_) => {}
        Target::Object(id) => gear::lift(sim, id, |template| {
            marks.iter().any(|mark| query::template_is(template, mark))
        }),
        Target::Tile(pos) => {
            let cover = sim.world.floor.tiles[pos].cover;
            if cover
                .is_some_and(|(cover, _)| marks.iter().any(|mark| query::terrain_is(cover, mark)))
            {
                terrain::set_cover(&mut sim.world.floor, pos, None);
            }
        }
    }
}
