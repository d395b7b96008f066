//! What is counted during a run, for balance targets and the report.

use std::collections::{BTreeMap, BTreeSet};

use eldritch_engine::content::{CoreStat, GodId, Id, SceneId, Shown, tables};
use eldritch_engine::game::{ActorView, Command, Event, Hand, Outcome, Track, View};
use serde::{Deserialize, Serialize};

use crate::Plan;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RunStats {
    pub campaign: String,
    /// The release, and a hash of its content.
    pub rules: String,
    pub policy: String,
    pub goal: Option<String>,
    pub deepest: i32,
    pub level: i32,
    pub killer: Option<String>,
    /// Whether the hero found out that a monster or a tile was an illusion.
    pub hallucinated: bool,
    /// Whether a god's favor passed a threshold.
    pub favored: bool,
    /// Whether a god's anger passed a threshold other than its first.
    pub punished: bool,
    /// For each meter, its value on first leaving each floor: in percent for a bar.
    pub meters: BTreeMap<String, Vec<i32>>,
    /// For each god, its highest favor and anger.
    pub gods: BTreeMap<String, (i32, i32)>,
    /// How often each weapon, spell and item was used.
    pub weapons: BTreeMap<String, u32>,
    pub spells: BTreeMap<String, u32>,
    pub items: BTreeMap<String, u32>,
    /// How often each talent was gained, and each option of a scene chosen. Lines written by version
    /// 0.1.0 lack these.
    pub talents: Option<BTreeMap<String, u32>>,
    pub answers: Option<BTreeMap<String, u32>>,
    /// The floor on which the hero first came into each named band of a meter, and first had a power from each god.
    pub first_bands: BTreeMap<String, i32>,
    pub first_powers: BTreeMap<String, i32>,
    /// The monsters and items that were seen.
    pub met: BTreeSet<String>,
}

impl RunStats {
    pub(crate) fn new() -> Self {
        Self { talents: Some(BTreeMap::new()), answers: Some(BTreeMap::new()), ..Self::default() }
    }

    pub(crate) fn note_step(&mut self, view: View, command: Command, events: &[Event]) {
        let weapon = |hand| view.weapon(hand).map(|weapon| weapon.kind.key());
        match command {
            Command::Attack(_) => count(&mut self.weapons, weapon(Hand::Melee)),
            Command::Shoot(_) => count(&mut self.weapons, weapon(Hand::Ranged)),
            Command::Invoke(ability, _) => count(&mut self.spells, Some(ability.key())),
            _ => {}
        }
        for event in events {
            match *event {
                Event::Used(ActorView::You, item) => count(&mut self.items, item.kind.map(Id::key)),
                Event::Dispelled(_) | Event::MirageFaded(_) => self.hallucinated = true,
                Event::TalentLearned(talent) => {
                    count(self.talents.get_or_insert_default(), Some(talent.key()))
                }
                Event::Chose(scene, option) => {
                    count(self.answers.get_or_insert_default(), Some(&answer_key(scene, option)))
                }
                Event::Threw(ActorView::You, item) => {
                    count(&mut self.items, item.kind.map(Id::key))
                }
                Event::Band { band, .. } => {
                    band.name.into_iter().for_each(|name| {
                        _ = self.first_bands.entry(name.into()).or_insert(view.depth())
                    });
                }
                Event::Threshold { god, track: Track::Favor, .. } => {
                    self.favored = true;
                    self.first_powers.entry(god.key().into()).or_insert(view.depth());
                }
                Event::Threshold { god, threshold, .. } => {
                    let first = god.get().anger.first();
                    self.punished |= first.is_some_and(|(_, first)| first.name != threshold.name);
                }
                Event::Regard { god, .. } => self.note_regard(view, god),
                _ => {}
            }
        }
    }

    fn note_regard(&mut self, view: View, god: GodId) {
        if let Some(now) = view.gods().find(|standing| standing.god == god) {
            let (favor, anger) = self.gods.entry(god.key().into()).or_default();
            (*favor, *anger) = (now.favor.max(*favor), now.anger.max(*anger));
        }
    }

    pub(crate) fn note_leaving_floor(&mut self, view: View) {
        for pool in
            view.meters().filter(|pool| matches!(pool.meter.shown, Shown::Bar | Shown::Number))
        {
            let value = if pool.meter.shown == Shown::Bar { pool.percent() } else { pool.value };
            // Floors that were left by falling get the value of the next one that is left by its stairs.
            let values = self.meters.entry(pool.meter.key().into()).or_default();
            values.resize(view.depth() as usize, value);
        }
        self.note_seen(view);
    }

    pub(crate) fn note_end(&mut self, view: View, plan: Plan) {
        self.note_seen(view);
        self.campaign = view.campaign().key().into();
        self.rules = tables().rules.into();
        self.policy = plan.policy.word().into();
        self.goal = plan.goal.map(|goal| goal.key().into());
        (self.deepest, self.level) = (view.deepest(), view.core(CoreStat::Level));
        if let Some(Outcome::Died(killer)) = view.outcome() {
            self.killer =
                Some(killer.monster.map_or_else(|| killer.name(), |kind| kind.name.into()));
        }
    }

    fn note_seen(&mut self, view: View) {
        let items = view.pack().chain(view.map().items().map(|(_, item)| item));
        let identified = view.identified().iter().map(|&(kind, _)| kind);
        let items = items.filter_map(|item| item.kind).chain(identified).map(Id::key);
        let monsters = view.monsters_seen().iter().map(|kind| kind.key());
        self.met.extend(items.chain(monsters).map(String::from));
        self.met.extend(self.items.keys().chain(self.weapons.keys()).cloned());
    }
}

/// What an option is counted under. Several scenes may have options of one name.
pub fn answer_key(scene: SceneId, option: &str) -> String {
    format!("{}: {option}", scene.key())
}

fn count(counts: &mut BTreeMap<String, u32>, key: Option<&str>) {
    if let Some(key) = key {
        *counts.entry(key.into()).or_default() += 1;
    }
}
