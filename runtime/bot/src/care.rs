//! Looking after the hero: healing, resting, and what is in the pack.

use super::appraisal::{change, desire, gain};
use super::*;
use eldritch_engine::game::view::MeterView;
use eldritch_engine::game::{At, ItemView};

/// Resting begins under this percent of a meter that refills.
const TIRED: i32 = 80;
/// Resting is given up after this many turns without gain, and then not tried for ten times as many.
const PATIENCE: u32 = 45;

#[derive(Default)]
pub struct Rest {
    resting: bool,
    best: i32,
    gained: u32,
    resumes: u32,
}

impl Rest {
    /// Unless something has `happened`, the meters are looked at only now and then.
    pub fn is_due(&mut self, view: View, happened: bool) -> bool {
        if !happened && !view.turn().is_multiple_of(4) {
            return self.resting;
        }
        let (mut least, mut sum) = (100, 0);
        let pools = view.campaign().get().hud.iter().filter(|meter| meter.refill.is_some());
        for pool in pools.filter_map(|&meter| view.meter(meter)).filter(|pool| pool.max > 0) {
            (least, sum) = (least.min(pool.percent()), sum + pool.value);
        }
        if !self.resting || sum > self.best {
            (self.best, self.gained) = (sum, view.turn());
        }
        if view.turn() > self.gained + PATIENCE {
            self.resumes = view.turn() + PATIENCE * 10;
        }
        self.resting = view.turn() >= self.resumes && least < if self.resting { 98 } else { TIRED };
        self.resting
    }
}

/// Everything that the hero can use or cast, as a command for a target.
pub fn repertoire(view: View<'_>) -> impl Iterator<Item = (&'static Action, Source)> + '_ {
    let powers =
        view.powers().map(|power| (&power.ability.get().action, Source::Power(power.ability)));
    let items =
        view.pack().filter_map(|goods| Some((goods.action()?, Source::Item(goods.letter?))));
    powers.chain(items).filter(|(action, _)| !action.hints.perilous && action.confirm.is_none())
}

#[derive(Clone, Copy)]
pub enum Source {
    Power(AbilityId),
    Item(char),
}

impl Source {
    pub fn at(self, at: At) -> Command {
        match self {
            Self::Power(ability) => Command::Invoke(ability, at),
            Self::Item(letter) => Command::Use(letter, at),
        }
    }

    pub fn on_self(self, view: View) -> Option<Command> {
        allowed(view, self.at(At::Nothing)).or_else(|| allowed(view, self.at(At::Tile(view.pos()))))
    }
}

/// The best way to raise a meter. Unless `desperate`, one that wastes little and has mild side effects.
pub fn restore(view: View, pool: MeterView, desperate: bool) -> Option<Command> {
    let lack = pool.max - pool.value;
    let ways = repertoire(view).filter_map(|(action, source)| {
        let amount = change(view, action, pool.meter);
        let side_effects = action.hints.changes.len() as i32 * 10 - action.hints.boon.min(0);
        let apt = amount > 0 && (desperate || amount <= lack * 3 / 2 && action.hints.boon > -20);
        apt.then(|| {
            Some((amount.min(lack) * 100 / pool.max.max(1) - side_effects, source.on_self(view)?))
        })?
    });
    ways.max_by_key(|&(worth, _)| worth).map(|(_, command)| command)
}

impl Bot {
    /// Tops up the vital meters that rest does not.
    pub(super) fn steady(&self, view: View, under: i32) -> Option<Command> {
        let vital = |pool: &MeterView| {
            pool.meter.low.is_some()
                && pool.meter.refill.is_none()
                && !self.quest.drains(pool.meter)
        };
        let pools = view.campaign().get().hud.iter().filter_map(|&meter| view.meter(meter));
        pools
            .filter(|pool| vital(pool) && pool.percent() < under)
            .find_map(|pool| restore(view, pool, pool.percent() <= pool.meter.low.unwrap_or(0) + 6))
    }

    pub(super) fn keep_house(&mut self, view: View) -> Option<Command> {
        let known =
            |name: &&str| view.pack().all(|goods| goods.name != *name || goods.kind.is_some());
        self.sampled.retain(|name| !known(name));
        let health = view.core_meter(CoreMeter::Hp);
        let wasting: i32 = view
            .statuses()
            .map(|held| held.status.rule_set.merit.wasting * held.turns.unwrap_or(20))
            .sum();
        self.grow(view)
            .or_else(|| {
                (wasting >= health.value || health.percent() < if wasting > 0 { 30 } else { 15 })
                    .then(|| restore(view, health, true))?
            })
            .or_else(|| self.steady(view, 40))
            .or_else(|| allowed(view, Command::Reload))
            .or_else(|| self.take(view))
            .or_else(|| self.rifle(view))
            .or_else(|| dress(view))
            .or_else(|| {
                (health.percent() >= TIRED && !self.floor.hunted).then(|| self.study(view))?
            })
            .or_else(|| trade::deal(view))
            .or_else(|| self.lighten(view))
    }

