//! What a careful hero does between fights: picking up, equipping, identifying and dropping items.

use eldritch_engine::content::{CoreMeter, Id};
use eldritch_engine::game::{ActorView, At, Command, Event, ItemView};

use crate::actions::{ActionSource, is_safe};
use crate::item_value::{desire, is_lasting_gain, rival, upgrade_value, with_expected_plus};
use crate::recovery::{TIRED_PERCENT, restore};
use crate::view::View;
use crate::{Activity, Bot, allowed};

impl Bot {
    /// The most pressing thing to do without moving, if there is one.
    pub(crate) fn careful_upkeep(&mut self, view: View) -> Option<Command> {
        self.tried_unidentified
            .retain(|&name| view.pack().any(|item| item.name == name && item.kind.is_none()));
        let is_at_ease =
            view.core_meter(CoreMeter::Hp).percent() >= TIRED_PERCENT && !self.floor.hunted;
        self.level_up(view)
            .or_else(|| heal_if_dying(view))
            .or_else(|| self.restore_vital_meter(view, 40))
            .or_else(|| allowed(view, Command::Reload))
            .or_else(|| self.pick_up(view))
            .or_else(|| self.inspect_containers(view))
            .or_else(|| equip_upgrade(view))
            .or_else(|| self.try_on(view))
            .or_else(|| {
                is_at_ease
                    .then(|| self.learn_or_identify(view).or_else(|| self.use_lasting_gain(view)))?
            })
            .or_else(|| self.trade(view))
            .or_else(|| self.drop_junk(view))
    }

    pub(crate) fn wants(&self, view: View, item: &ItemView) -> bool {
        !item.fixed
            && (self.quest.needs_item(item)
                || self.keys.wants_another(view, item)
                || self.is_careful()
                    && (!item.taken || self.lost_items.contains(&item.name))
                    && desire(view, item) > 0
                    && view.has_room_for(item)
                    && view.god_offended_by_taking(item).is_none())
    }

    pub(crate) fn must_keep(&self, item: &ItemView) -> bool {
        self.quest.needs_item(item) || self.keys.includes(item)
    }

    pub(crate) fn pick_up(&self, view: View) -> Option<Command> {
        let mut wanted = view.underfoot().filter(|(_, item)| self.wants(view, item));
        wanted.find_map(|(place, _)| allowed(view, Command::PickUp(place)))
    }

    /// The bot never picks up again what it has chosen to part with, so it notes what it has not.
    pub(crate) fn note_lost_items(&mut self, events: &[Event]) {
        for event in events {
            if let Event::Took(item) = event {
                let place = self.lost_items.iter().position(|&name| name == item.name);
                if let Some(place) = place {
                    self.lost_items.swap_remove(place);
                }
            } else if let Event::Stole { victim: ActorView::You, item, .. } = event {
                self.lost_items.push(item.name);
            } else if let Event::Dropped(ActorView::You, item) = event
                && self.activity != Activity::Upkeep
            {
                self.lost_items.push(item.name);
            }
        }
    }

    /// Equips an item whose rolled plus may make it the best, to learn that plus.
    fn try_on(&mut self, view: View) -> Option<Command> {
        self.tried_on.retain(|&letter| view.carried(letter).is_some());
        let item = view.pack().filter_map(|item| with_expected_plus(view, &item)).find(|item| {
            item.letter.is_some_and(|letter| !self.tried_on.contains(&letter))
                && (item.equipped || upgrade_value(view, item) > 0)
        })?;
        let command = equip(view, &item).filter(|_| !item.equipped);
        if !matches!(command, Some(Command::Unequip(_))) {
            self.tried_on.extend(item.letter);
        }
        command
    }

    /// Uses up what makes the hero stronger for good, or something that it has equipped.
    fn use_lasting_gain(&self, view: View) -> Option<Command> {
        let gains = view.pack().filter(|item| {
            is_lasting_gain(view, item)
                && item.action().is_some_and(is_safe)
                && !self.must_keep(item)
        });
        gains.filter_map(|item| item.letter).find_map(|letter| {
            let mut worn = view.pack().filter(|held| held.equipped).filter_map(|held| held.letter);
            ActionSource::Item(letter)
                .on_self(view)
                .or_else(|| worn.find_map(|on| allowed(view, Command::Use(letter, At::Item(on)))))
        })
    }

