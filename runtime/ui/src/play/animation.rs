//! Shots, blasts and blows, drawn over the map. Any input ends them.

use std::collections::VecDeque;
use std::time::Duration;

use eldritch_engine::base::{Pos, Rect};
use eldritch_engine::content::Color;
use eldritch_engine::game::view::Creature;
use eldritch_engine::game::{ActorView, Event, View};
use ratatui::buffer::Buffer;
use ratatui::style::{Modifier, Style};

use super::scene;
use crate::hud::Camera;
use crate::input::Input;
use crate::palette::{self, BRIGHTEST, Ground, Lighting, Surface};
use crate::{Context, Flow, Screen};

const FRAME_TIME: Duration = Duration::from_millis(18);
const FLASH_TIME: Duration = Duration::from_millis(60);
/// However much happens in a step, it takes no longer than this to show.
const MOST_FRAMES: usize = 12;

pub struct Animation {
    /// The screen from before the step, if that is what to draw on.
    before: Option<(Buffer, Camera)>,
    /// The sparks of the frame that is showing, and of those to come.
    frames: VecDeque<Vec<(Pos, Color)>>,
    /// The tiles of those who were wounded. They flash in a last frame, which has no sparks.
    wounded: Vec<Pos>,
    due: Duration,
}

impl Animation {
    /// `None` if the hero saw nothing fly and nobody wounded. `standing` are those that were in view before the step.
    pub fn of_last_step(
        before: Option<(Buffer, Camera)>,
        standing: &[Creature],
        context: &Context,
    ) -> Option<Self> {
        let (events, map) = (context.playing().run.game().events(), context.view().map());
        let visible_in = |frame| {
            let all = events.iter().flat_map(|event| sparks(event, frame));
            Vec::from_iter(all.filter(|&(pos, _)| map.is_visible(pos)))
        };
        let mut frames: VecDeque<_> =
            (0..MOST_FRAMES).map(visible_in).filter(|sparks| !sparks.is_empty()).collect();
        let wounded = wounded(context.view(), standing, events);
        frames.extend((!wounded.is_empty()).then(Vec::new));
        let due = context.now() + time_of(frames.front()?);
        Some(Self { before, frames, wounded, due })
    }
}

impl Screen for Animation {
    fn handle(&mut self, _: &Input, _: &mut Context) -> Flow {
        Flow::Interrupted
    }

    fn next_tick(&self) -> Option<Duration> {
        Some(self.due)
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        self.frames.pop_front();
        self.due =
            context.now() + self.frames.front().map_or(Duration::ZERO, |frame| time_of(frame));
        if self.frames.is_empty() { Flow::Close } else { Flow::Stay }
    }

    fn draw(&mut self, buffer: &mut Buffer, context: &Context) {
        let camera = match &self.before {
            Some((before, camera)) if before.area == buffer.area && !self.frames[0].is_empty() => {
                buffer.clone_from(before);
                *camera
            }
            _ => {
                scene::draw(buffer, context);
                scene::camera(context)
            }
        };
        for &(pos, color) in &self.frames[0] {
            camera.plot(
                buffer,
                pos,
                '*',
                palette::hue(color).add_modifier(Modifier::BOLD).patch(flash(color)),
            );
        }
        for &pos in self.wounded.iter().filter(|_| self.frames[0].is_empty()) {
            camera.restyle(buffer, pos, flash(Color::Red));
        }
    }
}

fn time_of(sparks: &[(Pos, Color)]) -> Duration {
    if sparks.is_empty() { FLASH_TIME } else { FRAME_TIME }
}

fn flash(hue: Color) -> Style {
    let light = Lighting { brightness: BRIGHTEST, hue, strength: 0 };
    Ground { surface: Surface::Pool, hue, light, grain: 3 }.into()
}

/// Where a blow has landed. Poison and the like tick too often to flash.
fn wounded(view: View, standing: &[Creature], events: &[Event]) -> Vec<Pos> {
    let was_hit = |who: ActorView| {
        events
            .iter()
            .any(|event| matches!(*event, Event::Hit { target, damage: 1.., .. } if target == who))
    };
    let others =
        standing.iter().filter(|before| was_hit(before.who)).filter_map(|before| {
            match view.creature(before.id) {
                Some(now) => (now.health < before.health).then_some(now.pos),
                None => Some(before.pos),
            }
        });
    others.chain(was_hit(ActorView::You).then(|| view.pos())).collect()
}

/// The tiles that an event lights in one frame. A shot flies a tile a frame, and a blast grows by a
/// tile in two.
fn sparks(event: &Event, frame: usize) -> Vec<(Pos, Color)> {
    match *event {
        Event::Shot { from, to, color } => {
            let flown = from.ray(to).take(from.distance(to) as usize).nth(frame);
            flown.map(|pos| (pos, color)).into_iter().collect()
        }
        Event::Blast { center, radius, color } if frame as i32 / 2 <= radius => {
            let reach = frame as i32 / 2;
            Rect::around(center, reach)
                .tiles()
                .filter(|&pos| center.within(pos, reach))
                .map(|pos| (pos, color))
                .collect()
        }
        _ => Vec::new(),
    }
}
