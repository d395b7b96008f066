//! The way out of a run: it waits until the run is saved, and asks if that fails.

use eldritch_engine::content::Tone;
use eldritch_store::{SaveState, printable};
use ratatui::buffer::Buffer;

use crate::input::{Input, Key};
use crate::widgets::{blank, line, plain};
use crate::{Context, Controls, Flow, Layer, Screen, palette, question};

const ANSWERS: [&str; 2] = ["leave anyway", "stay"];

/// While the save is under way it draws nothing, since that is usually a few milliseconds.
pub struct Leaving {
    to_title: bool,
    by_ctrl_c: bool,
}

impl Leaving {
    /// Saves and exits.
    pub fn save_and_exit(context: &mut Context) {
        Self { to_title: false, by_ctrl_c: false }.open(context);
    }

    pub fn by_ctrl_c(context: &mut Context) {
        Self { to_title: false, by_ctrl_c: true }.open(context);
    }

    /// Leaves a run that is over, for the title screen if there is one.
    pub fn after_ending(context: &mut Context) {
        Self { to_title: context.has_title(), by_ctrl_c: false }.open(context);
    }

    fn open(self, context: &mut Context) {
        let Some(session) = context.session_mut() else { return context.quit() };
        // A run that has ended is being filed already.
        if !session.has_ended() {
            session.run.save();
        }
        context.push(self);
    }
}

impl Screen for Leaving {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        let is_asking = context.playing().save_failure().is_some();
        if *input == Input::Key(Key::ctrl('c')) {
            if is_asking || self.by_ctrl_c {
                context.quit();
            }
            (self.to_title, self.by_ctrl_c) = (false, true);
        }
        match question::answer(input).filter(|_| is_asking) {
            Some(true) if self.to_title => context.end_session(None),
            Some(true) => context.quit(),
            Some(false) => return Flow::Close,
            None => {}
        }
        Flow::Stay
    }

    fn update(&mut self, context: &mut Context) -> Flow {
        match context.playing().run.save_state() {
            SaveState::Saved if self.to_title => context.end_session(None),
            SaveState::Saved => context.quit_saved(),
            SaveState::Saving | SaveState::Failed(_) => {}
        }
        Flow::Stay
    }

    fn draw(&mut self, buffer: &mut Buffer, context: &Context) {
        let session = context.playing();
        let Some(cause) = session.save_failure() else { return };
        let loss = match session.has_ended() {
            true => "If you leave now, the end of this run and its score may be lost.",
            false => "If you leave now, what you have played since the last save may be lost.",
        };
        let text = [
            line(printable(&format!("Saving failed: {cause}.")), palette::tone(Tone::Danger)),
            blank(),
            plain(loss),
            plain("The game keeps trying, and leaves by itself as soon as it has saved."),
        ];
        question::draw(buffer, "Leave without saving?", &text, ANSWERS);
    }

    fn layer(&self) -> Layer {
        Layer::Overlay
    }

    fn controls(&self, context: &Context) -> Option<Controls> {
        context.playing().save_failure().map(|_| Controls::of_question(question::keys(ANSWERS)))
    }
}