    /// Inspects the containers beside the hero, each once.
    fn inspect_containers(&mut self, view: View) -> Option<Command> {
        let (inspect, here) = (view.campaign().inspect?, view.pos());
        let near = view.map().items_where(move |pos| pos.distance(here) <= 1);
        let containers = near.filter(|(_, item)| item.kind.is_some_and(|kind| kind.container));
        let new = containers.filter(|&(pos, _)| self.floor.inspected.insert(pos)).count();
        (new > 0).then(|| ActionSource::Power(inspect).on_self(view))?
    }

    /// Learns spells, and finds out what unidentified items are by using them.
    fn learn_or_identify(&mut self, view: View) -> Option<Command> {
        let teaches = |item: &ItemView| item.action().is_some_and(|action| action.hints.teaches);
        let mut lessons = view.pack().filter(|item| teaches(item) && desire(view, item) > 0);
        let unidentified = view.pack().filter(|item| item.kind.is_none());
        let unidentified = unidentified.filter_map(|item| item.letter).last();
        lessons
            .find_map(|item| ActionSource::Item(item.letter?).on_self(view))
            .or_else(|| self.try_unidentified(view, At::Nothing))
            .or_else(|| self.try_unidentified(view, At::Tile(view.pos())))
            .or_else(|| self.try_unidentified(view, At::Item(unidentified?)))
    }

    /// Uses an unidentified item that takes this kind of target. One that stays unidentified is tried
    /// only once more than the hero has copies of it.
    pub(crate) fn try_unidentified(&mut self, view: View, at: At) -> Option<Command> {
        let takes_target = |letter| {
            matches!(at, At::Nothing) || view.check(Command::Use(letter, At::Nothing)).is_err()
        };
        let tries = |item: &ItemView| {
            self.tried_unidentified.iter().filter(|&&name| name == item.name).count() as i32
        };
        // What may be a bomb is kept for a foe.
        let may_hurt = |item: &ItemView| {
            let mut uses = view.possible_kinds(item).filter_map(|kind| kind.get().action.as_ref());
            at == At::Tile(view.pos())
                && uses.any(|action| action.aim.is_some() && action.hints.harm > 0)
        };
        let mut unidentified = view
            .pack()
            .filter(|item| item.kind.is_none() && item.verb.is_some() && !may_hurt(item));
        let (name, command) = unidentified.find_map(|item| {
            let letter =
                item.letter.filter(|&letter| takes_target(letter) && tries(&item) <= item.count)?;
            Some((item.name, allowed(view, Command::Use(letter, at))?))
        })?;
        self.tried_unidentified.push(name);
        Some(command)
    }

    /// Keeps a place in the pack free, and drops heavy equipment that is of no use.
    fn drop_junk(&self, view: View) -> Option<Command> {
        let crowded = view.pack().count() + 1 >= view.campaign().pack as usize;
        let is_heavy = |item: &ItemView| item.kind.is_some_and(|kind| kind.weight > 0);
        let spare = view.pack().filter(|item| {
            (crowded || is_heavy(item) && item.equipment) && !item.equipped && !self.must_keep(item)
        });
        let (desire, worst) =
            spare.map(|item| (desire(view, &item), item)).min_by_key(|&(desire, _)| desire)?;
        allowed(view, Command::Drop(worst.letter.filter(|_| crowded || desire == 0)?))
    }
}

/// Heals when health is very low, or when poison or the like would take what is left.
fn heal_if_dying(view: View) -> Option<Command> {
    let health = view.core_meter(CoreMeter::Hp);
    let damage_to_come: i32 = view
        .statuses()
        .map(|held| held.status.rule_set.merit.wasting.saturating_mul(held.turns.unwrap_or(20)))
        .fold(0, i32::saturating_add);
    let least_percent = if damage_to_come > 0 { 30 } else { 15 };
    (damage_to_come >= health.value || health.percent() < least_percent)
        .then(|| restore(view, health, true))?
}

fn equip_upgrade(view: View) -> Option<Command> {
    let spare = view.pack().filter(|item| item.equipment && !item.equipped);
    let upgrades = spare.filter_map(|item| {
        let value = Some(upgrade_value(view, &item)).filter(|&value| value > 0)?;
        Some((value, equip(view, &item)?))
    });
    upgrades.max_by_key(|&(value, _)| value).map(|(_, command)| command)
}

/// Equips an item. If the game would take off a better one than need be, the worst comes off first.
fn equip(view: View, item: &ItemView) -> Option<Command> {
    let command = allowed(view, Command::Equip(item.letter?))?;
    let worst = item
        .kind
        .and_then(|kind| rival(view, kind).filter(|&worst| Some(worst) != view.displaced_by(kind)));
    worst.map_or(Some(command), |worst| allowed(view, Command::Unequip(worst.letter?)))
}
