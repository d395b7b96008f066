//! Shots and blasts, drawn over the map. Any input ends them.

use std::collections::VecDeque;
use std::time::Duration;

use eldritch_engine::base::{Pos, Rect};
use eldritch_engine::content::Color;
use eldritch_engine::game::Event;
use ratatui::buffer::Buffer;

use super::scene;
use crate::hud::Camera;
use crate::input::Input;
use crate::{Context, Flow, Screen, palette};

const FRAME_TIME: Duration = Duration::from_millis(18);
/// However much happens in a step, it takes no longer than this to show.
const MOST_FRAMES: usize = 12;

pub struct Animation {
    /// The screen from before the step, if that is what to draw on.
    before: Option<(Buffer, Camera)>,
    /// The sparks of the frame that is showing, and of those to come.
    frames: VecDeque<Vec<(Pos, Color)>>,
    due: Duration,
}

impl Animation {
    /// `None` if the hero saw nothing fly.
    pub fn of_last_step(before: Option<(Buffer, Camera)>, context: &Context) -> Option<Self> {
        let (events, map) = (context.playing().run.game().events(), context.view().map());
        let visible_in = |frame| {
            let all = events.iter().flat_map(|event| sparks(event, frame));
            Vec::from_iter(all.filter(|&(pos, _)| map.is_visible(pos)))
        };
        let frames: VecDeque<_> =
            (0..MOST_FRAMES).map(visible_in).filter(|sparks| !sparks.is_empty()).collect();
        (!frames.is_empty()).then(|| Self { before, frames, due: context.now() + FRAME_TIME })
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
        self.due = context.now() + FRAME_TIME;
        if self.frames.is_empty() { Flow::Close } else { Flow::Stay }
    }

    fn draw(&mut self, buffer: &mut Buffer, context: &Context) {
        let camera = match &self.before {
            Some((before, camera)) if before.area == buffer.area => {
                buffer.clone_from(before);
                *camera
            }
            _ => {
                scene::draw(buffer, context);
                scene::camera(context)
            }
        };
        for &(pos, color) in &self.frames[0] {
            camera.plot(buffer, pos, '*', palette::hue(color));
        }
    }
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
