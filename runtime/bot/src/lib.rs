//! A bot that plays whole games, so that a campaign's balance can be measured.
//!
//! It has the player's [`game::View`] and commands and nothing else. It names no content: it values items,
//! spells and foes by the hints that the compiler derives from their rules, and it follows the `needs`
//! of an ending.
//!
//! [`Bot::decide`] chooses one command. It first answers `scenes` and `warnings`. With foes to deal with
//! it asks `combat`; otherwise it looks after the hero (`inventory`, `recovery`) and then walks somewhere
//! (`navigation`). With nowhere left to go it looks for `keys` and secret doors (`search`). [`Plan::play`]
//! runs a bot through a whole game.

mod actions;
mod attacks;
mod avoidance;
pub mod balance;
mod combat;
mod danger;
mod flight;
mod habit;
mod hunger;
mod inventory;
mod item_value;
mod keys;
mod leveling;
mod machines;
mod means;
mod navigation;
mod nearby;
mod pursuit;
mod quest;
mod random_policy;
mod reachable;
mod recovery;
mod run_stats;
mod scenes;
mod search;
mod shopping;
mod simulation;
mod stall;
mod threat;
mod view;
mod warnings;
mod worth;

use std::collections::BTreeMap;

use eldritch_engine::assist::{Assist, Hazards, Router};
use eldritch_engine::base::{BitGrid, Pos, Random};
use eldritch_engine::content::{CoreMeter, EndingId, MonsterId, Policy, SceneId, Tone};
use eldritch_engine::game::view::{Creature, CreatureId, Posture};
use eldritch_engine::game::{self, Command, Event, Setup};

use crate::view::{Answers, View};
use attacks::AttackMethod;
use avoidance::Assessment;
use danger::{Caution, is_dangerous};
use flight::Flight;
use keys::Keys;
use navigation::Destination;
use pursuit::{Ambush, keeps_range};
use quest::Quest;
use recovery::Rest;
pub use run_stats::{RunStats, answer_key};
use search::Search;
pub use simulation::{Plan, RunResult};

/// The random stream of the bot's own dice. The game uses none with this number.
const DICE_STREAM: u64 = u64::MAX;

pub struct Bot {
    policy: Policy,
    quest: Quest,
    keys: Keys,
    dice: Random,
    router: Router,
    /// The fight key, which the `habit` policy presses.
    assist: Assist,
    floor: FloorMemory,
    /// What the last command was for. Only the explanation of a stall reads it.
    activity: Activity,
    /// Whether anything has happened since the bot last went through its pack and the items on the map.
    /// That is slow, so it is skipped on quiet turns.
    needs_review: bool,
    /// The attack that the last command made, if it made one.
    last_attack: Option<(MonsterId, AttackMethod)>,
    /// The attacks that a kind of monster has proved immune to.
    useless_attacks: Vec<(MonsterId, AttackMethod)>,
    rest: Rest,
    /// The name of an unidentified item, once for each time that using it did not identify it.
    tried_unidentified: Vec<&'static str>,
    /// The letters of the carried items whose rolled plus the bot has learnt by equipping them.
    tried_on: Vec<char>,
    /// The names of the items that were stolen or knocked from the hero, which it wants back.
    lost_items: Vec<&'static str>,
    flight: Flight,
    /// How often each answer has been given, since the last command that was not an answer to a scene.
    answers: BTreeMap<(SceneId, u8), i32>,
}

#[derive(Clone, Copy, PartialEq)]
enum Activity {
    /// Dealing with the nearest foe, which is of this kind if it is a monster.
    Fighting(Option<MonsterId>),
    /// Using, moving or trading items, training, or doing what the ending needs.
    Upkeep,
    Resting,
    /// Letting time pass, because the ending should come by itself.
    AwaitingEnding,
    Walking,
}

