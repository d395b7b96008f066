//! Says why a run stalled: what the bot wanted, and what was in the way.
//!
//! The explanation goes by what the hero knows, and names content by id. It holds no positions or
//! counts, so that runs which stalled for the same reason get the same words and can be grouped.

mod log;

use eldritch_engine::base::Pos;
use eldritch_engine::content::{
    AbilityId, Flag, Id, ItemId, MonsterId, Need, Policy, TerrainId, Way,
};
use eldritch_engine::game::{At, Command};

use crate::keys::keys_of;
use crate::quest::Backtrack;
use crate::reachable::Reachable;
use crate::search::{Method, secrets_on};
use crate::{Activity, Bot};
pub use log::StallLog;
use log::{Fight, Sighting};

use crate::view::View;

/// One or two sentences on why a run has stalled.
pub fn explain(bot: &Bot, view: View, log: &StallLog) -> String {
    if bot.policy == Policy::Random {
        return "The `random` policy has no goal, and chance took it no deeper.".into();
    }
    let stall = Stall { bot, view, log, reachable: Reachable::from_hero(view) };
    let (wanted, obstacle) = stall.diagnose();
    // A refusal that is quoted brings its own full stop.
    let stop = if obstacle.ends_with('"') { "" } else { "." };
    format!("On floor {} the bot wanted {wanted}, but {obstacle}{stop}", view.depth())
}

struct Stall<'a> {
    bot: &'a Bot,
    view: View<'a>,
    log: &'a StallLog,
    reachable: Reachable,
}

