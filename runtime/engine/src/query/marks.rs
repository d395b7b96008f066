//! Whether a thing is what a word says.

use super::*;
use crate::base::Pos;
use crate::content::*;
use crate::world::*;

impl Scope<'_> {
    pub fn is(&self, world: &World, target: Target, mark: &Mark) -> bool {
        match (target, *mark) {
            (_, Mark::State(State::Dark)) => {
                world.floor.tiles.get(target.pos(world)).is_some_and(|tile| !tile.is_lit())
            }
            (_, Mark::State(State::Indoors)) => {
                world.floor.tiles.get(target.pos(world)).is_some_and(|tile| tile.room.is_some())
            }
            (_, Mark::State(State::InLine)) => {
                world.floor.cache.in_line.contains(target.pos(world))
            }
            (Target::Actor(id), _) => self.actor_is(world, id, mark),
            (Target::Tile(pos), _) => tile_is(&world.floor, pos, mark),
            (Target::Object(id), Mark::State(State::Visible)) => {
                world.object(id).owner().is_none_or(|owner| owner == HERO)
                    && world.floor.cache.visible.contains(target.pos(world))
            }
            (Target::Object(id), _) => object_is(world, world.object(id), mark),
        }
    }

    fn actor_is(&self, world: &World, id: ActorId, mark: &Mark) -> bool {
        let actor = world.actor(id);
        match *mark {
            Mark::Monster(kind) => actor.monster() == Some(kind),
            Mark::Race(wanted) => {
                matches!(actor.body, Body::Hero { race, .. } if race == Some(wanted))
            }
            Mark::Class(wanted) => {
                matches!(actor.body, Body::Hero { class, .. } if class == Some(wanted))
            }
            Mark::Talent(talent) => id == HERO && world.player.progress.talents.contains(&talent),
            Mark::Status(status) => actor.statuses.iter().any(|held| held.status == status),
            Mark::Template(template) => actor.templates.contains(&Some(template)),
            Mark::Tag(tag) => {
                let mut found = false;
                each_own_holding(world, id, |holding| found |= holding.rule_set.has_tag(tag));
                found
            }
            Mark::Flag(flag) => self.for_actor(id).flag(world, flag),
            Mark::State(state) => self.actor_is_in(world, id, state),
            _ => false,
        }
    }

    fn actor_is_in(&self, world: &World, id: ActorId, state: State) -> bool {
        let (me, actor) = (world.actor(self.me), world.actor(id));
        let regarded = |test: fn(&Regard, MonsterId) -> bool| {
            self.regard(world).zip(actor.monster()).is_some_and(|(regard, kind)| test(regard, kind))
        };
        match state {
            State::Hero => id == HERO,
            State::Alive => actor.hp() > 0,
            State::Foe => hostile(world, self.me, id),
            State::Ally => allied(world, self.me, id),
            State::Asleep => actor.mind.alertness == Alertness::Asleep,
            State::Unaware => actor.mind.alertness != Alertness::Alert,
            State::Unique => actor.monster().is_some_and(|kind| kind.unique),
            State::Summoned => actor.notes.contains(Notes::SUMMONED),
            State::Harmed => actor.notes.contains(Notes::HARMED_BY_HERO),
            State::Moving => actor.notes.contains(Notes::MOVING),
            State::Waiting => actor.notes.contains(Notes::WAITING),
            State::Attacking => actor.notes.contains(Notes::ATTACKING),
            State::Assailed => actor.notes.contains(Notes::ASSAILED),
            State::Kin => actor
                .monster()
                .zip(me.monster())
                .is_some_and(|(one, other)| one.glyph == other.glyph),
            State::Ahead => me.heading.is_some() && me.heading == me.pos.toward(actor.pos),
            State::Opposite => self.actor(world, Role::Other).is_some_and(|between| {
                let (from, over, to) = (me.pos, world.actor(between).pos, actor.pos);
                let onward = (over.x - from.x).signum() * (to.x - over.x)
                    + (over.y - from.y).signum() * (to.y - over.y);
                over.distance(to) == 1 && onward > 0
            }),
            State::Threatened => world
                .floor
                .present()
                .any(|(foe, _)| sees(world, id, foe) && hostile(world, id, foe)),
            State::Loved => regarded(|regard, kind| regard.god.loves.contains(&kind)),
            State::Hated => regarded(Regard::hates),
            State::Visible => in_view(world, id),
            State::Known => id == HERO || actor.notes.contains(Notes::SEEN),
            _ => false,
        }
    }
}

