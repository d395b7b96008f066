//! The end of a run: its last screen, and then the recap.

use eldritch_engine::content::Tone;
use eldritch_engine::game::Outcome;
use eldritch_store::printable;
use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

use super::{Session, recap, scene};
use crate::input::{Input, KeyCode};
use crate::leaving::Leaving;
use crate::palette::{self, QUIET};
use crate::widgets::{Line, Page, labelled, line};
use crate::{Context, Controls, Flow, SMALLEST_SCREEN, Screen};

struct Ending {
    outcome: Outcome,
    /// It opens when the player has seen the last screen.
    recap: Option<Page>,
}

/// Starts to file the run before anything more is asked, so that leaving now loses nothing.
pub fn open(outcome: Outcome, context: &mut Context) {
    let tone = if matches!(outcome, Outcome::Died(_)) { Tone::Danger } else { Tone::Good };
    let headline = format!("{}. Press Enter.", recap::headline(outcome));
    context.playing_mut().notice = Some((headline, tone));

    let mut last_frame = Buffer::empty(context.display.union(SMALLEST_SCREEN));
    scene::draw(&mut last_frame, context);
    palette::apply(&mut last_frame, &context.settings);
    let session = context.playing_mut();
    let morgue = recap::morgue(&session.run, outcome);
    session.finish(&last_frame, &morgue);
    context.push(Ending { outcome, recap: None });
}

impl Screen for Ending {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        match &mut self.recap {
            Some(page) => {
                if !page.respond(input) {
                    Leaving::after_ending(context);
                }
            }
            // Only Enter or Esc goes on, so that keys typed ahead cannot wipe the last screen.
            None => {
                if matches!(input, Input::Key(key) if matches!(key.code, KeyCode::Enter | KeyCode::Esc))
                {
                    self.recap = Some(Page::new(recap::headline(self.outcome), Vec::new()));
                }
            }
        }
        Flow::Stay
    }

    /// The recap is written afresh, since the run may be filed while the player reads.
    fn update(&mut self, context: &mut Context) -> Flow {
        if let Some(page) = &mut self.recap {
            let session = context.playing();
            page.set_lines(recap::recap(&session.run, self.outcome, filing(session)));
        }
        Flow::Stay
    }

    fn draw(&mut self, buffer: &mut Buffer, context: &Context) {
        match &mut self.recap {
            Some(page) => page.render(buffer.area, buffer),
            None => scene::draw(buffer, context),
        }
    }

    /// Going on is a choice and not a key, so that taps meant for the fight cannot wipe the last screen.
    fn controls(&self, _: &Context) -> Option<Controls> {
        let choices = Controls::of_keys(&[("Enter", "go on")]).keys;
        let last_screen = || Controls { choices, ..Controls::default() };
        Some(self.recap.as_ref().map_or_else(last_screen, Page::controls))
    }
}

/// The score and the morgue file, or why they are not written.
fn filing(session: &Session) -> Vec<Line> {
    if let Some(cause) = session.save_failure() {
        return vec![line(printable(&format!("Not saved: {cause}.")), palette::tone(Tone::Bad))];
    }
    let Some(finished) = session.run.finished() else { return Vec::new() };
    let morgue = finished.morgue.iter().map(|path| format!("Morgue file: {}", path.display()));
    let score = labelled("Score:", finished.score.points.to_string());
    [score].into_iter().chain(morgue.map(|text| line(printable(&text), QUIET))).collect()
}
