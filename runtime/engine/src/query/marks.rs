//! Whether a thing is what a word of a condition says: `it is undead`, `event is fire`.
//!
//! Each mark and each state is named once here, with every kind of subject that it can be true of. A
//! new one does not compile until it is handled.

use super::{
    EventContext, EventFlags, Scope, Target, allied, each_own_rule_set, each_rule_set, hostile,
    in_view, is_identified, sees,
};
use crate::base::Pos;
use crate::content::{
    GodId, ItemKind, Mark, Role, RuleSet, State, StatusId, TagId, TemplateId, TerrainId,
};
use crate::world::{Actor, ActorFlags, ActorId, Alertness, Body, HERO, Object, Tile, World};

/// What a condition asks about.
#[derive(Clone, Copy)]
pub(super) enum Subject<'a> {
    Target(Target),
    Event(&'a EventContext),
    God(GodId),
}

/// A subject in a world. Each method gives it as one kind of thing, or `None` if it is of another kind.
#[derive(Clone, Copy)]
struct Probe<'a> {
    world: &'a World,
    subject: Subject<'a>,
    /// Whether to go by what the player can tell.
    by_sight: bool,
}

impl<'a> Probe<'a> {
    fn target(self) -> Option<Target> {
        if let Subject::Target(target) = self.subject { Some(target) } else { None }
    }

    fn actor_id(self) -> Option<ActorId> {
        self.target()?.actor()
    }

    fn actor(self) -> Option<&'a Actor> {
        self.actor_id().map(|id| self.world.actor(id))
    }

    fn object(self) -> Option<Object> {
        let mut object = *self.world.object(self.target()?.object()?);
        if self.by_sight && !object.appraised {
            object.templates =
                object.templates.map(|held| held.filter(|template| !template.hidden));
        }
        Some(object)
    }

    fn tile(self) -> Option<Tile> {
        let Target::Tile(pos) = self.target()? else { return None };
        let tile = *self.world.floor.tiles.get(pos)?;
        if !self.by_sight {
            return Some(tile);
        }
        let ground = tile.remembered?;
        Some(if self.world.floor.cache.visible.contains(pos) {
            Tile { ground, ..tile }
        } else {
            Tile::new(ground)
        })
    }

    fn is_open(self) -> bool {
        let is_taken = |pos| {
            let occupant = self.world.floor.actor_at(pos);
            occupant.is_some_and(|id| {
                !self.by_sight || in_view(self.world, id) || super::is_sensed(self.world, id)
            })
        };
        self.tile().is_some_and(|tile| !tile.is_obstacle()) && !self.pos().is_some_and(is_taken)
    }

    fn event(self) -> Option<&'a EventContext> {
        if let Subject::Event(event) = self.subject { Some(event) } else { None }
    }

    fn god(self) -> Option<GodId> {
        if let Subject::God(god) = self.subject { Some(god) } else { None }
    }

    /// Where a creature, an item or a tile is.
    fn pos(self) -> Option<Pos> {
        self.target().map(|target| target.pos(self.world))
    }

    fn tile_beneath(self) -> Option<&'a Tile> {
        self.world.floor.tiles.get(self.pos()?)
    }

    fn has_tag(self, tag: TagId) -> bool {
        match self.subject {
            Subject::Target(Target::Actor(id)) => {
                let mut found = false;
                each_own_rule_set(self.world, id, |active| found |= active.rule_set.has_tag(tag));
                found
            }
            Subject::Target(Target::Object(_)) => self
                .object()
                .is_some_and(|object| object.rule_sets().any(|rule_set| rule_set.has_tag(tag))),
            Subject::Target(Target::Tile(_)) => self
                .tile()
                .is_some_and(|tile| tile.layers().any(|terrain| terrain.rule_set.has_tag(tag))),
            Subject::Event(event) => event.has_tag(tag),
            Subject::God(god) => god.rule_set.has_tag(tag),
        }
    }

    fn is_visible(self) -> bool {
        let (world, visible) = (self.world, &self.world.floor.cache.visible);
        self.target().is_some_and(|target| match target {
            Target::Actor(id) => in_view(world, id),
            Target::Tile(pos) => visible.contains(pos),
            Target::Object(id) => {
                world.object(id).owner().is_none_or(|owner| owner == HERO)
                    && visible.contains(target.pos(world))
            }
        })
    }

    fn is_known(self) -> bool {
        self.target().is_some_and(|target| match target {
            Target::Actor(id) => {
                id == HERO || self.world.actor(id).flags.contains(ActorFlags::SEEN)
            }
            Target::Tile(_) => self.tile().is_some_and(|tile| tile.remembered.is_some()),
            Target::Object(id) => is_identified(self.world, self.world.object(id)),
        })
    }
}

