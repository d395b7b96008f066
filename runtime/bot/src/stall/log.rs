//! What the bot did before it stalled.

use std::collections::BTreeMap;

use eldritch_engine::base::Dir;
use eldritch_engine::content::{Flag, Id, ItemId, MonsterId, Need, StatusId};
use eldritch_engine::game::view::Stance;
use eldritch_engine::game::{ActorView, Command, Event, Refusal};

use crate::quest::deaths;
use crate::view::View;
use crate::{Activity, Bot};

pub struct StallLog {
    /// A run has stalled after this many commands without a new deepest floor.
    limit: u32,
    /// The monsters that the ending names and that have died, at any time in the run.
    pub slain: Vec<MonsterId>,
    /// Where each kind of item was last seen, at any time in the run.
    pub sightings: BTreeMap<ItemId, Sighting>,
    pub recent: Recent,
}

#[derive(Clone, Copy)]
pub enum Sighting {
    OnFloor(i32),
    InShop,
    /// It was used, destroyed or stolen.
    Lost,
}

/// What happened during the last sixth of the commands before a stall. Few runs get so near to one, so
/// the others do not pay for this closer look.
#[derive(Default)]
pub struct Recent {
    commands: u32,
    activities: Vec<(Activity, u32)>,
    /// The commands given while the hero could not move.
    rooted: u32,
    /// A status that kept the hero from moving.
    pub rooted_by: Option<StatusId>,
    /// The last command given for upkeep, and the id of the item or ability that it used.
    pub last_upkeep: Option<(Command, Option<&'static str>)>,
    pub stairs_taken: u32,
    pub fights: BTreeMap<MonsterId, Fight>,
    /// A foe that the bot walked round.
    pub bypassed: Option<MonsterId>,
    /// A creature, other than a foe, that would not let the hero by.
    pub blocker: Option<MonsterId>,
}

/// How the hero fared against one kind of monster.
#[derive(Clone, Copy, Default)]
pub struct Fight {
    pub attacks: u32,
    pub kills: u32,
    /// The most health that one was seen to be missing, in percent.
    pub worst_wound: i32,
}

impl StallLog {
    pub fn new(limit: u32) -> Self {
        Self { limit, slain: Vec::new(), sightings: BTreeMap::new(), recent: Recent::default() }
    }

    /// Notes a command that is about to be given. `events` are those of the step before it.
    pub fn note(
        &mut self,
        bot: &Bot,
        view: View,
        events: &[Event],
        command: Command,
        commands_at_depth: u32,
    ) {
        for kind in deaths(events) {
            let names_it = |need: &Need| matches!(*need, Need::Kill(named) | Need::Wake(named) if named == kind);
            if bot.quest.remaining().iter().any(names_it) && !self.slain.contains(&kind) {
                self.slain.push(kind);
            }
        }
        if matches!(command, Command::Stairs(_)) || commands_at_depth + 1 == self.limit {
            let lying = view.map().items().filter_map(|(_, item)| item.kind);
            self.sightings.extend(lying.map(|kind| (kind, Sighting::OnFloor(view.depth()))));
        }
        for event in events {
            if let Event::Spent(item)
            | Event::Destroyed(item)
            | Event::Used(ActorView::You, item)
            | Event::Stole { victim: ActorView::You, item, .. } = event
            {
                self.sightings.extend(item.kind.map(|kind| (kind, Sighting::Lost)));
            }
        }
        if view.vendor().is_some() {
            for kind in view.shop_items().filter_map(|offer| offer.item.kind) {
                self.sightings.entry(kind).or_insert(Sighting::InShop);
            }
        }
        match commands_at_depth.checked_sub(self.limit - self.limit / 6) {
            None => return,
            // The run may have come this near to a stall before, on another floor.
            Some(0) => self.recent = Recent::default(),
            Some(_) => {}
        }
        self.recent.note_command(bot, view, command);
        self.recent.note_creatures(bot, view, events);
    }
}

impl Recent {
    /// What more than half of the commands were for, if anything.
    pub fn main_activity(&self) -> Option<Activity> {
        let main = self.activities.iter().find(|&&(_, commands)| commands > self.commands / 2);
        main.map(|&(activity, _)| activity)
    }

    pub fn was_mostly_rooted(&self) -> bool {
        self.rooted > self.commands / 2
    }

    fn note_command(&mut self, bot: &Bot, view: View, command: Command) {
        self.commands += 1;
        match self.activities.iter_mut().find(|(activity, _)| *activity == bot.activity) {
            Some((_, commands)) => *commands += 1,
            None => self.activities.push((bot.activity, 1)),
        }
        if view.has(Flag::Rooted) {
            self.rooted += 1;
            let roots = |status: &StatusId| status.rule_set.flags.contains(Flag::Rooted.into());
            self.rooted_by = view.statuses().map(|held| held.status).find(roots);
        }
        self.stairs_taken += u32::from(matches!(command, Command::Stairs(_)));
        if bot.activity == Activity::Upkeep {
            self.last_upkeep = Some((command, subject(view, command)));
        }
        let attacks = matches!(
            command,
            Command::Attack(_) | Command::Shoot(_) | Command::Invoke(..) | Command::Use(..)
        );
        if let Activity::Fighting(Some(kind)) = bot.activity {
            self.fights.entry(kind).or_default().attacks += u32::from(attacks);
        }
    }

    fn note_creatures(&mut self, bot: &Bot, view: View, events: &[Event]) {
        for kind in deaths(events) {
            self.fights.entry(kind).or_default().kills += 1;
        }
        for foe in view.foes() {
            let Some(kind) = foe.kind() else { continue };
            let fight = self.fights.entry(kind).or_default();
            fight.worst_wound = fight.worst_wound.max(100 - foe.health);
            if bot.leaves_alone(&foe) {
                self.bypassed = Some(kind);
            }
        }
        for dir in Dir::ALL {
            if let Some(other) = view.creature_at(view.pos().step(dir))
                && other.stance != Stance::Foe
                && matches!(view.check(Command::Move(dir)), Err(Refusal::Occupied))
            {
                self.blocker = other.kind();
            }
        }
    }
}

/// The id of the ability or item that a command uses.
fn subject(view: View, command: Command) -> Option<&'static str> {
    let item = match command {
        Command::Invoke(ability, _) | Command::Interact(_, ability) => return Some(ability.key()),
        Command::Choose(..) => return Some(view.scene()?.scene.key()),
        Command::Use(letter, _)
        | Command::Equip(letter)
        | Command::Drop(letter)
        | Command::Sell(letter) => view.carried(letter),
        Command::PickUp(place) => view.underfoot().nth(place.into()).map(|(_, item)| item),
        _ => None,
    };
    item?.kind.map(Id::key)
}
