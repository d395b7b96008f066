//! How a monster fights, in words: its tactics and its further blows.

use super::conditions::Conjuncts;
use super::describer::Describer;
use super::english::{Noun, counted, joined, list, lowered};
use crate::model::{Blow, Maneuver, Mark, Role, State, Tactic, Who};

impl Describer<'_> {
    pub fn tactic(&self, tactic: &Tactic) -> Option<String> {
        // Only monsters follow tactics, whoever else could hold the rule set.
        let me = if self.me == Noun::you() { Noun::one("it") } else { self.me.clone() };
        let describer = Self { it: me.clone(), me, other: Noun::one("its foe"), ..self.clone() };
        let turns = tactic
            .turns
            .as_ref()
            .map(|turns| format!("for {}", self.quantity(&turns.expr).counting("turn")));
        let (clause, condition) =
            describer.with_condition(Conjuncts::in_condition(&tactic.condition), |describer| {
                let (verb, rest) = describer.maneuver(&tactic.maneuver);
                Some(joined([&*describer.verb(verb), &rest, turns.as_deref().unwrap_or("")], " "))
            })?;
        let limit = tactic.limit.as_ref().map(|limit| format!("({})", describer.limit(limit)));
        let text =
            joined([&*joined([&*condition, &clause], ", "), limit.as_deref().unwrap_or("")], " ");
        Some(match tactic.maneuver {
            Maneuver::Use(ability, _) if !self.in_brackets => {
                format!("{text}: {}", lowered(&describer.ability(&self.content[ability])))
            }
            _ => text,
        })
    }

    fn maneuver(&self, maneuver: &Maneuver) -> (&'static str, String) {
        let tiles = |count: &i32| counted(*count, "tile");
        match maneuver {
            Maneuver::KeepRange(range) => (
                "keep",
                format!("{} away and attacks from there, even when cornered", tiles(range)),
            ),
            Maneuver::Flee => ("run", "away".into()),
            Maneuver::Surround => ("circle", "its foe, so that its allies can close in too".into()),
            Maneuver::Shun(marks) => ("stay", format!("away from {}", self.ground(marks))),
            Maneuver::KeepTo(marks) => ("keep", format!("to {}", self.ground(marks))),
            Maneuver::Guard(0) => ("hold", "its post".into()),
            Maneuver::Guard(reach) => ("stay", format!("within {} of its post", tiles(reach))),
            Maneuver::Patrol => ("patrol", "from room to room".into()),
            Maneuver::Lurk(1) => ("lie", "in wait until a foe is beside it".into()),
            Maneuver::Lurk(reach) => {
                ("lie", format!("in wait until a foe is within {}", tiles(reach)))
            }
            Maneuver::FollowLeader => ("follow", "its leader".into()),
            Maneuver::GoHome => ("make", "for its lair".into()),
            Maneuver::Seek(sought) => ("make", format!("for {}", self.selected(sought).object())),
            Maneuver::Use(ability, on) => {
                let on = on.as_ref().filter(|on| !matches!(on.who, Who::One(Role::Me)));
                let on = on.map(|on| format!("on {}", self.selected(on).object()));
                ("use", joined([&*self.content[*ability].name, on.as_deref().unwrap_or("")], " "))
            }
            Maneuver::Wander => ("move", "at random".into()),
            Maneuver::Wait => ("keep", "still".into()),
            Maneuver::Attack => ("attack", "whatever is in reach".into()),
        }
    }

    /// The tiles that some marks name, as a place.
    fn ground(&self, marks: &[Mark]) -> String {
        let place = |&mark: &Mark| match mark {
            Mark::State(State::Narrow) => "corridors and doorways".into(),
            Mark::State(State::Dark) => "the dark".into(),
            Mark::State(State::Indoors) => "rooms".into(),
            Mark::State(_) => format!("tiles that are {}", self.mark(mark)),
            Mark::Terrain(terrain) => self.terrain(terrain),
            _ => self.mark(mark),
        };
        let mut places: Vec<String> = marks.iter().map(place).collect();
        places.dedup();
        list(&places, "or")
    }

    pub fn further_blow(&self, blow: &Blow) -> String {
        let kind = blow.damage_type.map(|kind| &*self.content[kind].name);
        let damage = match &blow.damage {
            Some(damage) => format!(
                ", for {}",
                self.quantity(&damage.expr).of(&joined([kind.unwrap_or(""), "damage"], " "))
            ),
            None => kind.map_or(String::new(), |kind| format!(", for {kind} damage")),
        };
        match &blow.verb {
            Some(verb) => format!("also {verb} with each attack{damage}"),
            None => format!("strikes once more with each attack{damage}"),
        }
    }
}
