//! Shots and blasts, drawn over the screen as it was before the step. Any input ends them.

use super::*;
use crate::base::{Pos, Rect};

const FRAME: Duration = Duration::from_millis(18);
/// However much happens in a step, it takes no longer than this to show.
const MOST_FRAMES: usize = 12;

impl Play<'_> {
    pub(super) fn animate(&mut self, before: &Buffer, camera: Camera) {
        for frame in 0..MOST_FRAMES {
            let (mut buffer, mut drawn) = (None, false);
            for (pos, color) in
                self.run.game().events().iter().flat_map(|event| sparks(event, frame))
            {
                drawn = true;
                if self.view().chart().is_visible(pos) {
                    camera.plot(
                        buffer.get_or_insert_with(|| before.clone()),
                        pos,
                        '*',
                        palette::hue(color),
                    );
                }
            }
            if !drawn || self.console.terminal.input_waiting() {
                return;
            }
            if let Some(buffer) = buffer {
                self.show(buffer);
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