/// What the bot knows about the floor that it is on. It is forgotten on leaving.
#[derive(Default)]
struct FloorMemory {
    depth: i32,
    arrival_turn: u32,
    /// The tiles with a wanted item, a shop or a chest that have not been visited yet.
    points_of_interest: BitGrid,
    /// The points of interest that have been dealt with.
    visited: BitGrid,
    /// The known stairs, shops, usable terrain, and terrain that the ending needs reached.
    landmarks: BitGrid,
    /// The tiles that have been checked for a landmark.
    scanned: BitGrid,
    /// The containers that have been emptied.
    inspected: BitGrid,
    /// A tile, once for each attempt to open the chest or the like on it.
    loot_attempts: Vec<Pos>,
    /// The levers and the like that refused the hero since it last picked something up.
    refused_controls: Vec<Pos>,
    /// Where a foe was last seen.
    last_foe: Option<Pos>,
    /// Where a monster that the ending needs was last seen.
    last_quest_foe: Option<Pos>,
    /// The commands spent on foes since one of them was last hurt.
    commands_without_damage: u32,
    /// How many of those commands moved or hindered them.
    tricks: u32,
    /// Whether the bot has hidden from one of them in that time.
    has_hidden: bool,
    ambush: Option<Ambush>,
    /// Whether the nearest foe has come nearer since the last command.
    foe_drew_near: bool,
    caution: Caution,
    /// The foes that the bot gave up on, because it could not hurt them.
    ignored: Vec<CreatureId>,
    /// What the router's present path leads to.
    destination: Option<Destination>,
    /// Rises with each step of retreat and falls in peace, so that the bot does not back away for ever.
    retreats: u32,
    assessments: Vec<Assessment>,
    /// Whether a foe that the bot avoids has come after the hero.
    hunted: bool,
    /// The turns on which such a foe has attacked from beside the hero.
    turns_under_attack: u32,
    /// Whether the floor has grown too dangerous to explore to the end.
    too_dangerous: bool,
    /// Where foes that the bot avoids were seen. It does not explore near them.
    danger_spots: Vec<Pos>,
    no_rest_until: u32,
    search: Search,
    /// Whether the stairs have refused the hero since anything was last picked up or killed.
    stairs_refused: bool,
    /// Whether a path was found this turn whose first step was refused, as when a creature is in the way.
    step_refused: bool,
    /// The commands spent on going nowhere in particular.
    commands_roaming: u32,
}

impl Bot {
    /// A bot for the campaign of `setup`, whose seed it takes for its own dice. Without a `goal`, it
    /// plays for the winning ending that has the fewest needs.
    pub fn new(setup: Setup, policy: Policy, goal: Option<EndingId>) -> Self {
        Self {
            policy,
            quest: Quest::new(setup.campaign, goal),
            keys: Keys::new(setup.campaign),
            dice: Random::new(setup.seed, DICE_STREAM),
            router: Router::default(),
            assist: Assist::default(),
            floor: FloorMemory::default(),
            activity: Activity::Walking,
            needs_review: true,
            last_attack: None,
            useless_attacks: Vec::new(),
            rest: Rest::default(),
            tried_unidentified: Vec::new(),
            tried_on: Vec::new(),
            lost_items: Vec::new(),
            flight: Flight::default(),
            answers: BTreeMap::new(),
        }
    }

    /// Chooses the next command. `events` are those of the last step. Only the random policy gives
    /// commands that are refused.
    pub fn decide(&mut self, view: game::View, events: &[Event]) -> Command {
        if self.policy == Policy::Random {
            return random_policy::command(view, &self.dice);
        }
        let answers = Answers::default();
        let view = View::new(view, &answers);
        self.observe(view, events);
        self.activity = Activity::Upkeep;
        if view.triumph().is_some() {
            // The ending is reached, and the game would let the run go on.
            return Command::Resign;
        }
        if let Some(answer) = self.answer_scene(view) {
            return answer;
        }
        let foes = self.foes_to_fight(view);
        if !self.is_tactical() {
            return self.choose(view, &foes);
        }
        if let Some(answer) = self.heed_warnings(view, &foes) {
            self.activity =
                foes.first().map_or(Activity::Walking, |foe| Activity::Fighting(foe.kind()));
            return answer;
        }
        let mut command = self.choose(view, &foes);
        if self.floor.caution.forbids(view, command) {
            if self.floor.caution.note_delay(view) {
                // A new path will lead round the danger.
                self.floor.destination = None;
                command = self.choose(view, &foes);
            }
            if self.floor.caution.forbids(view, command) {
                return Command::Wait;
            }
        }
        command
    }

