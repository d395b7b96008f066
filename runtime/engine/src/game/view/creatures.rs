//! The creatures that the hero perceives. An illusion is shown as what it seems to be.

use smallvec::SmallVec;

use super::View;
use crate::base::Pos;
use crate::content::{
    AbilityId, Amount, Color, CoreStat, Flag, Id, Likeness, MonsterId, Phase, StatId, StatusId,
    Tactic,
};
use crate::ops::disguises;
use crate::query;
use crate::world::{Actor, ActorFlags, ActorId, ActorView, Alertness, HERO, Templates};

/// Tells one creature from another for as long as both are on the floor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct CreatureId(pub(super) ActorId);

/// Prints no number, which would tell how many creatures came before this one.
impl std::fmt::Debug for CreatureId {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("CreatureId")
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Creature {
    pub id: CreatureId,
    pub pos: Pos,
    /// `You` is the hero's body, seen from a creature that the hero controls.
    pub who: ActorView,
    pub glyph: char,
    pub color: Color,
    pub stance: Stance,
    pub posture: Posture,
    /// The percent of its health that is left, rounded up.
    pub health: i32,
    /// Out of sight, and known by telepathy or another sense.
    pub sensed: bool,
    /// The ability that it is winding up, and the turns until that lands.
    pub windup: Option<(AbilityId, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Foe,
    Ally,
    Neutral,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posture {
    Asleep,
    Unaware,
    Alert,
    Fleeing,
    Helpless,
}

/// A creature's exact numbers, which a hero with the `scholarly` flag can see.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CreatureStats {
    pub hp: i32,
    pub max_hp: i32,
    pub accuracy: i32,
    pub defense: i32,
    pub armor: i32,
    pub speed: i32,
}

impl Creature {
    pub fn kind(&self) -> Option<MonsterId> {
        if let ActorView::Monster { kind, .. } = self.who { Some(kind) } else { None }
    }
}

impl<'a> View<'a> {
    /// Everyone seen or sensed, but whoever takes the player's commands.
    pub fn creatures(self) -> impl Iterator<Item = Creature> + 'a {
        self.others().filter_map(move |(id, _)| {
            let seen = self.sees(id);
            (seen || query::is_sensed(self.world, id)).then(|| self.describe(id, !seen))
        })
    }

    /// The foes in sight. Those that are only sensed are left out.
    pub fn foes(self) -> impl Iterator<Item = Creature> + 'a {
        self.others()
            .filter(move |&(id, _)| self.sees(id) && self.stance(id) == Stance::Foe)
            .map(move |(id, _)| self.describe(id, false))
    }

    pub fn creature_at(self, pos: Pos) -> Option<Creature> {
        let mut here = self.others().filter(|(_, actor)| actor.pos == pos);
        here.find_map(|(id, _)| self.creature(CreatureId(id)))
    }

    /// A creature met earlier, if it is still perceived.
    pub fn creature(self, CreatureId(id): CreatureId) -> Option<Creature> {
        (id != self.me() && self.perceives(id)).then(|| self.describe(id, !self.sees(id)))
    }

    /// The monster that takes the player's commands in the hero's place, if any does.
    pub fn controlled_creature(self) -> Option<Creature> {
        (self.me() != HERO).then(|| self.describe(self.me(), false))
    }

    /// The turns for which the player still controls that monster, if the control has a duration.
    pub fn control_turns_left(self) -> Option<i32> {
        let statuses = self.world.actor(self.me()).statuses.iter();
        let controlling = statuses
            .filter(|applied| applied.status.rule_set.flags.contains(Flag::Controlled.into()));
        controlling.filter_map(|applied| applied.turns).max()
    }

    /// A creature's exact numbers, for a hero who can read them.
    pub fn stats_of(self, creature: &Creature) -> Option<CreatureStats> {
        let id = self.actor_of(creature).filter(|_| self.has(Flag::Scholarly))?;
        let stat = |stat| query::stat(self.world, id, stat);
        Some(CreatureStats {
            hp: self.world.actor(id).hp(),
            max_hp: stat(CoreStat::MaxHp),
            accuracy: stat(CoreStat::Accuracy),
            defense: stat(CoreStat::Defense),
            armor: stat(CoreStat::Armor),
            speed: stat(CoreStat::Speed),
        })
    }

    /// How near a creature is to noticing the hero, in a campaign with `stealth`.
    pub fn wariness_of(self, creature: &Creature) -> Option<i32> {
        self.campaign().stealth?;
        Some(self.world.actor(self.actor_of(creature)?).mind.wariness())
    }

    /// The health that a monster of a kind has on average, with what its own rules and some templates always add.
    pub fn usual_health(self, kind: MonsterId, templates: Templates) -> i32 {
        let added = templates.into_iter().flatten().filter(|laid| !kind.templates.contains(laid));
        let laid = kind.get().templates.iter().copied().chain(added);
        let rule_sets = laid.map(|laid| &laid.get().rule_set).chain([&kind.get().rule_set]);
        let always =
            rule_sets.flat_map(|rule_set| rule_set.mods).filter(|it| it.condition.is_none());
        let sum = |changes: &[(StatId, Amount)]| -> i64 {
            let to_health =
                changes.iter().filter(|(stat, _)| stat.slot == CoreStat::MaxHp as usize);
            to_health.map(|(_, by)| i64::from(self.mean(by))).sum()
        };
        let (health, percent) = always
            .fold((self.mean(&kind.hp).into(), 100), |(health, percent), it| {
                (health + sum(it.add), percent + sum(it.scale))
            });
        (i64::saturating_mul(health, percent) / 100).clamp(1, i32::MAX.into()) as i32
    }