    pub(super) fn wants(&self, view: View, goods: &ItemView) -> bool {
        !goods.fixed
            && (self.quest.needs_item(goods)
                || self.is_careful()
                    && !goods.taken
                    && desire(view, goods) > 0
                    && view.has_room_for(goods)
                    && view.resents_taking(goods).is_none())
    }

    /// Inspects the containers beside the hero, each once.
    fn rifle(&mut self, view: View) -> Option<Command> {
        let (inspect, here) = (view.campaign().inspect?, view.pos());
        let near = view.map().items_where(move |pos| pos.distance(here) <= 1);
        let containers = near.filter(|(_, goods)| goods.kind.is_some_and(|kind| kind.container));
        let fresh = containers.filter(|&(pos, _)| self.floor.rifled.insert(pos)).count();
        (fresh > 0).then(|| Source::Power(inspect).on_self(view))?
    }

    pub(super) fn take(&self, view: View) -> Option<Command> {
        let mut wanted = view.underfoot().filter(|(_, goods)| self.wants(view, goods));
        wanted.find_map(|(place, _)| allowed(view, Command::PickUp(place)))
    }
}

pub fn escape(view: View) -> Option<Command> {
    repertoire(view)
        .filter(|(action, _)| action.hints.escapes)
        .find_map(|(_, source)| source.on_self(view))
}

/// Ends a status that keeps the hero from fighting.
pub fn remedy(view: View) -> Option<Command> {
    let held = view.statuses().find(|held| held.status.rule_set.merit.disables)?;
    let mut cures = repertoire(view)
        .filter(|(action, _)| action.hints.cures.contains(&Mark::Status(held.status)));
    cures.find_map(|(_, source)| source.on_self(view))
}

fn dress(view: View) -> Option<Command> {
    let spare = view.pack().filter(|goods| goods.equipment && !goods.equipped);
    let mut better = spare.filter(|goods| gain(view, goods) > 0);
    better.find_map(|goods| allowed(view, Command::Equip(goods.letter?)))
}

impl Bot {
    /// Learns spells, and finds out what unknown things are by using them.
    fn study(&mut self, view: View) -> Option<Command> {
        let teaches = |goods: &ItemView| goods.action().is_some_and(|action| action.hints.teaches);
        let mut lessons = view.pack().filter(|goods| teaches(goods) && desire(view, goods) > 0);
        let unknown = view
            .pack()
            .filter(|goods| goods.kind.is_none())
            .filter_map(|goods| goods.letter)
            .last();
        lessons
            .find_map(|goods| Source::Item(goods.letter?).on_self(view))
            .or_else(|| self.sample(view, At::Nothing))
            .or_else(|| self.sample(view, At::Tile(view.pos())))
            .or_else(|| self.sample(view, At::Item(unknown?)))
    }

    /// Tries an unknown item that can be pointed so. What shows nothing is tried again only when there are more.
    pub(super) fn sample(&mut self, view: View, at: At) -> Option<Command> {
        let aimed = |letter| {
            matches!(at, At::Nothing) || view.check(Command::Use(letter, At::Nothing)).is_err()
        };
        let tries = |goods: &ItemView| {
            self.sampled.iter().filter(|&&name| name == goods.name).count() as i32
        };
        let mut unknown = view.pack().filter(|goods| goods.kind.is_none() && goods.verb.is_some());
        let (name, command) = unknown.find_map(|goods| {
            let letter =
                goods.letter.filter(|&letter| aimed(letter) && tries(&goods) < goods.count + 1)?;
            Some((goods.name, allowed(view, Command::Use(letter, at))?))
        })?;
        self.sampled.push(name);
        Some(command)
    }

    /// Keeps a place in the pack free, and carries no weight for nothing.
    fn lighten(&self, view: View) -> Option<Command> {
        let crowded = view.pack().count() + 1 >= view.campaign().pack as usize;
        let is_heavy = |goods: &ItemView| goods.kind.is_some_and(|kind| kind.weight > 0);
        let spare = view.pack().filter(|goods| {
            (crowded || is_heavy(goods) && goods.equipment)
                && !goods.equipped
                && !self.quest.needs_item(goods)
        });
        let (wish, least) =
            spare.map(|goods| (desire(view, &goods), goods)).min_by_key(|&(wish, _)| wish)?;
        allowed(view, Command::Drop(least.letter.filter(|_| crowded || wish == 0)?))
    }
}
