//! Answering a scene. The page cannot be closed without an answer, and no key that was meant for the map gives one.

use std::time::Duration;

use eldritch_engine::game::{At, Command};
use eldritch_store::KeyAction;
use ratatui::buffer::Buffer;
use ratatui::widgets::{Clear, Widget};

use super::{intents, scene};
use crate::input::{Input, KeyCode};
use crate::intent::Intent;
use crate::leaving::Leaving;
use crate::panels::{self, ScenePage};
use crate::widgets::{Menu, Reply};
use crate::{Context, Controls, Flow, Screen};

/// How long a page ignores keys once it is on the screen. A player needs about this long to notice it.
const NOTICING: Duration = Duration::from_millis(300);
/// The same where Enter alone would answer. A key that is held down begins to repeat within this time.
const BEFORE_REPEAT: Duration = Duration::from_millis(700);
/// A key that is ignored keeps the page deaf for at least this long, which outlasts the gap between two repeats.
const BETWEEN_REPEATS: Duration = Duration::from_millis(120);

pub struct AnswerScreen {
    page: ScenePage,
    /// The items that the chosen answer could be pointed at.
    picker: Option<Menu<Intent>>,
    guard: Guard,
}

#[derive(Clone, Copy, PartialEq)]
enum Guard {
    /// The page has had no tick yet. That comes once it has been drawn, and all that was typed ahead has been read.
    Unseen,
    Until(Duration),
    Down,
}

impl AnswerScreen {
    pub fn new(page: ScenePage) -> Self {
        Self { page, picker: None, guard: Guard::Unseen }
    }

    /// Whether an input comes too soon to be meant for what is shown.
    fn is_stray(&mut self, input: &Input, now: Duration) -> bool {
        // The picker was opened by Enter, which is the only key that can still be held.
        let is_enter = matches!(input, Input::Key(key) if key.code == KeyCode::Enter);
        if self.picker.is_some() && !is_enter && *input != Input::Resize {
            self.guard = Guard::Down;
        }
        if let Guard::Until(due) = &mut self.guard {
            *due = (*due).max(now + BETWEEN_REPEATS);
        }
        self.guard != Guard::Down
    }

    fn answer(&mut self, index: u8, context: &mut Context) -> Flow {
        let plain = Command::Choose(index, At::Nothing);
        if context.view().check(plain).is_ok() {
            return give(Intent::Do(plain), context);
        }
        self.picker = Some(panels::answer_targets(context.view(), index));
        self.guard = Guard::Unseen;
        Flow::Stay
    }

    fn pick(&mut self, input: &Input, context: &mut Context) -> Flow {
        match self.picker.as_mut().map_or(Reply::Stay, |picker| picker.respond(input)) {
            Reply::Chosen(intent) => return give(intent, context),
            Reply::Closed => self.picker = None,
            Reply::Stay => {}
        }
        Flow::Stay
    }
}

/// The map opens the page again if the answer is not confirmed, or leads to another scene.
fn give(answer: Intent, context: &mut Context) -> Flow {
    context.playing_mut().notice = None;
    intents::pursue(answer, context);
    Flow::Close
}

/// Opens one of the pages that may help with the choice, if that is what a key is for.
fn consult(action: Option<KeyAction>, context: &mut Context) {
    let run = &context.playing().run;
    let page = match action {
        Some(KeyAction::Character) => panels::sheet(run.game(), run.name()),
        Some(KeyAction::Messages) => panels::messages(run.log()),
        Some(KeyAction::Help) => panels::help(context.view().campaign(), &context.settings.keys),
        _ => return,
    };
    context.push(page);
}

impl Screen for AnswerScreen {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        let key = if let Input::Key(key) = input { Some(*key) } else { None };
        let action = key.and_then(|key| key.action(&context.settings.keys));
        let is_item = |letter| self.picker.is_some() && context.view().carried(letter).is_some();
        if action == Some(KeyAction::Save)
            && !key.and_then(|key| key.character()).is_some_and(is_item)
        {
            Leaving::save_and_exit(context);
            return Flow::Stay;
        }
        if self.is_stray(input, context.now()) {
            return Flow::Stay;
        }
        if self.picker.is_some() {
            return self.pick(input, context);
        }
        if !key.is_some_and(|key| self.page.has_key(key)) {
            consult(action, context);
        }
        self.page.respond(input).map_or(Flow::Stay, |index| self.answer(index, context))
    }

    fn next_tick(&self) -> Option<Duration> {
        match self.guard {
            Guard::Unseen => Some(Duration::ZERO),
            Guard::Until(due) => Some(due),
            Guard::Down => None,
        }
    }

    fn tick(&mut self, context: &mut Context) -> Flow {
        let enter_answers = self.picker.is_some() || self.page.has_selection();
        self.guard = match self.guard {
            Guard::Unseen if enter_answers => Guard::Until(context.now() + BEFORE_REPEAT),
            Guard::Unseen => Guard::Until(context.now() + NOTICING),
            Guard::Until(_) | Guard::Down => Guard::Down,
        };
        Flow::Stay
    }

    fn draw(&mut self, buffer: &mut Buffer, context: &Context) {
        scene::draw(buffer, context);
        Clear.render(context.layout.keys, buffer);
        self.page.set_other_keys([
            (context.key_label(KeyAction::Character), "character"),
            (context.key_label(KeyAction::Save), "save+exit"),
        ]);
        match &mut self.picker {
            Some(picker) => picker.render(buffer.area, buffer),
            None => self.page.draw(buffer, context.layout.map),
        }
    }

    fn controls(&self, _: &Context) -> Option<Controls> {
        Some(self.picker.as_ref().map_or_else(|| self.page.controls(), Menu::controls))
    }
}
