//! The question before a dangerous command.

use eldritch_engine::assist::Stop;
use eldritch_engine::content::Tone;
use eldritch_engine::game::Command;
use eldritch_engine::game::view::Harm;
use ratatui::buffer::Buffer;

use super::{intents, scene, task};
use crate::input::Input;
use crate::widgets::line;
use crate::{Context, Controls, Flow, Screen, palette};

const KEYS: [(&str, &str); 2] = [("Y", "yes"), ("Esc", "no")];

pub struct Confirm {
    question: String,
    answers: &'static str,
    on_yes: Box<dyn Fn(&mut Context)>,
}

impl Confirm {
    pub fn new(question: String, on_yes: impl Fn(&mut Context) + 'static) -> Self {
        Self { question, answers: "[Y]es or [n]o", on_yes: Box::new(on_yes) }
    }

    /// The question that the assist has asked, if it has. A task that it stopped goes on after a yes. Otherwise `retry`
    /// is called if the question was about a mark, since the command may have other dangers to ask about.
    pub fn of_stop(stop: Stop, retry: fn(Command, &mut Context)) -> Option<Self> {
        let Stop::Asks(risk, command) = stop else { return None };
        let on_yes = move |context: &mut Context| match context.playing_mut().assist.agree() {
            Some(stopped) => task::resume(stopped, context),
            None if risk.harm == Harm::Marked => retry(command, context),
            None => intents::perform(command, context),
        };
        Some(Self::new(stop.to_string(), on_yes))
    }
}

impl Screen for Confirm {
    /// `y` is also a direction, and may be held down, so only a capital agrees.
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        match input {
            Input::Key(key) if key.character() == Some('Y') => {
                (self.on_yes)(context);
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
        let prompt = [question, line(self.answers, palette::KEY)];
        scene::draw_with_prompt(buffer, context, scene::camera(context), &prompt, &KEYS);
    }

    fn controls(&self, context: &Context) -> Option<Controls> {
        Some(scene::around_hero(Controls::of_question(KEYS), context))
    }
}