    pub fn statuses_of(self, creature: &Creature) -> impl Iterator<Item = StatusId> + use<'a> {
        let applied = self.actor_of(creature).into_iter().flat_map(move |id| self.statuses_on(id));
        applied.map(|view| view.status)
    }

    pub fn abilities_of(self, creature: &Creature) -> impl Iterator<Item = AbilityId> + use<> {
        let mut abilities = SmallVec::<[AbilityId; 32]>::new();
        if let Some(id) = self.undisguised(creature) {
            query::each_ability(self.world, id, |ability, _| {
                if !abilities.contains(&ability) {
                    abilities.push(ability);
                }
            });
        }
        abilities.into_iter()
    }

    /// The tactics that a creature follows now, in order.
    pub fn tactics_of(self, creature: &Creature) -> impl Iterator<Item = &'static Tactic> + use<> {
        let tactics = self.undisguised(creature).map(|id| query::tactics(self.world, id));
        tactics.unwrap_or_default().into_iter().map(|(_, tactic)| tactic)
    }

    /// The phase that a creature is in, if its kind has phases.
    pub fn phase_of(self, creature: &Creature) -> Option<&'static Phase> {
        self.world.actor(self.undisguised(creature)?).current_phase()
    }

    /// The one that leads a creature's group or has summoned it, if the hero perceives that one too.
    pub fn leader_of(self, creature: &Creature) -> Option<Creature> {
        self.creature(CreatureId(self.world.actor(self.undisguised(creature)?).bond?))
    }

    /// What a close look at a tile says in place of the flavor text of an item, terrain or monster there, because that
    /// is a monster in disguise.
    pub fn odd_flavor_at(self, pos: Pos) -> Option<(Likeness, &'static str)> {
        let id = self
            .world
            .floor
            .actor_at(pos)
            .filter(|&id| self.sees(id) || self.world.actor(id).is_posing())?;
        let disguise = self.world.actor(id).disguise().filter(|_| self.map().is_visible(pos))?;
        Some((disguise.likeness, disguise.flavor?))
    }

    /// Asks of a view in which a creature is just what it seems to be, so that its odds and its abilities do not give a
    /// disguise away. For a monster that passes for another this copies the world, so it is not for every turn.
    pub fn at_face_value<T>(self, creature: &Creature, ask: impl FnOnce(View) -> T) -> T {
        let copy = self.actor_of(creature).and_then(|id| disguises::made_true(self.world, id));
        ask(View::new(copy.as_ref().unwrap_or(self.world)))
    }

    fn undisguised(self, creature: &Creature) -> Option<ActorId> {
        self.actor_of(creature).filter(|&id| self.world.actor(id).disguise().is_none())
    }

    /// The actor behind a creature, if the hero still perceives it. A client may have kept the
    /// `Creature` from an earlier turn, and must not learn through it what has happened since.
    pub(super) fn actor_of(self, creature: &Creature) -> Option<ActorId> {
        let CreatureId(id) = creature.id;
        (id == self.me() || self.perceives(id)).then_some(id)
    }

    fn perceives(self, id: ActorId) -> bool {
        let is_there = self
            .world
            .floor
            .actors
            .get(id)
            .is_some_and(|actor| !actor.flags.contains(ActorFlags::DEAD));
        is_there && (self.sees(id) || query::is_sensed(self.world, id))
    }

    pub(super) fn seen_at(self, pos: Pos) -> Option<ActorId> {
        if !self.map().is_visible(pos) {
            return None;
        }
        self.others().find(|&(id, actor)| actor.pos == pos && self.sees(id)).map(|(id, _)| id)
    }

    pub(super) fn stance(self, id: ActorId) -> Stance {
        if query::hostile(self.world, self.me(), id) {
            Stance::Foe
        } else if query::allied(self.world, self.me(), id) {
            Stance::Ally
        } else {
            Stance::Neutral
        }
    }

    fn others(self) -> impl Iterator<Item = (ActorId, &'a Actor)> + 'a {
        let actors = self.world.floor.actors.iter();
        actors
            .filter(move |(id, actor)| *id != self.me() && !actor.flags.contains(ActorFlags::DEAD))
    }

    fn sees(self, id: ActorId) -> bool {
        self.map().is_visible(self.world.actor(id).pos) && query::in_view(self.world, id)
    }

    fn describe(self, id: ActorId, sensed: bool) -> Creature {
        let (world, actor) = (self.world, self.world.actor(id));
        let who = query::actor_view_as_if_seen(actor);
        let (glyph, own_color) = match who {
            ActorView::Monster { kind, .. } => (kind.glyph, kind.color),
            _ => ('@', Color::White),
        };
        let template_color =
            actor.templates.iter().flatten().rev().find_map(|template| template.color);
        let posture = match actor.mind.alertness {
            Alertness::Asleep => Posture::Asleep,
            _ if query::flag(world, id, Flag::Helpless) => Posture::Helpless,
            Alertness::Unaware => Posture::Unaware,
            _ if actor.flags.contains(ActorFlags::AFRAID)
                || query::flag(world, id, Flag::Fleeing) =>
            {
                Posture::Fleeing
            }
            Alertness::Alert => Posture::Alert,
        };
        let most = i64::from(query::stat(world, id, CoreStat::MaxHp).max(1));
        Creature {
            id: CreatureId(id),
            pos: actor.pos,
            who,
            glyph,
            color: template_color.unwrap_or(own_color),
            stance: self.stance(id),
            posture,
            health: ((i64::from(actor.hp()) * 100 + most - 1) / most).min(100) as i32,
            sensed,
            windup: actor
                .windup
                .map(|windup| (windup.ability, windup.lands.saturating_sub(world.turn).max(1))),
        }
    }
}
