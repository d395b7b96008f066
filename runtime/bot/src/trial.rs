//! One whole game by the bot, and what is counted of it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Bot;
use eldritch_engine::content::*;
use eldritch_engine::game::{ActorView, Command, Event, Game, Hand, Outcome, Setup, Track, View};

/// A run has stalled after this many commands without a new deepest floor.
const STALL: u32 = 30_000;

#[derive(Clone, Copy)]
pub struct Plan {
    pub setup: Setup,
    pub policy: Policy,
    pub goal: Option<EndingId>,
}

/// A line of `simulate --json`. Ids are text, since a report may be of other content.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Trial {
    pub seed: u64,
    pub race: Option<String>,
    pub class: Option<String>,
    pub won: bool,
    pub ending: String,
    pub depth: i32,
    pub turns: u32,
    pub state: String,
    #[serde(flatten)]
    pub detail: Detail,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Detail {
    pub campaign: String,
    /// The release, and a hash of its content.
    pub rules: String,
    pub policy: String,
    pub goal: Option<String>,
    pub deepest: i32,
    pub level: i32,
    pub killer: Option<String>,
    pub hallucinated: bool,
    pub favored: bool,
    pub punished: bool,
    /// For each meter, its value on first leaving each floor: in percent for a bar.
    pub meters: BTreeMap<String, Vec<i32>>,
    /// For each god, its highest favor and anger.
    pub gods: BTreeMap<String, (i32, i32)>,
    pub weapons: BTreeMap<String, u32>,
    pub spells: BTreeMap<String, u32>,
    pub items: BTreeMap<String, u32>,
    /// The monsters and items that were seen.
    pub met: BTreeSet<String>,
}

impl Plan {
    /// `watch` is given each command before it is carried out, and `Err` is a broken invariant.
    pub fn play(self, mut watch: impl FnMut(&Game, Command)) -> Result<Trial, String> {
        let mut game = Game::new(self.setup);
        let mut bot = Bot::new(self.setup, self.policy, self.goal);
        let (mut detail, mut deepest, mut idle) = (Detail::default(), 1, 0);
        while game.view().outcome().is_none() && idle < STALL {
            let command = bot.decide(game.view(), game.events());
            watch(&game, command);
            if matches!(command, Command::Stairs(Way::Down))
                && game.view().depth() == deepest
                && game.view().check(command).is_ok()
            {
                detail.leave_floor(game.view());
            }
            idle += 1;
            if game.step(command).is_ok() {
                detail.note(game.view(), command, game.events());
            }
            if game.view().deepest() > deepest {
                (deepest, idle) = (game.view().deepest(), 0);
            }
        }
        match game.dropped_reactions() {
            0 => Ok(self.conclude(&game, detail)),
            dropped => Err(format!(
                "a cascade of rules grew so large that {dropped} reactions were dropped"
            )),
        }
    }

    fn conclude(self, game: &Game, mut detail: Detail) -> Trial {
        let view = game.view();
        detail.note_sights(view);
        detail.campaign = view.campaign().key().into();
        detail.rules = tables().rules.into();
        detail.policy = self.policy.word().into();
        detail.goal = self.goal.map(|goal| goal.key().into());
        (detail.deepest, detail.level) = (view.deepest(), view.core(CoreStat::Level));
        let (won, ending) = match view.outcome() {
            Some(Outcome::Finished { ending, .. }) => (ending.wins, ending.key()),
            Some(Outcome::Died(killer)) => {
                detail.killer =
                    Some(killer.monster.map_or_else(|| killer.name(), |kind| kind.name.into()));
                (false, "death")
            }
            Some(Outcome::Resigned) | None => (false, "stalled"),
        };
        Trial {
            seed: self.setup.seed,
            race: view.race().map(|race| race.key().into()),
            class: view.class().map(|class| class.key().into()),
            won,
            ending: ending.into(),
            depth: view.depth(),
            turns: view.turn(),
            state: format!("{:016x}", game.state_hash()),
            detail,
        }
    }
}

fn count(counts: &mut BTreeMap<String, u32>, key: &str) {
    match counts.get_mut(key) {
        Some(count) => *count += 1,
        None => _ = counts.insert(key.into(), 1),
    }
}

impl Detail {
    fn note(&mut self, view: View, command: Command, events: &[Event]) {
        let weapon = |hand| view.weapon(hand).map(|weapon| weapon.kind.key());
        match command {
            Command::Attack(_) => {
                weapon(Hand::Melee).into_iter().for_each(|key| count(&mut self.weapons, key))
            }
            Command::Shoot(_) => {
                weapon(Hand::Ranged).into_iter().for_each(|key| count(&mut self.weapons, key))
            }
            Command::Invoke(ability, _) => count(&mut self.spells, ability.key()),
            _ => {}
        }
        for event in events {
            match *event {
                Event::Used(ActorView::You, goods) => {
                    goods.kind.into_iter().for_each(|kind| count(&mut self.items, kind.key()))
                }
                Event::Dispelled(_) | Event::MirageFaded(_) => self.hallucinated = true,
                Event::Threshold { track: Track::Favor, .. } => self.favored = true,
                Event::Threshold { god, threshold, .. } => {
                    self.punished |= god
                        .get()
                        .anger
                        .first()
                        .is_some_and(|(_, first)| first.name != threshold.name);
                }
                Event::Regard { god, .. } => {
                    let Some(now) = view.gods().find(|standing| standing.god == god) else {
                        continue;
                    };
                    let peak = self.gods.entry(god.key().into()).or_default();
                    *peak = (peak.0.max(now.favor), peak.1.max(now.anger));
                }
                _ => {}
            }
        }
    }

    fn leave_floor(&mut self, view: View) {
        for reading in view
            .meters()
            .filter(|reading| matches!(reading.meter.shown, Shown::Bar | Shown::Number))
        {
            let value =
                if reading.meter.shown == Shown::Bar { reading.percent() } else { reading.value };
            let values = self.meters.entry(reading.meter.key().into()).or_default();
            values.resize(view.depth() as usize, value);
        }
        self.note_sights(view);
    }

    fn note_sights(&mut self, view: View) {
        let goods = view.pack().chain(view.map().items().map(|(_, goods)| goods));
        let kinds = goods
            .filter_map(|goods| goods.kind)
            .chain(view.identified().iter().map(|&(kind, _)| kind));
        let keys = kinds.map(Id::key).chain(view.met().iter().map(|kind| kind.key()));
        self.met.extend(keys.map(String::from));
        self.met.extend(self.items.keys().chain(self.weapons.keys()).cloned());
    }
}
