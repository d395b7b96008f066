//! Exploring, travelling, running and resting, which go on by ticks until there is input.

use std::time::Duration;

use eldritch_engine::assist::{Stop, Task};
use eldritch_engine::base::Pos;
use eldritch_engine::content::Tone;
use ratatui::buffer::Buffer;

use super::animation::Animation;
use super::confirm::Confirm;
use super::intents;
use crate::input::Input;
use crate::{Context, Flow, Layer, Screen};

/// How long each step of a walk stays on the screen.
const WALKING_PAUSE: Duration = Duration::from_millis(6);
/// Resting has little to show, so it takes this many steps between frames.
const RESTING_STEPS: usize = 50;

struct TaskScreen {
    task: Task,
    started_at: Pos,
    due: Duration,
}

/// What came of asking the task for a step.
enum Progress {
    Stepped(Option<Animation>),
    Stopped,
}

/// The first step is taken at once, so that a key typed ahead does not cancel all of the task.
pub fn start(task: Task, context: &mut Context) {
    let session = context.playing_mut();
    session.assist.start(task, session.run.game().view());
    resume(task, context);
}

/// Goes on with a task that the assist has in hand.
pub fn resume(task: Task, context: &mut Context) {
    let mut screen = TaskScreen { task, started_at: context.view().pos(), due: Duration::ZERO };
    if let Progress::Stepped(animation) = screen.step(context) {
        context.push(screen);
        animation.into_iter().for_each(|animation| context.push(animation));
    }
}

impl TaskScreen {
    fn step(&mut self, context: &mut Context) -> Progress {
        let pauses = self.task != Task::Rest && context.settings.animation;
        self.due = context.now() + if pauses { WALKING_PAUSE } else { Duration::ZERO };
        let session = context.playing_mut();
        let game = session.run.game();
        match session.assist.next(game.view(), game.events()) {
            Ok(command) => return Progress::Stepped(intents::step(command, context)),
            Err(Stop::Arrived | Stop::Halted) if game.view().pos() != self.started_at => {
                intents::arrive(context);
            }
            Err(stop) => match Confirm::of_stop(stop, intents::attempt) {
                Some(question) => context.push(question),
                None => {
                    session.notice = (!stop.is_quiet()).then(|| (stop.to_string(), Tone::Plain))
                }
            },
        }
        Progress::Stopped
    }
}

impl Screen for TaskScreen {
    fn handle(&mut self, _: &Input, context: &mut Context) -> Flow {
        context.playing_mut().assist.cancel();
        Flow::Interrupted
    }

    /// A run that has ended is filed at once, and a scene is shown at once, without waiting for a tick.
    fn update(&mut self, context: &mut Context) -> Flow {
        let view = context.view();
        if view.outcome().is_some() || view.scene().is_some() { Flow::Close } else { Flow::Stay }
    }

    fn next_tick(&self) -> Option<Duration> {
        Some(self.due)
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        for _ in 0..if self.task == Task::Rest { RESTING_STEPS } else { 1 } {
            match self.step(context) {
                Progress::Stopped => return Flow::Close,
                Progress::Stepped(None) => {}
                Progress::Stepped(Some(animation)) => {
                    context.push(animation);
                    break;
                }
            }
        }
        Flow::Stay
    }

    /// The map below shows all that there is to see.
    fn draw(&mut self, _: &mut Buffer, _: &Context) {}

    fn layer(&self) -> Layer {
        Layer::Overlay
    }
}