    fn choose(&mut self, view: View, foes: &[Creature]) -> Command {
        let may_eat = self.is_tactical() || self.is_careful() && foes.is_empty();
        let eat = || may_eat.then(|| hunger::eat(view, &self.quest))?;
        if let Some(urgent) =
            self.toggle_sneaking(view).or_else(|| self.survive_chase(view)).or_else(eat)
        {
            return urgent;
        }
        let choice = if foes.is_empty() { self.act_in_peace(view) } else { self.fight(view, foes) };
        choice.and_then(|command| allowed(view, command)).unwrap_or(Command::Wait)
    }

    /// Whether the bot explores, rests, shops and looks after its gear.
    fn is_careful(&self) -> bool {
        matches!(self.policy, Policy::Careful | Policy::Habit)
    }

    /// Whether it also thinks in a fight, and picks which fights to have.
    fn is_tactical(&self) -> bool {
        self.policy == Policy::Careful
    }

    fn observe(&mut self, view: View, events: &[Event]) {
        if self.floor.depth != view.depth() {
            self.floor = FloorMemory {
                depth: view.depth(),
                arrival_turn: view.turn(),
                ..FloorMemory::default()
            };
            self.router.forget();
        }
        self.needs_review |= !events.is_empty();
        self.note_attack_result(events);
        self.quest.observe(view, events);
        self.assess_foes(view, events);
        self.note_new_ways(events);
        self.note_lost_items(events);
        self.floor.caution.observe(view);
        if self.quest.is_fleeing() {
            self.floor.no_rest_until = view.turn() + 1;
        }
    }

    fn act_in_peace(&mut self, view: View) -> Option<Command> {
        if let Some(command) = self.lie_in_wait(view, false) {
            return Some(command);
        }
        self.floor.retreats = self.floor.retreats.saturating_sub(1);
        let something_happened = self.needs_review;
        if something_happened {
            if let Some(command) = self.quest.act(view).or_else(|| self.upkeep(view)) {
                return Some(command);
            }
            self.needs_review = false;
            self.find_points_of_interest(view);
        }
        if self.is_careful() {
            let awaits_ending = self.quest.awaits_ending(view);
            if (awaits_ending || self.rest.is_due(view, something_happened)) && self.can_rest(view)
            {
                self.activity =
                    if awaits_ending { Activity::AwaitingEnding } else { Activity::Resting };
                return Some(Command::Wait);
            }
        }
        self.navigate(view)
    }

    /// A careless hero only buys skills and picks up keys and what the ending needs.
    fn upkeep(&mut self, view: View) -> Option<Command> {
        if self.is_careful() {
            return self.careful_upkeep(view);
        }
        self.level_up(view).filter(|_| !view.skills().is_empty()).or_else(|| self.pick_up(view))
    }

    fn can_rest(&self, view: View) -> bool {
        // The worse it has become to linger, the worse a wound must be to be worth it.
        let worth_lingering = match hunger::pressure(view) {
            Some(Tone::Danger) => 50,
            Some(Tone::Bad) => 70,
            _ => i32::MAX,
        };
        view.turn() >= self.floor.no_rest_until
            && view.core_meter(CoreMeter::Hp).percent() < worth_lingering
            && !stands_in_hazard(view)
            && !is_dangerous(view, view.pos())
            && !view.foes().any(|foe| foe.posture == Posture::Helpless || keeps_range(view, &foe))
    }
}

/// The command, if the game would take it.
fn allowed(view: View, command: Command) -> Option<Command> {
    view.check(command).ok().map(|()| command)
}

fn stands_in_hazard(view: View) -> bool {
    !view.passage(view.pos()).is_some_and(|passage| Hazards::Avoid.allows(passage))
}
