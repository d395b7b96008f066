//! The question before a dangerous command.

use eldritch_engine::assist::Stop;
use eldritch_engine::content::Tone;
use eldritch_engine::game::Command;
use ratatui::buffer::Buffer;

use super::{intents, scene, task};
use crate::input::Input;
use crate::widgets::line;
use crate::{Context, Flow, Screen, palette};

pub struct Confirm {
    question: String,
    command: Command,
    answers: &'static str,
    /// Whether an automatic action is asking, and so must be told of a yes.
    is_automatic: bool,
}

impl Confirm {
    pub fn new(question: String, command: Command) -> Self {
        Self { question, command, answers: "[Y]es or [n]o", is_automatic: false }
    }

    /// The question that has stopped an automatic action, if one has.
    pub fn of_stop(stop: Stop) -> Option<Self> {
        let Stop::Asks(_, command) = stop else { return None };
        Some(Self { is_automatic: true, ..Self::new(stop.to_string(), command) })
    }

    fn agree(&self, context: &mut Context) {
        match self.is_automatic.then(|| context.playing_mut().assist.agree()).flatten() {
            Some(stopped) => task::resume(stopped, context),
            None => intents::perform(self.command, context),
        }
    }
}

impl Screen for Confirm {
    /// `y` is also a direction, and may be held down, so only a capital agrees.
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        match input {
            Input::Key(key) if key.character() == Some('Y') => {
                self.agree(context);
                Flow::Close
            }
            Input::Key(key) if key.character() == Some('y') => {
                self.answers = "A capital Y agrees; n declines.";
                Flow::Stay
            }
            Input::Key(_) | Input::Mouse(_) => Flow::Close,
            Input::Paste(_) | Input::Resize | Input::Leave => Flow::Stay,
        }
    }

    fn draw(&mut self, buffer: &mut Buffer, context: &Context) {
        let question = line(self.question.clone(), palette::tone(Tone::Danger));
        let (prompt, keys) =
            ([question, line(self.answers, palette::KEY)], [("Y", "yes"), ("Esc", "no")]);
        scene::draw_with_prompt(buffer, context, scene::camera(context), &prompt, &keys);
    }
}
