//! The question before a dangerous command.

use eldritch_engine::content::Tone;
use eldritch_engine::game::Command;
use ratatui::buffer::Buffer;

use super::{intents, scene};
use crate::input::Input;
use crate::widgets::line;
use crate::{Context, Flow, Screen, palette};

pub struct Confirm {
    question: String,
    command: Command,
    answers: &'static str,
}

impl Confirm {
    pub fn new(question: String, command: Command) -> Self {
        Self { question, command, answers: "[Y]es or [n]o" }
    }
}

impl Screen for Confirm {
    /// `y` is also a direction, and may be held down, so only a capital agrees.
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        match input {
            Input::Key(key) if key.character() == Some('Y') => {
                intents::perform(self.command, context);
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
