//! The dull parts of play: exploring, travelling, running, resting and routine fighting.
//!
//! Each task yields one ordinary command at a time, or the reason to stop, from the view and the last
//! step's events alone. A command that is known to spend, risk or break something is never given
//! without the player's consent.

mod consent;
mod fight;
mod interrupts;
mod marks;
mod obstacles;
mod pickup;
mod rest;
mod router;
mod run;
mod stop;
mod walk;

use crate::game::view::{Creature, Harm, Risk};
use consent::Consent;

pub use fight::{effective_aim, is_clean_shot, is_shot_risky, is_threat, nearest_foe, pick_foe};
use interrupts::Interrupts;
use obstacles::Obstacles;
pub use pickup::Pickup;
pub use router::{Hazards, Router};
pub use stop::Stop;

use crate::base::{BitGrid, Dir, Pos};
use crate::content::{CoreStat, Way};
use crate::game::view::{Posture, Stance};
use crate::game::{ActorView, Command, Event, View};

/// A run ends after this many steps, even around a ring of corridors.
const LONGEST_RUN: u32 = 200;
/// Any task ends after this many commands, whatever the content's rules do to the floor.
const LONGEST_TASK: u32 = 10_000;
/// A walk ends after this many steps in a row that leave the hero in place, as at a door that shuts
/// itself.
const MOST_STEPS_IN_PLACE: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Explore,
    /// Goes to a tile, or beside it if it cannot be stood on.
    Travel {
        depth: i32,
        pos: Pos,
    },
    /// Takes the stairs underfoot, or else goes to the nearest that lead this way.
    Stairs(Way),
    Run(Dir),
    Rest,
}

#[derive(Default)]
pub struct Assist {
    pub pickup: Pickup,
    task: Option<Task>,
    /// The commands given for the task.
    steps: u32,
    /// How often a planned path has turned out to be blocked.
    replans: u32,
    /// The last command, and where the hero stood when it was given.
    last_command: Option<Command>,
    last_pos: Pos,
    steps_in_place: u32,
    router: Router,
    interrupts: Interrupts,
    /// The items that exploring has already been to.
    visited: BitGrid,
    /// The costly items that exploring has asked about, and the floor that they are on.
    offered: BitGrid,
    offered_depth: i32,
    obstacles: Obstacles,
    /// The task that was last interrupted, and the turn. If it is started again at once, it still
    /// knows of the obstacles that it had met.
    interrupted: Option<(Task, u32)>,
    consent: Consent,
    rest_progress: rest::RestProgress,
}

impl Assist {
    pub fn start(&mut self, task: Task, view: View) {
        (self.task, self.steps, self.replans) = (Some(task), 0, 0);
        (self.last_command, self.steps_in_place) = (None, 0);
        self.router.forget();
        if self.interrupted.take() != Some((task, view.turn())) {
            self.obstacles.clear();
        }
        self.consent.start_task();
        self.visited.clear();
        self.interrupts.reset(view);
        self.rest_progress = rest::RestProgress::default();
    }

    pub fn cancel(&mut self) {
        self.task = None;
    }

    /// The task's next command, which the game will accept. `events` are those of the last step.
    pub fn next(&mut self, view: View, events: &[Event]) -> Result<Command, Stop> {
        let next = match self.consent.take_granted() {
            // A mark is asked about first, so the command may have another risk still.
            Some((command, Risk { harm: Harm::Marked, .. })) => {
                self.approve(view, command, view.risk_of(command))
            }
            Some((command, _)) => Ok(command),
            None => self
                .decide(view, events)
                .and_then(|command| self.approve(view, command, view.risk_of(command))),
        };
        (self.steps, self.last_pos, self.last_command) = (self.steps + 1, view.pos(), next.ok());
        if let Err(stop) = next {
            let is_over = matches!(stop, Stop::Hazard(_) | Stop::Blocked(_) | Stop::Explored);
            self.interrupted = self.task.filter(|_| !is_over).map(|task| (task, view.turn()));
            self.cancel();
        }
        next
    }

    /// Auto-pickup, for after a step that the player took.
    pub fn take(&self, view: View) -> Option<Command> {
        let is_calm =
            || !view.foes().any(|foe| is_threat(&foe)) && !view.map().is_marked(view.pos());
        self.pickup.take(view).filter(|_| is_calm())
    }