impl Scope<'_> {
    pub fn is(&self, world: &World, target: Target, mark: &Mark) -> bool {
        self.subject_is(world, Subject::Target(target), mark)
    }

    pub(super) fn subject_is(&self, world: &World, subject: Subject, mark: &Mark) -> bool {
        let it = Probe { world, subject, by_sight: self.by_sight };
        match *mark {
            Mark::Monster(kind) => {
                it.actor().and_then(Actor::monster).or_else(|| it.object()?.monster) == Some(kind)
            }
            Mark::Race(wanted) => it.actor().is_some_and(
                |actor| matches!(actor.body, Body::Hero { race, .. } if race == Some(wanted)),
            ),
            Mark::Class(wanted) => it.actor().is_some_and(
                |actor| matches!(actor.body, Body::Hero { class, .. } if class == Some(wanted)),
            ),
            Mark::Talent(talent) => {
                it.actor_id() == Some(HERO) && world.player.progress.talents.contains(&talent)
            }
            Mark::Status(status) => {
                it.actor().is_some_and(|actor| actor.has_status(status))
                    || it.event().is_some_and(|event| event.status == Some(status))
            }
            Mark::Template(template) => {
                let templates = it
                    .actor()
                    .map(|actor| actor.templates)
                    .or_else(|| Some(it.object()?.templates));
                templates.is_some_and(|templates| templates.contains(&Some(template)))
            }
            Mark::Item(kind) => {
                it.object().map(|object| object.kind).or_else(|| it.event()?.item) == Some(kind)
            }
            Mark::Terrain(wanted) => {
                it.tile().is_some_and(|tile| tile.layers().any(|terrain| terrain == wanted))
                    || it.event().is_some_and(|event| event.terrain == Some(wanted))
            }
            Mark::Ability(ability) => {
                it.object().and_then(|object| object.spell).or_else(|| it.event()?.ability)
                    == Some(ability)
            }
            Mark::DamageType(kind) => {
                it.event().is_some_and(|event| event.damage_type == Some(kind))
            }
            Mark::Meter(meter) => it.event().is_some_and(|event| event.meter == Some(meter)),
            Mark::God(god) => it.god() == Some(god),
            Mark::Tag(tag) => it.has_tag(tag),
            Mark::Flag(flag) => {
                it.actor_id().is_some_and(|id| self.for_actor(id).flag(world, flag))
            }
            Mark::State(state) => self.is_in_state(it, state),
        }
    }

    fn is_in_state(&self, it: Probe, state: State) -> bool {
        let (world, floor, me) = (it.world, &it.world.floor, it.world.actor(self.me));
        let has_flag = |flag| it.actor().is_some_and(|actor| actor.flags.contains(flag));
        let event_was = |flags| it.event().is_some_and(|event| event.flags.contains(flags));
        let kind = || it.actor()?.monster();
        let true_kind = || it.actor()?.true_kind();
        match state {
            State::Hero => it.actor_id() == Some(HERO),
            State::Alive => it.actor().is_some_and(|actor| actor.hp() > 0),
            State::Foe => it.actor_id().is_some_and(|id| hostile(world, self.me, id)),
            State::Ally => it.actor_id().is_some_and(|id| allied(world, self.me, id)),
            State::Asleep => {
                it.actor().is_some_and(|actor| actor.mind.alertness == Alertness::Asleep)
            }
            State::Unaware => {
                it.actor().is_some_and(|actor| actor.mind.alertness != Alertness::Alert)
            }
            State::Unique => true_kind().is_some_and(|kind| kind.unique),
            State::Summoned => has_flag(ActorFlags::SUMMONED),
            State::Harmed => has_flag(ActorFlags::HARMED_BY_HERO),
            State::Moving => has_flag(ActorFlags::MOVING),
            State::Waiting => has_flag(ActorFlags::WAITING),
            State::Attacking => has_flag(ActorFlags::ATTACKING),
            State::Assailed => has_flag(ActorFlags::ASSAILED),
            State::Kin => {
                kind().zip(me.monster()).is_some_and(|(one, other)| one.glyph == other.glyph)
            }
            State::Ahead => it.actor().is_some_and(|actor| {
                me.heading.is_some() && me.heading == me.pos.toward(actor.pos)
            }),
            State::Opposite => {
                let between = self.actor(world, Role::Other).map(|id| world.actor(id).pos);
                it.actor()
                    .zip(between)
                    .is_some_and(|(actor, between)| is_across(me.pos, between, actor.pos))
            }
            State::Threatened => it.actor_id().is_some_and(|id| {
                floor.present().any(|(foe, _)| sees(world, id, foe) && hostile(world, id, foe))
            }),
            State::Loved => self
                .regard(world)
                .zip(true_kind())
                .is_some_and(|(regard, kind)| regard.god.loves.contains(&kind)),
            State::Hated => {
                self.regard(world).zip(true_kind()).is_some_and(|(regard, kind)| regard.hates(kind))
            }

            State::Visible => it.is_visible(),
            State::Known => it.is_known(),
            State::InLine => it.pos().is_some_and(|pos| floor.cache.in_line.contains(pos)),
            State::Dark => it.tile_beneath().is_some_and(|tile| !tile.is_lit()),
            State::Indoors => it.tile_beneath().is_some_and(|tile| tile.room.is_some()),

            State::Narrow => it.pos().is_some_and(|pos| floor.is_narrow(pos)),
            State::Marked => it.pos().is_some_and(|pos| floor.is_marked(pos)),
            State::Winding => it.actor().is_some_and(|actor| actor.windup.is_some()),
            State::Disguised => has_flag(ActorFlags::DISGUISED),
            State::Leaderless => it
                .actor()
                .and_then(|actor| actor.bond)
                .is_some_and(|bond| !floor.actors.get(bond).is_some_and(Actor::is_present)),
            State::Armor => it.object().is_some_and(|object| object.kind.kind == ItemKind::Armor),
            State::Any => it.object().is_some(),
            State::Open => it.is_open(),
            State::Solid => it.tile().is_some_and(|tile| tile.is_solid()),
            State::Bare => it.tile().is_some_and(|tile| {
                tile.ground == floor.info.region.built_of.floor && !tile.is_covered()
            }),

            State::Equipped => it.object().is_some_and(|object| object.is_equipped()),
            State::Weapon => {
                it.object().is_some_and(|object| object.kind.damage.is_some())
                    || event_was(EventFlags::WEAPON)
            }

            State::Melee => event_was(EventFlags::MELEE),
            State::Ranged => event_was(EventFlags::RANGED),
            State::Spell => event_was(EventFlags::SPELL),
            State::Critical => event_was(EventFlags::CRITICAL),
            State::First => event_was(EventFlags::FIRST),
            State::Deeper => event_was(EventFlags::DEEPER),

            State::Patron => it.god().is_some_and(|god| floor.info.patron == Some(god)),
            State::Rival => {
                it.god().is_some_and(|god| god.rival.is_some() && god.rival == floor.info.patron)
            }
        }
    }
}

