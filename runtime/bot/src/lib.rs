//! A player made of code. It has the player's view and commands and nothing else, and it judges content
//! by the hints that the compiler derives from rules.

mod appraisal;
mod attacks;
mod care;
mod combat;
mod errands;
mod growth;
mod peril;
mod prudence;
mod quest;
mod random;
pub mod targets;
mod trade;
pub mod trial;

use arrayvec::ArrayVec;
use quest::Quest;
pub use trial::Plan;

use eldritch_engine::assist::{Hazards, Router};
use eldritch_engine::base::{BitGrid, Pos, Random};
use eldritch_engine::content::*;
use eldritch_engine::game::view::{Creature, CreatureId, Posture};
use eldritch_engine::game::{Command, Event, Setup, View};

/// The stream of the bot's own whims, apart from all of the game's.
const WHIMS: u64 = u64::MAX;

type Foes = ArrayVec<Creature, 24>;

pub struct Bot {
    policy: Policy,
    quest: Quest,
    whims: Random,
    router: Router,
    floor: FloorNotes,
    /// Whether something has happened since the pack and the map were last thought over.
    unsettled: bool,
    /// The attack last made on a kind of monster, and those that have turned out to do nothing.
    tried: Option<(MonsterId, attacks::Means)>,
    futile: Vec<(MonsterId, attacks::Means)>,
    rest: care::Rest,
    /// What unknown items have been tried as, to no visible effect.
    sampled: Vec<&'static str>,
}

/// What is forgotten on leaving a floor.
#[derive(Default)]
struct FloorNotes {
    depth: i32,
    arrived: u32,
    /// Tiles worth going to, and those that have been dealt with.
    lures: BitGrid,
    visited: BitGrid,
    landmarks: BitGrid,
    surveyed: BitGrid,
    rifled: BitGrid,
    /// Tries at the thing on a tile.
    tries: Vec<Pos>,
    /// Where a foe was last seen.
    trail: Option<Pos>,
    /// Where the quest's foe was last seen.
    lair: Option<Pos>,
    /// Commands spent on foes since one was last hurt, and the foes that were not worth it.
    fruitless: u32,
    ignored: Vec<CreatureId>,
    errand: Option<errands::Errand>,
    retreats: u32,
    /// Each foe that has been sized up, whether it was alert then, and whether it is to be avoided.
    judged: Vec<(CreatureId, bool, bool)>,
    /// Whether something to be avoided is after the hero.
    hunted: bool,
    mauled: u32,
    /// Whether the floor has grown too dangerous to explore to the end.
    outstayed: bool,
    /// Where such foes were seen. Nothing near there is worth exploring.
    dreaded: Vec<Pos>,
    restless_until: u32,
}

/// Lets `Bot::new` take a view, with dice of seed 0, until its callers all pass a `Setup`.
pub trait Start {
    fn setup(self) -> Setup;
}

impl Start for Setup {
    fn setup(self) -> Setup {
        self
    }
}

impl Start for View<'_> {
    fn setup(self) -> Setup {
        Setup::seeded(self.campaign(), 0)
    }
}

impl Bot {
    /// Without a goal, it plays for the winning ending that has the fewest needs.
    pub fn new(setup: impl Start, policy: Policy, goal: Option<EndingId>) -> Self {
        let setup = setup.setup();
        Self {
            policy,
            quest: Quest::new(setup.campaign, goal),
            whims: Random::new(setup.seed, WHIMS),
            router: Router::default(),
            floor: FloorNotes::default(),
            unsettled: true,
            tried: None,
            futile: Vec::new(),
            rest: care::Rest::default(),
            sampled: Vec::new(),
        }
    }

    /// `events` are those of the last step. Only the random policy gives commands that are refused.
    pub fn decide(&mut self, view: View, events: &[Event]) -> Command {
        if self.policy == Policy::Random {
            return random::command(view, &self.whims);
        }
        self.observe(view, events);
        if let Some(free) = view
            .triumph()
            .map(|_| Command::Resign)
            .or_else(|| self.mind_feet(view))
            .or_else(|| self.keep_running(view))
        {
            return free;
        }
        let foes = self.foes(view);
        let choice = match foes.is_empty() {
            true => self.attend(view),
            false => self.fight(view, &foes),
        };
        choice.and_then(|command| allowed(view, command)).unwrap_or(Command::Wait)
    }

    fn is_careful(&self) -> bool {
        self.policy == Policy::Careful
    }

    fn observe(&mut self, view: View, events: &[Event]) {
        if self.floor.depth != view.depth() {
            self.floor =
                FloorNotes { depth: view.depth(), arrived: view.turn(), ..FloorNotes::default() };
            self.router.forget();
        }
        self.unsettled |= !events.is_empty();
        self.learn(events);
        self.quest.observe(view, events);
        self.size_up(view, events);
    }

    /// With no foe to deal with.
    fn attend(&mut self, view: View) -> Option<Command> {
        self.floor.retreats = self.floor.retreats.saturating_sub(1);
        let unsettled = self.unsettled;
        if unsettled {
            let chore = self.quest.act(view).or_else(|| {
                if self.is_careful() {
                    self.keep_house(view)
                } else {
                    self.grow(view)
                        .filter(|_| !view.skills().is_empty())
                        .or_else(|| self.take(view))
                }
            });
            if chore.is_some() {
                return chore;
            }
            self.unsettled = false;
            self.note_lures(view);
        }
        if self.is_careful()
            && (self.quest.bides(view) || self.rest.is_due(view, unsettled))
            && view.turn() >= self.floor.restless_until
            && !stands_in_hazard(view)
            && !view.foes().any(|foe| foe.posture == Posture::Helpless)
        {
            return Some(Command::Wait);
        }
        self.run_errands(view)
    }

    /// A step toward the nearest `goal`, over hazards only if there is no other way.
    fn approach(&mut self, view: View, goal: impl Fn(Pos) -> bool) -> Option<Command> {
        self.floor.errand = None;
        self.router
            .plan(view, Hazards::Avoid, &goal)
            .or_else(|| self.router.plan(view, Hazards::Brave, &goal))?;
        self.router.step(view).map(Command::Move)
    }
}

fn allowed(view: View, command: Command) -> Option<Command> {
    view.check(command).ok().map(|()| command)
}

fn stands_in_hazard(view: View) -> bool {
    !view.passage(view.pos()).is_some_and(|passage| Hazards::Avoid.admit(passage))
}
