//! Shots and blasts, drawn over the map. Any input ends them.

use super::*;
use eldritch_engine::base::{Pos, Rect};

const FRAME: Duration = Duration::from_millis(18);
/// However much happens in a step, it takes no longer than this to show.
const MOST_FRAMES: usize = 12;

impl Play<'_> {
    /// `scene` is the screen to draw on, if not the present one.
    pub(super) fn animate(&mut self, scene: Option<(Canvas, Camera)>) {
        if self.run.game().events().iter().all(|event| sparks(event, 0).is_empty()) {
            return;
        }
        let (before, camera) = scene.unwrap_or_else(|| (self.backdrop(), self.camera()));
        for frame in 0..MOST_FRAMES {
            let (mut canvas, mut drawn) = (None, false);
            for (pos, color) in
                self.run.game().events().iter().flat_map(|event| sparks(event, frame))
            {
                drawn = true;
                if self.view().map().is_visible(pos) {
                    camera.plot(
                        canvas.get_or_insert_with(|| before.clone()),
                        pos,
                        '*',
                        palette::hue(color),
                    );
                }
            }
            if !drawn || self.console.terminal.input_within(Duration::ZERO) {
                return;
            }
            if let Some(canvas) = canvas {
                self.show(canvas);
                self.console.terminal.input_within(FRAME);
            }
        }
    }
}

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