fn tile_is(floor: &Floor, pos: Pos, mark: &Mark) -> bool {
    floor.tiles.get(pos).is_some_and(|tile| match *mark {
        Mark::State(State::Visible) => floor.cache.visible.contains(pos),
        Mark::State(State::Known) => tile.recalled.is_some(),
        Mark::State(State::Open) => floor.is_open(pos),
        Mark::State(State::Solid) => tile.is_solid(),
        Mark::State(State::Bare) => {
            tile.ground == floor.plan.region.built_of.floor && tile.cover.is_none()
        }
        _ => tile.layers().any(|terrain| terrain_is(terrain, mark)),
    })
}

pub fn terrain_is(terrain: TerrainId, mark: &Mark) -> bool {
    match *mark {
        Mark::Terrain(wanted) => terrain == wanted,
        Mark::Tag(tag) => terrain.rule_set.has_tag(tag),
        _ => false,
    }
}

pub fn status_is(status: StatusId, mark: &Mark) -> bool {
    match *mark {
        Mark::Status(wanted) => status == wanted,
        Mark::Tag(tag) => status.rule_set.has_tag(tag),
        _ => false,
    }
}

pub fn template_is(template: TemplateId, mark: &Mark) -> bool {
    match *mark {
        Mark::Template(wanted) => template == wanted,
        Mark::Tag(tag) => template.rule_set.has_tag(tag),
        _ => false,
    }
}

fn object_is(world: &World, object: &Object, mark: &Mark) -> bool {
    match *mark {
        Mark::Item(kind) => object.kind == kind,
        Mark::Template(template) => object.templates.contains(&Some(template)),
        Mark::Ability(spell) => object.spell == Some(spell),
        Mark::Monster(kind) => object.monster == Some(kind),
        Mark::Tag(tag) => object.carriers().any(|rule_set| rule_set.has_tag(tag)),
        Mark::State(State::Known) => is_identified(world, object),
        Mark::State(State::Equipped) => object.is_equipped(),
        Mark::State(State::Weapon) => object.kind.damage.is_some(),
        _ => false,
    }
}

pub fn event_is(about: &EventContext, mark: &Mark) -> bool {
    match *mark {
        Mark::DamageType(kind) => about.damage_type == Some(kind),
        Mark::Meter(meter) => about.meter == Some(meter),
        Mark::Ability(ability) => about.ability == Some(ability),
        Mark::Item(item) => about.item == Some(item),
        Mark::Status(status) => about.status == Some(status),
        Mark::Terrain(terrain) => about.terrain == Some(terrain),
        Mark::Tag(tag) => {
            about.signal == Some(tag)
                || about.tags.contains(&tag)
                || about.damage_type.is_some_and(|kind| kind.tags.contains(&tag))
                || about.ability.is_some_and(|ability| ability.tags.contains(&tag))
                || about.item.is_some_and(|item| item.rule_set.has_tag(tag))
                || about.status.is_some_and(|status| status.rule_set.has_tag(tag))
                || about.terrain.is_some_and(|terrain| terrain.rule_set.has_tag(tag))
        }
        Mark::State(state) => about.how.intersects(match state {
            State::Melee => How::MELEE,
            State::Ranged => How::RANGED,
            State::Weapon => How::WEAPON,
            State::Spell => How::SPELL,
            State::Critical => How::CRITICAL,
            State::First => How::FIRST,
            State::Deeper => How::DEEPER,
            _ => How::empty(),
        }),
        _ => false,
    }
}

pub(super) fn god_is(world: &World, god: GodId, mark: &Mark) -> bool {
    let patron = world.floor.plan.patron;
    match *mark {
        Mark::God(wanted) => god == wanted,
        Mark::Tag(tag) => god.rule_set.has_tag(tag),
        Mark::State(State::Patron) => patron == Some(god),
        Mark::State(State::Rival) => patron.is_some() && patron == god.rival,
        _ => false,
    }
}

/// Whether any of the creature's carriers is `immune` to something.
pub fn is_immune(world: &World, id: ActorId, to: impl Fn(&Mark) -> bool) -> bool {
    let mut immune = false;
    each_holding(world, &Scope::of(id), |holding| {
        immune |= holding.parts().any(|part| part.rule_set.immune.iter().any(&to));
    });
    immune
}
