//! Naming a new hero.

use eldritch_engine::content::{Id, Tone};
use eldritch_engine::game::Setup;
use eldritch_store::{Home, Name, Run, printable};
use ratatui::buffer::Buffer;

use super::Draft;
use crate::input::{Input, KeyCode};
use crate::palette::{self, KEY, QUIET};
use crate::widgets::{blank, draw_lines, draw_window, key_line, line, raw, span, wrap_all};
use crate::{Context, Controls, Flow, Screen};

const MAX_TYPED: usize = 60;
const KEYS: [(&str, &str); 2] = [("Esc", "back"), ("Enter", "begin")];

/// One of the campaign's names, drawn from the seed, that no run in progress has.
pub fn free_name(home: &Home, setup: Setup) -> Name {
    let listed = setup.campaign.get().creation.names;
    let mut names: Vec<_> = listed.iter().copied().filter(|name| Name::new(name).is_ok()).collect();
    if names.is_empty() {
        names.push("Stranger");
    }
    let first = (setup.seed % names.len() as u64) as usize;
    names.rotate_left(first);
    let numbered = (2..).map(|number| format!("Stranger {number}"));
    let mut all =
        names.iter().map(|&name| name.to_owned()).chain(numbered).flat_map(|name| Name::new(&name));
    all.find(|name| !Run::exists(home, name)).expect("the numbers do not run out")
}

pub(super) struct NameScreen {
    draft: Draft,
    /// The name that the hero gets if none is typed.
    suggested: Name,
    typed: String,
    /// Why the last name was refused.
    refusal: String,
}

impl NameScreen {
    pub fn new(draft: Draft, home: &Home) -> Self {
        let suggested = free_name(home, draft.setup);
        Self { draft, suggested, typed: String::new(), refusal: String::new() }
    }

    fn name(&self, home: &Home) -> Result<Name, String> {
        let is_empty = self.typed.trim().is_empty();
        let name = if is_empty { self.suggested.clone() } else { Name::new(&self.typed)? };
        if Run::exists(home, &name) {
            return Err(format!("{name} is down there already. Choose another name."));
        }
        Ok(name)
    }

    fn type_in(&mut self, text: &str) {
        let room = MAX_TYPED - self.typed.chars().count();
        self.typed += &printable(&text.chars().take(room).collect::<String>());
    }
}

impl Screen for NameScreen {
    fn handle(&mut self, input: &Input, context: &mut Context) -> Flow {
        match input {
            Input::Paste(text) => self.type_in(text),
            Input::Key(key) => match key.code {
                KeyCode::Esc => return Flow::Close,
                KeyCode::Backspace => _ = self.typed.pop(),
                KeyCode::Enter => match self.name(&context.home) {
                    Ok(name) => Draft { name: Some(name), ..self.draft.clone() }.next_step(context),
                    Err(why) => self.refusal = why,
                },
                _ => self.type_in(&String::from_iter(key.character())),
            },
            Input::Mouse(_) | Input::Resize | Input::Leave => {}
        }
        Flow::Stay
    }

    fn draw(&mut self, buffer: &mut Buffer, _: &Context) {
        let area = buffer.area;
        let keys = key_line(&KEYS, area.width);
        let body = draw_window(buffer, area, "Name your hero", &keys);
        let lines = [
            blank(),
            vec![span("Name: ", KEY), raw(format!("{}_", self.typed))].into(),
            blank(),
            line(format!("Leave it empty to be {}.", self.suggested), QUIET),
            line(printable(&self.refusal), palette::tone(Tone::Bad)),
        ];
        draw_lines(buffer, body, &wrap_all(&lines, body.width));
    }

    fn controls(&self, _: &Context) -> Option<Controls> {
        Some(Controls::of_keys(&KEYS).typing(&self.typed))
    }
}