impl Stall<'_> {
    /// What the bot wanted, and what was in the way.
    fn diagnose(&self) -> (String, String) {
        let Some(ending) = self.bot.quest.ending() else {
            return ("to win".into(), "no ending has `wins: true`; give `--goal ENDING`".into());
        };
        let activity = self.log.recent.main_activity();
        let need = self.bot.quest.remaining().first();
        let awaits_ending = activity == Some(Activity::AwaitingEnding);
        if awaits_ending || need.is_none_or(|need| self.is_met(need)) && !ending.needs.is_empty() {
            let done = ending.needs.iter().map(describe).collect::<Vec<_>>().join(", ");
            let obstacle = format!("no rule finished the run after it had met the needs: {done}");
            return (format!("the ending `{}`", ending.key()), obstacle);
        }
        let goal = match need {
            Some(need) => format!("to {}", describe(need)),
            None => format!("the ending `{}`", ending.key()),
        };
        if let Some(obstacle) = self.distraction() {
            return (goal, obstacle);
        }
        if let Some(obstacle) = need.and_then(|need| self.obstacle_at_hand(need)) {
            return (goal, obstacle);
        }
        if let Some(way) = self.stairs_wanted() {
            return (format!("the stairs {}", way.word()), self.stairs_obstacle(way));
        }
        let no_needs = || "that ending has no `needs` to tell it what to do".into();
        (goal, need.map_or_else(no_needs, |need| self.why_not_found(need)))
    }

    /// Whether a need that the bot keeps to the end has been met.
    fn is_met(&self, need: &Need) -> bool {
        let is_last = self.bot.quest.remaining().len() == 1;
        let was_reached = |terrain| self.tiles_of(terrain).any(|pos| self.reachable.touches(pos));
        is_last
            && (matches!(*need, Need::Kill(kind) if self.log.slain.contains(&kind))
                || matches!(*need, Need::Reach(terrain) if was_reached(terrain)))
    }

    /// What took up the bot's time, if that was not walking about.
    fn distraction(&self) -> Option<String> {
        let recent = &self.log.recent;
        if recent.was_mostly_rooted() {
            let status = recent.rooted_by.map(|status| format!(" because of `{}`", status.key()));
            return Some(format!("the hero could not move{}", status.unwrap_or_default()));
        }
        match recent.main_activity()? {
            Activity::Fighting(Some(kind)) => Some(self.fight_obstacle(kind)),
            Activity::Resting => Some(
                "it was always resting: something drains a meter about as fast as it refills"
                    .into(),
            ),
            Activity::Upkeep => Some(match recent.last_upkeep? {
                (Command::Invoke(..) | Command::Interact(..) | Command::Use(..), Some(id)) => {
                    format!("it used `{id}` over and over, and the run went on")
                }
                (Command::Choose(..), Some(id)) => {
                    format!("the scene `{id}` was shown again and again, whatever it answered")
                }
                (_, Some(id)) => format!("it kept picking up, changing or dropping `{id}`"),
                (_, None) => "it kept busy with its pack and its training".into(),
            }),
            Activity::Fighting(None) | Activity::AwaitingEnding | Activity::Walking => None,
        }
    }

    fn fight_obstacle(&self, kind: MonsterId) -> String {
        let Fight { attacks, kills, worst_wound } =
            self.log.recent.fights.get(&kind).copied().unwrap_or_default();
        let id = kind.key();
        if kills > 0 {
            format!("however many `{id}` it killed, more came")
        } else if attacks == 0 {
            format!("it could not get at `{id}`{}", self.because_blocked())
        } else if kind.rule_set.merit.deathless {
            format!("`{id}` has a `dying` rule that always brings it back")
        } else if worst_wound == 0 {
            format!(
                "its attacks never left a wound on `{id}`: look at its defense, armor, immunities and healing"
            )
        } else if worst_wound < 50 {
            format!(
                "its attacks never took `{id}` below half health: look at its health and healing"
            )
        } else {
            format!("`{id}` recovered each time that it was badly hurt")
        }
    }

    /// What is wrong, if what the need names is on this floor or in the pack.
    fn obstacle_at_hand(&self, need: &Need) -> Option<String> {
        let view = self.view;
        match *need {
            Need::Wake(kind) if self.log.slain.contains(&kind) => {
                Some("it died before it was seen awake".into())
            }
            Need::Kill(kind) | Need::Wake(kind) => {
                self.log.recent.fights.contains_key(&kind).then(|| self.fight_obstacle(kind))
            }
            Need::Take(kind) | Need::Destroy(kind) => {
                if let Some(held) = view.pack().find(|held| held.kind == Some(kind)) {
                    let refusal = view.check(Command::Use(held.letter?, At::Nothing)).err()?;
                    return Some(format!("using it was refused: \"{refusal}\""));
                }
                let (pos, item) = view.map().items().find(|(_, item)| item.kind == Some(kind))?;
                Some(if item.fixed {
                    "it is `fixed`, and cannot be picked up".into()
                } else if !self.reachable.contains(pos) {
                    format!("it could not get to it{}", self.because_blocked())
                } else if !view.has_room_for(&item) {
                    "the pack was full".into()
                } else {
                    return None;
                })
            }
            Need::Reach(terrain) => {
                let touched =
                    self.tiles_of(terrain).map(|pos| self.reachable.touches(pos)).max()?;
                match (touched, self.bot.quest.remaining().get(1)) {
                    (false, _) => Some(format!("it could not get to it{}", self.because_blocked())),
                    (true, Some(&Need::Use(ability))) => {
                        Some(format!("there {}", refused(ability)))
                    }
                    (true, _) => None,
                }
            }
            Need::Use(ability) => {
                let offers = |terrain: TerrainId| terrain.actions.contains(&ability);
                let has_it = view.abilities().any(|power| power.ability == ability)
                    || view.map().landmarks().any(|landmark| offers(landmark.terrain));
                has_it.then(|| refused(ability))
            }
            Need::Please(_) | Need::Drain(_) | Need::Train(..) => None,
        }
    }

    /// What is wrong, when the bot has run out of floors to look on.
    fn why_not_found(&self, need: &Need) -> String {
        let sought = match *need {
            Need::Kill(kind) | Need::Wake(kind) if self.view.monsters_seen().contains(&kind) => {
                "it saw it once and could not find it again".into()
            }
            Need::Kill(_) | Need::Wake(_) => "it never saw one".into(),
            Need::Take(kind) | Need::Destroy(kind) => self.whereabouts(kind),
            Need::Reach(_) => "it knew of none that would serve".into(),
            Need::Use(_) => "it found nothing that grants or offers that".into(),
            Need::Please(_) => {
                return "the favor never grew full, though it took each chance that it saw to earn some".into();
            }
            Need::Drain(_) => {
                return "that never ran out; the bot only refrains from restoring it".into();
            }
            Need::Train(skill, _) => {
                return format!("it could raise it only to {}", self.view.natural(skill));
            }
        };
        match self.barrier() {
            Some(barrier) => format!("{sought}. Part of this floor was closed to it: {barrier}"),
            None => format!("{sought}{}", self.hidden_passage_note()),
        }
    }

    /// The way that the bot was heading, if there is a floor there.
    fn stairs_wanted(&self) -> Option<Way> {
        let way = self.bot.quest.heading(self.view);
        let last = if way == Way::Down { self.view.campaign().floors } else { 1 };
        (self.view.depth() != last && self.bot.quest.backtrack == Backtrack::NotTried)
            .then_some(way)
    }

    fn stairs_obstacle(&self, way: Way) -> String {
        if self.log.recent.stairs_taken > 1 {
            return "it kept being sent or driven back to floors that it had left".into();
        }
        let landmarks = self.view.map().landmarks();
        let stairs = landmarks.filter(|landmark| landmark.terrain.stairs == Some(way));
        let Some(stairs) = stairs.max_by_key(|stairs| self.reachable.contains(stairs.pos)) else {
            return format!("it never found them{}", self.because_blocked());
        };
        match &stairs.terrain.get().lock {
            Some(lock) if self.reachable.contains(stairs.pos) => {
                let id = stairs.terrain.key();
                let is_missing =
                    |&key: &ItemId| self.view.pack().all(|held| held.kind != Some(key));
                match keys_of(stairs.terrain).into_iter().find(is_missing) {
                    Some(key) => self.missing_key(stairs.terrain, key),
                    None => format!("the `lock` of `{id}` refused it: \"{}\"", lock.refusal),
                }
            }
            _ => format!("it could not get to them{}", self.because_blocked()),
        }
    }

    /// The end of a sentence that says that the bot could not get somewhere.
    fn because_blocked(&self) -> String {
        self.barrier().map_or_else(|| self.hidden_passage_note(), |barrier| format!(": {barrier}"))
    }

    fn barrier(&self) -> Option<String> {
        let recent = &self.log.recent;
        let creature = || {
            let blocker = recent.blocker.map(|kind| format!("`{}` would not make way", kind.key()));
            blocker.or(recent
                .bypassed
                .map(|kind| format!("it would not pass `{}`, which it leaves alone", kind.key())))
        };
        let Some(terrain) = self.reachable.barrier(self.view) else { return creature() };
        let id = terrain.key();
        Some(if terrain.opens.is_some() && self.view.has(Flag::Handless) {
            format!("the hero is `handless`, and cannot open `{id}`")
        } else if let Some(key) = terrain.key.filter(|_| terrain.opens.is_some()) {
            self.missing_key(terrain, key)
        } else if terrain.bars.is_some() {
            format!("`{id}` bars the hero")
        } else {
            creature().unwrap_or_else(|| format!("`{id}` is solid"))
        })
    }

    fn missing_key(&self, door: TerrainId, key: ItemId) -> String {
        let (door, id) = (door.key(), key.key());
        let locked = format!("`{door}` needs the key `{id}`, and {}", self.whereabouts(key));
        let was_passed_over = matches!(self.log.sightings.get(&key), Some(&Sighting::OnFloor(depth)) if depth != self.view.depth())
            && !self.bot.quest.needs_kind(key);
        if was_passed_over {
            return format!(
                "{locked}. Put `take {id}` in the ending's `needs`, and it will fetch one"
            );
        }
        locked
    }

    /// A sentence to add, if disguised terrain may be what the bot lacks.
    fn hidden_passage_note(&self) -> String {
        let (view, quest) = (self.view, &self.bot.quest);
        // Stairs can only be on this floor, but what an ending needs can be on any.
        let depths = if self.stairs_wanted().is_some() {
            view.depth()..=view.depth()
        } else {
            1..=view.deepest()
        };
        let Some(secret) = depths.flat_map(|depth| secrets_on(view, depth, quest)).next() else {
            return String::new();
        };
        let id = secret.key();
        if Method::best(view).is_some() {
            return format!(". It also searched for any hidden `{id}`");
        }
        format!(
            ". The hero cannot find a hidden `{id}`: `search` is 0, and nothing that the bot could use has `reveal: hidden`"
        )
    }

    /// What the bot knows of an item that the hero does not have.
    fn whereabouts(&self, kind: ItemId) -> String {
        match self.log.sightings.get(&kind) {
            Some(Sighting::OnFloor(depth)) => format!("it left one lying on floor {depth}"),
            Some(Sighting::InShop) => "it saw one only in a shop, and did not buy it".into(),
            Some(Sighting::Lost) => "it had used up or lost all that it had".into(),
            None => "it never saw one".into(),
        }
    }

    fn tiles_of(&self, terrain: TerrainId) -> impl Iterator<Item = Pos> {
        let map = self.view.map();
        map.size().bounds().tiles().filter(move |&pos| map.ground(pos) == Some(terrain))
    }
}

/// A need, much as a campaign writes it.
fn describe(need: &Need) -> String {
    match *need {
        Need::Reach(terrain) => format!("reach `{}`", terrain.key()),
        Need::Take(item) => format!("take `{}`", item.key()),
        Need::Destroy(item) => format!("destroy `{}`", item.key()),
        Need::Kill(monster) => format!("kill `{}`", monster.key()),
        Need::Wake(monster) => format!("wake `{}`", monster.key()),
        Need::Use(ability) => format!("use `{}`", ability.key()),
        Need::Please(Some(god)) => format!("please `{}`", god.key()),
        Need::Please(None) => "please a god".into(),
        Need::Drain(meter) => format!("drain `{}`", meter.key()),
        Need::Train(skill, points) => format!("train `{}` to {points}", skill.key()),
    }
}

fn refused(ability: AbilityId) -> String {
    match ability.action.refusal {
        Some(words) => format!("`{}` was refused: \"{words}\"", ability.key()),
        None => format!("`{}` was refused: look at its `if`, `cost` and `aim`", ability.key()),
    }
}
