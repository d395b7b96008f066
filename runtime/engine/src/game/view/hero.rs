//! The hero's stats, meters, statuses and abilities.

use smallvec::SmallVec;

use super::View;
use crate::content::{
    AbilityId, Band, ClassId, CoreMeter, CoreStat, Flag, GodId, Id, MeterId, RaceId, Shown, StatId,
    StatusId,
};
use crate::query::{self, EventContext, EventFlags, Scope};
use crate::world::{ActorId, Body, HERO, Purpose};

/// One of the hero's meters.
#[derive(Clone, Copy)]
pub struct MeterView {
    pub meter: MeterId,
    pub value: i32,
    /// Its cap, or else the top of its range.
    pub max: i32,
    pub band: Option<&'static Band>,
}

impl MeterView {
    pub fn percent(&self) -> i32 {
        (i64::from(self.value) * 100 / i64::from(self.max.max(1))) as i32
    }

    /// Whether it is at or under the meter's `low`.
    pub fn is_low(&self) -> bool {
        self.meter.low.is_some_and(|low| self.percent() <= low)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StatusView {
    pub status: StatusId,
    /// Turns left, unless it lasts until cured.
    pub turns: Option<i32>,
    /// What its rules read as `power`.
    pub power: i32,
}

/// A spell or ability that the hero has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AbilityView {
    pub ability: AbilityId,
    /// The god that grants it.
    pub god: Option<GodId>,
    /// What is left of its `limit`.
    pub left: Option<i32>,
    /// The turns until its `cooldown` is over.
    pub cooldown: u32,
}

impl<'a> View<'a> {
    pub fn race(self) -> Option<RaceId> {
        if let Body::Hero { race, .. } = self.world.hero().body { race } else { None }
    }

    pub fn class(self) -> Option<ClassId> {
        if let Body::Hero { class, .. } = self.world.hero().body { class } else { None }
    }

    pub fn stat(self, stat: StatId) -> i32 {
        Scope::of(HERO).stat(self.world, stat.get())
    }

    /// A stat without gear and statuses.
    pub fn natural(self, stat: StatId) -> i32 {
        query::natural(self.world, HERO, stat)
    }

    pub fn core(self, stat: CoreStat) -> i32 {
        query::stat(self.world, HERO, stat)
    }

    /// A flag of whoever takes the player's commands.
    pub fn has(self, flag: Flag) -> bool {
        query::flag(self.world, self.me(), flag)
    }

    /// The total experience that the next level needs, if there is one.
    pub fn next_level_at(self) -> Option<i32> {
        crate::ops::levels::next_level_at(self.world)
    }

    /// Attribute points waiting to be spent.
    pub fn points(self) -> i32 {
        self.world.player.progress.points
    }

    /// The value of a meter, unless it is hidden. Cheaper than `meter`.
    pub fn value(self, meter: MeterId) -> Option<i32> {
        (meter.shown != Shown::Hidden).then(|| self.world.hero().meters.get(meter))
    }

    /// A meter, unless it is hidden.
    pub fn meter(self, meter: MeterId) -> Option<MeterView> {
        (meter.shown != Shown::Hidden).then(|| self.meter_view(meter))
    }

    pub fn core_meter(self, meter: CoreMeter) -> MeterView {
        self.meter_view(query::core_meter(self.world, meter))
    }

    /// Every meter that is not hidden: the campaign's `hud`, then the rest.
    pub fn meters(self) -> impl Iterator<Item = MeterView> + 'a {
        let campaign = self.campaign().get();
        let rest = campaign.index.meters.iter().filter(|meter| !campaign.hud.contains(meter));
        campaign.hud.iter().chain(rest).filter_map(move |&meter| self.meter(meter))
    }

    /// The hero's statuses, hidden ones aside.
    pub fn statuses(self) -> impl Iterator<Item = StatusView> + 'a {
        self.statuses_on(HERO)
    }

    /// The spells learned, then the abilities granted, each once.
    pub fn abilities(self) -> impl Iterator<Item = AbilityView> + use<> {
        let mut abilities = SmallVec::<[AbilityView; 96]>::new();
        query::each_ability(self.world, self.me(), |ability, active| {
            if abilities.iter().all(|power| power.ability != ability) {
                let action = &ability.get().action;
                let scope = active.scope(&Scope::of(self.me()));
                let counter_id = scope.counter_id(action.key, Purpose::Limit);
                let left = action
                    .limit
                    .as_ref()
                    .map(|limit| query::remaining(self.world, counter_id, limit));
                let cooldown = query::cooldown_left(self.world, &scope, action);
                abilities.push(AbilityView { ability, god: active.god(), left, cooldown });
            }
        });
        abilities.into_iter()
    }

    /// What using a spell or ability would take from each meter now.
    pub fn costs(self, ability: AbilityId) -> impl Iterator<Item = (MeterId, i32)> + 'a {
        let context = EventContext {
            ability: Some(ability),
            tags: ability.get().tags,
            ..EventContext::with_flag_if(EventFlags::SPELL, ability.magic)
        };
        let scope = Scope { context, ..Scope::of(self.me()) };
        let costs = ability.get().action.cost.iter();
        costs.map(move |(meter, cost)| (*meter, scope.price(self.world, cost)))
    }

    /// Whether the hero meets the `lock` on learning a spell.
    pub fn can_learn(self, spell: AbilityId) -> bool {
        let lock = spell.get().lock;
        lock.is_none_or(|lock| Scope::of(HERO).holds(self.world.mean(), &lock.condition.test))
    }

    pub(super) fn statuses_on(self, id: ActorId) -> impl Iterator<Item = StatusView> + 'a {
        let shown =
            self.world.actor(id).distinct_statuses().filter(|applied| !applied.status.hidden);
        shown.map(|applied| StatusView {
            status: applied.status,
            turns: applied.turns,
            power: applied.power,
        })
    }

    fn meter_view(self, meter: MeterId) -> MeterView {
        let band = self.world.player.progress.bands.iter().find(|(other, _)| *other == meter);
        MeterView {
            meter,
            value: self.world.hero().meters.get(meter),
            max: query::cap(self.world, HERO, meter),
            band: band.map(|&(_, index)| &meter.get().bands[usize::from(index)]),
        }
    }
}
