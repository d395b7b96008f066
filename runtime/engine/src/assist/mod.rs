//! The dull parts of play: exploring, travelling, running, resting and routine fighting.
//!
//! Each task yields one ordinary command at a time, or the reason to stop, from the view and the last
//! step's events alone.

mod fight;
mod interrupts;
mod pickup;
mod rest;
mod router;
mod run;
mod stop;
mod walk;

pub use fight::{effective_aim, is_clean_shot, is_shot_risky, is_threat, nearest_foe};
use interrupts::Interrupts;
pub use pickup::Pickup;
pub use router::{Hazards, Router};
pub use stop::Stop;

use crate::base::{BitGrid, Dir, Pos};
use crate::content::{CoreStat, Way};
use crate::game::view::{Posture, Stance};
use crate::game::{Command, Event, View};

/// A run ends after this many steps, even around a ring of corridors.
const LONGEST_RUN: u32 = 200;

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
    /// Where the hero stood at the last command.
    last_pos: Pos,
    /// Whether that command took the stairs.
    took_stairs: bool,
    router: Router,
    interrupts: Interrupts,
    /// The items that exploring has already been to.
    visited: BitGrid,
    rest_progress: rest::RestProgress,
}

impl Assist {
    pub fn start(&mut self, task: Task, view: View) {
        (self.task, self.steps, self.replans) = (Some(task), 0, 0);
        self.router.forget();
        self.visited.clear();
        self.interrupts.reset(view);
        self.rest_progress = rest::RestProgress::default();
    }

    pub fn cancel(&mut self) {
        self.task = None;
    }

    /// The task's next command, which the game will accept. `events` are those of the last step.
    pub fn next(&mut self, view: View, events: &[Event]) -> Result<Command, Stop> {
        let next = self
            .decide(view, events)
            .and_then(|command| view.check(command).map(|()| command).map_err(Stop::Refused));
        (self.steps, self.last_pos) = (self.steps + 1, view.pos());
        self.took_stairs = matches!(next, Ok(Command::Stairs(_)));
        if next.is_err() {
            self.cancel();
        }
        next
    }

    /// Auto-pickup, for after a step that the player took.
    pub fn take(&self, view: View) -> Option<Command> {
        self.pickup.take(view).filter(|_| !view.foes().any(|foe| is_threat(&foe)))
    }

    fn decide(&mut self, view: View, events: &[Event]) -> Result<Command, Stop> {
        let task = self.task.filter(|_| view.outcome().is_none()).ok_or(Stop::Idle)?;
        let begun = self.steps > 0;
        if begun && let Some(stop) = self.interrupts.check(view, events, self.took_stairs) {
            return Err(stop);
        }
        // Exploring and resting stop for any foe in view. Travel ignores sleeping foes, and takes
        // one step for each key press while a foe is awake.
        let stops_for_any_foe = matches!(task, Task::Explore | Task::Rest);
        let threat = view
            .foes()
            .filter(|foe| {
                is_threat(foe) && (stops_for_any_foe || begun && foe.posture != Posture::Asleep)
            })
            .min_by_key(|foe| view.pos().distance(foe.pos));
        if let Some(foe) = threat {
            return Err(Stop::Threatened(foe.who));
        }
        match task {
            Task::Rest => self.rest_progress.rest(view),
            Task::Stairs(way) if !begun && view.check(Command::Stairs(way)).is_ok() => {
                self.cancel();
                Ok(Command::Stairs(way))
            }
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

    fn run(&mut self, view: View, heading: Dir) -> Result<Command, Stop> {
        let dir = match self.steps {
            0 if run::is_safe(view, heading) => heading,
            0 => return Err(walk::obstacle(view, heading)),
            LONGEST_RUN => return Err(Stop::Halted),
            _ if view.pos() == self.last_pos => return Err(Stop::Halted),
            _ => run::next_direction(view, heading).ok_or(Stop::Halted)?,
        };
        if view.creature_at(view.pos().step(dir)).is_some_and(|other| other.stance != Stance::Ally)
        {
            return Err(Stop::Halted);
        }
        self.task = Some(Task::Run(dir));
        Ok(Command::Move(dir))
    }

    /// Keeps paths off every visible creature that the hero cannot swap places with.
    fn avoid_creatures(&mut self, view: View) {
        self.router.avoided.clear();
        for other in view.creatures().filter(|other| !other.sensed && other.stance != Stance::Ally)
        {
            self.router.avoided.insert(other.pos);
        }
    }
}