    fn decide(&mut self, view: View, events: &[Event]) -> Result<Command, Stop> {
        let task = self.task.filter(|_| view.outcome().is_none()).ok_or(Stop::Idle)?;
        let begun = self.steps > 0;
        let took_stairs = matches!(self.last_command, Some(Command::Stairs(_)));
        if begun && let Some(stop) = self.interrupts.check(view, events, took_stairs) {
            return Err(stop);
        }
        let is_newly_marked =
            || self.consent.accepted.unasked(view, view.pos(), |_| true).is_some();
        if view.scene().is_some() || begun && is_newly_marked() {
            return Err(Stop::Disturbed);
        }
        // Every task stops when a foe comes into view. Begun again, resting is refused for any foe, and exploring for one
        // that is awake. Travel takes one step for each key press while a foe is awake and has not attacked.
        let stops_for_awake_foe = begun || matches!(task, Task::Explore);
        let can_be_passed = |foe: &Creature| {
            foe.posture == Posture::Asleep
                || foe.posture == Posture::Unaware && view.campaign().stealth.is_some()
        };
        let threat = view
            .foes()
            .filter(|foe| {
                is_threat(foe)
                    && (matches!(task, Task::Rest) || stops_for_awake_foe && !can_be_passed(foe))
            })
            .min_by_key(|foe| view.pos().distance(foe.pos));
        if let Some(foe) = threat {
            return Err(Stop::Threatened(foe.who));
        }
        if let Task::Stairs(way) = task
            && !begun
            && view.check(Command::Stairs(way)).is_ok()
        {
            self.cancel();
            return Ok(Command::Stairs(way));
        }
        // A key that is held down or pressed again must not walk the hero on through a beating.
        let is_beside = |foe: &Creature| {
            is_threat(foe) && foe.posture == Posture::Alert && view.pos().distance(foe.pos) <= 1
        };
        let is_attacked = events.iter().any(interrupts::is_attack);
        if let Some(foe) = view.foes().find(|foe| is_beside(foe) || is_attacked && is_threat(foe))
            && !matches!(task, Task::Run(_))
        {
            return Err(Stop::Assailed(foe.who));
        }
        if matches!(task, Task::Explore | Task::Rest) && events.iter().any(interrupts::is_ambush) {
            return Err(Stop::Assailed(ActorView::Unseen));
        }
        if let Some(status) = view.mortal_danger() {
            return Err(Stop::Dying(status));
        }
        self.check_headway(view)?;
        match task {
            Task::Rest => self.rest_progress.rest(view),
            // A confused step could go in any direction, including into the hazard.
            _ if view.core(CoreStat::Confusion) > 0 && walk::is_beside_hazard(view) => {
                Err(Stop::Confused)
            }
            Task::Explore => self.explore(view),
            Task::Travel { depth, pos } => self.travel(view, depth, pos),
            Task::Stairs(way) => self.approach_stairs(view, way),
            Task::Run(heading) => self.run(view, heading),
        }
    }

    fn check_headway(&mut self, view: View) -> Result<(), Stop> {
        let stayed =
            matches!(self.last_command, Some(Command::Move(_))) && view.pos() == self.last_pos;
        self.steps_in_place = if stayed { self.steps_in_place + 1 } else { 0 };
        match self.steps_in_place >= MOST_STEPS_IN_PLACE || self.steps >= LONGEST_TASK {
            true => Err(Stop::NoHeadway),
            false => Ok(()),
        }
    }

    fn run(&mut self, view: View, heading: Dir) -> Result<Command, Stop> {
        let dir = match self.steps {
            0 if run::is_safe(view, heading) => heading,
            0 => return Err(walk::obstacle(view, heading)),
            LONGEST_RUN => return Err(Stop::Halted),
            _ if view.pos() == self.last_pos => return Err(Stop::Halted),
            _ => run::next_direction(view, heading)
                .filter(|&dir| {
                    let ahead = view.pos().step(dir);
                    view.risk_of(Command::Move(dir)).is_none_or(|risk| self.consent.covers(&risk))
                        && self.consent.accepted.unasked(view, ahead, |_| true).is_none()
                })
                .ok_or(Stop::Halted)?,
        };
        if view.creature_at(view.pos().step(dir)).is_some_and(|other| other.stance != Stance::Ally)
        {
            return Err(Stop::Halted);
        }
        self.task = Some(Task::Run(dir));
        Ok(Command::Move(dir))
    }

    /// Keeps paths off every creature and cover that has been seen in the way.
    fn avoid_obstacles(&mut self, view: View) {
        self.obstacles.observe(view);
        self.router.avoided = self.obstacles.tiles(|_| true);
    }
}