/// Whether `to` is one of the three tiles next to `between` that lie on its far side from `from`.
fn is_across(from: Pos, between: Pos, to: Pos) -> bool {
    let onward = (between.x - from.x).signum() * (to.x - between.x)
        + (between.y - from.y).signum() * (to.y - between.y);
    between.distance(to) == 1 && onward > 0
}

impl EventContext {
    fn has_tag(&self, tag: TagId) -> bool {
        self.signal == Some(tag)
            || self.tags.contains(&tag)
            || self.damage_type.is_some_and(|kind| kind.tags.contains(&tag))
            || self.ability.is_some_and(|ability| ability.tags.contains(&tag))
            || self.item.is_some_and(|item| item.rule_set.has_tag(tag))
            || self.status.is_some_and(|status| status.rule_set.has_tag(tag))
            || self.terrain.is_some_and(|terrain| terrain.rule_set.has_tag(tag))
    }
}

/// Whether a mark names this terrain, by id or by tag.
pub fn terrain_is(terrain: TerrainId, mark: &Mark) -> bool {
    *mark == Mark::Terrain(terrain) || names_a_tag_of(&terrain.rule_set, mark)
}

/// Whether a mark names this status, by id or by tag.
pub fn status_is(status: StatusId, mark: &Mark) -> bool {
    *mark == Mark::Status(status) || names_a_tag_of(&status.rule_set, mark)
}

/// Whether a mark names this template, by id or by tag.
pub fn template_is(template: TemplateId, mark: &Mark) -> bool {
    *mark == Mark::Template(template) || names_a_tag_of(&template.rule_set, mark)
}

fn names_a_tag_of(rule_set: &RuleSet, mark: &Mark) -> bool {
    matches!(*mark, Mark::Tag(tag) if rule_set.has_tag(tag))
}

/// Whether any of the creature's rule sets is `immune` to something.
pub fn is_immune(world: &World, id: ActorId, to: impl Fn(&Mark) -> bool) -> bool {
    let mut immune = false;
    each_rule_set(world, &Scope::of(id), |active| {
        immune |= active.parts().any(|part| part.rule_set.immune.iter().any(&to));
    });
    immune
}
